"""The caller's statistics and puzzles."""

from typing import Literal

from hearts.server.schema.common import Answer, CardText, Phrase
from hearts.server.schema.requests import Body
from hearts.server.schema.rules import RulesInfo
from hearts.server.schema.tables import Table


class OwnDeal(Answer):
    game: str
    deal: int
    seat: int


class Results(Answer):
    places: list[int]
    """How many finished games ended in first place, in second, and so on."""
    deals: int
    points: float
    others_points: float
    """Both per deal; the second is the mean of the opponents'."""


class Moons(Answer):
    shot: int
    blocked: int
    allowed: int


class ChartedDeal(Answer):
    ended: float
    points: int
    cost: float | None


class ComparableGames(Answer):
    rules: RulesInfo
    had_help: bool
    overall: Results
    levels: dict[str, Results]
    """By the weakest level that played, or `people`."""
    cost: float | None
    """Per reviewed deal."""
    reviewed: int
    queens: int | None
    """Null where she costs nothing."""
    moons: Moons | None
    deals: list[ChartedDeal]
    """The latest, oldest first."""
    unreviewed: list[OwnDeal]
    """A few of the latest."""


class Unreadable(Answer):
    """What damage to the database has kept out of the figures."""

    games: int
    reviews: int
    """The number of games that count, but whose reviews could not be read."""


class Statistics(Answer):
    sets: list[ComparableGames]
    """The latest played first."""
    unreadable: Unreadable


class Puzzle(Answer):
    id: str
    table: Table


class Puzzles(Answer):
    next: Puzzle | None
    due: int
    waiting: int
    """Answered, and yet to come back."""
    learned: int
    next_due: float | None
    unreviewed: list[OwnDeal]
    """While none is due: a few of the latest deals, whose reviews may give more."""


class PuzzleMove(Body):
    cards: list[CardText]


class PuzzleVerdict(Answer):
    grade: Literal["good", "inaccuracy", "mistake", "blunder"]
    cost: float
    best: list[CardText]
    why: Phrase
    played_then: list[CardText]
    source: OwnDeal
    trick: int | None
    table: Table
    """With the answer played."""
