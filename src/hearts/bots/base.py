"""The interface of a bot, which is given a view and returns a move."""

import hashlib
import json
import secrets
from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import Literal, Protocol, TypeAlias

from hearts.core.cards import Card
from hearts.core.errors import illegal
from hearts.core.game import read_seed
from hearts.core.rules import Rules
from hearts.core.view import MoonWay, Phase, View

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
        """Loads whatever the first move would have to wait for."""

    def choose_pass(self, view: View) -> list[Card]:
        require_move(view, "pass")
        return sorted(self._pass(view))

    def choose_card(self, view: View) -> Card:
        require_move(view, "play")
        return view.legal[0] if len(view.legal) == 1 else self._play(view)

    def choose_moon(self, view: View) -> MoonWay:
        if view.phase != "choose" or view.turn != view.seat:
            raise illegal("no-moon-to-choose")
        return self._moon(view)

    def _moon(self, view: View) -> MoonWay:
        return view.best_moon

    @abstractmethod
    def _pass(self, view: View) -> Iterable[Card]: ...

    @abstractmethod
    def _play(self, view: View) -> Card: ...

    def _seed_for(self, view: View) -> int:
        """Returns a seed of 63 bits for this one decision."""
        question = json.dumps([self._seed, view.to_dict()]).encode()
        return int.from_bytes(hashlib.sha256(question).digest()[:8]) >> 1


def move_of(bot: Bot, view: View) -> tuple[Card, ...]:
    """Returns the cards that a bot passes, or the one that it plays."""
    return tuple(bot.choose_pass(view)) if view.phase == "pass" else (bot.choose_card(view),)


def moon_choice_of(bot: Bot, view: View) -> MoonWay:
    """A bot need not have `choose_moon`, and then it gets the best way."""
    way: MoonWay = bot.choose_moon(view) if hasattr(bot, "choose_moon") else view.best_moon
    return way


def goal_at_a_table(rules: Rules) -> Goal:
    return "points" if rules.deals == 1 else "win"


def require_move(view: View, phase: Phase) -> None:
    """Raises `IllegalMove` unless it is this seat's move in this phase."""
    if view.phase != phase or not view.legal:
        raise illegal("not-passing" if phase == "pass" else "not-your-turn")
