"""Score pads: what a client sends, and what it is told."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from hearts.pad.edits import MAX_ID_LENGTH
from hearts.server.schema.common import Answer, CardText, Phrase
from hearts.server.schema.events import Heartbeat
from hearts.server.schema.requests import Body, RulesChoice
from hearts.server.schema.rules import RulesInfo

_Id: TypeAlias = Annotated[str, Field(min_length=1, max_length=MAX_ID_LENGTH)]


class _Entry(Body):
    answers: dict[str, bool] = Field({})
    """By fact: `moon:SEAT`, `sun` or `no-trick:SEAT`."""


class TakenEntry(_Entry):
    kind: Literal["taken"]
    cards: dict[CardText, int] = Field({})
    """The seat that took each of the form's `singles` and `picked`."""
    hearts: list[int]
    """How many of the counted hearts each seat took."""


class MoonEntry(_Entry):
    kind: Literal["moon"]
    shooter: int
    cards: dict[CardText, int] = Field({})
    """The seat that took each of the form's `bonus_cards`."""


class NumbersEntry(_Entry):
    kind: Literal["numbers"]
    points: list[int]
    as_written: bool = False


Entry: TypeAlias = Annotated[TakenEntry | MoonEntry | NumbersEntry, Field(discriminator="kind")]


class AddDeal(Body):
    id: _Id
    type: Literal["add"]
    after: _Id | None
    """The row that this deal follows; null for the first deal."""
    entry: Entry


class _OnWhatWasSeen(Body):
    saw: list[_Id] | None = None
    """The `entries` that the sender was showing. The edit touches no others."""


class CorrectDeal(_OnWhatWasSeen):
    id: _Id
    type: Literal["correct"]
    row: _Id
    entry: Entry


class RemoveDeal(_OnWhatWasSeen):
    id: _Id
    type: Literal["remove"]
    row: _Id


class SettleDeal(_OnWhatWasSeen):
    id: _Id
    type: Literal["settle"]
    row: _Id
    rival: _Id
    keep: Literal["row", "rival", "both"]


class Rename(Body):
    id: _Id
    type: Literal["rename"]
    names: list[str]


class EndOrResume(Body):
    id: _Id
    type: Literal["end", "resume", "count-rest"]


class UndoEdit(_OnWhatWasSeen):
    id: _Id
    type: Literal["undo"]
    edit: _Id


Edit: TypeAlias = AddDeal | CorrectDeal | RemoveDeal | SettleDeal | Rename | EndOrResume | UndoEdit


class NewPad(RulesChoice):
    code: str | None = None
    """From a rules link, in place of `preset` and `rules`."""
    names: list[str]
    """Clockwise. They set the number of players."""


class Sharing(Body):
    others_may_write: bool


class PadFlag(Answer):
    reason: str
    message: Phrase


class PadQuestion(Answer):
    fact: str
    """To answer, correct the row with this key in its entry's `answers`."""
    text: Phrase


class PadRival(Answer):
    id: str
    entries: list[str]
    points: list[int]


class PadRow(Answer):
    id: str
    entry: Entry
    entries: list[str]
    """The ids of the entry shown and of those that agree with it."""
    points: list[int]
    totals: list[int]
    shooter: int | None
    sun: bool
    trickless: list[int]
    reprieved: list[int]
    flags: list[PadFlag]
    question: PadQuestion | None
    rivals: list[PadRival]
    """What other phones entered for this deal, until someone settles it."""


class PadForm(Answer):
    """All that a client needs to take entries, with or without a connection."""

    hearts: int
    """How many hearts are entered by counting them."""
    heart_points: int
    singles: list[CardText]
    picked: list[CardText]
    bonus_cards: list[CardText]
    moon: bool
    asks_sun: bool
    asks_no_trick: bool
    sum: int
    """What the points taken in a deal add up to."""
    instructions: list[list[Phrase]]
    """For each deal from the first; the list repeats."""


class PadUndo(Answer):
    edit: str
    type: str
    entries: list[str]
    """The entries that would leave the pad."""


class Pad(Answer):
    id: str
    seq: int
    rules: RulesInfo
    names: list[str]
    rows: list[PadRow]
    totals: list[int]
    ranks: list[int]
    over: bool
    ended_early: bool
    uncounted: int
    """How many of the last rows came after the end, and are not in the totals."""
    winners: list[int]
    distance: Phrase | None
    ending_total: int | None
    """The lowest total that ends the game; null where the number of deals does."""
    form: PadForm
    undo: PadUndo | None
    others_may_write: bool
    next_pad: str | None
    is_owner: bool
    may_write: bool


class PadSummary(Answer):
    id: str
    rules: RulesInfo
    names: list[str]
    deals: int
    leaders: list[int]
    over: bool
    updated: float


class PadList(Answer):
    pads: list[PadSummary]


class SheetDoubt(Answer):
    setting: str
    values: list[str]
    question: Phrase


class SheetScores(Answer):
    rules: RulesInfo
    names: list[str]
    rows: list[PadRow]
    totals: list[int]
    ranks: list[int]
    reading: Phrase
    settings: dict[str, str]
    flags: list[PadFlag]


class SheetPreview(Answer):
    sheet: SheetScores | None
    """Null while the doubt must be settled first."""
    doubt: SheetDoubt | None


class PadEvent(Answer):
    seq: int
    type: Literal["opened", "edited", "shared", "continued"]


class PadSnapshot(Answer):
    type: Literal["snapshot"]
    pad: Pad


PadMessage: TypeAlias = PadEvent | PadSnapshot | Heartbeat
