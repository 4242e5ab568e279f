"""Multiplies small matrices by fixed weights, which are packed once.

BLAS packs its operands on every call, which takes nearly half its time at a search's sizes. It also
starts threads, and its rounding changes with the size of a batch.
"""

from typing import Any

import numba
import numpy as np
from llvmlite import ir  # type: ignore[import-untyped]
from numba.core import cgutils
from numba.core.codegen import get_host_cpu_features
from numba.extending import intrinsic

from hearts.kernels.compiler import kernel
from hearts.kernels.features import Floats

# A tile of sums this size just fills the registers of AVX2, and fits those of NEON.
_ROWS, _COLUMNS = 6, 16
# Those of AVX-512 hold four such strips. Each sum is added up in the same order either way.
STRIPS = 4 if "+avx512f" in get_host_cpu_features() else 1  # type: ignore[no-untyped-call]
_CACHE_LINE = 64


def padded(matrix: Floats) -> Floats:
    """Pads a matrix with zeros on the right, up to a whole number of strips."""
    return np.pad(matrix, ((0, 0), (0, -matrix.shape[1] % _COLUMNS)))


def aligned(values: Floats) -> Floats:
    """Returns a copy that starts on a cache line, so that no vector in it straddles two."""
    room = np.empty(values.nbytes + _CACHE_LINE, np.uint8)
    copy = np.ndarray(values.shape, values.dtype, room.data, -room.ctypes.data % _CACHE_LINE)
    copy[...] = values
    return copy


def packed(weights: Floats) -> Floats:
    """Cuts a matrix of weights, indexed by input and output, into contiguous strips of columns."""
    return np.ascontiguousarray(padded(weights).reshape(len(weights), -1, _COLUMNS).swapaxes(0, 1))


@kernel
def add_product(sums: Floats, inputs: Floats, panels: Floats) -> None:
    """Does `sums += inputs @ weights`, where `panels` is `packed(weights)`."""
    strips, depth, width = panels.shape
    if inputs.shape != (len(sums), depth) or sums.shape[1] != strips * width or width != _COLUMNS:
        raise ValueError("the shapes of a product do not match")
    for row in range(0, len(sums), _ROWS):
        for strip in range(0, strips, STRIPS):
            _add_tile(sums, inputs, panels, row, strip)  # type: ignore[call-arg]


@intrinsic
def _add_tile(_context: Any, _sums: Any, _inputs: Any, _panels: Any, _row: Any, _strip: Any) -> Any:
    """Numba does not keep a tile in registers by itself, so the tile is written in LLVM IR."""
    matrix, stack = numba.float32[:, ::1], numba.float32[:, :, ::1]
    return numba.void(matrix, matrix, stack, numba.intp, numba.intp), _write_tile


def _write_tile(context: Any, code: Any, signature: Any, args: Any) -> Any:
    sums, inputs, panels = (
        context.make_array(kind)(context, code, array)
        for kind, array in zip(signature.args[:3], args[:3], strict=True)
    )
    first_row, first_strip = args[3:]
    number, vector = first_row.type, ir.VectorType(ir.FloatType(), _COLUMNS)
    height, depth = cgutils.unpack_tuple(code, inputs.shape)
    width = cgutils.unpack_tuple(code, panels.shape)[0]

    def pointer(array: Any, *index: Any) -> Any:
        shape, strides = (cgutils.unpack_tuple(code, each) for each in (array.shape, array.strides))
        return cgutils.get_item_pointer2(context, code, array.data, shape, strides, "C", index)

    def vector_at(array: Any, *index: Any) -> Any:
        return code.bitcast(pointer(array, *index), vector.as_pointer())

    def broadcast(value: Any) -> Any:
        one = code.insert_element(vector(None), value, number(0))
        return code.shuffle_vector(one, one, ir.VectorType(ir.IntType(32), _COLUMNS)(None))

    def span(first: Any, count: int, end: Any) -> list[Any]:
        """Lists `count` indices. Any past `end` repeat the first, which stores the same sums."""
        wanted = [code.add(first, number(step)) for step in range(count)]
        return [code.select(code.icmp_signed("<", each, end), each, first) for each in wanted]

    rows, strips = span(first_row, _ROWS, height), span(first_strip, STRIPS, width)
    places = [(row, strip) for row in rows for strip in strips]
    addresses = [vector_at(sums, row, code.mul(strip, number(_COLUMNS))) for row, strip in places]
    tile = [cgutils.alloca_once_value(code, code.load(address, align=4)) for address in addresses]
    with cgutils.for_range(code, depth) as loop:
        # LLVM merges the loads that repeat.
        for (row, strip), total in zip(places, tile, strict=True):
            weights = code.load(vector_at(panels, strip, loop.index, number(0)), align=4)
            size = broadcast(code.load(pointer(inputs, row, loop.index)))
            product = code.fmul(size, weights, flags=["contract"])
            code.store(code.fadd(code.load(total), product, flags=["contract"]), total)
    for total, address in zip(tile, addresses, strict=True):
        code.store(code.load(total), address, align=4)
    return context.get_dummy_value()
