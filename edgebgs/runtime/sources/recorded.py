"""Video files and folders of numbered images. They never drop a frame."""

import logging
import os
import threading
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from pathlib import Path

import av

from edgebgs.errors import FrameError, SettingError, SourceError
from edgebgs.runtime.bit_depth import BitDepth
from edgebgs.runtime.files import ANY_DEPTH, IMAGE_SUFFIXES, numbered_images, read_image
from edgebgs.runtime.frame import ArrayFrame, Frame
from edgebgs.runtime.pixels import checked_frame
from edgebgs.runtime.sources.address import scrub
from edgebgs.runtime.sources.base import Source
from edgebgs.runtime.sources.decoder import Decoder, open_container

FOLDER_FPS = 25.0


class VideoFile(Source):
    ahead = True

    def __init__(self, path: Path, threads: int | None = None, fps: float | None = None) -> None:
        super().__init__(str(path) if os.path.exists(path) else scrub(str(path)), path)
        self._path, self._threads, self._fps = path, threads, fps

    def check(self) -> None:
        if not os.path.exists(self._path):
            raise SettingError(f"{scrub(str(self._path))} does not exist. Check the path.")

    @contextmanager
    def opened(self) -> Iterator[Decoder]:
        if not os.path.exists(self._path):
            raise SourceError(f"{self.name} does not exist. Check the path.")
        if self._path.is_file() and self._path.stat().st_size == 0:
            raise SourceError(f"{self.name} is empty. Record or copy it again.")
        if self._path.suffix.lower() in IMAGE_SUFFIXES:
            read_image(self._path)  # for a better reason than FFmpeg's
        try:
            # The prefix stops FFmpeg from reading a name such as "12:30.mp4" as a protocol.
            with open_container(f"file:{self._path}") as container:
                yield Decoder(container, self.name, self._threads, self._fps)
        except av.FFmpegError as error:
            raise SourceError(
                f"{self.name} cannot be read as video ({error.strerror}). Check that it is a whole video file."
            ) from None

    def read(self, stop: threading.Event) -> Generator[Frame, None, None]:
        number, self.problem = 0, None
        with self.opened() as decoder:
            self.total = decoder.total
            try:
                for frame in decoder:
                    number = frame.number
                    yield frame
                    if stop.is_set():
                        return
                self.problem = decoder.shortfall()
            except av.FFmpegError as error:
                self.problem = f"reading failed after {number} frames ({error.strerror})"
                if not number:
                    raise
        if not number:
            raise SourceError(
                f"{self.name} holds no frame that can be decoded. Check that it is a whole video file, of 8K at most."
            )


class ImageFolder(Source):
    ahead = True

    def __init__(self, folder: Path, fps: float | None = None) -> None:
        super().__init__(str(folder), folder)
        self._folder, self._fps = folder, fps

    def read(self, stop: threading.Event) -> Generator[Frame, None, None]:
        images, depth = numbered_images(self._folder), BitDepth()
        if not images:
            raise SourceError(f"{self.name} holds no videos and no numbered images, such as 0001.png. Check the path.")
        if not self._fps:
            logging.getLogger("edgebgs").info(f"The images of {self.name} are taken as {FOLDER_FPS:g} a second.")
        self.total, self.problem, unreadable = len(images), None, 0
        for index, (number, name) in enumerate(images.items()):
            if stop.is_set():
                return
            try:
                image = checked_frame(depth.to_8_bits(read_image(self._folder / name, ANY_DEPTH)))
            except (SourceError, FrameError) as error:
                unreadable += 1
                self.problem = f"{unreadable} of its images could not be read, the last being {name}"
                if isinstance(error, FrameError):
                    self.problem += f" ({str(error).rstrip('.')})"
                if unreadable == len(images):
                    raise
                continue
            yield ArrayFrame(image, index / (self._fps or FOLDER_FPS), number)
