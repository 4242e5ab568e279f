"""Entries scored one after another: the rows of a pad, and where the game stands."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain, repeat

from hearts.core.rules import Rules
from hearts.core.standing import Result, Standing
from hearts.core.wording import points_text
from hearts.locales import Message
from hearts.pad.entries import Entry, Numbers
from hearts.pad.numbers import outcomes_of_numbers
from hearts.pad.outcomes import Outcome, deck_points
from hearts.pad.piles import outcomes_of_piles
from hearts.pad.sides import side_names


@dataclass(frozen=True, slots=True)
class Flag:
    """Something about a row that people should look at. The row counts all the same."""

    reason: str
    message: Message


@dataclass(frozen=True, slots=True)
class Row(Result):
    entry: Entry
    outcome: Outcome
    question: str | None
    """A fact that would change the score, and that nobody has stated.

    It is taken as false, unless it makes the numbers right as they were written.
    """

    @property
    def adds_up(self) -> bool:
        return self.shooter is not None or self.card_points == deck_points(self.before.rules.laws)

    @property
    def card_points(self) -> int:
        """What the piles add up to, in a deal with no moon."""
        return sum(self.outcome.worths)

    @property
    def impossible_points(self) -> int | None:
        """A number in the row that no pile could be worth, in a deal with no moon."""
        laws = self.before.rules.laws
        lowest = min(deck_points(laws) - laws.pot, -laws.no_trick_bonus)
        return next((each for each in self.outcome.worths if not lowest <= each <= laws.pot), None)

    def answered(self, answer: bool) -> Entry:
        """The entry with its question answered."""
        assert self.question is not None
        return replace(self.entry, answers={**self.entry.answers, self.question: answer})


def outcomes(before: Standing, entry: Entry) -> list[Outcome]:
    """Every deal that an entry could stand for, the plainest first."""
    if isinstance(entry, Numbers):
        return outcomes_of_numbers(before, entry)
    return outcomes_of_piles(before, entry)


def score_row(before: Standing, entry: Entry) -> Row:
    possible = outcomes(before, entry)
    # Facts sort with the moon first, and what else is worth asking depends on the moon.
    for fact, answer in sorted(entry.answers.items()):
        possible = [each for each in possible if (fact in each.facts) == answer] or possible
    outcome = possible[0]
    facts = set(outcome.facts)
    rivals = [set(other.facts) for other in possible[1:] if other.score != outcome.score]
    denied = [fact for rival in rivals for fact in rival - facts]
    open_facts = denied or [fact for rival in rivals for fact in facts - rival]
    if isinstance(entry, Numbers) and entry.as_written:
        totals = zip(before.totals, outcome.points, strict=True)
        after = before.after_totals([total + points for total, points in totals], outcome.carry)
    else:
        after = before.after(outcome.points, outcome.carry)
    scored = outcome.points, outcome.shooter, outcome.sun, outcome.trickless
    question = min(open_facts, default=None)
    return Row(before, after, *scored, entry, outcome, question, clear=outcome.clear)


class Scores:
    """`known` are rows scored earlier, which need no scoring again where nothing has changed.

    Deals after the end of the game go to `uncounted` in place of `rows`. That is those past the
    first `ended_after`, and unless `counts_rest`, those past the end that the rules set.
    In a `final` game the one row is no deal, but the scores with which the game ended.
    """

    def __init__(
        self,
        rules: Rules,
        names: Sequence[str],
        entries: Iterable[Entry],
        *,
        ended: bool = False,
        ended_after: int | None = None,
        counts_rest: bool = True,
        final: bool = False,
        known: Sequence[Row] = (),
    ) -> None:
        self.rules, self.final = rules, final
        self.names = tuple(names)
        self.side_names = side_names(rules.laws, names)
        rows: list[Row] = []
        standing = Standing.start(rules)
        for entry, row in zip(entries, chain(known, repeat(None)), strict=False):
            if row is None or row.entry is not entry or row.before != standing:
                row = score_row(standing, entry)
            rows.append(row)
            standing = row.after
        self._first_extra = next((row for row in rows if row.before.over), None)
        count = len(rows) if ended_after is None else ended_after
        if self._first_extra and not counts_rest:
            count = min(count, self._first_extra.before.number)
        self.rows, self.uncounted = rows[:count], rows[count:]
        if self.uncounted:
            standing = self.uncounted[0].before
        self.ended_early = ended and not standing.over
        self.standing = replace(standing, over=True) if ended else standing

    @property
    def went_past_end(self) -> bool:
        """Whether a deal was entered after the rules had ended the game."""
        return self._first_extra is not None

    @property
    def moons(self) -> tuple[int, ...]:
        """How many moons each seat's side has shot."""
        sides = self.rules.laws.sides
        shooters = [row.shooter % sides for row in self.rows if row.shooter is not None]
        return tuple(shooters.count(seat % sides) for seat in range(self.rules.players))

    def flags(self, row: Row) -> list[Flag]:
        if self.final:
            return []
        deal, found = row.after.number, []
        if not row.adds_up:
            due = deck_points(self.rules.laws)
            message = Message("pad.bad-sum", deal=deal, count=row.card_points, due=due)
            found.append(Flag("bad-sum", message))
        elif (points := row.impossible_points) is not None:
            found.append(Flag("bad-points", Message("pad.bad-points", deal=deal, count=points)))
        if row.outcome.by_the_rules is not None:
            lawful = self.in_words(row.outcome.by_the_rules)
            reason = "clear-rule" if row.shooter is None else "moon-rule"
            found.append(Flag(reason, Message(f"pad.{reason}", deal=deal, points=lawful)))
        if row.outcome.rescored:
            message = Message("pad.rescored", deal=deal, carry=row.before.carry)
            found.append(Flag("rescored", message))
        if row.after.totals != row.before.after(row.points, row.after.carry).totals:
            found.append(Flag("missed-reprieve", Message("pad.missed-reprieve", deal=deal)))
        if deal > len(self.rows):
            found.append(Flag("after-the-end", Message("pad.not-counted")))
        elif row is self._first_extra:
            message = Message("pad.after-the-end", deal=deal, last=deal - 1)
            found.append(Flag("after-the-end", message))
        return found

    def question(self, row: Row) -> Message | None:
        if row.question is None or self.final:
            return None
        fact, _, seat = row.question.partition(":")
        laws = self.rules.laws
        name = self.side_names[(int(seat) if seat else row.shooter or 0) % laws.sides]
        if fact == "moon" and self.rules.teams and not laws.shared_moon:
            fact = "moon-alone"
        return Message(f"pad.ask-{fact}", deal=row.after.number, name=name)

    def distance(self) -> Message | None:
        """How far the end of the game is, while it goes on."""
        standing, laws = self.standing, self.rules.laws
        if standing.over:
            return None
        if standing.end_has_come:
            return Message("pad.tiebreak")
        if laws.deals:
            return Message("pad.deals-left", count=laws.deals - standing.number)
        totals = standing.totals[: laws.sides]
        worst = max(totals)
        left = laws.ending_total - worst
        if totals.count(worst) > 1:
            return Message("pad.points-left", count=left)
        name = self.side_names[totals.index(worst)]
        return Message("pad.points-left-for", count=left, name=name)

    def in_words(self, points: Sequence[int]) -> list[str]:
        """Takes each seat's points, and gives each side's."""
        return [points_text(self.rules, number) for number in points[: self.rules.laws.sides]]
