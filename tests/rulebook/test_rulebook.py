import random
import re
from functools import cache
from importlib.resources import files

import pytest

from hearts import Card, Game, Rules, Trick, rulebook
from hearts.core.options import OPTIONS
from hearts.core.presets import PRESETS
from hearts.core.rule_text import read_code
from hearts.locales import LANGUAGES, Message
from hearts.rulebook.changes import differences, in_one_line
from hearts.rulebook.other_games import variants
from hearts.rulebook.views import rules_info
from tests.support.games import play_out, random_rules

explain = cache(rulebook.explain)

NO_HEARTS = [rank + "H" for rank in "23456789TJQKA"]
ODD_RULES = [
    Rules(players=3, removed=NO_HEARTS, break_hearts="hearts", queen_escape=True),
    Rules(players=6, removed=[rank + suit for rank in "JQKA" for suit in "CDHS"]),
    Rules(players=6, removed=[rank + "D" for rank in "23456789TJQKA"] + ["AC", "AS", "AH"]),
    Rules(players=7, widow=1, removed=[rank + suit for rank in "JQKA" for suit in "CDHS"]),
    Rules(players=6, teams=2, widow=1, moon="choose", sun=True, clear_bonus=9, no_trick_bonus=1),
    Rules(players=6, teams=3, team_moon="player", moon="best", passing="rotate", second_pass=2),
    Rules(points={str(card): 1 for card in Rules().deck}),
    Rules.preset("spot", points={**PRESETS["spot"]["points"], "QH": 0}),
    Rules(players=3, removed=["QS"], unpassable=["QS"], break_hearts="penalty", queen_escape=True),
]
_rng = random.Random(1)
SAMPLE = [*map(Rules.preset, PRESETS), *ODD_RULES, *(random_rules(_rng) for _ in range(200))]


def worded(phrase, language):
    return Message.from_json(phrase).text(language)


def paragraphs(rules):
    return [paragraph for section in explain(rules) for paragraph in section["paragraphs"]]


def page(rules, language):
    phrases = [section["title"] for section in explain(rules)]
    phrases += [paragraph["text"] for paragraph in paragraphs(rules)]
    return "\n".join(worded(phrase, language) for phrase in phrases)


def rules_of(variant):
    return read_code(variant["code"])[1]


def rules_that_bear(rules):
    """For each rule: whether it bears on the game, and how each language names it."""
    passes, moon = any(rules.pass_offsets), rules.moon != "off"
    breaks = rules.break_hearts != "off" and any(card.suit == "H" for card in rules.deck)
    others_cost = any(rules.points_of(card) > 0 for card in rules.deck if card.suit != "H")
    club, by_target = rules.opening != "rotate", rules.deals is None
    shared = moon and rules.teams and rules.team_moon == "side"
    hidden = rules.laws.widow_shown < rules.widow_size
    return [
        (rules.teams, r"partner|\bside", "味方|チーム"),
        (shared, "fall among the partners", "分け合って取ってもかまいません"),
        (moon and rules.teams and not shared, "must take them all", "分け合って取った場合"),
        (shared and rules.moon == "choose", "earliest seat. That is our own", "席順.*独自"),
        (rules.widow, "widow", "場札"),
        (hidden, "face down", "裏向き"),
        (rules.laws.widow_shown, "face up", "表向き"),
        (hidden and rules.widow_to != "last-trick", "Only its taker", "引き取った人だけ"),
        (
            rules.widow and rules.widow_to == "first-trick",
            "first trick takes the w",
            "最初のトリックを取った",
        ),
        (
            rules.widow and rules.widow_to == "first-penalty",
            "widow goes with",
            "トリックを最初に取った",
        ),
        (passes and rules.second_pass, "more cards? the same way", "もう一度"),
        (rules.clear_bonus, "is clear", "クリア"),
        (rules.clear_bonus, "game ends. That is our own", "誰のものにも.*独自"),
        (rules.clear_bonus and moon, "as it is. That is our own", "そのまま残ります.*独自"),
        (rules.moon == "choose", "last trick chooses", "を選びます"),
        (rules.deals == "each", "deal for each player", "人数と同じ"),
        (passes, r"\bpass", "交換|渡"),
        (passes and set(rules.unpassable) & set(rules.deck), "cannot be passed", "渡せません"),
        (len(set(rules.pass_offsets)) > 1, "direction changes", "渡す相手"),
        (rules.removed, "jokers and without", "を抜き"),
        (club, "lowest club", "いちばん弱いクラブ"),
        (rules.opening == "any-club", "any club", "好きなクラブ"),
        (not club, "take turns", "持ち回り"),
        (not rules.first_trick_points, "No penalty card may", "減点カードを出せません"),
        (breaks, "broken|breaks", "ハートブレイク"),
        (breaks and rules.break_hearts == "penalty" and others_cost, "breaks", "ハート以外"),
        (breaks and rules.queen_escape and Card("QS") in rules.deck, "only ♠Q", "♠Qとハートだけ"),
        (any(rules.points_of(card) < 0 for card in rules.deck), "bonus", "ボーナスカード"),
        (rules.no_trick_bonus, "no trick", "一度もトリックを"),
        (moon, "moon|shoot", "ムーン|スラム|集めた"),
        (rules.moon == "shooter", "shooter('s side)? scores", "点ではなく"),
        (
            rules.moon in ("others", "best"),
            "every(one else| other side) takes",
            r"(ほかの全員|相手チーム)が\d",
        ),
        (rules.moon == "best", "total instead", "代わりに"),
        (moon and rules.sun, r"\bsun\b", "・サン"),
        (rules.reprieves, "drops", "下がります"),
        (by_target and rules.ends == "exceed", f"more than {rules.target} ", "点を超えて"),
        (by_target and rules.ends == "reach", f" {rules.target} .* or more", "点以上"),
        (by_target and rules.teams, "leaves a side with", "いずれかのチームの減点"),
        (not by_target, r"single deal|after \d+ deals", "ラウンドでゲーム終了"),
        (rules.ties == "play-on", "plays on", "延長"),
        (rules.ties == "share", "share their place", "同じ順位"),
        (rules.show_minus, "minus", "マイナス"),
        (
            club and not rules.widow and Card("2C") in rules.removed,
            "club left is our own",
            "を使うのは、このゲーム独自",
        ),
        (
            moon and rules.pot != 26 and not rules.moon_points,
            "here, is our own",
            "にするのは、このゲーム独自",
        ),
    ]


def test_the_page_names_a_rule_exactly_when_it_bears_on_the_game():
    seen = set()
    for rules in SAMPLE:
        english, japanese = page(rules, "en"), page(rules, "ja")
        for place, (bears, in_english, in_japanese) in enumerate(rules_that_bear(rules)):
            assert bool(re.search(in_english, english)) == bool(bears), (rules, in_english)
            assert bool(re.search(in_japanese, japanese)) == bool(bears), (rules, in_japanese)
            seen.add((place, bool(bears)))
    assert len(seen) == 2 * len(rules_that_bear(Rules()))


def test_the_page_starts_with_what_is_enough_to_play():
    for rules in SAMPLE:
        assert [section["name"] for section in explain(rules)[:3]] == ["aim", "tricks", "points"]


def test_the_stated_prices_are_the_real_ones():
    for rules in SAMPLE:
        stated = dict.fromkeys(rules.deck, 0)
        for paragraph in explain(rules)[2]["paragraphs"][:-1]:
            key, args = paragraph["text"]["key"], paragraph["text"]["args"]
            hearts = [card for card in rules.deck if card.suit == "H"]
            for card in map(Card, args.get("cards", hearts)):
                worth = card.rank if "by-rank" in key else args["count"]
                stated[card] = -worth if "bonus" in key else worth
        assert stated == {card: rules.points_of(card) for card in rules.deck}


def test_pictures_show_cards_in_play_and_a_true_trick():
    for rules in SAMPLE:
        for paragraph in paragraphs(rules):
            assert {Card(picture["card"]) for picture in paragraph["pictures"]} <= set(rules.deck)
        example = explain(rules)[1]["paragraphs"][-1]["pictures"]
        cards = tuple(Card(picture["card"]) for picture in example)
        winner = Trick(tuple(range(rules.players)), cards).winning_card
        assert len(set(cards)) == rules.players
        assert [picture["card"] for picture in example if picture["marked"]] == [str(winner)]
        assert cards[-1].rank > winner.rank


def section(rules, name, language="en"):
    (found,) = (each for each in explain(rules) if each["name"] == name)
    return " ".join(worded(paragraph["text"], language) for paragraph in found["paragraphs"])


def test_no_opening_club_is_named_under_a_widow():
    for rules in (rules for rules in SAMPLE if rules.widow):
        assert rules_info("kitty", rules)["lowest_club"] is None
        assert "♣" not in section(rules, "first-trick") + section(rules, "first-trick", "ja")


@pytest.mark.parametrize(
    ("code", "name", "words"),
    [
        ("kitty", "widow", "The card left over"),
        ("kitty.n7", "deal", "Each player is dealt 7."),
        ("nakayoshi.n7", "widow", "2 face up and 1 face down"),
        ("nakayoshi.n5", "clear", "if 3 are clear and share 26, each scores +8, and 2 is carried"),
        ("nakayoshi.n5", "end", "after 5 deals"),
        ("nakayoshi", "sources", "gamefarm.jp/rule/blacklady.html"),
        ("partners", "sides", "2 pairs"),
        ("partners.n6", "sides", "two sides of three"),
        ("partners", "moon", "every other side takes 52"),
        ("partners.s1", "moon", "104 in place of 52"),
        ("partners", "sources", "Wikipedia"),
        ("black-lady.M30", "moon", "scores +30 instead of −26"),
        ("black-lady", "name", "choose “Nakayoshi Black Lady”"),
    ],
)
def test_what_the_page_says_of_the_newer_games(code, name, words):
    assert words in section(read_code(code)[1], name)


@pytest.mark.parametrize(("players", "kitty", "partners"), [(4, 3, 4), (5, 5, 4), (6, 6, 6)])
def test_a_named_game_is_offered_for_as_many_players_if_that_suits_it(players, kitty, partners):
    offered = {each["title"]["key"]: rules_of(each) for each in variants(Rules(players=players))}
    names = ("kitty", "partners", "nakayoshi", "black-maria")
    assert [offered[f"preset.{name}"].players for name in names] == [kitty, partners, players, 3]


def test_a_harmless_queen_goes_unnamed():
    assert "♠Q" not in page(Rules.preset("hearts-only"), "en")


def test_the_japanese_page_keeps_to_the_glossary():
    text = page(Rules(), "ja")
    for words in ("ハートを押し付ける", "減点が少ないほど上位", "スラム", "ランニングハーツ"):
        assert words in text
    assert "「ブラックレディー」" in text
    assert text.count("「親」と呼びます") == 1
    assert not re.search("スート|リード|ディール", text)
    prose = "".join(worded(paragraph["text"], "ja") for paragraph in paragraphs(Rules()))
    assert prose.index("トリック") == prose.index("「トリック」") + 1


@pytest.mark.parametrize(("players", "said"), [(3, True), (4, False), (5, True), (7, True)])
def test_the_default_removal_is_called_our_own_choice(players, said):
    assert ("Our own choice keeps" in page(Rules(players=players), "en")) == said


def test_every_variant_can_be_played_and_pink_lady_is_among_them():
    rng = random.Random(2)
    for rules in SAMPLE[:30]:
        offered = variants(rules)
        pink_lady = Rules.preset("pink-lady", players=rules.players)
        assert pink_lady in [rules, *map(rules_of, offered)]
        for variant in offered:
            for language in LANGUAGES:
                assert worded(variant["title"], language) != worded(variant["text"], language)
            assert play_out(Game(rules_of(variant), seed=1).deal, rng).points


def test_a_house_rule_is_offered_only_where_it_changes_the_game():
    for rules in SAMPLE[:60]:
        for variant in variants(rules):
            if variant["title"]["key"].startswith("variant."):
                assert len(rules_of(variant).differences_from(rules)) == 1


@pytest.mark.parametrize("preset", PRESETS)
def test_no_game_is_a_variant_of_itself(preset):
    rules = Rules.preset(preset)
    assert rules not in map(rules_of, variants(rules))


def test_each_option_that_differs_gets_a_few_words():
    def told(rules):
        return [section for section in explain(rules) if section["name"] != "name"]

    def option_of(message):
        key = message.key.replace("-", "_")
        return max((name for name in OPTIONS if key.startswith(f"change.{name}")), key=len)

    named = set()
    count = len(PRESETS)
    for place, rules in enumerate([*SAMPLE[:count] * count, *SAMPLE[count:]]):
        preset = list(PRESETS)[place // count % count]
        messages = differences(preset, rules)
        for language in LANGUAGES:
            assert len({message.text(language) for message in messages} - {""}) == len(messages)
        here = set(map(option_of, messages))
        named |= here
        # What goes unnamed is also missing from the rules page.
        usual = Rules.preset(preset).to_dict()
        for name in rules.differences_from(Rules.preset(preset)):
            if name not in here:
                assert told(rules.replace(**{name: usual[name]})) == told(rules), name
    assert named == set(OPTIONS)


@pytest.mark.parametrize(
    ("options", "idle"),
    [
        ({"passing": "none"}, {"pass_count": 2, "unpassable": ["QS"]}),
        ({"passing": [0, 0]}, {"pass_count": 2, "second_pass": 1}),
        ({"players": 3}, {"unpassable": ["2D"], "points": {"2D": 5}}),
        ({"moon": "off", "teams": 2}, {"sun": True, "moon_points": 9, "team_moon": "player"}),
        ({}, {"widow_shown": "all", "widow_to": "last-trick", "team_moon": "player"}),
        ({"deals": 4}, {"target": 50, "ends": "reach"}),
        ({}, {"queen_escape": True, "points": {"QS": 13}, "passing": [1]}),
    ],
)
def test_an_option_without_effect_is_not_named(options, idle):
    named = differences("black-lady", Rules(**options, **idle))
    assert named == differences("black-lady", Rules(**options))


def test_two_lists_of_cards_do_not_run_together():
    rules = Rules(players=6, removed=["2C", "2D", "2H", "2S"], unpassable=["QS", "2C"])
    line = in_one_line(differences("black-lady", rules))
    assert line.text("en") == "6 players; Without ♣2, ♦2, ♥2, ♠2; ♠Q cannot be passed"
    assert line.text("ja") == "6人／♣2、♦2、♥2、♠2を抜く／♠Qは渡せない"


@pytest.mark.parametrize(
    ("preset", "options", "english", "japanese"),
    [
        ("classic", {"players": 5}, "5 players", "5人"),
        ("black-lady", {"unpassable": ["QS"]}, "♠Q cannot be passed", "♠Qは渡せない"),
        ("black-lady", {"points": {"QH": 13}}, "♥Q costs 13", "♥Qは13点"),
        ("classic", {"widow": 1}, "A widow of 4", "場札4枚"),
        ("black-lady", {"teams": 2}, "2 sides of 2", "2人ずつ2チーム"),
        ("partners", {"moon_points": None}, "A moon is worth 26", "シュート・ザ・ムーンは26点"),
        ("omnibus", {"points": {}}, "♦J costs nothing", "♦Jは減点なし"),
        ("spot", {"points": {}}, "Hearts cost 1, ♠Q costs 13", "ハートは1点、♠Qは13点"),
        ("black-lady", {"passing": [2]}, "Pass across", "向かいに渡す"),
    ],
)
def test_the_words_for_a_difference(preset, options, english, japanese):
    (message,) = differences(preset, Rules.preset(preset, **options))
    assert (message.text("en"), message.text("ja")) == (english, japanese)


@pytest.mark.parametrize("area", ["rulebook", "variant", "change", "chooser", "table"])
def test_the_japanese_keeps_to_one_spelling(area):
    text = files("hearts.locales").joinpath("ja", f"{area}.json").read_text("utf-8")
    assert not re.findall(r"[()]|だれ", text)
