"""Installing the site, and the offers that guard a player's data."""

import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from hearts.locales import say
from tests.support.at_pad import Keeper
from tests.support.browser import PHONE
from tests.support.installing import wait_for
from tests.support.server import wait_until
from tests.support.site import ROOT

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) Mobile/15E148 Safari/604.1"
OFFER = "[data-offer]"
COUNT_PERSIST = "navigator.storage.persist = () => (window.asked = (window.asked ?? 0) + 1)"


@pytest.fixture
def whole_chromium(chromium, tmp_path):
    """The headless shell installs nothing, and neither does a private window."""
    found = next(filter(None, map(shutil.which, ["chromium", "google-chrome"])), None)
    if found is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("install chromium to run this test")

    def launch(*flags):
        return chromium.browser_type.launch_persistent_context(
            tmp_path, executable_path=found, args=["--no-proxy-server", *flags], locale="en"
        )

    return launch


def visit_as(visit, agent, address):
    visitor = visit("about:blank", size=PHONE, language="ja", touch=True)
    visitor.context.add_init_script(
        f"Object.defineProperty(navigator, 'userAgent', {{value: {agent!r}}}); {COUNT_PERSIST}"
    )
    visitor.page.goto(address)
    return visitor


def test_chromium_can_install_it_and_its_prompt_is_offered_after_a_first_use(whole_chromium, host):
    with whole_chromium() as context:
        page = context.pages[0]
        tools = context.new_cdp_session(page)

        def objections():
            found = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
            return [each["errorId"] for each in found]

        page.goto(f"{host.url}licences.html")
        assert objections() == ["no-manifest"]
        apps = set()
        for language in ("ja", "en"):
            page.goto(f"{host.url}{language}/rules/black-lady/")
            expect(
                page.locator(f"[rel=manifest][href$='{host.url}{language}.webmanifest']")
            ).to_be_attached()
            assert objections() == []
            assert say(language, "app.title") in tools.send("Page.getAppManifest")["data"]
            apps.add(tools.send("Page.getAppId")["appId"])
        assert apps == {host.url}

        page.goto(f"{host.url}learn/")
        wait_for(page, "localStorage['hearts.install']")
        page.get_by_role("link", name=say("en", "app.home")).first.click()
        expect(page.locator("[data-offer=install]")).to_contain_text(say("en", "install.why"))


def test_the_empty_app_offers_to_bring_data_in(whole_chromium, host):
    with whole_chromium(f"--app={host.url}") as context:

        def app_window():
            context.pages[0].wait_for_timeout(50)  # Playwright hears news only while it is called.
            return next((each for each in context.pages if each.url == host.url), None)

        page = wait_until(app_window, what="the app's window")
        page.get_by_role("link", name=say("en", "install.import")).click()
        expect(page.locator("input[type=file]")).to_be_attached()


def test_an_iphone_is_offered_the_steps_once_and_never_over_a_pad(visit):
    visitor = visit_as(visit, IPHONE, "./")
    page = visitor.page
    expect(page.locator("[rel=manifest][href^=http]")).to_be_attached()
    visitor.press(visitor.link("pad.door"))
    Keeper.starting(visitor, ["あき", "べん", "ちよ", "だん"])
    wait_for(page, "localStorage['hearts.install']")
    assert (page.locator(OFFER).count(), page.evaluate("window.asked")) == (0, None)

    visitor.press(visitor.link("app.home"))
    visitor.press(visitor.button("install.add"))
    assert page.evaluate("window.asked") == 1
    expect(page.locator("dialog li").last).to_contain_text(visitor.words("install.import"))
    visitor.check_page()
    with page.expect_download() as saved:
        visitor.press(visitor.button("install.save"))
    expect(page.locator("dialog")).to_contain_text(saved.value.suggested_filename)

    page.keyboard.press("Escape")
    expect(page.locator(OFFER)).to_have_count(0)
    page.reload()
    visitor.press(visitor.button("app.settings"))
    expect(visitor.button("install.add")).to_be_visible()
    assert (page.locator(OFFER).count(), page.evaluate("window.asked")) == (0, None)


def test_line_is_offered_the_real_browser_at_the_same_address(visit, host):
    visitor = visit_as(visit, f"{IPHONE} Line/15.9.0", "r/?classic#top")
    expect(visitor.page.locator(OFFER)).to_contain_text("LINE")
    visitor.check_page()
    visitor.press(visitor.button("install.leave"))
    visitor.page.wait_for_url(f"{host.url}r/?classic&openExternalBrowser=1#top")
    visitor.press(visitor.button("home.deal"))
    visitor.page.wait_for_url("**/t/?*")
    expect(visitor.page.locator(OFFER)).to_have_count(0)


def test_the_settings_lead_to_the_notices_of_all_that_is_shipped(visit):
    visitor = visit(size=PHONE)
    page = visitor.page
    visitor.press(visitor.button("app.settings"))
    visitor.press(visitor.link("install.licences"))
    page.wait_for_url("**/licences.html")
    names = [name.split()[0] for name in page.locator("summary").all_text_contents()]
    notices = dict(zip(names, page.locator("pre").all_text_contents(), strict=True))
    lines = Path(ROOT, "publishing", "libraries.txt").read_text("utf-8").splitlines()
    libraries = {line.split("==")[0] for line in lines if "==" in line}
    assert {name.replace("_", "-") for name in names} >= {*libraries, "svelte", "idb", "Python"}
    assert "github.com/pyodide/pyodide/tree/" in notices["Pyodide"]
    assert "pcg64/LICENSE" in notices["numpy"]
    page.locator("summary").last.click()
    visitor.check_page()
    visitor.press(visitor.link("app.go-home"))
    expect(visitor.button("home.deal")).to_be_visible()
