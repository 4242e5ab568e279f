"""A club through the application's routes."""

import asyncio
import json
from collections import Counter

import pytest

from hearts.club import limits
from hearts.core.errors import InputError
from tests.support.clubs import DATE, NINE, AtClub
from tests.support.places import Place

FOUR = NINE[:4]


@pytest.fixture
def club():
    return asyncio.run(AtClub.open(Place("owner")))


async def reason(request):
    with pytest.raises(InputError) as refused:
        await request
    return refused.value.reason


async def test_an_evening_of_nine_matches_an_independent_count(club):
    names = {id: name for name, id in (await club.ids()).items()}
    wins, points = Counter(), Counter()
    for number in (1, 2, 3):
        games = await club.draw()
        assert [(len(game["people"]), game["round"]) for game in games] == [
            (5, number),
            (4, number),
        ]
        for game in games:
            seated = [names[id] for id in game["people"]]
            deal = [1, 2, 3, 4, 16] if len(seated) == 5 else [13, 0, 6, 7]
            assert (await club.score(game["pad"], *deal))["names"] == seated
            points.update(dict(zip(seated, deal, strict=True)))
            wins[seated[deal.index(min(deal))]] += 1
    expected = {name: (3, wins[name], points[name]) for name in NINE}
    assert await club.figures("games", "wins", "points") == expected
    tally = (await club.get())["evening"]["tally"]
    assert {names[r["person"]]: (r["games"], r["wins"], r["points"]) for r in tally} == expected


async def test_a_round_after_midnight_stays_in_its_evening_and_next_week_starts_anew(club):
    await club.draw(FOUR)
    (late,) = await club.draw(FOUR, "2027-01-09")
    (later,) = await club.draw(FOUR, "2027-01-15")
    assert [(g["date"], g["round"]) for g in (late, later)] == [(DATE, 2), ("2027-01-15", 1)]


async def test_every_press_made_twice_is_harmless(club):
    people = list((await club.ids()).values())
    for edit in (
        {"type": "draw", "id": "a", "people": people},
        {"type": "draw", "id": "b", "people": people, "redraw": True},
        {"type": "start-season", "id": "c"},
        {"type": "undo", "id": "d", "change": "c"},
    ):
        once = await club.place("POST /clubs/{id}/edits", club.id, edit)
        stored = await club.place.rows()
        assert await club.place("POST /clubs/{id}/edits", club.id, edit) == once
        assert await club.place.rows() == stored
    assert await club.refusal("rename", id="a", name="Other") == "id-reused"
    # Another phone, which has yet to see the draw, asks for the same round.
    assert await club.edit("draw", people=people, after="a") == once
    made = [await club.place("POST /clubs", name="Twice", id_="x") for _ in range(2)]
    assert made[0] == made[1]


async def test_a_draw_can_be_made_again_or_taken_back_until_a_deal_is_played(club):
    await club.draw(FOUR)
    games = await club.draw(NINE[:8], redraw=True)
    assert [(game["round"], len(game["people"])) for game in games] == [(1, 4), (1, 4)]
    listed = (await club.place("GET /pads"))["pads"]
    assert {pad["id"] for pad in listed} == {game["pad"] for game in games}
    await club.draw(tables=3)
    assert (await club.undo())["evening"]["games"] == games
    change = (await club.get())["undo"]["change"]
    await club.score(games[0]["pad"], 13, 0, 6, 7)
    assert await club.refusal("undo", change=change) == "cannot-undo"
    assert await club.refusal("draw", people=games[0]["people"], redraw=True) == "round-begun"


async def test_tables_can_be_chosen_by_hand_and_the_rest_sit_out(club):
    a, b, c, d, *_ = (await club.ids()).values()
    evening = (await club.edit("draw", people=[a, b, c, d], seating=[[c, a, b]]))["evening"]
    assert (evening["games"][0]["people"], evening["resting"]) == ([c, a, b], [d])
    for why, fields in {
        "seated-twice": {"people": [a, b, c], "seating": [[a, b, a]]},
        "not-present": {"people": [a, b, c], "seating": [[a, b, d]]},
        "bad-table-size": {"people": [a, b, c], "seating": [[a, b]]},
        "too-few-present": {"people": [a, b, a]},
        "no-such-person": {"people": [a, b, "nobody"]},
        "bad-number": {"people": [a, b, c, d], "tables": 2},
        "bad-date": {"people": [a, b, c], "date": "2027-02-30"},
    }.items():
        assert await club.refusal("draw", **fields) == why


async def test_correcting_an_old_deal_corrects_everything(club):
    pad = await club.add_game(FOUR, [0, 13, 6, 7])
    await club.add_game(FOUR, [1, 13, 5, 7])
    before = await club.figures("wins", "moons", "rating")
    row = (await club.place("GET /pads/{id}", pad))["rows"][0]["id"]
    edit = {"type": "correct", "id": "x", "row": row, "entry": {"kind": "moon", "shooter": 1}}
    await club.place("POST /pads/{id}/edits", pad, edit)
    after, ids = await club.figures("wins", "moons", "rating"), await club.ids()
    assert (before["Bob"][:2], after["Bob"][:2], after["Ann"][:2]) == ((0, 0), (1, 1), (1, 0))
    assert after["Bob"][2] > before["Bob"][2]
    page = await club.get("/people/{person}", ids["Bob"])
    against = {row["person"]: (row["ahead"], row["behind"]) for row in page["head_to_head"]}
    assert against[ids["Ann"]] == (1, 1)
    assert [game["moons"] for game in page["games"]] == [[0, 0, 0, 0], [0, 1, 0, 0]]


async def test_an_added_pad_finds_its_people_and_can_be_taken_out(club):
    ids = await club.ids()
    await club.edit("rename-person", person=ids["Cy"], name="Cyrus")
    names = ["ａｎｎ", "B ob", "C\u00ad\u200by", "Zed"]
    pad = (await club.place("POST /pads", names=names))["id"]
    matches = await club.get("/matches", pad=pad)
    assert matches["people"] == [ids["Ann"], ids["Bob"], ids["Cy"], None]
    twice = [ids["Ann"], ids["Ann"], None, None]
    assert await club.refusal("add-pad", pad=pad, people=twice) == "seated-twice"
    await club.add_game(names, [0, 13, 6, 7])
    assert list(await club.figures()) == ["Ann", "Cyrus", "Zed", "Bob"]
    (game,) = (await club.get("/games"))["games"]
    await club.edit("add-pad", pad=game["pad"])
    await club.edit("change-game", game=game["id"], people=[ids["松"], *game["people"][1:]])
    assert list(await club.figures()) == ["松", "Cyrus", "Zed", "Bob"]
    await club.edit("remove-game", game=game["id"])
    assert await club.figures() == {}
    assert (await club.place("GET /pads/{id}", game["pad"]))["clubs"] == []
    await club.undo()
    assert (await club.figures("games"))["松"] == (1,)


async def test_a_pad_brings_its_evenings_earlier_games_as_one_change(club):
    pads = [(await club.place("POST /pads", names=["Mum", "Bob", "Cy", "Zed"], code="classic.d1"))]
    for names in (["Zed", "Mum", "Dee"], ["Bob", "Mum", "Zed"]):
        await club.score(pads[-1]["id"], *[0, 13, 13, 0][: len(pads[-1]["names"])])
        pads.append(await club.place("POST /pads/{id}/again", pads[-1]["id"], names=names))
    first, second, last = (pad["id"] for pad in pads)
    await club.score(last, 1, 5, 20)
    ids, earlier = await club.ids(), (await club.get("/matches", pad=last))["earlier"]
    assert earlier == [first, second]
    await club.edit("add-pad", pad=last, people=[ids["Bob"], ids["Ann"], None], earlier=earlier)
    games = {"Ann": (3,), "Zed": (3,), "Bob": (2,), "Cy": (1,), "Dee": (1,)}
    assert await club.figures("games") == games
    assert [game["pad"] for game in (await club.get("/games"))["games"]] == [last, second, first]
    assert (await club.place("GET /pads"))["pads"] == []
    await club.undo()
    assert (await club.figures(), len((await club.place("GET /pads"))["pads"])) == ({}, 3)
    others = (await Place("other", club.place.app)("POST /pads", names=FOUR))["id"]
    assert await club.refusal("add-pad", pad=last, earlier=[others]) == "not-own-pad"


async def test_people_move_with_their_names_on_a_pad(club):
    pad = await club.add_game(FOUR, [0, 13, 6, 7])
    edit = {"type": "rename", "id": "x", "names": ["Bob", "Ann", "Cy", "Deedee"]}
    await club.place("POST /pads/{id}/edits", pad, edit)
    assert await club.figures("points") == {"Bob": (0,), "Ann": (13,), "Cy": (6,), "Dee": (7,)}


async def test_a_seat_renamed_after_someone_else_on_the_roster_becomes_theirs(club):
    pad = await club.add_game(FOUR, [0, 13, 6, 7])
    before = await club.figures("points")
    for _ in range(2):
        edit = {"type": "rename", "id": "x", "names": ["Eve", "Ann", "Cy", "eve"]}
        await club.place("POST /pads/{id}/edits", pad, edit)
        assert await club.figures("points") == {"Eve": (0,), "Ann": (13,), "Cy": (6,), "Dee": (7,)}
    await club.place("POST /pads/{id}/edits", pad, {"type": "undo", "id": "y", "edit": "x"})
    assert await club.figures("points") == before


async def test_a_pad_calls_people_what_the_roster_now_does(club):
    pad = await club.add_game(FOUR, [0, 13, 6, 7], code="classic")
    ids, place = await club.ids(), club.place
    await place("GET /pads/{id}", pad)
    await club.edit("rename-person", person=ids["Ann"], name="Anna")
    await club.edit("merge", person=ids["Bob"], into=ids["Eve"])

    shown = ["Anna", "Eve", "Cy", "Dee"]
    seen = await place("GET /pads/{id}", pad)
    assert (seen["names"], seen["undo"]["type"]) == (shown, "add")
    assert [each["names"] for each in (await place("GET /pads"))["pads"]] == [shown]
    assert b'"Anna","Eve","Cy"' in (await place("GET /pads/{id}/sheet", pad)).content
    await club.undo()
    assert (await place("GET /pads/{id}", pad))["names"] == ["Anna", "Bob", "Cy", "Dee"]


async def test_renamed_people_change_seats_and_play_again_under_their_new_names(club):
    pad = await club.add_game(FOUR, [0, 13, 6, 7])
    ids, place = await club.ids(), club.place
    await club.edit("rename-person", person=ids["Ann"], name="Anna")
    await club.edit("rename-person", person=ids["Bob"], name="Rob")

    edit = {"type": "rename", "id": "x", "names": ["Rob", "Anna", "Cy", "Deedee"]}
    for _ in range(2):
        assert (await place("POST /pads/{id}/edits", pad, edit))["names"] == edit["names"]
    again = await place("POST /pads/{id}/again", pad, names=["Deedee", "Cy", "Anna", "Rob"])
    await club.score(again["id"], 1, 2, 3, 20)
    assert await club.figures("points") == {"Rob": (20,), "Anna": (16,), "Cy": (8,), "Dee": (8,)}


async def test_a_replaced_table_names_its_club_and_is_listed_again_if_a_deal_reaches_it(club):
    (replaced,) = await club.draw(FOUR)
    pad, place = replaced["pad"], club.place
    assert (await place("GET /pads/{id}", pad))["dropped_by"] is None
    await club.draw(FOUR, redraw=True)

    async def listed():
        return pad in [each["id"] for each in (await place("GET /pads"))["pads"]]

    assert (await place("GET /pads/{id}", pad))["dropped_by"] == {"id": club.id, "name": "金曜会"}
    assert (await Place("stranger", place.app)("GET /pads/{id}", pad))["dropped_by"] is None
    assert not await listed()
    await club.score(pad, 0, 13, 6, 7)
    assert await listed()
    await club.edit("add-pad", pad=pad)
    assert (await place("GET /pads/{id}", pad))["dropped_by"] is None


async def test_play_again_stays_in_the_club(club):
    (game,) = await club.draw(FOUR)
    await club.score(game["pad"], 0, 13, 6, 7)
    for _ in range(2):
        again = await club.place("POST /pads/{id}/again", game["pad"])
    await club.score(again["id"], 0, 13, 6, 7)
    first, second = (await club.get())["evening"]["games"]
    assert (second["people"], second["round"], second["over"]) == (first["people"], 2, True)


async def test_a_merge_joins_two_records_and_can_be_taken_back_later(club):
    await club.add_game(FOUR, [0, 13, 6, 7])
    await club.add_game(["Annie", *FOUR[1:]], [1, 13, 5, 7])
    apart, ids = await club.get("/standings"), await club.ids()
    assert await club.refusal("rename-person", person=ids["Annie"], name="ANN") == "name-taken"
    assert await club.refusal("merge", person=ids["Bob"], into=ids["Ann"]) == "played-together"
    view = await club.edit("merge", person=ids["Annie"], into=ids["Ann"])
    assert view["people"][0]["merged"] == [{"id": ids["Annie"], "name": "Annie"}]
    assert (await club.figures("games", "wins"))["Ann"] == (2, 2)
    assert (await club.get("/people/{person}", ids["Annie"]))["count"] == 2
    await club.edit("rename", name="Something since")
    await club.edit("unmerge", person=ids["Annie"])
    assert await club.get("/standings") == apart


async def test_only_someone_who_has_not_played_is_removed(club):
    await club.add_game(FOUR, [0, 13, 6, 7])
    ids = await club.ids()
    assert await club.refusal("remove-person", person=ids["Ann"]) == "has-played"
    await club.edit("remove-person", person=ids["Eve"])
    assert (await club.edit("retire", person=ids["Ann"]))["people"][0]["retired"]
    people = (await club.edit("add-people", names=["ann", "Flo", " flo"]))["people"]
    assert [p["name"] for p in people if not p["retired"]] == [*FOUR, *NINE[5:], "Flo"]


async def test_old_seasons_stay(club):
    old = (await club.edit("start-season", name="Spring"))["season"]
    await club.add_game(FOUR, [0, 13, 6, 7])
    await club.edit("start-season")
    view = await club.edit("start-season")
    assert [(s["name"], s["games"]) for s in view["seasons"]] == [("Spring", 1), ("", 0)]
    await club.add_game(FOUR, [13, 0, 6, 7])
    await club.add_game(FOUR, [0, 13, 6, 7], code="classic")
    await club.add_game(FOUR)
    wins = [(await club.figures("wins", "games", season=s))["Ann"] for s in (old, None, "all")]
    assert wins == [(1, 1), (0, 1), (1, 2)]
    assert (await club.get("/standings"))["unfinished"] == 1


async def test_a_watcher_learns_no_way_to_write(club):
    (game,) = await club.draw(FOUR)
    await club.score(game["pad"], 0, 13, 6, 7)
    await club.place("POST /pads/{id}/sharing", game["pad"], others_may_write=True)
    key = (await club.place("POST /clubs/{id}/invitation", club.id, open=True))["invitation"]
    watcher = AtClub(Place("watcher", club.place.app), club.id)
    seen = [await watcher.get(rest) for rest in ("", "/standings", "/games")]
    seen.append(await watcher.get("/people/{person}", game["people"][0]))
    assert len(seen[1]["rows"]) == 4
    assert [each for each in (game["pad"], key, ': "owner"') if each in json.dumps(seen)] == []
    assert await watcher.refusal("rename", name="Mine") == "club-read-only"
    invite = watcher.place("POST /clubs/{id}/invitation", club.id, open=True)
    assert await reason(invite) == "not-club-owner"
    own = await AtClub.open(watcher.place)
    assert await own.refusal("add-pad", pad=game["pad"]) == "not-own-pad"


async def test_a_scorer_writes_on_the_club_and_its_pads_until_dismissed(club):
    scorer = AtClub(Place("scorer", club.place.app), club.id)

    def join(key):
        return scorer.place("POST /clubs/{id}/scorers", club.id, invitation=key, name="Bob")

    assert await reason(join("")) == "bad-invitation"
    key = (await club.place("POST /clubs/{id}/invitation", club.id, open=True))["invitation"]
    assert (await join(key))["invitation"] is None
    assert [each["id"] for each in (await scorer.place("GET /clubs"))["clubs"]] == [club.id]
    (game,) = await scorer.draw(FOUR)
    pad = await scorer.score(game["pad"], 0, 13, 6, 7)
    assert (pad["is_owner"], pad["clubs"]) == (False, [{"id": club.id, "name": "金曜会"}])
    (listed,) = (await club.get())["scorers"]
    await club.place("DELETE /clubs/{id}/scorers/{scorer}", club.id, listed["id"])
    assert await reason(scorer.score(game["pad"], 0, 13, 6, 7)) == "read-only"
    assert await scorer.refusal("rename", name="Mine") == "club-read-only"
    assert await reason(join(key)) == "bad-invitation"


async def test_a_pad_of_the_last_release_counts(club):
    pad = await club.add_game(FOUR, [0, 13, 6, 7])
    store = club.place.call.store
    summary = json.loads((await store.rows("logs", "summary", id=pad))[0]["summary"])
    del summary["totals"], summary["moons"]
    await store.update("logs", {"summary": json.dumps(summary)}, id=pad)
    club.place.app.hub.rooms.clear()
    assert (await club.figures("points"))["Bob"] == (13,)


@pytest.mark.parametrize(
    ("limit", "most", "why"),
    [
        ("MOST_PEOPLE", 9, "too-many-people"),
        ("MOST_GAMES", 1, "too-many-games"),
        ("MOST_GAMES_IN_A_SEASON", 1, "season-full"),
        ("MOST_CHANGES", 16, "too-many-changes"),
    ],
)
async def test_an_edit_past_a_limit_is_refused(club, monkeypatch, limit, most, why):
    await club.add_game(FOUR)
    monkeypatch.setattr(limits, limit, most)
    pad = (await club.place("POST /pads", names=["Ann", "Bob", "New"]))["id"]
    assert await club.refusal("add-pad", pad=pad) == why
