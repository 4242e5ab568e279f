"""Reasons about the widow: the trick that takes it, and a queen that lies in it."""

from hearts.coach.reasons.case import Case
from hearts.coach.reasons.phrases import compare
from hearts.core import laws
from hearts.locales import Message


def duck(case: Case) -> Message | None:
    if case.beats(case.card) or not case.rival(lambda c: case.beats(c) and case.brings_widow(c)):
        return None
    return Message("why.duck-widow", card=case.card, winner=case.winner)


def later(case: Case) -> Message | None:
    if not case.widow_is_a_risk:
        return None
    change, slots = compare(case, lambda rollouts, move: rollouts.takes_widow(move))
    if change >= 0:
        return None
    return Message(f"why.widow-{case.view.rules.widow_to}", **slots)


def nothing_to_catch(case: Case) -> Message | None:
    """Says that a card above the queen may go for a trick, since she is out of play."""
    card, queen = case.card, case.buried_queen_under(case.card)
    if queen is None or not case.beats(card) or case.scores(card) or case.brings_widow(card):
        return None
    if not case.rival(lambda other: other.bit & laws.below(queen.index)):
        return None
    return Message("why.queen-in-widow", queen=queen, card=card)
