"""Gives the coach's own move, and the reason for it."""

from hearts.bots import make_bot
from hearts.bots.base import goal_at_a_table, move_of
from hearts.coach.moon_choice import best_way, is_choosing
from hearts.coach.ranking import SEED, Ranking, equivalent_moves, likely_cards
from hearts.coach.reasons import reason_for
from hearts.coach.rollouts import Rollouts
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
    return Hint(ranking.best, explain(ranking.view, ranking.best, ranking.rollouts))


def explain(view: View, move: Move, rollouts: Rollouts | None) -> Message:
    """Says why a move is better than the others that the seat might consider."""
    if view.phase == "pass":
        return reason_for(view, move, (), rollouts)
    alike = equivalent_moves(view, move)
    rivals = [rival for rival in likely_cards(view) if rival not in alike]
    return reason_for(view, move, rivals, rollouts)
