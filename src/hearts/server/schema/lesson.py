"""The lesson's scenes, and what comes of a move in one."""

from pydantic import Field

from hearts.server.schema.common import Answer, CardText, Phrase
from hearts.server.schema.events import TableEvent
from hearts.server.schema.requests import Body
from hearts.server.schema.tables import Table


class LessonPart(Answer):
    name: str
    preset: str
    """The game that it is enough for."""
    scenes: list[str]


class Lesson(Answer):
    parts: list[LessonPart]


class LessonMoves(Body):
    moves: list[list[CardText]] = Field([], max_length=13)
    """All the learner's moves in this scene so far: a pass, or one card."""


class LessonVerdict(Answer):
    right: bool
    text: Phrase
    keep: int
    """How many of the moves stand when the learner tries again."""


class LessonScene(Answer):
    idea: Phrase
    task: Phrase
    before: Table
    """Before the last move, or as dealt."""
    events: list[TableEvent]
    table: Table
    verdict: LessonVerdict | None
