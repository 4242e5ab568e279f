import struct

from playwright.sync_api import expect

from tests.support.at_club import Organiser
from tests.support.at_pad import cut, sees
from tests.support.browser import PHONE

FOUR = ["Ann", "Bob", "Cy", "<b>x</b>"]
LONG = "寿限無寿限無五劫の擦り切れ海砂利水魚の水行末雲来末風来末食う寝る処に住む処"
NOTE_DRAWN_TEXT = """() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.drawn = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
        drawn.push({ text, width: this.measureText(text).width });
        fillText.call(this, text, x, y);
    };
}"""


def on_a_phone(visit, path="/", **device):
    return Organiser(visit(path, size=PHONE, **device))


def test_playing_again_builds_a_tally_and_seats_can_change(visit):
    pad = Organiser.starting(visit("/pad/classic.d2", size=PHONE), FOUR)
    for dealer in FOUR[:2]:
        sees(pad, "evening.dealer", name=dealer)
        pad.type(0, 13, 6, 7)
    pad.press("evening.change-seats")
    pad.press("evening.move-up", name="Bob")
    pad.press("evening.leaves", name="Cy")
    pad.press("evening.joins")
    pad.form.get_by_role("textbox").last.fill("Eve")
    pad.visitor.check_page()
    pad.press("evening.start")

    sees(pad, "evening.dealer", name="Bob")
    sees(pad, "evening.after", count=1)
    pad.type(1, 2, 3, 20)
    pad.type(1, 2, 3, 20)
    sees(pad, "evening.after", count=2)
    rows = ["Ann 2 1 4", "Bob 2 1 28", "<b>x</b> 2 0 20", "Cy 1 0 12", "Eve 1 0 40"]
    expect(pad.page.locator(".tally tbody tr")).to_have_text(rows, use_inner_text=True)
    pad.visitor.check_page()


def test_a_second_browser_follows_live_and_writes_only_while_allowed(visit):
    owner = on_a_phone(visit)
    owner.found("Friday", FOUR, "classic.d1")
    owner.visitor.check_page()
    owner.press("pad.share")
    link = owner.page.get_by_label(owner.words("club.link"), exact=True).input_value()
    owner.press("app.close")
    guest = on_a_phone(visit, link, language="ja")
    sees(guest, "club.no-standings")

    owner.press("club.draw", count=4)
    winner = owner.open_table(1)[0]
    pad = owner.path
    owner.type(0, 13, 6, 7)
    expect(guest.page.locator("tbody tr").first.get_by_role("link")).to_have_text(winner)

    api = "/api/clubs/" + link.split("/")[-2]

    def redraw():
        people = owner.page.request.get(api).json()["evening"]["present"]
        return {"type": "draw", "id": "again", "people": people, "redraw": True}

    def may_write():
        edit = {"type": "rename", "id": f"edit {guest.taps}", "name": "Friday"}
        answer = guest.page.request.post(f"{api}/edits", data=edit)
        assert answer.ok == guest.page.request.get(f"/api/pads/{pad[3:]}").json()["may_write"]
        return answer.ok

    guest.tab("tables")
    sees(guest, "club.finished")
    expect(guest.page.locator("main a, main button:not(nav *)")).to_have_count(0)
    assert not may_write()

    owner.follow("evening.to-club")
    owner.press("pad.share")
    owner.tap(owner.page.get_by_role("radio", name=owner.words("club.for-scorers")))
    owner.tap(owner.page.get_by_role("switch"))
    guest.page.goto(
        owner.page.get_by_label(owner.words("club.invitation"), exact=True).input_value()
    )
    guest.page.get_by_role("textbox").fill("ゆい")
    guest.press("club.join")
    guest.press("club.next-round")
    sees(owner, "club.round", number=2)
    assert may_write()

    # The scorer's table is drawn again before its first deal.
    guest.open_table(1)
    replaced = guest.path
    assert guest.page.request.post(f"{api}/edits", data=redraw()).ok
    sees(guest, "club.table-gone")
    guest.page.goto(replaced)
    sees(guest, "club.table-gone")

    owner.visitor.check_page()
    owner.press("club.dismiss-name", name="ゆい")
    expect(guest.page.locator("main a, main button:not(nav *)")).to_have_count(0)
    assert not may_write()

    cut(guest)
    banner = guest.page.get_by_text(guest.words("app.reconnecting")).bounding_box()
    tabs = guest.page.get_by_role("navigation").bounding_box()
    assert banner["y"] + banner["height"] <= tabs["y"]


def test_a_draw_whose_answer_is_lost_is_made_once_and_can_be_changed_and_undone(visit):
    phone = on_a_phone(visit)
    page, seats = phone.page, phone.page.locator(".seat")
    # With no news from the server, the page cannot know that its first press worked.
    page.route_web_socket("**/events", lambda socket: None)
    page.reload()
    phone.found("Friday", FOUR, "partners")
    phone.visitor.expects_failed_requests = True
    page.route("**/edits", lambda route: (route.fetch(), route.abort()), times=1)
    phone.press("club.draw", count=4)
    sees(phone, "app.unreachable")
    phone.press("club.draw", count=4)
    sees(phone, "club.round", number=1)

    first, second, *others = [name.strip() for name in seats.all_text_contents()]
    phone.press("club.swap")
    for name in (first, second):
        phone.tap(page.get_by_role("button", name=name, exact=True))
    phone.press("club.save-seats")
    expect(seats).to_have_text([second, first, *others])

    phone.press("club.redraw")
    phone.tap(page.get_by_text(phone.words("club.someone-new")))
    page.get_by_role("textbox").fill("Eve, ann")
    phone.press("club.add")
    sees(phone, "club.known", names=["ann"], count=1)
    sees(phone, "club.will-rest", count=1)
    phone.press("club.draw", count=5)
    sees(phone, "club.resting", names="")
    sees(phone, "club.round", number=1)

    phone.press("pad.more")
    phone.press("club.undo-draw")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(seats).to_have_text([second, first, *others])

    phone.open_table(1)
    phone.type(6, 20)
    phone.follow("evening.club")
    phone.press("club.next-round")
    phone.press("club.end-and-draw", count=1)
    sees(phone, "club.round", number=2)
    assert (
        sorted(row[1:] for row in phone.cells()) == [["1", "0", "20"]] * 2 + [["1", "1", "6"]] * 2
    )


def test_a_pad_joins_a_club_whose_season_is_corrected_and_taken_elsewhere(visit):
    phone = on_a_phone(visit)
    page = phone.page
    phone.found("Friday", ["Annie", "Bob", "Cy"], "classic.d1")
    page.goto("/pad/classic.d1")
    Organiser.starting(phone.visitor, ["Ann", "bob", "Cy", LONG])
    phone.moon(3)
    sees(phone, "pad.again")
    phone.press("pad.more")
    phone.follow("evening.add-to-club")
    phone.tap(page.get_by_role("link", name="Friday"))
    phone.press("club.add-game")
    sees(phone, "club.finished")

    phone.tab("roster")
    phone.press("club.edit-person", name="Ann")
    phone.press("club.merge")
    page.get_by_role("combobox").select_option(label="Annie")
    phone.press("club.do-merge")
    sees(phone, "club.people-count", count=4)
    phone.tap(page.get_by_role("link", name=LONG))
    expect(page.locator(".counts dd")).to_have_text(["1", "1", "1"])
    assert sorted(phone.cells()) == [[name, "1", "0", "0"] for name in ("Annie", "Bob", "Cy")]
    phone.visitor.check_page()

    phone.follow("evening.club")
    sees(phone, "club.people-count", count=4)
    phone.tab("standings")
    page.evaluate(NOTE_DRAWN_TEXT)
    phone.press("club.picture")
    with page.expect_download() as download:
        phone.press("club.save-picture")
    png = download.value.path().read_bytes()
    assert (png[1:4], struct.unpack(">I", png[16:20])) == (b"PNG", (1080,))
    lines = [each for each in page.evaluate("drawn") if each["text"] and each["text"] in LONG]
    assert LONG in "".join(line["text"] for line in lines)
    assert max(line["width"] for line in lines) <= 440
    phone.press("app.close")

    page.emulate_media(media="print")
    expect(page.get_by_role("columnheader", name=phone.words("club.by-rating"))).to_be_visible()
    expect(page.get_by_role("button")).to_have_count(0)
    page.emulate_media(media="screen")

    phone.press("pad.more")
    phone.press("club.do-start-season")
    phone.press("club.begin")
    sees(phone, "club.no-standings")
    page.get_by_role("combobox").select_option(label="Season 1")
    page.reload()
    with page.expect_download() as download:
        phone.press("pad.export-csv")
    assert LONG in download.value.path().read_text("utf-8-sig")
