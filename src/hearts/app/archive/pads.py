"""A score pad in the data file. It names nobody's id, and its copy is all the importer's."""

from collections.abc import Mapping, Sequence
from typing import Any

from hearts.app.archive.file import Line
from hearts.app.archive.keys import ORIGIN
from hearts.app.archive.merging import Merge, Version, compare
from hearts.app.pad_room import Edited, PadLogEvent, PadRoom, opened
from hearts.app.store import Row, read_events
from hearts.core import checks
from hearts.core.laws import MAX_DEALS
from hearts.core.record import read_rules
from hearts.core.rule_text import read_code, rules_code
from hearts.pad.edits import read_edit
from hearts.pad.entries import read_entry
from hearts.pad.log import FORMAT, MAX_EDITS
from hearts.pad.view import pad_contents
from hearts.table.steps import read_time


def pad_fields(rows: Sequence[Row]) -> dict[str, Any]:
    log = read_events(rows, PadRoom.version)
    first = log[0]
    code = rules_code(*read_rules(first["preset"], first["rules"]))
    start = {name: first[name] for name in ("names", "entries", "ended", "final") if name in first}
    return {"code": code, **start, "steps": _steps(log)}


def merge_pad(
    line: Line,
    logs: Mapping[str, Sequence[Row]],
    players: Sequence[str],
    new_id: str,
    follows: str | None,
) -> Merge:
    """`logs` are the versions that are here. A new pad is the first player's."""
    fields = line.fields()
    given: list[Any] = checks.items("steps", fields["steps"], MAX_EDITS)
    here = {id: read_events(rows, PadRoom.version) for id, rows in logs.items()}
    versions = {id: Version(_steps(log), log[0]["owner"] in players) for id, log in here.items()}
    merge = compare(given, versions, new_id)
    if merge.change == "same":
        return merge
    opening = [] if merge.id in here else _opening(fields, players[0], follows)
    base = here.get(merge.id, opening)
    kept, events = PadRoom.fold(base, None), [*opening]
    for seq, step in enumerate(given[len(_steps(base)) :], start=kept.seq + 1):
        format = checks.whole_number("format", step["format"], 1, FORMAT)
        edit = kept.pad.apply(step["edit"], format=format)
        if edit is None or step != {"format": format, "edit": edit}:
            raise ValueError("not an edit as a pad stores it")
        events.append(Edited(seq=seq, type="edited", edit=edit, by=kept.owner, format=format))
    checks.items("deals", kept.pad.lines, MAX_DEALS)
    pad_contents(kept.preset, kept.pad)  # What its page cannot show is refused here.
    times = [read_time(fields["created"])] * (len(events) - 1) + [read_time(fields["updated"])]
    return merge.storing(PadRoom, events, kept, times, [kept.owner] if opening else ())


def _steps(log: Sequence[Any]) -> list[dict[str, Any]]:
    _, rules = read_rules(log[0]["preset"], log[0]["rules"])
    edits = (event for event in log if event["type"] == "edited")
    return [{"format": x.get("format", 1), "edit": read_edit(rules, x["edit"])} for x in edits]


def _opening(fields: Mapping[str, Any], own: str, follows: str | None) -> list[PadLogEvent]:
    preset, rules = read_code(fields["code"])
    entries = [read_entry(rules, x) for x in checks.items("entries", fields["entries"], MAX_DEALS)]
    ended = checks.boolean("ended", fields["ended"])
    final = checks.boolean("final", fields.get("final", False))
    events = opened(
        own,
        preset,
        rules,
        fields["names"],
        entries=entries,
        ended=ended,
        final=final,
        follows=follows,
    )
    events[0][ORIGIN] = fields["key"]  # type: ignore[literal-required]
    return events
