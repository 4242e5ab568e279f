"""The course in strategy. Nothing is stored: like the lesson's, its progress is the browser's."""

from functools import partial

from typing_extensions import TypedDict

from hearts.app import mined_puzzles
from hearts.app.call import Call
from hearts.app.mined_puzzles import Judgement, PuzzleView
from hearts.app.refusals import refused
from hearts.coach.themes import Theme
from hearts.coach.verdicts import Move
from hearts.core.cards import read_cards


class ListedChapter(TypedDict):
    name: str
    steps: int


class Course(TypedDict):
    chapters: list[ListedChapter]


class CourseStep(TypedDict):
    puzzle: PuzzleView
    shown: str | None
    """A step that shows an idea gives its answer."""


class CourseChapter(TypedDict):
    theme: Theme
    """The puzzles of this theme carry it on."""
    steps: list[CourseStep]
    following: str | None


async def read_course(call: Call) -> Course:
    return await call.run(_course, "quick")


async def read_chapter(call: Call, chapter: str) -> CourseChapter:
    return await call.run(partial(_chapter, chapter), "quick")


async def answer_step(call: Call, chapter: str, step: int, *, cards: list[str]) -> Judgement:
    move = tuple(read_cards("cards", cards))
    return await call.run(partial(_judged, chapter, step, move), "quick")


def _course() -> Course:
    from hearts.learn.bank.course import CHAPTERS

    return {
        "chapters": [{"name": name, "steps": len(each.steps)} for name, each in CHAPTERS.items()]
    }


def _chapter(name: str) -> CourseChapter:
    from hearts.learn.bank.course import CHAPTERS
    from hearts.learn.bank.puzzles import bank

    if name not in CHAPTERS:
        raise refused(404, "no-such-chapter")
    names, (theme, steps) = [*CHAPTERS, None], CHAPTERS[name]
    return {
        "theme": theme,
        "steps": [
            {
                "puzzle": mined_puzzles.shown(id),
                "shown": bank()[id].right[0].text if is_shown else None,
            }
            for id, is_shown in steps
        ],
        "following": names[names.index(name) + 1],
    }


def _judged(name: str, step: int, move: Move) -> Judgement:
    from hearts.learn.bank.course import CHAPTERS
    from hearts.learn.bank.puzzles import bank

    if name not in CHAPTERS or step not in range(len(CHAPTERS[name].steps)):
        raise refused(404, "no-such-chapter")
    id = CHAPTERS[name].steps[step].puzzle
    verdict, _, table = mined_puzzles.answered(id, move)
    if verdict is None:
        raise refused(422, "keep-the-given", cards=bank()[id].position.given)
    return mined_puzzles.judgement(verdict, table)
