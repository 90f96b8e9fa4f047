"""HTTP addresses. What the server sends tells whether it is a snapshot, HLS, an endless stream or a recording."""

import time
from collections.abc import Generator, Iterator
from contextlib import closing
from functools import partial
from itertools import chain

import numpy as np

from edgebgs.errors import SourceError
from edgebgs.runtime.bit_depth import BitDepth
from edgebgs.runtime.files import ANY_DEPTH, decode_image
from edgebgs.runtime.frame import ArrayFrame, Frame
from edgebgs.runtime.pixels import checked_frame
from edgebgs.runtime.sources.address import Address
from edgebgs.runtime.sources.backlog import MAX_BYTES, Piece
from edgebgs.runtime.sources.base import DEADLINE_S
from edgebgs.runtime.sources.decoder import SHORT_PROBE, Decoder, open_container
from edgebgs.runtime.sources.feed import Feed
from edgebgs.runtime.sources.hls import Follower
from edgebgs.runtime.sources.http import Client, RemoteFile, Reply
from edgebgs.runtime.sources.live import Connection, LiveSource
from edgebgs.runtime.sources.options import SourceOptions
from edgebgs.runtime.sources.tls import Trust

SCHEMES = ("http", "https")
SNAPSHOT_FPS = 5.0
_JPEG, _JPEG_END = b"\xff\xd8\xff", b"\xff\xd9"
_PICTURES = (_JPEG, b"\x89PNG", b"II*\0", b"MM\0*")
_LARGEST_WITHOUT_RANGES = 2**29
"""Cameras give an endless stream a length of 2 GB or more."""


class WebSource(LiveSource):
    def __init__(self, address: Address, threads: int | None, options: SourceOptions) -> None:
        super().__init__(str(address), options)
        self._address, self._threads, self._trust = address, threads, Trust(options)
        self._follower, self._depth = Follower(), BitDepth()
        self._shape = (0, 0)

    def _connect(self, connection: Connection) -> Generator[Piece, None, None]:
        client, url = Client(self.name, self._address, self._trust, connection), self._address.reveal(login=False)
        # What has been a camera stays one, whatever it sends when it stops.
        may_end = not self._options.live and not (self._delivered and self.live)
        with closing(client.get(url)) as reply:
            head = reply.peek(16)
            if head.lstrip(b"\xef\xbb\xbf").startswith(b"#EXTM3U"):
                playlist = self._follower.open(client, reply, may_end)
                self.deadline_s = DEADLINE_S + 1.5 * playlist.target_s
                feed = Feed(self._follower.chunks(client, playlist, connection))
                yield from self._decode(feed, connection, ends=may_end and playlist.ended)
            elif reply.kind.startswith("multipart/"):
                yield from self._decode(Feed(reply.chunks()), connection, "mpjpeg")
            elif reply.kind in ("text/html", "application/json") and head.lstrip()[:1] in b"<{":
                raise SourceError(f"{self.name} is a web page. Give the address of the camera's stream or snapshot.")
            elif head.startswith(_PICTURES) or reply.kind in ("image/bmp", "image/webp"):
                yield from self._poll(client, reply, connection)
            elif may_end and reply.length is not None and (reply.ranges or reply.length < _LARGEST_WITHOUT_RANGES):
                with closing(RemoteFile(client, reply)) as file:
                    yield from self._decode(file, connection, ends=True)
            else:
                # A fragmented MP4 gives the length of its first fragment as its own.
                whole = may_end and b"mvex" not in (reply.peek(2**13) if b"ftyp" in head else b"")
                yield from self._decode(Feed(reply.chunks()), connection, ends=None if whole else False)

    def _decode(
        self, feed: Feed, connection: Connection, kind: str | None = None, ends: bool | None = False
    ) -> Iterator[Piece]:
        """`ends` is whether this is a recording, or None if it is one only should its header give a length."""
        # A server's video must not make FFmpeg open other addresses or files, as a playlist could.
        options = {"protocol_whitelist": "none", **({} if ends else SHORT_PROBE)}
        with feed, open_container(feed, options, format=kind) as container:
            ends = bool(container.duration) if ends is None else ends
            decoder = Decoder(container, self.name, self._threads if ends else 1, self._options.fps)
            self.live = not ends  # only now, since a camera's message of error has a length too
            yield from self._pieces(decoder, connection)

    def _poll(self, client: Client, reply: Reply, connection: Connection) -> Iterator[Piece]:
        chunks, data = reply.chunks(), bytearray()
        for chunk in chunks:
            data += chunk
            if reply.length is None and _JPEG_END + _JPEG in data[-len(chunk) - 4 :]:  # one JPEG after another
                yield from self._decode(Feed(chain([bytes(data)], chunks)), connection, "mjpeg")
                return
            if len(data) > MAX_BYTES:
                raise reply.too_large(MAX_BYTES)
        picture, due_s = bytes(data), time.monotonic()
        while True:
            yield Piece(partial(self._unpack, picture, time.monotonic()), len(picture))
            due_s = max(due_s + 1 / (self._options.fps or SNAPSHOT_FPS), time.monotonic())
            connection.wait(due_s - time.monotonic())
            with closing(client.get(self._address.reveal(login=False))) as again:
                picture = again.whole(MAX_BYTES)

    def _unpack(self, data: bytes, taken_s: float, after_loss: bool) -> Iterator[tuple[Frame, float]]:
        try:
            image = decode_image(data, f"The snapshot from {self.name}", ANY_DEPTH)
        except SourceError:  # caught while the camera was writing it
            frame = ArrayFrame(np.zeros(self._shape, np.uint8))
            frame.damaged = True
        else:
            frame = ArrayFrame(checked_frame(self._depth.to_8_bits(image)))
            self._shape = image.shape[:2]
        if frame.size != (0, 0):
            yield frame, taken_s
