"""`Laws` and `Position` as NumPy records, whose fields compiled code reads by the same names."""

from collections.abc import Iterable
from dataclasses import fields
from operator import attrgetter
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from hearts.core.laws import Laws
from hearts.core.rules import Rules
from hearts.kernels.position import Position

# These two hold one record for each deal of a batch. Deals under the same rules share `one_laws`.
LawsArray: TypeAlias = NDArray[Any]
Positions: TypeAlias = NDArray[Any]
Integers: TypeAlias = NDArray[np.int64]
Reals: TypeAlias = NDArray[np.float64]

_FIELDS = [field.name for field in fields(Position)]
_values_of = attrgetter(*_FIELDS)


def _record_type(names: Iterable[str], sample: Iterable[Any]) -> np.dtype[Any]:
    layout = [
        (name, np.bool_ if isinstance(value, bool) else np.int64, np.shape(value))
        for name, value in zip(names, sample, strict=True)
    ]
    return np.dtype(layout, align=True)


LAWS = _record_type(Laws._fields, Rules().laws)
POSITION = _record_type(_FIELDS, _values_of(Position()))


def laws_array(rules: Iterable[Rules]) -> LawsArray:
    return np.array([tuple(each.laws) for each in rules], dtype=LAWS)


def position_array(positions: Iterable[Position]) -> Positions:
    return np.array([_values_of(each) for each in positions], dtype=POSITION)


def blank_positions(size: int) -> Positions:
    return np.repeat(position_array([Position()]), size)


def rows_of(array: NDArray[Any], which: Integers) -> NDArray[Any]:
    """Returns `array[which]`, copied as bytes, which is many times faster than field by field."""
    return array.view(f"V{array.itemsize}")[which].view(array.dtype)
