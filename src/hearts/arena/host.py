"""Runs a `module:Class` bot as a program, so that it can be stopped and can reach no hidden card.

The first line out says whether the class loaded. After that, it is the protocol of any program.
"""

import importlib
import inspect
import json
import os
import random
import sys
import traceback
from collections.abc import Callable
from functools import cache, reduce
from typing import Any, TextIO

from hearts.arena.protocol import read_view
from hearts.bots import Bot
from hearts.bots.base import moon_choice_of
from hearts.core.rules import Rules


def main(spec: str) -> None:
    # The bot's own prints go to stderr, even those of its C code.
    answers = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    try:
        bot_for = _factory(_load(spec))
        first = bot_for(0)
        for method in ("choose_pass", "choose_card"):
            getattr(first, method)
    except Exception as error:
        _say(answers, {"error": _described(error)})
        return
    _say(answers, {"ready": True})
    for line in sys.stdin.buffer:
        try:
            _say(answers, _move(bot_for, json.loads(line)))
        except Exception as error:
            _say(answers, {"error": _described(error)})


def _load(spec: str) -> Any:
    place, _, name = spec.rpartition(":")
    folder = os.getcwd()
    if place.endswith(".py"):
        folder, place = os.path.split(os.path.abspath(place.removesuffix(".py")))
    sys.path.insert(0, folder)
    return reduce(getattr, name.split("."), importlib.import_module(place))


def _factory(make: Any) -> Callable[[int], Bot]:
    """A class that takes a seed is made anew for each seed; any other is made once."""
    takes_seed = "seed" in inspect.signature(make).parameters
    made: dict[int | None, Bot] = {}

    def bot_for(seed: int) -> Bot:
        key = seed if takes_seed else None
        if key not in made:
            made.clear()
            made[key] = make(seed=seed) if takes_seed else make()
        return made[key]

    return bot_for


def _move(bot_for: Callable[[int], Bot], fields: dict[str, Any]) -> dict[str, object]:
    view = read_view(fields, _rules(json.dumps(fields["rules"])))
    bot = bot_for(fields["seed"])
    # So that a bot which simply calls `random.choice` repeats itself too.
    random.seed(json.dumps(fields))
    if view.phase == "pass":
        return {"pass": [str(card) for card in bot.choose_pass(view)]}
    if view.phase == "choose":
        return {"choose": str(moon_choice_of(bot, view))}
    return {"play": str(bot.choose_card(view))}


@cache
def _rules(text: str) -> Rules:
    return Rules(**json.loads(text))


def _described(error: Exception) -> str:
    text = f"{type(error).__name__}: {error}"
    frame = traceback.extract_tb(error.__traceback__)[-1]
    if frame.filename == __file__ or frame.filename.startswith("<"):
        return text
    return f"{text} ({os.path.basename(frame.filename)}:{frame.lineno})"


def _say(answers: TextIO, answer: dict[str, object]) -> None:
    print(json.dumps(answer), file=answers, flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
