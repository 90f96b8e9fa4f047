"""The commands and programs in the manual work as they are written."""

import json
import re
import shlex
from itertools import groupby

import click
import pytest

from edgebgs import Event
from edgebgs.cli import main
from tests.docs.manual import PAGES, Block, blocks
from tests.docs.reader import ENDLESS, Reader

MEASUREMENTS = ("models.md", "papers.md", "speed.md")
"""Their commands need whole data sets, or a quiet machine."""
NEED_TORCH = ("adapt.md", "deploy.md", "export.md", "own-network.md", "training.md")


def is_run(block):
    return block.language in ("sh", "python") and not block.note.startswith("not run: ")


def edgebgs_commands(page):
    """The arguments of each, wherever it stands in a line."""
    for block in blocks(page):
        for line in block.text.replace("\\\n", "").splitlines() if block.language == "sh" else ():
            words = shlex.shlex(line, posix=True, punctuation_chars=True)
            words.whitespace_split = True
            for _, (program, *arguments) in groupby(words, lambda word: word in ("|", "&&", ";", ">")):
                if program == "edgebgs":
                    yield arguments


@pytest.mark.parametrize(
    "page",
    [
        pytest.param(page, marks=[pytest.mark.slow] * (page in NEED_TORCH))
        for page in PAGES
        if page not in MEASUREMENTS and any(map(is_run, blocks(page)))
    ],
)
def test_a_reader_can_follow(page):
    found = blocks(page)
    with Reader() as reader:
        for block, following in zip(found, [*found[1:], None], strict=True):
            assert block.note in ("", ENDLESS) or block.note.startswith("not run: ")
            assert block.language in ("sh", "python", "toml", "text", "json")
            if block.language == "toml":
                reader.save(block)
            elif is_run(block):
                reader.run(block, following.text if following and following.language == "text" else "")
        reader.stop()


@pytest.mark.parametrize("page", [page for page in PAGES if any(edgebgs_commands(page))])
def test_every_command_parses(page):
    for arguments in edgebgs_commands(page):
        command = main
        while isinstance(command, click.Group):
            command = command.get_command(None, arguments.pop(0))
        command.make_context("edgebgs", arguments).close()


def test_the_sample_event_is_one():
    (block,) = blocks("events.md")
    assert Event(**json.loads(block.text)).to_dict() == json.loads(block.text)


@pytest.mark.parametrize(
    ("text", "shown", "complaint"),
    [
        ("false\ntrue", "", "false"),
        ("echo 12 events in 1.5 s", "2 events in 0.3 s", "12 events"),
        ("echo rtsp://door.lan/main", "", "loopback"),
    ],
)
def test_a_wrong_example_fails(text, shown, complaint):
    with Reader() as reader, pytest.raises(AssertionError, match=re.escape(complaint)):
        reader.run(Block("", "sh", text), shown)
