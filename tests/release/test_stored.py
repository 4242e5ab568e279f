"""What people stored with a release opens, whole, in every later one."""

import asyncio
import json
import shutil

import pytest

from hearts import Record
from hearts.coach.verdicts import VERSION
from tests.release.fixtures import DATA_FILE, FILES, STORED, imported_elsewhere, results_in
from tests.support.cli import hearts
from tests.support.clients import Person, first_move, table_of
from tests.support.coaching import small_budgets  # noqa: F401
from tests.support.places import without_ids
from tests.support.server import server_thread

# Words may change between releases.
WORDING = ("message", "reading", "instructions", "differences")

pytestmark = pytest.mark.parametrize("folder", sorted(STORED.iterdir()), ids=lambda path: path.name)


def known(folder):
    return json.loads((folder / "known.json").read_text("utf-8"))


def corrected(answers):
    """The first release told two things wrongly, about data that it stored rightly."""
    for games in answers["/me/statistics"]["sets"]:
        # A table of easy, medium, hard and random bots counted under the strongest.
        games["levels"] = {"random": games["overall"]}
    imported = answers["/reviews"]["games"][0]
    for game in (imported, answers[f"/reviews/{imported['id']}"]):
        # A record's bots were people named after their levels.
        bots = [{"kind": "bot", "name": "", "level": seat["name"]} for seat in game["seats"][1:]]
        game["seats"][1:] = bots
    return answers


def assert_holds(now, then, where):
    """A later release may say more, but nothing else."""
    if isinstance(then, dict):
        for name in then.keys() - WORDING:
            assert name in now, f"{where} has lost {name}"
            assert_holds(now[name], then[name], f"{where}.{name}")
    elif isinstance(then, list):
        assert len(now) == len(then), where
        for index, pair in enumerate(zip(now, then, strict=True)):
            assert_holds(*pair, f"{where}[{index}]")
    else:
        assert now == (pytest.approx(then) if isinstance(then, float) else then), where


def test_the_database_opens_and_its_game_goes_on(folder, database, tmp_path):
    then, copy = known(folder), tmp_path / "copy.db"
    shutil.copyfile(folder / "hearts.db", copy)
    if "://" in str(database):
        assert hearts("backup", database, "--db", copy).status == 0
    with server_thread(database if "://" in str(database) else copy) as server:
        me = Person(server.url)
        me.http.cookies.set("hearts", then["cookie"], domain="127.0.0.1")
        answers = corrected(then["get"]) if folder.name == "1" else then["get"]
        for path, answer in answers.items():
            assert_holds(me.get(path).raise_for_status().json(), answer, path)
        for path, answer in then["post"].items():
            answer.pop("outdated", None)  # That changes with the coach, and has its own test.
            assert_holds(me.post(path).raise_for_status().json(), answer, path)
        for id, events in then["events"].items():
            assert_holds(me.backlog(id), events, id)

        before = me.look(then["in_play"])
        after = table_of(me.move(before["id"], first_move(before)))
        assert len(after["hand"]) == len(before["hand"]) - 1


@pytest.mark.parametrize("name", FILES)
def test_the_files_read_as_they_did(folder, name):
    now = hearts(FILES[name], folder / name, "--json").json()
    assert_holds(now, known(folder)["files"][name], name)


def test_the_record_is_written_back_whole(folder):
    stored = json.loads((folder / "game.json").read_bytes())
    del stored["version"]
    stored.pop("seats", None)  # `Record` does not keep it.
    written = Record.loads((folder / "game.json").read_bytes()).to_dict()
    assert_holds(written, stored, "game.json")


def test_all_that_was_stored_goes_through_a_data_file(folder, tmp_path):
    then, copy = known(folder), shutil.copyfile(folder / "hearts.db", tmp_path / "copy.db")
    with server_thread(copy) as server:
        me, elsewhere = Person(server.url), Person(server.url)
        me.http.cookies.set("hearts", then["cookie"], domain="127.0.0.1")
        file = me.post("/me/export").raise_for_status().content
        report = elsewhere.post("/me/import", content=file).json()
        assert report["unreadable"] == 0
        assert all(count for kind, count in report["added"].items() if kind != "club")
        for path in ("/pads", "/reviews", "/challenges", "/me/statistics", "/me/puzzles"):
            assert without_ids(elsewhere.get(path).json()) == without_ids(me.get(path).json())
        back = me.post("/me/import", content=elsewhere.post("/me/export").content).json()
        assert (set(back["added"].values()), back["updated"], back["kept_both"]) == ({0}, 0, 0)


def test_its_data_file_and_its_challenge_link_open(folder):
    then = known(folder)
    if "data" not in then:
        pytest.skip("this release wrote neither")
    now = asyncio.run(imported_elsewhere((folder / DATA_FILE).read_bytes()))
    assert_holds(now, then["data"], DATA_FILE)
    for name in then.keys() & {"link", "club_link"}:
        assert_holds(asyncio.run(results_in(then[name]["text"])), then[name]["results"], name)


@pytest.mark.slow
@pytest.mark.usefixtures("small_budgets")
def test_its_review_is_outdated_until_it_is_worked_out_afresh(folder, tmp_path):
    then, copy = known(folder), shutil.copyfile(folder / "hearts.db", tmp_path / "copy.db")
    path = next(path for path in then["post"] if path.startswith("/reviews/"))
    with server_thread(copy) as server:
        me = Person(server.url)
        me.http.cookies.set("hearts", then["cookie"], domain="127.0.0.1")
        old = me.post(path).json()
        assert old["outdated"] == (then.get("coach") != VERSION)
        new = me.post(f"{path}?afresh=true").json()
        while not new["finished"]:
            new = me.post(f"{path}?afresh=true&after={new['done']}").json()
        assert (new["outdated"], new["done"]) == (False, old["done"])
        assert me.post(path).json() == new
