"""Compiles the kernels with Numba, and lets them call the laws and the other plain modules."""

import hashlib
import inspect
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import FunctionType
from typing import Any, TypeVar, cast

import numba
from numba.extending import intrinsic, overload, register_jitable

from hearts.core import laws
from hearts.kernels import features, inputs, matmul, position, table_features, tile, win_chance
from hearts.kernels.cache import CheckedCache

_Function = TypeVar("_Function", bound=Callable[..., Any])
# Counting references to each array that is handed on would take most of a kernel's time.
_NO_ALLOCATION: Any = {"_nrt": False}


ENTRIES: list[Any] = []
"""The dispatcher of every `entry` imported so far."""


def kernel(function: _Function) -> _Function:
    """Compiles a function on its first call, to run without the GIL, and caches it on disk."""
    return _compiled(function)


def entry(function: _Function) -> _Function:
    """Makes a kernel that the site has too, provided that `master`'s warm-up calls it.

    It cannot allocate, so it takes every array that it needs and returns nothing. Its arguments are
    integers, contiguous arrays, and tuples of those.
    """
    compiled = _compiled(function, **_NO_ALLOCATION)
    ENTRIES.append(compiled)
    return compiled


def _compiled(function: _Function, **options: Any) -> _Function:
    # Numba checks its cache against the function's own file alone, and would run stale laws.
    # It names the cache after the function, so the name carries a hash of all that it may call.
    function.__qualname__ += "_" + _digest(Path(inspect.getfile(function)).parent)
    compiled = numba.njit(nogil=True, error_model="numpy", **options)(function)
    with suppress(RuntimeError):  # This is raised when no cache folder is writable.
        compiled._cache = CheckedCache(function)  # type: ignore[no-untyped-call]
    return cast(_Function, compiled)


def helper(function: _Function) -> _Function:
    """Lets kernels call a function that allocates nothing. Python still runs it uncompiled."""
    return register_jitable(error_model="numpy", **_NO_ALLOCATION)(function)


@cache
def _digest(folder: Path) -> str:
    sources = {Path(laws.__file__), *Path(__file__).parent.glob("*.py"), *folder.glob("*.py")}
    return hashlib.sha256(b"".join(path.read_bytes() for path in sorted(sources))).hexdigest()[:12]


# Numba has neither `int.bit_count` nor `int.bit_length`; the processor has both.


@intrinsic
def _popcount(_context: Any, _cards: Any) -> Any:
    return numba.int64(numba.int64), lambda _, builder, __, args: builder.ctpop(args[0])


@intrinsic
def _leading_zeros(_context: Any, _cards: Any) -> Any:
    def build(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return builder.ctlz(args[0], context.get_constant(numba.boolean, False))

    return numba.int64(numba.int64), build


overload(laws.count)(lambda cards: lambda cards: _popcount(cards))  # type: ignore[call-arg]
overload(laws.highest)(lambda cards: lambda cards: 63 - _leading_zeros(cards))  # type: ignore[call-arg]
overload(matmul.add_product, jit_options=_NO_ALLOCATION, strict=False)(
    lambda sums, inputs, panels, zeros, found: tile.tiled_product(tile.TILING)
)
# Kernels may call any other function of the plain modules.
for _module in (laws, position, win_chance, inputs, table_features, features):
    for _each in vars(_module).values():
        _is_own = isinstance(_each, FunctionType) and _each.__module__ == _module.__name__
        if _is_own and _each not in (laws.count, laws.highest):
            helper(_each)
