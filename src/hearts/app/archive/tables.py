"""A table in the data file, where people are numbers and the owner of the file is 0."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from hearts.app.archive.file import Line
from hearts.app.archive.keys import ORIGIN
from hearts.app.archive.merging import Merge, Version, compare
from hearts.app.store import Row, read_events
from hearts.app.table_room import TableRoom
from hearts.app.tables import MAX_TURN_SECONDS
from hearts.core import checks
from hearts.core.record import read_rules
from hearts.core.rule_text import read_code, rules_code
from hearts.learn import daily
from hearts.learn.board.link import read_link
from hearts.table import steps
from hearts.table.account import account_of
from hearts.table.branching import origin_of
from hearts.table.events import LASTING, Event, LoggedOpening
from hearts.table.state import BOARD, DAILY, Table, board_of, day_of, replay
from hearts.table.steps import Step, read_time


class _Stored(NamedTuple):
    events: list[Event]
    state: Table
    people: list[str]
    """The caller comes first."""
    steps: list[Step]
    """They leave out a deal in play whose hands the caller must not see."""
    is_private: bool
    """Nobody else has had a part in it, so a file may add to it."""


def table_fields(
    rows: Sequence[Row], players: Sequence[str], sealed: bool
) -> dict[str, Any] | None:
    """Returns None for a table that has yet to deal the caller anything that may be shown."""
    table = _stored(rows, players, sealed)
    opened = table.events[0]
    assert opened["type"] == "opened"
    if not steps.has_begun(table.steps):
        return None
    ends = sorted((row["seq"], row["at"]) for row in rows if row["type"] == "deal-over")
    return {
        "code": rules_code(*read_rules(opened["preset"], opened["rules"])),
        "hints": opened["hints"],
        "turn_seconds": opened["turn_seconds"],
        "host": table.people.index(opened["host"]),
        **({"host_starts": True} if opened.get("host_starts") else {}),
        **({"board": board} if (board := board_of(opened["parent"])) else {}),
        **({"daily": day} if (day := day_of(opened["parent"])) else {}),
        "moment": opened.get("moment"),
        "cards_known": opened.get("cards_known", False),
        "steps": table.steps,
        "ends": [at for _, at in ends],
    }


def merge_table(
    line: Line,
    logs: Mapping[str, Sequence[Row]],
    players: Sequence[str],
    new_id: str,
    *,
    sealed: Collection[str],
    parent: str | None,
) -> Merge:
    """`logs` are the versions that are here. A new table is the first player's."""
    fields = line.fields()
    here = {id: _stored(rows, players, id in sealed) for id, rows in logs.items()}
    versions = {id: Version(each.steps, each.is_private) for id, each in here.items()}
    given = checks.items("steps", fields["steps"], steps.MOST_STEPS)
    merge = compare(given, versions, new_id, steps.is_idle)
    if merge.change == "same":
        return merge._replace(is_private=here[merge.id].is_private)
    opening = [] if merge.id in here else [_opening(fields, players[0], parent)]
    base = here.get(merge.id) or _Stored([*opening], replay(opening), [players[0]], [], True)
    added, state = steps.replayed(base.state, given[len(base.steps) :], base.people)
    _check([*base.events, *added], state, base.people[0], given)
    events = [*opening, *added]
    times = _times(fields, base.events, events)
    return merge.storing(TableRoom, events, state, times, [players[0]] if opening else ())


def _stored(rows: Sequence[Row], players: Sequence[str], sealed: bool) -> _Stored:
    events: list[Event] = read_events(rows, TableRoom.version)
    last = max((n for n, event in enumerate(events) if event["type"] == "dealt"), default=0)
    state = replay(
        [*(event for event in events[:last] if event["type"] in LASTING), *events[last:]]
    )
    people = steps.people_in(events, next((each for each in players if each in state.people), ""))
    is_shared = not all(map(steps.is_absent, people[1:]))
    is_secret = sealed or (is_shared and not state.solo)
    shown = events[:last] if is_secret and state.in_mid_deal else events
    return _Stored(events, state, people, steps.steps_of(shown, people), not (sealed or is_shared))


def _opening(fields: Mapping[str, Any], own: str, parent: str | None) -> LoggedOpening:
    preset, rules = read_code(fields["code"])
    seconds, moment = fields["turn_seconds"], fields["moment"]
    if seconds is not None:
        checks.whole_number("turn_seconds", seconds, 1, MAX_TURN_SECONDS)
    if moment is not None:
        checks.whole_number("moment", moment, 0, len(rules.deck))
    if (board := fields.get("board")) is not None:
        read_link(board)
        parent = BOARD + board
    if (day := fields.get("daily")) is not None:
        parent = DAILY + daily.read_day("daily", day).isoformat()
    opened: LoggedOpening = {
        "seq": 1,
        "type": "opened",
        "preset": preset,
        "rules": rules.to_dict(),
        "hints": checks.boolean("hints", fields["hints"]),
        "turn_seconds": seconds,
        "host": steps.person(fields["host"], [own]),
        "parent": parent,
        "moment": moment,
        "cards_known": checks.boolean("cards_known", fields["cards_known"]),
    }
    if checks.boolean("host_starts", fields.get("host_starts", False)):
        opened["host_starts"] = True
    opened[ORIGIN] = fields["key"]  # type: ignore[literal-required]
    return opened


def _check(log: Sequence[Event], state: Table, own: str, given: Sequence[Any]) -> None:
    # Only the one spelling of a log is taken, or a second import would not recognize it.
    is_exact = steps.steps_of(log, steps.people_in(log, own)) == given
    if not (is_exact and steps.has_begun(given) and own in state.people):
        raise ValueError("not a table of the caller's")
    if (day := day_of(state.parent)) and not daily.is_table_of(daily.read_day("daily", day), state):
        raise ValueError("not that day's deal")
    # These two read a log in ways of their own, so what they cannot read is refused here.
    origin_of(log)
    account_of(log, dict.fromkeys(range(len(log) + 1), 0))


def _times(fields: Mapping[str, Any], before: Sequence[Event], new: Sequence[Event]) -> list[float]:
    """Only a log's first and last dates, and the end of each deal, are ever read."""
    ends = iter(fields["ends"][sum(event["type"] == "deal-over" for event in before) :])
    now, times = read_time(fields["created"]), []
    for event in new:
        if event["type"] == "deal-over":
            now = read_time(next(ends))
        times.append(now)
    if new[-1]["type"] != "deal-over":
        times[-1] = read_time(fields["updated"])
    return times
