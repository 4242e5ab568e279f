"""The lesson, as a newcomer meets it."""

import re

import pytest
from playwright.sync_api import expect

from hearts.locales import LANGUAGES
from tests.support.at_table import CORNER, LEGAL, in_hand, table_of
from tests.support.browser import DESKTOP, PHONE, SIDEWAYS
from tests.support.lesson import GAME_MOVES, RIGHT_MOVES

FIRST_HALF = list(RIGHT_MOVES)[:6]
PART_ENDS = {"lead": "basics", "end": "black-lady", "break": "windows"}
WRONG_MOVES = {
    "trick": ("QC",),
    "other-suit": ("2D",),
    "duck": ("AC",),
    "push": ("7S",),
    "queen": ("3S", "QS"),
    "pass": ("3C 5C AS", "KS"),
    "moon": ("2H",),
    "end": ("3C", "AH"),
}
JAPANESE = re.compile("[\u3001-\u30ff\u4e00-\u9fff\uff01-\uff5e]")

# Counts every tap, and gathers each different line that appears, the table's own included.
WATCH = """() => {
    Object.assign(window, {taps: 0, lines: new Set()});
    addEventListener("pointerdown", () => taps++, true);
    new MutationObserver(() => {
        if (location.pathname !== "/learn") return;
        for (const line of document.querySelectorAll("h1, h2, p, .button"))
            if (!line.closest(".unseen")) lines.add(line.textContent.replace(/[!-~♣♦♥♠\\s]/g, ""));
    }).observe(document.body, {subtree: true, childList: true, characterData: true});
}"""


def make(visitor, *moves):
    for move in moves:
        visitor.page.locator(LEGAL).first.wait_for()
        cards = move.split()
        for card in cards * (2 if visitor.touch and len(cards) == 1 else 1):
            visitor.press(in_hand(visitor, card), **CORNER)
        if len(cards) > 1:
            visitor.press(visitor.button("table.pass"))
        expect(in_hand(visitor, cards[0])).to_have_count(0)


def solve(visitor, scene):
    expect(visitor.page.locator("h1")).to_contain_text(visitor.words(f"lesson.{scene}-title"))
    make(visitor, *RIGHT_MOVES[scene])
    visitor.press(visitor.button("lesson.next"))


def skip_to(visitor, scene):
    visitor.press(visitor.button("lesson.contents"))
    visitor.press(
        visitor.page.locator("dialog button").get_by_text(visitor.words(f"lesson.{scene}-title"))
    )


def test_from_the_first_screen_to_a_game_in_25_taps_and_600_characters(visit, record_property):
    visitor = visit("/", size=PHONE, language="ja", touch=True, motion=True, speed="fast")
    expect(visitor.link("lesson.door")).to_be_in_viewport(ratio=1)
    visitor.page.evaluate(WATCH)
    visitor.press(visitor.link("lesson.door"))
    for scene in FIRST_HALF:
        solve(visitor, scene)
    expect(visitor.page.locator("h2")).to_have_text("これだけで遊べます！")
    lines = visitor.page.evaluate("[...lines]")
    visitor.press(visitor.button("lesson.basics-play"))
    visitor.page.wait_for_url("**/t/*")
    assert table_of(visitor)["rules"]["code"] == "hearts-only"

    taps, characters = visitor.page.evaluate("taps"), len(JAPANESE.findall("".join(lines)))
    record_property("first half", f"{taps} taps, {characters} Japanese characters")
    assert len(FIRST_HALF) * 3 <= taps <= 25
    assert 300 <= characters <= 600


def test_the_whole_lesson_by_touch_in_japanese_with_its_wrong_moves(visit):
    visitor = visit("/learn", size=PHONE, language="ja", touch=True)
    slip = visitor.page.locator(".slip")
    for scene, moves in RIGHT_MOVES.items():
        visitor.page.locator(LEGAL).first.wait_for()
        if scene == "follow":
            visitor.press(in_hand(visitor, "KC"), **CORNER)
            expect(visitor.page.locator(".notice")).to_contain_text("ダイヤを持っている")
        if scene in WRONG_MOVES:
            make(visitor, *WRONG_MOVES[scene])
            expect(slip.get_by_role("img", name="残念")).to_be_visible()
            if scene in ("queen", "pass"):
                expect(visitor.page.locator("[data-seat='0']")).to_contain_text("−13")
                visitor.check_page()
            visitor.press(visitor.button("lesson.again"))
        make(visitor, *moves)
        expect(slip.get_by_role("img", name="正解")).to_be_visible()
        expect(visitor.button("lesson.next")).to_be_in_viewport(ratio=1)
        visitor.press(visitor.button("lesson.next"))
        if part := PART_ENDS.get(scene):
            expect(visitor.page.locator("h2")).to_have_text(visitor.words(f"lesson.{part}-over"))
            visitor.check_page()
            visitor.press(visitor.button(f"lesson.{part}-{'play' if scene == 'break' else 'more'}"))
    visitor.page.wait_for_url("**/t/*")
    assert table_of(visitor)["rules"]["code"] == "classic"


def test_a_presets_lesson_by_touch_from_its_rules_to_its_game(visit):
    visitor = visit("/rules/nakayoshi", size=PHONE, language="ja", touch=True)
    page = visitor.page
    visitor.press(visitor.link("lesson.game-door"))
    make(visitor, "KH AS")
    expect(page.locator(".slip")).to_contain_text(visitor.words("scene.two-passes-then-task"))
    visitor.press(in_hand(visitor, "QS"), **CORNER)
    visitor.press(visitor.button("table.pass"))
    visitor.press(visitor.button("lesson.next"))

    page.reload()
    expect(page.locator("h1")).to_contain_text("2/4")
    make(visitor, "JC", "4C")
    visitor.press(visitor.button("lesson.again"))
    for scene in ("clear", "last-trick", "carry"):
        make(visitor, *GAME_MOVES[scene])
        expect(visitor.button("lesson.next")).to_be_in_viewport(ratio=1)
        visitor.press(visitor.button("lesson.next"))
    expect(visitor.button("lesson.game-play")).to_be_in_viewport(ratio=1)
    visitor.check_page()
    visitor.press(visitor.button("lesson.game-play"))
    page.wait_for_url("**/t/*")
    assert table_of(visitor)["rules"]["code"] == "nakayoshi"

    page.goto("/learn")
    expect(page.locator("h1")).to_contain_text("1/6")
    visitor.press(visitor.button("lesson.contents"))
    expect(page.get_by_role("img", name="済み")).to_have_count(1)
    expect(visitor.link("preset.nakayoshi").get_by_role("img", name="済み")).to_be_attached()
    visitor.press(visitor.link("preset.kitty"))
    expect(page.locator("h1")).to_contain_text("1/3")


def test_progress_is_remembered(visit):
    visitor = visit("/learn")
    solve(visitor, "trick")
    expect(visitor.page.locator("h1")).to_contain_text("2/6")
    visitor.page.goto("/")
    visitor.press(visitor.link("lesson.door-resume"))
    expect(visitor.page.locator("h1")).to_contain_text("2/6")
    visitor.press(visitor.button("lesson.contents"))
    expect(visitor.page.get_by_role("img", name="done")).to_have_count(1)
    visitor.check_page()


def test_a_tap_on_the_way_on_counts_right_after_one_that_missed(visit):
    visitor = visit("/learn", size=PHONE, touch=True)
    make(visitor, "AC")
    visitor.button("lesson.next").dispatch_event("click", {"detail": 2})
    expect(visitor.page.locator("h1")).to_contain_text("2/6")


def test_trying_again_keeps_the_moves_before_the_wrong_one(visit):
    visitor = visit("/learn")
    skip_to(visitor, "moon")
    make(visitor, "AH", "2H")
    visitor.press(visitor.button("lesson.again"))
    make(visitor, "KH", "QH", "2H")
    expect(visitor.page.locator(".result .me")).to_contain_text("+26")


@pytest.mark.parametrize("size", [DESKTOP, SIDEWAYS])
def test_it_can_be_played_by_keyboard(visit, size):
    visitor = visit("/learn", size=size)
    visitor.page.locator(LEGAL).first.wait_for()
    visitor.page.keyboard.press("End")
    visitor.page.keyboard.press("Enter")
    expect(visitor.button("lesson.next")).to_be_focused()
    expect(visitor.button("lesson.next")).to_be_in_viewport(ratio=1)
    visitor.page.keyboard.press("Enter")
    expect(visitor.page.locator("h1")).to_contain_text("2/6")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_way_on_is_in_view_on_a_phone_on_its_side(visit, language):
    visitor = visit("/learn", size=SIDEWAYS, language=language)
    for scene, part in PART_ENDS.items():
        skip_to(visitor, scene)
        make(visitor, *RIGHT_MOVES[scene])
        expect(visitor.button("lesson.next")).to_be_in_viewport(ratio=1)
        visitor.press(visitor.button("lesson.next"))
        expect(visitor.button(f"lesson.{part}-play")).to_be_visible()
        expect(visitor.page.locator("main .button").last).to_be_in_viewport(ratio=1)


def test_the_points_over_a_plate_at_the_edge_stay_on_one_line(visit):
    visitor = visit("/learn", size=PHONE)
    skip_to(visitor, "moon")
    make(visitor, "2H")
    toll = visitor.page.locator(".toll")
    assert toll.evaluate("toll => toll.offsetWidth > toll.offsetHeight")


def test_a_move_made_with_no_connection_can_be_made_again(visit):
    visitor = visit("/learn", size=PHONE, touch=True)
    visitor.expects_failed_requests = True
    visitor.page.locator(LEGAL).first.wait_for()
    visitor.context.set_offline(True)
    for _ in range(2):
        visitor.press(in_hand(visitor, "AC"), **CORNER)
    expect(visitor.page.locator(".notice")).to_have_text(visitor.words("app.unreachable"))
    visitor.context.set_offline(False)
    visitor.press(in_hand(visitor, "AC"), **CORNER)
    expect(visitor.button("lesson.next")).to_be_visible()
