"""A new table that plays on from a moment of a finished deal."""

from collections.abc import Sequence

from hearts.core import checks
from hearts.core.deal import Deal
from hearts.core.errors import illegal
from hearts.table.state import Seat


def moment_of(finished: Deal, seat: int, plays: int | None) -> Deal:
    """The deal after so many cards or, with None, when only this seat has yet to pass."""
    if finished.phase != "over":
        raise illegal("deal-not-over")
    rules, seats = finished.rules, range(finished.rules.players)
    checks.whole_number("seat", seat, 0, rules.players - 1)
    if plays is not None:
        checks.whole_number("plays", plays, 0, len(finished.plays) - 1)
    deal = Deal(
        rules,
        map(finished.dealt, seats),
        number=finished.number,
        totals=finished.totals,
        tiebreak=finished.tiebreak,
    )
    for passer in seats if deal.pass_offset else ():
        if passer != seat or plays is not None:
            deal.pass_cards(passer, finished.passed(passer))
    for card in finished.plays[: plays or 0]:
        deal.play(card)
    return deal


def against_bots(own: Seat, seat: int, levels: Sequence[str]) -> list[Seat]:
    """`levels` has one for every seat; that of the person's is not used."""
    return [own if number == seat else Seat(level=level) for number, level in enumerate(levels)]


def levels_at(seats: Sequence[Seat], otherwise: str) -> list[str]:
    """Each bot keeps its level, and a person's seat gets `otherwise`."""
    return [seat.level if seat.kind == "bot" and seat.level else otherwise for seat in seats]
