"""What must be asked about the piles to score a deal under some rules."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from hearts.core.cards import Card
from hearts.core.rules import Rules

_MOST_ASKED_SINGLY = 4
_FEWEST_COUNTED = 4


@dataclass(frozen=True, slots=True)
class Form:
    counted: tuple[Card, ...]
    """Hearts that are all worth the same, so that it is enough to count them."""
    singles: tuple[Card, ...]
    """The few cards of which the table is asked "who took this?"."""
    picked: tuple[Card, ...]
    """Too many to ask about singly, such as hearts by rank: each player picks out their own."""
    bonuses: tuple[Card, ...]
    """The named cards that take points off, which a shooter need not hold."""

    @property
    def named(self) -> tuple[Card, ...]:
        return self.singles + self.picked


@lru_cache(maxsize=256)
def form_for(rules: Rules) -> Form:
    scoring = [card for card in rules.deck if rules.points_of(card)]
    counted = _alike_hearts(rules, scoring)
    named = [card for card in scoring if card not in counted]
    singles = named
    if len(singles) > _MOST_ASKED_SINGLY:
        singles = [card for card in named if card.suit != "H"]
    if len(singles) > _MOST_ASKED_SINGLY:
        singles = []
    singles = sorted(singles, key=lambda card: (-rules.points_of(card), -card.index))
    picked = [card for card in named if card not in singles]
    return Form(
        counted=tuple(counted),
        singles=tuple(singles),
        picked=tuple(picked),
        bonuses=tuple(card for card in singles + picked if rules.points_of(card) < 0),
    )


def _alike_hearts(rules: Rules, scoring: list[Card]) -> list[Card]:
    hearts = [card for card in scoring if card.suit == "H" and rules.points_of(card) > 0]
    for worth, alike in Counter(map(rules.points_of, hearts)).most_common(1):
        if alike >= _FEWEST_COUNTED:
            return [card for card in hearts if rules.points_of(card) == worth]
    return []
