"""Where the daily deal is kept: each person's table for a day, and `master`'s play of it."""

import json
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import count
from typing import NamedTuple

from hearts.app.accounts import ByTable, salvage, tables_of, with_accounts
from hearts.app.call import Call
from hearts.app.ids import ID_LENGTH, hashed
from hearts.app.store import Append, Conflict, Row, Store
from hearts.app.table_room import TableRoom
from hearts.core.record import written_deal
from hearts.learn import daily
from hearts.learn.challenge import Attempt, attempt_of
from hearts.table.branching import open_at
from hearts.table.state import DAILY, Seat, day_of

_VERSION = 1


class DailyTable(NamedTuple):
    id: str
    points: int | None
    """It is None until the deal is over."""
    on_time: bool
    """It was begun while it was that day somewhere on Earth."""


class RivalsPlay(NamedTuple):
    points: int
    attempt: Attempt


async def own_tables(call: Call) -> dict[date, DailyTable]:
    """A data file or a linked browser can bring a second table for a day. The first to end stands.

    Summaries are read, and not accounts, since a streak may be longer than those reach back.
    """
    store = call.store
    heads = [head for head in await _heads(call) if day_of(head["parent"])]
    ends = await salvage(
        lambda some: store.rows("events", "log", "at", log=some, type="deal-over"),
        [head["id"] for head in heads],
        set(),
    )
    ended = {row["log"]: row["at"] for row in ends}
    heads.sort(key=lambda h: (h["id"] not in ended, ended.get(h["id"], h["created"]), h["id"]))
    tables: dict[date, DailyTable] = {}
    for head in heads:
        day = date.fromisoformat(head["parent"].removeprefix(DAILY))
        points = head["totals"][daily.SEAT] if head["phase"] == "game-over" else None
        standing = tables.setdefault(day, DailyTable(head["id"], points, on_time=False))
        if head["created"] < daily.ends(day):
            tables[day] = standing._replace(on_time=True)
    return tables


async def own_table(call: Call, day: date, name: str) -> str:
    """Returns the id of the caller's table for a day, which it opens if there is none."""
    attempts = count()
    while day not in (tables := await own_tables(call)):
        # Two requests at once choose the same id, so one of them loses. A pruned table keeps its
        # id for a while, and the next is then tried.
        id = hashed(f"{call.who.id} plays {DAILY}{day} {next(attempts)}")[:ID_LENGTH]
        with suppress(Conflict):
            await call.store.append(await _opening(call, id, day, name))
            return id
    return tables[day].id


async def tables_begun_here(store: Store, day: date) -> list[str]:
    """Returns everyone's tables for a day, but for those that came in a data file."""
    return await tables_of(store, [f"{DAILY}{day}"])


async def rivals_plays(store: Store, days: Collection[date]) -> dict[date, RivalsPlay]:
    """Leaves out the days that `master` has not played here."""
    ids = {_rivals_log(day): day for day in days}
    rows = await store.rows("events", "log", "data", log=list(ids))
    return {ids[row["log"]]: RivalsPlay(**json.loads(row["data"])) for row in rows}


async def have_rival_play(call: Call, day: date) -> None:
    """Each move is a job of its own, so that a hint waits for no more than one."""
    deal = daily.deal_of(day)
    while deal.points is None:
        if await rivals_plays(call.store, [day]):  # Another request may finish first.
            return
        await call.app.services.runner.warm_up(daily.RIVAL)
        deal = await call.run(partial(daily.after_rivals_move, day, deal), "spare")
    play = RivalsPlay(deal.points[daily.SEAT], attempt_of(written_deal(deal), had_help=False))
    event = {"seq": 1, "type": "rival-played", **play._asdict()}
    with suppress(Conflict):
        await call.store.append(
            Append(log=_rivals_log(day), kind="daily", version=_VERSION, events=[event], summary={})
        )


async def _heads(call: Call) -> list[Row]:
    """Returns the summary of each of the caller's tables, listed or not, unless it is damaged."""
    read = partial(call.store.rows, "logs", "id", "created", "summary", kind=TableRoom.kind)
    ids, heads = await tables_of(call.store, call.who.ids), list[Row]()
    for row in await salvage(lambda some: read(id=some), ids, set()):
        with suppress(json.JSONDecodeError):
            heads.append({**json.loads(row["summary"]), **row})
    return heads


async def _opening(call: Call, id: str, day: date, name: str) -> Append:
    call.count_new()
    parent, has_met = f"{DAILY}{day}", False
    # Only a table that began from a known position can have dealt these cards.
    if ids := [h["id"] for h in await _heads(call) if h["parent"] and not day_of(h["parent"])]:
        job = partial(_has_met, day)
        has_met, _ = await with_accounts(call.app.services, ids, call.asker, job)
    events = open_at(
        daily.deal_of(day),
        daily.SEAT,
        Seat(call.who.id, name),
        daily.LEVELS,
        preset=daily.PRESET,
        parent=parent,
        cards_known=has_met,
    )
    # The day has a list of tables, as a player has.
    lists, times = [call.who.id, parent], [call.now] * len(events)
    return replace(TableRoom.opening(id, events), joined=lists, times=times)


def _has_met(day: date, own: ByTable) -> bool:
    return daily.challenge_of(day).is_known_from(own.values())


def _rivals_log(day: date) -> str:
    return hashed(f"{DAILY}{day}")[:ID_LENGTH]
