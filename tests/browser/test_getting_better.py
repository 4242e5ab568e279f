"""Challenges, statistics and puzzles."""

import pytest
from playwright.sync_api import expect

from hearts.core.cards import texts
from tests.support.at_table import CORNER, LEGAL, in_hand, play_deal, table_of
from tests.support.browser import DESKTOP, PHONE, SIDEWAYS
from tests.support.clients import SHORT_DECK, play
from tests.support.coaching import script_of
from tests.support.mistakes import keep_review, review_with
from tests.support.server import server_thread

DEVICES = [
    {"size": PHONE, "language": "ja", "touch": True},
    {"size": DESKTOP, "language": "en"},
]
devices = pytest.mark.parametrize("device", DEVICES, ids=["phone", "desktop"])


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with server_thread(tmp_path_factory.mktemp("better") / "hearts.db") as running:
        yield running


def finished_game(person, level="easy", **rules):
    players = rules.setdefault("players", 4)
    return play(person.create(rules=rules, seats=["me", *[level] * (players - 1)])["id"], [person])


@devices
def test_a_deal_is_sent_to_a_friend_who_plays_it_and_compares(visit, server, device):
    sender = visit("/", url=server.url, name="<b>Ann</b>", **device)
    script = script_of(sender, server)
    table = finished_game(script, players=6, deals=1)
    sender.page.goto(f"/t/{table['id']}")
    sender.press(sender.button("challenge.send"))
    link = sender.page.get_by_role("textbox", name=sender.words("challenge.title")).input_value()

    friend = visit(link, url=server.url, name="Bob", **device)
    heading = friend.words("challenge.from", name="<b>Ann</b>")
    expect(friend.page.locator("h2")).to_have_text(heading)
    friend.check_page()
    for width, height in (SIDEWAYS, device["size"]):
        friend.page.set_viewport_size({"width": width, "height": height})
        expect(friend.button("challenge.accept")).to_be_in_viewport(ratio=1)
    friend.press(friend.button("challenge.accept"))
    friend.page.locator(LEGAL).first.wait_for()
    dealt = script.get(f"/tables/{table['id']}/record").json()["deals"][0]["hands"][0]
    assert table_of(friend)["hand"] == dealt
    play_deal(friend)
    friend.press(friend.link("challenge.compare"))
    expect(friend.page.locator(".tricks tbody tr")).to_have_count(1 + len(dealt))
    friend.check_page()

    sender.page.goto("/")
    sender.press(sender.link("challenge.yours"))
    expect(sender.page.get_by_role("rowheader", name="Bob")).to_be_visible()


@devices
def test_statistics_chart_each_set_of_comparable_games(visit, server, device):
    visitor = visit("/statistics", url=server.url, **device)
    expect(visitor.page.get_by_text(visitor.words("progress.empty"))).to_be_visible()
    script = script_of(visitor, server)
    finished_game(script, players=6, deals=1)
    finished_game(script, "random", deals=2)
    helped = finished_game(script, deals=2)
    script.move(helped["id"], {"undo": True})
    play(helped["id"], [script])
    finished_game(script, deals=2)

    visitor.page.reload()
    dots, levels = visitor.page.locator(".dot"), visitor.page.locator("main ul li")
    expect(dots).to_have_count(4)
    expect(visitor.page.get_by_text(visitor.words("progress.none-reviewed"))).to_be_visible()
    expect(levels).to_contain_text([visitor.words("level.random"), visitor.words("level.easy")])
    visitor.check_page()
    visitor.page.get_by_label(visitor.words("progress.help-used"), exact=True).check()
    expect(dots).to_have_count(2)
    visitor.page.locator("select").select_option(index=1)
    expect(dots).to_have_count(0)
    expect(levels).to_have_count(1)


def test_a_rating_comes_with_ten_deals_and_suggests_opponents(visit, server):
    visitor = visit("/", url=server.url, hasFinishedGame=True, levels=["master"], **DEVICES[0])
    script = script_of(visitor, server)
    table = finished_game(script, **SHORT_DECK, deals=10, ties="share")
    rating = script.get("/me/rating").json()["rating"]
    level = visitor.words(f"level.{rating['next_opponents']}")
    visitor.page.goto(f"/t/{table['id']}")
    visitor.press(visitor.link("rating.now", rating=rating["value"], amount=rating["uncertainty"]))
    expect(visitor.page.locator("[data-rating]")).to_have_text(str(rating["value"]))
    visitor.check_page()
    visitor.page.goto("/new")
    visitor.press(visitor.button("rating.choose", level=level))
    expect(visitor.page.get_by_label(level, exact=True).first).to_be_checked()


@devices
def test_a_mistake_comes_back_as_a_puzzle(visit, server, device):
    visitor = visit("/puzzles", url=server.url, **device)
    expect(visitor.page.locator("header")).to_contain_text(visitor.words("course.difficulty-1"))
    review = review_with([5, 0, 0, 9])
    cookie = script_of(visitor, server).http.cookies["hearts"]
    keep_review(server, cookie, review)
    passing, *_, playing = review.moves

    visitor.page.reload()
    visitor.press(visitor.button("puzzle.so-far"))
    expect(visitor.page.locator("dialog tbody tr")).to_have_count(playing.trick)
    visitor.check_page()
    visitor.press(visitor.button("app.close"))
    for card in texts(playing.played) * (2 if visitor.touch else 1):
        visitor.press(in_hand(visitor, card), **CORNER)
    expect(visitor.page.locator(".slip.wrong")).to_contain_text("9")
    expect(visitor.page.locator(".prompt .words")).not_to_contain_text(
        visitor.words("table.turn-of", name="").strip()
    )
    visitor.check_page()
    visitor.press(visitor.button("lesson.next"))

    expect(visitor.page.locator(".tray")).to_be_visible()
    for card in texts(passing.best):
        visitor.press(in_hand(visitor, card), **CORNER)
    visitor.press(visitor.button("table.pass"))
    expect(visitor.page.locator(".slip.right")).to_be_visible()
    visitor.press(visitor.button("lesson.next"))
    expect(visitor.page.locator("header")).to_contain_text(visitor.words("course.difficulty-1"))


def test_the_costliest_kind_of_error_leads_to_its_puzzles(visit, server):
    visitor = visit("/", url=server.url, size=PHONE)
    script = script_of(visitor, server)
    finished_game(script, players=6, deals=1)
    cookie = script.http.cookies["hearts"]
    keep_review(server, cookie, review_with([9, 0, 0, 5]))
    visitor.page.goto("/statistics")
    worst = visitor.page.locator(".kind").first
    expect(worst).to_contain_text(visitor.words("progress.theme-passing"))
    visitor.press(worst.get_by_role("link"))
    expect(visitor.page.locator(".tray")).to_be_visible()
    expect(visitor.page.locator("header")).to_contain_text(visitor.words("puzzle.left", count=1))


@pytest.mark.slow
def test_the_statistics_page_has_the_coach_review_a_deal(visit, server):
    visitor = visit("/", url=server.url)
    finished_game(script_of(visitor, server), players=6, deals=1)
    visitor.page.goto("/statistics")
    visitor.press(visitor.button("progress.review-latest", count=1))
    expect(visitor.link("progress.to-puzzles")).to_be_visible(timeout=300_000)
    expect(visitor.page.get_by_text(visitor.words("progress.of-reviewed", count=1))).to_be_visible()
