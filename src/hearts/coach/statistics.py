"""One player's results, summed up. Only games under the same rules can be compared."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from hearts.bots import LEVELS
from hearts.core.cards import Card
from hearts.core.rules import Rules

PEOPLE = "people"
"""The opposition, where it was not all bots."""
MOST_CHARTED = 500

_QUEEN = Card("QS")
_NEARLY_A_MOON = 0.75


@dataclass(frozen=True, slots=True)
class PlayedDeal:
    number: int
    ended: float
    """Seconds since 1970."""
    points: tuple[int, ...]
    piles: tuple[tuple[Card, ...], ...]
    """The cards worth anything that each seat took."""
    shooter: int | None
    cost: float | None
    """By the coach's review, if there is one."""


@dataclass(frozen=True, slots=True)
class PlayedGame:
    id: str
    preset: str
    rules: Rules
    seat: int
    against: str
    """The strongest opponent's level, or `PEOPLE`."""
    had_help: bool
    """Undo or a hint, in any deal."""
    rank: int | None
    """None until it is over."""
    deals: tuple[PlayedDeal, ...]


def opposition(levels: Iterable[str | None]) -> str:
    """None is a person."""
    order = (*LEVELS, PEOPLE)
    return max((level if level in LEVELS else PEOPLE for level in levels), key=order.index)


def comparable(games: Iterable[PlayedGame]) -> list[list[PlayedGame]]:
    """Games in sets with the same rules and the same help, the latest played first."""
    sets = defaultdict(list)
    for game in sorted(games, key=lambda game: -game.deals[-1].ended):
        sets[game.rules, game.had_help].append(game)
    return list(sets.values())


def summary(games: Sequence[PlayedGame]) -> dict[str, Any]:
    """Of one set of comparable games, as JSON holds it."""
    rules = games[0].rules
    deals = [(deal, game.seat) for game in games for deal in game.deals]
    deals.sort(key=lambda each: each[0].ended)
    costs = [deal.cost for deal, _ in deals if deal.cost is not None]
    queens = sum(_QUEEN in deal.piles[seat] for deal, seat in deals)
    moons = {
        "shot": sum(deal.shooter == seat for deal, seat in deals),
        "blocked": sum(blocked_a_moon(rules, deal, seat) for deal, seat in deals),
        "allowed": sum(deal.shooter not in (None, seat) for deal, seat in deals),
    }
    return {
        "had_help": games[0].had_help,
        "overall": _results(games),
        "levels": {
            level: _results(met)
            for level in (*LEVELS, PEOPLE)
            if (met := [game for game in games if game.against == level])
        },
        "cost": round(fmean(costs), 2) if costs else None,
        "reviewed": len(costs),
        "queens": queens if rules.points_of(_QUEEN) > 0 else None,
        "moons": None if rules.moon == "off" else moons,
        "deals": [
            {"ended": deal.ended, "points": deal.points[seat], "cost": deal.cost}
            for deal, seat in deals[-MOST_CHARTED:]
        ],
    }


def blocked_a_moon(rules: Rules, deal: PlayedDeal, seat: int) -> bool:
    """One opponent took three quarters of the pot or more, and this seat alone took the rest."""
    taken = [sum(max(rules.points_of(card), 0) for card in pile) for pile in deal.piles]
    own = taken.pop(seat)
    return own > 0 and own + max(taken) == rules.pot and max(taken) >= _NEARLY_A_MOON * rules.pot


def _results(games: Sequence[PlayedGame]) -> dict[str, Any]:
    ranks = [game.rank for game in games if game.rank is not None]
    scores = [(deal.points, game.seat) for game in games for deal in game.deals]
    others = ((sum(points) - points[seat]) / (len(points) - 1) for points, seat in scores)
    return {
        "places": [ranks.count(place + 1) for place in range(games[0].rules.players)],
        "deals": len(scores),
        "points": round(fmean(points[seat] for points, seat in scores), 2),
        "others_points": round(fmean(others), 2),
    }
