"""The bank's puzzles as a page gets them. These are jobs, since they import the bank."""

from collections.abc import Mapping

from typing_extensions import TypedDict

from hearts.app.refusals import refused
from hearts.coach.themes import Theme
from hearts.coach.verdicts import Grade, Move, Verdict
from hearts.core.cards import texts
from hearts.core.deal import Deal
from hearts.core.rule_text import nearest_preset
from hearts.core.view import View
from hearts.learn.fortunes import totals_matter
from hearts.learn.puzzles import Practice
from hearts.locales.phrase import Phrase
from hearts.table.still import StillTable
from hearts.table.view import TableView


class PuzzleView(TypedDict):
    id: str
    table: TableView
    totals_matter: bool
    theme: Theme
    difficulty: int | None
    """It is from 1 to 3, or null for a mistake of one's own."""
    given: list[str]
    """These cards of a pass are already chosen."""


class Judgement(TypedDict):
    grade: Grade
    cost: float
    best: list[str]
    why: Phrase
    trick: int | None
    table: TableView


class BankProgress(TypedDict):
    level: int
    """New puzzles are of this difficulty, while there are any."""
    solved: int
    puzzles: int


def still_table(position: Deal, seat: int) -> TableView:
    return StillTable(position, seat, nearest_preset(position.rules)).view()


def judgement(verdict: Verdict, table: TableView) -> Judgement:
    return {
        "grade": verdict.grade,
        "cost": verdict.cost,
        "best": texts(verdict.best),
        "why": verdict.why.to_json(),
        "trick": verdict.trick,
        "table": table,
    }


def shown(id: str) -> PuzzleView:
    from hearts.learn.bank.puzzles import bank

    puzzle = bank()[id]
    position = puzzle.position
    return {
        "id": id,
        "table": still_table(puzzle.deal(), position.view.seat),
        "totals_matter": puzzle.theme == "standings" or totals_matter(position.view.start),
        "theme": puzzle.theme,
        "difficulty": puzzle.difficulty,
        "given": texts(position.given),
    }


def next_and_progress(
    practice: Mapping[str, Practice], now: float, theme: Theme | None, difficulty: int | None
) -> tuple[PuzzleView | None, BankProgress]:
    from hearts.learn.bank.level import level_of, next_puzzle, puzzles_to_set

    puzzle = next_puzzle(practice, now, theme, difficulty)
    ids = [each.id for each in puzzles_to_set(theme, difficulty)]
    solved = sum(practice.get(id, Practice()).streak > 0 for id in ids)
    progress = BankProgress(level=level_of(practice), solved=solved, puzzles=len(ids))
    return shown(puzzle.id) if puzzle else None, progress


def answered(id: str, move: Move) -> tuple[Verdict | None, View, TableView]:
    """Returns the stored verdict if there is one, the view that it judges, and the table after."""
    from hearts.learn.bank.puzzles import bank

    if (puzzle := bank().get(id)) is None:
        raise refused(404, "no-such-puzzle")
    view, after = puzzle.position.view, puzzle.after(move)
    return puzzle.verdict(move), view, still_table(after, view.seat)
