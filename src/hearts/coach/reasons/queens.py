"""Reasons about dumping, guarding, drawing out and avoiding the queen, or any card as costly."""

from hearts.coach.reasons.case import FEW_GUARDS, Case
from hearts.coach.reasons.phrases import Slots, often, suit
from hearts.coach.reasons.tricks import duck_points
from hearts.core import laws
from hearts.core.cards import Card
from hearts.core.laws import above, below
from hearts.locales import Message

_A_REAL_RISK = 0.07


def dump(case: Case) -> Message | None:
    if not _is_the_dearer_queen(case):
        return None
    points = case.points(case.card)
    return Message("why.dump-queen", suit=suit(case.winner), card=case.card, points=points)


def drop_under(case: Case) -> Message | None:
    if not _is_the_dearer_queen(case) or case.beats(case.card):
        return None
    points = case.points(case.card)
    return Message("why.drop-queen", winner=case.winner, card=case.card, points=points)


def _is_the_dearer_queen(case: Case) -> bool:
    return case.is_queen(case.card) and case.points(case.card) > case.points(case.other)


def duck(case: Case) -> Message | None:
    return duck_points(case) if case.trick & case.heavy else None


def dump_catcher(case: Case) -> Message | None:
    queen = _queen_avoided(case)
    if queen is None:
        return None
    return Message("why.dump-catcher", queen=queen, card=case.card, suit=suit(case.winner))


def cash_catcher(case: Case) -> Message | None:
    queen = _queen_avoided(case)
    if queen is None or case.may_follow(queen.bit) or not case.beats(case.card):
        return None
    return Message("why.cash-catcher", queen=queen, card=case.card)


def _queen_avoided(case: Case) -> Card | None:
    """Returns the queen that the card could take later, if a rival would keep that risk."""
    is_optional = case.rival(lambda card: not case.queen_under(card))
    return case.queen_under(case.card) if is_optional else None


def keep_own(case: Case) -> Message | None:
    queen = case.rival(lambda card: case.is_queen(card) and case.beats(card))
    if queen is None or case.is_queen(case.card):
        return None
    points = case.points(queen)
    if case.is_sure_to_win(queen):
        return Message("why.own-queen-wins", other=queen, points=points, card=case.card)
    chance = case.rollouts.takes_now((queen,), queen.bit) if case.rollouts else 0
    if chance < _A_REAL_RISK:
        return None
    return Message("why.own-queen-returns", other=queen, often=often(chance), card=case.card)


def could_fall(case: Case) -> Message | None:
    """Says that a higher card would win the trick, and the queen might be played on it."""
    queen = case.costliest(case.in_hands & case.heavy)
    if queen is None or not case.may_follow(queen.bit):
        return None
    other = case.rival(lambda card: case.beats(card) and card.bit & above(queen.index))
    slots: Slots = {"queen": queen, "count": len(case.yet_to_play), "card": case.card}
    if case.rollouts is None:
        is_safe = case.card.bit & below(queen.index)
        return Message("why.under-queen", other=other, **slots) if other and is_safe else None
    other = other or case.rival(
        lambda card: case.beats(card) and case.height(card) > case.height(case.card)
    )
    if other is None:
        return None
    chance, own = (case.rollouts.takes_now((card,), queen.bit) for card in (other, case.card))
    if chance - 2 * own < _A_REAL_RISK:
        return None
    return Message("why.queen-could-fall", other=other, often=often(chance), **slots)


def draw_out(case: Case) -> Message | None:
    card = case.card
    queen = case.costliest(case.in_hands & case.heavy & above(card.index))
    if queen is None or case.is_queen(card) or case.queen_under(card):
        return None
    if case.held(card) & above(queen.index) or case.other.suit == card.suit:
        return None
    key = "why.draw-queen" if case.is_surely_held(queen.bit) else "why.draw-queen-maybe"
    return Message(key, queen=queen, card=card, suit=suit(card))


def keep_guards(case: Case) -> Message | None:
    for danger in case.dangers():
        guards = case.guards(danger)
        is_short, other = laws.count(guards) <= FEW_GUARDS, case.other
        if other.bit & guards and is_short and case.out(danger) and case.card.suit != danger.suit:
            slots: Slots = {"other": other, "danger": danger, "suit": suit(danger)}
            return Message("why.keep-guard", count=laws.count(guards), card=case.card, **slots)
    return None
