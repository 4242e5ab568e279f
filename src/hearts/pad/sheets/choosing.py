"""Choosing among the ways to read a table, or asking which is meant.

Each guess at the columns' roles is read in each way that the numbers could be meant. The one that
costs least is taken if it is clearly the cheapest. Otherwise the reader asks.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import zip_longest
from math import inf

from hearts.core.errors import InputError, shown
from hearts.core.laws import MAX_PLAYERS
from hearts.locales import Message
from hearts.pad.outcomes import deck_points
from hearts.pad.scores import Flag
from hearts.pad.sheets.cells import Line, letters, plain, refusal
from hearts.pad.sheets.columns import PLAIN, Column, find_columns
from hearts.pad.sheets.layout import Figures, Layout, lay_out
from hearts.pad.sheets.reading import CLEAR_MARGIN, Reading, Way
from hearts.pad.sheets.roles import Guess, Roles, guesses, with_labels
from hearts.pad.sheets.seating import Seating
from hearts.pad.sheets.settings import SETTINGS, Ambiguous, Doubt, role_doubt
from hearts.pad.sheets.tables import Table

# The ways are compared on this many deals, so that a long table is read through only once.
_DEALS_SAMPLED = 48
_LINES_SAMPLED = 8 * _DEALS_SAMPLED
_SLIGHT_FINAL = 6


@dataclass(slots=True)
class Choice:
    layout: Layout
    way: Way | None = None
    """It is None where no set of columns could be the players."""
    most_fail: bool = False
    doubt: Doubt | None = None
    """Set where another reading fits as well, but is much the less usual."""
    problem: InputError | None = None
    """What must be answered or mended before this reading can be given as a result."""


@dataclass(slots=True)
class Habits:
    """What a file's surest tables show of how the others are meant."""

    way: Way | None = None
    players: dict[str, bool] = field(default_factory=dict)
    """Whether each heading that was met is a player's."""

    def learn(self, choice: Choice) -> None:
        layout = choice.layout
        if choice.problem or choice.doubt or choice.most_fail or len(layout.rows) < 3:
            return
        self.way = self.way or choice.way
        for column, role in layout.roles.items() if layout.columns("player") else ():
            if heading := plain(layout.table.header.cell(column)):
                self.players.setdefault(heading, role == "player")


@dataclass(slots=True)
class _Trial:
    guess: Guess
    layout: Layout
    reading: Reading
    cost: int


def choose(
    table: Table, seating: Seating, settled: Mapping[str, str], given: Roles, habits: Habits
) -> Choice:
    """`given` are roles that the user has settled."""
    columns = find_columns(table, habits.players)
    trials, misfit = _trials(table, columns, seating, settled, given, habits)
    if not trials:
        roles = with_labels(misfit.roles, columns, given, seating.fewest)
        return Choice(Layout(table, roles), problem=_miscounted(table, misfit, seating))
    best = min(trials, key=_preference)
    rivals = [each for each in trials if _is_rival(each, best)]
    if best.reading.most_fail and all(each.reading.most_fail for each in rivals):
        # Where nothing fits, fitting a little less badly is no reason for an unlikely layout.
        plainest = trials[0].guess.cost + 1
        best = min((each for each in trials if each.guess.cost <= plainest), key=_preference)
        rivals = []
    layout = best.layout
    if layout.table is not table:
        layout = _laid_out(table, columns, best.guess, given, seating)
    layout.flags += _skipped_columns(columns, layout.roles, given)
    choice = Choice(layout, best.reading.way, best.reading.most_fail, problem=layout.fault)
    # A doubt about the numbers comes first, since its answer may settle the columns too.
    for rival in sorted(rivals, key=lambda each: (each.guess != best.guess, each.cost)):
        doubt = _doubt(best, rival, table)
        if best.reading.charge or doubt.setting == "columns":
            choice.problem = choice.problem or Ambiguous(doubt)
        elif rival.reading.oddities <= best.reading.oddities:
            choice.doubt = choice.doubt or doubt
    # Too many names, or too few, are better said than mended by guessing.
    added = [
        each for each in columns if each.index in best.guess.roles.keys() - misfit.roles.keys()
    ]
    is_unsure = best.reading.most_fail or any(each.guess != best.guess for each in rivals)
    is_forced = trials[0].guess.roles != misfit.roles and all(each.kind for each in added)
    if layout.columns("player") and is_unsure and is_forced:
        choice.problem = _miscounted(table, misfit, seating)
    return choice


def _trials(
    table: Table,
    columns: Sequence[Column],
    seating: Seating,
    settled: Mapping[str, str],
    given: Roles,
    habits: Habits,
) -> tuple[list[_Trial], Guess]:
    """Returns the readings that come near the cheapest, and the columns that look like players."""
    looks = (each for each in columns if each.as_points is not None)
    usual = [each.index for each in looks if (each.as_points or 0) <= each.as_other]
    players = sorted(
        {*(n for n in usual if n not in given), *(n for n in given if given[n] == "player")}
    )
    trials: list[_Trial] = []
    least: float = inf

    @cache
    def sample(name: int | None) -> tuple[Table, Sequence[Column]]:
        part = _sampled(table, name)
        return part, columns if part is table else find_columns(part, habits.players)

    for guess in guesses(columns, given, seating.fewest):
        if guess.cost >= least + CLEAR_MARGIN:
            break
        names = [n for n, role in guess.roles.items() if role == "name"]
        part, its_columns = sample(names[0] if len(names) == 1 else None)
        layout = _laid_out(part, its_columns, guess, given, seating)
        rows = layout.rows[:_DEALS_SAMPLED]
        if not rows and (names or not seating.fits(len(guess.roles))):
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
                table_size = _table_cost(reading, seating)
                trials.append(
                    _Trial(guess, layout, reading, guess.cost + cost + table_size + reading.charge)
                )
                least = min(least, trials[-1].cost)
        if trials and not rows:
            break
    return trials, Guess(0, dict.fromkeys(players, "player"))


def _laid_out(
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
        if seen[line.cell(name)] <= 2 * _DEALS_SAMPLED and len(kept) < 10 * _LINES_SAMPLED:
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
    return [start for start in dict.fromkeys(starts) if is_settled or start >= rules.pot]


def _table_cost(reading: Reading, seating: Seating) -> int:
    """Most tables are of the rules' own size. A seventh column is more often an id or a sum."""
    players = reading.games[0].standing.rules.players if reading.games else seating.players
    if players == seating.players:
        return 0
    return PLAIN if seating.is_settled else 1 + (players == MAX_PLAYERS)


def _preference(trial: _Trial) -> tuple[int, int, bool, int]:
    """A lone minus number, as in −26, 0, 0, 0, is a moon as scored before it is a penalty.

    With a clear bonus, −13, −13, +13, +13 fits either sign, so the rules' own comes first.
    """
    reading = trial.reading
    rules = reading.games[0].standing.rules if reading.games else None
    unusual = bool(rules) and reading.way.minus and rules.moon != "off"  # type: ignore[union-attr]
    if rules and rules.clear_bonus:
        unusual = reading.way.minus != rules.show_minus
    has_minus = any((n or 0) < 0 for each in trial.layout.rows for n in each.numbers)
    return trial.cost, reading.charge, unusual and has_minus, reading.oddities


def _is_rival(other: _Trial, best: _Trial) -> bool:
    """Says whether another reading fits about as well, and comes to something else."""
    if other.cost - best.cost >= CLEAR_MARGIN or other.reading.result == best.reading.result:
        return False
    # A column that looks like points is not left out on the strength of sums alone.
    if other.guess.roles.keys() > best.guess.roles.keys() and other.guess.cost <= best.guess.cost:
        return True
    if other.reading.most_fail and not best.reading.most_fail:
        return False
    return other.reading.charge - best.reading.charge < CLEAR_MARGIN


def _doubt(best: _Trial, rival: _Trial, table: Table) -> Doubt:
    one, other = best.guess.roles, rival.guess.roles
    if one != other:
        differing = [n for n in sorted({*one, *other}) if one.get(n) != other.get(n)]
        column = next((n for n in differing if "name" in (one.get(n), other.get(n))), differing[0])
        roles = (each.layout.roles.get(column, "other") for each in (best, rival))
        return role_doubt(table, column, *roles)
    pairs = zip_longest(best.reading.result, rival.reading.result)
    place = next(index for index, (one, other) in enumerate(pairs) if one != other)
    rows = ([n for game in each.reading.games for n in game.sheet_rows] for each in (best, rival))
    row = max(rows, key=len)[place]
    kinds = {best.reading.way.cells, rival.reading.way.cells}
    if kinds == {"countdown"}:
        return Doubt(
            "confirm", ("yes",), Message("sheet.which-start", start=best.reading.way.start)
        )
    if len(kinds) == 1:
        return Doubt("penalties", SETTINGS["penalties"], Message("sheet.which-penalties", row=row))
    values = tuple(kind for kind in SETTINGS["cells"] if kind in kinds)
    words = {
        "one": Message(f"sheet.cells-{values[0]}"),
        "other": Message(f"sheet.cells-{values[1]}"),
    }
    return Doubt("cells", values, Message("sheet.which-cells", row=row, **words))


def _miscounted(table: Table, players: Guess, seating: Seating) -> InputError:
    if seating.refused and seating.fits(len(players.roles)):
        return seating.refused
    names = [shown(table.header.cell(n) or letters(n)) for n in players.roles][: MAX_PLAYERS + 2]
    reason = "side-count" if seating.teams else "player-count"
    return refusal(reason, row=table.header.number, count=len(players.roles), names=names)


def _skipped_columns(columns: Sequence[Column], roles: Roles, given: Roles) -> Iterator[Flag]:
    """Tells of each column that was left out although it could have been a player's."""
    players = sum(role == "player" for role in roles.values())
    for column in columns if players else ():
        if roles[column.index] == "player" or column.index in given or column.kind:
            continue
        if column.as_points is None:
            # The same x or ○ all the way down may be a player's noughts.
            is_doubtful = len(set(column.cells)) == 1 and len(column.cells[0]) == 1
        elif column.numbers == [1]:
            is_doubtful = players < MAX_PLAYERS - 1 and bool(column.heading)
        else:
            is_clear = not any(column.numbers) and column.as_points < PLAIN
            is_brief = len(column.cells) <= 3 and column.as_other > 0 and not column.is_slight
            is_doubtful = is_clear or is_brief or column.as_other == PLAIN
            is_doubtful &= roles[column.index] == "other"
            # Ids come first. Further along, a few equal numbers may be a running total.
            is_level = len(set(column.numbers)) == 1 and len(column.cells) <= 3
            is_doubtful |= is_level and "player" in (roles[n] for n in roles if n < column.index)
        if is_doubtful:
            name = shown(column.heading or letters(column.index))
            yield Flag("skipped-column", Message("sheet.skipped-column", name=name))
