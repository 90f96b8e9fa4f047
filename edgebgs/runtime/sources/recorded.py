"""Video files and folders of numbered images. They never drop a frame."""

import os
import threading
from collections.abc import Generator
from pathlib import Path

import av

from edgebgs.errors import SettingError, SourceError
from edgebgs.runtime.files import numbered_images, read_image
from edgebgs.runtime.frame import ArrayFrame, Frame
from edgebgs.runtime.pixels import checked_frame
from edgebgs.runtime.sources.address import scrub
from edgebgs.runtime.sources.base import Source
from edgebgs.runtime.sources.decoder import ANY_METADATA, Decoder

FOLDER_FPS = 25.0


class VideoFile(Source):
    def __init__(self, path: Path, threads: int | None = None) -> None:
        super().__init__(str(path) if os.path.exists(path) else scrub(str(path)), path)
        self._path, self._threads = path, threads
        self.ahead = os.path.isfile(path)

    def check(self) -> None:
        if not os.path.exists(self._path):
            raise SettingError(f"{scrub(str(self._path))} does not exist. Check the path.")

    def read(self, stop: threading.Event) -> Generator[Frame, None, None]:
        if not self._path.exists():
            raise SourceError(f"{self.name} does not exist. Check the path.")
        if self._path.is_file() and self._path.stat().st_size == 0:
            raise SourceError(f"{self.name} is empty. Record or copy it again.")
        number = 0
        try:
            # The prefix stops FFmpeg from reading a name such as "12:30.mp4" as a protocol.
            with av.open(f"file:{self._path}", **ANY_METADATA) as container:
                decoder = Decoder(container, self.name, self._threads)
                self.total = decoder.total
                for frame in decoder:
                    number = frame.number
                    yield frame
                self.problem = decoder.shortfall()
        except av.FFmpegError as error:
            self.problem = f"reading failed after {number} frames ({error.strerror})"
            if not number:
                raise SourceError(
                    f"{self.name} cannot be read as video ({error.strerror}). Check that it is a whole video file."
                ) from None
        if not number:
            raise SourceError(f"{self.name} holds no frame that can be decoded. Check that it is a whole video file.")


class ImageFolder(Source):
    ahead = True

    def __init__(self, folder: Path, fps: float = FOLDER_FPS) -> None:
        super().__init__(str(folder), folder)
        self._folder, self._fps = folder, fps

    def read(self, stop: threading.Event) -> Generator[Frame, None, None]:
        images = numbered_images(self._folder)
        if not images:
            raise SourceError(f"{self.name} holds no videos and no numbered images, such as 0001.png. Check the path.")
        self.total, unreadable = len(images), 0
        for index, (number, name) in enumerate(images.items()):
            try:
                image = read_image(self._folder / name)
            except SourceError:
                unreadable += 1
                self.problem = f"{unreadable} of its images could not be read, the last being {name}"
                if unreadable == len(images):
                    raise
                continue
            yield ArrayFrame(checked_frame(image), index / self._fps, number)
