"""What a table's numbers could mean."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from hearts.pad.outcomes import deck_points
from hearts.pad.sheets.costs import MARGIN, MISCOUNT, OTHER_RULES
from hearts.pad.sheets.figures import Figures
from hearts.pad.sheets.seating import Seating


class Way(NamedTuple):
    cells: str
    minus: bool
    start: int = 0
    """The score from which everyone counts down."""
    last_row: str | None = None
    """What an unlabelled last row is, if the user has said."""

    @property
    def is_running(self) -> bool:
        return self.cells in ("totals", "countdown")

    @property
    def settings(self) -> dict[str, str]:
        """What a user would say to have a sheet read this way."""
        said = {"cells": self.cells, "penalties": "minus" if self.minus else "plus"}
        return {**said, "last-row": self.last_row} if self.last_row else said

    def penalties(self, number: int | None) -> int:
        """Returns a number as written with penalties counted upward, from nought."""
        return (self.start - (number or 0)) if self.minus else number or 0


def ways(
    rows: Sequence[Figures], seating: Seating, settled: Mapping[str, str], habit: Way | None
) -> Iterator[tuple[float, Way]]:
    """Yields each way that the numbers could be meant, with its cost.

    `habit` is how the file's other tables were meant.
    """
    deals, rules = [each for each in rows if not each.is_totals], seating.base
    cells, penalties = settled.get("cells"), settled.get("penalties")
    kinds = {"points": 0, "totals": 0, "finals": 2 + len(deals), "countdown": MARGIN}
    # A lone minus number, as in −26, 0, 0, 0, is a moon as scored before it is a penalty.
    signs = {False: 0, True: OTHER_RULES - (rules.moon == "off")}
    if rules.clear_bonus:  # −13, −13, +13, +13 fits either sign.
        signs = {rules.show_minus: 0, not rules.show_minus: 1}
    for kind in [cells] if cells else kinds if deals else ["points"]:
        if kind == "countdown":
            # Some start always makes the first deal add up, so an odd one proves nothing.
            starts = _starts(deals, seating, bool(cells), habit)
            found = {Way(kind, True, n): {0: 0, 1: 2}.get(n % 10, MISCOUNT) for n in starts}
        elif penalties:
            found = {Way(kind, penalties == "minus"): 0}
        else:
            found = {Way(kind, minus): cost for minus, cost in signs.items()}
        for way, cost in found.items():
            cost += kinds[kind]
            if habit and "finals" not in (kind, habit.cells):
                cost = 0 if way[:3] == habit[:3] else cost + MARGIN
            if kind != "totals" or len(deals) > 1 or cells:
                yield cost, way._replace(last_row=settled.get("last-row"))


def _starts(
    deals: Sequence[Figures], seating: Seating, is_settled: bool, habit: Way | None
) -> list[int]:
    """Returns the scores from which the players could have counted down."""
    first = [number or 0 for number in deals[0].numbers] if deals else [0]
    rules = seating.base
    exact, rest = divmod(sum(first) + deck_points(rules.laws), len(first))
    starts = [
        *first[: len(set(first)) == 1],
        *([habit.start] if habit and habit.start else []),
        rules.target,
        round(exact, -1),
        *[max(first)] * (max(first) % 10 == 0),
        *[exact] * (not rest and (is_settled or len(deals) > 2)),
    ]
    # Only a bonus can take a score above its start.
    gain = rules.pot - deck_points(rules.laws) + rules.no_trick_bonus + rules.clear_bonus
    gain += rules.laws.moon_points * (rules.moon not in ("off", "others"))
    least = max(rules.pot, max(first) - gain)
    return [start for start in dict.fromkeys(starts) if is_settled or start >= least]
