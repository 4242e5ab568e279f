"""The prepared answers are those that a running application gives."""

import json
import random

import pytest

from hearts.core.presets import PRESETS
from publishing import prepared
from tests.support.clients import Person
from tests.support.lesson import RIGHT_MOVES
from tests.support.server import server_thread


@pytest.fixture(scope="module")
def answers(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    prepared.write(site)
    files = [json.loads(path.read_text("utf-8")) for path in site.glob("prepared/*.json")]
    return {
        question: value_at(file["values"], number)
        for file in files
        for question, number in file["questions"].items()
    }


@pytest.fixture(scope="module")
def live(tmp_path_factory):
    with server_thread(tmp_path_factory.mktemp("live") / "db") as server:
        http = Person(server.url).http
        yield lambda method, path, body: http.request(method, f"/api{path}", json=body).json()


def value_at(values, number):
    match values[number]:
        case list(members):
            return [value_at(values, member) for member in members]
        case dict(members):
            return {key: value_at(values, member) for key, member in members.items()}
    return values[number]


def test_every_prepared_answer_is_the_live_one(answers, live):
    assert {f"GET /rules/{preset}/book null" for preset in PRESETS} < answers.keys()
    for question, answer in answers.items():
        method, path, body = question.split(" ", 2)
        assert answer == live(method, path, json.loads(body)), question


@pytest.mark.parametrize("scene", [*RIGHT_MOVES, "two-passes"])
def test_any_way_through_a_scene_is_prepared_whatever_the_order_of_a_pass(answers, live, scene):
    chance = random.Random(scene)
    for _ in range(5):
        moves = []
        while True:
            state = live("POST", f"/lesson/{scene}", {"moves": moves})
            body = json.dumps({"moves": list(map(sorted, moves))}, separators=(",", ":"))
            assert answers[f"POST /lesson/{scene} {body}"] == state
            if state["verdict"]:
                break
            table = state["table"]
            moves.append(chance.sample(table["legal"], table["pass_size"] or 1))
