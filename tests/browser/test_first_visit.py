"""The server's prerendered pages, under its content security policy."""

import pytest
from playwright.sync_api import expect

from hearts.locales import LANGUAGES
from tests.support.at_table import LEGAL, table_of
from tests.support.browser import PHONE
from tests.support.first_visit import (
    APP_SCRIPT,
    boxes,
    open_without_app,
    refuse_all_but_the_first_screen,
)
from tests.support.page_weight import STATIC


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_first_screen_works_with_only_the_files_that_are_weighed(visit, language):
    visitor = visit("about:blank", language=language)
    refuse_all_but_the_first_screen(visitor, STATIC)
    visitor.page.goto("/", wait_until="commit")
    expect(visitor.button("home.deal")).to_be_visible()
    expect(visitor.page.locator(".prerendered")).to_have_count(0)
    expect(visitor.page.get_by_text(visitor.words("preset.black-lady"))).to_be_visible()


def test_a_tap_on_the_rules_before_the_script_deals_that_game(visit):
    visitor = visit("about:blank", size=PHONE, touch=True)
    let_app_come = open_without_app(visitor, "/en/rules/omnibus/")
    visitor.press(visitor.button("chooser.play-these"))
    let_app_come()
    visitor.page.wait_for_url("**/t/*")
    assert table_of(visitor)["rules"]["code"] == "omnibus"


@pytest.mark.parametrize("address", ["/", "/rules/spot"])
def test_nothing_moves_when_the_app_takes_over(visit, address):
    visitor = visit("about:blank", size=PHONE, language="ja")
    let_app_come = open_without_app(visitor, address)
    before = boxes(visitor)
    let_app_come()
    assert boxes(visitor) == before


def test_someone_who_has_been_here_is_not_shown_a_newcomers_screen(visit):
    visitor = visit("/", hasFinishedGame=True)
    expect(visitor.link("lesson.learning-line")).to_have_attribute("href", "/learn")
    visitor.expects_failed_requests = True
    visitor.page.route(APP_SCRIPT, lambda route: route.abort())
    visitor.page.reload()
    expect(visitor.page.locator(".prerendered")).to_have_count(1)
    expect(visitor.page.locator(".prerendered")).to_be_hidden()


def test_the_rules_stay_readable_when_the_server_stops_answering(visit):
    visitor = visit("about:blank")
    visitor.expects_failed_requests = True
    visitor.page.route("**/api/**", lambda route: route.abort())
    with visitor.page.expect_event("requestfailed"):
        visitor.page.goto("/en/rules/classic/")
    with visitor.page.expect_event("requestfailed"):
        aim = visitor.page.get_by_role("heading", name=visitor.words("rulebook.title-aim"))
    expect(aim).to_be_visible()
    visitor.page.unroute("**/api/**")
    expect(visitor.page.locator(".prerendered")).to_have_count(0)
    expect(aim).to_be_visible()


def test_the_first_scene_opens_at_the_learners_turn(visit):
    visitor = visit("about:blank", speed="slow")
    visitor.page.clock.install(time=0)
    visitor.page.clock.pause_at(1000)
    visitor.page.goto("/learn")
    expect(visitor.page.locator(LEGAL)).to_have_count(3)
