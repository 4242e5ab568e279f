"""The lesson. Nothing is stored: each request brings its scene's moves so far."""

from typing import Any

from fastapi import Response

from hearts.coach.lesson import SCENES, Attempt
from hearts.coach.lesson_scenes import LEARNER, PARTS
from hearts.core.cards import read_cards
from hearts.server.refusals import refused
from hearts.server.routing import answer, api_router
from hearts.server.schema.lesson import Lesson, LessonMoves, LessonPart, LessonScene
from hearts.server.still_table import StillTable
from hearts.table.events import seen_by

router = api_router("/lesson")


@router.get("")
async def read_lesson() -> Lesson:
    return Lesson(
        parts=[
            LessonPart(name=part.name, preset=part.preset, scenes=[s.name for s in part.scenes])
            for part in PARTS
        ]
    )


@router.post("/{name}", response_model=LessonScene)
async def play_scene(name: str, body: LessonMoves) -> Response:
    """The scene after these moves, with the events that the last of them set off."""
    if name not in SCENES:
        raise refused(404, "no-such-scene")
    part, scene = SCENES[name]
    attempt = Attempt(part, scene)

    def shown() -> StillTable:
        return StillTable(attempt.deal, LEARNER, part.preset, named_as=attempt.rules)

    seen = 1  # the deal itself
    for cards in body.moves:
        seen = len(shown().events)
        attempt.move(read_cards("moves", cards))
    table, (idea, task) = shown(), attempt.words
    return answer(
        {
            "idea": idea.to_json(),
            "task": task.to_json(),
            "before": table.view(seen),
            "events": [seen_by(event, LEARNER) for event in table.events[seen:]],
            "table": table.view(),
            "verdict": _verdict(attempt),
        }
    )


def _verdict(attempt: Attempt) -> dict[str, Any] | None:
    verdict = attempt.verdict
    if verdict is None:
        return None
    return {"right": verdict.right, "text": verdict.text.to_json(), "keep": verdict.keep}
