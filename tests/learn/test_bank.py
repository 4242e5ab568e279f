"""The puzzles that come with the program, and how they are set."""

import json
import random
from collections import Counter
from itertools import count
from types import SimpleNamespace

import pytest

from hearts import Card
from hearts.app import progress
from hearts.app.coaching import Subject
from hearts.app.mined_puzzles import shown
from hearts.coach.ranking import equivalent_moves
from hearts.coach.themes import theme_of
from hearts.core.cards import texts
from hearts.core.errors import InputError
from hearts.learn.bank.course import CHAPTERS, COURSE_PUZZLES
from hearts.learn.bank.level import STEPS_IN_A_LEVEL, puzzles_to_set
from hearts.learn.bank.position import RULES, Position
from hearts.learn.bank.puzzles import bank
from hearts.learn.puzzles import DIFFICULTIES
from hearts.locales import LANGUAGES, Message, catalogue
from tests.support.games import random_deal, random_move
from tests.support.mistakes import review_with
from tests.support.places import Place

PUZZLES = list(bank().values())


@pytest.fixture
def clock(monkeypatch):
    """A second passes at each look. Adding to the list's one number lets more pass."""
    skipped, ticks = [0], count(1_000_000)
    monkeypatch.setattr(progress, "time", SimpleNamespace(time=lambda: next(ticks) + skipped[0]))
    return skipped


async def answer_next(place, *, right=True, theme=None):
    shown = (await place("GET /me/puzzles", theme))["next"]
    puzzle = bank()[shown["id"]]
    move = puzzle.position.move(puzzle.right[0] if right else puzzle.wrong[0].cards[0])
    verdict = await place("POST /me/puzzles/{id}", shown["id"], cards=texts(move))
    assert (verdict["grade"] == "good") == right
    return puzzle


def test_there_are_500_with_enough_of_every_theme_and_difficulty():
    to_set = puzzles_to_set()
    assert len(to_set) >= 500
    themes = Counter(puzzle.theme for puzzle in to_set)
    assert len(themes) == 7
    assert min(themes.values()) >= 10
    assert min(sum(p.difficulty == each for p in to_set) for each in DIFFICULTIES) >= 50


def test_a_position_is_written_as_its_seat_saw_it():
    rng = random.Random(19)
    deal = random_deal(RULES, rng, number=2)
    while deal.phase == "pass":
        random_move(deal, rng)
    while deal.phase == "play":
        seen = deal.view(deal.turn)
        read = Position.read(Position(seen).text).view
        assert (read.hand, read.legal, read.played) == (seen.hand, seen.legal, seen.played)
        assert (read.passed, read.received) == (seen.passed, seen.received)
        assert read.piles == seen.piles[seen.seat :] + seen.piles[: seen.seat]
        random_move(deal, rng)


def test_every_card_of_every_puzzle_has_a_verdict_that_names_it_in_both_languages():
    for puzzle in PUZZLES:
        position, wrong = puzzle.position, puzzle.wrong
        answers = [puzzle.right, *(each.cards for each in wrong)]
        assert sorted(card for cards in answers for card in cards) == sorted(position.choices)
        assert min(each.cost for each in wrong) >= 1
        assert theme_of(wrong[0].why) == puzzle.theme
        if not position.given:
            alike = equivalent_moves(position.view, puzzle.right[:1])
            assert sorted(puzzle.right) == [card for (card,) in alike]
        for played_out, *_, last in (cards * 2 for cards in answers):
            why, first = (puzzle.verdict(position.move(card)).why for card in (last, played_out))
            for language in LANGUAGES:
                if played_out.label in first.text(language):
                    assert last.label in why.text(language), puzzle.id


def test_a_position_can_be_dealt_and_its_table_shows_no_hidden_card():
    for puzzle in {*PUZZLES[::12], *(bank()[id] for id in COURSE_PUZZLES)}:
        view = puzzle.position.view
        assert puzzle.deal().view(0) == view
        seen = shown(puzzle.id)
        told = json.dumps(seen | {"table": seen["table"] | {"rules": 0}})
        assert [c for c in view.unseen if f'"{c}"' in told and c not in view.passed] == []


async def test_a_newcomer_has_puzzles_that_count_as_no_mistakes_of_their_own(clock):
    place = Place()
    solved = await answer_next(place)
    missed = await answer_next(place, right=False)
    found = await place("GET /me/puzzles")
    assert (found["due"], found["waiting"], found["learned"]) == (0, 0, 0)
    assert found["bank"] == {"level": 1, "solved": 1, "puzzles": len(puzzles_to_set())}
    assert found["next"]["id"] not in (solved.id, missed.id)
    clock[0] += 600
    assert await answer_next(place) == missed
    assert (await answer_next(place, theme="blocking")).theme == "blocking"


async def test_the_level_follows_the_answers_and_travels_in_the_data_file(clock):
    place, elsewhere = Place(), Place()
    climb = [(await answer_next(place)).difficulty for _ in range(2 * STEPS_IN_A_LEVEL + 1)]
    assert climb == [1] * STEPS_IN_A_LEVEL + [2] * STEPS_IN_A_LEVEL + [3]
    assert (await answer_next(place, right=False)).difficulty == 3
    found = await place("GET /me/puzzles")
    assert found["next"]["difficulty"] == 2
    await elsewhere.bring(await place.save())
    assert await elsewhere("GET /me/puzzles") == found


async def test_ones_own_mistakes_go_first_with_the_banks_between(clock):
    place, review = Place(), review_with([5] * 5)
    await place.app.coaching.keep(Subject("game", 0, 0), review, player="device")
    are_own = []
    for _ in range(7):
        shown = (await place("GET /me/puzzles"))["next"]
        are_own.append(shown["difficulty"] is None)
        if are_own[-1]:
            best = review.moves[sum(are_own) - 1].best
            await place("POST /me/puzzles/{id}", shown["id"], cards=texts(best))
        else:
            await answer_next(place)
    assert are_own == [True, True, True, False, True, True, False]


async def test_a_difficulty_can_be_asked_for_at_any_level(clock):
    place = Place()
    hard = await place("GET /me/puzzles", None, 3)
    assert (hard["next"]["difficulty"], hard["bank"]["level"]) == (3, 1)
    assert hard["bank"]["puzzles"] == sum(each.difficulty == 3 for each in puzzles_to_set())
    both = (await place("GET /me/puzzles", "queen", 2))["next"]
    assert (both["theme"], both["difficulty"]) == ("queen", 2)
    for difficulty in (0, 4):
        with pytest.raises(InputError, match="difficulty"):
            await place("GET /me/puzzles", None, difficulty)


async def test_an_illegal_answer_changes_nothing_and_a_repeated_one_counts_once(clock):
    place, puzzle = Place(), next(each for each in PUZZLES if not each.position.given)
    for id, cards, reason in [
        (puzzle.id, puzzle.position.view.unseen[:1], "card-not-held"),
        (puzzle.id, (), "not-passing"),
        (puzzle.id[:-1], puzzle.right[:1], "no-such-puzzle"),
    ]:
        with pytest.raises(InputError) as refusal:
            await place("POST /me/puzzles/{id}", id, cards=texts(cards))
        assert refusal.value.reason == reason
    assert (await place.rows())["practice"] == []
    for cards in (puzzle.wrong[0].cards, puzzle.right):
        await place("POST /me/puzzles/{id}", puzzle.id, cards=texts(cards[:1]))
    assert [row["streak"] for row in (await place.rows())["practice"]] == [0]


async def test_every_step_of_the_course_has_its_words_and_is_judged():
    place, words = Place(), catalogue("en", "course")
    listed = (await place("GET /course"))["chapters"]
    assert [each["name"] for each in listed] == list(CHAPTERS)
    assert len(COURSE_PUZZLES) == sum(each["steps"] for each in listed)
    for name, chapter in CHAPTERS.items():
        steps = (await place("GET /course/{chapter}", name))["steps"]
        assert steps[0]["shown"]
        assert sum(not step["shown"] for step in steps) >= 3
        assert {name, f"{name}-line", f"{name}-rule"} <= words.keys()
        for number, step in enumerate(chapter.steps):
            puzzle = bank()[step.puzzle]
            assert f"{name}-{number + 1}" in words
            for card, is_right in ((puzzle.right[-1], True), (puzzle.wrong[-1].cards[0], False)):
                cards = texts(puzzle.position.move(card))
                verdict = await place("POST /course/{chapter}/{step}", name, number, cards=cards)
                assert (verdict["grade"] == "good") == is_right
                assert Message.from_json(verdict["why"]).text("ja").endswith("。")


async def test_the_course_refuses_what_it_does_not_ask():
    place, passing = Place(), bank()[CHAPTERS["passing"].steps[0].puzzle].position
    for step, cards, reason in [
        (0, passing.choices[:3], "keep-the-given"),
        (-1, [Card("QS")], "no-such-chapter"),
        (99, [Card("QS")], "no-such-chapter"),
    ]:
        with pytest.raises(InputError) as refusal:
            await place("POST /course/{chapter}/{step}", "passing", step, cards=texts(cards))
        assert refusal.value.reason == reason
