"""What every move in a position costs, and who probably holds the unseen cards."""

from collections.abc import Sequence
from functools import partial

from typing_extensions import TypedDict

from hearts import coach
from hearts.app.call import Call
from hearts.app.coaching import LEVEL
from hearts.coach.verdicts import Grade, Loss, Move, Verdict, grade_of, graded_from
from hearts.core.cards import texts
from hearts.core.rules import Rules
from hearts.core.view import View
from hearts.locales import Message
from hearts.locales.phrase import Phrase

_KEPT = 256


class MoveWorth(TypedDict):
    cards: list[str]
    cost: float
    error: float
    """The margin of `cost`, which is two standard errors."""
    points: float
    win: float
    grade: Grade | None
    """It is None where the move is too close to the best to call."""


class HolderView(TypedDict):
    card: str
    seats: list[float]
    widow: float
    why: Phrase | None


class Worth(TypedDict):
    moves: list[MoveWorth]
    """Every legal card, or the likeliest passes, best first."""
    why: Phrase
    holders: list[HolderView]
    graded_from: dict[Grade, float]


class WorthView(Worth):
    message: str
    """It is `why` in the caller's language."""


async def worth_of(call: Call, view: View, also: Sequence[Move] = ()) -> WorthView:
    """Weighs the pass or play that is due, with `also` among the moves. Asking again is free."""
    kept, key = call.app.worths, (view, *also)
    if (found := kept.get(key)) is None:
        await call.app.services.runner.warm_up(LEVEL)
        found = kept[key] = await call.run(partial(_weigh, view, also), "live")
        if len(kept) > _KEPT:
            kept.popitem(last=False)
    worth: Worth = found
    return {**worth, "message": Message.from_json(worth["why"]).text(call.language)}


def agreeing(
    moves: Sequence[MoveWorth], verdict: Verdict, cost: float, rules: Rules
) -> list[MoveWorth]:
    """Returns the moves as they stand beside a verdict, whose cost is shown as `cost`.

    The search that made a stored verdict may have run on another machine or other weights. Where
    the two differ the verdict holds, and the other moves are measured from its best.
    """
    by_cards = {frozenset(move["cards"]): move for move in moves}
    made, best = (by_cards[frozenset(texts(each))] for each in (verdict.played, verdict.best))
    if not verdict.cost and made["grade"] is None:
        return list(moves)

    def beside(move: MoveWorth) -> MoveWorth:
        if move is best:
            return {**move, "cost": 0.0, "error": 0.0, "grade": None}
        if verdict.cost and _estimate(move) == _estimate(made):
            return {**move, "cost": cost, "grade": verdict.grade}
        if not best["cost"]:
            return move
        gap, error = max(0.0, move["cost"] - best["cost"]), max(move["error"], best["error"])
        return {**move, "cost": round(gap, 2), "error": error, "grade": _grade(gap, error, rules)}

    others = [beside(move) for move in moves if move is not best]
    return [beside(best), *sorted(others, key=lambda move: move["cost"])]


def _grade(cost: float, error: float, rules: Rules) -> Grade | None:
    return grade_of(cost, rules) if Loss(cost, error).is_clear else None


def _estimate(move: MoveWorth) -> tuple[float, ...]:
    """Equivalent cards share theirs."""
    return move["cost"], move["error"], move["points"], move["win"]


def _weigh(view: View, also: Sequence[Move]) -> Worth:
    """Returns plain data, so that only the runner's process loads the search."""
    analysis = coach.analyse(view, played=also[0] if also else None)
    moves = {move.cards: move for move in analysis.moves}
    for missing in {tuple(sorted(move)) for move in also} - moves.keys():
        again = coach.analyse(view, played=missing).moves
        moves[missing] = next(move for move in again if move.cards == missing)
    return {
        "moves": [
            {
                "cards": texts(move.cards),
                "cost": move.cost,
                "error": move.error,
                "points": move.points,
                "win": move.win,
                "grade": _grade(move.cost, move.error, view.rules),
            }
            for move in moves.values()
        ],
        "why": analysis.why.to_json(),
        "holders": [each.to_json() for each in coach.holders(view)],
        "graded_from": graded_from(view.rules),
    }
