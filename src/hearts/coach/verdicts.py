"""What the coach says of a move or of a deal, and the JSON that keeps it."""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from itertools import groupby
from typing import Any, Literal, NamedTuple, NotRequired, TypeAlias

from typing_extensions import TypedDict

from hearts.bots.base import goal_at_a_table
from hearts.bots.worth import worth_of
from hearts.coach.moon_choice import MoonVerdict, verdict_on_moon
from hearts.core import checks
from hearts.core.cards import Card, texts
from hearts.core.deal import Deal
from hearts.core.deal_checks import read_carry, read_totals
from hearts.core.laws import MAX_DEALS
from hearts.core.record import read_deal, written_deal
from hearts.core.rules import Rules
from hearts.core.standing import Standing
from hearts.core.view import MoonWay, View
from hearts.kernels.win_chance import FIT, fitted_chance, win_chance
from hearts.locales import Message
from hearts.locales.phrase import Phrase

Move: TypeAlias = tuple[Card, ...]
"""The card played, or the cards passed."""
Grade: TypeAlias = Literal["good", "inaccuracy", "mistake", "blunder"]

VERSION = 1
"""The version of `Review.to_json`. A reason's key or slots may change only with it."""
COACH = 2
"""The version of the coach's judgement. A review by another still opens, but is outdated."""

USUAL_POT = 26
GRADED_FROM: dict[Grade, float] = {"blunder": 4, "mistake": 1.5, "inaccuracy": 0.5}
"""The least cost of each grade, in points, where the pot is the usual one."""
MOMENTS = 3


class Loss(NamedTuple):
    """The points that a move gives away against another, and the margin of error of that."""

    points: float
    error: float

    @property
    def is_clear(self) -> bool:
        return abs(self.points) > self.error


def graded_from(rules: Rules) -> dict[Grade, float]:
    """Returns the least cost of each kind of error under these rules, worst first."""
    return {grade: least * rules.pot / USUAL_POT for grade, least in GRADED_FROM.items()}


def grade_of(cost: float, rules: Rules) -> Grade:
    return next((grade for grade, least in graded_from(rules).items() if cost >= least), "good")


@dataclass(frozen=True, slots=True)
class Hint:
    cards: Move
    why: Message
    moon: MoonWay | None = None
    """The way to score a moon, when that is the move. There are then no `cards`."""


class VerdictJson(TypedDict):
    trick: int | None
    played: list[str]
    best: list[str]
    cost: float
    grade: Grade
    why: Phrase
    pass_number: NotRequired[int]
    """It is there only for a second pass, and is then 1."""


@dataclass(frozen=True, slots=True)
class Verdict:
    """The judgement of one decision. `cost` is 0 unless another move is clearly better."""

    trick: int | None
    """It is None for a pass."""
    played: Move
    best: Move
    cost: float
    grade: Grade
    why: Message
    pass_number: int = 0
    """It is 1 for a second pass, and otherwise 0."""

    @property
    def when(self) -> tuple[int | None, int]:
        return self.trick, self.pass_number

    def to_json(self) -> VerdictJson:
        kept: VerdictJson = {
            "trick": self.trick,
            "played": texts(self.played),
            "best": texts(self.best),
            "cost": self.cost,
            "grade": self.grade,
            "why": self.why.to_json(),
        }
        if self.pass_number:
            kept["pass_number"] = self.pass_number
        return kept

    @classmethod
    def from_json(cls, kept: VerdictJson) -> "Verdict":
        played, best = tuple(map(Card, kept["played"])), tuple(map(Card, kept["best"]))
        why, pass_number = Message.from_json(kept["why"]), kept.get("pass_number", 0)
        return cls(kept["trick"], played, best, kept["cost"], kept["grade"], why, pass_number)


@dataclass(frozen=True, slots=True)
class Review:
    deal: Deal
    seat: int
    moves: tuple[Verdict, ...]
    """Every move of the seat's that was not forced."""
    outdated: bool = False
    """It was stored by an earlier coach, which counted the deal's points and not the game."""

    @property
    def cost(self) -> float:
        """The points that the seat's choices gave away, weighed by the game."""
        return round(sum(move.cost for move in self._each_miss_once()), 1)

    @property
    def shares(self) -> tuple[float | None, ...]:
        """What each move adds to `cost`, in tenths of a point that sum to it exactly.

        It is None for a miss that is counted on another turn.
        """
        exact = {move.when: round(10 * move.cost, 6) for move in self._each_miss_once()}
        tenths = {moment: int(cost) for moment, cost in exact.items()}
        spare = round(10 * self.cost) - sum(tenths.values())
        for moment in sorted(exact, key=lambda moment: tenths[moment] - exact[moment])[:spare]:
            tenths[moment] += 1
        return tuple(
            tenths[move.when] / 10 if move.when in tenths else None if move.cost else 0.0
            for move in self.moves
        )

    @property
    def margin(self) -> float | None:
        """The seat's points less the table's mean; None until the deal is over."""
        points = self.deal.points
        return None if points is None else round(points[self.seat] - sum(points) / len(points), 1)

    @property
    def result(self) -> float | None:
        """What the deal did to the seat's game, in the points of `cost`; None until it is over.

        It is `margin` until there are totals to weigh that by.
        """
        start, end = self.deal.start, self.deal.result
        if end is None or self.margin is None or self.outdated or not any(start.totals):
            return self.margin
        laws, goal = start.rules.laws, goal_at_a_table(start.rules)
        before = fitted_chance(laws, start.totals, start.number - 1, self.seat, FIT)
        after = win_chance(laws, end.after.totals, start.number, start.end_has_come, self.seat)
        lost = worth_of(start, goal, before, 0.0) - worth_of(start, goal, after, -self.margin)
        return round(float(lost), 1)

    @property
    def luck(self) -> float | None:
        """The part of `result` that `cost` does not explain. Like all points, less is better."""
        return None if self.result is None else round(self.result - self.cost, 1)

    @property
    def moments(self) -> tuple[Verdict, ...]:
        """The costliest errors, worst first."""
        errors = (move for move in self._each_miss_once() if move.grade != "good")
        return tuple(sorted(errors, key=lambda move: -move.cost)[:MOMENTS])

    @property
    def moon(self) -> MoonVerdict | None:
        """The verdict on how the seat chose to score its moon. It needs no search, nor storing."""
        if self.deal.moon_choice is None or self.deal.shooter != self.seat:
            return None
        return verdict_on_moon(self.deal.view(self.seat), self.deal.moon_choice)

    def _each_miss_once(self) -> Iterator[Verdict]:
        """A card that is better on several turns running is one chance, and is lost only once."""
        for _, run in groupby(
            self.moves, key=lambda move: (move.best, move.cost > 0, move.pass_number)
        ):
            yield max(run, key=lambda move: move.cost)

    def position(self, move: Verdict) -> Deal:
        """Returns the deal just before one of the moves."""
        positions = (before for before, _ in choices(self.deal, self.seat))
        return next(each for each in positions if when(each.view(self.seat)) == move.when)

    def to_json(self) -> dict[str, Any]:
        moves = [move.to_json() for move in self.moves]
        kept = {"deal": deal_json(self.deal), "seat": self.seat, "moves": moves}
        return kept if self.outdated else {**kept, "coach": COACH}

    @classmethod
    def from_json(cls, kept: dict[str, Any]) -> "Review":
        moves = tuple(map(Verdict.from_json, kept["moves"]))
        return cls(deal_from_json(kept["deal"]), kept["seat"], moves, is_outdated(kept))


def is_outdated(kept: dict[str, Any]) -> bool:
    """Returns whether a stored review is another coach's."""
    return bool(kept.get("coach") != COACH)


def when(view: View) -> tuple[int | None, int]:
    """Returns the `trick` and the `pass_number` of the verdict on the move that is due."""
    return (None, int(bool(view.received))) if view.phase == "pass" else (len(view.tricks), 0)


def choices(deal: Deal, seat: int) -> Iterator[tuple[Deal, Move]]:
    """Yields the position and the move each time that a seat had a choice of cards.

    The cards that fell after a claim were nobody's choice.
    """
    replay = deal.restarted()
    for by_seat in deal.passes:
        if by_seat[seat] and len(replay.legal(seat)) > replay.pass_size:
            yield copy(replay), by_seat[seat]
        for giver, cards in enumerate(by_seat):
            if cards:
                replay.pass_cards(giver, cards)
    chosen = deal.claimed.trick * deal.rules.players if deal.claimed else None
    for card in deal.plays[:chosen]:
        if replay.turn == seat and len(replay.legal_cards()) > 1:
            yield copy(replay), (card,)
        replay.play(card)


def deal_json(deal: Deal) -> dict[str, Any]:
    """Returns a deal with its rules and its start. Two deals are the same exactly when this is."""
    written = written_deal(deal)
    written["passes"] = written["passes"] or [None] * deal.rules.players
    return {"rules": deal.rules.to_dict(), "place": deal.start.to_dict(), **written}


def deal_from_json(kept: dict[str, Any]) -> Deal:
    rules, place = Rules(**kept["rules"]), kept["place"]
    start = Standing(
        rules,
        number=checks.whole_number("number", place["number"], 0, MAX_DEALS - 1),
        totals=read_totals("totals", place["totals"], rules),
        end_has_come=checks.boolean("tiebreak", place["tiebreak"]),
        carry=read_carry("carry", place.get("carry", 0)),
    )
    return read_deal(start, kept)
