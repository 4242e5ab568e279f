"""Stores what this release writes, for later ones to open: `python -m tests.release.fixtures 4`.

Add a folder whenever a format changes. Never edit or remove one that has been released.
"""

import asyncio
import json
import sys
import tempfile
from pathlib import Path

from tests.support.cli import hearts
from tests.support.clients import Person, friends, play
from tests.support.pads import numbers
from tests.support.places import Place, all_that_shows
from tests.support.server import server_thread

STORED = Path(__file__).with_name("stored")
FILES = {"game.json": "replay", "sheet.csv": "score", "sheet.xlsx": "score"}
DATA_FILE = "data.hearts"
RULES = {"players": 5, "deals": 3, "points": {"JD": -10, "QH": 13}, "moon": "best"}


def answer(response):
    return response.raise_for_status().json()


def reviewed(me, game, deal):
    while not answer(me.post(f"/reviews/{game}/{deal}/0?after=99"))["finished"]:
        pass


def reviewed_game(me):
    """A whole game with a hint, an undo, a review, a puzzle, a replay and a challenge."""
    game = me.create(rules=RULES, seats=["me", "easy", "medium", "hard", "random"], name="松")["id"]
    play(game, [me], lambda table: len(table["tricks"]) > 2 and table["legal"])
    answer(me.ask(game, "hint"))
    answer(me.move(game, {"undo": True}))
    play(game, [me])
    for deal in range(RULES["deals"]):
        reviewed(me, game, deal)
    puzzle = answer(me.get("/me/puzzles"))["next"]
    table = puzzle["table"]
    cards = table["legal"][: 3 if table["phase"] == "pass" else 1]
    answer(me.post(f"/me/puzzles/{puzzle['id']}", {"cards": cards}))
    replay = answer(me.post(f"/reviews/{game}/1/0/branches", {"plays": None}))["id"]
    play(replay, [me], lambda table: table["result"])
    challenge = answer(me.post("/challenges", {"table": game, "deal": 0}))["id"]
    return game, replay, challenge


def table_in_play(me, url):
    """Friends, in mid-trick, after one seat has been reserved and taken."""
    id, people = friends(url, preset="classic", hints=True)
    answer(people[1].ask(id, "seats", seat=1, to="open"))
    me.join(id, name="<b>Ume</b>")
    play(id, [people[0], *people[2:]], lambda table: table["result"])
    answer(people[0].move(id, {"next": True}))
    people[1] = me
    play(id, people, lambda t: t["deal"] == 1 and t["turn"] == 1 and len(t["tricks"]) > 1)
    return id


def other_games(me, url):
    """The club game for seven, partners who changed seats, and a kitty in mid-deal."""
    club = me.create(preset="nakayoshi", rules={"players": 7}, seats=["me", *["easy"] * 6])["id"]
    play(club, [me])
    reviewed(me, club, 0)
    scores = answer(me.get(f"/tables/{club}/scores"))["deals"]
    carried = next(each["deal"] + 1 for each in scores[:-1] if each["carry"])
    challenge = answer(me.post("/challenges", {"table": club, "deal": carried}))["id"]

    game = {"preset": "partners", "rules": {"deals": 2, "moon": "choose"}, "host_starts": True}
    pairs, friend = me.create(**game, seats=["me", "open", "easy", "easy"])["id"], Person(url)
    friend.join(pairs, name="竹")
    answer(friend.ask(pairs, "sit", seat=2))
    answer(me.ask(pairs, "start"))
    play(pairs, [me, friend])

    kitty = me.create(preset="kitty", seats=["me", "easy", "easy"])["id"]
    play(kitty, [me], lambda table: table["tricks"] and table["legal"])
    return (club, pairs, kitty), challenge


def kept_pad(me):
    names = ["松", "=1+1", "Kiku", "ふじ"]
    id = answer(me.post("/pads", {"names": names, "preset": "omnibus"}))["id"]
    taken = {"kind": "taken", "cards": {"QS": 2, "JD": 0}, "hearts": [4, 0, 3, 6]}
    moon = {"kind": "moon", "shooter": 1, "cards": {"JD": 3}}
    for edit in (
        {"id": "a", "type": "add", "after": None, "entry": taken},
        {"id": "b", "type": "add", "after": "a", "entry": moon},
        {"id": "c", "type": "add", "after": "b", "entry": numbers(1, 2, 3, 4)},
        {"id": "d", "type": "correct", "row": "c", "entry": numbers(3, 13, 0, 0)},
        {"id": "e", "type": "add", "after": "b", "entry": numbers(13, 3, 0, 0)},
        {"id": "f", "type": "remove", "row": "a"},
        {"id": "g", "type": "undo", "edit": "f"},
        {"id": "h", "type": "rename", "names": [*names[:3], "藤"]},
    ):
        answer(me.post(f"/pads/{id}/edits", edit))
    answer(me.post(f"/pads/{id}/sharing", {"others_may_write": True}))
    return id


def answered_by_link(me, url, challenge):
    """A friend plays a copy of the challenge, and their result comes back."""
    friend, link = Person(url), answer(me.get(f"/challenges/{challenge}"))["link"]
    copy = answer(friend.post("/challenges/links", {"link": link}))["id"]
    play(answer(friend.post(f"/challenges/{copy}/join", {"name": "梅"}))["table"], [friend])
    reply = answer(friend.get(f"/challenges/{copy}"))["reply"]
    answer(me.post("/challenges/links", {"link": reply}))
    return reply


async def imported_elsewhere(file):
    place = Place()
    report, shown = await place.bring(file), await all_that_shows(place)
    del shown["me/puzzles"]  # Which of them are due depends on the day.
    return {"report": report, "shown": shown, "practice": (await place.rows())["practice"]}


async def results_in(link):
    place = Place()
    id = (await place("POST /challenges/links", link=link))["id"]
    return (await place("POST /challenges/{id}/claim", id))["results"]


def fill(url, folder):
    first, me = Person(url), Person(url)
    game, replay, challenge = reviewed_game(first)
    answer(me.post("/me/claim", answer(first.post("/me/links"))))
    in_play, pad, record = table_in_play(me, url), kept_pad(me), me.get(f"/tables/{game}/record")
    imported = answer(me.post("/reviews", answer(record)))["id"]
    (folder / "game.json").write_bytes(record.content)
    for kind in ("csv", "xlsx"):
        sheet = me.get(f"/pads/{pad}/sheet?format={kind}&lang=ja").raise_for_status()
        (folder / f"sheet.{kind}").write_bytes(sheet.content)

    others, club_challenge = other_games(me, url)
    reply, club_reply = (answered_by_link(me, url, id) for id in (challenge, club_challenge))
    saved = me.post("/me/export", {"browser": {"settings": {"name": "松"}}}).raise_for_status()
    (folder / DATA_FILE).write_bytes(saved.content)

    tables = (game, replay, in_play, *others)
    paths = [f"/tables/{id}{part}" for id in tables for part in ("", "/record", "/scores")]
    paths += ["/tables", "/pads", "/reviews", "/challenges", "/me/statistics", f"/pads/{pad}"]
    paths += [f"/challenges/{challenge}", f"/reviews/{imported}", f"/reviews/{game}/0/0/steps"]
    paths += [f"/rules/{me.look(game)['rules']['code']}"]
    paths += [f"/challenges/{club_challenge}"]
    reviews = [f"/reviews/{id}/0/0" for id in (game, others[0])]
    return {
        "cookie": me.http.cookies["hearts"],
        "in_play": in_play,
        "data": asyncio.run(imported_elsewhere(saved.content)),
        "link": {"text": reply, "results": asyncio.run(results_in(reply))},
        "club_link": {"text": club_reply, "results": asyncio.run(results_in(club_reply))},
        "get": {path: answer(me.get(path)) for path in paths},
        "post": {path: answer(me.post(path)) for path in reviews},
        "events": {id: me.backlog(id) for id in tables},
        "files": {name: hearts(run, folder / name, "--json").json() for name, run in FILES.items()},
    }


def store(folder):
    folder.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as scratch:
        database = Path(scratch, "hearts.db")
        with server_thread(database) as server:
            known = fill(server.url, folder)
        assert hearts("backup", folder / "hearts.db", "--db", database).status == 0
    (folder / "known.json").write_text(json.dumps(known, ensure_ascii=False) + "\n", "utf-8")


if __name__ == "__main__":
    store(STORED / sys.argv[1])
