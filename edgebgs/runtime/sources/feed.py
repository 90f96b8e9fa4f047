"""Bytes from Python, as a file that FFmpeg can read."""

from collections.abc import Iterator


class Feed:
    """To FFmpeg a failure looks like the end, so that it gives up what it holds. It is raised on leaving the block."""

    def __init__(self, chunks: Iterator[bytes]) -> None:
        self._chunks, self._rest = chunks, memoryview(b"")
        self._failure: Exception | None = None

    def read(self, size: int) -> bytes:
        if not self._rest and not self._failure:
            try:
                self._rest = memoryview(next(filter(None, self._chunks), b""))
            except Exception as error:
                self._failure = error
        taken, self._rest = self._rest[:size], self._rest[size:]
        return bytes(taken)

    def __enter__(self) -> "Feed":
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        if self._failure and kind is not GeneratorExit:
            raise self._failure
