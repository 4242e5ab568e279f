"""Entries scored one after another: the rows of a pad, and where the game stands."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain, repeat

from hearts.core.rules import Rules
from hearts.core.standing import Result, Standing
from hearts.core.wording import points_text
from hearts.locales import Message
from hearts.pad.entries import Entry, Numbers
from hearts.pad.outcomes import Outcome, deck_points, face_value, outcomes


@dataclass(frozen=True, slots=True)
class Flag:
    """Something about a row that people should look at. The row counts all the same."""

    reason: str
    message: Message


@dataclass(frozen=True, slots=True)
class Row(Result):
    entry: Entry
    outcome: Outcome
    adds_up: bool
    question: str | None
    """A fact that would change the score, and that nobody has stated. It is taken as false."""

    @property
    def impossible_points(self) -> int | None:
        """A number in the row that no pile could be worth, in a deal with no moon."""
        laws = self.before.rules.laws
        lowest = min(deck_points(laws) - laws.pot, -laws.no_trick_bonus)
        if self.shooter is not None:
            return None
        return next((each for each in self.points if not lowest <= each <= laws.pot), None)

    def answered(self, answer: bool) -> Entry:
        """The entry with its question answered."""
        assert self.question is not None
        return replace(self.entry, answers={**self.entry.answers, self.question: answer})


def score_row(before: Standing, entry: Entry) -> Row:
    possible = outcomes(before, entry)
    # Facts sort with the moon first, and what else is worth asking depends on the moon.
    for fact, answer in sorted(entry.answers.items()):
        possible = [each for each in possible if (fact in each.facts) == answer] or possible
    outcome = possible[0] if possible else Outcome(face_value(before, entry))
    open_facts = (
        fact
        for other in possible
        if other.points != outcome.points
        for fact in other.facts
        if fact not in outcome.facts
    )
    if isinstance(entry, Numbers) and entry.as_written:
        totals = zip(before.totals, entry.points, strict=True)
        after = before.after_totals([total + points for total, points in totals])
    else:
        after = before.after(outcome.points)
    scored = outcome.points, outcome.shooter, outcome.sun, outcome.trickless
    question = min(open_facts, default=None)
    return Row(before, after, *scored, entry, outcome, bool(possible), question)


class Scores:
    """`known` are rows scored earlier, which need no scoring again where nothing has changed.

    Deals after the end of the game go to `uncounted` in place of `rows`. That is those past the
    first `ended_after`, and unless `counts_rest`, those past the end that the rules set.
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
        known: Sequence[Row] = (),
    ) -> None:
        self.rules = rules
        self.names = tuple(names)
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

    def flags(self, row: Row) -> list[Flag]:
        deal, found = row.after.number, []
        if not row.adds_up:
            due = deck_points(self.rules.laws)
            message = Message("pad.bad-sum", deal=deal, count=sum(row.points), due=due)
            found.append(Flag("bad-sum", message))
        elif (points := row.impossible_points) is not None:
            found.append(Flag("bad-points", Message("pad.bad-points", deal=deal, count=points)))
        if row.outcome.by_the_rules is not None:
            lawful = self.in_words(row.outcome.by_the_rules)
            found.append(Flag("moon-rule", Message("pad.moon-rule", deal=deal, points=lawful)))
        if row.after.totals != row.before.after(row.points).totals:
            found.append(Flag("missed-reprieve", Message("pad.missed-reprieve", deal=deal)))
        if deal > len(self.rows):
            found.append(Flag("after-the-end", Message("pad.not-counted")))
        elif row is self._first_extra:
            message = Message("pad.after-the-end", deal=deal, last=deal - 1)
            found.append(Flag("after-the-end", message))
        return found

    def question(self, row: Row) -> Message | None:
        if row.question is None:
            return None
        fact, _, seat = row.question.partition(":")
        name = self.names[int(seat) if seat else row.shooter or 0]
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
        worst = max(standing.totals)
        left = laws.ending_total - worst
        if standing.totals.count(worst) > 1:
            return Message("pad.points-left", count=left)
        name = self.names[standing.totals.index(worst)]
        return Message("pad.points-left-for", count=left, name=name)

    def in_words(self, points: Sequence[int]) -> list[str]:
        return [points_text(self.rules, number) for number in points]
