"""Personal links: whose they are, what they share, and how they end."""

import sqlite3

import pytest
import sqlalchemy as sa

from hearts.app.ids import hashed
from hearts.server.storage import engines, players
from hearts.server.storage.migrate import migrate
from tests.support.clients import Person, friends, reason
from tests.support.server import server_thread, wait_until

LOBBY = {"seats": ["me", "open", "open", "open"]}


def link(maker, claimer, **body):
    token = maker.post("/me/links").json()["token"]
    claimer.post("/me/claim", {"token": token, **body}).raise_for_status()


def linked(person):
    return person.get("/me/browsers").json()["browsers"]


def unlink(person, place=0):
    person.http.delete(f"/api/me/browsers/{linked(person)[place]['id']}").raise_for_status()


def listed(person):
    return {table["id"] for table in person.tables()}


@pytest.fixture
def token(me):
    return me.post("/me/links").json()["token"]


def test_a_link_says_whose_it_is_and_is_not_spent_by_that(server):
    maker, other = Person(server.url, headers={"User-Agent": "iPhone"}), Person(server.url)
    maker.create(name="Ann", **LOBBY)
    body = {"token": maker.post("/me/links").json()["token"]}
    whose = other.post("/me/links/maker", body).json()
    assert (whose["name"], whose["agent"]) == ("Ann", "iPhone")
    assert other.post("/me/claim", body).status_code == 200
    assert reason(other.post("/me/links/maker", body), 404) == "link-spent"


@pytest.mark.parametrize("who_unlinks", ["maker", "claimer"])
def test_unlinked_browsers_see_no_more_of_each_other_and_lose_nothing(server, who_unlinks):
    maker, claimer = Person(server.url), Person(server.url)
    makers, earlier = maker.create(**LOBBY)["id"], claimer.create(**LOBBY)["id"]
    link(maker, claimer, name="Bob")
    later = claimer.create(seats=["me", "easy", "easy", "easy"])
    assert maker.look(later["id"])["hand"] == later["hand"]
    assert [[each["name"] for each in linked(one)] for one in (maker, claimer)] == [["Bob"], [""]]

    with maker.socket(later["id"], "snapshots=true") as socket:
        socket.until("presence")
        unlink(maker if who_unlinks == "maker" else claimer)
        claimer.move(later["id"], {"pass": later["hand"][:3]})
        assert socket.until("passed", seat=0)["cards"] == socket.until("received")["cards"] == []
    assert maker.look(later["id"])["seat"] is claimer.look(makers)["seat"] is None
    assert (listed(maker), listed(claimer)) == ({makers}, {earlier, later["id"]})
    assert linked(maker) == linked(claimer) == []


def test_an_unlinked_browser_leaves_them_all_and_its_links_bring_nothing_back(server, me):
    phone, thief, accomplice = (Person(server.url) for _ in range(3))
    link(me, phone, name="phone")
    link(me, thief, name="thief")
    token = thief.post("/me/links").json()["token"]
    unlink(me, 1)
    accomplice.post("/me/claim", {"token": token}).raise_for_status()
    ours = {me.create(**LOBBY)["id"], phone.create(**LOBBY)["id"]}
    assert listed(me) == listed(phone) == ours
    assert listed(thief) == listed(accomplice) == set()


def test_neither_linking_nor_unlinking_shows_a_second_hand(server):
    id, (ann, bob, cat) = friends(server.url, 3)
    link(ann, bob)
    assert bob.look(id)["seat"] == 1
    hint = bob.ask(id, "hint")
    assert not hint.is_success or set(hint.json()["cards"]) <= set(bob.look(id)["hand"])
    visitor = Person(server.url)
    link(cat, visitor)
    assert visitor.look(id)["seat"] == 2
    unlink(visitor)
    link(ann, visitor)
    assert visitor.look(id)["hand"] == []


def test_unlinking_reaches_another_server(tmp_path):
    with server_thread(tmp_path / "db") as one, server_thread(tmp_path / "db") as other:
        maker, claimer = Person(one.url), Person(one.url)
        id = maker.create(**LOBBY)["id"]
        claimer.go_to(other.url)
        assert claimer.look(id)["seat"] is None
        claimer.go_to(one.url)
        link(maker, claimer)
        claimer.go_to(other.url)
        assert claimer.look(id)["seat"] == 0
        unlink(maker)
        wait_until(lambda: claimer.look(id)["seat"] is None)


def test_browsers_linked_under_schema_3_stay_linked_and_can_be_unlinked(database):
    cookies = {name: name.ljust(43, "x") for name in ("maker", "claimer", "before")}
    maker, claimer, before = map(hashed, cookies.values())
    engine = engines.make_engine(engines.database_url(database))
    migrate(engine, to="0003")
    with engine.begin() as connection:
        row = {"secret": claimer, "players": f"{maker} {before}"}
        connection.execute(sa.text("INSERT INTO devices VALUES (:secret, :players)"), row)
        unspent = row | {"secret": hashed("token")}
        connection.execute(sa.text("INSERT INTO links VALUES (:secret, :players, 1e12)"), unspent)
    engine.dispose()

    with server_thread(database) as server:
        people = {name: Person(server.url) for name in (*cookies, "third")}
        for name, cookie in cookies.items():
            people[name].http.cookies.set("hearts", cookie, domain="127.0.0.1")
        made = {name: people[name].create(**LOBBY)["id"] for name in cookies}
        assert listed(people["claimer"]) == set(made.values())
        assert listed(people["maker"]) == {made["maker"], made["claimer"]}
        assert [each["when"] for each in linked(people["maker"])] == [None]
        unlink(people["maker"])
        assert listed(people["claimer"]) == {made["claimer"], made["before"]}
        assert listed(people["maker"]) == {made["maker"]}
        people["third"].post("/me/claim", {"token": "token"}).raise_for_status()
        assert listed(people["third"]) == listed(people["claimer"])


def test_a_personal_link_carries_seats_and_history_once(server, me, token):
    lobby = {"seats": ["me", "open", "open", "open"]}
    other = Person(server.url)
    mine, theirs = me.create(**lobby)["id"], other.create(**lobby)["id"]
    other.join(mine)
    assert other.post("/me/claim", {"token": token}).status_code == 200
    assert (other.look(mine)["seat"], other.look(theirs)["seat"]) == (0, 0)
    assert {table["id"] for table in other.tables()} == {mine, theirs}
    assert other.ask(theirs, "start", level="easy").status_code == 200
    assert me.look(theirs)["seat"] is None, "the link's maker gains nothing"
    assert me.look(other.create(**lobby)["id"])["seat"] == 0
    assert reason(Person(server.url).post("/me/claim", {"token": token}), 404) == "link-spent"


def test_a_personal_link_expires(server, me, monkeypatch):
    monkeypatch.setattr(players, "LINK_SECONDS", -1)
    token = me.post("/me/links").json()["token"]
    assert reason(Person(server.url).post("/me/claim", {"token": token}), 404) == "link-spent"


def test_a_claim_past_the_limit_spends_nothing(server, token, monkeypatch):
    other = Person(server.url)
    with monkeypatch.context() as patch:
        patch.setattr(players, "MAX_IDENTITIES", 1)
        assert reason(other.post("/me/claim", {"token": token}), 409) == "too-many-links"
    assert other.post("/me/claim", {"token": token}).status_code == 200


def test_no_secret_is_stored_as_it_is(server, me, token):
    me.create(seats=["me", "open", "open", "open"])
    other, spare = Person(server.url), me.post("/me/links").json()["token"]
    other.post("/me/claim", {"token": token})
    connection = sqlite3.connect(server.parts.database.url.database)
    dump = "\n".join(connection.iterdump())
    connection.close()
    assert 'INSERT INTO "identities"' in dump
    for secret in (spare, me.http.cookies["hearts"], other.http.cookies["hearts"]):
        assert secret not in dump
