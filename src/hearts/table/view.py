"""A table as one caller sees it."""

from functools import lru_cache

from typing_extensions import TypedDict

from hearts.core.cards import texts
from hearts.core.shapes import TrickView
from hearts.core.view import Trick
from hearts.core.wording import pass_direction
from hearts.locales.phrase import Phrase
from hearts.rulebook.views import RulesInfo, rules_info
from hearts.table.endings import moon_outcomes
from hearts.table.events import ClaimView, DealResult, MoonOutcome, SeatView, only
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
    """Like `passed`, it holds the cards of both passes where there are two."""
    second_passed: list[str]
    second_received: list[str]
    widow: list[str]
    """The part of the widow that the caller has seen, with the face-up cards first."""
    widow_hidden: int
    taken: list[int]
    """The points in each seat's pile so far, less the widow's hidden cards."""
    settled: bool
    """The caller can be sure that no card left to play will change the score."""
    can_claim: bool
    """The caller is on lead with two cards or more, and is sure to take every trick."""
    why_not: dict[str, Phrase]
    """On the caller's move, it says why each other card of the hand is not legal."""
    can_undo: bool
    parent: str | None
    """Where the table's first position came from, as a path under /api or `analysis/<position>`."""


class TableView(OwnView):
    id: str
    seq: int
    rules: RulesInfo
    phase: TablePhase
    deal: int
    tiebreak: bool
    totals: list[int]
    """They include this deal once it is over."""
    carry: int
    """What earlier clear bonuses have left. It too includes this deal once it is over."""
    ranks: list[int]
    winners: list[int]
    result: DealResult | None

    seats: list[SeatView]
    reserved: list[Reservation]
    """These people get a seat at the next deal."""
    reserved_seat: int | None
    """The caller gets this seat at the next deal."""
    host: int | None
    host_starts: bool
    """The first deal waits for the host, even when every seat is taken."""
    hints: bool
    turn_seconds: int | None
    rematch: str | None

    turn: int | None
    to_move: list[int]
    hand_sizes: list[int]
    pass_offset: int
    pass_direction: Phrase
    pass_size: int
    """How many cards make the pass now due, or 0."""
    pass_number: int | None
    """The pass now due is 0, or 1 for a second pass."""
    tricks: list[TrickView]
    trick: TrickView
    claim: ClaimView | None
    widow_taker: int | None
    moon_outcomes: list[MoonOutcome]
    """In the phase `choose`, it says what each way of scoring the moon would lead to."""
    hearts_broken: bool | None
    """It is None where hearts may always be led."""


# A finished trick is shown again after every move that follows it.
_trick_view = lru_cache(maxsize=8192)(Trick.to_dict)


def table_view(table: Table, seat: int | None, id: str = "") -> TableView:
    rules, standing, deal = table.rules, table.standing, table.deal
    offset, seats = rules.pass_offset(table.number), range(rules.players)
    claim = deal.claimed if deal else None
    return {
        **own_view(table, seat),
        "id": id,
        "seq": table.seq,
        "rules": rules_info(table.setup.preset, rules),
        "phase": table.phase,
        "deal": table.number,
        "tiebreak": bool(deal and deal.tiebreak),
        "totals": list(standing.totals),
        "carry": standing.carry,
        "ranks": list(standing.ranks),
        "winners": list(standing.winners),
        "result": only(DealResult, table.result) if table.result else None,
        "seats": [each.shown() for each in table.seats],
        "reserved": [
            {"seat": n, "name": heir.name} for n in seats if (heir := table.seats[n].heir)
        ],
        "reserved_seat": None,
        "host": table.seat_of([table.host]),
        "host_starts": table.setup.host_starts,
        "hints": table.hints,
        "turn_seconds": table.setup.turn_seconds,
        "rematch": table.rematch,
        "turn": deal.turn if deal else None,
        "to_move": list(table.to_move),
        "hand_sizes": [len(deal.hand(n)) if deal else 0 for n in seats],
        "pass_offset": offset,
        "pass_direction": pass_direction(rules.players, offset).to_json(),
        "pass_size": deal.pass_size if deal else 0,
        "pass_number": table.pass_number,
        "tricks": list(map(_trick_view, deal.tricks)) if deal else [],
        "trick": (deal.trick if deal else Trick()).to_dict(),
        "claim": {"seat": claim.seat, "cards": texts(claim.cards)} if claim else None,
        "widow_taker": deal.widow_taker if deal else None,
        "moon_outcomes": moon_outcomes(deal) if deal else [],
        "hearts_broken": (
            None if rules.break_hearts == "off" else bool(deal and deal.hearts_may_be_led)
        ),
    }


def own_view(table: Table, seat: int | None) -> OwnView:
    deal = table.deal
    widow = deal.widow_seen_by(seat) if deal else ()
    no_hand: OwnView = {
        "seat": seat,
        "hand": [],
        "legal": [],
        "passed": [],
        "received": [],
        "second_passed": [],
        "second_received": [],
        "widow": texts(widow),
        "widow_hidden": len(deal.widow) - len(widow) if deal else 0,
        "taken": list(deal.points_seen_by(seat)) if deal else [0] * table.rules.players,
        "settled": bool(deal and deal.is_settled_for(seat)),
        "can_claim": False,
        "why_not": {},
        "can_undo": False,
        "parent": None,
    }
    if deal is None or seat is None:
        return no_hand
    hand, legal = deal.hand(seat), deal.legal(seat)
    # A whole view costs too much to build after every move of games that have no use for it.
    view = deal.view(seat) if table.rules.second_pass else None
    barred = ((card, deal.why_not(seat, card)) for card in hand if legal and card not in legal)
    return {
        **no_hand,
        "hand": texts(hand),
        "legal": texts(legal),
        "passed": texts(deal.passed(seat)),
        "received": texts(deal.received(seat)),
        "second_passed": texts(view.second_passed) if view else [],
        "second_received": texts(view.second_received) if view else [],
        "can_claim": deal.turn == seat and deal.can_claim,
        "why_not": {card.text: why.message.to_json() for card, why in barred if why},
        "can_undo": table.allows_undo and table.undo_point(seat) is not None,
        "parent": table.parent,
    }
