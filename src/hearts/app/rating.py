"""The caller's rating, and the opponents that it suggests."""

from collections.abc import Sequence
from functools import partial

from typing_extensions import TypedDict

from hearts.app.accounts import ByTable, tables_of, with_accounts
from hearts.app.call import Call
from hearts.learn.own_games import own_games
from hearts.learn.rating import FEWEST_DEALS, LEVEL_RATINGS, RATED_OPPONENTS, rating_of, readings


class OwnRating(TypedDict):
    value: int
    uncertainty: int
    """It is half of a 95% interval."""
    next_opponents: str


class RatingView(TypedDict):
    rating: OwnRating | None
    deals: int
    """This many deals count."""
    deals_needed: int
    """There is no rating until this many more do."""
    levels: dict[str, int]
    """The ratings of the levels against which deals count."""


async def read_rating(call: Call) -> RatingView:
    ids, job = await tables_of(call.store, call.who.ids), partial(_view, call.who.ids)
    return (await with_accounts(call.app.services, ids, call.asker, job))[0]


def _view(players: Sequence[str], accounts: ByTable) -> RatingView:
    deals, own = readings(own_games(accounts, players, {})), None
    if rating := rating_of(deals):
        value, uncertainty = rating
        own = OwnRating(value=value, uncertainty=uncertainty, next_opponents=rating.next_opponents)
    return {
        "rating": own,
        "deals": len(deals),
        "deals_needed": max(0, FEWEST_DEALS - len(deals)),
        "levels": {level: LEVEL_RATINGS[level] for level in RATED_OPPONENTS},
    }
