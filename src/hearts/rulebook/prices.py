"""What the cards in play are worth, grouped as a person would say it."""

from collections import Counter
from dataclasses import dataclass

from hearts.core.cards import Card
from hearts.core.rules import Rules


@dataclass(frozen=True, slots=True)
class Prices:
    hearts: tuple[Card, ...]
    """The hearts that one sentence covers: all at one price, or each at its rank."""
    by_rank: bool
    singled_out: dict[int, list[Card]]
    """The cards that must be named, by their points, dearest first."""

    @property
    def has_odd_heart(self) -> bool:
        return any(card.suit == "H" for cards in self.singled_out.values() for card in cards)


def suit_in_play(rules: Rules, suit: str) -> list[Card]:
    return [card for card in rules.deck if card.suit == suit]


def prices_of(rules: Rules) -> Prices:
    hearts = suit_in_play(rules, "H")
    ranked = [card for card in hearts if rules.points_of(card) == card.rank]
    usual = Counter(map(rules.points_of, hearts)).most_common(1)
    alike = [card for card in hearts if rules.points_of(card) == usual[0][0] > 0]
    covered = max(alike, ranked, key=len)
    if len(covered) < 2 or 2 * len(covered) <= len(hearts):
        covered = []

    singled_out: dict[int, list[Card]] = {}
    for card in sorted(rules.deck, key=lambda card: -rules.points_of(card)):
        points = rules.points_of(card)
        if card not in covered and (points or (covered and card.suit == "H")):
            singled_out.setdefault(points, []).append(card)
    return Prices(tuple(covered), covered is ranked, singled_out)
