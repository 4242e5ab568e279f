"""The service worker: one visit keeps the whole site, and releases change between games."""

import hashlib
from collections import Counter
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.support.at_pad import Keeper
from tests.support.at_table import LEGAL, has_move, make_move
from tests.support.browser import HOME_NETWORK_HOST, Visitor
from tests.support.installing import (
    IS_WAITING,
    NEXT,
    next_release,
    set_hidden,
    wait_for,
    wait_for_next_release,
    wait_until_kept,
)
from tests.support.site import SUBFOLDER

KEPT_FILES = """async () => {
    const name = (await caches.keys()).find((each) => each.startsWith("hearts "));
    return (await (await caches.open(name)).keys()).map(({ url }) => url);
}"""
DIGESTS = """paths => Promise.all(paths.map(async (path) => {
    const content = await (await fetch(path)).arrayBuffer();
    return [...new Uint8Array(await crypto.subtle.digest("SHA-256", content))];
}))"""
NOTE_FAILURE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    registration.addEventListener("updatefound", () => {
        const { installing } = registration;
        installing.addEventListener("statechange", () => {
            window.updateFailed ||= installing.state === "redundant";
        });
    });
}"""
# Longer than a tab between games waits before it offers to switch again.
WHILE_MS = 3500


def packs_in(paths):
    return Counter(path.rpartition("/")[2] for path in paths if path.endswith(".pack"))


def state_shown(visitor):
    visitor.press(visitor.button("app.settings"))
    return visitor.page.locator("[data-offline]")


def reconnect(page):
    page.evaluate("dispatchEvent(new Event('online'))")


@contextmanager
def failing_update(page):
    """Waits for an update to fail. It listens, since a try can begin and end between two looks."""
    page.evaluate(NOTE_FAILURE)
    yield
    wait_for(page, "window.updateFailed")


def test_one_visit_keeps_every_address_and_downloads_each_pack_once(visit, host, site_folder):
    visitor = visit(language="ja")
    visitor.expects_failed_requests = True
    page = visitor.page
    visitor.press(visitor.button("home.deal"))
    assert has_move(visitor)
    game = page.url
    expect(state_shown(visitor)).to_have_text(
        visitor.words("install.offline-ready"), timeout=90_000
    )
    page.keyboard.press("Escape")
    assert packs_in(host.asked) == Counter(file.name for file in site_folder.glob("assets/*.pack"))
    host.stop()

    # This tab and its worker began before there was a service worker.
    visitor.press(visitor.button("review.hint"))
    expect(page.locator(".advice")).to_be_visible(timeout=90_000)

    files = [*site_folder.rglob("index.html"), *site_folder.glob("prepared/*")]
    paths = [f"{SUBFOLDER}{file.relative_to(site_folder)}?from=chat" for file in files]
    assert list(map(bytes, page.evaluate(DIGESTS, paths))) == [
        hashlib.sha256(file.read_bytes()).digest() for file in files
    ]
    for address, language in [("en/rules/black-lady", "en"), ("ja/rules/black-lady/#a", "ja")]:
        page.goto(address)
        expect(page.locator(f"html[lang={language}] main h2").first).to_be_visible()
    page.goto(game)
    expect(page.locator(LEGAL).first).to_be_visible()


def test_a_cut_download_goes_on_and_emptied_caches_are_filled_again(visit, host):
    host.refused.add("numpy")
    visitor = visit("en/rules/classic/")
    visitor.expects_failed_requests = True
    page = visitor.page
    state = state_shown(visitor)
    expect(state).to_have_attribute("data-offline", "stopped", timeout=90_000)
    assert page.evaluate("navigator.serviceWorker.controller") is None
    host.asked.clear()
    host.refused.clear()
    expect(state).to_have_attribute("data-offline", "ready", timeout=90_000)
    assert [name.split("-")[0] for name in packs_in(host.asked)] == ["numpy"]

    # Many service workers delete every cache on their origin but their own.
    kept = sorted(page.evaluate(KEPT_FILES))
    page.evaluate("async () => Promise.all((await caches.keys()).map(name => caches.delete(name)))")
    reconnect(page)
    wait_for(page, "async () => (await caches.keys()).some(name => name.startsWith('hearts '))")
    wait_for(page, f"async () => (await ({KEPT_FILES})()).length === {len(kept)}")
    assert sorted(page.evaluate(KEPT_FILES)) == kept


def test_a_release_waits_until_it_is_whole_and_every_tab_is_between_games(
    visit, host, site_folder, tmp_path
):
    visitor = visit()
    playing = visitor.page
    playing.evaluate("async () => (await caches.open('blog')).put('/blog/', new Response('mine'))")
    visitor.press(visitor.button("home.deal"))
    wait_until_kept(playing)
    idle = visitor.context.new_page()
    idle.goto("./")
    expect(idle.locator("main a[href*='/t/']")).to_be_visible()

    # Half-way through a deploy, one page is still the old one.
    release = next_release(site_folder, tmp_path / "next")
    late = release / "pad" / "index.html"
    right = late.read_bytes()
    late.write_bytes((site_folder / "pad" / "index.html").read_bytes())
    host.asked.clear()
    with failing_update(idle):
        host.serve(release)
        reconnect(idle)
    assert not idle.evaluate(IS_WAITING)
    late.write_bytes(right)
    wait_for(idle, IS_WAITING)
    assert not packs_in(host.asked)
    assert not [path for path in host.asked if path.endswith((".css", ".json"))]

    # The host has none of the old scripts now, and the hint needs one that is not loaded yet.
    idle.wait_for_timeout(WHILE_MS)
    assert has_move(visitor)
    visitor.press(visitor.button("review.hint"))
    expect(playing.locator(".advice")).to_be_visible(timeout=90_000)
    make_move(visitor)
    assert idle.evaluate(IS_WAITING)
    assert not idle.locator(NEXT).count()

    visitor.press(visitor.link("app.home"))
    for page in (playing, idle):
        wait_for_next_release(page)
    idle.close()
    visitor.press(playing.locator("main a[href*='/t/']"))
    expect(playing.locator("main[data-phase=play]")).to_be_visible()

    reconnect(playing)
    old_script = r"/(?<!-next)\.js\?/"
    wait_for(
        playing, f"async () => !(await ({KEPT_FILES})()).some((url) => {old_script}.test(url))"
    )
    assert playing.evaluate("async () => (await caches.match('/blog/')).text()") == "mine"


def test_a_pad_that_is_never_closed_updates_once_it_is_over_and_put_away(
    visit, host, site_folder, tmp_path
):
    visitor = visit("pad/?classic")
    page = visitor.page
    keeper = Keeper.starting(visitor, ["Aki", "Ben", "Cho", "Dan"])
    wait_until_kept(page)
    host.refused.add(f"{SUBFOLDER}t/")
    with failing_update(page):
        host.serve(next_release(site_folder, tmp_path / "next"))
        set_hidden(page, False)
    host.refused.clear()
    wait_for(page, IS_WAITING)
    # The second try went on from where the first was cut.
    assert max(Counter(path for path in host.asked if "-next" in path).values()) == 1
    set_hidden(page, True)
    page.wait_for_timeout(1000)
    assert page.evaluate(IS_WAITING)
    set_hidden(page, False)

    for deal in range(1, 5):
        keeper.type(25, 1, 0, 0)
        expect(keeper.rows).to_have_count(deal)
    expect(page.locator("[data-phase=game-over]")).to_be_visible()
    assert not page.locator(NEXT).count()
    set_hidden(page, True)
    wait_for_next_release(page)
    expect(keeper.rows).to_have_count(4)


def test_it_plays_without_a_service_worker_and_says_so(chromium, host):
    """Plain HTTP has no service worker, caches or locks."""
    visitor = Visitor(chromium, host.url.replace("127.0.0.1", HOME_NETWORK_HOST))
    with visitor.context:
        visitor.page.goto("./")
        visitor.press(visitor.button("home.deal"))
        assert has_move(visitor)
        make_move(visitor)
        expect(state_shown(visitor)).to_have_text(visitor.words("install.offline-impossible"))
    assert visitor.errors == []
