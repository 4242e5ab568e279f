"""Deals in which one seat has a hand that may shoot the moon, and plain facts about moons."""

from hearts import Deal

# How far chance can move a card in the order of strength from which the strong hand is picked.
SPREAD = 11


def strong_deal(rules, seat, rng):
    """A first deal in which the seat holds mostly high cards, and the rest lie at random."""
    by_strength = sorted(rules.deck, key=lambda card: -card.rank - SPREAD * rng.random())
    size = rules.hand_size
    strong, rest = by_strength[:size], by_strength[size:]
    rng.shuffle(rest)
    hands = [rest[start * size : (start + 1) * size] for start in range(rules.players - 1)]
    hands.insert(seat, strong)
    return Deal(rules, hands, widow=rest[(rules.players - 1) * size :])


def names_a_moon(why):
    return "moon" in why.text("en") and "ムーン" in why.text("ja")


def stoppers(deal):
    """The cards with which the last to play takes a penalty card from a seat with all so far.

    There are none unless that seat has half the pot and is winning the trick.
    """
    rules, trick = deal.rules, deal.trick
    if deal.phase != "play" or len(trick.cards) != rules.players - 1:
        return []
    points = [sum(max(0, rules.points_of(c)) for c in deal.taken(s)) for s in range(rules.players)]
    if not sum(points) == points[trick.winner] >= rules.pot / 2:
        return []
    best = trick.winning_card
    winners = [card for card in deal.legal_cards() if card.suit == best.suit and card > best]
    return [card for card in winners if any(rules.points_of(c) > 0 for c in (*trick.cards, card))]
