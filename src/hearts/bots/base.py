"""What every bot is: a view in, a move out."""

import hashlib
import json
import secrets
from collections.abc import Sequence
from typing import Literal, Protocol, TypeAlias

from hearts.core.cards import Card
from hearts.core.errors import illegal
from hearts.core.game import read_seed
from hearts.core.rules import Rules
from hearts.core.view import Phase, View

Goal: TypeAlias = Literal["points", "win"]
GOALS: tuple[Goal, ...] = ("points", "win")


class Bot(Protocol):
    def choose_pass(self, view: View) -> Sequence[Card]: ...

    def choose_card(self, view: View) -> Card: ...


class SeededBot(Bot):
    """A bot whose answer depends on its seed and the view, never on what it was asked before."""

    def __init__(self, *, seed: int | None = None, goal: Goal = "points") -> None:
        self._seed = secrets.randbits(64) if seed is None else read_seed(seed)
        self._goal = goal

    @classmethod
    def warm_up(cls) -> None:
        """Load whatever the first move would have to wait for."""

    def _seed_for(self, view: View) -> int:
        """63 bits of randomness for this decision."""
        question = json.dumps([self._seed, view.to_dict()]).encode()
        return int.from_bytes(hashlib.sha256(question).digest()[:8]) >> 1


def move_of(bot: Bot, view: View) -> tuple[Card, ...]:
    """The cards that a bot passes, or the one that it plays."""
    return tuple(bot.choose_pass(view)) if view.phase == "pass" else (bot.choose_card(view),)


def goal_at_a_table(rules: Rules) -> Goal:
    return "points" if rules.deals == 1 else "win"


def require_move(view: View, phase: Phase) -> None:
    """Refuse a view in which this seat has no such move to make."""
    if view.phase != phase or not view.legal:
        raise illegal("not-passing" if phase == "pass" else "not-your-turn")
