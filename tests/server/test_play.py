"""The routes and the socket, as docs/http.md promises them."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from hearts import Rules, bots
from hearts.app import follower, table_room
from hearts.app.tables import Scores, TableList
from hearts.bots.easy import EasyBot
from hearts.core.presets import PRESETS
from hearts.core.record import Record
from hearts.core.shuffle import Layout
from hearts.rulebook.views import Rulebook, RulesInfo
from hearts.table import advance
from tests.support.clients import SHORT_DECK, Person, first_move, friends, play, reason, table_of
from tests.support.rigged import split
from tests.support.server import server_thread
from tests.support.shapes import fitted

SHORT = {"players": 6, **SHORT_DECK}
SOLO = ["me", "easy", "easy", "easy"]


def test_a_table_needs_no_body_and_the_first_request_sets_the_cookie(me):
    response = me.http.post("/api/tables")
    table = table_of(response, 201)
    assert "HttpOnly" in response.headers["set-cookie"]
    assert (table["seat"], table["phase"], table["deal"], len(table["hand"])) == (0, "pass", 0, 13)
    default = me.get("/server").json()["default_level"]
    assert [seat["level"] for seat in table["seats"]] == [None, default, default, default]
    assert "set-cookie" not in me.get(f"/tables/{table['id']}").headers


def test_a_whole_game_against_bots(me):
    seats = ["easy", "random", "me", "medium", "easy", "easy"]
    id = me.create(preset="classic", rules={**SHORT, "deals": 2}, seats=seats, name=" <b>ユキ ")[
        "id"
    ]
    with me.socket(id, "snapshots=true") as socket:
        play(id, [me], until=lambda table: table["deal"] == 1)
        assert len(me.get(f"/tables/{id}/record").json()["deals"]) == 1
        table = play(id, [me])
        socket.until("game-over")
        assert socket.until("snapshot")["table"] == table

    assert [event["seq"] for event in socket.events] == list(range(1, table["seq"] + 1))
    assert me.backlog(id) == socket.events
    assert me.backlog(id, since=40) == socket.events[40:]
    assert me.backlog(id, since=10**30) == []
    snapshots = [(n, m["table"]) for n, m in enumerate(socket.heard) if m["type"] == "snapshot"]
    assert all(socket.heard[n - 1]["seq"] == shown["seq"] for n, shown in snapshots)

    record = Record.loads(me.get(f"/tables/{id}/record").content)
    assert (list(record.game.totals), record.game.over) == (table["totals"], True)
    assert (record.preset, record.players[2]) == ("classic", "<b>ユキ")
    scores = fitted(Scores, me.get(f"/tables/{id}/scores").content)["deals"]
    assert [tuple(deal["points"]) for deal in scores] == [d.points for d in record.game.deals]
    assert reason(me.move(id, {"next": True}), 422) == "game-over"


def test_the_same_move_again_does_nothing_and_its_id_cannot_be_reused(server):
    id, (ann, bob, _) = friends(server.url, 3)
    hand, odd = ann.look(id)["hand"], "\0'%é😀" + "x" * 59
    first = table_of(ann.move(id, {"id": odd, "pass": hand[:3]}))
    assert table_of(ann.move(id, {"id": odd, "pass": [c.lower() for c in hand[2::-1]]})) == first
    assert reason(ann.move(id, {"id": odd, "pass": hand[3:6]}), 409) == "id-reused"
    assert reason(ann.move(id, {"id": odd, "next": True}), 409) == "id-reused"
    assert reason(ann.move(id, {"pass": hand[3:6]}), 422) == "already-passed"
    assert table_of(bob.move(id, {"id": odd, **first_move(bob.look(id))}))["seq"] > first["seq"]


def test_a_refused_move_does_not_spend_its_id(me):
    table = me.create(seats=SOLO)
    assert reason(me.move(table["id"], {"id": "a", "play": "2C"}), 422) == "pass-first"
    assert table_of(me.move(table["id"], {"id": "a", **first_move(table)}))["passed"]


def test_everyone_passes_at_the_same_moment_and_clicks_twice(server):
    id, people = friends(server.url)
    moves = [(person, {"id": "p", **first_move(person.look(id))}) for person in people] * 2
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda pair: pair[0].move(id, pair[1]), moves))
    assert [answer.status_code for answer in answers] == [200] * 8
    kinds = [event["type"] for event in people[0].backlog(id)]
    assert kinds[-6:] == ["dealt", "passed", "passed", "passed", "passed", "received"]


def test_a_late_next_never_starts_a_later_deal(server):
    id, people = friends(server.url, 6, rules={**SHORT, "passing": "none"})
    ann, bob, *_ = people
    play(id, people, until=lambda table: table["phase"] == "deal-over")
    started = table_of(ann.move(id, {"next": True, "deal": 0}))
    assert table_of(bob.move(id, {"id": "late", "next": True}))["seq"] == started["seq"]
    assert reason(bob.move(id, {"play": "6C", "deal": 0}), 422) == "wrong-deal"
    over = play(id, people, until=lambda table: table["phase"] == "deal-over")
    assert table_of(bob.move(id, {"id": "late", "next": True}))["seq"] == over["seq"]
    assert table_of(bob.move(id, {"next": True, "deal": 0}))["seq"] == over["seq"]


def test_undo_is_done_once_and_the_bots_play_on(me):
    dealt = me.create(seats=SOLO)
    id = dealt["id"]
    me.move(id, first_move(dealt))
    me.wait_for_move(id)
    back = table_of(me.move(id, {"id": "u", "undo": True}))
    assert (back["phase"], back["hand"], back["can_undo"]) == ("pass", dealt["hand"], False)
    assert table_of(me.move(id, {"id": "u", "undo": True}))["hand"] == dealt["hand"]
    assert [event["type"] for event in me.backlog(id)].count("rewound") == 1
    assert play(id, [me], until=lambda table: len(table["tricks"]) == 1)["can_undo"]


def test_a_bots_answer_is_dropped_when_its_question_is_undone(me, monkeypatch):
    thinking, answer = threading.Event(), threading.Event()

    def slowly(bot, view):
        thinking.set()
        assert answer.wait(30)
        return view.legal[0]

    monkeypatch.setattr(EasyBot, "choose_card", slowly)
    monkeypatch.setattr(advance, "shuffled", lambda rules: Layout(split(rules.deck, 4)))
    id = me.create(preset="hearts-only", seats=SOLO)["id"]
    me.move(id, {"play": "AC"})
    assert thinking.wait(30)
    me.move(id, {"undo": True})
    answer.set()
    table = table_of(me.move(id, {"play": "KC"}))
    trick = play(id, [me], until=lambda table: table["tricks"])["tricks"][0]
    assert (table["trick"]["cards"], trick["cards"]) == (["KC"], ["KC", "2D", "2H", "2S"])


@pytest.mark.parametrize("fault", [lambda bot, view: 1 / 0, lambda bot, view: view.unseen[:3]])
def test_a_broken_bot_says_so_and_no_other_level_moves_for_it(me, monkeypatch, caplog, fault):
    monkeypatch.setattr(table_room, "FAILED_BOT_SECONDS", 0.05)
    with monkeypatch.context() as patch:
        patch.setattr(type(bots.make_bot("random")), "choose_pass", fault)
        id = me.create(seats=["random", "random", "random", "me"])["id"]
        with me.socket(id) as socket:
            socket.until("presence", failing=[0])
            assert me.look(id)["to_move"] == [0, 1, 2, 3]
            assert "the random bot failed" in caplog.text
            patch.undo()
            socket.until("passed", seat=2)


def test_a_seat_is_told_why_each_other_card_cannot_be_played(me, monkeypatch):
    monkeypatch.setattr(advance, "shuffled", lambda rules: Layout(split(rules.deck, 4)))
    table = me.create(rules={"passing": "none"}, seats=SOLO)
    assert (table["legal"], list(table["why_not"])) == (["2C"], table["hand"][1:])
    assert table["why_not"]["AC"]["key"] == "illegal.must-lead-lowest-club"
    assert reason(me.move(table["id"], {"play": "♣A"}), 422) == "must-lead-lowest-club"


def test_a_list_gives_a_newcomer_nothing_and_no_cookie(database):
    lists = ["/tables", "/pads", "/challenges", "/reviews", "/me/statistics", "/me/puzzles"]
    with server_thread(database) as server:
        Person(server.url).create(seats=SOLO)
        for path in lists:
            response = Person(server.url).get(path).raise_for_status()
            assert "set-cookie" not in response.headers, path
            # A newcomer is set a puzzle of the bank, which is nobody's own.
            shared = ("unreadable", "next", "bank")
            assert not any(v for k, v in response.json().items() if k not in shared), path


def test_my_tables_are_listed_latest_first_and_nobody_elses(server, me):
    old, new = (me.create(seats=["open", "me", "open", "open"])["id"] for _ in range(2))
    assert me.http.cookies["hearts"] in me.get("/tables").headers["set-cookie"]
    other = Person(server.url)
    other.look(old)
    assert ([table["id"] for table in me.tables()], other.tables()) == ([new, old], [])
    other.join(old)
    listed = fitted(TableList, me.get("/tables").content)["tables"]
    assert [(table["id"], table["seat"]) for table in listed] == [(old, 1), (new, 1)]

    assert me.http.delete(f"/api/tables/{old}").status_code == 200
    assert [table["id"] for table in me.tables()] == [new]
    assert (me.look(old)["seat"], len(other.tables())) == (1, 1)


def test_rules_travel_by_their_code(me):
    presets = fitted(list[RulesInfo], me.get("/presets").content)
    assert [each["code"] for each in presets] == list(PRESETS)
    chosen = me.post("/rules", {"preset": "spot", "rules": {"players": 5, "sun": True}}).json()
    assert (chosen["changed"], len(chosen["differences"])) == (["players", "sun"], 2)
    assert chosen["options"] == Rules.preset("spot", players=5, sun=True).to_dict()
    assert me.get(f"/rules/{chosen['code']}").json() == chosen
    assert me.create(code=chosen["code"], seats=["me", *["open"] * 4])["rules"] == chosen
    book = fitted(Rulebook, me.get(f"/rules/{chosen['code']}/book").content)
    assert book["sections"][0]["name"] == "aim"
    assert all(me.get(f"/rules/{each['code']}").is_success for each in book["variants"])


def test_a_quiet_socket_hears_heartbeats_and_what_it_says_is_ignored(me, monkeypatch):
    assert follower.HEARTBEAT_SECONDS <= 15
    monkeypatch.setattr(follower, "HEARTBEAT_SECONDS", 0.05)
    with me.socket(me.create(seats=["me", "open", "open", "open"])["id"]) as socket:
        socket.connection.send("hello")
        assert [socket.until("heartbeat") for _ in range(3)] == [{"type": "heartbeat"}] * 3
    assert [message["type"] for message in socket.heard[:3]] == ["opened", "joined", "presence"]


def test_the_script_in_the_docs_plays_a_deal(server, capsys, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    page = (Path(__file__).parents[2] / "docs" / "http.md").read_text("utf-8")
    script = page.split("```python\n")[1].split("```")[0]
    exec(script.replace("http://127.0.0.1:8000", server.url), {})
    assert sum(json.loads(capsys.readouterr().out)) == 13
