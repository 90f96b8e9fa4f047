"""Pages that are one file each, and work from a disk with no server."""

import base64
import hashlib
import json
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path

from edgebgs.archive.results import text_file


def write_page(path: Path, title: str, scripts: Sequence[str], data: object) -> None:
    """`scripts` name the live page's parts and our own, which finds `data` in the element of that id."""
    code = "\n".join(map(_static, ("dom.js", *scripts)))
    digest = base64.b64encode(hashlib.sha256(code.encode()).digest()).decode()
    payload = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    with text_file(path) as file:
        file.write(
            '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n'
            '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
            f"""<meta http-equiv="Content-Security-Policy" content="script-src 'sha256-{digest}'">\n"""
            f'<title>{title}</title>\n<link rel="icon" href="data:,">\n'
            f"<style>{_static('parts.css')}{_static('scan.css')}</style>\n"
            f'<body>\n<script id="data" type="application/json">{payload}</script>\n<script>{code}</script>\n'
        )


def _static(name: str) -> str:
    ours = files("edgebgs.archive") / "static" / name
    return (ours if ours.is_file() else files("edgebgs.service.web") / "static" / name).read_text(encoding="utf-8")
