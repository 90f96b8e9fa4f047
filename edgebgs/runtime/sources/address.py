"""Stream addresses, parsed once into a value that cannot print its login."""

import re
from urllib.parse import quote, unquote

from edgebgs.errors import SettingError

MAX_LENGTH = 8192
_SCHEME = re.compile(r"([a-z][a-z0-9+.-]*)://", re.IGNORECASE)
_HOST = re.compile(r"(?P<host>\[[0-9a-f:.]+(%[\w.-]+)?\]|[\w.-]*)(:(?P<port>[0-9]{0,5}))?", re.IGNORECASE)
_SURELY_A_HOST = re.compile(r"(\[[0-9a-f:.]+\]|[0-9]+(\.[0-9]+){3}|localhost)(:[0-9]+)?|[\w-]+\.[\w.-]+:[0-9]+", re.I)
_HARMLESS_FIELD = re.compile(
    r"(action|cam|camera|ch|channel|chn|cmd|codec|compression|format|fps|height|listen|mode|profile|proto|quality"
    r"|res|resolution|size|src|stream|streamprofile|subtype|type|unicast|video|videocodec|width)=[\w.,/-]{0,32}",
    re.IGNORECASE,
)
_LOGIN_IN_TEXT = re.compile(r"(?<=://)(?:[^\s:/]*:(?![0-9]+[/\s:.])[^\n]{0,256}|\S{0,1024})@")
_MISTYPED_LOGIN = re.compile(r":(?!//\*\*\*@|//[^\s@]*(?:\s|$))\S{1,1024}@")
_FIELDS_IN_TEXT = re.compile(r"(?:(?<=://)|(?<=\w)(?=\?\w+=))\S+?(?=[.,:;'\")]*(?:\s|$))")


class Address:
    """A URL. `str` and `repr` give it without its login, and with every field starred that could be a secret."""

    __slots__ = ("_login", "_target", "host", "port", "scheme")

    def __init__(self, text: str, username: str | None = None, password: str | None = None) -> None:
        """A login in the URL comes before `username` and `password`. No error quotes any part of `text`."""
        text = text.strip()
        scheme = _SCHEME.match(text)
        if scheme is None or len(text) > MAX_LENGTH or not text.isprintable():
            raise SettingError(
                f"A URL looks like rtsp://host/path, and is one line of at most {MAX_LENGTH} printable characters."
            )
        login, place, target = _split(text[scheme.end() :])
        found = _HOST.fullmatch(place)
        if found is None or int(found["port"] or 0) > 65535:
            raise SettingError("The URL's host or port is not valid. Write it as rtsp://host:554/path.")
        if login:
            name, colon, secret = login.partition(":")
            username, password = _decoded(name), _decoded(secret) if colon else password
        self.scheme, self.host = scheme[1].lower(), found["host"]
        self.port = int(found["port"]) if found["port"] else None
        self._target = target
        self._login = (username or "", password or "") if username or (login and password) else None

    def __str__(self) -> str:
        return f"{self.scheme}://{self._place}{_starred(self._target)}"

    def __repr__(self) -> str:
        return f"Address({str(self)!r})"

    @property
    def _place(self) -> str:
        return self.host if self.port is None else f"{self.host}:{self.port}"

    def reveal(self, login: bool = True) -> str:
        """The whole URL, to connect with and for nothing else."""
        prefix = ":".join(map(_encoded, self._login)) + "@" if login and self._login else ""
        return f"{self.scheme}://{prefix}{self._place}{self._target}"

    def reveal_login(self) -> tuple[str, str] | None:
        return self._login


def is_url(text: str) -> bool:
    return _SCHEME.match(text.lstrip()) is not None


def scrub(text: str) -> str:
    """Any text, with the logins and fields of whatever looks like a URL starred, even a mistyped one."""
    text = _FIELDS_IN_TEXT.sub(lambda found: _starred_fields(found[0]), _LOGIN_IN_TEXT.sub("***@", text))
    return _MISTYPED_LOGIN.sub(":***@", text)


def _split(rest: str) -> tuple[str, str, str]:
    """The login, the host and port, and the path and query. People leave punctuation in passwords unescaped."""
    authority, target = _at_delimiter(rest)
    login, _, place = authority.rpartition("@")
    if "@" not in target or _SURELY_A_HOST.fullmatch(place) or not set(authority) & set(":@"):
        return login, place, target
    login, _, after = rest.rpartition("@")
    # The first has no other reading. In the second only a # intervenes, and no stream's address has a fragment.
    if ("@" not in login and not _HOST.fullmatch(place)) or not set(login) & set("/?"):
        return login, *_at_delimiter(after)
    raise SettingError(
        "The URL has an @ that could end its login or be part of its path. "
        "In a password or a path, write @ as %40, / as %2F and ? as %3F."
    )


def _at_delimiter(text: str) -> tuple[str, str]:
    head = re.split(r"[/?#]", text, maxsplit=1)[0]
    return head, text[len(head) :]


def _starred(target: str) -> str:
    target = _starred_fields(target)
    return "/***" + target[target.rindex("@") :] if "@" in target else target


def _starred_fields(target: str) -> str:
    """Some cameras take their fields in the path, so these are starred from the first = or ? on."""
    start = re.search(r"[?#]|(?<![\w-])[\w-]*=", target)
    if start is None:
        return target
    cut = start.start() if start[0].endswith("=") else start.end()
    return target[:cut] + "&".join(map(_starred_field, target[cut:].split("&")))


def _starred_field(field: str) -> str:
    if not field or _HARMLESS_FIELD.fullmatch(field):
        return field
    name = re.match(r"[\w-]{1,24}=(?=[^=])", field)
    return f"{name[0] if name else ''}***"


def _decoded(text: str) -> str:
    return unquote(text, errors="surrogateescape")


def _encoded(text: str) -> str:
    return quote(text, safe="", errors="surrogateescape")
