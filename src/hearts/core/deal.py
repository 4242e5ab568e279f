"""One deal, from the pass to the last trick. Every move is checked."""

from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import dataclass

from hearts.core import checks, laws
from hearts.core.cards import Card, CardLike, cards_in, mask_of, read_cards
from hearts.core.claims import Claim, card_to_fall, takes_every_trick
from hearts.core.deal_checks import (
    check_pass_size,
    checked_rules,
    read_carry,
    read_layout,
    read_totals,
)
from hearts.core.errors import IllegalMove, illegal
from hearts.core.rules import Rules
from hearts.core.shuffle import Layout
from hearts.core.standing import Result, Standing, Started
from hearts.core.view import MOON_WAYS, MoonWay, Phase, Trick, View
from hearts.core.why_not import why_not_pass, why_not_play

_NO_PLAY = {"pass": "pass-first", "choose": "choose-first", "over": "deal-over"}


@dataclass(frozen=True, slots=True)
class Unknown:
    """The parts of a deal that are filled in, and are no facts. It is false if there are none."""

    hands: tuple[int, ...] = ()
    """The seats whose cards are not known."""
    dealt: tuple[int, ...] = ()
    """The seats whose cards before the pass are not known."""
    passes: tuple[tuple[int, ...], ...] = ()
    """For each of `Deal.passes`, the seats whose pass is not known."""
    widow: bool = False

    def __bool__(self) -> bool:
        return bool(self.dealt) or self.widow


class Deal(Started):
    def __init__(
        self,
        rules: Rules,
        hands: Iterable[Iterable[CardLike]],
        *,
        widow: Iterable[CardLike] | None = None,
        number: int = 0,
        totals: Sequence[int] | None = None,
        tiebreak: bool = False,
        carry: int = 0,
    ) -> None:
        self._laws = checked_rules(rules).laws
        self._dealt, self._widow = read_layout(rules, hands, widow)
        self.start = Standing(
            rules,
            number=checks.whole_number("number", number, 0, laws.MAX_DEALS - 1),
            totals=read_totals("totals", totals, rules),
            end_has_come=checks.boolean("tiebreak", tiebreak),
            carry=read_carry("carry", carry),
        )
        self._begin()

    def _begin(self) -> None:
        self._hands = list(self._dealt)
        # `_passes` is the pass now due, and `_arrived` holds those that have changed hands.
        self._passes = [0] * self._laws.players
        self._arrived: tuple[tuple[int, ...], ...] = ()
        self._taken = [0] * self._laws.players
        self._widow_taker: int | None = None
        self._played = 0
        self._tricks: tuple[Trick, ...] = ()
        self._trick = Trick()
        self._turn: int | None = None
        self._claimed: Claim | None = None
        self._moon_choice: MoonWay | None = None
        self._result: Result | None = None
        self._phase: Phase = "pass"
        if not self.pass_offset:
            self._open_play()

    def restarted(self) -> "Deal":
        """Returns the same deal as it was before its first move."""
        twin = copy(self)
        twin._begin()
        return twin

    @property
    def unknown(self) -> Unknown:
        return Unknown(passes=((),) * len(self.passes))

    def filled_in(self) -> "Deal":
        """Returns a copy in which nothing is unknown, because what was filled in counts as real."""
        return Deal._copy_of(self)

    @property
    def phase(self) -> Phase:
        return self._phase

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
    def layout(self) -> Layout:
        return Layout([cards_in(hand) for hand in self._dealt], self._widow)

    @property
    def pass_size(self) -> int:
        """How many cards make the pass now due, or 0 once the passing is over."""
        if self._phase != "pass":
            return 0
        return self._laws.second_pass if self._arrived else self._laws.pass_count

    @property
    def passes(self) -> tuple[tuple[tuple[Card, ...], ...], ...]:
        """The cards of each pass that has begun, by seat. A seat that has yet to pass has none."""
        begun = (*self._arrived, self._passes) if self._phase == "pass" else self._arrived
        return tuple(tuple(map(cards_in, by_seat)) for by_seat in begun)

    @property
    def moves(self) -> tuple[tuple[int, tuple[Card, ...]], ...]:
        """Every pass and play so far with its seat, in an order that `move` can repeat.

        A claim and the choice of a moon are not among them: see `claimed` and `moon_choice`.
        """
        passes = [(seat, cards) for each in self.passes for seat, cards in enumerate(each) if cards]
        tricks = (*self._tricks, self._trick)
        plays = [(s, (c,)) for t in tricks for s, c in zip(t.seats, t.cards, strict=True)]
        return (*passes, *plays)

    @property
    def widow(self) -> tuple[Card, ...]:
        """All of the widow, with the face-up cards first."""
        return self._widow

    @property
    def widow_taker(self) -> int | None:
        return self._widow_taker

    @property
    def can_claim(self) -> bool:
        """The seat on lead has two cards or more, and its own view shows that all must win."""
        if self._turn is None or self._trick.cards or self._claimed:
            return False
        return laws.count(self._hands[self._turn]) > 1 and takes_every_trick(self.view(self._turn))

    @property
    def claimed(self) -> Claim | None:
        """The claim that ended the play. Nobody chose the cards that fell after it."""
        return self._claimed

    @property
    def moon_choice(self) -> MoonWay | None:
        return self._moon_choice

    @property
    def points(self) -> tuple[int, ...] | None:
        return self._result.points if self._result else None

    @property
    def shooter(self) -> int | None:
        """The seat that has shot the moon, if one has. A hidden widow may be part of the moon."""
        seat = laws.moon_shooter(self._laws, self._taken)
        return None if seat == laws.NOBODY else seat

    @property
    def result(self) -> Result | None:
        """How the deal ended, once it has."""
        return self._result

    # What these three tell depends on the widow, and so on who asks. An onlooker's seat is None.

    def widow_seen_by(self, seat: int | None) -> tuple[Card, ...]:
        has_taken = seat is not None and self._seat(seat) == self._widow_taker
        is_open = has_taken or self._phase in ("choose", "over")
        return self._widow if is_open else self._widow[: self._laws.widow_shown]

    def points_seen_by(self, seat: int | None) -> tuple[int, ...]:
        """What the cards in each seat's pile add up to so far, with no moon."""
        return tuple(laws.points_of(self._laws, pile) for pile in self._piles_seen_by(seat))

    def is_settled_for(self, seat: int | None) -> bool:
        """Tells whether the seat can be sure that no card left to play will change the score."""
        return laws.score_is_settled(self._laws, self._piles_seen_by(seat))

    def _piles_seen_by(self, seat: int | None) -> list[int]:
        seen = self._played | mask_of(self.widow_seen_by(seat))
        return [pile & seen for pile in self._taken]

    @property
    def hearts_may_be_led(self) -> bool:
        return laws.hearts_may_be_led(self._laws, self._played)

    def hand(self, seat: int) -> tuple[Card, ...]:
        return cards_in(self._hands[self._seat(seat)])

    def dealt(self, seat: int) -> tuple[Card, ...]:
        return cards_in(self._dealt[self._seat(seat)])

    def passed(self, seat: int) -> tuple[Card, ...]:
        return cards_in(self._given(self._seat(seat)) | self._passes[seat])

    def received(self, seat: int) -> tuple[Card, ...]:
        return cards_in(self._given(self._giver_to(self._seat(seat))))

    def taken(self, seat: int) -> tuple[Card, ...]:
        """The seat's pile, with the whole widow if it took that."""
        return cards_in(self._taken[self._seat(seat)])

    def legal_cards(self) -> tuple[Card, ...]:
        return () if self._turn is None else self.legal(self._turn)

    def legal(self, seat: int) -> tuple[Card, ...]:
        """The cards that a seat may pass or play now. There are none when it is not its move."""
        hand = self._hands[self._seat(seat)]
        if seat == self._turn:  # A shooter who is to choose has no cards left.
            return cards_in(laws.legal_cards(self._laws, hand, self._trick.led, self._played))
        return cards_in(laws.passable(self._laws, hand)) if seat in self.to_move else ()

    def why_not(self, seat: int, card: CardLike) -> IllegalMove | None:
        """What forbids this seat to pass or play this card now, if anything does."""
        seat, card = self._seat(seat), Card(card)
        hand = self._hands[seat]
        if self._phase in ("choose", "over"):
            return illegal(_NO_PLAY[self._phase])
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
            passed=self.passed(seat),
            received=self.received(seat),
            tricks=self._tricks,
            trick=self._trick,
            pass_size=self.pass_size,
            second_passed=cards_in(
                self._second(seat) | (self._passes[seat] if self._arrived else 0)
            ),
            second_received=cards_in(self._second(self._giver_to(seat))),
            widow=self.widow_seen_by(seat),
            widow_taker=self._widow_taker,
        )

    def pass_cards(self, seat: int, cards: Iterable[CardLike]) -> None:
        seat, chosen = self._seat(seat), read_cards("cards", cards)
        if self.phase != "pass":
            raise illegal("not-passing")
        if self._passes[seat]:
            raise illegal("already-passed")
        check_pass_size(chosen, self.pass_size)
        for card in chosen:
            if refusal := self.why_not(seat, card):
                raise refusal
        self._pass(seat, mask_of(chosen))

    def play(self, card: CardLike) -> None:
        seat, card = self._turn, Card(card)
        if seat is None or self._phase != "play":
            raise illegal(_NO_PLAY[self._phase])
        hand = self._hands[seat]
        if refusal := why_not_play(self._laws, hand, self._trick.led, self._played, card):
            raise refusal

        self._hands[seat] ^= card.bit
        self._played |= card.bit
        self._trick = Trick((*self._trick.seats, seat), (*self._trick.cards, card))
        self._turn = (seat + 1) % self._laws.players
        if len(self._trick.cards) == self._laws.players:
            self._take_trick()

    def claim(self) -> None:
        """Claims the rest for the seat on lead, and plays every card that is left."""
        self.declare_claim()
        self.play_out_claim()

    def declare_claim(self) -> None:
        """Notes a claim and plays no card, for a reader that has the cards which follow it."""
        if self._turn is None or self._phase != "play":
            raise illegal(_NO_PLAY[self._phase])
        if not self.can_claim:
            raise illegal("cannot-claim")
        self._claimed = Claim(self._turn, self.hand(self._turn), len(self._tricks))

    def play_out_claim(self) -> None:
        """Plays whatever cards a declared claim has left."""
        while self._claimed and self._phase == "play":
            self.play(card_to_fall(self._trick, self.legal_cards()))

    def choose_moon(self, way: str) -> None:
        """Scores the moon for the "shooter", or against the "others"."""
        choice = checks.one_of("moon", way, MOON_WAYS)
        if self._phase != "choose":
            raise illegal("no-moon-to-choose")
        self._moon_choice = choice
        self._score(self._laws._replace(moon=MOON_WAYS.index(choice)))

    def move(self, seat: int, cards: Sequence[Card]) -> None:
        """Passes the cards for a seat or, once the pass is over, plays the one card in turn."""
        if self.phase == "pass" or len(cards) != 1:
            self.pass_cards(seat, cards)
        else:
            self.play(cards[0])

    def __copy__(self) -> "Deal":
        return self._copy_of(self)

    @classmethod
    def _copy_of(cls, deal: "Deal") -> "Deal":
        twin = object.__new__(cls)
        twin.__dict__.update(deal.__dict__)
        twin._hands, twin._passes, twin._taken = deal._hands[:], deal._passes[:], deal._taken[:]
        return twin

    def _giver_to(self, seat: int) -> int:
        return (seat - self.pass_offset) % self._laws.players

    def _given(self, seat: int) -> int:
        """Returns the seat's passed cards that have arrived. It never passes one card twice."""
        return sum(by_seat[seat] for by_seat in self._arrived)

    def _second(self, seat: int) -> int:
        return self._arrived[1][seat] if len(self._arrived) > 1 else 0

    def _pass(self, seat: int, cards: int) -> None:
        self._passes[seat] = cards
        self._hands[seat] &= ~cards
        if all(self._passes):
            self._exchange()

    def _exchange(self) -> None:
        for seat in range(self._laws.players):
            self._hands[seat] |= self._passes[self._giver_to(seat)]
        self._arrived, self._passes = (*self._arrived, tuple(self._passes)), [0] * len(self._passes)
        if len(self._arrived) == len(self.rules.pass_sizes(self.number)):
            self._open_play()

    def _open_play(self) -> None:
        self._phase, self._turn = "play", laws.opening_seat(self._laws, self._hands, self.number)

    def _take_trick(self) -> None:
        taker, trick = self._trick.winner, mask_of(self._trick.cards)
        assert taker is not None
        self._taken[taker] |= trick
        lies_there = self._widow and self._widow_taker is None
        if lies_there and laws.takes_the_widow(self._laws, trick, self._played):
            self._taken[taker] |= mask_of(self._widow)
            self._widow_taker = taker
        # In one step, so that a record saved on Ctrl-C never holds the trick twice.
        self._tricks, self._trick, self._turn = (*self._tricks, self._trick), Trick(), taker
        if not laws.is_played_out(self._laws, self._played):
            return
        if self._laws.moon == laws.MOON_CHOOSE and self.shooter is not None:
            self._phase, self._turn = "choose", self.shooter
        else:
            self._score(self._laws)

    def _score(self, scoring: laws.Laws) -> None:
        self._result = Result.of_piles(self.start, self._taken, scoring)
        self._phase, self._turn = "over", None

    def _seat(self, seat: object) -> int:
        if type(seat) is int and 0 <= seat < self._laws.players:
            return seat
        return checks.whole_number("seat", seat, 0, self._laws.players - 1)
