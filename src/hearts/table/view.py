"""A table as one caller sees it, in the shape that JSON holds."""

from typing import Any

from hearts.core.cards import texts
from hearts.core.deal import Deal
from hearts.core.view import Trick
from hearts.core.wording import pass_direction
from hearts.table.events import DEAL_RESULT
from hearts.table.state import Table


def table_view(table: Table, seat: int | None) -> dict[str, Any]:
    return public_view(table) | own_view(table, seat)


def public_view(table: Table) -> dict[str, Any]:
    """What everyone may know, onlookers included."""
    rules, standing = table.rules, table.standing
    offset = rules.pass_offset(table.number)
    return {
        "seq": table.seq,
        "phase": table.phase,
        "deal": table.number,
        "totals": list(standing.totals),
        "ranks": list(standing.ranks),
        "winners": list(standing.winners),
        "seats": [seat.shown() for seat in table.seats],
        "reserved": [
            {"seat": number, "name": seat.heir.name}
            for number, seat in enumerate(table.seats)
            if seat.heir
        ],
        "reserved_seat": None,
        "host": table.seat_of([table.host]),
        "hints": table.hints,
        "turn_seconds": table.setup.turn_seconds,
        "rematch": table.rematch,
        "to_move": list(table.to_move),
        "pass_offset": offset,
        "pass_direction": pass_direction(rules.players, offset).to_json(),
        "result": table.result and {name: table.result[name] for name in DEAL_RESULT},
        **(_in_play(table.deal) if table.deal else _before_play(table)),
    }


def own_view(table: Table, seat: int | None) -> dict[str, Any]:
    """What only this seat may know."""
    if seat is None or table.deal is None:
        nothing: dict[str, Any] = {name: [] for name in ("hand", "legal", "passed", "received")}
        return {"seat": seat, **nothing, "why_not": {}, "can_undo": False, "parent": None}
    view = table.deal.view(seat)
    barred = [card for card in view.hand if card not in view.legal] if view.legal else []
    refusals = {str(card): table.deal.why_not(seat, card) for card in barred}
    return {
        "seat": seat,
        "hand": texts(view.hand),
        "legal": texts(view.legal),
        "passed": texts(view.passed),
        "received": texts(view.received),
        "why_not": {card: why.message.to_json() for card, why in refusals.items() if why},
        "can_undo": table.allows_undo and table.undo_point(seat) is not None,
        "parent": table.parent,
    }


def _in_play(deal: Deal) -> dict[str, Any]:
    return {
        "turn": deal.turn,
        "tiebreak": deal.tiebreak,
        "hand_sizes": [len(deal.hand(seat)) for seat in range(deal.rules.players)],
        "tricks": [trick.to_dict() for trick in deal.tricks],
        "trick": deal.trick.to_dict(),
        "taken": list(deal.points_taken),
        "hearts_broken": None if deal.rules.break_hearts == "off" else deal.hearts_may_be_led,
        "settled": deal.settled,
    }


def _before_play(table: Table) -> dict[str, Any]:
    return {
        "turn": None,
        "tiebreak": False,
        "hand_sizes": [0] * table.rules.players,
        "tricks": [],
        "trick": Trick().to_dict(),
        "taken": [0] * table.rules.players,
        "hearts_broken": None if table.rules.break_hearts == "off" else False,
        "settled": False,
    }
