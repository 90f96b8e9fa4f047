import pytest

from tests.support import texture, with_box, write_video


@pytest.fixture(scope="session")
def long_clip(tmp_path_factory):
    scene = texture((160, 120))
    frames = ((index / 10, with_box(scene, index % 40 / 50)[0]) for index in range(3000))
    return write_video(tmp_path_factory.mktemp("long") / "long.mp4", frames, options={"preset": "ultrafast"})
