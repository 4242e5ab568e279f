"""What one seat knows. A view holds no hidden card, so whoever is given one cannot peek."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, TypeAlias

from hearts.core import laws
from hearts.core.cards import DECK, Card, cards_in, mask_of, texts
from hearts.core.standing import Standing, Started

if TYPE_CHECKING:
    from hearts.core.shapes import TrickView

Phase: TypeAlias = Literal["pass", "play", "over"]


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
    tricks: tuple[Trick, ...]
    """The finished tricks."""
    trick: Trick
    """The trick on the table."""

    @property
    def cards_due(self) -> int:
        """How many cards make a move."""
        return self.rules.pass_count if self.phase == "pass" else 1

    def allows(self, cards: Sequence[Card]) -> bool:
        return len(cards) == len(set(cards) & set(self.legal)) == self.cards_due

    @property
    def played(self) -> tuple[Card, ...]:
        """Every card played so far, in order."""
        return tuple(card for trick in (*self.tricks, self.trick) for card in trick.cards)

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards that the other seats still hold between them."""
        return cards_in(self.rules.laws.deck & ~mask_of(self.hand) & ~mask_of(self.played))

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
            "passed": texts(self.passed),
            "received": texts(self.received),
            "tricks": [trick.to_dict() for trick in self.tricks],
            "trick": self.trick.to_dict(),
        }
