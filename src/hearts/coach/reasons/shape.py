"""Reasons about the hand that a card leaves: its voids, its high cards and its exits."""

from hearts.coach.reasons.case import HIGH, LOW, Case
from hearts.coach.reasons.phrases import suit
from hearts.coach.reasons.queens import dump_catcher
from hearts.core import laws
from hearts.core.cards import Card
from hearts.locales import Message

_SHORT = 2
_FAIRLY_LOW, _MIDDLING = 1 / 3, 0.5
# With fewer cards than this in hand, a void comes too late to be used.
_STILL_TIME = 4


def make_void(case: Case) -> Message | None:
    card = case.card
    if _left(case, card) or not _could_use_void(case):
        return None
    if danger := next((each for each in case.dangers() if each is not card), None):
        return Message("why.void-for", card=card, suit=suit(card), danger=danger)
    return Message("why.void", card=card, suit=suit(card))


def shorten(case: Case) -> Message | None:
    card, left = case.card, _left(case, case.card)
    if not 0 < left <= _SHORT or not _could_use_void(case):
        return None
    if _left(case, case.other) <= _SHORT:
        return None
    if laws.count(case.out(card)) <= left * len(case.others):
        return None  # The others will run out just as soon.
    return Message("why.shorten", card=card, count=left, suit=suit(card))


def throw_penalty(case: Case) -> Message | None:
    card = case.card
    is_as_bad = case.points(case.other) > 0 and case.height(case.other) > _MIDDLING
    if case.points(card) > 0 and case.height(card) >= HIGH and not is_as_bad:
        return Message("why.throw-high-penalty", card=card, suit=suit(card))
    return give_penalty(case)


def give_penalty(case: Case) -> Message | None:
    card, points = case.card, case.points(case.card)
    if points <= max(0, case.points(case.other)):
        return None
    if case.points(case.other) > 0:
        return Message("why.throw-dearer", card=card, points=points, other=case.other)
    return Message("why.throw-penalty", suit=suit(case.winner), card=card, count=points)


def throw_high(case: Case) -> Message | None:
    card = case.card
    if case.height(card) <= max(_MIDDLING, case.height(case.other)):
        return None
    if case.gain and not case.gain.is_despite("queen") and (catcher := dump_catcher(case)):
        return catcher  # It is what a player fears of such a card, whatever else it would win.
    if not case.higher_out(card):
        return Message("why.throw-top", card=card, suit=suit(card))
    if case.height(case.other) > _MIDDLING:
        return None
    slots = {"lower": case.lower_out(card), "out": laws.count(case.out(card))}
    return Message("why.throw-high", card=card, suit=suit(card), **slots)


def keep_last_exit(case: Case) -> Message | None:
    exits = list(filter(case.is_exit, case.view.hand))
    if len(exits) != 1 or case.other not in exits:
        return None
    if case.trick and case.card.suit == case.winner.suit and not case.beats(case.card):
        return None
    return Message("why.keep-last-exit", card=case.card, other=exits[0], suit=suit(exits[0]))


def keep_exit(case: Case) -> Message | None:
    other = case.rival(case.is_exit)
    if other is None or case.is_exit(case.card):
        return None
    return Message("why.keep-exit", card=case.card, other=other, suit=suit(other))


def keep_low(case: Case) -> Message | None:
    other = case.rival(lambda card: case.out(card) and case.height(card) <= LOW)
    if other is None or case.height(case.card) <= _FAIRLY_LOW:
        return None
    if not case.lower_out(other):
        return Message("why.keep-lowest", card=case.card, other=other, suit=suit(other))
    slots = {"higher": case.higher_out(other), "out": laws.count(case.out(other))}
    return Message("why.keep-low", card=case.card, other=other, suit=suit(other), **slots)


def shed_higher(case: Case) -> Message | None:
    card, other = case.card, case.other
    if not case.out(other) or case.height(other) >= case.height(card):
        return None
    # A queen is not shed by leading it, and a bonus card is not kept for being weak.
    if case.points(other) < 0 or (case.is_queen(card) and case.beats(card)):
        return None
    return Message("why.shed-higher", card=card, other=other)


def keep_covered(case: Case) -> Message | None:
    """Says that a higher card can wait, since lower ones of its suit will be played first."""
    card, other = case.card, case.other
    own, cover = (laws.count(case.hand & laws.below(each.index)) for each in (card, other))
    if other.suit == card.suit or cover <= own or not (case.lower_out(card) and case.out(other)):
        return None
    return Message("why.keep-covered", card=card, other=other, count=cover, suit=suit(other))


def keep_harmless(case: Case) -> Message | None:
    other = case.rival(lambda card: not case.out(card))
    if other is None or not case.lower_out(case.card):
        return None
    return Message("why.keep-harmless", card=case.card, other=other, suit=suit(other))


def _left(case: Case, card: Card) -> int:
    return laws.count(case.held(card)) - 1


def _could_use_void(case: Case) -> bool:
    """Tells whether others can still lead the suit, and the rival's suit is longer."""
    card = case.card
    is_longer = case.rival(lambda other: _left(case, other) > _left(case, card))
    return (
        bool(is_longer) and laws.count(case.out(card)) >= 3 and len(case.view.hand) >= _STILL_TIME
    )
