"""Choosing among the ways to read a sheet, or asking which is meant."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import product, zip_longest
from math import inf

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
    choices, *others = (
        _choices(layout, rules_for(len(layout.names)), {**settled, "first-column": first})
        for first, layout in layouts.items()
    )
    best, doubt = min(choices, key=_preference), None
    for other_choices in others:
        # The first column is what it looks like, unless the deals fit far better otherwise.
        other = min(other_choices, key=_preference)
        if _charge(best) - _charge(other) >= 2 * CLEAR_MARGIN:
            choices, best = other_choices, other
        elif _charge(best) > _charge(other):
            doubt = _doubt(best, other)
    for rival in choices:
        if _charge(rival) - _charge(best) >= CLEAR_MARGIN:
            continue
        if rival.reading.result == best.reading.result:
            continue
        if _charge(best):
            raise Ambiguous(_doubt(best, rival))
        if rival.reading.oddities <= best.reading.oddities:
            doubt = doubt or _doubt(best, rival)
    return Choice(best.reading, best.settings, doubt)


def _choices(layout: Layout, rules: Rules, settled: Mapping[str, str]) -> list[Choice]:
    open_to: dict[str, Sequence[str]] = {
        "penalties": SETTINGS["penalties"],
        "cells": SETTINGS["cells"][: 2 if len(layout.deals) > 1 else 1],
        "last-row": SETTINGS["last-row"][: 2 if layout.may_end_in_totals else 1],
    }
    open_to |= {name: [settled[name]] for name in SETTINGS if name in settled}
    unlabelled = bool(layout.deals) and all(n != len(layout.deals) for n, _ in layout.totals)
    choices: list[Choice] = []
    for values in product(*open_to.values()):
        settings = dict(zip(open_to, values, strict=True))
        minus, last = settings["penalties"] == "minus", settings["last-row"] == "totals"
        way = Way(settings["cells"] == "totals", minus, last and unlabelled)
        least = min(map(_charge, choices), default=inf)
        # Penalties can be minus in a sheet with no minus sign, but only if that explains more.
        budget = max(0, least - 1) if minus and not layout.has_minus else least + CLEAR_MARGIN
        reading = read_as(layout, rules, way, budget=budget)
        if reading.charge <= budget:
            choices.append(Choice(reading, settings))
    return choices


def _charge(choice: Choice) -> int:
    return choice.reading.charge


def _preference(choice: Choice) -> tuple[int, bool, int]:
    """A lone minus number, as in −26, 0, 0, 0, is a moon as scored before it is a penalty.

    With a clear bonus, −13, −13, +13, +13 fits either sign, so the rules' own comes first.
    """
    reading, rules = choice.reading, choice.reading.rules
    unusual = reading.way.minus and rules.moon != "off"
    if rules.clear_bonus:
        unusual = reading.way.minus != rules.show_minus
    return reading.charge, unusual and reading.layout.has_minus, reading.oddities


def _doubt(best: Choice, rival: Choice) -> Doubt:
    setting = next(name for name in SETTINGS if best.settings[name] != rival.settings[name])
    pairs = zip_longest(best.reading.result, rival.reading.result)
    place = next(index for index, (one, other) in enumerate(pairs) if one != other)
    row = max(best.reading.sheet_rows, rival.reading.sheet_rows, key=len)[place]
    return Doubt(setting, SETTINGS[setting], Message(f"sheet.which-{setting}", row=row))
