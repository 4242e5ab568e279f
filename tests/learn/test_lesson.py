"""Every way through every scene of the lesson."""

from itertools import combinations

import pytest

from hearts import Card, IllegalMove
from hearts.learn.lesson import SCENES, Attempt
from hearts.learn.lesson_judges import LEARNER
from hearts.locales import LANGUAGES, Message
from tests.support.lesson import GAME_MOVES, RIGHT_MOVES


def after(name, moves):
    attempt = Attempt(*SCENES[name])
    for move in moves:
        attempt.move([Card(text) for text in move.split()])
    return attempt


def every_way(name, moves=()):
    """Each line of play, with the attempt at each step of it."""
    attempt = after(name, moves)
    yield moves, attempt
    if attempt.verdict is None:
        view = attempt.deal.view(LEARNER)
        size = view.pass_size or 1
        assert view.legal, "the scene ran out of cards with no verdict"
        for cards in combinations(view.legal, size):
            yield from every_way(name, (*moves, " ".join(map(str, cards))))


def endings(name, right):
    ways = every_way(name)
    return {moves: end for moves, end in ways if end.verdict and end.verdict.right == right}


@pytest.mark.parametrize("name", SCENES)
def test_every_step_has_its_words_in_both_languages(name):
    for _, attempt in every_way(name):
        said = [
            Message(f"lesson.{name}-title"),
            *attempt.words,
            *([attempt.verdict.text] if attempt.verdict else []),
        ]
        assert all(message.text(language) for message in said for language in LANGUAGES)


@pytest.mark.parametrize("name", SCENES)
def test_only_the_move_that_shows_the_idea_is_right(name):
    found = endings(name, right=True)
    assert (RIGHT_MOVES | GAME_MOVES)[name] in found
    # The moon's three high hearts may come in any order, and the first of two passes is free.
    assert len(found) == (6 if name in ("moon", "two-passes") else 1)


@pytest.mark.parametrize("name", SCENES)
def test_trying_again_starts_from_where_it_can_still_be_done(name):
    solutions = endings(name, right=True)
    for moves, attempt in endings(name, right=False).items():
        kept = moves[: attempt.verdict.keep]
        assert any(solution[: len(kept)] == kept for solution in solutions), moves


@pytest.mark.parametrize("name", ["duck", "lead", "queen", "pass", "end"])
def test_a_wrong_move_is_played_on_until_it_costs_points(name):
    wrong = endings(name, right=False)
    assert wrong
    assert all(attempt.deal.points_seen_by(None)[LEARNER] > 0 for attempt in wrong.values())


def test_what_the_lesson_says_of_the_score_is_what_the_rules_give():
    assert after("queen", RIGHT_MOVES["queen"]).deal.points_seen_by(None) == (0, 0, 13, 0)
    assert after("moon", RIGHT_MOVES["moon"]).deal.points == (-26, 0, 0, 0)
    assert after("end", RIGHT_MOVES["end"]).deal.points == (0, 1, 0, 3)
    assert after("end", ["3C", "AH"]).deal.points == (4, 0, 0, 0)
    assert after("break", RIGHT_MOVES["break"]).deal.hearts_may_be_led


@pytest.mark.parametrize(
    ("name", "moves", "right", "seen"),
    [
        ("pink-queen", ["QH"], True, (0, 0, 13, 0)),
        ("pink-queen", ["AH"], False, (0, 0, 1, 0)),
        ("harmless-queen", ["2H"], True, (0, 0, 1, 0)),
        ("harmless-queen", ["QS"], False, (0, 0, 0, 0)),
        ("jack", ["AD"], True, (-10, 0, 0, 0)),
        ("jack", ["3D"], False, (0, 0, 0, -10)),
        ("heavy-heart", ["KH"], True, (0, 0, 13, 0)),
        ("heavy-heart", ["3H"], False, (0, 0, 3, 0)),
        ("three-spades", ["KS"], True, (0, 0, 10)),
        ("three-spades", ["AS"], False, (0, 0, 7)),
        ("take-widow", ["AC"], True, (1, 0, 0)),
        ("take-widow", ["4C"], False, (0, 0, 0)),
        ("duck-widow", ["6C"], True, (0, 0, 0)),
        ("duck-widow", ["KC"], False, (13, 0, 0)),
        ("one-score", ["4C"], True, (0, 0, 0, 1)),
        ("one-score", ["AC"], False, (1, 0, 0, 0)),
        ("spare-partner", ["6S", "QS"], True, (0, 0, 0, 13)),
        ("spare-partner", ["QS"], False, (0, 0, 13, 0)),
        ("two-passes", ["KH AS", "7C"], False, (0, 0, 0, 0)),
    ],
)
def test_the_points_that_a_games_scene_speaks_of_are_those_on_show(name, moves, right, seen):
    attempt = after(name, moves)
    assert (attempt.verdict.right, attempt.deal.points_seen_by(LEARNER)) == (right, seen)


@pytest.mark.parametrize(
    ("name", "moves", "right", "points", "carry"),
    [
        ("side-moon", ["3H", "KH"], True, (0, 52, 0, 52), 0),
        ("side-moon", ["KH", "3H"], False, (4, 16, 4, 16), 0),
        ("clear", ["4C", "JC"], True, (-8, 1, -8, -8), 2),
        ("clear", ["JC", "4C"], False, (1, -8, -8, -8), 2),
        ("last-trick", ["AD", "2D"], True, (-8, -8, -8, 14), 2),
        ("last-trick", ["2D", "AD"], False, (14, -8, -8, -8), 2),
        ("carry", ["4S", "9H"], True, (-14, 1, 1, -14), 0),
        ("carry", ["9H", "4S"], False, (-9, 2, -9, -9), 1),
    ],
)
def test_the_score_that_a_games_scene_speaks_of_is_the_real_one(name, moves, right, points, carry):
    attempt = after(name, moves)
    assert attempt.verdict.right == right
    assert (attempt.deal.points, attempt.deal.result.after.carry) == (points, carry)


@pytest.mark.parametrize(
    ("name", "card", "reason"),
    [
        ("follow", "KC", "must-follow-suit"),
        ("opening", "9C", "must-lead-lowest-club"),
        ("lowest-club", "9C", "must-lead-lowest-club"),
        ("safe-trick", "QS", "no-points-on-first-trick"),
        ("break", "3H", "hearts-not-broken"),
    ],
)
def test_the_real_rules_refuse_a_card(name, card, reason):
    with pytest.raises(IllegalMove) as refusal:
        after(name, [card])
    assert refusal.value.reason == reason
