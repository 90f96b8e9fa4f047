"""The real builder runs on TensorRT-RTX, which needs no GPU. Running engines does, so a stand-in checks that logic."""

import ctypes
import json
import logging
import os
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from cuda.bindings import runtime

from edgebgs import EdgeBGSError, Subtractor
from edgebgs.export import export
from edgebgs.export.tensorrt_rules import broken_rules
from edgebgs.runtime.inference.bundle import open_bundle
from edgebgs.runtime.inference.engines import cuda, is_usable, load_engine, plans, tensorrt
from edgebgs.runtime.inference.engines.onnxruntime import open_session
from edgebgs.runtime.inference.tensor import graph_shape
from tests.support import cli, cli_json, crossing, python

SHAPE = (1, 2160, 80, 4)


@pytest.fixture
def rtx():
    pytest.importorskip("tensorrt_rtx_libs")
    return pytest.importorskip("tensorrt_rtx_bindings")


@pytest.mark.parametrize(
    "name", ["nano", *(pytest.param(name, marks=pytest.mark.slow) for name in ("base", "st-unet", "mdnet-lbpc"))]
)
@pytest.mark.parametrize("precision", ["fp32", "fp16", "int8"])
def test_every_model_builds(rtx, models, footage, name, precision):
    model, options = models(name)
    export(model, "tensorrt", "b", precision=precision, calibration=[footage], **options)
    bundle = open_bundle("b")
    graph, shape = bundle.graph_for("tensorrt"), graph_shape(bundle.recipe, bundle.recipe.working_size((1920, 1080)))
    assert graph.precision == precision
    assert ("openvino" in graph.engines) == (precision != "int8")
    assert broken_rules(bundle.read(graph.files[0])) == []
    assert len(plans.build_plan(rtx, bundle.read(graph.files[0]), shape)) > 10_000


def test_the_rules_catch_an_ordinary_int8_graph():
    assert any("symmetric" in rule for rule in broken_rules(open_bundle("nano").read("int8.onnx")))


@pytest.mark.skipif(is_usable("tensorrt"), reason="a GPU is present")
def test_without_a_gpu(monkeypatch, rtx):
    assert "built on the device" in cli("export", "--target", "tensorrt").stderr
    monkeypatch.setitem(sys.modules, "tensorrt", rtx)
    with pytest.raises(EdgeBGSError, match="no NVIDIA GPU or driver"):
        Subtractor("nano-tensorrt-fp16", "tensorrt")


@pytest.mark.parametrize(
    ("status", "driver", "words"),
    [
        ("cudaErrorInsufficientDriver", 12060, 'cudaErrorInsufficientDriver.*CUDA 12.6.*"cuda-bindings==12'),
        ("cudaErrorNoDevice", 99000, "cudaErrorNoDevice.*CUDA_VISIBLE_DEVICES"),
        (None, 0, "libcuda.so.1.*Install the driver"),
    ],
)
def test_cuda_gives_its_own_reason(rtx, monkeypatch, caplog, status, driver, words):
    def count():
        if status is None:
            raise RuntimeError("Failed to dlopen libcuda.so.1")
        return getattr(runtime.cudaError_t, status), None

    monkeypatch.setitem(sys.modules, "tensorrt", rtx)
    monkeypatch.setattr(runtime, "cudaGetDeviceCount", count)
    monkeypatch.setattr(runtime, "cudaDriverGetVersion", lambda: (runtime.cudaError_t.cudaSuccess, driver))
    monkeypatch.setattr(logging.getLogger("edgebgs"), "propagate", True)
    bundle = open_bundle("nano")
    with pytest.raises(EdgeBGSError, match=words):
        load_engine(bundle, "tensorrt")
    assert load_engine(replace(bundle, target="tensorrt"), precision="fp32").name == "openvino"
    assert re.search(words, caplog.text)
    assert re.search(words, cli("info").stdout)


def test_plans_are_cached_and_rebuilt(rtx, monkeypatch):
    builds, build, graph = [], plans.build_plan, open_bundle("nano").read("fp32.onnx")
    monkeypatch.setattr(plans, "build_plan", lambda *arguments: builds.append(1) or build(*arguments))
    assert plans.cached_plan(rtx, graph, SHAPE, "A") == plans.cached_plan(rtx, graph, SHAPE, "A")
    assert len(builds) == 1
    (path,) = Path(".cache/edgebgs/tensorrt").iterdir()
    path.write_bytes(path.read_bytes()[:-1])
    plans.cached_plan(rtx, graph, SHAPE, "A")
    plans.cached_plan(rtx, graph, SHAPE, "B")
    monkeypatch.setattr(rtx, "__version__", "99")
    plans.cached_plan(rtx, graph, SHAPE, "A")
    assert len(builds) == 4
    with pytest.raises(EdgeBGSError, match="refuses the model"):
        build(rtx, b"not a graph", SHAPE)


def names_used():
    """`Class.member` for everything that the engine's source asks of TensorRT."""
    source = Path(plans.__file__).read_text() + Path(tensorrt.__file__).read_text()
    classes = {
        "builder": "Builder",
        "network": "INetworkDefinition",
        "parser": "OnnxParser",
        "config": "IBuilderConfig",
        "engine": "ICudaEngine",
        "context": "IExecutionContext",
        "_runtime": "Runtime",
    }
    members = {f"{classes[owner]}.{name}" for owner, name in re.findall(rf"\b({'|'.join(classes)})\.(\w+)", source)}
    return members | set(re.findall(r"trt\.([A-Z][\w.]+)", source)) | {"ITensor.shape", "ParserError.desc"}


@pytest.mark.parametrize("version", ["10", "11"])
def test_every_name_is_in_the_real_bindings(version):
    folder = Path(os.environ.get("EDGEBGS_TRT_BINDINGS", "/nonexistent")) / version
    if not folder.is_dir():
        pytest.skip("EDGEBGS_TRT_BINDINGS is not set; .ci/run prepares it")
    code = """
import json, operator, sys, tensorrt_bindings as trt
for name in json.loads(sys.argv[1]):
    operator.attrgetter(name)(trt)
print(trt.__version__)
"""
    assert len(names_used()) > 20
    env = os.environ | {"PYTHONPATH": str(folder), "LD_LIBRARY_PATH": str(folder)}
    assert python(code, json.dumps(sorted(names_used())), env=env).startswith(f"{version}.")


class FakeGpu:
    """CUDA and TensorRT over host memory. Work is queued, and happens only when the stream is synchronised."""

    def __init__(self, capture_fails):
        self.memory, self.queue, self.captured, self.calls = {}, [], None, []
        self.addresses, self.capture_fails, self.broken = {}, capture_fails, None
        self.session = open_session(open_bundle("nano").read("fp32.onnx"), 1)

    def __getattr__(self, name):
        real = getattr(runtime, name)  # every name must exist in the real bindings
        if isinstance(real, type | int):
            return real

        def call(*arguments):
            self.calls.append(name)
            if name == self.broken or (name == "cudaGraphInstantiate" and self.capture_fails):
                return runtime.cudaError_t.cudaErrorMemoryAllocation, None
            return runtime.cudaError_t.cudaSuccess, self.perform(name, *arguments)

        return call

    def perform(self, name, *arguments):
        match name:
            case "cudaGetDeviceCount" | "cudaStreamCreateWithFlags":
                return 1
            case "cudaDriverGetVersion":
                return 12060
            case "cudaGetDeviceProperties":
                return SimpleNamespace(name=b"Fake", major=8, minor=7)
            case "cudaMalloc" | "cudaMallocHost":
                block = np.zeros(arguments[0], np.uint8)
                self.memory[block.ctypes.data] = block
                return block.ctypes.data
            case "cudaFree" | "cudaFreeHost":
                del self.memory[arguments[0]]
            case "cudaMemcpyAsync":
                self.queue.append(lambda: ctypes.memmove(*arguments[:3]))
            case "cudaStreamEndCapture":
                captured, self.queue = self.queue, []
                return captured
            case "cudaGraphInstantiate":
                return arguments[0]
            case "cudaGraphLaunch":
                self.queue += arguments[0]
            case "cudaStreamSynchronize":
                while self.queue:
                    self.queue.pop(0)()

    def execute(self):
        pixels = self.memory[self.addresses["pixels"]].reshape(SHAPE)
        self.memory[self.addresses["logits"]].view(np.float32)[:] = self.session.run(None, {"pixels": pixels})[
            0
        ].ravel()

    def engine(self, modes):
        context = SimpleNamespace(
            set_tensor_address=lambda name, address: self.addresses.update({name: address}) or True,
            execute_async_v3=lambda stream: self.queue.append(self.execute) or True,
        )
        return SimpleNamespace(
            num_io_tensors=2,
            get_tensor_name=["logits", "pixels"].__getitem__,
            get_tensor_mode={"pixels": modes.INPUT, "logits": modes.OUTPUT}.get,
            get_tensor_shape=lambda name: (1, 60, 80, 16),
            create_execution_context=lambda: context,
        )


@pytest.mark.parametrize("capture_fails", [False, True])
def test_the_inference_logic_on_a_stand_in_gpu(rtx, monkeypatch, capture_fails):
    gpu = FakeGpu(capture_fails)
    loads = iter([None, gpu.engine(rtx.TensorIOMode)])  # the first plan is stale
    monkeypatch.setattr(cuda, "runtime", gpu)
    monkeypatch.setitem(sys.modules, "tensorrt", rtx)
    monkeypatch.setattr(
        rtx, "Runtime", lambda logger: SimpleNamespace(deserialize_cuda_engine=lambda plan: next(loads))
    )
    ours, reference = (
        Subtractor(engine="tensorrt"),
        Subtractor(load_engine(open_bundle("nano"), "onnxruntime", 1, "fp32")),
    )
    masks = [(ours.apply(frame), reference.apply(frame)) for _, frame in crossing(seconds=5)]
    assert masks[-1][0].any()
    assert all(np.array_equal(*pair) for pair in masks)
    assert ("cudaGraphLaunch" in gpu.calls) != capture_fails
    gpu.broken = "cudaStreamSynchronize"
    with pytest.raises(EdgeBGSError, match="cudaStreamSynchronize failed with cudaErrorMemoryAllocation"):
        ours.apply(np.zeros((240, 320), np.uint8))


def has_gpu():
    with suppress(EdgeBGSError):
        return bool(cuda.gpus())
    return False


@pytest.mark.skipif(not has_gpu(), reason="needs an NVIDIA GPU")
@pytest.mark.parametrize("capturable", [True, False])
def test_buffers_streams_and_graphs_on_a_real_gpu(capturable):
    """A copy on the GPU stands in for the network. Four cameras' threads each replay their own."""

    def camera(seed):
        pixels, result, enqueued = cuda.Buffer(SHAPE, np.uint8), cuda.Buffer(SHAPE, np.uint8), []

        def enqueue(stream):
            enqueued.append(stream)
            pixels.upload(stream)
            within = runtime.cudaMemcpyKind.cudaMemcpyDeviceToDevice
            cuda.call("cudaMemcpyAsync", result.address, pixels.address, pixels.host.size, within, stream)
            if not capturable:
                cuda.call("cudaStreamSynchronize", stream)
            result.download(stream)

        replay, random = cuda.Replay(enqueue), np.random.default_rng(seed)
        for _ in range(50):
            pixels.host[:] = random.integers(256, size=SHAPE, dtype=np.uint8)
            replay()
            assert np.array_equal(result.host, pixels.host)
        return len(enqueued)

    with ThreadPoolExecutor(4) as threads:
        assert set(threads.map(camera, range(16))) == {2 if capturable else 52}


@pytest.mark.skipif(not is_usable("tensorrt"), reason="needs TensorRT and an NVIDIA GPU")
@pytest.mark.parametrize("precision", ["fp32", "fp16", "int8"])
def test_parity_on_a_real_gpu(precision):
    assert export("nano", "tensorrt", "b", precision=precision).parity.engine == "tensorrt"
    assert cli_json("parity", "b", "--engine", "tensorrt")["passed"]
