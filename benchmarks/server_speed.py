"""The first page, and one move: `python -m benchmarks.server_speed` (Linux)."""

import os
import statistics
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import httpx

from benchmarks.server_load import LONG_GAME
from tests.support.clients import Person, first_move, friends, play
from tests.support.server import Server, running_server, wait_until

STARTS = 5


def timed(work, *arguments):
    began = time.perf_counter()
    result = work(*arguments)
    return (time.perf_counter() - began) * 1000, result


def first_answers(folder):
    """Seconds from the command to the page, and to the first screen's list of games."""
    server = Server(folder, [])
    me, began = Person(server.url), time.perf_counter()

    def page():
        with suppress(httpx.ConnectError):
            return me.http.get("/").raise_for_status()

    server.launch()
    try:
        wait_until(page)
        to_page = time.perf_counter() - began
        me.tables()
        return to_page, time.perf_counter() - began
    finally:
        server.kill()


def starts(folder):
    places = [folder / str(number) for number in range(STARTS)]
    for label in ("a new database", "an existing one"):
        for place in places:
            place.mkdir(exist_ok=True)
        page, api = map(statistics.median, zip(*map(first_answers, places), strict=True))
        print(f"with {label}: the page in {page:.2f} s, the list of games in {api:.2f} s")


def against_bots(server):
    me, times = Person(server.url), []
    id = me.create(rules={"deals": 10})["id"]
    while (table := me.wait_for_move(id))["phase"] != "game-over":
        times.append(timed(me.move, id, first_move(table))[0])
    print(f"a move against the default bots: {statistics.median(times):.1f} ms at the median")


def early_and_late(server):
    """Side by side, so that both meet the same machine and the same database."""
    old = friends(server.url, rules=LONG_GAME)
    play(*old, until=lambda table: table["deal"] == 99, seconds=600)
    new, (spare, _) = friends(server.url, rules=LONG_GAME), friends(server.url)
    server.restart()
    Person(server.url).look(spare)  # the first load of all is slower
    times = {"first": [], "100th": []}
    for label, (id, people) in zip(times, (new, old), strict=True):
        people[0].tables()
        print(f"loading a table in its {label} deal: {timed(people[0].look, id)[0]:.1f} ms")
    for _ in range(56):
        for label, (id, people) in zip(times, (new, old), strict=True):
            mover = people[people[0].look(id)["to_move"][0]]
            times[label].append(timed(mover.move, id, first_move(mover.look(id)))[0])
    for label, taken in times.items():
        print(f"a move in the {label} deal: {statistics.median(taken):.1f} ms at the median")


def main():
    with tempfile.TemporaryDirectory() as name:
        starts(Path(name))
        with running_server(Path(name)) as server:
            against_bots(server)
            early_and_late(server)
    print(f"load average {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()
