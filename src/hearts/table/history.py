"""The finished deals of a table, read from its log with every undone move left out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from hearts.core.deal import Deal
from hearts.core.record import record_head
from hearts.core.rules import Rules
from hearts.table.events import Event
from hearts.table.state import Table, deal_of, make_move

SCORE_EVENTS = ("dealt", "rewound", "deal-over")
"""Enough to tell the scores."""
RECORD_EVENTS = (*SCORE_EVENTS, "passed", "played")
"""Enough to tell the moves as well."""


@dataclass(frozen=True, slots=True)
class FinishedDeal:
    dealt: Event
    moves: tuple[Event, ...]
    """Each has `bot` if no person chose it."""
    result: Event

    def replayed(self, rules: Rules) -> Deal:
        deal = deal_of(rules, self.dealt)
        for move in self.moves:
            make_move(deal, move)
        return deal


def finished_deals(events: Iterable[Event]) -> list[FinishedDeal]:
    deals: dict[int, FinishedDeal] = {}
    dealt: Event = {}
    moves: list[Event] = []
    for event in events:
        match event["type"]:
            case "dealt":
                dealt, moves = event, []
            case "passed" | "played":
                moves.append(event)
            case "rewound":
                moves = [move for move in moves if move["seq"] <= event["to"]]
                deals.pop(dealt["deal"], None)
            case "deal-over":
                deals[dealt["deal"]] = FinishedDeal(dealt, tuple(moves), event)
    return list(deals.values())


def record_of(table: Table, deals: Sequence[FinishedDeal]) -> dict[str, object]:
    names = [seat.level or "" if seat.kind == "bot" else seat.name for seat in table.seats]
    record = record_head(table.setup.preset, table.rules, names)
    if deals and (deals[0].dealt["deal"] or any(deals[0].dealt["totals"])):
        record |= {"first_deal": deals[0].dealt["deal"], "start_totals": deals[0].dealt["totals"]}
    return record | {"deals": [_written(deal) for deal in deals]}


def _written(deal: FinishedDeal) -> dict[str, object]:
    passes = {move["seat"]: move["cards"] for move in deal.moves if move["type"] == "passed"}
    return {
        "hands": deal.dealt["hands"],
        "passes": [passes[seat] for seat in sorted(passes)],
        "plays": [move["card"] for move in deal.moves if move["type"] == "played"],
    }
