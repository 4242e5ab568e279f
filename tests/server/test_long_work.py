"""Work that takes long goes to the runner, and one person's long reads wait for each other."""

import asyncio
import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from hearts.app.room import SHORT_LOG
from tests.support.clients import Person, friends, play, reason
from tests.support.pads import NAMES, numbers
from tests.support.server import running_server, server_thread, wait_until


class Gate:
    """Stands before a server's runner, and holds the spare jobs until it is opened."""

    def __init__(self, server, monkeypatch):
        self.askers, self.dropped, self.open = [], [], threading.Event()
        runner = server.parts.app.services.runner
        run = runner.run

        async def held(job, urgency, asker):
            if urgency == "spare":
                self.askers.append(asker)
                try:
                    await asyncio.to_thread(self.open.wait, 30)
                except asyncio.CancelledError:
                    self.dropped.append(asker)
                    raise
            return await run(job, urgency, asker)

        monkeypatch.setattr(runner, "run", held)


def test_a_long_pad_is_loaded_once_and_holds_nobody_up(tmp_path, monkeypatch):
    with server_thread(tmp_path / "db") as server:
        me = Person(server.url)
        id = me.post("/pads", {"names": NAMES[:4]}).json()["id"]
        for number in range(SHORT_LOG // 2):
            add = {"id": f"a{number}", "type": "add", "after": None, "entry": numbers(13, 13, 0, 0)}
            me.post(f"/pads/{id}/edits", add).raise_for_status()
            me.post(f"/pads/{id}/sharing", {"others_may_write": number % 2 == 0})
        before = me.get(f"/pads/{id}").json()
    with server_thread(tmp_path / "db") as server, ThreadPoolExecutor() as threads:
        me.go_to(server.url)
        gate = Gate(server, monkeypatch)
        loads = [threads.submit(me.get, f"/pads/{id}") for _ in range(3)]
        wait_until(lambda: gate.askers)
        assert Person(server.url).create()
        gate.open.set()
        assert [load.result().json() for load in loads] == [before] * 3
        assert len(gate.askers) == 1


def test_long_reads_take_turns_and_those_whose_asker_has_gone_are_dropped(tmp_path, monkeypatch):
    with server_thread(tmp_path / "db") as server, ThreadPoolExecutor() as threads:
        _, (ann, bob, _) = friends(server.url, 3)
        gate = Gate(server, monkeypatch)
        first = threads.submit(ann.get, "/me/statistics")
        wait_until(lambda: gate.askers)
        for _ in range(3):
            with pytest.raises(httpx.ReadTimeout):
                ann.get("/me/statistics", timeout=0.05)
        other = threads.submit(bob.get, "/me/statistics")
        wait_until(lambda: len(set(gate.askers)) == 2)
        gate.open.set()
        assert first.result().status_code == other.result().status_code == 200
        asked = len(gate.askers)
        assert ann.get("/me/statistics").status_code == 200
        assert len(gate.askers) == asked + 1 == 3


@pytest.mark.parametrize("path", ["/me/statistics", "/me/puzzles", "/qr?text=hearts"])
def test_a_job_that_is_waiting_is_dropped_when_its_asker_hangs_up(server, me, monkeypatch, path):
    gate = Gate(server, monkeypatch)
    with socket.create_connection(("127.0.0.1", server.port)) as asker:
        asker.sendall(f"GET /api{path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
        wait_until(lambda: gate.askers)
    assert wait_until(lambda: gate.dropped, 10) == gate.askers
    gate.open.set()


@pytest.mark.slow
def test_every_kind_of_job_runs_in_a_real_worker(tmp_path):
    with running_server(tmp_path) as server:
        me = Person(server.url)
        id = me.create(rules={"deals": 4}, seats=["me", "easy", "easy", "easy"])["id"]
        play(id, [me])
        assert me.get("/me/statistics").json()["sets"][0]["overall"]["deals"] == 4
        assert me.get("/me/puzzles").json()["due"] == 0
        assert me.get("/qr?text=hearts").text.startswith("<?xml")
        imported = me.post("/reviews", content=me.get(f"/tables/{id}/record").content)
        assert len(imported.json()["deals"]) == 4
        assert reason(me.post("/reviews", content=b"{"), 400)
        pad = me.post("/sheets", content=b"Ann,Bob,Cy,Dee\n13,13,0,0\n0,20,6,0\n").json()
        assert "Dee" in me.get(f"/pads/{pad['id']}/sheet").text
        assert me.ask(me.create()["id"], "hint").json()["cards"]
        assert server.stop() == 0  # The hint has set a worker loading the search.
    assert "Traceback" not in server.output
    assert "Warning" not in server.output
