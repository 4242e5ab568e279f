"""Cards are dragged and flicked, and taps and keys work beside that."""

import pytest
from playwright.sync_api import expect

from tests.support.at_table import CORNER, LEGAL, has_move, in_hand, open_table, table_of
from tests.support.browser import DESKTOP, PHONE

STILL = "() => !document.getAnimations().length"


class Pointer:
    """A finger or the mouse, on a clock of its own, so that no gesture depends on the machine."""

    def __init__(self, visitor):
        self._page, self._touch = visitor.page, visitor.touch
        self._devtools = visitor.context.new_cdp_session(visitor.page)
        self._now = visitor.page.evaluate("Date.now() / 1000")

    def take(self, card):
        self._page.wait_for_function(STILL)
        box, corner = card.bounding_box(), CORNER["position"]
        self._x, self._y = box["x"] + corner["x"], box["y"] + corner["y"]
        self._send("touchStart", "mousePressed", 1)

    def move(self, right, down, seconds=0.5):
        for _ in range(2):
            self._x, self._y = self._x + right / 2, self._y + down / 2
            self._send("touchMove", "mouseMoved", seconds / 2)

    def move_to(self, goal):
        box = goal.bounding_box()
        self.move(box["x"] + box["width"] / 2 - self._x, box["y"] + box["height"] / 2 - self._y)

    def let_go(self, after=0.5):
        self._send("touchEnd", "mouseReleased", after)

    def drag(self, card, goal):
        self.take(card)
        self.move_to(goal)
        self.let_go()

    def _send(self, by_touch, by_mouse, seconds):
        self._now += seconds
        point = {"x": self._x, "y": self._y}
        if self._touch:
            event = {"type": by_touch, "touchPoints": [] if by_touch == "touchEnd" else [point]}
        else:
            event = {"type": by_mouse, "button": "left", "clickCount": 1, **point}
        method = "Input.dispatchTouchEvent" if self._touch else "Input.dispatchMouseEvent"
        self._devtools.send(method, {**event, "timestamp": self._now})


@pytest.mark.parametrize(("size", "touch"), [(PHONE, True), (DESKTOP, False)])
def test_cards_are_dragged_and_flicked_and_the_keyboard_still_plays(visit, size, touch):
    player = visit(size=size, touch=touch, motion=False)
    page = player.page
    open_table(player, seats=["me"] + ["easy"] * 3)
    assert has_move(player)
    pointer, felt = Pointer(player), page.locator(".felt")
    tray, hand = page.locator(".tray button"), page.locator(".hand button")

    def first(selector):
        return in_hand(player, page.locator(selector).first.get_attribute("data-card"))

    pointer.drag(first(LEGAL), felt)
    expect(tray).to_have_count(1)
    assert tray.bounding_box()["width"] < 0.9 * hand.first.bounding_box()["width"]
    pointer.drag(tray, page.locator(".hand"))
    expect(tray).to_have_count(0)
    for count in (1, 2, 3):
        pointer.drag(first(LEGAL), felt)
        expect(tray).to_have_count(count)
    page.keyboard.press("Enter")
    expect(page.locator("main")).to_have_attribute("data-phase", "play")
    assert has_move(player)
    before = table_of(player)

    # Neither a card that is brought back nor one that is refused is played.
    pointer.take(card := first(LEGAL))
    pointer.move(0, -200)
    expect(card).to_have_attribute("data-held", "over")
    pointer.move(0, 200)
    pointer.let_go()
    pointer.drag(first(".dimmed"), felt)
    expect(page.locator(".notice")).to_be_visible()
    expect(page.locator("[data-held]")).to_have_count(0)
    assert table_of(player)["seq"] == before["seq"]

    pointer.drag(card, felt)
    expect(card).to_have_count(0)
    assert has_move(player)

    # It is let go while still in the hand, so only its speed can play it.
    pointer.take(card := first(LEGAL))
    pointer.move(0, -34, seconds=0.03)
    expect(card).to_have_attribute("data-held", "away")
    pointer.let_go(after=0.005)
    expect(card).to_have_count(0)
    assert has_move(player)

    (card := first(LEGAL)).focus()
    page.keyboard.press("Enter")
    expect(card).to_have_count(0)
    assert has_move(player)
    assert len(table_of(player)["hand"]) == 10
    player.check_page()
