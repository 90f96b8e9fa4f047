"""What `edgebgs run` prints: events, progress, and a summary with its exit code."""

import json
import shutil
from collections import Counter

from edgebgs.cli.console import Exit, print_json, say, show
from edgebgs.runtime.motion.events import Event
from edgebgs.service.status import Status


def print_event_json(event: Event) -> None:
    say(json.dumps(event.to_dict()), err=False)


def print_event(event: Event) -> None:
    minutes, seconds = divmod(round(event.time_s, 1), 60)
    when = (
        event.time[:19].replace("T", " ") if event.time else f"{minutes // 60:.0f}:{minutes % 60:02.0f}:{seconds:04.1f}"
    )
    details = f" after {event.duration_s:.1f} s" if event.duration_s is not None else ""
    details += f" in {', '.join(event.zones)}" if event.zones else ""
    say(f"{when}  {event.source}  {event.type.replace('_', ' ')}{details}", err=False)


def print_trouble(event: Event) -> None:
    if event.type == "offline":
        say(f"{event.source} is offline. {event.reason}")
    elif event.type in ("fault", "recovered"):
        say(f"{event.source}, {event.reason}")


def show_progress(status: Status) -> None:
    """A progress bar for a file, or a status line for cameras."""
    from tqdm import tqdm

    width, live = shutil.get_terminal_size().columns - 1, [camera for camera in status.cameras if camera.live]
    if file := next((camera for camera in status.cameras if camera.online and not camera.live), None):
        line = tqdm.format_meter(file.frames, file.total or 0, file.seconds, width, file.name[-30:], unit="frame")
    elif live:
        states = Counter(camera.state for camera in live)
        state = live[0].state if len(live) == 1 else ", ".join(f"{count} {name}" for name, count in states.items())
        fps, dropped = sum(camera.fps for camera in live), sum(camera.dropped for camera in live)
        line = f"{state} | {fps:.1f} fps | {dropped} dropped | Ctrl-C stops"
    else:
        return
    show(f"\r{line[:width]}\x1b[K")


def summarise(status: Status, stopped: bool, as_json: bool) -> Exit:
    cameras, results = status.cameras, []
    for camera in cameras:
        fps = round(camera.frames / camera.seconds, 1) if camera.frames and camera.seconds else 0.0
        results.append(
            {
                "source": camera.name,
                "frames": camera.frames,
                "dropped": camera.dropped,
                "damaged": camera.damaged,
                "unwritten": sum(output.dropped for output in camera.outputs),
                "restless": camera.restless,
                "fps": fps,
                "error": camera.reason if camera.state == "failed" else None,
            }
        )
        if camera.frames:
            say(
                f"{camera.name}: {camera.frames} frames at {fps} fps, {camera.dropped} dropped "
                f"({camera.engine}, {camera.precision})"
            )
            for path in camera.paths:
                say(f"Wrote {path.absolute()}")
        for output in filter(lambda output: output.dropped, camera.outputs):
            say(f"{camera.name}: {output.dropped} frames were left out of its {output.name}.")
    for output in filter(lambda output: output.dropped, status.outputs):
        say(f"{output.dropped} events did not reach the {output.name} output.")
    failed = [camera.name for camera in cameras if camera.state == "failed"]
    if failed and len(cameras) > 1:
        say(f"{len(failed)} of {len(cameras)} sources were not read whole: {', '.join(failed)}")
    for loss in status.losses:
        if loss not in (camera.reason for camera in cameras):
            say(f"Error: {loss}")
    if as_json:
        from edgebgs.evaluation.machine import peak_memory_mb

        engine = {"engine": cameras[0].engine, "precision": cameras[0].precision}
        print_json({**engine, "sources": results, "peak_memory_mb": peak_memory_mb()})
    live = any(camera.live for camera in cameras)
    if not live and status.losses:
        return Exit.FAILED
    if stopped and not live:
        say("Stopped before the end. What was written is whole.")
        return Exit.INTERRUPTED
    if failed or status.losses:
        return Exit.INCOMPLETE if any(camera.frames for camera in cameras) else Exit.FAILED
    return Exit.DONE
