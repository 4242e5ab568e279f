"""How a deal starts and how it ended, for the game, the table and the score pad alike."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from hearts.core import laws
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
    carry: int = 0
    """What is left of earlier clear bonuses, for those who are clear in the next deal."""

    @classmethod
    def start(cls, rules: Rules) -> Standing:
        return cls(rules, (0,) * rules.players)

    def after(self, points: Sequence[int], carry: int = 0) -> Standing:
        """The standing once the next deal has scored these points, and left this carry."""
        pairs = zip(self.totals, points, strict=True)
        return self.after_totals([new_total(self.rules.laws, *pair) for pair in pairs], carry)

    def after_totals(self, totals: Sequence[int], carry: int = 0) -> Standing:
        """The standing once the next deal has left these totals."""
        judged = (self.rules.laws, totals, self.number, self.end_has_come)
        ending = end_has_come(*judged), game_is_over(*judged)
        return Standing(self.rules, tuple(totals), self.number + 1, *ending, carry)

    def to_dict(self) -> dict[str, Any]:
        """Returns the next deal's start as JSON holds it, which is also as `Deal` takes it."""
        return {
            "number": self.number,
            "totals": list(self.totals),
            "tiebreak": self.end_has_come,
            "carry": self.carry,
        }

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
    def carry(self) -> int:
        """The carry before this deal."""
        return self.start.carry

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
    clear: tuple[int, ...] = field(default=(), kw_only=True)
    """The seats that shared the clear bonus."""

    @classmethod
    def of_piles(cls, before: Standing, taken: Sequence[int], scoring: laws.Laws) -> Result:
        """Scores the piles. `scoring` differs from the game's laws where a moon was chosen."""
        seats, points = range(scoring.players), [0] * scoring.players
        carry = laws.score_deal(scoring, taken, before.totals, before.number, before.carry, points)
        after, shooter = before.after(points, carry), laws.moon_shooter(scoring, taken)
        if shooter != laws.NOBODY:
            return cls(
                before, after, tuple(points), shooter, laws.is_sun(scoring, taken, shooter), ()
            )
        trickless = (
            n for n in seats if scoring.no_trick_bonus and not laws.side_pile(scoring, taken, n)
        )
        prize = scoring.clear_bonus + before.carry
        clear = (n for n in seats if prize and laws.is_clear(scoring, taken, n))
        return cls(before, after, tuple(points), None, False, tuple(trickless), clear=tuple(clear))

    @property
    def clear_share(self) -> int:
        """What the clear bonus took off the points of each seat that was clear."""
        rules = self.before.rules
        sides = sum(side[0] in self.clear for side in rules.sides)
        return (rules.clear_bonus + self.before.carry - self.after.carry) // sides if sides else 0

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
            "clear": list(self.clear),
            "carry": self.after.carry,
        }
