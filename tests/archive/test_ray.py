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


def kill(pid):
    with suppress(psutil.NoSuchProcess):
        for each in (process := psutil.Process(pid), *process.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                each.kill()


def test_a_local_ray_gives_the_same_events(export, environment):
    own = os.environ | {"RAY_TMPDIR": environment["RAY_TMPDIR"]}
    subprocess.run([*COMMAND, "scan", export, "-o", "ray", "--ray", "local", "--jobs", "1"], env=own, check=True)
    scan(export, "one", jobs=1)
    assert Path("ray/events.jsonl").read_text() == Path("one/events.jsonl").read_text() != ""


TWO_NODES = """
from ray.cluster_utils import Cluster
cluster = Cluster()
settings = {"num_cpus": 1, "node_ip_address": "127.0.0.1", "include_dashboard": False}
cluster.add_node(**settings)
second = cluster.add_node(**settings)
print("ready", cluster.address, second.all_processes["raylet"][0].process.pid, flush=True)
input()
"""


@pytest.mark.slow
def test_two_nodes_of_which_one_is_killed_give_the_same_events(whole, environment):
    def start(*command, **pipes):
        process = stack.enter_context(subprocess.Popen(command, env=environment, text=True, **pipes))
        stack.callback(kill, process.pid)
        return process

    def is_scanning(pid):
        with suppress(psutil.NoSuchProcess):
            busy = (it for it in psutil.Process(pid).children(recursive=True) if "_on_node" in " ".join(it.cmdline()))
            return any(file.path.endswith("a.mp4") for worker in busy for file in worker.open_files()) and begun()

    def begun():
        return b"visits" in Path("ray/.edgebgs-scan.sqlite").read_bytes()

    environment |= {"RAY_AUTH_MODE": "token", "RAY_AUTH_TOKEN": secrets.token_hex(32)}
    ffmpeg(f"-stream_loop 19 -i {whole} -c copy a.mp4")
    with ExitStack() as stack:
        cluster = start(sys.executable, "-c", TWO_NODES, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        _, address, second = next(line for line in cluster.stdout if line.startswith("ready")).split()
        scanning = start(*COMMAND, "scan", "a.mp4", "-o", "ray", "--stretch", "40", "--ray", address)
        wait_for(lambda: is_scanning(int(second)), 90)
        kill(int(second))
        assert scanning.poll() is None
        assert scanning.wait(180) == 0
    assert len(scan("a.mp4", "one", jobs=1, stretch_s=40).events) == 80
    assert Path("ray/events.jsonl").read_text() == Path("one/events.jsonl").read_text()
