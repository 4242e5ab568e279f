"""A pad is a log of edits, and what it shows is that log replayed.

Each edit has an id chosen by the phone that made it, so sending it again does nothing. A new
deal names the row that it follows, so two phones entering the same deal make one row, in which
each phone's entry keeps its own identity.
"""

from collections import Counter, deque
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from typing import Any

from typing_extensions import TypeIs

from hearts.core.laws import MAX_DEALS
from hearts.core.rules import Rules
from hearts.pad import format_1, moves
from hearts.pad.deals import Deal, Deals, Line, Move, Saved
from hearts.pad.edits import MAX_ENTRIES, DealEdit, Edit, UndoEdit, conflict, read_edit, read_names
from hearts.pad.entries import Entry
from hearts.pad.scores import Row, Scores

FORMAT = 2
"""The version of what edits mean. It is stored beside each edit."""
MAX_EDITS = 5000
UNDO_DEPTH = 100


@dataclass(frozen=True, slots=True)
class _Game:
    """What the pad holds apart from its deals."""

    names: tuple[str, ...]
    ended: bool
    ended_at: int | None = None
    """Deals that were opened after the edit with this number came after an early end."""
    counts_rest: bool | None = None
    """Whether deals count after the rules have ended the game. A sheet and a log of format 1
    count them, so this is open until the first edit, which looks whether there are any."""


@dataclass(frozen=True, slots=True)
class _Change:
    """What an edit did, which is all that is needed to take it back."""

    edit: Edit
    move: Move
    game_was: Mapping[str, Any]
    """The earlier values of the fields of `_Game` that it changed."""


class Pad:
    """`entries` and `ended` carry on from a sheet, which may hold only the `final` scores."""

    def __init__(
        self,
        rules: Rules,
        names: object,
        *,
        entries: Iterable[Entry] = (),
        ended: bool = False,
        final: bool = False,
    ) -> None:
        self.rules, self._final = rules, final
        self._game = _Game(read_names(names, rules.players), ended)
        self._deals = Deals()
        self._edits: dict[str, Edit] = {}
        self._history: deque[_Change] = deque(maxlen=UNDO_DEPTH)
        self._redo: tuple[_Change, _Change] | None = None  # the last undo, and what it undid
        # Changes that did not show, such as an entry that agreed with its row. Undo passes over
        # them, but the phone that made one can take it back by its id.
        self._unseen: dict[str, _Change] = {}
        self._undone: dict[str, str] = {}  # each edit that is undone, and the undo that did it
        self._scored: list[Row] = []
        for index, entry in enumerate(entries):
            deal = Deal((index - MAX_DEALS,), f"#{index}")  # before the first edit
            points = moves.first_points(rules, entry)
            self._deals.make(Move(put=[Saved(deal.id, entry, points, deal, 0, deal.id)]))

    @property
    def lines(self) -> tuple[Line, ...]:
        return tuple(map(self._deals.line, self._deals.in_order))

    @property
    def undoable(self) -> Edit | None:
        """The edit that an undo would take back."""
        return self._history[-1].edit if self._history else None

    @property
    def undoable_entries(self) -> list[str]:
        """The entry that the undoable edit saved, and those that are shown as one with it."""
        if not self._history or "entry" not in self._history[-1].edit:
            return []
        return [saved.id for saved in self._deals.agreeing(self._history[-1].move.put[0])]

    def has_edit(self, edit_id: str) -> bool:
        return edit_id in self._edits

    @property
    def names(self) -> tuple[str, ...]:
        return self._game.names

    def scores(self, names: Sequence[str] | None = None) -> Scores:
        """`names` are shown in place of the pad's own."""
        game, deals = self._game, self._deals.in_order
        last = game.ended_at if game.ended else None
        scores = Scores(
            self.rules,
            names or game.names,
            (self._deals.held(deal)[0].entry for deal in deals),
            ended=game.ended,
            ended_after=None if last is None else sum(deal.place[0] <= last for deal in deals),
            counts_rest=game.counts_rest is not False,
            final=self._final and game.ended and [deal.id for deal in deals] == ["#0"],
            known=self._scored,
        )
        self._scored = scores.rows + scores.uncounted
        return scores

    def __copy__(self) -> "Pad":
        twin = object.__new__(Pad)
        twin.__dict__.update(self.__dict__)
        for name in ("_deals", "_edits", "_history", "_unseen", "_undone"):
            setattr(twin, name, copy(getattr(self, name)))
        return twin

    def apply(self, given: object, *, format: int = FORMAT) -> Edit | None:
        """Make an edit and return it as it is to be stored, or None if it was made before.

        A refused edit changes nothing.
        """
        edit = read_edit(self.rules, given)
        if edit["id"] in self._edits or self._deals.knows(edit["id"]):
            if self._edits.get(edit["id"]) != edit:
                raise conflict("id-reused")
            return None
        if len(self._edits) >= MAX_EDITS:
            raise conflict("too-many-edits", most=MAX_EDITS)
        if format == FORMAT and self._game.counts_rest is None:
            self._game = replace(self._game, **self._counting_all())
        if edit["type"] == "undo":
            self._undo(edit, format)
        else:
            self._edit(edit, format)
        self._edits[edit["id"]] = edit
        return edit

    def _edit(self, edit: Edit, format: int) -> None:
        number = len(self._edits) + 1
        if not _is_about_a_deal(edit):
            change = self._make(edit, Move(), self._game_after(edit, format))
            shows = bool(change.game_was)
        elif format == 1:
            change = self._make(edit, format_1.move_for(self.rules, self._deals, edit, number), {})
            shows = any(change.move)
        else:
            move = moves.move_for(self.rules, self._deals, edit, number)
            self._check_room(move)
            before = self._shown(move)
            change = self._make(edit, move, {})
            shows = self._shown(move) != before
        if shows:
            self._history.append(change)
            self._redo = None
        else:
            self._unseen[edit["id"]] = change

    def _game_after(self, edit: Edit, format: int) -> Mapping[str, Any]:
        match edit["type"]:
            case "rename":
                return {"names": tuple(edit["names"])}
            case "count-rest":
                return self._counting_all() if self.scores().uncounted else {}
            case "end" if format == FORMAT and not self._game.ended:
                return {"ended": True, "ended_at": len(self._edits)}
        return {"ended": edit["type"] == "end"}

    def _counting_all(self) -> Mapping[str, Any]:
        """The fields under which every deal so far counts."""
        return {"counts_rest": self.scores().went_past_end, "ended_at": len(self._edits)}

    def _undo(self, edit: UndoEdit, format: int) -> None:
        """The last undo can itself be undone, until anything else changes."""
        target = edit["edit"]
        if self._history and self._history[-1].edit["id"] == target:
            alike = self.undoable_entries if format == FORMAT else []
            saw = edit.get("saw")
            seen = [each for each in alike if saw is None or each in saw]
            undone = self._history.pop()
            move = self._reversed(undone, seen)
            self._redo = self._make(edit, move, undone.game_was), undone
        elif self._redo and self._redo[0].edit["id"] == target:
            undo, undone = self._redo
            self._make(edit, self._reversed(undo), undo.game_was)
            self._history.append(undone)
            self._redo = None
        elif target in self._unseen or target in self._undone:
            move = Move() if target in self._undone else self._reversed(self._unseen[target])
            self._check_room(move)
            self._unseen[edit["id"]] = self._make(edit, move, {})
        else:
            raise conflict("cannot-undo")
        self._undone.setdefault(target, edit["id"])
        put_back = str(self._edits[target].get("edit", ""))
        if self._undone.get(put_back) == target:
            del self._undone[put_back]

    def _reversed(self, change: _Change, also: Iterable[str] = ()) -> Move:
        """The move that takes a change back, and takes the entries `also` off with it."""
        ids = dict.fromkeys([*(saved.id for saved in change.move.put), *also])
        back = [
            saved
            for saved in change.move.taken
            if saved.id in ids or not self._deals.standing([saved.id])
        ]
        return Move(self._deals.standing(ids), back)

    def _make(self, edit: Edit, move: Move, game: Mapping[str, Any]) -> _Change:
        was = {name: old for name in game if (old := getattr(self._game, name)) != game[name]}
        self._deals.make(move)
        if was:
            self._game = replace(self._game, **game)
        return _Change(edit, move, was)

    def _shown(self, move: Move) -> dict[Deal, list[Entry]]:
        """What the deals that a move touches look like."""
        touched = {saved.deal for saved in (*move.taken, *move.put)}
        lines = {deal: self._deals.line(deal) for deal in touched if self._deals.held(deal)}
        return {deal: [each.entry for each in (line, *line.rivals)] for deal, line in lines.items()}

    def _check_room(self, move: Move) -> None:
        growth = Counter(saved.deal for saved in move.put)
        growth -= Counter(saved.deal for saved in move.taken)
        for deal, count in growth.items():
            held = len(self._deals.held(deal))
            if not held and len(self._deals.in_order) >= MAX_DEALS:
                raise conflict("too-many-deals", most=MAX_DEALS)
            if held + count > MAX_ENTRIES:
                raise conflict("too-many-rivals", most=MAX_ENTRIES)


def _is_about_a_deal(edit: Edit) -> TypeIs[DealEdit]:
    return "row" in edit or "after" in edit
