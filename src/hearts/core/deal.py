"""One deal, from the pass to the last trick. Every move is checked."""

from collections.abc import Iterable, Sequence
from copy import copy

from hearts.core import checks, laws
from hearts.core.cards import Card, CardLike, cards_in, first_repeat, mask_of, read_cards
from hearts.core.errors import IllegalMove, illegal, malformed, shown
from hearts.core.rules import Rules
from hearts.core.standing import Result, Standing, Started
from hearts.core.view import Phase, Trick, View
from hearts.core.why_not import why_not_pass, why_not_play

MAX_TOTAL = 100_000_000


class Deal(Started):
    def __init__(
        self,
        rules: Rules,
        hands: Iterable[Iterable[CardLike]],
        *,
        number: int = 0,
        totals: Sequence[int] | None = None,
        tiebreak: bool = False,
    ) -> None:
        self._laws = checked_rules(rules).laws
        self._dealt = _read_hands(rules, hands)
        number = checks.whole_number("number", number, 0, laws.MAX_DEALS - 1)
        totals = read_totals("totals", totals, rules.players)
        self.start = Standing(rules, totals, number, checks.boolean("tiebreak", tiebreak))
        self._begin()

    def _begin(self) -> None:
        self._hands = list(self._dealt)
        self._passes = [0] * self._laws.players
        self._taken = [0] * self._laws.players
        self._played = 0
        self._tricks: tuple[Trick, ...] = ()
        self._trick = Trick()
        self._turn: int | None = None
        self._points: tuple[int, ...] | None = None
        if not self.pass_offset:
            self._open_play()

    def restarted(self) -> "Deal":
        """Returns the same deal as it was before its first move."""
        twin = copy(self)
        twin._begin()
        return twin

    @property
    def phase(self) -> Phase:
        if self._points is not None:
            return "over"
        return "pass" if self._turn is None else "play"

    @property
    def turn(self) -> int | None:
        return self._turn

    @property
    def to_move(self) -> tuple[int, ...]:
        """The seats that the deal waits for: those yet to pass, or the one to play."""
        if self.phase == "pass":
            return tuple(seat for seat, cards in enumerate(self._passes) if not cards)
        return () if self._turn is None else (self._turn,)

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The finished tricks."""
        return self._tricks

    @property
    def trick(self) -> Trick:
        """The trick on the table."""
        return self._trick

    @property
    def plays(self) -> tuple[Card, ...]:
        return tuple(card for trick in (*self._tricks, self._trick) for card in trick.cards)

    @property
    def points(self) -> tuple[int, ...] | None:
        return self._points

    @property
    def points_taken(self) -> tuple[int, ...]:
        """What the cards in each seat's pile add up to so far, with no moon."""
        return tuple(laws.points_of(self._laws, pile) for pile in self._taken)

    @property
    def shooter(self) -> int | None:
        """The seat that has shot the moon, if one has."""
        seat = laws.moon_shooter(self._laws, self._taken)
        return None if seat == laws.NOBODY else seat

    @property
    def result(self) -> Result | None:
        """How the deal ended, once it has."""
        if self._points is None:
            return None
        shooter, before = self.shooter, self.start
        sun = shooter is not None and laws.is_sun(self._laws, self._taken[shooter])
        has_bonus = self._laws.no_trick_bonus and shooter is None
        trickless = tuple(seat for seat, pile in enumerate(self._taken) if has_bonus and not pile)
        return Result(before, before.after(self._points), self._points, shooter, sun, trickless)

    @property
    def settled(self) -> bool:
        """No card left to play can change the score."""
        return laws.score_is_settled(self._laws, self._taken)

    @property
    def hearts_may_be_led(self) -> bool:
        return laws.hearts_may_be_led(self._laws, self._played)

    def hand(self, seat: int) -> tuple[Card, ...]:
        return cards_in(self._hands[self._seat(seat)])

    def dealt(self, seat: int) -> tuple[Card, ...]:
        return cards_in(self._dealt[self._seat(seat)])

    def passed(self, seat: int) -> tuple[Card, ...]:
        return cards_in(self._passes[self._seat(seat)])

    def received(self, seat: int) -> tuple[Card, ...]:
        giver = (self._seat(seat) - self.pass_offset) % self._laws.players
        return () if self.phase == "pass" else self.passed(giver)

    def taken(self, seat: int) -> tuple[Card, ...]:
        return cards_in(self._taken[self._seat(seat)])

    def legal_cards(self) -> tuple[Card, ...]:
        return () if self._turn is None else self.legal(self._turn)

    def legal(self, seat: int) -> tuple[Card, ...]:
        """The cards that a seat may pass or play now. There are none when it is not its move."""
        hand = self._hands[self._seat(seat)]
        if seat == self._turn:
            return cards_in(laws.legal_cards(self._laws, hand, self._trick.led, self._played))
        return cards_in(laws.passable(self._laws, hand)) if seat in self.to_move else ()

    def why_not(self, seat: int, card: CardLike) -> IllegalMove | None:
        """What forbids this seat to pass or play this card now, if anything does."""
        seat, card = self._seat(seat), Card(card)
        hand = self._hands[seat]
        if self.phase == "over":
            return illegal("deal-over")
        if self.phase == "pass":
            if self._passes[seat]:
                return illegal("already-passed")
            return why_not_pass(self._laws, hand, card)
        if seat != self._turn:
            return illegal("not-your-turn")
        return why_not_play(self._laws, hand, self._trick.led, self._played, card)

    def view(self, seat: int) -> View:
        seat = self._seat(seat)
        return View(
            seat=seat,
            start=self.start,
            phase=self.phase,
            turn=self._turn,
            hand=cards_in(self._hands[seat]),
            legal=self.legal(seat),
            passed=cards_in(self._passes[seat]),
            received=self.received(seat),
            tricks=self._tricks,
            trick=self._trick,
        )

    def pass_cards(self, seat: int, cards: Iterable[CardLike]) -> None:
        seat, chosen = self._seat(seat), read_cards("cards", cards)
        if self.phase != "pass":
            raise illegal("not-passing")
        if self._passes[seat]:
            raise illegal("already-passed")
        if repeat := first_repeat(chosen):
            raise illegal("repeated-card", card=repeat)
        if len(chosen) != self._laws.pass_count:
            raise illegal("wrong-pass-count", count=self._laws.pass_count, found=len(chosen))
        for card in chosen:
            if refusal := self.why_not(seat, card):
                raise refusal

        self._passes[seat] = mask_of(chosen)
        self._hands[seat] &= ~self._passes[seat]
        if all(self._passes):
            for giver, passed in enumerate(self._passes):
                self._hands[(giver + self.pass_offset) % self._laws.players] |= passed
            self._open_play()

    def play(self, card: CardLike) -> None:
        seat, card = self._turn, Card(card)
        if seat is None:
            raise illegal("pass-first" if self.phase == "pass" else "deal-over")
        hand = self._hands[seat]
        if refusal := why_not_play(self._laws, hand, self._trick.led, self._played, card):
            raise refusal

        self._hands[seat] ^= card.bit
        self._played |= card.bit
        self._trick = Trick((*self._trick.seats, seat), (*self._trick.cards, card))
        self._turn = (seat + 1) % self._laws.players
        if len(self._trick.cards) == self._laws.players:
            self._take_trick()

    def move(self, seat: int, cards: Sequence[Card]) -> None:
        """Passes the cards for a seat or, once the pass is over, plays the one card in turn."""
        if self.phase == "pass" or len(cards) != 1:
            self.pass_cards(seat, cards)
        else:
            self.play(cards[0])

    def __copy__(self) -> "Deal":
        twin = object.__new__(Deal)
        twin.__dict__.update(self.__dict__)
        twin._hands, twin._passes, twin._taken = self._hands[:], self._passes[:], self._taken[:]
        return twin

    def _open_play(self) -> None:
        self._turn = laws.opening_seat(self._laws, self._hands, self.number)

    def _take_trick(self) -> None:
        taker = self._trick.winner
        assert taker is not None
        self._taken[taker] |= mask_of(self._trick.cards)
        # In one step, so that a record saved on Ctrl-C never holds the trick twice.
        self._tricks, self._trick, self._turn = (*self._tricks, self._trick), Trick(), taker
        if self._played == self._laws.deck:
            points = [0] * self._laws.players
            laws.score_deal(self._laws, self._taken, self.totals, self.number, points)
            self._points, self._turn = tuple(points), None

    def _seat(self, seat: object) -> int:
        if type(seat) is int and 0 <= seat < self._laws.players:
            return seat
        return checks.whole_number("seat", seat, 0, self._laws.players - 1)


def checked_rules(rules: object) -> Rules:
    if not isinstance(rules, Rules):
        raise malformed("not-rules", value=shown(rules))
    return rules


def read_totals(
    name: str, totals: object, players: int, *, most: int = MAX_TOTAL
) -> tuple[int, ...]:
    if totals is None:
        return (0,) * players
    return tuple(
        checks.whole_number(name, total, -most, most)
        for total in checks.one_per_seat(name, totals, players)
    )


def _read_hands(rules: Rules, value: object) -> tuple[int, ...]:
    listed = checks.one_per_seat("hands", value, rules.players)
    hands = [read_cards("hands", hand) for hand in listed]
    if repeat := first_repeat(card for hand in hands for card in hand):
        raise malformed("dealt-twice", card=repeat)
    for hand in hands:
        if removed := cards_in(mask_of(hand) & ~rules.laws.deck):
            raise malformed("dealt-removed", card=removed[0])
        if len(hand) != rules.hand_size:
            raise malformed("wrong-hand-size", size=rules.hand_size, found=len(hand))
    return tuple(mask_of(hand) for hand in hands)
