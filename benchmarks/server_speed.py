"""The first page, and one move: `python -m benchmarks.server_speed` (Linux)."""

import os
import statistics
import tempfile
import time
from pathlib import Path

from benchmarks.server_load import LONG_GAME, cpu_seconds
from tests.support.clients import Person, first_move, friends, play
from tests.support.server import running_server

STARTS = 5


def timed(work, *arguments):
    began = time.perf_counter()
    result = work(*arguments)
    return (time.perf_counter() - began) * 1000, result


def first_page(folder):
    began = time.perf_counter()
    with running_server(folder) as server:
        Person(server.url).http.get("/").raise_for_status()
        return time.perf_counter() - began, cpu_seconds(server.process.pid)


def starts(folder):
    for label in ("a new database", "an existing one"):
        places = [folder / str(number) for number in range(STARTS)]
        for place in places:
            place.mkdir(exist_ok=True)
        wall, cpu = map(statistics.median, zip(*map(first_page, places), strict=True))
        print(f"first page, with {label}: {wall:.2f} s ({cpu:.2f} s of CPU), median of {STARTS}")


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
