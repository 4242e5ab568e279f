"""A club that was stored with a release opens, whole, in every later one."""

import pytest

from tests.release.club_fixtures import SEASON_FILE, STORED_CLUBS
from tests.release.fixtures import DATA_FILE, answer
from tests.release.test_stored import assert_holds, known
from tests.support.cli import hearts
from tests.support.clients import Person
from tests.support.server import server_thread


@pytest.mark.parametrize("folder", sorted(STORED_CLUBS.iterdir()), ids=lambda path: path.name)
def test_its_backup_its_data_file_and_its_season_open(folder, database, tmp_path):
    then, copy = known(folder), tmp_path / "copy.db"
    copy.write_bytes((folder / "hearts.db").read_bytes())
    assert hearts("backup", database, "--db", copy).status == 0
    with server_thread(database) as server:
        me, moved, imported = (Person(server.url) for _ in range(3))
        me.http.cookies.set("hearts", then["cookie"], domain="127.0.0.1")
        for path, expected in then["get"].items():
            assert_holds(answer(me.get(path)), expected, path)
        assert then["get"][then["club"]]["is_owner"]

        answer(moved.post("/me/import", content=(folder / DATA_FILE).read_bytes()))
        id = answer(imported.post("/clubs", {"name": "New"}))["id"]
        answer(imported.post(f"/clubs/{id}/sheets", content=(folder / SEASON_FILE).read_bytes()))
        rows = then["get"][f"{then['club']}/standings?season=all"]["rows"]
        for row in rows:
            del row["person"]
        for person in (moved, imported):
            (club,) = answer(person.get("/clubs"))["clubs"]
            now = answer(person.get(f"/clubs/{club['id']}/standings?season=all"))["rows"]
            assert_holds(now, rows, "standings")
