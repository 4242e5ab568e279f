"""Turns the search's sampled worlds into real deals, which check every move."""

from hearts.core.cards import cards_in
from hearts.core.game import deal_at
from hearts.core.shuffle import Layout


def widow_of(world):
    """Returns the widow with its face-up cards first."""
    whole, face_up = int(world["widow"]), int(world["face_up"])
    return (*cards_in(face_up), *cards_in(whole & ~face_up))


def replay(view, world):
    """Returns the world as a `Deal`, played up to `view`."""
    seats = range(view.rules.players)
    hands = [int(world["hands"][seat] | world["played_by"][seat]) for seat in seats]
    passes = [[int(world[name][seat]) for seat in seats] for name in ("passed", "second_passed")]
    for given in reversed(passes):
        hands = [hands[seat] & ~given[seat - view.pass_offset] | given[seat] for seat in seats]
    widow = (*view.widow, *(card for card in widow_of(world) if card not in view.widow))
    deal = deal_at(view.start, Layout([cards_in(hand) for hand in hands], widow))
    for given in passes:
        for seat in seats:
            if given[seat]:
                deal.pass_cards(seat, cards_in(given[seat]))
    for card in view.played:
        deal.play(card)
    return deal
