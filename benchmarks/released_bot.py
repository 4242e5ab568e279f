"""Seats `hard` of commit 9244498 in the arena, when that release's own Python runs this file.

hearts arena hard "release=OLD/.venv/bin/python benchmarks/released_bot.py"
"""

import json
import sys
from functools import cache

from hearts import Card, Rules, Trick, View
from hearts.bots import make_bot

OPTIONS = Rules().to_dict()


@cache
def rules_of(text):
    return Rules(**{name: value for name, value in json.loads(text).items() if name in OPTIONS})


@cache
def cards(texts):
    return tuple(map(Card, texts))


def trick(shown):
    return Trick(tuple(shown["seats"]), cards(tuple(shown["cards"])))


for line in sys.stdin:
    asked = json.loads(line)
    view = View(
        **{name: asked[name] for name in ("seat", "number", "tiebreak", "phase", "turn")},
        **{name: cards(tuple(asked[name])) for name in ("hand", "legal", "passed", "received")},
        rules=rules_of(json.dumps(asked["rules"])),
        totals=tuple(asked["totals"]),
        tricks=tuple(map(trick, asked["tricks"])),
        trick=trick(asked["trick"]),
    )
    bot = make_bot("hard", seed=asked["seed"], goal="win")
    if view.phase == "pass":
        move = {"pass": list(map(str, bot.choose_pass(view)))}
    else:
        move = {"play": str(bot.choose_card(view))}
    print(json.dumps(move), flush=True)
