"""Calls the kernels in Pyodide, which has no Numba. `publishing.kernels` compiles them for it."""

import ctypes
from collections.abc import Callable, Iterable, Iterator
from functools import cache, wraps
from pathlib import Path
from typing import Any, TypeVar, cast

import numpy as np

_Function = TypeVar("_Function", bound=Callable[..., Any])


def entry(function: _Function) -> _Function:
    """Replaces a function with its compiled form, which reads its arguments from 64-bit words."""

    @wraps(function)
    def call(*arguments: Any) -> None:
        values = list(_flattened(arguments))
        kinds = (None if isinstance(each, int) else (each.dtype, each.ndim) for each in values)
        words = np.array([word for each in values for word in _words_of(each)], np.int64)
        if _library()[symbol_for(function, kinds)](ctypes.c_void_p(words.ctypes.data)):
            raise RuntimeError(f"the kernel {function.__name__} refused its arguments")

    return cast(_Function, call)


def helper(function: _Function) -> _Function:
    """Leaves a function alone, since any entry that calls it has it built in."""
    return function


kernel = helper


def symbol_for(
    function: Callable[..., Any], kinds: Iterable[tuple[np.dtype[Any], int] | None]
) -> str:
    """Names an entry by each array's type and axes, with `None` for an integer.

    NumPy's default integer has 32 bits in Pyodide. An array of the wrong type finds no symbol, and
    so is never misread.
    """
    codes = (f"{each[0].kind}{each[0].itemsize}x{each[1]}" if each else "n" for each in kinds)
    return "_".join((*function.__module__.split("."), function.__name__, *codes))


def _flattened(values: Iterable[Any]) -> Iterator[Any]:
    for value in values:
        if isinstance(value, tuple):
            yield from _flattened(value)
        else:
            yield value


def _words_of(value: Any) -> tuple[int, ...]:
    """Lists the fields in which Numba passes a value. An array's first two name its owners."""
    if isinstance(value, int):
        return (value,)
    if not value.flags.c_contiguous:
        raise ValueError("a kernel takes only contiguous arrays")
    return (0, 0, value.size, value.itemsize, value.ctypes.data, *value.shape, *value.strides)


@cache
def _library() -> ctypes.CDLL:
    return ctypes.CDLL(str(Path(__file__).with_name("kernels.so")))
