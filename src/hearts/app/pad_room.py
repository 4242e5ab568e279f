"""A score pad in memory: its edits, whose it is, and who may write on it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import Any, Literal, NamedTuple, NotRequired, TypeAlias

from typing_extensions import TypedDict

from hearts.app.follower import Heartbeat
from hearts.app.room import Room
from hearts.club.view import Named
from hearts.core.record import read_rules
from hearts.core.rule_text import rules_code
from hearts.core.rules import Rules
from hearts.pad.edits import Edit, read_names
from hearts.pad.entries import Entry, EntryJson, entry_json, read_entry
from hearts.pad.log import FORMAT, Pad
from hearts.pad.view import PadContents, pad_contents
from hearts.table.events import Numbered
from hearts.table.identity import Identity


class PadOpened(Numbered):
    type: Literal["opened"]
    owner: str
    writers: list[str]
    others_may_write: bool
    preset: str
    rules: dict[str, Any]
    names: Sequence[str]
    entries: list[EntryJson]
    ended: bool
    final: NotRequired[bool]
    """The one entry is the game's final scores."""
    follows: NotRequired[str]
    """The pad of the game before, in the same evening."""
    drawn_by: NotRequired[str]
    """The club whose draw opened it."""


class Edited(Numbered):
    type: Literal["edited"]
    edit: Edit
    by: str
    format: NotRequired[int]


class Shared(Numbered):
    type: Literal["shared"]
    others_may_write: bool


class Continued(Numbered):
    type: Literal["continued"]
    pad: str


PadLogEvent: TypeAlias = PadOpened | Edited | Shared | Continued


class PadClub(NamedTuple):
    id: str
    name: str
    writers: frozenset[str]

    @property
    def named(self) -> Named:
        return {"id": self.id, "name": self.name}

    def has_writer(self, who: Identity) -> bool:
        return not self.writers.isdisjoint(who.ids)


class PadView(PadContents):
    id: str
    seq: int
    others_may_write: bool
    next_pad: str | None
    has_earlier_games: bool
    is_owner: bool
    may_write: bool
    clubs: list[Named]
    """The clubs that it is in. Only those who may write on it are told."""
    dropped_by: Named | None
    """The club that drew it, if it is in none now. Only that club's writers are told."""


class PadEvent(Numbered):
    """A follower is told only that something happened, and then sent a snapshot."""

    type: Literal["opened", "edited", "shared", "continued"]


class PadSnapshot(TypedDict):
    type: Literal["snapshot"]
    pad: PadView


PadMessage: TypeAlias = PadEvent | PadSnapshot | Heartbeat


@dataclass(frozen=True, slots=True)
class KeptPad:
    seq: int
    preset: str
    pad: Pad
    owner: str
    writers: frozenset[str]
    """Everyone who has written on it, and so has it on their list."""
    others_may_write: bool
    first_names: Sequence[str]
    follows: str | None
    drawn_by: str | None
    next_pad: str | None = None

    def may_write(self, identities: Sequence[str]) -> bool:
        return self.others_may_write or self.owner in identities

    def edited(self, given: object, by: str) -> list[PadLogEvent]:
        """Returns the event that stores an edit, or none if the edit was made before."""
        edit = copy(self.pad).apply(given)
        return (
            [Edited(seq=self.seq + 1, type="edited", edit=edit, by=by, format=FORMAT)]
            if edit
            else []
        )


def opened(
    owner: str,
    preset: str,
    rules: Rules,
    names: object,
    *,
    entries: Iterable[Entry] = (),
    ended: bool = False,
    final: bool = False,
    writers: Iterable[str] = (),
    others_may_write: bool = False,
    follows: str | None = None,
    drawn_by: str | None = None,
) -> list[PadLogEvent]:
    """Returns the event with which a pad's log begins."""
    event: PadOpened = {
        "seq": 1,
        "type": "opened",
        "owner": owner,
        "writers": sorted({owner, *writers}),
        "others_may_write": others_may_write,
        "preset": preset,
        "rules": rules.to_dict(),
        "names": read_names(names, rules.players),
        "entries": [entry_json(entry) for entry in entries],
        "ended": ended,
    }
    if final:
        event["final"] = True
    if follows:
        event["follows"] = follows
    if drawn_by:
        event["drawn_by"] = drawn_by
    return [event]


class PadRoom(Room[KeptPad, PadLogEvent]):
    kind = "pad"
    version = FORMAT

    clubs: Sequence[PadClub] = ()
    """Each request sets this and the next two, through `club_pads.with_clubs`."""
    dropped_by: PadClub | None = None
    present_names: Mapping[str, str] = MappingProxyType({})
    """What its club now calls the people whom its log has under other names."""
    _contents: PadContents | None = None

    @staticmethod
    def fold(events: Sequence[PadLogEvent], state: KeptPad | None) -> KeptPad:
        kept = _opening(events[0]) if state is None else replace(state, pad=copy(state.pad))
        for event in events:
            if event["type"] == "edited":
                kept.pad.apply(event["edit"], format=event.get("format", 1))
                if event["by"] not in kept.writers:
                    kept = replace(kept, writers=kept.writers | {event["by"]})
            elif event["type"] == "shared":
                kept = replace(kept, others_may_write=event["others_may_write"])
            elif event["type"] == "continued":
                kept = replace(kept, next_pad=event["pad"])
        return replace(kept, seq=events[-1]["seq"])

    @staticmethod
    def summary(state: KeptPad) -> Mapping[str, object]:
        scores = state.pad.scores()
        return {
            "code": rules_code(state.preset, scores.rules),
            "names": scores.names,
            "deals": len(scores.rows),
            "leaders": scores.standing.leaders,
            "over": scores.standing.over,
            "totals": scores.standing.totals,
            "moons": scores.moons,
        }

    @staticmethod
    def members(state: KeptPad) -> Collection[str]:
        return state.writers

    def snapshot(self, who: Identity) -> PadSnapshot:
        return {"type": "snapshot", "pad": self.view(who)}

    def changed(self, *, here: bool) -> None:
        self._contents = None

    def may_write(self, who: Identity) -> bool:
        in_a_club = any(club.has_writer(who) for club in self.clubs)
        return in_a_club or self.state.may_write(who.ids)

    @property
    def shown_names(self) -> list[str]:
        return [self.present_names.get(name, name) for name in self.state.pad.names]

    def logged_names(self, shown: Iterable[str]) -> list[str]:
        """Returns names as its log has them, by which its clubs tell who sits where."""
        logged = {present: name for name, present in self.present_names.items()}
        return [logged.get(name, name) for name in shown]

    def view(self, who: Identity) -> PadView:
        kept, may_write, names = self.state, self.may_write(who), self.shown_names
        if self._contents is None or self._contents["names"] != names:
            self._contents = pad_contents(kept.preset, kept.pad, names)
        left = self.dropped_by
        return {
            **self._contents,
            "id": self.id,
            "seq": kept.seq,
            "others_may_write": kept.others_may_write,
            "next_pad": kept.next_pad,
            "has_earlier_games": kept.follows is not None,
            "is_owner": kept.owner in who.ids,
            "may_write": may_write,
            "clubs": [club.named for club in self.clubs if may_write],
            "dropped_by": left.named if left and left.has_writer(who) else None,
        }


def _opening(event: PadLogEvent) -> KeptPad:
    assert event["type"] == "opened"
    preset, rules = read_rules(event["preset"], event["rules"])
    entries = [read_entry(rules, entry) for entry in event["entries"]]
    ended, final = event["ended"], "final" in event
    pad = Pad(rules, event["names"], entries=entries, ended=ended, final=final)
    access = event["owner"], frozenset(event["writers"]), event["others_may_write"]
    origin = event["names"], event.get("follows"), event.get("drawn_by")
    return KeptPad(1, preset, pad, *access, *origin)
