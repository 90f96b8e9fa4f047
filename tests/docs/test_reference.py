"""The reference has every option, key and public name."""

import configparser
import dataclasses
import importlib
import inspect
import re
from typing import get_args

import click
import pytest

import edgebgs
from edgebgs import errors
from edgebgs.cli import main
from edgebgs.cli.console import Exit
from edgebgs.export import recipe_file
from edgebgs.runtime.motion.events import EventType
from edgebgs.service import config, keys
from tests.docs.manual import PAGES, ROOT, code_words, prose, read, section

COMMANDS = {name: main.get_command(None, name) for name in main.list_commands(None)}
MODULES = map(importlib.import_module, ("edgebgs", "edgebgs.export", "edgebgs.adaptation"))
PUBLIC = {name: getattr(module, name) for module in MODULES for name in module.__all__}
INTERNAL = {
    "Subtractor": {"detect", "working_size", "unknown"},
    "Zone": {"drawn"},
    "Result": {"detection"},
    "Monitor": {"camera", "check_config"},
}
"""Names that only other parts of edgebgs use."""
OTHER_PROGRAMS_OPTIONS = {"--scan-only"}


def options_of(command):
    commands = command.commands.values() if isinstance(command, click.Group) else [command]
    return [option for one in commands for option in one.params if isinstance(option, click.Option)]


def flags_of(command):
    return {flag for option in options_of(command) for flag in (*option.opts, *option.secondary_opts)}


def reference_for(name):
    settings = read("settings.md") if name in ("run", "scan") else ""
    return section("commands.md", f"`{name}`") + section("commands.md", "Shared options") + settings


@pytest.mark.parametrize("name", COMMANDS)
def test_every_option_is_described(name):
    assert flags_of(COMMANDS[name]) - code_words(reference_for(name)) == set()


@pytest.mark.parametrize("name", ["run", "scan", "adapt", "export", "layers", "bench"])
def test_the_defaults_are_true(name):
    rows = [line.split(" | ") for line in reference_for(name).splitlines() if line.startswith("| `-")]
    numbers = {option.opts[0]: option.default for option in options_of(COMMANDS[name])}
    numbers = {flag: f"{default:g}" for flag, default in numbers.items() if type(default) in (int, float)}
    assert numbers
    assert {flag: row[-2] for row in rows for flag in numbers if flag in code_words(row[0])} == numbers


@pytest.mark.parametrize("page", PAGES)
def test_no_page_names_an_option_that_does_not_exist(page):
    known = {"--help", "--version"}.union(OTHER_PROGRAMS_OPTIONS, *map(flags_of, COMMANDS.values()))
    assert set(re.findall(r"`(--[\w-]+)", prose(PAGES[page]))) - known == set()


@pytest.mark.parametrize(
    ("names", "text"),
    [
        ({"source", *config._SHARED_KEYS, *config._TOP_KEYS}, read("settings.md")),
        (keys.RUN_KEYS, section("settings.md", "The whole run") + section("settings.md", "Recording")),
        (config._MQTT_KEYS, section("settings.md", "MQTT")),
        (config._WEBHOOK_KEYS, section("settings.md", "The webhook")),
        (recipe_file._KEYS | recipe_file._INPUT_KEYS, prose(PAGES["own-network.md"])),
        (get_args(EventType), section("events.md", "The fields of an event")),
        ([name for name in vars(errors) if name.endswith("Error")], prose(PAGES["api.md"])),
    ],
    ids=["cameras", "run", "mqtt", "webhook", "recipe", "events", "errors"],
)
def test_every_key_is_described(names, text):
    assert set(names) - code_words(text) == set()


def test_every_exit_code_and_extra_is_described():
    assert re.findall(r"^\| (\d+) ", section("commands.md", "Exit codes"), re.MULTILINE) == [f"{it:d}" for it in Exit]
    setup = configparser.ConfigParser()
    setup.read(ROOT / "setup.cfg")
    extras = set(setup["options.extras_require"])
    assert extras - code_words(section("commands.md", "Extras")) == {"test", "dev"}
    used = {extra for page in PAGES for group in re.findall(r'"\.\[(.*?)\]"', read(page)) for extra in group.split(",")}
    assert used <= extras


@pytest.mark.parametrize("name", PUBLIC)
def test_every_public_name_is_described_with_its_arguments_and_members(name):
    thing, calls, names = PUBLIC[name], [PUBLIC[name]], set()
    if inspect.isclass(thing):
        names = {member for member in vars(thing) if not member.startswith("_")} - INTERNAL.get(name, set())
        calls = [getattr(thing, member) for member in names if callable(getattr(thing, member, None))]
        calls += [] if thing is edgebgs.EdgeBGSError else [thing]
        names |= {field.name for field in dataclasses.fields(thing)} if dataclasses.is_dataclass(thing) else set()
    names |= {argument for call in calls for argument in inspect.signature(call).parameters}
    assert names - code_words(section("api.md", f"`{name}`")) - INTERNAL.get(name, set()) - {"self"} == set()
