"""A data file goes from place to place, and nothing is lost or doubled."""

import asyncio
import json
import random

import pytest

from hearts.app.store import StorageFailure
from hearts.coach import verdicts
from tests.support.games import random_rules
from tests.support.places import (
    Place,
    all_that_shows,
    busy_life,
    file_of,
    in_trick,
    lines_of,
    numbers_edit,
)


def changes(report):
    counts = {**report["added"], **{k: report[k] for k in ("updated", "kept_both", "unreadable")}}
    return {name: count for name, count in counts.items() if count}


async def deals_counted(place):
    return sum(each["overall"]["deals"] for each in (await place("GET /me/statistics"))["sets"])


async def carried(source, target):
    """Returns the id of the latest table at the target."""
    await target.bring(await source.save())
    return (await target.tables())[0]["id"]


async def test_everything_reads_as_before_in_another_place():
    phone, other = Place(), Place("somebody")
    await busy_life(phone)
    report = await other.bring(await phone.save(browser={"settings": {"name": "松"}}))
    added = {"table": 4, "pad": 1, "challenge": 1, "record": 1, "review": 3, "puzzle": 1}
    assert changes(report) == added
    assert report["browser"] == {"settings": {"name": "松"}}
    assert await all_that_shows(other) == await all_that_shows(phone)

    branch = next(table for table in await other.tables() if table["parent"])
    origin = (await other("GET /reviews/{id}", branch["id"]))["origin"]
    assert (await other("GET /tables/{id}", origin["game"]))["seats"][0]["name"] == "松"


async def test_twice_and_there_and_back_change_nothing():
    phone, server, third = Place(), Place("somebody"), Place()
    await busy_life(phone)
    file = await phone.save()
    await server.bring(file)
    await third.bring(await server.save())
    for place, given in ((phone, file), (server, file), (phone, await third.save())):
        before = await place.rows()
        report = await place.bring(given)
        assert (changes(report), report["already_here"]) == ({}, 7)
        assert await place.rows() == before


async def test_two_imports_at_once_double_nothing():
    phone, other = Place(), Place()
    await busy_life(phone)
    file, store = await phone.save(), other.call.store
    append = store.append

    async def slow_append(*appends):
        await asyncio.sleep(0)
        await append(*appends)

    store.append = slow_append
    await asyncio.gather(other.bring(file), other.bring(file))
    assert await all_that_shows(other) == await all_that_shows(phone)


@pytest.mark.parametrize("room_for", range(6))
async def test_an_import_that_is_cut_short_says_so_and_can_be_run_again(room_for):
    phone, other = Place(), Place()
    await busy_life(phone)
    file, store = await phone.save(), other.call.store
    append, room = store.append, [None] * room_for

    async def until_full(*appends):
        if not room:
            raise StorageFailure("storage-locked")
        room.pop()
        await append(*appends)

    store.append = until_full
    assert (await other.bring(file))["stopped"]["reason"] == "storage-locked"
    store.append = append
    assert (await other.bring(file))["stopped"] is None
    assert await all_that_shows(other) == await all_that_shows(phone)


async def test_a_game_played_on_elsewhere_extends_the_one_that_is_open_here():
    a, b = Place(), Place("somebody")
    game = await a.open_table()
    await a.play(game, in_trick(0, 4))
    old, there = await a.save(), await carried(a, b)
    await b.move(there, undo=True)
    await b.play(there)
    await b.review(there)
    assert changes(await a.bring(await b.save())) == {"updated": 1, "review": 1}
    assert (await a("GET /tables/{id}", game))["phase"] == "game-over"
    assert await all_that_shows(a) == await all_that_shows(b)
    assert changes(await a.bring(old)) == changes(await b.bring(old)) == {}


async def test_a_fresh_review_replaces_an_outdated_one_and_never_the_other_way(monkeypatch):
    a, b = Place(), Place()
    game = await a.open_table(deals=1)
    await a.play(game)
    with monkeypatch.context() as earlier:
        earlier.setattr(verdicts, "COACH", verdicts.COACH - 1)
        await a.review(game)
    old = await a.save()
    await b.review(await carried(a, b))
    assert changes(await b.bring(old)) == {}
    fresh = lines_of(await b.save())
    for line in fresh:
        for review in line.get("reviews", ()):
            review["own"] = False
    assert changes(await a.bring(file_of(fresh))) == {"review": 1}
    (row,) = await a.call.store.rows("reviews")
    assert (json.loads(row["data"])["coach"], row["player"]) == (verdicts.COACH, "device")
    assert changes(await a.bring(file_of(fresh))) == changes(await a.bring(old)) == {}


async def test_a_game_that_went_on_in_both_places_is_kept_twice_and_counted_once():
    a, b = Place(), Place()
    game = await a.open_table(deals=3)
    await a.play(game, lambda table: table["deal"] == 1)
    there = await carried(a, b)
    await a.play(game, lambda table: table["deal"] == 2)
    await a.review(game)
    await b.play(there, pick=-1)
    assert changes(await a.bring(await b.save())) == {"kept_both": 1}
    assert changes(await b.bring(await a.save())) == {"kept_both": 1, "review": 1}
    for place, other in ((a, b), (b, a)):
        (games,) = (await place("GET /me/statistics"))["sets"]
        # The first deal is common, the second was played twice, and the third once.
        assert (games["overall"]["deals"], games["reviewed"]) == (4, 1)
        assert sum(games["overall"]["places"]) == 1
        assert changes(await place.bring(await other.save())) == {}
    await a.play(game)
    assert changes(await b.bring(await a.save())) == {"updated": 1}
    assert len(await b.tables()) == 2


async def test_bots_that_moved_on_by_themselves_make_no_second_game():
    a, b = Place(), Place()
    game = await a.open_table()
    file = await a.save()  # No bot has passed yet.
    assert not any(isinstance(step, str) for step in lines_of(file)[1]["steps"])
    await a.look(game)
    await b.bring(file)
    await b.play((await b.tables())[0]["id"])
    assert changes(await b.bring(await a.save())) == {}
    assert changes(await a.bring(await b.save())) == {"updated": 1}
    assert [table["phase"] for table in await a.tables()] == ["game-over"]
    assert changes(await b.bring(await a.save())) == {}


async def test_playing_again_in_both_places_does_not_double_the_first_game():
    a, b = Place(), Place()
    game = await a.open_table(deals=1)
    await a.play(game)
    there = await carried(a, b)
    await a("POST /tables/{id}/rematch", game)
    await b("POST /tables/{id}/rematch", there)
    assert changes(await a.bring(await b.save())) == {"table": 1}
    assert await deals_counted(a) == 1


async def test_a_pad_is_extended_or_kept_twice():
    a, b = Place(), Place("somebody")
    pad = (await a("POST /pads", names=list("ABCD")))["id"]
    await b.bring(await a.save())
    there = (await b("GET /pads"))["pads"][0]["id"]
    await b("POST /pads/{id}/edits", there, numbers_edit("a", None, 13, 6, 7, 0))
    assert changes(await a.bring(await b.save())) == {"updated": 1}
    await a("POST /pads/{id}/edits", pad, numbers_edit("b", "a", 0, 13, 6, 7))
    await b("POST /pads/{id}/edits", there, numbers_edit("c", "a", 1, 12, 6, 7))
    assert changes(await a.bring(await b.save())) == {"kept_both": 1}
    pads = [await a("GET /pads/{id}", each["id"]) for each in (await a("GET /pads"))["pads"]]
    assert sorted(list(each["totals"]) for each in pads) == [[13, 19, 13, 7], [14, 18, 13, 7]]


async def test_the_later_answer_to_a_puzzle_stands():
    a, b = Place(), Place()
    for place, streak, due in ((a, 2, 700_000.0), (b, 0, 200_000.0)):
        row = {"player": "device", "puzzle": "0" * 20, "streak": streak, "due": due}
        await place.call.store.put("practice", row)
    assert changes(await b.bring(await a.save())) == {}
    assert changes(await a.bring(await b.save())) == {"puzzle": 1}
    assert (await a.rows())["practice"][0]["streak"] == 0


@pytest.mark.parametrize("seed", range(12))
async def test_under_any_rules_a_log_comes_back_event_for_event(seed):
    rules, a, b = random_rules(random.Random(seed)), Place(), Place()
    seats = ["me", *["random"] * (rules.players - 1)]
    game = await a.open_table(rules=rules.to_dict(), seats=seats)
    await a.play(game, lambda table: table["deal"] == 1 or table["phase"] == "game-over")
    await carried(a, b)
    then, now = [[(x["seq"], x["data"]) for x in (await p.rows())["events"][1:]] for p in (a, b)]
    assert now == then


async def test_a_table_whose_seats_were_changed_in_the_lobby_comes_back_as_it_was():
    a, b = Place(), Place()
    game = await a.open_table(preset="partners", host_starts=True)
    await a("POST /tables/{id}/sit", game, seat=3)
    await a("POST /tables/{id}/start", game)
    await a.play(game, in_trick(1, 1))
    assert (await b.look(await carried(a, b)))["seat"] == 3
    assert await all_that_shows(b) == await all_that_shows(a)


async def test_one_damaged_game_does_not_keep_the_others_from_being_saved():
    a, b = Place(), Place()
    broken, _ = await a.open_table(), await a.open_table()
    await a.call.store.update("events", {"data": "{"}, log=broken, seq=3)
    assert changes(await b.bring(await a.save())) == {"table": 1, "unreadable": 1}
