import random

import pytest

from hearts import Card, Rules
from hearts.core.standing import Standing
from hearts.pad.entries import Moon, Numbers, Taken, entry_json, read_entry
from hearts.pad.form import form_for
from hearts.pad.instructions import instruction_cycle, instructions
from hearts.pad.sheets.reader import read_sheet
from hearts.pad.sheets.writer import write_sheet
from hearts.pad.sides import side_sums
from tests.support.games import SETTINGS, random_game, random_rules
from tests.support.pads import (
    NAMES,
    by_moon,
    by_piles,
    by_sides_piles,
    points_taken,
    scores_of,
    truthfully,
)

OMNIBUS = Rules.preset("omnibus")
QUEEN, JACK = Card("QS"), Card("JD")


@pytest.fixture(scope="module")
def games():
    rng = random.Random(4)
    rules = [Rules.preset(preset, players=players) for preset, players in SETTINGS[::2]]
    rules += [random_rules(rng) for _ in range(200)]
    return [random_game(each, rng, most_deals=8) for each in rules]


def kept(game, enter):
    standing, entries = Standing.start(game.rules), []
    for deal in game.deals:
        if deal.points is not None:
            row = truthfully(standing, enter(deal), deal)
            standing = row.after
            entries.append(read_entry(game.rules, entry_json(row.entry)))
    return scores_of(game.rules, *entries)


def reasons(scores):
    return [[flag.reason for flag in scores.flags(row)] for row in scores.rows]


def test_the_random_games_hold_every_hard_case(games):
    deals = [deal for game in games for deal in game.deals if deal.points is not None]
    assert sum(deal.shooter is not None for deal in deals) > 30
    assert sum(deal.rules.no_trick_bonus and not deal.taken(0) for deal in deals) > 10
    assert sum(bool(row.reprieved) for game in games for row in kept(game, by_piles).rows) > 10
    assert sum(bool(deal.carry and deal.result.clear) for deal in deals) > 30
    assert sum(bool(deal.rules.teams) and deal.shooter is not None for deal in deals) > 10
    assert sum(deal.moon_choice == "shooter" for deal in deals) > 1
    assert sum(game.over for game in games) > 50


WAYS_TO_ENTER = {
    "who took what": by_piles,
    "each side's pile": by_sides_piles,
    "moons": by_moon,
    "points as taken": lambda deal: Numbers(points_taken(deal)),
    "each side's as taken": lambda deal: Numbers(side_sums(deal.rules.laws, points_taken(deal))),
    "points as scored": lambda deal: Numbers(deal.points),
    "each side's as scored": lambda deal: Numbers(deal.points[: deal.rules.laws.sides]),
}


@pytest.mark.parametrize("way", WAYS_TO_ENTER)
def test_the_pad_reaches_the_games_own_result(games, way):
    for game in games:
        scores = kept(game, WAYS_TO_ENTER[way])
        due = [(deal.points, deal.result.after.carry) for deal in game.deals if deal.points]
        assert [(row.points, row.after.carry) for row in scores.rows] == due, game.rules
        standing = scores.standing
        assert (standing.totals, standing.ranks) == (game.totals, game.ranks)
        assert (standing.over, standing.winners) == (game.over, game.winners)
        assert not any(reasons(scores))


@pytest.mark.parametrize("way", WAYS_TO_ENTER)
def test_the_carry_follows_when_an_old_deal_is_removed_or_put_back(games, way):
    """The piles, which hide nothing, are the measure of every other way to enter a deal."""
    moved = 0
    for game in games:
        if game.rules.clear_bonus:
            played = kept(game, WAYS_TO_ENTER[way]).rows
            for order in (range(1, len(played)), [-1, *range(len(played))]):
                standing = Standing.start(game.rules)
                for n in order:
                    row = truthfully(standing, played[n].entry, game.deals[n])
                    due = truthfully(standing, by_piles(game.deals[n]), game.deals[n])
                    if "scored" in way and row.outcome.by_the_rules and game.rules.moon == "best":
                        # The totals now favour the other way, but a moon stays as it was written.
                        assert row.shooter is not None
                        assert row.points == played[n].points
                    else:
                        assert (row.points, row.after) == (due.points, due.after), game.rules
                    moved += row.points != played[n].points
                    standing = row.after
    assert moved > 15


@pytest.mark.parametrize(("kind", "step"), [("csv", 1), ("xlsx", 12)])
def test_export_then_import_gives_the_same_pad(games, kind, step):
    rng = random.Random(5)
    for game in games[::step]:
        entries = [row.entry for row in kept(game, by_piles).rows]
        if rng.random() < 0.3:
            miscount = Numbers(tuple(rng.randint(-5, 20) for _ in game.rules.sides))
            entries.insert(rng.randint(0, len(entries)), miscount)
        scores = scores_of(game.rules, *entries, ended=rng.random() < 0.5)
        sheet = read_sheet(write_sheet("classic", scores, kind, rng.choice(["en", "ja"])))
        again = sheet.scores
        assert (again.names, again.standing) == (scores.names, scores.standing)
        assert [row.points for row in again.rows] == [row.points for row in scores.rows]
        assert reasons(again) == [[r for r in row if r != "rescored"] for row in reasons(scores)]
        assert not any(row.question for row in again.rows)
        assert (sheet.games[0].preset, sheet.flags, sheet.doubt) == ("classic", [], None)


@pytest.mark.parametrize("players", [3, 4, 5, 6, 7])
@pytest.mark.parametrize(
    ("moon", "shooter", "others"), [("shooter", -26, 0), ("others", 0, 26), ("off", 26, 0)]
)
def test_all_the_points_taken_is_a_moon_scored_by_the_tables_rule(players, moon, shooter, others):
    rules = Rules(players=players, moon=moon)
    for seat in range(players):
        taken = tuple(26 * (each == seat) for each in range(players))
        due = tuple(shooter if each == seat else others for each in range(players))
        for row in scores_of(rules, taken, Moon(seat)).rows:
            assert (row.points, row.question, row.adds_up) == (due, None, True)


def test_the_best_moon_follows_the_totals():
    rules = Rules(moon="best", target=40)
    assert scores_of(rules, Moon(0)).rows[0].points == (0, 26, 26, 26)
    scores = scores_of(rules, (25, 1, 0, 0), (13, 0, 0, 13), (0, 25, 1, 0), Moon(0))
    assert scores.rows[-1].points == (-26, 0, 0, 0)


@pytest.mark.parametrize("seat", range(4))
def test_sixteen_in_omnibus_may_or_may_not_be_a_moon(seat):
    points = tuple(16 * (each == seat) for each in range(4))
    scores = scores_of(OMNIBUS, points)
    (row,) = scores.rows
    assert scores.question(row).text("en") == f"Did {NAMES[seat]} shoot the moon in deal 1?"
    moon, plain = (scores_of(OMNIBUS, row.answered(answer)).rows[0] for answer in (True, False))
    assert moon.points == tuple(-10 if each == seat else 26 for each in range(4))
    assert (plain.points, plain.question, moon.question) == (points, None, None)


def test_cards_leave_no_doubt_of_a_moon():
    no_moon = Taken({QUEEN: 0, JACK: 1}, (3, 10, 0, 0))
    moon = Taken({QUEEN: 0, JACK: 0}, (13, 0, 0, 0))
    rows = scores_of(OMNIBUS, no_moon, moon, (26, -10, 0, 0)).rows
    assert [row.points for row in rows] == [(16, 0, 0, 0), (-10, 26, 26, 26), (0, 16, 26, 26)]
    assert not any(row.question for row in rows)


@pytest.mark.parametrize(
    "entry", [Numbers((0, 26, 0, 0)), Moon(1), Taken({QUEEN: 1}, (0, 13, 0, 0))]
)
def test_a_sun_is_asked_about(entry):
    rules = Rules(sun=True)
    (row,) = scores_of(rules, entry).rows
    assert (row.question, row.points) == ("sun", (0, -26, 0, 0))
    assert scores_of(rules, row.answered(True)).rows[0].points == (0, -52, 0, 0)


def test_there_is_no_sun_when_another_player_took_a_card():
    rules = OMNIBUS.replace(sun=True)
    assert scores_of(rules, Moon(0, {JACK: 1})).rows[0].question is None
    assert scores_of(rules, Moon(0, {JACK: 0})).rows[0].question == "sun"


def test_each_player_without_points_is_asked_about_tricks():
    rules = Rules(no_trick_bonus=5)
    (row,) = scores_of(rules, (13, 0, 13, 0)).rows
    assert row.question == "no-trick:1"
    (row,) = scores_of(rules, row.answered(False)).rows
    assert row.question == "no-trick:3"
    (row,) = scores_of(rules, row.answered(True)).rows
    assert (row.points, row.question) == ((13, 0, 13, -5), None)


@pytest.mark.parametrize("entry", [(13, 5, 6, 0), Taken({QUEEN: 0}, (0, 5, 6, 0))])
def test_a_row_that_does_not_add_up_is_flagged_and_kept(entry):
    scores = scores_of(Rules(), (13, 13, 0, 0), entry)
    assert scores.standing.totals == (26, 18, 6, 0)
    (flag,) = scores.flags(scores.rows[1])
    assert flag.message.text("en") == "Deal 2 adds up to 24 penalty points, not 26."
    assert "ラウンド2" in flag.message.text("ja")


@pytest.mark.parametrize(
    ("options", "points", "flagged"),
    [
        ({}, (-26, 0, 0, 0), False),
        ({}, (0, 26, 26, 26), True),
        ({}, (-52, 0, 0, 0), True),
        ({"moon": "others"}, (0, 26, 26, 26), False),
        ({"moon": "others"}, (-26, 0, 0, 0), True),
        ({"moon": "off"}, (0, 26, 26, 26), True),
        ({"moon": "others", "sun": True}, (0, 52, 52, 52), False),
    ],
)
def test_a_moon_written_as_scored_is_kept(options, points, flagged):
    scores = scores_of(Rules(**options), points)
    assert scores.standing.totals == points
    assert reasons(scores) == [["moon-rule"] * flagged]


def test_a_game_that_stops_short_can_be_ended_and_has_a_winner():
    assert scores_of(Rules(), (13, 5, 8, 0)).standing.winners == ()
    scores = scores_of(Rules(), (13, 5, 8, 0), ended=True)
    assert (scores.standing.winners, scores.ended_early, scores.distance()) == ((3,), True, None)


def test_deals_after_the_end_are_flagged_once_and_counted():
    scores = scores_of(Rules(target=10), *[(13, 5, 8, 0)] * 3)
    assert reasons(scores) == [[], ["after-the-end"], []]
    assert (scores.standing.totals, scores.standing.over) == ((39, 15, 24, 0), True)


@pytest.mark.parametrize(
    ("options", "row", "said"),
    [
        ({}, (20, 6, 0, 0), "81 points to the end (Ann)"),
        ({"ends": "reach"}, (13, 13, 0, 0), "87 points to the end"),
        ({"deals": 2}, (20, 6, 0, 0), "One deal to go"),
        ({"deals": 1, "ties": "play-on"}, (20, 6, 0, 0), "Tied for first: deal again"),
    ],
)
def test_the_distance_to_the_end(options, row, said):
    assert scores_of(Rules(**options), row).distance().text("en") == said


NAKAYOSHI = Rules.preset("nakayoshi", players=5)
PARTNERS = Rules.preset("partners")


def test_those_who_are_clear_share_the_bonus_and_the_carry():
    rows = scores_of(NAKAYOSHI, (13, 13, 0, 0, 0), (0, 13, 5, 4, 4), (1, 1, 1, 1, 22)).rows
    assert [row.points for row in rows[:2]] == [(13, 13, -8, -8, -8), (-28, 13, 5, 4, 4)]
    assert [(row.clear, row.after.carry) for row in rows] == [((2, 3, 4), 2), ((0,), 0), ((), 26)]


def test_a_share_from_another_carry_is_scored_again_and_says_so():
    scores = scores_of(NAKAYOSHI, (13, 12, 1, 0, 0), (-28, 13, 5, 4, 4))
    assert (scores.rows[1].points[0], reasons(scores)) == (-26, [[], ["rescored"]])


BOTH_BONUSES = Rules(clear_bonus=5, no_trick_bonus=5)
NOBODY_CLEAR, ONE_CLEAR = (13, 5, 4, 4), (-5, 13, 9, 4)


@pytest.mark.parametrize(
    ("first", "corrected", "no_trick", "due"),
    [(NOBODY_CLEAR, ONE_CLEAR, False, -5), (ONE_CLEAR, NOBODY_CLEAR, True, -15)],
)
def test_a_share_is_told_from_the_no_trick_bonus_whatever_the_carry(
    first, corrected, no_trick, due
):
    typed = scores_of(BOTH_BONUSES, first, (-10, 13, 9, 4))
    row = typed.rows[1]
    assert (row.points[0], row.question, reasons(typed)) == (-10, "no-trick:0", [[], []])
    assert scores_of(BOTH_BONUSES, corrected, row.entry).rows[1].question == "no-trick:0"

    # A sheet's own carry answers the question, and the answer outlasts a correction.
    text = "\n".join(",".join(map(str, line)) for line in ("ABCD", first, row.points))
    imported = read_sheet(text.encode(), options=BOTH_BONUSES.to_dict()).scores.rows[1]
    for entry in row.answered(no_trick), imported.entry:
        again = scores_of(BOTH_BONUSES, corrected, entry).rows[1]
        assert (again.points[0], again.question) == (due, None)


@pytest.mark.parametrize(
    "entry", [(13, 12, 0, 0, 0), (13, 12, -8, -8, -8), Taken({QUEEN: 0}, (0, 12, 0, 0, 0))]
)
def test_a_miscount_still_pays_those_who_are_clear(entry):
    scores = scores_of(NAKAYOSHI, entry)
    assert (scores.standing.totals, scores.standing.carry) == ((13, 12, -8, -8, -8), 2)
    (flag,) = scores.flags(scores.rows[0])
    assert flag.message.text("en") == "Deal 1 adds up to 25 penalty points, not 26."


def test_a_nought_that_may_hide_a_bonus_card_is_asked_about():
    rules = OMNIBUS.replace(clear_bonus=10)
    scores = scores_of(rules, (0, 13, 2, 1))
    (row,) = scores.rows
    assert scores.question(row).text("en") == "Did Ann take any penalty card in deal 1?"
    (hidden,) = scores_of(rules, row.answered(True)).rows
    assert (row.points[0], row.after.carry, hidden.points[0], hidden.after.carry) == (-10, 0, 0, 10)
    assert scores_of(rules, (0, 13, 6, -3)).rows[0].question is None


@pytest.mark.parametrize("entry", [Moon(1), (0, 26, 0, 0), Taken({QUEEN: 1}, (0, 13, 0, 0))])
def test_the_shooter_is_asked_how_a_moon_is_scored(entry):
    rules = Rules(moon="choose", moon_points=40)
    (row,) = scores_of(rules, entry).rows
    assert (row.question, row.points) == ("taken-off", (40, 0, 40, 40))
    assert scores_of(rules, row.answered(True)).rows[0].points == (0, -40, 0, 0)


@pytest.mark.parametrize(
    "entry", [(20, 6), (20, 6, 20, 6), (13, 6, 7, 0), Taken({QUEEN: 0}, (7, 6))]
)
def test_a_side_is_scored_as_one(entry):
    scores = scores_of(PARTNERS, entry)
    assert (scores.standing.totals, reasons(scores)) == ((20, 6, 20, 6), [[]])
    assert scores.distance().text("en") == "80 points to the end (Ann & Cy)"


def test_a_sides_pile_does_not_show_whether_one_player_shot_the_moon():
    rules = PARTNERS.replace(team_moon="player")
    entries = (26, 0), Taken({QUEEN: 0}, (13, 0)), (13, 0, 13, 0), (0, 0, 26, 0)
    rows = scores_of(rules, *entries).rows
    assert [row.question for row in rows] == ["moon:0", "moon:0", None, None]
    assert [row.points[:2] for row in rows] == [(26, 0), (26, 0), (26, 0), (0, 52)]
    assert {row.points[:2] for row in scores_of(PARTNERS, *entries).rows} == {(0, 52)}


def test_between_two_sides_the_whole_pot_may_be_eithers_moon():
    rules = Rules.preset("classic", teams=2)
    (row,) = scores_of(rules, (26, 0)).rows
    assert (row.points[:2], row.question) == ((26, 0), "moon:0")
    assert scores_of(rules, row.answered(True)).rows[0].points[:2] == (0, 26)


def spoken(sentences):
    return " ".join(sentence.text("en") for sentence in sentences)


def test_the_table_is_told_what_to_do():
    assert spoken(instructions(Rules(players=5), NAMES, 0)) == (
        "Take out ♣2 and ♦2. 10 cards each. Pass 3 to the left. ♣3 leads."
    )
    rules = Rules(passing="rotate", unpassable=["QS"], opening="rotate")
    assert [spoken(deal) for deal in instruction_cycle(rules, NAMES)] == [
        "13 cards each. Pass 3 to the left. ♠Q may not be passed. Ann leads.",
        "13 cards each. Pass 3 to the right. ♠Q may not be passed. Bob leads.",
        "13 cards each. Pass 3 across. ♠Q may not be passed. Cy leads.",
        "13 cards each. No pass. Dee leads.",
    ]


def test_the_table_is_told_of_the_widow_and_the_second_pass():
    assert spoken(instructions(NAKAYOSHI.replace(players=7), NAMES, 6)) == (
        "7 cards each. Widow: 3, with 2 face up. It goes with the last trick. "
        "Pass 2 to the right. Then pass 1 more the same way. Gus leads."
    )
    assert spoken(instructions(Rules.preset("kitty", players=7), NAMES, 4)) == (
        "7 cards each. Widow: 3 face down. It goes with the first trick. "
        "Pass 3 to the third player on the left. The lowest club in anyone's hand leads."
    )


def test_the_cycle_of_instructions_holds_for_every_deal(games):
    for game in games:
        cycle = instruction_cycle(game.rules, NAMES)
        for number in range(0, 70, 9):
            said = instructions(game.rules, NAMES, number)
            assert cycle[number % len(cycle)] == said
            assert all(sentence.text("ja") for sentence in said)


@pytest.mark.parametrize(
    ("preset", "counted", "singles", "picked"),
    [
        ("black-lady", 13, "QS", 0),
        ("pink-lady", 12, "QS QH", 0),
        ("hearts-only", 13, "", 0),
        ("omnibus", 13, "QS JD", 0),
        ("black-maria", 13, "QS KS AS", 0),
        ("spot", 0, "QS", 13),
    ],
)
def test_the_form_asks_for_what_scores(preset, counted, singles, picked):
    form = form_for(Rules.preset(preset))
    assert (len(form.counted), len(form.picked)) == (counted, picked)
    assert " ".join(map(str, form.singles)) == singles


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        ({"kind": "taken", "hearts": [13, 0, 0, 0]}, "card-not-taken"),
        ({"kind": "taken", "hearts": [14, 0, 0, 0], "cards": {"QS": 0}}, "bad-number"),
        ({"kind": "taken", "hearts": [13, 0, 0, 0], "cards": {"QS": 4}}, "bad-number"),
        ({"kind": "moon", "shooter": 0, "cards": {"QS": 1}}, "card-not-asked"),
        ({"kind": "numbers", "points": [13, 13, 0]}, "not-one-per-seat"),
        ({"kind": "numbers", "points": [13, 13, 0, 0.0]}, "bad-number"),
        ({"kind": "numbers", "points": [26, 0, 0, 0], "answers": {"x": True}}, "unknown-question"),
        ({"kind": "tally"}, "bad-choice"),
        ([], "not-a-table"),
    ],
)
def test_a_malformed_entry_is_refused(entry, reason):
    with pytest.raises(ValueError, match=r".") as refused:
        read_entry(Rules(), entry)
    assert refused.value.reason == reason
