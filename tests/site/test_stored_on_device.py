"""What a phone stored with a release opens, whole, in every later one."""

import gzip
import json

import pytest

from tests.release.device_fixture import DEVICE_FILE, RESTORE, ask
from tests.release.fixtures import STORED
from tests.release.test_stored import assert_holds
from tests.support.at_table import has_move, play_card
from tests.support.pyodide import SitePython


@pytest.mark.parametrize(
    "file", sorted(STORED.glob(f"*/{DEVICE_FILE}")), ids=lambda file: file.parent.name
)
def test_the_database_opens_and_its_game_goes_on(visit, file):
    then, player = json.loads(gzip.decompress(file.read_bytes())), visit("404.html")
    player.page.evaluate(RESTORE, then["database"])
    player.page.goto(f"t/?{then['in_play']}")
    python = SitePython(player.page)
    for path, answer in then["get"].items():
        assert_holds(ask(python, "GET", path), answer, path)
    assert has_move(player)
    play_card(player)
