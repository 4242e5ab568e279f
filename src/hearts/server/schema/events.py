"""What a table's socket sends: numbered events, and notices that take no number."""

from typing import Literal, TypeAlias

from hearts.server.schema.common import Answer, CardText, Phrase
from hearts.server.schema.tables import DealResult, Seat, Table


class Event(Answer):
    seq: int


class Opened(Event):
    type: Literal["opened"]


class SeatChanged(Event):
    type: Literal["joined", "left", "stood-in", "returned"]
    seat: int
    player: Seat


class Reserved(Event):
    """Someone has taken a seat in mid-deal, and `player` is the bot that plays it meanwhile."""

    type: Literal["reserved"]
    seat: int
    player: Seat
    name: str


class Dealt(Event):
    type: Literal["dealt"]
    deal: int
    hand: list[CardText]
    totals: list[int]
    tiebreak: bool
    pass_offset: int
    pass_direction: Phrase
    turn: int | None
    """The seat that opens, in a deal with no pass."""


class Passed(Event):
    type: Literal["passed"]
    seat: int
    cards: list[CardText]
    """Empty for every other seat."""
    timed_out: bool


class Received(Event):
    """Everyone has passed. One event tells every seat what it was given."""

    type: Literal["received"]
    cards: list[CardText]
    turn: int


class Played(Event):
    type: Literal["played"]
    seat: int
    card: CardText
    winner: int
    """The seat winning the trick so far."""
    breaks_hearts: bool
    turn: int | None
    """Null when this card ends the trick."""
    timed_out: bool
    """The turn timer made this move."""


class TrickTaken(Event):
    type: Literal["trick-taken"]
    seat: int
    cards: list[CardText]
    points: int


class DealOver(Event, DealResult):
    type: Literal["deal-over"]


class GameOver(Event):
    type: Literal["game-over"]
    totals: list[int]
    ranks: list[int]
    winners: list[int]


class Rewound(Event):
    type: Literal["rewound"]
    to: int
    """The table stands as it did after this event."""


class Hinted(Event):
    """A seat's first hint in a deal."""

    type: Literal["hinted"]
    seat: int
    deal: int


class Rematch(Event):
    type: Literal["rematch"]
    table: str


class Snapshot(Answer):
    """With `snapshots=true`, follows the backlog and each later batch of events."""

    type: Literal["snapshot"]
    table: Table


class Presence(Answer):
    type: Literal["presence"]
    connected: list[int]
    """Seats."""
    onlookers: int
    getting_ready: list[int]
    """The seats whose bot is still compiling."""
    failing: list[int]
    """The seats whose bot has failed to move. It tries again, and no other level moves for it."""


class Clock(Answer):
    """At a table with a turn timer, whenever a person's time starts."""

    type: Literal["clock"]
    seconds_left: float


class Heartbeat(Answer):
    type: Literal["heartbeat"]


TableEvent: TypeAlias = (
    Opened
    | SeatChanged
    | Reserved
    | Dealt
    | Passed
    | Received
    | Played
    | TrickTaken
    | DealOver
    | GameOver
    | Rewound
    | Hinted
    | Rematch
)
SocketMessage: TypeAlias = TableEvent | Snapshot | Presence | Clock | Heartbeat
