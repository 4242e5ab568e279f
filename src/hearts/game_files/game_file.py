"""What reading a file of played deals takes and gives, whatever its form."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from hearts.core.deal import Deal
from hearts.core.game import Game
from hearts.core.rules import Rules
from hearts.core.standing import Standing
from hearts.locales import Message

Form: TypeAlias = Literal["record", "openspiel", "pbn", "tricks"]


@dataclass(frozen=True)
class RulesChoice:
    """What the person who opens a file says of its rules."""

    named: tuple[str, Rules] | None = None
    """A preset's name and rules to stand in for the file's, but for its players and its deck."""
    changes: Mapping[str, object] = field(default_factory=dict)
    """Options to lay over whichever rules apply."""


@dataclass(frozen=True)
class GameFile:
    form: Form
    preset: str
    start: Standing
    """How its first deal starts."""
    players: tuple[str, ...]
    deals: Sequence[Deal]
    game: Game | None = None
    """The game that the deals make. Without one, each deal stands alone."""
    seats: object = None
    """A record's field of this name, unchecked."""
    rules_assumed: bool = False
    notes: Sequence[Message] = ()
    """What the reader should know of how the file was read."""

    @property
    def rules(self) -> Rules:
        return self.start.rules

    @property
    def numbered(self) -> dict[int, Deal]:
        """The deals by number. Each OpenSpiel history is a first deal, so it goes by its place."""
        if self.form == "openspiel":
            return dict(enumerate(self.deals))
        return {deal.number: deal for deal in self.deals}

    @property
    def totals(self) -> tuple[int, ...]:
        if self.game:
            return self.game.totals
        rows = [self.start.totals, *(deal.points for deal in self.deals if deal.points)]
        return tuple(map(sum, zip(*rows, strict=True)))
