from statistics import fmean

import pytest

from hearts import Rules
from hearts.app.progress import Statistics
from hearts.app.table_room import TableRoom
from hearts.learn.statistics import PlayedDeal, PlayedGame, blocked_a_moon, opposition, summary
from hearts.table.account import DealAccount, Seating, penalty_of
from hearts.table.advance import advance
from hearts.table.commands import TakeHint
from tests.support.clients import SHORT_DECK, Person, first_move, friends, play, table_of
from tests.support.shapes import fitted

LOW, HIGH = "2H 3H 4H 5H 6H 7H", "8H 9H TH JH QH KH AH"


def deal(points, penalties, *, queen=None, shooter=None, cost=None, ended=0):
    seating = Seating(("me",), (None,), ((),))
    account = DealAccount(0, ended, "", "", points, penalties, queen, shooter, seating)
    return PlayedDeal(account, 0, cost)


def game(against, rank, *deals, preset="black-lady"):
    return PlayedGame("", preset, Rules.preset(preset), against, False, rank, deals)


def sets_of(person):
    response = person.get("/me/statistics")
    fitted(Statistics, response.content)
    return response.json()["sets"]


def test_a_summary_counts_what_happened():
    moon = deal((-26, 0, 0, 0), (26, 0, 0, 0), queen=0, shooter=0, cost=1.0, ended=3)
    block = deal((6, 20, 0, 0), (6, 20, 0, 0), queen=1, cost=2.0, ended=1)
    mooned = deal((0, 0, -26, 0), (0, 0, 26, 0), queen=2, shooter=2, ended=2)
    found = summary([game("hard", 1, block, moon), game("easy", None, mooned)])
    assert found["levels"] == {
        "easy": {"places": [0, 0, 0, 0], "deals": 1, "points": 0, "others_points": -8.67},
        "hard": {"places": [1, 0, 0, 0], "deals": 2, "points": -10, "others_points": 3.33},
    }
    assert (found["cost"], found["reviewed"], found["queens"]) == (1.5, 2, 1)
    assert found["moons"] == {"shot": 1, "blocked": 1, "allowed": 1}
    assert [each["points"] for each in found["deals"]] == [6, 0, -26]


def test_a_game_with_no_queen_and_no_moon_counts_neither():
    found = summary([game("easy", 2, deal((6, 7, 0, 0), (6, 7, 0, 0)), preset="one-deal")])
    assert (found["queens"], found["moons"], found["cost"]) == (None, None, None)


@pytest.mark.parametrize(
    ("preset", "piles", "blocked"),
    [
        ("black-lady", [LOW, f"QS {HIGH}", "", ""], True),
        ("black-lady", [HIGH, f"QS {LOW}", "", ""], False),
        ("black-lady", ["2H", f"QS {HIGH}", "3H 4H 5H 6H 7H", ""], False),
        ("black-lady", ["", f"QS {LOW} {HIGH}", "", ""], False),
        ("omnibus", [f"JD {LOW}", f"QS {HIGH}", "", ""], True),
        ("omnibus", [LOW, f"QS JD {HIGH}", "", ""], True),
        ("pink-lady", [f"8H 9H TH {LOW}", "QS JH QH KH AH", "", ""], True),
    ],
)
def test_a_block_is_judged_by_the_penalty_cards_and_the_pot(preset, piles, blocked):
    rules = Rules.preset(preset)
    penalties = [penalty_of(rules, pile.split()) for pile in piles]
    assert blocked_a_moon(rules, penalties, 0) == blocked


def test_partners_count_as_one():
    moon = deal((0, 52, 0, 52), (6, 0, 20, 0), queen=2, shooter=2)
    block = deal((2, 24, 2, 24), (0, 14, 2, 10), queen=1)
    found = summary([game("hard", 1, moon, block, preset="partners")])
    assert found["overall"] == {"places": [1, 0], "deals": 2, "points": 1, "others_points": 38}
    assert (found["queens"], found["moons"]) == (1, {"shot": 1, "blocked": 1, "allowed": 0})
    assert not blocked_a_moon(Rules(teams=2, team_moon="player"), (0, 14, 2, 10), 0)


@pytest.mark.parametrize(("teams", "taken", "blocked"), [(2, 2, True), (2, 3, False), (3, 6, True)])
def test_the_only_other_side_must_come_nearer_to_a_moon(teams, taken, blocked):
    penalties = (taken, 26 - taken, 0, 0, 0, 0)
    assert blocked_a_moon(Rules(players=6, teams=teams), penalties, 0) == blocked


def test_clears_are_counted_where_they_earn_a_bonus():
    deals = deal((-13, -13, 13, 13), (0, 0, 13, 13)), deal((1, -26, 12, 13), (1, 0, 12, 13))
    assert summary([game("hard", 1, *deals, preset="nakayoshi")])["clears"] == 1
    assert summary([game("hard", 1, *deals)])["clears"] is None


def test_a_partner_is_no_opponent(server, me):
    game = {"preset": "partners", "rules": {"deals": 1, "ties": "share", **SHORT_DECK}}
    id, bob = me.create(**game, seats=["me", "easy", "open", "easy"])["id"], Person(server.url)
    play(bob.join(id)["id"], [me, bob])
    assert [list(each["levels"]) for each in sets_of(bob)] == [["easy"]]


def test_a_game_counts_under_its_weakest_bot_unless_people_played_throughout():
    assert opposition([["hard", "easy", "medium"]]) == "easy"
    assert opposition([["easy", None], [None, None]]) == "people"
    assert opposition([["easy", None], ["master", "hard"]]) == "hard"


def test_the_figures_are_those_of_the_score_sheet(me):
    assert sets_of(me) == []
    seats = ["easy", "random", "me"]
    id = me.create(rules={"players": 3, "deals": 2, **SHORT_DECK}, seats=seats)["id"]
    me.create()
    table = play(id, [me])
    me.http.delete(f"/api/tables/{id}")
    points = [each["points"][2] for each in me.get(f"/tables/{id}/scores").json()["deals"]]
    (found,) = sets_of(me)
    assert [each["points"] for each in found["deals"]] == points
    assert found["levels"] == {"random": found["overall"]}
    assert found["overall"]["points"] == fmean(points)
    assert found["overall"]["places"] == [place == table["ranks"][2] for place in (1, 2, 3)]
    assert found["unreviewed"] == [{"game": id, "deal": n, "seat": 2} for n in (1, 0)]


def test_games_with_undo_or_hints_are_kept_apart_and_replays_left_out(me, server):
    plain, undone, hinted = (
        me.create(preset="one-deal", rules=SHORT_DECK, seats=["me", *["random"] * 3])["id"]
        for _ in range(3)
    )
    room = server.call(server.parts.app.hub.room(TableRoom, hinted))
    server.call(room.change(lambda table: advance(table, TakeHint(0))))
    for id in (plain, undone, hinted):
        play(id, [me])
    table_of(me.move(undone, {"undo": True}))
    assert [(each["had_help"], len(each["deals"])) for each in sets_of(me)] == [(1, 1), (0, 1)]

    play(undone, [me])
    again = table_of(me.post(f"/reviews/{plain}/0/0/branches", {"plays": 28}), 201)
    assert again["parent"] == f"tables/{plain}"
    assert Person(server.url).look(again["id"])["parent"] is None
    play(again["id"], [me])
    assert [(each["had_help"], len(each["deals"])) for each in sets_of(me)] == [(1, 2), (0, 1)]


def test_a_deal_that_a_stand_in_played_counts_as_helped(server):
    id, (ann, bob, cat) = friends(server.url, 3, preset="one-deal", rules=SHORT_DECK)
    ann.move(id, first_move(ann.look(id)))
    table_of(ann.ask(id, "stand-in", seat=2, level="random"))
    play(id, [ann, bob])
    assert [list(each["levels"]) for each in sets_of(ann)] == [["people"]]
    assert [(each["had_help"], each["unreviewed"]) for each in sets_of(cat)] == [(True, [])]
