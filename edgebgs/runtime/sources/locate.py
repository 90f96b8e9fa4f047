"""From what a user types to sources."""

import os
from pathlib import Path
from urllib.parse import unquote, urlsplit

from edgebgs.errors import SettingError
from edgebgs.runtime.files import IMAGE_SUFFIXES
from edgebgs.runtime.sources.address import is_url
from edgebgs.runtime.sources.base import Source
from edgebgs.runtime.sources.live import Camera, Stream
from edgebgs.runtime.sources.options import SourceOptions
from edgebgs.runtime.sources.recorded import FOLDER_FPS, ImageFolder, VideoFile

_VIDEO_SUFFIXES = frozenset(
    ".mp4 .m4v .mov .mkv .webm .avi .ts .mts .m2ts .mpg .mpeg .wmv .asf .flv .3gp .ogv .mxf .dav .h264 .264 "  # noqa: SIM905
    ".h265 .265 .hevc .mjpeg .mjpg .y4m".split()
)


def locate(place: str | int | Path, threads: int | None = None, options: SourceOptions | None = None) -> list[Source]:
    """The sources at a camera number, URL or path: one, or one for each video in a folder. Opens nothing."""
    options = options or SourceOptions.from_environment()
    fps = options.fps or FOLDER_FPS
    if isinstance(place, int) or str(place).startswith(("/dev/video", "/dev/v4l/")):
        return [Camera(place if isinstance(place, int) else str(place), options.must_open)]
    if isinstance(place, str) and place.lower().startswith("file://"):
        place = unquote(urlsplit(place).path)
    if isinstance(place, str) and is_url(place):
        return [Stream(place, options.username, options.password)]
    path = Path(place)
    if not path.is_dir():
        return [VideoFile(path, threads)]
    if (path / "input").is_dir():
        return [ImageFolder(path / "input", fps)]
    names = [(name, os.path.splitext(name)[1].lower()) for name in os.listdir(path) if not name.startswith(".")]
    videos = sorted(name for name, suffix in names if suffix in _VIDEO_SUFFIXES)
    # Recorders leave a thumbnail or two beside each clip.
    if videos and sum(suffix in IMAGE_SUFFIXES for _, suffix in names) <= 2 * len(videos):
        return [VideoFile(path / name, threads) for name in videos]
    return [ImageFolder(path, fps)]


def is_path(place: str | int | Path) -> bool:
    """Whether `locate` takes this for a file or a folder."""
    if isinstance(place, str):
        return not (place == "-" or is_url(place) or place.startswith(("gst:", "/dev/video", "/dev/v4l/")))
    return isinstance(place, Path)


def locate_one(place: str | int | Path, threads: int | None = None, options: SourceOptions | None = None) -> Source:
    source, *others = locate(place, threads, options)
    if others:
        raise SettingError(f"{place} holds several videos, and only one can be used here. Name one of them.")
    return source
