"""Deals arranged to reach what random ones seldom do: moons, voids and hands of all hearts."""

from hearts import Card, Deal
from hearts.core.shuffle import Layout


def cards(text):
    return [Card(word) for word in text.split()]


def split(order, players):
    size = len(order) // players
    return [order[seat * size : (seat + 1) * size] for seat in range(players)]


def laid_out(rules, order):
    """The cards in that order as hands, and the last of them as the widow."""
    dealt = rules.hand_size * rules.players
    return Layout(split(order[:dealt], rules.players), order[dealt:])


def widow_of(rules, hands):
    """The cards that those hands leave for the widow."""
    return [card for card in rules.deck if not any(card in hand for hand in hands)]


def skewed_hands(rules, rng):
    return skewed_layout(rules, rng).hands


def skewed_layout(rules, rng):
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
    widow = rng.sample(deck, rules.widow_size)
    hands = split([card for card in deck if card not in widow], rules.players)
    return Layout(rng.sample(hands, rules.players), widow)


def moon_hands(rules, shooter):
    """The shooter holds the highest cards, and so takes every trick by playing high.

    The lowest cards are left over where there is a widow: `widow_of` gives them.
    """
    hands = laid_out(rules, sorted(rules.deck, key=lambda card: -card.rank)).hands
    return hands[-shooter:] + hands[:-shooter]


def shoot(deal, shooter):
    """Play out `moon_hands`, where there is no pass."""
    while deal.phase == "play":
        choose = max if deal.turn == shooter else min
        deal.play(choose(deal.legal_cards(), key=lambda card: card.rank))
    return deal


def deal_with(rules, held, widow=(), **position):
    """A deal with those cards in the seats of `held` and the widow; the rest go lowest first."""
    hands = [list(held.get(seat, ())) for seat in range(rules.players)]
    rest = widow_of(rules, [*hands, widow])
    for hand in hands:
        while len(hand) < rules.hand_size:
            hand.append(rest.pop(0))
    return Deal(rules, hands, widow=[*widow, *rest], **position)
