"""One player's results, summed up. Only games under the same rules can be compared."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from heapq import nlargest
from statistics import fmean
from typing import NamedTuple

from typing_extensions import TypedDict

from hearts.bots import LEVELS
from hearts.core.cards import Card
from hearts.core.rules import Rules
from hearts.rulebook.views import RulesInfo, rules_info

PEOPLE = "people"
"""The opposition, where it was not all bots."""
MOST_CHARTED = 500
REVIEWS_OFFERED = 5

_QUEEN = Card("QS")
_NEARLY_A_MOON = 0.75


class PlayedDeal(NamedTuple):
    number: int
    seat: int
    ended: float
    """Seconds since 1970."""
    points: Sequence[int]
    penalties: Sequence[int]
    """What the penalty cards in each seat's pile were worth."""
    queen: int | None
    """The seat that took ♠Q."""
    shooter: int | None
    all_own: bool
    """No stand-in or timer moved for the player, so a review weighs their choices alone."""
    cost: float | None
    """By the coach's review, if there is one."""


@dataclass(frozen=True, slots=True)
class PlayedGame:
    id: str
    preset: str
    rules: Rules
    against: str
    """A level, or `PEOPLE`."""
    had_help: bool
    """In any of the player's deals."""
    rank: int | None
    """None until it is over, and where the player did not hold one seat throughout."""
    deals: Sequence[PlayedDeal]


class OwnDeal(TypedDict):
    game: str
    deal: int
    seat: int


class Results(TypedDict):
    places: list[int]
    """How many finished games ended in first place, in second, and so on."""
    deals: int
    points: float
    others_points: float
    """Both are per deal, and the second is the mean of the opponents'."""


class Moons(TypedDict):
    shot: int
    blocked: int
    allowed: int


class ChartedDeal(TypedDict):
    ended: float
    points: int
    cost: float | None


class ComparableGames(TypedDict):
    rules: RulesInfo
    had_help: bool
    overall: Results
    levels: dict[str, Results]
    """They are keyed by the weakest level that played, or `people`."""
    cost: float | None
    """The mean over the reviewed deals."""
    reviewed: int
    queens: int | None
    """It is None where she costs nothing."""
    moons: Moons | None
    deals: list[ChartedDeal]
    """The latest deals, oldest first."""
    unreviewed: list[OwnDeal]


def opposition(lineups: Iterable[Sequence[str | None]]) -> str:
    """The weakest level in any deal's opponents, or `PEOPLE` if a person (None) was in them all."""
    met = {level for lineup in lineups if None not in lineup for level in lineup}
    return next((level for level in LEVELS if level in met), PEOPLE)


def comparable(games: Iterable[PlayedGame]) -> list[list[PlayedGame]]:
    """Games in sets with the same rules and the same help, the latest played first."""
    sets = defaultdict(list)
    for game in sorted(games, key=lambda game: -game.deals[-1].ended):
        sets[game.rules, game.had_help].append(game)
    return list(sets.values())


def summary(games: Sequence[PlayedGame]) -> ComparableGames:
    rules = games[0].rules
    deals = sorted((deal for game in games for deal in game.deals), key=lambda deal: deal.ended)
    costs = [deal.cost for deal in deals if deal.cost is not None]
    queens, pot = sum(deal.queen == deal.seat for deal in deals), rules.pot
    shot = [deal.shooter == deal.seat for deal in deals if deal.shooter is not None]
    moons: Moons = {
        "shot": shot.count(True),
        "blocked": sum(blocked_a_moon(pot, deal) for deal in deals),
        "allowed": shot.count(False),
    }
    return {
        "rules": rules_info(games[0].preset, rules),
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
            {"ended": deal.ended, "points": deal.points[deal.seat], "cost": deal.cost}
            for deal in deals[-MOST_CHARTED:]
        ],
        "unreviewed": unreviewed(games),
    }


def blocked_a_moon(pot: int, deal: PlayedDeal) -> bool:
    """One opponent took three quarters of the pot or more, and this seat alone took the rest."""
    own, most = deal.penalties[deal.seat], max(deal.penalties)
    return own > 0 and own + most == pot and most >= _NEARLY_A_MOON * pot


def unreviewed(games: Iterable[PlayedGame]) -> list[OwnDeal]:
    """The latest deals whose reviews would add a cost, and perhaps puzzles."""
    deals = (
        (deal.ended, game.id, deal.number, deal.seat)
        for game in games
        for deal in game.deals
        if deal.all_own and deal.cost is None
    )
    latest = nlargest(REVIEWS_OFFERED, deals)
    return [{"game": id, "deal": deal, "seat": seat} for _, id, deal, seat in latest]


def _results(games: Sequence[PlayedGame]) -> Results:
    ranks = [game.rank for game in games if game.rank is not None]
    deals = [deal for game in games for deal in game.deals]
    own = sum(deal.points[deal.seat] for deal in deals)
    others = (sum(sum(deal.points) for deal in deals) - own) / (games[0].rules.players - 1)
    return {
        "places": [ranks.count(place + 1) for place in range(games[0].rules.players)],
        "deals": len(deals),
        "points": round(own / len(deals), 2),
        "others_points": round(others / len(deals), 2),
    }
