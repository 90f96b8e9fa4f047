import json
import signal
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion

from edgebgs import Event
from edgebgs.errors import OutputError
from edgebgs.service.faults import Faults
from edgebgs.service.monitor import Monitor
from edgebgs.service.mqtt import MqttPublisher
from edgebgs.service.settings import MqttSettings
from tests.live.servers import Broker, Run, Server, free_port
from tests.service.helpers import Puppet
from tests.support import program, wait_for


@contextmanager
def publishing(port, cameras=(), box="b", **settings):
    """A publisher, and the faults that it has told."""
    told = []
    publisher = MqttPublisher(
        MqttSettings("127.0.0.1", port, box=box, **settings), Faults(lambda *news: told.append(news))
    )
    if cameras:
        with Monitor([Puppet(name) for name in cameras]) as monitor:
            pass
        publisher.set_cameras(monitor.status().cameras)
    publisher.start()
    try:
        yield publisher, told
    finally:
        publisher.close()


def retained(broker):
    with listening(broker) as seen:
        client = Client(CallbackAPIVersion.VERSION2)
        client.connect("127.0.0.1", broker.port)
        wait_for(lambda: client.publish("last", "1") and seen.pop("last", None))
        client.disconnect()
        return {topic: value for topic, value in dict(seen).items() if value and topic != "last"}


@contextmanager
def listening(broker):
    """The latest message on every topic."""
    seen, client = {}, Client(CallbackAPIVersion.VERSION2)
    client.on_message = lambda _client, _data, message: seen.update({message.topic: message.payload.decode("latin-1")})
    client.connect("127.0.0.1", broker.port)
    client.subscribe("#")
    client.loop_start()
    yield seen
    client.disconnect()
    client.loop_stop()


def test_events_state_discovery_and_the_last_will(rtsp):
    with Broker() as broker, listening(broker) as seen:
        Path("c.toml").write_text(
            f'[cameras.door]\nsource = "{rtsp.url}"\n[mqtt]\nhost = "127.0.0.1"\nport = {broker.port}\nbox = "hall"'
        )
        with Run("--config", "c.toml"):
            wait_for(lambda: seen.get("edgebgs/hall/door/motion") == "ON")
            assert json.loads(seen["edgebgs/hall/door/events"])["type"] == "motion_start"
            with listening(broker) as retained:
                wait_for(lambda: len(retained) >= 4)
            sensor = json.loads(retained["homeassistant/binary_sensor/edgebgs_hall/door/config"])
            assert retained[sensor["state_topic"]] == "ON"
            assert [retained[item["topic"]] for item in sensor["availability"]] == ["online", "online"]
        wait_for(lambda: seen["edgebgs/hall/status"] == "offline")


def test_the_state_is_right_after_an_outage():
    with Broker() as broker:
        with publishing(broker.port, "az") as (publisher, told):
            with listening(broker) as seen:
                publisher.publish(Event("motion_start", "a", 1))
                wait_for(lambda: seen.get("edgebgs/b/a/motion") == "ON")
            broker.stop()
            for kind, source in [("motion_start", "a"), ("motion_end", "a")] * 1000 + [("motion_start", "z")]:
                publisher.publish(Event(kind, source, 2))
            broker.start()
            with listening(broker) as seen:
                wait_for(lambda: seen.get("edgebgs/b/z/motion") == "ON")
                assert (seen["edgebgs/b/a/motion"], seen["edgebgs/b/status"]) == ("OFF", "online")
            wait_for(lambda: [kind for kind, _ in told] == ["fault", "recovered"])
        with listening(broker) as seen:
            assert wait_for(lambda: seen.get("edgebgs/b/status")) == "offline"


def test_names_stay_inside_their_topic_level():
    with Broker() as broker, listening(broker) as seen:
        with publishing(broker.port, ["a/+", "a/#"], box="x/#"):
            wait_for(lambda: sum(topic.endswith("/motion") for topic in list(seen)) == 2)
        assert {topic.count("/") for topic in seen if topic.endswith("/motion")} == {3}


def test_a_box_clears_its_own_stale_topics_and_stops_cleanly(rtsp):
    def configure(camera):
        Path("c.toml").write_text(
            f"""mqtt = {{host = "127.0.0.1", port = {broker.port}, box = "b"}}
            [cameras.{camera}]
            source = "{rtsp.url}"
            zones.all.points = [[0, 0], [1, 0], [1, 1], [0, 1]]"""
        )

    with Broker() as broker:
        with publishing(broker.port, ["old"]), publishing(broker.port, ["other"], box="b2"):
            wait_for(lambda: len(retained(broker)) == 8)
        configure("first")
        with Run("--config", "c.toml") as run:
            wait_for(lambda: retained(broker).get("edgebgs/b/first/zones/all") == "ON")
            configure("second")
            run.process.send_signal(signal.SIGHUP)
            wait_for(lambda: retained(broker).get("edgebgs/b/second/motion") == "ON")
            run.process.terminate()
            run.finish()
        state = retained(broker)
    assert not [topic for topic in state if "old" in topic or "first" in topic]
    assert len([topic for topic in state if "other" in topic]) == 3
    assert [state[f"edgebgs/b/second/{leaf}"] for leaf in ("status", "motion", "zones/all")] == [
        "offline",
        "OFF",
        "OFF",
    ]
    sensors = [json.loads(value) for topic, value in state.items() if "edgebgs_b/" in topic]
    assert {sensor["state_topic"] for sensor in sensors} == {"edgebgs/b/second/motion", "edgebgs/b/second/zones/all"}


class TlsBroker(Server):
    def start(self):
        request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key.pem -out ca.pem"
        names = "-subj /CN=broker -addext subjectAltName=IP:127.0.0.1"
        subprocess.run([program("openssl"), *request.split(), *names.split()], check=True, capture_output=True)
        settings = (
            f"listener {self.port} 127.0.0.1\ncertfile ca.pem\nkeyfile key.pem\nallow_anonymous true\nuser root\n"
        )
        Path("broker.conf").write_text(settings)
        self.spawn(program("mosquitto"), "-c", "broker.conf")


@pytest.mark.parametrize(
    ("broker", "settings", "remedy"),
    [(TlsBroker, {}, "set tls = true"), (TlsBroker, {"tls": True}, "ca_file"), (Broker, {"tls": True}, "handshake")],
)
def test_tls_mistakes_are_named(broker, settings, remedy):
    with broker() as server, publishing(server.port, **settings) as (_, told):
        assert remedy in wait_for(lambda: told)[0][1]


def test_a_private_authority_and_events_that_never_arrive(clip):
    def run(port):
        Path("c.toml").write_text(
            f"mqtt = {{host = '127.0.0.1', port = {port}, ca_file = 'ca.pem'}}\ncameras.a.source = '{clip}'"
        )
        return [event.type for event in Monitor.from_config("c.toml")]

    with TlsBroker() as broker:
        assert run(broker.port) == ["motion_start", "motion_end"]
    with pytest.raises(OutputError, match="cannot be reached"):
        run(free_port())
