import numpy as np
import pytest

from edgebgs.runtime.bit_depth import BitDepth
from tests.support import texture


@pytest.mark.parametrize("gain", [1, 4, 16, 257])
def test_a_picture_in_any_number_of_bits_is_itself(gain):
    picture = texture(low=20, high=220)
    assert np.abs(BitDepth().to_8_bits(picture.astype(np.uint16) * gain) - picture.astype(int)).max() <= 1


def test_a_narrow_band_is_stretched_and_a_hot_thing_leaves_the_scale_alone():
    depth, scene = BitDepth(), texture()[..., 0].astype(np.uint16) * 3 + 29000
    scene[0, :3] = 0, 65535, 65535
    first = depth.to_8_bits(scene)
    assert first.std() > 30
    scene[:60] = 40000
    second = depth.to_8_bits(scene)
    assert (second[:60] == 255).all()
    assert (second[60:] == first[60:]).all()


def test_a_blank_start_does_not_blind_the_rest():
    depth, scene = BitDepth(), texture().astype(np.uint16) * 16
    depth.to_8_bits(np.zeros_like(scene))
    assert depth.to_8_bits(scene).std() > 20
