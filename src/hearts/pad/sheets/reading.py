"""A layout's numbers read one way, as games, with a charge for each row left unexplained."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import zip_longest
from math import gcd, inf
from typing import NamedTuple

from hearts.core.laws import MAX_DEALS
from hearts.core.rules import Rules
from hearts.core.standing import Standing
from hearts.locales import Message
from hearts.pad.entries import Numbers
from hearts.pad.outcomes import deck_points
from hearts.pad.scores import Flag, Row, score_row
from hearts.pad.sheets.cells import MAX_GAMES, refusal
from hearts.pad.sheets.figures import Break, Figures
from hearts.pad.sheets.rows import (
    FAR_OFF,
    IMPOSSIBLE,
    MISCOUNT,
    are_totals,
    as_written,
    charge,
    row_of_points,
    row_reaching,
)
from hearts.pad.sheets.seating import Seating
from hearts.pad.sides import by_side, for_each_seat, partners_agree, side_sums

CLEAR_MARGIN = 2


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


@dataclass(slots=True)
class Game:
    headings: tuple[str, ...]
    standing: Standing
    day: str
    first: int
    rows: list[Row] = field(default_factory=list)
    sheet_rows: list[int] = field(default_factory=list)
    flags: list[Flag] = field(default_factory=list)
    last: Figures | None = None
    """The row of the sheet that was read last."""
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
        self.charge = 0
        self.oddities = 0
        """Things that are explained, but unusual. They count between readings that fit alike."""
        self.count = self.failing = 0
        """How many deals or final scores were read, and how many of them the rules cannot give."""
        self.ends_in_totals = False
        self.doubtful_end: tuple[int, bool] | None = None
        """A last row that could be a deal or the totals, and whether neither fits."""
        self._adds_as_it_goes = False
        # A reading whose charge passes the budget is left unfinished.
        for each in figures:
            (self._read_final if way.cells == "finals" else self._read)(each)
            if self.charge > budget:
                return

    @property
    def most_fail(self) -> bool:
        return 2 * self.failing > self.count

    @cached_property
    def result(self) -> list[object]:
        """What each row came to, for telling whether two readings differ."""
        return [
            (dict(zip(game.headings, row.points, strict=False)), row.before.number, row.after.over)
            for game in self.games
            for row in game.rows
        ]

    def _read(self, figures: Figures) -> None:
        if figures.is_totals:
            if self.games and self.games[-1].headings == figures.names:
                self._check_totals(self.games[-1], figures)
            return
        game = self._game_of(figures)
        if self.way.is_running and not game.last and self._is_starting_line(game, figures):
            game.last = figures
            return
        row = self._row(game.standing, figures)
        if self._is_totals(game, figures, row):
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
        self._add(game, figures, row, charge(row), fails=not row.adds_up)
        self.oddities += row.outcome.by_the_rules is not None

    def _add(self, game: Game, figures: Figures, row: Row, due: int, *, fails: bool) -> None:
        game.standing = row.after
        game.rows.append(row)
        game.sheet_rows.append(figures.row)
        game.last = figures
        game.column_sums = tuple(
            map(sum, zip_longest(game.column_sums, self._signed(figures), fillvalue=0))
        )
        self.charge += due
        self.count += 1
        self.failing += fails

    def _signed(self, figures: Figures) -> tuple[int, ...]:
        return tuple(map(self.way.penalties, figures.numbers))

    def _new_game(self, figures: Figures) -> Game:
        if len(self.games) == MAX_GAMES:
            raise refusal("too-many-games", most=MAX_GAMES)
        start = Standing.start(self._seating.rules_for(figures.names))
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
                charge(self._row(before, figures))
                for before in (standing, Standing.start(standing.rules))
            )
            if self._is_starting_line(game, figures):
                is_new = True
            elif abs(onward - anew) >= CLEAR_MARGIN and not (is_marked and onward):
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
        if None not in figures.numbers:
            return row_reaching(before, of_sides(laws, numbers))
        # An empty cell is 0, unless the row adds up only if it means "no change".
        cells = zip(figures.numbers, numbers, before.totals, strict=False)
        unchanged = [was if written is None else now for written, now, was in cells]
        row = row_reaching(before, of_sides(laws, numbers), of_sides(laws, unchanged))
        self.oddities += not are_totals(numbers, row.after)
        return row

    @cached_property
    def _partners_repeat(self) -> bool:
        """Running totals are either each partner's own all through, or their side's."""
        laws = self.games[0].standing.rules.laws
        repeated = sum(partners_agree(laws, self._signed(each)) for each in self._figures)
        return 2 * repeated > len(self._figures)

    def _is_totals(self, game: Game, figures: Figures, row: Row) -> bool:
        """Says whether a row with no label only adds up the rows above it, and checks it if so."""
        is_last = figures is self._figures[-1]
        if not game.rows or (figures.is_numbered and not (self.way.last_row and is_last)):
            return False
        agrees = are_totals(self._signed(figures), game.standing)
        said = self.way.last_row if figures.may_be_totals or is_last else None
        if not figures.may_be_totals and not said:
            # On paper, people add up as they go.
            is_subtotal = agrees and len(game.rows) > 1 and not self.way.is_running
            if is_subtotal and (self._adds_as_it_goes or not row.adds_up):
                self._adds_as_it_goes = True
                return True
            return False
        # A deal that equals the totals above it is a coincidence, unless it just repeats deal 1.
        telling = (
            len(game.rows) > 1 or game.standing.over or bool(game.last and game.last.is_numbered)
        )
        as_deal = charge(row) + CLEAR_MARGIN * (agrees and telling)
        as_totals = (
            0 if agrees or self._sums_columns(game, figures) else self._how_far(game, figures)
        )
        is_totals = said == "totals" if said else as_totals < as_deal
        if not said and abs(as_deal - as_totals) < CLEAR_MARGIN:
            self.doubtful_end = self.doubtful_end or (figures.row, min(as_deal, as_totals) > 0)
        if is_totals:
            self.ends_in_totals = True
            self._check_totals(game, figures)
        return is_totals

    def _how_far(self, game: Game, figures: Figures) -> int:
        """With no label, only a row that is nearly right can be taken for the totals."""
        rules = game.standing.rules
        pairs = zip(by_side(rules.laws, self._signed(figures)), game.standing.totals, strict=False)
        errors = [abs(a - b) for a, b in pairs if a != b]
        near = len(errors) == 1 or sum(errors) <= rules.pot / 2
        plausible = near and len(game.rows) > 1 and not self.way.is_running
        return MISCOUNT if plausible else FAR_OFF + IMPOSSIBLE + CLEAR_MARGIN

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
        self.oddities += 1
        self.charge += MISCOUNT * (not self._sums_columns(game, figures))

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
        adds_up, is_over = _judge_final(row.before.rules, totals)
        if not adds_up:
            said = Message("sheet.bad-final", row=figures.row, count=sum(totals))
            game.flags.append(Flag("bad-sum", said))
        elif not is_over and not self._exported:
            game.flags.append(Flag("ended-early", Message("sheet.short-final", row=figures.row)))
        # Scores that neither end a game nor come to two deals are hardly final.
        is_long = sum(totals) >= 2 * deck_points(laws) and adds_up
        due = MISCOUNT * (not adds_up) + (0 if is_over else MISCOUNT if is_long else FAR_OFF)
        # Under a clear bonus a game adds up to about as much as a deal, so a fit proves less.
        due += bool(laws.clear_bonus)
        if len(self.games) > 1 and (last := self.games[-2]).headings == game.headings:
            # Two games hardly end within a deal's points of each other.
            moved = sum(abs(a - b) for a, b in zip(totals, last.standing.totals, strict=False))
            due += FAR_OFF * (0 < moved <= 2 * laws.pot - deck_points(laws) and not laws.deals)
        self._add(game, figures, row, due, fails=not is_over)


def _judge_final(rules: Rules, totals: Sequence[int]) -> tuple[bool, bool]:
    """Says whether some deals could add up to these totals, and whether they end a game."""
    laws = rules.laws
    deck, drops = deck_points(laws), (was - now for was, now in rules.reprieves.items())
    moons = [n * laws.moon_points - laws.pot for n in (-1, laws.sides - 1)]
    step = gcd(deck, laws.no_trick_bonus, laws.clear_bonus, *drops, *moons * (rules.moon != "off"))
    adds_up = bool(laws.clear_bonus) or not step or sum(totals) % step == 0
    may_fall = laws.bonus_cards or laws.no_trick_bonus or rules.moon not in ("off", "others")
    if min(totals) < 0 and not (may_fall or laws.clear_bonus):
        return False, False
    if not laws.deals:
        # The last deal can take nobody much past the target.
        return adds_up, 0 <= max(totals) - laws.ending_total <= 2 * max(laws.pot, laws.moon_points)
    if laws.clear_bonus:
        # What the cards took has all been paid out again, but for the last carry.
        return adds_up, abs(sum(totals) - laws.deals * (deck - laws.clear_bonus)) <= 2 * laws.pot
    return adds_up, sum(totals) > (laws.deals - 0.5) * deck or (adds_up and min(totals) < 0)
