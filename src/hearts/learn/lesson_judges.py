"""The tests of a scene's outcome."""

from collections.abc import Callable
from typing import TypeAlias

from hearts.core.cards import Card
from hearts.core.deal import Deal
from hearts.core.game import standing_of

LEARNER = 0

Judge: TypeAlias = Callable[[Deal], bool | None]
"""It says after each pass and trick whether the task is done, or None if it is still open."""


def any_legal_card(deal: Deal) -> bool:
    return True


def takes_the_trick(deal: Deal) -> bool:
    return deal.tricks[-1].winner == LEARNER


def takes_no_points(deal: Deal) -> bool | None:
    return not deal.points_seen_by(LEARNER)[LEARNER] if any(deal.points_seen_by(LEARNER)) else None


def gives_points(deal: Deal) -> bool:
    return bool(takes_no_points(deal))


def passes_the_high_cards(deal: Deal) -> bool | None:
    if deal.tricks:
        return False
    return None if max(card.rank for card in deal.hand(LEARNER)) >= Card("KS").rank else True


def shoots_the_moon(deal: Deal) -> bool | None:
    return deal.shooter == LEARNER if deal.shooter is not None or _others_scored(deal) else None


def _others_scored(deal: Deal) -> bool:
    return sum(deal.points_seen_by(LEARNER)) > deal.points_seen_by(LEARNER)[LEARNER]


def wins_the_game(deal: Deal) -> bool | None:
    return standing_of(deal).winners == (LEARNER,) if deal.phase == "over" else None


def loses_the_trick(deal: Deal) -> bool:
    return not takes_the_trick(deal)


def plays(card: str) -> Judge:
    return lambda deal: Card(card) not in deal.hand(LEARNER)


def passes(card: str) -> Judge:
    return lambda deal: None if deal.phase == "pass" else Card(card) not in deal.hand(LEARNER)


def gives_an_opponent(card: str) -> Judge:
    def judge(deal: Deal) -> bool | None:
        if Card(card) in deal.hand(LEARNER):
            return None
        return deal.tricks[-1].winner not in deal.rules.sides[LEARNER]

    return judge


def scores(points: int) -> Judge:
    return lambda deal: deal.points[LEARNER] == points if deal.points else None
