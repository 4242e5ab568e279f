import pickle
import random

import pytest

from hearts.app.archive import clubs
from hearts.core.errors import InputError
from tests.support.clubs import NINE, AtClub
from tests.support.places import Place, file_of, lines_of, numbers_edit

FOUR, DEAL = NINE[:4], [0, 13, 6, 7]


async def only_club(place):
    (club,) = (await place("GET /clubs"))["clubs"]
    return AtClub(place, club["id"])


async def two_copies():
    phone = await AtClub.open(Place("phone"))
    await phone.add_game(FOUR, DEAL)
    server = Place("server")
    await server.bring(await phone.place.save())
    return phone, await only_club(server)


async def shown(club):
    """Returns what both copies must agree on, whatever order things reached them in."""
    view = await club.get()
    return {
        "name": view["name"],
        "people": sorted((p["name"], p["games"], p["retired"]) for p in view["people"]),
        "seasons": [(s["name"], s["games"]) for s in view["seasons"]],
        "season": view["season"],
        "figures": await club.figures("games", "wins", "points", "rating", season="all"),
    }


async def exchange(one, other):
    for source, target in ((one, other), (other, one), (one, other)):
        assert (await target.place.bring(await source.place.save()))["unreadable"] == 0
    assert await shown(one) == await shown(other)
    for source, target in ((one, other), (other, one), (one, one)):
        before = await target.place.rows()
        await target.place.bring(await source.place.save())
        assert await target.place.rows() == before
    return await shown(one)


async def test_a_club_moves_whole_in_lines_that_hold_no_way_in(monkeypatch):
    monkeypatch.setattr(clubs, "GAMES_IN_A_LINE", 2)
    club, scorer = await with_a_scorer()
    key = (await club.get())["invitation"]
    pads = [await scorer.add_game(FOUR, DEAL)]
    for game in await club.draw(NINE[:8]):
        pads.append((await club.score(game["pad"], *DEAL))["id"])

    file, elsewhere = await club.place.save(), Place("elsewhere")
    secrets = (club.id, key, "the owner", "the scorer", *pads)
    assert [each for each in secrets if each in str(lines_of(file))] == []
    report = await elsewhere.bring(file)
    assert (report["added"]["club"], report["added"]["pad"], report["updated"]) == (1, 3, 0)
    copy = await only_club(elsewhere)
    assert await copy.get("/standings") == await club.get("/standings")
    assert (await copy.get())["evening"]["tally"] == (await club.get())["evening"]["tally"]
    for place in (elsewhere, club.place):
        assert (await place.bring(file))["already_here"] == 4
    assert [line["kind"] for line in lines_of(await scorer.place.save())[1:]] == ["pad"]


async def with_a_scorer():
    club = await AtClub.open(Place("the owner"))
    scorer = AtClub(Place("the scorer", club.place.app), club.id)
    key = (await club.place("POST /clubs/{id}/invitation", club.id, open=True))["invitation"]
    await scorer.place("POST /clubs/{id}/scorers", club.id, invitation=key, name="Bob")
    return club, scorer


async def test_a_scorer_who_is_given_the_file_gets_the_games_that_they_scored():
    club, scorer = await with_a_scorer()
    await club.edit("rules", code="classic.d2")
    (game,) = await club.draw(FOUR)
    await scorer.score(game["pad"], *DEAL)
    report = await scorer.place.bring(await club.place.save())
    assert (report["added"]["pad"], report["already_here"], report["unreadable"]) == (1, 0, 0)
    (id,) = {each["id"] for each in (await scorer.place("GET /clubs"))["clubs"]} - {club.id}
    copy = AtClub(scorer.place, id)
    (copied,) = (await copy.get("/games"))["games"]
    assert (await scorer.place("GET /pads/{id}", copied["pad"]))["is_owner"]

    await scorer.score(game["pad"], *DEAL)
    file = await club.place.save()
    assert (await scorer.place.bring(file))["updated"] == 1
    assert await copy.figures("points") == await club.figures("points") != {}
    before = await club.place.rows()
    for place in (scorer.place, club.place):
        assert (await place.bring(file))["already_here"] == 2
    assert await club.place.rows() == before


async def test_a_scorers_game_that_was_removed_since_is_not_called_unreadable():
    club, scorer = await with_a_scorer()
    await club.score(await scorer.add_game(FOUR, code="classic"), *DEAL)
    file = await club.place.save()
    await club.edit("remove-game", game=(await club.get("/games"))["games"][0]["id"])
    before = await club.place.rows()
    assert (await club.place.bring(file))["unreadable"] == 0
    assert await club.place.rows() == before


async def test_the_runner_joins_two_copies_and_does_so_again_if_an_edit_came_first(monkeypatch):
    phone, server = await two_copies()
    await phone.add_game(FOUR, DEAL)
    runner, joins = server.place.app.services.runner, []

    async def run(job, urgency, asker):
        if "merge_club" in repr(job):
            joins.append(urgency)
            await server.edit("rename", name="Meanwhile")
        return pickle.loads(pickle.dumps(job))()

    monkeypatch.setattr(runner, "run", run)
    await server.place.bring(await phone.place.save())
    view = await shown(server)
    assert (joins, view["name"], view["seasons"]) == (["spare"] * 2, "Meanwhile", [("", 2)])


async def test_only_a_file_with_a_club_is_of_the_newer_version():
    place = Place()
    assert lines_of(await place.save())[0]["version"] == 1
    await AtClub.open(place)
    assert lines_of(await place.save())[0]["version"] == 2


async def test_both_copies_begin_one_season_and_take_in_one_newcomer():
    phone, server = await two_copies()
    for club in (phone, server):
        await club.edit("start-season", name="2027")
        await club.add_game(["Zed", *FOUR[1:]], DEAL)
    now = await exchange(phone, server)
    assert now["seasons"] == [("", 1), ("2027", 2)]
    assert [each for each in now["people"] if each[0] == "Zed"] == [("Zed", 2, False)]
    assert await phone.figures("wins") == {"Zed": (2,), "Bob": (0,), "Cy": (0,), "Dee": (0,)}


async def test_changes_that_do_not_fit_together_are_mended():
    phone, server = await two_copies()
    ids = await phone.ids()
    await phone.edit("remove-person", person=ids["Eve"])
    await server.add_game(["Eve", *FOUR[1:]], DEAL)
    await phone.edit("merge", person=ids["松"], into=ids["竹"])
    await server.edit("merge", person=ids["竹"], into=ids["松"])
    await phone.edit("merge", person=ids["梅"], into=ids["Ann"])
    await server.add_game(["梅", *FOUR[:3]], DEAL)
    names = [name for name, *_ in (await exchange(phone, server))["people"]]
    assert ("Eve" in names, "梅" in names, ("松" in names) + ("竹" in names)) == (True, True, 1)


async def test_a_change_outranks_what_it_replaced_though_that_came_from_a_fast_clock():
    phone, server = await two_copies()
    lines = lines_of(await phone.place.save())
    lines[-1]["settings"][0]["at"] += 10**6
    await server.place.bring(file_of(lines))
    await server.edit("rename", name="Later")
    await server.place.bring(file_of(lines))
    assert (await server.get())["name"] == "Later"


async def test_a_pad_added_to_both_copies_is_one_game():
    phone, server = await two_copies()
    await phone.score((await phone.place("POST /pads", names=NINE[:3]))["id"], 0, 13, 13)
    await server.place.bring(await phone.place.save())
    for club in (phone, server):
        (pad,) = (p for p in (await club.place("GET /pads"))["pads"] if len(p["names"]) == 3)
        await club.edit("add-pad", pad=pad["id"])
    assert (await exchange(phone, server))["seasons"] == [("", 2)]


async def test_a_game_keeps_its_own_version_of_a_pad_that_went_on_differently():
    phone, server = await two_copies()
    for club, points in ((phone, [26, 0, 26, 26]), (server, [9, 9, 8, 0])):
        (game,) = (await club.get("/games"))["games"]
        row = (await club.place("GET /pads/{id}", game["pad"]))["rows"][0]["id"]
        edit = {"type": "correct", "id": "x", "row": row}
        edit["entry"] = numbers_edit("", None, *points)["entry"]
        await club.place("POST /pads/{id}/edits", game["pad"], edit)
    for club, other in ((server, phone), (phone, server)):
        before = await club.get("/standings")
        assert (await club.place.bring(await other.place.save()))["kept_both"] == 1
        await (third := Place("third")).bring(await club.place.save())
        assert await club.get("/standings") == before
        assert await (await only_club(third)).get("/standings") == before


@pytest.mark.parametrize("seed", range(4))
async def test_copies_that_go_on_at_random_come_to_agree(seed):
    chance, copies = random.Random(seed), await two_copies()
    for step in range(24):
        club = chance.choice(copies)
        view, games = await club.get(), (await club.get("/games", season="all"))["games"]
        one, other = (person["id"] for person in chance.sample(view["people"], 2))
        name = chance.choice(["Zed", "Yan", "Ann"])
        edits = [
            ("merge", {"person": one, "into": other}),
            ("rename-person", {"person": one, "name": name}),
            ("remove-person", {"person": one}),
            ("start-season", {"name": name}),
            ("remove-game", {"game": games[0]["id"] if games else ""}),
            ("undo", {"change": view["undo"]["change"] if view["undo"] else ""}),
        ]
        kind, fields = chance.choice(edits)
        try:
            await club.edit(kind, **fields)
            await club.add_game(chance.sample([*NINE, "Zed", "Yan"], 4), DEAL)
        except InputError:
            continue
        if step % 8 == 7:
            await exchange(*copies)
    await exchange(*copies)


@pytest.mark.parametrize(
    "damage",
    [
        lambda club: club.pop("settings"),
        lambda club: club["seasons"].clear(),
        lambda club: club["people"].pop(0),
        lambda club: club["people"][0].update(name="\0"),
        lambda club: club["people"][0].update(id="all/"),
        lambda club: club["games"][0].update(date="soon"),
        lambda club: club["games"][0].update(pad=7),
        lambda club: club["settings"][0].update(code="poker"),
    ],
)
async def test_a_club_that_cannot_be_read_is_left_out_and_its_pads_come(damage):
    phone, _ = await two_copies()
    lines, place = lines_of(await phone.place.save()), Place("elsewhere")
    damage(lines[-1])
    report = await place.bring(file_of(lines))
    assert (report["unreadable"], report["added"]["club"], report["added"]["pad"]) == (1, 0, 1)


async def test_a_file_cannot_put_another_persons_pad_in_a_club():
    friend = Place("friend")
    me, pad = Place("me", friend.app), (await friend("POST /pads", names=FOUR))["id"]
    await friend("POST /pads/{id}/sharing", pad, others_may_write=True)
    await me("POST /pads/{id}/edits", pad, numbers_edit("a", None, *DEAL))
    await friend("POST /pads/{id}/sharing", pad, others_may_write=False)
    phone = await AtClub.open(Place("phone"))
    await phone.place.bring(await me.save())
    await phone.edit("add-pad", pad=(await phone.place("GET /pads"))["pads"][0]["id"])
    await me.bring(await phone.place.save())
    (game,) = (await (await only_club(me)).get("/games"))["games"]
    assert (game["totals"], game["pad"] == pad) == (DEAL, False)
    assert not (await me("GET /pads/{id}", pad))["may_write"]
