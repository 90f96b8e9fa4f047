import shutil
from pathlib import Path

import pytest

from edgebgs.service.config import read_config
from tests.support import cli_events, refusal

SAMPLE = Path(__file__).parents[2] / "examples" / "cameras.toml"


def test_the_sample_reads(monkeypatch):
    for name in ("DOOR_PASSWORD", "MQTT_PASSWORD"):
        monkeypatch.setenv(name, "secret")
    config = read_config(SAMPLE)
    assert [camera.source.name for camera in config.cameras] == ["door", "garage"]
    assert [[zone.name for zone in camera.zones] for camera in config.cameras] == [
        ["clock", "porch", "hedge"],
        ["clock"],
    ]
    assert config.mqtt.password == "secret"
    assert "secret" not in repr(config)


def test_a_windows_file_with_paths_relative_to_itself(clip):
    Path("site").mkdir()
    shutil.copy(clip, "site/a.mp4")
    text = '[defaults]\nmin_area = 0.5\n[cameras.deaf]\nsource = "a.mp4"\n'
    text += '[cameras."T\u00fcr"]\nsource = " a.mp4"\nmin_area = 0.01\n'
    Path("site/c.toml").write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert [event["source"] for event in cli_events("--config", "site/c.toml")] == ["T\u00fcr"] * 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[cameras.a]\nsource = "a"\nmin_aera = 1', "'min_aera'. Did you mean 'min_area'"),
        ('[camera.a]\nsource = "a"', "Did you mean 'cameras'"),
        ('[[cameras]]\nsource = "a"', "must be a table"),
        ("[cameras.a]\nhold_s = 1", "needs 'source'"),
        ('[cameras.a]\nsource = "a"\nhold_s = "60"', "must be a number"),
        ('[cameras.a]\nsource = "a"\nmin_area = 500', "fraction"),
        ('[cameras.a]\nsource = "me:hunter2@cam/a"', "neither a file nor a URL"),
        ('[cameras.a]\nsource = "a"\npassword_env = "hunter2"', "is not set"),
        ('[cameras.a]\nsource = "a"\npassword = hunter2', "line 3"),
        ('[cameras.a]\nsource = "a"\n[mqtt]\nhost = "mqtt://me:hunter2@b"', "bare host"),
        ("", "[cameras.door]"),
        ("a = " + "[" * 5000, "not valid TOML"),
    ],
    ids=lambda value: value[:30],
)
def test_mistakes_are_named(text, cause):
    Path("c.toml").write_text(text)
    message = refusal("run", "--config", "c.toml", code=2)
    assert cause in message
    assert "hunter2" not in message
