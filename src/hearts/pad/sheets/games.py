"""A layout's numbers read one way, as games, and what that reading costs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import zip_longest
from math import inf

from hearts.core.laws import MAX_DEALS, MAX_PLAYERS
from hearts.core.standing import Standing
from hearts.locales import Message
from hearts.pad.entries import Numbers
from hearts.pad.outcomes import deck_points
from hearts.pad.scores import Flag, Row, score_row
from hearts.pad.sheets import costs
from hearts.pad.sheets.cells import MAX_GAMES, refusal
from hearts.pad.sheets.costs import MARGIN, MISCOUNT, deal_cost
from hearts.pad.sheets.figures import Break, Figures
from hearts.pad.sheets.rows import are_totals, as_written, row_of_points, row_reaching
from hearts.pad.sheets.seating import Seating
from hearts.pad.sheets.ways import Way
from hearts.pad.sides import by_side, for_each_seat, partners_agree, side_sums


@dataclass(slots=True)
class Game:
    headings: tuple[str, ...]
    standing: Standing
    day: str
    first: int
    rows: list[Row] = field(default_factory=list)
    sheet_rows: list[int] = field(default_factory=list)
    flags: list[Flag] = field(default_factory=list)
    is_numbered: bool = False
    column_sums: tuple[int, ...] = ()
    checked: tuple[int, ...] = ()
    """The totals at the last row that stated them, from which a subtotal counts."""


class Reading:
    """`answers` are by deal, counted on from `first`."""

    def __init__(
        self,
        figures: Sequence[Figures],
        way: Way,
        seating: Seating,
        *,
        answers: Mapping[int, Sequence[bool]] | None = None,
        first: int = 0,
        exported: bool = False,
        budget: float = inf,
    ) -> None:
        self.way, self._figures, self._seating = way, figures, seating
        self._answers, self._first, self._exported = answers or {}, first, exported
        self.games: list[Game] = []
        self.cost: float = 0
        self.count = self.failing = 0
        """How many deals or final scores were read, and how many of them the rules cannot give."""
        self.ends_in_totals = False
        self.doubtful_end: tuple[int, bool] | None = None
        """A last row that could be a deal or the totals, and whether neither fits."""
        self._adds_as_it_goes = False
        starts = sum(way.cells == "finals" or each.after >= Break.RENUMBERED for each in figures)
        if starts > MAX_GAMES + 1:  # One may yet prove to be the season's totals.
            raise refusal("too-many-games", most=MAX_GAMES)
        # A reading whose cost passes the budget is left unfinished.
        for each in figures:
            if self.cost >= budget:
                return
            (self._read_final if way.cells == "finals" else self._read)(each)

    @property
    def most_fail(self) -> bool:
        return 2 * self.failing > self.count

    @property
    def usual_cost(self) -> float:
        """The part of the cost that any table of this length might have."""
        miscounts = self.cost if self.way.cells == "finals" else MISCOUNT * self.failing
        return min(miscounts, self.count)

    @cached_property
    def result(self) -> list[object]:
        """What each row came to, for telling whether two readings differ."""
        return [
            (dict(zip(game.headings, row.points, strict=False)), row.before.number, row.after.over)
            for game in self.games
            for row in game.rows
        ]

    @cached_property
    def winners(self) -> list[set[str]]:
        ended = (game for game in self.games if game.standing.over or self.way.cells == "finals")
        return [
            {game.headings[n % len(game.headings)] for n in game.standing.leaders} for game in ended
        ]

    def _read(self, figures: Figures) -> None:
        if figures.is_totals:
            if self.games and self.games[-1].headings == figures.names:
                self._check_totals(self.games[-1], figures)
            return
        game = self._game_of(figures)
        if self.way.is_running and not game.rows and self._is_starting_line(game, figures):
            return
        row = self._row(game.standing, figures)
        if game.rows and self._is_totals(game, figures, row):
            self.ends_in_totals |= figures.may_be_totals or figures is self._figures[-1]
            self._check_totals(game, figures)
            return
        for answer in self._answers.get(self._first + self.count, ()):
            if row.question is None:
                raise refusal("nothing-asked", deal=self._first + self.count + 1)
            row = score_row(row.before, row.answered(answer))
        if self._exported:
            row = as_written(row)  # An export holds points as they were scored.
        if row.outcome.rescored:
            row = score_row(row.before, Numbers(self._signed(figures), row.entry.answers, True))
        if len(game.rows) == MAX_DEALS:
            raise refusal("too-many-deals", most=MAX_DEALS)
        self._add(game, figures, row, deal_cost(row), fails=not row.adds_up)

    def _add(self, game: Game, figures: Figures, row: Row, due: float, *, fails: bool) -> None:
        game.standing = row.after
        game.rows.append(row)
        game.sheet_rows.append(figures.row)
        game.is_numbered = figures.is_numbered
        game.column_sums = tuple(
            map(sum, zip_longest(game.column_sums, self._signed(figures), fillvalue=0))
        )
        self.cost += due
        self.count += 1
        self.failing += fails

    def _signed(self, figures: Figures) -> tuple[int, ...]:
        return tuple(map(self.way.penalties, figures.numbers))

    def _new_game(self, figures: Figures) -> Game:
        if len(self.games) == MAX_GAMES:
            raise refusal("too-many-games", most=MAX_GAMES)
        start = Standing.start(self._seating.rules_for(figures.names))
        if not self.games and start.rules.players != self._seating.players:
            # Most tables are of the rules' own size. A seventh column is more often an id or a sum.
            rarity = 2.5 if start.rules.players == MAX_PLAYERS else 1
            self.cost += costs.PLAIN if self._seating.is_settled else rarity
        self.games.append(
            Game(figures.names, start, figures.day, self._first + self.count, checked=start.totals)
        )
        return self.games[-1]

    def _game_of(self, figures: Figures) -> Game:
        """Returns the game in progress, or a new one if this row begins another."""
        if not self.games or self.games[-1].headings != figures.names:
            return self._new_game(figures)
        game = self.games[-1]
        standing, is_marked = game.standing, figures.after >= Break.RENUMBERED
        if not game.rows or self._exported or not (figures.after or standing.over):
            return game
        if (
            not is_marked
            and not figures.is_numbered
            and are_totals(self._signed(figures), standing)
        ):
            return game
        is_new = is_marked or (standing.over and bool(figures.after))
        if self.way.is_running:
            # Running totals show for themselves whether they go on or start again.
            onward, anew = (
                deal_cost(self._row(before, figures))
                for before in (standing, Standing.start(standing.rules))
            )
            if self._is_starting_line(game, figures):
                is_new = True
            elif abs(onward - anew) >= MARGIN and not (is_marked and onward):
                is_new = anew < onward
        if not is_new:
            return game
        if figures.after == Break.RENUMBERED and not standing.over:
            game.flags.append(Flag("second-game", Message("sheet.numbered-again", row=figures.row)))
        return self._new_game(figures)

    def _is_starting_line(self, game: Game, figures: Figures) -> bool:
        return not any(self._signed(figures)) and deck_points(game.standing.rules.laws) != 0

    def _row(self, before: Standing, figures: Figures) -> Row:
        numbers, laws = self._signed(figures), before.rules.laws
        if not self.way.is_running:
            return row_of_points(before, numbers)
        of_sides = by_side if laws.sides == len(numbers) or self._partners_repeat else side_sums
        if None not in figures.numbers or (self.way.start and not before.number):
            return row_reaching(before, of_sides(laws, numbers))
        # An empty cell is 0, unless the row adds up only if it means "no change".
        cells = zip(figures.numbers, numbers, before.totals, strict=False)
        unchanged = [was if written is None else now for written, now, was in cells]
        return row_reaching(before, of_sides(laws, numbers), of_sides(laws, unchanged))

    @cached_property
    def _partners_repeat(self) -> bool:
        """Running totals are either each partner's own all through, or their side's."""
        laws = self.games[0].standing.rules.laws
        repeated = sum(partners_agree(laws, self._signed(each)) for each in self._figures)
        return 2 * repeated > len(self._figures)

    def _is_totals(self, game: Game, figures: Figures, row: Row) -> bool:
        """Says whether a row with no label only adds up the rows above it."""
        if self.way.last_row and (figures.may_be_totals or figures is self._figures[-1]):
            return self.way.last_row == "totals"
        if figures.is_numbered:
            return False
        rules, written = game.standing.rules, self._signed(figures)
        pairs = zip(by_side(rules.laws, written), game.standing.totals, strict=False)
        errors = [abs(a - b) for a, b in pairs if a != b]
        has_sums = len(game.rows) > 1 and not self.way.is_running
        if not figures.may_be_totals:
            # On paper, people add up as they go.
            is_subtotal = has_sums and not errors and (self._adds_as_it_goes or not row.adds_up)
            self._adds_as_it_goes |= is_subtotal
            return is_subtotal
        # A deal that equals the totals above it is a coincidence, unless it just repeats deal 1.
        is_telling = len(game.rows) > 1 or game.standing.over or game.is_numbered
        as_deal = deal_cost(row) + MISCOUNT * (is_telling and not errors)
        is_near = has_sums and (len(errors) == 1 or sum(errors) <= rules.pot / 2)
        as_totals = MISCOUNT if is_near else inf
        if not errors or self._sums_columns(game, figures):
            as_totals = 0
        if abs(as_deal - as_totals) < MARGIN:
            self.doubtful_end = self.doubtful_end or (figures.row, min(as_deal, as_totals) > 0)
        return as_totals < as_deal

    def _sums_columns(self, game: Game, figures: Figures) -> bool:
        """A spreadsheet's sum counts a moon as it was written, and knows of no reprieve."""
        return not self.way.is_running and game.column_sums == self._signed(figures)

    def _check_totals(self, game: Game, figures: Figures) -> None:
        laws, way = game.standing.rules.laws, self.way
        written, due = by_side(laws, self._signed(figures)), game.standing.totals[: laws.sides]
        subtotal = tuple(now - was for now, was in zip(due, game.checked, strict=False))
        game.checked = due
        if written in (due, subtotal) or self._sums_the_season(figures, written):
            return
        shown = ([way.penalties(n) for n in numbers] for numbers in (written, due))
        said = Message("sheet.totals-differ", row=figures.row, written=next(shown), due=next(shown))
        game.flags.append(Flag("totals-differ", said))
        self.cost += MISCOUNT * (not self._sums_columns(game, figures))

    def _sums_the_season(self, figures: Figures, written: tuple[int, ...]) -> bool:
        if figures is not self._figures[-1] or len(self.games) < 2:
            return False
        sums = dict.fromkeys(figures.names, 0)
        for game in self.games:
            for name, total in zip(game.headings, game.standing.totals, strict=False):
                sums[name] = sums.get(name, 0) + total
        return written == tuple(sums[name] for name in figures.names[: len(written)])

    def _read_final(self, figures: Figures) -> None:
        """Reads a row as the final scores of a whole game. An empty cell is someone away."""
        present = [n for n, number in enumerate(figures.numbers) if number is not None]
        if figures.is_totals or (
            not figures.is_numbered and self._sums_the_season(figures, self._signed(figures))
        ):
            return
        game = self._new_game(figures := figures.only(present))
        laws = game.standing.rules.laws
        totals = by_side(laws, self._signed(figures))
        entry = Numbers(for_each_seat(laws, totals), as_written=True)
        row = score_row(game.standing, entry)
        rules = game.standing.rules
        is_over = costs.ends_a_game(rules, totals)
        if not costs.adds_up(rules, totals):
            said = Message("sheet.bad-final", row=figures.row, count=sum(totals))
            game.flags.append(Flag("bad-sum", said))
        elif not is_over and not self._exported:
            game.flags.append(Flag("ended-early", Message("sheet.short-final", row=figures.row)))
        self._add(game, figures, row, costs.final_cost(rules, totals), fails=not is_over)
