"""A pad's deals in order, each holding the entries that phones have saved for it."""

from bisect import bisect_left, bisect_right, insort
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hearts.core.errors import shown
from hearts.pad.edits import conflict
from hearts.pad.entries import Entry


class Deal(NamedTuple):
    place: tuple[int, ...]
    """Sorts the deals. It begins with the number of the edit that opened the deal, or that
    opened the one from which it was split."""
    id: str
    first_place: tuple[int, ...] | None = None
    """Where it first stood, which is what format 1 went by, for a deal that it split off."""


@dataclass(frozen=True, slots=True)
class Saved:
    """One entry. Its id is that of the `add` or `correct` that saved it."""

    id: str
    entry: Entry
    points: tuple[int, ...]
    """What it would score as a first deal. Entries that score the same agree."""
    deal: Deal
    rank: int
    """The deal shows its entry of lowest rank."""
    origin: str
    """The id by which its writer knew the row."""
    apart: bool = False
    """A rival from a log of format 1, which stays a rival even where it agrees."""

    @property
    def version(self) -> Hashable:
        """Equal for the entries of a deal that are shown as one."""
        return self.id if self.apart else self.points


class Move(NamedTuple):
    """What an edit does to the entries. One that is in both lists changes its deal or rank."""

    taken: Sequence[Saved] = ()
    put: Sequence[Saved] = ()


@dataclass(frozen=True, slots=True)
class Line:
    """A deal as the pad shows it."""

    id: str
    entry: Entry
    entries: tuple[str, ...] = ()
    """The ids of the entry shown and of those that agree with it."""
    rivals: tuple["Line", ...] = ()
    """What other phones entered for the same deal, where they disagree."""


class Deals:
    """A deal is on the pad while it holds an entry, and keeps its place when it holds none."""

    def __init__(self) -> None:
        self.in_order: list[Deal] = []
        self._held: dict[Deal, list[Saved]] = {}
        self._standing: dict[str, Saved] = {}
        self._scoring: Counter[tuple[str, tuple[int, ...]]] = Counter()
        # These two also remember what has left the pad, since a late edit may name it.
        self._by_id: dict[str, Deal] = {}
        self._by_entry: dict[str, str] = {}

    def __copy__(self) -> "Deals":
        twin = Deals()
        twin.__dict__ = {name: value.copy() for name, value in self.__dict__.items()}
        twin._held = {deal: held.copy() for deal, held in self._held.items()}
        return twin

    def knows(self, entry_id: str) -> bool:
        return entry_id in self._by_entry

    def named(self, deal_id: str) -> Deal | None:
        return self._by_id.get(deal_id)

    def of(self, row_id: str) -> Deal:
        """The deal with this id, or else the one that the entry with this id went to."""
        if row_id not in self._by_id and row_id not in self._by_entry:
            raise conflict("unknown-row", value=shown(row_id))
        return self._by_id.get(row_id) or self._by_id[self._by_entry[row_id]]

    def after(self, row_id: str | None) -> Deal | None:
        """The deal on the pad that follows a row, or the first deal for None."""
        index = 0 if row_id is None else bisect_right(self.in_order, self.of(row_id))
        return self.in_order[index] if index < len(self.in_order) else None

    def held(self, deal: Deal) -> Sequence[Saved]:
        """A deal's entries, beginning with the one that it shows."""
        return self._held.get(deal, ())

    def standing(self, entry_ids: Iterable[str]) -> list[Saved]:
        """Those of these entries that are on the pad now."""
        return [self._standing[each] for each in entry_ids if each in self._standing]

    def agreeing(self, saved: Saved) -> list[Saved]:
        return [each for each in self.held(saved.deal) if each.version == saved.version]

    def has_points_of(self, saved: Saved) -> bool:
        return self._scoring[saved.deal.id, saved.points] > 0

    def line(self, deal: Deal) -> Line:
        versions: dict[Hashable, list[Saved]] = {}
        for saved in self.held(deal):
            versions.setdefault(saved.version, []).append(saved)
        first, *rivals = (
            Line(alike[0].id, alike[0].entry, tuple(saved.id for saved in alike))
            for alike in versions.values()
        )
        return Line(deal.id, first.entry, first.entries, tuple(rivals))

    def note(self, saved: Saved) -> None:
        """Remember which deal an entry was for, so that later edits can name it."""
        self._by_entry[saved.id] = saved.deal.id

    def make(self, move: Move) -> None:
        for saved in self.standing({each.id for each in (*move.taken, *move.put)}):
            self._take(saved)
        for saved in move.put:
            self._put(saved)

    def _take(self, saved: Saved) -> None:
        held = self._held[saved.deal]
        del held[bisect_left(held, _order(saved), key=_order)]
        del self._standing[saved.id]
        self._scoring[saved.deal.id, saved.points] -= 1
        if not held:
            del self._held[saved.deal]
            del self.in_order[bisect_left(self.in_order, saved.deal)]

    def _put(self, saved: Saved) -> None:
        if saved.deal not in self._held:
            self._held[saved.deal] = []
            self._by_id[saved.deal.id] = saved.deal
            insort(self.in_order, saved.deal)
        insort(self._held[saved.deal], saved, key=_order)
        self._standing[saved.id] = saved
        self._scoring[saved.deal.id, saved.points] += 1
        self.note(saved)


def _order(saved: Saved) -> tuple[int, str]:
    return saved.rank, saved.id
