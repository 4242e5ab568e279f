import io
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import openpyxl
import pytest
from websockets.sync.client import connect

from hearts.app.pad_room import PadMessage, PadView
from hearts.app.pads import PadList
from hearts.app.sheets import SheetPreview
from tests.support.clients import Person, reason
from tests.support.pads import NAMES, numbers
from tests.support.server import server_thread
from tests.support.shapes import fitted

A, B = [13, 13, 0, 0], [0, 20, 6, 0]


def pad_of(response, status=200):
    assert response.status_code == status, response.text
    fitted(PadView, response.content)
    return response.json()


def new_pad(person, *, shared=False, names=NAMES[:4], **body):
    id = pad_of(person.post("/pads", {"names": names, **body}), 201)["id"]
    if shared:
        pad_of(person.post(f"/pads/{id}/sharing", {"others_may_write": True}))
    return id


def add(person, id, edit_id, after, points):
    edit = {"id": edit_id, "type": "add", "after": after, "entry": numbers(*points)}
    return person.post(f"/pads/{id}/edits", edit)


def look(person, id):
    return pad_of(person.get(f"/pads/{id}"))


def listed(person):
    return [pad["id"] for pad in fitted(PadList, person.get("/pads").content)["pads"]]


def preview(person, data, **query):
    response = person.post("/sheets/preview", content=data, params=query)
    fitted(SheetPreview, response.content)
    return response.json()


@contextmanager
def following(url, id):
    def next_with(count):
        while True:
            text = socket.recv(30)
            fitted(PadMessage, text)
            if (pad := json.loads(text).get("pad")) and len(pad["rows"]) == count:
                return pad

    with connect(f"{url.replace('http', 'ws')}/api/pads/{id}/events", proxy=None) as socket:
        yield next_with


@pytest.mark.parametrize("rules", [{"preset": "spot"}, {"code": "spot"}])
def test_the_names_set_the_players_and_the_form_follows_the_rules(me, rules):
    pad = look(me, new_pad(me, names=NAMES[:5], **rules))
    assert (pad["rules"]["code"], pad["names"]) == ("spot.n5", list(NAMES[:5]))
    form = pad["form"]
    assert (form["singles"], len(form["picked"]), form["sum"]) == (["QS"], 13, 129)
    assert [deal[2]["key"] for deal in form["instructions"]][::4] == [
        "pad.pass-left",
        "pad.pass-none",
    ]


def test_a_pad_and_its_ids_outlast_the_server(database):
    with server_thread(database) as first:
        me = Person(first.url)
        id = new_pad(me)
        before = pad_of(add(me, id, "a", None, A))
    with server_thread(database) as second:
        me.go_to(second.url)
        assert pad_of(add(me, id, "a", None, A)) == before
        assert reason(add(me, id, "a", None, B), 409) == "id-reused"
        undone = pad_of(me.post(f"/pads/{id}/edits", {"id": "u", "type": "undo", "edit": "a"}))
        assert (undone["rows"], listed(me)) == ([], [id])


def test_phones_on_two_servers_entering_one_deal_at_once_make_one_row(database):
    with server_thread(database) as one, server_thread(database) as two:
        phones = [Person(server.url) for server in (one, two, one, two)]
        id = new_pad(phones[0], shared=True)

        def enter(number):
            for deal, after in ((0, None), (1, f"{number}-0"), (2, f"{number}-1")):
                pad_of(add(phones[number], id, f"{number}-{deal}", after, A))

        with ThreadPoolExecutor(4) as pool:
            list(pool.map(enter, range(4)))
        assert [row["points"] for row in look(phones[1], id)["rows"]] == [A] * 3
        assert listed(phones[3]) == [id]


def test_the_owner_chooses_whether_others_may_write(server, me):
    id, guest = new_pad(me), Person(server.url)
    assert (look(guest, id)["may_write"], look(guest, id)["is_owner"]) == (False, False)
    assert reason(add(guest, id, "a", None, A), 403) == "read-only"
    assert reason(guest.post(f"/pads/{id}/again"), 403) == "read-only"
    assert reason(guest.post(f"/pads/{id}/sharing", {"others_may_write": True}), 403) == "not-owner"
    assert listed(guest) == []
    me.post(f"/pads/{id}/sharing", {"others_may_write": True})
    assert pad_of(add(guest, id, "a", None, A))["totals"] == A
    me.post(f"/pads/{id}/sharing", {"others_may_write": False})
    assert pad_of(add(guest, id, "a", None, A))["may_write"] is False
    assert reason(add(guest, id, "b", "a", B), 403) == "read-only"


def test_anyone_with_the_link_follows_live(server, me):
    id = new_pad(me)
    with following(server.url, id) as next_with:
        assert next_with(0)["may_write"] is False
        add(me, id, "a", None, A)
        assert next_with(1)["totals"] == A


def test_playing_again_makes_one_new_pad_for_everyone(server, me):
    id, guest = new_pad(me, shared=True, preset="omnibus"), Person(server.url)
    add(me, id, "a", None, A)
    again = pad_of(guest.post(f"/pads/{id}/again"))
    assert pad_of(me.post(f"/pads/{id}/again"))["id"] == again["id"] == look(me, id)["next_pad"]
    assert (again["rows"], again["names"]) == ([], list(NAMES[:4]))
    assert (again["rules"]["preset"], again["is_owner"], again["may_write"]) == (
        "omnibus",
        False,
        True,
    )
    assert listed(me) == [again["id"], id]
    me.http.delete(f"/api/pads/{id}")
    assert listed(me) == listed(guest) == [again["id"]]


@pytest.mark.parametrize(
    ("edit", "status", "why"),
    [
        (
            {"id": "a", "type": "add", "after": None, "entry": numbers(1, 2)},
            400,
            "not-one-per-seat",
        ),
        ({"id": "a", "type": "remove", "row": "b"}, 422, "unknown-row"),
        ({"id": "a", "type": "undo", "edit": "b"}, 422, "cannot-undo"),
        ({"id": "\0", "type": "end"}, 400, "bad-id"),
        ({"id": "a", "type": "rename", "names": ["", "b", "c", "d"]}, 400, "empty-name"),
        ({"id": "a", "type": "tear-up"}, 400, "bad-value"),
        ({"type": "end"}, 400, "missing-field"),
    ],
)
def test_a_bad_edit_is_refused_and_changes_nothing(me, edit, status, why):
    id = new_pad(me)
    assert reason(me.post(f"/pads/{id}/edits", edit), status) == why
    assert look(me, id)["seq"] == 1


def test_a_pad_is_not_a_table(me):
    assert reason(me.get(f"/tables/{new_pad(me)}"), 404) == "no-such-table"
    assert (
        reason(me.get(f"/pads/{me.create(seats=['me'] + ['open'] * 3)['id']}"), 404)
        == "no-such-pad"
    )
    assert reason(me.post("/pads", {"names": ["a", "b"]}), 400) == "bad-number"


@pytest.mark.parametrize("format", ["csv", "xlsx"])
def test_export_then_import_gives_the_same_pad(me, format):
    id = new_pad(me, names=["=1+1", "<b>", "花子", "Total"], code="omnibus.t50")
    add(me, id, "a", None, [0, 0, 26, -10])
    add(me, id, "b", "a", [10, 4, 0, 0])
    before = pad_of(me.post(f"/pads/{id}/edits", {"id": "c", "type": "end"}))
    file = me.get(f"/pads/{id}/sheet", params={"format": format, "lang": "ja"})
    assert file.headers["content-disposition"].endswith(f'.{format}"')
    if format == "xlsx":
        assert openpyxl.load_workbook(io.BytesIO(file.content)).active["B5"].data_type == "s"
    after = pad_of(me.post("/sheets", content=file.content), 201)
    for field in ("names", "rules", "totals", "over", "ended_early", "winners"):
        assert after[field] == before[field]
    for field in ("points", "shooter", "flags"):
        assert [row[field] for row in after["rows"]] == [row[field] for row in before["rows"]]


def test_a_sheet_is_previewed_asked_about_and_carried_on(me):
    data = "北,東,南,西\n1,19,1,5\n2,24,5,8\n".encode("cp932")
    asked = preview(me, data)
    assert (asked["sheet"], asked["doubt"]["setting"]) == (None, "cells")
    assert reason(me.post("/sheets", content=data), 400) == "ambiguous-sheet"
    how = {"cells": "totals", "last-row": "deal", "code": "classic.n6.r2C_2D_2H_2S"}
    sheet = preview(me, data, **how)["sheet"]
    assert (sheet["totals"], sheet["rules"]["code"], listed(me)) == ([2, 24, 5, 8], "classic", [])
    assert preview(me, data, cells="points", **{"last-row": "totals"})["sheet"]["totals"][0] == 1
    pad = pad_of(me.post("/sheets", content=data, params=how), 201)
    assert pad_of(add(me, pad["id"], "a", pad["rows"][-1]["id"], A))["totals"] == [15, 37, 5, 8]


def test_a_sheet_of_several_games_is_shown_with_its_roles(me):
    data = b"id,A,B,C\n1,13,13,0\n1,5,1,20\n2,0,6,20\n"
    shown = preview(me, data, table=0, columns="A=game")
    assert [game["totals"] for game in shown["games"]] == [[-18, -14, -20], [0, -6, -20]]
    assert [column["role"] for column in shown["table"]["columns"]] == ["game", *["player"] * 3]
    how = {"content": data, "params": {"columns": "A=game"}}
    assert reason(me.post("/sheets", **how), 400) == "several-games"
    how["params"]["game"] = 1
    assert pad_of(me.post("/sheets", **how), 201)["totals"] == [18, 14, 20]
    faulty = preview(me, data, table=1, columns="B=other,A=other")
    assert (faulty["refusal"]["key"], faulty["table"]["rows"]) == (
        "sheet.player-count",
        [1, 2, 3, 4],
    )


def test_a_file_past_the_limit_is_refused(me):
    assert reason(me.post("/sheets", content=b"\n" * (2**22 + 1)), 413) == "file-too-large"
    assert reason(me.post("/sheets/preview", content=b""), 400) == "empty-file"
