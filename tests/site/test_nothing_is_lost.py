"""Two tabs, a killed tab or worker, a full disk, a later release's data and a failed download."""

import copy
from contextlib import suppress

from playwright.sync_api import Error, expect

from tests.browser.test_lesson import make
from tests.support.at_pad import Keeper, sees
from tests.support.at_table import CORNER, LEGAL, has_move, in_hand, play_card, play_deal
from tests.support.browser import PHONE
from tests.support.installing import wait_for, wait_until_kept
from tests.support.on_device import code_of, hand_of, own_plays, stored, stored_events
from tests.support.pyodide import SitePython
from tests.support.server import wait_until

NO_PASS = {"rulesCode": code_of(passing="none", deals=1)}
# It notes whether each card that leaves the hand is in IndexedDB by then.
WATCH = """() => {
    window.storedFirst = [];
    const opening = indexedDB.open("hearts");
    new MutationObserver(changes => {
        const gone = changes.flatMap(change => [...change.removedNodes])
            .map(node => node.dataset?.card ?? node.querySelector?.("[data-card]")?.dataset.card);
        for (const card of gone.filter(Boolean)) {
            const all = opening.result.transaction("events").objectStore("events").getAll();
            all.onsuccess = () => storedFirst.push(
                all.result.some(row => row.type === "played" && row.data.includes(`"${card}"`)));
        }
    }).observe(document.querySelector(".hand"), {childList: true, subtree: true});
}"""
FILL = """async () => {
    const opening = indexedDB.open("filler");
    opening.onupgradeneeded = () => opening.result.createObjectStore("", {autoIncrement: true});
    await new Promise(resolve => opening.onsuccess = resolve);
    const fits = size => new Promise(resolve => {
        const writing = opening.result.transaction("", "readwrite");
        writing.objectStore("").add(crypto.getRandomValues(new Uint8Array(size)));
        writing.oncomplete = writing.onabort = event => resolve(event.type === "complete");
    });
    for (const size of [32768, 2048, 64]) while (await fits(size));
}"""
SNAPSHOTS = """caches.open(`hearts-memory ${new URL("..", location)}`)
    .then(async cache => [cache, await cache.keys()])"""
IMPORTED_AT = "import logging; str(logging._startTime / 1e9)"


def at_table(visit):
    player = visit(**NO_PASS)
    player.button("home.deal").click()
    has_move(player)
    return player


def another_tab(visitor, url=None):
    tab = copy.copy(visitor)
    tab.page = visitor.context.new_page()
    tab.page.on("pageerror", lambda error: visitor.errors.append(str(error)))
    tab.page.goto(url or visitor.page.url)
    return tab


def crash(page):
    """Kills the tab's process, and with it the service worker, and waits until it has died.

    `goto` gives up sooner. Chromium never answers a request that it gave to the dying worker.
    """
    with page.expect_event("crash"), suppress(Error):
        page.goto("chrome://crash")


def test_two_tabs_follow_one_game_and_a_card_pressed_in_both_is_played_once(visit):
    one = at_table(visit)
    two = another_tab(one)
    has_move(two)
    for tab in (one, two):
        play_card(tab)
        for each in (one, two):
            expect(each.page.locator(".hand [data-card]")).to_have_count(len(hand_of(tab.page)))
            has_move(each)

    # Both press at the same moment, each on another card if there is a choice.
    soon = one.page.evaluate("Date.now() + 500")
    press = "(card, at) => void setTimeout(() => card.click(), at - Date.now())"
    one.page.locator(LEGAL).first.evaluate(press, soon)
    two.page.locator(LEGAL).last.evaluate(press, soon)
    for tab in (one, two):
        expect(tab.page.locator(".hand [data-card]")).to_have_count(10)
        has_move(tab)
    assert len(own_plays(one.page)) == 3
    assert hand_of(one.page) == hand_of(two.page)

    one.page.close()
    play_deal(two)
    cards = [event["card"] for event in stored_events(two.page, "played")]
    assert len(cards) == len(set(cards)) == 52


def test_two_tabs_keep_one_pad(visit):
    one = Keeper.starting(visit("pad/"), ["A", "B", "C", "D"])
    two = Keeper(another_tab(one.visitor))
    one.type(13, 6, 7, 0)
    expect(two.rows).to_have_count(1)
    two.type(0, 0, 1, 25)
    for tab in (one, two):
        tab.expect_totals("−13", "−6", "−8", "−25")


def test_a_card_is_stored_before_it_is_shown_and_outlives_its_worker_and_its_tab(visit):
    player = at_table(visit)
    page, url = player.page, player.page.url
    page.evaluate(WATCH)
    for _ in range(2):
        play_card(player)
        has_move(player)
    page.wait_for_function("() => storedFirst.length >= 2")
    assert set(page.evaluate("storedFirst")) == {True}

    wait_until_kept(page)
    with page.expect_event("worker"):
        # The error comes after the answer, which a worker that has been ended could not give.
        page.workers[0].evaluate("void setTimeout(reportError, 0, new Error('out of memory'))")
    play_card(player)
    hand = hand_of(page)
    crash(page)

    again = another_tab(player, url)
    has_move(again)
    assert hand_of(again.page) == hand
    assert len(own_plays(again.page)) == 3
    player.errors[:] = [error for error in player.errors if "out of memory" not in error]


def test_on_a_full_disk_a_card_stays_in_the_hand_until_there_is_room(visit):
    # Chromium remembers how much room there is, so the limit comes before the first write.
    player = visit("404.html", **NO_PASS)
    page, browser = player.page, player.context.new_cdp_session(player.page)
    origin = {"origin": page.evaluate("location.origin")}
    browser.send("Storage.overrideQuotaForOrigin", {**origin, "quotaSize": 200_000})
    page.goto("./")
    player.button("home.deal").click()
    has_move(player)
    page.evaluate(FILL)

    card = page.locator(LEGAL).last.get_attribute("data-card")
    in_hand(player, card).click(**CORNER)
    sees(player, "device.storage-full")
    expect(in_hand(player, card)).to_be_visible()
    assert own_plays(page) == []

    browser.send("Storage.overrideQuotaForOrigin", origin)
    expect(in_hand(player, card)).to_have_count(0)
    assert own_plays(page) == [card]


def test_a_later_release_can_migrate_under_an_open_tab_which_then_touches_nothing(visit):
    player = at_table(visit)
    events = stored(player.page, "events")
    player.page.evaluate("""() => new Promise(resolve => {
        const opening = indexedDB.open("hearts", 1000);
        opening.onsuccess = () => resolve(opening.result.close());
    })""")
    player.page.locator(LEGAL).last.click(**CORNER)
    sees(player, "device.newer-log")
    assert stored(player.page, "events") == events


def test_a_game_that_was_slow_to_come_does_not_take_the_player_from_the_lesson(visit, host):
    host.refused = {".pack"}
    player = visit()
    player.expects_failed_requests = True
    player.button("home.deal").click()
    sees(player, "device.download-failed")
    player.link("lesson.door").click()
    has_move(player)
    host.refused = set()
    player.page.evaluate("dispatchEvent(new Event('online'))")
    SitePython(player.page)
    wait_until(lambda: stored(player.page, "logs"), 60)
    make(player, "AC")
    expect(player.button("lesson.next")).to_be_visible()


def test_a_failed_download_says_so_and_is_tried_again(visit, host):
    host.refused = {".pack"}
    player = visit(**NO_PASS)
    player.expects_failed_requests = True
    player.button("home.deal").click()
    sees(player, "device.download-failed")
    host.refused = set()
    player.button("app.retry").dispatch_event("click")
    assert has_move(player)
    expect(player.page.locator("[data-downloading]")).to_have_count(0)
    assert len(stored(player.page, "logs")) == 1


def test_a_later_start_uses_its_snapshot_and_survives_a_damaged_one(visit):
    player = at_table(visit)
    page = player.page
    wait_for(page, f"{SNAPSHOTS}.then(([, keys]) => keys.length)")
    page.reload()
    python = SitePython(page)
    assert python.run(IMPORTED_AT) < page.evaluate("performance.timeOrigin / 1000")
    has_move(player)
    play_card(player)

    page.evaluate(f"{SNAPSHOTS}.then(([cache, [key]]) => cache.put(key, new Response('damage')))")
    page.reload()
    has_move(player)
    play_card(player)
    assert len(own_plays(page)) == 2


def test_the_last_view_of_a_game_that_is_no_longer_stored_gives_way_to_the_reason(visit):
    player = at_table(visit)
    player.page.evaluate("""() => new Promise(resolve => {
        indexedDB.deleteDatabase("hearts").onsuccess = () => resolve();
    })""")
    player.page.reload()
    sees(player, "device.no-such-table")


def test_a_damaged_pack_is_downloaded_again_and_a_damaged_game_is_missed_from_the_file(visit):
    player = at_table(visit)
    page = player.page
    wait_until_kept(page)
    page.evaluate("""async () => {
        const cache = await caches.open(`hearts ${new URL("..", location)}`);
        const pack = (await cache.keys()).find(({url}) => url.includes("/hearts-"));
        await cache.put(pack, new Response("damage"));
        const opening = indexedDB.open("hearts");
        await new Promise(resolve => opening.onsuccess = resolve);
        const events = opening.result.transaction("events", "readwrite").objectStore("events");
        events.getAll().onsuccess = ({target}) => events.put({...target.result[0], data: "{"});
        await new Promise(resolve => events.transaction.oncomplete = resolve);
    }""")
    page.goto("data/")
    with page.expect_download():
        player.button("data.save").click()
    sees(player, "data.not-saved", count=1)


def test_a_pack_that_a_new_release_has_replaced_asks_for_a_reload(visit):
    player = visit("404.html")
    player.expects_failed_requests = True
    player.context.route("**/*.pack", lambda route: route.fulfill(status=404))
    player.page.goto("statistics/")
    sees(player, "device.download-gone")
    player.context.unroute("**/*.pack")
    with player.page.expect_navigation():
        player.button("device.reload").click()


def test_a_browser_without_webassembly_is_told_why(visit):
    player = visit("404.html")
    player.context.add_init_script("delete globalThis.WebAssembly")
    player.page.goto("./")
    player.button("home.deal").click()
    sees(player, "device.no-webassembly")


def test_a_wait_is_shown_before_the_first_byte_comes(visit):
    player = visit("404.html", language="ja", size=PHONE)
    player.context.route("**/*.pack", lambda route: None)
    player.page.goto("puzzles/")
    sees(player, "device.starting")
    notice = player.page.locator("[data-downloading]").bounding_box()
    assert notice["y"] + notice["height"] < PHONE[1] / 4, "it would cover a hand of cards"
    sees(player, "puzzle.coming")
    expect(player.link("lesson.learning")).to_be_visible()

    player.page.goto("./")
    expect(player.page.locator(".prerendered")).to_have_count(0)
    sees(player, "device.starting")
    notice, bar = player.page.locator("[data-downloading]"), player.page.locator("header")
    assert notice.bounding_box()["y"] < bar.bounding_box()["height"], "nobody waits for it yet"
    player.button("home.deal").click()
    expect(player.button("home.deal")).to_have_attribute("aria-busy", "true")
    assert notice.bounding_box()["y"] > bar.bounding_box()["height"]
