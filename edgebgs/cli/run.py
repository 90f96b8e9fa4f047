"""`edgebgs run`."""

import os
import sys
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from edgebgs.cli import options
from edgebgs.cli.console import Exit, print_json, say, stop_on_signals
from edgebgs.cli.outputs import EventFile, FrameOutputs, check_free, free_name, print_event, print_event_json
from edgebgs.cli.supervisor import Supervisor
from edgebgs.errors import SettingError
from edgebgs.runtime.background.hold import DEFAULT_HOLD_S
from edgebgs.runtime.inference.bundle import open_bundle
from edgebgs.runtime.inference.engines import Engine, load_engine
from edgebgs.runtime.motion.events import Event, EventSettings
from edgebgs.runtime.sources.demo import DemoScene
from edgebgs.runtime.sources.locate import locate
from edgebgs.runtime.sources.options import SourceOptions
from edgebgs.runtime.sources.recorded import FOLDER_FPS
from edgebgs.runtime.subtractor import Subtractor
from edgebgs.service.config import Config, read_config, tuned

_PAGE_ADDRESS = "127.0.0.1:8765"


@click.command("run")
@click.argument("sources", metavar="[SOURCE]...", nargs=-1)
@click.option("--camera", "cameras", type=click.IntRange(0, 9999), multiple=True, metavar="N", help="A local camera.")
@click.option("--demo", is_flag=True, help="A scene drawn by code. Writes an overlay video.")
@click.option("--config", type=options.PATH, help="A TOML file of cameras, zones and a broker.")
@click.option("--masks", type=options.PATH, metavar="DIR", help="Write bin000001.png, ... here.")
@click.option("--overlay", type=options.PATH, metavar="FILE", help="Write H.264 video with the foreground tinted.")
@click.option("--events", type=options.PATH, metavar="FILE", help="Write events as JSON Lines; - is standard output.")
@click.option("--serve", is_flag=True, help="Serve the live page, /healthz and /metrics.")
@click.option("--show", is_flag=True, help="Serve the live page and open it in the browser.")
@click.option("--listen", metavar="[HOST:]PORT", default=_PAGE_ADDRESS, help="The page's address.")
@options.model
@options.engine
@options.device
@options.threads
@options.background
@click.option("--hold", "hold_s", default=DEFAULT_HOLD_S, help="Seconds before a still object is absorbed.")
@click.option("--min-area", default=EventSettings.min_area, help="The smallest thing that counts, as a fraction.")
@click.option(
    "--min-duration", "min_duration_s", default=EventSettings.min_duration_s, help="Seconds to start an event."
)
@click.option("--merge-gap", "merge_gap_s", default=EventSettings.merge_gap_s, help="Quiet seconds to end an event.")
@click.option("--fps", type=click.FloatRange(0, min_open=True), default=FOLDER_FPS, help="The rate of image folders.")
@options.overwrite
@click.option("--append", is_flag=True, help="Add to an existing events file.")
@options.as_json
def command(**given: Any) -> None:
    """Turn video into masks and motion events.

    A SOURCE is a video file, a folder of videos or of numbered images, or a stream URL.
    """
    config = _read_settings(given)
    sources = [camera.source for camera in config.cameras]
    if given["demo"] and not (given["overlay"] or given["masks"] or given["events"]):
        given["overlay"] = free_name(Path("edgebgs-demo.mp4"))
    outputs = FrameOutputs(sources, given["masks"], given["overlay"], given["overwrite"])
    supervisor = Supervisor(config.cameras, outputs, _is_served(given))
    settings = {**given, **config.engine, **_typed(given, "model", "engine", "threads", "device")}
    # Live sources wait far more than they compute, and run side by side: more threads would only spin.
    threads = settings["threads"] or (1 if any(source.live for source in sources) else None)

    with ExitStack() as stack:
        stop = stack.enter_context(stop_on_signals())
        engine = load_engine(
            open_bundle(settings["model"]), settings["engine"], threads, None, settings["device"].upper()
        )
        listeners, events_file = _open_listeners(given, config, supervisor, stack)
        new_subtractor = partial(Subtractor, engine, background=given["background"])
        for event in stack.enter_context(closing(supervisor.events(new_subtractor, stop))):
            if event:
                for listener in listeners:
                    listener(event)
            supervisor.show_status()
        if events_file and any(watcher.frames for watcher in supervisor.watchers):
            events_file.begin()
    sys.exit(_report(supervisor, outputs, engine, stop.is_set(), given["as_json"]))


def _typed(given: dict[str, Any], *names: str) -> dict[str, Any]:
    """The options that the user really gave, which beat the config file's."""
    context = click.get_current_context()
    return {name: given[name] for name in names if context.get_parameter_source(name) != ParameterSource.DEFAULT}


def _is_served(given: dict[str, Any]) -> bool:
    return bool(given["serve"] or given["show"] or _typed(given, "listen"))


def _read_settings(given: dict[str, Any]) -> Config:
    tuning = _typed(given, "hold_s", "min_area", "min_duration_s", "merge_gap_s")
    sources = [
        source
        for place in (*given["sources"], *given["cameras"])
        for source in locate(place, given["threads"], SourceOptions.from_environment(fps=given["fps"]))
    ]
    if given["demo"]:
        sources.append(DemoScene())
    if bool(sources) == bool(given["config"]):
        raise SettingError("Give either sources (a file, a folder, a URL, --camera 0 or --demo) or --config.")
    return (
        read_config(given["config"], tuning)
        if given["config"]
        else Config([tuned(source, tuning) for source in sources])
    )


def _open_listeners(
    given: dict[str, Any], config: Config, supervisor: Supervisor, stack: ExitStack
) -> tuple[list[Callable[[Event], None]], EventFile | None]:
    listeners: list[Callable[[Event], None]] = [_log_outage]
    events_file = None
    if given["events"] == Path("-"):
        listeners.append(print_event_json)
    elif given["events"]:
        inputs = [path for path in (given["config"], *(camera.source.path for camera in config.cameras)) if path]
        check_free(given["events"], given["overwrite"] or given["append"], inputs)
        events_file = stack.enter_context(closing(EventFile(given["events"], given["append"])))
        listeners.append(events_file.publish)
    elif not (given["masks"] or given["overlay"] or given["as_json"]):
        listeners.append(print_event)
    if config.mqtt:
        from edgebgs.service.mqtt import MqttPublisher

        names = [camera.source.name for camera in config.cameras]
        listeners.append(stack.enter_context(closing(MqttPublisher(config.mqtt, names))).publish)
    if _is_served(given):
        from edgebgs.service.web.page import Page

        page = stack.enter_context(closing(Page(supervisor.watchers, given["listen"], os.environ.get("EDGEBGS_TOKEN"))))
        listeners.append(page.publish)
        say(f"Live page: {page.url}")
        if given["show"]:
            click.launch(page.url)
    return listeners, events_file


def _log_outage(event: Event) -> None:
    if event.type == "offline":
        say(f"{event.source} is offline. {event.reason} Retrying.")


def _report(supervisor: Supervisor, outputs: FrameOutputs, engine: Engine, stopped: bool, as_json: bool) -> Exit:
    watchers, errors, results = supervisor.watchers, supervisor.errors, []
    for index, watcher in enumerate(watchers):
        source, fps = watcher.source, round(watcher.frames / watcher.seconds, 1) if watcher.frames else 0.0
        results.append(
            {
                "source": source.name,
                "frames": watcher.frames,
                "dropped": source.dropped,
                "damaged": watcher.damaged,
                "restless": watcher.restless,
                "fps": fps,
                "error": errors.get(index),
            }
        )
        if watcher.frames:
            say(
                f"{source.name}: {watcher.frames} frames at {fps} fps, {source.dropped} dropped "
                f"({engine.name}, {engine.precision})"
            )
            for path in filter(None, (outputs.masks[index], outputs.overlays[index])):
                say(f"Wrote {path.absolute()}")
    if errors and len(watchers) > 1:
        say(
            f"{len(errors)} of {len(watchers)} sources were not read whole: "
            + ", ".join(watchers[index].source.name for index in sorted(errors))
        )
    if as_json:
        from edgebgs.evaluation.machine import peak_memory_mb

        print_json(
            {
                "engine": engine.name,
                "precision": engine.precision,
                "sources": results,
                "peak_memory_mb": peak_memory_mb(),
            }
        )
    if stopped and not any(watcher.source.live for watcher in watchers):
        say("Stopped before the end. What was written is whole.")
        return Exit.INTERRUPTED
    if errors:
        return Exit.INCOMPLETE if any(watcher.frames for watcher in watchers) else Exit.FAILED
    return Exit.DONE
