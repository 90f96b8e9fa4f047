"""Who may see the page, and who may change settings through it."""

import base64
import hmac
import ipaddress
from urllib.parse import urlsplit

from flask import Response, request

HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' blob: data:; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def refusal(token: str | None) -> Response | None:
    if token and not hmac.compare_digest(_token_given(), token.encode(errors="surrogateescape")):
        # The page's own requests get no challenge, which would open one login box after another.
        polling = "X-Requested-With" in request.headers
        challenge = {} if polling else {"WWW-Authenticate": 'Basic realm="edgebgs", charset="UTF-8"'}
        return Response("Give the token as the password.\n", 401, challenge, "text/plain")
    # A hostile site can point its own name at 127.0.0.1, but cannot hide that name.
    if not token and not is_loopback(urlsplit(f"//{request.host}").hostname or ""):
        return Response("Open this page as localhost, or set EDGEBGS_TOKEN.\n", 403, mimetype="text/plain")
    if request.method not in ("GET", "HEAD") and _is_from_another_site():
        return Response("Another site may not change settings.\n", 403, mimetype="text/plain")
    return None


def _token_given() -> bytes:
    """Werkzeug would take a bearer token with = in it for a list of parameters."""
    scheme, _, given = request.headers.get("Authorization", "").strip().partition(" ")
    if scheme.lower() != "basic":
        return given.strip().encode("latin-1") if scheme.lower() == "bearer" else b""
    try:
        return base64.b64decode(given).partition(b":")[2]
    except ValueError:
        return b""


def _is_from_another_site() -> bool:
    """Browsers send one of these headers with every change, and other programs send neither."""
    if site := request.headers.get("Sec-Fetch-Site"):
        return site != "same-origin"
    return "Origin" in request.headers and request.headers["Origin"].partition("://")[2] != request.host
