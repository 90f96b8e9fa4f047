"""The runtime on emulated aarch64, with both engines installed. `.ci/arm` prepares the system and runs these."""

import json
import os
import subprocess
from pathlib import Path

import cv2
import pytest

from edgebgs.runtime.sources.demo import DemoScene
from tests.support import cli, f_measure, write_video

pytestmark = pytest.mark.skipif(not os.environ.get("EDGEBGS_ARM"), reason="EDGEBGS_ARM is not set; .ci/arm sets it")
CPUS = {
    "cortex-a76": ("0xd0b", "fp asimd fphp asimdhp asimddp"),  # a Raspberry Pi 5, with dot-product instructions
    "cortex-a72": ("0xd08", "fp asimd"),  # a Raspberry Pi 4, without them
}


def emulated(cpu, *arguments):
    folder, (part, features) = Path(os.environ["EDGEBGS_ARM"]), CPUS[cpu]
    # ONNX Runtime picks its kernels by this file, and crashes on the host's.
    (folder / "root/proc").mkdir(exist_ok=True)
    (folder / "root/proc/cpuinfo").write_text(
        "".join(
            f"processor\t: {core}\nFeatures\t: {features}\nCPU implementer\t: 0x41\nCPU architecture: 8\n"
            f"CPU variant\t: 0x0\nCPU part\t: {part}\nCPU revision\t: 1\n\n"
            for core in range(os.cpu_count())
        )
    )
    env = {
        "PATH": os.environ["PATH"],
        "HOME": os.getcwd(),
        "PYTHONHOME": str(folder / "root/usr"),
        "PYTHONPATH": f"{Path(__file__).parents[2]}:{folder / 'site'}",
    }
    python = ["qemu-aarch64", "-cpu", cpu, "-L", folder / "root", folder / "root/usr/bin/python3.11"]
    command = [*python, "-m", "edgebgs", *map(str, arguments), "--json"]
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=600)


@pytest.fixture(scope="module")
def walkers(tmp_path_factory):
    scene = DemoScene()
    frames = ((index / 5, scene.draw(20 + 5 * index)[0]) for index in range(24))
    return write_video(tmp_path_factory.mktemp("arm") / "walkers.mp4", frames, fps=5)


def agreement(walkers):
    """The F of the masks in `arm` against this machine's."""
    cli("run", walkers, "--masks", "here")
    masks = [[cv2.imread(str(path), 0) for path in sorted(Path(name).glob("*.png"))] for name in ("arm", "here")]
    assert len(masks[0]) == 24
    assert sum(map(cv2.countNonZero, masks[1])) > 20_000
    return f_measure(zip(*masks, strict=True))


@pytest.mark.parametrize("cpu", CPUS)
def test_masks_agree_with_this_machines(walkers, cpu, record_property):
    done = emulated(cpu, "run", walkers, "--masks", "arm", "--threads", 1)
    assert done.returncode == 0, done.stderr
    result, mask_f = json.loads(done.stdout.splitlines()[-1]), agreement(walkers)
    record_property("mask_f", mask_f)
    assert (result["precision"], mask_f > 0.98) == ("int8", True)


def test_openvino_is_right_or_refused(walkers):
    done = emulated("cortex-a76", "run", walkers, "--masks", "arm", "--threads", 1, "--engine", "openvino")
    assert "Traceback" not in done.stderr
    assert "openvino cannot run" in done.stderr if done.returncode else agreement(walkers) > 0.98


def test_info_names_the_features():
    result = json.loads(emulated("cortex-a76", "info").stdout)
    assert "asimddp" in result["features"]
    assert result["engines"]["onnxruntime"] == ["CPU"]
