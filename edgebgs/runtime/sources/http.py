"""Fetching over HTTP, with a camera's login and the user's choice of authorities."""

import http.client
import os
import ssl
from collections.abc import Iterator
from typing import Any
from urllib import request
from urllib.error import HTTPError, URLError
from urllib.parse import quote

from edgebgs.errors import SourceError
from edgebgs.runtime.sources.address import Address
from edgebgs.runtime.sources.base import DEADLINE_S
from edgebgs.runtime.sources.feed import Feed
from edgebgs.runtime.sources.live import Connection
from edgebgs.runtime.sources.tls import Trust, refusal

_CHUNK = 2**16
_NEAR = 2**20
"""Reading on past this much is cheaper than a new request."""


class Client:
    """The login goes only to the address's own host and port, and no redirection can leave HTTP."""

    def __init__(self, name: str, address: Address, trust: Trust, connection: Connection) -> None:
        self.name, self.connection = name, connection
        logins = request.HTTPPasswordMgrWithDefaultRealm()
        if login := address.reveal_login():
            port = f":{address.port}" if address.port else ""
            logins.add_password(None, f"{address.scheme}://{address.host}{port}/", *login)
        self._opener = request.OpenerDirector()
        for handler in (
            request.ProxyHandler(),
            request.HTTPHandler(),
            request.HTTPSHandler(context=trust.context),
            request.HTTPCookieProcessor(),
            request.HTTPDigestAuthHandler(logins),
            request.HTTPBasicAuthHandler(logins),
            request.HTTPRedirectHandler(),
            request.HTTPDefaultErrorHandler(),
            request.HTTPErrorProcessor(),
            request.UnknownHandler(),
        ):
            self._opener.add_handler(handler)

    def get(self, url: str, start: int = 0, length: int | None = None) -> "Reply":
        headers = {"Range": f"bytes={start}-{start + length - 1 if length else ''}"} if start or length else {}
        wanted = request.Request(quote(url, safe="%/:?#[]@!$&'()*+,;=|{}^"), headers=headers)
        try:
            return Reply(self, self._opener.open(wanted, timeout=max(DEADLINE_S, self.connection.deadline_s)))
        except HTTPError as error:
            if error.fp:
                error.close()
            remedy = "the login" if error.code in (401, 403) else "the address and the camera"
            answer = f"{error.code} {http.client.responses.get(error.code, '')}".strip()
            raise SourceError(f"Cannot read {self.name}: the server answers {answer}. Check {remedy}.") from None
        except URLError as error:
            if isinstance(error.reason, ssl.SSLError):
                raise refusal(self.name, error.reason) from None
            if isinstance(error.reason, OSError):
                raise error.reason from None
        except ConnectionError:
            raise
        except (http.client.HTTPException, ValueError):  # these may quote the request
            pass
        raise SourceError(f"Cannot read {self.name}: its answer is not HTTP that can be followed. Check the address.")


class Reply:
    def __init__(self, client: Client, response: Any) -> None:
        self._client, self._response, self._head = client, response, b""
        self.url: str = response.url
        self.kind: str = response.headers.get_content_type()
        self.length: int | None = response.length
        self.partial: bool = response.status == 206
        self.ranges: bool = response.headers.get("Accept-Ranges") == "bytes"

    def peek(self, count: int) -> bytes:
        while len(self._head) < count and (chunk := self._read()):
            self._head += chunk
        return self._head

    def chunks(self) -> Iterator[bytes]:
        head, self._head = self._head, b""
        yield head
        yield from iter(self._read, b"")

    def whole(self, limit: int) -> bytes:
        if (self.length or 0) > limit:
            raise self.too_large(limit)
        data = bytearray()
        for chunk in self.chunks():
            data += chunk
            if len(data) > limit:
                raise self.too_large(limit)
        return bytes(data)

    def too_large(self, limit: int) -> SourceError:
        return SourceError(f"{self._client.name} sends a file of over {limit >> 20} MB. Check the address.")

    def close(self) -> None:
        self._response.close()

    def _read(self) -> bytes:
        self._client.connection.wait()
        try:
            return self._response.read1(_CHUNK)
        except http.client.IncompleteRead:
            raise ConnectionError(0, "the stream was cut") from None


class RemoteFile(Feed):
    """A file of known length, in which FFmpeg may seek. A server that takes no ranges is read again from the start."""

    def __init__(self, client: Client, reply: Reply) -> None:
        super().__init__(reply.chunks())
        self._client, self._reply, self._length = client, reply, reply.length or 0
        self._wanted = self._reached = 0

    def tell(self) -> int:
        return self._wanted

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        self._wanted = offset + (0, self._wanted, self._length)[whence]
        return self._wanted

    def read(self, size: int) -> bytes:
        if self._wanted >= self._length:
            return b""
        if not 0 <= self._wanted - self._reached <= _NEAR:
            self._chunks, self._rest = self._fetch_again(), memoryview(b"")
            self._reached = self._wanted
        while self._reached < self._wanted and (passed := super().read(self._wanted - self._reached)):
            self._reached += len(passed)
        data = super().read(size)
        self._wanted = self._reached = self._reached + len(data)
        if not data and not self._failure:
            self._failure = ConnectionError(0, "the file was cut")
        return data

    def _fetch_again(self) -> Iterator[bytes]:
        self._reply.close()
        self._reply = self._client.get(self._reply.url, self._wanted)
        unwanted = 0 if self._reply.partial else self._wanted
        for chunk in self._reply.chunks():
            yield chunk[unwanted:]
            unwanted = max(unwanted - len(chunk), 0)

    def close(self) -> None:
        self._reply.close()
