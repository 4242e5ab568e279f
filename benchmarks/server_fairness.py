"""One person beside a greedy one: `python -m benchmarks.server_fairness`.

The server has its default limits, and each trial has a fresh copy of one database. So the person
makes the same moves and asks for hints in the same positions, alone and beside each greedy person.
It also times the greedy person's statistics, over 500 games, with nobody else there.
"""

import asyncio
import secrets
import shutil
import sqlite3
import statistics
import tempfile
import time
from contextlib import closing, contextmanager
from copy import copy
from itertools import cycle
from pathlib import Path

from benchmarks.server_load import LONG_GAME, Person, servers, servers_parser
from tests.support.clients import first_move
from tests.support.server import free_port, running_server

GAMES, DEALS = 500, 11
HINTS, MOVES_FOR_A_HINT = 12, 4
CONNECTIONS, UNWATCHED_TABLES = 200, 100
SETTLING_SECONDS, PATIENCE_SECONDS = 5, 30


class Trials:
    def __init__(self, folder, python):
        self.folder, self.python, self.port = folder, python, free_port()
        # The addresses are only written in a header, as a proxy would write them.
        self.greedy, self.person = Person(self.port, "192.0.2.1"), Person(self.port, "192.0.2.2")
        self.friends = [self.person, *(Person(self.port, "192.0.2.3") for _ in range(3))]
        self.database = folder / "prepared.db"

    @contextmanager
    def serving(self, *flags, database=None):
        if database is None:
            database = self.folder / f"{secrets.token_hex(4)}.db"
            shutil.copy(self.database, database)
        options = {"db": database, "port": self.port, "python": self.python}
        with running_server(self.folder, *flags, **options) as server:
            for person in (self.greedy, *self.friends):
                person.stream = None
            yield server

    async def prepare(self):
        """Plays and reviews one game, which is then stored 500 times, and opens the tables."""
        with self.serving(database=self.database) as server:
            seats, rules = ["me", "easy", "easy", "easy"], {"deals": DEALS, "ties": "share"}
            table = await self.greedy.post("/tables", {"rules": rules, "seats": seats})
            self.game = table["id"]
            while table["phase"] != "game-over":
                if first_move(table):
                    await self.greedy.move(self.game, table)
                table = await self.greedy.get(f"/tables/{self.game}")
            review = f"/reviews/{self.game}/0/0?after=99"
            while not (await self.greedy.post(review, {}))["finished"]:
                pass
            self.positions = [await self.position(deal) for deal in range(HINTS + 1)]
            table = await self.person.post(
                "/tables", {"rules": LONG_GAME, "seats": ["me", "open", "open", "open"]}
            )
            self.table = table["id"]
            for friend in self.friends[1:]:
                await friend.post(f"/tables/{self.table}/join", {})
            server.stop()
        multiply(self.database, self.game)

    async def position(self, number):
        """Opens a table at which the person has a choice of cards, or of a pass."""
        body = {"rules": {"deals": 1}, "seats": ["me", "easy", "easy", "easy"]}
        table = await self.person.post("/tables", body)
        while number % 6 and (len(table["hand"]) > 14 - number % 6 * 2 or len(table["legal"]) < 2):
            if table["phase"] == "game-over":
                return await self.position(number)
            if first_move(table):
                await self.person.move(table["id"], table)
            table = await self.person.get(f"/tables/{table['id']}")
        return table["id"]

    async def statistics(self):
        with self.serving() as server:
            first = await timed(self.greedy.get("/me/statistics"))
            later = [await timed(self.greedy.get("/me/statistics")) for _ in range(15)]
            (figures,) = (await self.greedy.get("/me/statistics"))["sets"]
            assert figures["overall"]["deals"] == GAMES * DEALS
            server.stop()
        self.database = server.db  # The trials find whatever the first request has kept.
        print(f"  statistics: {statistics.median(later):.0f} ms; the first time, {first:.0f} ms")

    async def beside(self, greed):
        """Returns the milliseconds of the person's moves and of their hints."""
        moves, hints = [], []
        with self.serving("--public-url", "https://hearts.test"):
            await self.load_the_search()
            greedy = asyncio.create_task(greed(self.greedy))
            await asyncio.sleep(SETTLING_SECONDS)
            give_up_at = time.monotonic() + PATIENCE_SECONDS
            for id in self.positions[1:]:
                hints.append(await timed(self.person.post(f"/tables/{id}/hint", {})))
                moves += [await self.timed_move() for _ in range(MOVES_FOR_A_HINT)]
                if time.monotonic() > give_up_at:
                    break
            if greedy.done():
                greedy.result()
            greedy.cancel()
        return moves, hints

    async def load_the_search(self):
        table = await self.person.post("/tables", {"seats": ["me", "master", "master", "master"]})
        while table["to_move"] != [0]:
            await asyncio.sleep(0.2)
            table = await self.person.get(f"/tables/{table['id']}")
        await self.person.post(f"/tables/{self.positions[0]}/hint", {})

    async def timed_move(self):
        await asyncio.sleep(0.05)
        table = await self.person.get(f"/tables/{self.table}")
        mover = self.friends[(table["to_move"] or [0])[0]]
        return await timed(mover.move(self.table, await mover.get(f"/tables/{self.table}")))


def multiply(database, game):
    keys = {"logs": "id", "events": "log", "members": "log", "reviews": "game"}
    with closing(sqlite3.connect(database)) as connection, connection:
        for _ in range(GAMES - 1):
            id = secrets.token_hex(len(game))[: len(game)]
            for name, key in keys.items():
                columns = [row[1] for row in connection.execute(f"PRAGMA table_info({name})")]
                values = ", ".join(":id" if each == key else f'"{each}"' for each in columns)
                connection.execute(
                    f"INSERT INTO {name} SELECT {values} FROM {name} WHERE {key} = :game",
                    {"id": id, "game": game},
                )
            # Statistics take deals with the same cards and the same end for one deal.
            connection.execute("UPDATE events SET at = at - random() / 1e15 WHERE log = ?", [id])


async def timed(request):
    began = time.perf_counter()
    await request
    return (time.perf_counter() - began) * 1000


async def flood(greedy, path):
    """Asks on many connections at once, as fast as the limits allow."""

    async def keep_asking(connection):
        connection.stream = None
        while True:
            status, answer = await connection.ask("GET", path())
            assert status in (200, 429), answer
            await asyncio.sleep(0 if status == 200 else 5)

    await asyncio.gather(*(keep_asking(copy(greedy)) for _ in range(CONNECTIONS)))


async def nobody(greedy):
    pass


async def qr_codes(greedy):
    await flood(greedy, lambda: f"/qr?text={secrets.token_hex(250)}")


async def statistics_for_500_games(greedy):
    await flood(greedy, lambda: "/me/statistics")


async def unwatched_masters(greedy):
    """Follows no table, but comes round to move at each, so that its bots never rest."""
    body = {"rules": LONG_GAME, "seats": ["me", "master", "master", "master"]}
    ids = [(await greedy.post("/tables", body))["id"] for _ in range(UNWATCHED_TABLES)]
    for id in cycle(ids):
        if first_move(table := await greedy.get(f"/tables/{id}")):
            await greedy.move(id, table)
        await asyncio.sleep(0.2)


def compared(times, alone):
    """The ratio is of the means, over as many requests as there was patience for."""
    ratio = sum(times) / sum(alone[: len(times)])
    return f"{statistics.fmean(times):.1f} ms ({ratio:.1f} times; at worst {max(times):.0f} ms)"


async def measure(folder, python):
    trials = Trials(folder, python)
    await trials.prepare()
    await trials.statistics()
    alone = None
    for greed in (nobody, qr_codes, unwatched_masters, statistics_for_500_games):
        times = await trials.beside(greed)
        alone = alone or times
        move, hint = map(compared, times, alone)
        name = greed.__name__.replace("_", " ")
        print(f"  beside {name}: a move {move}, a hint {hint}", flush=True)


def main():
    for python in servers(servers_parser(__doc__).parse_args()):
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(measure(Path(folder), python))


if __name__ == "__main__":
    main()
