"""Choosing among the ways to read a sheet, or asking which is meant."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product, zip_longest

from hearts.core.errors import InputError
from hearts.core.rules import Rules
from hearts.locales import Message
from hearts.pad.sheets.layout import Layout
from hearts.pad.sheets.reading import CLEAR_MARGIN, Reading, Way, read_as

# What a person may settle, with the values of each. They are flags of `hearts score` too.
SETTINGS = {
    "first-column": ("player", "labels"),
    "cells": ("points", "totals"),
    "penalties": ("plus", "minus"),
    "last-row": ("deal", "totals"),
}


@dataclass(frozen=True, slots=True)
class Doubt:
    """A question about a sheet, which a setting answers."""

    setting: str
    values: tuple[str, ...]
    question: Message


class Ambiguous(InputError):
    def __init__(self, doubt: Doubt) -> None:
        super().__init__("ambiguous-sheet", doubt.question)
        self.doubt = doubt


@dataclass(frozen=True, slots=True)
class Choice:
    reading: Reading
    settings: dict[str, str]
    doubt: Doubt | None = None
    """Set where another reading fits as well, but is much the less usual."""


def choose(
    layouts: Mapping[str, Layout], rules_for: Callable[[int], Rules], settled: Mapping[str, str]
) -> Choice:
    """`layouts` are by what the first column is taken for. The usual reading wins a tie."""
    choices = list(_choices(layouts, rules_for, settled))
    cheapest = {
        first: min(
            each.reading.charge for each in choices if each.settings["first-column"] == first
        )
        for first in layouts
    }
    # A named column is a player unless the deals fit better without it.
    first = min(cheapest, key=cheapest.__getitem__)
    choices = [each for each in choices if each.settings["first-column"] == first]
    best = min(choices, key=lambda choice: choice.reading.charge)
    doubt = None
    for rival in choices:
        if rival.reading.charge - best.reading.charge >= CLEAR_MARGIN:
            continue
        if rival.reading.result == best.reading.result:
            continue
        if best.reading.charge:
            raise Ambiguous(_doubt(best, rival))
        if _irregular(rival.reading) <= _irregular(best.reading):
            doubt = doubt or _doubt(best, rival)
    return Choice(best.reading, best.settings, doubt)


def _choices(
    layouts: Mapping[str, Layout], rules_for: Callable[[int], Rules], settled: Mapping[str, str]
) -> Iterator[Choice]:
    for first, layout in layouts.items():
        rules = rules_for(len(layout.names))
        numbers = [number or 0 for figures in layout.deals for number in figures.numbers]
        open_to: dict[str, Sequence[str]] = {
            "cells": SETTINGS["cells"][: 2 if len(layout.deals) > 1 else 1],
            "penalties": SETTINGS["penalties"][: 2 if min(numbers, default=0) < 0 else 1],
            "last-row": SETTINGS["last-row"][: 2 if layout.may_end_in_totals else 1],
        }
        open_to |= {name: [settled[name]] for name in open_to if name in settled}
        for cells, penalties, last in product(*open_to.values()):
            unlabelled = not any(above == len(layout.deals) for above, _ in layout.totals)
            ends_in_totals = last == "totals" and unlabelled and bool(layout.deals)
            way = Way(cells == "totals", penalties == "minus", ends_in_totals)
            settings = dict(zip(SETTINGS, (first, cells, penalties, last), strict=True))
            yield Choice(read_as(layout, rules, way, {}), settings)


def _irregular(reading: Reading) -> int:
    return sum(row.outcome.by_the_rules is not None for row in reading.rows)


def _doubt(best: Choice, rival: Choice) -> Doubt:
    setting = next(name for name in SETTINGS if best.settings[name] != rival.settings[name])
    pairs = zip_longest(best.reading.result, rival.reading.result)
    place = next(index for index, (one, other) in enumerate(pairs) if one != other)
    row = max(best.reading.sheet_rows, rival.reading.sheet_rows, key=len)[place]
    return Doubt(setting, SETTINGS[setting], Message(f"sheet.which-{setting}", row=row))
