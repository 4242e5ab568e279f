"""What one person does, through the device's door, on every form of the store."""

import asyncio
import json

import pytest

from hearts import Record
from hearts.locales import say
from tests.support.doors import owner_of
from tests.support.lesson import RIGHT_MOVES

SHORT = {"players": 6, "deals": 1}


def test_a_game_is_played_listed_counted_and_saved_as_a_record(run):
    @run
    async def _(store):
        async with owner_of(store) as me:
            made = await me.ask("POST", "/tables", rules={"deals": 2}, name="花子", status=201)
            table = await me.play_out(made["id"])
        async with owner_of(store) as me:
            assert await me.ask("GET", f"/tables/{table['id']}") == table
            (listed,) = (await me.ask("GET", "/tables"))["tables"]
            assert (listed["id"], listed["totals"]) == (table["id"], table["totals"])
            (games,) = (await me.ask("GET", "/me/statistics"))["sets"]
            assert games["levels"]["hard"]["deals"] == 2
            record = await me.door.answer("GET", f"/tables/{table['id']}/record")
            assert list(Record.loads(record.content).game.totals) == table["totals"]
            imported = await me.ask("POST", "/reviews", record.content)
            assert len(imported["deals"]) == 2
            await me.ask("DELETE", f"/tables/{table['id']}")
            assert (await me.ask("GET", "/tables"))["tables"] == []


@pytest.mark.slow
def test_master_plays_and_the_coach_hints_reviews_and_sets_puzzles(run):
    @run
    async def _(store):
        async with owner_of(store) as me:
            seats = ["me", "master", *["easy"] * 4]
            id = (await me.ask("POST", "/tables", rules=SHORT, seats=seats))["id"]
            table, hint = await me.next_turn(id), await me.ask("POST", f"/tables/{id}/hint")
            assert set(hint["cards"]) < set(table["hand"])
            await me.play_out(id)
            review = await me.ask("POST", f"/reviews/{id}/0/0")
            while not review["finished"]:
                review = await me.ask("POST", f"/reviews/{id}/0/0?after={review['done']}")
            assert len(review["moves"]) == review["of"] > 0
        async with owner_of(store) as me:
            assert await me.ask("POST", f"/reviews/{id}/0/0") == review
            errors = [move for move in review["moves"] if move["grade"] in ("mistake", "blunder")]
            assert (await me.ask("GET", "/me/puzzles"))["due"] == len(errors)


def test_a_pad_is_kept_and_goes_out_and_in_as_each_kind_of_sheet(run):
    @run
    async def _(store):
        async with owner_of(store) as me:
            id = (await me.ask("POST", "/pads", names=["父", "母", "姉", "弟"]))["id"]
            entry = {"kind": "numbers", "points": [13, 6, 7, 0]}
            for _ in range(2):
                edit = {"id": "1", "type": "add", "after": None, "entry": entry}
                pad = await me.ask("POST", f"/pads/{id}/edits", **edit)
            assert pad["totals"] == [13, 6, 7, 0]
            for kind in ("csv", "xlsx"):
                sheet = await me.door.answer("GET", f"/pads/{id}/sheet?format={kind}&lang=ja")
                read = await me.ask("POST", "/sheets", sheet.content)
                assert (read["names"], read["totals"]) == (pad["names"], pad["totals"])
            typed = "回,父,母,姉,弟\n1,13,6,7,0\n".encode("cp932")
            read = await me.ask("POST", "/sheets?first-column=labels", typed, language="ja")
            assert (read["names"], read["totals"]) == (pad["names"], pad["totals"])
            shown = await me.ask("POST", "/sheets/preview?table=0&game=1", typed, language="ja")
            assert [each["role"] for each in shown["table"]["columns"]].count("player") == 4


def test_every_scene_of_the_lesson_is_solved(run):
    @run
    async def _(store):
        async with owner_of(store) as me:
            for name, moves in RIGHT_MOVES.items():
                scene = await me.ask("POST", f"/lesson/{name}", moves=[m.split() for m in moves])
                assert scene["verdict"]["right"]


def test_two_tabs_that_play_at_once_make_one_move(run):
    @run
    async def _(store):
        async with owner_of(store) as one, owner_of(store) as two:
            rules = {"passing": "none", "opening": "rotate"}
            id = (await one.ask("POST", "/tables", rules=rules, seats=["me", *["easy"] * 3]))["id"]
            table = await one.next_turn(id)
            await two.next_turn(id)

            def play(tab, card):
                move = {"id": card, "play": card, "deal": 0, "trick": 0}
                return tab.door.answer("POST", f"/tables/{id}/moves", json.dumps(move).encode())

            both = await asyncio.gather(play(one, table["legal"][0]), play(two, table["legal"][0]))
            assert [answer.status for answer in both] == [200, 200]
            for tab in (one, two):
                assert len((await tab.ask("GET", f"/tables/{id}"))["hand"]) == 12


def test_a_follower_hears_each_event_once_from_where_it_asks(run):
    @run
    async def _(store):
        async with owner_of(store) as me:
            seats = ["me", *["easy"] * 5]
            id, heard = (await me.ask("POST", "/tables", rules=SHORT, seats=seats))["id"], []
            ended = asyncio.Event()

            async def send(message):
                heard.append(message)
                if message["type"] == "snapshot" and message["table"]["phase"] == "game-over":
                    ended.set()

            target = f"/tables/{id}/events?since=2&snapshots=true"
            following = asyncio.create_task(me.door.follow(target, send))
            table = await me.play_out(id)
            await asyncio.wait_for(ended.wait(), 30)
            following.cancel()
            assert [m["seq"] for m in heard if "seq" in m] == list(range(3, table["seq"] + 1))


@pytest.mark.parametrize(
    ("method", "target", "status", "key"),
    [
        ("GET", "/tables/" + "a" * 20, 404, "device.no-such-table"),
        ("GET", "/pads/%E8%8A%B1", 404, "device.no-such-pad"),
        ("GET", "/reviews/x/" + "9" * 5000 + "/0/steps", 404, "refusal.no-such-route"),
        ("GET", "/me/browsers", 404, "refusal.no-such-route"),
    ],
    ids=["table", "pad", "number", "route"],
)
def test_a_refusal_is_in_the_callers_language_and_speaks_of_no_server(
    run, method, target, status, key
):
    @run
    async def _(store):
        async with owner_of(store) as me:
            refusal = await me.ask(method, target, status=status, language="ja")
            assert refusal["message"] == say("ja", key)


def test_tabs_that_ask_at_once_share_one_daily_table(run):
    @run
    async def _(store):
        async with owner_of(store) as me, owner_of(store) as tab:
            asked = (each.ask("POST", "/daily", date="2024-02-29") for each in (me, tab, me))
            (id,) = {table["id"] for table in await asyncio.gather(*asked)}
            points = (await me.play_out(id))["totals"][0]
            seen = await tab.ask("GET", "/daily/2024-02-29?today=2024-03-01")
            assert seen["own"]["points"] == points
            assert [day["points"] for day in seen["days"][:3]] == [None, points, None]
