"""Other people's bots, good and bad. As classes, or as a program: `outside_bots.py BEHAVIOUR`."""

import json
import os
import random
import sys
import time

PROGRAM = f'"{sys.executable}" "{__file__}"'


def class_named(name):
    return f"{name}={__file__}:{name}"


def program_that(behaviour, *arguments):
    return " ".join([f"{behaviour}={PROGRAM}", behaviour, *(f'"{word}"' for word in arguments)])


class First:
    def choose_pass(self, view):
        print("thinking aloud does no harm")
        return view.legal[: view.pass_size]

    def choose_card(self, view):
        return str(view.legal[0])


class Whimsical(First):
    def choose_card(self, view):
        return random.choice(view.legal)


class RaisesOnTrickThree(First):
    def choose_card(self, view):
        return view.legal[0 if len(view.tricks) != 2 else 99]


class TakesTheMoon(First):
    def choose_moon(self, view):
        return "shooter"


class WantsTheStars(First):
    def choose_moon(self, view):
        return "stars"


class CountsByTheRules(First):
    """It knows no `pass_size`, which a game with one pass does not need."""

    def choose_pass(self, view):
        return view.legal[: view.rules.pass_count]


class OnlyPlays:
    def choose_card(self, view):
        return view.legal[0]


def answer(behaviour, view):
    move = {"pass": view["legal"][: view["pass_size"]], "play": view["legal"][0]}
    match behaviour:
        case "exits":
            sys.exit(3)
        case "stalls":
            if len(sys.argv) > 2:
                with open(sys.argv[2], "a", encoding="utf-8") as pids:
                    print(os.getpid(), file=pids)
            time.sleep(60)
        case "chatters":
            return "\x1b[31m[bold]hello"
        case "floods":
            return "x" * 100_000
        case "forgets":
            return "{}"
        case "misspells":
            move = {"pass": ["1X"], "play": None}
        case "revokes":
            move["play"] = next((c for c in view["hand"] if c not in view["legal"]), move["play"])
        case "unlucky" if view["seed"] % 3 == 0:
            sys.exit(1)
        case "windows":
            move = {"pass": [card.lower() for card in move["pass"]], "play": move["play"].lower()}
            return "\r\n\ufeff" + json.dumps(move) + "\r"
    return json.dumps(move)


if __name__ == "__main__":
    for line in sys.stdin:
        sys.stdout.buffer.write(answer(sys.argv[1], json.loads(line)).encode() + b"\n")
        sys.stdout.buffer.flush()
