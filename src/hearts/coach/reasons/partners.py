"""Reasons for a card played while a partner is winning the trick."""

from hearts.coach.reasons.case import Case
from hearts.core.laws import above
from hearts.locales import Message


def spare(case: Case) -> Message | None:
    own = max(0, case.points(case.card))
    other = case.rival(lambda card: case.points(card) > own)
    return Message("why.spare-partner", card=case.card, other=other) if other else None


def spare_the_queen(case: Case) -> Message | None:
    return spare(case) if case.is_queen(case.other) else None


def leave_to_be_beaten(case: Case) -> Message | None:
    rivals = tuple(seat for seat in case.yet_to_play if not case.is_ours(seat))
    if case.beats(case.card) or not case.may_be_with(rivals) & above(case.winning_card):
        return None
    if not (case.rival(case.beats) or case.points(case.card) > max(0, case.points(case.other))):
        return None
    return Message("why.partner-may-lose", card=case.card, winner=case.winner)


def leave_the_lead(case: Case) -> Message | None:
    if case.beats(case.card) or not case.rival(case.beats):
        return None
    return Message("why.partner-wins", card=case.card, winner=case.winner)


def overtake(case: Case) -> Message | None:
    card = case.card
    lower = case.rival(lambda other: other.suit == card.suit and other < card)
    if lower is None or not case.beats(card) or case.points(card) > case.points(lower):
        return None
    if case.may_follow(above(case.winning_card)):
        return None
    return Message("why.overtake-partner", card=card, other=lower)
