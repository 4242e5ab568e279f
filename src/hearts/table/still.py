"""A position shown as a table that is never stored: a scene of the lesson, or a puzzle."""

from hearts.core.deal import Deal
from hearts.core.rules import Rules
from hearts.rulebook.views import rules_info
from hearts.table.events import SeenEvent, seen_by
from hearts.table.play import events_so_far, numbered
from hearts.table.state import Seat, Setup, Table, replay
from hearts.table.view import TableView, table_view


class StillTable:
    """`named_as` are the rules to show, where the position's own have a short deck."""

    def __init__(
        self, position: Deal, seat: int, preset: str, *, named_as: Rules | None = None
    ) -> None:
        rules = position.rules
        self._seat, self._named_as = seat, named_as or rules
        self._empty = Table(Setup(preset, rules), "", (Seat(),) * rules.players)
        self.events = numbered(self._empty, events_so_far(position))

    def view(self, events: int | None = None) -> TableView:
        """Shows the table after so many events, or after them all."""
        view = table_view(replay(self.events[:events], self._empty), self._seat)
        for number, seat in enumerate(view["seats"]):
            seat["kind"] = "person" if number == self._seat else "bot"
        named = rules_info(self._empty.setup.preset, self._named_as)
        view["rules"] = {**named, "hand_size": self._empty.rules.hand_size}
        return view

    def seen_after(self, events: int) -> list[SeenEvent]:
        return [seen_by(event, self._seat) for event in self.events[events:]]
