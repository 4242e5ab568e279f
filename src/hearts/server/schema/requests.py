"""What a client sends. Cards, names and rules are checked by the game, which can say why."""

from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from hearts.server.schema.common import CardText

MAX_MOVE_ID = 64
MAX_TURN_SECONDS = 3600


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class RulesChoice(Body):
    preset: str | None = None
    rules: dict[str, Any] | None = None
    """Options laid over the preset."""


class NewTable(RulesChoice):
    code: str | None = None
    """From a rules link, in place of `preset` and `rules`."""
    seats: list[str] | None = None
    """For each seat: `me`, `open` or a bot's level."""
    name: str | None = None
    hints: bool | None = None
    turn_seconds: int | None = Field(None, ge=1, le=MAX_TURN_SECONDS)


class Joining(Body):
    name: str | None = None


class Move(Body):
    """An `id`, and exactly one of `pass`, `play`, `next` and `undo`."""

    id: str = Field(max_length=MAX_MOVE_ID)
    cards: list[CardText] | None = Field(None, alias="pass")
    play: CardText | None = None
    next: bool | None = None
    undo: bool | None = None
    deal: int | None = Field(None, ge=0, le=1_000_000)
    trick: int | None = Field(None, ge=0, le=1_000_000)
    """With `play`: the trick that the card is meant for."""


class SeatChange(Body):
    seat: int
    to: str
    """`open` or a bot's level."""


class Starting(Body):
    level: str | None = None


class StandingIn(Body):
    seat: int
    level: str | None = None


class Token(Body):
    token: str


class Claim(Token):
    name: str | None = None
