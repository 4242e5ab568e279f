"""Checks on the shape of values that come from outside. `name` is what an error calls them."""

import operator
import re
import unicodedata
from collections.abc import Iterable, Mapping, Set
from itertools import islice
from typing import TypeVar

from hearts.core.errors import InputError, malformed, shown
from hearts.locales import Message

MAX_NAME_LENGTH = 40

_Choice = TypeVar("_Choice", bound=str)
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def whole_number(name: str, value: object, low: int, high: int) -> int:
    try:
        number = operator.index(value)  # type: ignore[arg-type]
        if low <= number <= high and not isinstance(value, bool):
            return number
    except TypeError:
        pass
    if isinstance(value, str) and re.fullmatch(r"-?\d{1,9}", value):
        raise _quoted("bad-number", name, value)
    raise malformed("bad-number", name=name, value=shown(value), low=low, high=high)


def boolean(name: str, value: object) -> bool:
    if isinstance(value, bool):
        return value
    if isinstance(value, str) and value in ("true", "false"):
        raise _quoted("bad-boolean", name, value)
    raise malformed("bad-boolean", name=name, value=shown(value))


def _quoted(reason: str, name: str, value: str) -> InputError:
    """Without this, the text "4" would be told that it must be a number such as 4."""
    return InputError(reason, Message("error.quoted", name=name, value=value))


def one_of(name: str, value: object, choices: tuple[_Choice, ...]) -> _Choice:
    for choice in choices:
        if isinstance(value, str) and value == choice:
            return choice
    raise malformed("bad-choice", name=name, value=shown(value), choices=choices)


def items(name: str, value: object, most: int) -> list[object]:
    if isinstance(value, str | bytes | Mapping) or not isinstance(value, Iterable):
        raise malformed("not-a-list", name=name, value=shown(value))
    found = list(islice(value, most + 1))
    if len(found) > most:
        raise malformed("too-many", name=name, most=most)
    return found


def one_per_seat(name: str, value: object, players: int) -> list[object]:
    if isinstance(value, Set):  # it has no order, so no seats
        raise malformed("not-a-list", name=name, value=shown(value))
    found = items(name, value, most=52)
    if len(found) != players:
        raise malformed("not-one-per-seat", name=name, players=players, found=len(found))
    return found


def table(name: str, value: object, most: int) -> Mapping[object, object]:
    if not isinstance(value, Mapping):
        raise malformed("not-a-table", name=name, value=shown(value))
    if len(value) > most:
        raise malformed("too-many", name=name, most=most)
    return value


def player_name(value: object) -> str:
    """A name without its stray spaces; it may be empty."""
    if not isinstance(value, str):
        raise malformed("name-not-text", value=shown(value))
    name = value.strip()
    if len(name) > MAX_NAME_LENGTH:
        raise malformed("name-too-long", most=MAX_NAME_LENGTH)
    for character in name:
        hidden = unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp")
        if hidden or character in _DIRECTION_OVERRIDES:
            raise malformed("name-has-control", value=shown(name))
    return name
