"""Why can't I play this card? The answer names the first law that rules it out."""

from hearts.core.cards import SUITS, Card, cards_in
from hearts.core.errors import IllegalMove, illegal
from hearts.core.laws import (
    OPEN_ANY_CLUB,
    Laws,
    first_trick_safe,
    following_suit,
    legal_cards,
    opening_lead,
    passable,
)
from hearts.locales import Message


def why_not_pass(laws: Laws, hand: int, card: Card) -> IllegalMove | None:
    if not card.bit & hand:
        return illegal("card-not-held", card=card)
    if not card.bit & passable(laws, hand):
        return illegal("unpassable", card=card)
    return None


def why_not_play(laws: Laws, hand: int, led: int, played: int, card: Card) -> IllegalMove | None:
    if card.bit & legal_cards(laws, hand, led, played):
        return None
    if card.bit & played:
        return illegal("already-played", card=card)
    if not card.bit & hand:
        return illegal("card-not-held", card=card)

    cards = following_suit(hand, led)
    if not card.bit & cards:
        return illegal("must-follow-suit", card=card, suit=Message(f"common.suit-{SUITS[led]}"))
    cards = opening_lead(laws, cards, played)
    if not card.bit & cards:
        if laws.opening == OPEN_ANY_CLUB:
            return illegal("must-lead-club", card=card)
        return illegal("must-lead-lowest-club", card=card, club=cards_in(cards))
    if not card.bit & first_trick_safe(laws, cards, played):
        return illegal("no-points-on-first-trick", card=card)
    return illegal("hearts-not-broken", card=card)
