from functools import cache

import pytest

from tests.support import cli, write_scene


@pytest.fixture(scope="session")
def footage(tmp_path_factory):
    return write_scene(tmp_path_factory.mktemp("footage") / "square", range(20, 200, 2), (320, 240))


@pytest.fixture(scope="session")
def models(tmp_path_factory, footage, vgg):
    """From an architecture to weights that give real masks on `footage`, and the export options that keep it quick."""

    @cache
    def find(name):
        if name != "mdnet-lbpc":
            return name, {"background": "mog2", "size": (128, 128)} if name == "st-unet" else {}
        folder = tmp_path_factory.mktemp("mdnet")
        cli("train", "mdnet-lbpc", footage, "--size", "96x72", "--vgg", vgg, "--steps", 600, "-o", folder)
        return folder, {}

    return find
