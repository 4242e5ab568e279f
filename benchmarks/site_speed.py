"""The static site in Chromium on one core: `python -m benchmarks.site_speed FOLDER [PART ...]`.

FOLDER is a built site. It needs Linux and two cores, since the host and the driver take the other.
"""

import argparse
import os
import random
import statistics
import tempfile
import time
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.phone_line import SlowFiles, as_sent
from hearts import Rules
from hearts.app.analysis import position_code
from hearts.bots import make_bot
from hearts.bots.base import move_of
from hearts.locales import say
from tests.support.at_table import LEGAL, SUMMARY
from tests.support.chromium import chromium_path
from tests.support.games import random_deal
from tests.support.installing import wait_until_kept
from tests.support.on_device import code_of, stored
from tests.support.server import running_server
from tests.support.site import FileServer, serving

RUNS = 5
DEALS = 3
GAMES = 10
POSITIONS = 9
SEED = 1
ENTERING_SECONDS = 6
TAP_SECONDS = 0.6
HAND = ".hand [data-card]"
# The driver's own waits poll, so the page makes the moves and holds the stopwatch.
PLAYER = f"""
window.find = (selector, text) => [...document.querySelectorAll(selector)]
    .findLast(each => !text || each.textContent.trim() === text || each.ariaLabel === text);
window.until = test => new Promise((resolve, reject) => {{
    const limit = setTimeout(() => reject(new Error(`still waiting for ${{test}}`)), 60000);
    const look = () => {{
        const found = test();
        if (found) watch.disconnect(), clearTimeout(limit), resolve(found);
    }};
    const watch = new MutationObserver(look);
    watch.observe(document, {{subtree: true, childList: true, attributes: true}});
    look();
}});
window.timed = async (act, done) => {{
    const began = performance.now();
    act();
    await until(done);
    return (performance.now() - began) / 1000;
}};
window.playCard = async () => {{
    const card = await until(() => find("{LEGAL}"));
    return timed(() => card.click(), () => !card.isConnected);
}};
window.playDeal = async (words, hints, lookMs = 0) => {{
    const times = [];
    while (await until(() => find("{LEGAL}, {SUMMARY}")), !find("{SUMMARY}")) {{
        const hint = hints && find("button:enabled", words.hint);
        if (hint && lookMs) await new Promise((done) => setTimeout(done, lookMs));
        if (hint) times.push(await timed(
            () => hint.click(), () => find(".hand .suggested")));
        if (!find("main[data-phase=pass]")) {{ await playCard(); continue; }}
        while (find(".tray span")) {{ find("{LEGAL}").click(); await new Promise(setTimeout); }}
        await timed(() => find("button", words.pass).click(), () => !find("main[data-phase=pass]"));
    }}
    return times;
}};
"""
LOOK_MS = 1000
WORDS = {
    "hint": say("ja", "review.hint"),
    "pass": say("ja", "table.pass"),
    "deal": say("ja", "home.deal"),
    "next": say("ja", "table.next-deal"),
    "reviewed": say("ja", "review.luck"),
}


class Phone:
    """One profile on the disk, which each `opened` starts a new browser on."""

    def __init__(self, playwright, home, **settings):
        self._playwright, self._settings = playwright, settings
        self._profile, self._program = tempfile.mkdtemp(dir=home), Path(home, "chromium")

    @contextmanager
    def opened(self):
        context = self._playwright.chromium.launch_persistent_context(
            self._profile,
            executable_path=self._program,
            viewport={"width": 390, "height": 844},
            locale="ja",
        )
        settings = f"localStorage['hearts.settings'] ??= JSON.stringify({self._settings});"
        context.add_init_script(f"if (location.host) {{ {settings} {PLAYER} }}")
        try:
            yield context.pages[0]
        finally:
            context.close()


def show(name, seconds):
    spread = f"{min(seconds):.3f} to {max(seconds):.3f}, of {len(seconds)}"
    print(f"{name}: {statistics.median(seconds):.3f} s at the median ({spread})", flush=True)


def deal(page):
    page.evaluate("async w => (await until(() => find('button', w.deal))).click()", WORDS)
    page.evaluate(f"async () => void await until(() => find('{HAND}'))")


def open_review(page):
    page.evaluate("find('main a[href*=review]').click()")


def reviewed(page):
    page.evaluate("async w => void await until(() => find('main *', w.reviewed))", WORDS)


def first_visit(phone, site):
    painted, lesson, hand, downloaded = [], [], [], []
    host = FileServer(site, SlowFiles)
    for _ in range(RUNS):
        with phone().opened() as page:
            began = time.monotonic()
            page.goto(host.url, wait_until="commit")
            page.get_by_role("link", name=say("ja", "lesson.door")).click()
            page.locator(LEGAL).first.wait_for()
            page.evaluate("playCard()")
            lesson.append(time.monotonic() - began)
        with phone().opened() as page:
            began = time.monotonic()
            page.goto(host.url, wait_until="commit")
            page.get_by_text(WORDS["deal"], exact=True).click()
            paint = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"
            painted.append(page.evaluate(f"until(() => {paint})") / 1000)
            page.evaluate(f"until(() => !!find('{HAND}'))")
            hand.append(time.monotonic() - began)
            downloaded.append(sum(size for at, size in SlowFiles.sent if at > began))
    host.stop()
    show("first visit, the first screen", painted)
    show("first visit, the lesson's first move made", lesson)
    show("first visit, a hand against easy", hand)
    whole = sum(len(as_sent(path)) for path in site.rglob("*") if path.is_file())
    print(f"before that hand: {max(downloaded) / 1e6:.2f} MB; the whole site: {whole / 1e6:.2f} MB")


def later_visit(phone, site):
    mine, seconds, ready = phone(speed="instant", rulesCode=code_of(passing="none")), [], []
    with serving(site) as host, mine.opened() as page:
        page.goto(host.url)
        deal(page)
        wait_until_kept(page)
        time.sleep(5)  # Python keeps its snapshot.
        table = page.url
    for _ in range(RUNS):
        with mine.opened() as page:
            time.sleep(1)  # The browser has finished starting.
            page.goto(table, wait_until="commit")
            seconds.append(
                page.evaluate(f"until(() => find('{LEGAL}') && performance.now() / 1e3)")
            )
            ready.append(page.evaluate("playCard().then(() => performance.now() / 1000)"))
    show("later visit, offline, to the hand of a resumed game", seconds)
    show("later visit, offline, to its first card played", ready)


def thinking(phone, site):
    hints, reviews, cards = {0: [], LOOK_MS: []}, [], []
    settings = {"speed": "instant", "levels": ["master"], "rulesCode": code_of(deals=1)}
    with serving(site) as host, phone(**settings).opened() as page:
        page.goto(host.url)
        wait_until_kept(page)
        for look_ms in [*hints] * DEALS:
            page.evaluate("find('a[href$=\"/hearts/\"]')?.click()")
            deal(page)
            hints[look_ms] += page.evaluate(f"w => playDeal(w, true, {look_ms})", WORDS)
            began = time.monotonic()
            open_review(page)
            reviewed(page)
            reviews.append(time.monotonic() - began)
        # A forced card takes no thought, so only leads are counted.
        for before, row in pairwise(stored(page, "events")):
            if (
                before["type"].startswith("trick")
                and row["type"] == "played"
                and "master" in row["data"]
            ):
                cards.append(row["at"] - before["at"])
    show("a hint, asked for at once", hints[0])
    show("a hint, after a second's look at the cards", hints[LOOK_MS])
    show("one seat's review", reviews)
    show("a lead from master", cards)


def board(phone, site):
    """From the tap that brings one's own turn to every card's worth, at trick five."""
    rng, seconds = random.Random(SEED), []
    with serving(site) as host, phone().opened() as page:
        page.goto(host.url)
        wait_until_kept(page)
        for _ in range(POSITIONS):
            seconds.append(last_tap_to_worth(page, f"{host.url}board/?", rng))
    show("the analysis board, from the last tap to every card's worth", seconds)


def board_on_server(phone, site):
    rng = random.Random(SEED)
    with (
        tempfile.TemporaryDirectory() as folder,
        running_server(Path(folder)) as server,
        phone().opened() as page,
    ):
        # The first search waits for a worker to start, and perhaps for the compiler.
        taps = [last_tap_to_worth(page, f"{server.url}/board/", rng) for _ in range(POSITIONS + 1)]
    show("the analysis board on a server, from the last tap to every card's worth", taps[1:])


def last_tap_to_worth(page, address, rng):
    """Opens a position a trick short, and taps the rest in as quickly as a person says it."""
    while True:
        deal, medium = random_deal(Rules(), rng), make_bot("medium", seed=rng.getrandbits(32))
        while len(deal.tricks) < 4 or deal.turn:
            if len(deal.tricks) == 3 and not deal.trick.cards:
                code = position_code("black-lady", deal, 0)
            deal.move(seat := deal.to_move[0], move_of(medium, deal.view(seat)))
        if len(deal.legal_cards()) > 1:
            break
    page.goto(address + code)
    page.locator("main[aria-busy=false]").wait_for()
    # The hand and three tricks take a person longer than this, and the search loads meanwhile.
    time.sleep(ENTERING_SECONDS)
    *earlier, last = (f"find('.deck [data-card=\"{card}\"]').click()" for card in deal.plays[12:])
    for tap in earlier:
        page.evaluate(tap)
        time.sleep(TAP_SECONDS)
    legal = [card.text for card in deal.legal_cards()]
    shown = """() => find("main[aria-busy=false]") && legal.every(
        card => find(`.deck [data-card="${card}"] .cost`))"""
    return page.evaluate(f"legal => timed(() => {last}, {shown})", legal)


def during_review(phone, site):
    seconds = []
    with serving(site) as host, phone(speed="instant", levels=["hard"]).opened() as page:
        page.goto(host.url)
        wait_until_kept(page)
        deal(page)
        page.evaluate("w => playDeal(w)", WORDS)
        for number in range(DEALS):
            open_review(page)
            page.locator("progress").first.wait_for()
            page.go_back()
            page.get_by_role("button", name=WORDS["next"]).click()
            page.evaluate("""() => {
                const play = (window.untimed ??= playCard);
                window.played = [];
                window.playCard = async () => played.push([await play(), Date.now() / 1000]);
            }""")
            page.locator(LEGAL).first.wait_for()
            page.evaluate("w => playDeal(w)", WORDS)
            while len(done := stored(page, "reviews")) <= number:
                time.sleep(0.5)
            ended = max(row["created"] for row in done)
            seconds += [taken for taken, at in page.evaluate("played") if at < ended]
            if page.locator("main[data-phase=game-over]").count():
                break
    show("a card played during a review", seconds)


def memory(phone, site):
    levels = ["easy", "hard", "hard"]
    with serving(site) as host, phone(speed="instant", levels=levels).opened() as page:
        page.goto(host.url)
        for game in range(1, GAMES + 1):
            page.evaluate("find('a[href$=\"/hearts/\"]')?.click()")
            deal(page)
            page.evaluate("w => playDeal(w, true)", WORDS)
            while not page.locator("main[data-phase=game-over]").count():
                page.get_by_role("button", name=WORDS["next"]).click()
                page.locator(LEGAL).first.wait_for()
                page.evaluate("w => playDeal(w)", WORDS)
            open_review(page)
            reviewed(page)
            heaps = [each.evaluate("python.pyodide._module.HEAP8.length") for each in page.workers]
            for worker in page.workers:
                worker.evaluate("gc()")
            print(
                f"after game {game}: Python's heaps {[round(heap / 1e6) for heap in heaps]} MB;"
                f" the tab's whole process {tab_bytes(page) / 1e6:.0f} MB",
                flush=True,
            )
        for worker in reversed(page.workers):
            worker.evaluate("void setTimeout(close)")
        time.sleep(5)
        print(f"with its workers closed: {tab_bytes(page) / 1e6:.0f} MB")


def tab_bytes(page):
    """What the renderer holds for itself: the page, both workers and their compiled code."""
    page.request_gc()
    sizes = []
    for process in Path("/proc").glob("[0-9]*"):
        try:
            command = (process / "cmdline").read_bytes()
            if b"--type=renderer" in command and b"--expose-gc" in command:
                status = dict(line.split(":", 1) for line in (process / "status").open())
                sizes.append(int(status["RssAnon"].split()[0]) * 1024)
        except OSError:
            continue
    return max(sizes)


PARTS = {
    part.__name__: part
    for part in (first_visit, later_visit, thinking, board, board_on_server, during_review, memory)
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("parts", nargs="*", help=", ".join(PARTS))
    given = parser.parse_args()
    ours, theirs = sorted(os.sched_getaffinity(0))[:2]
    os.sched_setaffinity(0, {ours})
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        chromium, pinned = chromium_path(playwright), Path(home, "chromium")
        pinned.write_text(
            f'#!/bin/sh\nexec taskset -c {theirs} {chromium} --js-flags=--expose-gc "$@"'
        )
        pinned.chmod(0o755)
        for name in given.parts or PARTS:
            PARTS[name](lambda **settings: Phone(playwright, home, **settings), given.folder)


if __name__ == "__main__":
    main()
