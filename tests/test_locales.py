"""Every message exists in both languages, and every key that Python asks for is there."""

import ast
import re
import string
from functools import cache
from pathlib import Path

import pytest

import hearts
from hearts.core.text import read_json
from hearts.locales import LANGUAGES, Message

PACKAGE = Path(hearts.__file__).parent
AREAS = sorted({path.stem for path in PACKAGE.glob("locales/*/*.json")})
ANYTHING = "\0"  # stands for a part of a key that is only known at run time


@cache
def entries(language, area):
    """`read_json` refuses a key that is there twice."""
    return read_json((PACKAGE / "locales" / language / f"{area}.json").read_text("utf-8"))


def sentences(entry):
    return [entry] if isinstance(entry, str) else list(entry.values())


def slots(entry):
    parts = (part for text in sentences(entry) for part in string.Formatter().parse(text))
    return {name for _, name, _, _ in parts if name is not None}


@pytest.mark.parametrize("area", AREAS)
def test_both_languages_have_the_same_messages_with_the_same_slots(area):
    english, japanese = entries("en", area), entries("ja", area)
    assert english.keys() == japanese.keys()
    assert [key for key in english if slots(english[key]) != slots(japanese[key])] == []


@pytest.mark.parametrize("area", AREAS)
def test_every_message_is_one_that_python_and_the_browser_can_both_fill(area):
    for language in LANGUAGES:
        for key, entry in entries(language, area).items():
            assert isinstance(entry, str) or entry.keys() == {"one", "other"}, key
            for text in sentences(entry):
                assert not re.search("[{}]", re.sub(r"\{[A-Za-z_]\w*\}", "", text)), key


@pytest.mark.parametrize("area", AREAS)
def test_no_sentence_is_left_in_the_other_language(area):
    for key, entry in entries("ja", area).items():
        words = re.sub(r"\{\w+\}", "", sentences(entry)[0])
        assert not (words.isascii() and len(re.findall("[a-z]{3,}", words)) > 3), key


COUNTED = re.compile(
    r"\{(\w+)\} (?:(?:penalty|unpassable|more|other) )?"
    r"(?:points|cards|hearts|tricks|deals|games|players|opponents|seats|moves|puzzles|edits|"
    r"entries|rows|columns|lines|numbers|characters|bytes|seconds|minutes|hours|days)\b"
)
# Limits, the number of players, and figures with a decimal point.
SLOTS_NEVER_ONE = {"most", "players", "cost", "inaccuracy"}
MESSAGES_NEVER_ONE = {
    # Three to six play, with six cards or more each, and a far seat is two or more away.
    *("change.players", "chooser.players-line", "cli.wrong-opponents", "sheet.other-players"),
    *("error.uneven-deck", "error.wrong-hand-size", "pad.cards-each"),
    *("rulebook.deal-whole", "rulebook.deal-removed", "rulebook.deal-is"),
    *("common.pass-far-left", "common.pass-far-right", "error.offset-too-far"),
    *("why.player-far-left", "why.player-far-right"),
    # Constants, the lesson's fixed scenes, and a figure with a decimal point.
    *("arena.withdrawn-deals", "arena.withdrawn-games", "cli.no-move-given"),
    *(
        "rulebook.end-at-last",
        "scene.duck-wrong",
        "scene.pass-wrong",
        "why.game-load",
        "why.margin",
        "why.points-later",
        "why.points-later-side",
    ),
    # The page offers no timer under 15 seconds, and "numbers" is a verb in the second.
    "sheet.sideways",
}


def test_a_count_that_may_be_one_has_both_forms():
    """Only the argument `count` chooses a form, so a number before a plural noun must be it."""
    faults = [
        f"{area}.{key}: {found[0]}"
        for area in AREAS
        for key, entry in entries("en", area).items()
        for found in COUNTED.finditer(entry if isinstance(entry, str) else entry["one"])
        if found[1] not in SLOTS_NEVER_ONE and f"{area}.{key}" not in MESSAGES_NEVER_ONE
    ]
    assert faults == []


def test_a_message_takes_its_arguments_into_its_language():
    suit = Message("common.suit-H")
    message = Message("error.bad-choice", name=hearts.Card("TH"), value="{x}", choices=[suit, 2])
    assert message.text("en") == "♥10 cannot be “{x}”. The choices are hearts, 2."
    assert "ハート、2" in message.text("ja")
    assert message.to_json()["args"]["choices"] == [{"key": "common.suit-H", "args": {}}, 2]


# Finding the keys in the source


def spellings(node):
    """What a key's expression may come to."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return [node.value]
    if isinstance(node, ast.IfExp):
        return spellings(node.body) + spellings(node.orelse)
    if isinstance(node, ast.JoinedStr):
        return ["".join(p.value if isinstance(p, ast.Constant) else ANYTHING for p in node.values)]
    return []


class Module:
    def __init__(self, path):
        self.name = ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)
        self.nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
        self.call_nodes = [node for node in self.nodes if isinstance(node, ast.Call)]
        self.imported = {
            alias.asname or alias.name: f"{node.module}.{alias.name}"
            for node in self.nodes
            if isinstance(node, ast.ImportFrom)
            for alias in node.names
        }

    def calls(self, nodes, prefixes):
        """Each call of a function that makes a message, with the start of its key."""
        for node in nodes:
            if isinstance(node, ast.Call) and node.args and isinstance(node.func, ast.Name):
                callee = self.imported.get(node.func.id, f"{self.name}.{node.func.id}")
                if callee in prefixes:
                    yield node, prefixes[callee]

    def shorthands(self, prefixes):
        """Functions such as `malformed(reason, **args)`, which put an area before a key."""
        for function in self.nodes:
            if not isinstance(function, ast.FunctionDef) or not function.args.kwarg:
                continue
            first = next((arg.arg for arg in function.args.posonlyargs + function.args.args), None)
            for call, prefix in self.calls(ast.walk(function), prefixes):
                found = re.fullmatch(
                    rf"{first}|f'([\w.-]*)\{{{first}\}}'", ast.unparse(call.args[0])
                )
                if found and all(keyword.arg is None for keyword in call.keywords):
                    yield f"{self.name}.{function.name}", prefix + (found[1] or "")


def keys_in_the_source():
    """Where each key is asked for, and with which arguments if that can be seen."""
    modules = [Module(path) for path in PACKAGE.rglob("*.py")]
    prefixes = {"hearts.locales.Message": ""}
    for _ in range(2):  # a shorthand may call a shorthand
        prefixes |= {name: start for each in modules for name, start in each.shorthands(prefixes)}
    for module in modules:
        for call, prefix in module.calls(module.call_nodes, prefixes):
            given = {keyword.arg for keyword in call.keywords}
            for key in spellings(call.args[0]):
                yield f"{module.name}:{call.lineno}", prefix + key, None if None in given else given
        for node in module.nodes:
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                whole_key = re.fullmatch(r"([a-z]+)\.\w+(-\w+)+", node.value)
                if whole_key and whole_key[1] in AREAS:
                    yield f"{module.name}:{node.lineno}", node.value, None


def test_every_key_used_in_python_exists_and_is_given_its_slots():
    known = {f"{area}.{key}": entry for area in AREAS for key, entry in entries("en", area).items()}
    used, faults = list(keys_in_the_source()), []
    for where, key, given in used:
        if ANYTHING in key:
            pattern = re.compile(".*".join(map(re.escape, key.split(ANYTHING))))
            if not any(map(pattern.fullmatch, known)):
                faults.append(f"{where}: no key like {key!r}")
        elif key not in known:
            faults.append(f"{where}: no key {key}")
        elif given is not None:
            needed = slots(known[key]) | (set() if isinstance(known[key], str) else {"count"})
            if needed - given:
                faults.append(f"{where}: {key} lacks {sorted(needed - given)}")
    assert faults == []
    assert {"illegal.must-follow-suit", "rulebook.trick-is"} <= {key for _, key, _ in used}
