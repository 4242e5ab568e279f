"""Hints at the table, and the way from a finished deal to its review and on to a replay."""

import random
import re

import pytest
from playwright.sync_api import expect

from hearts import Game, Record, Rules
from tests.support.at_table import (
    CORNER,
    LEGAL,
    has_move,
    in_hand,
    make_pass,
    open_table,
    play_deal,
    table_of,
)
from tests.support.browser import DESKTOP, PHONE, SIDEWAYS
from tests.support.coaching import judge, short_record, uncompiled  # noqa: F401
from tests.support.games import play_out
from tests.support.server import server_thread
from tests.support.worth import quick_analysis  # noqa: F401

# The first review may have to wait for the search to compile.
COMPILED_MS = 240_000


def cards_in(locator):
    return sorted(locator.evaluate_all("cards => cards.map(card => card.dataset.card)"))


def import_file(visitor, text):
    file = {"name": "game.json", "mimeType": "application/json", "buffer": text.encode()}
    visitor.page.locator("input[type=file]").set_input_files(file)


def wait_for_review(visitor):
    expect(visitor.page.get_by_text(visitor.words("review.luck"), exact=True)).to_be_visible(
        timeout=COMPILED_MS
    )


def test_a_hint_raises_its_cards_says_why_and_goes_with_the_move(visit):
    visitor = visit(size=PHONE, language="ja", touch=True)
    page = visitor.page
    open_table(visitor, seats=["me", "easy", "easy", "easy"])
    has_move(visitor)
    visitor.press(visitor.button("review.hint"))
    expect(page.locator(".advice")).to_contain_text("。")
    visitor.check_page()
    suggested = cards_in(page.locator(".hand .suggested"))
    assert len(suggested) == 3
    for card in suggested:
        visitor.press(in_hand(visitor, card), **CORNER)
    visitor.press(visitor.button("table.pass"))
    expect(page.locator("main[data-phase=play]")).to_be_visible()
    expect(page.locator(".advice, .suggested")).to_have_count(0)
    assert sorted(table_of(visitor)["passed"]) == suggested


def test_the_coach_thinks_ahead_only_for_someone_who_took_the_last_hint(visit):
    visitor, asked = visit(), []
    page = visitor.page
    page.on("request", lambda request: request.url.endswith("/hint") and asked.append(request))
    open_table(visitor, rules={"opening": "rotate"}, seats=["me", "easy", "easy", "easy"])
    has_move(visitor)
    visitor.press(visitor.button("review.hint"))
    expect(page.locator(".hand .suggested")).to_have_count(3)
    with page.expect_response("**/hint") as ahead:
        make_pass(visitor)
    expect(page.locator(".advice, .suggested")).to_have_count(0)

    visitor.press(visitor.button("review.hint"))
    expect(page.locator(".hand .suggested")).to_have_count(1)
    assert cards_in(page.locator(".hand .suggested")) == ahead.value.json()["cards"]
    play_deal(visitor)
    assert len(asked) == 3


def test_keys_ask_for_a_hint_and_undo(visit):
    visitor = visit()
    page = visitor.page
    open_table(visitor, seats=["me", "easy", "easy", "easy"])
    make_pass(visitor)
    has_move(visitor)
    page.keyboard.press("Control+z")
    expect(page.locator("main[data-phase=pass][aria-busy=false]")).to_be_visible()
    page.keyboard.press("h")
    expect(page.locator(".hand .suggested")).to_have_count(3)


@pytest.mark.parametrize("size", [PHONE, SIDEWAYS])
def test_a_hint_leaves_no_button_half_covered(visit, size):
    visitor = visit(size=size)
    open_table(visitor, seats=["me", "easy", "easy", "easy"])
    has_move(visitor)
    button = visitor.button("review.hint").bounding_box()
    visitor.press(visitor.button("review.hint"))
    assert visitor.page.locator(".advice").bounding_box()["y"] <= button["y"]


@pytest.mark.parametrize("allowed", [False, True])
def test_friends_have_hints_only_if_the_host_allows_them(visit, allowed):
    host = visit("/friends")
    host.page.get_by_role("switch", name=host.words("review.hints-switch")).set_checked(allowed)
    host.press(host.button("friends.open"))
    host.page.wait_for_url("**/t/*")
    table = table_of(host)["id"]
    visit().context.request.post(f"/api/tables/{table}/join", data={})
    host.context.request.post(f"/api/tables/{table}/start", data={"level": "easy"})
    expect(host.page.locator(LEGAL).first).to_be_visible()
    expect(host.button("review.hint")).to_have_count(int(allowed))


def test_a_finished_deal_leads_to_its_review_and_on_to_a_replay(visit):
    visitor = visit(size=PHONE, language="ja", touch=True)
    page = visitor.page
    first = open_table(visitor, rules={"players": 6}, seats=["me", *["easy"] * 5])
    play_deal(visitor)
    visitor.press(visitor.link("review.title"))
    wait_for_review(visitor)
    visitor.check_page()

    visitor.press(page.locator(".decisions button").last)
    expect(page.locator(".said .grade")).to_be_visible()
    expect(page.locator(".own .made")).not_to_have_count(0)
    visitor.press(visitor.button("review.all-hands"))
    expect(page.locator(".stepper dd")).to_have_count(5)
    visitor.check_page()
    hand, trick = cards_in(page.locator(".own [data-card]")), cards_in(page.locator(".trick .card"))

    visitor.press(visitor.button("review.play-on"))
    page.wait_for_url("**/t/*")
    assert has_move(visitor)
    replay = table_of(visitor)
    assert replay["id"] != first
    assert (sorted(replay["hand"]), sorted(replay["trick"]["cards"])) == (hand, trick)
    expect(page.get_by_text(visitor.words("review.playing-on"))).to_be_visible()
    play_deal(visitor)
    expect(visitor.link("review.back-to-it")).to_be_visible()

    page.go_back()
    expect(page.locator(".said .grade")).to_be_visible()
    assert cards_in(page.locator(".own [data-card]")) == hand


@pytest.mark.parametrize("size", [PHONE, SIDEWAYS])
def test_a_step_brings_the_trick_the_hand_and_the_comment_into_view(visit, size):
    visitor = visit("/review", size=size, language="ja")
    expect(visitor.button("home.deal")).to_be_visible()
    import_file(visitor, short_record().dumps())
    wait_for_review(visitor)
    for key in ("review.forward", "review.steps"):
        visitor.page.evaluate("scrollTo(0, 0)")
        visitor.button(key).dispatch_event("click")
        for part in (".felt", ".own", ".said", ".ways"):
            expect(visitor.page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_a_record_is_imported_and_stepped_through_by_keyboard(visit):
    visitor = visit(size=DESKTOP)
    page, record = visitor.page, short_record(deals=2)
    visitor.expects_failed_requests = True
    visitor.press(visitor.link("review.door-line"))

    import_file(visitor, "{}")
    expect(page.get_by_role("alert")).to_contain_text("hearts-game")
    import_file(visitor, record.dumps())
    page.get_by_label(visitor.words("review.deal"), exact=True).select_option(index=1)
    page.wait_for_url(re.compile(r"/1/0$"))
    page.get_by_label(visitor.words("review.seat"), exact=True).select_option(index=2)
    page.wait_for_url(re.compile(r"/1/2$"))
    wait_for_review(visitor)
    expect(page.get_by_role("group", name="<b>花</b>")).to_be_visible()
    visitor.check_page()

    deal = record.game.deals[1]
    assert cards_in(page.locator(".own [data-card]")) == sorted(map(str, deal.dealt(2)))
    for _ in range(1 + len(deal.plays) + len(deal.tricks)):
        page.keyboard.press("ArrowRight")
    expect(visitor.button("review.forward")).to_be_disabled()
    assert cards_in(page.locator(".trick .card")) == sorted(map(str, deal.tricks[-1].cards))


@pytest.fixture
def server(tmp_path):
    """Name it before `visit`, so that it outlasts a page that is still weighing a move."""
    """It runs in this process, where a quick judge can stand in for the search."""
    with server_thread(tmp_path / "hearts.db") as running:
        yield running


@pytest.mark.usefixtures("quick_analysis")
def test_a_review_of_the_clubs_game_has_both_passes_and_the_widow(server, visit, judge):  # noqa: F811
    judge.let_all_through()
    game = Game(Rules.preset("nakayoshi", players=7), seed=1)
    deal = play_out(game.deal, random.Random(1))
    visitor = visit("/review", url=server.url, size=PHONE, language="ja", touch=True)
    page = visitor.page
    import_file(visitor, Record(game, preset="nakayoshi").dumps())
    wait_for_review(visitor)
    for number in (0, 1):
        visitor.press(page.locator(".decisions button").nth(number))
        assert cards_in(page.locator(".own .made")) == sorted(map(str, deal.passes[number][0]))
    assert page.url.endswith("#second-pass")
    page.reload()
    expect(page.locator(".said")).to_contain_text(visitor.words("review.second-pass"))
    expect(page.locator(".widow .back")).to_have_count(1)
    visitor.press(visitor.button("review.all-hands"))
    expect(page.locator(".stepper dd").last.locator("b")).to_have_count(3)
    visitor.check_page()

    hand = cards_in(page.locator(".own [data-card]"))
    visitor.press(visitor.button("review.play-on"))
    page.wait_for_url("**/t/*")
    replay = table_of(visitor)
    assert (replay["pass_size"], sorted(replay["hand"])) == (1, hand)
    page.goto(f"/review/{replay['parent'].partition('/')[2]}?replay={replay['id']}")
    page.wait_for_url("**#second-pass")
