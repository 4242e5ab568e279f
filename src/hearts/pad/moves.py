"""Which entries an edit takes off the pad, and which it puts on.

An edit's `saw` lists the entries that its phone was showing, and it touches no others. Without
`saw`, a row's id stands for the row as it is now, and any other id for that one entry.
`number` counts the pad's edits.
"""

from dataclasses import replace

from hearts.core.rules import Rules
from hearts.core.standing import Standing
from hearts.pad.deals import Deal, Deals, Move, Saved
from hearts.pad.edits import (
    MAX_ENTRIES,
    AddDeal,
    CorrectDeal,
    DealEdit,
    RemoveDeal,
    SettleDeal,
    conflict,
)
from hearts.pad.entries import Entry, read_entry
from hearts.pad.scores import score_row


def move_for(rules: Rules, deals: Deals, edit: DealEdit, number: int) -> Move:
    if edit["type"] == "add":
        deal = deals.after(edit["after"]) or Deal((number,), edit["id"])
        new = saved_by(rules, edit, deal, number)
        if len(deals.held(new.deal)) >= MAX_ENTRIES and deals.has_points_of(new):
            deals.note(new)
            return Move()
        return Move(put=[new])
    deal = deals.of(edit["row"])
    if edit["type"] == "settle":
        return _settled(deals, edit, number)
    seen = _seen(deals, deal, edit)
    if edit["type"] == "remove":
        return Move(taken=seen)
    if seen:
        deal, number = seen[0].deal, min(saved.rank for saved in seen)
    elif not deals.held(deal):
        raise conflict("row-removed")
    return Move(seen, [saved_by(rules, edit, deal, number)])


def saved_by(rules: Rules, edit: AddDeal | CorrectDeal, deal: Deal, rank: int) -> Saved:
    entry = read_entry(rules, edit["entry"])
    origin = edit["id"] if edit["type"] == "add" else edit["row"]
    return Saved(edit["id"], entry, first_points(rules, entry), deal, rank, origin)


def first_points(rules: Rules, entry: Entry) -> tuple[int, ...]:
    return score_row(Standing.start(rules), entry).points


def _seen(deals: Deals, deal: Deal, edit: CorrectDeal | RemoveDeal) -> list[Saved]:
    if (saw := edit.get("saw")) is not None:
        return deals.standing(saw)
    held = deals.held(deal)
    if edit["row"] != deal.id:
        return [saved for saved in held if edit["row"] in (saved.id, saved.origin)]
    return deals.agreeing(held[0]) if held and edit["type"] != "remove" else list(held)


def _settled(deals: Deals, edit: SettleDeal, number: int) -> Move:
    """A choice lapses if either side of it has changed since it was shown."""
    named = deals.standing([edit["rival"]])
    if not named:
        return Move()
    deal, version = named[0].deal, named[0].version
    if (saw := edit.get("saw")) is not None:
        seen = [saved for saved in deals.standing(saw) if saved.deal == deal]
    elif deal == deals.of(edit["row"]):
        versions = (deals.held(deal)[0].version, version)
        seen = [saved for saved in deals.held(deal) if saved.version in versions]
    else:
        return Move()
    row = [saved for saved in seen if saved.version != version]
    rival = [saved for saved in seen if saved.version == version]
    if not (row and rival):
        return Move()
    if edit["keep"] == "row":
        return Move(taken=rival)
    if edit["keep"] == "rival":
        rank = min(saved.rank for saved in seen)
        return Move(seen, [replace(saved, rank=rank, apart=False) for saved in rival])
    own = Deal((deal.place[0], number), edit["id"] if deals.named(edit["rival"]) else edit["rival"])
    return Move(rival, [replace(saved, deal=own, apart=False) for saved in rival])
