"""The command line: the only code that prints or picks exit codes."""

import importlib
import logging
import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click
import cv2

from edgebgs import __version__
from edgebgs.cli.console import Exit, say
from edgebgs.errors import EdgeBGSError, MissingExtraError, ParityError, SettingError
from edgebgs.runtime.sources.address import Address, is_url, scrub

_COMMANDS = ("run", "scan", "adapt", "export", "recipe", "parity", "eval", "train", "layers", "bench", "info")

_TYPED = "edgebgs.arguments"
_ARGUMENT = re.compile(r"\b(overwrite|append)=True")
"""The library names its arguments, and here they are flags."""
_EXTRAS = {
    "export": (
        "torch",
        "safetensors",
        "onnx",
        "onnxscript",
        "onnxruntime",
        "openvino",
        "nncf",
        "torch_pruning",
        "google",
    ),
    "train": ("huggingface_hub",),
}


class _Commands(click.Group):
    """Imports a command only when it is used, and turns errors into one line and an exit code."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return importlib.import_module(f"{__name__}.{cmd_name}").command if cmd_name in _COMMANDS else None

    def main(self, *arguments: Any, **options: Any) -> Any:
        # A closed standard stream would give its number to the next file opened, and libraries would write into that.
        for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
            if getattr(sys, name) is None:
                setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
        return super().main(*arguments, **options)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.meta[_TYPED] = list(args)
        with _usage_without_secrets(ctx.meta[_TYPED]):
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with _usage_without_secrets(ctx.meta[_TYPED]):
                return super().invoke(ctx)
        except ModuleNotFoundError as error:
            package = (error.name or "").partition(".")[0]
            extra = next((extra for extra, packages in _EXTRAS.items() if package in packages), None)
            if extra is None:
                raise
            message, code = (
                str(MissingExtraError(package, "train" if ctx.invoked_subcommand == "train" else extra)),
                Exit.FAILED,
            )
        except EdgeBGSError as error:
            message, code = (
                str(error),
                {SettingError: Exit.USAGE, ParityError: Exit.CHECK_FAILED}.get(type(error), Exit.FAILED),
            )
        except BrokenPipeError:
            raise
        except OSError as error:
            message, code = f"{error}. Check the path and its permissions.", Exit.FAILED
        except KeyboardInterrupt:
            message, code = "Interrupted.", Exit.INTERRUPTED
        say("Error: " + _without_secrets(_ARGUMENT.sub(r"--\1", message), ctx.meta[_TYPED]))
        sys.exit(code)


class _Say(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        say(self.format(record))


@contextmanager
def _usage_without_secrets(typed: Sequence[str]) -> Iterator[None]:
    try:
        yield
    except click.UsageError as error:
        if (safe := _without_secrets(error.format_message(), typed)) == error.format_message():
            raise
        raise click.UsageError(safe, error.ctx) from None


def _without_secrets(message: str, typed: Sequence[str]) -> str:
    """Where a typed URL ends is known only from the arguments: its password may hold spaces or quotes."""
    for argument in typed:
        text = argument.partition("=")[2] if argument.startswith("--") else argument
        if is_url(text):
            try:
                safe = str(Address(text))
            except SettingError:
                safe = f"{text.partition(':')[0]}://***"
            for form in (text, repr(text)[1:-1], str(Path(text)), text.upper(), text.lower()):
                message = message.replace(form, safe)
    return scrub(message)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.version_option(__version__)
def main() -> None:
    """Deep background subtraction for edge devices."""
    log = logging.getLogger("edgebgs")
    log.handlers, log.propagate = [_Say()], False
    log.setLevel(logging.INFO)
    if hasattr(cv2.utils, "logging"):  # our own messages say it better; absent from OpenCV 4.5
        cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
