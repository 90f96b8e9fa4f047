import os
import signal

import pytest

import edgebgs
from tests.support import crossing, write_scene, write_video

# Under nohup, the programs that the tests start would inherit an ignored SIGHUP.
signal.signal(signal.SIGHUP, signal.SIG_DFL)
# Each worker keeps to one core, since the engines' idle threads would spin on the other's.
if (worker := os.environ.get("PYTEST_XDIST_WORKER")) and hasattr(os, "sched_setaffinity"):
    cores = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, {cores[int(worker.removeprefix("gw")) % len(cores)]})


@pytest.fixture(autouse=True)
def _own_folders(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / ".cache"))


@pytest.fixture(scope="session")
def engine():
    return edgebgs.Subtractor(threads=1).engine


@pytest.fixture(scope="session")
def clip(tmp_path_factory):
    path = tmp_path_factory.mktemp("clip") / "clip.mp4"
    return write_video(path, crossing(), container_options={"movflags": "faststart"})


@pytest.fixture(scope="session")
def scene(tmp_path_factory):
    return write_scene(tmp_path_factory.mktemp("data") / "square")


@pytest.fixture(scope="session")
def vgg(tmp_path_factory):
    """Random weights under VGG16's names, so that the tests need no download."""
    from safetensors.torch import save_file

    from edgebgs.models.checkpoint import new_model

    path, values = tmp_path_factory.mktemp("vgg") / "vgg.safetensors", new_model("mdnet-lbpc").network.vgg.parameters()
    names = [f"features.{number}.{kind}" for number in (0, 2, 5, 7, 10, 12, 14) for kind in ("weight", "bias")]
    save_file(dict(zip(names, values, strict=True)), path)
    return path
