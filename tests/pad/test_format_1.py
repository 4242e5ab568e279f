"""Pads whose edits were stored in format 1.

Commit 9244498 wrote `format_1.jsonl`. Each line holds a log of random edits, what the pad showed
then, and what it showed after three more undos.
"""

import json
from pathlib import Path

import pytest

from hearts import Rules
from hearts.app.pad_room import PadRoom
from hearts.core.errors import InputError
from hearts.pad.log import Pad
from hearts.pad.view import pad_contents
from tests.support.pads import NAMES, numbers

STORED = [json.loads(line) for line in Path(__file__).with_name("format_1.jsonl").open("rb")]


def shown(pad):
    view = json.loads(json.dumps(pad_contents("black-lady", pad)))
    rows = [
        [
            row["id"],
            row["points"],
            [flag["reason"] for flag in row["flags"]],
            [[rival["id"], rival["points"]] for rival in row["rivals"]],
        ]
        for row in view["rows"]
    ]
    rest = {name: view[name] for name in ("names", "totals", "winners", "ended_early")}
    return {"rows": rows, **rest, "undo": view["undo"] and view["undo"]["edit"]}


def add(edit_id, *points):
    return {"id": edit_id, "type": "add", "after": None, "entry": numbers(*points)}


@pytest.mark.parametrize("stored", STORED)
def test_a_stored_pad_shows_what_it_showed_and_can_be_undone(stored):
    kept = PadRoom.fold(stored["events"], None)
    assert shown(kept.pad) == stored["shown"]
    assert kept.edited(stored["events"][-1]["edit"], "me") == []
    events = list(stored["events"])
    for number in range(3):
        undo = {"id": f"u{number}", "type": "undo", "edit": kept.pad.undoable["id"]}
        events += kept.edited(undo, "me")
        kept = PadRoom.fold(events, None)
    assert shown(kept.pad)["rows"] == stored["after_three_undos"]["rows"]


def test_a_stored_removal_still_takes_the_row_that_it_took():
    pad = Pad(Rules(), NAMES[:4])
    for edit in (add("a", 13, 13, 0, 0), add("b", 0, 0, 13, 13)):
        pad.apply(edit, format=1)
    pad.apply({"id": "c", "type": "remove", "row": "b"}, format=1)
    assert pad.lines == ()


def test_a_stored_pad_with_too_many_rivals_opens_and_can_be_settled():
    pad = Pad(Rules(), NAMES[:4])
    for number in range(900):
        pad.apply(add(f"e{number}", number, 26 - number, 0, 0), format=1)
    assert len(pad_contents("black-lady", pad)["rows"][0]["rivals"]) == 899
    with pytest.raises(InputError, match="at most 20"):
        pad.apply(add("more", 1, 1, 1, 23))
    pad.apply({"id": "s", "type": "settle", "row": "e0", "rival": "e7", "keep": "rival"})
    assert (pad.scores().rows[0].points, len(pad.lines[0].rivals)) == ((7, 19, 0, 0), 898)
