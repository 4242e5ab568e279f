"""What can be asked of a table. Who is asking has been settled by then."""

from dataclasses import dataclass
from typing import TypeAlias

from hearts.core.cards import Card
from hearts.core.view import MoonWay


@dataclass(frozen=True, slots=True)
class Pass:
    seat: int
    cards: tuple[Card, ...]
    deal: int | None = None
    """The deal that the move is meant for."""
    bot: str | None = None
    """The level that chose the move, when no person did."""
    timer: bool = False
    """The person's time ran out."""
    pass_number: int | None = None
    """The pass that the cards are meant for: 0, or 1 for a second pass."""


@dataclass(frozen=True, slots=True)
class Play:
    seat: int
    card: Card
    deal: int | None = None
    trick: int | None = None
    """The trick that the card is meant for."""
    bot: str | None = None
    timer: bool = False


@dataclass(frozen=True, slots=True)
class Claim:
    seat: int
    deal: int | None = None
    trick: int | None = None
    bot: str | None = None
    timer: bool = False


@dataclass(frozen=True, slots=True)
class ChooseMoon:
    seat: int
    moon: MoonWay
    deal: int | None = None
    bot: str | None = None
    timer: bool = False


@dataclass(frozen=True, slots=True)
class Next:
    seat: int
    deal: int | None = None


@dataclass(frozen=True, slots=True)
class Undo:
    seat: int
    deal: int | None = None


@dataclass(frozen=True, slots=True)
class Join:
    identities: tuple[str, ...]
    """The players that the caller stands for. The first of them takes the seat."""
    name: str | None = None
    """An empty name takes away the one that the seat had."""
    seat: int | None = None
    """The seat that a newcomer would like. They get another if it has been taken."""
    portrait: int | None = None


@dataclass(frozen=True, slots=True)
class ChangeSeat:
    """Before the first deal, move to an open seat, or change places with a bot."""

    identities: tuple[str, ...]
    seat: int


@dataclass(frozen=True, slots=True)
class Swap:
    """Before the first deal, the host has any two seats change places."""

    identities: tuple[str, ...]
    seats: tuple[int, int]
    seq: int
    """The table as the host saw it."""


@dataclass(frozen=True, slots=True)
class HandOver:
    """Give a seat to a bot or, with no level, open it."""

    identities: tuple[str, ...]
    seat: int
    level: str | None
    connected: frozenset[int] = frozenset()


@dataclass(frozen=True, slots=True)
class Start:
    """Fill the open seats with bots, and deal."""

    identities: tuple[str, ...]
    level: str


@dataclass(frozen=True, slots=True)
class StandIn:
    seat: int
    level: str
    connected: frozenset[int] = frozenset()


@dataclass(frozen=True, slots=True)
class Return:
    seat: int


@dataclass(frozen=True, slots=True)
class TakeHint:
    seat: int


@dataclass(frozen=True, slots=True)
class Rematch:
    table: str


DealMove: TypeAlias = Pass | Play | Claim | ChooseMoon
Move: TypeAlias = DealMove | Next | Undo
SeatCommand: TypeAlias = Join | ChangeSeat | Swap | HandOver | Start | StandIn | Return | Rematch
Command: TypeAlias = Move | SeatCommand | TakeHint
