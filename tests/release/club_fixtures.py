"""Stores a club as this release writes it: `python -m tests.release.club_fixtures 1`.

Add a folder whenever a club's format changes. Never edit or remove one that has been released.
"""

import json
import sys
import tempfile
from pathlib import Path

from tests.release.fixtures import DATA_FILE, answer, kept_pad
from tests.support.cli import hearts
from tests.support.clients import Person
from tests.support.pads import numbers
from tests.support.server import server_thread

STORED_CLUBS = Path(__file__).with_name("stored_clubs")
SEASON_FILE = "season.csv"


def kept_club(me, url, pad):
    """Returns the paths of a club with a scorer, two seasons, a merge, a sheet and an undo."""
    people = ["松", "竹", "梅", "Kiku", "Ann", "Bob", "Cy", "Dee", "Matsu"]
    club = answer(me.post("/clubs", {"name": "金曜会", "people": people, "preset": "one-deal"}))
    path, ids = f"/clubs/{club['id']}", [person["id"] for person in club["people"]]
    scorer, key = Person(url), answer(me.post(f"{path}/invitation", {"open": True}))["invitation"]
    answer(scorer.post(f"{path}/scorers", {"invitation": key, "name": "竹"}))
    sheet = b"Matsu,Ann,Bob,Cy\n62,58,66,100\n41,48,104,15\n"
    answer(me.post(f"{path}/sheets?code=classic&season=2026", content=sheet))
    for edit in (
        {"id": "a", "type": "merge", "person": ids[8], "into": ids[0]},
        {"id": "b", "type": "start-season", "name": "2027"},
        {"id": "c", "type": "add-pad", "pad": pad, "date": "2027-01-01"},
        {"id": "d", "type": "retire", "person": ids[7]},
        {"id": "e", "type": "undo", "change": "d"},
        {"id": "f", "type": "draw", "people": ids[:8], "date": "2027-01-08"},
    ):
        club = answer(me.post(f"{path}/edits", edit))
    for game in club["evening"]["games"]:
        deal = {"id": "a", "type": "add", "after": None, "entry": numbers(0, 2, 4, 7)}
        answer(scorer.post(f"/pads/{game['pad']}/edits", deal))
    parts = ("/standings", "/games", f"/people/{ids[0]}")
    return [path, *(f"{path}{part}?season=all" for part in parts)]


def fill(url, folder):
    """The club is made in one browser, and read in another through a personal link."""
    first, me = Person(url), Person(url)
    paths = kept_club(first, url, kept_pad(first))
    answer(me.post("/me/claim", answer(first.post("/me/links"))))
    season = me.get(f"{paths[0]}/sheet?season=all&lang=ja").raise_for_status()
    (folder / SEASON_FILE).write_bytes(season.content)
    (folder / DATA_FILE).write_bytes(me.post("/me/export").raise_for_status().content)
    answers = {path: answer(me.get(path)) for path in ("/clubs", *paths)}
    return {"cookie": me.http.cookies["hearts"], "club": paths[0], "get": answers}


def store(folder):
    folder.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as scratch:
        with server_thread(database := Path(scratch, "hearts.db")) as server:
            known = fill(server.url, folder)
        assert hearts("backup", folder / "hearts.db", "--db", database).status == 0
    (folder / "known.json").write_text(json.dumps(known, ensure_ascii=False) + "\n", "utf-8")


if __name__ == "__main__":
    store(STORED_CLUBS / sys.argv[1])
