import numpy as np
import pytest

from hearts.kernels.products import add_product, in_panels, widened

pytestmark = pytest.mark.slow


def matrix(rng, *shape):
    return rng.standard_normal(shape, np.float32)


@pytest.mark.parametrize(("depth", "width"), [(1, 1), (5, 16), (128, 22), (256, 128)])
def test_a_product_is_numpys_and_touches_nothing_beside_its_sums(depth, width):
    rng = np.random.default_rng(1)
    weights = matrix(rng, depth, width)
    for height in range(14):
        inputs, around = matrix(rng, height, depth), widened(matrix(rng, height + 12, width))
        expected = around.copy()
        expected[6:-6, :width] += inputs @ weights
        add_product(around[6:-6], inputs, in_panels(weights))
        assert np.allclose(around, expected, atol=1e-4)


@pytest.mark.parametrize(
    ("sums", "inputs"), [((3, 16), (2, 8)), ((3, 16), (3, 7)), ((3, 15), (3, 8))]
)
def test_shapes_that_do_not_match_are_refused(sums, inputs):
    rng = np.random.default_rng(1)
    with pytest.raises(ValueError, match="shapes"):
        add_product(matrix(rng, *sums), matrix(rng, *inputs), in_panels(matrix(rng, 8, 16)))
