"""Standard input and named pipes."""

import os
import select
from collections.abc import Generator
from pathlib import Path

from edgebgs.runtime.sources.backlog import POLL_S, Piece
from edgebgs.runtime.sources.decoder import SHORT_PROBE, Decoder, open_container
from edgebgs.runtime.sources.feed import Feed
from edgebgs.runtime.sources.live import Connection, FinalError, LiveSource
from edgebgs.runtime.sources.options import SourceOptions


class Pipe(LiveSource):
    """A recording, which drops nothing and ends with its writer, unless `options.live` makes it a camera."""

    _remedy = "Check the program that writes it. MPEG-TS, Matroska, raw H.264 and MJPEG can be piped; most MP4 cannot."

    def __init__(self, path: Path | None, threads: int | None, options: SourceOptions) -> None:
        super().__init__(str(path) if path else "stdin", options, path)
        self.live, self._threads = options.live, 1 if options.live else threads

    def _connect(self, connection: Connection) -> Generator[Piece, None, None]:
        # Without O_NONBLOCK, opening a pipe waits for its writer and cannot be stopped.
        descriptor = os.open(self.path, os.O_RDONLY | os.O_NONBLOCK) if self.path else os.dup(0)
        ended = False

        def chunks() -> Generator[bytes, None, None]:
            nonlocal ended
            while not ended:
                # Closing a silent pipe would kill its writer, so only a stop ends the wait.
                while os.name == "posix" and not select.select([descriptor], [], [], POLL_S)[0]:
                    if connection.closed.is_set():
                        raise TimeoutError
                chunk = os.read(descriptor, 2**16)
                ended = not chunk
                yield chunk

        try:
            with Feed(chunks()) as feed, open_container(feed, SHORT_PROBE if self.live else None) as container:
                yield from self._pieces(Decoder(container, self.name, self._threads, self._options.fps), None)
        finally:
            os.close(descriptor)
            if ended and self.live and self.path is None:
                raise FinalError(f"Standard input has ended. {self._remedy}")
