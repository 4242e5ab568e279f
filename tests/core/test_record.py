import copy
import json
import random

import pytest

from hearts import Game, IllegalMove, Record, Rules
from hearts.core.errors import InputError
from hearts.core.options import OPTIONS
from hearts.core.record import MAX_RECORD_BYTES
from hearts.locales import LANGUAGES
from tests.support.games import random_game

NAMES = ["北さん", "East", "南", "[b]West"]
GAME = random_game(Rules.preset("classic", deals=4), random.Random(1))
WRITTEN = Record(GAME, players=NAMES).dumps()
# With one penalty card, every deal has a moon.
MOON = random_game(
    Rules.preset("nakayoshi", deals=1, moon="choose", points={f"{r}H": 0 for r in "23456789TJQKA"}),
    random.Random(1),
)


def changed(path, value):
    """The record with the value at a path replaced, or dropped for `...`."""
    record = holder = json.loads(WRITTEN)
    for step in path[:-1]:
        holder = holder[step]
    if value is ...:
        del holder[path[-1]]
    else:
        holder[path[-1]] = value
    return json.dumps(record)


def test_what_is_written():
    record = json.loads(WRITTEN)
    assert list(record) == ["format", "version", "preset", "rules", "players", "deals"]
    assert (record["format"], record["version"], record["preset"]) == ("hearts-game", 1, "classic")
    assert list(record["rules"]) == list(OPTIONS)
    assert [len(deal["passes"]) for deal in record["deals"]] == [4, 4, 4, 0]

    game = Game(Rules(), seed=1)
    game.deal.pass_cards(2, passed := [str(card) for card in game.deal.hand(2)[:3]])
    assert Record(game).to_dict()["deals"][0]["passes"] == [None, None, passed, None]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp932"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_record_reads_the_same_however_it_was_saved(encoding, newline):
    assert Record.loads(WRITTEN.replace("\n", newline).encode(encoding)).dumps() == WRITTEN


def test_all_but_the_hands_may_be_left_out_or_null():
    hands = json.loads(WRITTEN)["deals"][0]["hands"]
    bare = {"format": "hearts-game", "version": 1, "deals": [{"hands": hands}], "unknown": 1}
    nulls = dict.fromkeys(["preset", "rules", "players", "first_deal", "start_totals"])
    with_nulls = {**bare, **nulls, "deals": [{"hands": hands, "passes": None, "plays": None}]}
    for record in map(Record.from_dict, (bare, with_nulls)):
        assert (record.game.rules, record.game.deal.phase) == (Rules(), "pass")


def test_a_record_may_begin_in_mid_game():
    record = json.loads(WRITTEN)
    record |= {"first_deal": 2, "start_totals": GAME.deals[2].totals, "deals": record["deals"][2:]}
    game = Record.from_dict(record).game
    assert (game.totals, game.over) == (GAME.totals, True)


def test_an_illegal_play_names_the_deal_the_trick_the_player_and_the_rule():
    deal = GAME.deals[1]
    number, trick = 2, deal.tricks[2]
    seat, led = trick.seats[1], trick.cards[0].suit
    held = [t.cards[t.seats.index(seat)] for t in deal.tricks[number:]]
    assert held[0].suit == led
    revoke = next(str(card) for card in held if card.suit != led)
    with pytest.raises(IllegalMove) as refusal:
        Record.loads(changed(["deals", 1, "plays", 4 * number + 1], revoke))
    assert refusal.value.reason == "must-follow-suit"
    assert str(refusal.value).startswith(f"Deal 2, trick 3, player {seat + 1}: ")
    assert refusal.value.message.text("ja").startswith("第2ラウンド、第3トリック")


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "empty-file"),
        (" \r\n", "empty-file"),
        (WRITTEN[:-9], "bad-json"),
        ("[" * 100_000 + "]" * 100_000, "json-too-complex"),
        ("9" * 5000, "json-too-complex"),
        ('{"version": 1, "version": 2}', "listed-twice"),
        (b"\x89PNG\0\0\0\0", "not-text"),
        (" " * (MAX_RECORD_BYTES + 1), "file-too-large"),
        (None, "record-not-text"),
        ("[]", "not-a-record"),
        (changed(["version"], 2), "newer-record"),
        (changed(["version"], ...), "missing-field"),
        (changed(["preset"], "bridge"), "bad-choice"),
        (changed(["rules", "jokers"], 2), "unknown-option"),
        (changed(["rules", "deals"], 3), "game-over"),
        (changed(["players", 0], "x" * 41), "name-too-long"),
        (changed(["players", 0], "\x1b[2J"), "name-has-control"),
        (changed(["players", 0], ...), "not-one-per-seat"),
        (changed(["deals"], []), "no-deals"),
        (changed(["deals", 0, "plays", 51], ...), "deal-not-over"),
        (changed(["deals", 0, "passes", 1], None), "pass-first"),
        (changed(["deals", 0, "passes", 1, 0], ...), "wrong-pass-count"),
        (changed(["deals", 3, "passes"], [["2C"], None, None, None]), "not-passing"),
    ],
    ids=lambda value: str(value)[:20].encode("ascii", "ignore").decode().strip() or "blank",
)
def test_a_bad_record_is_refused_with_its_cause(data, reason):
    with pytest.raises(InputError) as refusal:
        Record.loads(data)
    assert refusal.value.reason == reason


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"widow": None}, "widow-needed"),
        ({"widow": []}, "wrong-widow-size"),
        ({"second_passes": None}, "pass-first"),
        ({"passes": None}, "second-pass-early"),
        ({"second_passes": [["2C", "3C"]] * 4}, "wrong-pass-count"),
        ({"moon": "best"}, "bad-choice"),
        ({"plays": []}, "no-moon-to-choose"),
    ],
)
def test_a_bad_widow_second_pass_or_moon_is_refused_with_its_cause(changes, reason):
    record = Record(MOON).to_dict()
    assert {"widow", "second_passes", "moon"} < record["deals"][0].keys()
    record["deals"][0] |= changes
    with pytest.raises(InputError, match=r"^Deal 1") as refusal:
        Record.from_dict(record)
    assert refusal.value.reason == reason


def test_no_damage_to_a_record_raises_anything_but_a_clear_error():
    rng = random.Random(2)
    games = [json.loads(WRITTEN), {**Record(MOON).to_dict(), "start_carry": 2}]
    junk = [None, True, -1, 10**30, 1.5, "", "QS", "\ud800", [], [[]], ["QS"] * 3, {}, {"a": 1}]
    refusals = []
    for _ in range(500):
        sound = rng.choice(games)
        record = holder = copy.deepcopy({**sound, "first_deal": 0, "deals": sound["deals"][:1]})
        while True:
            step = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            if not holder[step] or not isinstance(holder[step], list | dict) or rng.random() < 0.2:
                break
            holder = holder[step]
        holder[step] = rng.choice(junk)
        try:
            Record.loads(json.dumps(record))
        except InputError as error:
            refusals += [error.message.text(language) for language in LANGUAGES]
    assert len(refusals) > 700
    assert all(text.isprintable() and len(text) < 400 for text in refusals)
