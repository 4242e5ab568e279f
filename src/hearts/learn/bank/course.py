"""The course in strategy. Its words are in `course.json`, under each chapter's name and step."""

from typing import NamedTuple

from hearts.coach.themes import Theme
from hearts.learn.puzzles import MINED


class Step(NamedTuple):
    puzzle: str
    is_shown: bool
    """The answer is shown, for the learner to play."""


class Chapter(NamedTuple):
    theme: Theme
    """The puzzles of this theme carry it on."""
    steps: tuple[Step, ...]


def _chapter(theme: Theme, steps: str) -> Chapter:
    """Each step is the end of a puzzle's id, after a `!` if its answer is shown."""
    return Chapter(theme, tuple(Step(MINED + id.lstrip("!"), id[0] == "!") for id in steps.split()))


CHAPTERS = {
    "passing": _chapter("passing", "!83544089729e ef7630db9f66 c7a195105933 37fcaeae1cf4"),
    "voids": _chapter("planning", "!c34a303df0a9 7c474e747188 b202daea7f52 f6cccfe1ddb0"),
    "queen": _chapter(
        "queen", "!e68202985c31 efc6c5ae4ffa !933a38725fc5 2cc704722d97 bef9c00fcb82 34d1b6a284d4"
    ),
    "counting": _chapter(
        "tricks", "!2a715bdb47ab dd031d14ed8c 3545fc2c9049 77c97143d844 545ba12cd5e1"
    ),
    "exits": _chapter("planning", "!687f179dbdd8 854349af6f15 062a47ecdadb e0df11efaff1"),
    "blocking": _chapter("blocking", "!640aa7269f96 01004290aaf7 fc7f95ef76f7 e3459e1bed26"),
    "shooting": _chapter(
        "shooting", "!341a7a929625 30f69834df50 4859fcb1680b 30df32c27be1 e5684d3dbee3"
    ),
    "standings": _chapter(
        "standings", "!011d2510959a 5c9b9619af0b !fef5efde0f15 8728fd768704 80f210e9c1a9"
    ),
}
COURSE_PUZZLES = {step.puzzle for chapter in CHAPTERS.values() for step in chapter.steps}
