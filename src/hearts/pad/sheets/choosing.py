"""Trying each guess at the columns with each meaning of the numbers, and taking the cheapest.

Where another reading costs about as little and comes to something else, the user is asked.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import islice, zip_longest
from math import inf
from typing import NamedTuple

from hearts.core.errors import InputError, shown
from hearts.core.laws import MAX_PLAYERS
from hearts.locales import Message
from hearts.pad.scores import Flag
from hearts.pad.sheets.cells import Line, letters, plain, refusal
from hearts.pad.sheets.columns import Column, cost_as_finals, find_columns
from hearts.pad.sheets.costs import HINT, MARGIN, PLAIN, WINNER_MARGIN
from hearts.pad.sheets.figures import Layout
from hearts.pad.sheets.games import Reading
from hearts.pad.sheets.layout import lay_out
from hearts.pad.sheets.roles import Guess, Roles, guesses, usual_players, with_labels
from hearts.pad.sheets.seating import Seating
from hearts.pad.sheets.settings import SETTINGS, Ambiguous, Doubt, role_doubt
from hearts.pad.sheets.sheet import SheetTable
from hearts.pad.sheets.tables import Table
from hearts.pad.sheets.ways import Way, ways

# Readings are compared on this many deals, so that a long table is read through only once.
_DEALS_SAMPLED = 32
_LINES_SAMPLED = 4 * _DEALS_SAMPLED
# Only a table that fits no layout gets as far as this, and after several such there are fewer.
_MOST_GUESSES, _FEW_GUESSES, _SEVERAL_FAILURES = 64, 4, 8


class _Trial(NamedTuple):
    cost: float
    guess: Guess
    layout: Layout
    reading: Reading


@dataclass(slots=True)
class Chooser:
    """Chooses for one table after another. Those that were clear show how the rest are meant."""

    settled: Mapping[str, str]
    is_player: dict[str, bool] = field(default_factory=dict)
    """Whether each heading that was met is a player's."""
    habit: Way | None = None
    _failures: int = 0
    _refused: InputError | None = None
    """Why the rules could not be played by some number of players that was tried."""

    def choose(self, table: Table, seating: Seating, given: Roles) -> SheetTable:
        """`given` are the roles that the user has settled."""
        columns = find_columns(table, self.is_player, seating.usual)
        usual: Roles = dict.fromkeys(sorted(usual_players(columns, given)), "player")
        trials = self._trials(table, columns, seating, given)
        self._failures += 1
        if not trials:
            layout = Layout(table, with_labels(usual, columns, given, seating.fewest))
            return SheetTable(layout, None, _miscounted(table, usual, seating, self._refused))
        best = min(trials, key=lambda each: each.cost)
        rivals = [each for each in trials if _is_rival(each, best)]
        near = [each.reading for each in (best, *rivals)]
        if any(x.most_fail for x in near) and all(2 * x.failing >= x.count for x in near):
            # Where nothing fits, fitting a little less badly is no reason for an unlikely layout.
            plainest = (each for each in trials if each.guess.cost <= trials[0].guess.cost + 2)
            best, rivals = min(plainest, key=lambda each: each.cost), []
        layout, reading = best.layout, best.reading
        if layout.table is not table:
            layout = lay_out(table, best.guess.roles, columns, given, seating)
        layout.flags += _skipped_columns(columns, layout, given, reading.way)
        problem, doubt = layout.fault, None
        # A doubt about the numbers comes first, since its answer may settle the columns too.
        for rival in sorted(rivals, key=lambda each: (each.guess != best.guess, each.cost)):
            asked = _doubt(best, rival, table)
            is_usual = not (reading.failing or "finals" in asked.values)
            if is_usual and asked.setting in reading.way.settings:
                doubt = doubt or asked
            elif asked.setting != "confirm" or self.settled.get("confirm") != "yes":
                problem = problem or Ambiguous(asked)
        # Too many names, or too few, are better said than mended by guessing.
        is_unsure = reading.most_fail or any(each.guess != best.guess for each in rivals)
        added = (each for each in columns if each.index in best.guess.roles.keys() - usual.keys())
        is_forced = trials[0].guess.roles != usual and all(each.kind for each in added)
        if layout.columns("player") and is_unsure and is_forced:
            problem = _miscounted(table, usual, seating, self._refused)
        if not (rivals or reading.most_fail):
            self._learn(layout, reading.way)
        return SheetTable(layout, reading.way, problem, doubt)

    def _learn(self, layout: Layout, way: Way) -> None:
        self._failures -= 1
        if len(layout.rows) >= 3:
            self.habit = self.habit or way
            for column, role in layout.roles.items() if layout.columns("player") else ():
                if heading := plain(layout.table.header.cell(column)):
                    self.is_player.setdefault(heading, role == "player")

    def _trials(
        self, table: Table, columns: Sequence[Column], seating: Seating, given: Roles
    ) -> list[_Trial]:
        """Returns the readings that come near the cheapest."""

        @cache
        def sample(name: int | None) -> tuple[Table, Sequence[Column]]:
            part = _sampled(table, name)
            return part, columns if part is table else find_columns(part, {}, ())

        trials: list[_Trial] = []
        least = dearest_guess = inf
        most = _MOST_GUESSES if self._failures < _SEVERAL_FAILURES else _FEW_GUESSES
        for guess in islice(guesses(columns, given, seating.fewest), most):
            if guess.cost >= dearest_guess:
                break
            names = [n for n, role in guess.roles.items() if role == "name"]
            part, its_columns = sample(names[0] if len(names) == 1 else None)
            layout = lay_out(part, guess.roles, its_columns, given, seating)
            rows = layout.rows[:_DEALS_SAMPLED]
            if not rows and (names or guess.cost or not seating.fits(len(guess.roles))):
                continue
            players = [each for each in columns if guess.roles.get(each.index) == "player"]
            for rarity, way in ways(rows, seating, self.settled, self.habit):
                cost = guess.cost + rarity + (way.cells == "finals") * cost_as_finals(players)
                try:
                    reading = Reading(rows, way, seating, budget=least + WINNER_MARGIN - cost)
                except InputError as error:
                    if error.reason != "player-count":
                        self._refused = self._refused or error
                    continue
                cost += reading.cost
                if cost < least + WINNER_MARGIN and (reading.count or not rows):
                    trials.append(_Trial(cost, guess, layout, reading))
                    if cost < least:
                        least, dearest_guess = cost, cost + WINNER_MARGIN
                        if reading.count > 6:  # No other guess would mend its usual miscounts.
                            dearest_guess -= rarity + reading.usual_cost
            if trials and not rows:
                break
        return trials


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


def _is_rival(other: _Trial, best: _Trial) -> bool:
    # Where only one adds up it is meant, unless it does so by leaving out what the other counts.
    if (
        other.reading.most_fail > best.reading.most_fail
        and other.guess.roles.keys() < best.guess.roles.keys()
    ):
        return False
    winners = zip_longest(other.reading.winners, best.reading.winners, fillvalue=set[str]())
    margin = MARGIN if all(one & two for one, two in winners) else WINNER_MARGIN
    return other.cost - best.cost < margin and other.reading.result != best.reading.result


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
        question = Message("sheet.which-start", start=best.reading.way.start)
        return Doubt("confirm", ("yes",), question)
    if len(kinds) == 1:
        return Doubt("penalties", SETTINGS["penalties"], Message("sheet.which-penalties", row=row))
    values = tuple(kind for kind in SETTINGS["cells"] if kind in kinds)
    first, second = (Message(f"sheet.cells-{kind}") for kind in values)
    return Doubt("cells", values, Message("sheet.which-cells", row=row, one=first, other=second))


def _miscounted(
    table: Table, players: Roles, seating: Seating, refused: InputError | None
) -> InputError:
    if refused and seating.fits(len(players)):
        return refused
    if not any(line.numeric for line in table.lines):
        return refusal("no-scores", row=table.header.number)
    names = [shown(table.header.cell(n) or letters(n)) for n in players][: MAX_PLAYERS + 2]
    reason = "side-count" if seating.teams else "player-count"
    return refusal(reason, row=table.header.number, count=len(players), names=names)


def _skipped_columns(
    columns: Sequence[Column], layout: Layout, given: Roles, way: Way
) -> Iterator[Flag]:
    """Tells of each column that was left out although it could have been a player's."""
    players = layout.columns("player")
    for column in columns if players else ():
        if column.index in (*players, *given) or column.kind or not column.heading:
            continue
        if not column.is_numeric:
            # The same x or ○ all the way down may be a player's noughts.
            is_doubtful = len(set(column.cells)) == 1 and len(column.cells[0]) == 1
        elif not any(map(way.penalties, column.numbers)):
            is_doubtful = column.look > -PLAIN
        else:
            is_doubtful = column.look > HINT or (column.cells == ["1"] and len(players) < 6)
        if is_doubtful:
            yield Flag(
                "skipped-column", Message("sheet.skipped-column", name=shown(column.heading))
            )
