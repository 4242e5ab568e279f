"""Gives the coach's own move, and the reason for it."""

from hearts.bots import make_bot
from hearts.bots.base import goal_at_a_table, move_of
from hearts.coach.moon_choice import best_way, is_choosing
from hearts.coach.ranking import SEED, Ranking, equivalent_moves, likely_cards
from hearts.coach.reasons import reason_for
from hearts.coach.verdicts import Hint, Move
from hearts.core.view import View
from hearts.locales import Message


def hint(view: View, *, search: bool = True) -> Hint:
    """Returns a move with its reason. Without `search` the move is `hard`'s, and needs no Numba."""
    if is_choosing(view):
        way, why = best_way(view)
        return Hint((), why, way)
    if search:
        return hint_from(Ranking(view))
    move = move_of(make_bot("hard", seed=SEED, goal=goal_at_a_table(view.rules)), view)
    if view.trick.cards:
        move = max(equivalent_moves(view, move))
    return Hint(move, explain(view, move, None))


def hint_from(ranking: Ranking) -> Hint:
    return Hint(ranking.best, explain(ranking.view, ranking.best, ranking))


def explain(view: View, move: Move, ranking: Ranking | None) -> Message:
    """Says why a move is better than the others that the seat might consider."""
    if ranking:
        rivals = [rival for rival in ranking.moves if rival != ranking.stand_in(move)]
        return reason_for(view, move, rivals, ranking.rollouts)
    alike, likely = equivalent_moves(view, move), () if view.phase == "pass" else likely_cards(view)
    return reason_for(view, move, [rival for rival in likely if rival not in alike], None)
