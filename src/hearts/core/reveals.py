"""What passes, plays and the opening reveal about the hands as they were after the pass."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import TypeAlias

from hearts.core import laws
from hearts.core.cards import Card, cards_in, mask_of
from hearts.core.laws import NO_SUIT, QUEEN_OF_SPADES, Laws, legal_cards
from hearts.core.placing import Cap, Masks, random_card, with_cards
from hearts.core.view import Trick, View

Passes: TypeAlias = tuple[Masks, ...]
"""The passes that have changed hands, each by the seat that made it. An unknown one is 0."""
Play: TypeAlias = tuple[int, Card, int, int]
"""A seat, its card, the suit led before it, and the cards played before it."""


def passes_in(view: View) -> tuple[Passes, int]:
    """Returns the passes that have changed hands, and the seat's own pass if that is waiting."""
    players = view.rules.players
    own, received = mask_of(view.second_passed), mask_of(view.second_received)
    pairs = ((mask_of(view.passed) & ~own, mask_of(view.received) & ~received), (own, received))
    passes: list[Masks] = []
    for own, received in pairs[: len(view.rules.pass_sizes(view.number))]:
        if view.phase == "pass" and not received:
            return tuple(passes), own
        by_seat = [0] * players
        by_seat[view.seat], by_seat[view.seat - view.pass_offset] = own, received
        passes.append(tuple(by_seat))
    return tuple(passes), 0


def destinations(passes: Passes, offset: int) -> Iterator[tuple[int, tuple[int, ...]]]:
    """Yields sets of passed cards, each with the seats that may have them in the end."""
    for number, by_seat in enumerate(passes):
        for giver, cards in enumerate(by_seat):
            if cards:
                receiver, onward = ((giver + n * offset) % len(by_seat) for n in (1, 2))
                if number + 1 == len(passes):
                    yield cards, (receiver,)
                elif passed_on := passes[-1][receiver]:
                    yield cards & ~passed_on, (receiver,)
                else:
                    yield cards, (receiver, onward)


def lacks_by_passes(rules: Laws, passes: Passes, offset: int) -> Masks:
    lacks = [0] * (rules.players + 1)
    for cards, seats in destinations(passes, offset):
        for place in range(len(lacks)):
            lacks[place] |= 0 if place in seats else cards
    return tuple(lacks)


def caps_by_passes(rules: Laws, passes: Passes, offset: int) -> Iterator[Cap]:
    """Yields what an unknown second pass must leave true of the hand that received it."""
    for giver, cards in enumerate(passes[1] if len(passes) > 1 else ()):
        receiver = (giver + offset) % rules.players
        if not cards and (received := passes[0][giver - offset]):
            yield Cap(receiver, received, rules.second_pass, passed_on=True)
        if not cards and (given := passes[0][giver]):
            yield Cap(receiver, given | rules.unpassable, rules.hand_size - rules.second_pass)


def drawn_passes(
    rules: Laws, passes: Passes, offset: int, hands: Sequence[int], rng: Random
) -> Passes:
    """Returns the passes with the unknown ones drawn, so that they lead to these hands."""
    drawn: Passes = ()
    for number in reversed(range(len(passes))):
        earlier = passes[0] if number else (0,) * rules.players
        by_seat = list(passes[number])
        for giver in range(rules.players):
            hand = hands[(giver + offset) % rules.players]
            by_seat[giver] |= hand & earlier[giver - offset]
            while laws.count(by_seat[giver]) < (rules.second_pass if number else rules.pass_count):
                rest = laws.passable(rules, hand) & ~by_seat[giver] & ~earlier[giver]
                by_seat[giver] |= random_card(rest, rng)
        drawn = (tuple(by_seat), *drawn)
        hands = before_passes(hands, drawn[:1], offset)
    return drawn


def before_passes(hands: Sequence[int], passes: Passes, offset: int) -> Masks:
    for by_seat in reversed(passes):
        hands = [hands[s] & ~by_seat[s - offset] | given for s, given in enumerate(by_seat)]
    return tuple(hands)


def plays_in(tricks: Iterable[Trick]) -> Iterator[Play]:
    played = 0
    for trick in tricks:
        led, suit = NO_SUIT, trick.led
        for seat, card in zip(trick.seats, trick.cards, strict=True):
            yield seat, card, led, played
            led, played = suit, played | card.bit


def forbidding(rules: Laws, card: Card, led: int, played: int, beside: int = 0) -> int:
    """Returns each unplayed card that would forbid this play from a hand that also has `beside`."""
    unplayed = rules.deck & ~played
    followers = 0 if led in (NO_SUIT, laws.suit_of(card.index)) else laws.whole_suit(led)
    if legal_cards(rules, unplayed & ~followers, led, played) & card.bit:
        return unplayed & followers
    hands = ((other, card.bit | beside | other.bit) for other in cards_in(unplayed))
    return mask_of(c for c, hand in hands if not legal_cards(rules, hand, led, played) & card.bit)


def lacks_by_plays(rules: Laws, plays: Iterable[Play]) -> Masks:
    lacks = [0] * (rules.players + 1)
    for seat, card, led, played in plays:
        lacks[seat] |= forbidding(rules, card, led, played)
    return tuple(lacks)


def opening_cases(rules: Laws, opener: int, lead: Card | None) -> tuple[Masks, ...]:
    """Returns the ways in which this seat can have come to open, as `Limits.cases` takes them."""
    nothing = (0,) * (rules.players + 1)
    if rules.opening != laws.OPEN_ROTATE:
        # It had the lowest club that was dealt to a player, and any lower one lies in the widow.
        return tuple(
            (*(laws.below(c.index) | c.bit * (s != opener) for s in range(rules.players)), c.bit)
            for c in cards_in(rules.deck & laws.ALL_CLUBS)[: rules.widow_size + 1]
        )
    if lead and rules.queen_escape:
        # A heart may be a legal opening beside ♠Q, or beside cards that are barred from the first
        # trick, but not beside both.
        alone = forbidding(rules, lead, NO_SUIT, 0)
        if barred := forbidding(rules, lead, NO_SUIT, 0, QUEEN_OF_SPADES) & ~alone:
            return with_cards(nothing, opener, QUEEN_OF_SPADES), with_cards(nothing, opener, barred)
    return ()
