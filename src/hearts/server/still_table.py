"""A position shown as a table that is never stored: a scene of the lesson, or a puzzle."""

from typing import Any

from hearts.core.deal import Deal
from hearts.core.rules import Rules
from hearts.server.rules_info import rules_json
from hearts.table.events import Event
from hearts.table.play import events_so_far
from hearts.table.state import Seat, Setup, Table, replay
from hearts.table.view import table_view


class StillTable:
    """`named_as` are the rules to show, where the position's own have a short deck."""

    def __init__(
        self, position: Deal, seat: int, preset: str, *, named_as: Rules | None = None
    ) -> None:
        rules = position.rules
        self._seat = seat
        self._empty = Table(Setup(preset, rules), "", (Seat(),) * rules.players)
        self._rules = rules_json(preset, named_as or rules) | {"hand_size": rules.hand_size}
        self.events: list[Event] = [
            {"seq": seq, **event}
            for seq, event in enumerate(events_so_far(self._empty, position), self._empty.seq + 1)
        ]
        """From the deal to the position."""

    def view(self, events: int | None = None) -> dict[str, Any]:
        """As its seat sees it after so many events, or after them all."""
        view = table_view(replay(self.events[:events], self._empty), self._seat)
        seats = [
            {"kind": "person" if number == self._seat else "bot", "name": "", "level": None}
            for number in range(len(view["seats"]))
        ]
        return view | {"id": "", "rules": self._rules, "seats": seats}
