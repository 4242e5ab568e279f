"""An evening of pads, with no club."""

import time

import pytest

from hearts.app import pad_evening
from hearts.core.errors import InputError
from tests.support.clubs import AtClub
from tests.support.places import Place, file_of, lines_of, numbers_edit

FOUR = ["Ann", "Bob", "Cy", "Dee"]


async def played(place, pad, *points):
    await place("POST /pads/{id}/edits", pad["id"], numbers_edit("deal", None, *points))
    return pad


async def first_game(place, *points, names=FOUR, code="classic.d1"):
    return await played(place, await place("POST /pads", names=names, code=code), *points)


async def again(place, pad, **body):
    return await place("POST /pads/{id}/again", pad["id"], **body)


async def tally(place, pad):
    rows = (await place("GET /pads/{id}/evening", pad["id"]))["tally"]
    return {row["person"]: (row["games"], row["wins"], row["points"]) for row in rows}


async def test_the_tally_follows_people_as_seats_change_and_games_are_corrected():
    place = Place()
    first = await first_game(place, 0, 13, 6, 7)
    second = await again(place, first, names=["Dee", "Eve", "ANN", "Bob", "Cy"])
    assert (first["has_earlier_games"], second["has_earlier_games"]) == (False, True)
    assert second["rules"]["options"]["players"] == 5
    assert await again(place, first, names=FOUR) == second
    # The game in play does not count yet.
    assert (await tally(place, second))["Dee"] == (1, 0, 7)

    await played(place, second, 1, 1, 4, 15, 5)
    third = await played(place, await again(place, second, names=["Cy", "Flo", "Dee"]), 2, 20, 4)
    rename = {"type": "rename", "id": "rename", "names": ["Cyrus", "Flo", "Dee"]}
    await place("POST /pads/{id}/edits", third["id"], rename)
    correction = {**numbers_edit("fix", None, 7, 13, 6, 0), "type": "correct", "row": "deal"}
    del correction["after"]
    await place("POST /pads/{id}/edits", first["id"], correction)
    assert await tally(place, third) == {
        "Dee": (3, 2, 5),
        "Cyrus": (3, 1, 13),
        "Eve": (1, 1, 1),
        "ANN": (2, 0, 11),
        "Bob": (2, 0, 28),
        "Flo": (1, 0, 20),
    }


@pytest.mark.parametrize(
    ("code", "names", "points", "expected"),
    [
        ("classic.d1", ["A", "A", "B"], (1, 5, 20), {"A": (2, 2, 2), "A (2)": (2, 0, 10)}),
        ("partners.d1", ["Us", "Them"] * 2, (6, 20), {"Us": (2, 2, 12), "Them": (2, 0, 40)}),
    ],
)
async def test_opponents_of_one_name_are_two_and_partners_one(code, names, points, expected):
    place = Place()
    first = await first_game(place, *points, names=names, code=code)
    second = await played(place, await again(place, first), *points)
    assert (await tally(place, second)).items() >= expected.items()


@pytest.mark.parametrize("names", [[], FOUR[:3], [*FOUR, "Eve"], ["Ann", "", "Cy", "Dee"]])
async def test_seats_that_make_no_game_are_refused_and_nothing_is_stored(names):
    place = Place()
    first = await first_game(place, 6, 20, code="partners.d1")
    before = await place.rows()
    with pytest.raises(InputError):
        await again(place, first, names=names)
    assert await place.rows() == before


async def test_a_tally_has_its_limit_and_another_day_starts_afresh(monkeypatch):
    monkeypatch.setattr(pad_evening, "MOST_GAMES", 2)
    place = Place()
    pad = await first_game(place, 0, 13, 6, 7)
    for _ in range(2):
        pad = await played(place, await again(place, pad), 1, 12, 6, 7)
    assert (await tally(place, pad))["Ann"] == (2, 2, 2)

    tomorrow = time.time() + 24 * 3600
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    assert await tally(place, await again(place, pad)) == {}


async def test_the_tally_travels_in_the_data_file_even_with_a_pad_missing():
    phone = Place("phone")
    first = await first_game(phone, 0, 13, 6, 7)
    await played(phone, await again(phone, first, names=FOUR[::-1]), 1, 2, 3, 20)
    file = await phone.save()
    damaged = [line for line in lines_of(file) if line.get("kind") != "pad" or "follows" in line]
    for brought, expected in ((file, (2, 1, 20)), (file_of(damaged), (1, 0, 20))):
        server = Place("server")
        await server.bring(brought)
        pads = (await server("GET /pads"))["pads"]
        (last,) = [pad for pad in pads if pad["names"] == FOUR[::-1]]
        assert (await tally(server, last))["Ann"] == expected


@pytest.mark.parametrize(("names", "games"), [(FOUR[::-1], 2), ([*FOUR[:3], "Eve"], 1)])
async def test_a_clubs_next_game_is_never_credited_to_someone_who_left(names, games):
    club = await AtClub.open(Place())
    first = {"id": await club.add_game(FOUR, [0, 13, 6, 7])}
    await played(club.place, await again(club.place, first, names=names), 1, 2, 3, 20)
    assert (await club.figures("games", "wins"))["Dee"] == (games, games - 1)


@pytest.mark.parametrize(("code", "dealer"), [("classic", 0), ("hearts-only", 3)])
async def test_the_dealer_sits_to_the_right_of_a_lead_that_goes_round(code, dealer):
    pad = await Place()("POST /pads", names=FOUR, code=code)
    assert pad["form"]["first_dealer"] == dealer
