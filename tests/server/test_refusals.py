"""Bad input gets a clear refusal in the caller's language, and changes nothing."""

import json
import socket

import pytest
from websockets.exceptions import InvalidStatus

from hearts.app import rules
from tests.support.clients import Person, friends, reason, table_of

BAD_TABLES = [
    ({"preset": "bridge"}, "bad-choice"),
    ({"preset": 3}, "wrong-type"),
    ({"rules": []}, "not-a-table"),
    ({"rules": {"player": 4}}, "unknown-option"),
    ({"rules": {"players": 8}}, "bad-number"),
    ({"rules": {"players": 4.0}}, "bad-number"),
    ({"rules": {"removed": ["2C"]}}, "uneven-deck"),
    ({"code": "classic.!"}, "bad-rules-link"),
    ({"code": "classic", "preset": "classic"}, "code-and-rules"),
    ({"seats": "me"}, "wrong-type"),
    ({"seats": []}, "not-one-per-seat"),
    ({"seats": ["me", "easy", "easy"]}, "not-one-per-seat"),
    ({"seats": ["me", "easy", "easy", "genius"]}, "bad-choice"),
    ({"seats": ["me", "me", "easy", "easy"]}, "seated-twice"),
    ({"seats": ["easy"] * 4}, "only-bots"),
    ({"name": "x" * 41}, "name-too-long"),
    ({"name": "a\x1b[2J"}, "name-has-control"),
    ({"name": "a\ud800"}, "name-has-control"),
    ({"turn_seconds": 0}, "too-small"),
    ({"turn_seconds": True}, "wrong-type"),
    ({"turn_seconds": 10**400}, "too-large"),
    ({"colour": "red"}, "unknown-field"),
    ([], "not-a-table"),
    (b"{", "bad-json"),
    (b'{"name": "a", "name": "b"}', "listed-twice"),
    (b"[" * 30000 + b"]" * 30000, "json-too-complex"),
    (b'{"rules":' * 100 + b"1" + b"}" * 100, "json-too-complex"),
    (b"\xff\x00\x00\x00\x00", "body-not-text"),
]
BAD_MOVES = [
    ({"play": "2C"}, 400, "missing-field"),
    ({"id": 1, "play": "2C"}, 400, "wrong-type"),
    ({"id": "x" * 65, "play": "2C"}, 400, "too-long"),
    ({"id": "a"}, 400, "not-one-move"),
    ({"id": "a", "next": False}, 400, "not-one-move"),
    ({"id": "a", "play": "2C", "undo": True}, 400, "not-one-move"),
    ({"id": "a", "next": 1}, 400, "wrong-type"),
    ({"id": "a", "play": "1X"}, 400, "bad-card"),
    ({"id": "a", "play": 7}, 400, "wrong-type"),
    ({"id": "a", "pass": "QS"}, 400, "wrong-type"),
    ({"id": "a", "pass": ["QS"] * 53}, 400, "too-many"),
    ({"id": "a", "pass": []}, 422, "wrong-pass-count"),
    ({"id": "a", "pass": ["QS", "qs", "AS"]}, 422, "repeated-card"),
    ({"id": "a", "play": "2C", "deal": -1}, 400, "too-small"),
    ({"id": "a", "play": "2C", "deal": 1}, 422, "wrong-deal"),
    ({"id": "a", "undo": True}, 422, "undo-off"),
]


def refused_in_both_languages(person, path, body, status):
    content = body if isinstance(body, bytes) else json.dumps(body)
    english, japanese = (
        person.http.post(f"/api{path}", content=content, headers={"Accept-Language": language})
        for language in ("en-GB,ja;q=0.5", "fr, en;q=0.2, ja-JP;q=0.9")
    )
    assert japanese.json()["message"].endswith("。")
    assert english.json()["message"].endswith(".")
    return reason(english, status)


def test_bad_tables(me):
    found = [refused_in_both_languages(me, "/tables", body, 400) for body, _ in BAD_TABLES]
    assert found == [expected for _, expected in BAD_TABLES]
    assert me.tables() == []


def test_bad_moves(server):
    id, (ann, *_) = friends(server.url, 3)
    before = ann.look(id)
    for body, status, expected in BAD_MOVES:
        assert refused_in_both_languages(ann, f"/tables/{id}/moves", body, status) == expected
    assert ann.look(id) == before


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_body_reads_the_same_however_a_shell_saved_and_labelled_it(me, encoding):
    body = '{"name": "ゆき",\r\n "seats": ["me", "open", "open", "open"]}'.encode(encoding)
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    table = table_of(me.http.post("/api/tables", content=body, headers=form), 201)
    assert table["seats"][0]["name"] == "ゆき"


@pytest.mark.parametrize("encoding", ["utf-16", "cp932"])
def test_a_body_that_is_not_utf_8_is_told_so(me, encoding):
    refusal = me.http.post("/api/tables", content='{"name": "ゆき"}'.encode(encoding))
    assert (reason(refusal, 400), "UTF-8" in refusal.text) == ("body-not-text", True)


def test_a_body_may_be_64_kb_and_no_more(server, me):
    assert me.http.post("/api/rules", content=b"{}".ljust(65536)).status_code == 200
    assert reason(me.http.post("/api/rules", content=b"{}".ljust(65537)), 413) == "body-too-large"
    assert reason(me.http.post("/api/rules", content=[b" " * 40000] * 2), 413) == "body-too-large"
    with socket.create_connection(("127.0.0.1", server.port), timeout=10) as raw:
        raw.sendall(b"POST /api/tables HTTP/1.1\r\nHost: localhost\r\n")
        raw.sendall(b"Content-Length: 1000000000\r\n\r\n")
        assert raw.recv(12) == b"HTTP/1.1 413", "refused before the body is sent"


def test_unknown_addresses_and_methods(me):
    for id in ("nope", "0" * 20, "%00", "%ED%A0%80", "x" * 5000):
        assert reason(me.get(f"/tables/{id}"), 404) == "no-such-table"
    assert reason(me.get("/nothing"), 404) == "no-such-route"
    assert reason(me.http.put("/api/tables"), 405) == "wrong-method"
    assert reason(me.http.post("/"), 405) == "wrong-method"
    assert reason(me.get("/qr"), 400) == "missing-field"
    assert reason(me.get("/qr", params={"text": "あ" * 200}), 400) == "qr-too-long"


def socket_refusal(person, id, query="", **options):
    with pytest.raises(InvalidStatus) as caught, person.socket(id, query, **options):
        pass
    return caught.value.response.status_code, json.loads(caught.value.response.body)["reason"]


def test_a_socket_is_refused_as_a_request_is(me):
    id = me.create(seats=["me", "open", "open", "open"])["id"]
    assert socket_refusal(me, "nope") == (404, "no-such-table")
    assert socket_refusal(me, f"{id}/more") == (404, "no-such-route")
    assert socket_refusal(me, id, "since=x") == (400, "wrong-type")
    assert socket_refusal(me, id, "since=-1") == (400, "too-small")
    assert socket_refusal(me, id, origin="http://elsewhere.example") == (403, "other-origin")


def test_a_cookie_that_is_not_ours_is_replaced(server):
    response = Person(server.url, headers={"Cookie": 'hearts="; x'}).post("/tables")
    assert len(response.cookies["hearts"]) == 43


def test_a_fault_of_our_own_is_logged_and_gives_nothing_away(me, monkeypatch, caplog):
    monkeypatch.setattr(rules, "rules_info_of", lambda code: {}["a secret"])
    response = me.get("/presets")
    assert reason(response, 500) == "server-fault"
    assert "a secret" in caplog.text
    assert "a secret" not in response.text
