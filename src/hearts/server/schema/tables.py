"""A table, as one caller sees it."""

from typing import Literal, TypeAlias

from pydantic import BaseModel

from hearts.server.schema.common import Answer, CardText, Phrase
from hearts.server.schema.rules import Options, RulesInfo

TablePhase: TypeAlias = Literal["waiting", "pass", "play", "deal-over", "game-over"]


class Seat(Answer):
    kind: Literal["person", "bot", "open"]
    name: str
    """Empty for an open seat, a person who gave none, and a bot that no record names."""
    level: str | None
    """A bot's level, or that of the bot standing in for a person."""


class Reservation(Answer):
    seat: int
    name: str


class Trick(Answer):
    seats: list[int]
    cards: list[CardText]
    winner: int | None
    """The seat that took it, or is winning it so far."""


class DealScore(Answer):
    deal: int
    points: list[int]
    totals: list[int]
    """After this deal."""
    shooter: int | None


class DealResult(DealScore):
    totals_before: list[int]
    ranks: list[int]
    piles: list[list[CardText]]
    """The cards worth anything that each seat took."""
    sun: bool
    trickless: list[int]
    """The seats that earned the bonus for winning no trick."""
    reprieved: list[int]
    """The seats whose total a reprieve lowered."""
    end_has_come: bool
    """The game ends here, unless a tie for first must be played off."""


class Table(Answer):
    id: str
    seq: int
    seat: int | None
    """Null for an onlooker."""
    phase: TablePhase
    deal: int
    turn: int | None
    hand: list[CardText]
    legal: list[CardText]
    totals: list[int]
    """Over every finished deal, this one included once it is over."""
    ranks: list[int]
    winners: list[int]
    tiebreak: bool

    rules: RulesInfo
    seats: list[Seat]
    reserved: list[Reservation]
    """Who gets a seat at the next deal. A bot plays it until then."""
    reserved_seat: int | None
    """The seat that the caller gets at the next deal."""
    host: int | None
    hints: bool
    """Whether hints may be asked for."""
    turn_seconds: int | None
    rematch: str | None
    """The table that follows this one, once someone has asked for it."""

    to_move: list[int]
    hand_sizes: list[int]
    pass_offset: int
    pass_direction: Phrase
    passed: list[CardText]
    received: list[CardText]
    tricks: list[Trick]
    trick: Trick
    taken: list[int]
    """The points in each seat's pile so far."""
    hearts_broken: bool | None
    """Null where hearts may always be led."""
    settled: bool
    """No card left to play can change the score."""
    why_not: dict[CardText, Phrase]
    """On the caller's move, why each card of the hand that is not legal is not."""
    can_undo: bool
    parent: str | None
    """Where its first position came from, as a path under /api. Only its players are told."""
    result: DealResult | None
    """Once this deal is over."""


class TableSummary(Answer):
    id: str
    seat: int
    phase: TablePhase
    deal: int
    totals: list[int]
    ranks: list[int]
    seats: list[Seat]
    rules: RulesInfo
    parent: str | None
    updated: float
    """Seconds since 1970."""


class TableList(Answer):
    tables: list[TableSummary]
    """The caller's, latest first."""


class Scores(Answer):
    deals: list[DealScore]


class RecordedDeal(Answer):
    hands: list[list[CardText]]
    passes: list[list[CardText]]
    plays: list[CardText]


class GameRecord(BaseModel):
    format: Literal["hearts-game"]
    version: int
    preset: str
    rules: Options
    players: list[str]
    seats: list[str] | None = None
    first_deal: int = 0
    start_totals: list[int] | None = None
    deals: list[RecordedDeal]
