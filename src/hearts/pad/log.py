"""A pad is a log of edits, and what it shows is that log replayed.

Each edit has an id chosen by the phone that made it, so sending it again does nothing. A new
deal names the row that it follows, so two phones entering the same deal make one row.
"""

from collections import deque
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import TypeAlias

from hearts.core import checks
from hearts.core.errors import IllegalMove, shown
from hearts.core.laws import MAX_DEALS
from hearts.core.rules import Rules
from hearts.core.standing import Standing
from hearts.locales import Argument, Message
from hearts.pad.entries import Entry, entry_json, read_entry, refusal
from hearts.pad.scores import Row, Scores, score_row

MAX_EDITS = 5000
MAX_ID_LENGTH = 64
UNDO_DEPTH = 100

# An edit is JSON: `id`, `type`, and the fields of its type.
Edit: TypeAlias = Mapping[str, object]
_FIELDS = {
    "add": ("after", "entry"),
    "correct": ("row", "entry"),
    "remove": ("row",),
    "settle": ("row", "rival", "keep"),
    "rename": ("names",),
    "end": (),
    "resume": (),
    "undo": ("edit",),
}


@dataclass(frozen=True, slots=True)
class Line:
    """A deal on the pad. Its id is that of the edit that added it."""

    id: str
    entry: Entry
    rivals: tuple["Line", ...] = ()
    """What other phones entered for the same deal, where they disagree."""


@dataclass(frozen=True, slots=True)
class _Page:
    names: tuple[str, ...]
    lines: tuple[Line, ...]
    ended: bool


class Pad:
    """`entries` and `ended` carry on from a sheet."""

    def __init__(
        self, rules: Rules, names: object, *, entries: Iterable[Entry] = (), ended: bool = False
    ) -> None:
        self.rules = rules
        lines = tuple(Line(f"#{number}", entry) for number, entry in enumerate(entries))
        self._page = _Page(read_names(names, rules.players), lines, ended)
        self._edits: dict[str, Edit] = {}
        self._history: deque[tuple[Edit, _Page]] = deque(maxlen=UNDO_DEPTH)
        self._void: set[str] = set()  # edits that were undone, or that changed nothing
        self._redo: tuple[str, Edit, _Page] | None = None
        # The row that each add went to, and every row that there has been, in order.
        self._row_of = {line.id: line.id for line in lines}
        self._order = [line.id for line in lines]
        self._scored: list[Row] = []

    @property
    def lines(self) -> tuple[Line, ...]:
        return self._page.lines

    @property
    def undoable(self) -> Edit | None:
        """The edit that an undo would take back."""
        return self._history[-1][0] if self._history else None

    def has_edit(self, edit_id: str) -> bool:
        return edit_id in self._edits

    def scores(self) -> Scores:
        entries = (line.entry for line in self.lines)
        page = self._page
        scores = Scores(self.rules, page.names, entries, ended=page.ended, known=self._scored)
        self._scored = scores.rows
        return scores

    def __copy__(self) -> "Pad":
        twin = object.__new__(Pad)
        twin.__dict__.update(self.__dict__)
        for name in ("_edits", "_history", "_void", "_row_of", "_order"):
            setattr(twin, name, getattr(self, name).copy())
        return twin

    def apply(self, given: object) -> Edit | None:
        """Make an edit and return it as it is to be stored, or None if it was made before.

        A refused edit changes nothing.
        """
        edit = self._read(given)
        edit_id = str(edit["id"])
        if edit_id in self._edits or edit_id in self._row_of:
            if self._edits.get(edit_id) != edit:
                raise _conflict("id-reused")
            return None
        if len(self._edits) >= MAX_EDITS:
            raise _conflict("too-many-edits", most=MAX_EDITS)
        if edit["type"] == "undo":
            self._undo(edit_id, str(edit["edit"]))
        elif (page := self._edited(edit)) != self._page:
            self._history.append((edit, self._page))
            self._page, self._redo = page, None
        else:
            self._void.add(edit_id)
        self._edits[edit_id] = edit
        return edit

    def _read(self, given: object) -> Edit:
        fields = checks.table("edit", given, most=20)
        kind = checks.one_of("type", fields.get("type"), tuple(_FIELDS))
        edit: dict[str, object] = {"type": kind}
        for name in ("id", *_FIELDS[kind]):
            value = fields.get(name)
            if name == "entry":
                edit[name] = entry_json(read_entry(self.rules, value))
            elif name == "names":
                edit[name] = list(read_names(value, self.rules.players))
            elif name == "keep":
                edit[name] = checks.one_of(name, value, ("row", "rival", "both"))
            else:
                edit[name] = None if name == "after" and value is None else _read_id(name, value)
        return edit

    def _edited(self, edit: Edit) -> _Page:
        match edit["type"]:
            case "add":
                line = Line(str(edit["id"]), read_entry(self.rules, edit["entry"]))
                return self._added(line, edit["after"])
            case "rename":
                return replace(self._page, names=read_names(edit["names"], self.rules.players))
            case "end" | "resume":
                return replace(self._page, ended=edit["type"] == "end")
        row = self._row(edit["row"])
        place = next((n for n, line in enumerate(self.lines) if line.id == row), None)
        if edit["type"] == "correct":
            if place is None:
                raise _conflict("row-removed")
            entry = read_entry(self.rules, edit["entry"])
            return self._with(place, replace(self.lines[place], entry=entry))
        if place is None:
            return self._page
        if edit["type"] == "remove":
            return self._with(place)
        return self._settled(place, edit["rival"], edit["keep"])

    def _added(self, new: Line, after: object) -> _Page:
        start = 0 if after is None else self._order.index(self._row(after)) + 1
        later = set(self._order[start:])
        if later:
            for place, line in enumerate(self.lines):
                if line.id in later:
                    self._row_of[new.id] = line.id
                    if any(self._agree(new, other) for other in (line, *line.rivals)):
                        return self._page
                    return self._with(place, replace(line, rivals=(*line.rivals, new)))
        self._check_room()
        self._row_of[new.id] = new.id
        self._order.append(new.id)
        return self._with(len(self.lines), new)

    def _settled(self, place: int, rival_id: object, keep: object) -> _Page:
        line = self.lines[place]
        rival = next((each for each in line.rivals if each.id == rival_id), None)
        if rival is None:
            return self._page
        line = replace(line, rivals=tuple(each for each in line.rivals if each is not rival))
        if keep != "both":
            return self._with(place, line if keep == "row" else replace(line, entry=rival.entry))
        self._check_room()
        if rival.id not in self._order:
            self._order.insert(self._order.index(line.id) + 1, rival.id)
        self._row_of[rival.id] = rival.id
        return self._with(place, line, rival)

    def _undo(self, own_id: str, target: str) -> None:
        """The last undo can itself be undone, until anything else changes."""
        if self.undoable and self.undoable["id"] == target:
            self._redo = own_id, self.undoable, self._page
            self._page = self._history.pop()[1]
        elif self._redo and self._redo[0] == target:
            _, edit, page = self._redo
            self._history.append((edit, self._page))
            self._void.remove(str(edit["id"]))
            self._page, self._redo = page, None
        elif target in self._void:
            self._void.add(own_id)
        else:
            raise _conflict("cannot-undo")
        self._void.add(target)

    def _agree(self, one: Line, other: Line) -> bool:
        start = Standing.start(self.rules)
        return score_row(start, one.entry).points == score_row(start, other.entry).points

    def _row(self, row_id: object) -> str:
        if str(row_id) not in self._row_of:
            raise _conflict("unknown-row", value=shown(row_id))
        return self._row_of[str(row_id)]

    def _with(self, place: int, *lines: Line) -> _Page:
        """The page with these lines where one was."""
        return replace(self._page, lines=(*self.lines[:place], *lines, *self.lines[place + 1 :]))

    def _check_room(self) -> None:
        if len(self.lines) >= MAX_DEALS:
            raise _conflict("too-many-deals", most=MAX_DEALS)


def read_names(value: object, players: int) -> tuple[str, ...]:
    names = tuple(map(checks.player_name, checks.one_per_seat("names", value, players)))
    if not all(names):
        raise refusal("empty-name")
    return names


def _read_id(name: str, value: object) -> str:
    if isinstance(value, str) and 0 < len(value) <= MAX_ID_LENGTH and value.isprintable():
        return value
    raise refusal("bad-id", name=name, most=MAX_ID_LENGTH)


def _conflict(reason: str, /, **args: Argument) -> IllegalMove:
    return IllegalMove(reason, Message(f"pad.{reason}", **args))
