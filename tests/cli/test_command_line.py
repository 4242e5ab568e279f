import os
import re
import subprocess
import sys

import pytest

from hearts import Rules, cli
from hearts.cli.drawing import wrapped
from hearts.cli.files import write_file
from hearts.cli.options import chosen_rules
from hearts.core.presets import PRESETS
from hearts.core.rule_text import read_code
from hearts.locales import LANGUAGES
from hearts.rulebook.other_games import variants
from tests.support.cli import hearts


@pytest.mark.parametrize("command", cli.COMMANDS)
def test_every_command_and_option_has_help_in_both_languages(command):
    english, japanese = (hearts(command, "--help", "--lang", each) for each in LANGUAGES)
    assert english.out.startswith(f"Usage: hearts {command}")
    assert japanese.out.startswith(f"使い方: hearts {command}")
    assert all(each.help for each in cli.parser_of(command).arguments)
    assert f"  {command} " in hearts("--help").out


@pytest.mark.parametrize("options", [["--port", "x"], ["--lang", "ja", "--lan=1"]])
def test_no_command_means_serve(options):
    assert "hearts serve --help" in hearts(*options).refusal()


def test_options_may_stand_anywhere_until_two_dashes(tmp_path, monkeypatch):
    result = hearts("arena", "easy", "--deals", 2, "random", "--seed", -5, "--workers=1", "--json")
    assert [bot["name"] for bot in result.json()["bots"]] == ["easy", "random"]
    monkeypatch.chdir(tmp_path)
    (tmp_path / "--help").write_text("A,B,C,D\n13,6,7,0\n", "utf-8")
    assert hearts("score", "--json", "--", "--help").json()["totals"] == [13, 6, 7, 0]


@pytest.mark.parametrize(
    ("system", "arguments", "title"),
    [
        ("ja_JP.UTF-8", ["rules"], "ブラックレディ"),
        ("C", ["rules"], "Black Lady"),
        ("ja_JP.UTF-8", ["rules", "--lang=en"], "Black Lady"),
        ("fr_FR.UTF-8", ["--lang", "ja", "rules"], "ブラックレディ"),
    ],
)
def test_the_language_follows_the_system_until_one_is_chosen(system, arguments, title):
    assert hearts(*arguments, system=system).out.splitlines()[0] == title


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["deal"], "deal"),
        (["rules", "--jsn"], "--json"),
        (["rules", "-x"], "-x"),
        (["rules", "--json=1"], "--json"),
        (["rules", "--rule"], "--rule"),
        (["rules", "--lang", "fr"], "fr"),
        (["rules", "--lang"], "--lang"),
        (["rules", "classic", "spot"], "spot"),
        (["rules", "classic", "--preset", "spot"], "--preset"),
        (["rules", "bridge\n\x1b[2J"], "bridge\\n\\x1b[2J"),
        (["rules", "classic.X"], "classic.X"),
        (["rules", "--rule", "players=8"], "players"),
        (["rules", "--rule", "removed=2C"], "51"),
        (["play", "--seed", "one"], "--seed"),
        (["play", "--seed", "9" * 5000 + "%s"], "--seed"),
        (["play", "--timeout", "soon"], "soon"),
        (["play", "--pl"], "--pl"),
        (["review", "game.json", "--seat"], "--seat"),
        (["arena"], "BOT"),
        (["replay"], "FILE"),
        (["replay", "no-such-file"], "no-such-file"),
        (["replay", "nul\0"], "nul\\x00"),
        (["replay", "."], "."),
    ],
)
def test_bad_input_earns_one_line_that_names_the_cause(arguments, cause):
    english, japanese = (hearts(*arguments, system=each).refusal() for each in ("C", "ja_JP"))
    assert cause in english
    assert cause in japanese
    assert english != japanese
    assert len(english) < 200
    assert not re.search("argument |expected|invalid|required", japanese)


@pytest.mark.parametrize(
    "name", ["pink-lady", "Pink Lady", "pink_lady", "ピンクレディ", "http://localhost/r/pink-lady"]
)
def test_a_preset_is_named_as_people_know_it(name):
    assert chosen_rules(name, ["sun=on"]) == ("pink-lady", Rules.preset("pink-lady", sun=True))


def test_the_commands_under_the_variants_give_those_variants():
    codes = re.findall(r"hearts play --preset (\S+)", hearts("rules", "classic.n5").out)
    offered = variants(Rules.preset("classic", players=5))
    assert [chosen_rules(code, []) for code in codes] == [read_code(v["code"]) for v in offered]


def test_rules_in_words():
    page = hearts("rules", "--preset", "omnibus", "--rule", "unpassable=2C,QS").out
    assert page.startswith("Omnibus: ♣2, ♠Q cannot be passed\n")
    assert "♦J is a bonus card: it takes 10 points off" in page
    assert len(hearts("rules", "--list", "--json").json()["presets"]) == len(PRESETS)


@pytest.mark.parametrize("encoding", ["cp932", "cp1252", "ascii"])
def test_a_console_without_the_suits_gets_letters(encoding):
    language = "ja" if encoding == "cp932" else "en"
    page = hearts("rules", "--lang", language, encoding=encoding).out
    assert "SQ" in page
    assert "?" not in page
    as_json = hearts("rules", "--json", "--lang", "ja", encoding=encoding).json()
    assert as_json == hearts("rules", "--json", "--lang", "ja").json()


def test_japanese_wraps_within_the_width_and_never_before_a_stop():
    text = "ハートは、1枚取るごとに1点の減点です。♠Qは「1枚」で13点です。" * 3
    for width in range(10, 30):
        lines = list(wrapped(text, width))
        assert "".join(lines) == text
        assert all(line[0] not in "、。」Q" and len(line) <= width for line in lines)


def test_a_closed_pipe_ends_the_command_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    with open(writing, "wb") as closed:
        command = [sys.executable, "-m", "hearts", "rules"]
        done = subprocess.run(command, stdout=closed, stderr=subprocess.PIPE, check=False)
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "game.json"
    path.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(ValueError, match="the disk is full"):
        write_file(path, b"new")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]
