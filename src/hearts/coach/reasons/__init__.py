"""Says in one sentence why a move is right, from what the seat knows and what rollouts found.

A reason is a function that takes a `Case`. It returns its sentence if every claim in it holds, and
otherwise None. The first reason in the list that returns a sentence is used.
"""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from hearts.coach.reasons import (
    clears,
    estimates,
    moons,
    partners,
    passing,
    queens,
    shape,
    tricks,
    widow,
)
from hearts.coach.reasons.case import Case
from hearts.coach.rollouts import Rollouts
from hearts.coach.verdicts import Move
from hearts.core.view import View
from hearts.locales import Message

Reason: TypeAlias = Callable[[Case], Message | None]

_FIRST: Sequence[Reason] = (tricks.no_choice, moons.shoot, moons.block, estimates.bonus_card)
_ESTIMATES: Sequence[Reason] = (
    estimates.queen_later,
    clears.stay,
    widow.later,
    estimates.any_trick,
)
_LAST: Sequence[Reason] = (*_ESTIMATES, estimates.wins_later, estimates.points_later)

_PASSING: Sequence[Reason] = (
    *(moons.shoot, moons.block, passing.clear_purposes),
    *(*_ESTIMATES, passing.shortening, estimates.points_later),
)
_LEADING: Sequence[Reason] = (
    *_FIRST,
    *(queens.keep_own, queens.could_fall, tricks.all_win, tricks.dead_suit),
    *(clears.stay, widow.later),
    *(queens.draw_out, queens.keep_guards, tricks.lead_into_void, shape.keep_last_exit),
    *(tricks.sure_loser, shape.make_void, tricks.shed_early, estimates.points_now),
    *(tricks.lead_low, tricks.only_chance, shape.shorten, shape.keep_exit, shape.keep_low, *_LAST),
)
_FOLLOWING: Sequence[Reason] = (
    *(tricks.take_bonus, *_FIRST, queens.drop_under, tricks.duck_points, widow.duck),
    *(queens.keep_own, queens.could_fall, queens.cash_catcher, tricks.duck_before_void),
    *(clears.stay, widow.later, widow.nothing_to_catch),
    *(shape.keep_last_exit, tricks.shed_last, tricks.duck_high, tricks.shed_early),
    *(tricks.duck_risk, tricks.duck_the_lead, tricks.win_anyway, estimates.points_now),
    *(tricks.take_now, shape.keep_exit, *_LAST),
)
_DISCARDING: Sequence[Reason] = (
    *_FIRST,
    *(queens.dump, clears.spoil, queens.dump_catcher, widow.later),
    *(queens.keep_guards, shape.make_void, shape.throw_penalty),
    *(shape.throw_high, shape.keep_last_exit, shape.keep_harmless, shape.shorten, shape.keep_exit),
    *(shape.keep_low, *_LAST),
)
# While a partner is winning, nothing is gained by ducking or by giving points to the taker.
_FOLLOWING_A_PARTNER: Sequence[Reason] = (
    *(*_FIRST, partners.spare, partners.leave_to_be_beaten, queens.cash_catcher),
    *(partners.overtake, tricks.duck_high, partners.leave_the_lead, shape.keep_exit, *_LAST),
)
_DISCARDING_ON_A_PARTNER: Sequence[Reason] = (
    *(*_FIRST, partners.spare, partners.leave_to_be_beaten),
    *(
        reason
        for reason in _DISCARDING
        if reason not in (*_FIRST, queens.dump, shape.throw_penalty)
    ),
)


def reason_for(
    view: View, move: Move, rivals: Sequence[Move], rollouts: Rollouts | None, *, cost: float = 0
) -> Message:
    """Says why `move` beats its rivals. A `cost` is the points that the only rival loses."""
    case = Case(view, move, rivals, rollouts, cost)
    if view.phase == "pass":
        return _first(_PASSING, case) or passing.any_purposes(case)
    if not view.trick.cards:
        reasons = _LEADING
    elif case.card.suit == view.trick.cards[0].suit:
        reasons = _FOLLOWING_A_PARTNER if case.is_ours(view.trick.winner) else _FOLLOWING
    else:
        reasons = _DISCARDING_ON_A_PARTNER if case.is_ours(view.trick.winner) else _DISCARDING
    return _first(reasons, case) or tricks.plain_facts(case)


def _first(reasons: Sequence[Reason], case: Case) -> Message | None:
    return next(filter(None, (reason(case) for reason in reasons)), None)
