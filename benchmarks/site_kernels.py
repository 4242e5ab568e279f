"""The search in Chromium against the native one: `python -m benchmarks.site_kernels SITE`

`SITE` is a folder that `python3 run.py site` wrote. Each search runs natively and then in the
site's Python, so both meet the same load. Times are CPU time, with all of the page's threads.
"""

import argparse
import statistics
from collections import defaultdict
from pathlib import Path
from time import process_time

from playwright.sync_api import sync_playwright

from benchmarks.coach import TABLES
from hearts import Game, Rules
from hearts.bots import make_bot, warm_up
from hearts.coach.verdicts import choices
from tests.support import searches
from tests.support.bot_play import played_by
from tests.support.chromium import chromium_path
from tests.support.pyodide import SitePython
from tests.support.site import serving

WORLDS = 500
ROLLOUTS_IN_A_DEAL = 3


def played_deal(number):
    """Returns a deal that `medium` played against `hard`, and its seat."""
    preset, players = TABLES[number % len(TABLES)]
    deal, seat = Game(Rules.preset(preset, players=players), seed=1 + number).deal, number % players
    bots = [make_bot("medium" if each == seat else "hard", seed=number) for each in range(players)]
    return played_by(bots, deal), seat


def work_in(number):
    """Yields each measure with its search."""
    deal, seat = played_deal(number)
    views = [position.view(seat) for position, _ in choices(deal, seat)]
    for view in views:
        yield "a hint", searches.hint, (view,)
        yield "an analysis", searches.analyse, (view,)
        if view.phase == "play":
            yield "a card from master", searches.master, (view,)
    yield "one seat's review", searches.review, (deal, seat)
    for _ in range(ROLLOUTS_IN_A_DEAL):
        yield "rollouts", searches.rollouts, (opening_view(), WORLDS)


def opening_view():
    """Returns the view of the seat that leads to the first trick, under the default rules."""
    deal, _ = played_deal(0)
    start = deal.restarted()
    for seat in start.to_move:
        start.pass_cards(seat, deal.passed(seat))
    return start.view(start.turn)


def timed(clock, function, *arguments):
    began = clock()
    answer = function(*arguments)
    return clock() - began, answer


def compare(browser, python, deals):
    session, in_site = browser.new_browser_cdp_session(), searches.runner_in(python)

    def page_time():
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return sum(each["cpuTime"] for each in processes if each["type"] == "renderer")

    warm_up("master")
    for name, level in (("hard", "hard"), ("then master", "master")):
        seconds, _ = timed(page_time, in_site, searches.warm_up, level)
        print(f"{name} is ready in Chromium after {seconds:.1f} s")
    times, heaps, alike = defaultdict(list), [], 0
    for number in range(deals):
        for name, search, arguments in work_in(number):
            native, ours = timed(process_time, search, *arguments)
            site, theirs = timed(page_time, in_site, search, *arguments)
            times[name].append((native, site))
            alike += ours == theirs
        heaps.append(python.heap_bytes() / 1e6)
    print(f"{alike} of {sum(map(len, times.values()))} answers are the same in both")
    print(f"Python's heap after each deal, MB: {', '.join(f'{each:.0f}' for each in heaps)}")
    return times


def report(times):
    rollouts = times.pop("rollouts")
    native, site = (WORLDS / statistics.median(each) for each in zip(*rollouts, strict=True))
    low, ratio, high = statistics.quantiles(ours / theirs for ours, theirs in rollouts)
    print(
        f"rollouts a second: {site:,.0f} in Chromium, {native:,.0f} natively;"
        f" ratio {ratio:.2f} at the median of {len(rollouts)}, quartiles {low:.2f} and {high:.2f}"
    )
    for name, pairs in times.items():
        native, site = zip(*pairs, strict=True)
        print(
            f"{name}, of {len(pairs)}: median {statistics.median(site):.2f} s in Chromium"
            f" and {statistics.median(native):.2f} s natively;"
            f" worst {max(site):.2f} s and {max(native):.2f} s"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path)
    parser.add_argument("--deals", type=int, default=8, help="under mixed presets and table sizes")
    args = parser.parse_args()
    with serving(args.site) as host, sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=chromium_path(playwright))
        # A service worker would spend the page's time on filling its cache.
        page = chromium.new_page(service_workers="block")
        page.goto(host.url)
        report(compare(chromium, SitePython(page, "numpy"), args.deals))
