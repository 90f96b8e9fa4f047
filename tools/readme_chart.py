"""Draw the README's chart from the tables in docs/: python tools/readme_chart.py"""

import re
from pathlib import Path

import matplotlib.pyplot as plt

DOCS = Path(__file__).parent.parent / "docs"
SPEED_ROWS = {
    "nano": "nano, OpenVINO INT8",
    "base": "base, OpenVINO INT8, in a run of its own with --frames 200",
    "SuBSENSE": "",
    "MOG2": "",
    "KNN": "",
}


def row(page, name):
    """The first table row that starts with `name`, by column heading."""
    for table in re.findall(r"(?:^\|.*\n)+", (DOCS / page).read_text(), re.MULTILINE):
        headings, *rows = (
            [cell.strip() for cell in re.sub("[*`]", "", line).split("|")] for line in table.splitlines()
        )
        for cells in rows:
            if cells[1] == name:
                return dict(zip(headings, cells, strict=True))
    raise LookupError(f"{page} has no row '{name}'")


accuracy = row("models.md", "All ten")
plt.rcParams.update(
    {"svg.fonttype": "none", "svg.hashsalt": "edgebgs", "axes.spines.top": False, "axes.spines.right": False}
)
figure, axes = plt.subplots(figsize=(7.2, 3.4), layout="constrained")
for name, speed_row in SPEED_ROWS.items():
    point = float(row("speed.md", speed_row or name)["640x480"].split()[0]), float(accuracy[name])
    colour, side = "#0b7a4b" if speed_row else "#555555", -1 if name == "MOG2" else 1
    axes.plot(*point, "o", color=colour, markersize=8)
    label = f"edgebgs {name}" if speed_row else name
    axes.annotate(
        label,
        point,
        (8 * side, 0),
        textcoords="offset points",
        color=colour,
        ha="left" if side > 0 else "right",
        va="center",
    )
published = float(accuracy["Kim and Ha"])
axes.axhline(published, color="#999999", linestyle="--", linewidth=1)
axes.text(3.2, published - 0.01, "Kim and Ha's U-Net, as published", color="#555555", va="top")
axes.set(
    xscale="log",
    xlim=(3, 2000),
    ylim=(0.5, 1),
    xlabel="Frames a second at 640x480, on one core",
    ylabel="Mean F on SBI's ten scenes",
)
axes.xaxis.set_major_formatter("{x:g}")
figure.savefig(DOCS / "accuracy-and-speed.svg", metadata={"Date": None, "Creator": None})
