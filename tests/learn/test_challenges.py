import re

import pytest

from hearts.app import challenges
from hearts.app.challenges import ChallengeView
from tests.support.clients import SHORT_DECK, Person, first_move, friends, play, reason, table_of
from tests.support.shapes import fitted
from tests.support.stored_logs import log_as_stored, move_for, seated

SEATS = ["easy", "me", "random", "easy"]


def challenge_of(response, status=200):
    assert response.status_code == status, response.text
    fitted(ChallengeView, response.content)
    return response.json()


def finish_deal(person, id):
    return play(id, [person], lambda table: table["result"])


def join(person, sent, **body):
    return challenge_of(person.post(f"/challenges/{sent['id']}/join", body))


def read(person, sent):
    return challenge_of(person.get(f"/challenges/{sent['id']}"))


@pytest.fixture
def played(me):
    return finish_deal(me, me.create(rules=SHORT_DECK, seats=SEATS, name="Ann")["id"])


@pytest.fixture
def sent(me, played):
    return challenge_of(me.post("/challenges", {"table": played["id"], "deal": 0}), 201)


@pytest.fixture
def friend(server):
    return Person(server.url)


def test_a_friend_plays_the_same_cards_and_then_both_compare(me, played, sent, friend):
    deal = me.get(f"/tables/{played['id']}/record").json()["deals"][0]
    table = friend.look(join(friend, sent, name="Bob")["table"])
    assert (table["seat"], table["hand"]) == (1, deal["hands"][1])
    assert table["parent"] == f"challenges/{sent['id']}"
    assert [seat["level"] for seat in table["seats"]] == ["easy", None, "random", "easy"]
    assert read(me, sent)["playing"] == 1

    ended = finish_deal(friend, table["id"])
    assert (ended["phase"], ended["received"]) == ("game-over", deal["passes"][0])
    scores = [("Ann", played["result"]["points"][1]), ("Bob", ended["result"]["points"][1])]
    for person, own in ((me, "Ann"), (friend, "Bob")):
        results = read(person, sent)["results"]
        assert [(result["name"], result["points"]) for result in results] == scores
        assert [result["name"] for result in results if result["you"]] == [own]


def test_a_friend_is_told_no_card_no_score_and_no_way_to_the_first_table(played, sent, friend):
    before, after = read(friend, sent), join(friend, sent)
    for view in (before, after, friend.get("/challenges").json()):
        told = str({**view, "rules": None})
        assert played["id"] not in told
        assert not re.search("'[2-9TJQKA][CDHS]'", told)
    assert before["results"] == after["results"] == []
    table = after["table"]
    assert played["id"] not in str([friend.look(table), friend.backlog(table)])
    assert friend.get(f"/tables/{table}/record").json()["deals"] == []
    assert reason(friend.get(f"/tables/{sent['id']}"), 404) == "no-such-table"
    assert reason(friend.get(f"/reviews/{sent['id']}"), 404) == "no-such-game"


def test_asking_twice_makes_one_challenge_and_one_table(me, played, sent, friend):
    assert me.post("/challenges", {"table": played["id"], "deal": 0}).json()["id"] == sent["id"]
    assert join(friend, sent)["table"] == join(friend, sent, name="Bob")["table"]
    assert (read(friend, sent)["name"], len(friend.tables())) == ("Bob", 1)
    assert join(me, sent)["table"] == played["id"]


def test_undo_is_marked_and_cannot_better_a_result_once_seen(sent, friend, server):
    table = join(friend, sent)["table"]
    finish_deal(friend, table)
    results = read(friend, sent)["results"]
    log_as_stored(server, table, {"type": "rewound", "to": 9})
    assert read(friend, sent)["results"] == results

    other = Person(server.url)
    table = join(other, sent)["table"]
    other.move(table, first_move(other.look(table)))
    table_of(other.move(table, {"undo": True}))
    finish_deal(other, table)
    assert [result["had_help"] for result in read(other, sent)["results"]] == [False, False, True]


def test_it_stands_on_each_entrants_list_until_taken_off(me, sent, friend):
    def listed(person):
        return [
            (c["sender"], c["taken_up"]) for c in person.get("/challenges").json()["challenges"]
        ]

    assert (listed(me), listed(friend)) == ([(None, 0)], [])
    join(friend, sent)
    me.http.delete(f"/api/challenges/{sent['id']}")
    assert (listed(me), listed(friend)) == ([], [("Ann", 1)])


def test_refusals(me, played, sent, friend, monkeypatch):
    unfinished = me.create(rules=SHORT_DECK, seats=SEATS)["id"]
    assert reason(me.post("/challenges", {"table": unfinished, "deal": 0}), 404) == "no-such-deal"
    theirs = {"table": played["id"], "deal": 0}
    assert reason(friend.post("/challenges", theirs), 403) == "not-seated"
    assert reason(friend.get(f"/challenges/{played['id']}"), 404) == "no-such-challenge"
    monkeypatch.setattr(challenges, "MOST_ENTRANTS", 1)
    assert reason(friend.post(f"/challenges/{sent['id']}/join"), 409) == "challenge-full"
    assert friend.tables() == []


def helped(person, sent):
    return [result["had_help"] for result in read(person, sent)["results"]]


def take(person, sent):
    finish_deal(person, join(person, sent)["table"])


def send(person, table):
    return challenge_of(person.post("/challenges", {"table": table, "deal": 0}), 201)


@pytest.mark.parametrize(
    "changes",
    [
        [seated("left", 0), seated("joined", 0, level="random")],
        [
            *(seated("left", 0), seated("joined", 0, person="spy")),
            *(seated("left", 0), seated("joined", 0, level="easy")),
        ],
    ],
    ids=["weaker bot", "second browser"],
)
def test_a_stored_try_whose_seats_changed_is_not_unaided(server, sent, friend, changes):
    table = join(friend, sent)["table"]
    log_as_stored(server, table, *changes)
    finish_deal(friend, table)
    assert helped(friend, sent) == [False, True]


def test_a_change_of_name_in_mid_deal_is_no_help(sent, friend):
    friend.join(join(friend, sent)["table"], name="Bob")
    take(friend, sent)
    assert helped(friend, sent) == [False, False]


def test_someone_who_played_the_deal_itself_is_not_unaided(server):
    id, (ann, bob, _) = friends(server.url, 3, preset="one-deal", rules=SHORT_DECK)
    play(id, [ann, bob, _])
    sent = send(ann, id)
    take(bob, sent)
    assert helped(bob, sent) == [False, True]


def test_the_same_cards_count_as_unaided_in_one_challenge_only(server, friend):
    id, people = friends(server.url, 3, preset="one-deal", rules=SHORT_DECK)
    play(id, people)
    first, second = (send(person, id) for person in people[:2])
    join(friend, first)
    assert reason(friend.post(f"/challenges/{second['id']}/join"), 409) == "same-cards-in-play"
    take(friend, first)
    take(friend, second)
    assert (helped(friend, first), helped(friend, second)) == ([False, False], [False, True])


def test_a_replay_does_not_make_known_cards_fresh(me, played, sent, friend):
    take(friend, sent)
    replay = table_of(me.post(f"/reviews/{played['id']}/0/1/branches", {"plays": 28}), 201)
    finish_deal(me, replay["id"])
    again = send(me, replay["id"])
    take(friend, again)
    assert helped(friend, again) == [True, True]


def test_a_sender_for_whom_a_bot_moved_had_help(server, me):
    table = me.create(rules=SHORT_DECK, seats=SEATS)
    move_for(server, table["id"], 1)
    finish_deal(me, table["id"])
    assert helped(me, send(me, table["id"])) == [True]


def test_it_is_played_against_the_bots_that_played_the_deal(me, played):
    table_of(me.ask(played["id"], "seats", seat=2, to="medium"))
    assert send(me, played["id"])["levels"] == ["easy", "random", "easy"]


def test_a_newcomer_to_a_seat_cannot_send_its_earlier_deals(me, played, friend):
    table_of(me.ask(played["id"], "seats", seat=2, to="open"))
    friend.join(played["id"])
    theirs = {"table": played["id"], "deal": 0}
    assert reason(friend.post("/challenges", theirs), 403) == "not-your-deal"
