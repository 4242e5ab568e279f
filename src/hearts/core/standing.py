"""How a deal starts and how it ended, for the game, the table and the score pad alike."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from hearts.core.laws import end_has_come, game_is_over, new_total, rank_of
from hearts.core.rules import Rules

if TYPE_CHECKING:
    from hearts.core.shapes import ResultView


@dataclass(frozen=True, slots=True)
class Standing:
    """Where a game stands between two deals, and so how the second of them starts."""

    rules: Rules
    totals: tuple[int, ...]
    number: int = 0
    """The number of the next deal."""
    end_has_come: bool = False
    """While the game is not over, this makes the next deal a tiebreak."""
    over: bool = False

    @classmethod
    def start(cls, rules: Rules) -> Standing:
        return cls(rules, (0,) * rules.players)

    def after(self, points: Sequence[int]) -> Standing:
        """The standing once the next deal has scored these points."""
        pairs = zip(self.totals, points, strict=True)
        return self.after_totals([new_total(self.rules.laws, *pair) for pair in pairs])

    def after_totals(self, totals: Sequence[int]) -> Standing:
        """The standing once the next deal has left these totals."""
        judged = (self.rules.laws, totals, self.number, self.end_has_come)
        ending = end_has_come(*judged), game_is_over(*judged)
        return Standing(self.rules, tuple(totals), self.number + 1, *ending)

    def to_dict(self) -> dict[str, Any]:
        """Returns the next deal's start as JSON holds it, which is also as `Deal` takes it."""
        return {"number": self.number, "totals": list(self.totals), "tiebreak": self.end_has_come}

    @property
    def ranks(self) -> tuple[int, ...]:
        seats = range(self.rules.players)
        return tuple(rank_of(self.rules.laws, self.totals, seat) for seat in seats)

    @property
    def leaders(self) -> tuple[int, ...]:
        return tuple(seat for seat, rank in enumerate(self.ranks) if rank == 1)

    @property
    def winners(self) -> tuple[int, ...]:
        return self.leaders if self.over else ()


class Started:
    """A deal and a view of it both tell how it started, under the names of docs/python.md."""

    __slots__ = ()

    start: Standing

    @property
    def rules(self) -> Rules:
        return self.start.rules

    @property
    def number(self) -> int:
        return self.start.number

    @property
    def totals(self) -> tuple[int, ...]:
        """The totals before this deal."""
        return self.start.totals

    @property
    def tiebreak(self) -> bool:
        """The game's end has come, and this deal is played to part the leaders."""
        return self.start.end_has_come

    @property
    def pass_offset(self) -> int:
        return self.start.rules.pass_offset(self.start.number)


@dataclass(frozen=True, slots=True)
class Result:
    """How a deal ended."""

    before: Standing
    after: Standing
    points: tuple[int, ...]
    shooter: int | None
    sun: bool
    trickless: tuple[int, ...]

    @property
    def reprieved(self) -> tuple[int, ...]:
        moves = zip(self.before.totals, self.points, self.after.totals, strict=True)
        return tuple(seat for seat, (was, by, now) in enumerate(moves) if was + by != now)

    def to_dict(self) -> ResultView:
        return {
            "points": list(self.points),
            "totals": list(self.after.totals),
            "shooter": self.shooter,
            "sun": self.sun,
            "trickless": list(self.trickless),
            "reprieved": list(self.reprieved),
        }
