"""Deals arranged to reach what random ones seldom do: moons, voids and hands of all hearts."""

from hearts import Card, Deal


def cards(text):
    return [Card(word) for word in text.split()]


def split(order, players):
    size = len(order) // players
    return [order[seat * size : (seat + 1) * size] for seat in range(players)]


def skewed_hands(rules, rng):
    """Shuffled, or sorted by strength, cost or suit and then stirred a little."""
    deck = rng.sample(rules.deck, len(rules.deck))
    orders = [
        lambda card: 0,
        lambda card: card.rank,
        lambda card: card.suit,
        lambda card: (card.suit == "H" or card == Card("QS"), card == Card("QS")),
    ]
    deck.sort(key=rng.choice(orders))
    for _ in range(rng.choice([0, 0, 1, 3])):
        one, other = rng.sample(range(len(deck)), 2)
        deck[one], deck[other] = deck[other], deck[one]
    return rng.sample(split(deck, rules.players), rules.players)


def moon_hands(rules, shooter):
    """The shooter holds the highest cards, and so takes every trick by playing high."""
    hands = split(sorted(rules.deck, key=lambda card: -card.rank), rules.players)
    return hands[-shooter:] + hands[:-shooter]


def shoot(deal, shooter):
    """Play out `moon_hands`, where there is no pass."""
    while deal.phase == "play":
        choose = max if deal.turn == shooter else min
        deal.play(choose(deal.legal_cards(), key=lambda card: card.rank))
    return deal


def deal_with(rules, held, **position):
    """A deal in which the seats of `held` have those cards, and the rest go lowest first."""
    hands = [list(held.get(seat, ())) for seat in range(rules.players)]
    rest = [card for card in rules.deck if not any(card in hand for hand in hands)]
    for hand in hands:
        while len(hand) < rules.hand_size:
            hand.append(rest.pop(0))
    return Deal(rules, hands, **position)
