"""How much the coach searches, which keeps a hint within a second and a review within ten."""

from typing import NamedTuple

from hearts.core.view import View

_USUAL_HAND = 13


class Budget(NamedTuple):
    """The first three count cards played in rollouts, and the rest count worlds."""

    choice: int = 20_000  # for choosing the coach's own move
    comparison: int = 16_000  # for each of the two moves that a grade compares
    reason: int = 4000  # for each move whose chances a reason quotes
    fewest_worlds: int = 80
    most_for_a_reason: int = 320
    most_for_a_grade: int = 1280


BUDGET = Budget()


def cards_for_a_choice(view: View) -> int:
    return _scaled(BUDGET.choice, view)


def worlds_for_a_reason(view: View) -> int:
    worlds = BUDGET.reason // len(view.hand + view.unseen)
    return min(BUDGET.most_for_a_reason, max(BUDGET.fewest_worlds, worlds))


def worlds_for_a_grade(view: View) -> int:
    worlds = _scaled(BUDGET.comparison, view) // len(view.hand + view.unseen)
    return min(BUDGET.most_for_a_grade, worlds)


def _scaled(cards: int, view: View) -> int:
    """A longer hand gets less for each move, since it has more moves to review in the same time."""
    return cards * _USUAL_HAND // max(_USUAL_HAND, view.rules.hand_size)
