import json
import pickle
import random
from urllib.parse import quote

import numpy as np
import pytest

from hearts import Card, Rules
from hearts.core.errors import InputError
from hearts.core.options import OPTIONS
from hearts.core.presets import PRESETS
from hearts.core.rule_text import nearest_preset, read_assignments, read_code, rules_code
from hearts.locales import LANGUAGES
from tests.support.games import random_rules
from tests.support.twin import DEFAULTS, WHOLE_DECK

SPOT_POINTS = "2H~2_3H~3_4H~4_5H~5_6H~6_7H~7_8H~8_9H~9_TH~10_JH~11_QH~12_KH~13_AH~14_QS~25"


def reason_for(call, *arguments, **options):
    with pytest.raises(InputError) as refusal:
        call(*arguments, **options)
    english, japanese = (refusal.value.message.text(language) for language in LANGUAGES)
    assert english != japanese
    assert english.isprintable()
    return refusal.value.reason


def test_the_defaults_never_change():
    assert Rules().to_dict() == {**DEFAULTS, "removed": []}
    assert Rules.preset("black-lady") == Rules()


@pytest.mark.parametrize(
    ("preset", "changes", "pot"),
    [
        ("pink-lady", "vQH~13", 38),
        ("hearts-only", "pnone.orotate.vQS~0.moff.t30", 13),
        ("one-deal", "vQS~0.moff.d1", 13),
        ("classic", "protate.f0.bhearts.mothers.ereach.w0", 26),
        ("omnibus", "protate.f0.bhearts.vJD~-10.mothers.ereach.w0", 26),
        ("spot", f"protate.f0.bhearts.v{SPOT_POINTS}.mothers.t500.ereach.w0", 129),
        ("black-maria", "n3.pright.orotate.vKS~10_AS~7.moff.ereach.w0", 43),
        ("kitty", "n3.k1.protate.f0.bhearts.mothers.ereach.w0", 26),
        ("partners", "a2.protate.f0.bhearts.mothers.M52.ereach.w0", 26),
        ("nakayoshi", "k2.hhalf.jlast-trick.pright.c2.x1.orotate.l26.moff.deach", 26),
    ],
)
def test_the_presets_never_change(preset, changes, pot):
    rules = Rules.preset(preset)
    assert rules_code("black-lady", rules) == f"black-lady.{changes}"
    assert (rules.pot, nearest_preset(rules)) == (pot, preset)


def test_removed_follows_players_unless_it_is_given():
    assert Rules.preset("black-maria", players=4).removed == ()
    assert Rules(players=3, removed=["2C"]).replace(players=5) == Rules(players=5)
    assert Rules(players=3, removed=["2C"]).replace(sun=True).removed == (Card("2C"),)
    assert Rules(players=6, removed=["2C", "2D", "2H", "2S"]).pot == 25


def test_removed_follows_the_widow_unless_it_is_given():
    assert Rules(players=3).replace(widow=1).removed == ()
    assert Rules.preset("kitty", widow=0).removed == (Card("2D"),)
    assert Rules.preset("kitty").replace(widow=0, players=7) == Rules.preset("classic", players=7)
    assert Rules(widow=1, removed=["2C"]).replace(widow=1, sun=True).removed == (Card("2C"),)
    assert Rules(players=3).replace(widow=1, removed=["2D"]).widow_size == 3
    assert read_code("kitty.k0")[1] == Rules.preset("classic", players=3)


def test_an_override_replaces_a_presets_whole_table_of_points():
    rules = Rules.preset("omnibus", points={"♥Q": 13})
    assert (rules.points_of("JD"), rules.points["QH"], rules.points[Card("QH")]) == (0, 13, 13)


def test_removed_cards_are_ignored_in_points_and_unpassable():
    stuck = ["2C", "3C", "2D", "3D", "AS", "KS", "QS", "JS", "TS"]
    assert Rules(players=6, points={"2C": 50}, unpassable=stuck).pot == 26


def test_rules_are_values():
    given = {"QH": 13}
    rules = Rules(points=given, reprieves={"100": 50}, unpassable=["QS", "2C"], target=np.int8(9))
    given["QH"] = 1
    same = Rules(points={"♡q": 13}, reprieves={100: 50}, unpassable=("2c", "qs"), target=9)
    assert len({rules, same, pickle.loads(pickle.dumps(rules)), eval(repr(rules))}) == 1
    assert Rules(**json.loads(json.dumps(rules.to_dict()))) == rules
    with pytest.raises(AttributeError):
        rules.players = 5
    with pytest.raises(TypeError):
        rules.points[Card("QH")] = 0


@pytest.mark.parametrize(
    ("name", "low", "high"),
    [
        ("players", 3, 7),
        ("widow", 0, 4),
        ("second_pass", 0, 3),
        ("clear_bonus", 0, 100),
        ("moon_points", 1, 1000),
        ("pass_count", 1, 5),
        ("no_trick_bonus", 0, 100),
        ("target", 1, 1000),
        ("deals", 1, 100),
    ],
)
def test_the_limits_of_a_number(name, low, high):
    for value in (low, high):
        assert getattr(Rules(**{name: value}), name) == value
    for value in (low - 1, high + 1, float(low), str(low), True, 10**5000, np.array([low, high])):
        assert reason_for(Rules, **{name: value}) == "bad-number"


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"player": 4}, "unknown-option"),
        ({"players": 5, "removed": []}, "uneven-deck"),
        ({"players": 3, "removed": WHOLE_DECK[:13]}, "no-opening-club"),
        ({"removed": WHOLE_DECK[:20]}, "too-many"),
        ({"removed": ["2C", "♣2", "2D", "2H"]}, "listed-twice"),
        ({"removed": "2C"}, "not-a-list"),
        ({"points": dict.fromkeys(WHOLE_DECK, 0)}, "no-penalty-card"),
        ({"points": {"QS": 101}}, "bad-number"),
        ({"points": {"QS": 1, "SQ": 2}}, "listed-twice"),
        ({"points": {"ZZ": 1}}, "bad-card"),
        ({"points": []}, "not-a-table"),
        ({"passing": []}, "no-offsets"),
        ({"passing": [4]}, "offset-too-far"),
        ({"passing": [1] * 13}, "too-many"),
        ({"passing": "across"}, "bad-choice"),
        ({"unpassable": WHOLE_DECK[:11]}, "too-few-to-pass"),
        ({"reprieves": {50: 50}}, "reprieve-not-lower"),
        ({"reprieves": {1001: 50}}, "bad-number"),
        ({"reprieves": {100: 50, "100": 0}}, "listed-twice"),
        ({"reprieves": dict.fromkeys(range(1, 12), 0)}, "too-many"),
        ({"sun": 1}, "bad-boolean"),
        ({"teams": 1}, "uneven-teams"),
        ({"teams": 3}, "uneven-teams"),
        ({"teams": 2, "players": 5}, "uneven-teams"),
        ({"widow": 4, "removed": WHOLE_DECK[:9]}, "widow-of-clubs"),
        ({"unpassable": WHOLE_DECK[:11], "pass_count": 1, "second_pass": 3}, "too-few-to-pass"),
        ({"deals": "every"}, "bad-number"),
    ],
)
def test_bad_options_are_refused_with_their_cause(options, reason):
    assert reason_for(Rules, **options) == reason


@pytest.mark.parametrize("options", [{"players": "4"}, {"sun": "true"}])
def test_a_value_in_quotation_marks_is_told_so(options):
    with pytest.raises(ValueError, match="without quotation marks"):
        Rules(**options)


def test_no_two_options_share_a_letter():
    assert len({option.letter for option in OPTIONS.values()}) == len(OPTIONS)


@pytest.mark.parametrize("name", OPTIONS)
def test_no_value_of_the_wrong_kind_gets_through(name):
    for value in (1.5, "\x1b[0m", [[]], [None], {None: None}, b"left", object(), int):
        assert reason_for(Rules, **{name: value})
        assert reason_for(Rules.preset, value) == "bad-choice"


@pytest.mark.parametrize(
    ("typed", "options"),
    [
        ("unpassable=2C,QS", {"unpassable": ["2C", "QS"]}),
        ("unpassable = ♣2、 ♠q", {"unpassable": ["2C", "QS"]}),
        ("points=QH:13, JD: −10", {"points": {"QH": 13, "JD": -10}}),
        ("ｐｌａｙｅｒｓ＝５", {"players": 5}),
        ("First-Trick-Points=No", {"first_trick_points": False}),
        ("passing=1,0", {"passing": [1, 0]}),
        ("passing=none", {"passing": "none"}),
        ("moon=OFF", {"moon": "off"}),
        ("reprieves=100:50", {"reprieves": {100: 50}}),
        ("deals=none", {}),
        ("points=", {}),
        ("deals=Each", {"deals": "each"}),
        ("widow=2", {"widow": 2}),
        ("widow-shown=none", {}),
        ("widow_shown=HALF", {"widow_shown": "half"}),
        ("widow-to=first-penalty", {"widow_to": "first-penalty"}),
        ("second-pass=１", {"second_pass": 1}),
        ("clear_bonus=26", {"clear_bonus": 26}),
        ("teams=2", {"teams": 2}),
        ("team-moon=player", {"team_moon": "player"}),
        ("moon=choose", {"moon": "choose"}),
        ("moon_points=52", {"moon_points": 52}),
        ("moon_points=none", {}),
    ],
)
def test_options_as_typed(typed, options):
    assert Rules(**read_assignments([typed])) == Rules(**options)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("players", "bad-assignment"),
        ("points=" + " " * 2000, "bad-assignment"),
        ("colour=red", "unknown-option"),
        ("players=4.0", "bad-number"),
        ("points=QH", "bad-pair"),
        ("points=QH:1,QH:2", "listed-twice"),
        ("sun=maybe", "bad-boolean"),
    ],
)
def test_bad_options_as_typed(typed, reason):
    assert reason_for(lambda: Rules(**read_assignments([typed]))) == reason


def test_any_rules_come_back_from_their_link():
    rng = random.Random(1)
    longest = Rules(points=dict.fromkeys(WHOLE_DECK, -100) | {"QS": 100}, removed=WHOLE_DECK[1:17])
    for rules in [longest, *(random_rules(rng) for _ in range(300))]:
        preset = rng.choice(list(PRESETS))
        code = rules_code(preset, rules)
        assert quote(code, safe="") == code
        assert read_code(code) == (preset, rules)


def test_a_shared_link_means_the_same_in_every_release():
    code = "classic.n3.r2C.p1_0.c2.uQS.oany-club.q1.z5.s1.g100~50.t150.d4.iplay-on"
    assert read_code(code)[1] == Rules.preset(
        "classic",
        players=3,
        removed=["2C"],
        passing=[1, 0],
        pass_count=2,
        unpassable=["QS"],
        opening="any-club",
        queen_escape=True,
        no_trick_bonus=5,
        sun=True,
        reprieves={100: 50},
        target=150,
        deals=4,
        ties="play-on",
    )


def test_a_link_to_the_options_of_sides_and_widows_means_the_same_in_every_release():
    code = "partners.n6.a3.k1.hall.jfirst-penalty.x2.l10.mchoose.M.yplayer.deach"
    assert read_code(code)[1] == Rules.preset(
        "classic",
        players=6,
        teams=3,
        widow=1,
        widow_shown="all",
        widow_to="first-penalty",
        second_pass=2,
        clear_bonus=10,
        moon="choose",
        team_moon="player",
        deals="each",
    )


@pytest.mark.parametrize("code", ["", "class", "classic.", "classic.X1", "classic" + ".n4" * 400])
def test_a_broken_link_is_refused(code):
    assert reason_for(read_code, code) == "bad-rules-link"
