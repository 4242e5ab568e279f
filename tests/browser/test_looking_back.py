"""Reviews, replays and challenges tell of what was played, in words and figures that agree."""

import re

import pytest
from playwright.sync_api import expect

from hearts.coach.verdicts import Verdict
from hearts.locales import Message
from tests.support import coaching as support
from tests.support import worth
from tests.support.browser import PHONE
from tests.support.clients import play
from tests.support.coaching import short_record
from tests.support.server import server_thread

uncompiled, quick_analysis = support.uncompiled, worth.quick_analysis
pytestmark = pytest.mark.usefixtures("repeating_coach")

SHORT = short_record().game.rules.to_dict()

TOO_SMALL = """() => [...document.querySelectorAll('main *')].filter(each => {
  const box = each.getBoundingClientRect();
  if (box.width < 2 || each.closest('svg, .felt, .table, [data-card]')) return false;
  const hasText = [...each.childNodes].some(node => node.nodeType === 3 && node.data.trim());
  const isTarget = each.matches('button, select, summary, a.button');
  return (hasText && parseFloat(getComputedStyle(each).fontSize) < 12)
    || (isTarget && Math.min(box.width, box.height) < 43.5);
}).map(each => each.outerHTML.slice(0, 120))"""


@pytest.fixture
def repeating_coach(monkeypatch, quick_analysis):
    """It prefers one card on the first three turns, and then another on each turn."""

    def judge(view, move):
        trick = None if view.phase == "pass" else len(view.tricks)
        best = (view.rules.deck[max(trick or 0, 2)],)
        return Verdict(trick, move, best, 2.04, "mistake", Message("why.settled"))

    monkeypatch.setattr("hearts.coach.judge", judge)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with server_thread(tmp_path_factory.mktemp("back") / "hearts.db") as running:
        yield running


@pytest.fixture
def visitor(visit, server):
    visitor = visit("/", url=server.url, size=PHONE, touch=True)
    visitor.script = support.script_of(visitor, server)
    return visitor


def finished_game(person, **rules):
    seats = ["me", *["random"] * (rules["players"] - 1)]
    return play(person.create(rules=rules, seats=seats)["id"], [person])["id"]


def open_review(visitor, path):
    visitor.page.goto(f"/review/{path}")
    expect(visitor.page.get_by_text(visitor.words("review.luck"), exact=True)).to_be_visible()


def figure(locator):
    return sum(float(n) for text in locator.all_inner_texts() for n in re.findall(r"\d+\.\d", text))


def test_the_costs_on_the_page_add_up(visitor):
    page = visitor.page
    open_review(visitor, finished_game(visitor.script, players=3, deals=1, passing="none"))
    total, costs = figure(page.locator(".summary dd").first), 0
    for decision in page.locator(".decisions button").all():
        visitor.press(decision)
        expect(decision).to_have_attribute("aria-current", "true")
        costs += figure(page.locator(".said .cost"))
    assert costs == pytest.approx(total)
    assert figure(page.locator(".moments .cost, .rest")) == pytest.approx(total)


def test_a_decision_shows_each_cards_cost_and_hurrying_past_others_weighs_none(
    visitor, quick_analysis
):
    page, record, asked = visitor.page, short_record(seed=2).to_dict(), set()
    page.on("request", lambda request: asked.update(re.findall(r"/moves/\d+", request.url)))
    open_review(visitor, visitor.script.post("/reviews", record).json()["id"])
    expect(page.locator(".worth .chosen")).to_be_visible()
    page.evaluate("document.querySelectorAll('.decisions button').forEach(each => each.click())")
    expect(page.locator(".own .tag").first).to_be_visible()
    assert len(asked) == 2
    view = quick_analysis[-1]
    expect(page.locator(".own .tag")).to_have_count(len(view.legal))
    assert figure(page.locator(".worth .chosen .amount b")) == figure(page.locator(".said .cost"))
    expect(page.locator(".worth .chosen .noise")).to_be_visible()
    visitor.press(visitor.button("review.holders-short"))
    expect(page.locator("dialog [data-unseen]")).to_have_count(len(view.unseen))
    visitor.check_page()
    page.keyboard.press("Escape")
    visitor.press(visitor.link("review.to-board"))
    expect(page).to_have_url(re.compile(f"/board/.+/{len(view.played)}$"))


def test_the_whole_game_is_reviewed_with_one_press_and_leads_to_its_deals(visitor):
    page, id = visitor.page, finished_game(visitor.script, **SHORT | {"deals": 2})
    open_review(visitor, id)
    visitor.press(visitor.link("review.overview"))
    expect(page.locator("polyline")).to_have_count(SHORT["players"])
    visitor.press(visitor.button("review.review-rest", count=1))
    expect(page.get_by_text(visitor.words("review.reviewed-of", done=2, of=2))).to_be_visible()
    visitor.check_page()
    visitor.press(visitor.link("review.review-deal", number=1))
    expect(page).to_have_url(re.compile(f"/review/{id}/0/0$"))


def test_names_stay_put_in_a_review_of_another_seat(visitor):
    open_review(visitor, f"{finished_game(visitor.script, **SHORT | {'deals': 1})}/0/2")
    plates = visitor.page.locator(".stepper [data-seat]")
    names = plates.evaluate_all("all => all.map(each => [each.dataset.seat, each.ariaLabel])")
    assert (dict(names)["0"], dict(names)["2"]) == ("You", "Kiku")


def test_a_replay_leads_back_to_its_moment_and_stays_out_of_carry_on(visitor):
    page, id = visitor.page, finished_game(visitor.script, **SHORT | {"deals": 3})
    open_review(visitor, f"{id}/0/1")
    for _ in range(10):
        visitor.press(visitor.button("review.forward"))
    moment = page.locator(".stepper [data-card]").evaluate_all("a => a.map(c => c.dataset.card)")
    visitor.press(visitor.button("review.play-on"))
    page.wait_for_url("**/t/*")
    replay = page.url.rpartition("/")[2]
    play(replay, [visitor.script], lambda table: table["result"] and table["deal"] == 1)
    page.reload()
    visitor.press(visitor.link("review.back-to-it"))
    expect(page).to_have_url(re.compile(f"/review/{id}/0/1#"))
    expect(page.locator(".stepper [data-card]")).to_have_count(len(moment))
    shown = page.locator(".stepper [data-card]").evaluate_all("a => a.map(c => c.dataset.card)")
    assert shown == moment

    page.goto("/")
    expect(page.get_by_text(visitor.words("review.replays"))).to_be_visible()
    expect(page.get_by_role("heading", name=visitor.words("home.unfinished"))).to_have_count(0)


def test_an_earlier_deal_is_sent_from_its_review(visitor):
    id = finished_game(visitor.script, **SHORT | {"deals": 2})
    open_review(visitor, f"{id}/0")
    visitor.press(visitor.button("challenge.send-deal", number=1))
    visitor.page.wait_for_url("**/c/*")
    challenge = visitor.script.get(f"/challenges/{visitor.page.url.rpartition('/')[2]}").json()
    first = visitor.script.get(f"/tables/{id}/record").json()["deals"][0]
    assert challenge["results"][0]["passed"] == first["passes"][0]


def test_others_who_tie_are_all_named(visitor):
    id = finished_game(visitor.script, **SHORT | {"deals": 1})
    sent = visitor.script.post("/challenges", {"table": id, "deal": 0}).json()
    (own,) = sent["results"]
    scores = {"Ann": 1, "Bob": 1, "Cat": 2, "Dan": 3, "Eve": 4, "Fay": 5}
    others = [own | {"name": name, "you": False, "points": n} for name, n in scores.items()]
    results = [own | {"points": 9}, *others]
    visitor.page.route("**/api/challenges/*", lambda r: r.fulfill(json=sent | {"results": results}))
    visitor.page.goto(f"/c/{sent['id']}")
    expect(visitor.page.locator("h2").first).to_have_text(re.compile("Ann.*Bob"))
    expect(visitor.page.locator(".me .place")).to_have_text("7th")
    assert visitor.page.evaluate(TOO_SMALL) == []


@pytest.mark.parametrize(("path", "key"), [("0/9", "no-such-seat"), ("99999/0", "no-such-deal")])
def test_a_wrong_address_is_told_in_a_players_words(visitor, path, key):
    visitor.page.goto(f"/review/{finished_game(visitor.script, **SHORT | {'deals': 1})}/{path}")
    expect(visitor.page.locator("main")).to_contain_text(
        visitor.words(f"review.{key}", number=100_000)
    )


def test_deleting_a_record_is_called_that(visitor):
    visitor.script.post("/reviews", short_record().to_dict())
    visitor.page.goto("/review")
    expect(visitor.page.locator("li")).to_have_count(1)
    expect(visitor.button("home.hide")).to_have_count(0)
    for _ in range(2):
        visitor.press(visitor.button("review.delete"))
    expect(visitor.page.locator("li")).to_have_count(0)


def test_the_statistics_page_names_a_loss(visitor):
    damaged = {"sets": [], "unreadable": {"games": 2, "reviews": 0}}
    visitor.page.route("**/api/me/statistics", lambda route: route.fulfill(json=damaged))
    visitor.page.goto("/statistics")
    expect(visitor.page.get_by_role("alert")).to_contain_text("2 of your games")
    expect(visitor.page.get_by_text(visitor.words("progress.empty"))).to_have_count(0)


def test_text_and_targets_are_large_enough(visitor):
    id = finished_game(visitor.script, players=3, deals=2)
    pages = {
        f"/review/{id}": ".moments",
        f"/review/{id}/game": ".overview",
        "/review": "li",
        "/statistics": ".dot",
    }
    for path, shown in (pages | {"/puzzles": ".hand", "/learn": ".hand"}).items():
        visitor.page.goto(path)
        visitor.page.locator(shown).first.wait_for()
        assert visitor.page.evaluate(TOO_SMALL) == [], path
