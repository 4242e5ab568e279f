"""The accounts of tables. Each is worked out from its log once, and kept until the log grows."""

import json
import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from typing import NamedTuple, TypeAlias

from hearts.app.runner import Asker, Result
from hearts.app.services import Services
from hearts.app.store import (
    EVENT_FIELDS,
    Conflict,
    Damaged,
    Row,
    StorageFailure,
    Store,
    read_events,
    to_json,
)
from hearts.table import account, events, history
from hearts.table.account import GameAccount

log = logging.getLogger(__name__)

MOST_GAMES = 500

ByTable: TypeAlias = dict[str, GameAccount]
Logs: TypeAlias = dict[str, list[Row]]


class Kept(NamedTuple):
    texts: dict[str, str]
    """Each table's account as JSON, latest first. Parsing hundreds is work for the runner."""
    lost: set[str]
    """Damage has made these tables unreadable."""


async def tables_of(store: Store, players: Sequence[str]) -> list[str]:
    """Returns the ids of these players' logs, whether they are on their lists or not."""
    try:
        return list({row["log"] for row in await store.rows("members", "log", player=players)})
    except Damaged:
        # A table's summary names its people too, though only a scan can find them there.
        rows = await store.rows("logs", "id", "summary", kind="table")
        return [row["id"] for row in rows if any(player in row["summary"] for player in players)]


async def kept_accounts(services: Services, ids: Sequence[str], asker: Asker) -> Kept:
    """Covers the latest `MOST_GAMES` of these. An id that is no table's is left out."""
    store, lost = services.store, set[str]()
    heads = await salvage(
        lambda some: store.rows("logs", "updated", "id", "seq", id=some, kind="table"), ids, lost
    )
    heads.sort(key=lambda head: (head["updated"], head["id"]), reverse=True)
    seqs = {head["id"]: head["seq"] for head in heads[:MOST_GAMES]}
    # Damage to a kept account loses nothing, since its log gives it again.
    rows = await salvage(
        lambda some: store.rows("accounts", log=some, version=account.VERSION), list(seqs), set()
    )
    texts = {row["log"]: row["data"] for row in rows if row["seq"] == seqs[row["log"]]}
    run = partial(services.runner.run, asker=asker)
    # Most tables need no move read, and moves are nearly all of a log.
    for types, at_a_time in ((history.OUTLINE_EVENTS, 100), (history.ACCOUNT_EVENTS, 4)):
        stale = [id for id in seqs if id not in texts]
        for start in range(0, len(stale), at_a_time):
            some = {id: seqs[id] for id in stale[start : start + at_a_time]}
            job = partial(_work_out, await _logs(store, some, types), types)
            texts |= (fresh := await run(job, "quick" if len(stale) == 1 else "spare"))
            await _keep(store, fresh, seqs)
    lost |= seqs.keys() - texts.keys()
    if lost:
        log.error("the database is damaged: rows of %d logs cannot be read", len(lost))
    return Kept({id: texts[id] for id in seqs if id in texts}, lost)


async def with_accounts(
    services: Services, ids: Sequence[str], asker: Asker, job: Callable[[ByTable], Result]
) -> tuple[Result, set[str]]:
    """Has the runner do a job on these tables' accounts. Also returns the tables that are lost."""

    async def attempt() -> tuple[Result, set[str]]:
        texts, lost = await kept_accounts(services, ids, asker)
        return await services.runner.run(partial(_on, texts, job), "spare", asker), lost

    try:
        return await attempt()
    except json.JSONDecodeError:
        await services.store.delete("accounts", log=ids)
    return await attempt()


async def salvage(
    read: Callable[[Sequence[str]], Awaitable[list[Row]]], ids: Sequence[str], lost: set[str]
) -> list[Row]:
    """Reads the rows of many logs, and halves any batch that meets damage, adding to `lost`."""
    try:
        return await read(ids)
    except Damaged:
        if len(ids) <= 1:
            lost.update(ids)
            return []
    half = len(ids) // 2
    return await salvage(read, ids[:half], lost) + await salvage(read, ids[half:], lost)


async def _logs(store: Store, seqs: Mapping[str, int], types: Sequence[str]) -> Logs:
    """Reads each table's rows of these types as far as its `seq`, unless they are damaged."""
    fields, wanted = ("log", *EVENT_FIELDS, "at"), (*types, "game-over")
    rows = await salvage(
        lambda some: store.rows("events", *fields, log=some, type=wanted), list(seqs), set()
    )
    logs: Logs = {}
    for row in rows:
        if row["seq"] <= seqs[row["log"]]:
            logs.setdefault(row["log"], []).append(row)
    return logs


def _work_out(logs: Logs, types: Sequence[str]) -> dict[str, str]:
    """Leaves out a log that these types of event cannot tell, or that a later release wrote."""
    texts = {}
    for id, rows in logs.items():
        with suppress(json.JSONDecodeError, StorageFailure):
            logged = read_events(rows, events.VERSION)
            if "played" in types or history.outline_is_enough(logged):
                times = {row["seq"]: row["at"] for row in rows}
                texts[id] = to_json(account.account_of(logged, times).to_json())
    return texts


async def _keep(store: Store, texts: Mapping[str, str], seqs: Mapping[str, int]) -> None:
    version = account.VERSION
    if rows := [
        {"log": id, "seq": seqs[id], "version": version, "data": texts[id]} for id in texts
    ]:
        with suppress(Conflict, StorageFailure):  # They are worked out again next time.
            await store.put("accounts", *rows)


def _on(texts: Mapping[str, str], job: Callable[[ByTable], Result]) -> Result:
    return job({id: _parsed(text) for id, text in texts.items()})


@lru_cache(maxsize=2 * MOST_GAMES)
def _parsed(text: str) -> GameAccount:
    """From one request to the next, few of a person's accounts change."""
    return GameAccount.from_json(json.loads(text))
