"""Events, posted as JSON to a URL."""

import base64
import http.client
import json
import ssl
from contextlib import closing
from functools import partial
from urllib.parse import quote, urlsplit

from edgebgs.errors import OutputError
from edgebgs.runtime.motion.events import Event
from edgebgs.runtime.sources.address import Address
from edgebgs.service.faults import Faults
from edgebgs.service.outlet import Outlet
from edgebgs.service.settings import WebhookSettings
from edgebgs.service.trust import tls_context

TRIES, MOST_QUEUED = 3, 1000


class Webhook:
    """No redirect is followed. Messages name only the host, since the path is often the secret."""

    def __init__(self, settings: WebhookSettings) -> None:
        self.settings, self._address = settings, Address(settings.url)
        parts = urlsplit(self._address.reveal(login=False))
        self._target = quote((parts.path or "/") + (f"?{parts.query}" if parts.query else ""), safe="%/:?@!$&'()*+,;=")
        self._context = tls_context(settings.ca_file, "[webhook]") if self._address.scheme == "https" else None
        self._headers = {"Content-Type": "application/json", "User-Agent": "edgebgs"}
        if login := self._address.reveal_login():
            secret = ":".join(login).encode(errors="surrogateescape")
            self._headers["Authorization"] = f"Basic {base64.b64encode(secret).decode()}"
        self.outlet: Outlet | None = None

    def start(self, faults: Faults) -> None:
        self.outlet = Outlet("webhook", faults, tries=TRIES)

    def publish(self, event: Event) -> None:
        # News of its own troubles could fail in turn, and make more such news.
        if self.outlet and not (event.reason or "").startswith("webhook: "):
            self.outlet.put(partial(self._post, event), MOST_QUEUED)

    def close(self) -> None:
        if self.outlet:
            self.outlet.close()

    def _post(self, event: Event) -> None:
        address, timeout_s = self._address, self.settings.timeout_s
        host, port = address.host.strip("[]"), address.port or (443 if self._context else 80)
        connection = (
            http.client.HTTPSConnection(host, port, timeout=timeout_s, context=self._context)
            if self._context
            else http.client.HTTPConnection(host, port, timeout=timeout_s)
        )
        try:
            with closing(connection):
                connection.request("POST", self._target, json.dumps(event.to_dict()), self._headers)
                with connection.getresponse() as response:
                    if 200 <= response.status < 300:
                        return
                    cause = f"answers {response.status}. Check its url"
        except ssl.SSLCertVerificationError as error:
            cause = f"has a certificate that is not trusted ({error.verify_message}). Check ca_file"
        except OSError as error:
            cause = f"cannot be reached ({error.strerror or error}). Check its url and the network"
        except (http.client.HTTPException, ValueError):
            cause = "does not answer as HTTP. Check its url"
        raise OutputError(f"The webhook at {address.host}:{port} {cause}.")
