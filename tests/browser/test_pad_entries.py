"""What a phone enters is what the pad keeps, whatever other phones and the connection do."""

import json
import random
from itertools import count

import pytest
from playwright.sync_api import expect

from tests.support.at_pad import Keeper, cut, let_others_write, sees
from tests.support.browser import PHONE
from tests.support.pads import NAMES, numbers
from tests.support.server import wait_until

SMALL = """() => [...document.querySelectorAll('main *, dialog *')].flatMap(element => {
    const { width, height } = element.getBoundingClientRect();
    if (width <= 1 || !element.checkVisibility({ visibilityProperty: true })) return [];
    const writes = [...element.childNodes].some(node => node.nodeType === 3 && node.data.trim());
    const tiny = writes && parseFloat(getComputedStyle(element).fontSize) < 12;
    const cramped = element.matches('button, a, input') && Math.min(width, height) < 43.5;
    return tiny || cramped ? [`${element.outerHTML.slice(0, 120)} ${width}x${height}`] : [];
})"""


@pytest.fixture
def phones(visit):
    def start(code="classic", count=1, names=NAMES[:4]):
        owner = Keeper.starting(visit(f"/pad/{code}", size=PHONE, touch=True), names)
        if count > 1:
            let_others_write(owner)
        guests = [Keeper(visit(owner.path, size=PHONE, touch=True)) for _ in range(count - 1)]
        for phone in (owner, *guests):
            expect(phone.form).to_be_visible()
        return [owner, *guests]

    return start


def points(pad):
    return [row["points"] for row in pad.stored()["rows"]]


def test_two_phones_mix_taps_typing_and_moons_with_one_cut_off(phones):
    owner, guest = phones(count=2)
    owner.enter(0, 1, 2, 3)
    guest.expect_totals("14", "2", "3", "7")

    cut(guest)
    owner.moon(1)
    guest.enter(3, 5, 5, 3)
    guest.remove(2)
    guest.type(0, 26, 0, 0)
    owner.type(10, 10, 3, 3)
    guest.type(10, 10, 3, 3)
    guest.correct(3, 10, 10, 6, 0)
    guest.moon(2)
    owner.expect_totals("50", "12", "32", "36")
    cut(guest, False)

    sees(owner, "pad.disputed", deal=3)
    owner.expect_totals("76", "38", "32", "62")
    guest.tap(guest.page.locator(".choices").get_by_role("button").nth(1))
    for phone in (owner, guest):
        phone.expect_totals("76", "38", "35", "59")
    assert points(owner) == [[14, 2, 3, 7], [26, 0, 26, 26], [10, 10, 6, 0], [26, 26, 0, 26]]


def test_three_phones_in_any_order_lose_nothing_and_end_alike(phones):
    rng, everyone = random.Random(4), phones("classic.t1000", count=3)
    unlike = ([n % 11 + 1, n // 11 + 1, 0, 24 - n % 11 - n // 11] for n in count())
    entered, given_up, offline = [], [], set(everyone[1:])
    for phone in offline:
        cut(phone)

    def saved():
        rows = everyone[0].stored()["rows"]
        return [each["points"] for row in rows for each in (row, *row["rivals"])]

    def settle_down():
        """Until every connected phone has sent what it owes and shows the rows that are stored."""
        connected = [phone for phone in everyone if phone not in offline]
        for phone in connected:
            phone.page.wait_for_function(
                "() => !Object.keys(localStorage).join().includes('.pad.')"
            )
        due = points(everyone[0])
        for phone in connected:
            wait_until(lambda phone=phone: phone.shown_rows() == due)

    for _ in range(36):
        phone = rng.choice(everyone)
        act = rng.choice(["cut", "add", "add", "add", "correct", "correct", "remove", "undo"])
        shown = phone.shown_rows()
        deal = rng.choice(range(len(shown))[-2:]) if shown else None
        if act == "cut":
            offline ^= {phone}
            cut(phone, phone in offline)
        elif act in ("add", "undo") or deal is None:
            entered.append(next(unlike))
            phone.type(*entered[-1])
            if act == "undo":
                settle_down()
                phone.press("pad.undo")
                given_up.append(entered[-1])
        elif act == "correct":
            entered.append(next(unlike))
            phone.correct(deal + 1, *entered[-1])
            given_up.append(shown[deal])
        elif not phone.page.locator(".choices").count():
            phone.remove(deal + 1)
            given_up.append(shown[deal])
        settle_down()
    for phone in everyone:
        cut(phone, False)
        offline.discard(phone)
        settle_down()
    assert sorted(saved()) == sorted(each for each in entered if each not in given_up)


def test_the_same_deal_is_asked_about_however_it_is_entered(phones):
    owner, guest = phones(count=2)
    pairs = [
        (lambda phone: phone.enter(0, 1, 2, 3), lambda phone: phone.type(14, 2, 3, 7)),
        (lambda phone: phone.moon(0), lambda phone: phone.enter(0, 13)),
        (lambda phone: phone.type(0, 26, 26, 26), lambda phone: phone.moon(0)),
    ]
    for deal, (first, second) in enumerate(pairs, start=1):
        first(owner)
        sees(guest, "pad.entered-elsewhere", deal=deal)
        second(guest)
        guest.press("pad.same-deal")
    assert len(points(owner)) == 3


def test_moon_and_type_work_after_another_phone_saves(phones):
    owner, guest = phones(count=2)
    owner.enter(0, 1, 2, 3)
    sees(guest, "pad.entered-elsewhere", deal=1)
    guest.moon(1)
    sees(owner, "pad.entered-elsewhere", deal=2)
    owner.type(10, 10, 3, 3)
    guest.expect_totals("50", "12", "32", "36")


def test_saving_a_row_unchanged_keeps_its_answers_until_they_are_asked_again(phones):
    (pad,) = phones("omnibus")
    pad.type(16, 0, 0, 0)
    pad.press("pad.yes")
    pad.expect_totals("−10", "26", "26", "26")
    pad.press("pad.correct", deal=1)
    pad.press("pad.save")
    pad.type(4, 4, 4, 4)
    pad.expect_totals("−6", "30", "30", "30")
    pad.press("pad.correct", deal=1)
    pad.press("pad.ask-again")
    pad.press("pad.no")
    pad.expect_totals("20", "4", "4", "4")


def test_a_lone_minus_number_is_a_penalty(phones):
    (pad,) = phones("black-lady")
    pad.type("−20", 0, 0)
    pad.expect_totals("−20", "0", "0", "−6")


def test_a_followers_first_entries_are_listed_and_sent_after_the_tab_is_closed(phones):
    owner, guest = phones(count=2)
    cut(guest)
    guest.enter(0, 1, 2, 3)
    guest.page.close()
    guest.visitor.context.set_offline(False)
    home = guest.visitor.context.new_page()
    home.route("**/edits", lambda route: route.abort())
    home.goto("/")
    listed = home.get_by_role("link", name="Ann, Bob, Cy, Dee")
    expect(listed).to_contain_text(guest.words("pad.waiting", count=1))
    home.unroute("**/edits")
    owner.expect_totals("14", "2", "3", "7")
    expect(listed).to_contain_text(guest.words("table.deal", number=2))


def test_edits_that_waited_from_before_entries_had_ids_are_sent(phones):
    (pad,) = phones()
    pad.enter(0, 1, 2, 3)
    pad.expect_totals("14", "2", "3", "7")
    stored = pad.stored()
    stored.pop("uncounted", None)
    for part in (*stored["rows"], stored["undo"]):
        part.pop("entries", None)
    edits = [
        {"id": "a", "type": "add", "after": None, "entry": numbers(1, 1, 4, 20)},
        {"id": "b", "type": "remove", "row": "a"},
        {"id": "c", "type": "add", "after": stored["rows"][0]["id"], "entry": numbers(6, 6, 6, 8)},
    ]
    outbox = [f"hearts.pad.{stored['id']}", json.dumps({"edits": edits, "pad": stored})]
    pad.page.evaluate("outbox => localStorage.setItem(...outbox)", outbox)
    pad.visitor.expects_failed_requests = True
    pad.page.route_web_socket("**/events*", lambda socket: None)
    pad.page.route("**/api/pads/**", lambda route: route.abort())
    pad.page.reload()
    sees(pad, "pad.waiting", count=3)
    pad.page.unroute("**/api/pads/**")
    pad.expect_totals("20", "8", "9", "15")


@pytest.mark.parametrize(("answer", "winner", "rows"), [("remove", "Dee", 1), ("count", "Cy", 3)])
def test_deals_entered_offline_after_the_end_are_asked_about(phones, answer, winner, rows):
    (pad,) = phones("classic.t20")
    cut(pad)
    for deal in ((21, 2, 2, 1), (0, 6, 0, 20), (0, 6, 0, 20)):
        pad.type(*deal)
    cut(pad, False)
    expect(pad.page.locator("tbody:not(.waiting)")).to_have_count(3)
    expect(pad.page.get_by_role("heading", name="Dee wins")).to_be_visible()
    pad.visitor.check_page()
    pad.press(f"pad.{answer}-rest", count=2)
    expect(pad.page.locator("tbody:not(.waiting)")).to_have_count(rows)
    expect(pad.page.get_by_text(pad.words("pad.not-counted"))).to_have_count(0)
    expect(pad.page.get_by_role("heading", name=f"{winner} wins")).to_be_visible()


def test_a_double_tap_counts_once(phones):
    (pad,) = phones()
    pad.enter(0, 1, 2, 3)
    pad.enter(1, 1, 2, 3)
    pad.expect_totals("15", "17", "6", "14")
    pad.press("pad.moon")
    pad.double_tap(pad.form.get_by_role("button", name="Cy"))
    pad.expect_totals("41", "43", "6", "40")
    queen = pad.form.get_by_role("group", name=pad.words("pad.who-took", card="♠Q"))
    expect(queen.get_by_role("button", pressed=False)).to_have_count(4)
    pad.double_tap(pad.visitor.button("pad.undo").first)
    pad.type(1, 1, 4, 20)
    pad.expect_totals("16", "18", "10", "34")


def test_a_download_that_fails_says_so(phones):
    (pad,) = phones()
    pad.press("pad.more")
    cut(pad)
    pad.tap(pad.page.get_by_text(pad.words("pad.export-csv")))
    expect(pad.page.get_by_role("alert")).to_have_text(pad.words("app.unreachable"))


def test_nothing_is_too_small_to_read_or_to_tap(phones):
    (pad,) = phones("spot", names=NAMES)
    pad.form.locator(".keys button").first.tap()
    assert pad.page.evaluate(SMALL) == []
    pad.type(20, 20, 20, 20, 20)
    expect(pad.page.locator("tbody:not(.waiting)")).to_have_count(1)
    assert pad.page.evaluate(SMALL) == []
