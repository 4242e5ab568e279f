"""What the chooser shows is what it explains, shares, remembers and deals."""

import re

import pytest
from playwright.sync_api import expect

from hearts import Rules
from hearts.core.presets import PRESETS
from tests.support.at_table import has_move, table_of
from tests.support.browser import PHONE, first_held

TARGET = "Ends when a total passes"
QUEEN_STAYS = "queen of spades cannot be passed"


def deal(player):
    player.button("home.deal").click()
    assert has_move(player)
    return Rules(**table_of(player)["rules"]["options"])


def switch(player, name):
    return player.page.get_by_role("switch", name=name)


def choose(player, group, choice):
    player.page.get_by_role("group", name=group).get_by_label(choice).check()


def cut_off(player, address="**/api/**"):
    player.expects_failed_requests = True
    player.page.route(address, lambda route: route.abort())


def test_a_typed_target_is_explained_shared_and_dealt(visit):
    player = visit("/new")
    page = player.page
    page.get_by_label(TARGET).fill("50")
    player.button("app.rules").dispatch_event("click")
    expect(page.get_by_role("dialog")).to_contain_text("more than 50")
    player.button("app.close").click()

    page.get_by_label(TARGET).fill("60")
    player.button("chooser.share").dispatch_event("click")
    expect(page.get_by_role("textbox")).to_have_value(re.compile(r"/r/black-lady\.t60$"))
    player.button("app.close").click()

    page.get_by_label(TARGET).fill("70")
    assert deal(player) == Rules(target=70)


@pytest.mark.parametrize(("added", "reprieves"), [(True, {80: 40}), (False, {})])
def test_a_reprieve_that_is_typed_must_be_added_or_cleared(visit, added, reprieves):
    player = visit("/new")
    page = player.page
    page.get_by_text(player.words("chooser.more")).click()
    total, lower = page.get_by_label("Exact total"), page.get_by_label("Drops to")
    total.fill("80")
    lower.fill("40")
    player.button("home.deal").click()
    expect(page.get_by_text("Press Add, or clear")).to_be_visible()
    expect(total).to_be_focused()

    if added:
        page.get_by_role("group", name="Reprieves").get_by_role("button", name="Add").click()
    else:
        total.clear()
        lower.clear()
    assert deal(player) == Rules(reprieves=reprieves)


@pytest.mark.parametrize(
    ("label", "typed", "limit", "mended"),
    [
        (TARGET, "2000", "1 to 1000", {"points": {"QH": 13}, "target": 20}),
        (TARGET, "2.5", "1 to 1000", {"points": {"QH": 13}, "target": 20}),
        ("Penalty for the queen of hearts", "130", "100 to 100", {"points": {"QH": 20}}),
    ],
)
def test_a_number_out_of_range_stays_and_names_the_limit(visit, label, typed, limit, mended):
    player = visit("/r/pink-lady")
    page = player.page
    field, fold = page.get_by_label(label), page.get_by_text("All the other rules")
    fold.click()
    field.clear()
    field.press_sequentially(typed)
    fold.click()
    player.button("home.deal").click()
    expect(field).to_be_focused()
    expect(field).to_have_value(typed)
    expect(page.get_by_role("alert")).to_contain_text(limit)
    assert page.url.endswith("/r/pink-lady")

    field.fill("20")
    assert deal(player) == Rules(**mended)


def test_twelve_deals_can_be_typed_digit_by_digit(visit):
    player = visit("/r/black-lady.d4")
    player.page.get_by_label("Number of deals").clear()
    player.page.keyboard.type("12", delay=50)
    assert deal(player) == Rules(deals=12)


@pytest.mark.parametrize(
    ("start", "folder"), [("/new", "/r"), ("/friends", "/friends"), ("/pad", "/pad")]
)
def test_chosen_rules_outlast_reload_home_and_back(visit, start, folder):
    player = visit(start)
    page = player.page
    choose(player, "Players", "5")
    expect(page).to_have_url(f"{folder}/black-lady.n5")
    page.reload()
    expect(page.locator(".chosen")).to_have_text("Black Lady (5 players)")

    player.link("app.home").click()
    next_game = "Black Lady (5 players)" if start == "/new" else re.compile(r"Black Lady\s*Opp")
    expect(page.locator(".next")).to_contain_text(next_game)
    page.go_back()
    expect(page.locator(".chosen")).to_have_text("Black Lady (5 players)")
    page.goto(start)
    expect(page.locator(".chosen")).to_have_text("Black Lady (5 players)")


def test_an_answer_that_comes_after_leaving_is_kept_and_leaves_the_address_alone(visit):
    player = visit("/new")
    page, held = player.page, []
    page.route("**/api/rules", lambda route: held.append(route))
    choose(player, "Players", "5")
    player.link("app.home").click()
    expect(page.locator(".next")).to_contain_text("Black Lady")
    first_held(page, held).continue_()
    expect(page.locator(".next")).to_contain_text("5 players")
    expect(page).to_have_url("/")


def test_only_looking_at_a_link_does_not_replace_ones_own_rules(visit):
    player = visit("/r/spot", rulesCode="omnibus")
    expect(player.page.locator(".chosen")).to_contain_text("Spot")
    player.link("app.home").click()
    assert deal(player) == Rules.preset("omnibus")


def test_house_rules_return_on_each_side_of_the_windows_switch(visit):
    player = visit(rulesCode="pink-lady.uQS")
    switch(player, "Windows rules").check()
    player.link("home.change").click()
    choose(player, "Players", "3")
    player.link("app.home").click()
    expect(player.page.locator(".next")).to_contain_text("3 players")
    switch(player, "Windows rules").uncheck()
    assert deal(player) == Rules.preset("pink-lady", unpassable=["QS"])

    player.page.goto("/")
    switch(player, "Windows rules").check()
    assert deal(player) == Rules.preset("classic", players=3)


def test_an_own_order_of_passing_is_set_aside_aloud_and_returns(visit):
    player = visit("/r/black-lady.p3_2")
    notice = player.page.get_by_text("Your own order of passing")
    choose(player, "Players", "3")
    expect(notice).to_be_visible()
    choose(player, "Players", "4")
    expect(notice).to_have_count(0)
    assert deal(player) == Rules(passing=[3, 2])


def test_players_sides_and_widows_change_with_no_refusal_on_the_way(visit):
    """A refusal would be an error in the console, which fails any visit."""
    player = visit("/r/classic.n3.r2C")
    page = player.page
    players = page.get_by_role("group", name="Players").locator("label")
    games = page.get_by_role("group", name="Game", exact=True).locator("strong")
    expect(games).to_have_count(len(PRESETS))
    first = ["black-lady", "hearts-only", "classic", "nakayoshi", "partners"]
    assert games.all_inner_texts()[:5] == [player.words(f"preset.{name}") for name in first]
    page.get_by_text("All the other rules").click()
    for group, choice, code in [
        ("Spare cards", "1 card", "classic.n3.k1"),
        ("Spare cards", "None", "classic.n3.r2C"),
        ("Players", "7", "classic.n7"),
        ("Game", "Partners", "partners"),
        ("Game", "Kitty", "kitty.n7"),
        ("Spare cards", "None", "kitty.n7.k0"),
        ("Game", "Partners", "partners"),
        ("Players", "6", "partners.n6"),
        ("Partners", "3 sides", "partners.n6.a3"),
        ("Players", "4", "partners"),
    ]:
        page.get_by_role("group", name=group, exact=group == "Game").get_by_label(choice).check()
        expect(page).to_have_url(f"/r/{code}")
        expect(page.get_by_text("This game is not for 7")).to_have_count(int(choice == "Partners"))
    expect(players).to_have_text(["4", "6"])


def test_a_pad_for_seven_can_follow_a_game_of_partners(visit):
    player = visit("/pad", size=PHONE, language="ja", rulesCode="partners")
    page, club = player.page, player.words("preset.nakayoshi")
    choose(player, "人数", "7人")
    expect(page).to_have_url("/pad/black-lady.n7")
    expect(page.get_by_text("前のルールはこの人数では遊べない")).to_be_visible()
    page.get_by_text(player.words("chooser.change"), exact=True).click()
    choose(player, "ゲームの種類", club)
    expect(page).to_have_url("/pad/nakayoshi.n7")
    expect(page.get_by_text("前のルールは")).to_have_count(0)
    player.button("pad.start").click()
    name = page.locator("header").get_by_text(club, exact=True)
    assert name.evaluate(
        "p => p.scrollWidth <= p.clientWidth && p.scrollHeight < p.clientHeight + 6"
    )


def test_the_chooser_heals_after_a_lost_request(visit):
    player = visit("/new")
    expect(switch(player, QUEEN_STAYS)).to_be_visible()
    cut_off(player)
    switch(player, QUEEN_STAYS).check()
    expect(player.page.get_by_role("alert")).to_have_text(player.words("app.unreachable"))
    player.page.unroute("**/api/**")
    expect(player.page.get_by_role("alert")).to_have_count(0)
    assert deal(player) == Rules(unpassable=["QS"])


def test_the_first_screen_says_that_the_server_is_away_and_heals(visit):
    player = visit()
    page = player.page
    deal(player)
    cut_off(player)
    player.link("app.home").click()
    expect(page.get_by_role("alert")).to_contain_text("Nothing is lost")
    page.unroute("**/api/**")
    expect(page.locator(".next")).to_contain_text("Black Lady")
    expect(page.get_by_role("alert")).to_have_count(0)
    expect(page.locator("a[href^='/t/']")).to_be_visible()


def test_a_page_whose_script_did_not_arrive_opens_when_the_server_is_back(visit):
    player = visit()
    expect(player.page.locator(".next")).to_contain_text("Black Lady")
    cut_off(player, "**/*")
    with player.page.expect_event("requestfailed", lambda request: "/api/" in request.url):
        player.link("home.change").click()
    expect(player.page.get_by_role("alert")).to_be_visible()
    player.page.unroute("**/*")
    expect(switch(player, QUEEN_STAYS)).to_be_visible()


def test_an_error_names_an_option_by_its_label_and_follows_the_language(visit):
    player = visit()
    page = player.page
    player.expects_failed_requests = True
    page.goto("/r/classic.z500")
    expect(page.get_by_role("alert")).to_contain_text("“Bonus for taking no trick” must be")
    page.get_by_role("button", name="日本語").click()
    expect(page.get_by_role("alert")).to_contain_text("「トリックを1回も取らなかった人のボーナス」")

    page.goto("/new")
    cut_off(player, "**/api/tables")
    page.get_by_role("button", name="ゲームを始める").click()
    expect(page.get_by_role("alert")).to_have_text("サーバーにつながりません。")
    page.get_by_role("button", name="English").click()
    expect(page.get_by_role("alert")).to_have_text(player.words("app.unreachable"))


def test_the_name_of_the_rules_parts_its_lists_and_leaves_out_what_is_idle(visit):
    player = visit("/r/black-lady.n6.r2C_2D_2H_2S.uQS.moff.s1", size=PHONE)
    name = player.page.locator(".chosen")
    expect(name).to_have_text(re.compile(r"6 players; Without .*;.* cannot be passed; No moon\)"))
