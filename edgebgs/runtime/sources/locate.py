"""From what a user types to sources."""

import logging
import os
import stat
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from edgebgs.errors import SettingError, SourceError
from edgebgs.runtime.files import IMAGE_SUFFIXES
from edgebgs.runtime.sources import stream, web
from edgebgs.runtime.sources.address import Address, is_url
from edgebgs.runtime.sources.base import Source
from edgebgs.runtime.sources.camera import GSTREAMER, Camera
from edgebgs.runtime.sources.options import SourceOptions
from edgebgs.runtime.sources.pipe import Pipe
from edgebgs.runtime.sources.recorded import ImageFolder, VideoFile

VIDEO_SUFFIXES = frozenset(
    ".mp4 .m4v .mov .mkv .webm .avi .ts .mts .m2ts .mpg .mpeg .wmv .asf .flv .3gp .ogv .mxf .dav .h264 .264 "  # noqa: SIM905
    ".h265 .265 .hevc .mjpeg .mjpg .y4m".split()
)
_DEVICES = ("/dev/video", "/dev/v4l/", GSTREAMER)
_SYSTEM_FOLDERS = frozenset({"@eadir", "$recycle.bin", "#recycle", "system volume information", "lost+found"})


def locate(place: str | int | Path, threads: int | None = None, options: SourceOptions | None = None) -> list[Source]:
    """The sources at a camera number, URL or path: one, or one for each video under a folder. Reads no video."""
    options = options or SourceOptions.from_environment()
    if isinstance(place, int) or str(place).startswith(_DEVICES):
        return [Camera(place if isinstance(place, int) else str(place), options)]
    if place == "-":
        return [Pipe(None, threads, options)]
    if isinstance(place, str) and place.lower().startswith("file://"):
        place = url2pathname(urlsplit(place).path)
    if isinstance(place, str) and is_url(place):
        return [_network_source(Address(place, options.username, options.password), threads, options)]
    path = Path(place)
    if os.path.isdir(path):
        return _sources_under(path, threads, options.fps)
    if os.path.exists(path) and stat.S_ISFIFO(path.stat().st_mode):
        return [Pipe(path, threads, options)]
    return [VideoFile(path, threads, options.fps)]


def locate_one(place: str | int | Path, threads: int | None = None, options: SourceOptions | None = None) -> Source:
    source, *others = locate(place, threads, options)
    if others:
        raise SettingError(f"{place} holds several videos, and only one can be used here. Name one of them.")
    return source


def is_path(place: str | int | Path) -> bool:
    """Whether `locate` takes this for a file or a folder."""
    if isinstance(place, str):
        return not (place == "-" or is_url(place) or place.startswith(_DEVICES))
    return isinstance(place, Path)


def walk(top: Path) -> Iterator[tuple[Path, list[str] | OSError]]:
    """Each folder with its files' names, or why it cannot be listed. Links are followed once; hidden things never."""
    waiting, seen = [top], set()
    while waiting:
        folder = waiting.pop()
        if (real := os.path.realpath(folder)) in seen:
            continue
        seen.add(real)
        try:
            with os.scandir(folder) as listing:
                entries = sorted((entry.name, entry.is_dir()) for entry in listing if not entry.name.startswith("."))
        except OSError as error:
            yield folder, error
            continue
        folders = [name for name, is_folder in entries if is_folder and name.lower() not in _SYSTEM_FOLDERS]
        yield folder, [name for name, is_folder in entries if not is_folder]
        waiting += (folder / name for name in reversed(folders))


def with_suffix(names: list[str], suffixes: frozenset[str]) -> list[str]:
    return [name for name in names if os.path.splitext(name)[1].lower() in suffixes]


def _network_source(address: Address, threads: int | None, options: SourceOptions) -> Source:
    if address.scheme not in (*stream.SCHEMES, *web.SCHEMES):
        known = ", ".join(sorted((*stream.SCHEMES, *web.SCHEMES)))
        raise SettingError(f"{address} starts with {address.scheme}://, which is not one of {known}. Correct it.")
    if not address.host and address.scheme not in ("udp", "rtp", "srt"):  # those may listen
        raise SettingError(f"The URL names no host. Write it as {address.scheme}://host/path.")
    return (
        web.WebSource(address, threads, options) if address.scheme in web.SCHEMES else stream.Stream(address, options)
    )


def _sources_under(top: Path, threads: int | None, fps: float | None) -> list[Source]:
    if (top / "input").is_dir():
        return [ImageFolder(top / "input", fps)]
    videos: list[Source] = []
    counts: dict[Path, int] = {}
    for folder, names in walk(top):
        if isinstance(names, OSError):
            raise SourceError(f"Cannot list {folder}: {names.strerror}. Check its permissions.")
        videos += (VideoFile(folder / name, threads, fps) for name in with_suffix(names, VIDEO_SUFFIXES))
        if folder.name == "input" or not (folder.parent / "input").is_dir() or folder == top:  # the rest is labels
            counts[folder] = sum(any(map(str.isdigit, name)) for name in with_suffix(names, IMAGE_SUFFIXES))
    # Recorders leave a thumbnail or two beside each clip.
    sequences = [folder for folder, count in counts.items() if count > 2 * len(videos)]
    if sequences[1:] and sequences[0] == top:  # such as the masks of an earlier run
        logging.getLogger("edgebgs").warning(f"The images in {sequences[1]} are passed over. Name it to read it.")
        sequences = [top]
    return [*(ImageFolder(folder, fps) for folder in sequences), *videos] or [ImageFolder(top, fps)]
