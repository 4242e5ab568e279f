"""Where the rollouts found the points to go, when no one fact of the position says it."""

from collections.abc import Callable

from hearts.coach.reasons.case import Case
from hearts.coach.reasons.words import compared, making, percent
from hearts.coach.trials import Trials
from hearts.coach.verdicts import Move
from hearts.core.cards import cards_in
from hearts.core.laws import above, below
from hearts.locales import Message

# Smaller gaps are lost in the rounding of the sentence.
_NOTICEABLE = 0.1
_NOTICEABLE_SHARE_OF_POT = 0.012


def points_now(case: Case) -> Message | None:
    penalties = case.laws.penalty_cards
    slots = _less_often(case, lambda trials, move: trials.takes_now(move, penalties))
    if not slots:
        return None
    card, (other,) = case.card, case.rivals[0]
    overtakers = case.unseen & above(card.index) & below(other.index)
    if case.beats(card) and case.may_follow(overtakers):
        return Message("why.points-now-lower", **slots)
    return Message("why.points-now", **slots)


def queen_later(case: Case) -> Message | None:
    queen = case.costliest(case.heavy & ~sum(case.taken))
    if queen is None:
        return None
    slots = _less_often(case, lambda trials, move: trials.takes(move, queen.bit))
    return Message("why.queen-later", queen=queen, **slots) if slots else None


def bonus_card(case: Case) -> Message | None:
    bonus = min(cards_in(case.laws.bonus_cards & ~sum(case.taken)), key=case.points, default=None)
    if not (bonus and case.rivals and case.trials):
        return None
    chance, other = (case.trials.takes(move, bonus.bit) for move in (case.move, case.rivals[0]))
    points = -case.points(bonus)
    if chance - other < _NOTICEABLE or not case.explains((chance - other) * points):
        return None
    slots = compared(case, case.rivals[0], chance, other)
    return Message("why.bonus-later", bonus=bonus, points=points, **slots)


def any_trick(case: Case) -> Message | None:
    if not case.laws.no_trick_bonus or case.taken[case.seat]:
        return None
    slots = _less_often(case, lambda trials, move: trials.takes(move, case.laws.deck))
    return Message("why.no-trick", points=case.laws.no_trick_bonus, **slots) if slots else None


def wins_later(case: Case) -> Message | None:
    """Of two cards, the one played is the likelier to win a trick if it is kept."""
    if not (case.rivals and case.trials) or case.laws.bonus_cards & ~sum(case.taken):
        return None
    card, (other,) = case.card, case.rivals[0]
    # A seat's own card comes to its pile only by winning a trick.
    chance = case.trials.takes((other,), card.bit)
    other_chance = case.trials.takes(case.move, other.bit)
    if chance - max(other_chance, case.trials.takes(case.move, card.bit)) < _NOTICEABLE:
        return None
    slots = {"chance": percent(chance), "other_chance": percent(other_chance)}
    return Message("why.wins-later", card=card, other=other, **slots)


def points_later(case: Case) -> Message | None:
    if not (case.cost and case.trials):
        return None
    left, rival = case.laws.penalty_cards & ~sum(case.taken), case.rivals[0]
    own, other = (case.trials.points_among(move, left) for move in (case.move, rival))
    if other - own < _NOTICEABLE_SHARE_OF_POT * case.laws.pot:
        return None
    slots = {"move": making(case, case.move), "other": making(case, rival)}
    return Message("why.points-later", points=f"{own:.1f}", other_points=f"{other:.1f}", **slots)


def _less_often(
    case: Case, chance_of: Callable[[Trials, Move], float]
) -> dict[str, Message] | None:
    """The slots of a comparison, if the move makes something clearly rarer than its rival does."""
    if not (case.rivals and case.trials):
        return None
    chance, other = (chance_of(case.trials, move) for move in (case.move, case.rivals[0]))
    return compared(case, case.rivals[0], chance, other) if other - chance >= _NOTICEABLE else None
