"""A game that went on differently in two places is two tables, which share their first deals."""

from collections.abc import Sequence
from dataclasses import replace

from hearts.learn.statistics import PlayedDeal, PlayedGame


def each_deal_once(games: Sequence[PlayedGame]) -> list[PlayedGame]:
    """Leaves each shared deal to the game that went furthest, with a review from either."""
    deals = [deal for game in games for deal in game.deals]
    if len({_identity(deal) for deal in deals}) == len(deals):
        return list(games)
    costs = {_identity(deal): deal.cost for deal in deals if deal.cost is not None}
    counted: set[tuple[float, str, int]] = set()
    kept = []
    for game in sorted(games, key=_progress, reverse=True):
        own = [deal for deal in game.deals if _identity(deal) not in counted]
        counted.update(map(_identity, own))
        if own:
            reviewed = [deal._replace(cost=costs.get(_identity(deal))) for deal in own]
            kept.append(replace(game, deals=reviewed))
    return kept


def _identity(deal: PlayedDeal) -> tuple[float, str, int]:
    return deal.account.ended, deal.account.hands, deal.seat


def _progress(game: PlayedGame) -> tuple[bool, int, float]:
    return game.rank is not None, len(game.deals), game.deals[-1].account.ended
