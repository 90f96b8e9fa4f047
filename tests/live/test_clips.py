from pathlib import Path

import av
import pytest

from edgebgs import MotionDetector, Subtractor
from edgebgs.runtime.sinks.clips import ClipWriter
from tests.live.servers import Rtsp
from tests.reading import ffmpeg, is_sound, read_until, source_at


@pytest.mark.parametrize("is_up", [True, False])
def test_a_second_stream_is_recorded_while_it_delivers(rtsp, busy_clip, engine, tmp_path, is_up):
    ffmpeg(f"-i {busy_clip} -s 640x480 -preset ultrafast -g 10 -bf 2 large.mp4")
    with Rtsp(tmp_path / "large.mp4", tmp_path) as large:
        done, second = [], source_at(large.url if is_up else f"{large.url}/none")
        writer = ClipWriter(lambda name: Path("a.mp4"), done.append, longest_s=3, second=second)
        detector = MotionDetector(Subtractor(engine))

        def record(item):
            if is_sound(item):
                writer.write(item, detector.update(item, item.time_s) if second.now_s() > 1 or not is_up else None)
            return done

        try:
            read_until(source_at(rtsp.url), record)
            assert (writer.second_outage is None) == is_up
        finally:
            writer.close()
    with av.open("a.mp4") as container:
        frames = [(frame.width, frame.is_corrupt) for frame in container.decode(video=0)]
    assert set(frames) == {(640 if is_up else 320, False)}
    assert len(frames) > 60
