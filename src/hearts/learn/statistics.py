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
from hearts.core.laws import are_partners
from hearts.core.rules import Rules
from hearts.rulebook.views import RulesInfo, rules_info
from hearts.table.account import DealAccount
from hearts.table.history import weakest

PEOPLE = "people"
"""The opposition, where it was not all bots."""
MOST_CHARTED = 500
REVIEWS_OFFERED = 5

_QUEEN = Card("QS")
_NEARLY_A_MOON = 0.75
# One of two sides takes three quarters of the pot in most deals, with no thought of a moon.
_NEARLY_A_MOON_OF_TWO_SIDES = 0.9


class PlayedDeal(NamedTuple):
    account: DealAccount
    seat: int
    cost: float | None
    """What the player's choices cost by the coach's review, if there is one."""


@dataclass(frozen=True, slots=True)
class PlayedGame:
    id: str
    preset: str
    rules: Rules
    against: str
    """A level, or `PEOPLE`."""
    had_help: bool
    """The player had help in at least one deal."""
    rank: int | None
    """It is None until the game is over, and where the player did not hold one seat throughout."""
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
    clears: int | None
    """It is None where being clear earns nothing."""
    deals: list[ChartedDeal]
    """The latest deals, oldest first."""
    unreviewed: list[OwnDeal]


def opponents(rules: Rules, seat: int) -> list[int]:
    return [other for other in range(rules.players) if not are_partners(rules.laws, seat, other)]


def opposition(lineups: Iterable[Sequence[str | None]]) -> str:
    """Returns the weakest level in the lineups with no person (None) in them, or else `PEOPLE`."""
    return weakest(level for lineup in lineups if None not in lineup for level in lineup) or PEOPLE


def comparable(games: Iterable[PlayedGame]) -> list[list[PlayedGame]]:
    """Groups games into sets with the same rules and the same help, the latest played first."""
    sets = defaultdict(list)
    for game in sorted(games, key=lambda game: -game.deals[-1].account.ended):
        sets[game.rules, game.had_help].append(game)
    return list(sets.values())


def summary(games: Sequence[PlayedGame]) -> ComparableGames:
    """Whatever a partner took or shot counts as the player's own, as it does in the score."""
    rules, laws = games[0].rules, games[0].rules.laws
    deals = sorted((deal for game in games for deal in game.deals), key=lambda d: d.account.ended)
    costs = [deal.cost for deal in deals if deal.cost is not None]
    queens = sum(are_partners(laws, s, d.queen) for d, s, _ in deals if d.queen is not None)
    shot = [are_partners(laws, s, d.shooter) for d, s, _ in deals if d.shooter is not None]
    clears = (d.shooter is None and not _side_total(rules, d.penalties, s) for d, s, _ in deals)
    moons: Moons = {
        "shot": shot.count(True),
        "blocked": sum(blocked_a_moon(rules, deal.penalties, seat) for deal, seat, _ in deals),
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
        "clears": sum(clears) if rules.clear_bonus else None,
        "deals": [
            {"ended": deal.ended, "points": deal.points[seat], "cost": cost}
            for deal, seat, cost in deals[-MOST_CHARTED:]
        ],
        "unreviewed": unreviewed(games),
    }


def blocked_a_moon(rules: Rules, penalties: Sequence[int], seat: int) -> bool:
    """One opponent took three quarters of the pot or more, and this seat's side took the rest.

    Where partners can share a moon, a whole side counts as one opponent. If it is the only other
    side, it must have taken nine tenths.
    """
    if not (own := _side_total(rules, penalties, seat)):
        return False
    shared, pot = rules.laws.shared_moon, rules.pot
    others = opponents(rules, seat)
    most = max(_side_total(rules, penalties, n) if shared else penalties[n] for n in others)
    nearly = _NEARLY_A_MOON_OF_TWO_SIDES if shared and rules.laws.sides == 2 else _NEARLY_A_MOON
    return own + most == pot and most >= nearly * pot


def unreviewed(games: Iterable[PlayedGame]) -> list[OwnDeal]:
    """Returns the latest deals whose reviews would add a cost, and perhaps puzzles."""
    deals = (
        (deal.ended, game.id, deal.number, seat)
        for game in games
        for deal, seat, cost in game.deals
        if cost is None and deal.is_own_play(seat)
    )
    latest = nlargest(REVIEWS_OFFERED, deals)
    return [{"game": id, "deal": deal, "seat": seat} for _, id, deal, seat in latest]


def _side_total(rules: Rules, by_seat: Sequence[int], seat: int) -> int:
    sides = rules.laws.sides
    return sum(by_seat[seat % sides :: sides])


def _results(games: Sequence[PlayedGame]) -> Results:
    ranks = [game.rank for game in games if game.rank is not None]
    deals = [deal for game in games for deal in game.deals]
    own = sum(deal.points[seat] for deal, seat, _ in deals)
    # The first seats are one from each side, and partners' points are equal.
    sides = games[0].rules.laws.sides
    others = (sum(sum(deal.points[:sides]) for deal, _, _ in deals) - own) / (sides - 1)
    return {
        "places": [ranks.count(place + 1) for place in range(sides)],
        "deals": len(deals),
        "points": round(own / len(deals), 2),
        "others_points": round(others / len(deals), 2),
    }
