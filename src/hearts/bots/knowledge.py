"""What a seat can work out from its view by counting cards. Sets of cards are masks."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from hearts.core import laws
from hearts.core.cards import mask_of
from hearts.core.laws import above, heavy_cards
from hearts.core.view import View

SUITS = range(4)

_FITTING_ROUNDS = 6


def each(cards: int) -> Iterator[int]:
    """The cards of a mask, lowest first."""
    while cards:
        yield laws.lowest(cards)
        cards &= cards - 1


class Knowledge:
    """Everything here is certain, but for `chances`."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.laws = view.rules.laws
        self.seat = view.seat
        self.hand = mask_of(view.hand)
        self.legal = mask_of(view.legal)
        self.trick = mask_of(view.trick.cards)
        self.led = view.trick.led
        self.taken = [0] * self.laws.players
        """Each seat's pile."""
        for trick in view.tricks:
            self.taken[trick.winner or 0] |= mask_of(trick.cards)
        self.played = sum(self.taken) | self.trick
        self.unseen = self.laws.deck & ~self.hand & ~self.played
        """The cards that the other seats hold between them."""

    @cached_property
    def heavy(self) -> int:
        return heavy_cards(self.laws)

    @cached_property
    def others(self) -> tuple[int, ...]:
        """The other seats, from the left-hand neighbour on."""
        players = self.laws.players
        return tuple((self.seat + step) % players for step in range(1, players))

    @cached_property
    def yet_to_play(self) -> tuple[int, ...]:
        """The other seats that have no card in this trick."""
        return tuple(seat for seat in self.others if seat not in self.view.trick.seats)

    @property
    def winning_card(self) -> int:
        """The card that is winning the trick, or -1 before the lead."""
        return laws.winning_card(self.trick, self.led) if self.trick else -1

    @property
    def beating(self) -> int:
        """The legal cards that would be winning the trick once played."""
        return self.legal & above(self.winning_card) if self.trick else self.legal

    @cached_property
    def could_shoot(self) -> tuple[int, ...]:
        """The seats that no other seat has kept from the moon by taking a penalty card."""
        scored = [seat for seat, pile in enumerate(self.taken) if pile & self.laws.penalty_cards]
        if self.laws.moon == laws.MOON_OFF or len(scored) > 1:
            return ()
        return tuple(scored or range(self.laws.players))

    def cards_left(self, seat: int) -> int:
        return self.laws.hand_size - len(self.view.tricks) - (seat in self.view.trick.seats)

    def is_void(self, seat: int, suit: int) -> bool:
        return not self.may_hold[seat] & laws.whole_suit(suit)

    def holder(self, card: int) -> int | None:
        """The seat that is sure to hold this card, if one is."""
        seats = [seat for seat, cards in enumerate(self.may_hold) if cards >> card & 1]
        return seats[0] if len(seats) == 1 else None

    @cached_property
    def may_hold(self) -> tuple[int, ...]:
        """For each seat, the cards that it might hold now."""
        possible = [self.unseen] * self.laws.players
        possible[self.seat] = self.hand
        if self.view.phase == "pass":
            return tuple(possible)
        receiver = (self.seat + self.view.pass_offset) % self.laws.players
        self._give(possible, receiver, mask_of(self.view.passed) & self.unseen)
        if not self.played and self.view.turn is not None:
            self._give(possible, self.view.turn, self.laws.opening_club & self.unseen)
        self._rule_out_by_plays(possible)
        self._rule_out_by_hand_sizes(possible)
        return tuple(possible)

    @cached_property
    def chances(self) -> dict[int, list[float]]:
        """For each unseen card, about how likely each seat is to hold it."""
        groups = self._by_holders()
        weights = [float(self.cards_left(seat)) for seat in range(self.laws.players)]
        # Scale each seat's weight until it expects as many cards as it holds.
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
        """The unseen cards, grouped by the seats that might hold them."""
        groups: dict[tuple[int, ...], int] = {(): self.unseen}
        for seat in self.others:
            split: dict[tuple[int, ...], int] = defaultdict(int)
            for seats, cards in groups.items():
                split[(*seats, seat)] = cards & self.may_hold[seat]
                split[seats] = cards & ~self.may_hold[seat]
            groups = {seats: cards for seats, cards in split.items() if cards}
        return groups

    def _give(self, possible: list[int], holder: int, cards: int) -> None:
        for seat in self.others:
            if seat != holder:
                possible[seat] &= ~cards

    def _rule_out_by_plays(self, possible: list[int]) -> None:
        played = 0
        for trick in (*self.view.tricks, self.view.trick):
            led = laws.NO_SUIT
            for seat, card in zip(trick.seats, trick.cards, strict=True):
                # Past the first trick, following suit shows nothing.
                if seat != self.seat and (
                    laws.suit_of(card.index) != led or laws.count(played) < self.laws.players
                ):
                    possible[seat] = self._allowing(card.bit, possible[seat], led, played)
                played |= card.bit
                led = trick.led

    def _allowing(self, card: int, cards: int, led: int, played: int) -> int:
        """`cards`, less each one that would have made it illegal to play `card`, a mask."""
        untried = cards
        while not (first := laws.legal_cards(self.laws, untried | card, led, played)) & card:
            untried &= ~first
            for other in each(first):
                if not laws.legal_cards(self.laws, card | 1 << other, led, played) & card:
                    cards &= ~(1 << other)
        return cards

    def _rule_out_by_hand_sizes(self, possible: list[int]) -> None:
        """Seats that need every card open to them leave none of those for the rest."""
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
