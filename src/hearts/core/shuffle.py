"""Dealing the cards."""

import hashlib
import os

from hearts.core.cards import Card
from hearts.core.rules import Rules


def shuffled_hands(rules: Rules, *, seed: int | None = None, number: int = 0) -> list[list[Card]]:
    """Without a seed, the system's randomness deals."""
    # Ordering by a hash, unlike `random.shuffle`, is the same in every Python and every release.
    salt = os.urandom(32).hex() if seed is None else seed
    deck = sorted(
        rules.deck, key=lambda card: hashlib.sha256(f"{salt}:{number}:{card}".encode()).digest()
    )
    return [sorted(deck[seat :: rules.players]) for seat in range(rules.players)]
