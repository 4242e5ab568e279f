"""Every form of the store keeps the same promises."""

import asyncio

import pytest

from hearts.app.room import Room
from hearts.app.store import EVENT_FIELDS, Append, Conflict, Receipt, read_events
from hearts.core.errors import InputError


def notes(log, *seqs, type="note", version=1, **more):
    events = [{"seq": seq, "type": type, "text": "\0é😀"} for seq in seqs]
    return Append(log=log, kind="notes", version=version, events=events, summary={}, **more)


def review(game, player=None, created=0):
    kept = {"version": 1, "data": "{}", "cost": 1.5, "created": created}
    return {"game": game, "deal": 0, "seat": 0, "player": player, **kept}


def test_of_two_writers_one_wins_and_nothing_of_the_other_is_kept(run):
    @run
    async def _(store):
        await store.append(notes("a", 1), notes("b", 1, receipt=Receipt("k", "first")))
        outcomes = await asyncio.gather(
            store.append(notes("a", 2, 3)),
            store.append(notes("c", 1), notes("a", 2)),
            store.append(notes("b", 2, receipt=Receipt("k", "second"))),
            store.append(notes("b", 2)),
            return_exceptions=True,
        )
        assert [type(each) for each in outcomes] == [type(None), Conflict, Conflict, type(None)]
        heads = await store.rows("logs", "id", "seq", id=["a", "b", "c"], kind="notes")
        assert {head["id"]: head["seq"] for head in heads} == {"a": 3, "b": 2}
        assert await store.rows("receipts", "request", log="b", key="k") == [{"request": "first"}]
        last = await store.rows("events", *EVENT_FIELDS, log="a", seq=range(3, 9))
        assert read_events(last, 1) == notes("a", 3).events


def test_loading_reads_only_what_lasts_and_what_follows_the_checkpoint(run):
    class Notes(Room):
        kind, version, checkpoint, lasting = "notes", 1, "mark", ("name",)

    class Other(Notes):
        kind = "table"

    @run
    async def _(store):
        for seq, kind in enumerate(["name", "mark", "note", "name", "mark", "note"], start=1):
            await store.append(notes("a", seq, type=kind))
        assert [event["seq"] for event in await Notes.load(store, "a")] == [1, 4, 5, 6]
        assert await Other.load(store, "a") == []
        await store.append(notes("a", 7, version=2))
        with pytest.raises(InputError, match="newer version"):
            await Notes.load(store, "a")


def test_members_come_go_and_come_back_listed(run):
    @run
    async def _(store):
        await store.append(notes("a", 1, joined=["ann", "bob"]))
        await store.update("members", {"listed": False}, player=["ann"], log="a")
        assert await store.rows("members", "player", listed=True) == [{"player": "bob"}]
        await store.append(notes("a", 2, joined=["ann"], left=["bob"]))
        assert await store.rows("members") == [{"player": "ann", "log": "a", "listed": True}]


def test_rows_are_replaced_changed_and_deleted(run):
    @run
    async def _(store):
        await store.put("reviews", review("a"), review("b", "bob"))
        await store.put("reviews", review("a", created=5))
        await store.update("reviews", {"player": "ann"}, game=("a", "b"), player=None)
        assert await store.rows("reviews", player="ann") == [review("a", "ann", 5)]
        await store.delete("reviews", game="a")
        await store.delete("reviews", game=[])
        assert await store.rows("reviews", "game") == [{"game": "b"}]
        assert await store.rows("reviews", player=()) == []


def test_the_latest_rows_are_found_among_more_ids_than_one_query_holds(run):
    @run
    async def _(store):
        ids = [str(number) for number in range(1200)]
        await store.put("reviews", *(review(id, created=int(id) * 7 % 1200) for id in ids))
        found = await store.rows("reviews", "created", latest=("created", 3), game=ids)
        assert [row["created"] for row in found] == [1199, 1198, 1197]


def test_a_failed_append_leaves_heads_and_members_as_they_were(run):
    @run
    async def _(store):
        await store.append(notes("a", 1, joined=["ann"]), notes("b", 1))
        with pytest.raises(Conflict):
            await store.append(notes("a", 2, joined=["bob"], left=["ann"]), notes("b", 1))
        assert await store.rows("members", "player", log="a") == [{"player": "ann"}]
        assert await store.rows("logs", "seq", "kind", id="a") == [{"seq": 1, "kind": "notes"}]


def test_events_are_found_by_any_mix_of_log_type_and_range(run):
    @run
    async def _(store):
        for log in ("a", "ab"):
            await store.append(notes(log, *range(1, 12)))
            await store.append(notes(log, 12, type="mark"))

        async def seqs(**where):
            return sorted(row["seq"] for row in await store.rows("events", "seq", **where))

        assert await seqs(log="a", seq=range(9, 12)) == [9, 10, 11]
        assert await seqs(log=["a", "a"], type=("mark", "note"), seq=range(11, 99)) == [11, 12]
        assert await seqs(type="mark") == [12, 12]
        assert await seqs(log="a", seq=range(0)) == await seqs(log="a", type=()) == []
