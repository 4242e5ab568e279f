"""At the table one press does one thing, and the keyboard finds its way back to the hand."""

import pytest
from playwright.sync_api import expect

from tests.support.at_table import (
    CORNER,
    LEGAL,
    has_move,
    make_move,
    open_at_the_last_card,
    open_table,
    play_deal,
    table_of,
)
from tests.support.browser import PHONE, first_held

BOTS = ["me", "easy", "easy", "easy"]


@pytest.fixture
def player(visit):
    player = visit()
    open_table(player, seats=BOTS, rules={"deals": 1})
    assert has_move(player)
    return player


def make_moves(player, count):
    for _ in range(count):
        assert has_move(player)
        make_move(player)
    assert has_move(player)


def hold_enter(player):
    for _ in range(12):
        player.page.keyboard.down("Enter")
        player.page.wait_for_timeout(30)
    player.page.keyboard.up("Enter")


def undos_sent(player):
    sent = []
    player.page.on("request", lambda r: "undo" in (r.post_data or "") and sent.append(r))
    return sent


def test_the_focus_returns_to_the_hand(player):
    focused = player.page.locator(".hand button:focus")
    make_moves(player, 3)
    player.button("table.undo").click()
    expect(focused).to_have_count(1)

    player.button("app.settings").click()
    player.button("app.close").click()
    expect(focused).to_have_count(1)
    before = focused.get_attribute("data-card")
    player.page.keyboard.press("ArrowRight")
    expect(focused).not_to_have_attribute("data-card", before)

    player.button("table.scores").focus()
    player.page.keyboard.press("ArrowRight")
    expect(focused).to_have_count(1)


def test_holding_enter_neither_sends_the_pass_nor_skips_the_ranking(player, site):
    for _ in range(2):
        player.page.locator(LEGAL).last.click(**CORNER)
    player.page.locator(LEGAL).last.focus()
    hold_enter(player)
    expect(player.button("table.pass")).to_be_enabled()
    assert table_of(player)["passed"] == []

    open_at_the_last_card(player, site.url, seats=BOTS, rules={"deals": 1})
    address = player.page.url
    player.page.locator(LEGAL).focus()
    player.page.keyboard.down("Enter")
    expect(player.page.locator("main[data-phase=game-over]")).to_be_visible()
    hold_enter(player)
    assert player.page.url == address


def test_a_double_click_undoes_once(player):
    make_moves(player, 5)
    sent = undos_sent(player)
    player.button("table.undo").hover()
    for count in (1, 2):
        player.page.mouse.down(click_count=count)
        player.page.mouse.up(click_count=count)
        assert has_move(player)
    assert len(sent) == 1


def test_undo_is_disabled_while_a_move_waits_to_be_sent(player):
    make_moves(player, 1)
    held_up = []
    player.page.route("**/moves", lambda route: held_up.append(route))
    player.page.locator(LEGAL).last.click(**CORNER)
    expect(player.button("table.undo")).to_be_disabled()
    first_held(player.page, held_up).continue_()
    expect(player.button("table.undo")).to_be_enabled()


def test_a_tie_is_explained(visit):
    """A game of one deal in which only the queen scores leaves three players level."""
    player = visit(size=PHONE)
    free_hearts = {f"{rank}H": 0 for rank in "23456789TJQKA"}
    rules = {"deals": 1, "ties": "play-on", "moon": "off", "points": free_hearts}
    open_table(player, seats=BOTS, rules=rules)
    play_deal(player)
    expect(player.button("table.next-deal")).to_be_visible()
    expect(player.page.get_by_text("Tied for first")).to_be_visible()
    expect(player.page.get_by_text("single deal")).to_have_count(0)
