"""The coach's advice on how to score a moon."""

import random

import pytest

from hearts import Deal, IllegalMove, Rules, coach
from hearts.coach.verdicts import Review
from hearts.core.view import MOON_WAYS
from hearts.locales import LANGUAGES
from tests.support.games import random_move


def moon_by_seat_0(totals, **options):
    rules = Rules(passing="none", moon="choose", **options)
    hands = [[card for card in rules.deck if card.suit == suit] for suit in "CDHS"]
    deal, rng = Deal(rules, hands, totals=totals), random.Random(1)
    while deal.phase == "play":
        random_move(deal, rng)
    return deal


@pytest.mark.parametrize(
    ("totals", "options", "way", "reason"),
    [
        ([40, 90, 30, 50], {}, "others", "wins"),
        ([70, 90, 30, 50], {}, "shooter", "saves"),
        ([20, 10, 30, 50], {}, "others", "ahead"),
        ([60, 10, 30, 50], {}, "shooter", "behind"),
        ([10, 24, 30, 60], {"reprieves": {50: 0}}, "shooter", "reprieve"),
        ([20, 10, 30, 50], {"deals": 4}, "others", "alike"),
        ([37, 10, 30, 30], {}, "others", "chance"),
        ([70, 90, 70, 90], {"teams": 2}, "others", "wins"),
    ],
)
def test_the_hint_plays_for_the_game_and_the_review_agrees(totals, options, way, reason):
    hint = coach.hint(moon_by_seat_0(totals, **options).view(0))
    assert (hint.cards, hint.moon, hint.why.key) == ((), way, f"why.moon-{reason}")
    assert all("{" not in hint.why.text(language) for language in LANGUAGES)
    for chosen in MOON_WAYS:
        deal = moon_by_seat_0(totals, **options)
        deal.choose_moon(chosen)
        verdict, after = Review(deal, 0, ()).moon, deal.result.after
        assert (verdict.chosen, verdict.best) == (chosen, chosen if reason == "alike" else way)
        assert (0 in after.winners) == (reason == "wins" and chosen == way)
        assert (after.over and 0 not in after.winners) == (reason == "saves" and chosen != way)
        assert Review(deal, 1, ()).moon is None


def test_only_the_shooter_is_advised():
    with pytest.raises(IllegalMove):
        coach.hint(moon_by_seat_0([0] * 4).view(1), search=False)
