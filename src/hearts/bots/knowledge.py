"""Card counting: what a seat can deduce from its view. Sets of cards are masks."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from hearts.core import laws
from hearts.core.cards import mask_of
from hearts.core.laws import above, heavy_cards
from hearts.core.view import View
from hearts.kernels.position import ruled_out_by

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
    """Every attribute is certain except `chances`, which is an estimate."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.laws = view.rules.laws
        self.heavy = heavy_cards(self.laws)
        self.seat = view.seat
        self.hand = mask_of(view.hand)
        self.legal = mask_of(view.legal)
        self.trick = mask_of(view.trick.cards)
        self.led = view.trick.led
        self.taken = [0] * self.laws.players
        for trick in view.tricks:
            self.taken[trick.winner or 0] |= mask_of(trick.cards)
        self.untaken = self.laws.deck & ~sum(self.taken)
        self.played = sum(self.taken) | self.trick
        self.unseen = self.laws.deck & ~self.hand & ~self.played
        """The cards that the other seats hold between them."""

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

    @cached_property
    def could_shoot(self) -> tuple[int, ...]:
        """Lists the seats that can still shoot the moon, as no other has taken a penalty card."""
        scored = [seat for seat, pile in enumerate(self.taken) if pile & self.laws.penalty_cards]
        if self.laws.moon == laws.MOON_OFF or len(scored) > 1:
            return ()
        return tuple(scored or range(self.laws.players))

    def cards_left(self, seat: int) -> int:
        return self.laws.hand_size - len(self.view.tricks) - (seat in self.view.trick.seats)

    def is_void(self, seat: int, suit: int) -> bool:
        return not self.may_hold[seat] & laws.whole_suit(suit)

    def penalty_in(self, cards: int) -> int:
        return laws.points_of(self.laws, cards & self.laws.penalty_cards)

    @cached_property
    def may_hold(self) -> tuple[int, ...]:
        """Gives the cards that each seat might hold now."""
        possible = [self.unseen] * self.laws.players
        possible[self.seat] = self.hand
        if self.view.phase == "pass":
            return tuple(possible)
        receiver = (self.seat + self.view.pass_offset) % self.laws.players
        self._assign(possible, receiver, mask_of(self.view.passed) & self.unseen)
        if not self.played and self.view.turn is not None:
            self._assign(possible, self.view.turn, self.laws.opening_club & self.unseen)
        self._rule_out_by_plays(possible)
        self._rule_out_by_hand_sizes(possible)
        return tuple(possible)

    @cached_property
    def chances(self) -> dict[int, list[float]]:
        """Estimates how likely each seat is to hold each unseen card."""
        groups = self._by_holders()
        weights = [float(self.cards_left(seat)) for seat in range(self.laws.players)]
        # Iterative proportional fitting scales each seat's weight to its number of cards.
        for _ in range(_FITTING_ROUNDS if len(groups) > 1 else 0):
            expected = [0.0] * self.laws.players
            for seats, cards in groups.items():
                share = laws.count(cards) / sum(weights[seat] for seat in seats)
                for seat in seats:
                    expected[seat] += share * weights[seat]
            for seat in self.others:
                if expected[seat]:
                    weights[seat] *= self.cards_left(seat) / expected[seat]
        chances: dict[int, list[float]] = {}
        for seats, cards in groups.items():
            total = sum(weights[seat] for seat in seats)
            shares = [weight / total * (seat in seats) for seat, weight in enumerate(weights)]
            chances.update(dict.fromkeys(each(cards), shares))
        return chances

    def _by_holders(self) -> dict[tuple[int, ...], int]:
        """Groups the unseen cards by the seats that might hold them."""
        groups: dict[tuple[int, ...], int] = {(): self.unseen}
        for seat in self.others:
            split: dict[tuple[int, ...], int] = defaultdict(int)
            for seats, cards in groups.items():
                split[(*seats, seat)] = cards & self.may_hold[seat]
                split[seats] = cards & ~self.may_hold[seat]
            groups = {seats: cards for seats, cards in split.items() if cards}
        return groups

    def _assign(self, possible: list[int], holder: int, cards: int) -> None:
        for seat in self.others:
            if seat != holder:
                possible[seat] &= ~cards

    def _rule_out_by_plays(self, possible: list[int]) -> None:
        played = 0
        for trick in (*self.view.tricks, self.view.trick):
            led = laws.NO_SUIT
            for seat, card in zip(trick.seats, trick.cards, strict=True):
                if seat != self.seat:
                    possible[seat] &= ~ruled_out_by(self.laws, card.index, led, played)
                played |= card.bit
                led = trick.led

    def _rule_out_by_hand_sizes(self, possible: list[int]) -> None:
        """If some seats can hold only as many cards as they need, no other seat has those."""
        before: list[int] = []
        while before != possible:
            before = possible[:]
            groups = [(0, 0, 0)]
            for seat in self.others:
                left = self.cards_left(seat)
                groups += [(s | 1 << seat, c | possible[seat], n + left) for s, c, n in groups]
            for seats, cards, needed in groups[1:-1]:
                if laws.count(cards) == needed:
                    for seat in self.others:
                        possible[seat] &= cards if seats >> seat & 1 else ~cards
        for seat in self.others:
            if not self.cards_left(seat):
                possible[seat] = 0
