import json
from contextlib import closing, contextmanager
from pathlib import Path

from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion

from edgebgs import Event
from edgebgs.service.config import MqttSettings
from edgebgs.service.mqtt import MqttPublisher
from tests.live.servers import Broker, Run
from tests.support import wait_for


@contextmanager
def listening(broker):
    """The latest message on every topic."""
    seen, client = {}, Client(CallbackAPIVersion.VERSION2)
    client.on_message = lambda _client, _data, message: seen.update({message.topic: message.payload.decode()})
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
        with closing(MqttPublisher(MqttSettings("127.0.0.1", broker.port, box="b"), ["a", "z"])) as publisher:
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
        with listening(broker) as seen:
            assert wait_for(lambda: seen.get("edgebgs/b/status")) == "offline"


def test_names_stay_inside_their_topic_level():
    with Broker() as broker, listening(broker) as seen:
        with closing(MqttPublisher(MqttSettings("127.0.0.1", broker.port, box="x/#"), ["a/+", "a/#"])):
            wait_for(lambda: sum(topic.endswith("/motion") for topic in list(seen)) == 2)
        assert {topic.count("/") for topic in seen if topic.endswith("/motion")} == {3}
