"""A score pad in memory: its edits, whose it is, and who may write on it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from typing import Any

from hearts.core.record import read_rules
from hearts.core.rule_text import rules_code
from hearts.core.rules import Rules
from hearts.pad.edits import read_names
from hearts.pad.entries import Entry, entry_json, read_entry
from hearts.pad.log import FORMAT, Pad
from hearts.pad.view import pad_view
from hearts.server.live.room import Room
from hearts.server.rules_info import rules_json
from hearts.server.storage.logs import Event


@dataclass(frozen=True, slots=True)
class KeptPad:
    seq: int
    preset: str
    pad: Pad
    owner: str
    writers: frozenset[str]
    """Everyone who has written on it, and so has it on their list."""
    others_may_write: bool
    next_pad: str | None = None

    def may_write(self, identities: Sequence[str]) -> bool:
        return self.others_may_write or self.owner in identities

    def event(self, kind: str, **fields: object) -> list[Event]:
        return [{"seq": self.seq + 1, "type": kind, **fields}]

    def edited(self, given: object, by: str) -> list[Event]:
        """The event that stores an edit, or none if the edit was made before."""
        edit = copy(self.pad).apply(given)
        return self.event("edited", edit=edit, by=by, format=FORMAT) if edit else []


def opened(
    owner: str,
    preset: str,
    rules: Rules,
    names: object,
    *,
    entries: Iterable[Entry] = (),
    ended: bool = False,
    writers: Iterable[str] = (),
    others_may_write: bool = False,
) -> list[Event]:
    """The event with which a pad's log begins."""
    return [
        {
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
    ]


class PadRoom(Room[KeptPad]):
    kind = "pad"
    version = FORMAT

    _view: dict[str, Any] | None = None

    @staticmethod
    def fold(events: Sequence[Event], state: KeptPad | None) -> KeptPad:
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
        }

    @staticmethod
    def members(state: KeptPad) -> Collection[str]:
        return state.writers

    def seen_by(self, event: Event, identities: Sequence[str]) -> Mapping[str, object]:
        return {"seq": event["seq"], "type": event["type"]}

    def snapshot(self, identities: Sequence[str]) -> Mapping[str, object]:
        return {"type": "snapshot", "pad": self.view(identities)}

    def changed(self, *, here: bool) -> None:
        self._view = None

    def view(self, identities: Sequence[str]) -> dict[str, Any]:
        kept = self.state
        if self._view is None:
            self._view = {
                "id": self.id,
                "seq": kept.seq,
                "rules": rules_json(kept.preset, kept.pad.rules),
                **pad_view(kept.pad),
                "others_may_write": kept.others_may_write,
                "next_pad": kept.next_pad,
            }
        own = {"is_owner": kept.owner in identities, "may_write": kept.may_write(identities)}
        return self._view | own


def _opening(event: Event) -> KeptPad:
    preset, rules = read_rules(event["preset"], event["rules"])
    entries = [read_entry(rules, entry) for entry in event["entries"]]
    pad = Pad(rules, event["names"], entries=entries, ended=event["ended"])
    writers = frozenset(event["writers"])
    return KeptPad(1, preset, pad, event["owner"], writers, event["others_may_write"])
