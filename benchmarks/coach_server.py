"""A live table's moves, with and without a review under way: `python -m benchmarks.coach_server`"""

import statistics
import tempfile
import time
from pathlib import Path

from benchmarks.server_load import LONG_GAME
from tests.support.clients import Person, first_move, friends, play
from tests.support.server import running_server

MOVES_BETWEEN_LOOKS = 10


def timed_moves(id, people, count):
    """Milliseconds from sending each move to its answer."""
    for _ in range(count):
        person = people[next(iter(people[0].look(id)["to_move"]), 0)]
        move, began = first_move(person.look(id)), time.perf_counter()
        person.move(id, move).raise_for_status()
        yield (time.perf_counter() - began) * 1000


def main():
    with tempfile.TemporaryDirectory() as folder, running_server(Path(folder)) as server:
        learner = Person(server.url)
        game = learner.create(seats=["me", "easy", "easy", "easy"])["id"]
        play(game, [learner], until=lambda table: table["phase"] == "deal-over")
        while not learner.post(f"/reviews/{game}/0/0?after=99").json()["finished"]:
            pass  # the first review also loads the search

        id, people = friends(server.url, rules=LONG_GAME)
        times = {"alone": [], "during a review": []}
        for seat in (1, 2, 3):
            times["alone"] += timed_moves(id, people, 100)
            while not learner.post(f"/reviews/{game}/0/{seat}").json()["finished"]:
                times["during a review"] += timed_moves(id, people, MOVES_BETWEEN_LOOKS)
    for name, taken in times.items():
        slow = statistics.quantiles(taken, n=20)[-1]
        median = statistics.median(taken)
        print(f"{name}: median {median:.1f} ms, 95% within {slow:.1f} ms, of {len(taken)} moves")


if __name__ == "__main__":
    main()
