import shlex

import pytest

from tests.support import cli


def test_the_command_that_drafts_suggest_keeps_the_model_and_the_target(clip):
    pytest.importorskip("torch")
    said = cli("adapt", clip, "--draft", 2, "--model", "nano-open", "--target", "onnx", "-o", "my drafts").stderr
    suggested = shlex.split(said.partition("and run: ")[2])
    assert suggested == ["edgebgs", "adapt", "my drafts", "--model", "nano-open", "--target", "onnx", "-o", "BUNDLE"]
