"""Played deals, written as other programs and people write them."""

import random

from hearts import Card, Rules
from tests.support.games import play_out, random_deal


def played(seed=1, preset="classic", number=0, **options):
    rng = random.Random(seed)
    return play_out(random_deal(Rules.preset(preset, **options), rng, number=number), rng)


def held(deal, seat):
    """The seat's hand once the passing was over."""
    return sorted(cards[0] for mover, cards in deal.moves[-len(deal.plays) :] if mover == seat)


def dotted(cards):
    return ".".join("".join(c.text[0] for c in cards[::-1] if c.suit == suit) for suit in "SHDC")


def trick_lines(
    deal, names="NESW", play="{name}:{card}", start="trick {n}: ", between=" ", spell=str, cut=None
):
    """`cut` keeps so many cards."""
    plays = [
        play.format(name=names[seat], card=spell(cards[0]))
        for seat, cards in deal.moves[-len(deal.plays) :][:cut]
    ]
    size = deal.rules.players
    rows = [plays[at : at + size] for at in range(0, len(plays), size)]
    return "".join(start.format(n=n) + between.join(row) + "\n" for n, row in enumerate(rows, 1))


def pbn(deal, first=0, hidden=(), cut=52):
    seats = [(first + step) % 4 for step in range(4)]
    hands = " ".join("-" if seat in hidden else dotted(held(deal, seat)) for seat in seats)
    opener, shown = deal.tricks[0].seats[0], deal.plays[:cut]
    rows = []
    for trick in deal.tricks[: -(-cut // 4)]:
        by_seat = dict(zip(trick.seats, trick.cards, strict=True))
        cards = [by_seat[(opener + step) % 4] for step in range(4)]
        rows.append(" ".join(pbn_card(card) if card in shown else "-" for card in cards) + "\n")
    return f'[Deal "{"NESW"[first]}:{hands}"]\n[Play "{"NESW"[opener]}"]\n' + "".join(rows)


def pbn_card(card):
    return Card(card).text[::-1]
