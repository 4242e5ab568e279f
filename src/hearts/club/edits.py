"""The edits that can be made to a club. Each has an `id` of its sender's choosing."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

from hearts.club.pads import Briefs


@dataclass(frozen=True, slots=True)
class Context:
    """What an edit needs from outside the club."""

    now: float
    pads: Briefs
    """It holds the last evening's pads, and any that the edit names."""
    chance: Random
    new_pad: Callable[[], str]


class AddPeople(TypedDict):
    type: Literal["add-people"]
    id: str
    names: list[str]


class RenamePerson(TypedDict):
    type: Literal["rename-person"]
    id: str
    person: str
    name: str


class ChangePerson(TypedDict):
    type: Literal["retire", "bring-back", "remove-person", "unmerge"]
    id: str
    person: str


class MergePeople(TypedDict):
    type: Literal["merge"]
    id: str
    person: str
    into: str


class RenameClub(TypedDict):
    type: Literal["rename"]
    id: str
    name: str


class ChangeRules(TypedDict):
    type: Literal["rules"]
    id: str
    code: str


class StartSeason(TypedDict):
    type: Literal["start-season"]
    id: str
    name: NotRequired[str]


class RenameSeason(TypedDict):
    type: Literal["rename-season"]
    id: str
    season: str
    name: str


class DrawTables(TypedDict):
    type: Literal["draw"]
    id: str
    people: list[str]
    date: NotRequired[str]
    """The sender's own date, since the server's may differ."""
    tables: NotRequired[int]
    seating: NotRequired[list[list[str]]]
    """Tables chosen by hand, in place of a draw."""
    after: NotRequired[str | None]
    """The `draw` that the sender was showing. If another has come since, nothing is drawn."""
    redraw: NotRequired[bool]
    """These tables take the place of the last round's, which must have no deals."""


class AddPad(TypedDict):
    type: Literal["add-pad"]
    id: str
    pad: str
    people: NotRequired[list[str | None]]
    """Who had each seat, with null for a newcomer. Without it, the names are matched."""
    earlier: NotRequired[list[str]]
    """More pads to add before it, on which the same names are the same people."""
    season: NotRequired[str]
    date: NotRequired[str]


class ChangeGame(TypedDict):
    type: Literal["change-game"]
    id: str
    game: str
    people: NotRequired[list[str | None]]
    season: NotRequired[str]
    date: NotRequired[str]


class RemoveGame(TypedDict):
    type: Literal["remove-game"]
    id: str
    game: str


class UndoChange(TypedDict):
    type: Literal["undo"]
    id: str
    change: str


RosterEdit: TypeAlias = AddPeople | RenamePerson | ChangePerson | MergePeople
SettingsEdit: TypeAlias = RenameClub | ChangeRules | StartSeason | RenameSeason
ClubEdit: TypeAlias = (
    RosterEdit | SettingsEdit | DrawTables | AddPad | ChangeGame | RemoveGame | UndoChange
)
