"""How much the coach searches, which keeps a hint within a second and a review within ten."""

from typing import NamedTuple

from hearts.core.view import View

_USUAL_HAND = 13


class Budget(NamedTuple):
    cards_for_a_move: int = 12_000  # played in the rollouts of one move
    cards_in_all: int = 40_000  # played in those of every move of a position
    fewest_worlds: int = 80
    most_worlds: int = 1280


BUDGET = Budget()


def worlds_for(view: View, moves: int) -> tuple[int, int]:
    """Returns the worlds for a first look at so many moves, and the most for a close call."""
    cards = min(BUDGET.cards_for_a_move, BUDGET.cards_in_all // moves)
    # A longer hand gets less for each move, since it has more moves to review in the same time.
    cards = cards * _USUAL_HAND // max(_USUAL_HAND, view.rules.hand_size)
    most = min(BUDGET.most_worlds, cards // len(view.hand + view.unseen))
    return max(BUDGET.fewest_worlds, most // 4), most
