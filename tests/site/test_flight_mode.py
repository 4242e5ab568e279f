"""After one visit, the whole product works with its host gone."""

from playwright.sync_api import expect

from hearts import Record
from hearts.pad.sheets.reader import read_sheet
from tests.browser.test_coach import import_file, wait_for_review
from tests.browser.test_lesson import FIRST_HALF, solve
from tests.support.at_pad import Keeper, sees
from tests.support.at_table import CONVENTIONAL_COURT, has_move, phase_of, play_deal
from tests.support.board import enter_and_study
from tests.support.browser import PHONE
from tests.support.clients import SHORT_DECK
from tests.support.game_files import pbn, played
from tests.support.installing import wait_until_kept
from tests.support.on_device import code_of, stored, stored_events

LEVELS = ["medium", "hard", "master"]


def test_one_visit_is_enough_for_a_game_a_hint_a_review_the_lesson_a_pad_and_the_board(
    visit, host, site_folder
):
    # A file this new is stale at once, unless the service worker says that it lasts.
    next(site_folder.glob("assets/deck-*")).touch()
    rules = code_of(deals=2, **SHORT_DECK)
    player = visit(size=PHONE, language="ja", touch=True, levels=LEVELS, rulesCode=rules)
    player.touch = False  # A mouse plays the long part quicker, and the board is entered by touch.
    page, asked = player.page, []
    player.context.on("request", lambda request: asked.append(request.url))
    page.reload()
    wait_until_kept(page)
    player.expects_failed_requests = True
    host.stop()
    page.reload()

    player.button("home.deal").click()
    has_move(player)
    player.button("review.hint").click()
    expect(page.locator(".advice")).to_contain_text("。", timeout=90_000)
    asked_before = len(asked)
    play_deal(player)
    assert sum("/deck-" in url for url in asked[asked_before:]) <= 1
    while phase_of(player) != "game-over":
        player.button("table.next-deal").click()
        expect(page.locator("main")).to_have_attribute("data-phase", "pass")
        play_deal(player)
    assert {event.get("bot") for event in stored_events(page, "played")} == {None, *LEVELS}
    player.button("table.scores").click()
    with page.expect_download() as download:
        player.button("table.record").click()
    game = Record.loads(download.value.path().read_bytes()).game
    assert game.over
    assert len(game.deals) >= 2

    player.link("review.title").last.click()
    wait_for_review(player)
    assert len(stored(page, "reviews")) == 1
    page.locator(".decisions button").last.click()
    expect(page.locator(".worth .chosen")).to_be_visible(timeout=90_000)
    player.button("review.holders-short").click()
    expect(page.locator("dialog [data-unseen]").first).to_be_visible()
    page.keyboard.press("Escape")
    player.link("review.overview").click()
    sees(player, "review.turning-points")
    page.goto("statistics/")
    sees(player, "level.medium")
    page.goto("puzzles/")
    expect(page.locator("main")).to_be_visible()

    page.goto("review/")
    import_file(player, pbn(played(1), hidden=(1, 2, 3), cut=9))
    player.link("files.open-as", name="N").click()
    expect(page.locator("main")).to_have_attribute("data-step", "play")

    # Other tests show that the later scenes need only prepared answers, and that all are kept.
    page.goto("learn/")
    player.link("lesson.door-again").click()
    for scene in FIRST_HALF:
        solve(player, scene)
    expect(page.locator("h2")).to_have_text(player.words("lesson.basics-over"))

    page.goto("pad/?black-lady")
    pad = Keeper.starting(player, ["父", "母", "姉", "弟"])
    pad.enter(0, 0, 6, 7)
    page.reload()
    pad.expect_totals("−13", "−6", "−7", "0")
    pad.press("pad.more")
    with page.expect_download() as download:
        pad.press("pad.export-xlsx")
    workbook = download.value.path().read_bytes()
    assert list(read_sheet(workbook).scores.standing.totals) == [13, 6, 7, 0]
    page.goto("import/")
    page.locator("input[type=file]").set_input_files(
        {"name": "sheet.xlsx", "mimeType": "application/octet-stream", "buffer": workbook}
    )
    expect(page.locator("table.scores")).to_contain_text("父")

    page.evaluate("localStorage['hearts.board-rules'] = '\"black-lady\"'")
    page.goto("./")
    enter_and_study(player)

    page.goto("./")
    player.button("app.settings").tap()
    page.get_by_label(player.words("looks.deck-conventional")).check()
    page.wait_for_function(CONVENTIONAL_COURT)

    assert asked
    assert [url for url in asked if not url.startswith((host.url, "blob:"))] == []
