"""A new table that plays on from a moment of a finished deal."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from hearts.core import checks
from hearts.core.deal import Deal
from hearts.core.errors import illegal
from hearts.table.advance import open_table
from hearts.table.events import Event
from hearts.table.state import Seat, Setup


class Origin(TypedDict):
    """A moment of a review. `plays` is None at the start of the deal."""

    game: str
    deal: int
    seat: int
    plays: int | None


def moment_of(finished: Deal, seat: int, plays: int | None) -> Deal:
    """Returns the deal after so many cards or, with None, when only this seat has yet to pass."""
    if finished.phase != "over":
        raise illegal("deal-not-over")
    rules = finished.rules
    checks.whole_number("seat", seat, 0, rules.players - 1)
    if plays is not None:
        checks.whole_number("plays", plays, 0, len(finished.plays) - 1)
    deal = finished.restarted()
    for passer in range(rules.players) if deal.pass_offset else ():
        if passer != seat or plays is not None:
            deal.pass_cards(passer, finished.passed(passer))
    for card in finished.plays[: plays or 0]:
        deal.play(card)
    return deal


def open_at(
    position: Deal,
    seat: int,
    own: Seat,
    levels: Sequence[str],
    *,
    preset: str,
    parent: str,
    cards_known: bool,
) -> list[Event]:
    """Opens a log in which a person plays on against bots. Their own seat's level is unused."""
    assert own.person is not None
    seats = [own if number == seat else Seat(level=level) for number, level in enumerate(levels)]
    setup = Setup(preset, position.rules)
    opened, *rest = open_table(setup, own.person, seats, parent=parent, position=position)
    assert opened["type"] == "opened"
    opened["moment"] = None if position.phase == "pass" else len(position.plays)
    opened["cards_known"] = cards_known
    return [opened, *rest]


def origin_of(events: Sequence[Event]) -> Origin | None:
    """Returns the moment of a review from which a table plays on, if it does."""
    opened = events[0]
    assert opened["type"] == "opened"
    kind, _, game = (opened["parent"] or "").partition("/")
    if kind not in ("tables", "reviews"):
        return None
    return {
        "game": game,
        "deal": next(event["deal"] for event in events if event["type"] == "dealt"),
        "seat": next(
            each["seat"] for each in events if each["type"] == "joined" and each["person"]
        ),
        "plays": opened.get("moment"),
    }


def levels_at(seats: Sequence[Seat], otherwise: str) -> list[str]:
    """Each bot keeps its level, and a person's seat gets `otherwise`."""
    return [seat.level if seat.kind == "bot" and seat.level else otherwise for seat in seats]
