"""Why can't I play this card? The answer names the first law that rules it out."""

from hearts.core import laws
from hearts.core.cards import SUITS, Card, cards_in
from hearts.core.errors import IllegalMove, illegal
from hearts.core.laws import Laws
from hearts.locales import Message


def why_not_pass(rules: Laws, hand: int, card: Card) -> IllegalMove | None:
    if not card.bit & hand:
        return illegal("card-not-held", card=card)
    if not card.bit & laws.passable(rules, hand):
        return illegal("unpassable", card=card)
    return None


def why_not_play(rules: Laws, hand: int, led: int, played: int, card: Card) -> IllegalMove | None:
    if card.bit & laws.legal_cards(rules, hand, led, played):
        return None
    if card.bit & played:
        return illegal("already-played", card=card)
    if not card.bit & hand:
        return illegal("card-not-held", card=card)

    cards = laws.following_suit(hand, led)
    if not card.bit & cards:
        return illegal("must-follow-suit", card=card, suit=Message(f"common.suit-{SUITS[led]}"))
    cards = laws.opening_lead(rules, cards, played)
    if not card.bit & cards:
        if rules.opening == laws.OPEN_ANY_CLUB:
            return illegal("must-lead-club", card=card)
        return illegal("must-lead-lowest-club", card=card, club=cards_in(rules.opening_club))
    if not card.bit & laws.first_trick_safe(rules, cards, played):
        return illegal("no-points-on-first-trick", card=card)
    return illegal("hearts-not-broken", card=card)
