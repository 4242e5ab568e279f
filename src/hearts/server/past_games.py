"""A table's finished deals and an imported record's, behind one face."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from hearts.coach.verdicts import deal_from_json, deal_json
from hearts.core.deal import Deal
from hearts.core.record import read_head, replay_deals
from hearts.core.rule_text import rules_code
from hearts.core.text import decode, read_json
from hearts.server.refusals import Refused, refused
from hearts.server.rules_info import rules_json, rules_json_of
from hearts.server.services import Services
from hearts.server.storage.logs import is_id
from hearts.server.storage.records import Records, StoredRecord
from hearts.server.table_room import TableRoom
from hearts.table import history
from hearts.table.state import Seat, Table

MOST_IMPORTED_DEALS = 200


@dataclass(frozen=True, slots=True)
class PastDeal:
    deal: Deal
    players: Sequence[str | None]
    """For each seat, the person who made every one of its moves, if one did."""


@dataclass(frozen=True, slots=True)
class PastGame:
    id: str
    table: Table | None
    """None for an imported record."""
    rules: dict[str, Any]
    """A `RulesInfo`."""
    seats: Sequence[Seat]
    points: dict[int, list[int]]
    """By the number of the deal."""
    _replay: Callable[[int], PastDeal]

    def deal(self, number: int) -> PastDeal:
        if number not in self.points:
            raise refused(404, "no-such-deal", deal=number + 1)
        return self._replay(number)

    def view(self, identities: Sequence[str]) -> dict[str, Any]:
        return {
            "id": self.id,
            "imported": self.table is None,
            "rules": self.rules,
            "seats": [seat.shown() for seat in self.seats],
            "seat": self.table and self.table.seat_of(identities),
            "deals": [{"deal": deal, "points": points} for deal, points in self.points.items()],
        }


async def past_game(services: Services, id: str) -> PastGame:
    try:
        room = await (await services.hub.room(TableRoom, id)).catch_up()
    except Refused as refusal:
        if refusal.status != 404:
            raise
        record = await Records(services.database).find(id) if is_id(id) else None
        if record is None:
            raise refused(404, "no-such-game") from None
        return imported_game(id, record)
    events = await room.events_of((*history.RECORD_EVENTS, "joined"))
    table = room.state
    deals = {deal.dealt["deal"]: deal for deal in history.finished_deals(events)}

    def replay(number: int) -> PastDeal:
        deal = deals[number]
        players = [_player_of(table, deal, seat, events) for seat in range(table.rules.players)]
        return PastDeal(deal.replayed(table.rules), players)

    rules = rules_json(table.setup.preset, table.rules)
    points = {number: deal.result["points"] for number, deal in deals.items()}
    return PastGame(id, table, rules, table.seats, points, replay)


def _player_of(
    table: Table, deal: history.FinishedDeal, seat: int, events: Sequence[dict[str, Any]]
) -> str | None:
    moves = [move for move in deal.moves if move["seat"] == seat]
    # A table that plays on from a position begins with moves that were made at another.
    if table.parent or any("bot" in move for move in moves):
        return None
    people: list[str | None] = []
    for event in events:
        if event["type"] == "joined" and event["seat"] == seat and event["seq"] < moves[-1]["seq"]:
            people = [*(people if event["seq"] > moves[0]["seq"] else ()), event["person"]]
    return people[0] if len(set(people)) == 1 else None


def imported_game(id: str, record: StoredRecord) -> PastGame:
    summary = record.summary
    seats = [Seat("", name) for name in summary["players"]]
    points = dict(enumerate(summary["points"], start=summary["first_deal"]))

    def replay(number: int) -> PastDeal:
        deal = deal_from_json(record.deals[number - summary["first_deal"]])
        return PastDeal(deal, [None] * len(seats))

    return PastGame(id, None, rules_json_of(summary["code"]), seats, points, replay)


def read_record(data: bytes) -> StoredRecord:
    head = read_head(read_json(decode(data)))
    if len(head.deals) > MOST_IMPORTED_DEALS:
        raise refused(413, "too-many-deals", most=MOST_IMPORTED_DEALS)
    game = replay_deals(head)
    deals = [deal for deal in game.deals if deal.points] if game else []
    if not deals:
        raise refused(400, "no-finished-deal")
    summary = {
        "code": rules_code(head.preset, head.rules),
        "players": head.players,
        "first_deal": head.first_deal,
        "points": [deal.points for deal in deals],
    }
    return StoredRecord(summary, list(map(deal_json, deals)))
