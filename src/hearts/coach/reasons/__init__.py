"""One sentence on why a move is right, from what the seat knows and what the rollouts found.

A reason is a function of a `Case`. It gives its sentence only where every claim in it holds,
and the first in its list that speaks is the one used.
"""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from hearts.coach.reasons import findings, moons, passing, queens, shape, tricks
from hearts.coach.reasons.case import Case
from hearts.coach.trials import Trials
from hearts.coach.verdicts import Move
from hearts.core.view import View
from hearts.locales import Message

Reason: TypeAlias = Callable[[Case], Message | None]

_FIRST: Sequence[Reason] = (tricks.no_choice, moons.shoot, moons.block, findings.bonus_card)
_FINDINGS: Sequence[Reason] = (findings.queen_later, findings.any_trick)
_LAST: Sequence[Reason] = (*_FINDINGS, findings.wins_later, findings.points_later)

_PASSING: Sequence[Reason] = (
    *(moons.shoot, moons.block, passing.clear_purposes),
    *(*_FINDINGS, passing.shortening, findings.points_later),
)
_LEADING: Sequence[Reason] = (
    *_FIRST,
    *(queens.keep_own, queens.could_fall, tricks.all_win, tricks.dead_suit),
    *(queens.draw_out, queens.keep_guards, tricks.lead_into_void, shape.keep_last_exit),
    *(tricks.sure_loser, shape.make_void, tricks.shed_early, findings.points_now),
    *(tricks.lead_low, tricks.only_chance, shape.shorten, shape.keep_exit, shape.keep_low, *_LAST),
)
_FOLLOWING: Sequence[Reason] = (
    *(tricks.take_bonus, *_FIRST, queens.drop_under, tricks.duck_points),
    *(queens.keep_own, queens.could_fall, queens.cash_catcher, tricks.duck_before_void),
    *(shape.keep_last_exit, tricks.shed_last, tricks.duck_high, tricks.shed_early),
    *(tricks.duck_risk, tricks.duck_the_lead, tricks.win_anyway, findings.points_now),
    *(tricks.take_now, shape.keep_exit, *_LAST),
)
_DISCARDING: Sequence[Reason] = (
    *_FIRST,
    *(queens.dump, queens.dump_catcher, queens.keep_guards, shape.make_void, shape.throw_penalty),
    *(shape.throw_high, shape.keep_last_exit, shape.keep_harmless, shape.shorten, shape.keep_exit),
    *(shape.keep_low, *_LAST),
)


def reason_for(
    view: View, move: Move, rivals: Sequence[Move], trials: Trials | None, *, cost: float = 0
) -> Message:
    """Why `move` rather than its rivals. With a `cost`, the one rival loses that much."""
    case = Case(view, move, rivals, trials, cost)
    if view.phase == "pass":
        return _first(_PASSING, case) or passing.any_purposes(case)
    if not view.trick.cards:
        reasons = _LEADING
    else:
        reasons = _FOLLOWING if case.card.suit == view.trick.cards[0].suit else _DISCARDING
    return _first(reasons, case) or tricks.plain_facts(case)


def _first(reasons: Sequence[Reason], case: Case) -> Message | None:
    return next(filter(None, (reason(case) for reason in reasons)), None)
