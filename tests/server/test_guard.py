"""Host, Origin, headers, pages and limits."""

import json
import logging
import re
from contextlib import ExitStack, suppress
from dataclasses import asdict, replace
from xml.etree import ElementTree

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from hearts.app.refusals import Refused
from hearts.locales import say
from hearts.server.limits import Limiter, address_key
from hearts.server.settings import NO_LIMITS, Limits
from tests.support.clients import Person, reason
from tests.support.nginx import HOSTING
from tests.support.server import server_thread, wait_until

LOBBY = {"seats": ["me", "open", "open", "open"]}
PUBLIC = "https://hearts.example.org"


def answers(person, **headers):
    return person.get("/server", headers=headers).status_code == 200


def test_only_our_own_origin_is_accepted(server, me):
    assert answers(me, Origin=server.url)
    others = ["null", "", "http://evil.example", f"http://127.0.0.1:{server.port + 1}"]
    for origin in [*others, server.url + ".evil.example", server.url.replace("http", "https")]:
        assert reason(me.post("/tables", headers={"Origin": origin}), 403) == "other-origin"
    assert me.tables() == []


def test_on_loopback_only_loopback_names_are_answered(me):
    for host in ("localhost:1", "LOCALHOST", "[::1]:8000", "127.0.0.1", "hearts.localhost"):
        assert answers(me, Host=host, Origin=f"http://{host}")
    for host in ("evil.example", "localhost.evil.example", "192.168.0.5", "a@localhost", ""):
        assert reason(me.http.get("/", headers={"Host": host}), 403) == "unknown-host"
    assert me.get("/server").json()["public_url"] is None


def test_on_a_network_its_own_kinds_of_name_are_answered(tmp_path):
    with server_thread(tmp_path / "db", lan_url="http://192.168.0.5:8000") as server:
        me = Person(server.url)
        assert all(answers(me, Host=host) for host in ("192.168.0.5:8000", "mac.local", "desktop"))
        assert not answers(me, Host="evil.example")
        assert me.get("/server").json()["public_url"] == "http://192.168.0.5:8000"


def test_every_answer_has_a_strict_policy(me):
    for response in (me.get("/tables"), me.get("/nothing"), me.http.get("/")):
        policy = response.headers["content-security-policy"]
        assert policy.startswith("default-src 'self';")
        assert "unsafe" not in policy
        assert response.headers["x-content-type-options"] == "nosniff"
    assert me.get("/tables").headers["cache-control"] == "no-store"
    assert "SocketMessage" in me.get("/openapi.json").json()["components"]["schemas"]


def test_a_qr_code_is_a_picture_and_nothing_else(me):
    response = me.get("/qr", params={"text": "<script>ハーツ</script>"})
    assert response.headers["content-type"] == "image/svg+xml"
    tags = {node.tag.partition("}")[2] for node in ElementTree.fromstring(response.text).iter()}
    assert tags == {"svg", "g", "path"}


def test_the_api_is_never_compressed_and_never_answered_with_the_page(me):
    assert "content-encoding" not in me.get("/openapi.json").headers
    for path in ("/api", "/api/", "/api/nothing"):
        assert reason(me.http.get(path), 404) == "no-such-route"
    assert reason(me.http.post("/t/abc"), 405) == "wrong-method"


def test_the_api_works_before_the_page_is_built(tmp_path, monkeypatch):
    monkeypatch.setenv("HEARTS_STATIC", str(tmp_path / "missing"))
    with server_thread(tmp_path / "db") as server:
        me = Person(server.url)
        page = me.http.get("/t/abc")
        assert (page.status_code, page.text) == (404, say("en", "refusal.page-not-built"))
        assert me.tables() == []


# Limits


def limited(tmp_path, **limits):
    chosen = replace(NO_LIMITS, **limits)
    return server_thread(tmp_path / "db", public_url=PUBLIC, limits=chosen, proxies=["127.0.0.1"])


def from_address(server, address):
    return Person(server.url, headers={"X-Forwarded-For": address})


def test_no_limit_applies_while_only_this_computer_can_connect(tmp_path):
    with server_thread(tmp_path / "db", limits=Limits(requests_per_address=1)) as server:
        assert all(answers(Person(server.url)) for _ in range(3))


def test_requests_are_limited_for_each_player_and_each_address(tmp_path, caplog):
    caplog.set_level(logging.INFO, "hearts")
    with limited(tmp_path, requests_per_player=3, requests_per_address=6) as server:
        ann, bob = from_address(server, "192.0.2.1"), from_address(server, "192.0.2.1")
        id = ann.create(**LOBBY)["id"]
        assert [answers(ann) for _ in range(9)] == [True] * 3 + [False] * 6
        refusal = ann.get(f"/tables/{id}")
        assert reason(refusal, 429) == "too-many-requests"
        assert 1 <= int(refusal.headers["retry-after"]) <= 20
        assert [answers(bob) for _ in range(3)] == [True, True, False]
        assert answers(from_address(server, "192.0.2.2"), Origin=PUBLIC)
    assert f"192.0.2.1 GET /api/tables/{id[:6]}… 429" in caplog.text
    assert id not in caplog.text


def test_new_tables_are_limited(tmp_path):
    with limited(tmp_path, tables_per_player=2, tables_per_address=3) as server:
        ann, bob = Person(server.url), Person(server.url)
        statuses = [person.post("/tables", LOBBY).status_code for person in [ann] * 3 + [bob] * 2]
        assert statuses == [201, 201, 429, 201, 429]
        assert len(ann.tables()) == 2


def test_sockets_are_limited_and_onlookers_cannot_crowd_out_a_player(tmp_path):
    limits = {"sockets_per_player": 2, "sockets_per_table": 1, "sockets_per_address": 4}
    with limited(tmp_path, **limits) as server, ExitStack() as sockets:

        def connects(person, id):
            try:
                sockets.enter_context(person.socket(id)).until("presence")
            except InvalidStatus as refusal:
                return json.loads(refusal.response.body)["reason"] != "too-many-sockets"
            return True

        ann, bob, onlooker = (Person(server.url) for _ in range(3))
        first, second = ann.create(**LOBBY)["id"], bob.create(**LOBBY)["id"]
        assert [connects(onlooker, first) for _ in range(2)] == [True, False]
        assert [connects(ann, first) for _ in range(3)] == [True, True, False]
        assert [connects(bob, second) for _ in range(2)] == [True, False]
        sockets.close()
        wait_until(lambda: ann.get("/health").json()["sockets"] == 0)
        assert connects(ann, first)


def test_a_socket_that_floods_is_closed(tmp_path):
    with limited(tmp_path, requests_per_address=9) as server:
        me = Person(server.url)
        with me.socket(me.create(**LOBBY)["id"]) as socket:
            socket.until("presence")
            with suppress(ConnectionClosed):
                for _ in range(20):
                    socket.connection.send("hello")
            with pytest.raises(ConnectionClosed, match="too-many-requests"):
                socket.until("never")


def test_a_share_refills_with_time():
    now = [0.0]
    limiter = Limiter(Limits(requests_per_player=2), clock=lambda: now[0])
    for now[0] in (0, 0, 30, 1000, 1000):
        limiter.count_request("ann", "here")
    with pytest.raises(Refused) as caught:
        limiter.count_request("ann", "here")
    assert caught.value.retry_after == 30


def test_one_ipv6_network_is_one_address():
    assert address_key("2001:db8::1") == address_key("2001:db8::f:2") != address_key("2001:db9::1")
    assert address_key("::ffff:192.0.2.1") == "192.0.2.1"


def test_the_docs_state_every_limit():
    stated = re.findall(r"^\| `(\w+)` \| (\d+) \|", HOSTING.read_text("utf-8"), re.MULTILINE)
    assert {name: int(most) for name, most in stated} == asdict(Limits())
