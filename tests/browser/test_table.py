"""What the table shows and allows."""

import itertools

import pytest
from playwright.sync_api import expect

from hearts import Card
from tests.support.at_table import (
    CONVENTIONAL_COURT,
    CORNER,
    LEGAL,
    ONLY_THE_QUEEN,
    fill_tray,
    has_move,
    in_hand,
    make_move,
    make_pass,
    open_at_the_last_card,
    open_table,
    play_card,
    play_deal,
    table_of,
)
from tests.support.browser import DESKTOP, LONG_SIDEWAYS, PHONE, SIDEWAYS, TABLET, first_held
from tests.support.clients import SHORT_DECK, Person, play
from tests.support.server import running_server

EASY = ["me", "easy", "easy", "easy"]

FREEZE_FLIGHTS = """() => {
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...args) {
        const animation = animate.apply(this, args);
        animation.pause();
        return animation;
    };
}"""
BOXES = """selector => [...document.querySelectorAll(selector)].map(element => {
    const {left, top, right, bottom} = element.getBoundingClientRect();
    return [left, top, right, bottom];
})"""
NARROWEST_CARD = """() => Math.min(...[...document.querySelectorAll('.hand button')].map(card => {
    const {left, top, right} = card.getBoundingClientRect();
    let wide = 0;
    for (let x = Math.floor(left); x < right; x++)
        wide += card.contains(document.elementFromPoint(x, top + 22));
    return wide;
}))"""


def assert_apart(boxes, width, height):
    for a, b in itertools.combinations(boxes, 2):
        assert min(a[2] - b[0], b[2] - a[0], a[3] - b[1], b[3] - a[1]) < 1
    assert all(box[0] >= 0 and box[2] <= width and box[3] <= height + 1 for box in boxes)


def test_a_slow_list_of_games_does_not_cost_a_newcomer_their_seat(visit, site):
    player, held_up = visit("/rules"), []
    player.page.route("**/api/tables", lambda route: held_up.append(route), times=1)
    player.page.goto("/")
    asking = first_held(player.page, held_up)
    player.button("home.deal").click()
    assert has_move(player)

    assert asking.request.method == "GET"
    late = Person(site.url).get("/tables")
    with player.page.expect_response("**/api/tables"):
        asking.fulfill(headers=dict(late.headers), body=late.content)
    player.page.reload()
    assert table_of(player)["seat"] == 0


def play_until(player, wanted):
    """The table at the first of the player's moves where `wanted` holds."""
    while True:
        if not has_move(player):
            player.button("table.next-deal").click()
            expect(player.button("table.next-deal")).to_have_count(0)
        elif wanted(table := table_of(player)):
            return table
        else:
            make_move(player)


@pytest.mark.parametrize(
    ("rules", "language"),
    [
        ({"players": 3}, "ja"),
        ({"players": 4, "widow": 1}, "en"),
        ({"players": 4, "clear_bonus": 26}, "ja"),
        ({"players": 5, "widow": 1}, "ja"),
        ({"players": 6, "teams": 3}, "en"),
        ({"players": 7, "widow": 2, "second_pass": 2, "clear_bonus": 26}, "en"),
    ],
)
def test_nothing_overlaps_at_any_size(visit, rules, language):
    player = visit(language=language, size=PHONE, touch=True)
    page = player.page
    seats = ["me"] + ["medium"] * (rules["players"] - 1)
    open_table(player, preset="omnibus", rules=rules, seats=seats)
    for step in (fill_tray, make_pass):
        step(player)
        assert has_move(player)
        for width, height in (SIDEWAYS, LONG_SIDEWAYS, TABLET, DESKTOP, PHONE):
            player.resize(width, height)
            parts = ".plate, .partner, .slot, .tray, .widow, .prompt, .hand, ul.facts"
            boxes = page.evaluate(BOXES, parts)
            assert_apart(boxes, width, height)
            assert page.evaluate(NARROWEST_CARD) >= 36
    player.check_page()


def test_a_long_reason_leaves_the_trick_large(visit):
    player = visit("/course/voids", size=PHONE)
    page = player.page
    page.locator(f"{LEGAL}:not(.suggested)").first.click(**CORNER)
    expect(page.locator(".slip.wrong")).to_be_visible()
    for size in (SIDEWAYS, LONG_SIDEWAYS, PHONE):
        player.resize(*size)
        assert_apart(page.evaluate(BOXES, ".slip, .plate, .slot, .prompt, .hand, ul.facts"), *size)
        assert page.locator(".slot").first.bounding_box()["width"] >= 60
        assert page.locator(".slip").evaluate("slip => slip.scrollHeight <= slip.clientHeight")

    # The browser's own bars leave a phone less than its screen.
    player.resize(360, 540)
    assert page.locator(".slot").first.bounding_box()["width"] >= 49
    expect(player.button("lesson.again")).to_be_in_viewport(ratio=1)


def test_the_tray_can_be_changed_and_what_arrives_is_marked(visit):
    player = visit()
    page = player.page
    open_table(player, seats=EASY)
    fill_tray(player)
    expect(page.locator(".tray")).to_contain_text("To Ume (left)")
    card = page.locator(".tray button").first.get_attribute("data-card")
    page.locator(".tray button").first.click()
    page.locator(LEGAL).first.click(**CORNER)
    player.button("table.pass").click()

    expect(page.locator(".hand .new")).to_have_count(3)
    expect(page.locator(".prompt")).to_contain_text("From Fuji")
    table = table_of(player)
    assert card in table["hand"]
    for received in table["received"]:
        expect(in_hand(player, received)).to_contain_class("new")
    play_card(player)
    expect(page.locator(".hand .new")).to_have_count(0)


def test_a_dimmed_card_says_why_and_the_winning_card_is_marked(visit):
    player = visit()
    page = player.page
    open_table(player, seats=EASY)
    table = play_until(player, lambda table: table["trick"]["cards"] and table["why_not"])
    expect(page.locator(".dimmed")).to_have_count(len(table["hand"]) - len(table["legal"]))
    card = next(iter(table["why_not"]))
    in_hand(player, card).click(**CORNER)
    suit = player.words(f"common.suit-{table['trick']['cards'][0][1]}")
    why = player.words("illegal.must-follow-suit", card=Card(card), suit=suit)
    expect(page.locator(".notice")).to_have_text(why)
    assert table_of(player)["seq"] == table["seq"]

    trick = table["trick"]
    best = trick["cards"][trick["seats"].index(trick["winner"])]
    expect(page.locator(".winning")).to_have_attribute("data-card", best)


def test_the_last_trick_says_why_a_higher_card_lost(visit):
    def higher_card_lost(table):
        for trick in table["tricks"][-1:]:
            best = trick["cards"][trick["seats"].index(trick["winner"])]
            return any(Card(card).rank > Card(best).rank for card in trick["cards"])
        return False

    player = visit()
    open_table(player, rules={"target": 1000}, seats=EASY)
    play_until(player, higher_card_lost)
    player.button("table.last-trick-short").click()
    expect(player.page.get_by_role("dialog")).to_contain_text("another suit never wins")
    player.check_page()


def test_a_double_click_plays_one_card_and_undo_takes_it_back(visit):
    player = visit()
    open_table(player, preset="hearts-only", seats=EASY)
    assert has_move(player)
    hand = table_of(player)["hand"]
    player.page.locator(LEGAL).first.dblclick(delay=200, **CORNER)
    expect(player.page.locator(".hand button")).to_have_count(12)
    assert has_move(player)
    assert len(table_of(player)["hand"]) == 12

    player.button("table.undo").click()
    expect(player.page.locator(".hand button")).to_have_count(13)
    expect(player.page.locator(".trick .card")).to_have_count(0)
    assert table_of(player)["hand"] == hand


def test_a_card_in_flight_lets_a_tap_through(visit):
    player = visit(size=PHONE, touch=True, motion=True, speed="slow")
    page = player.page
    open_table(player, seats=EASY)
    assert has_move(player)
    player.check_page()
    page.evaluate(FREEZE_FLIGHTS)
    page.evaluate("window.hurried = true")
    first, neighbour = (page.locator(LEGAL).nth(n).get_attribute("data-card") for n in (0, 1))
    in_hand(player, first).tap(**CORNER)
    expect(page.locator(".tray button")).to_have_count(1)
    in_hand(player, neighbour).tap(force=True, position={"x": 6, "y": 24})
    page.evaluate("window.hurried = false")
    expect(page.locator(".tray button")).to_have_count(2)

    page.evaluate("document.getAnimations().forEach(animation => animation.finish())")
    page.locator(".tray button").first.tap()
    expect(in_hand(player, first)).to_be_visible()


def test_a_double_click_does_not_press_what_its_first_half_uncovers(visit, site):
    player = visit()
    page = player.page
    six = {"preset": "hearts-only", "rules": {"players": 6}, "seats": ["me"] + ["easy"] * 5}
    open_table(player, **six)
    player.button("table.scores").dblclick(delay=100)
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Escape")

    open_at_the_last_card(player, site.url, **six)
    left, top, right, _ = page.evaluate(BOXES, LEGAL)[0]
    page.mouse.click((left + right) / 2, top + 50)
    left, top, *_ = player.button("table.next-deal").bounding_box().values()
    page.mouse.move(left + 20, top + 20)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    player.button("table.undo").click()
    expect(page.locator(".hand button").first).to_be_visible()
    assert table_of(player)["deal"] == 0


@pytest.mark.parametrize(("language", "players"), [("en", 6), ("ja", 7)])
def test_the_fastest_speed_spells_out_the_last_trick_and_the_summary_fits(visit, language, players):
    player = visit(language=language, size=PHONE)
    page = player.page
    seats = ["me"] + ["easy"] * (players - 1)
    open_table(player, preset="hearts-only", rules={"players": players}, seats=seats)
    while has_move(player):
        table = table_of(player)
        if table["tricks"] and not table["settled"]:
            chips = page.locator(".recap .chip")
            expect(chips).to_have_text([Card(card).label for card in table["tricks"][-1]["cards"]])
            assert len({top for _, top, *_ in page.evaluate(BOXES, ".recap .chip")}) == 1
            assert_apart(page.evaluate(BOXES, ".plate, .words p, .prompt .tool, .hand"), *PHONE)
        make_move(player)

    for width, height in (PHONE, SIDEWAYS):
        page.set_viewport_size({"width": width, "height": height})
        boxes = page.evaluate(BOXES, "main tbody tr, main .button")
        assert_apart(boxes, width, height)


def test_a_settled_deal_can_be_skipped(visit):
    player = visit()
    open_table(player, rules={"points": ONLY_THE_QUEEN, "moon": "off", "target": 1000}, seats=EASY)
    play_until(player, lambda table: table["settled"] and len(table["hand"]) > 1)
    player.page.get_by_role("button", name="Skip the rest").click()
    expect(player.button("table.next-deal")).to_be_visible()


def test_the_rest_is_claimed_with_one_tap_and_can_be_taken_back(visit, site):
    player = visit(size=PHONE, language="ja", touch=True)
    page, script = player.page, Person(site.url)
    id = script.create(rules={"target": 1000, **SHORT_DECK}, seats=EASY)["id"]
    before = play(id, [script], lambda table: table["can_claim"] and not table["settled"])
    cookie = {"name": "hearts", "value": script.http.cookies["hearts"], "url": site.url}
    player.context.add_cookies([cookie])
    page.goto(f"/t/{id}")
    page.get_by_role("button", name="残りを全部取る").tap()
    expect(page.locator(".notes .chip")).to_have_count(len(before["hand"]))
    expect(page.get_by_role("log")).to_contain_text("残りを全部取りました")
    assert table_of(player)["tricks"][-1]["winner"] == 0

    player.button("table.undo").tap()
    expect(page.get_by_role("button", name="残りを全部取る")).to_be_enabled()
    assert table_of(player)["hand"] == before["hand"]


def test_a_moon_is_celebrated_once(visit):
    player = visit(motion=True)
    page = player.page
    rules = {"players": 6, "points": ONLY_THE_QUEEN}
    open_table(player, rules=rules, seats=["me"] + ["easy"] * 5)
    play_deal(player)
    expect(page.get_by_role("heading", name="shot the moon")).to_have_count(1)
    expect(page.locator(".rising")).to_have_count(1)
    player.check_page()

    page.reload()
    expect(page.get_by_role("heading", name="shot the moon")).to_have_count(1)
    expect(page.locator(".rising")).to_have_count(0)
    player.button("table.undo").click()
    play_deal(player)
    assert sorted(table_of(player)["totals"]) == [-13, 0, 0, 0, 0, 0]


def test_settings_are_remembered(visit):
    player = visit()
    page = player.page
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    open_table(player, seats=EASY)
    player.button("app.settings").click()
    expect(page.get_by_label("Japanese", exact=True)).to_be_checked()
    player.check_page()
    assert not any("conventional" in url for url in asked)
    for name in ("Rank", "Four-colour deck", "Sound", "Conventional", "Rings", "Green", "日本語"):
        page.get_by_label(name, exact=True).check()
    page.reload()

    player.language = "ja"
    expect(player.button("app.settings")).to_be_visible()
    expect(page.locator("html")).to_contain_class("four-colours")
    assert has_move(player)
    page.wait_for_function(CONVENTIONAL_COURT)
    expect(page.locator(".surface")).to_have_attribute("data-felt", "pine")
    expect(page.locator(".card-back > rect").last).to_have_attribute("fill", "#3f6b4e")
    hand = page.locator(".hand button").evaluate_all("cards => cards.map(c => c.dataset.card)")
    assert [Card(card).rank for card in hand] == sorted(Card(card).rank for card in hand)
    make_pass(player)
    play_card(player)


def test_cards_travel_unless_motion_is_reduced(visit):
    player = visit(motion=True, speed="slow")
    page = player.page
    open_table(player, seats=EASY)
    lift = """async () => {
        document.querySelector('.hand .legal').click();
        await new Promise(requestAnimationFrame);
        return [...document.querySelectorAll('.tray button')].at(-1).getAnimations().length;
    }"""
    assert has_move(player)
    assert page.evaluate(lift) == 1
    page.emulate_media(reduced_motion="reduce")
    assert page.evaluate(lift) == 0


def test_leaving_in_an_animation_loses_nothing(visit):
    player = visit(motion=True, speed="normal")
    table = open_table(player, preset="hearts-only", seats=EASY)
    play_card(player)
    player.link("app.home").click()
    player.page.locator(f"a[href='/t/{table}']").click()
    assert has_move(player)
    expect(player.page.locator(".hand button")).to_have_count(12)


def test_a_lost_connection_shows_itself_and_heals(visit, tmp_path):
    with running_server(tmp_path) as server:
        player = visit(url=server.url)
        player.expects_failed_requests = True
        page = player.page
        open_table(player, preset="hearts-only", seats=EASY)
        assert has_move(player)

        server.kill()
        expect(page.get_by_text(player.words("app.reconnecting"))).to_be_visible()
        card = page.locator(LEGAL).first.get_attribute("data-card")
        in_hand(player, card).click(**CORNER)
        server.start()

        expect(in_hand(player, card)).to_have_count(0)
        expect(page.get_by_text(player.words("app.reconnecting"))).to_have_count(0)
        assert has_move(player)
        assert len(table_of(player)["hand"]) == 12
        page.close()
