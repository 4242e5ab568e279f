"""The lesson. Nothing is stored, since each request brings its scene's moves so far."""

from typing import Annotated

from annotated_types import MaxLen
from typing_extensions import TypedDict

from hearts.app.call import Call
from hearts.app.refusals import refused
from hearts.core.cards import read_cards
from hearts.learn.lesson import SCENES, Attempt
from hearts.learn.lesson_games import GAMES
from hearts.learn.lesson_judges import LEARNER
from hearts.learn.lesson_scenes import PARTS, Part
from hearts.locales.phrase import Phrase
from hearts.table.events import SeenEvent
from hearts.table.still import StillTable
from hearts.table.view import TableView


class LessonPart(TypedDict):
    name: str
    preset: str
    """The part is enough to play this game."""
    scenes: list[str]


class Lesson(TypedDict):
    parts: list[LessonPart]
    """The first lesson, for a newcomer."""
    games: list[LessonPart]
    """A short lesson for each other preset, which is named after it."""


class LessonVerdict(TypedDict):
    right: bool
    text: Phrase
    keep: int
    """This many of the moves stand when the learner tries again."""


class LessonScene(TypedDict):
    idea: Phrase
    task: Phrase
    before: TableView
    """The table before the last move, or as dealt."""
    events: list[SeenEvent]
    table: TableView
    verdict: LessonVerdict | None


async def read_lesson(call: Call) -> Lesson:
    return {"parts": list(map(_listed, PARTS)), "games": list(map(_listed, GAMES))}


def _listed(part: Part) -> LessonPart:
    return {"name": part.name, "preset": part.preset, "scenes": [s.name for s in part.scenes]}


async def play_scene(
    call: Call, name: str, *, moves: Annotated[list[list[str]], MaxLen(13)] | None = None
) -> LessonScene:
    """Shows the scene after these moves, with the events that the last of them set off."""
    if name not in SCENES:
        raise refused(404, "no-such-scene")
    part, scene = SCENES[name]
    attempt = Attempt(part, scene)

    def shown() -> StillTable:
        return StillTable(attempt.deal, LEARNER, part.preset, named_as=attempt.rules)

    seen = 1  # the deal itself
    for cards in moves or ():
        seen = len(shown().events)
        attempt.move(read_cards("moves", cards))
    table, (idea, task), verdict = shown(), attempt.words, attempt.verdict
    return {
        "idea": idea.to_json(),
        "task": task.to_json(),
        "before": table.view(seen),
        "events": table.seen_after(seen),
        "table": table.view(),
        "verdict": (
            {"right": verdict.right, "text": verdict.text.to_json(), "keep": verdict.keep}
            if verdict
            else None
        ),
    }
