"""Multiplies small matrices by fixed weights, which are packed once.

BLAS packs its operands on every call, which takes nearly half its time at a search's sizes. It also
starts threads, and its rounding changes with the size of a batch.
"""

import math
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from hearts.kernels.inputs import Floats

Columns: TypeAlias = NDArray[np.uint32]

COLUMNS = 16
_LISTED_ROWS = 16
_CACHE_LINE = 64


def padded(matrix: Floats) -> Floats:
    """Pads a matrix with zeros on the right, up to a whole number of strips."""
    return np.pad(matrix, ((0, 0), (0, -matrix.shape[1] % COLUMNS)))


def aligned_empty(*shape: int) -> Floats:
    """Allocates an array that starts on a cache line, so that no vector in it straddles two."""
    room = np.empty(4 * math.prod(shape) + _CACHE_LINE, np.uint8)
    return np.ndarray(shape, np.float32, room.data, -room.ctypes.data % _CACHE_LINE)


def aligned(values: Floats) -> Floats:
    copy = aligned_empty(*values.shape)
    copy[...] = values
    return copy


def packed(weights: Floats) -> Floats:
    """Cuts a matrix of weights, indexed by input and output, into contiguous strips of columns."""
    return np.ascontiguousarray(padded(weights).reshape(len(weights), -1, COLUMNS).swapaxes(0, 1))


def room_to_list(depth: int) -> Columns:
    """Allocates room for a few rows of `depth` inputs to list those that are not zero."""
    return np.empty((_LISTED_ROWS, depth + 1), np.uint32)


def add_product(sums: Floats, inputs: Floats, panels: Floats, zeros: float, found: Columns) -> None:
    """Does `sums += inputs @ weights`, where `panels` is `packed(weights)`.

    In a kernel, `tile` does the same in registers. If the share of `zeros` expected among the
    inputs is great enough it skips them, and uses `found`, which comes from `room_to_list`.
    """
    sums += inputs @ np.hstack(tuple(panels))
