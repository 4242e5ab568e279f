import numba
import numpy as np
import pytest

from hearts.kernels import matmul, tile
from hearts.kernels.compiler import kernel
from hearts.kernels.matmul import aligned, packed, padded

pytestmark = pytest.mark.slow


@kernel
def compiled_product(sums, inputs, panels, zeros, found):
    matmul.add_product(sums, inputs, panels, zeros, found)


def add_product(sums, inputs, panels, zeros=0.0, product=compiled_product):
    product(sums, inputs, panels, zeros, matmul.room_to_list(inputs.shape[1]))


def rectified(rng, *shape):
    return matrix(rng, *shape).clip(min=0)


def matrix(rng, *shape):
    return rng.standard_normal(shape, np.float32)


@pytest.mark.parametrize("product", [compiled_product, matmul.add_product])
@pytest.mark.parametrize("zeros", [0.0, 1.0])
@pytest.mark.parametrize(("depth", "width"), [(1, 1), (5, 16), (128, 22), (23, 80), (256, 144)])
def test_a_product_is_numpys_and_touches_nothing_beside_its_sums(depth, width, zeros, product):
    rng = np.random.default_rng(1)
    weights = matrix(rng, depth, width)
    for height in range(40):
        inputs = (rectified if height % 2 else matrix)(rng, height, depth)
        around = padded(matrix(rng, height + 12, width))
        expected = around.copy()
        expected[6:-6, :width] += inputs @ weights
        add_product(around[6:-6], inputs, packed(weights), zeros, product)
        assert np.allclose(around, expected, atol=1e-4)


@pytest.mark.parametrize("tiling", [tile.AVX2, tile.AVX512, tile.WEBASSEMBLY])
def test_every_processors_tiles_give_the_very_same_sums(tiling):
    rng, product = np.random.default_rng(1), numba.njit(tile.tiled_product(tiling))
    inputs, panels = rectified(rng, 13, 128), packed(matrix(rng, 128, 80))
    ours, dense, sparse = np.ones((3, 13, 80), np.float32)
    add_product(ours, inputs, panels)
    add_product(dense, inputs, panels, 0.0, product)
    add_product(sparse, inputs, panels, 1.0, product)
    assert np.array_equal(ours, dense)
    assert np.array_equal(ours, sparse)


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
