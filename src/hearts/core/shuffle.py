"""Dealing the cards."""

import hashlib
import os
from collections.abc import Sequence
from typing import NamedTuple

from hearts.core.cards import Card
from hearts.core.rules import Rules


class Layout(NamedTuple):
    """Where the cards lie once they are dealt. The widow's face-up cards come first."""

    hands: Sequence[Sequence[Card]]
    widow: Sequence[Card] = ()


def shuffled(rules: Rules, *, seed: int | None = None, number: int = 0) -> Layout:
    """Without a seed, the system's randomness deals."""
    # Ordering by a hash, unlike `random.shuffle`, is the same in every Python and every release.
    salt = os.urandom(32).hex() if seed is None else seed
    deck = sorted(
        rules.deck, key=lambda card: hashlib.sha256(f"{salt}:{number}:{card}".encode()).digest()
    )
    dealt = rules.players * rules.hand_size
    hands = [sorted(deck[seat : dealt : rules.players]) for seat in range(rules.players)]
    return Layout(hands, deck[dealt:])
