"""People at one table, each in a browser of their own, as on home Wi-Fi."""

import pytest
from playwright.sync_api import expect

from tests.support.at_table import (
    CORNER,
    LEGAL,
    fill_tray,
    has_move,
    join,
    make_pass,
    open_at_the_last_card,
    open_table,
    play_card,
    table_of,
)
from tests.support.browser import HOME_NETWORK_HOST, PHONE, SIDEWAYS, first_held
from tests.support.clients import Person, friends, play
from tests.support.server import running_server

NAMES = ["<b>Aki</b>", "=1+1", "はなこ", "{name} ♠Q"]
# A bubble goes by itself, which would make looking for one a race.
KEEP_BUBBLES = """() => {
    const later = setTimeout;
    window.setTimeout = (job, ms) => ms === 4000 ? 0 : later(job, ms);
}"""


@pytest.fixture(scope="module")
def home_url(tmp_path_factory):
    flags = ["--public-url", f"http://{HOME_NETWORK_HOST}:{{port}}"]
    with running_server(tmp_path_factory.mktemp("home"), *flags) as server:
        yield f"http://{HOME_NETWORK_HOST}:{server.port}"


def invitation(host):
    return host.page.get_by_role("textbox", name=host.words("friends.invitation")).input_value()


def play_until(players, done):
    """Whoever is to play plays. `players` holds None for a seat that is left to a bot."""
    watcher = next(filter(None, players))
    while not done(table := table_of(watcher)):
        if table["turn"] is not None and players[table["turn"]]:
            play_card(players[table["turn"]])
    return table


def pass_together(players):
    for player in players:
        fill_tray(player)
    moment = players[0].page.evaluate("Date.now() + 500")
    for player in players:
        player.button("table.pass").evaluate(
            "(button, moment) => { setTimeout(() => button.click(), moment - Date.now()) }", moment
        )
    for player in players:
        expect(player.page.locator(".hand .new")).to_have_count(3)


def test_four_friends_play_a_game(visit, home_url):
    host = visit("/friends/black-lady.d2", url=home_url)
    assert host.page.evaluate("isSecureContext") is False
    host.page.get_by_label("Your name").fill(NAMES[0])
    host.check_page()
    host.button("friends.open").click()
    link = invitation(host)
    assert link.startswith(f"{home_url}/t/")
    expect(host.page.get_by_role("img", name="QR code").locator("svg")).to_be_visible()
    host.button("app.copy").click()
    expect(host.button("app.copied")).to_be_visible()
    host.check_page()

    players = [host]
    for name, language in zip(NAMES[1:], ["en", "ja", "ja"], strict=True):
        players.append(visit(link, url=home_url, language=language, size=PHONE, touch=True))
        join(players[-1], name)
    for name in NAMES[1:]:
        expect(host.page.locator(".plate strong", has_text=name)).to_have_text(name)
    expect(players[1].page.locator(".plate strong").first).to_have_text(NAMES[0])
    expect(host.button("table.undo")).to_have_count(0)
    pass_together(players)

    latecomer = visit(link, url=home_url)
    expect(latecomer.page.get_by_text(latecomer.words("friends.watching"))).to_be_visible()
    expect(latecomer.page.locator("[data-card]")).to_have_count(0)
    latecomer.page.close()

    # One reloads in mid-trick.
    play_until(players, lambda table: len(table["trick"]["cards"]) == 2)
    players[1].page.reload()
    expect(players[1].page.locator(".trick .card")).to_have_count(2)

    # One leaves, a bot stands in, and they return.
    leaver = players[2]
    leaver.page.goto("about:blank")
    expect(host.page.locator("[data-seat='2']")).to_contain_text("Away")
    present = [host, players[1], None, players[3]]
    play_until(present, lambda table: table["turn"] == 2)
    host.button("friends.ask-stand-in").click()
    expect(host.page.locator("[data-seat='2']")).to_contain_text(host.words("friends.stand-in"))
    play_until(present, lambda table: len(table["tricks"]) >= 4 and table["turn"] == 0)
    leaver.page.goto(link)
    expect(host.page.locator("[data-seat='2'] .name")).to_have_text(NAMES[2])
    play_until(players, lambda table: table["result"])

    # Each keeps the summary until they are ready.
    host.button("table.next-deal").click()
    expect(host.page.locator(LEGAL)).to_have_count(13)
    for guest in players[1:]:
        guest.button("table.next-deal").tap()
    pass_together(players)
    loopback = home_url.replace(HOME_NETWORK_HOST, "127.0.0.1")
    scripts = [player.script(loopback) for player in players]
    play(table_of(host)["id"], scripts, until=lambda table: len(table["tricks"]) == 12)
    for player in players:
        expect(player.page.locator(".hand [data-card]")).to_have_count(1)
    table = play_until(players, lambda table: table["result"])
    assert table["phase"] == "game-over"
    for name in NAMES[1:]:
        expect(host.page.locator(".story .name", has_text=name)).to_be_visible()

    host.button("table.rematch").click()
    leaver.button("table.join-rematch").tap()
    for player, seat in ((host, 0), (leaver, 2)):
        expect(player.page.locator(LEGAL)).to_have_count(13)
        again = table_of(player)
        assert (again["id"] != table["id"], again["seat"]) == (True, seat)


def test_the_host_frees_a_seat_and_starts_with_bots(visit, home_url):
    host = visit("/friends", url=home_url, language="ja", size=PHONE, touch=True)
    host.button("friends.open").tap()
    guest = visit(invitation(host), url=home_url)
    guest.check_page()
    join(guest, "Ken")
    host.button("friends.free-seat").tap()
    join(guest, "Ren")
    expect(host.page.locator(".seats")).to_contain_text("Ren")
    host.check_page()
    host.page.evaluate("scrollTo(0, 0)")
    expect(host.button("friends.start", count=2)).to_be_in_viewport(ratio=1)
    host.button("friends.start", count=2).tap()
    assert has_move(guest)
    assert [seat["kind"] for seat in table_of(guest)["seats"]] == ["person", "person", "bot", "bot"]


def test_a_guest_is_told_what_the_table_waits_for_and_may_leave(visit, site):
    host = Person(site.url)
    id = host.create(seats=["me", "open", "open", "open"])["id"]
    guest = visit(f"/t/{id}", size=PHONE, touch=True)
    join(guest, "Kne")
    first_heading = guest.page.get_by_role("heading", level=2).first
    expect(first_heading).to_have_text(guest.words("friends.waiting-for", count=2))
    guest.check_page()
    guest.button("friends.leave").tap()
    join(guest, "Ken")
    assert [seat["name"] for seat in host.look(id)["seats"] if seat["name"]] == ["Ken"]


def test_a_personal_link_carries_a_seat_to_another_browser_once(visit, home_url):
    first = visit(url=home_url, size=PHONE, name="Aki")
    first.button("home.deal").click()
    assert has_move(first)
    first.button("app.settings").click()
    first.page.get_by_text(first.words("friends.personal-link")).click()
    link = first.page.get_by_role(
        "textbox", name=first.words("friends.personal-link")
    ).input_value()
    expect(first.button("app.copy")).to_be_in_viewport(ratio=1)

    second = visit(link, url=home_url, language="ja", size=PHONE, touch=True, name="Aki's phone")
    expect(second.page.get_by_role("heading", name="Aki")).to_be_visible()
    second.check_page()
    second.button("friends.claim").click()
    assert has_move(second)
    assert table_of(second)["hand"] == table_of(first)["hand"]

    third = visit(url=home_url)
    third.expects_failed_requests = True
    third.page.goto(link)
    expect(third.page.get_by_text(third.words("refusal.link-spent"))).to_be_visible()

    first.page.reload()
    first.button("app.settings").click()
    expect(first.page.get_by_role("dialog").get_by_role("listitem")).to_contain_text("Aki's phone")
    first.check_page()
    first.button("friends.unlink").dblclick()
    expect(first.page.get_by_text(first.words("friends.unlinked"))).to_be_visible()
    expect(second.page.get_by_text(second.words("friends.watching"))).to_be_visible()
    expect(second.page.locator("[data-card]")).to_have_count(0)


def test_a_phone_that_slept_catches_up_and_the_timer_moves_for_it(visit, server):
    player = visit(url=server.url, size=PHONE, touch=True)
    player.expects_failed_requests = True
    seats = ["me", "open", "easy", "easy"]
    id = open_table(player, preset="hearts-only", seats=seats, turn_seconds=3600)
    friend = visit(player.page.url, url=server.url)
    join(friend, "Ren")
    expect(player.page.get_by_role("timer")).to_be_visible()

    player.context.set_offline(True)
    expect(player.page.get_by_text(player.words("app.reconnecting"))).to_be_visible()
    server.run_out_of_time(id)
    assert has_move(friend)
    player.context.set_offline(False)
    expect(player.page.locator(".hand button")).to_have_count(12)
    expect(player.page.locator(".recap")).to_have_text(player.words("friends.timed-out"))


def test_the_first_screen_shows_where_phones_reach_it(visit, home_url):
    owner = visit(url=home_url.replace(HOME_NETWORK_HOST, "127.0.0.1"))
    expect(owner.page.get_by_role("textbox", name="Open it on a phone")).to_have_value(
        f"{home_url}/"
    )
    expect(owner.page.get_by_role("img", name="QR code")).to_be_visible()


def test_a_loopback_invitation_says_what_to_run(visit):
    host = visit("/friends")
    host.button("friends.open").click()
    expect(host.page.locator(".alert")).to_contain_text("--lan")
    expect(host.page.get_by_role("img", name="QR code")).to_have_count(0)


def with_a_script(visit, site, *, speed="instant", **body):
    """A browser in seat 0, and in seat 1 a friend who plays by HTTP and holds no socket."""
    player, friend = visit(url=site.url, size=PHONE, speed=speed), Person(site.url)
    id = open_table(player, seats=["me", "open", "easy", "easy"], **body)
    friend.join(id, name="Ren")
    return player, friend, id


def test_friends_see_a_new_name_and_portrait_and_reactions_until_they_are_muted(visit, site):
    player, friend, id = with_a_script(visit, site)
    page = player.page
    with friend.socket(id) as socket:
        player.button("app.settings").click()
        page.get_by_label("Your name").fill("Aki")
        player.button("friends.choose-portrait").click()
        page.get_by_label("Portrait 10").check()
        player.check_page()
        page.keyboard.press("Escape")
        socket.until(
            "joined", player={"kind": "person", "name": "Aki", "level": None, "portrait": 9}
        )
        expect(page.locator("[data-seat='0']")).to_contain_text("Aki")

        page.evaluate(KEEP_BUBBLES)
        friend.ask(id, "react", reaction="hello")
        expect(page.locator(".bubble")).to_have_text(["Ren Hello!"])
        for size in (SIDEWAYS, PHONE):
            player.resize(*size)
            bubble, plate = (
                page.locator(part).bounding_box() for part in (".bubble", "[data-seat='1']")
            )
            assert 0 <= plate["y"] - bubble["y"] - bubble["height"] < 6
            assert bubble["x"] < plate["x"] + plate["width"] / 2 < bubble["x"] + bubble["width"]
        player.button("reaction.title").click()
        page.get_by_label(player.words("reaction.mute")).check()
        player.button("reaction.thanks").click()
        socket.until("reaction", seat=0, reaction="thanks")
        expect(page.locator(".bubble")).to_have_text(["You Thanks!"])

        # A bot gives up its name to a person, and has it back once that name is cleared.
        for name, bots_name in (("kiku", "Matsu"), ("", "Kiku")):
            player.button("app.settings").click()
            page.get_by_label("Your name").fill(name)
            page.keyboard.press("Escape")
            expect(page.locator("[data-seat='2']")).to_contain_text(bots_name)
            assert friend.look(id)["seats"][0]["name"] == name


def test_touching_a_card_while_waiting_does_not_hide_the_stand_in_for_good(visit, site):
    player, _, _ = with_a_script(visit, site)
    make_pass(player)
    expect(player.button("friends.ask-stand-in")).to_be_visible()
    expect(player.page.get_by_text(player.words("friends.is-away", name="Ren"))).to_be_visible()
    expect(player.page.get_by_text(player.words("friends.timed-out"))).to_have_count(0)
    player.page.locator(".hand button").first.click(**CORNER)
    expect(player.page.locator(".notice")).to_be_visible()
    player.button("friends.ask-stand-in").click()
    assert has_move(player)


def test_an_onlooker_who_takes_a_freed_seat_plays_from_the_next_deal(visit, site):
    id, (host, *others) = friends(site.url)
    host.ask(id, "seats", seat=3, to="open")
    onlooker = visit(f"/t/{id}", size=PHONE, touch=True)
    expect(
        onlooker.page.get_by_text(onlooker.words("friends.is-away", name="Player 1"))
    ).to_be_visible()
    offer = onlooker.button("friends.join")
    assert offer.bounding_box()["height"] < 48, "its words take more than one line"
    offer.tap()
    join(onlooker, "Ren")
    onlooker.page.reload()
    expect(onlooker.page.get_by_text(onlooker.words("friends.from-next-deal"))).to_be_visible()
    expect(onlooker.page.locator("[data-card]")).to_have_count(0)
    onlooker.check_page()

    play(id, [host, *others[:2]], until=lambda table: table["result"])
    onlooker.button("table.next-deal").tap()
    expect(onlooker.page.locator(LEGAL)).to_have_count(13)
    assert host.look(id)["seats"][3]["name"] == "Ren"


def test_a_bot_in_a_freed_seat_gives_it_back(visit, site):
    player, friend, id = with_a_script(visit, site)
    make_pass(player)
    player.button("table.scores").click()
    player.button("friends.free-seat").click()
    player.page.keyboard.press("Escape")
    expect(player.page.get_by_text(player.words("friends.seat-is-open"))).to_be_visible()
    player.button("friends.ask-stand-in").click()
    assert has_move(player)
    with friend.socket(id) as socket:
        assert socket.until("returned")["seat"] == 1
    assert friend.look(id)["hand"]


def test_a_timed_table_of_bots_counts_down_and_says_only_when_the_timer_moved(visit, server):
    player = visit(url=server.url, size=PHONE)
    timed = {"seats": ["me", *["easy"] * 3], "turn_seconds": 3600, "rules": {"deals": 1}}
    open_table(player, **timed)
    timed_out = player.page.locator("main").get_by_text(player.words("friends.timed-out"))
    expect(player.page.get_by_role("timer")).to_be_visible()

    id = open_at_the_last_card(player, server.url, **timed)
    expect(player.page.get_by_role("timer")).to_be_visible()
    assert timed_out.count() == 0
    server.run_out_of_time(id)
    expect(player.page.locator("main[data-phase=game-over]")).to_be_visible()
    expect(timed_out.first).to_be_visible()


def test_the_summary_says_that_the_next_deal_has_begun_and_shows_the_clock(visit, site):
    player, friend, id = with_a_script(visit, site, turn_seconds=60)
    play(id, [player.script(site.url), friend], until=lambda table: table["phase"] == "deal-over")
    expect(player.button("table.next-deal")).to_be_visible()
    expect(player.page.get_by_role("timer")).to_have_count(0)

    friend.move(id, {"next": True})
    expect(player.page.get_by_text(player.words("friends.next-has-begun"))).to_be_visible()
    expect(player.page.get_by_role("timer")).to_be_visible()
    player.check_page()
    player.button("table.next-deal").click()
    assert has_move(player)


def test_a_card_held_up_by_the_network_does_not_fall_on_a_later_trick(visit, server):
    player, friend, id = with_a_script(visit, server, preset="hearts-only", turn_seconds=3600)
    player.expects_failed_requests = True
    held_up = []
    player.page.route("**/moves", lambda route: held_up.append(route))
    assert has_move(player)
    player.page.locator(LEGAL).first.click(**CORNER)
    # The timer plays instead, and the turn comes round again.
    server.run_out_of_time(id)
    while (table := table_of(player))["turn"] != 0 or not table["tricks"]:
        if legal := friend.look(id)["legal"]:
            friend.move(id, {"play": legal[0]})
        player.page.wait_for_timeout(100)

    with player.page.expect_response("**/moves") as answer:
        first_held(player.page, held_up).continue_()
    assert answer.value.json().get("reason") == "wrong-trick"


def test_tricks_that_the_timer_played_are_not_shown_again_at_length(visit, site):
    player, friend, id = with_a_script(visit, site, speed="slow", preset="hearts-only")
    player.expects_failed_requests = True
    assert has_move(player)
    player.context.set_offline(True)
    expect(player.page.get_by_text(player.words("app.reconnecting"))).to_be_visible()
    play(id, [player.script(site.url), friend], until=lambda table: len(table["tricks"]) == 5)

    player.context.set_offline(False)
    expect(player.page.get_by_text(player.words("app.reconnecting"))).to_have_count(0)
    expect(player.page.locator(".hand button")).to_have_count(8, timeout=8000)
