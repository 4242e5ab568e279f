"""Taking the reading of a table that clearly costs least, or else asking which is meant."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from hearts.core.errors import InputError, shown
from hearts.core.laws import MAX_PLAYERS
from hearts.locales import Message
from hearts.pad.scores import Flag
from hearts.pad.sheets.cells import letters, refusal
from hearts.pad.sheets.columns import PLAIN, Column, find_columns
from hearts.pad.sheets.figures import Layout
from hearts.pad.sheets.reading import CLEAR_MARGIN, Way
from hearts.pad.sheets.roles import Roles, usual_players, with_labels
from hearts.pad.sheets.seating import Seating
from hearts.pad.sheets.settings import SETTINGS, Ambiguous, Doubt, role_doubt
from hearts.pad.sheets.short_tables import untold_column
from hearts.pad.sheets.tables import Table, numbers_in
from hearts.pad.sheets.trials import Habits, Trial, laid_out, try_readings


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

    @property
    def is_sure(self) -> bool:
        return not (self.problem or self.doubt or self.most_fail)


def choose(
    table: Table, seating: Seating, settled: Mapping[str, str], given: Roles, habits: Habits
) -> Choice:
    """`given` are roles that the user has settled."""
    columns = find_columns(table, habits.players)
    trials = try_readings(table, columns, seating, settled, given, habits)
    usual: Roles = dict.fromkeys(sorted(usual_players(columns, given)), "player")
    if not trials:
        roles = with_labels(usual, columns, given, seating.fewest)
        return Choice(Layout(table, roles), problem=_miscounted(table, usual, seating))
    best = min(trials, key=_preference)
    rivals = [each for each in trials if _is_rival(each, best)]
    if best.reading.most_fail and all(each.reading.most_fail for each in rivals):
        # Where nothing fits, fitting a little less badly is no reason for an unlikely layout.
        plainest = trials[0].guess.cost + 1
        best = min((each for each in trials if each.guess.cost <= plainest), key=_preference)
        rivals = []
    layout = best.layout
    if layout.table is not table:
        layout = laid_out(table, columns, best.guess, given, seating)
    layout.flags += _skipped_columns(columns, layout.roles, given)
    choice = Choice(layout, best.reading.way, best.reading.most_fail, problem=layout.fault)
    # A doubt about the numbers comes first, since its answer may settle the columns too.
    for rival in sorted(rivals, key=lambda each: (each.guess != best.guess, each.cost)):
        doubt = _doubt(best, rival, table)
        if best.reading.charge or doubt.setting == "columns" or best.reading.way.cells == "finals":
            choice.problem = choice.problem or Ambiguous(doubt)
        elif rival.reading.oddities <= best.reading.oddities:
            choice.doubt = choice.doubt or doubt
    # Too many names, or too few, are better said than mended by guessing.
    added = [each for each in columns if each.index in best.guess.roles.keys() - usual.keys()]
    is_unsure = best.reading.most_fail or any(each.guess != best.guess for each in rivals)
    is_forced = trials[0].guess.roles != usual and all(each.kind for each in added)
    if layout.columns("player") and is_unsure and is_forced:
        choice.problem = _miscounted(table, usual, seating)
    if not (choice.problem or choice.most_fail or table.stamp):
        untold = untold_column(table, best, columns, seating, given, habits)
        if untold is not None:
            choice.problem = Ambiguous(role_doubt(table, untold, "player", "other"))
    return choice


def _preference(trial: Trial) -> tuple[int, int, bool, int]:
    """A lone minus number, as in −26, 0, 0, 0, is a moon as scored before it is a penalty.

    With a clear bonus, −13, −13, +13, +13 fits either sign, so the rules' own comes first.
    """
    reading = trial.reading
    rules = reading.games[0].standing.rules if reading.games else None
    unusual = reading.way.minus and rules is not None and rules.moon != "off"
    if rules and rules.clear_bonus:
        unusual = reading.way.minus != rules.show_minus
    has_minus = any((n or 0) < 0 for each in trial.layout.rows for n in each.numbers)
    return trial.cost, reading.charge, unusual and has_minus, reading.oddities


def _is_rival(other: Trial, best: Trial) -> bool:
    """Says whether another reading fits about as well, and comes to something else."""
    if other.cost - best.cost >= CLEAR_MARGIN or other.reading.result == best.reading.result:
        return False
    # A column that looks like points is not left out on the strength of sums alone.
    if other.guess.roles.keys() > best.guess.roles.keys() and other.guess.cost <= best.guess.cost:
        return True
    if other.reading.most_fail and not best.reading.most_fail:
        return False
    # Some start always makes the first deal add up, so an odd one proves nothing.
    if best.reading.way.start % 10 > 1 and other.reading.way.start:
        return True
    return other.reading.charge - best.reading.charge < CLEAR_MARGIN


def _doubt(best: Trial, rival: Trial, table: Table) -> Doubt:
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
    first, second = (Message(f"sheet.cells-{kind}") for kind in values)
    return Doubt("cells", values, Message("sheet.which-cells", row=row, one=first, other=second))


def _miscounted(table: Table, players: Roles, seating: Seating) -> InputError:
    if seating.refused and seating.fits(len(players)):
        return seating.refused
    if not any(map(numbers_in, table.lines)):
        return refusal("no-scores", row=table.header.number)
    names = [shown(table.header.cell(n) or letters(n)) for n in players][: MAX_PLAYERS + 2]
    reason = "side-count" if seating.teams else "player-count"
    return refusal(reason, row=table.header.number, count=len(players), names=names)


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
