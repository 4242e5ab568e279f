"""Reads `puzzles.tsv`. A line holds all that an answer needs, so that none waits for a search."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, cast

from hearts.coach.themes import Theme
from hearts.coach.verdicts import Move, Verdict, grade_of, when
from hearts.core.cards import Card
from hearts.core.deal import Deal
from hearts.learn.bank.position import RULES, SOLVER, Position, cards_of
from hearts.learn.puzzles import MINED
from hearts.locales import Argument, Message

FILE = Path(__file__).with_name("puzzles.tsv")


class WrongAnswer(NamedTuple):
    cards: tuple[Card, ...]
    """These are equivalent. The first was played out, and `why` names it."""
    cost: float
    why: Message


@dataclass(frozen=True, slots=True)
class MinedPuzzle:
    """The fields of one line. The longer ones are read only when they are needed."""

    written_position: str
    theme: Theme
    difficulty: int
    written_right: str
    written_wrong: str

    @property
    def id(self) -> str:
        return id_of(self.written_position)

    @property
    def position(self) -> Position:
        return Position.read(self.written_position)

    @property
    def right(self) -> tuple[Card, ...]:
        """These are equivalent. The first was played out, and the reasons name it."""
        return cards_of(self.written_right)

    @property
    def wrong(self) -> list[WrongAnswer]:
        """The most tempting comes first."""
        written = json.loads(self.written_wrong)
        return [WrongAnswer(cards_of(cards), cost, _read(why)) for cards, cost, why in written]

    def deal(self) -> Deal:
        """Returns a deal for a table to show. Its hidden cards are made up."""
        return self.position.view.sample(seed=0)

    def after(self, cards: Move) -> Deal:
        """Returns the position with an answer played. An illegal one is refused."""
        deal = self.deal()
        deal.move(SOLVER, cards)
        return deal

    def verdict(self, cards: Move) -> Verdict | None:
        """Judges a legal answer, unless it is a pass that leaves out one of the given cards."""
        position, wrong = self.position, self.wrong
        card, *more = set(cards) - set(position.given)
        if more:
            return None
        best, played, trick = self.right[0], position.move(card), when(position.view)[0]
        if card in self.right:
            return Verdict(trick, played, played, 0, "good", _swapped(wrong[0].why, best, card))
        alike, cost, why = next(answer for answer in wrong if card in answer.cards)
        why = _swapped(why, alike[0], card)
        return Verdict(trick, played, position.move(best), cost, grade_of(cost, RULES), why)


def id_of(position: str) -> str:
    return (MINED + hashlib.sha256(position.encode()).hexdigest())[:20]


@cache
def bank() -> Mapping[str, MinedPuzzle]:
    """Returns every puzzle by its id, in the order in which they are set."""
    lines = (line.split("\t") for line in FILE.read_text("utf-8").splitlines())
    puzzles = (
        MinedPuzzle(position, cast(Theme, theme), int(difficulty), right, wrong)
        for position, theme, difficulty, right, wrong in lines
    )
    return {puzzle.id: puzzle for puzzle in puzzles}


def written(argument: Argument) -> object:
    """Writes a message as an object of its slots, with its key under the empty name."""
    if isinstance(argument, Message):
        slots = {slot: written(each) for slot, each in argument.args.items()}
        return {"": argument.key.removeprefix("why."), **slots}
    return argument


def _read(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    key, slots = value[""], {slot: _read(each) for slot, each in value.items() if slot}
    return Message(key if "." in key else f"why.{key}", **slots)


def _swapped(value: Any, one: Card, other: Card) -> Any:
    """What holds of a card holds of its equivalent, so a reason can name the one chosen."""
    if isinstance(value, Message):
        return Message(value.key, **{k: _swapped(v, one, other) for k, v in value.args.items()})
    if isinstance(value, list):
        return [_swapped(each, one, other) for each in value]
    return {one.label: other.label, other.label: one.label}.get(value, value)
