"""The players that one browser stands for. Personal links add some, and unlinking ends them."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from hearts.table.state import Table


class Span(NamedTuple):
    """The time for which a browser has stood for a player, in seconds since 1970."""

    player: str
    since: float = 0
    until: float = math.inf


@dataclass(frozen=True)
class Identity:
    id: str
    """The player that owns whatever is made now. It is empty for a browser with no cookie."""
    spans: tuple[Span, ...]
    """The latest comes first."""

    @cached_property
    def ids(self) -> tuple[str, ...]:
        """Every player that the browser stands for now."""
        return tuple(span.player for span in self.spans if span.until == math.inf)

    def at(self, table: Table) -> tuple[str, ...]:
        """Returns the players that count at this table.

        A browser keeps to the first hand of a deal that it could see, so neither linking nor
        unlinking shows it a second.
        """
        if len(self.spans) < 2 or not table.in_mid_deal:
            return self.ids
        began, holders = table.dealt_at, table.holders
        held = [span for span in self.spans if span.player in holders and span.until > began]
        first = min(held, key=lambda span: max(span.since, began)).player if held else None
        return tuple(player for player in self.ids if player == first or player not in holders)
