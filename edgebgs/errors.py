"""The exceptions edgebgs raises. Each message names the cause and the remedy."""

from collections.abc import Iterator
from contextlib import contextmanager


class EdgeBGSError(Exception):
    """Base of every error that a user can mend."""


class SettingError(EdgeBGSError, ValueError):
    """An argument or a setting is wrong."""


class FrameError(EdgeBGSError, ValueError):
    """An array is not a picture that edgebgs can read."""


class SourceError(EdgeBGSError):
    """A file, folder, camera or stream cannot be read."""


class OutputError(EdgeBGSError):
    """A result cannot be written where it was asked for."""


class ModelError(EdgeBGSError):
    """A bundle, checkpoint or recipe is missing, damaged or unsupported."""


class EngineError(EdgeBGSError):
    """An inference engine is absent or refuses the model."""


class DatasetError(EdgeBGSError):
    """Labelled data is missing or inconsistent."""


class ParityError(EdgeBGSError):
    """An exported model does not agree with its reference."""


class MissingExtraError(EdgeBGSError):
    """An optional dependency is not installed."""

    def __init__(self, package: str, extra: str) -> None:
        super().__init__(package, extra)  # pickle rebuilds an error from these

    def __str__(self) -> str:
        package, extra = self.args
        return f'This needs {package}, which is not installed. In your edgebgs checkout run: pip install ".[{extra}]"'


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Around the import of what an extra provides."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtraError((error.name or extra).partition(".")[0], extra) from None


def cause_of(error: BaseException) -> str:
    """One line on any error, for a camera or an output that carries on after it."""
    if isinstance(error, EdgeBGSError):
        return str(error)
    return f"{type(error).__name__}: {' '.join(str(error).split())[:300].rstrip('.')}."
