"""Turns the search's sampled worlds into real deals, which check every move."""

from hearts.core.cards import cards_in
from hearts.core.game import deal_at
from hearts.core.shuffle import Layout


def replay(view, world):
    """Returns the world as a `Deal`, played up to `view`."""
    players = view.rules.players
    passes = [int(cards) for cards in world["passed"][:players]]
    dealt = [
        int(world["hands"][seat] | world["played_by"][seat])
        & ~passes[(seat - view.pass_offset) % players]
        | passes[seat]
        for seat in range(players)
    ]
    hands = map(cards_in, dealt)
    deal = deal_at(view.start, Layout(hands))
    for seat, cards in enumerate(passes):
        if cards:
            deal.pass_cards(seat, cards_in(cards))
    for card in view.played:
        deal.play(card)
    return deal
