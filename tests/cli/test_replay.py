import json
import random
import re

import pytest

from hearts import Game, Record, Rules
from hearts.adapters.openspiel import openspiel_rules, to_history
from hearts.locales import LANGUAGES
from tests.support.cli import hearts
from tests.support.game_files import dotted, held, played, trick_lines
from tests.support.games import play_out, random_deal, random_game, random_rules, shared_file
from tests.support.rigged import moon_hands, shoot


def replay(data, *options):
    return hearts("replay", "-", *options, stdin=data)


def test_the_points_and_totals_of_any_game():
    rng = random.Random(1)
    for language in LANGUAGES * 5:
        game = random_game(random_rules(rng), rng, most_deals=3)
        if not game.over:
            game.next_deal()
        text = Record(game).dumps()
        deals = [{"points": deal.points and list(deal.points)} for deal in game.deals]
        assert replay(text, "--json").json() == {"deals": deals, "totals": list(game.totals)}
        shown = replay(text, "--lang", language).out
        assert shown.count("*") - 1 == sum(len(deal.tricks) for deal in game.deals)


def test_people_see_names_as_text_and_penalties_with_their_sign():
    rules = Rules(passing="none", deals=1)
    game = Game(rules, hands=moon_hands(rules, 1))
    shoot(game.deal, 1)
    text = Record(game, players=["", "[red]:smile:", "南", "{0}"]).dumps()
    shown = replay(text.replace("\n", "\r\n").encode("utf-16")).out
    assert shown.count("[red]:smile: shot the moon!") == 1
    assert ["Total", "0", "+26", "0", "0"] in [line.split() for line in shown.splitlines()]
    assert replay(text, "--json").json()["totals"] == [0, -26, 0, 0]
    assert replay(text, "--json", "--rule", "moon=others").json()["totals"] == [26, 0, 26, 26]


def test_seats_of_one_name_are_numbered():
    record = Record(Game(Rules(), seed=1), players=["Ann", "hard", "easy", "hard"])
    shown = hearts("replay", "-", stdin=record.dumps()).out
    assert re.findall(r"^  (\w+(?: \d)?) +[♣♦♥♠]", shown, re.MULTILINE) == [
        "Ann",
        "hard 2",
        "easy",
        "hard 4",
    ]


def test_the_widow_and_both_passes_are_shown():
    game = random_game(Rules.preset("nakayoshi", deals=1), random.Random(4))
    deal, text = game.deal, Record(game).dumps()
    rows = [line.split() for line in replay(text).out.splitlines()]
    assert ["Widow", *(card.label for card in deal.widow)] in rows
    passes = [[card.label for cards in by_seat for card in cards] for by_seat in deal.passes]
    assert [row[2:] for row in rows if row[:1] == ["Pass"]] == passes
    assert f"Player {deal.widow_taker + 1} took the widow" in replay(text).out


def test_a_record_can_be_checked_against_another_preset():
    rng = random.Random(2)
    text = Record(random_game(Rules(players=5, deals=1), rng)).dumps()
    assert sum(replay(text, "--json", "--preset", "pink-lady").json()["totals"]) == 38
    assert "Deal 1, trick" in replay(text, "--preset", "classic").refusal()


def test_a_table_exported_before_its_first_deal_ended():
    text = json.dumps({"format": "hearts-game", "version": 1, "deals": []})
    assert replay(text, "--json").json() == {"deals": [], "totals": [0, 0, 0, 0]}


def test_histories_are_deals_of_their_own_however_they_are_written():
    rng = random.Random(3)
    deals = [play_out(random_deal(openspiel_rules(), rng, number=n), rng) for n in range(20)]
    totals = [sum(deal.points[seat] for deal in deals) for seat in range(4)]
    assert max(totals) > 100
    histories = [to_history(deal) for deal in deals]
    spaced = "\n".join(" ".join(map(str, history)) for history in histories)
    for text in (
        spaced,
        "\ufeff" + spaced.replace("\n", "\r\n\r\n"),
        "\n".join(map(str, histories)),
    ):
        assert replay(text, "--json").json()["totals"] == totals
    assert sum(replay(spaced, "--json", "--rule", "points=JD:-10").json()["totals"]) == 20 * 16
    assert replay(spaced + "\n\n1 2 x").refusal().startswith("Line 22: “x” is not a number")
    assert "four players" in replay(spaced, "--rule", "players=5").refusal()


def test_openspiels_own_examples():
    path = shared_file("openspiel-deals.txt")
    assert hearts("replay", path, "--json").json()["totals"] == [117, 147, 120, 136]
    assert hearts("replay", path, "--preset", "classic").refusal().startswith("Line 4: ")


@pytest.mark.parametrize("name", ["deal.pbn", "trick-lines.txt", "openspiel.txt"])
def test_one_deal_as_three_other_programs_write_it(name):
    path, points = shared_file(f"logs/{name}"), [0, 1, 0, 25]
    for options in ((), ("--preset", "classic"), ("--rule", "passing=none")):
        run = hearts("replay", path, "--json", *options)
        assert run.json() == {"deals": [{"points": points}], "totals": points}


def test_rules_that_were_assumed_are_told_until_they_are_named():
    text = trick_lines(played())
    assert "assumed: Classic" in replay(text).out
    assert "assumed: Classic" in replay(text, "--json").err
    assert replay(text, "--json", "--preset", "omnibus").err == ""
    assert sum(replay(text, "--json", "--preset", "omnibus").json()["totals"]) == 16


def test_no_card_is_shown_that_the_file_does_not_give():
    deal = played(preset="kitty")
    hand = held(deal, 0)
    text = f"A: {dotted(hand)}\n{trick_lines(deal, 'ABC', cut=7)}"
    shown = replay(text, "--preset", "kitty").out
    cards = {card.label for card in (*hand, *deal.plays[:7])}
    assert set(re.findall(r"[♣♦♥♠]\w+", shown)) == cards
    assert shown.count("not known") == 2


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "empty"),
        ("\r\n ", "empty"),
        ("[]", "not a game record"),
        ("North,East\n1,25\n", "OpenSpiel histories, PBN, and text with a trick to a line"),
        ('{"scores": []}', "OpenSpiel histories, PBN"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\xff", "OpenSpiel histories, PBN"),
        ('{"format": "hearts-game", "version": 2}', "newer"),
        ('{"format": "hearts-game", "version": 1, "rules": 3}', "rules must"),
        ("{", "line 1"),
        (b"0 " * 2_700_000, "5 MB"),
    ],
    ids=range(10),
)
def test_a_bad_file_is_refused(data, cause):
    assert cause in replay(data).refusal()
    assert cause in replay(data, "--rule", "sun=true").refusal()
