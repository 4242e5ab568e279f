"""Every command in the manual runs. The one that needs a cluster is in tests/arena."""

import json
import random
import re
from contextlib import closing
from pathlib import Path
from unittest.mock import ANY

import pytest

from hearts.adapters.openspiel import openspiel_rules, to_history
from hearts.server.storage.database import Database
from tests.support.coaching import short_record, small_budgets  # noqa: F401
from tests.support.examples import DOCS, commands_of, run_example, save_files_of
from tests.support.games import play_out, random_deal


def provide_what_a_reader_has(line):
    if line.startswith("replay histories.txt"):
        rng = random.Random(1)
        history = to_history(play_out(random_deal(openspiel_rules(), rng), rng))
        Path("histories.txt").write_text(" ".join(map(str, history)), "utf-8")
    elif line.startswith("review game.json"):
        played = short_record(deals=4).to_dict() | {"seats": ["me", *["hard"] * 5]}
        Path("game.json").write_text(json.dumps(played), "utf-8")
    elif line.startswith("backup"):
        with closing(Database(Path("hearts.db"))):
            pass


@pytest.mark.slow
@pytest.mark.usefixtures("small_budgets")
@pytest.mark.parametrize(
    "page", sorted(filter(commands_of, DOCS.glob("*.md"))), ids=lambda page: page.name
)
def test_the_commands_of_a_page_run_in_order(page, tmp_path, monkeypatch, request):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setenv("HEARTS_DB", "hearts.db")
    save_files_of(page)
    for typed, line, shown in commands_of(page):
        if "--ray" in line:
            continue
        if url := re.search(r"postgresql://\S+", line):
            line = line.replace(url[0], request.getfixturevalue("postgres").new_database())
        provide_what_a_reader_has(line)
        run = run_example(line, typed)
        assert run.status == 0, f"hearts {line}\n{run.err}"
        assert "(deal " not in run.err, "a bot failed"
        if shown:
            fields = json.loads(shown.replace("[…]", '"…"'))
            assert run.json() == {key: ANY if it == "…" else it for key, it in fields.items()}
