"""A table as one caller sees it."""

from functools import lru_cache

from typing_extensions import TypedDict

from hearts.core.cards import texts
from hearts.core.shapes import TrickView
from hearts.core.view import Trick
from hearts.core.wording import pass_direction
from hearts.locales.phrase import Phrase
from hearts.rulebook.views import RulesInfo, rules_info
from hearts.table.events import DealResult, SeatView, only
from hearts.table.state import Table, TablePhase


class Reservation(TypedDict):
    seat: int
    name: str


class OwnView(TypedDict):
    """What only one seat may know. An onlooker's `seat` is None."""

    seat: int | None
    hand: list[str]
    legal: list[str]
    passed: list[str]
    received: list[str]
    why_not: dict[str, Phrase]
    """On the caller's move, it says why each other card of the hand is not legal."""
    can_undo: bool
    parent: str | None
    """Where the table's first position came from, as a path under /api."""


class TableView(OwnView):
    id: str
    seq: int
    rules: RulesInfo
    phase: TablePhase
    deal: int
    tiebreak: bool
    totals: list[int]
    """They include this deal once it is over."""
    ranks: list[int]
    winners: list[int]
    result: DealResult | None

    seats: list[SeatView]
    reserved: list[Reservation]
    """These people get a seat at the next deal."""
    reserved_seat: int | None
    """The caller gets this seat at the next deal."""
    host: int | None
    hints: bool
    turn_seconds: int | None
    rematch: str | None

    turn: int | None
    to_move: list[int]
    hand_sizes: list[int]
    pass_offset: int
    pass_direction: Phrase
    tricks: list[TrickView]
    trick: TrickView
    taken: list[int]
    """The points in each seat's pile so far."""
    hearts_broken: bool | None
    """It is None where hearts may always be led."""
    settled: bool
    """No card left to play can change the score."""


_NO_HAND = OwnView(
    seat=None, hand=[], legal=[], passed=[], received=[], why_not={}, can_undo=False, parent=None
)
# A finished trick is shown again after every move that follows it.
_trick_view = lru_cache(maxsize=8192)(Trick.to_dict)


def table_view(table: Table, seat: int | None, id: str = "") -> TableView:
    rules, standing, deal = table.rules, table.standing, table.deal
    offset, seats = rules.pass_offset(table.number), range(rules.players)
    return {
        **own_view(table, seat),
        "id": id,
        "seq": table.seq,
        "rules": rules_info(table.setup.preset, rules),
        "phase": table.phase,
        "deal": table.number,
        "tiebreak": bool(deal and deal.tiebreak),
        "totals": list(standing.totals),
        "ranks": list(standing.ranks),
        "winners": list(standing.winners),
        "result": only(DealResult, table.result) if table.result else None,
        "seats": [each.shown() for each in table.seats],
        "reserved": [
            {"seat": n, "name": heir.name} for n in seats if (heir := table.seats[n].heir)
        ],
        "reserved_seat": None,
        "host": table.seat_of([table.host]),
        "hints": table.hints,
        "turn_seconds": table.setup.turn_seconds,
        "rematch": table.rematch,
        "turn": deal.turn if deal else None,
        "to_move": list(table.to_move),
        "hand_sizes": [len(deal.hand(n)) if deal else 0 for n in seats],
        "pass_offset": offset,
        "pass_direction": pass_direction(rules.players, offset).to_json(),
        "tricks": list(map(_trick_view, deal.tricks)) if deal else [],
        "trick": (deal.trick if deal else Trick()).to_dict(),
        "taken": list(deal.points_seen_by(seat)) if deal else [0] * rules.players,
        "hearts_broken": (
            None if rules.break_hearts == "off" else bool(deal and deal.hearts_may_be_led)
        ),
        "settled": bool(deal and deal.is_settled_for(seat)),
    }


def own_view(table: Table, seat: int | None) -> OwnView:
    deal = table.deal
    if deal is None or seat is None:
        return {**_NO_HAND, "seat": seat}
    hand, legal = deal.hand(seat), deal.legal(seat)
    barred = ((card, deal.why_not(seat, card)) for card in hand if legal and card not in legal)
    return {
        "seat": seat,
        "hand": texts(hand),
        "legal": texts(legal),
        "passed": texts(deal.passed(seat)),
        "received": texts(deal.received(seat)),
        "why_not": {card.text: why.message.to_json() for card, why in barred if why},
        "can_undo": table.allows_undo and table.undo_point(seat) is not None,
        "parent": table.parent,
    }
