"""The daily deal, for people at one server and at places of their own."""

import gzip
from dataclasses import replace
from datetime import date, datetime

import pytest

from hearts.app.store import PRUNED, Append
from hearts.core.errors import InputError
from hearts.learn import daily
from tests.support.places import Place

DAY = "2024-02-29"


def at(place, time):
    place.call = replace(place.call, now=datetime.fromisoformat(time).timestamp())
    return place


async def begin(place, day=DAY):
    return await place("POST /daily", date=day)


async def finish(place, day=DAY, pick=0):
    return await place.play((await begin(place, day))["id"], pick=pick)


async def read(place, day=DAY, today=None):
    return await place("GET /daily/{date}", day, today)


async def reason_of(request):
    with pytest.raises(InputError) as refusal:
        await request
    return refusal.value.reason


async def test_a_date_deals_the_same_hand_everywhere_and_in_every_release():
    one, other = await begin(Place("ann")), await begin(Place("bob"))
    assert one["hand"] == other["hand"]
    assert " ".join(one["hand"]) == "3C 9C 2D 2H 4H 8H TH JH 2S 4S 6S 7S JS"
    assert (await begin(Place("ann"), "2024-03-01"))["hand"] != one["hand"]


async def test_a_person_has_one_table_a_day_whatever_becomes_of_it():
    ann = Place("ann")
    id = (await finish(ann))["id"]
    await ann("DELETE /tables/{id}", id)
    assert (await begin(ann))["id"] == id
    assert await reason_of(ann.move(id, undo=True)) == "challenge-over"
    assert (await begin(Place("bob", ann.app)))["id"] != id
    assert (await ann("GET /me/statistics"))["sets"] == []


async def test_a_day_whose_table_was_pruned_can_be_begun_again():
    ann, afterwards = Place("ann"), Place("ann")
    id = (await begin(ann))["id"]
    mark = Append(log=id, kind=PRUNED, version=1, events=[{"seq": 1, "type": PRUNED}], summary={})
    await afterwards.call.store.append(mark)
    again = await begin(afterwards)
    assert again["id"] != id
    assert (await begin(afterwards))["id"] == again["id"]


async def test_a_day_opens_when_it_begins_in_the_first_time_zone():
    assert await reason_of(begin(at(Place(), "2024-02-28T23:59:59+14:00"))) == "not-yet"
    assert (await begin(at(Place(), "2024-02-29T00:00:00+14:00")))["parent"] == f"daily/{DAY}"
    assert len((await read(Place(), "0001-01-01"))["days"]) == 1
    for text in ("2023-02-29", "20240229", "2024-W09-4", "２０２４-02-29", "", f"{DAY}\n"):
        assert await reason_of(begin(Place(), text)) == "bad-date"


async def test_a_day_counts_if_it_was_begun_while_it_lasted_anywhere():
    ann = at(Place(), "2024-02-29T23:59:59-12:00")
    await begin(ann)
    at(ann, "2024-03-01T00:00:00-12:00")
    assert (await read(ann))["streak"] == 0
    for day in (DAY, "2024-02-28", "2024-03-01"):
        await finish(ann, day)
    seen = await read(ann, today="2024-03-02")
    assert (seen["streak"], seen["longest_streak"]) == (2, 2)
    assert [day["counts"] for day in seen["days"][:5]] == [True, True, True, False, False]
    assert (await read(ann, today="2024-03-03"))["streak"] == 0


@pytest.mark.parametrize(
    ("days", "today", "streak", "longest"),
    [
        ((), 5, 0, 0),
        ((1, 2, 3, 5), 5, 1, 3),
        ((1, 2, 3), 4, 3, 3),
        ((1, 2, 3), 5, 0, 3),
        ((1, 2, 3), 2, 3, 3),  # after a flight to the west
        ((1, 2, 3, 5), 4, 3, 3),  # after a link from a friend in the east
    ],
)
def test_streaks(days, today, streak, longest):
    days = [date(2024, 1, day) for day in days]
    assert daily.streak(days, date(2024, 1, today)) == streak
    assert daily.longest_streak(days) == longest


@pytest.mark.slow
async def test_masters_result_waits_for_ones_own_and_its_moves_score_the_same_at_the_table():
    ann = Place("ann")
    bob = Place("bob", ann.app)
    assert await reason_of(ann("POST /daily/{date}/master", DAY)) == "not-begun"
    await finish(ann)
    assert await ann("POST /daily/{date}/master", DAY) == {}
    master, id = (await read(ann))["master"], (await begin(bob))["id"]
    early = await read(bob)
    assert (early["master"], early["masters_points"], early["spread"]) == (None, None, [])
    await bob.move(id, pass_=master["passed"])
    for trick in master["tricks"]:
        if (await bob.look(id))["legal"]:
            await bob.move(id, play=trick["card"])
    await bob.look(id)
    # After a bot's claim, the last cards may fall in another order.
    assert {**(await read(bob))["own"], "tricks": master["tricks"]} == master


async def test_the_spread_has_each_unaided_result_that_was_played_here():
    ann = Place("ann")
    bob, cat, dan, eve = (Place(name, ann.app) for name in ("bob", "cat", "dan", "eve"))
    low, high = (await finish(ann))["totals"][0], (await finish(bob, pick=-1))["totals"][0]
    await finish(cat)
    id = (await begin(dan))["id"]
    await dan.move(id, pass_=(await dan.look(id))["legal"][:3])
    await dan.move(id, undo=True)
    await finish(dan)
    await eve.bring(await ann.save())
    assert (await read(dan))["own"]["had_help"]
    spread = {each["points"]: each["people"] for each in (await read(eve))["spread"]}
    assert spread == {low: 2, high: 1}


async def test_cards_that_were_met_in_a_challenge_count_as_help():
    ann = Place("ann")
    bob = Place("bob", ann.app)
    sent = await ann("POST /challenges", table=(await finish(ann))["id"], deal=0)
    await bob.play((await bob("POST /challenges/{id}/join", sent["id"]))["table"])
    await finish(bob)
    assert [(await read(each))["own"]["had_help"] for each in (ann, bob)] == [False, True]


async def test_the_data_file_carries_the_streak_and_the_first_finish_stands():
    phone, tablet = at(Place("phone"), "2024-02-29T12:00Z"), Place("tablet")
    first, later = await finish(phone), await finish(tablet, pick=-1)
    assert first["totals"][0] != later["totals"][0]
    begun = await begin(phone, "2024-03-01")
    files = await phone.save(), await tablet.save()
    for place, file in zip((tablet, phone), files, strict=True):
        assert (await place.bring(file))["unreadable"] == 0
        seen = await read(place)
        assert (seen["points"], seen["streak"]) == (first["totals"][0], 1)
    assert (await begin(tablet, "2024-03-01"))["hand"] == begun["hand"]
    assert len(await tablet.tables()) == 3

    forged = gzip.decompress(files[1]).replace(DAY.encode(), b"2024-01-01")
    assert (await Place().bring(gzip.compress(forged)))["unreadable"] == 1
