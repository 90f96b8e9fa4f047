"""`edgebgs scan`."""

import signal
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click
import cv2
from click.core import ParameterSource

from edgebgs.archive.scanner import scan
from edgebgs.archive.settings import MOST_FPS
from edgebgs.archive.stretches import STRETCH_S
from edgebgs.cli import options
from edgebgs.cli.console import Exit, print_json, progress, say
from edgebgs.runtime.name_dates import ORDERS

_SHOWN_NOTES = 5
_TIMED_BY = {
    "names": "times from their names, in {zone}",
    "metadata": "times from their metadata, shown in {zone}",
    "start": "times counted from --start, in {zone}",
    "nothing": "with no date in names or metadata, so taken in name order; --start dates them",
}


@click.command("scan")
@click.argument("folders", metavar="FOLDER...", nargs=-1, required=True)
@click.option("-o", "--output", type=options.PATH, required=True, metavar="DIR", help="Where the results go.")
@click.option("--from", "since", metavar="TIME", help="Scan from here, such as '2025-01-31 23:50'.")
@click.option("--to", "until", metavar="TIME", help="Scan up to here.")
@click.option("--start", metavar="TIME", help="When the first file begins, in place of names and metadata.")
@click.option("--timezone", metavar="ZONE", help="The cameras' time zone, such as Europe/Berlin; else this machine's.")
@click.option("--date-order", type=click.Choice(list(ORDERS), False), help="For names that could be read two ways.")
@click.option("--config", type=options.PATH, help="A config file as for `run`. Its cameras are matched by name.")
@click.option("--draw-zones", is_flag=True, help="Open the zone editor on a frame, and scan nothing.")
@options.zones
@options.ignored
@options.size
@options.crop
@options.threshold
@options.model
@options.engine
@options.device
@options.background
@options.hold
@options.min_area
@options.min_duration
@options.merge_gap
@click.option("--fps", type=float, help="The rate of raw streams.")
@click.option("--most-fps", default=MOST_FPS, help="Analyse at most this many frames of each second.")
@click.option("--stretch", "stretch_s", default=STRETCH_S, help="Seconds of video in one piece of work.")
@click.option("--jobs", type=int, metavar="N", help="Processes to use; else one for each core.")
@click.option("--ray", metavar="ADDRESS", help="Run on this Ray cluster. 'local' starts one.")
@options.overwrite
@options.as_json
def command(folders: tuple[str, ...], output: Path, as_json: bool, **given: Any) -> None:
    """Find the events in recordings, each with a clip and a snapshot, and write a page to review them.

    The same command resumes a scan that was stopped.
    """
    source_of = click.get_current_context().get_parameter_source
    arguments = {name: value for name, value in given.items() if source_of(name) != ParameterSource.DEFAULT}
    arguments["zones"] = [*arguments.get("zones", ()), *arguments.pop("ignored", ())]
    threads, on_term = cv2.getNumThreads(), signal.signal(signal.SIGTERM, signal.default_int_handler)
    cv2.setNumThreads(1)
    try:
        result = scan(folders, output, progress=progress, **arguments)
    except KeyboardInterrupt:
        say("Stopped. The same command resumes the scan.")
        sys.exit(Exit.INTERRUPTED)
    finally:
        signal.signal(signal.SIGTERM, on_term)
        cv2.setNumThreads(threads)

    for camera in result.cameras:
        files = f"{camera.files} file{'s' * (camera.files != 1)}"
        say(f"{camera.name}: {files}, {_TIMED_BY[camera.timed_by].format(zone=result.timezone)}.")
        for note in camera.notes[:_SHOWN_NOTES]:
            say(f"  {note}")
        if len(camera.notes) > _SHOWN_NOTES:
            say(f"  And {len(camera.notes) - _SHOWN_NOTES} more notes.")
    for problem in result.problems:
        say(f"Error: {problem}")
    if given["draw_zones"]:
        say(f"Draw the zones in {result.page}, and scan with the options that it gives.")
        click.launch(result.page.as_uri())
    else:
        minutes, count = sum(camera.seconds for camera in result.cameras) / 60, len(result.events)
        say(f"{count} event{'s' * (count != 1)} in {minutes:.1f} minutes of video. Open {result.page}")
    if as_json:
        print_json(asdict(result) | {"page": str(result.page)})
    sys.exit(Exit.INCOMPLETE if result.problems else Exit.DONE)
