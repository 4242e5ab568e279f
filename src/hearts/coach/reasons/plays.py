"""Which sentences can explain a card, by the cause of its gain and its place in the trick."""

from collections.abc import Sequence

from hearts.coach.reasons import (
    clears,
    estimates,
    moons,
    partners,
    queens,
    shape,
    standings,
    tricks,
    widow,
)
from hearts.coach.reasons.case import Case, Reason, first_of
from hearts.coach.reasons.causes import Cause
from hearts.coach.reasons.phrases import both
from hearts.locales import Message

Facts = dict[Cause, Sequence[Reason]]

_KEEPING: Sequence[Reason] = (shape.keep_exit, shape.keep_low, shape.shed_higher)
_LEADING: Facts = {
    "queen": (queens.keep_own, queens.could_fall, queens.draw_out, queens.keep_guards),
    "trick": (
        *(tricks.dead_suit, tricks.lead_into_void, tricks.sure_loser, tricks.only_chance),
        *(tricks.lead_no_penalty, tricks.lead_low, tricks.lead_followed),
    ),
    "later": (
        *(shape.keep_last_exit, shape.make_void, tricks.shed_early, shape.shorten, *_KEEPING),
        *(tricks.sure_loser, tricks.only_chance, tricks.lead_low, shape.keep_covered),
    ),
}
_FOLLOWING: Facts = {
    "bonus": (tricks.take_bonus, tricks.keep_bonus),
    "queen": (
        *(queens.drop_under, queens.duck, queens.keep_own, queens.could_fall),
        *(queens.cash_catcher, widow.nothing_to_catch),
    ),
    "trick": (tricks.duck_points, tricks.duck_before_void, tricks.duck_risk, tricks.stay_beatable),
    "widow": (widow.duck,),
    "later": (
        *(tricks.shed_last, tricks.duck_high, tricks.win_anyway, tricks.shed_early),
        *(shape.keep_last_exit, tricks.duck_the_lead, tricks.take_now, *_KEEPING),
    ),
}
_SHEDDING: Sequence[Reason] = (
    *(shape.throw_high, shape.keep_last_exit, shape.keep_harmless, shape.shorten, *_KEEPING),
    shape.keep_covered,
)
_DISCARDING: Facts = {
    "bonus": (tricks.keep_bonus,),
    "queen": (queens.dump, queens.dump_catcher, queens.keep_guards),
    "clear": (clears.spoil,),
    "later": (shape.make_void, shape.throw_penalty, *_SHEDDING),
}
# While a partner is winning, nothing is gained by ducking or by giving points to the taker.
_FOLLOWING_A_PARTNER: Facts = {
    "queen": (partners.spare_the_queen, queens.cash_catcher),
    "trick": (partners.spare, partners.leave_to_be_beaten),
    "later": (partners.overtake, tricks.duck_high, partners.leave_the_lead, *_KEEPING),
}
_DISCARDING_ON_A_PARTNER: Facts = {
    "queen": (partners.spare_the_queen, queens.dump_catcher, queens.keep_guards),
    "trick": (partners.spare, partners.leave_to_be_beaten),
    "later": (shape.make_void, *_SHEDDING),
}

FINDINGS: dict[Cause, Sequence[Reason]] = {
    "own-moon": (moons.shoot,),
    "their-moon": (moons.block,),
    "standings": (standings.explain,),
    "bonus": (estimates.bonus_card,),
    "queen": (estimates.queen_later,),
    "trick": (estimates.points_now,),
    "widow": (widow.later,),
    "clear": (clears.stay, estimates.any_trick, clears.deny),
    "later": (estimates.wins_later, estimates.points_later),
}
"""What the rollouts can say of each cause, where no fact of the position shows it."""


def reason_from(cause: Cause, case: Case) -> Message | None:
    facts = _facts(case)
    if fact := first_of(facts.get(cause, ()), case):
        return fact
    if case.gain and not case.gain.is_due_to(cause):
        return None
    finding = first_of(FINDINGS[cause], case)
    if finding and case.gain and cause == "queen":
        # The chance of taking the queen says what is gained, and a fact says how.
        ways = (way for way in case.gain.ranked() if way in ("trick", "later"))
        return both(first_of([fact for way in ways for fact in facts.get(way, ())], case), finding)
    return finding


def _facts(case: Case) -> Facts:
    trick = case.view.trick
    if not trick.cards:
        return _LEADING
    if case.card.suit == trick.cards[0].suit:
        return _FOLLOWING_A_PARTNER if case.is_ours(trick.winner) else _FOLLOWING
    return _DISCARDING_ON_A_PARTNER if case.is_ours(trick.winner) else _DISCARDING
