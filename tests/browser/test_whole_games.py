"""Whole games and deals, by each way of playing."""

from playwright.sync_api import expect

from hearts import Record
from tests.support.at_table import (
    CORNER,
    LEGAL,
    fill_tray,
    has_move,
    in_hand,
    make_pass,
    open_table,
    phase_of,
    play_deal,
    table_of,
)
from tests.support.browser import PHONE
from tests.support.clients import play


def test_a_black_lady_game_past_100_begun_and_ended_by_clicking(visit, site):
    player = visit()
    page = player.page
    player.check_page()
    player.button("home.deal").click()
    fill_tray(player)
    player.check_page()
    assert {seat["level"] for seat in table_of(player)["seats"][1:]} == {"easy"}

    play_deal(player)
    player.check_page()
    # A script plays on until one more deal could end the game.
    address, id = page.url, table_of(player)["id"]
    page.goto("about:blank")
    play(id, [player.script(site.url)], lambda table: max(table["totals"]) > 100 - 26)
    page.goto(address)
    assert not has_move(player)
    while phase_of(player) != "game-over":
        player.button("table.next-deal").click()
        expect(page.locator("main")).to_have_attribute("data-phase", "pass")
        play_deal(player)
    player.check_page()

    table = table_of(player)
    assert table["rules"]["code"] == "black-lady"
    assert max(table["totals"]) > 100
    shown = [int(text.replace("−", "-")) for text in page.locator("main tbody b").all_inner_texts()]
    assert shown == [-total for total in sorted(table["totals"])]
    expect(page.locator(".story .name b")).to_have_text(
        page.locator("main tbody b").all_inner_texts()
    )

    player.button("table.scores").click()
    expect(page.locator("dialog tbody tr")).to_have_count(table["deal"] + 1)
    player.check_page()
    with page.expect_download() as download:
        player.button("table.record").click()
    assert list(Record.loads(download.value.path().read_bytes()).game.totals) == table["totals"]

    page.keyboard.press("Escape")
    player.button("table.rematch").click()
    expect(page.locator("main")).to_have_attribute("data-phase", "pass")
    assert {seat["level"] for seat in table_of(player)["seats"][1:]} == {"easy"}


def test_a_deal_by_touch_on_a_phone(visit):
    player = visit(size=PHONE, language="ja", touch=True, motion=True)
    player.check_page()
    player.button("home.deal").tap()
    make_pass(player)
    assert has_move(player)
    player.check_page()

    card = player.page.locator(LEGAL).first.get_attribute("data-card")
    in_hand(player, card).tap(**CORNER)
    expect(in_hand(player, card)).to_contain_class("raised")
    assert card in table_of(player)["hand"]
    in_hand(player, card).tap(**CORNER)
    expect(in_hand(player, card)).to_have_count(0)

    play_deal(player)
    player.check_page()
    assert table_of(player)["phase"] == "deal-over"


def test_a_deal_by_keyboard_alone(visit):
    player = visit(motion=True)
    page, keys = player.page, player.page.keyboard
    deal = player.button("home.deal")
    expect(deal).to_be_visible()
    for _ in range(6):
        if not deal.evaluate("button => button === document.activeElement"):
            keys.press("Tab")
    keys.press("Enter")

    assert has_move(player)
    keys.press("End")
    for left in (12, 11, 10):
        expect(page.locator(".hand :focus")).to_have_count(1)
        keys.press("Space")
        expect(page.locator(".hand button")).to_have_count(left)
    expect(player.button("table.pass")).to_be_focused()
    keys.press("Enter")
    expect(page.locator("main")).to_have_attribute("data-phase", "play")

    while has_move(player):
        # The focus comes to a card that can be played, and the arrows come round to it again.
        card = page.locator(f"{LEGAL}:focus").get_attribute("data-card")
        keys.press("ArrowLeft")
        keys.press("ArrowRight")
        keys.press("Enter")
        expect(in_hand(player, card)).to_have_count(0)
    expect(page.get_by_role("log")).to_contain_text("the trick")
    expect(player.button("table.next-deal")).to_be_focused()
    keys.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Deal 2")


def test_forced_cards_play_themselves_when_asked(visit):
    player = visit(playForced=True)
    open_table(player, preset="hearts-only", rules={"players": 6}, seats=["me"] + ["easy"] * 5)
    page = player.page
    choice = f"{LEGAL} ~ .legal, .scores"
    while page.locator(choice).first.wait_for() or not page.locator(".scores").count():
        card = in_hand(player, page.locator(LEGAL).last.get_attribute("data-card"))
        card.click(**CORNER)
        expect(card).to_have_count(0)
    # The last card is always forced, and only choices were clicked.
    assert table_of(player)["hand"] == []
