"""Remake a shipped bundle: python tools/remake_weights.py NAME [CHECKPOINT]... [--threshold P] [--credits COCO]"""

import argparse
from dataclasses import replace
from pathlib import Path

from edgebgs.evaluation.progress import quietly
from edgebgs.export.exporter import Builder
from edgebgs.models.checkpoint import find_checkpoint, load_checkpoint
from edgebgs.runtime.files import staged
from edgebgs.runtime.inference.bundle import WEIGHTS, Bundle
from edgebgs.training.coco import commercial_credits

CREDITS = "CREDITS.txt"
PREAMBLE = """\
These weights were trained on drawings made by edgebgs and on the Flickr photographs below, which were cropped, cut out
and recoloured for it. Each is listed with the licence that COCO records for it; the number that starts its file name
is its Flickr ID, and https://www.flickr.com/photo.gne?id=ID names its author.
CC BY 2.0: https://creativecommons.org/licenses/by/2.0/
The outlines are from COCO (Lin et al., https://cocodataset.org), CC BY 4.0.
Keep this file with the weights, and with any model made from them.

"""

parser = argparse.ArgumentParser()
parser.add_argument("name", choices=["nano", "nano-open", "base"])
parser.add_argument("checkpoints", nargs="*", help="several are averaged; by default, the one that is shipped")
parser.add_argument("--threshold", type=float, help="by default, the checkpoint's")
parser.add_argument("--credits", type=Path, help="the COCO folder that nano-open was trained on")
arguments = parser.parse_args()

models = [load_checkpoint(find_checkpoint(name)) for name in arguments.checkpoints or [arguments.name]]
model, folder, states = models[0], WEIGHTS / arguments.name, [one.network.state_dict() for one in models]
model.network.load_state_dict({key: sum(state[key] for state in states) / len(states) for key in states[0]})
model = replace(model, recipe=replace(model.recipe, threshold=arguments.threshold or model.recipe.threshold))
for value in model.network.parameters():
    if value.ndim == 4:  # kernels are shipped in 16 bits, and the graphs must hold the same values
        value.data = value.data.half().float()
with staged(folder) as draft:
    bundle = Bundle(draft, arguments.name, "openvino", model.recipe)
    builder = Builder(bundle, model, 1, quietly)
    for target, precision in (("openvino", "fp32"), ("onnx", "int8"), ("openvino", "int8")):
        parity, _ = builder.add(target, precision, footage=[])
        print(f"{parity.engine} {precision}: mask F {parity.mask_f:.4f}, {parity.exported_fps:.0f} FPS")
    if arguments.credits:
        lines = (f"{address} {licence}\n" for address, licence in commercial_credits(arguments.credits))
        bundle.write(CREDITS, (PREAMBLE + "".join(lines)).encode())
    elif (folder / CREDITS).exists():
        bundle.write(CREDITS, (folder / CREDITS).read_bytes())
    builder.finish(half=True)
