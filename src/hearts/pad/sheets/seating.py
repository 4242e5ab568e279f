"""Whether a sheet's columns are players or sides, and who the partners of a side are."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from hearts.core.laws import MAX_PLAYERS, MIN_PLAYERS
from hearts.pad.sides import side_name

# A doubled ampersand is part of a name.
_AMPERSAND = r"(?<!&)&(?!&)"
_JOINERS = (_AMPERSAND, r"[＆+＋/／・･、,，]|(?i:\sand\s)", "と")


@dataclass(frozen=True, slots=True)
class Seating:
    teams: int
    players: int
    """How many play, where the columns are sides whose headings do not tell."""
    exported: bool = False

    @property
    def fewest(self) -> int:
        """The fewest columns of scores that a sheet can have."""
        return self.teams or MIN_PLAYERS

    def fits(self, columns: int) -> bool:
        if self.teams:
            return columns == self.teams or columns in self._tables
        return MIN_PLAYERS <= columns <= MAX_PLAYERS

    def names(self, headings: Sequence[str]) -> list[str]:
        """Each seat's name. Where a side's heading is one name, all its partners go by it."""
        if len(headings) != self.teams:
            return list(headings)
        sides = [self._partners(heading) for heading in headings]
        named = max(map(len, sides)) * self.teams
        players = next(n for n in (named, self.players, *self._tables) if n in self._tables)
        size = players // self.teams
        sides = [
            [name.replace("&&", "&") for name in (side if len(side) == size else [heading] * size)]
            for side, heading in zip(sides, headings, strict=True)
        ]
        return [sides[seat % self.teams][seat // self.teams] for seat in range(players)]

    @property
    def _tables(self) -> tuple[int, ...]:
        return (4, 6) if self.teams == 2 else (6,)

    def _partners(self, heading: str) -> list[str]:
        for joiner in [_AMPERSAND] if self.exported else _JOINERS:
            parts = [part.strip() for part in re.split(joiner, heading)]
            # A と may as well be a letter of a name, as in いとう.
            shortest = 2 if joiner == "と" else 1
            if len(parts) * self.teams in self._tables and min(map(len, parts)) >= shortest:
                return parts
        return [heading]


def side_heading(partners: Sequence[str]) -> str:
    """A heading from which `Seating.names` gets the same names back."""
    return side_name(name.replace("&", "&&") for name in partners)
