"""One's own mistakes as puzzles, which come back at longer and longer intervals until learned."""

import hashlib
import json
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from hearts.coach.themes import Theme
from hearts.coach.verdicts import Move, Review, Verdict
from hearts.core.cards import texts
from hearts.core.deal import Deal
from hearts.core.record import written_deal
from hearts.learn.errors import theme_of_move

_DAY = 24 * 3600
WAITS = (600, _DAY, 7 * _DAY)
"""How many seconds a puzzle waits, for each length of the streak of right answers."""
MINED = "bbbbbbbb"
"""The id of a puzzle from the bank begins with this, so that it is known without the bank."""
DIFFICULTIES = (1, 2, 3)
OWN_IN_A_ROW = 3


@dataclass(frozen=True, slots=True)
class Puzzle:
    review: Review
    mistake: Verdict

    @property
    def id(self) -> str:
        """The same position has the same id, in whichever review it is met."""
        deal, trick = self.review.deal, self.mistake.trick
        earlier = [texts(each.cards) for each in deal.tricks[: trick or 0]]
        position = [written_deal(deal)["hands"], self.review.seat, trick, earlier]
        if self.mistake.pass_number:
            position.append([texts(cards) for cards in deal.passes[0]])
        return hashlib.sha256(json.dumps(position).encode()).hexdigest()[:20]

    @property
    def theme(self) -> Theme:
        return theme_of_move(self.mistake)

    @property
    def position(self) -> Deal:
        return self.review.position(self.mistake)

    def after(self, cards: Move) -> Deal:
        """Returns the position with an answer played. An illegal one is refused."""
        position = self.position
        position.move(self.review.seat, cards)
        return position

    def known_verdict(self, cards: Move) -> Verdict | None:
        """Returns the verdict on an answer, if the review has weighed that answer already.

        An outdated review's verdict may not hold by the game, so every answer is judged afresh.
        """
        mistake = self.mistake
        if self.review.outdated:
            return None
        if set(cards) == set(mistake.best):
            return replace(mistake, played=mistake.best, cost=0, grade="good")
        return mistake if set(cards) == set(mistake.played) else None


class Practice(NamedTuple):
    """How someone stands with one puzzle."""

    streak: int = 0
    due: float = 0
    """When the puzzle comes back, in seconds since 1970."""

    @property
    def learned(self) -> bool:
        return self.streak >= len(WAITS)

    @property
    def answered(self) -> float:
        """When the last answer that counted was given."""
        return self.due - _wait(self.streak)

    def is_due(self, now: float) -> bool:
        return not self.learned and self.due <= now

    def after(self, solved: bool, now: float) -> "Practice":
        """Only an answer that was due counts, so one just shown earns nothing."""
        if not self.is_due(now):
            return self
        streak = self.streak + 1 if solved else 0
        return Practice(streak, now + _wait(streak))


def is_mined(id: str) -> bool:
    return id.startswith(MINED)


def practice_after(practice: Mapping[str, Practice], id: str, solved: bool, now: float) -> Practice:
    """A puzzle of the bank that is solved at first sight has nothing to teach, and is learned."""
    if solved and is_mined(id) and id not in practice:
        return Practice(len(WAITS), now + _wait(len(WAITS)))
    return practice.get(id, Practice()).after(solved, now)


def is_the_banks_turn(practice: Mapping[str, Practice]) -> bool:
    """One's own mistakes go first, with a puzzle of the bank after every few of them."""
    latest = sorted(practice, key=lambda id: practice[id].answered)[-OWN_IN_A_ROW:]
    return len(latest) == OWN_IN_A_ROW and not any(map(is_mined, latest))


def _wait(streak: int) -> int:
    return WAITS[min(streak, len(WAITS) - 1)]


def puzzles_in(review: Review) -> Iterator[Puzzle]:
    return (Puzzle(review, move) for move in review.moves if move.grade != "good")


def chosen(puzzles: Iterable[Puzzle], begun: Container[str], theme: Theme | None) -> list[Puzzle]:
    """Returns every puzzle of one theme or, with none, all but the inaccuracies not yet `begun`.

    A costly kind of error may be many small ones, and still needs its puzzles.
    """
    if theme:
        return [each for each in puzzles if each.theme == theme]
    return [each for each in puzzles if each.mistake.grade != "inaccuracy" or each.id in begun]


def due_now(
    puzzles: Iterable[Puzzle], practice: Mapping[str, Practice], now: float
) -> list[Puzzle]:
    """Returns the puzzles that have come back, longest waiting first, then new ones by cost."""

    def order(puzzle: Puzzle) -> tuple[float, float]:
        met = practice.get(puzzle.id)
        return met.due if met else now + 1, -puzzle.mistake.cost / puzzle.review.deal.rules.pot

    return sorted((p for p in puzzles if practice.get(p.id, Practice()).is_due(now)), key=order)
