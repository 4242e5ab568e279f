"""Reasons that quote the rollouts, for when no single fact of the position explains a move."""

from hearts.coach.reasons.case import Case
from hearts.coach.reasons.phrases import Slots, both_moves, compare, percent
from hearts.core.cards import Card, cards_in
from hearts.core.laws import above, below
from hearts.locales import Message

_NOTICEABLE = 0.1
# A smaller gap in points is lost in the rounding of the sentence.
_NOTICEABLE_POINTS = 0.15


def points_now(case: Case) -> Message | None:
    penalties = case.laws.penalty_cards
    change, slots = compare(case, lambda rollouts, move: rollouts.takes_now(move, penalties))
    if change >= 0:
        return None
    card, other = case.card, case.other
    overtakers = case.in_hands & above(card.index) & below(other.index)
    if case.beats(card) and case.may_follow(overtakers):
        return Message("why.points-now-lower", **slots)
    return Message("why.points-now", **slots)


def queen_later(case: Case) -> Message | None:
    key = "why.queen-later-side" if case.view.rules.teams else "why.queen-later"
    queens = cards_in(case.heavy & case.untaken)
    queen, slots = _most_at_stake(case, queens)
    return Message(key, queen=queen, **slots) if queen else None


def bonus_card(case: Case) -> Message | None:
    bonus, slots = _most_at_stake(case, cards_in(case.laws.bonus_cards & case.untaken))
    if bonus is None:
        return None
    return Message("why.bonus-later", bonus=bonus, points=-case.points(bonus), **slots)


def _most_at_stake(case: Case, cards: tuple[Card, ...]) -> tuple[Card | None, Slots]:
    """Returns the card on which the move saves most, if any, and the chances of taking it."""

    def chances(card: Card) -> tuple[float, Slots]:
        return compare(case, lambda rollouts, move: rollouts.takes(move, card.bit))

    saved = {card: -chances(card)[0] * case.points(card) for card in cards}
    best = max(cards, key=saved.__getitem__, default=None)
    return (best, chances(best)[1]) if best and saved[best] > 0 else (None, {})


def any_trick(case: Case) -> Message | None:
    if not case.laws.no_trick_bonus or case.side_pile:
        return None
    change, slots = compare(case, lambda rollouts, move: rollouts.takes(move, case.laws.deck))
    bonus = case.laws.no_trick_bonus
    return Message("why.no-trick", points=bonus, **slots) if change < 0 else None


def wins_later(case: Case) -> Message | None:
    """Says that the card played is likelier than its rival to win a trick if it is kept."""
    if not case.rollouts or case.view.phase == "pass" or case.laws.bonus_cards & case.untaken:
        return None
    # A seat's own card comes to its pile only by winning a trick, unless a partner shares it.
    if case.view.rules.teams:
        return None
    card, other = case.card, case.other
    if card.suit == other.suit and card < other:
        return None  # The lower card wins more often only because the hand is then played to win.
    chance = case.rollouts.takes((other,), card.bit)
    other_chance = case.rollouts.takes(case.move, other.bit)
    if chance - max(other_chance, case.rollouts.takes(case.move, card.bit)) < _NOTICEABLE:
        return None
    slots = {"chance": percent(chance), "other_chance": percent(other_chance)}
    return Message("why.wins-later", card=card, other=other, **slots)


def points_later(case: Case) -> Message | None:
    if not case.rollouts:
        return None
    left = case.laws.penalty_cards & case.untaken
    own, other = (case.rollouts.points_among(move, left) for move in (case.move, case.rival_move))
    if other - own < _NOTICEABLE_POINTS:
        return None
    key = "why.points-later-side" if case.view.rules.teams else "why.points-later"
    return Message(key, points=f"{own:.1f}", other_points=f"{other:.1f}", **both_moves(case))


def margin(case: Case) -> Message | None:
    """Gives the bare gain, where it is real and has no one cause."""
    if not (case.gain and (case.cost or case.gain.is_real)):
        return None
    points = case.gain.whole.mean()
    if points < _NOTICEABLE_POINTS:
        return None
    return Message("why.margin", card=case.card, other=case.other, points=f"{points:.1f}")


def as_good(case: Case) -> Message | None:
    return Message("why.as-good", other=case.other) if case.rollouts else None


def too_close(case: Case) -> Message:
    key = "why.close" if case.rollouts else "why.no-rule"
    return Message(key, card=case.card, other=case.other)
