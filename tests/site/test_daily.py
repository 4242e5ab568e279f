"""The daily deal on a phone with no connection, as its clock and its time zone change."""

from datetime import date, datetime

from playwright.sync_api import expect

from hearts.core.cards import texts
from hearts.learn.daily import SEAT, deal_of
from tests.support.at_table import has_move, make_pass, play_deal
from tests.support.browser import PHONE
from tests.support.installing import wait_until_kept
from tests.support.on_device import hand_of, stored


def test_a_deal_runs_past_midnight_in_tokyo_and_stands_in_honolulu(visit, host):
    player = visit(size=PHONE, language="ja", touch=True)
    page, browser = player.page, player.context.new_cdp_session(player.page)

    def set_clock(time):
        page.clock.set_system_time(datetime.fromisoformat(time))

    def sees_day(text, streak):
        expect(page.locator("main h2").first).to_contain_text(text)
        expect(page.locator("[data-streak]")).to_have_text(f"{streak}日")

    def begins(day):
        player.press(player.button("daily.play"))
        has_move(player)
        expect(page.locator("h1")).to_contain_text(player.words("home.daily"))
        assert hand_of(page) == sorted(texts(deal_of(day).hand(SEAT)))

    wait_until_kept(page)
    player.expects_failed_requests = True
    host.stop()
    browser.send("Emulation.setTimezoneOverride", {"timezoneId": "Asia/Tokyo"})
    set_clock("2024-02-29T23:00+09:00")
    page.reload()
    player.press(player.link("home.daily"))
    sees_day("2月29日", streak=0)
    player.check_page()
    begins(date(2024, 2, 29))
    make_pass(player)

    set_clock("2024-03-01T00:01+09:00")
    play_deal(player)
    expect(page.locator(".game-end")).to_have_count(0)  # Only the comparison names a winner.
    player.press(player.link("daily.see-result"))
    expect(page.locator(".tricks tbody tr")).to_have_count(14, timeout=120_000)
    sees_day("2月29日", streak=1)
    line = page.get_by_role("textbox", name=player.words("daily.share")).input_value()
    said, _, link = line.rpartition(" ")
    assert link == f"{host.url}daily/?2024-02-29"
    assert [digit for digit in said if digit.isdigit()] == list("229")
    player.check_page()
    player.press(player.link("daily.to-today"))
    sees_day("3月1日", streak=1)

    # It is still the 29th there, and the open page follows.
    browser.send("Emulation.setTimezoneOverride", {"timezoneId": "Pacific/Honolulu"})
    sees_day("2月29日", streak=1)
    expect(page.get_by_text(player.words("daily.tomorrow"))).to_be_visible()
    set_clock("2024-03-01T00:01-10:00")
    sees_day("3月1日", streak=1)
    begins(date(2024, 3, 1))
    assert [log["kind"] for log in stored(page, "logs")].count("table") == 2
