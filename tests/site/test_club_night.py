"""A club night on one phone, with the site's host gone."""

import random
from collections import defaultdict
from statistics import mean

import pytest
from playwright.sync_api import expect

from tests.support.at_club import Organiser
from tests.support.at_pad import sees
from tests.support.browser import PHONE
from tests.support.installing import wait_until_kept

NINE = ["お父さん", "お母さん", "花子", "おばあちゃん", "太郎", "ゆい", "Ann", "=1+1", "<b>x</b>"]
DEALS = {5: [0, 1, 4, 6, 15], 4: [1, 2, 7, 16]}


def test_nine_people_play_three_rounds_offline_and_the_standings_match_a_count(visit, host):
    visitor = visit(size=PHONE, language="ja")
    page, phone = visitor.page, Organiser(visitor)
    page.reload()
    wait_until_kept(page)
    visitor.expects_failed_requests = True
    host.stop()
    phone.found("金曜会", [*NINE, "欠席"], "classic.d1")

    page.goto("./")
    phone.taps = 0
    phone.tap(page.get_by_role("link", name="金曜会"))
    page.get_by_role("checkbox", name="欠席").uncheck()
    phone.press("club.draw", count=9)
    chance, results = random.Random(9), defaultdict(list)
    for round in (1, 2, 3):
        if round > 1:
            phone.press("club.next-round")
        sees(phone, "club.round", number=round)
        for table in (1, 2):
            names = phone.open_table(table)
            if (round, table) == (1, 1):
                expect(phone.form).to_be_visible()
                assert phone.taps == 3
            points = chance.sample(DEALS[len(names)], len(names))
            for name, own in zip(names, points, strict=True):
                results[name].append((len(names), sorted(points).index(own), own))
            phone.type(*points)
            phone.follow("evening.to-club")
    assert {name: len(games) for name, games in results.items()} == dict.fromkeys(NINE, 3)

    wins = {name: sum(not beaten for _, beaten, _ in games) for name, games in results.items()}
    expect(page.locator("tbody tr")).to_have_count(9)
    assert sorted(phone.cells()) == sorted(
        [name, "3", str(wins[name]), str(sum(points for *_, points in games))]
        for name, games in results.items()
    )

    phone.tab("standings")
    sees(phone, "club.game-count", count=6)
    rows = phone.cells()
    assert sorted(row[1] for row in rows) == sorted(NINE)
    for _, name, played, won, index, place, points, rating in rows:
        games = results[name]
        assert (int(played), int(won)) == (3, wins[name])
        # Each figure allows for the table's size, and is then rounded.
        par = sum(1 / size for size, *_ in games)
        assert float(index) == pytest.approx(wins[name] / par, abs=0.0051)
        places = [1 + 3 * beaten / (size - 1) for size, beaten, _ in games]
        assert float(place) == pytest.approx(mean(places), abs=0.0051)
        shares = [own * size / 4 for size, _, own in games]
        assert float(points) == pytest.approx(mean(shares), abs=0.051)
        assert 500 < int(rating) < 1500
    indexes = [float(row[4]) for row in rows]
    assert indexes == sorted(indexes, reverse=True)
    visitor.check_page()
