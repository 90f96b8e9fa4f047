import pytest

from tests.reading import ffmpeg
from tests.support import crossing, write_video


@pytest.fixture(scope="session")
def whole(tmp_path_factory):
    """48 s, in which a box crosses for 2 s from 4 s, and again every 12 s."""
    folder = tmp_path_factory.mktemp("whole")
    once = write_video(folder / "once.mp4", crossing(seconds=12), options={"sc_threshold": "0"})
    ffmpeg(f"-stream_loop 3 -i {once} -g 10 -sc_threshold 0 -preset veryfast {folder}/whole.mp4")
    return folder / "whole.mp4"


@pytest.fixture(scope="session")
def export(whole, tmp_path_factory):
    """The same in files of 17 s, across midnight, so that the second crossing lies in two."""
    folder = tmp_path_factory.mktemp("files") / "export"
    ffmpeg(f"-i {whole} -c copy -f segment -segment_times 16.9,33.9 -reset_timestamps 1 {whole.parent}/%d.mp4")
    for number, name in enumerate(("2025-01-31/door_235943", "2025-02-01/door_000000", "2025-02-01/door_000017")):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (whole.parent / f"{number}.mp4").rename(folder / f"{name}.mp4")
    return folder
