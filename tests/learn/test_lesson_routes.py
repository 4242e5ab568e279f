from itertools import pairwise

import pytest

from hearts.app.lesson import LessonScene
from tests.support.clients import reason
from tests.support.lesson import RIGHT_MOVES
from tests.support.shapes import fitted


def scene(me, name, moves):
    response = me.post(f"/lesson/{name}", {"moves": [move.split() for move in moves]})
    fitted(LessonScene, response.content)
    return response.json()


def test_each_answer_goes_on_from_the_last_until_the_verdict(me):
    names = [name for part in me.get("/lesson").json()["parts"] for name in part["scenes"]]
    assert names == list(RIGHT_MOVES)
    for name, moves in RIGHT_MOVES.items():
        states = [scene(me, name, moves[:count]) for count in range(len(moves) + 1)]
        for earlier, state in pairwise(states):
            assert earlier["verdict"] is None
            assert state["before"] == earlier["table"]
            seqs = range(state["before"]["seq"] + 1, state["table"]["seq"] + 1)
            assert [event["seq"] for event in state["events"]] == list(seqs)
        assert states[-1]["verdict"]["right"]


@pytest.mark.parametrize(
    ("name", "moves", "status", "why"),
    [
        ("nothing", [], 404, "no-such-scene"),
        ("trick", [["ZZ"]], 400, "bad-card"),
        ("trick", [[]], 422, "not-passing"),
        ("trick", [["AC"], ["3C"]], 422, "deal-over"),
        ("trick", [["AC"]] * 14, 400, "too-long"),
        ("follow", [["KC"]], 422, "must-follow-suit"),
        ("pass", [["AS"]], 422, "wrong-pass-count"),
    ],
)
def test_a_bad_move_is_refused_with_its_cause(me, name, moves, status, why):
    assert reason(me.post(f"/lesson/{name}", {"moves": moves}), status) == why
