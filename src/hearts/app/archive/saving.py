"""Writing all of the caller's data into a file."""

import json
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Annotated, Any, TypeVar

from typing_extensions import TypedDict

from hearts.app.accounts import salvage, tables_of
from hearts.app.archive import study
from hearts.app.archive.challenges import challenge_fields
from hearts.app.archive.clubs import club_fields
from hearts.app.archive.file import FOLDERS, Contents, Line, read_browser, write_file
from hearts.app.archive.keys import Holdings, first_key, holdings_of, own_clubs
from hearts.app.archive.merging import UNREADABLE
from hearts.app.archive.pads import pad_fields
from hearts.app.archive.tables import table_fields
from hearts.app.call import Call, File
from hearts.app.challenge_room import ChallengeRoom, with_attempts
from hearts.app.club_room import ClubRoom
from hearts.app.store import EVENT_FIELDS, Damaged, Row
from hearts.coach.verdicts import VERSION

_Item = TypeVar("_Item")
_Job = Callable[[], Line | None]

_GAMES_AT_A_TIME = 20
_KINDS = {folder: kind for kind, folder in FOLDERS.items()}


class DataSummary(TypedDict):
    """How many of each the caller has."""

    table: int
    pad: int
    club: int
    challenge: int
    record: int


async def summarize_data(call: Call) -> DataSummary:
    """Counts what the caller has here, whether it is on their lists or not."""
    ids = await tables_of(call.store, call.who.ids)
    kinds = Counter(row["kind"] for row in await call.store.rows("logs", "kind", id=ids))
    return {
        "table": kinds["table"],
        "pad": kinds["pad"],
        "club": len(await own_clubs(call, ids, set())),
        "challenge": kinds["challenge"],
        "record": len(await call.store.rows("records", "id", player=call.who.ids)),
    }


async def export_data(
    call: Call, *, browser: dict[str, Any] | None = None
) -> Annotated[File, "application/gzip"]:
    """`browser` is whatever the page keeps for itself. An import gives it back."""
    settings = read_browser(browser or {})
    held, lines, unreadable = await holdings_of(call), list[Line](), 0
    own = await call.store.rows("members", "log", player=call.who.ids, listed=True)
    listed = {row["log"] for row in own}

    async def add(jobs: Sequence[_Job]) -> None:
        nonlocal unreadable
        written, failed = await call.run(partial(_all_of, jobs), "spare")
        lines.extend(written)
        unreadable += failed

    # The small things come first, and then the latest games, in case an import is cut short.
    await add(await _practice(call))
    for kind in ("pad", "record", "table"):
        for ids in _batches(held.latest(kind), _GAMES_AT_A_TIME):
            await add(await _games(call, held, kind, ids, listed))
        if kind == "pad":
            await add(await _clubs(call, held, listed))
    for id in held.latest("challenge"):
        try:
            lines.extend(await _challenge(call, held, id, listed))
        except (Damaged, json.JSONDecodeError):
            held.lost.add(id)
    await add([partial(_stray_line, row) for row in await stray_reviews(call, held)])
    contents = Contents(lines, settings, unreadable + len(held.lost))
    content = await call.run(partial(write_file, contents), "spare")
    return File(content, "application/gzip", time.strftime("hearts-%Y-%m-%d.hearts"))


async def stray_reviews(call: Call, held: Holdings) -> list[Row]:
    """Returns the caller's reviews from tables that they have left. These still give puzzles."""
    store, players = call.store, call.who.ids
    own = await salvage(lambda some: store.rows("reviews", "game", player=some), players, held.lost)
    games = list({row["game"] for row in own} - held.heads.keys())
    rows = await store.rows("reviews", game=games, version=VERSION)
    return [row for row in rows if row["player"] in players]


async def _games(
    call: Call, held: Holdings, kind: str, ids: Sequence[str], listed: set[str]
) -> list[_Job]:
    store, players = call.store, call.who.ids
    if kind == "record":
        found = await salvage(lambda some: store.rows("records", id=some), ids, held.lost)
        logs = {row["id"]: [row] for row in found}
    else:
        fields = ("log", "at", *EVENT_FIELDS)
        found = await salvage(lambda some: store.rows("events", *fields, log=some), ids, held.lost)
        logs = _grouped(found, "log")
    found = await salvage(
        lambda some: store.rows("reviews", game=some, version=VERSION), ids, held.lost
    )
    reviews = _grouped([row for row in found if row["player"] in (None, *players)], "game")
    jobs: list[_Job] = []
    for id in filter(logs.__contains__, ids):
        key, rows = held.keys[id], logs[id]
        readers: dict[str, Callable[[], dict[str, Any] | None]] = {
            "table": partial(table_fields, rows, players, id in held.sealed),
            "pad": partial(pad_fields, rows),
            "record": partial(study.record_fields, rows[0]),
        }
        jobs.append(partial(_line, kind, key, _about(held, id, listed), readers[kind]))
        for some in _batches(reviews.get(id, []), study.REVIEWS_IN_A_LINE):
            reader = partial(study.review_fields, some)
            jobs.append(partial(_line, "reviews", key, {"parent": [kind, key]}, reader))
    return jobs


async def _clubs(call: Call, held: Holdings, listed: set[str]) -> list[_Job]:
    versions, pads = Counter[str](), {}
    for id in held.latest("pad"):
        pads[id] = held.keys[id], versions[held.keys[id]]
        versions[held.keys[id]] += 1
    return [
        partial(Line.of, "club", held.keys[id], _about(held, id, listed) | fields)
        for id in held.latest("club")
        if id not in held.lost
        for fields in club_fields((await call.current(ClubRoom, id)).state, pads)
    ]


async def _challenge(call: Call, held: Holdings, id: str, listed: set[str]) -> list[Line]:
    challenge, players = (await call.current(ChallengeRoom, id)).state, call.who.ids
    own = challenge.entrants.get(challenge.entrant_of(players) or "")
    job = partial(challenge_fields, players, held.keys.get(own.table, "") if own else "")
    fields = await with_attempts(call, challenge, job)
    return (
        [Line.of("challenge", held.keys[id], _about(held, id, listed) | fields)] if fields else []
    )


async def _practice(call: Call) -> list[_Job]:
    rows = await call.store.rows("practice", player=call.who.ids)
    return [
        partial(Line.of, "practice", first_key(some[0][0]), {"puzzles": dict(some)})
        for some in _batches(list(study.latest_practice(rows).items()), study.PUZZLES_IN_A_LINE)
    ]


def _about(held: Holdings, id: str, listed: set[str]) -> dict[str, Any]:
    head = held.heads[id]
    about = {"created": head["created"], "updated": head["updated"]}
    if head["kind"] != "record":
        about["listed"] = id in listed
    if parent := held.parents.get(id):
        folder, _, source = parent.partition("/")
        about["parent"] = [_KINDS[folder], held.key_of(source)]
    if id in held.follows:
        about["follows"] = held.key_of(held.follows[id])
    return about


def _line(
    kind: str, key: str, about: Mapping[str, Any], read: Callable[[], dict[str, Any] | None]
) -> Line | None:
    fields = read()
    return None if fields is None else Line.of(kind, key, {**about, **fields})


def _stray_line(row: Row) -> Line:
    return Line.of("reviews", study.stray_key(row), study.review_fields([row]))


def _all_of(jobs: Sequence[_Job]) -> tuple[list[Line], int]:
    """One damaged game must not keep a person from saving all the others."""
    lines, failed = [], 0
    for job in jobs:
        try:
            lines.append(job())
        except UNREADABLE:
            failed += 1
    return [line for line in lines if line], failed


def _grouped(rows: Sequence[Row], field: str) -> dict[str, list[Row]]:
    groups = defaultdict(list)
    for row in rows:
        groups[row[field]].append(row)
    return dict(groups)


def _batches(items: Sequence[_Item], size: int) -> Iterator[Sequence[_Item]]:
    return (items[start : start + size] for start in range(0, len(items), size))
