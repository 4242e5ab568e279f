"""Schemathesis finds no 5xx, and no answer that the schema does not describe."""

import subprocess
import sys
from importlib.util import find_spec

import pytest

from tests.support.clients import SHORT_DECK, Person, play
from tests.support.coaching import small_budgets  # noqa: F401
from tests.support.postgres import missing
from tests.support.server import server_thread

CHECKS = "not_a_server_error,status_code_conformance,response_schema_conformance"
# It makes objects by the million, and would spend a good part of its time collecting them.
SCHEMATHESIS = "import gc; gc.disable(); import schemathesis.cli as cli; cli.schemathesis()"


@pytest.mark.slow
@pytest.mark.usefixtures("small_budgets")
def test_no_request_brings_a_server_error(tmp_path, postgres, caplog, cache, monkeypatch):
    """On PostgreSQL, which is stricter than SQLite about what it will hold."""
    if not find_spec("schemathesis"):
        missing("the dependency group `checks`")
    # Hypothesis takes seconds to list the characters of each encoding, and keeps the lists here.
    monkeypatch.setenv("HYPOTHESIS_STORAGE_DIRECTORY", str(cache.mkdir("hypothesis")))
    with server_thread(postgres.new_database()) as server:
        # Real ids and a seated caller take it past the 404s and 403s.
        me, seats = Person(server.url), ["me", "easy", "easy", "easy"]
        lobby = me.create(seats=["me", "open", "open", "open"])["id"]
        short = {"preset": "one-deal", "rules": SHORT_DECK, "seats": seats}
        in_play, over = (me.create(**short)["id"] for _ in range(2))
        play(over, [me])
        pad = me.post("/pads", {"names": ["Ann", "Bob", "Cat"]}).json()["id"]
        club = me.post("/clubs", {"name": "Club", "people": ["Ann", "Bob", "Cat"]}).json()["id"]
        (tmp_path / "schemathesis.toml").write_text(
            f"[dictionaries.ids]\nvalues = {[lobby, in_play, over, pad, club]}\n"
            "[dictionaries.codes]\nvalues = ['classic', 'spot.n5.s1', 'classic.n', 'omnibus.v~']\n"
            "[parameters]\n"
            "'path.id' = { dictionary = 'ids', probability = 0.8 }\n"
            "'path.code' = { dictionary = 'codes', probability = 0.5 }\n",
            "utf-8",
        )
        command = [sys.executable, "-c", SCHEMATHESIS, "run", f"{server.url}/api/openapi.json"]
        command += ["--checks", CHECKS, "--seed", "1", "--max-examples", "15", "--no-color"]
        command += ["--phases", "coverage,fuzzing", "--request-timeout", "120"]
        command += ["--generation-database", "none"]
        command += ["--header", f"Cookie: hearts={me.http.cookies['hearts']}"]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stdout + done.stderr
        assert me.look(lobby)["seq"] > 2, "it reached a real table"
        assert "Traceback" not in caplog.text
