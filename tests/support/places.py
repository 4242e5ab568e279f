"""A person at an application of their own in memory, as on a phone."""

import asyncio
import gzip
import json
import random
from itertools import count

from hearts.app.call import App, Call
from hearts.app.coaching import Subject
from hearts.app.memory import MemoryStore
from hearts.app.past_games import past_game
from hearts.app.routes import ROUTES
from hearts.app.runner import InlineRunner
from hearts.app.services import Services
from hearts.coach.verdicts import Review, Verdict, choices, when
from hearts.core.shuffle import shuffled
from hearts.locales import Message
from hearts.table.identity import Identity, Span

FUNCTIONS = {f"{route.method} {route.path}": route.function for route in ROUTES}
SHUFFLES = random.Random(0)
"""Every place draws its deals from this, so a test that seeds it is repeatable."""
_ids = count()


def _hands(rules, number):
    return shuffled(rules, seed=SHUFFLES.getrandbits(32))


class WithoutTheSearch(InlineRunner):
    """Its hints are the network's, so nothing is compiled."""

    async def warm_up(self, level):
        pass

    def is_ready(self, level):
        return level != "master"


class Place:
    """Two that are given one `app` are two people at one server."""

    def __init__(self, player="device", app=None):
        self.app = app or App(
            Services(
                MemoryStore(),
                WithoutTheSearch(),
                dealer=_hands,
                bot_seed=SHUFFLES.getrandbits(32),
            )
        )
        self.call = Call(self.app, Identity(player, (Span(player),)))

    async def __call__(self, route, *path, **body):
        return await FUNCTIONS[route](self.call, *path, **body)

    async def open_table(self, deals=2, **body):
        body = {
            "rules": {"deals": deals, "ties": "share"},
            "seats": ["me", *["random"] * 3],
            **body,
        }
        return (await self("POST /tables", **body))["id"]

    async def look(self, id):
        """Returns the table once no bot has a move to make."""
        while True:
            table = await self("GET /tables/{id}", id)
            if not any(table["seats"][seat]["level"] for seat in table["to_move"]):
                return table
            await asyncio.sleep(0)

    async def move(self, id, **move):
        await self("POST /tables/{id}/moves", id, id_=str(next(_ids)), **move)

    async def play(self, id, until=lambda table: table["phase"] == "game-over", pick=0):
        """Plays the lowest legal cards or, with a `pick` of -1, the highest."""
        while not until(table := await self.look(id)):
            legal = table["legal"][:: -1 if pick else 1]
            if table["phase"] == "deal-over":
                await self.move(id, next=True)
            elif table["phase"] == "pass":
                await self.move(id, pass_=legal[: table["pass_size"]])
            elif table["phase"] == "choose":
                await self.move(id, moon="others" if pick else "shooter")
            else:
                await self.move(id, play=legal[0])
        return table

    async def review(self, id, deal=0, seat=0):
        """Stores a review that finds a mistake in the first choice, without asking the coach."""
        past = (await past_game(self.call, id)).deal(deal)
        verdicts = []
        for position, move in choices(past.deal, seat):
            trick, pass_number = when(position.view(seat))
            why = Message("why.close", card=move[0], other=move[0])
            cost, grade = (0.0, "good") if verdicts else (2.0, "mistake")
            verdicts.append(Verdict(trick, move, move, cost, grade, why, pass_number))
        review, player = (
            Review(past.deal, seat, tuple(verdicts)),
            past.author(seat, self.call.who.ids),
        )
        await self.app.coaching.keep(Subject(id, deal, seat), review, player=player)
        return verdicts[0]

    async def tables(self):
        return (await self("GET /tables"))["tables"]

    async def save(self, **body):
        return (await self("POST /me/export", **body)).content

    async def bring(self, file):
        return await self("POST /me/import", file)

    async def rows(self):
        """Returns all that is stored, but for the accounts, which only restate it."""
        names = ("logs", "events", "members", "reviews", "records", "practice")
        return {name: await self.call.store.rows(name) for name in names}


def lines_of(file):
    return [json.loads(line) for line in gzip.decompress(file).splitlines()]


def file_of(lines):
    header, *items = lines
    text = "".join(json.dumps(line) + "\n" for line in [{**header, "lines": len(items)}, *items])
    return gzip.compress(text.encode())


def without_ids(value):
    """Ids differ from place to place, and all else should not."""
    if isinstance(value, list):
        return [without_ids(item) for item in value]
    if not isinstance(value, dict):
        return value
    ids = ("id", "game", "table", "parent", "seq")
    return {
        name: bool(item) if name in ids and not isinstance(item, dict) else without_ids(item)
        for name, item in value.items()
    }


def numbers_edit(id, after, *points):
    entry = {"kind": "numbers", "points": list(points)}
    return {"id": id, "type": "add", "after": after, "entry": entry}


def in_trick(deal, trick):
    return lambda table: table["deal"] == deal and len(table["tricks"]) >= trick


async def busy_life(place):
    """Makes one of everything, and returns the ids of a finished game and of one in play."""
    game = await place.open_table(name="松")
    await place.play(game, in_trick(0, 2))
    await place("POST /tables/{id}/hint", game)
    await place.move(game, undo=True)
    await place.play(game)
    mistake = await place.review(game)
    await place.review(game, 1, 2)
    puzzle = (await place("GET /me/puzzles"))["next"]["id"]
    await place("POST /me/puzzles/{id}", puzzle, cards=list(map(str, mistake.best)))
    branch = await place("POST /reviews/{id}/{deal}/{seat}/branches", game, 1, 0, plays=48)
    await place.play(branch["id"])
    await place("POST /challenges", table=game, deal=0)
    record = await place("POST /reviews", (await place("GET /tables/{id}/record", game)).content)
    await place.review(record["id"], 0, 1)
    hidden = await place.open_table()
    await place.look(hidden)
    await place("DELETE /tables/{id}", hidden)
    in_play = await place.open_table(deals=3)
    await place.play(in_play, in_trick(1, 3))
    pad = (await place("POST /pads", names=["松", "=1+1", "C", "D"]))["id"]
    await place("POST /pads/{id}/edits", pad, numbers_edit("a", None, 13, 6, 7, 0))
    return game, in_play


async def all_that_shows(place):
    """Returns what every list and page says, with no ids."""
    lists = ("tables", "pads", "challenges", "reviews", "me/statistics", "me/puzzles", "me/data")
    shown = {name: await place(f"GET /{name}") for name in lists}
    for name, items in (("tables", "tables"), ("pads", "pads"), ("challenges", "challenges")):
        ids = [item["id"] for item in shown[name][items]]
        shown[f"each of {name}"] = [await place(f"GET /{name}/{{id}}", id) for id in ids]
    games = [*shown["tables"]["tables"], *shown["reviews"]["games"]]
    shown["games"] = [await place("GET /reviews/{id}", game["id"]) for game in games]
    return without_ids(json.loads(json.dumps(shown)))
