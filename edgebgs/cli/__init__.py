"""The command line: the only code that prints or picks exit codes."""

import importlib
import importlib.util
import logging
import sys
from typing import Any

import click
import cv2

from edgebgs import __version__
from edgebgs.cli.console import Exit, say
from edgebgs.errors import EdgeBGSError, MissingExtraError, ParityError, SettingError
from edgebgs.runtime.sources.address import scrub

_NAMES = ("run", "scan", "adapt", "export", "recipe", "parity", "eval", "train", "layers", "bench", "info")
_COMMANDS = [name for name in _NAMES if importlib.util.find_spec(f"{__name__}.{name}")]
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
    "mqtt": ("paho",),
    "web": ("flask", "cheroot", "prometheus_client"),
}


class _Commands(click.Group):
    """Imports a command only when it is used, and turns errors into one line and an exit code."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return importlib.import_module(f"{__name__}.{cmd_name}").command if cmd_name in _COMMANDS else None

    def invoke(self, ctx: click.Context) -> Any:
        try:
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
        say(f"Error: {scrub(message)}")
        sys.exit(code)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.version_option(__version__)
def main() -> None:
    """Deep background subtraction for edge devices."""
    log = logging.getLogger("edgebgs")
    log.handlers, log.propagate = [logging.StreamHandler()], False
    log.setLevel(logging.INFO)
    if hasattr(cv2.utils, "logging"):  # our own messages say it better; absent from OpenCV 4.5
        cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
