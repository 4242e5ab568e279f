"""The opponents rise only when the player accepts an offer, which a win brings."""

import itertools

import pytest
from playwright.sync_api import expect

from tests.support.at_table import has_move, table_of
from tests.support.browser import PHONE

# One deal in which only ♠Q costs anything, so three players of four share the win.
QUICK = "one-deal.pnone.v" + "_".join(f"{rank}H~0" for rank in "23456789TJQKA")
AFTER_THE_BASICS = """localStorage["hearts.lesson"] = '{"at": "basics", "done": ["basics"]}'"""
MOST_TRIES = 100
MOVE_IDS = itertools.count()


def call(player, path, **body):
    response = player.page.request.post(f"/api{path}", data=body)
    assert response.ok, response.text()
    return response.json()


def play_out(player, table):
    while table["phase"] != "game-over":
        move = {"id": str(next(MOVE_IDS)), "play": table["legal"][-1]} if table["legal"] else None
        path = f"/tables/{table['id']}"
        table = call(player, f"{path}/moves", **move) if move else get(player, path)
    return table


def get(player, path):
    return player.page.request.get(f"/api{path}").json()


def finished_game(player, levels, *, won):
    for _ in range(MOST_TRIES):
        table = play_out(player, call(player, "/tables", code=QUICK, seats=["me", *levels]))
        if (0 in table["winners"]) == won:
            return table
    pytest.fail("every game ended the other way")


def show(player, table_id):
    player.page.goto(f"/t/{table_id}")
    expect(player.page.locator("main")).to_have_attribute("data-phase", "game-over")


def levels_dealt(player):
    expect(player.page.locator("main")).not_to_have_attribute("data-phase", "game-over")
    assert has_move(player)
    return [seat["level"] for seat in table_of(player)["seats"][1:]]


def levels_from_home(player):
    player.page.goto("/")
    player.button("home.deal").click()
    return levels_dealt(player)


def offer(player):
    return player.page.get_by_role("button", name="Step up to")


@pytest.mark.parametrize(
    ("beaten", "then"),
    [
        (["easy"] * 3, ["medium"] * 3),
        (["medium", "hard", "medium"], ["hard"] * 3),
        (["hard", "easy", "hard"], ["hard", "medium", "hard"]),
    ],
)
def test_a_win_offers_one_level_more(visit, beaten, then):
    player = visit()
    show(player, finished_game(player, beaten, won=True)["id"])
    offer(player).click()
    assert levels_dealt(player) == then
    assert levels_from_home(player) == then


@pytest.mark.parametrize("won", [False, True])
def test_the_level_does_not_rise_by_itself(visit, won):
    player = visit()
    show(player, finished_game(player, ["easy"] * 3, won=won)["id"])
    expect(offer(player)).to_have_count(int(won))
    assert levels_from_home(player) == ["easy"] * 3


def test_the_lessons_first_game_leads_on_to_the_rest_of_the_rules(visit):
    player = visit("/course", size=PHONE, language="ja")
    main_button = player.page.locator("main .primary")
    expect(main_button).to_have_text(player.words("course.begin-lesson"))
    player.page.evaluate(AFTER_THE_BASICS)
    game = call(player, "/tables", code="hearts-only.d1", seats=["me", "easy", "easy", "easy"])
    show(player, play_out(player, game)["id"])
    expect(player.link("lesson.the-rest")).to_be_in_viewport(ratio=1)
    player.link("lesson.the-rest").click()
    expect(player.page.locator("h1")).to_contain_text(player.words("lesson.queen-title"))


def test_a_challenge_leaves_a_newcomer_new(visit):
    sender, player = visit(), visit()
    game = finished_game(sender, ["easy"] * 3, won=True)
    challenge = call(sender, "/challenges", table=game["id"], deal=0)
    table_id = call(player, f"/challenges/{challenge['id']}/join", name="Ume")["table"]
    play_out(player, get(player, f"/tables/{table_id}"))
    show(player, table_id)
    player.link("app.home").click()
    expect(player.link("lesson.door")).to_be_visible()
    assert levels_from_home(player) == ["easy"] * 3


@pytest.mark.parametrize(("levels", "level"), [([], "hard"), (["easy"], "easy")])
def test_settings_without_a_version_keep_their_opponents(visit, levels, level):
    player = visit(hasFinishedGame=True, levels=levels)
    assert levels_from_home(player) == [level] * 3
