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


def rivals(pad):
    return [[rival.entry.points for rival in line.rivals] for line in pad.lines]


@pytest.mark.parametrize("own", [A, B])
@pytest.mark.parametrize("fields", [{}, {"saw": ["two"]}])
def test_a_phone_removes_only_its_own_entry(pad, own, fields):
    add(pad, "one", None, A)
    add(pad, "two", None, own)
    edit(pad, "remove", row="two", **fields)
    assert (rows(pad), rivals(pad)) == ([A], [[]])
    add(pad, "two-again", None, A)
    add(pad, "next", "two-again", C)
    assert rows(pad) == [A, C]


@pytest.mark.parametrize("own", [A, B])
def test_a_phone_corrects_only_its_own_entry(pad, own):
    add(pad, "one", None, A)
    add(pad, "two", None, own)
    edit(pad, "correct", row="two", entry=numbers(*C))
    assert (rows(pad), rivals(pad)) == ([A], [[C]])
    edit(pad, "correct", row="two", entry=numbers(*A))
    assert (rows(pad), rivals(pad)) == ([A], [[]])


def test_a_correction_outlasts_the_edits_of_a_phone_that_never_saw_it(pad):
    add(pad, "a", None, A)
    edit(pad, "correct", row="a", saw=["a"], entry=numbers(*B))
    late = edit(pad, "correct", row="a", saw=["a"], entry=numbers(*C))
    assert (rows(pad), rivals(pad)) == ([B], [[C]])
    edit(pad, "remove", row="a", saw=["a", late["id"]])
    assert (rows(pad), rivals(pad)) == ([B], [[]])


@pytest.mark.parametrize(("saw", "due"), [(["one"], [A]), (["one", "two"], [])])
def test_undo_takes_an_agreeing_entry_along_only_if_it_was_seen(pad, saw, due):
    add(pad, "one", None, A)
    add(pad, "two", None, A)
    edit(pad, "undo", edit="one", saw=saw)
    assert rows(pad) == due


def test_an_agreeing_entry_is_undone_and_put_back_by_its_own_phone(pad):
    add(pad, "one", None, A)
    add(pad, "two", None, A)
    for _ in range(2):
        undone = edit(pad, "undo", edit="two")
        assert pad.lines[0].entries == ("one",)
        edit(pad, "undo", edit=undone["id"])
        assert pad.lines[0].entries == ("one", "two")


def test_a_choice_lapses_if_the_row_has_changed_since(pad):
    add(pad, "one", None, A)
    add(pad, "two", None, B)
    edit(pad, "correct", row="one", saw=["one"], entry=numbers(*C))
    edit(pad, "settle", row="one", rival="two", keep="rival", saw=["one", "two"])
    assert (rows(pad), rivals(pad)) == ([C], [[B]])


def test_a_deal_has_a_limit_on_rivals(pad):
    for number in range(20):
        add(pad, f"e{number}", None, (number, 26 - number, 0, 0))
    with refused("too-many-rivals"):
        add(pad, "more", None, C)
    add(pad, "agreeing", None, A)
    edit(pad, "settle", row="e0", rival="e1", keep="row")
    add(pad, "more", None, C)
    assert len(pad.lines[0].rivals) == 19


@pytest.mark.parametrize("target", [15, 100])
def test_deals_after_the_end_count_only_once_the_table_says_so(target):
    pad = Pad(Rules(target=target), NAMES[:4])
    add(pad, "a", None, (20, 3, 2, 1))
    if target == 100:
        edit(pad, "end")
    add(pad, "b", "a", C)
    assert (pad.scores().standing.winners, len(pad.lines)) == ((3,), 2)
    edit(pad, "count-rest")
    assert (pad.scores().standing.totals, pad.scores().uncounted) == ((21, 5, 5, 21), [])
    undo(pad)
    assert pad.scores().standing.totals == (20, 3, 2, 1)


def test_a_sheet_that_went_past_the_end_keeps_its_totals():
    pad = Pad(Rules(target=15), NAMES[:4], entries=[Numbers(B), Numbers(C)])
    edit(pad, "rename", names=NAMES[1:5])
    assert pad.scores().standing.totals == (1, 22, 9, 20)
