"""Stores what this release writes, for later ones to open: `python -m tests.release.fixtures N`.

Add a folder whenever a format changes. Never edit or remove one that has been released.
"""

import asyncio
import json
import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from unittest import mock

from hearts.app.daily_tables import own_table
from hearts.coach.verdicts import VERSION
from hearts.learn import daily
from tests.support.cli import hearts
from tests.support.clients import Person, friends, play
from tests.support.pads import numbers
from tests.support.places import Place, all_that_shows, without_ids
from tests.support.server import server_thread

STORED = Path(__file__).with_name("stored")
FILES = {"game.json": "replay", "sheet.csv": "score", "sheet.xlsx": "score"}
DATA_FILE = "data.hearts"
RULES = {"players": 5, "deals": 3, "points": {"JD": -10, "QH": 13}, "moon": "best"}
DAYS = ("2025-01-06", "2025-01-07")
"""They are long past, so that no answer about them depends on the day of the test."""


def answer(response):
    return response.raise_for_status().json()


def reviewed(me, game, deal):
    while not answer(me.post(f"/reviews/{game}/{deal}/0?after=99"))["finished"]:
        pass


def answer_a_puzzle(me):
    puzzle = answer(me.get("/me/puzzles"))["next"]
    table, given = puzzle["table"], puzzle.get("given") or []
    cards = list(dict.fromkeys([*given, *table["legal"]]))[: table["pass_size"] or 1]
    answer(me.post(f"/me/puzzles/{puzzle['id']}", {"cards": cards}))


def reviewed_game(me):
    """A whole game with a hint, an undo, a review, a puzzle, a replay and a challenge."""
    game = me.create(rules=RULES, seats=["me", "easy", "medium", "hard", "random"], name="松")["id"]
    play(game, [me], lambda table: len(table["tricks"]) > 2 and table["legal"])
    answer(me.ask(game, "hint"))
    answer(me.move(game, {"undo": True}))
    play(game, [me])
    for deal in range(RULES["deals"]):
        reviewed(me, game, deal)
    answer_a_puzzle(me)
    replay = answer(me.post(f"/reviews/{game}/1/0/branches", {"plays": None}))["id"]
    play(replay, [me], lambda table: table["result"])
    challenge = answer(me.post("/challenges", {"table": game, "deal": 0}))["id"]
    return game, replay, challenge


def table_in_play(me, url):
    """Friends, in mid-trick, after one seat has been reserved and taken."""
    id, people = friends(url, preset="classic", hints=True)
    answer(people[1].ask(id, "seats", seat=1, to="open"))
    me.join(id, name="<b>Ume</b>", portrait=11)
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
    friend.join(pairs, name="竹", portrait=0)
    answer(friend.ask(pairs, "sit", seat=2))
    answer(me.ask(pairs, "start"))
    play(pairs, [me, friend])

    kitty = me.create(preset="kitty", seats=["me", "easy", "easy"])["id"]
    play(kitty, [me], lambda table: table["tricks"] and table["legal"])
    return (club, pairs, kitty), challenge


def claimed_game(me):
    """Deals until a bot has claimed the rest, and so has a person with a portrait."""
    seats = ["me", "easy", "easy", "easy"]
    id = me.create(rules={"deals": 100}, seats=seats, portrait=3)["id"]
    claimers = set()
    while claimers != {"me", "easy"}:
        table = play(id, [me], lambda table: table["can_claim"] or table["result"])
        if table["can_claim"]:
            table = answer(me.move(id, {"claim": True}))
        if table["claim"]:
            claimers.add(seats[table["claim"]["seat"]])
        answer(me.move(id, {"next": True}))
    me.wait_for_move(id)
    return id


def daily_deals(me, url):
    """A streak of two days. On the second, a friend and `master` play the deal too."""

    def on_its_day(call, day, name):
        return own_table(replace(call, now=daily.begins(day)), day, name)

    def played(person, day):
        with mock.patch("hearts.app.daily.own_table", on_its_day):
            id = answer(person.post("/daily", {"date": day}))["id"]
        return play(id, [person])["id"]

    tables = [played(me, day) for day in DAYS]
    played(Person(url), DAYS[-1])
    answer(me.post(f"/daily/{DAYS[-1]}/master", timeout=600))
    return tables[-1]


def small_club(me):
    """A table that was drawn again, a deal at the new one, and then a renamed person."""
    club = answer(me.post("/clubs", {"name": "金曜会", "people": ["松", "竹", "梅", "Ann"]}))
    path, people = f"/clubs/{club['id']}", [person["id"] for person in club["people"]]
    pads = []
    for id in "ab":
        draw = {"id": id, "type": "draw", "people": people, "date": DAYS[0], "redraw": True}
        (game,) = answer(me.post(f"{path}/edits", draw))["evening"]["games"]
        pads.append(f"/pads/{game['pad']}")
    deal = {"id": "c", "type": "add", "after": None, "entry": numbers(0, 13, 6, 7)}
    answer(me.post(f"{pads[-1]}/edits", deal))
    rename = {"id": "d", "type": "rename-person", "person": people[-1], "name": "Anna"}
    answer(me.post(f"{path}/edits", rename))
    return [path, *pads]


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
    shown["daily"] = without_ids(await place("GET /daily/{date}", DAYS[-1]))
    return {"report": report, "shown": shown, "practice": (await place.rows())["practice"]}


async def results_in(link):
    place = Place()
    id = (await place("POST /challenges/links", link=link))["id"]
    return (await place("POST /challenges/{id}/claim", id))["results"]


def fill(url, folder):
    first, me = Person(url), Person(url)
    answer_a_puzzle(me)  # With no mistakes of their own yet, it is one of the bank's.
    game, replay, challenge = reviewed_game(first)
    answer(me.post("/me/claim", answer(first.post("/me/links"))))
    in_play, pad, claimed = table_in_play(me, url), kept_pad(me), claimed_game(me)
    record = me.get(f"/tables/{claimed}/record")
    imported = answer(me.post("/reviews", answer(record)))["id"]
    (folder / "game.json").write_bytes(record.content)
    for kind in ("csv", "xlsx"):
        sheet = me.get(f"/pads/{pad}/sheet?format={kind}&lang=ja").raise_for_status()
        (folder / f"sheet.{kind}").write_bytes(sheet.content)

    others, club_challenge = other_games(me, url)
    reply, club_reply = (answered_by_link(me, url, id) for id in (challenge, club_challenge))
    daily_table, club_paths = daily_deals(me, url), small_club(me)
    browser = {"settings": {"name": "松", "portrait": 3}}
    saved = me.post("/me/export", {"browser": browser}).raise_for_status()
    (folder / DATA_FILE).write_bytes(saved.content)

    tables = (game, replay, in_play, claimed, daily_table, *others)
    paths = [f"/tables/{id}{part}" for id in tables for part in ("", "/record", "/scores")]
    paths += ["/tables", "/pads", "/reviews", "/challenges", "/me/statistics", f"/pads/{pad}"]
    paths += [f"/challenges/{challenge}", f"/reviews/{imported}", f"/reviews/{game}/0/0/steps"]
    paths += [f"/rules/{me.look(game)['rules']['code']}"]
    paths += [f"/challenges/{club_challenge}", f"/daily/{DAYS[-1]}", *club_paths]
    reviews = [f"/reviews/{id}/0/0" for id in (game, others[0])]
    return {
        "cookie": me.http.cookies["hearts"],
        "coach": VERSION,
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
