"""Following an HLS playlist (RFC 8216). FFmpeg's own reader would replay a dead camera's last segment at each retry."""

import re
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from urllib.parse import urljoin

from edgebgs.errors import SourceError
from edgebgs.runtime.sources.http import Client, Reply
from edgebgs.runtime.sources.live import Connection

_LARGEST_PLAYLIST = 2**22
_LONGEST_SEGMENT_S = 60
_RELOAD_S = 0.5


@dataclass(frozen=True)
class Part:
    url: str
    start: int = 0
    length: int | None = None


@dataclass(frozen=True)
class Segment:
    number: int
    part: Part
    header: Part | None


@dataclass
class Playlist:
    url: str
    target_s: float = 1.0
    ended: bool = False
    segments: list[Segment] = field(default_factory=list)
    variants: list[tuple[int, str]] = field(default_factory=list)
    """Bits a second, and address."""


class Follower:
    """Remembers the last segment across connections, so that none is analysed twice."""

    def __init__(self) -> None:
        self._last: int | None = None

    def open(self, client: Client, reply: Reply, may_end: bool) -> Playlist:
        playlist = _read(client, reply)
        if playlist.variants:
            playlist = _fetch(client, max(playlist.variants)[1])
        numbers = [segment.number for segment in playlist.segments]
        if may_end and playlist.ended:
            self._last = -1
        elif playlist.ended and self._last not in numbers[:-1]:
            raise SourceError(f"The stream from {client.name} has ended. Check the camera.")
        elif numbers and self._last not in numbers:
            self._last = numbers[-1] - 1
        return playlist

    def chunks(self, client: Client, playlist: Playlist, connection: Connection) -> Iterator[bytes]:
        """The segments from here on as one stream, which ends where a new decoder is needed."""
        header, began = None, False
        while True:
            for segment in playlist.segments:
                if self._last is not None and segment.number <= self._last:
                    continue
                if began and segment.header != header:
                    return
                if not began and segment.header:
                    yield from _download(client, segment.header)
                header, began, self._last = segment.header, True, segment.number
                yield from _download(client, segment.part)
            if playlist.ended:
                return
            connection.wait(_RELOAD_S)
            playlist = _fetch(client, playlist.url)
            if playlist.segments and playlist.segments[-1].number < (self._last or 0) - 1:  # the encoder began again
                return


def _download(client: Client, part: Part) -> Iterator[bytes]:
    with closing(client.get(part.url, part.start, part.length)) as reply:
        if part.length and not reply.partial:
            raise SourceError(f"The playlist of {client.name} needs byte ranges, which its server does not give.")
        yield from reply.chunks()


def _fetch(client: Client, url: str) -> Playlist:
    with closing(client.get(url)) as reply:
        return _read(client, reply)


def _read(client: Client, reply: Reply) -> Playlist:
    playlist, number, header, rate, span, end = Playlist(reply.url), 0, None, None, "", 0
    absent = False
    try:
        for line in map(str.strip, reply.whole(_LARGEST_PLAYLIST).decode("utf-8-sig").splitlines()):
            tag, _, value = line.partition(":")
            if tag == "#EXT-X-TARGETDURATION":
                playlist.target_s = max(1.0, min(float(value), _LONGEST_SEGMENT_S))
            elif tag == "#EXT-X-MEDIA-SEQUENCE":
                number = int(value)
            elif tag == "#EXT-X-ENDLIST":
                playlist.ended = True
            elif tag == "#EXT-X-GAP":
                absent = True
            elif tag == "#EXT-X-BYTERANGE":
                span = value
            elif tag == "#EXT-X-STREAM-INF":
                rate = int(_attribute(value, "BANDWIDTH") or 0)
            elif tag == "#EXT-X-MAP":
                header = _part(urljoin(reply.url, _attribute(value, "URI")), _attribute(value, "BYTERANGE"), 0)
            elif tag == "#EXT-X-KEY" and _attribute(value, "METHOD") != "NONE":
                raise SourceError(f"{client.name} is encrypted HLS. Read it with ffmpeg, and pipe that to edgebgs.")
            elif line and not line.startswith("#") and rate is not None:
                playlist.variants.append((rate, urljoin(reply.url, line)))
            elif line and not line.startswith("#"):
                part = _part(urljoin(reply.url, line), span, end)
                playlist.segments += [] if absent else [Segment(number, part, header)]
                number, span, end, absent = number + 1, "", part.start + (part.length or 0), False
    except ValueError:
        raise SourceError(f"{client.name} is not a valid HLS playlist. Check the address.") from None
    return playlist


def _attribute(text: str, name: str) -> str:
    found = re.search(rf'(?:^|,){name}=("[^"]*"|[^,]*)', text)
    return found[1].strip('"') if found else ""


def _part(url: str, span: str, after: int) -> Part:
    length, _, start = span.partition("@")
    return Part(url, int(start or after), int(length)) if span else Part(url)
