"""One player's statistics over 500 whole games: `python -m benchmarks.statistics_speed`"""

import random
import statistics
import tempfile
from dataclasses import replace
from pathlib import Path

from hearts import Rules
from hearts.app.ids import hashed, new_id
from hearts.app.table_room import TableRoom
from tests.support.clients import Person
from tests.support.mistakes import keep_review, review_with
from tests.support.server import running_server, server_thread
from tests.support.tables import Logged

GAMES, DEALS, DIFFERENT_GAMES, REQUESTS = 500, 11, 10, 15


def whole_game(player, seed):
    logged = Logged(Rules(deals=DEALS, ties="share"), [player, "bot", "bot", "bot"])
    logged.play_until(random.Random(seed), "game-over")
    for event in logged.log:
        if event["type"] in ("passed", "played") and event["seat"]:
            event["bot"] = "easy"
    return TableRoom.opening("", logged.log)


def fill(database):
    """Stores the games, and gives their player."""
    with server_thread(database) as server:
        me = Person(server.url)
        me.post("/me/links")  # for a cookie
        cookie, review = me.http.cookies["hearts"], review_with([1] * 10)
        games = [whole_game(hashed(cookie), seed) for seed in range(DIFFERENT_GAMES)]
        for number in range(GAMES):
            game = replace(games[number % DIFFERENT_GAMES], log=new_id())
            server.call(server.store.append(game))
            keep_review(server, cookie, review, game=game.log)
    return me


def cpu_ms(process):
    """The time that all of a process's threads have run, as Linux counts it."""
    threads = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6


def timed(server, person):
    began = cpu_ms(server.process)
    answer = person.get("/me/statistics", timeout=120).raise_for_status().json()
    assert answer["sets"][0]["overall"]["deals"] == GAMES * DEALS
    return cpu_ms(server.process) - began


def main():
    with tempfile.TemporaryDirectory() as folder:
        me = fill(Path(folder, "hearts.db"))
        with running_server(Path(folder)) as server:
            me.go_to(server.url)
            me.tables()  # The server finishes starting at its first request.
            first = timed(server, me)
            later = statistics.median(timed(server, me) for _ in range(REQUESTS))
    print(f"{GAMES} games of {DEALS} deals, with one review each; the server's CPU time:")
    print(f"first request {first:.0f} ms; later ones {later:.0f} ms at the median of {REQUESTS}")


if __name__ == "__main__":
    main()
