"""The public surface, as lines that programs may rely on.

`python -m tests.release.surface` adds the new lines to `promised/`. It never takes one away. Each
line is worded so that an addition makes a new line, and only a break makes an old one disappear.
"""

import inspect
import json
from pathlib import Path

import hearts
from hearts import bots, coach
from hearts.adapters import openspiel, pettingzoo
from hearts.arena import Tournament
from hearts.cli import COMMANDS, parser_of
from hearts.coach.hints import Hint
from hearts.coach.verdicts import Review, Verdict
from hearts.core.options import OPTIONS
from hearts.core.presets import PRESETS
from hearts.locales import Message, catalogue
from hearts.server.application import create_app
from tests.release.schema_lines import schema_lines

PROMISED = Path(__file__).with_name("promised")
HTTP_MANUAL = (Path(__file__).parents[2] / "docs" / "http.md").read_text("utf-8")

EXPORTS = {
    hearts: hearts.__all__,
    hearts.arena: hearts.arena.__all__,
    bots: bots.__all__,
    coach: coach.__all__,
    openspiel: openspiel.__all__,
    pettingzoo: ["env"],
}
MEMBERS = {
    hearts.Card: "label rank suit",
    hearts.Rules: "preset replace to_dict deck hand_size points_of pot " + " ".join(OPTIONS),
    hearts.Deal: "phase to_move pass_cards turn legal_cards play hand tricks trick points shooter"
    " view rules number totals dealt passed received taken",
    hearts.Trick: "seats cards winner",
    hearts.View: "seat rules number phase turn totals tiebreak hand legal pass_offset passed"
    " received tricks trick played unseen to_dict",
    hearts.Game: "deal deals next_deal totals ranks over winners rules",
    hearts.Record: "dumps to_dict loads from_dict game players preset",
    hearts.IllegalMove: "reason",
    bots.Bot: "choose_pass choose_card",
    Tournament: "run result",
    Hint: "cards why",
    Verdict: "trick played best cost grade why",
    Review: "moves moments result cost luck",
    Message: "text",
}
# Programs are handed these, and do not make them.
NOT_CALLED = (hearts.Trick, hearts.View, hearts.IllegalMove, bots.Bot)


def call_lines(name, function):
    parameters = inspect.signature(function).parameters.values()
    parameters = [each for each in parameters if each.name != "self"]
    needed = [
        f"**{each.name}" if each.kind is each.VAR_KEYWORD else each.name
        for each in parameters
        if each.default is each.empty
    ]
    yield f"{name}({', '.join(needed)})"
    for each in parameters:
        if each.default is not each.empty:
            star = "*, " if each.kind is each.KEYWORD_ONLY else ""
            yield f"{name}({star}{each.name}={each.default!r})"


def has_member(kind, name):
    sets_it = f"self.{name} =" in inspect.getsource(kind)
    return hasattr(kind, name) or name in inspect.get_annotations(kind) or sets_it


def python_lines():
    for module, names in EXPORTS.items():
        for name in names:
            found = getattr(module, name)
            if callable(found) and found not in NOT_CALLED:
                yield from call_lines(f"{module.__name__}.{name}", found)
            else:
                yield f"{module.__name__}.{name}"
    for kind, names in MEMBERS.items():
        for name in names.split():
            if inspect.isroutine(found := getattr(kind, name, None)) and callable(found):
                yield from call_lines(f"{kind.__name__}.{name}", found)
            elif has_member(kind, name):
                yield f"{kind.__name__}.{name}"
    yield from (f"level {level}" for level in bots.LEVELS)
    yield from (f"reason {reason}" for reason in catalogue("en", "illegal"))


def rules_lines():
    for name in PRESETS:
        for option, value in hearts.Rules.preset(name).to_dict().items():
            yield f"{name} {option}={json.dumps(value)}"


def command_lines():
    for name in COMMANDS:
        arguments = parser_of(name).arguments
        needed = [(*each.option_strings, each.dest)[0] for each in arguments if each.required]
        yield " ".join(["hearts", name, *needed])
        for each in arguments:
            if not (each.option_strings or each.required):
                yield f"hearts {name} [{each.dest}]"
            value = "" if each.nargs == 0 else " VALUE..." if each.default == [] else " VALUE"
            default = f" (default {each.default})" if each.default and each.dest != "db" else ""
            yield from (f"hearts {name} {flag}{value}{default}" for flag in each.option_strings)


def http_lines():
    return schema_lines(create_app().openapi(), HTTP_MANUAL)


SURFACES = {
    "python": python_lines,
    "rules": rules_lines,
    "commands": command_lines,
    "http": http_lines,
}


def promised(name):
    path = PROMISED / f"{name}.txt"
    return set(path.read_text("utf-8").splitlines()) if path.exists() else set()


if __name__ == "__main__":
    for name, lines in SURFACES.items():
        text = "".join(f"{line}\n" for line in sorted({*promised(name), *lines()}))
        (PROMISED / f"{name}.txt").write_text(text, "utf-8", newline="\n")
