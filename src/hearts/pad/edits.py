"""The edits that can be made to a pad, read from JSON."""

from typing import Literal, NotRequired, TypeAlias, cast, get_args, get_type_hints

from typing_extensions import TypedDict

from hearts.core import checks
from hearts.core.errors import IllegalMove, refusal
from hearts.core.rules import Rules
from hearts.locales import Argument, Message
from hearts.pad.entries import EntryJson, entry_json, read_entry

MAX_ID_LENGTH = 64
MAX_ENTRIES = 20
"""The most entries that one deal holds, and so the most that an edit can have seen."""


class AddDeal(TypedDict):
    type: Literal["add"]
    id: str
    after: str | None
    """The row that this deal follows, or None for the first deal."""
    entry: EntryJson


class _OnWhatWasSeen(TypedDict):
    id: str
    saw: NotRequired[list[str] | None]
    """The `entries` that the sender was showing. The edit touches no others."""


class CorrectDeal(_OnWhatWasSeen):
    type: Literal["correct"]
    row: str
    entry: EntryJson


class RemoveDeal(_OnWhatWasSeen):
    type: Literal["remove"]
    row: str


class SettleDeal(_OnWhatWasSeen):
    type: Literal["settle"]
    row: str
    rival: str
    keep: Literal["row", "rival", "both"]


class Rename(TypedDict):
    type: Literal["rename"]
    id: str
    names: list[str]


class EndOrResume(TypedDict):
    type: Literal["end", "resume", "count-rest"]
    id: str


class UndoEdit(_OnWhatWasSeen):
    type: Literal["undo"]
    edit: str


DealEdit: TypeAlias = AddDeal | CorrectDeal | RemoveDeal | SettleDeal
Edit: TypeAlias = DealEdit | Rename | EndOrResume | UndoEdit

_FIELDS = {
    kind: [name for name in fields if name != "type"]
    for fields in map(get_type_hints, get_args(Edit))
    for kind in get_args(fields["type"])
}


def read_edit(rules: Rules, given: object) -> Edit:
    """The edit in the one form in which it is stored and compared."""
    fields = checks.table("edit", given, most=20)
    kind = checks.one_of("type", fields.get("type"), tuple(_FIELDS))
    edit: dict[str, object] = {"type": kind}
    for name in _FIELDS[kind]:
        value = fields.get(name)
        if name == "entry":
            edit[name] = entry_json(read_entry(rules, value))
        elif name == "names":
            edit[name] = list(read_names(value, rules.players))
        elif name == "keep":
            edit[name] = checks.one_of(name, value, ("row", "rival", "both"))
        elif name != "saw":
            edit[name] = None if name == "after" and value is None else read_id(name, value)
        elif value is not None:
            edit[name] = _read_ids(name, value)
    return cast(Edit, edit)


def read_names(value: object, players: int) -> tuple[str, ...]:
    names = tuple(map(checks.player_name, checks.one_per_seat("names", value, players)))
    if not all(names):
        raise refusal("pad.empty-name")
    return names


def conflict(reason: str, /, **args: Argument) -> IllegalMove:
    """The error for a well-formed edit that the pad cannot take as it stands."""
    return IllegalMove(reason, Message(f"pad.{reason}", **args))


def read_id(name: str, value: object) -> str:
    if isinstance(value, str) and 0 < len(value) <= MAX_ID_LENGTH and value.isprintable():
        return value
    raise refusal("pad.bad-id", name=name, most=MAX_ID_LENGTH)


def _read_ids(name: str, value: object) -> list[str]:
    if not isinstance(value, list) or len(value) > MAX_ENTRIES:
        raise refusal("pad.bad-ids", name=name, most=MAX_ENTRIES)
    return list(dict.fromkeys(read_id(name, each) for each in value))
