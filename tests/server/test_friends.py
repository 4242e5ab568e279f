"""People coming and going."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from hearts import Deal, Rules
from hearts.core.shuffle import Layout
from hearts.table import advance
from tests.support.clients import SHORT_DECK, Person, first_move, friends, play, reason, table_of
from tests.support.rigged import moon_hands, shoot
from tests.support.server import server_thread, wait_until

ONE_SHORT_DEAL = {"deals": 1, **SHORT_DECK}


def test_from_the_lobby_to_the_first_deal(server, me):
    lobby = me.create(seats=["me", "open", "open", "open"], name="Ann")
    id, bob, cat = lobby["id"], Person(server.url), Person(server.url)
    assert (lobby["phase"], lobby["host"], lobby["hand"]) == ("waiting", 0, [])
    assert reason(me.move(id, {"play": "2C"}), 422) == "not-started"
    bob.look(id)
    with bob.socket(id) as socket:
        socket.until("presence", connected=[], onlookers=1)
        assert bob.join(id, name="Bob")["seat"] == 1
        socket.until("presence", connected=[1], onlookers=0)
        cat.join(id)
        assert reason(bob.ask(id, "start"), 403) == "not-host"
        assert reason(bob.ask(id, "seats", seat=2, to="open"), 403) == "not-host"
        table_of(me.ask(id, "seats", seat=2, to="random"))
        assert (cat.look(id)["seat"], cat.tables()) == (None, [])
        table = table_of(me.ask(id, "start", level="easy"))
        assert socket.until("dealt")["hand"] == bob.look(id)["hand"] != []
    assert [seat["level"] for seat in table["seats"]] == [None, None, "random", "easy"]


def test_an_invitation_gives_away_no_seat_that_is_taken(server):
    id, people = friends(server.url, 3)
    late = Person(server.url)
    table = late.join(id, name="Late")
    assert (table["seat"], table["hand"], table["seq"]) == (None, [], people[0].look(id)["seq"])
    for move in (first_move(people[0].look(id)), {"next": True}, {"undo": True}):
        assert reason(late.move(id, move), 403) == "not-seated"
    assert reason(late.ask(id, "stand-in", seat=0), 403) == "not-seated"
    assert reason(late.ask(id, "rematch"), 403) == "not-seated"
    assert reason(late.ask(id, "seats", seat=0, to="open"), 403) == "not-host"
    assert reason(people[1].move(id, first_move(people[0].look(id))), 422) == "card-not-held"


def test_invitations_cannot_be_guessed(me):
    ids = [me.create(seats=["me", "open", "open", "open"])["id"] for _ in range(12)]
    assert {len(id) for id in ids} == {20}
    assert all(len(set(letters)) > 3 for letters in zip(*ids, strict=True))
    assert reason(me.get(f"/tables/{ids[0][:-1]}"), 404) == "no-such-table"


def test_a_bot_stands_in_until_the_person_returns(server):
    id, (ann, bob, cat) = friends(server.url, 3)
    with ann.socket(id) as watching:
        with bob.socket(id):
            watching.until("presence", connected=[0, 1])
            assert reason(cat.ask(id, "stand-in", seat=1), 422) == "still-connected"
            assert reason(ann.ask(id, "seats", seat=1, to="open"), 422) == "still-connected"
        watching.until("presence", connected=[0])
        table_of(cat.ask(id, "stand-in", seat=1, level="easy"))
        play(id, [ann, cat], until=lambda table: len(table["tricks"]) == 2)
        with bob.socket(id) as back:
            assert back.until("returned")["player"]["level"] is None
            assert watching.until("returned")["seat"] == 1
    assert play(id, [ann, cat], until=lambda table: table["turn"] == 1)["seats"][1]["level"] is None
    assert bob.look(id)["legal"]


def test_whoever_loses_a_seat_sees_no_more_of_it(server):
    id, (ann, bob, _) = friends(server.url, 3)
    heir, hand = Person(server.url), bob.look(id)["hand"]
    with bob.socket(id, "snapshots=true") as socket:
        socket.until("presence")
        table_of(bob.ask(id, "seats", seat=1, to="open"))
        assert heir.join(id)["hand"] == []
        assert socket.until("passed")["cards"] == socket.until("snapshot")["table"]["hand"] == []
    assert reason(bob.move(id, {"pass": hand[:3]}), 403) == "not-seated"
    assert [person.backlog(id)[-1]["cards"] for person in (heir, ann)] == [[], []]


def test_a_turn_timer_moves_for_whoever_runs_out(tmp_path):
    with server_thread(tmp_path / "db") as server:
        began = time.monotonic()
        id, (ann, *_) = friends(server.url, 3, turn_seconds=1)
        with ann.socket(id) as socket:
            socket.until("received")
            assert time.monotonic() - began >= 1
            socket.until("played")
            assert time.monotonic() - began >= 2, "each turn has its own time"
            assert 0 <= socket.until("clock")["seconds_left"] <= 1
        assert [seat["level"] for seat in ann.look(id)["seats"]] == [None] * 3


def test_a_rematch_is_one_table_however_many_ask(server, me):
    seats = ["me", "open", "easy", "random"]
    old, bob = me.create(rules=ONE_SHORT_DEAL, seats=seats, hints=True), Person(server.url)
    id = bob.join(old["id"], name="Bob")["id"]
    assert reason(me.ask(id, "rematch"), 422) == "game-not-over"
    me.ask(id, "stand-in", seat=1, level="easy")
    play(id, [me])
    new = table_of(bob.ask(id, "rematch"))
    assert table_of(me.ask(id, "rematch"))["id"] == me.look(id)["rematch"] == new["id"] != id
    assert me.backlog(id)[-1]["table"] == new["id"]
    assert (new["seat"], new["host"], new["hints"], new["rules"]) == (1, 0, True, old["rules"])
    assert new["seats"][1] == {"kind": "person", "name": "Bob", "level": None}
    assert len(bob.tables()) == 2


def test_a_timed_rematch_waits_for_its_people(server):
    id, people = friends(server.url, 3, rules=ONE_SHORT_DEAL, turn_seconds=3600)
    play(id, people)
    ann, bob, cat = people
    new = table_of(ann.ask(id, "rematch"))["id"]
    with ann.socket(new) as socket, bob.socket(new):
        socket.until("presence", connected=[0, 1])
        table_of(cat.ask(id, "rematch"))
        assert socket.until("clock")["seconds_left"] > 3590
    assert {event["seat"] for event in socket.events if event["type"] == "returned"} == {0, 1, 2}


def test_only_the_timers_moves_say_that_time_ran_out(server):
    id, (ann, *_) = friends(server.url, 3, turn_seconds=3600)
    ann.move(id, first_move(ann.look(id)))
    ann.ask(id, "stand-in", seat=1, level="easy")
    server.run_out_of_time(id)
    with ann.socket(id) as socket:
        socket.until("received")
    passes = [event for event in socket.events if event["type"] == "passed"]
    assert {event["seat"]: event["timed_out"] for event in passes} == {0: False, 1: False, 2: True}


def test_a_challenges_seats_cannot_change_and_its_end_cannot_be_undone(server, me):
    id = me.create(rules=ONE_SHORT_DEAL, seats=["me", "easy", "easy", "easy"])["id"]
    play(id, [me])
    challenge, bob = me.post("/challenges", {"table": id, "deal": 0}).json(), Person(server.url)
    own = bob.post(f"/challenges/{challenge['id']}/join", {}).json()["table"]
    for to in ("open", "random"):
        assert reason(bob.ask(own, "seats", seat=1, to=to), 422) == "challenge-seats"
    assert reason(bob.ask(own, "stand-in", seat=0, level="master"), 422) == "challenge-seats"
    assert not play(own, [bob])["can_undo"]
    assert reason(bob.move(own, {"undo": True}), 422) == "challenge-over"


def test_someone_who_waits_for_a_seat_is_in_the_rematch(server, me):
    id, bob = me.create(rules=ONE_SHORT_DEAL, seats=["me", *["easy"] * 3])["id"], Person(server.url)
    me.ask(id, "seats", seat=2, to="open")
    waiting = bob.join(id, name="Bob")
    assert (waiting["seat"], waiting["reserved_seat"]) == (None, 2)
    assert me.look(id)["reserved"] == [{"seat": 2, "name": "Bob"}]
    play(id, [me])
    assert table_of(bob.ask(id, "rematch"))["seat"] == 2


def test_friends_choose_their_partners_and_keep_them_in_a_rematch(server, me):
    game = {"preset": "partners", "rules": {**ONE_SHORT_DEAL, "ties": "share"}}
    id = me.create(**game, seats=["me", "open", "open", "open"], host_starts=True)["id"]
    rivals = [Person(server.url) for _ in range(2)]
    assert [
        each.join(id, seat=seat)["seat"] for each, seat in zip(rivals, (3, 1), strict=True)
    ] == [3, 1]
    with ThreadPoolExecutor() as pool:
        answers = list(pool.map(lambda each: each.ask(id, "sit", seat=2), rivals))
    assert sorted(answer.status_code for answer in answers) == [200, 422]

    seq = me.look(id)["seq"]
    for _ in range(2):
        assert table_of(me.ask(id, "swap", seat=0, other=2, seq=seq))["host"] == 2
    assert reason(me.ask(id, "swap", seat=1, other=2, seq=seq), 422) == "seats-changed"
    assert reason(me.ask(id, "sit", seat=4), 400) == "bad-number"
    table_of(me.ask(id, "start", level="easy"))
    table = play(id, [me, *rivals])
    assert table["rules"]["sides"] == [[0, 2], [1, 3]]
    assert table["totals"][:2] == table["totals"][2:]
    again = table_of(me.ask(id, "rematch"))
    assert (again["seats"], again["seat"], again["phase"]) == (table["seats"], 2, "pass")


def test_a_second_pass_has_its_own_time_and_its_own_stand_in(server):
    id, (ann, *_) = friends(server.url, 3, preset="nakayoshi", turn_seconds=3600)
    late = first_move(ann.look(id))
    ann.ask(id, "stand-in", seat=1, level="easy")
    with ann.socket(id) as socket:
        server.run_out_of_time(id)
        assert socket.until("received")["turn"] is None
        assert socket.until("clock")["seconds_left"] > 3500
        assert reason(ann.move(id, late), 422) in ("wrong-pass", "not-passing")
        wait_until(lambda: ann.look(id)["to_move"] == [0, 2])
        server.run_out_of_time(id)
        socket.until("received")
    passes = [event for event in socket.events if event["type"] == "passed"]
    by_timer = [(each["seat"], each["timed_out"]) for each in passes]
    assert by_timer[3:] == [(1, False), (0, True), (2, True)]


@pytest.mark.parametrize("chooser", ["person", "stand-in", "timer"])
def test_a_moon_is_chosen_by_whoever_moves_for_the_shooter(server, monkeypatch, chooser):
    options = {"players": 3, "passing": "none", "moon": "choose", "opening": "rotate", **SHORT_DECK}
    rules = Rules(**options)
    monkeypatch.setattr(advance, "shuffled", lambda rules: Layout(moon_hands(rules, 0)))
    id, people = friends(server.url, 3, rules=options, turn_seconds=3600)
    for seat, (card,) in shoot(Deal(rules, moon_hands(rules, 0)), 0).moves:
        table = table_of(people[seat].move(id, {"play": str(card)}))
    assert (table["phase"], table["turn"]) == ("choose", 0)
    with people[1].socket(id) as socket:
        if chooser == "person":
            assert reason(people[0].move(id, {"moon": "best"}), 400) == "bad-choice"
            for _ in range(2):
                table_of(people[0].move(id, {"id": "once", "moon": "shooter"}))
        elif chooser == "stand-in":
            table_of(people[1].ask(id, "stand-in", seat=0, level="easy"))
        else:
            server.run_out_of_time(id)
        chosen, result = socket.until("moon-chosen"), socket.until("deal-over")
    way = "shooter" if chooser == "person" else "others"
    assert (chosen["moon"], chosen["timed_out"], result["moon"]) == (way, chooser == "timer", way)
    assert people[2].get(f"/tables/{id}/record").json()["deals"][0]["moon"] == way
