"""Chooses the bank's next puzzle for someone, at the level that their answers have earned."""

from collections.abc import Mapping

from hearts.coach.themes import Theme
from hearts.learn.bank.course import COURSE_PUZZLES
from hearts.learn.bank.puzzles import MinedPuzzle, bank
from hearts.learn.puzzles import DIFFICULTIES, Practice

STEPS_IN_A_LEVEL = 5
# A miss undoes two right answers, so a level holds where about two answers in three are right.
_STEPS_OF_A_MISS = 2


def puzzles_to_set(theme: Theme | None = None, difficulty: int | None = None) -> list[MinedPuzzle]:
    """Those of the course are left out, since it gives their answers away."""
    return [
        puzzle
        for id, puzzle in bank().items()
        if id not in COURSE_PUZZLES
        and theme in (None, puzzle.theme)
        and difficulty in (None, puzzle.difficulty)
    ]


def level_of(practice: Mapping[str, Practice]) -> int:
    """Replays the answers. A miss that has since been put right counts neither way."""
    steps, most = 0, STEPS_IN_A_LEVEL * len(DIFFICULTIES) - 1
    for answer in sorted((practice[id] for id in practice if id in bank()), key=_when):
        change = 1 if answer.learned else 0 if answer.streak else -_STEPS_OF_A_MISS
        steps = min(most, max(0, steps + change))
    return DIFFICULTIES[steps // STEPS_IN_A_LEVEL]


def _when(answer: Practice) -> float:
    return answer.answered


def next_puzzle(
    practice: Mapping[str, Practice], now: float, theme: Theme | None, difficulty: int | None = None
) -> MinedPuzzle | None:
    """A miss that has come back goes first. Then comes a new puzzle, as near the level as any."""
    level = level_of(practice)
    puzzles = puzzles_to_set(theme, difficulty)
    if back := [each for each in puzzles if each.id in practice and practice[each.id].is_due(now)]:
        return min(back, key=lambda each: practice[each.id].due)
    new = (each for each in puzzles if each.id not in practice)
    return min(new, key=lambda each: (abs(each.difficulty - level), each.difficulty), default=None)
