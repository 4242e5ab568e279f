"""The course and the puzzles, on a phone with no signal."""

from playwright.sync_api import expect

from hearts.learn.bank.course import CHAPTERS
from hearts.learn.bank.level import next_puzzle
from hearts.learn.bank.puzzles import bank
from tests.support.at_table import CORNER, LEGAL, in_hand
from tests.support.browser import PHONE
from tests.support.installing import wait_until_kept


def answer(player, puzzle, card):
    player.page.locator(LEGAL).first.wait_for()
    player.press(in_hand(player, card.text), **CORNER)
    if puzzle.position.given:
        player.press(player.button("table.pass"))
    else:
        player.press(in_hand(player, card.text), **CORNER)
    why = puzzle.verdict(puzzle.position.move(card)).why
    slip = player.page.locator(".slip.right" if card in puzzle.right else ".slip.wrong")
    expect(slip).to_contain_text(why.text("ja")[-6:])


def test_a_chapter_and_a_puzzle_offline_by_touch_in_japanese(visit, host):
    player = visit(size=PHONE, language="ja", touch=True)
    page, player.expects_failed_requests = player.page, True
    wait_until_kept(page)
    host.stop()
    page.reload()

    player.press(player.link("lesson.learning-line"))
    player.press(player.link("course.begin"))
    for number, step in enumerate(CHAPTERS["passing"].steps):
        puzzle = bank()[step.puzzle]
        expect(page.locator("header")).to_contain_text(f"{number + 1}/")
        if number == 1:
            answer(player, puzzle, puzzle.wrong[0].cards[0])
            player.check_page()
            player.press(player.button("lesson.again"))
        answer(player, puzzle, puzzle.right[0])
        expect(player.button("lesson.next")).to_be_in_viewport(ratio=1)
        player.press(player.button("lesson.next"))
    expect(page.locator("h2")).to_have_text(player.words("course.chapter-over"))

    player.press(player.link("lesson.learning"))
    expect(page.get_by_role("img", name=player.words("lesson.done"))).to_have_count(1)
    expect(page.get_by_text(player.words("course.own"))).to_be_visible()
    player.check_page()

    player.press(page.locator("summary"))
    player.press(player.link("progress.theme-tricks"))
    puzzle = next_puzzle({}, 0, "tricks")
    player.press(player.button("puzzle.so-far"))
    expect(page.locator("dialog .out .chip")).to_have_count(len(puzzle.position.view.unseen))
    player.check_page()
    player.press(player.button("app.close"))
    answer(player, puzzle, puzzle.right[0])
    player.press(player.link("lesson.learning"))
    expect(page.get_by_text("正解1問")).to_be_visible()

    player.press(page.locator("summary"))
    player.press(player.link("course.difficulty-3"))
    expect(page.locator("header")).to_contain_text(player.words("course.difficulty-3"))
