"""What one seat knows. A view holds no hidden card, so whoever is given one cannot peek."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, TypeAlias

from hearts.core import laws
from hearts.core.cards import DECK, Card, cards_in, mask_of, texts
from hearts.core.standing import Result, Standing, Started

if TYPE_CHECKING:
    from hearts.core.deal import Deal
    from hearts.core.shapes import TrickView

Phase: TypeAlias = Literal["pass", "play", "choose", "over"]
MoonWay: TypeAlias = Literal["shooter", "others"]
MOON_WAYS: tuple[MoonWay, ...] = ("shooter", "others")


@dataclass(frozen=True, slots=True)
class Trick:
    """A trick, finished or not. `seats[i]` played `cards[i]`."""

    seats: tuple[int, ...] = ()
    cards: tuple[Card, ...] = ()

    @property
    def led(self) -> int:
        """The suit led, as `laws` numbers it."""
        return laws.suit_of(self.cards[0].index) if self.cards else laws.NO_SUIT

    @property
    def winning_card(self) -> Card | None:
        return DECK[laws.winning_card(mask_of(self.cards), self.led)] if self.cards else None

    @property
    def winner(self) -> int | None:
        """The seat that took the trick, or that is winning it so far."""
        best = self.winning_card
        return self.seats[self.cards.index(best)] if best else None

    def to_dict(self) -> "TrickView":
        return {"seats": list(self.seats), "cards": texts(self.cards), "winner": self.winner}


@dataclass(frozen=True, slots=True)
class View(Started):
    seat: int
    start: Standing
    phase: Phase
    turn: int | None
    hand: tuple[Card, ...]
    legal: tuple[Card, ...]
    """The cards this seat may pass or play now; empty when it is not its move."""
    passed: tuple[Card, ...]
    received: tuple[Card, ...]
    """Like `passed`, it holds both passes where there are two, and none that is unknown."""
    tricks: tuple[Trick, ...]
    """The finished tricks."""
    trick: Trick
    """The trick on the table."""
    pass_size: int = 0
    """How many cards make the pass now due, or 0 once the passing is over."""
    second_passed: tuple[Card, ...] = ()
    second_received: tuple[Card, ...] = ()
    widow: tuple[Card, ...] = ()
    """The part of the widow that this seat has seen, with the face-up cards first."""
    widow_taker: int | None = None

    @property
    def cards_due(self) -> int:
        """How many cards make a move."""
        return self.pass_size or 1

    def allows(self, cards: Sequence[Card]) -> bool:
        return len(cards) == len(set(cards) & set(self.legal)) == self.cards_due

    @property
    def played(self) -> tuple[Card, ...]:
        """Every card played so far, in order."""
        return tuple(card for trick in (*self.tricks, self.trick) for card in trick.cards)

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards that the other seats still hold, and those of the widow not yet seen."""
        return cards_in(self.rules.laws.deck & ~mask_of((*self.hand, *self.played, *self.widow)))

    @property
    def piles(self) -> list[int]:
        """The mask of each seat's pile, as far as this seat has seen it."""
        piles = [0] * self.rules.players
        for trick in self.tricks:
            assert trick.winner is not None
            piles[trick.winner] |= mask_of(trick.cards)
        if self.widow_taker is not None:
            piles[self.widow_taker] |= mask_of(self.widow)
        return piles

    def moon_result(self, way: MoonWay) -> Result:
        """How the deal would end if the moon that is to be chosen were scored this way."""
        scoring = self.rules.laws._replace(moon=MOON_WAYS.index(way))
        return Result.of_piles(self.start, self.piles, scoring)

    @property
    def best_moon(self) -> MoonWay:
        """How `moon="best"` would score the moon that is to be chosen."""
        rules, piles = self.rules.laws, self.piles
        shooter, points = laws.moon_shooter(rules, piles), [0] * rules.players
        return MOON_WAYS[laws.score_moon(rules, piles, shooter, self.totals, self.number, points)]

    def sample(self, *, seed: int | None = None) -> "Deal":
        """Draws a deal that this seat could not tell from the real one."""
        from hearts.core.partial_deal import sample  # That module needs this one.

        return sample(self, seed)

    def to_dict(self) -> dict[str, object]:
        """The view as JSON holds it."""
        return {
            "seat": self.seat,
            "rules": self.rules.to_dict(),
            **self.start.to_dict(),
            "phase": self.phase,
            "turn": self.turn,
            "hand": texts(self.hand),
            "legal": texts(self.legal),
            "pass_offset": self.pass_offset,
            "pass_size": self.pass_size,
            "passed": texts(self.passed),
            "received": texts(self.received),
            "second_passed": texts(self.second_passed),
            "second_received": texts(self.second_received),
            "widow": texts(self.widow),
            "widow_taker": self.widow_taker,
            "tricks": [trick.to_dict() for trick in self.tricks],
            "trick": self.trick.to_dict(),
        }
