"""Each guess at the columns' roles, read in each way that the numbers could be meant."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import islice
from math import inf

from hearts.core.errors import InputError
from hearts.core.laws import MAX_PLAYERS
from hearts.pad.outcomes import deck_points
from hearts.pad.sheets.cells import Line, plain
from hearts.pad.sheets.columns import PLAIN, Column, find_columns
from hearts.pad.sheets.figures import Figures, Layout
from hearts.pad.sheets.layout import lay_out
from hearts.pad.sheets.reading import CLEAR_MARGIN, Reading, Way
from hearts.pad.sheets.roles import Guess, Roles, guesses, with_labels
from hearts.pad.sheets.seating import Seating
from hearts.pad.sheets.tables import Table

# The ways are compared on this many deals, so that a long table is read through only once.
_DEALS_SAMPLED = 48
_LINES_SAMPLED = 4 * _DEALS_SAMPLED
# Only a table that fits no layout gets as far as this, and after several such there are fewer.
_MOST_GUESSES, _FEW_GUESSES, _SEVERAL_FAILURES = 48, 4, 8
_SLIGHT_FINAL = 6


@dataclass(slots=True)
class Habits:
    """What a file's surest tables show of how the others are meant."""

    way: Way | None = None
    players: dict[str, bool] = field(default_factory=dict)
    """Whether each heading that was met is a player's."""

    failures: int = 0

    def learn(self, layout: Layout, way: Way | None, *, is_sure: bool) -> None:
        self.failures += not is_sure
        if not is_sure or len(layout.rows) < 3:
            return
        self.way = self.way or way
        for column, role in layout.roles.items() if layout.columns("player") else ():
            if heading := plain(layout.table.header.cell(column)):
                self.players.setdefault(heading, role == "player")


@dataclass(slots=True)
class Trial:
    guess: Guess
    layout: Layout
    reading: Reading
    misfit: int
    """What the sums and the size of the table count against it."""
    cost: int
    """That, and how unlikely it was beforehand."""


def try_readings(
    table: Table,
    columns: Sequence[Column],
    seating: Seating,
    settled: Mapping[str, str],
    given: Roles,
    habits: Habits,
) -> list[Trial]:
    """Returns the readings that come near the cheapest."""
    trials: list[Trial] = []
    least: float = inf

    @cache
    def sample(name: int | None) -> tuple[Table, Sequence[Column]]:
        part = _sampled(table, name)
        return part, columns if part is table else find_columns(part, habits.players)

    # Too many columns can be a club's members only if some were away.
    always = {each.index for each in columns if None not in each.numbers}
    possible = (
        each
        for each in guesses(columns, given, seating.fewest)
        if sum(each.roles.get(n) == "player" for n in always) <= MAX_PLAYERS
    )
    most = _MOST_GUESSES if habits.failures < _SEVERAL_FAILURES else _FEW_GUESSES
    for guess in islice(possible, most):
        if guess.cost >= least + CLEAR_MARGIN:
            break
        names = [n for n, role in guess.roles.items() if role == "name"]
        part, its_columns = sample(names[0] if len(names) == 1 else None)
        layout = laid_out(part, its_columns, guess, given, seating)
        rows = layout.rows[:_DEALS_SAMPLED]
        if not rows and (names or guess.cost or not seating.fits(len(guess.roles))):
            continue
        has_minus = any((number or 0) < 0 for each in rows for number in each.numbers)
        slight = sum(each.is_slight for each in columns if each.index in guess.roles.keys() - given)
        for cost, way in _ways(rows, seating, settled, habits.way):
            # Hardly anyone ends a game on 0 or 1.
            cost += _SLIGHT_FINAL * slight * (way.cells == "finals")
            # Penalties can be minus in a sheet with no minus sign, but only if that explains more.
            is_odd = way.minus and not (has_minus or way.start or "penalties" in settled)
            budget = (max(least - 1, 0) if is_odd else least + CLEAR_MARGIN - 1) - guess.cost - cost
            try:
                reading = Reading(rows, way, seating, budget=budget) if budget >= 0 else None
            except InputError as error:
                if error.reason != "player-count":
                    seating.refused = seating.refused or error
                continue
            if reading and reading.charge <= budget and (reading.count or not rows):
                misfit = reading.charge + _table_cost(reading, seating)
                trials.append(Trial(guess, layout, reading, misfit, guess.cost + cost + misfit))
                least = min(least, trials[-1].cost)
        if trials and not rows:
            break
    return trials


def laid_out(
    table: Table, columns: Sequence[Column], guess: Guess, given: Roles, seating: Seating
) -> Layout:
    roles = {**with_labels(guess.roles, columns, given, seating.fewest), **guess.roles}
    turns = None
    if "player" in roles.values() and {"game", "deal"}.isdisjoint(roles.values()):
        spare = (each for each in columns if each.index not in {*guess.roles, *given})
        turns = next((each.index for each in spare if each.goes_round(len(guess.roles))), None)
    return lay_out(table, roles, seating, turns)


def _sampled(table: Table, name: int | None) -> Table:
    """Returns enough of a long table to hold its first deals, in whatever order it has them."""
    lines = table.lines
    if len(lines) <= _LINES_SAMPLED:
        return table
    if name is None:
        return replace(table, lines=lines[: _LINES_SAMPLED // 2] + lines[-_LINES_SAMPLED // 2 :])
    seen = Counter[str]()
    kept: list[Line] = []
    for line in lines:
        seen[line.cell(name)] += 1
        if seen[line.cell(name)] <= 2 * _DEALS_SAMPLED and len(kept) < 20 * _LINES_SAMPLED:
            kept.append(line)
    return replace(table, lines=kept)


def _ways(
    rows: Sequence[Figures], seating: Seating, settled: Mapping[str, str], habit: Way | None
) -> Iterator[tuple[int, Way]]:
    """Yields each way that the numbers could be meant, with a cost for how rare it is."""
    deals = [each for each in rows if not each.is_totals]
    cells, penalties = settled.get("cells"), settled.get("penalties")
    costs = {"points": 0, **({"totals": 0} if len(deals) > 1 else {}), "finals": 2, "countdown": 2}
    for kind in [cells] if cells else costs if deals else ["points"]:
        signs = [penalties == "minus"] if penalties else [False, True]
        ways = [Way(kind, minus) for minus in signs]
        if kind == "countdown":
            ways = [Way(kind, True, start) for start in _starts(deals, seating, bool(cells), habit)]
        for way in ways:
            cost = (0 if cells else costs[kind]) + 2 * bool(way.start % 10)
            if habit and "finals" not in (kind, habit.cells):
                cost = 0 if way[:3] == habit[:3] else cost + CLEAR_MARGIN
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


def _table_cost(reading: Reading, seating: Seating) -> int:
    """Most tables are of the rules' own size. A seventh column is more often an id or a sum."""
    players = reading.games[0].standing.rules.players if reading.games else seating.players
    if players == seating.players:
        return 0
    return PLAIN if seating.is_settled else 1 + (players == MAX_PLAYERS)
