"""Reasons that quote the rollouts, for when no single fact of the position explains a move."""

from hearts.coach.reasons.case import Case
from hearts.coach.reasons.phrases import compare, move_phrase, percent
from hearts.core.cards import cards_in
from hearts.core.laws import above, below
from hearts.locales import Message

# Smaller gaps are lost in the rounding of the sentence.
_NOTICEABLE = 0.1
_NOTICEABLE_SHARE_OF_POT = 0.012


def points_now(case: Case) -> Message | None:
    penalties = case.laws.penalty_cards
    change, slots = compare(case, lambda rollouts, move: rollouts.takes_now(move, penalties))
    if -change < _NOTICEABLE:
        return None
    card, (other,) = case.card, case.rivals[0]
    overtakers = case.in_hands & above(card.index) & below(other.index)
    if case.beats(card) and case.may_follow(overtakers):
        return Message("why.points-now-lower", **slots)
    return Message("why.points-now", **slots)


def queen_later(case: Case) -> Message | None:
    queen = case.costliest(case.heavy & case.untaken)
    if queen is None:
        return None
    change, slots = compare(case, lambda rollouts, move: rollouts.takes(move, queen.bit))
    key = "why.queen-later-side" if case.view.rules.teams else "why.queen-later"
    return Message(key, queen=queen, **slots) if -change >= _NOTICEABLE else None


def bonus_card(case: Case) -> Message | None:
    bonus = min(cards_in(case.laws.bonus_cards & case.untaken), key=case.points, default=None)
    if bonus is None:
        return None
    change, slots = compare(case, lambda rollouts, move: rollouts.takes(move, bonus.bit))
    points = -case.points(bonus)
    if change < _NOTICEABLE or not case.explains(change * points):
        return None
    return Message("why.bonus-later", bonus=bonus, points=points, **slots)


def any_trick(case: Case) -> Message | None:
    if not case.laws.no_trick_bonus or case.side_pile:
        return None
    change, slots = compare(case, lambda rollouts, move: rollouts.takes(move, case.laws.deck))
    bonus = case.laws.no_trick_bonus
    return Message("why.no-trick", points=bonus, **slots) if -change >= _NOTICEABLE else None


def wins_later(case: Case) -> Message | None:
    """Says that the card played is likelier than its rival to win a trick if it is kept."""
    if not (case.rivals and case.rollouts) or case.laws.bonus_cards & case.untaken:
        return None
    # A seat's own card comes to its pile only by winning a trick, unless a partner shares it.
    if case.view.rules.teams:
        return None
    card, (other,) = case.card, case.rivals[0]
    chance = case.rollouts.takes((other,), card.bit)
    other_chance = case.rollouts.takes(case.move, other.bit)
    if chance - max(other_chance, case.rollouts.takes(case.move, card.bit)) < _NOTICEABLE:
        return None
    slots = {"chance": percent(chance), "other_chance": percent(other_chance)}
    return Message("why.wins-later", card=card, other=other, **slots)


def points_later(case: Case) -> Message | None:
    if not (case.cost and case.rollouts):
        return None
    left, rival = case.laws.penalty_cards & case.untaken, case.rivals[0]
    own, other = (case.rollouts.points_among(move, left) for move in (case.move, rival))
    if other - own < _NOTICEABLE_SHARE_OF_POT * case.laws.pot:
        return None
    slots = {"move": move_phrase(case, case.move), "other": move_phrase(case, rival)}
    key = "why.points-later-side" if case.view.rules.teams else "why.points-later"
    return Message(key, points=f"{own:.1f}", other_points=f"{other:.1f}", **slots)
