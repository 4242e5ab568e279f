"""How `easy` and `medium` play with a partner, a widow or a clear bonus."""

import random

import pytest

from hearts import Rules
from hearts.bots import make_bot, moons
from hearts.bots.knowledge import Knowledge
from hearts.core import laws
from tests.support.bot_play import played_by
from tests.support.deal_builder import deal_with
from tests.support.games import random_deal, random_move

PARTNERS = Rules(passing="none", opening="rotate", teams=2, moon_points=52)
CLUBS = Rules.preset("nakayoshi", passing="none")


def choices(level, rules, hands, plays, **more):
    """What the bot plays here, however the other cards lie."""
    deals = [deal_with(rules, hands, plays, seed, **more) for seed in range(5)]
    return {str(make_bot(level, seed=1).choose_card(deal.view(deal.turn))) for deal in deals}


@pytest.mark.parametrize("level", ["easy", "medium"])
@pytest.mark.parametrize(("players", "teams"), [(4, 2), (6, 2), (6, 3)])
def test_no_points_go_on_a_partners_trick_that_could_be_kept_back(level, players, teams):
    rules = Rules.preset("partners", players=players, teams=teams)
    rng, bot, met = random.Random(1), make_bot(level, seed=1), 0
    for _ in range(60):
        deal = random_deal(rules, rng)
        while deal.phase != "over":
            is_last = len(deal.trick.cards) == players - 1
            if is_last and laws.are_partners(rules.laws, deal.turn, deal.trick.winner):
                know = Knowledge(deal.view(deal.turn))
                worths = {rules.points_of(card) for card in know.view.legal}
                if len(worths) > 1 and not know.could_shoot:
                    met += 1
                    assert rules.points_of(bot.choose_card(know.view)) == min(worths), know.view
            random_move(deal, rng)
    assert met >= 5


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_the_queen_goes_on_an_opponent_and_not_on_a_partner(level):
    hands = ["5C", "AC 3C", "9C", "QS 2S AH 5D -C"]
    assert choices(level, PARTNERS, hands, "5C 3C 9C") == {"QS"}
    assert not any("H" in c or c == "QS" for c in choices(level, PARTNERS, hands, "5C AC 9C"))


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_a_partner_is_overtaken_to_keep_the_queen_off_the_side(level):
    assert choices(level, PARTNERS, ["5S", "KS", "2S", "QS AS -S"], "5S KS 2S") == {"AS"}


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_a_partner_whom_an_opponent_may_have_to_beat_is_not_overtaken(level):
    assert choices(level, PARTNERS, ["4H", "3H", "2H KH -H"], "4H 3H") == {"2H"}


def test_medium_sees_no_threat_in_a_partners_moon():
    hands = ["AS AH", "QS 2H", "2S 3H", "3S 4H"]
    for team_moon in ("side", "player"):
        deal = deal_with(PARTNERS.replace(team_moon=team_moon), hands, "AS QS 2S 3S AH 2H 3H 4H")
        assert [moons.threat(Knowledge(deal.view(s))) > 0 for s in range(4)] == [0, 1, 0, 1]


def test_medium_and_its_partner_shoot_a_moon_that_neither_could_alone():
    hands = [
        "AS KS AH KH AC KC QC JC TC 9C 2H 3H 2D",
        "QS 4H 5H 6H",
        "QH JH TH AD KD QD JD TD 9D 8D 2C 2S 3S",
        "7H 8H 9H",
    ]
    bots = [make_bot("medium", seed=1)] * 4
    for seed in range(5):
        deal = deal_with(PARTNERS, hands, seed=seed)
        for card in ("AS", "QS", "2S", None, "AH", "4H", "TH", "7H"):
            deal.play(card or deal.legal_cards()[0])
        assert played_by(bots, deal).shooter in (0, 2)
        assert all(deal.points_seen_by(None)[seat] for seat in (0, 2))


def test_medium_sheds_a_high_club_on_the_first_trick_unless_the_widow_goes_with_it():
    rules, hands = Rules(passing="none", widow=4, widow_shown="all"), ["2C", "9C", "5C", "AC 8C -C"]
    assert choices("medium", rules, hands, "2C 9C 5C", widow="2D 3D 4D 5D") == {"AC"}
    assert choices("medium", rules, hands, "2C 9C 5C", widow="QS 3D 4D 5D") == {"8C"}
    assert choices("medium", rules.replace(widow_shown="none"), hands, "2C 9C 5C") == {"8C"}


def test_medium_spoils_a_clear_with_a_low_heart():
    hands = ["AC", "3C", "4C", "2H 3H 4H 2D 3D TD 2S 3S 4S 5S 6S 7S"]
    assert choices("medium", CLUBS, hands, "AC 3C 4C", carry=26) <= {"2H", "3H", "4H"}
    assert choices("medium", CLUBS.replace(clear_bonus=0), hands, "AC 3C 4C") == {"TD"}


def test_easy_fears_no_queen_that_lies_face_up_in_the_widow():
    hands = ["AC", "3C", "4C", "KS 2S 3S 4S 5S 6S 7S 8S 2D 3D 4D AD"]
    assert choices("easy", CLUBS, hands, "AC 3C 4C", widow="2H 3H 4H 5H") == {"KS"}
    assert choices("easy", CLUBS, hands, "AC 3C 4C", widow="QS 3H 4H 5H") == {"AD"}


def test_easy_takes_a_heart_to_keep_the_other_side_from_a_moon():
    hands = ["AH 5H", "2H 3H KH", "4H 6H", "7H 8H"]
    assert choices("easy", PARTNERS, hands, "AH 2H 4H 7H 5H") == {"KH"}
    assert choices("easy", PARTNERS.replace(moon="off"), hands, "AH 2H 4H 7H 5H") == {"3H"}


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_partners_keep_their_aces_for_the_moon_unless_there_is_none(level):
    hand = ["AH AS AD 2H 3S 4D 5C 6C 7C 8D 9D 4S 5H"]

    def passes_an_ace(**options):
        view = deal_with(Rules.preset("partners", **options), hand).view(0)
        return any(card.rank == 14 for card in make_bot(level, seed=1).choose_pass(view))

    assert (passes_an_ace(), passes_an_ace(moon="off")) == (False, True)
