"""Eight cameras under seeded faults: kills, stalls, bursts, damage, a full disk and broker restarts."""

import json
import random
import resource
import select
import socket
import time
from contextlib import ExitStack
from datetime import datetime
from itertools import pairwise
from pathlib import Path

import numpy as np
import psutil
import pytest

from tests.live.browser import get
from tests.live.servers import Broker, Rtsp, Run, free_port, tcp_server
from tests.live.test_mqtt import retained
from tests.service.helpers import assert_paired, read_video
from tests.support import noisy, texture, wait_for, with_box, write_video

PERIOD_S, VISIT_S, FPS = 6, 2, 10
RIGHT_WITHIN_S = 10
BLINDING = ("kill", "stall", "damage")


class Link:
    """The network between edgebgs and one camera."""

    def __init__(self, port):
        self.port, self.fault, self.faults = port, None, []

    def answer(self, client):
        with client, socket.create_connection(("127.0.0.1", self.port)) as server:
            held, due_s = b"", 0
            while self.fault != "kill":
                for ready in select.select([client, server], [], [], 0.05)[0]:
                    if not (data := ready.recv(2**16)):
                        return
                    if ready is client:
                        server.sendall(data)
                    else:
                        held += data
                if self.fault == "stall" or (self.fault == "burst" and time.time() < due_s):
                    continue
                due_s, held = time.time() + 1, self._forward(held, client)

    def _forward(self, held, client):
        """Send the whole messages, and return the rest. Damage loses a part of every picture that is sent in parts."""
        while len(held) >= 4:
            size = 4 + int.from_bytes(held[2:4], "big") if held[:1] == b"$" else len(held)
            if len(held) < size:
                break
            message, held = held[:size], held[size:]
            last_fragment = message[:2] == b"$\0" and message[16] & 31 == 28 and message[17] & 64
            if self.fault == "damage" and last_fragment:
                message = message[:18] + bytes(size - 18)
            client.sendall(message)
        return held

    def was_sound(self, since_s, until_s):
        return not any(kind in BLINDING and began < until_s and since_s < ended for kind, began, ended in self.faults)


def schedule(seed, seconds):
    """For each of seven cameras, the disk and the broker: faults with their first and last second."""
    chance, plans = random.Random(seed), []
    for index, kinds in enumerate([(*BLINDING, "burst")] * 7 + [("full",), ("away",)]):
        plan, at_s = [], chance.uniform(0, 2)
        while (until_s := at_s + (chance.uniform(1, 25) if plan else 12)) < seconds:
            plan.append((chance.choice(kinds) if plan else kinds[index % len(kinds)], at_s, until_s))
            at_s = until_s + chance.uniform(3, 60)
        plans.append(plan)
    return plans


def usage(process):
    """The least of several readings, since connections and clips come and go."""
    readings = []
    for _ in range(10):
        readings.append((process.memory_info().rss / 1e6, process.num_threads(), process.num_fds()))
        time.sleep(0.1)
    return np.min(readings, axis=0)


def visits_of(events):
    motion = [datetime.fromisoformat(event["time"]).timestamp() for event in events if "motion" in event["type"]]
    return list(zip(motion[::2], motion[1::2], strict=True))


@pytest.mark.parametrize("seconds", [15, pytest.param(600, marks=pytest.mark.slow)])
def test_eight_cameras_under_faults(seconds, tmp_path, record_property):
    scene, first = texture((320, 180)), (PERIOD_S - VISIT_S) * FPS
    pictures = (
        with_box(scene, 0.05 + 0.04 * (index - first))[0] if index >= first else scene
        for index in range(PERIOD_S * FPS)
    )
    frames = ((index / FPS, noisy(picture, 3, index)) for index, picture in enumerate(pictures))
    clip, port = write_video("visits.ts", frames, options={"bf": "0"}), free_port()

    with ExitStack() as stack:
        server, broker = stack.enter_context(Rtsp(clip, tmp_path)), stack.enter_context(Broker())
        links = {f"c{number}": Link(server.port) for number in range(8)}
        text = f'record = "kept"\nmqtt = {{host = "127.0.0.1", port = {broker.port}, box = "b"}}\n'
        for name, link in links.items():
            own_port, _ = stack.enter_context(tcp_server(link.answer))
            text += f'[cameras.{name}]\nsource = "rtsp://127.0.0.1:{own_port}/cam"\n'
        Path("c.toml").write_text(text + 'overlay = "o.mp4"')
        run = stack.enter_context(Run("--config", "c.toml", "--listen", port, "--tracks", "t.csv"))
        process = psutil.Process(run.process.pid)
        wait_for(lambda: all("motion_start" in run.kinds(name) for name in links), 90)

        readings = [usage(process)]
        began_s, samples, plans = time.time(), [], schedule(1, seconds)
        *plans, full, away = [[(kind, began_s + at, began_s + until) for kind, at, until in plan] for plan in plans]
        for link, plan in zip(links.values(), [*plans, []], strict=True):
            link.faults = plan

        def due(plan):
            return next((kind for kind, began, ended in plan if began <= time.time() < ended), None)

        while time.time() < began_s + seconds + RIGHT_WITHIN_S + 1:
            for link in links.values():
                link.fault = due(link.faults)
            process.rlimit(resource.RLIMIT_FSIZE, (0 if due(full) else resource.RLIM_INFINITY, resource.RLIM_INFINITY))
            if bool(due(away)) == bool(broker.processes):
                broker.stop() if broker.processes else broker.start()
            samples.append((time.time(), json.loads(get(port, "/healthz")[1])))
            if len(samples) % 240 == 0:
                readings.append(usage(process))
            time.sleep(0.25)
        readings.append(usage(process))
        ended_s, state = time.time(), retained(broker)
        run.finish()

    assert_paired(run.events())
    assert [state[f"edgebgs/b/{name}/status"] for name in links] == ["online"] * 8
    assert samples[-1][1]["ok"], samples[-1]

    def lasted(plan, kinds, at_s):
        return any(kind in kinds and began + RIGHT_WITHIN_S <= at_s < ended for kind, began, ended in plan)

    judged = 0
    for at_s, health in samples:
        for name, link in links.items():
            if (blind := lasted(link.faults, BLINDING, at_s)) or link.was_sound(at_s - RIGHT_WITHIN_S, at_s + 1):
                assert (name in health["offline"]) == blind, f"{name} at {at_s}: {link.faults} {run.events(name)}"
                judged += blind
        failing = {fault.partition(":")[0] for fault in health["faults"]}
        assert "overlay" in failing or not lasted(full, ["full"], at_s)
        assert "mqtt" in failing or not lasted(away, ["away"], at_s)
    assert judged

    # The clip's own period is the truth: the camera that is left alone must have every visit.
    visits = [visit for visit in visits_of(run.events("c7")) if began_s - PERIOD_S < visit[0] < ended_s - VISIT_S - 2]
    assert all(later[0] - earlier[0] == pytest.approx(PERIOD_S, abs=1.5) for earlier, later in pairwise(visits))
    assert len(visits) >= (ended_s - began_s) // PERIOD_S
    expected = 0
    for name, link in links.items():
        found = visits_of(run.events(name))
        for first_s, last_s in visits:
            if link.was_sound(first_s - RIGHT_WITHIN_S, last_s + 1):
                assert any(start < last_s + 1 and first_s - 1 < end for start, end in found), (name, first_s - began_s)
                expected += 1

    assert sum(len(read_video(path)) for path in Path().glob("o*.mp4") if path.stat().st_size > 2000) > 5 * FPS
    growth = readings[-1] - readings[1 if seconds > 60 else 0]
    record_property("faults, visits, samples", (sum(map(len, [*plans, full, away])), expected, len(samples)))
    record_property("megabytes, threads, handles", np.round(readings).tolist())
    assert (growth <= (25 if seconds > 60 else 80, 2, 10)).all(), readings
