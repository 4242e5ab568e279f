"""What a club's standings cost through the application: `python -m benchmarks.club [GAMES ...]`.

Fifty people play whole games at tables of three to five, which are stored in SQLite as pads. Times
are CPU times of the route and its JSON, the best of several runs. They must grow in proportion.
"""

import asyncio
import gc
import json
import random
import sys
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from itertools import count
from pathlib import Path

from hearts import Rules
from hearts.app.call import App
from hearts.app.club_room import ClubRoom
from hearts.app.ids import new_id
from hearts.app.pad_room import PadRoom, opened
from hearts.app.runner import InlineRunner
from hearts.app.services import Services
from hearts.club.pads import game_id
from hearts.pad.entries import Numbers
from hearts.pad.scores import Scores
from hearts.server.storage.database import Database
from hearts.server.storage.sql_store import SqlStore
from tests.support.clubs import AtClub
from tests.support.places import Place

PEOPLE = [f"Person {number}" for number in range(50)]
GAMES = (1250, 2500, 5000, 10_000)
GAMES_IN_A_SEASON = 5000
DIFFERENT_SCORES = 300
RUNS = 3


def whole_game(chance):
    """Returns a pad's first event, which holds all of its deals, as it is stored."""
    rules, entries = Rules.preset("classic", players=chance.choice([3, 4, 4, 5])), []
    names = PEOPLE[: rules.players]
    while not Scores(rules, names, entries).standing.over:
        points = [0] * rules.players
        for worth in [13, *[1] * 13]:
            points[chance.randrange(rules.players)] += worth
        entries.append(Numbers(tuple(points)))
    return PadRoom.opening("", opened("owner", "classic", rules, names, entries=entries))


async def fill(club, games):
    """Each game is a change of its own, as when pads are added one by one."""
    chance, call = random.Random(0), club.place.call
    kinds, ids = [whole_game(chance) for _ in range(DIFFERENT_SCORES)], await club.ids()
    room = await call.current(ClubRoom, club.id)
    for start in range(0, games, GAMES_IN_A_SEASON):
        season = (await club.edit("start-season"))["season"]
        pads, events = [], []
        for number in range(min(GAMES_IN_A_SEASON, games - start)):
            pad = replace(chance.choice(kinds), log=new_id())
            names = list(pad.summary["names"])
            game = {"id": game_id(pad.log), "at": time.time(), "pad": pad.log, "season": season}
            game |= {"people": [ids[name] for name in chance.sample(PEOPLE, len(names))]}
            game |= {"names": names, "date": "2027-01-08", "round": 0}
            change = room.state.change(str(number), "add-pad", {"games": [game]})
            events.append({**change, "seq": change["seq"] + number})
            pads.append(pad)
        await room.change(lambda _, events=events: events, also=lambda _, pads=pads: pads)


def started(store):
    return Place("owner", App(Services(store, InlineRunner())))


async def seconds(request):
    start = time.process_time()
    json.dumps(await request)
    return time.process_time() - start


async def measure(store, games):
    club = await AtClub.open(started(store), PEOPLE, "classic")
    await fill(club, games)
    person, edits, runs = (await club.ids())[PEOPLE[0]], count(), []
    for _ in range(RUNS):
        club = AtClub(started(store), club.id)
        cold = await seconds(club.get("/standings", season="all"))
        again = await seconds(club.get("/standings", season="all"))
        page = await seconds(club.get("/people/{person}", person, season="all"))
        (oldest,) = (await club.get("/games", season="all", skip=games - 1))["games"]
        number = next(edits)
        entry = {"kind": "numbers", "points": [100 + number] + [1] * (len(oldest["people"]) - 1)}
        edit = {"type": "correct", "id": str(number), "row": "#0", "entry": entry}
        await club.place("POST /pads/{id}/edits", oldest["pad"], edit)
        corrected = await seconds(club.get("/standings", season="all"))
        runs.append((cold, corrected, again, page))
    assert (await club.get("/standings", season="all"))["games"] == games
    return [min(times) for times in zip(*runs, strict=True)]


def main():
    gc.set_threshold(500_000, 5, 10)  # As `hearts serve` sets it.
    print(
        "| Games | Cold | After a correction | Unchanged | A person's page |\n" + "|---" * 5 + "|"
    )
    for games in map(int, sys.argv[1:] or GAMES):
        with tempfile.TemporaryDirectory() as folder, closing(Database(Path(folder, "db"))) as db:
            times = asyncio.run(measure(SqlStore(db), games))
        print(f"| {games:,} |", " | ".join(f"{each:.3f} s" for each in times), "|", flush=True)


if __name__ == "__main__":
    main()
