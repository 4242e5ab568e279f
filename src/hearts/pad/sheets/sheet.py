"""What was read from a sheet."""

import datetime
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from hearts.core.errors import InputError
from hearts.locales import Message
from hearts.pad.scores import Flag, Row, Scores
from hearts.pad.sheets.figures import Layout
from hearts.pad.sheets.settings import Doubt
from hearts.pad.sheets.ways import Way


@dataclass(frozen=True, slots=True)
class SheetGame:
    preset: str
    scores: Scores
    sheet_rows: Sequence[int]
    """The row of the file on which each deal stands."""
    way: Way
    flags: Sequence[Flag]
    """About the game as a whole. `scores` has those about each deal."""
    first_deal: int
    """How many deals of the sheet come before it, which is how answers name them."""
    date: datetime.date | None = None
    worksheet: str = ""
    """It is empty unless several hold scores."""
    extra: Mapping[str, str] = field(default_factory=dict)
    """What else an export says of it."""

    @property
    def final(self) -> bool:
        """Only the final scores are known. `scores` then has one row, which holds them."""
        return self.way.cells == "finals"

    @property
    def deals(self) -> Sequence[Row]:
        return () if self.final else self.scores.rows

    @property
    def reading(self) -> str:
        return self.way.cells + "-minus" * (self.way.minus and not self.way.start)

    @property
    def reading_in_words(self) -> Message:
        start = {"start": self.way.start} if self.way.cells == "countdown" else {}
        return Message(f"sheet.read-as-{self.reading}", **start)


@dataclass(slots=True)
class SheetTable:
    """One table of a sheet, and what was made of it."""

    layout: Layout
    way: Way | None
    """It is None where no set of columns could be the players."""
    problem: InputError | None = None
    """What must be answered or mended before this reading can be given as a result."""
    doubt: Doubt | None = None
    """Set where the numbers fit another meaning as well, but it is the less usual."""
    settings: dict[str, str] = field(default_factory=dict)
    """How it was read: a value for `cells`, `penalties`, `first-column` and `last-row`."""
    games: list[SheetGame] = field(default_factory=list)
    count: int = 0
    """How many deals or final scores it holds."""
    is_skipped: bool = False


@dataclass(frozen=True, slots=True)
class Sheet:
    tables: Sequence[SheetTable]

    @property
    def problem(self) -> InputError | None:
        return next((each.problem for each in self._read if each.problem), None)

    @property
    def games(self) -> list[SheetGame]:
        return [game for each in self._read for game in each.games]

    @property
    def scores(self) -> Scores:
        """The only game, or the last."""
        return self.games[-1].scores

    @property
    def flags(self) -> list[Flag]:
        """About the sheet as a whole."""
        return [flag for each in self.tables for flag in each.layout.flags]

    @property
    def doubt(self) -> Doubt | None:
        return next((each.doubt for each in self._read if each.doubt), None)

    @property
    def settings(self) -> Mapping[str, str]:
        return next((each for each in self._read if each.doubt), self._read[-1]).settings

    @property
    def _read(self) -> list[SheetTable]:
        return [each for each in self.tables if not each.is_skipped]
