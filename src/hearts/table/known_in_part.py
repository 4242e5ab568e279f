"""A deal whose passes are not all known, shown and played again with no made-up card."""

from hearts.core.cards import texts
from hearts.core.deal import Deal
from hearts.core.rules import Rules
from hearts.table.events import SeenEvent
from hearts.table.still import StillTable
from hearts.table.view import TableView


def as_seen(deal: Deal, seat: int, preset: str) -> tuple[TableView, list[SeenEvent]]:
    """Returns the table as dealt, and what the seat saw from then on.

    Where its hand before the pass is not known, the table is the one after the pass.
    """
    still = StillTable(deal.filled_in(), seat, preset)
    if seat not in deal.unknown.dealt:
        return still.view(1), still.seen_after(1)
    passed = [event["type"] for event in still.events].index("played")
    table, known = still.view(passed), deal.view(seat)
    table["passed"], table["second_passed"] = texts(known.passed), texts(known.second_passed)
    table["received"] = texts(known.received)
    table["second_received"] = texts(known.second_received)
    return table, still.seen_after(passed)


def without_passes(deal: Deal) -> Deal:
    """Returns the same play, from the hands after the pass, under rules that have no pass."""
    deal = deal.filled_in()
    rules = Rules(**{**deal.rules.to_dict(), "passing": "none", "second_pass": 0})
    hands = [list(deal.hand(seat)) for seat in range(rules.players)]
    for seat, (card,) in deal.moves[len(deal.moves) - len(deal.plays) :]:
        hands[seat].append(card)
    again = Deal(rules, hands, widow=deal.widow, **deal.start.to_dict())
    for card in deal.plays:
        again.play(card)
    if deal.moon_choice:
        again.choose_moon(deal.moon_choice)
    return again
