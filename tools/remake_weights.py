"""Remake a shipped bundle from a checkpoint: python tools/remake_weights.py [CHECKPOINT]"""

import sys

from edgebgs.evaluation.progress import quietly
from edgebgs.export.exporter import Builder
from edgebgs.models.checkpoint import find_checkpoint, load_checkpoint
from edgebgs.runtime.files import staged
from edgebgs.runtime.inference.bundle import WEIGHTS, Bundle

model = load_checkpoint(find_checkpoint(sys.argv[1] if len(sys.argv) > 1 else "nano"))
for value in model.network.parameters():
    if value.ndim == 4:  # kernels are shipped in 16 bits, and the graphs must hold the same values
        value.data = value.data.half().float()
with staged(WEIGHTS / model.architecture) as draft:
    builder = Builder(Bundle(draft, model.architecture, "openvino", model.recipe), model, 1, quietly)
    for target, precision in (("openvino", "fp32"), ("onnx", "int8"), ("openvino", "int8")):
        parity, _ = builder.add(target, precision, footage=[])
        print(f"{parity.engine} {precision}: mask F {parity.mask_f:.4f}, {parity.exported_fps:.0f} FPS")
    builder.finish(half=True)
