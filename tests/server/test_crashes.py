"""Real processes, killed and starved: every acknowledged move is there, once."""

import json
import random
import sys
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidHandshake

from hearts.core.record import Record
from tests.support.clients import Person, first_move, friends, play, reason, table_of
from tests.support.server import running_server, wait_until

pytestmark = pytest.mark.slow


class Stubborn:
    """Plays one seat as a browser does: it sends a move again, to any server, until answered."""

    def __init__(self, person, id, urls, stop):
        self.person, self.id, self.urls, self.stop = person, id, urls, stop
        self.acknowledged, self.heard, self.retries = [], [], 0
        self.seat, self.news = person.look(id)["seat"], threading.Event()

    def insist(self, request):
        while not self.stop.is_set():
            try:
                response = request()
                if response.status_code != 503:
                    return table_of(response)
            except httpx.TransportError:
                self.urls = [*self.urls[1:], self.urls[0]]
                self.person.go_to(self.urls[0])
            self.retries += 1
            time.sleep(0.03)
        raise TimeoutError

    def play(self):
        for number in count():
            self.news.clear()
            table = self.insist(lambda: self.person.get(f"/tables/{self.id}"))
            if table["phase"] == "game-over":
                return
            if move := first_move(table):
                body = {"id": str(number), "deal": table["deal"], **move}
                self.insist(lambda: self.person.move(self.id, body))  # noqa: B023
                self.acknowledged.append((table["seat"], body))
            else:
                self.news.wait(0.2)

    def is_called_by(self, message):
        return message.get("turn") == self.seat or message["type"] not in ("passed", "played")

    def listen(self):
        while not self.stop.is_set():
            try:
                with self.person.socket(self.id, f"since={len(self.heard)}") as socket:
                    while True:
                        message = socket.until()
                        self.heard += [message] if "seq" in message else []
                        if self.is_called_by(message):
                            self.news.set()
                        if message["type"] == "game-over":
                            return
            except (OSError, ConnectionClosed, InvalidHandshake):
                time.sleep(0.05)


@contextmanager
def playing(id, people, urls):
    """Each person plays and listens, starting on a server of their own, until the game is over."""
    stop, players = threading.Event(), []
    for number, person in enumerate(people):
        first = number % len(urls)
        person.go_to(urls[first])
        players.append(Stubborn(person, id, urls[first:] + urls[:first], stop))
    with ThreadPoolExecutor(2 * len(people)) as pool:
        work = [pool.submit(job) for player in players for job in (player.play, player.listen)]
        try:
            yield players
            for job in work:
                job.result(180)
        finally:
            stop.set()


def assert_each_move_is_there_once(id, players):
    for player in players:
        log, deal, stored = player.person.backlog(id), 0, Counter()
        assert player.heard == log, "nobody heard of an event that was then lost"
        assert [event["seq"] for event in log] == list(range(1, len(log) + 1))
        seat = player.acknowledged[0][0]
        for event in log:
            deal = event.get("deal", deal)
            is_move = event["type"] in ("passed", "played") and not event.get("claimed")
            if is_move and event["seat"] == seat:
                stored[deal, json.dumps(event.get("card") or event["cards"])] += 1
        moves = [body for _, body in player.acknowledged if "next" not in body]
        assert stored == Counter((m["deal"], json.dumps(m.get("play") or m["pass"])) for m in moves)

        # Sent yet again, after all those restarts, each still succeeds and does nothing.
        for _, body in player.acknowledged[::7]:
            assert table_of(player.person.move(id, body))["seq"] == len(log)
    game = Record.loads(player.person.get(f"/tables/{id}/record").content).game
    assert (game.over, list(game.totals)) == (True, log[-1]["totals"])


def after_more_moves(players, moves):
    goal = sum(len(player.acknowledged) for player in players) + moves
    wait_until(lambda: sum(len(player.acknowledged) for player in players) >= goal, 90, "play")


@contextmanager
def each_refused(players):
    """Waits afterwards until every player has had to send something again."""
    before = {player: player.retries for player in players}
    yield
    wait_until(lambda: all(each.retries > before[each] for each in players), 90, "a refusal")


def test_kill_9_at_random_moments(tmp_path):
    rng = random.Random(0)
    with running_server(tmp_path) as server:
        people = [Person(server.url), Person(server.url)]
        id = people[0].create(rules={"deals": 4}, seats=["me", "easy", "open", "medium"])["id"]
        people[1].join(id)
        with playing(id, people, [server.url]) as players:
            for _ in range(6):
                after_more_moves(players, rng.randint(1, 12))
                time.sleep(rng.random() * 0.03)
                with each_refused(players):
                    server.kill()
                server.start()
        assert_each_move_is_there_once(id, players)
        assert [table["phase"] for table in people[0].tables()] == ["game-over"]
        assert "Traceback" not in server.output


def test_two_servers_on_postgres_through_a_kill_and_a_database_restart(tmp_path, postgres):
    db = postgres.new_database()
    with running_server(tmp_path, db=db) as one, running_server(tmp_path, db=db) as other:
        people = [Person(one.url) for _ in range(3)]
        seats = ["me", "open", "easy", "open"]
        id = people[0].create(rules={"deals": 3}, seats=seats)["id"]
        for person in people[1:]:
            person.join(id)
        with playing(id, people, [one.url, other.url]) as players:
            after_more_moves(players, 25)
            one.kill()
            after_more_moves(players, 15)
            with each_refused(players):
                postgres.stop()
            assert reason(Person(other.url).get("/health"), 503) == "storage-failed"
            postgres.start()
            after_more_moves(players, 5)
        assert_each_move_is_there_once(id, players)
        assert "Traceback" not in other.output


def test_reactions_and_presence_cross_servers_and_presence_dies_with_one(tmp_path, postgres):
    db = postgres.new_database()
    with running_server(tmp_path, db=db) as one:
        id, (ann, bob, _) = friends(one.url, 3)
        with bob.socket(id), running_server(tmp_path, db=db) as later:
            ann.go_to(later.url)
            with ann.socket(id) as socket:
                socket.until("presence", connected=[0, 1])
                assert reason(ann.ask(id, "stand-in", seat=1), 422) == "still-connected"
                bob.ask(id, "react", reaction="hello")
                assert socket.until("reaction")["seat"] == 1
                with Person(one.url).socket(id):
                    socket.until("presence", connected=[0, 1], onlookers=1)
                socket.until("presence", connected=[0, 1], onlookers=0)
                one.kill()
                socket.until("presence", connected=[0])
                table_of(ann.ask(id, "stand-in", seat=1, level="easy"))
                assert socket.until("passed")["seat"] == 1


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
def test_when_no_file_can_grow_moves_are_refused_until_one_can(tmp_path):
    import resource

    with running_server(tmp_path) as server:
        id, people = friends(server.url, 3, rules={"deals": 1})
        before = people[0].look(id)
        move = {"id": "a", **first_move(before)}
        _, hard = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4096, hard))
        assert reason(people[0].move(id, move), 503).startswith("storage-")
        assert people[0].look(id) == before
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (hard, hard))
        assert table_of(people[0].move(id, move))["seq"] == before["seq"] + 1
        play(id, people)
        over = people[0].look(id)
        server.restart()
        assert people[0].look(id) == over
        assert "storage failed" in server.output


@pytest.mark.skipif(sys.platform == "win32", reason="terminate() is a kill there")
def test_a_clean_shutdown_closes_sockets_and_leaves_one_file(tmp_path):
    with running_server(tmp_path, "--log-level", "debug") as server:
        me = Person(server.url)
        id = me.create(name="Yuki", seats=["me", "easy", "easy", "easy"])["id"]
        me.look(id)
        with me.socket(id) as socket:
            assert server.stop() == 0
            with pytest.raises(ConnectionClosed) as caught:
                socket.until("never")
        assert caught.value.rcvd.code == 1012
    assert [path.name for path in tmp_path.glob("hearts.db*")] == ["hearts.db"]
    assert f"GET /api/tables/{id[:6]}… 200" in server.output
    for secret in (id, "Yuki", me.http.cookies["hearts"], "Traceback", "ERROR"):
        assert secret not in server.output


def test_the_first_page_does_not_wait_for_numba(tmp_path):
    with running_server(tmp_path, env={"PYTHONPROFILEIMPORTTIME": "1"}) as server:
        assert "fastapi" in server.output
        assert "numba" not in server.output


def test_a_master_says_when_it_is_ready_and_then_moves(tmp_path):
    with running_server(tmp_path) as server:
        me = Person(server.url)
        id = me.create(seats=["me", "master", "easy", "open"])["id"]
        with me.socket(id) as socket:
            socket.until("presence", getting_ready=[1])
            me.ask(id, "start", level="hard")
            socket.until("presence", seconds=300, getting_ready=[])
        wait_until(lambda: me.look(id)["to_move"] == [0], 120)
        assert "Traceback" not in server.output
