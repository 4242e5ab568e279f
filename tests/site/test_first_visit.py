"""The site's real HTML, its addresses, and what works before Python has come."""

import json
import re
from urllib.parse import urljoin, urlsplit
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from benchmarks.phone_line import as_sent
from hearts.core.presets import PRESETS
from hearts.locales import LANGUAGES, say
from tests.browser.test_lesson import PART_ENDS, WRONG_MOVES, make, solve
from tests.support.at_table import LEGAL
from tests.support.browser import DESKTOP, PHONE
from tests.support.first_visit import (
    APP_SCRIPT,
    boxes,
    open_without_app,
    refuse_all_but_the_first_screen,
)
from tests.support.lesson import RIGHT_MOVES
from tests.support.page_weight import MOST_BYTES, first_screen_files, weight
from tests.support.site import PUBLISHED_AT, ROOT


@pytest.fixture
def newcomer(visit):
    """Opens a browser at no page yet, to which Python never comes."""
    contexts = []

    def open_browser(**device):
        visitor = visit("about:blank", **device)
        visitor.context.route("**/*.pack", lambda route: None)
        contexts.append(visitor.context)
        return visitor

    yield open_browser
    for context in contexts:
        context.unroute_all(behavior="ignoreErrors")


def file_at(site_folder, url):
    path = urlsplit(url).path.removeprefix(urlsplit(PUBLISHED_AT).path)
    return site_folder / (f"{path}index.html" if url.split("?")[0].endswith("/") else path)


def test_every_route_and_everything_that_a_page_names_is_a_file(site_folder):
    routes = json.loads((ROOT / "web/src/app/routes.json").read_text("utf-8"))
    named = {f"{PUBLISHED_AT}{route['folder']}/" for route in routes}
    for page in site_folder.rglob("*.html"):
        url = PUBLISHED_AT + page.relative_to(site_folder).as_posix()
        found = re.findall(r'(?: href| src|"og:image" content)="([^"#]+)', page.read_text("utf-8"))
        named.update(urljoin(url, address) for address in found)
    assert f"{PUBLISHED_AT}preview.jpg" in named
    assert [url for url in named if not url.startswith(PUBLISHED_AT)] == []
    assert [url for url in named if not file_at(site_folder, url).is_file()] == []


def test_the_whole_site_is_sent_in_10_mb(site_folder):
    assert sum(len(as_sent(path)) for path in site_folder.rglob("*") if path.is_file()) <= 10e6


def test_each_page_of_the_sitemap_has_its_own_title_and_names_its_translations(site_folder):
    listed = [each[0].text for each in ElementTree.parse(site_folder / "sitemap.xml").getroot()]
    pages = {url: file_at(site_folder, url).read_text("utf-8") for url in listed}
    titles = {re.search("<title>(.+)</title>", html)[1] for html in pages.values()}
    assert len(titles) == 1 + len(LANGUAGES) * (2 + len(PRESETS))
    for url, html in pages.items():
        assert f'rel="canonical" href="{url}"' in html
        versions = dict(re.findall(r'hreflang="(.+?)" href="(.+?)"', html))
        assert versions.keys() == {*LANGUAGES, "x-default"}
        assert url in versions.values()
        assert all(f'<html lang="{each}"' in pages[versions[each]] for each in LANGUAGES)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rules_are_found_and_read_without_scripts(chromium, host, language):
    with chromium.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(host.url)
        if language == "en":
            page.get_by_role("link", name="English").click()
        page.get_by_role("link", name=say(language, "home.rules-line")).click()
        page.get_by_role("link", name=say(language, "preset.spot")).click()
        expect(page).to_have_url(f"{host.url}{language}/rules/spot/")
        expect(page.locator("article")).to_contain_text("500")
        expect(page.locator("figure svg").first).to_be_visible()
        expect(page.get_by_role("button")).to_have_count(0)
        page.get_by_role("link", name=say(language, "app.home"), exact=True).click()
        expect(page.get_by_role("heading", level=1)).to_have_text(say(language, "app.title"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_first_screen_works_with_80_kb_of_script_and_styles(newcomer, site_folder, language):
    assert weight(first_screen_files(language, site_folder), site_folder) <= MOST_BYTES
    visitor = newcomer(language=language)
    refuse_all_but_the_first_screen(visitor, site_folder)
    visitor.page.goto("./", wait_until="commit")
    expect(visitor.button("home.deal")).to_be_visible()
    expect(visitor.page.locator(".prerendered")).to_have_count(0)
    expect(visitor.page.get_by_text(visitor.words("preset.black-lady"))).to_be_visible()
    expect(visitor.page.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize(("language", "size"), [("ja", PHONE), ("en", DESKTOP)])
@pytest.mark.parametrize("address", ["./", "{}/rules/black-lady/"])
def test_nothing_moves_when_the_app_takes_over(newcomer, address, language, size):
    visitor = newcomer(size=size, language=language)
    let_app_come = open_without_app(visitor, address.format(language))
    visitor.page.evaluate("scrollTo(0, 900)")
    before = boxes(visitor)
    let_app_come()
    assert boxes(visitor) == before
    assert visitor.words("app.title") in visitor.page.title()
    visitor.check_page()


def test_presses_before_the_script_are_carried_out(visit):
    visitor = visit("about:blank", size=PHONE, language="ja", touch=True)
    let_app_come = open_without_app(visitor, "./")
    visitor.press(visitor.page.get_by_text(visitor.words("home.windows")))
    visitor.press(visitor.button("app.settings"))
    visitor.press(visitor.button("home.deal"))
    let_app_come()
    visitor.page.locator(LEGAL).first.wait_for(timeout=120_000)
    expect(visitor.page.locator("header")).to_contain_text(visitor.words("preset.classic"))

    table = visitor.page.url
    assert re.search(r"/t/\?[\w-]+$", table)
    visitor.page.go_back()
    expect(visitor.page.locator("li a")).to_have_js_property("href", table)
    visitor.page.goto(table)
    visitor.page.locator(LEGAL).first.wait_for(timeout=120_000)


def test_a_script_that_failed_can_be_tried_again(newcomer):
    visitor = newcomer()
    visitor.expects_failed_requests = True
    visitor.page.clock.install()
    visitor.page.route(APP_SCRIPT, lambda route: route.abort(), times=1)
    visitor.page.goto("en/")
    visitor.page.clock.fast_forward(10_000)
    expect(visitor.button("app.retry")).to_be_hidden()
    visitor.press(visitor.button("app.settings"))
    visitor.page.clock.fast_forward(10_000)
    visitor.press(visitor.button("app.retry"))
    expect(visitor.page.locator(".prerendered")).to_have_count(0)


def test_the_language_of_an_address_is_shown_and_kept_until_it_is_changed(newcomer, host):
    visitor = newcomer(language="en")
    page, heading = visitor.page, visitor.page.get_by_role("heading", level=1)
    open_without_app(visitor, "ja/rules/classic/")
    page.get_by_role("link", name=say("ja", "lesson.door")).click(no_wait_after=True)
    page.wait_for_url("**/learn/", wait_until="commit")
    page.unroute(APP_SCRIPT)
    expect(heading).to_contain_text(say("ja", "lesson.trick-title"))

    page.goto("ja/rules/classic/")
    page.get_by_role("button", name="English").click()
    expect(page).to_have_url(f"{host.url}en/rules/classic/")
    page.reload()
    expect(heading).to_have_text(say("en", "search.rules-heading"))


def test_the_whole_lesson_needs_no_python(newcomer):
    visitor = newcomer(size=PHONE, language="ja", touch=True)
    visitor.page.goto("./")
    visitor.press(visitor.link("lesson.door"))
    for scene in RIGHT_MOVES:
        if scene in ("trick", "pass"):
            make(visitor, *WRONG_MOVES[scene])
            visitor.press(visitor.button("lesson.again"))
        solve(visitor, scene)
        if PART_ENDS.get(scene, "windows") != "windows":
            visitor.press(visitor.button(f"lesson.{PART_ENDS[scene]}-more"))
    expect(visitor.button("lesson.windows-play")).to_be_visible()


def test_presets_are_chosen_and_read_without_python(newcomer, host):
    visitor = newcomer()
    visitor.page.goto("new/")
    visitor.page.get_by_role("radio", name=visitor.words("preset.spot")).check()
    expect(visitor.page).to_have_url(f"{host.url}r/?spot")
    visitor.page.reload()
    visitor.press(visitor.button("app.rules"))
    expect(visitor.page.locator("dialog article")).to_contain_text("500")
