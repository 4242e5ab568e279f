"""What one player and one address may store, by whatever route."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from itertools import count

import pytest

from hearts.app.refusals import Refused
from hearts.server.limits import Limiter
from hearts.server.settings import NO_LIMITS, Limits
from tests.support.clients import Person, first_move, play, reason
from tests.support.coaching import short_record
from tests.support.server import server_thread

LOBBY = {"seats": ["me", "open", "open", "open"]}


def limited(database, **limits):
    chosen = replace(NO_LIMITS, **limits)
    public = "https://hearts.example.org"
    return server_thread(database, public_url=public, limits=chosen, proxies=["127.0.0.1"])


def from_address(server, address="192.0.2.1"):
    return Person(server.url, headers={"X-Forwarded-For": address})


def renames(person):
    id = person.create(**LOBBY)["id"]
    return (person.ask(id, "join", name=f"名前 {number}") for number in count())


def posts(path, body=None):
    return lambda person: (person.post(path, body) for _ in count())


WAYS_TO_STORE = {
    "renames": renames,
    "tables": posts("/tables"),
    "pads": posts("/pads", {"names": ["A", "B", "C", "D"]}),
    "imports": posts("/reviews", json.loads(short_record(deals=4).dumps())),
    "links": posts("/me/links"),
}


def first_refusal(responses):
    return next(each for each, _ in zip(responses, range(999), strict=False) if each.is_error)


def size_of(path):
    with closing(sqlite3.connect(path)) as connection:
        pages = connection.execute("PRAGMA page_count").fetchone()[0]
        return pages * connection.execute("PRAGMA page_size").fetchone()[0]


@pytest.mark.parametrize("way", WAYS_TO_STORE)
def test_an_address_stores_about_its_share_and_no_more(tmp_path, way):
    with limited(tmp_path / "db", stored_kb_per_address=60) as server:
        before = size_of(tmp_path / "db")
        refusal = first_refusal(WAYS_TO_STORE[way](from_address(server)))
        assert reason(refusal, 429) == "too-much-stored"
        assert int(refusal.headers["retry-after"]) > 0
        assert 30_000 < size_of(tmp_path / "db") - before < 100_000
        assert reason(from_address(server).post("/tables", LOBBY), 429) == "too-much-stored"
        assert from_address(server, "192.0.2.2").create(**LOBBY)


def test_a_player_past_the_limit_can_read_and_delete_and_spares_the_neighbours(database):
    with limited(database, stored_kb_per_player=16, stored_kb_per_address=100) as server:
        ann = from_address(server)
        assert reason(first_refusal(WAYS_TO_STORE["imports"](ann)), 429) == "too-much-stored"
        kept = ann.get("/reviews").json()["games"]
        assert reason(first_refusal(WAYS_TO_STORE["imports"](ann)), 429) == "too-much-stored"
        assert ann.get("/reviews").json()["games"] == kept
        assert ann.http.delete(f"/api/reviews/{kept[0]['id']}").status_code == 200
        assert from_address(server).create(**LOBBY)


def test_bots_go_on_when_the_move_that_woke_them_used_up_a_share(tmp_path):
    with limited(tmp_path / "db", stored_kb_per_player=2) as server:
        ann = from_address(server)
        id = ann.create(seats=["me", "easy", "easy", "easy"])["id"]
        table = ann.wait_for_move(id)
        while (answer := ann.move(id, first_move(table))).is_success:
            table = ann.wait_for_move(id)
        assert reason(answer, 429) == "too-much-stored"
        assert table["phase"] == "play"
        assert ann.look(id) == table
        assert ann.get("/me/statistics").status_code == 200


def test_a_game_is_far_below_the_default_share(tmp_path):
    with limited(tmp_path / "db", stored_kb_per_player=Limits().stored_kb_per_player // 500) as at:
        ann = from_address(at)
        id = ann.create(preset="one-deal", seats=["me", "easy", "easy", "easy"])["id"]
        assert play(id, [ann])["phase"] == "game-over"


def test_requests_without_a_cookie_count_as_one_player_of_their_address(tmp_path):
    with limited(tmp_path / "db", tables_per_player=2, requests_per_player=4) as server:
        answers = [from_address(server).post("/tables", LOBBY) for _ in range(5)]
        assert [answer.status_code for answer in answers[:2]] == [201, 201]
        reasons = [reason(answer, 429) for answer in answers[2:]]
        assert reasons == ["too-many-tables", "too-many-tables", "too-many-requests"]
        assert from_address(server).http.get("/").status_code == 200
        assert from_address(server, "192.0.2.2").create(**LOBBY)


def test_an_overdrawn_share_is_paid_back_with_time():
    now = [0.0]
    share = Limiter(Limits(stored_kb_per_player=24), clock=lambda: now[0]).share_of("ann", "here")
    share.spend(26_000, may_refuse=True)
    with pytest.raises(Refused, match="180 minutes") as caught:
        share.spend(1, may_refuse=True)
    now[0] += caught.value.retry_after + 1
    share.spend(1, may_refuse=True)
