"""pybgs, in a process of its own: it prints, reads and writes ./config, and holds the GIL while it works."""

import importlib.util
import os
import pickle
import subprocess
import sys
import tempfile
import weakref

from edgebgs.errors import EngineError, MissingExtraError
from edgebgs.runtime.pixels import Mask, Picture

# Only our own two processes ever read these pickles.
_WORKER = """
import os, pickle, sys
replies = os.fdopen(os.dup(1), "wb")
os.dup2(2, 1)
import pybgs
algorithm = getattr(pybgs, sys.argv[1])()
while sys.stdin.buffer.peek():
    mask = algorithm.apply(pickle.load(sys.stdin.buffer))
    pickle.dump((mask, algorithm.getBackgroundModel()), replies)
    replies.flush()
"""


class PybgsProcess:
    def __init__(self, algorithm: str) -> None:
        if importlib.util.find_spec("pybgs") is None:
            raise MissingExtraError(f"pybgs (for {algorithm})", "pybgs")
        folder = tempfile.TemporaryDirectory(prefix="edgebgs-")
        self._process = subprocess.Popen(
            [sys.executable, "-c", _WORKER, algorithm],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=folder.name,
            env={**os.environ, "OPENCV_FOR_THREADS_NUM": "1"},
            start_new_session=True,  # Ctrl-C is ours to handle
        )
        weakref.finalize(self, _end, self._process, folder)

    def apply(self, frame: Picture) -> tuple[Mask, Picture]:
        """The mask of a BGR frame, and the background after it."""
        assert self._process.stdin and self._process.stdout
        try:
            pickle.dump(frame, self._process.stdin)
            self._process.stdin.flush()
            reply: tuple[Mask, Picture] = pickle.load(self._process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            raise EngineError("pybgs stopped. Check that it imports, and that all frames are of one size.") from error
        return reply


def _end(process: "subprocess.Popen[bytes]", folder: "tempfile.TemporaryDirectory[str]") -> None:
    process.kill()
    process.communicate()
    folder.cleanup()
