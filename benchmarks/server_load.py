"""Many tables on one server process: `python -m benchmarks.server_load 25 250` (Linux).

Each table has four people, each with a socket that takes snapshots as a browser's does, and makes
a move a second. Latency runs from just before a move is sent until its event reaches another seat.
"""

import argparse
import asyncio
import gc
import json
import os
import random
import re
import secrets
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack
from itertools import count
from pathlib import Path

from websockets.asyncio.client import connect

from tests.support.clients import first_move
from tests.support.postgres import running_postgres
from tests.support.server import running_server

WARM_UP_SECONDS = 3
LONG_GAME = {"deals": 100}
BOT_MOVE = re.compile(r'"type":"(played|passed)","seat":[1-3]')


class Person:
    """Speaks bare HTTP, so that the machine's time goes to the server."""

    def __init__(self, port, address="127.0.0.1"):
        self.address = address
        self.port, self.cookie, self.ids = port, f"hearts={secrets.token_urlsafe(32)}", count()
        self.stream = self.snapshot = self.awaited = None
        self.has_snapshot, self.bot_moves = asyncio.Event(), 0

    async def ask(self, method, path, text=""):
        """Returns the status and the body of the answer."""
        if self.stream is None or self.stream[0].at_eof():
            self.stream = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self.stream
        writer.write(
            f"{method} /api{path} HTTP/1.1\r\nHost: localhost\r\nCookie: {self.cookie}\r\n"
            f"X-Forwarded-For: {self.address}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(text)}\r\n\r\n{text}".encode()
        )
        head = await reader.readuntil(b"\r\n\r\n")
        length = int(head.split(b"content-length: ")[1].split()[0])
        return int(head.split()[1]), await reader.readexactly(length)

    async def get(self, path):
        status, answer = await self.ask("GET", path)
        assert status == 200, answer
        return json.loads(answer)

    async def post(self, path, body):
        status, answer = await self.ask("POST", path, json.dumps(body))
        assert status in (200, 201), answer
        return json.loads(answer)

    async def move(self, id, table):
        # An older checkout, measured with `--against`, knows of only one pass of three cards.
        move = first_move({"pass_size": 3, "pass_number": 0, **table})
        move.pop("pass_number", None)
        return await self.post(f"/tables/{id}/moves", {"id": str(next(self.ids)), **move})

    async def listen(self, id):
        url = f"ws://127.0.0.1:{self.port}/api/tables/{id}/events?snapshots=true"
        options = {"ping_interval": None, "proxy": None, "open_timeout": 60, "close_timeout": 0}
        async with connect(url, additional_headers={"Cookie": self.cookie}, **options) as socket:
            async for text in socket:
                if text.startswith('{"type":"snapshot"'):
                    self.snapshot = text
                    self.has_snapshot.set()
                elif self.awaited and text.startswith('{"seq"'):
                    self.awaited.set_result(time.perf_counter())
                    self.awaited = None
                elif BOT_MOVE.search(text):
                    self.bot_moves += 1

    async def table(self, seq):
        """As the socket last showed it, once that is no older than `seq`."""
        while not self.snapshot or (table := json.loads(self.snapshot)["table"])["seq"] < seq:
            self.has_snapshot.clear()
            await self.has_snapshot.wait()
        return table


class Load:
    def __init__(self, port):
        self.port, self.tasks, self.rng = port, [], random.Random(0)
        self.latencies, self.moves = [], 0

    async def seat(self, seats):
        people = [Person(self.port) for seat in seats if seat in ("me", "open")]
        table = await people[0].post("/tables", {"rules": LONG_GAME, "seats": seats})
        for person in people[1:]:
            table = await person.post(f"/tables/{table['id']}/join", {})
        self.tasks += [asyncio.create_task(person.listen(table["id"])) for person in people]
        for person in people:
            await person.table(table["seq"])
        return table, people

    async def one_move(self, table, people):
        mover = people[(table["to_move"] or [0])[0]]
        view, others = await mover.table(table["seq"]), [p for p in people if p is not mover]
        arrivals = [asyncio.get_running_loop().create_future() for _ in others]
        for person, arrival in zip(others, arrivals, strict=True):
            person.awaited = arrival
        sent = time.perf_counter()
        table = await mover.move(table["id"], view)
        self.latencies += [await arrival - sent for arrival in arrivals]
        self.moves += 1
        return table

    async def friends(self):
        """Tables begin at different points of a deal, as real ones would be."""
        table, people = await self.seat(["me", "open", "open", "open"])
        for _ in range(self.rng.randrange(40)):
            table = await self.one_move(table, people)
        return table, people

    async def a_move_a_second(self, table, people):
        due = time.perf_counter() + self.rng.random()
        while True:
            await asyncio.sleep(due - time.perf_counter())
            table = await self.one_move(table, people)
            due += 1

    async def against_masters(self, table, people):
        """The person answers at once, so a master is always thinking or waiting to."""
        (person,), seq = people, table["seq"]
        while True:
            table = await person.table(seq)
            seq = table["seq"] + 1
            if first_move(table):
                seq = (await person.move(table["id"], table))["seq"]


def family(pid):
    """The server and its workers."""
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [pid, *(child for each in lists for child in each.read_text("ascii").split())]


def cpu_seconds(pid):
    stats = (Path(f"/proc/{each}/stat").read_text("ascii") for each in family(pid))
    ticks = (field for stat in stats for field in stat.rpartition(")")[2].split()[11:13])
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")


def megabytes(pid):
    """Memory that processes share is divided among them."""
    maps = (Path(f"/proc/{each}/smaps_rollup").read_text("ascii") for each in family(pid))
    return sum(int(text.split("Pss:")[1].split()[0]) for text in maps) / 1024


def servers_parser(description):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument(
        "--against", metavar="PYTHON", help="also measure the checkout that this Python runs"
    )
    return parser


def servers(asked):
    """Yields the Python of each server to be measured, once it has printed a heading."""
    for python in filter(None, (sys.executable, asked.against)):
        print("The other checkout:" if python == asked.against else "This checkout:", flush=True)
        yield python


async def measure(server, tables, masters, seconds):
    load, pid = Load(server.port), server.process.pid
    seated = []
    for start in range(0, tables, 25):
        seated += await asyncio.gather(*(load.friends() for _ in range(min(25, tables - start))))
    solos = [await load.seat(["me", "master", "master", "master"]) for _ in range(masters)]
    load.tasks += [asyncio.create_task(load.against_masters(*solo)) for solo in solos]

    def masters_moves():
        return sum(people[0].bot_moves for _, people in solos)

    while masters_moves() < 3 * masters:  # until they have compiled
        await asyncio.sleep(0.1)
    gc.collect()
    gc.disable()  # a pause here would be counted against the server
    load.tasks += [asyncio.create_task(load.a_move_a_second(*each)) for each in seated]
    await asyncio.sleep(WARM_UP_SECONDS)

    load.latencies, load.moves, thought_before = [], 0, masters_moves()
    server_before, own_before = cpu_seconds(pid), time.process_time()
    await asyncio.sleep(seconds)
    used, own = cpu_seconds(pid) - server_before, time.process_time() - own_before
    thought = masters_moves() - thought_before
    gc.enable()
    for task in load.tasks:
        if task.done():
            task.result()
        task.cancel()
    report = f"{tables} tables, {masters} with masters: "
    if tables:
        points = statistics.quantiles(load.latencies, n=100)
        report += f"{load.moves / seconds:.0f} moves/s, median {points[49] * 1000:.1f} ms, "
        report += f"99th {points[98] * 1000:.1f} ms, "
        if not masters:
            report += f"{used / load.moves * 1000:.2f} ms of CPU a move, "
    print(
        f"{report}{megabytes(pid):.0f} MB, server CPU {used / seconds:.0%}, "
        f"clients' CPU {own / seconds:.0%}, masters' moves/s {thought / seconds:.1f}, "
        f"load average {os.getloadavg()[0]:.1f}",
        flush=True,
    )


def main():
    parser = servers_parser(__doc__)
    parser.add_argument("tables", type=int, nargs="*", default=[25, 250])
    parser.add_argument("--masters", type=int, default=0, help="more tables, of master bots")
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--postgres", action="store_true")
    asked = parser.parse_args()
    for python in servers(asked):
        for tables in asked.tables:
            with ExitStack() as stack:
                folder, db = Path(stack.enter_context(tempfile.TemporaryDirectory())), None
                if asked.postgres:
                    db = stack.enter_context(running_postgres(fsync=True)).new_database()
                server = stack.enter_context(running_server(folder, db=db, python=python))
                work = measure(server, tables, asked.masters, asked.seconds)
                asyncio.run(asyncio.wait_for(work, asked.seconds + 480))


if __name__ == "__main__":
    main()
