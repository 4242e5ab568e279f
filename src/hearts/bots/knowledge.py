"""Card counting: what a seat can deduce from its view. Sets of cards are masks."""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from hearts.core import laws, reveals
from hearts.core.cards import mask_of
from hearts.core.laws import above, below, heavy_cards
from hearts.core.view import View

SUITS = range(4)

_FITTING_ROUNDS = 6


def each(cards: int) -> Iterator[int]:
    """Yields the index of each card in a mask, lowest first."""
    while cards:
        yield laws.lowest(cards)
        cards &= cards - 1


def suit_mask(card: int) -> int:
    return laws.whole_suit(laws.suit_of(card))


class Knowledge:
    """Every attribute is certain except `chances` and the estimates that rest on it."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.laws = view.rules.laws
        self.heavy = heavy_cards(self.laws)
        self.seat = view.seat
        self.hand = mask_of(view.hand)
        self.legal = mask_of(view.legal)
        self.trick = mask_of(view.trick.cards)
        self.led = view.trick.led
        self.taken = view.piles
        """Each seat's pile, with no card of the widow that this seat has not seen."""
        self.untaken = self.laws.deck & ~sum(self.taken)
        self.side_pile = laws.side_pile(self.laws, self.taken, self.seat)
        self.played = mask_of(view.played)
        self.widow = mask_of(view.widow)
        """The cards of the widow that this seat has seen."""
        self.face_down = self.laws.widow_size - len(view.widow)
        """How many cards of the widow it has not."""
        self.unseen = self.laws.deck & ~self.hand & ~self.played & ~self.widow
        """The cards that the other seats hold between them, and those face down in the widow."""

    @cached_property
    def others(self) -> tuple[int, ...]:
        """Lists the other seats clockwise, starting with the left-hand neighbour."""
        players = self.laws.players
        return tuple((self.seat + step) % players for step in range(1, players))

    @cached_property
    def yet_to_play(self) -> tuple[int, ...]:
        """Lists the other seats that have no card in this trick yet."""
        return tuple(seat for seat in self.others if seat not in self.view.trick.seats)

    @property
    def winning_card(self) -> int:
        """Gives the card that is winning the trick, or -1 before the lead."""
        return laws.winning_card(self.trick, self.led) if self.trick else -1

    @property
    def beating(self) -> int:
        """Gives the legal cards that would be winning the trick once played."""
        return self.legal & above(self.winning_card) if self.trick else self.legal

    def is_ours(self, seat: int | None) -> bool:
        """Tells whether the seat is this one or its partner."""
        return seat is not None and laws.are_partners(self.laws, self.seat, seat)

    @cached_property
    def could_shoot(self) -> tuple[int, ...]:
        """Lists the seats whose moon no penalty card seen in another pile has ruled out."""
        if self.laws.moon == laws.MOON_OFF:
            return ()
        scored = self.laws.penalty_cards & ~self.untaken
        seats = range(self.laws.players)
        return tuple(s for s in seats if not scored & ~laws.moon_pile(self.laws, self.taken, s))

    def cards_left(self, seat: int) -> int:
        return self.laws.hand_size - len(self.view.tricks) - (seat in self.view.trick.seats)

    def is_void(self, seat: int, suit: int) -> bool:
        return not self.may_hold[seat] & laws.whole_suit(suit)

    def penalty_in(self, cards: int) -> int:
        return laws.points_of(self.laws, cards & self.laws.penalty_cards)

    @cached_property
    def may_hold(self) -> tuple[int, ...]:
        """Gives the cards that each seat might hold now."""
        return self._possible[:-1]

    @property
    def may_lie_in_widow(self) -> int:
        """Gives the unseen cards that might lie face down in the widow."""
        return self._possible[-1]

    @cached_property
    def in_hands(self) -> int:
        """Gives the unseen cards that some seat might still play."""
        return self.may_be_with(self.others)

    def may_be_with(self, seats: tuple[int, ...]) -> int:
        """Returns the cards that one of these seats might hold."""
        cards = 0
        for seat in seats:
            cards |= self.may_hold[seat]
        return cards

    @cached_property
    def chances(self) -> dict[int, list[float]]:
        """Estimates how likely each seat, and last the widow, is to hold each unseen card."""
        groups = self._by_holders()
        weights = [float(size) for size in self._sizes]
        # Iterative proportional fitting scales each place's weight to its number of cards.
        for _ in range(_FITTING_ROUNDS if len(groups) > 1 else 0):
            expected = [0.0] * len(weights)
            for places, cards in groups.items():
                share = laws.count(cards) / sum(weights[place] for place in places)
                for place in places:
                    expected[place] += share * weights[place]
            for place in self._hidden_places:
                if expected[place]:
                    weights[place] *= self._sizes[place] / expected[place]
        chances: dict[int, list[float]] = {}
        for places, cards in groups.items():
            total = sum(weights[place] for place in places)
            shares = [weight / total * (place in places) for place, weight in enumerate(weights)]
            chances.update(dict.fromkeys(each(cards), shares))
        return chances

    @cached_property
    def widow_points(self) -> float:
        """Estimates the points in the widow."""
        points, chances = self.laws.points, self.chances
        hidden = sum(chances[card][-1] * points[card] for card in each(self.may_lie_in_widow))
        return laws.points_of(self.laws, self.widow) + hidden

    @cached_property
    def widow_scores(self) -> float:
        """Estimates the chance that the widow holds a penalty card."""
        penalties = self.laws.penalty_cards
        if self.widow & penalties:
            return 1.0
        hidden = each(self.may_lie_in_widow & penalties)
        return 1 - math.prod(1 - self.chances[card][-1] for card in hidden)

    # A place is where a card may be: a seat's hand or, after the seats, the face-down widow.

    @cached_property
    def _hidden_places(self) -> tuple[int, ...]:
        return (*self.others, self.laws.players) if self.face_down else self.others

    @cached_property
    def _sizes(self) -> tuple[int, ...]:
        return (*map(self.cards_left, range(self.laws.players)), self.face_down)

    @cached_property
    def _possible(self) -> tuple[int, ...]:
        """Gives the cards that might be in each place."""
        possible = [self.unseen] * self.laws.players + [self.unseen if self.face_down else 0]
        possible[self.seat] = self.hand
        (passes, waiting), offset = reveals.passes_in(self.view), self.view.pass_offset
        # A card that came in the first pass may be leaving again in the second.
        lacks = reveals.lacks_by_passes(self.laws, passes, offset)
        self._rule_out(possible, tuple(cards & ~waiting for cards in lacks))
        self._confine(possible, waiting, (self.seat + offset) % self.laws.players)
        if self.view.phase != "pass":
            self._rule_out_by_the_opening(possible)
            plays = reveals.plays_in((*self.view.tricks, self.view.trick))
            self._rule_out(possible, reveals.lacks_by_plays(self.laws, plays))
            self._rule_out_by_sizes(possible)
        return tuple(possible)

    def _by_holders(self) -> dict[tuple[int, ...], int]:
        """Groups the unseen cards by the places that might hold them."""
        groups: dict[tuple[int, ...], int] = {(): self.unseen}
        for place in self._hidden_places:
            split: dict[tuple[int, ...], int] = defaultdict(int)
            for places, cards in groups.items():
                split[(*places, place)] = cards & self._possible[place]
                split[places] = cards & ~self._possible[place]
            groups = {places: cards for places, cards in split.items() if cards}
        return groups

    def _confine(self, possible: list[int], cards: int, *holders: int) -> None:
        for place in self._hidden_places:
            if place not in holders:
                possible[place] &= ~cards

    def _rule_out(self, possible: list[int], lacks: tuple[int, ...]) -> None:
        for place in self._hidden_places:
            possible[place] &= ~lacks[place]

    def _rule_out_by_the_opening(self, possible: list[int]) -> None:
        if not self.played and self.view.turn is not None:
            self._confine(possible, self.laws.opening_club, self.view.turn)
        elif self.laws.opening == laws.OPEN_LOWEST_CLUB:
            # Any club below the first lead was dealt to nobody.
            self._confine(possible, below(self.view.played[0].index), self.laws.players)

    def _rule_out_by_sizes(self, possible: list[int]) -> None:
        """If some places can hold only as many cards as they need, no other place has those."""
        before: list[int] = []
        while before != possible:
            before = possible[:]
            groups = [(0, 0, 0)]
            for place in self._hidden_places:
                size = self._sizes[place]
                groups += [(p | 1 << place, c | possible[place], n + size) for p, c, n in groups]
            for places, cards, needed in groups[1:-1]:
                if laws.count(cards) == needed:
                    for place in self._hidden_places:
                        possible[place] &= cards if places >> place & 1 else ~cards
        for seat in self.others:
            if not self.cards_left(seat):
                possible[seat] = 0
