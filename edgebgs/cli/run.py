"""`edgebgs run`."""

import sys
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from edgebgs.cli import options, report
from edgebgs.cli.console import noting_hangups, say, stop_on_signals
from edgebgs.errors import EdgeBGSError, OutputError, SettingError
from edgebgs.runtime.motion.events import Event
from edgebgs.runtime.sinks.claims import free_name
from edgebgs.runtime.sources.address import scrub
from edgebgs.runtime.sources.demo import DemoScene
from edgebgs.runtime.sources.options import SourceOptions
from edgebgs.service.config import Place
from edgebgs.service.monitor import Monitor
from edgebgs.service.settings import RecordSettings

_PAGE_ADDRESS = "127.0.0.1:8765"
_REFRESH_S = 0.25


@click.command("run")
@click.argument("sources", metavar="[SOURCE]...", nargs=-1)
@click.option("--camera", "cameras", type=click.IntRange(0, 9999), multiple=True, metavar="N", help="A local camera.")
@click.option("--demo", is_flag=True, help="A scene drawn by code. Writes an overlay video.")
@click.option("--config", type=options.PATH, help="A TOML file of cameras, zones and a broker. SIGHUP reloads it.")
@click.option("--masks", type=options.PATH, metavar="DIR", help="Write bin000001.png, ... here.")
@click.option("--overlay", type=options.PATH, metavar="FILE", help="Write H.264 video with masks, objects and zones.")
@click.option("--tracks", type=options.PATH, metavar="FILE", help="Write each object's boxes as MOTChallenge CSV.")
@click.option("--events", type=options.PATH, metavar="FILE", help="Write events as JSON Lines; - is standard output.")
@click.option("--record", type=options.PATH, metavar="DIR", help="Keep a history, and each event's snapshot and clip.")
@click.option("--record-days", default=RecordSettings.days, help="Remove recorded events older than this.")
@click.option("--record-gb", default=RecordSettings.gigabytes, help="Remove the oldest beyond this many gigabytes.")
@click.option("--record-source", metavar="URL", help="Take the clips from this stream.")
@click.option("--serve", is_flag=True, help="Serve the live page, /healthz and /metrics.")
@click.option("--show", is_flag=True, help="Serve the live page and open it in the browser.")
@click.option("--listen", metavar="[HOST:]PORT", default=_PAGE_ADDRESS, help="The page's address.")
@click.option(
    "--no-edit",
    "edit",
    flag_value=False,
    default=True,
    show_default=False,
    help="Stop the page from saving to the config file.",
)
@options.zones
@options.ignored
@options.size
@options.crop
@options.threshold
@options.model
@options.engine
@options.device
@options.threads
@options.background
@options.hold
@options.min_area
@options.min_duration
@options.merge_gap
@click.option("--fps", type=float, help="The rate of images, raw streams, snapshot URLs and local cameras.")
@click.option("--ca-file", type=options.PATH, metavar="FILE", help="The certificates to trust for TLS streams.")
@click.option(
    "--no-verify", "verify", flag_value=False, default=True, show_default=False, help="Trust any certificate."
)
@click.option("--camera-size", type=options.SIZE, metavar="WxH", help="The size to ask of a local camera.")
@click.option("--camera-format", metavar="CODE", help="The format to ask of a local camera, such as MJPG.")
@click.option(
    "--frozen-after",
    "frozen_s",
    default=SourceOptions.frozen_s,
    help="Seconds before an unchanging live picture counts as frozen. 0 is never.",
)
@click.option("--live", is_flag=True, help="Treat a pipe or an HTTP address as a live camera.")
@options.overwrite
@click.option("--append", is_flag=True, help="Add to an existing events file.")
@options.as_json
def command(
    sources: tuple[str, ...],
    cameras: tuple[int, ...],
    demo: bool,
    config: Path | None,
    serve: bool,
    show: bool,
    as_json: bool,
    **given: Any,
) -> None:
    """Turn video into masks, tracks and motion events.

    A SOURCE is a video file, a folder of videos or of numbered images, a stream URL, or - for standard input.
    """
    places: list[Place] = [*sources, *cameras, *([DemoScene()] if demo else [])]
    if bool(places) == bool(config):
        raise SettingError("Give either sources (a file, a folder, a URL, --camera 0 or --demo) or --config.")
    # Only what the user really typed beats the config file.
    source_of = click.get_current_context().get_parameter_source
    arguments = {name: value for name, value in given.items() if source_of(name) != ParameterSource.DEFAULT}
    arguments["zones"] = [*arguments.get("zones", ()), *arguments.pop("ignored", ())]
    if serve or show:
        arguments["listen"] = given["listen"]
    print_event = _printer(arguments, as_json)
    if demo and not given["events"] and not arguments.keys() & {"masks", "overlay", "tracks"}:
        arguments["overlay"] = free_name(Path("edgebgs-demo.mp4"))

    with ExitStack() as stack:
        stop = stack.enter_context(stop_on_signals())
        hangups = stack.enter_context(noting_hangups()) if config else []
        with Monitor.from_config(config, **arguments) if config else Monitor(places, **arguments) as monitor:
            if monitor.url:
                say(f"Live page: {monitor.url}")
                if show:
                    click.launch(monitor.url)
            progress_due_s = 0.0
            while monitor.running and not stop.is_set():
                if event := monitor.poll(_REFRESH_S):
                    print_event(event)
                if hangups:
                    hangups.clear()
                    _reload(monitor)
                if sys.stderr.isatty() and (began_s := time.monotonic()) >= progress_due_s:
                    report.show_progress(monitor.status())
                    progress_due_s = began_s + 50 * (time.monotonic() - began_s)  # a large batch's status takes long
        while event := monitor.poll(0):
            print_event(event)
        sys.exit(report.summarise(monitor.status(), stop.is_set(), as_json))


def _printer(arguments: dict[str, Any], as_json: bool) -> Callable[[Event], None]:
    """Events are printed if asked for, or if nothing else is. Trouble always goes to standard error."""
    printers = [report.print_trouble]
    if arguments.get("events") == Path("-"):
        if sys.__stdout__ is None:
            raise OutputError("Standard output is closed, so the events would be lost. Name a file for --events.")
        del arguments["events"]
        printers.append(report.print_event_json)
    elif not (as_json or arguments.keys() & {"events", "masks", "overlay", "tracks"}):
        printers.append(report.print_event)

    def print_event(event: Event) -> None:
        for printer in printers:
            printer(event)

    return print_event


def _reload(monitor: Monitor) -> None:
    try:
        monitor.reload()
    except (EdgeBGSError, OSError) as error:
        say(f"Error: {scrub(str(error))} The earlier settings stay in force.")
    else:
        say(f"Reloaded {monitor.config.path}.")
