"""A challenge, as one caller sees it."""

from pydantic import Field

from hearts.core.laws import MAX_DEALS
from hearts.server.schema.common import Answer, CardText
from hearts.server.schema.requests import Body
from hearts.server.schema.rules import RulesInfo


class NewChallenge(Body):
    table: str
    deal: int = Field(ge=0, le=MAX_DEALS)
    name: str | None = None


class OwnTrick(Answer):
    card: CardText
    points: int
    """What the player took with it."""


class ChallengeResult(Answer):
    name: str
    you: bool
    had_help: bool
    """Undo, a hint, a move by the timer or a stand-in, or cards that they had met before."""
    points: int
    shooter: int | None
    passed: list[CardText]
    pile: list[CardText]
    tricks: list[OwnTrick]


class Challenge(Answer):
    id: str
    sender: str
    """Their name, which may be empty."""
    rules: RulesInfo
    seat: int
    levels: list[str]
    """The opponents'."""
    name: str | None
    table: str | None
    """The caller's name and table, once they have entered."""
    playing: int
    """How many have entered and not finished."""
    results: list[ChallengeResult]
    """The sender's first. Empty until the caller has finished."""


class ChallengeSummary(Answer):
    id: str
    sender: str | None
    """Their name; null for the caller's own."""
    preset: str
    taken_up: int
    updated: float


class ChallengeList(Answer):
    challenges: list[ChallengeSummary]
    """Those that the caller has sent or taken up, latest first."""
