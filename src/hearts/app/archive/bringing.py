"""Merging a data file into what the caller has here.

Each item is stored whole or not at all, under an id of the caller's own, so an import that is cut
short can simply be run again.
"""

import json
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, Literal, TypeAlias, get_args

from typing_extensions import TypedDict

from hearts.app.archive import study
from hearts.app.archive.challenges import read_challenge
from hearts.app.archive.clubs import (
    ClubCopy,
    ClubMerge,
    Pads,
    find_pads,
    merge_club,
    pads_to_copy,
    read_club,
)
from hearts.app.archive.file import FOLDERS, MOST_VERSIONS, Line, read_file
from hearts.app.archive.keys import Holdings, holdings_of, import_ids
from hearts.app.archive.merging import UNREADABLE, Change, Merge
from hearts.app.archive.pads import merge_pad
from hearts.app.archive.saving import stray_reviews
from hearts.app.archive.tables import merge_table
from hearts.app.call import Call
from hearts.app.challenge_room import copy_id, receive
from hearts.app.club_room import ClubRoom
from hearts.app.refusals import Refusal, Refused, refusal_of
from hearts.app.runner import Result
from hearts.app.store import EVENT_FIELDS, Conflict, StorageFailure
from hearts.core.record import read_rules
from hearts.core.rule_text import rules_code
from hearts.learn.challenge import ChallengeOpened
from hearts.learn.parcel import Entry, Parcel

_MOST_ATTEMPTS = 20

Counted: TypeAlias = Literal["table", "pad", "club", "challenge", "record", "review", "puzzle"]


class ImportReport(TypedDict):
    added: dict[Counted, int]
    updated: int
    """So many games, pads, clubs and challenges that were here had gone further in the file."""
    kept_both: int
    """So many games and pads had gone on differently in the two places."""
    already_here: int
    unreadable: int
    """So many items were left out, as damaged or against the rules."""
    stopped: Refusal | None
    """Why the import ended early. Sending the file again goes on from there."""
    browser: dict[str, Any]


class _UnreadableError(Exception):
    """An item cannot be taken in."""


async def import_data(call: Call, file: bytes) -> ImportReport:
    """Adds what is new in a data file. Sending the same file again adds nothing."""
    call.count_new()
    contents = await call.run(partial(read_file, file), "spare")
    report: ImportReport = {
        "added": dict.fromkeys(get_args(Counted), 0),
        "updated": 0,
        "kept_both": 0,
        "already_here": 0,
        "unreadable": contents.unreadable,
        "stopped": None,
        "browser": contents.browser,
    }
    importer = _Importer(call, await holdings_of(call), report)
    try:
        for line in contents.lines:
            await importer.take(line)
    except Refused as refusal:
        report["stopped"] = refusal_of(refusal, call.language)
    return report


class _Importer:
    def __init__(self, call: Call, held: Holdings, report: ImportReport) -> None:
        self._call, self._store, self._held, self._report = call, call.store, held, report
        self._players = (call.who.id, *call.who.ids)
        self._placed: dict[tuple[str, str], Merge] = {}
        """Where the latest line of each kind and key went."""
        self._pads = defaultdict[str, list[str | None]](list)
        """Where each line of a pad's key went, or None if it could not be read."""
        self._pad_lines: dict[str, Line] = {}
        """By the reference that a club's game has."""
        self._taken: set[str] = set()
        """These ids were once the caller's, and are still in use."""
        self._strays: set[str] | None = None

    async def take(self, line: Line) -> None:
        takers = {
            "table": self._log,
            "pad": self._log,
            "club": self._club,
            "challenge": self._challenge,
            "record": self._record,
            "reviews": self._reviews,
            "practice": self._practice,
        }
        try:
            await takers[line.kind](line)
        except _UnreadableError:
            self._placed.pop((line.kind, line.key), None)
            self._report["unreadable"] += 1
            self._call.count_new()  # It stores nothing, so nothing else would limit the work.
        if line.kind == "pad":
            placed = self._placed.get(("pad", line.key))
            self._pad_lines[f"{line.key}/{len(self._pads[line.key])}"] = line
            self._pads[line.key].append(placed.id if placed else None)

    async def _log(self, line: Line, *, own_only: bool = False) -> None:
        kind: Counted = "table" if line.kind == "table" else "pad"
        for _ in range(_MOST_ATTEMPTS):
            merge = await self._merge(line, own_only)
            try:
                if merge.append:
                    await self._store.append(merge.append)
                break
            except Conflict:  # Another import, or a move, came first.
                self._held = await holdings_of(self._call)
                self._taken |= {merge.id} - self._held.heads.keys()
        else:
            raise StorageFailure("storage-locked")
        hidden = list(merge.outdated)
        if merge.id not in self._held.heads:
            self._held.add(merge.id, line.key, {"kind": kind})
            hidden += [] if line.listed else [merge.id]
        elif merge.append:
            self._call.app.hub.look_at({merge.id: merge.append.events[-1]["seq"]})
        await self._unlist(hidden)
        self._placed[kind, line.key] = merge
        self._count(kind, merge.change)

    async def _merge(self, line: Line, own_only: bool) -> Merge:
        others = self._held.others_pads if own_only else ()
        ids = [id for id in self._held.versions[line.kind, line.key] if id not in others]
        logs = {id: await self._store.rows("events", *EVENT_FIELDS, log=id) for id in ids}
        follows = line.follows and self._id_of("pad", line.follows)
        job: Callable[..., Merge] = partial(merge_pad, follows=follows)
        if line.kind == "table":
            parent = line.parent and f"{FOLDERS[line.parent[0]]}/{self._id_of(*line.parent)}"
            job = partial(merge_table, sealed=self._held.sealed.intersection(ids), parent=parent)
        new_id = self._new_id(line.kind, line.key)
        merge = await self._read(partial(job, line, logs, self._players, new_id))
        if merge.id == new_id and len(ids) >= MOST_VERSIONS:
            raise _UnreadableError
        return merge

    async def _club(self, line: Line) -> None:
        given, times = await self._read(partial(read_club, line))
        known, id = self._held.versions["club", line.key], self._id_of("club", line.key)
        here = (await self._call.current(ClubRoom, id)).state if known else None
        pads = Pads(self._pads, self._held.others_pads)
        for reference in dict.fromkeys(pads_to_copy(here, given, pads)):
            await self._copy_pad(reference)
        copy = ClubCopy(line.key, given, await find_pads(self._store, given, pads), times)
        merge = await self._store_club(id, copy)
        self._report["unreadable"] += merge.left_out
        is_news = merge.append is not None
        change: Change = "new" if not known else "longer" if is_news else "same"
        if not known:
            self._held.add(id, line.key, {"kind": "club"})
            await self._unlist([] if line.listed else [id])
        # A large club has several lines, and is counted once.
        earlier = self._placed.get(("club", line.key))
        if not earlier or (earlier.change == "same" and is_news):
            self._report["already_here"] -= bool(earlier)
            self._placed["club", line.key] = Merge(change, id)
            self._count("club", change)

    async def _store_club(self, id: str, copy: ClubCopy) -> ClubMerge:
        for _ in range(_MOST_ATTEMPTS):
            is_here = await self._store.rows("logs", "id", id=id)
            here = (await self._call.current(ClubRoom, id)).state if is_here else None
            job = partial(merge_club, copy, id, here, self._players[0], time.time())
            merge = await self._read(job)
            with suppress(Conflict):  # Another import, or an edit, came first.
                if merge.append:
                    await self._store.append(merge.append)
                    self._call.app.hub.look_at({id: merge.append.events[-1]["seq"]})
                return merge
        raise StorageFailure("storage-locked")

    async def _copy_pad(self, reference: str) -> None:
        key, _, version = reference.partition("/")
        await self._log(self._pad_lines[reference], own_only=True)
        self._pads[key][int(version)] = self._placed["pad", key].id
        self._report["already_here"] -= 1  # Its line was counted as somebody else's pad.

    async def _challenge(self, line: Line) -> None:
        (opened, entries), times = await self._read(partial(read_challenge, line))
        seated = [await self._seated(opened, entry, n == 0) for n, entry in enumerate(entries)]
        known = self._held.versions["challenge", line.key]
        try:
            id, is_new = await receive(self._call, Parcel(opened, seated), known, times)
        except Refused as refusal:
            if refusal.reason != "challenge-full":
                raise
            raise _UnreadableError from None
        self._count("challenge", "same" if not is_new else "longer" if id in known else "new")
        if id not in known:
            self._held.add(id, line.key, {"kind": "challenge"})
            await self._unlist([] if line.listed else [id])

    async def _seated(self, opened: ChallengeOpened, entry: Entry, is_sender: bool) -> Entry:
        """Turns the key of the caller's table into its id, if that table is here and fits."""
        id = self._id_of("table", entry.entrant.table) if entry.entrant.table else ""
        if id not in self._held.heads or not (is_sender or await self._plays(id, opened)):
            id = ""
        # Someone who has neither a table nor a result has yet to enter.
        is_own = entry.is_own and bool(is_sender or id or entry.entrant.attempt)
        return Entry(entry.entrant._replace(table=id), is_own)

    async def _plays(self, table: str, opened: ChallengeOpened) -> bool:
        # Comparing a deal in play with a guess would tell whether the guess was right.
        if (
            not (placed := self._placed.get(("table", self._held.keys[table])))
            or not placed.is_private
        ):
            return False
        (head,) = await self._store.rows("logs", "summary", id=table)
        deals = await self._store.rows("events", "data", log=table, type="dealt")
        found = [(x["deal"], x["hands"]) for x in (json.loads(row["data"]) for row in deals)]
        code = rules_code(*read_rules(opened["preset"], opened["rules"]))
        is_same_deal = found == [(opened["number"], opened["hands"])]
        return is_same_deal and json.loads(head["summary"])["code"] == code

    async def _record(self, line: Line) -> None:
        if ids := self._held.versions["record", line.key]:
            merge = Merge("same", ids[0])
        else:
            row = await self._read(partial(study.read_record, line))
            merge = Merge("new", self._new_id("record", line.key))
            await self._store.put("records", {**row, "id": merge.id, "player": self._players[0]})
            self._held.add(merge.id, line.key, {"kind": "record"})
        self._placed["record", line.key] = merge
        self._count("record", merge.change)

    async def _reviews(self, line: Line) -> None:
        if line.parent:
            # Other people read the reviews of a table that they sat at, so a file adds none there.
            placed = self._placed.get(line.parent)
            game = placed.id if placed and placed.is_private else None
        else:
            if self._strays is None:
                self._strays = set(
                    map(study.stray_key, await stray_reviews(self._call, self._held))
                )
            game = None if line.key in self._strays else self._new_id("reviews", line.key)
        if game is None:
            return
        rows = await self._read(partial(study.read_reviews, line, game, self._players[0]))
        stored = await self._store.rows("reviews", game=game, deal=[row["deal"] for row in rows])
        here = {(row["deal"], row["seat"]): row for row in stored}
        pairs = ((row, here.get((row["deal"], row["seat"]))) for row in rows)
        if new := [better for given, old in pairs if (better := study.replacement(given, old))]:
            with suppress(Conflict):  # Another import has just stored the same.
                await self._store.put("reviews", *new)
                self._report["added"]["review"] += len(new)

    async def _practice(self, line: Line) -> None:
        given = await self._read(partial(study.read_practice, line))
        rows = await self._store.rows("practice", player=self._players, puzzle=list(given))
        here = study.latest_practice(rows)
        new = [
            {"player": self._players[0], "puzzle": id, **practice._asdict()}
            for id, practice in given.items()
            if id not in here or practice.answered > here[id].answered
        ]
        if new:
            with suppress(Conflict):
                await self._store.put("practice", *new)
                self._report["added"]["puzzle"] += len(new)

    def _id_of(self, kind: str, key: str) -> str:
        """Returns the id that an item has here, or will have when its line is reached."""
        if placed := self._placed.get((kind, key)):
            return placed.id
        if ids := self._held.versions[kind, key]:
            return ids[0]
        return copy_id(self._call, key) if kind == "challenge" else self._new_id(kind, key)

    def _new_id(self, kind: str, key: str) -> str:
        ids = import_ids(self._players[0], kind, key)
        return next(id for id in ids if id not in self._held.heads and id not in self._taken)

    async def _unlist(self, ids: Sequence[str]) -> None:
        if ids:
            await self._store.update("members", {"listed": False}, player=self._players, log=ids)

    async def _read(self, job: Callable[[], Result]) -> Result:
        found = await self._call.run(partial(_attempt, job), "spare")
        if not found:
            raise _UnreadableError
        return found[0]

    def _count(self, kind: Counted, change: Change) -> None:
        report = self._report
        report["added"][kind] += change == "new"
        report["updated"] += change == "longer"
        report["kept_both"] += change == "other-way"
        report["already_here"] += change == "same"


def _attempt(job: Callable[[], Result]) -> list[Result]:
    try:
        return [job()]
    except UNREADABLE:
        return []
