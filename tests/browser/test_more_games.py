"""Widows, partners, a second pass, seven seats and the choice of how a moon is scored."""

from playwright.sync_api import expect

from hearts import Card, Game, Record, Rules
from tests.support.at_table import (
    CORNER,
    ONLY_THE_QUEEN,
    fill_tray,
    has_move,
    in_hand,
    join,
    make_pass,
    open_table,
    play_card,
    play_deal,
    table_of,
)
from tests.support.browser import PHONE
from tests.support.clients import SHORT_DECK, Person, friends, play
from tests.support.rigged import moon_hands, shoot
from tests.support.server import wait_until


def as_person(visit, site, person, id, **device):
    """A browser in the seat that a script holds."""
    visitor = visit("/api/server", **device)
    cookie = {"name": "hearts", "value": person.http.cookies["hearts"], "url": site.url}
    visitor.context.add_cookies([cookie])
    visitor.page.goto(f"/t/{id}")
    expect(visitor.page.locator("main[data-phase]")).to_be_visible()
    return visitor


def numbers(locator):
    return [int(text.replace("−", "-")) for text in locator.all_inner_texts()]


def marked(player):
    cards = player.page.locator(".hand .new")
    return set(cards.evaluate_all("cards => cards.map(card => card.dataset.card)"))


def test_nakayoshi_for_seven_by_touch_in_japanese(visit):
    player = visit(size=PHONE, language="ja", touch=True)
    page = player.page
    open_table(player, preset="nakayoshi", rules={"players": 7}, seats=["me"] + ["easy"] * 6)
    carry = 0
    for number in range(1, 8):
        expect(page.get_by_role("heading", level=1)).to_contain_text(f"ラウンド{number}/7")
        expect(page.locator("ul.facts")).to_contain_text(f"持ち越し {carry}点")
        expect(page.locator(".widow .face")).to_have_count(2)
        expect(page.locator(".widow .back")).to_have_count(1)
        play_deal(player)

        result = table_of(player)["result"]
        carry = result["carry"]
        assert numbers(page.locator("tbody b")) == [-total for total in sorted(result["totals"])]
        expect(page.locator("tbody .clear")).to_have_count(len(result["clear"]))
        expect(page.locator(".notes .chip")).to_have_text([Card(c).label for c in result["widow"]])
        assert (f"{carry}点" in page.locator(".notes").inner_text()) == (carry > 0)
        if number < 7:
            player.button("table.next-deal").tap()
    expect(page.locator("main")).to_have_attribute("data-phase", "game-over")
    expect(page.locator("tbody")).to_contain_text("アヤメ")
    player.check_page()
    player.button("table.scores").tap()
    expect(page.locator("dialog tbody td")).to_have_count(7 * 7)
    player.check_page()


def test_a_second_pass_outlasts_a_double_click_a_reload_and_an_undo(visit):
    player = visit()
    page = player.page
    open_table(player, preset="nakayoshi", seats=["me"] + ["easy"] * 3)
    expect(page.locator(".tray")).to_contain_text("First pass of two")
    fill_tray(player)
    player.button("table.pass").dblclick()
    expect(page.get_by_role("log")).to_contain_text("Second pass")
    page.reload()
    expect(page.locator(".tray")).to_contain_text("Second pass")
    expect(page.locator(".tray span")).to_have_count(1)
    first = table_of(player)["received"]
    assert (len(first), marked(player)) == (2, set(first))
    player.check_page()

    in_hand(player, first[0]).click(**CORNER)
    page.keyboard.press("Enter")
    expect(page.locator("main")).to_have_attribute("data-phase", "play")
    assert has_move(player)
    table = table_of(player)
    assert (table["second_passed"], marked(player)) == (first[:1], set(table["second_received"]))

    player.button("table.undo").click()
    expect(page.locator(".tray")).to_contain_text("Second pass")
    assert marked(player) == set(first)
    player.button("table.undo").click()
    expect(page.locator(".tray span")).to_have_count(2)
    assert marked(player) == set()


def test_only_its_taker_sees_the_kitty_or_its_points(visit, site):
    # Every card is worth something, so a plate that counted the kitty would show it.
    points = {rank + suit: 1 for rank in "23456789TJQKA" for suit in "CDHS"}
    rules = {"passing": "none", "points": points}
    id, people = friends(site.url, 3, preset="kitty", rules=rules)
    players = [as_person(visit, site, person, id, size=PHONE) for person in people]
    taker = play(id, people, lambda table: table["tricks"])["widow_taker"]

    for seat, player in enumerate(players):
        page, sees = player.page, seat == taker
        expect(page.get_by_role("log")).to_contain_text("took the widow")
        expect(page.locator(".widow .face")).to_have_count(int(sees))
        expect(page.locator(".widow .taker")).to_be_visible()
        expect(page.locator(f"[data-seat='{taker}'] p b").first).to_have_text("4" if sees else "3?")
        assert ("face down" in page.get_by_role("log").inner_text()) != sees
    players[taker].check_page()

    news = players[taker].page.locator("p[aria-hidden]", has_text="took the widow")
    expect(news).to_be_visible()
    play(id, people, lambda table: len(table["tricks"]) == 2)
    expect(news).to_have_count(0)


def test_two_friends_choose_their_sides_and_play_two_bots(visit):
    host = visit("/friends/partners.d1", size=PHONE, language="ja", touch=True)
    host.button("friends.open").tap()
    host.page.wait_for_url("**/t/*")
    guest = visit(host.page.url)
    join(guest, "Ken")
    beside_host = host.page.get_by_role("group", name=host.words("table.side", letter="A"))
    expect(host.page.locator(".seats")).to_contain_text("Ken")
    expect(beside_host).not_to_contain_text("Ken")

    host.button("friends.move").tap()
    host.check_page()
    host.button("friends.move-here").tap()
    expect(beside_host).to_contain_text("Ken")
    guest.button("friends.sit-here").first.dblclick()
    expect(beside_host).not_to_contain_text("Ken")
    guest.button("friends.sit-here").click()
    expect(beside_host).to_contain_text("Ken")
    host.button("friends.start", count=2).tap()

    for player, partner in ((host, 2), (guest, 0)):
        expect(player.page.locator(".partner")).to_have_count(1)
        expect(player.page.locator(f"[data-seat='{partner}'] .partner")).to_be_visible()
        make_pass(player)
    host.check_page()
    for trick in range(13):
        table = wait_for_a_person(host)
        if table["claim"]:
            break
        for _ in range(2):
            play_card(host if table["turn"] == 0 else guest)
            table = wait_for_a_person(host)
        if trick == 7:
            taken = table["taken"]
            plates = guest.page.locator(".plate p:first-of-type b")
            expect(plates).to_have_text([str(taken[0] + taken[2]), str(taken[1] + taken[3])] * 2)

    ours, theirs = table["totals"][:2]
    words = "Your side wins!" if ours < theirs else "Side B wins"
    expect(guest.page.locator("#headline")).to_have_text(
        "A shared win: Side A, Side B" if ours == theirs else words
    )
    assert numbers(guest.page.locator("tbody b")) == sorted([ours, theirs])
    guest.check_page()


def wait_for_a_person(player):
    """The table, once it waits for seat 0 or 2 to play, or is over."""

    def ready():
        table = table_of(player)
        return table if table["result"] or table["turn"] in (0, 2) else None

    return wait_until(ready, what="a person's turn")


CHOOSING = {"moon": "choose", "passing": "none", "points": ONLY_THE_QUEEN, **SHORT_DECK}


def test_the_others_watch_a_shooter_choose(visit, site):
    id, people = friends(site.url, 4, rules={**CHOOSING, "teams": 2, "deals": 1})
    table = play(id, people, lambda table: table["phase"] == "choose")
    shooter = as_person(visit, site, people[table["turn"]], id)
    rival = as_person(visit, site, people[table["turn"] - 1], id, size=PHONE, language="ja")
    expect(rival.page.locator("#question")).to_contain_text("点数のつけ方を選んでいます")
    expect(rival.page.locator("main button")).to_have_count(0)
    expect(shooter.page.locator("tfoot p")).to_have_text(["Your side wins!"] * 2)
    expect(shooter.page.locator("#headline")).to_have_text("Your side shot the moon!")
    rival.check_page()

    expect(shooter.page.locator("#headline")).to_be_focused()
    for key in ("Tab", "Tab", "Enter"):
        shooter.page.keyboard.press(key)
    expect(rival.page.locator(".notes")).to_contain_text("以外の減点を増やす")
    assert sorted(people[0].look(id)["totals"]) == [0, 0, 13, 13]


def test_a_moon_can_be_scored_one_way_and_after_an_undo_the_other(visit, site):
    person, table = Person(site.url), {"phase": "play"}
    while table["phase"] != "choose":
        id = person.create(rules={**CHOOSING, "players": 3}, seats=["me", "random", "random"])["id"]
        while (table := person.wait_for_move(id))["phase"] == "play":
            person.move(id, {"play": max(table["legal"], key=lambda card: Card(card).rank)})
    player = as_person(visit, site, person, id, size=PHONE)
    page = player.page
    expect(page.locator("tbody td")).to_have_text(["0 → +13", "0", "0", "0 → −13", "0", "0 → −13"])
    player.check_page()

    player.button("table.choose-way", way="More penalty for the others").dblclick()
    expect(page.locator(".notes")).to_contain_text("You chose: More penalty for the others")
    table = table_of(player)
    assert (table["phase"], table["totals"]) == ("deal-over", [0, 13, 13])
    player.button("table.undo").click()
    player.button("table.choose-way", way="Less penalty for you").click()
    expect(page.locator("tbody b")).to_have_text(["+13", "0", "0"])


def test_partners_are_told_of_their_sun_and_of_the_end_as_a_side(visit, site):
    rules = Rules.preset("partners", passing="none", moon="choose", sun=True)
    game = Game(rules, hands=moon_hands(rules, 0))
    shoot(game.deal, 0).choose_moon("others")
    person = Person(site.url)
    record = person.post("/reviews", Record(game).to_dict()).json()["id"]
    id = person.post(f"/reviews/{record}/0/0/branches", {"plays": 48}).json()["id"]
    play(id, [person], lambda table: table["phase"] == "choose")
    player = as_person(visit, site, person, id, size=PHONE, language="ja")
    expect(player.page.locator("#headline")).to_have_text(player.words("table.side-shot-sun-you"))
    player.button("table.scores").click()
    expect(player.page.get_by_role("dialog")).to_contain_text("いずれかのチームの減点が100点に")
    player.page.keyboard.press("Escape")
    player.page.locator("tfoot button").first.click()
    expect(player.page.locator("#question")).to_have_count(0)
    player.button("table.scores").click()
    expect(player.page.get_by_role("img", name="シュート・ザ・サン")).to_be_visible()
