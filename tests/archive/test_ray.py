"""Against real Ray nodes, on loopback."""

import importlib.util
import os
import secrets
import subprocess
import sys
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path

import psutil
import pytest

from edgebgs.archive.scanner import scan
from edgebgs.archive.workers import private_ray
from tests.live.servers import free_port, is_listening
from tests.reading import ffmpeg
from tests.support import COMMAND, python, wait_for

pytestmark = pytest.mark.skipif(not importlib.util.find_spec("ray"), reason="ray is not installed")


@pytest.fixture
def environment():
    """That of `--ray local`. No node starts unless Ray, in it, would ask no cloud where it runs."""
    with ExitStack() as stack:
        with private_ray(stack):
            private = dict(os.environ)
        code = """
import os
from ray._common.usage import usage_lib
usage_lib.get_cloud_from_metadata_requests = lambda: print("asked") or ""
usage_lib.get_cluster_config_to_report(os.path.expanduser("~/ray_bootstrap_config.yaml"))
print(usage_lib.usage_stats_enabled())
"""
        assert python(code, env=private) == "False\n"
        yield private | {"RAY_TMPDIR": stack.enter_context(tempfile.TemporaryDirectory(dir="/tmp"))}


def kill(process):
    with suppress(psutil.NoSuchProcess):
        for each in (*psutil.Process(process.pid).children(recursive=True), process):
            with suppress(psutil.NoSuchProcess):
                each.kill()
    process.wait()


def test_a_local_ray_gives_the_same_events(export, environment):
    own = os.environ | {"RAY_TMPDIR": environment["RAY_TMPDIR"]}
    subprocess.run([*COMMAND, "scan", export, "-o", "ray", "--ray", "local", "--jobs", "1"], env=own, check=True)
    scan(export, "one", jobs=1)
    assert Path("ray/events.jsonl").read_text() == Path("one/events.jsonl").read_text() != ""


@pytest.mark.slow
def test_two_nodes_of_which_one_is_killed_give_the_same_events(whole, environment):
    def start(*command):
        process = subprocess.Popen(list(map(str, command)), env=environment, stdout=subprocess.DEVNULL)
        stack.callback(kill, process)
        return process

    def is_working(node):
        with suppress(psutil.NoSuchProcess):
            return any("_on_node" in " ".join(it.cmdline()) for it in psutil.Process(node.pid).children(recursive=True))

    environment |= {"RAY_AUTH_MODE": "token", "RAY_AUTH_TOKEN": secrets.token_hex(32)}
    ffmpeg(f"-stream_loop 19 -i {whole} -c copy a.mp4")
    port, ray = free_port(), [sys.executable, "-m", "ray.scripts.scripts", "start", "--block", "--num-cpus=1"]
    ray += ["--node-ip-address=127.0.0.1", "--object-store-memory=100000000"]
    with ExitStack() as stack:
        start(*ray, "--head", f"--port={port}", "--include-dashboard=false")
        wait_for(lambda: is_listening(port) and any(Path(environment["RAY_TMPDIR"]).glob("ray/*/sockets/raylet")), 90)
        second = start(*ray, f"--address=127.0.0.1:{port}")
        wait_for(lambda: any(Path(environment["RAY_TMPDIR"]).glob("ray/*/sockets/raylet.*")), 90)
        scanning = start(*COMMAND, "scan", "a.mp4", "-o", "ray", "--stretch", 40, "--ray", f"127.0.0.1:{port}")
        wait_for(lambda: is_working(second), 90)
        kill(second)
        assert scanning.poll() is None
        assert scanning.wait(240) == 0
    assert len(scan("a.mp4", "one", jobs=1, stretch_s=40).events) == 80
    assert Path("ray/events.jsonl").read_text() == Path("one/events.jsonl").read_text()
