import json
import random

import pytest

from hearts import Record, Rules
from hearts.arena import Tournament, protocol
from tests.support.arenas import figures
from tests.support.cli import hearts
from tests.support.examples import DOCS, save_files_of
from tests.support.games import random_deal, random_move, random_rules
from tests.support.outside_bots import class_named, program_that

PAGE = DOCS / "arena.md"


def against_easy(bot, *, deals=1, workers=1, **options):
    return Tournament([bot, "easy"], deals=deals, seed=1, **options).run(workers=workers)


def test_a_view_survives_the_protocol_and_its_fields_are_documented():
    rng = random.Random(1)
    for _ in range(60):
        position = {"tiebreak": rng.random() < 0.5, "carry": rng.randrange(3)}
        deal = random_deal(random_rules(rng), rng, **position)
        for _ in range(rng.randrange(30)):
            random_move(deal, rng)
        view = deal.view(deal.to_move[0])
        fields = json.loads(protocol.question(view, 5))
        assert protocol.read_view(fields, Rules(**fields["rules"])) == view
    assert [name for name in fields if f"`{name}`" not in PAGE.read_text("utf-8")] == []


def test_a_class_and_programs_that_choose_alike_score_alike():
    bots = [class_named("CountsByTheRules"), program_that("behaves"), program_that("windows")]
    result = Tournament(bots, rules=Rules(players=3), deals=3, seed=1).run(workers=1)
    assert result["faults"] == []
    assert [lead["interval"] for lead in result["leads"]] == [[0, 0]] * 3


def test_the_bots_in_the_docs_play(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save_files_of(PAGE)
    bots, rules = ["mybot:Lowest", "first.py", "easy", "random"], Rules.preset("nakayoshi")
    result = Tournament(bots, rules=rules, deals=2).run(workers=1)
    assert result["faults"] == []
    assert all(bot["seconds_per_move"] > 0 for bot in result["bots"])


def test_only_a_class_with_choose_moon_is_asked_and_the_rest_get_the_best_way():
    # With one penalty card, every deal has a moon. Far from the end, the best way is "others".
    rules = Rules(moon="choose", points={f"{rank}H": 0 for rank in "23456789TJQKA"})
    bots = [*map(class_named, ("TakesTheMoon", "First", "WantsTheStars")), program_that("behaves")]
    result = Tournament(bots, rules=rules, deals=1, seed=1).run(workers=1)
    assert [bot["moons_shot"] for bot in result["bots"]] == [1] * 4
    assert [4 * bot["points"] for bot in result["bots"]] == [-13 + 3 * 13, *[2 * 13] * 3]
    (fault,) = result["faults"]
    assert (fault["bot"], fault["reason"], fault["trick"]) == ("WantsTheStars", "bad-answer", None)
    assert "the choice of the moon" in fault["message"]


@pytest.mark.slow
def test_a_class_that_uses_random_repeats_itself_on_any_number_of_workers():
    runs = [against_easy(class_named("Whimsical"), deals=3, workers=n) for n in (1, 2)]
    assert figures(runs[0]) == figures(runs[1])


@pytest.mark.parametrize(
    ("bot", "reason", "words"),
    [
        (program_that("exits"), "crash", "status 3"),
        (program_that("stalls"), "timeout", "within 0.2 s. A program must end each answer"),
        (program_that("chatters"), "bad-answer", r"\x1b[31m[bold]hello"),
        (program_that("floods"), "bad-answer", "64 KB"),
        (program_that("forgets"), "bad-answer", "no “pass”"),
        (program_that("misspells"), "bad-answer", "“1X” is not a card"),
        (program_that("revokes"), "must-follow-suit", "against the rules"),
        (class_named("RaisesOnTrickThree"), "crash", "IndexError: tuple index out of range (out"),
    ],
    ids=lambda value: value.partition("=")[0][:20],
)
def test_a_fault_is_named_with_its_position_and_the_tournament_goes_on(bot, reason, words):
    result = against_easy(bot, timeout=0.2 if reason == "timeout" else 30)
    fault, name = result["faults"][0], bot.partition("=")[0]
    assert (fault["bot"], fault["reason"], fault["action"]) == (name, reason, "stand-in")
    trick = "the pass" if fault["trick"] is None else f"trick {fault['trick'] + 1}"
    assert f"{name} (deal 1, {trick}, seat {fault['seat'] + 1})" in fault["message"]
    assert words in fault["message"]
    assert fault["view"]["seat"] == fault["seat"]
    assert result["complete"]
    assert [bot["faults"] for bot in result["bots"]] == [len(result["faults"]), 0]


def test_a_replay_has_the_same_cards_and_another_seed():
    rules = Rules(players=3)
    result = against_easy(program_that("unlucky"), rules=rules, deals=3, replays=10)
    assert {fault["action"] for fault in result["faults"]} == {"replayed"}
    assert result["bots"][0]["replayed"] == len(result["faults"])

    first, second, *_ = against_easy(program_that("exits"), replays=1)["faults"]
    assert (first["action"], second["action"]) == ("replayed", "stand-in")
    assert first["view"] == second["view"]
    assert first["seed"] != second["seed"]


@pytest.mark.slow
def test_a_bot_that_always_fails_is_withdrawn_at_the_same_deal_on_any_number_of_workers():
    alone, shared = (against_easy(program_that("exits"), deals=8, workers=n) for n in (1, 2))
    assert figures(alone) == figures(shared)
    assert (alone["bots"][0]["withdrawn_after"], alone["bots"][0]["faults"]) == (5, 10)
    assert alone["deals"] == 8


def play(opponents, save, *options):
    arguments = ("--preset", "one-deal", "--seed", 1, "--save", save, *options)
    return hearts("play", "--opponents", opponents, *arguments, stdin="auto\n" * 14)


def test_an_outside_bot_plays_at_a_persons_table(tmp_path):
    save = tmp_path / "game.json"
    run = play(f"{class_named('First')},easy,{program_that('behaves')}", save)
    assert run.status == 0
    assert "(behaves)" in run.out
    game = Record.from_dict(json.loads(save.read_text("utf-8"))).game
    assert game.over
    assert [game.deal.passed(seat) == game.deal.dealt(seat)[:3] for seat in (1, 2, 3)] == [
        True,
        False,
        True,
    ]
    assert "outside_bots" not in save.read_text("utf-8")


def test_the_game_goes_on_when_a_guest_fails(tmp_path):
    run = play(f"{program_that('exits')},easy,easy", tmp_path / "game.json")
    said = " ".join(run.out.split())
    assert "exits (deal 1, the pass, seat 2): It exited with status 3." in said
    assert (said.count("made this move for it"), said.count("takes its seat")) == (2, 1)
    assert Record.from_dict(json.loads((tmp_path / "game.json").read_text("utf-8"))).game.over


def test_a_record_cannot_name_a_program_to_run(tmp_path):
    save, pids = tmp_path / "game.json", tmp_path / "pids"
    hearts("play", "--opponents", "easy", "--save", save)
    seats = ["me", *[program_that("stalls", pids)] * 3]
    save.write_text(json.dumps(json.loads(save.read_text("utf-8")) | {"seats": seats}), "utf-8")
    assert hearts("play", "--resume", save, "--timeout", 1, stdin="auto\n").status == 0
    assert not pids.exists()
