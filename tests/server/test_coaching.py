"""Hints and reviews over HTTP. Where only the plumbing is at stake, the judge is a gate."""

import json

import pytest

from hearts import Record
from hearts.app import coaching
from hearts.app.past_games import PastGameView
from hearts.app.records import ImportedGames
from hearts.app.reviews import HintView, ReviewView, Steps
from hearts.app.table_room import TableRoom
from hearts.coach.hints import hint as real_hint
from hearts.coach.verdicts import choices
from tests.support import coaching as support
from tests.support.clients import Person, friends, play, reason, table_of
from tests.support.coaching import checked, short_record, whole_review
from tests.support.server import server_thread

judge, uncompiled = support.judge, support.uncompiled
small_budgets = support.small_budgets

SHORT = short_record().game.rules.to_dict()
EASY = ["me", *["easy"] * 5]


@pytest.fixture
def own_server(tmp_path):
    with server_thread(tmp_path / "hearts.db") as running:
        yield running


def finished_table(person):
    id = person.create(rules=SHORT, seats=EASY)["id"]
    play(id, [person], until=lambda table: table["phase"] == "deal-over")
    return id


def imported(person, record):
    return person.http.post("/api/reviews", content=record)


@pytest.mark.usefixtures("uncompiled")
def test_a_hint_is_a_legal_move_with_a_reason_and_is_logged_once_a_deal(own_server):
    me = Person(own_server.url, headers={"Accept-Language": "ja"})
    id = me.create(rules=SHORT, seats=EASY)["id"]
    for move in ("pass", "play"):
        legal = me.wait_for_move(id)["legal"]
        hint = checked(HintView, me.ask(id, "hint"))
        assert set(hint["cards"]) <= set(legal)
        assert hint["message"].endswith("。")
        table_of(me.move(id, {move: hint["cards"] if move == "pass" else hint["cards"][0]}))
    hinted = [event for event in me.backlog(id) if event["type"] == "hinted"]
    assert [(event["seat"], event["deal"]) for event in hinted] == [(0, 0)]

    play(id, [me], until=lambda table: table["deal"] == 1)
    own_server.parts.app.hub.rooms.clear()
    assert own_server.call(own_server.parts.app.hub.room(TableRoom, id)).state.hinted == {(0, 0)}


def test_the_first_hint_waits_for_the_search_and_one_given_without_it_is_not_kept(
    own_server, monkeypatch
):
    loads, searched = iter([False, True]), []
    ready = {"master": False}
    monkeypatch.setattr(coaching, "LOADING_SECONDS", 60)
    monkeypatch.setattr("hearts.bots.warm_up", lambda level: ready.update({level: next(loads)}))
    monkeypatch.setattr("hearts.bots.is_ready", lambda level: ready.get(level, True))
    monkeypatch.setattr(
        "hearts.coach.hint",
        lambda view, search: searched.append(search) or real_hint(view, search=False),
    )
    me = Person(own_server.url)
    id = me.create(rules=SHORT, seats=EASY)["id"]
    for _ in range(3):
        checked(HintView, me.ask(id, "hint"))
    assert searched == [False, True]


@pytest.mark.usefixtures("uncompiled")
def test_friends_get_hints_only_if_allowed_and_only_on_their_move(own_server):
    id, people = friends(own_server.url)
    assert reason(people[0].ask(id, "hint"), 422) == "hints-off"

    id, people = friends(own_server.url, hints=True)
    assert reason(Person(own_server.url).ask(id, "hint"), 403) == "not-seated"
    hint = checked(HintView, people[1].ask(id, "hint"))
    table_of(people[1].move(id, {"pass": hint["cards"]}))
    assert reason(people[1].ask(id, "hint"), 422) == "not-your-turn"


def test_a_review_shows_progress_and_is_stored_for_its_player(database, judge):
    with server_thread(database) as server:
        me = Person(server.url)
        id = finished_table(me)
        path = f"/reviews/{id}/0/0"
        assert checked(ReviewView, me.post(path))["done"] == 0
        judge.allowed.release()
        partway = checked(ReviewView, me.post(f"{path}?after=0"))
        assert (partway["done"], partway["finished"]) == (1, False)
        judge.let_all_through()
        review = whole_review(me, path)
        assert review["done"] == review["of"] == judge.asked
        assert review["cost"] + review["luck"] == pytest.approx(review["result"])

        whole_review(me, f"/reviews/{id}/0/1")
        player = server.parts.app.hub.rooms[id].state.seats[0].person
        own = server.call(server.store.rows("reviews", "deal", "seat", "cost", player=player))
        assert own == [{"deal": 0, "seat": 0, "cost": review["cost"]}]

    asked = judge.asked
    with server_thread(database) as server:
        assert Person(server.url).post(path).json() == review
    assert judge.asked == asked


def test_a_deal_undone_and_played_again_is_reviewed_again(own_server, judge):
    judge.let_all_through()
    me = Person(own_server.url)
    id = finished_table(me)
    before = whole_review(me, f"/reviews/{id}/0/0")
    table = table_of(me.move(id, {"undo": True}))
    assert reason(me.post(f"/reviews/{id}/0/0"), 404) == "no-such-deal"
    last = table["legal"]
    table_of(me.move(id, {"pass": last[-3:]} if table["phase"] == "pass" else {"play": last[-1]}))
    play(id, [me], until=lambda table: table["phase"] == "deal-over")
    assert whole_review(me, f"/reviews/{id}/0/0")["moves"] != before["moves"]


def test_tables_and_hints_go_on_while_reviews_are_stuck_and_reviews_are_bounded(own_server, judge):
    me = Person(own_server.url)
    id = imported(me, short_record(2).dumps()).json()["id"]
    for seat in range(coaching.MOST_FOR_AN_ADDRESS):
        checked(ReviewView, me.post(f"/reviews/{id}/0/{seat}"))
    assert reason(me.post(f"/reviews/{id}/1/0"), 429) == "coach-busy"
    table = me.create(rules=SHORT)["id"]
    checked(HintView, me.ask(table, "hint"))
    play(table, [me], until=lambda table: table["phase"] == "deal-over")
    assert judge.asked == 0


def test_no_hidden_card_is_shown_before_its_deal_is_over(me):
    id = me.create(rules=SHORT, seats=EASY)["id"]
    assert checked(PastGameView, me.get(f"/reviews/{id}"))["deals"] == []
    assert reason(me.get(f"/reviews/{id}/0/1/steps"), 404) == "no-such-deal"
    assert reason(me.post(f"/reviews/{id}/0/1"), 404) == "no-such-deal"
    assert reason(me.post(f"/reviews/{id}/0/1/branches"), 404) == "no-such-deal"


def test_an_imported_record_is_listed_stepped_through_played_on_and_deleted(database):
    record = short_record(2)
    deal = record.game.deals[1]
    with server_thread(database) as server:
        me, stranger = Person(server.url), Person(server.url)
        game = checked(PastGameView, imported(me, record.dumps().encode("utf-16")), 201)
        id = game["id"]
        assert [seat["name"] for seat in game["seats"]] == list(record.players)
        assert game["deals"][1] == {"deal": 1, "points": list(deal.points)}
        assert [g["id"] for g in checked(ImportedGames, me.get("/reviews"))["games"]] == [id]
        assert stranger.get("/reviews").json() == {"games": []}

        steps = checked(Steps, stranger.get(f"/reviews/{id}/1/3/steps"))
        assert steps["table"]["hand"] == steps["hands"][3] == list(map(str, deal.dealt(3)))
        plays = [event["card"] for event in steps["events"] if event["type"] == "played"]
        assert plays == list(map(str, deal.plays))

        position, _ = list(choices(deal, 3))[-1]
        moment = {"plays": len(position.plays)}
        table = table_of(me.post(f"/reviews/{id}/1/3/branches", moment), 201)
        assert (table["seat"], table["deal"], table["totals"]) == (3, 1, list(deal.totals))
        assert table["legal"] == list(map(str, position.legal_cards()))

        assert reason(stranger.http.delete(f"/api/reviews/{id}"), 404) == "no-such-game"
        assert me.http.delete(f"/api/reviews/{id}").status_code == 200
        assert reason(me.get(f"/reviews/{id}"), 404) == "no-such-game"


def test_what_cannot_be_reviewed_is_refused(me):
    record = short_record().to_dict()
    id = imported(me, json.dumps(record)).json()["id"]
    assert reason(me.post(f"/reviews/{id}/0/6"), 400) == "bad-number"
    assert reason(me.post(f"/reviews/{id}/1/0"), 404) == "no-such-deal"
    assert reason(me.get("/reviews/nothing%00"), 404) == "no-such-game"
    assert reason(imported(me, "{}"), 400) == "not-a-record"
    many = record | {"deals": record["deals"] * 201}
    assert reason(imported(me, json.dumps(many)), 413) == "too-many-deals"
    record["deals"][0]["plays"].pop()
    assert reason(imported(me, json.dumps(record)), 400) == "no-finished-deal"


@pytest.mark.slow
@pytest.mark.usefixtures("small_budgets")
def test_a_table_and_its_record_get_the_same_real_review(own_server):
    me = Person(own_server.url)
    id = finished_table(me)
    record = me.get(f"/tables/{id}/record").content
    review = whole_review(me, f"/reviews/{id}/0/0")
    assert review == whole_review(me, f"/reviews/{imported(me, record).json()['id']}/0/0")
    made = [list(map(str, move)) for _, move in choices(Record.loads(record).game.deal, 0)]
    assert [move["played"] for move in review["moves"]] == made
