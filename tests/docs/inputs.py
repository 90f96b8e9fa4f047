"""The files that the manual supposes a reader to have. Each is drawn when a page first names it."""

from pathlib import Path

import cv2
import numpy as np

from edgebgs.runtime.sources.demo import FPS, DemoScene
from tests.support import crossing, noisy, texture, with_box, write_scene, write_video

NETWORK = '''
import torch


class Net(torch.nn.Module):
    """Foreground where the frame and the background differ."""

    def __init__(self):
        super().__init__()
        self.compare, self.head = torch.nn.Conv2d(6, 6, 1, bias=False), torch.nn.Conv2d(6, 1, 3, padding=1)
        signed = torch.cat([torch.eye(3), -torch.eye(3)])
        self.compare.weight.data = torch.cat([signed, -signed], 1)[..., None, None]
        torch.nn.init.constant_(self.head.weight, 4)
        torch.nn.init.constant_(self.head.bias, -10)

    def forward(self, pixels):
        return self.head(self.compare(pixels).relu())
'''


def road(path):
    """A box goes down across the middle."""
    scene, times = texture(), (index / 10 for index in range(80))
    write_video(path, ((t, with_box(scene, 0.4, 0.1 + (t - 4) / 4)[0] if 4 <= t < 6 else scene) for t in times))


def yard(path, seed=0):
    scene = DemoScene(seed)
    write_video(path, ((index / FPS, cv2.resize(scene.draw(index)[0], (320, 240))) for index in range(200)), fps=FPS)


def empty_yard(path):
    scene = cv2.resize(DemoScene().draw(0)[0], (320, 240))
    write_video(path, ((index / 10, noisy(scene, 2, index)) for index in range(100)))


def correct_drafts(folder):
    """As a reader does in a paint program. The outlines are generous, so that there is something to learn."""
    for path in (folder / "groundtruth").iterdir():
        truth = DemoScene().draw(int(path.stem.removeprefix("gt")) - 1)[1]
        cv2.imwrite(
            str(path), cv2.dilate(cv2.resize(truth, (320, 240), interpolation=cv2.INTER_NEAREST), None, iterations=2)
        )


def recordings(path):
    path.mkdir()
    for name in ("door_20250131_180000.mp4", "door_20250131_180008.mp4"):
        write_video(path / name, crossing())


def onnx_network(path):
    import torch

    scope = {}
    exec(NETWORK, scope)
    sides = {2: "height", 3: "width"}
    torch.onnx.export(scope["Net"]().eval(), (torch.zeros(1, 6, 240, 320),), path, dynamic_shapes=[sides])


def tensors(path):
    scene = texture((160, 120))
    pairs = [np.dstack([with_box(scene, index / 40)[0], scene]).transpose(2, 0, 1) for index in range(30)]
    np.savez(path, inputs=np.float32(pairs) / 255)


def stream(path):
    """A box that never stops, for a camera to send."""
    frames = ((index / 10, with_box(texture(), 0.1 + abs(index - 15) / 25)[0]) for index in range(30))
    return write_video(path, frames, options={"bf": "0"})


INPUTS = {
    "clip.mp4": lambda path: write_video(path, crossing()),
    "road.mp4": road,
    "yard.mp4": yard,
    "other-day.mp4": lambda path: yard(path, seed=1),
    "empty-yard.mp4": empty_yard,
    "recordings": recordings,
    "scenes": lambda path: write_scene(path / "square", range(20, 140, 2), (320, 240)),
    "my_models": lambda path: Path(f"{path}.py").write_text(NETWORK),
    "net.onnx": onnx_network,
    "inputs.npz": tensors,
    "other-inputs.npz": tensors,
}
