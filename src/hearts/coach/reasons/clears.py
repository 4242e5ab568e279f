"""Reasons about the clear bonus: staying clear, and spoiling another side's clear."""

from hearts.coach.reasons.case import Case
from hearts.coach.reasons.phrases import compare, differing, player
from hearts.core import laws
from hearts.locales import Message


def stay(case: Case) -> Message | None:
    bonus, penalties = _bonus(case), case.laws.penalty_cards
    if not bonus or not laws.is_clear(case.laws, case.taken, case.seat):
        return None
    change, slots = compare(case, lambda rollouts, move: 1 - rollouts.takes(move, penalties))
    if change <= 0:
        return None
    return Message("why.keep-clear", points=bonus, **slots)


def spoil(case: Case) -> Message | None:
    taker, card = case.view.trick.winner, case.card
    if not _bonus(case) or taker is None or case.is_ours(taker) or case.may_hide_points(taker):
        return None
    if case.beats(card) or case.may_follow(laws.above(case.winning_card)):
        return None
    if not laws.is_clear(case.laws, case.taken, taker) or not case.scores(card):
        return None
    if not case.rival(lambda other: not case.scores(other)):
        return None
    return Message("why.spoil-clear", player=player(case, taker), card=card)


def deny(case: Case) -> Message | None:
    """Says that the move takes a bonus for being clear or trickless from the others."""
    if not (case.rollouts and case.rival_move and (_bonus(case) or case.laws.no_trick_bonus)):
        return None
    own, other = (case.rollouts.of(move) for move in (case.move, case.rival_move))
    # Without a moon, the table's points sum to more only where less of a bonus was paid.
    is_plain = (own.shooter == laws.NOBODY) & (other.shooter == laws.NOBODY)
    if (own.points - other.points)[is_plain].sum() <= 0:
        return None
    return Message("why.deny-clear", **differing(case))


def _bonus(case: Case) -> int:
    return case.laws.clear_bonus + case.view.carry
