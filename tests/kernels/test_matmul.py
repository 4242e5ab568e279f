import numba
import numpy as np
import pytest

from hearts.kernels import matmul, tile
from hearts.kernels.compiler import kernel
from hearts.kernels.matmul import aligned, packed, padded

pytestmark = pytest.mark.slow


@kernel
def add_product(sums, inputs, panels):
    matmul.add_product(sums, inputs, panels)


def matrix(rng, *shape):
    return rng.standard_normal(shape, np.float32)


@pytest.mark.parametrize(("depth", "width"), [(1, 1), (5, 16), (128, 22), (7, 80), (256, 128)])
def test_a_product_is_numpys_and_touches_nothing_beside_its_sums(depth, width):
    rng = np.random.default_rng(1)
    weights = matrix(rng, depth, width)
    for height in range(14):
        inputs, around = matrix(rng, height, depth), padded(matrix(rng, height + 12, width))
        expected = around.copy()
        expected[6:-6, :width] += inputs @ weights
        add_product(around[6:-6], inputs, packed(weights))
        assert np.allclose(around, expected, atol=1e-4)


@pytest.mark.parametrize("strips", [1, 4])
def test_another_processors_tile_gives_the_very_same_sums(strips, monkeypatch):
    rng = np.random.default_rng(1)
    inputs, panels = matrix(rng, 13, 128), packed(matrix(rng, 128, 80))
    ours, theirs = np.ones((2, 13, 80), np.float32)
    add_product(ours, inputs, panels)
    monkeypatch.setattr(tile, "STRIPS", strips)
    numba.njit(tile.tiled_product(None, None, None))(theirs, inputs, panels)
    assert np.array_equal(ours, theirs)


@pytest.mark.parametrize(
    ("sums", "inputs"), [((3, 16), (2, 8)), ((3, 16), (3, 7)), ((3, 15), (3, 8))]
)
def test_shapes_that_do_not_match_are_refused(sums, inputs):
    rng = np.random.default_rng(1)
    with pytest.raises(ValueError, match="shapes"):
        add_product(matrix(rng, *sums), matrix(rng, *inputs), packed(matrix(rng, 8, 16)))


def test_an_aligned_copy_is_equal_and_starts_on_a_cache_line():
    rng = np.random.default_rng(1)
    for width in range(1, 20):
        values = matrix(rng, 3, width)
        copy = aligned(values)
        assert np.array_equal(copy, values)
        assert copy.ctypes.data % 64 == 0
