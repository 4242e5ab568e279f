from itertools import pairwise

import pytest

from hearts.app.lesson import LessonScene
from hearts.core.presets import PRESETS
from tests.support.clients import reason
from tests.support.lesson import GAME_MOVES, RIGHT_MOVES
from tests.support.shapes import fitted


def scene(me, name, moves):
    response = me.post(f"/lesson/{name}", {"moves": [move.split() for move in moves]})
    fitted(LessonScene, response.content)
    return response.json()


def test_the_first_lesson_teaches_black_lady_and_every_other_preset_has_its_own(me):
    lesson = me.get("/lesson").json()
    assert [name for part in lesson["parts"] for name in part["scenes"]] == list(RIGHT_MOVES)
    assert sorted(["black-lady", *(game["preset"] for game in lesson["games"])]) == sorted(PRESETS)
    scenes = {name for game in lesson["games"] for name in game["scenes"]}
    assert scenes - RIGHT_MOVES.keys() == GAME_MOVES.keys()
    # The page tells a scene from the end of its lesson by name.
    assert scenes.isdisjoint(PRESETS)


def test_a_widow_that_another_seat_takes_stays_hidden(me):
    assert "QS" not in str(scene(me, "duck-widow", ["6C"])["events"])
    assert scene(me, "duck-widow", ["6C"])["table"]["widow"] == []
    assert scene(me, "duck-widow", ["KC"])["table"]["widow"] == ["QS"]


def test_each_answer_goes_on_from_the_last_until_the_verdict(me):
    for name, moves in (RIGHT_MOVES | GAME_MOVES).items():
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
