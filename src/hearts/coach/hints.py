"""Chooses the coach's own move, and gives the reason for it."""

from hearts.bots import make_bot
from hearts.bots.base import move_of
from hearts.bots.policy import log_policy
from hearts.coach import budget
from hearts.coach.moon_choice import best_way
from hearts.coach.reasons import reason_for
from hearts.coach.rollouts import Rollouts
from hearts.coach.verdicts import Hint, Move
from hearts.core.cards import DECK, cards_in, mask_of
from hearts.core.view import View
from hearts.kernels.position import equivalents, position_of
from hearts.locales import Message

# Hints and reviews share one seed, so that a review never marks down a hint that was followed.
SEED = 1


def hint(view: View, *, search: bool = True) -> Hint:
    """Returns a move with its reason. Without `search` the move is `hard`'s, and needs no Numba."""
    if view.phase == "choose" and view.turn == view.seat:
        way, why = best_way(view)
        return Hint((), why, way)
    move = best_move(view) if search else move_of(make_bot("hard", seed=SEED), view)
    if view.trick.cards:
        # Of equivalent cards, a reason for following or discarding reads as meaning the highest.
        move = max(equivalent_moves(view, move))
    return Hint(move, explain(view, move, first_rollouts(view) if search else None))


def best_move(view: View) -> Move:
    from hearts.bots.master import MasterBot  # It loads Numba, so it is imported late.

    cards = budget.cards_for_a_choice(view)
    # Inference rests on knowing the network's habits, which no player could, so advice must not.
    return move_of(MasterBot(seed=SEED, budget=cards, pass_budget=cards, inference=False), view)


def explain(view: View, move: Move, rollouts: Rollouts | None) -> Message:
    """Says why a move is better than the others that the seat might consider."""
    if view.phase == "pass":
        return reason_for(view, move, (), rollouts)
    ranked = ((DECK[card],) for card in log_policy(view.rules.laws, position_of(view)))
    alike = equivalent_moves(view, move)
    return reason_for(view, move, [rival for rival in ranked if rival not in alike], rollouts)


def equivalent_moves(view: View, move: Move) -> list[Move]:
    if view.phase == "pass":
        return [move]
    alike = equivalents(view.rules.laws, position_of(view), mask_of(view.legal), move[0].index)
    return [(card,) for card in cards_in(alike)]


def first_rollouts(view: View) -> Rollouts:
    return Rollouts(view, worlds=budget.worlds_for_a_reason(view), seed=SEED)
