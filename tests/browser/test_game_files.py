"""Other programs' games, from the file button to a review or the analysis board."""

import re

from playwright.sync_api import expect

from tests.browser.test_coach import import_file, wait_for_review
from tests.support.browser import PHONE
from tests.support.coaching import judge, uncompiled  # noqa: F401
from tests.support.game_files import played, trick_lines


def test_bare_tricks_are_reviewed_under_assumed_rules_that_can_be_changed(visit, server, judge):  # noqa: F811
    judge.let_all_through()
    visitor = visit("/review", url=server.url, size=PHONE, language="ja", touch=True)
    page, deal = visitor.page, played(3, "black-lady")
    visitor.expects_failed_requests = True
    import_file(visitor, "name,score\n")
    expect(page.get_by_role("alert")).to_contain_text(visitor.words("files.forms"))

    import_file(visitor, trick_lines(deal))
    wait_for_review(visitor)
    expect(page.locator("main")).to_contain_text("とみなして")
    visitor.press(visitor.button("chooser.change"))
    page.get_by_role("radio", name=visitor.words("preset.classic")).first.check()
    visitor.press(visitor.button("files.read-so"))
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("行目")
    visitor.check_page()

    page.get_by_role("radio", name=visitor.words("preset.black-lady")).first.check()
    visitor.press(visitor.button("files.read-so"))
    chosen = visitor.words("files.chosen", rules=visitor.words("preset.black-lady"))
    expect(page.get_by_text(chosen)).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(0)
    wait_for_review(visitor)


def test_the_pages_own_example_opens_on_the_board(visit):
    visitor = visit("/review", size=PHONE, language="ja")
    visitor.expects_failed_requests = True
    import_file(visitor, visitor.words("files.example"))
    opening = visitor.link("files.open-as", name="自分")
    expect(opening).to_be_visible()
    visitor.check_page()
    visitor.press(opening)
    visitor.page.wait_for_url(re.compile("/board/"))
    expect(visitor.page.locator("main")).to_have_attribute("data-step", "play")
