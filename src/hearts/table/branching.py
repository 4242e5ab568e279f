"""A new table that plays on from a moment of a finished deal."""

from collections.abc import Sequence
from typing import NotRequired

from typing_extensions import TypedDict

from hearts.core import checks
from hearts.core.deal import Deal
from hearts.core.errors import illegal
from hearts.table.advance import open_table
from hearts.table.events import Event
from hearts.table.state import Seat, Setup


class Origin(TypedDict):
    """A moment of a review. `plays` is None before a pass."""

    game: str
    deal: int
    seat: int
    plays: int | None
    pass_number: NotRequired[int]
    """It is there only for a second pass, and is then 1."""


def moment_of(finished: Deal, seat: int, plays: int | None, pass_number: int = 0) -> Deal:
    """Returns the deal after so many cards or, with None, when only this seat owes that pass."""
    if finished.phase != "over":
        raise illegal("deal-not-over")
    rules = finished.rules
    checks.whole_number("seat", seat, 0, rules.players - 1)
    if plays is not None:
        checks.whole_number("plays", plays, 0, len(finished.plays) - 1)
    checks.whole_number("pass_number", pass_number, 0, max(len(finished.passes) - 1, 0))
    deal = finished.restarted()
    passes = finished.passes[: pass_number + 1] if plays is None else finished.passes
    for number, by_seat in enumerate(passes):
        for passer, cards in enumerate(by_seat):
            if plays is not None or (number, passer) != (pass_number, seat):
                deal.pass_cards(passer, cards)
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
    if position.phase == "pass" and position.view(seat).received:
        opened["second_pass"] = True
    opened["cards_known"] = cards_known
    return [opened, *rest]


def origin_of(events: Sequence[Event]) -> Origin | None:
    """Returns the moment of a review from which a table plays on, if it does."""
    opened = events[0]
    assert opened["type"] == "opened"
    kind, _, game = (opened["parent"] or "").partition("/")
    if kind not in ("tables", "reviews"):
        return None
    origin: Origin = {
        "game": game,
        "deal": next(event["deal"] for event in events if event["type"] == "dealt"),
        "seat": next(
            each["seat"] for each in events if each["type"] == "joined" and each["person"]
        ),
        "plays": opened.get("moment"),
    }
    if opened.get("second_pass"):
        origin["pass_number"] = 1
    return origin


def levels_at(seats: Sequence[Seat], otherwise: str) -> list[str]:
    """Each bot keeps its level, and a person's seat gets `otherwise`."""
    return [seat.level if seat.kind == "bot" and seat.level else otherwise for seat in seats]
