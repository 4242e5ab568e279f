"""Claiming the rest: when a leader must take every trick, and the order in which the cards fall."""

from collections.abc import Sequence
from typing import NamedTuple

from hearts.core import laws
from hearts.core.cards import Card, mask_of
from hearts.core.clues import Clues
from hearts.core.view import Trick, View


class Claim(NamedTuple):
    seat: int
    cards: tuple[Card, ...]
    """The hand that was shown."""
    trick: int
    """How many tricks had been played."""


def takes_every_trick(view: View) -> bool:
    """Tells whether a seat on lead can be sure to take every trick, whatever anyone plays.

    All the cards left then go to its pile, with any widow, so the score is already fixed. A
    partner's higher card counts like any other, because the lead could be lost from there.
    """
    higher = 0
    for card in view.hand:
        higher |= laws.above(card.index)
    higher &= mask_of(view.unseen)
    if not higher:
        return True
    if laws.count(higher) > view.rules.widow_size - len(view.widow):
        return False
    # Voids and passes may prove that all of those lie face down in the widow.
    *hands, _ = Clues.of(view).possible
    return not any(higher & hand for hand in hands)


def card_to_fall(trick: Trick, legal: Sequence[Card]) -> Card:
    """Returns the next card after a claim. Data files leave these out, so the order is fixed."""
    return legal[0] if trick.cards else legal[-1]
