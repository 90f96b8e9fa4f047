import json
import resource
from pathlib import Path

import av
import cv2
import psutil

from tests.live.browser import get
from tests.live.servers import Broker, Rtsp, Run, free_port
from tests.live.test_mqtt import retained
from tests.support import texture, wait_for, with_box, write_video


def test_clips_of_a_second_stream_a_snapshot_over_mqtt_and_a_full_disk(rtsp, tmp_path):
    large = ((index / 10, with_box(texture((640, 480)), index / 30)[0]) for index in range(20))
    with Broker() as broker, Rtsp(write_video("main.ts", large, options={"bf": "0"}), tmp_path) as main:
        port = free_port()
        Path("c.toml").write_text(
            f"""record = "kept"
            mqtt = {{host = "127.0.0.1", port = {broker.port}, box = "b"}}
            cameras.a = {{source = "{rtsp.url}", record_source = "{main.url}", warm_up_s = 3}}"""
        )

        def faults():
            return {fault.partition(":")[0] for fault in json.loads(get(port, "/healthz")[1])["faults"]}

        with Run("--config", "c.toml", "--listen", port) as run:
            jpeg = wait_for(lambda: retained(broker).get("edgebgs/b/a/snapshot")).encode("latin-1")
            (entity,) = (value for topic, value in retained(broker).items() if topic.startswith("homeassistant/image/"))
            assert json.loads(entity)["image_topic"] == "edgebgs/b/a/snapshot"
            Path("sent.jpg").write_bytes(jpeg)
            assert cv2.imread("sent.jpg").shape == (240, 320, 3)
            clip = wait_for(lambda: [path for path in Path("kept/a").glob("*/*.mp4") if path.stat().st_size > 20_000])[
                0
            ]
            with av.open(str(clip)) as container:
                assert next(container.decode(video=0)).width == 640

            process = psutil.Process(run.process.pid)
            process.rlimit(resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
            wait_for(lambda: faults() >= {"record", "history"})
            assert json.loads(get(port, "/api/cameras/a")[1])["motion"]
            process.rlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
            wait_for(lambda: not faults())

            main.stop()
            wait_for(lambda: faults() == {"record_source"})
            run.finish()
    assert [kind for kind in run.kinds("a") if kind != "scene_change"] == [
        *("online", "motion_start", "fault", "recovered", "fault", "motion_end")
    ]
