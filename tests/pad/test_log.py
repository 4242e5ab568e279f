import random
from itertools import count

import pytest

from hearts import Rules
from hearts.core.errors import InputError
from hearts.pad import log
from hearts.pad.entries import Numbers
from hearts.pad.log import Pad
from tests.support.pads import NAMES, numbers

A, B, C = (13, 13, 0, 0), (0, 20, 6, 0), (1, 2, 3, 20)
fresh_ids = (f"edit-{number}" for number in count())


@pytest.fixture
def pad():
    return Pad(Rules(), NAMES[:4])


def add(pad, edit_id, after, points):
    return pad.apply({"id": edit_id, "type": "add", "after": after, "entry": numbers(*points)})


def edit(pad, kind, **fields):
    return pad.apply({"id": next(fresh_ids), "type": kind, **fields})


def undo(pad):
    edit(pad, "undo", edit=pad.undoable["id"])


def rows(pad):
    return [row.points for row in pad.scores().rows]


def refused(reason):
    return pytest.raises(InputError, check=lambda error: error.reason == reason)


def test_a_retry_does_nothing_even_after_later_edits(pad):
    assert add(pad, "a", None, A)
    edit(pad, "remove", row="a")
    assert add(pad, "a", None, A) is None
    assert rows(pad) == []
    with refused("id-reused"):
        add(pad, "a", None, B)


def test_two_phones_entering_the_same_deals_make_one_row_of_each(pad):
    add(pad, "one-1", None, A)
    add(pad, "one-2", "one-1", B)
    tapped = {"kind": "taken", "cards": {"QS": 0}, "hearts": [0, 13, 0, 0]}
    pad.apply({"id": "two-1", "type": "add", "after": None, "entry": tapped})
    add(pad, "two-2", "two-1", B)
    add(pad, "two-3", "two-2", C)
    assert rows(pad) == [A, B, C]
    assert not any(line.rivals for line in pad.lines)


def test_two_deals_may_be_alike(pad):
    add(pad, "a", None, A)
    add(pad, "b", "a", A)
    assert rows(pad) == [A, A]


@pytest.mark.parametrize(("keep", "due"), [("row", [A]), ("rival", [B]), ("both", [A, B])])
def test_phones_that_disagree_make_one_row_and_lose_nothing(pad, keep, due):
    add(pad, "one", None, A)
    add(pad, "two", None, B)
    add(pad, "three", None, B)
    add(pad, "next", "two", C)
    assert rows(pad) == [A, C]
    assert [rival.entry.points for rival in pad.lines[0].rivals] == [B]
    for _ in range(2):
        edit(pad, "settle", row="one", rival="two", keep=keep)
    assert rows(pad) == [*due, C]
    assert not pad.lines[0].rivals
    undo(pad)
    assert (rows(pad), len(pad.lines[0].rivals)) == ([A, C], 1)


def test_a_deal_keeps_its_place_when_another_phone_has_removed_rows(pad):
    add(pad, "a", None, A)
    add(pad, "b", "a", B)
    edit(pad, "remove", row="a")
    add(pad, "late", "a", B)
    assert rows(pad) == [B]
    edit(pad, "remove", row="b")
    add(pad, "c", "b", C)
    assert rows(pad) == [C]


def test_every_edit_can_be_undone_in_turn(pad):
    def state():
        scores = pad.scores()
        return rows(pad), scores.names, scores.standing.over

    seen = [state()]
    for kind, fields in [
        ("add", {"after": None, "entry": numbers(*A), "id": "a"}),
        ("add", {"after": "a", "entry": numbers(*B), "id": "b"}),
        ("correct", {"row": "a", "entry": numbers(*C)}),
        ("remove", {"row": "a"}),
        ("rename", {"names": NAMES[1:5]}),
        ("end", {}),
        ("resume", {}),
    ]:
        edit(pad, kind, **fields)
        assert state() != seen[-1]
        seen.append(state())
    for earlier in reversed(seen[:-1]):
        undo(pad)
        assert state() == earlier
    assert pad.undoable is None


def test_two_phones_undoing_together_undo_once(pad):
    add(pad, "a", None, A)
    add(pad, "b", "a", B)
    add(pad, "b-too", "a", B)
    edit(pad, "undo", edit="b-too")
    assert rows(pad) == [A, B]
    for _ in range(2):
        edit(pad, "undo", edit="b")
    assert rows(pad) == [A]


def test_the_last_undo_can_be_put_back_until_something_else_changes(pad):
    add(pad, "a", None, A)
    mistake = edit(pad, "undo", edit="a")
    for _ in range(2):
        edit(pad, "undo", edit=mistake["id"])
    assert (rows(pad), pad.undoable["id"]) == ([A], "a")
    meant = edit(pad, "undo", edit="a")
    add(pad, "b", None, B)
    with refused("cannot-undo"):
        edit(pad, "undo", edit=meant["id"])
    assert rows(pad) == [B]


def test_a_stale_undo_or_correction_is_refused_and_changes_nothing(pad):
    add(pad, "a", None, A)
    add(pad, "b", "a", B)
    edit(pad, "remove", row="a")
    with refused("cannot-undo"):
        edit(pad, "undo", edit="b")
    with refused("row-removed"):
        edit(pad, "correct", row="a", entry=numbers(*C))
    with refused("unknown-row"):
        add(pad, "c", "nowhere", C)
    add(pad, "c", "b", C)
    assert rows(pad) == [B, C]


def test_a_correction_rescores_what_follows():
    pad = Pad(Rules(reprieves={20: 5}), NAMES[:4], entries=[Numbers(A), Numbers((6, 20, 0, 0))])
    assert pad.scores().standing.totals == (19, 33, 0, 0)
    edit(pad, "correct", row=pad.lines[0].id, entry=numbers(14, 12, 0, 0))
    assert pad.scores().standing.totals == (5, 32, 0, 0)


def test_the_stored_edits_replay_to_the_same_pad(pad):
    rng, stored, ids = random.Random(1), [], ["a"]
    stored.append(add(pad, "a", None, A))
    for _ in range(1500):
        target, rival = rng.choice(ids[-6:]), rng.choice(ids[-4:])
        kind = rng.choice(["add", "add", "add", "correct", "remove", "settle", "undo"])
        fields = {"after": target, "row": target, "edit": stored[-1]["id"], "rival": rival}
        try:
            stored.append(
                edit(pad, kind, **fields, keep="both", entry=numbers(*rng.choice([A, B, C])))
            )
        except InputError:
            continue
        ids += [stored[-1]["id"]] * (kind == "add")
        assert len({line.id for line in pad.lines}) == len(pad.lines)
    again = Pad(Rules(), NAMES[:4])
    assert [again.apply(each) for each in stored] == stored
    assert again.lines == pad.lines
    assert len(pad.lines) > 20


def test_a_pad_has_limits(monkeypatch):
    full = Pad(Rules(), NAMES[:4], entries=[Numbers(A)] * 1000)
    with refused("too-many-deals"):
        add(full, "a", full.lines[-1].id, A)
    monkeypatch.setattr(log, "MAX_EDITS", 1)
    edit(full, "end")
    with refused("too-many-edits"):
        edit(full, "resume")
    with refused("empty-name"):
        Pad(Rules(), ["Ann", " ", "Cy", "Dee"])
