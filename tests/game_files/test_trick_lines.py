import random

import pytest

from hearts import Rules
from hearts.core.errors import InputError
from hearts.game_files import RulesChoice, read_game_file
from hearts.locales import LANGUAGES
from tests.support.game_files import dotted, held, played, trick_lines
from tests.support.games import random_game, random_rules

DEAL = played(3)
OPENER = DEAL.tricks[0].seats[0]
TEXT = trick_lines(DEAL)
SUITS = {"C": "クラブ", "D": "ダイヤ", "H": "ハート", "S": "スペード"}
WIDE = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}


def read(text, choice=None):
    return read_game_file(text if isinstance(text, bytes) else text.encode(), choice)


def refusal(text, choice=None):
    with pytest.raises(InputError) as caught:
        read(text, choice)
    assert all(caught.value.message.text(language) for language in LANGUAGES)
    return str(caught.value)


def notes(file):
    return " ".join(note.text("en") for note in file.notes)


def label(card):
    return card.label


def in_columns(deal, cell="{card}", between=","):
    rows = (sorted(zip(trick.seats, trick.cards, strict=True)) for trick in deal.tricks)
    cells = ([cell.format(name="NESW"[seat], card=card) for seat, card in row] for row in rows)
    return "".join(f"{n}{between}{between.join(row)}\n" for n, row in enumerate(cells, 1))


TYPED = {
    "plain": TEXT,
    "lower case": TEXT.lower(),
    "full width": TEXT.translate(WIDE),
    "suit first": trick_lines(DEAL, spell=lambda card: card.text[::-1].replace("T", "10")),
    "symbols": trick_lines(DEAL, play="{name} {card}", start="{n} ", spell=label),
    "symbols last": trick_lines(DEAL, start="{n}. ", spell=lambda c: c.label[1:] + c.label[0]),
    "emoji": trick_lines(DEAL, spell=lambda card: f"{card.label[0]}\ufe0f{card.label[1:]}"),
    "no numbers, commas": trick_lines(DEAL, start="", between=", "),
    "spaces alone": trick_lines(DEAL, play="{name} {card}", start=""),
    "names last": trick_lines(DEAL, play="{card} ({name})", start="{n}) "),
    "leader alone": "".join(
        f"{'NESW'[t.seats[0]]}: {' '.join(map(str, t.cards))}\n" for t in DEAL.tricks
    ),
    "compass words": trick_lines(DEAL, ["North", "East", "South", "West"], between=" → "),
    "numbered seats": trick_lines(DEAL, [f"Player {n}" for n in "1234"], start="#{n} "),
    "bare seat numbers": trick_lines(DEAL, "0123", start=""),
    "letters": trick_lines(DEAL, "ABCD"),
    "listed names": "Players: Mary Ann, JD, José, Al\n"
    + trick_lines(DEAL, ["Mary Ann", "JD", "José", "Al"]),
    "japanese": trick_lines(DEAL, "北東南西", "{name}{card}", "第{n}トリック\u3000", "、", label),
    "shift jis": trick_lines(
        DEAL,
        "北東南西",
        "{name}:{card}",
        "トリック{n}:",
        "",
        lambda c: f"{SUITS[c.suit]}の{c.label[1:]}",
    ).encode("cp932"),
    "windows": TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": TEXT.encode("utf-16"),
    "old mac": TEXT.replace("\n", "\r"),
    "double spaced": trick_lines(DEAL, start="").replace("\n", "\n\n"),
    "remarks": "2026\nWe played it as we always do\n" + TEXT.replace("\n", "  -> won # no QS\n"),
    "a table": "Trick,N,E,S,W\n" + in_columns(DEAL),
    "a table of names": "\tAnn\tBen\tCy\tDi\n" + in_columns(DEAL, between="\t"),
    "named columns": in_columns(DEAL, "{name}:{card}", " "),
}


@pytest.mark.parametrize("how", TYPED)
def test_a_deal_reads_the_same_however_it_is_typed(how):
    file = read(TYPED[how])
    (deal,) = file.deals
    assert (deal.tricks, deal.points, file.rules) == (DEAL.tricks, DEAL.points, DEAL.rules)
    assert (file.rules_assumed, file.notes) == (True, [])


def test_with_names_of_their_own_or_none_the_first_leader_has_seat_0():
    names = ["まつ", "うめ", "きく", "ふじ"]
    points = DEAL.points[OPENER:] + DEAL.points[:OPENER]
    file = read(trick_lines(DEAL, names))
    assert (list(file.players), file.totals) == (names[OPENER:] + names[:OPENER], points)
    nameless = trick_lines(DEAL, play="{card}", start="")
    assert read(nameless).totals == points
    assert refusal(f"{nameless}\n{nameless}").startswith("Line 15: It is not clear who played")


def test_a_game_under_any_rules_reads_once_they_are_named():
    rng = random.Random(5)
    for _ in range(30):
        game = random_game(random_rules(rng), rng, most_deals=3)
        names = [f"P{seat}" for seat in range(game.rules.players)]
        text = "\n".join(
            f"Widow: {' '.join(map(str, deal.widow))}\n" * bool(deal.widow)
            + trick_lines(deal, names, start="")
            for deal in game.deals
        )
        file = read(text, RulesChoice(("black-lady", game.rules)))
        assert [deal.tricks for deal in file.deals] == [deal.tricks for deal in game.deals]
        assert (file.rules, file.rules_assumed) == (game.rules, False)
        if not any(deal.moon_choice for deal in game.deals):
            assert file.game.totals == game.totals


@pytest.mark.parametrize(
    ("preset", "options"),
    [
        *(("classic", {"players": players}) for players in range(3, 8)),
        ("classic", {"players": 3, "removed": ["2C"]}),
        ("kitty", {}),
        ("black-lady", {}),
    ],
)
def test_the_rules_assumed_are_the_strictest_that_fit_the_cards(preset, options):
    deals = [played(seed, preset, **options) for seed in range(3)]
    file = read("\n".join(trick_lines(deal, "ABCDEFG", start="") for deal in deals))
    assert (file.preset, file.rules) == (preset, deals[0].rules)
    assert [deal.points for deal in file.game.deals] == [deal.points for deal in deals]
    assert ("do not fit Classic" in notes(file)) == (preset == "black-lady")


def test_a_heart_thrown_early_from_an_unknown_hand_is_not_taken_for_a_hand_of_hearts():
    hand = "N: ♣2345 ♦2345 ♠23456\n"
    assert read(hand + "N:2C E:6C S:7C").preset == "classic"
    assert read(hand + "N:2C E:AH S:7C").preset == "black-lady"
    assert read(hand + "N:2C E:6C S:7C W:8C\nW:2H").preset == "black-lady"


def test_a_lead_that_goes_round_numbers_the_deals():
    deals = [played(number, "hearts-only", number) for number in (2, 3)]
    file = read("\n".join(map(trick_lines, deals)), RulesChoice(("hearts-only", deals[0].rules)))
    assert [deal.points for deal in file.game.deals] == [deal.points for deal in deals]
    assert list(file.numbered) == [2, 3]
    assert "numbered by who leads" in notes(file)


def test_deals_that_outlast_a_game_each_stand_alone():
    file = read("\n".join([TEXT] * 20))
    assert (file.game, file.totals) == (None, tuple(20 * points for points in DEAL.points))
    assert {deal.totals for deal in file.deals} == {(0, 0, 0, 0)}
    assert "taken alone" in notes(file)


@pytest.mark.parametrize(
    "written",
    [
        lambda cards: "S: " + dotted(cards),
        lambda cards: "South's hand: " + ", ".join(map(str, cards)),
        lambda cards: "my hand " + " ".join(map(str, cards)),
        lambda cards: (
            "南の手札:"
            + "".join(
                mark + " ".join(card.label[1:] for card in cards if card.label[0] == mark)
                for mark in "♠♥♦♣"
            )
        ),
    ],
)
def test_one_hand_and_the_plays_so_far_give_that_seats_view(written):
    hand = held(DEAL, 2)
    (deal,) = read(f"{written(hand)}\n{trick_lines(DEAL, cut=18)}").deals
    assert (deal.unknown.hands, deal.plays) == ((0, 1, 3), DEAL.plays[:18])
    assert list(deal.view(2).hand) == [card for card in hand if card not in deal.plays]


def test_a_hand_alone_is_about_to_pass():
    (deal,) = read("Hand: " + dotted(held(DEAL, 0))).deals
    assert (deal.phase, list(deal.view(0).legal)) == ("pass", held(DEAL, 0))


START = "N:2C E:3C S:4C W:5C\nW:2D N:3D E:4D S:5D\n"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (START + "S:2S W:1S N:4S E:5S\nE:6S", "Line 3: “1S” is not a card"),
        (START + "S:2S W:3S N:4S E:1S", "Line 3: “1S” is not a card"),
        (START + "S:♠2 W:♠ N:♠4 E:♠5", "Line 3: “♠” is not a card"),
        (START + "S:2S W:3S N:4S\nN:6S", "Line 3: A trick has a card from each of the 4"),
        (START + "S:2S W:3S N:3C E:5S", "Line 3: ♣3 has already been played, on line 1"),
        (START + "\nS:2S W:3S N:3C E:5S", "Line 4: ♣3 has already been played"),
        (START + "W:2S N:3S E:4S S:5S", "Line 3: S took the last trick"),
        (START + "S:2S N:3S W:4S E:5S", "Line 3: Play goes clockwise"),
        (START + "S:2S W:3S Z:4S E:5S", "Line 3: “Z” is neither"),
        (START + "4. S:2S W:3S N:4S E:5S", "Line 3: Trick 3 should come here"),
        (START + "trick 3: lost", "Line 3: “lost” is not a card"),
        (START + "S:6C W:3S N:7C E:8C\nE:9C S:TC W:JC", "Line 4, W: ♣J"),
        ("N: ♣26789 ♦369 ♠2345\n" + START, "Line 1: Each hand must have 13 cards"),
        ("N: ♣26789 ♦689 ♠23456\n" + START, "Line 3, N: ♦3"),
        ("N passes QS AH KH\n" + START, "Line 1: A pass cannot be read"),
        ("Players: A, B, A, C\n" + START, "Line 1: “A” is named twice"),
        (START + "x" * 2000, "Line 3: A line may be at most"),
        (START + "\n" * 100_000, "at most 100000 lines"),
        ("trick 1: N:2C E:3C\n" * 1001, "at most 1000 deals"),
    ],
    ids=lambda value: value[:40].encode("ascii", "replace").decode(),
)
def test_a_broken_file_names_its_line_and_the_cause(text, cause):
    assert cause in refusal(text)


def test_rules_that_are_named_are_never_swapped_for_others():
    early = START.replace("E:3C", "E:3H")
    hand = "E: ♥3456 ♦4678 ♠23456\n"
    assert read(hand + early).preset == "black-lady"
    classic = RulesChoice(("classic", Rules.preset("classic")))
    assert "Line 2, E: ♥3 costs points" in refusal(hand + early, classic)
    assert "4 players" in refusal(START, RulesChoice(changes={"players": 5}))
