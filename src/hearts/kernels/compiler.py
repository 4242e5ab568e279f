"""Hands the laws, and the functions built on them, to Numba."""

import hashlib
import inspect
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any, TypeVar, cast

import numba
from numba.extending import intrinsic, overload, register_jitable

from hearts.core import laws
from hearts.kernels import features, outlook, position
from hearts.kernels.cache import CheckedCache

_Function = TypeVar("_Function", bound=Callable[..., Any])


def kernel(function: _Function) -> _Function:
    """Compile on first call, release the GIL, and keep the machine code for later processes."""
    # Numba checks its cache against the function's own file alone, and would run stale laws.
    # It names the cache after the function, so the name carries a hash of all that it may call.
    function.__qualname__ += "_" + _digest(Path(inspect.getfile(function)).parent)
    compiled = numba.njit(nogil=True, error_model="numpy")(function)
    with suppress(RuntimeError):  # no folder can be written to
        compiled._cache = CheckedCache(function)  # type: ignore[attr-defined, no-untyped-call]
    return cast(_Function, compiled)


def helper(function: _Function) -> _Function:
    """Let kernels call a function that allocates nothing. Python still runs it as it is."""
    # Counting references to each array that is handed on would take most of a kernel's time.
    return register_jitable(error_model="numpy", _nrt=False)(function)


@cache
def _digest(folder: Path) -> str:
    sources = {Path(laws.__file__), *Path(__file__).parent.glob("*.py"), *folder.glob("*.py")}
    return hashlib.sha256(b"".join(path.read_bytes() for path in sorted(sources))).hexdigest()[:12]


# Numba has neither `int.bit_count` nor `int.bit_length`; the processor has both.


@intrinsic
def _ones(_context: Any, _cards: Any) -> Any:
    return numba.int64(numba.int64), lambda _, builder, __, args: builder.ctpop(args[0])


@intrinsic
def _leading_zeros(_context: Any, _cards: Any) -> Any:
    def build(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return builder.ctlz(args[0], context.get_constant(numba.boolean, False))

    return numba.int64(numba.int64), build


def _register(module: ModuleType, *skipped: object) -> None:
    for function in vars(module).values():
        is_own = isinstance(function, FunctionType) and function.__module__ == module.__name__
        if is_own and function not in skipped:
            helper(function)


overload(laws.count)(lambda cards: lambda cards: _ones(cards))  # type: ignore[call-arg]
overload(laws.highest)(lambda cards: lambda cards: 63 - _leading_zeros(cards))  # type: ignore[call-arg]
_register(laws, laws.count, laws.highest)
_register(position, position.position_of, position.turns_of)
_register(outlook)
_register(features)
