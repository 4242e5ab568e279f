"""Hints, reviews, and the games that can be reviewed."""

from hearts.coach.verdicts import Grade
from hearts.server.schema.common import Answer, CardText, Phrase
from hearts.server.schema.events import TableEvent
from hearts.server.schema.requests import Body
from hearts.server.schema.rules import RulesInfo
from hearts.server.schema.tables import Seat, Table


class Hint(Answer):
    cards: list[CardText]
    """The card to play, or the cards to pass."""
    why: Phrase
    message: str
    """`why`, in the caller's language."""


class DealPoints(Answer):
    deal: int
    points: list[int]


class Origin(Answer):
    """A moment of a review."""

    game: str
    deal: int
    seat: int
    plays: int | None
    """How many cards had been played. Null is the start of the deal."""


class PastGame(Answer):
    """A table or an imported record."""

    id: str
    imported: bool
    rules: RulesInfo
    seats: list[Seat]
    seat: int | None
    """The caller's own."""
    origin: Origin | None
    """Where the table plays on from. Only its players are told."""
    deals: list[DealPoints]
    """The finished ones."""


class ImportedGame(PastGame):
    created: float
    """Seconds since 1970."""


class ImportedGames(Answer):
    games: list[ImportedGame]


class Steps(Answer):
    """A finished deal, to step through."""

    table: Table
    """As the seat saw it when the cards were dealt, with those who played the deal."""
    own_seat: int | None
    """The seat that the caller held in this deal."""
    events: list[TableEvent]
    """What the seat saw from then on."""
    hands: list[list[CardText]]
    """Every seat's, as dealt."""
    passes: list[list[CardText]]


class Verdict(Answer):
    trick: int | None
    """Null for the pass."""
    played: list[CardText]
    best: list[CardText]
    cost: float
    share: float | None
    """What it adds to the review's `cost`, or null where the same miss counts on another turn."""
    grade: Grade
    why: Phrase
    message: str


class Review(Answer):
    finished: bool
    done: int
    of: int
    """The seat's moves that were not forced."""
    getting_ready: bool
    """The search is still compiling."""
    moves: list[Verdict]
    moments: list[int]
    """The places in `moves` of the three costliest errors, worst first."""
    result: float
    """The seat's points less the table's mean: `cost` and `luck` together."""
    cost: float
    luck: float
    graded_from: dict[str, float]
    """The least cost of an inaccuracy, a mistake and a blunder."""


class Moment(Body):
    plays: int | None = None
    """How many cards have been played. Null is the start, before the seat's pass."""
    name: str | None = None
