import json
import os
import re
import shlex
import signal
import subprocess
import sys
from unittest import mock

import pytest
from rich.cells import cell_len

from hearts import Game, Record, Rules, bots, coach
from hearts.bots.base import move_of
from hearts.bots.easy import EasyBot
from hearts.cli.terminal import board, typed
from hearts.core.cards import DECK, texts
from hearts.core.errors import InputError
from hearts.core.presets import PRESETS
from hearts.locales import LANGUAGES
from tests.support.cli import hearts
from tests.support.games import SETTINGS
from tests.support.outside_bots import class_named, program_that
from tests.support.rigged import cards, moon_hands, shoot

EASY = ("--seed", 1, "--opponents", "easy")
HAND = Game(Rules(), seed=1).deal.hand(0)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "my game.json"


def play(path, lines, *options, **how):
    return hearts("play", *EASY, "--save", path, *options, stdin="\n".join([*lines, ""]), **how)


def saved(path):
    return Record.loads(path.read_bytes()).game


@pytest.mark.parametrize("preset", PRESETS)
def test_a_whole_game_through_a_pipe(path, preset):
    place = list(PRESETS).index(preset)
    sizes = [players for name, players in SETTINGS if name == preset]
    players = sizes[(place + 4) % len(sizes)]
    rules = ("--preset", preset, "--rule", f"players={players}", "--rule", "target=12")
    run = play(path, ["auto"] * 500, *rules, "--lang", LANGUAGES[place % 2], "--seat", place % 3)
    assert (run.status, saved(path).over) == (0, True)
    assert re.search("Game over|ゲーム終了", run.out)
    assert f'hearts replay "{path}"' in run.err
    assert "\x1b" not in run.out


def test_trying_every_card_in_turn_plays_a_deal(path):
    run = play(path, texts(DECK) * 14, "--preset", "classic", "--rule", "deals=1")
    assert saved(path).over
    assert "must follow" in run.err


@pytest.mark.parametrize("seat", [0, 2])
def test_the_seed_fixes_every_deal_and_every_opponents_choice(path, seat):
    play(path, ["auto"] * 28, "--rule", "deals=2", "--opponents", "random", "--seat", seat)
    game, bot = Game(Rules(deals=2), seed=1), bots.make_bot("random", seed=1)
    while not game.over:
        deal = game.next_deal() if game.deal.phase == "over" else game.deal
        view = deal.view(deal.to_move[0])
        if deal.can_claim and view.seat != seat:
            deal.claim()
            continue
        move = coach.hint(view, search=False).cards if view.seat == seat else move_of(bot, view)
        deal.pass_cards(view.seat, move) if view.phase == "pass" else deal.play(*move)
    assert Record(saved(path)).to_dict() == Record(game).to_dict()


@pytest.mark.parametrize(("preset", "goal"), [("black-lady", "win"), ("one-deal", "points")])
def test_opponents_play_to_win_a_game_and_for_points_in_one_deal(path, monkeypatch, preset, goal):
    monkeypatch.setattr(bots, "make_bot", make_bot := mock.Mock(wraps=bots.make_bot))
    play(path, ["auto"], "--preset", preset)
    assert {call.kwargs["goal"] for call in make_bot.mock_calls if call.args == ("easy",)} == {goal}


def test_auto_loads_no_compiler(path):
    code = "import sys, hearts.cli; hearts.cli.main(); print('numba' in sys.modules)"
    command = [sys.executable, "-c", code, "play", *map(str, EASY), "--save", path]
    done = subprocess.run(command, input=b"auto\nauto\n", capture_output=True, check=True)
    assert (done.stdout.split()[-1], len(saved(path).deal.hand(0))) == (b"False", 12)


@pytest.mark.slow
def test_the_hint_is_the_searchs_and_auto_takes_it(path):
    views = (Game(Rules(), seed=seed).deal.view(0) for seed in range(100))
    for seed, view in enumerate(views):
        if (hint := coach.hint(view)).cards != coach.hint(view, search=False).cards:
            run = hearts("play", "--seed", seed, "--save", path, stdin="hint\nauto\n")
            break
    assert hint.why.text("en") in run.out
    assert saved(path).deal.passed(0) == hint.cards


@pytest.mark.parametrize("code", ["black-lady", "black-lady.k4.hhalf", "nakayoshi"])
@pytest.mark.parametrize("seat", range(4))
def test_only_cards_that_the_seat_may_know_are_shown(path, code, seat):
    lines = ["auto", "last", "auto", "auto", "auto", "score"]
    run = play(path, lines, "--preset", code, "--rule", "points=QS:0", "--seat", seat)
    view = saved(path).deal.view(seat)
    known = {card.label for card in (*view.hand, *view.passed, *view.played, *view.widow)}
    _title, _, told = run.out.partition("\n")
    assert set(re.findall(r"[♣♦♥♠](?:10|\w)", told)) == known


def test_the_clubs_game_tells_its_second_pass_widow_and_clear_bonus(path):
    run = play(path, ["auto"] * 60, "--preset", "nakayoshi.n5")
    game, names = saved(path), Record.loads(path.read_bytes()).players
    assert game.over
    assert run.out.count("Pass 2 cards to") == run.out.count("Pass 1 more card to") == 5
    assert any(deal.carry for deal in game.deals)
    for deal, told in zip(game.deals, re.split(r"\nDeal \d\n", run.out)[1:], strict=True):
        up, down = (card.label for card in deal.widow)
        assert f"Widow: {up}, 1 face down" in told
        assert f"{names[deal.widow_taker]} took the widow: {up}, {down}." in told
        assert f"passed you {deal.view(0).second_received[0].label}." in told
        assert (f"Carry: {deal.carry}" in told) == bool(deal.carry)
        if clear := deal.result.clear:
            who = ", ".join(names[seat] for seat in clear)
            assert f"{who} stayed clear, for +{-deal.points[clear[0]]}" in told


def test_partners_have_one_column_and_win_together(path):
    run = play(path, ["auto"] * 14, "--preset", "partners.d1")
    game, sides = saved(path), ["You + Kiku", "Ume + Fuji"]
    assert f"The sides are {sides[0]}, {sides[1]}." in run.out
    assert ["Total", *map(str, game.totals[:2])] in map(str.split, run.out.splitlines())
    assert f"Game over. {sides[game.winners[0]]} won." in run.out


def save_a_suit_each(path, seat):
    """Seat 0 has all the spades, and the lead. It returns the command that goes on in `seat`."""
    rules = Rules(passing="none", opening="rotate", deals=1)
    hands = [[card for card in DECK if card.suit == suit] for suit in "SCDH"]
    game = Game(rules, hands=hands)
    for card in cards("2S 2C 2D 2H"):
        game.deal.play(card)
    path.write_text(Record(game).dumps(), "utf-8")
    return "play", "--resume", path, *EASY, "--seat", seat


def test_the_rest_is_claimed_by_a_word_or_by_an_opponent(path):
    run = hearts(*save_a_suit_each(path, seat=0), stdin="3s\nclaim\n")
    assert "type claim to take the rest" in run.out
    assert (saved(path).over, saved(path).deal.claimed.trick) == (True, 2)

    run = hearts(*save_a_suit_each(path, seat=1), stdin="")
    assert (saved(path).over, saved(path).deal.claimed.trick) == (True, 1)
    for told in (run.out, hearts("replay", path).out):
        assert re.search(r"showed ♠3.*♠A\sand\sclaimed", told, re.S)


def test_a_claim_that_is_not_sure_is_refused(path):
    assert "can be claimed only on lead" in play(path, ["auto", "claim"]).err


def save_a_moon_to_choose(path, shooter):
    """Adding the moon to the others would end the game, with seat 3 still ahead."""
    rules = Rules(passing="none", moon="choose")
    game = Game(rules, hands=moon_hands(rules, shooter), start_totals=[50, 50, 90, 0])
    shoot(game.deal, shooter)
    path.write_text(Record(game).dumps(), "utf-8")


@pytest.mark.parametrize(
    ("line", "way"), [("1", "shooter"), ("２", "others"), ("相手", "others"), ("auto", "shooter")]
)
def test_the_shooter_is_asked_how_to_score_the_moon(path, line, way):
    save_a_moon_to_choose(path, 0)
    run = hearts("play", "--resume", path, *EASY, stdin=f"qs\nhint\n{line}\n")
    assert "1: You score +26.\n" in run.out
    assert "2: Every opponent scores −26. That ends the game, and you lose." in run.out
    assert "Hint: 1" in run.out
    assert "Type 1 or 2" in run.err
    assert (saved(path).deals[0].moon_choice, saved(path).over) == (way, way == "others")


@pytest.mark.parametrize(
    ("opponent", "told"),
    [("easy", False), (program_that("exits"), False), (class_named("WantsTheStars"), True)],
    ids=["level", "program", "class"],
)
def test_an_opponent_chooses_its_own_moon(path, opponent, told):
    save_a_moon_to_choose(path, 1)
    run = hearts("play", "--resume", path, "--opponents", f"{opponent},easy,easy", "--timeout", 60)
    assert saved(path).deals[0].points == (0, -26, 0, 0)
    assert "Ume chose to take it off the total." in run.out
    assert ("the choice of the moon" in run.out) == told


@pytest.mark.parametrize(
    "line",
    [
        "qs 10h 2c",
        "QS,TH,2C",
        "♠Q♡10♣2",
        "qs10h2c",
        "ｓｑ　ｈ１０、ｃ２",
        "q 10 2",
        "q s, h 10, c 2",
    ],
)
def test_cards_are_taken_as_people_type_them(line):
    assert typed.cards_typed(line, cards("QS TH 2C 3C")) == cards("QS TH 2C")


@pytest.mark.parametrize(
    ("line", "reason"), [("qs zz", "not-understood"), ("3", "which-card"), ("k", "no-such-rank")]
)
def test_what_is_unclear_is_asked_again(line, reason):
    with pytest.raises(InputError) as refusal:
        typed.cards_typed(line, cards("QS 3C 3D"))
    assert refusal.value.reason == reason


def test_a_refusal_says_why_and_changes_nothing(path):
    three = " ".join(texts(HAND[:3]))
    lines = [three, "2c", "", "5c 5c 5c", f"{three} 4d", "\x1b[2J", "undo"]
    run = play(path, lines, "--rule", f"unpassable={HAND[2]}")
    for cause in (
        "cannot be passed",
        "not in the hand",
        "Type a card",
        "\\x1b[2J",
        "to undo",
    ):
        assert cause in run.err
    assert "\x1b" not in run.out + run.err
    assert saved(path).deal.hand(0) == HAND


def test_a_pass_can_be_built_and_changed_a_card_at_a_time(path):
    play(path, texts([HAND[0], HAND[1], HAND[0], HAND[2], HAND[3]]))
    assert saved(path).deal.passed(0) == HAND[1:4]


@pytest.mark.parametrize(("preset", "moves"), [("black-lady", 3), ("nakayoshi", 1), ("kitty", 3)])
def test_undo_goes_back_to_the_last_choice(path, tmp_path, preset, moves):
    play(path, ["auto"] * moves, "--preset", preset)
    play(other := tmp_path / "other.json", ["auto"] * (moves + 1) + ["undo"], "--preset", preset)
    assert saved(other).deal.view(0) == saved(path).deal.view(0)


def test_undo_reaches_choices_made_before_the_game_was_resumed(path):
    play(path, ["auto"] * 2)
    hearts("play", "--resume", path, "--seed", 1, stdin="undo\n" * 2)
    assert saved(path).deal.hand(0) == HAND


def test_the_command_to_go_on_seats_the_same_outside_bots(path):
    opponents = f"{class_named('First')},easy,{program_that('behaves')}"
    options = ["--opponents", opponents, "--timeout", "60", "--seed", "1"]
    run = hearts("play", "--save", path, *options, stdin="quit\n")
    command = shlex.split(run.err.partition("To go on: hearts")[2])
    assert command == ["play", "--resume", str(path), *options]


@pytest.mark.parametrize(
    ("source", "advice"),
    [("class Bot: ...", "file.py:Class"), ("input(); print('2C')", '{"play": "4D"}')],
)
def test_a_first_bots_usual_slips_are_told_how_to_mend(path, tmp_path, source, advice):
    (bot := tmp_path / "bot.py").write_text(source, "utf-8")
    run = play(path, ["auto", "quit"], "--opponents", f"{bot},easy,easy", "--timeout", 60)
    assert advice in " ".join(run.out.split())


def test_a_game_stopped_and_resumed_is_the_same_game(path, tmp_path):
    options = (
        "--rule",
        "deals=2",
        "--seat",
        2,
        "--name",
        "花子",
        "--opponents",
        "easy,random,easy",
    )
    play(whole := tmp_path / "whole.json", ["auto"] * 28, *options)
    first = play(path, ["auto"] * 5 + ["quit", "auto"], *options)
    assert f'hearts play --resume "{path}"' in first.err
    for moves in (9, 14):
        assert not saved(path).over
        hearts("play", "--resume", path, "--seed", 1, stdin="auto\n" * moves)
    assert path.read_bytes() == whole.read_bytes()
    assert json.loads(path.read_bytes())["seats"] == ["random", "easy", "me", "easy"]
    assert "is over" in hearts("play", "--resume", path).refusal()


def test_a_game_resumed_between_its_passes_and_with_a_carry_is_the_same_game(path, tmp_path):
    options = ("--preset", "nakayoshi.n5.d3.l1")
    play(whole := tmp_path / "whole.json", ["auto"] * 36, *options)
    play(path, ["auto"], *options)
    first = saved(whole).deals[0]
    cards_chosen = first.claimed.trick if first.claimed else first.rules.hand_size
    for moves in (cards_chosen + 2, 35):
        assert saved(path).deal.pass_size == 1
        hearts("play", "--resume", path, "--seed", 1, stdin="auto\n" * moves)
    assert saved(path).deals[1].carry
    assert path.read_bytes() == whole.read_bytes()


def test_without_save_each_game_gets_a_new_file_in_the_data_folder(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path)
    for _ in range(2):
        hearts("play", *EASY)
    assert [saved(file).deal.hand(0) for file in tmp_path.glob("records/*")] == [HAND, HAND]


def test_bad_options_are_refused_before_anything_is_written(path):
    for options in (["--opponents", "easy,easy"], ["--seat", 4], ["--name", "x" * 41]):
        assert play(path, [], *options).refusal()
        assert not path.exists()
    assert "Cannot write" in play(path / "deeper.json", []).refusal()
    path.write_text("precious", "utf-8")
    assert "already exists" in play(path, []).refusal()
    assert path.read_text("utf-8") == "precious"


@pytest.mark.parametrize(("lines", "cause"), [(["x" * 201], "200"), (["x"] * 1000, "1000 lines")])
def test_runaway_input_stops_the_game_and_keeps_it(path, lines, cause):
    run = play(path, ["auto", *lines])
    assert (run.status, saved(path).deal.phase) == (2, "play")
    assert cause in run.err.splitlines()[-1]


def test_a_cp932_console(path):
    run = play(path, ["おまかせ", "ルール", "点数"], "--lang", "ja", encoding="cp932")
    assert "SQはまだ" in run.out
    assert "?" not in run.out


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGKILL", -9)])
def test_stopping_the_program_loses_no_move(path, name, status):
    command = [sys.executable, "-m", "hearts", "play", *map(str, EASY), "--save", path]
    with subprocess.Popen(
        [*command, "--lang", "en"],
        **dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE),
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        process.stdin.write(b"auto\nauto\n")
        process.stdin.flush()
        prompts = (line for line in process.stdout if line.endswith(b">\n"))
        assert all(next(prompts) for _ in range(3))
        process.send_signal(getattr(signal, name))
        assert process.wait() == status
        assert b"Traceback" not in process.stderr.read()
    assert len(saved(path).deal.hand(0)) == 12


@pytest.mark.parametrize(("trouble", "status"), [(KeyboardInterrupt, 130), (RuntimeError, 1)])
def test_a_bot_that_is_interrupted_or_fails_ends_a_saved_game(
    path, monkeypatch, caplog, trouble, status
):
    monkeypatch.setattr(EasyBot, "choose_pass", mock.Mock(side_effect=trouble))
    assert play(path, ["auto"]).status == status
    assert len(saved(path).deal.passed(0)) == 3
    assert len(caplog.records) == (trouble is RuntimeError)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "code", ["kitty.d1", "classic.n5.d1", "partners.n6.a3.d1", "nakayoshi.n7.d3"]
)
def test_the_drawn_table_fits_an_ordinary_terminal(path, monkeypatch, code, language):
    for name, value in {"TTY_COMPATIBLE": "1", "TERM": "xterm-256color", "LINES": "24"}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setattr(typed, "at_a_terminal", lambda: True)
    monkeypatch.setattr(board.time, "sleep", lambda _: None)
    options = ("--preset", f"{code}.uQS", "--lang", language)
    to_the_end = code.startswith("nakayoshi")
    lines = ["help", "", "zz", *["auto"] * (30 if to_the_end else 3)]
    run = play(path, lines, *options, "--name", "長" * 40)
    assert saved(path).over == to_the_end
    assert run.out.count("\x1b[?1049h") == run.out.count("\x1b[?1049l") == 2

    screens = [each.split("\x1b[?1049l")[0] for each in run.out.split("\x1b[2J")[1:]]
    assert len(screens) > 8
    for screen in screens:
        rows = re.sub(r"\x1b\[[\d;?]*[A-Za-z]", "", re.sub(r"\x1b\[\d+G.*", "", screen)).split("\n")
        assert len(rows) <= 24
        assert max(map(cell_len, rows)) < 80
