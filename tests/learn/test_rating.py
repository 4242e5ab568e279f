"""The rating: what a deal says of it, how sure it is, and which games count."""

import random
from statistics import fmean

import pytest

from hearts import Rules
from hearts.learn.rating import LEVEL_RATINGS, RATED_OPPONENTS, Rating, rating_of, reading
from tests.support.clients import SHORT_DECK
from tests.support.places import Place

EASY, MEDIUM, HARD, MASTER = (LEVEL_RATINGS[level] for level in RATED_OPPONENTS)
MEDIUMS = [None, *["medium"] * 3]


def test_a_point_a_deal_is_worth_fifty_over_the_mean_of_the_opponents():
    assert reading(Rules(), MEDIUMS, [5, 7, 7, 7], 0).rating == pytest.approx(MEDIUM + 100)
    mixed = reading(Rules(), ["easy", "master", None, "hard"], [0, 2, 8, 16], 2)
    assert mixed.rating == pytest.approx(fmean([EASY, MASTER, HARD]) - 100)


def test_the_size_of_the_points_makes_no_difference_and_small_hands_say_less():
    doubled = Rules(points={str(card): 2 * Rules().points_of(card) for card in Rules().deck})
    usual = reading(Rules(), MEDIUMS, [5, 7, 7, 7], 0)
    assert reading(doubled, MEDIUMS, [10, 14, 14, 14], 0) == pytest.approx(usual)
    of_seven = reading(Rules(players=7), [None, *["medium"] * 6], [2, *[4] * 6], 0)
    assert of_seven.sd > 2 * usual.sd


def test_a_moon_at_a_house_price_counts_for_no_more_than_a_sun():
    moon = reading(Rules(moon_points=500), MEDIUMS, [-500, 0, 0, 0], 0)
    assert moon == reading(Rules(sun=True), MEDIUMS, [-52, 0, 0, 0], 0)


@pytest.mark.parametrize(
    ("rules", "other"), [(Rules(), None), (Rules(), "random"), (Rules(teams=2), "medium")]
)
def test_people_random_and_partners_say_nothing(rules, other):
    assert reading(rules, [None, other, "medium", "medium"], [5, 7, 7, 7], 0) is None


@pytest.mark.parametrize("scatter", [7, 14])
def test_the_interval_holds_the_truth_for_a_steady_player_and_a_wild_one(scatter):
    luck, ratings = random.Random(scatter), []
    for _ in range(100):
        points = ([luck.gauss(-2, scatter), 0, 0, 0] for _ in range(60))
        ratings.append(rating_of([reading(Rules(), MEDIUMS, each, 0) for each in points]))
    assert 90 <= sum(abs(value - MEDIUM - 100) <= within for value, within in ratings) < 100


def test_the_nearest_level_is_suggested_once_the_rating_is_sure():
    for level in RATED_OPPONENTS:
        assert Rating(LEVEL_RATINGS[level], 30).next_opponents == level
    assert Rating(0, 30).next_opponents == "easy"
    assert Rating(HARD, 250).next_opponents == "medium"


async def test_abandoned_games_count_once_and_helped_or_imported_records_never():
    ann = Place("ann")

    async def play(deals):
        rules = {**SHORT_DECK, "deals": 20}
        id = await ann.open_table(rules=rules, seats=["me", "easy", "easy", "medium"])
        await ann.play(id, lambda table: table["deal"] == deals)
        return id

    game = await play(9)
    assert await ann("GET /me/rating") == {
        "rating": None,
        "deals": 9,
        "deals_needed": 1,
        "levels": {level: LEVEL_RATINGS[level] for level in RATED_OPPONENTS},
    }
    helped = await play(1)
    await ann.play(helped, lambda table: table["phase"] == "deal-over")
    await ann.move(helped, undo=True)
    await ann.play(helped, lambda table: table["phase"] == "deal-over")
    await ann("POST /reviews", (await ann("GET /tables/{id}/record", game)).content)
    await ann("DELETE /tables/{id}", await play(1))
    seen = await ann("GET /me/rating")
    assert (seen["deals"], seen["deals_needed"]) == (10, 0)
    assert seen["rating"]["uncertainty"] > 250

    elsewhere, file = Place("bob"), await ann.save()
    for place in (ann, elsewhere, elsewhere):
        await place.bring(file)
        assert await place("GET /me/rating") == seen
