"""The analysis board on a server. The static site takes the same journey in flight mode."""

import random
import re

from playwright.sync_api import expect

from hearts import Rules
from hearts.app.analysis import position_code
from tests.support.board import HAND, enter_and_study, key, settled
from tests.support.browser import PHONE
from tests.support.games import play_out, random_deal


def test_a_real_game_is_tapped_in_on_a_phone_and_studied(visit):
    visitor = visit(size=PHONE, language="ja", touch=True)
    link = enter_and_study(visitor)

    visitor.expects_failed_requests = True
    visitor.page.goto(link[:-2])
    expect(visitor.page.get_by_role("alert")).to_have_text(visitor.words("analysis.damaged-link"))
    visitor.link("analysis.new").tap()
    settled(visitor, "hand")


def test_cards_typed_while_the_line_is_cut_all_arrive_in_order(visit):
    visitor = visit("/en/board/")
    page, visitor.expects_failed_requests = visitor.page, True
    settled(visitor, "hand")
    visitor.check_page()
    page.route("**/api/analysis", lambda route: route.abort())
    page.keyboard.type(" ".join(["10h", *HAND[:4]]))
    page.keyboard.press("Backspace")
    key(visitor, "2C").focus()
    for press in ("ArrowRight", "ArrowDown", "Enter"):
        page.keyboard.press(press)
    expect(page.get_by_role("alert")).to_have_text(visitor.words("app.unreachable"))
    page.unroute("**/api/analysis")
    settled(visitor, "hand")
    chosen = page.locator(".deck [aria-pressed=true]").all()
    assert {each.get_attribute("data-card") for each in chosen} == {"TH", "3D", *HAND[:3]}


def test_a_deal_entered_to_its_end_opens_in_the_review_at_its_own_seat(visit):
    rng = random.Random(1)
    deal = play_out(random_deal(Rules.preset("classic"), rng, number=1), rng)
    visitor = visit(f"/board/{position_code('classic', deal, 2)}")
    page = visitor.page
    # The coach's work is tested elsewhere, so its request is left waiting.
    page.route(re.compile(r"/api/reviews/\w+/1/2(\?|$)"), lambda route: None)
    visitor.button("review.title").dblclick()
    expect(page).to_have_url(re.compile(r"/review/\w+/1/2"))
    expect(visitor.button("review.play-on")).to_be_visible()
    assert len(page.request.get("/api/reviews").json()["games"]) == 1
