"""Each option's values and limits. How options bear on one another is in `rules`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import TypeVar

from hearts.core import checks
from hearts.core.cards import Card, first_repeat, read_card, read_cards
from hearts.core.errors import malformed, shown
from hearts.core.laws import MAX_REPRIEVES

NAMED_PASSES = ("left", "right", "rotate", "none")
OPENINGS = ("lowest-club", "any-club", "rotate")  # in the order of laws.OPEN_*
MOONS = ("shooter", "others", "best", "off")  # in the order of laws.MOON_*

REMOVED_BY_PLAYERS = {3: ("2D",), 4: (), 5: ("2C", "2D"), 6: ("2C", "3C", "2D", "3D")}
ROTATION_BY_PLAYERS = {3: (1, 2, 0), 4: (1, 3, 2, 0), 5: (1, 4, 2, 3, 0), 6: (1, 5, 2, 4, 3, 0)}

_Key = TypeVar("_Key", Card, int)


class NumberTable(Mapping[_Key, int]):
    """A table that cannot be changed, and so can be hashed."""

    def __init__(self, entries: Mapping[_Key, int]) -> None:
        self._entries: dict[_Key, int] = dict(sorted(entries.items()))

    def __getitem__(self, key: _Key | str) -> int:
        """A key's text serves as well, as it does when the table is given."""
        if not isinstance(key, str):
            return self._entries[key]
        return {str(own): number for own, number in self._entries.items()}[key]

    def __iter__(self) -> Iterator[_Key]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def __hash__(self) -> int:
        return hash(tuple(self._entries.items()))

    def __repr__(self) -> str:
        return repr(self._entries)


def _card_set(name: str, value: object) -> tuple[Card, ...]:
    cards = read_cards(name, value, most=16)
    if repeat := first_repeat(cards):
        raise malformed("listed-twice", name=name, value=repeat)
    return tuple(sorted(cards))


def _passing(name: str, value: object) -> str | tuple[int, ...]:
    if isinstance(value, str):
        return checks.one_of(name, value, NAMED_PASSES)
    offsets = checks.items(name, value, most=12)
    if not offsets:
        raise malformed("no-offsets")
    return tuple(checks.whole_number(name, offset, 0, 5) for offset in offsets)


def _points(name: str, value: object) -> NumberTable[Card]:
    points: dict[Card, int] = {}
    for key, worth in checks.table(name, value, most=52).items():
        card = read_card(key)
        if card in points:
            raise malformed("listed-twice", name=name, value=card)
        points[card] = checks.whole_number(f"{name} {card}", worth, -100, 100)
    return NumberTable(points)


def _reprieves(name: str, value: object) -> NumberTable[int]:
    reprieves: dict[int, int] = {}
    for key, lower in checks.table(name, value, most=MAX_REPRIEVES).items():
        is_digits = isinstance(key, str) and re.fullmatch(r"\d{1,9}", key)
        total = checks.whole_number(name, int(str(key)) if is_digits else key, 0, 1000)
        if total in reprieves:
            raise malformed("listed-twice", name=name, value=total)
        reprieves[total] = checks.whole_number(name, lower, 0, 1000)
        if reprieves[total] >= total:
            raise malformed("reprieve-not-lower", total=total, lower=reprieves[total])
    return NumberTable(reprieves)


def _deals(name: str, value: object) -> int | None:
    return None if value is None else checks.whole_number(name, value, 1, 100)


# name: (default, reader). The default of `removed` depends on `players`.
OPTIONS: dict[str, tuple[object, Callable[[str, object], object]]] = {
    "players": (4, partial(checks.whole_number, low=3, high=6)),
    "removed": ((), _card_set),
    "passing": ("left", _passing),
    "pass_count": (3, partial(checks.whole_number, low=1, high=5)),
    "unpassable": ((), _card_set),
    "opening": ("lowest-club", partial(checks.one_of, choices=OPENINGS)),
    "first_trick_points": (True, checks.boolean),
    "break_hearts": ("off", partial(checks.one_of, choices=("off", "hearts", "penalty"))),
    "queen_escape": (False, checks.boolean),
    "points": ({}, _points),
    "no_trick_bonus": (0, partial(checks.whole_number, low=0, high=100)),
    "moon": ("shooter", partial(checks.one_of, choices=MOONS)),
    "sun": (False, checks.boolean),
    "reprieves": ({}, _reprieves),
    "target": (100, partial(checks.whole_number, low=1, high=1000)),
    "ends": ("exceed", partial(checks.one_of, choices=("exceed", "reach"))),
    "deals": (None, _deals),
    "ties": ("share", partial(checks.one_of, choices=("share", "play-on"))),
    "show_minus": (True, checks.boolean),
}


def option_name(name: object) -> str:
    if not isinstance(name, str) or name not in OPTIONS:
        raise malformed("unknown-option", value=shown(name), choices=tuple(OPTIONS))
    return name


def read_options(given: Mapping[str, object]) -> dict[str, object]:
    """Every option, checked on its own, with defaults for those not given."""
    for name in given:
        option_name(name)
    options = {name: read(name, given.get(name, usual)) for name, (usual, read) in OPTIONS.items()}
    if "removed" not in given:
        players = checks.whole_number("players", options["players"], 3, 6)
        options["removed"] = _card_set("removed", REMOVED_BY_PLAYERS[players])
    return options
