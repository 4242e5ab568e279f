"""A table's finished deals and an imported record's, behind one face."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import count

from typing_extensions import TypedDict

from hearts.app.call import Call
from hearts.app.ids import is_id
from hearts.app.record_rows import PLAIN_RECORD, FileReading
from hearts.app.refusals import Refused, refused
from hearts.app.store import Row
from hearts.app.table_room import TableRoom
from hearts.bots import LEVELS
from hearts.coach.verdicts import deal_from_json
from hearts.core.deal import Deal
from hearts.rulebook.views import RulesInfo, rules_info, rules_info_of
from hearts.table import history
from hearts.table.branching import Origin, origin_of
from hearts.table.events import Event, SeatView
from hearts.table.history import FinishedDeal
from hearts.table.state import Seat, Table, day_of, own_seat


class DealPoints(TypedDict):
    deal: int
    points: list[int]


class PastGameView(TypedDict):
    id: str
    imported: bool
    rules: RulesInfo
    seats: list[SeatView]
    seat: int | None
    origin: Origin | None
    """Only the table's own players are told where it plays on from."""
    deals: list[DealPoints]
    reading: FileReading | None
    can_change_rules: bool
    """The caller imported it, from a file that does not name its rules."""


@dataclass(frozen=True, slots=True)
class PastDeal:
    deal: Deal
    seats: Sequence[Seat]
    """Who played this deal, which may not be who sits there now."""
    moved_for: Sequence[int] = ()
    """The seats whose moves were not all their person's own at this table."""

    def own_seat(self, identities: Sequence[str]) -> int | None:
        return own_seat([seat.person for seat in self.seats], identities)

    def author(self, seat: int, identities: Sequence[str]) -> str | None:
        """The one of a caller's identities that made every move of this seat, if one did."""
        person = self.seats[seat].person
        return person if person in identities and seat not in self.moved_for else None


@dataclass(frozen=True, slots=True)
class PastGame:
    id: str
    table: Table | None
    """None for an imported record."""
    rules: RulesInfo
    seats: Sequence[Seat]
    points: dict[int, list[int]]
    """By the number of the deal."""
    _replay: Callable[[int], PastDeal]
    origin: Origin | None = None
    reading: FileReading | None = None
    importer: str | None = None

    def deal(self, number: int) -> PastDeal:
        if number not in self.points:
            raise refused(404, "no-such-deal", deal=number + 1)
        return self._replay(number)

    def view(self, identities: Sequence[str]) -> PastGameView:
        seat = self.table.seat_of(identities) if self.table else None
        lacks_rules = self.reading is not None and self.reading["rules_from"] != "file"
        return {
            "id": self.id,
            "imported": self.table is None,
            "rules": self.rules,
            "seats": [seat.shown() for seat in self.seats],
            "seat": seat,
            "origin": None if seat is None else self.origin,
            "deals": [{"deal": deal, "points": points} for deal, points in self.points.items()],
            "reading": self.reading,
            "can_change_rules": lacks_rules and self.importer in identities,
        }


async def past_game(call: Call, id: str) -> PastGame:
    try:
        room = await call.current(TableRoom, id)
    except Refused as refusal:
        if refusal.status != 404:
            raise
        rows = await call.store.rows("records", id=id) if is_id(id) else []
        if not rows:
            raise refused(404, "no-such-game") from None
        return imported_game(rows[0])
    return _table_game(id, room.state, *await room.digest(history.ACCOUNT_EVENTS, _history))


def _history(events: Sequence[Event]) -> tuple[dict[int, FinishedDeal], Origin | None]:
    return {deal.number: deal for deal in history.finished_deals(events)}, origin_of(events)


def _table_game(
    id: str, table: Table, deals: dict[int, FinishedDeal], origin: Origin | None
) -> PastGame:
    names = {seat.person: seat.name for seat in table.seats if seat.person}

    def replay(number: int) -> PastDeal:
        played = deals[number].seats
        seats = [
            replace(each.seat, name=names.get(each.person or "", each.seat.name)) for each in played
        ]
        # A table that plays on from a position begins with moves that were made at another.
        plays_on = table.parent and not day_of(table.parent)
        moved_for = [n for n, each in enumerate(played) if plays_on or "bot" in each.help]
        return PastDeal(deals[number].replayed(table.rules), seats, moved_for)

    rules = rules_info(table.setup.preset, table.rules)
    points = {number: deal.result["points"] for number, deal in deals.items()}
    return PastGame(id, table, rules, table.seats, points, replay, origin)


def imported_game(row: Row) -> PastGame:
    """Reads a row of `records`. Its `data` is needed only once a deal is asked for."""
    summary = json.loads(row["summary"])
    # A record with no `seats` calls each of a table's bots by its level.
    seats = list(
        map(_recorded_seat, summary["players"], summary.get("seats") or summary["players"])
    )
    numbers = summary.get("numbers") or count(summary["first_deal"])
    points = dict(zip(numbers, summary["points"], strict=False))

    def replay(number: int) -> PastDeal:
        deal = deal_from_json(json.loads(row["data"])["deals"][list(points).index(number)])
        return PastDeal(deal, seats)

    rules, reading = rules_info_of(summary["code"]), summary.get("reading", PLAIN_RECORD)
    return PastGame(row["id"], None, rules, seats, points, replay, None, reading, row.get("player"))


def _recorded_seat(name: str, player: str) -> Seat:
    if player not in LEVELS:
        return Seat("", name)
    return Seat(None, "" if name == player else name, player)
