import json
import os
import pickle
import re
import resource
import shutil
import subprocess
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from edgebgs import errors
from edgebgs.service.config import read_config
from edgebgs.service.keys import CAMERA_KEYS
from tests.support import COMMAND, cli_events, refusal

SAMPLE = Path(__file__).parents[2] / "examples" / "cameras.toml"


@pytest.mark.parametrize("sample", [SAMPLE, Path(__file__).with_name("cameras-0.1.toml")])
@pytest.mark.parametrize("uncommented", [False, True])
def test_the_samples_read(sample, uncommented, monkeypatch):
    for name in ("DOOR_PASSWORD", "MQTT_PASSWORD"):
        monkeypatch.setenv(name, "secret")
    text = sample.read_text()
    config = read_config(sample, text=re.sub(r"(?m)^# (\w+ = )", r"\1", text) if uncommented else text)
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
        ('[cameras.a]\nsource = "a.mp4"\nmin_aera = 1', "'min_aera'. Did you mean 'min_area'"),
        ('[camera.a]\nsource = "a.mp4"', "Did you mean 'cameras'"),
        ('[[cameras]]\nsource = "a.mp4"', "must be a table"),
        ("[cameras.a]\nhold_s = 1", "needs 'source'"),
        ('[cameras.a]\nsource = "a.mp4"\nhold_s = "60"', "must be a number"),
        ('[cameras.a]\nsource = "a.mp4"\nmin_area = 500', "fraction"),
        ('[cameras.a]\nsource = "me:hunter2@cam/a"', "neither a file nor a URL"),
        ('[cameras.a]\nsource = "a.mp4"\npassword_env = "hunter2"', "is not set"),
        ('[cameras.a]\nsource = "a.mp4"\npassword = hunter2', "line 3"),
        ('[cameras.a]\nsource = "a.mp4"\n[mqtt]\nhost = "mqtt://me:hunter2@b"', "bare host"),
        ('[cameras.a]\nsource = "a.mp4"\n[cameras.b]\nsource = "typo/b.mp4"', "typo/b.mp4"),
        ('[cameras.a]\nsource = "a.mp4"\nrecord = true', "needs a folder"),
        ('[cameras.a]\nsource = "a.mp4"\n[webhook]\nurl = "ftp://me:hunter2@b"', "http://"),
        ('[cameras.a]\nsource = "a.mp4"\n[cameras.b]\nsource = "rstp://me:hunter2@127.0.0.1/"', "[cameras.b]"),
        ('model = "nanno"\n[cameras.a]\nsource = "a.mp4"', "'nanno' is neither"),
        ('[cameras.a]\nsource = "a.mp4"\nengine = "nonsense"', "no engine 'nonsense'"),
        ('[cameras.a]\nsource = "a.mp4"\nhold_s = ' + "9" * 400, "far too large"),
        ('[cameras.a]\nsource = "a.mp4"\nhold_s = ' + "9" * 5000, "c.toml"),
        ('threads = 99999999999\n[cameras.a]\nsource = "a.mp4"', "threads must be"),
        ('[cameras.a]\nsource = "a\\u0000"', "NUL"),
        ('[cameras.a]\nsource = "a.mp4"\nsize = "big"', "such as"),
        ('[cameras.a]\nsource = "a.mp4"\n[mqtt]\nhost = "127.0.0.1"\nca_file = "a.mp4"', "PEM"),
        ("", "[cameras.door]"),
        ("a = " + "[" * 5000, "not valid TOML"),
    ],
    ids=lambda value: value[:30],
)
def test_mistakes_are_named(text, cause):
    Path("a.mp4").touch()
    Path("c.toml").write_text(text)
    message = refusal("run", "--config", "c.toml", code=2)
    assert cause in message
    assert "hunter2" not in message


def test_a_camera_beats_the_arguments_which_beat_the_defaults(scene):
    Path("c.toml").write_text(
        f"""threads = 1
        [defaults]
        threshold = 0.2
        fps = 3
        size = "640 x 360"
        [cameras.a]
        source = '{scene}'
        [cameras.b]
        source = '{scene}'
        threshold = 0.4
        size = [320, 240]
        crop = [0, 0, 0.5, 1]
        model = "base"
        """
    )
    a, b = read_config(Path("c.toml"), {"threshold": 0.3, "fps": 10}).cameras
    assert (a.threshold, a.size, a.crop, a.engine.model, a.engine.threads) == (0.3, (640, 360), None, "nano", 1)
    assert (b.threshold, b.size, b.crop, b.engine.model) == (0.4, (320, 240), (0, 0, 0.5, 1), "base")
    assert list(a.source.frames())[10].time_s == 1


@pytest.mark.parametrize(
    "text",
    [
        ".".join("a" * 20_000) + "=1",
        "[" + " . ".join(['"a"'] * 20_000) + "]",
        "".join(f"k{number}" + ".a" * 15 + "=1\n" for number in range(25_000)),
    ],
    ids=["key", "header", "many"],
)
def test_a_file_that_would_fill_the_memory_is_refused_first(text):
    Path("c.toml").write_text(text)
    process = subprocess.Popen(
        [*COMMAND, "run", "--config", "c.toml"],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (400 << 20, 400 << 20)),
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
    )
    assert b"no settings file" in process.communicate(timeout=60)[1]
    assert process.returncode == 2


SECRET_PLACES = st.sampled_from(
    ["rtsp://me:hunter2@cam/a", "http://cam/?pw=hunter2", "me:hunter2@cam", "x://:hunter2@"]
)
VALUES = st.recursive(
    st.one_of(
        st.booleans(),
        st.integers(),
        st.sampled_from([0, 1, 10**400, "640x360", "0,0,1,1", "~nobody/a", "a" * 5000, ""]),
        st.floats(),
        st.floats(0, 1),
        st.text(st.characters(codec="utf-8"), max_size=8),
    ),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(["points", "ignore", "z"]), inner),
    max_leaves=8,
)
QUICK = settings(
    max_examples=300, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{toml(key)} = {toml(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(toml, value)) + "]"
    return repr(value) if isinstance(value, float) else json.dumps(value, ensure_ascii=False)


def read_or_refuse(text):
    try:
        config = read_config(Path("c.toml"), text=text)
    except errors.SettingError as error:
        assert "c.toml" in str(error)
        assert "hunter2" not in str(error)
        return None
    assert "hunter2" not in repr(config)
    return config


@QUICK
@given(
    source=SECRET_PLACES | st.just("rtsp://cam/") | st.just(0) | VALUES,
    table=st.dictionaries(st.sampled_from(sorted(CAMERA_KEYS)), VALUES, max_size=2),
    mqtt=st.none() | st.dictionaries(st.sampled_from(["host", "port", "prefix", "box", "ca_file"]), VALUES, max_size=2),
)
def test_any_values_give_their_settings_or_a_clear_error(source, table, mqtt):
    text = f"cameras.a = {toml({'source': source, 'password': 'hunter2'} | table)}\n"
    if config := read_or_refuse(text + ("" if mqtt is None else f"mqtt = {toml({'host': 'broker'} | mqtt)}")):
        (camera,) = config.cameras
        assert (camera.threshold, camera.options.fps) == (table.get("threshold"), table.get("fps"))
        assert camera.hold_s == table.get("hold_s", 90) > 0
        assert [zone.name for zone in camera.zones] == list(table.get("zones", ()))


@QUICK
@given(place=st.floats(0, 1), cut=st.integers(0, 12), typed=st.text(".=[]{}\"'#,\n -019ae", max_size=3))
def test_any_slip_in_the_sample_gives_settings_or_a_clear_error(place, cut, typed):
    text = re.sub(r"(?m)\s*#.*", "", SAMPLE.read_text())
    text = re.sub(r"password_env = .*", 'password = "hunter2"', text)
    assert read_or_refuse(text)
    at = int(place * len(text))
    read_or_refuse(text[:at] + typed + text[at + cut :])


def test_every_error_survives_pickling():
    kinds = [kind for kind in errors.EdgeBGSError.__subclasses__() if kind is not errors.MissingExtraError]
    for error in (errors.MissingExtraError("paho", "mqtt"), *(kind("Why.") for kind in kinds)):
        copy = pickle.loads(pickle.dumps(error))
        assert (type(copy), str(copy)) == (type(error), str(error))
