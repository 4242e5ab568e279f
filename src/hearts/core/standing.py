"""Where a game stands between deals. The game, the table and the score pad all count with it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from hearts.core import laws
from hearts.core.rules import Rules


@dataclass(frozen=True, slots=True)
class Standing:
    rules: Rules
    totals: tuple[int, ...]
    number: int = 0
    """Of the next deal."""
    end_has_come: bool = False
    """While the game is not over, this makes the next deal a tiebreak."""
    over: bool = False

    @classmethod
    def start(cls, rules: Rules) -> Standing:
        return cls(rules, (0,) * rules.players)

    def after(self, points: Sequence[int]) -> Standing:
        """The standing once the next deal has scored these points."""
        numbers = self.rules.laws
        return self.after_totals(
            [laws.new_total(numbers, *pair) for pair in zip(self.totals, points, strict=True)]
        )

    def after_totals(self, totals: Sequence[int]) -> Standing:
        """The standing once the next deal has left these totals."""
        judged = (self.rules.laws, totals, self.number, self.end_has_come)
        return Standing(
            self.rules,
            tuple(totals),
            self.number + 1,
            laws.end_has_come(*judged),
            laws.game_is_over(*judged),
        )

    @property
    def ranks(self) -> tuple[int, ...]:
        seats = range(self.rules.players)
        return tuple(laws.rank_of(self.rules.laws, self.totals, seat) for seat in seats)

    @property
    def leaders(self) -> tuple[int, ...]:
        return tuple(seat for seat, rank in enumerate(self.ranks) if rank == 1)

    @property
    def winners(self) -> tuple[int, ...]:
        return self.leaders if self.over else ()
