"""Places hidden cards within limits. A place is a seat's hand or, after the seats, the widow."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import comb, prod
from random import Random
from typing import NamedTuple, TypeAlias

from hearts.core.cards import cards_in
from hearts.core.laws import count

Masks: TypeAlias = tuple[int, ...]
"""A set of cards for each place."""

_ROTATIONS_PER_CARD = 12


class Cap(NamedTuple):
    """A place holds at most so many of these cards."""

    place: int
    cards: int
    most: int
    passed_on: bool = False
    """The cards get there only by being among the `most` that a second pass takes."""


@dataclass(frozen=True)
class Limits:
    deck: int
    sizes: tuple[int, ...]
    held: Masks
    """The cards that are known to be in each place."""
    lacks: Masks
    caps: tuple[Cap, ...] = ()
    """A place has at most two, and they share no card."""
    cases: tuple[Masks, ...] = ()
    """Each is more that the places lack. If there are any, one of them is true."""

    def find(self, rng: Random | None = None) -> Masks | None:
        """Returns one way to fill the places, if there is any."""
        pick = _lowest if rng is None else lambda cards: random_card(cards, rng)
        found = (self._match(case, pick) for case in self.cases or [(0,) * len(self.sizes)])
        return next(filter(None, found), None)

    def draw(self, rng: Random) -> Masks | None:
        """Is like `find`, with every deal about as likely as any other."""
        found = self.find(rng)
        return found and self._mixed(found, rng)

    def allows(self, place: int, card: int) -> bool:
        """Tells whether the place holds this card, a mask, in some way to fill the places."""
        return replace(self, held=with_cards(self.held, place, card)).find() is not None

    def possible(self) -> Masks:
        """Returns every card that each place holds in some way to fill them."""
        # Cards that no limit tells apart need only one trial between them.
        kinds = [self._hidden]
        in_cases = (cards for case in self.cases for cards in case)
        for cards in {*self.lacks, *(cap.cards for cap in self.caps), *in_cases}:
            kinds = [part for kind in kinds for part in (kind & cards, kind & ~cards) if part]
        return tuple(
            held | sum(kind for kind in kinds if self.allows(place, _lowest(kind)))
            for place, held in enumerate(self.held)
        )

    @property
    def _hidden(self) -> int:
        return self.deck & ~sum(self.held)

    def _match(self, case: Masks, pick: Callable[[int], int]) -> Masks | None:
        """Gives each free slot of each place a card, moving earlier cards aside as needed."""
        hidden, slots = self._hidden, list[tuple[int, int]]()
        for place, held in enumerate(self.held):
            lacks, room = self.lacks[place] | case[place], self.sizes[place] - count(held)
            if held & lacks or room < 0:
                return None
            takes = [hidden & ~lacks] * room
            for cap in (cap for cap in self.caps if cap.place == place):
                spare = cap.most - count(held & cap.cards)
                if spare < 0:
                    return None
                # Two caps leave their spare slots at opposite ends, so neither hinders the other.
                takes = [*takes[:spare], *(cards & ~cap.cards for cards in takes[spare:])][::-1]
            slots += [(cards, place) for cards in takes]
        slots.sort(key=lambda slot: count(slot[0]))
        slot_of: dict[int, tuple[int, int]] = {}
        free, tried = hidden, 0

        def fill(slot: tuple[int, int]) -> bool:
            nonlocal free, tried
            if slot[0] & free:
                card = pick(slot[0] & free)
                free, slot_of[card] = free ^ card, slot
                return True
            while card := _lowest(slot[0] & ~tried):
                tried |= card
                if fill(slot_of[card]):
                    slot_of[card] = slot
                    return True
            return False

        for slot in slots:
            tried = 0
            if not fill(slot):
                return None
        filled = list(self.held)
        for card, (_, place) in slot_of.items():
            filled[place] |= card
        return tuple(filled)

    def _mixed(self, found: Masks, rng: Random) -> Masks:
        """Runs a Metropolis chain whose step rotates one card each among a ring of places.

        Swaps alone would not do: three seats with a void each may be able to trade only in a ring.
        """
        rooms = [place for place, held in enumerate(self.held) if held != found[place]]
        homes = {
            card.bit: [place for place in rooms if not card.bit & self.lacks[place]]
            for card in cards_in(self._hidden)
        }
        piles = [
            [card.bit for card in cards_in(cards) if len(homes.get(card.bit, ())) > 1]
            for cards in found
        ]
        starts = [place for place in rooms if piles[place]]
        weight, random = self._weight(found), rng.random
        # Where every step succeeds, a fixed number of them would reach only half of the deals.
        steps = _ROTATIONS_PER_CARD * sum(map(len, piles)) + (random() < 0.5) if starts else 0
        for _ in range(steps):
            place = first = starts[int(random() * len(starts))]
            ring: dict[int, int] = {}
            while place not in ring and piles[place]:
                ring[place] = nth = int(random() * len(piles[place]))
                choices = homes[piles[place][nth]]
                onward = choices[int(random() * (len(choices) - 1))]
                place = choices[-1] if onward == place else onward
            if place != first:
                continue
            cards = [piles[place][nth] for place, nth in ring.items()]
            arriving, trial = cards[-1:] + cards[:-1], list(found)
            for place, out, into in zip(ring, cards, arriving, strict=True):
                trial[place] ^= out | into
            if random() * weight < (new_weight := self._weight(trial)):
                found, weight = tuple(trial), new_weight
                for (place, nth), card in zip(ring.items(), arriving, strict=True):
                    piles[place][nth] = card
        return found

    def _weight(self, filled: Sequence[int]) -> int:
        """Is in proportion to the number of deals that leave the cards in these places."""
        if self.cases and all(any(map(int.__and__, filled, case)) for case in self.cases):
            return 0
        return prod(self._ways(cap, filled) for cap in self.caps) if self.caps else 1

    def _ways(self, cap: Cap, filled: Sequence[int]) -> int:
        there = count(filled[cap.place] & cap.cards)
        if there > cap.most:
            return 0
        return comb(self.sizes[cap.place] - there, cap.most - there) if cap.passed_on else 1


def with_cards(masks: Masks, place: int, cards: int) -> Masks:
    return (*masks[:place], masks[place] | cards, *masks[place + 1 :])


def random_card(cards: int, rng: Random) -> int:
    # Of a generator's methods, only `random` is promised to be the same in every Python.
    return cards_in(cards)[int(rng.random() * count(cards))].bit


def _lowest(cards: int) -> int:
    return cards & -cards
