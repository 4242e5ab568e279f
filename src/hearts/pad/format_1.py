"""What the stored edits of format 1 meant, so that such a pad opens with the rows that it had.

In that format an entry that agreed with its deal was dropped, and an edit that named any entry
acted on the row to which that entry had gone.
"""

from bisect import bisect_left
from dataclasses import replace

from hearts.core.rules import Rules
from hearts.pad.deals import Deal, Deals, Move
from hearts.pad.edits import DealEdit
from hearts.pad.moves import saved_by


def move_for(rules: Rules, deals: Deals, edit: DealEdit, number: int) -> Move:
    if edit["type"] == "add":
        deal = _deal_after(deals, edit["after"]) or Deal((number,), edit["id"])
        new = saved_by(rules, edit, deal, number)
        if deals.has_points_of(new):
            deals.note(new)
            return Move()
        return Move(put=[replace(new, apart=bool(deals.held(new.deal)))])
    deal = deals.of(edit["row"])
    held = deals.held(deal)
    if edit["type"] == "remove" or not held:
        return Move(taken=list(held))
    row = held[0]
    if edit["type"] == "correct":
        new = saved_by(rules, edit, deal, row.rank)
        return Move() if new.entry == row.entry else Move([row], [new])
    rival = next((each for each in deals.standing([edit["rival"]]) if each.deal == deal), row)
    if rival is row:
        return Move()
    if edit["keep"] == "row":
        return Move(taken=[rival])
    if edit["keep"] == "rival":
        return Move([row, rival], [replace(rival, rank=row.rank, apart=False)])
    earlier = deals.named(rival.id)
    first_place = _first_place(earlier) if earlier else (*_first_place(deal), -number)
    own = Deal((*deal.place, -number), rival.id, first_place)
    return Move([rival], [replace(rival, deal=own, apart=False)])


def _deal_after(deals: Deals, row_id: str | None) -> Deal | None:
    """A rival that was split off, put back and split off again still counted where it first was."""
    if row_id is None:
        return deals.after(None)
    place, in_order = _first_place(deals.of(row_id)), deals.in_order
    start = bisect_left(in_order, place[0], key=lambda deal: deal.place[0])
    later = (in_order[index] for index in range(start, len(in_order)))
    return next((deal for deal in later if _first_place(deal) > place), None)


def _first_place(deal: Deal) -> tuple[int, ...]:
    return deal.first_place or deal.place
