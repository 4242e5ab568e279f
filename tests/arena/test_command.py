import json
import os
import signal
import socket
import subprocess
import sys
import time
from importlib.util import find_spec
from statistics import mean

import pytest

from hearts import Record
from tests.support.cli import hearts
from tests.support.outside_bots import class_named, program_that

SHORT = ("--deals", 10, "--seed", 1, "--workers", 1)
on_posix = pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")


def test_the_table_shows_the_figures_of_the_json_with_the_leader_first():
    result = hearts("arena", "random", "easy", *SHORT, "--json").json()
    (lead,) = result["leads"]
    assert (lead["bot"], lead["over"]) == ("random", "easy")
    low, high = lead["interval"]
    shown = " ".join(hearts("arena", "random", "easy", *SHORT).out.split())
    assert f"easy random {-lead['lead']:.2f} [{-high:.2f}, {-low:.2f}] clear" in shown
    assert f"easy {result['bots'][1]['points']:.2f}" in shown


def test_games_on_a_japanese_windows_console():
    rules = ("--preset", "one-deal", "--rule", "players=5", "--games", 3, "--workers", 1)
    run = hearts(
        "arena", "初級=easy", "random", "--alone", *rules, "--lang", "ja", encoding="cp932"
    )
    assert run.status == 0
    assert "5回ずつ" in run.out
    assert "勝率は20%" in run.out
    assert "初級" in run.out
    assert "?" not in run.out


@pytest.mark.parametrize(
    ("plan", "first"),
    [
        (("--deals", 10, "--preset", "nakayoshi", "--workers", 1), "deal-01-1.json"),
        (("--games", 2, "--rule", "target=30", "--workers", 2), "game-1-1.json"),
    ],
)
def test_the_saved_records_add_up_to_the_result(tmp_path, plan, first):
    run = hearts("arena", "初級=easy", "random", *plan, "--save", tmp_path / "new", "--json")
    files = sorted((tmp_path / "new").iterdir())
    assert (files[0].name, len(files)) == (first, 2 * plan[1])
    points = []
    for record in (Record.loads(file.read_bytes()) for file in files):
        seats = [seat for seat, name in enumerate(record.players) if name == "初級"]
        points += [mean(deal.points[seat] for deal in record.game.deals) for seat in seats]
    assert mean(points) == pytest.approx(run.json()["bots"][0]["points"])


def test_saving_stops_at_its_limit_and_overwrites_nothing(tmp_path):
    command = ("arena", "easy", "random", *SHORT, "--save", tmp_path, "--save-first", 2)
    assert "of the first 2 only" in hearts(*command).err
    saved = {file: file.read_bytes() for file in tmp_path.iterdir()}
    assert len(saved) == 4
    assert "not an empty folder" in hearts(*command, "--seed", 2).refusal()
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == saved


def test_faults_go_to_stderr_as_plain_text():
    run = hearts("arena", program_that("chatters"), "easy", "--deals", 1, "--json")
    assert run.json()["bots"][0]["faults"] == 2
    assert r"\x1b[31m[bold]hello" in run.err
    assert "chatters had 2 faults" in run.err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["easy"], "two bots"),
        (["easy"] * 13, "12"),
        (["easy", "medum"], "“medum” is not a bot"),
        (["easy", ""], "not a bot"),
        (["easy", "./nowhere --fast"], "not found"),
        (["easy", "./"], "not a program that can be run"),
        (["easy", "node 'bot.js"], "quote"),
        (["easy", "no_such_module:Bot"], "No module named"),
        (["easy", class_named("Missing")], "Missing"),
        (["easy", class_named("OnlyPlays")], "choose_pass"),
        (["easy", "easy", "--deals", 0], "deals"),
        (["easy", "easy", "--deals", 10**9], "deals"),
        (["easy", "easy", "--deals", 1, "--games", 1], "not both"),
        (["easy", "easy", "easy", "--alone"], "exactly two"),
        (["easy", "easy", "--workers", 0], "workers"),
        (["easy", "easy", "--timeout", 0], "timeout"),
        (["easy", "easy", "--timeout", "nan"], "timeout"),
        (["easy", "easy", "--replays", 11], "replays"),
        (["easy", "easy", "--rule", "players=8"], "players"),
        (["easy", "easy", "--ray", "auto", "--workers", 2], "not both"),
    ],
)
def test_bad_input_is_refused_with_its_cause(arguments, cause):
    assert cause in hearts("arena", *arguments).refusal()


@pytest.mark.skipif(not find_spec("ray"), reason="needs the extra `cluster`")
def test_an_address_where_no_cluster_answers_is_refused_at_once():
    assert "HOST:PORT" in hearts("arena", "easy", "easy", "--ray", "local").refusal()
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{silent.getsockname()[1]}"
        assert "Nothing answers" in hearts("arena", "easy", "easy", "--ray", address).refusal()


def test_without_ray_it_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "ray", None)
    assert "[cluster]" in hearts("arena", "easy", "easy", "--ray", "auto").refusal()


def start(*arguments):
    return subprocess.Popen(
        [sys.executable, "-m", "hearts", "arena", "--lang", "en", "--json", *map(str, arguments)],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # Started in the background by a shell, this process ignores Ctrl-C, as its child would.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


@on_posix
@pytest.mark.parametrize("workers", [1, pytest.param(2, marks=pytest.mark.slow)])
def test_ctrl_c_prints_the_result_so_far(workers):
    arena = start(program_that("exits"), "easy", "--deals", 10**6, "--workers", workers)
    assert "deal 1" in arena.stderr.readline()
    os.killpg(arena.pid, signal.SIGINT)
    out, err = arena.communicate(timeout=30)
    result = json.loads(out)
    assert (arena.returncode, result["complete"], len(result["leads"])) == (130, False, 1)
    assert "Traceback" not in err


@on_posix
@pytest.mark.slow
@pytest.mark.parametrize(("workers", "ending"), [(1, "SIGINT"), (1, "SIGTERM"), (2, "SIGKILL")])
def test_a_stalled_bot_does_not_outlive_the_tournament(tmp_path, workers, ending):
    pids = tmp_path / "pids"
    arena = start(program_that("stalls", pids), "easy", "--timeout", 50, "--workers", workers)
    while not pids.exists() and arena.poll() is None:
        time.sleep(0.02)
    assert pids.exists()
    arena.send_signal(getattr(signal, ending))
    # The bots share its stderr, which closes only when the last of them has gone.
    _, err = arena.communicate(timeout=20)
    assert "Traceback" not in err
