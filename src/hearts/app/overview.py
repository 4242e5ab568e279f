"""A whole game at a glance: the chance of winning deal by deal, and play against luck."""

from itertools import accumulate

from typing_extensions import TypedDict

from hearts.app.call import Call
from hearts.app.coaching import Subject
from hearts.app.past_games import PastGame, past_game
from hearts.app.refusals import refused
from hearts.coach.verdicts import Review
from hearts.core import checks
from hearts.core.standing import Standing
from hearts.learn.fortunes import chances, turning_points


class PlayAndLuck(TypedDict):
    cost: float
    luck: float
    outdated: bool


class DealOverview(TypedDict):
    deal: int
    points: list[int]
    totals: list[int]
    before: list[float]
    after: list[float]
    """They are each side's chance of winning the game."""
    review: PlayAndLuck | None
    """It is None until the seat's deal has been reviewed."""


class TurningPoint(TypedDict):
    deal: int
    shooter: int | None


class Overview(TypedDict):
    deals: list[DealOverview]
    """Only finished deals are here."""
    over: bool
    turning_points: list[TurningPoint]
    """The deals that moved the chance of the seat's side most, in order of play."""


async def read_overview(call: Call, id: str, seat: int) -> Overview:
    """Needs no search, and begins no review."""
    game = await past_game(call, id)
    checks.whole_number("seat", seat, 0, len(game.seats) - 1)
    if game.reading and not game.reading["one_game"]:
        raise refused(422, "files.separate-deals")
    if not game.points:
        return {"deals": [], "over": False, "turning_points": []}
    numbers = list(game.points)
    start = game.deal(numbers[0]).deal.start
    standings = list(accumulate(game.points.values(), Standing.after, initial=start))
    odds, side = list(map(chances, standings)), seat % start.rules.laws.sides
    reviews = await _finished_reviews(call, game, seat)
    turns = [numbers[place] for place in turning_points([each[side] for each in odds])]
    return {
        "deals": [
            {
                "deal": number,
                "points": game.points[number],
                "totals": list(standings[place + 1].totals),
                "before": odds[place],
                "after": odds[place + 1],
                "review": _play_and_luck(reviews[number]) if number in reviews else None,
            }
            for place, number in enumerate(numbers)
        ],
        "over": standings[-1].over,
        "turning_points": [{"deal": n, "shooter": game.deal(n).deal.shooter} for n in turns],
    }


async def _finished_reviews(call: Call, game: PastGame, seat: int) -> dict[int, Review]:
    rows = await call.store.rows("reviews", "deal", game=game.id, seat=seat)
    reviews = {}
    for number in {row["deal"] for row in rows} & game.points.keys():
        subject, deal = Subject(game.id, number, seat), game.deal(number).deal
        if (found := await call.app.coaching.found(subject, deal, call.asker)) and found.finished:
            reviews[number] = found.review
    return reviews


def _play_and_luck(review: Review) -> PlayAndLuck:
    assert review.luck is not None
    return {"cost": review.cost, "luck": review.luck, "outdated": review.outdated}
