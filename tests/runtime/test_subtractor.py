import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from edgebgs import EdgeBGSError, Subtractor
from edgebgs.runtime.detection import Detection
from edgebgs.runtime.frame import ArrayFrame
from edgebgs.runtime.inference.engines import is_installed
from edgebgs.runtime.sources.demo import DemoScene
from tests.support import crossing, f_measure, noisy, python, texture, with_box


@pytest.mark.parametrize("name", ["openvino", "onnxruntime"])
@pytest.mark.parametrize("model", ["nano", "base"])
def test_finds_the_demo_walkers_and_not_their_shadows(model, name):
    if not is_installed(name):
        pytest.skip(f"{name} is not installed")
    subtractor = Subtractor(model, name, threads=1)
    assert (subtractor.engine.name, subtractor.engine.precision) == (name, "int8")
    assert f_measure((subtractor.apply(frame), truth) for frame, truth in map(DemoScene(2).draw, range(400))) > 0.92


@pytest.mark.parametrize("size", [(320, 240), (1280, 720), (241, 427), (97, 61), (1000, 200)])
@pytest.mark.parametrize("channels", [None, 1, 3, 4])
def test_any_frame_shape(engine, size, channels):
    def converted(frame):
        if channels in (None, 1):
            return frame[..., 1:2] if channels else frame[..., 1]
        return frame if channels == 3 else cv2.cvtColor(frame, cv2.COLOR_BGR2BGRA)

    subtractor, scene = Subtractor(engine), texture(size)
    assert not subtractor.apply(converted(scene)).any()
    for step in range(5):
        frame, truth = with_box(scene, 0.3 + 0.02 * step)
        mask = subtractor.apply(converted(frame))
    assert (mask.shape, mask.dtype, set(np.unique(mask))) == (size[::-1], np.uint8, {0, 255})
    assert f_measure([(mask, truth)]) > 0.9
    assert subtractor.getBackgroundImage().shape == (*size[::-1], 3)


@settings(max_examples=12, deadline=None, derandomize=True, database=None)
@given(st.integers(1, 900), st.integers(1, 900), st.lists(st.floats(-1e9, 1e9), min_size=3, max_size=5))
def test_odd_sizes_and_timestamps_never_crash(engine, width, height, timestamps):
    subtractor = Subtractor(engine)
    for seed, timestamp in enumerate(timestamps):
        assert subtractor.apply(texture((width, height), seed), timestamp=timestamp).shape == (height, width)


def test_a_caller_may_reuse_its_arrays(engine):
    careful, careless, buffer = Subtractor(engine), Subtractor(engine), np.empty((240, 320, 3), np.uint8)
    for _, frame in crossing():
        buffer[:] = frame
        mask = careless.apply(buffer)
        assert np.array_equal(mask, careful.apply(frame))
        mask[:] = buffer[:] = careless.getBackgroundImage()[:] = 255


def test_fills_the_given_mask_as_opencv_does(engine):
    given_mask = np.ones((240, 320), np.uint8)
    assert Subtractor(engine).apply(texture(), given_mask, -1) is given_mask
    assert not given_mask.any()


def test_learning_rate(engine):
    subtractor, scene = Subtractor(engine, hold_s=1), texture()
    assert subtractor.getBackgroundImage() is None
    subtractor.apply(scene)
    frame, truth = with_box(cv2.add(scene, (12,) * 3 + (0,)), 0.4)
    masks = [subtractor.apply(frame, learningRate=0) for _ in range(100)]
    assert np.array_equal(subtractor.getBackgroundImage(), scene)
    assert f_measure([(masks[-1], truth)]) > 0.9
    assert not subtractor.apply(frame, learningRate=1).any()
    assert np.array_equal(subtractor.getBackgroundImage(), frame)


@pytest.mark.parametrize("jump", [-1000, 1e6])
def test_a_break_in_time_loses_nothing(engine, jump):
    subtractor, scene = Subtractor(engine), texture()
    frame, truth = with_box(scene, 0.4)
    for index in range(20):
        mask = subtractor.apply(frame if index > 3 else scene, timestamp=index / 10 + jump * (index > 10))
    assert f_measure([(mask, truth)]) > 0.9


@pytest.mark.parametrize(
    ("frame", "cause"),
    [
        (None, "reading it"),
        (np.zeros((4, 4, 3), np.float32), "float32"),
        (np.zeros((0, 0, 3), np.uint8), "empty"),
        (np.zeros((3, 40, 40), np.uint8), "shape"),
        (np.broadcast_to(np.uint8(0), (9000, 9000)), "8K"),
    ],
)
def test_bad_frames(engine, frame, cause):
    with pytest.raises(EdgeBGSError, match=cause):
        Subtractor(engine).apply(frame)


@pytest.mark.parametrize("setting", [{"fps": 0}, {"hold_s": -1}, {"engine": "cuda"}, {"threads": 0}, {"model": "x"}])
def test_bad_settings(setting):
    with pytest.raises(EdgeBGSError, match=next(iter(setting))):
        Subtractor(**setting)


@pytest.mark.parametrize("size", [(640, 480), (1920, 1080), (1001, 777)])
def test_enlarging_boxes_equals_enlarging_everything(size):
    scores = np.zeros((240, 320), np.uint8)
    for centre in ((0, 0), (100, 100), (130, 110), (319, 200)):
        cv2.circle(scores, centre, 13, 255, -1)
    scores = cv2.blur(scores, (3, 3))
    whole = cv2.threshold(cv2.resize(scores, size), 127, 255, cv2.THRESH_BINARY)[1]
    assert f_measure([(Detection(None, None, scores).mask_at(size), whole)]) > 0.99


@pytest.mark.parametrize("sigma", [1, 3])
@pytest.mark.parametrize(
    ("width", "height", "speed", "contrast"),
    [(0.0125, 0.04, 0.003, 60), (0.1, 0.3, 0.0005, 50), (0.08, 0.25, 0.004, 14)],
    ids=["small", "slow", "faint"],
)
def test_resting_the_network_delays_nothing(engine, sigma, width, height, speed, contrast):
    """At the limit of sight, any change to the background moves the first find. So the test is of the rests."""
    scene, rests, found = texture(low=110, high=140), [], []
    resting, tireless = (Subtractor(engine, skip_still=skip) for skip in (True, False))
    for index in range(400):
        _, box = with_box(scene, speed * (index - 150) - width, width=width, height=height)
        frame = noisy(cv2.add(scene, cv2.merge([box // 255 * contrast] * 3)), sigma, index)
        rests.append(resting.detect(ArrayFrame(frame)).rested)
        found.append((tireless.apply(frame) & box).any())
        if found[-2:] == [True, True]:  # a single frame can be noise
            break
    assert found[-2:] == [True, True]
    assert sum(rests) > 80
    assert not rests[-1]


def test_imports_nothing_heavy_and_leaves_no_trace(tmp_path):
    (tmp_path / "home").mkdir()
    code = """
import sys, numpy, edgebgs
from edgebgs.runtime.inference.engines import is_installed
for name in filter(is_installed, ("openvino", "onnxruntime")):
    edgebgs.Subtractor(engine=name).apply(numpy.zeros((48, 64), "uint8"))
print([name for name in ("torch", "onnx", "nncf", "openvino_telemetry") if sys.modules.get(name)])
"""
    assert python(code, env={"HOME": str(tmp_path / "home")}).strip() == "[]"
    assert not list((tmp_path / "home").iterdir())
