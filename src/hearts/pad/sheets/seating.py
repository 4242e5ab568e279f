"""Whether a sheet's columns are players or sides, and who the partners of a side are."""

import re
from collections.abc import Mapping, Sequence

from hearts.core.errors import InputError
from hearts.core.laws import MAX_PLAYERS, MIN_PLAYERS
from hearts.core.rule_text import read_code
from hearts.core.rules import Rules
from hearts.locales import Message
from hearts.pad.sides import side_name

# A doubled ampersand is part of a name.
_AMPERSAND = r"(?<!&)&(?!&)"
_JOINERS = (_AMPERSAND, r"[＆+＋/／・･、,，]|(?i:\sand\s)", "と")


class Seating:
    """The rules that were asked for, at a table of as many as a sheet's names show."""

    def __init__(self, code: str, options: Mapping[str, object], exported_as: str | None) -> None:
        """`exported_as` is the code of the rules that an export names."""
        self.preset, self.base = read_code(code)
        self._options, self._exported = options, exported_as is not None
        self.exported = own = read_code(exported_as)[1] if exported_as else self.base
        # `Rules` refuses bad options later, once the sheet has said how many play.
        teams = (exported_as and own.teams) or options.get("teams", self.base.teams)
        self.teams = teams if teams in (2, 3) and isinstance(teams, int) else 0
        players = options.get("players", own.players)
        self.players = players if isinstance(players, int) else own.players
        """How many play, unless the sheet shows otherwise."""
        self.is_settled = "players" in options or self.players == MAX_PLAYERS
        self._rules: dict[int, Rules] = {}

    def rules_for(self, headings: Sequence[str]) -> Rules:
        if not self.fits(len(headings)):
            raise InputError("player-count", Message("sheet.no-names"))
        players = len(self.names(headings))
        if players not in self._rules:
            self._rules[players] = self.base.replace(**{**self._options, "players": players})
        return self._rules[players]

    @property
    def fewest(self) -> int:
        """The fewest columns of scores that a sheet can have."""
        return self.teams or MIN_PLAYERS

    @property
    def usual(self) -> tuple[int, int]:
        """The likeliest numbers of players. Four often play under rules made for three."""
        return self.players, 4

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
        for joiner in [_AMPERSAND] if self._exported else _JOINERS:
            parts = [part.strip() for part in re.split(joiner, heading)]
            # A と may as well be a letter of a name, as in いとう.
            shortest = 2 if joiner == "と" else 1
            if len(parts) * self.teams in self._tables and min(map(len, parts)) >= shortest:
                return parts
        return [heading]


def side_heading(partners: Sequence[str]) -> str:
    """A heading from which `Seating.names` gets the same names back."""
    return side_name(name.replace("&", "&&") for name in partners)
