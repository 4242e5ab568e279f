"""Which kinds of error cost a player most."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from hearts.coach.themes import Theme, theme_of
from hearts.coach.verdicts import Review, Verdict


class Loss(NamedTuple):
    theme: Theme
    errors: int
    share: float
    """Its part of all that the errors cost."""


def theme_of_move(move: Verdict) -> Theme:
    return "passing" if move.trick is None else theme_of(move.why)


def losses(reviews: Iterable[Review]) -> list[Loss]:
    """Returns the costliest kind first. A miss that is repeated counts once, as in its review.

    Costs are measured in pots, so that a game with a large pot does not drown the others.
    """
    costs: dict[Theme, list[float]] = defaultdict(list)
    for review in reviews:
        for move, share in zip(review.moves, review.shares, strict=True):
            if share and move.grade != "good":
                costs[theme_of_move(move)].append(share / review.deal.rules.pot)
    total = sum(map(sum, costs.values()))
    found = (Loss(theme, len(each), sum(each) / total) for theme, each in costs.items())
    return sorted(found, key=lambda loss: -loss.share)
