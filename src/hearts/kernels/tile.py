"""The compiled form of `matmul.add_product`, which keeps one tile of sums at a time in registers.

Numba does not do that by itself, so the tiles are written in LLVM IR. Each sum is added up in the
order of the inputs, so the shape of a tile changes its speed and never its result.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numba
from llvmlite import ir  # type: ignore[import-untyped]
from numba.core import cgutils
from numba.core.codegen import get_host_cpu_features
from numba.extending import intrinsic

from hearts.kernels.matmul import COLUMNS


class Tiling(NamedTuple):
    rows: int
    strips: int
    sparse_strips: int
    """A sparse tile has one row, and skips the inputs that are zero."""
    sparse_from: float
    """It is the faster once this share of the inputs are zero."""


# A larger tile would spill out of the registers. That of AVX2 also fits those of NEON.
AVX2 = Tiling(rows=6, strips=1, sparse_strips=4, sparse_from=0.7)
AVX512 = Tiling(rows=6, strips=4, sparse_strips=8, sparse_from=0.7)
WEBASSEMBLY = Tiling(rows=2, strips=1, sparse_strips=2, sparse_from=0.4)

TILING = AVX512 if "+avx512f" in get_host_cpu_features() else AVX2  # type: ignore[no-untyped-call]

_MATRIX, _STACK, _LIST = numba.float32[:, ::1], numba.float32[:, :, ::1], numba.uint32[::1]
_VECTOR = ir.VectorType(ir.FloatType(), COLUMNS)
_INDEX, _LISTED = ir.IntType(64), ir.IntType(32)
# Inputs are compared with zero this many at a time.
_GROUP = 8


def tiled_product(tiling: Tiling) -> Callable[..., None]:
    """Returns `matmul.add_product` in a form for Numba to compile."""
    rows, dense_strips, sparse_strips, sparse_from = tiling
    add_tile, add_sparse_tile = _dense_tile(rows, dense_strips), _sparse_tile(sparse_strips)

    def add_product(sums: Any, inputs: Any, panels: Any, zeros: Any, found: Any) -> None:
        height, (strips, depth, width) = len(sums), panels.shape
        fits = inputs.shape == (height, depth) and sums.shape[1] == strips * width
        if not fits or width != COLUMNS or found.shape[1] <= depth:
            raise ValueError("the shapes of a product do not match")
        if zeros < sparse_from:
            for strip in range(0, strips, dense_strips):
                for row in range(0, height, rows):
                    add_tile(sums, inputs, panels, row, strip)
            return
        # A few rows take each tile's weights in turn, while those are in the nearest cache.
        for first in range(0, height, len(found)):
            some = range(min(len(found), height - first))
            for nth in some:
                values, listed = inputs[first + nth], found[nth]
                listed[depth] = _list_nonzero(values, listed)  # type: ignore[call-arg]
            for strip in range(0, strips, sparse_strips):
                for nth in some:
                    count = found[nth, depth]
                    add_sparse_tile(sums, inputs, panels, first + nth, strip, found[nth], count)

    return add_product


@intrinsic
def _list_nonzero(_context: Any, _values: Any, _listed: Any) -> Any:
    """Writes the indices of the values that are not zero, and returns their number."""
    return numba.intp(numba.float32[::1], _LIST), _write_listing


def _write_listing(context: Any, code: Any, signature: Any, args: Any) -> Any:
    values, listed = _arrays(context, code, signature, args)
    count = cgutils.alloca_once_value(code, _INDEX(0))

    def list_groups(start: Any, stop: Any, size: int) -> None:
        """A table gives the indices for each pattern of zeros, which saves a step for each one."""
        group = ir.VectorType(_LISTED, size)
        patterns = [sorted(range(size), key=lambda i: ~bits >> i & 1) for bits in range(1 << size)]
        table = ir.ArrayType(group, len(patterns))([group(each) for each in patterns])
        table = cgutils.global_constant(code, "indices", table)
        with cgutils.for_range_slice(code, start, stop, _INDEX(size)) as (first, _):
            some = code.load(_as_vector(code, code.gep(values.data, [first]), group), align=4)
            bits = code.bitcast(code.icmp_signed("!=", some, group(None)), ir.IntType(size))
            pattern, before = code.zext(bits, _INDEX), code.load(count)
            indices = code.load(code.gep(table, [_INDEX(0), pattern]))
            indices = code.add(indices, _broadcast(code, code.trunc(first, _LISTED), size))
            code.store(indices, _as_vector(code, code.gep(listed.data, [before]), group), align=4)
            code.store(code.add(before, code.ctpop(pattern)), count)

    whole = code.and_(values.nitems, _INDEX(-_GROUP))
    list_groups(_INDEX(0), whole, _GROUP)
    list_groups(whole, values.nitems, 1)
    return code.load(count)


def _dense_tile(rows: int, strips: int) -> Any:
    def write(context: Any, code: Any, signature: Any, args: Any) -> Any:
        tile = _Tile(context, code, signature, args, rows, strips)
        with cgutils.for_range(code, tile.depth) as loop:
            tile.add_input(loop.index)
        return tile.store()

    @intrinsic
    def add_tile(_: Any, _sums: Any, _inputs: Any, _panels: Any, _row: Any, _strip: Any) -> Any:
        return numba.void(_MATRIX, _MATRIX, _STACK, numba.intp, numba.intp), write

    return add_tile


def _sparse_tile(strips: int) -> Any:
    def write(context: Any, code: Any, signature: Any, args: Any) -> Any:
        tile = _Tile(context, code, signature, args, 1, strips)
        listed = _arrays(context, code, signature, args)[-1]
        with cgutils.for_range(code, args[-1]) as loop:
            tile.add_input(code.zext(code.load(code.gep(listed.data, [loop.index])), _INDEX))
        return tile.store()

    @intrinsic
    def add_tile(
        _: Any, _sums: Any, _inputs: Any, _panels: Any, _row: Any, _strip: Any, _list: Any, _n: Any
    ) -> Any:
        index = numba.intp
        return numba.void(_MATRIX, _MATRIX, _STACK, index, index, _LIST, index), write

    return add_tile


class _Tile:
    """Writes the code that loads a tile's sums, adds to them, and stores them."""

    def __init__(
        self, context: Any, code: Any, signature: Any, args: Any, rows: int, strips: int
    ) -> None:
        self._context, self._code = context, code
        sums, self._inputs, self._panels = _arrays(context, code, signature, args)[:3]
        height, self.depth = cgutils.unpack_tuple(code, self._inputs.shape)
        self._rows = self._span(args[3], rows, height)
        self._strips = self._span(args[4], strips, code.extract_value(self._panels.shape, 0))
        self._sums = [
            _as_vector(code, self._address(sums, row, code.mul(strip, _INDEX(COLUMNS))), _VECTOR)
            for strip in self._strips
            for row in self._rows
        ]
        self._totals = [cgutils.alloca_once_value(code, code.load(s, align=4)) for s in self._sums]

    def add_input(self, nth: Any) -> None:
        code, totals = self._code, iter(self._totals)
        inputs = [code.load(self._address(self._inputs, row, nth)) for row in self._rows]
        sizes = [_broadcast(code, each, COLUMNS) for each in inputs]
        for strip in self._strips:
            start = self._address(self._panels, strip, nth, _INDEX(0))
            weights = code.load(_as_vector(code, start, _VECTOR), align=4)
            for size in sizes:
                total, product = next(totals), code.fmul(size, weights, flags=["contract"])
                code.store(code.fadd(code.load(total), product, flags=["contract"]), total)

    def store(self) -> Any:
        for total, address in zip(self._totals, self._sums, strict=True):
            self._code.store(self._code.load(total), address, align=4)
        return self._context.get_dummy_value()

    def _span(self, first: Any, count: int, end: Any) -> list[Any]:
        """Lists `count` indices. Any past `end` repeat the first, which stores the same sums."""
        code = self._code
        wanted = [code.add(first, _INDEX(step)) for step in range(count)]
        return [code.select(code.icmp_signed("<", each, end), each, first) for each in wanted]

    def _address(self, array: Any, *index: Any) -> Any:
        context, code = self._context, self._code
        shape, strides = (cgutils.unpack_tuple(code, each) for each in (array.shape, array.strides))
        if array is self._panels:
            shape = [*shape[:2], _INDEX(COLUMNS)]  # A constant saves a multiplication in the loop.
        return cgutils.get_item_pointer2(context, code, array.data, shape, strides, "C", index)


def _arrays(context: Any, code: Any, signature: Any, args: Any) -> list[Any]:
    return [
        context.make_array(kind)(context, code, value)
        for kind, value in zip(signature.args, args, strict=True)
        if isinstance(kind, numba.types.Array)
    ]


def _as_vector(code: Any, address: Any, vector: Any) -> Any:
    return code.bitcast(address, vector.as_pointer())


def _broadcast(code: Any, value: Any, size: int) -> Any:
    one = code.insert_element(ir.VectorType(value.type, size)(None), value, _INDEX(0))
    return code.shuffle_vector(one, one, ir.VectorType(_LISTED, size)(None))
