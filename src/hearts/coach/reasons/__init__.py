"""Says why a move is right, from what the seat knows and what the rollouts found.

The move is set against one other, and its gain over that one is split into causes. The largest
cause that can be put into words gives the reason. Each cause has a list of functions that take a
`Case`, and return a sentence only if it holds of the move and not of the other.
"""

from collections.abc import Sequence

from hearts.coach.reasons import estimates, moons, passing, standings, tricks
from hearts.coach.reasons.case import Case
from hearts.coach.reasons.causes import CAUSES, MOONS
from hearts.coach.reasons.phrases import with_note
from hearts.coach.reasons.plays import reason_from
from hearts.coach.rollouts import Rollouts
from hearts.coach.verdicts import Move
from hearts.core import laws
from hearts.core.view import View
from hearts.locales import Message


def reason_for(
    view: View, move: Move, rivals: Sequence[Move], rollouts: Rollouts | None, *, cost: float = 0
) -> Message:
    """Says why `move` beats its rivals, the likeliest of which is first.

    A `cost` is the points that the only rival loses.
    """
    if view.phase == "play" and laws.score_is_settled(view.rules.laws, view.piles):
        return Message("why.settled")
    case = Case(view, move, rivals[0] if rivals else (), rollouts, cost)
    if view.phase == "pass":
        return passing.explain(case)
    if not rivals:
        return moons.with_plan(case, tricks.no_choice(case))
    cases = [case, *(Case(view, move, rival, rollouts, cost) for rival in rivals[1:])]
    if not cost and all(each.gain and each.gain.is_nil for each in cases):
        return moons.with_plan(case, Message("why.same"), habit=_habit(view, move, rivals))
    if plan := moons.plan(case):
        kept = next(filter(_keeps_a_queen, cases[1:]), None)
        return with_note(plan, moons.keep_penalty(kept) if kept else None)
    return moons.with_outlook(case, _best_of(_queen_first(cases)))


def _habit(view: View, move: Move, rivals: Sequence[Move]) -> Message | None:
    """Finds the rule of thumb behind a move that gains nothing this time."""
    cases = (Case(view, move, rival, None, 0) for rival in rivals)
    facts = (reason_from(cause, case) for case in cases for cause in CAUSES if cause not in MOONS)
    return next(filter(None, facts), None)


def _queen_first(cases: list[Case]) -> list[Case]:
    """A player who could give a queen away wants to know why not, whatever the policy thinks."""
    first = cases[0]
    if not first.gain or first.gain.main_cause in MOONS:
        return cases
    for case in filter(_keeps_a_queen, cases):
        if case.gain and case.gain.is_real:
            return [case]
    return cases


def _keeps_a_queen(case: Case) -> bool:
    is_gift = not (case.beats(case.other) or case.is_ours(case.view.trick.winner))
    return is_gift and case.is_queen(case.other) and not case.is_queen(case.card)


def _best_of(cases: Sequence[Case]) -> Message:
    """Sets the move against the first rival, or failing that against one that is worse."""
    first, *rest = cases
    if reason := _by_cause(first):
        return reason
    for case in rest:
        if reason := _by_cause(case):
            return with_note(reason, estimates.as_good(first))
    return estimates.too_close(first)


def _by_cause(case: Case) -> Message | None:
    if ending := standings.ending(case):
        return ending
    causes = case.gain.ranked() if case.gain else CAUSES
    reason = next(filter(None, (reason_from(cause, case) for cause in causes)), None)
    return standings.with_rival(case, reason) if reason else estimates.margin(case)
