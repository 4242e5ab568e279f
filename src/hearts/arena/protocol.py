"""The lines that pass between the arena and a bot: a view goes in, and a move comes out."""

import json
from collections.abc import Mapping
from typing import Any, TypeAlias

from hearts.core import checks
from hearts.core.cards import Card, read_cards
from hearts.core.errors import InputError, printable, shown
from hearts.core.rules import Rules
from hearts.core.standing import Standing
from hearts.core.text import read_json
from hearts.core.view import MOON_WAYS, MoonWay, Trick, View
from hearts.locales import Argument, Message

VERSION = 1
LONGEST_LINE = 64 * 1024
# A seed fits a signed 32-bit integer, and so a number in any language.
SEEDS = 2**31

_LONGEST_ERROR = 200

Move: TypeAlias = list[Card] | MoonWay
"""The cards to pass, the one to play, or the way to score a moon."""


class BotFailure(Exception):
    """A bot gave no move. `reason` is `crash`, `timeout` or `bad-answer`."""

    def __init__(self, reason: str, key: str, /, **args: Argument) -> None:
        super().__init__(reason, key)
        self.reason = reason
        self.message = Message(f"arena.{key}", **args)


def crash(cause: str) -> BotFailure:
    return BotFailure("crash", "raised", cause=printable(cause[:_LONGEST_ERROR]))


def question(view: View, seed: int) -> bytes:
    return json.dumps({"version": VERSION, "seed": seed, **view.to_dict()}).encode() + b"\n"


def read_answer(line: bytes) -> Mapping[str, object]:
    try:
        answer = read_json(line.decode("utf-8-sig"))
    except ValueError:
        answer = None
    if not isinstance(answer, dict):
        written = shown(line.decode(errors="replace").strip())
        raise BotFailure("bad-answer", "not-json", value=written, example='{"play": "4D"}')
    if answer.get("error"):
        raise crash(str(answer["error"]))
    return answer


def read_move(line: bytes, view: View) -> Move:
    """The move in an answer. It may yet be against the rules."""
    answer = read_answer(line)
    if view.phase not in answer:
        raise BotFailure("bad-answer", "no-move", field=view.phase)
    try:
        move = answer[view.phase]
        if view.phase == "choose":
            return checks.one_of("moon", move, MOON_WAYS)
        return read_cards("pass", move if view.phase == "pass" else [move])
    except InputError as error:
        raise BotFailure("bad-answer", "bad-cards", cause=error.message) from None


def read_view(fields: Mapping[str, Any], rules: Rules) -> View:
    """The view that `question` wrote."""

    def cards(names: list[str]) -> tuple[Card, ...]:
        return tuple(map(Card, names))

    def trick(played: Mapping[str, Any]) -> Trick:
        return Trick(tuple(played["seats"]), cards(played["cards"]))

    totals, number, tiebreak = tuple(fields["totals"]), fields["number"], fields["tiebreak"]
    return View(
        seat=fields["seat"],
        start=Standing(rules, totals, number, tiebreak, carry=fields["carry"]),
        phase=fields["phase"],
        turn=fields["turn"],
        hand=cards(fields["hand"]),
        legal=cards(fields["legal"]),
        passed=cards(fields["passed"]),
        received=cards(fields["received"]),
        tricks=tuple(map(trick, fields["tricks"])),
        trick=trick(fields["trick"]),
        pass_size=fields["pass_size"],
        second_passed=cards(fields["second_passed"]),
        second_received=cards(fields["second_received"]),
        widow=cards(fields["widow"]),
        widow_taker=fields["widow_taker"],
    )
