"""The first screen, the chooser, rules links and the rules page."""

import pytest
from playwright.sync_api import expect

from hearts import Rules
from tests.support.at_table import has_move, table_of
from tests.support.browser import PHONE


def dealt_rules(player):
    assert has_move(player)
    return Rules(**table_of(player)["rules"]["options"])


def test_the_language_given_to_the_command_reaches_the_page_and_stays(visit):
    page = visit("/?lang=ja", language="en").page
    expect(page.get_by_role("heading", level=1)).to_have_text("ハーツ")
    page.goto("/")
    expect(page.get_by_role("heading", level=1)).to_have_text("ハーツ")


def test_the_windows_switch_is_remembered(visit):
    player = visit()
    player.page.get_by_role("switch", name="Windows rules").check()
    player.page.reload()
    player.button("home.deal").click()
    assert dealt_rules(player) == Rules.preset("classic")

    player.link("app.home").click()
    lines = player.page.locator("a[href^='/t/'] > *")
    expect(lines.first).to_have_text("Classic (Windows style) · 4 players")
    whole = "e => e.scrollWidth <= e.clientWidth && e.scrollHeight <= e.clientHeight + 1"
    assert all(line.evaluate(whole) for line in lines.all())


def test_a_desktop_shows_the_opponents_beside_the_rules(visit):
    player = visit("/new")
    expect(player.page.get_by_role("radio", name="Black Maria")).to_be_in_viewport()
    levels = player.page.get_by_role("group", name="How strong")
    expect(levels).to_be_in_viewport(ratio=1)
    levels.get_by_label("Medium").check()
    player.button("home.deal").click()
    assert has_move(player)
    assert [seat["level"] for seat in table_of(player)["seats"][1:]] == ["medium"] * 3


def test_common_switches_make_rules_that_a_link_carries(visit):
    player = visit("/new")
    page = player.page
    page.get_by_role("switch", name="2 of clubs cannot be passed").check()
    page.get_by_role("group", name="Players").get_by_label("6").check()
    page.get_by_role("radio", name="2 of hearts").check()
    for name in ("No penalty card", "queen of spades cannot be passed", "queen of hearts costs"):
        page.get_by_role("switch", name=name).check()
    page.get_by_role("group", name="Length").get_by_label("One deal").check()
    expect(page.locator(".chosen")).to_contain_text("deal")
    player.button("chooser.share").click()
    link = page.get_by_role("textbox", name=player.words("chooser.link")).input_value()

    friend = visit(link, language="ja", size=PHONE, touch=True)
    friend.button("home.deal").tap()
    assert dealt_rules(friend) == Rules(
        players=6,
        removed=["2C", "2D", "2H", "2S"],
        unpassable=["3C", "QS"],
        first_trick_points=False,
        points={"QH": 13},
        deals=1,
    )


def test_every_folded_option_can_be_set(visit):
    player = visit("/new")
    page = player.page
    page.get_by_text("All the other rules").click()
    choices = {
        "Who gets the pass": "Own order",
        "Cards in a pass": "2",
        "The first trick": "Any club",
        "Breaking hearts": "By any penalty",
        "Shooting the moon": "Whichever helps",
        "Exactly on the target": "Game over",
        "A tie for first": "Play on",
    }
    for group, choice in choices.items():
        page.get_by_role("group", name=group).get_by_label(choice).check()
    page.get_by_label("Deal 2").select_option("2")
    page.get_by_label("Add to: Cards that cannot").select_option("AS")
    page.get_by_label("Add to: Cards with their").select_option("JD")
    numbers = {"Penalty for the jack": "-10", "Bonus for taking": "5", "Ends when a total": "150"}
    for label, number in numbers.items():
        page.get_by_label(label).fill(number)
        page.keyboard.press("Tab")
    for name in ("Never forced", "Shooting the sun", "Show penalties"):
        page.get_by_role("switch", name=name).click()
    page.get_by_label("Exact total").fill("100")
    page.get_by_label("Drops to").fill("50")
    page.get_by_role("group", name="Reprieves").get_by_role("button", name="Add").click()
    player.check_page()

    player.button("home.deal").click()
    assert dealt_rules(player) == Rules(
        passing=[1, 2],
        pass_count=2,
        unpassable=["AS"],
        opening="any-club",
        break_hearts="penalty",
        queen_escape=True,
        points={"JD": -10},
        no_trick_bonus=5,
        moon="best",
        sun=True,
        reprieves={100: 50},
        target=150,
        ends="reach",
        ties="play-on",
        show_minus=False,
    )


def test_sides_a_widow_and_their_options_are_shown_only_where_they_have_an_effect(visit):
    player = visit("/r/black-lady.n6.d3")
    page = player.page
    page.get_by_text("All the other rules").click()
    expect(page.get_by_role("group", name="Who takes the widow")).to_have_count(0)
    expect(page.get_by_role("group", name="A side's moon")).to_have_count(0)
    choices = {
        "Partners": "3 sides of 2",
        "Spare cards": "4 cards",
        "lies face up": "Half",
        "Who takes the widow": "First penalty",
        "second pass": "2",
        "Shooting the moon": "Shooter chooses",
        "A side's moon": "Alone",
    }
    for group, choice in choices.items():
        page.get_by_role("group", name=group).get_by_label(choice).check()
    page.get_by_label("What a moon is worth").fill("40")
    page.get_by_label("Bonus shared").fill("12")
    page.get_by_role("switch", name="One deal for each").check()
    expect(page).to_have_url(
        "/r/black-lady.n6.a3.k1.hhalf.jfirst-penalty.x2.l12.mchoose.M40.yplayer.deach"
    )
    player.check_page()


def test_rules_that_make_no_game_say_why_and_can_be_mended(visit):
    player = visit("/new", language="ja", size=PHONE, touch=True)
    player.expects_failed_requests = True
    page = player.page
    page.get_by_text(player.words("chooser.more")).tap()
    add = page.get_by_label(player.words("chooser.add-to", label=player.words("chooser.removed")))
    add.select_option("2D")
    why = player.words("error.uneven-deck", cards=51, players=4)
    expect(page.get_by_role("alert")).to_have_text(why)
    expect(player.button("home.deal")).to_be_disabled()
    player.check_page()
    for card in ("3D", "4D", "5D"):
        add.select_option(card)
    player.button("home.deal").tap()
    assert dealt_rules(player).hand_size == 12


def test_each_seat_has_its_own_level_and_it_is_remembered(visit):
    player = visit("/new")
    page = player.page
    page.get_by_role("group", name="How strong").get_by_label("Medium").check()
    page.get_by_text("Choose for each seat").click()
    page.get_by_role("group", name="Kiku").get_by_label("Random").check()
    page.goto("/")
    player.button("home.deal").click()
    assert has_move(player)
    levels = [seat["level"] for seat in table_of(player)["seats"]]
    assert levels == [None, "medium", "random", "medium"]


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_rules_are_one_tap_from_the_table_and_a_variant_can_be_played(visit, language):
    player = visit(language=language, size=PHONE, touch=True)
    player.button("home.deal").tap()
    player.button("app.rules").tap()
    book = player.page.get_by_role("dialog")
    expect(book.get_by_role("figure").first).to_be_visible()
    player.check_page()

    name = player.words("preset.pink-lady")
    book.locator(".variant", has_text=name).first.get_by_role("button").tap()
    expect(book.get_by_role("status")).to_have_text(player.words("chooser.leaves-game"))
    player.button("chooser.start-new").tap()
    expect(book).to_have_count(0)
    assert dealt_rules(player) == Rules.preset("pink-lady")


@pytest.mark.parametrize(
    "path", ["/nowhere", "/t/missing", "/r/classic.%3Cb%3E", "/rules/x", "/learn/x"]
)
def test_a_broken_link_explains_itself_and_leads_home(visit, path):
    player = visit()
    player.expects_failed_requests = True
    player.page.goto(path)
    expect(player.page.get_by_role("alert")).not_to_be_empty()
    player.link("app.go-home").click()
    expect(player.button("home.deal")).to_be_visible()
