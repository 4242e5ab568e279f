"""The compiled form of `matmul.add_product`, which works on one tile of sums at a time."""

from typing import Any

import numba
from llvmlite import ir  # type: ignore[import-untyped]
from numba.core import cgutils
from numba.core.codegen import get_host_cpu_features
from numba.extending import intrinsic

from hearts.kernels.matmul import COLUMNS

# A tile of this many rows and one strip just fills the registers of AVX2, and fits those of NEON.
ROWS = 6
# Those of AVX-512 hold four such strips. Each sum is added up in the same order either way.
STRIPS = 4 if "+avx512f" in get_host_cpu_features() else 1  # type: ignore[no-untyped-call]


def tiled_product(sums: Any, inputs: Any, panels: Any) -> Any:
    def add_product(sums: Any, inputs: Any, panels: Any) -> None:
        strips, depth, width = panels.shape
        if (
            inputs.shape != (len(sums), depth)
            or sums.shape[1] != strips * width
            or width != COLUMNS
        ):
            raise ValueError("the shapes of a product do not match")
        for row in range(0, len(sums), ROWS):
            for strip in range(0, strips, STRIPS):
                _add_tile(sums, inputs, panels, row, strip)  # type: ignore[call-arg]

    return add_product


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
    number, vector = first_row.type, ir.VectorType(ir.FloatType(), COLUMNS)
    height, depth = cgutils.unpack_tuple(code, inputs.shape)
    width = cgutils.unpack_tuple(code, panels.shape)[0]

    def pointer(array: Any, *index: Any) -> Any:
        shape, strides = (cgutils.unpack_tuple(code, each) for each in (array.shape, array.strides))
        return cgutils.get_item_pointer2(context, code, array.data, shape, strides, "C", index)

    def vector_at(array: Any, *index: Any) -> Any:
        return code.bitcast(pointer(array, *index), vector.as_pointer())

    def broadcast(value: Any) -> Any:
        one = code.insert_element(vector(None), value, number(0))
        return code.shuffle_vector(one, one, ir.VectorType(ir.IntType(32), COLUMNS)(None))

    def span(first: Any, count: int, end: Any) -> list[Any]:
        """Lists `count` indices. Any past `end` repeat the first, which stores the same sums."""
        wanted = [code.add(first, number(step)) for step in range(count)]
        return [code.select(code.icmp_signed("<", each, end), each, first) for each in wanted]

    rows, strips = span(first_row, ROWS, height), span(first_strip, STRIPS, width)
    places = [(row, strip) for row in rows for strip in strips]
    addresses = [vector_at(sums, row, code.mul(strip, number(COLUMNS))) for row, strip in places]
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
