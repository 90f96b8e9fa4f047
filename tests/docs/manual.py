"""The manual's pages, cut into sections and fenced blocks."""

import re
import textwrap
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGES = {path.name: path for path in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))}
_FENCED = re.compile(r"^(?: *<!-- ([^\n]*) -->\n)? *```(\w*)\n(.*?)^ *```$", re.DOTALL | re.MULTILINE)


@dataclass(frozen=True)
class Block:
    note: str
    """The comment on the line above it."""
    language: str
    text: str


def read(page):
    return PAGES[page].read_text(encoding="utf-8")


def blocks(page):
    return [Block(note, language, textwrap.dedent(text)) for note, language, text in _FENCED.findall(read(page))]


def prose(path):
    return _FENCED.sub("", path.read_text(encoding="utf-8"))


def section(page, title):
    """The text from a heading to the next one."""
    (text,) = re.findall(rf"^#+ {re.escape(title)}\n(.*?)(?=^#+ |\Z)", prose(PAGES[page]), re.DOTALL | re.MULTILINE)
    return text


def code_words(text):
    """The names and options that stand between backticks."""
    return {word for span in re.findall(r"`([^`]+)`", text) for word in re.findall(r"[\w-]+", span)}
