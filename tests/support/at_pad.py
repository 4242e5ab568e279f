"""A person keeping score in a browser. Every tap is counted."""

import time

from playwright.sync_api import expect

from hearts.core.cards import Card
from hearts.pad.form import form_for
from tests.support.pads import takers
from tests.support.server import wait_until

RANK_WORDS = {11: "J", 12: "Q", 13: "K", 14: "A"}
_COVERED = """all => all.filter(button => {
    const { left, width, top, bottom } = button.getBoundingClientRect();
    const found = y => document.elementFromPoint(left + width / 2, y);
    return ![top + 2, bottom - 2].every(y => button.contains(found(y)));
}).map(button => button.textContent)"""
_POINTS = """rows => rows.map(row =>
    [...row.rows[0].cells].slice(1).map(cell => parseInt(cell.innerText)))"""


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Keeper:
    def __init__(self, visitor):
        self.visitor, self.page, self.words = visitor, visitor.page, visitor.words
        self.taps = 0

    @classmethod
    def starting(cls, visitor, names):
        """From the page that sets a pad up."""
        count = visitor.words("chooser.player-count", count=len(names))
        visitor.press(visitor.page.get_by_role("radio", name=count, exact=True))
        for seat, name in enumerate(names, start=1):
            visitor.page.get_by_label(visitor.words("pad.usual-name", number=seat)).fill(name)
        visitor.press(visitor.button("pad.start"))
        visitor.page.wait_for_url("**/p/*")
        return cls(visitor)

    @property
    def form(self):
        """That of a correction, while one is open."""
        return self.page.locator("form").last

    @property
    def rows(self):
        return self.page.locator("table.scores tbody")

    @property
    def path(self):
        return "/p/" + self.page.url.rsplit("/", 1)[1]

    def stored(self):
        return self.page.request.get(f"/api/pads/{self.path[3:]}").json()

    def tap(self, locator):
        self.visitor.press(locator)
        self.taps += 1

    def double_tap(self, locator):
        """The events carry their own times, so a busy machine cannot part them."""
        locator.scroll_into_view_if_needed()
        (x, y), now = centre(locator), time.time()
        screen = self.visitor.context.new_cdp_session(self.page)
        for step, kind in enumerate(["touchStart", "touchEnd"] * 2):
            points = [{"x": x + step, "y": y}] if kind == "touchStart" else []
            event = {"type": kind, "touchPoints": points, "timestamp": now + step * 0.06}
            screen.send("Input.dispatchTouchEvent", event)
            self.page.evaluate("hurried => window.hurried = hurried", step < 3)

    def press(self, key, **args):
        name = self.words(key, **args)
        self.tap(self.page.get_by_role("button", name=name, exact=True).last)

    def choose(self, key, place, **args):
        group = self.form.get_by_role("group", name=self.words(key, **args), exact=True)
        self.tap(group.get_by_role("button").nth(place))

    def took(self, card, seat):
        self.choose("pad.who-took", seat, card=Card(card))

    def count(self, *hearts):
        for count in hearts:
            self.choose("pad.keypad", count)

    def pick(self, card):
        rank = self.words(f"app.rank-{RANK_WORDS[card.rank]}") if card.rank > 10 else card.rank
        name = self.words("app.card", rank=rank, suit=self.words(f"common.suit-{card.suit}"))
        self.tap(self.form.get_by_role("button", name=name, exact=True))

    def enter(self, queen, *hearts):
        if self.form.get_by_role("textbox").count():
            self.press("pad.tap-instead")
        self.took("QS", queen)
        self.count(*hearts)
        self.press("pad.save")

    def type(self, *points):
        if not self.form.get_by_role("textbox").count():
            self.press("pad.type-instead")
        for seat, number in enumerate(points):
            self.form.get_by_role("textbox").nth(seat).fill(str(number))
        self.press("pad.save")

    def moon(self, shooter):
        self.press("pad.moon")
        self.choose("pad.who-shot", shooter)

    def correct(self, deal, *points):
        self.press("pad.correct", deal=deal)
        self.type(*points)

    def remove(self, deal):
        self.press("pad.correct", deal=deal)
        self.press("pad.remove")

    def shown_rows(self):
        """The points of each row, where they are all plain numbers."""
        return self.rows.evaluate_all(_POINTS)

    def enter_deal(self, deal):
        """Tell the pad what lies in the piles of a finished deal. Gives the taps that it took."""
        form, sides, before = form_for(deal.rules), len(deal.rules.sides), self.taps

        def side_takers(cards):
            return {card: seat % sides for card, seat in takers(deal, cards).items()}

        if deal.shooter is not None:
            self.press("pad.moon")
            self.choose("pad.who-shot", deal.shooter % sides)
            bonus = side_takers(form.bonuses)
            for card, seat in bonus.items():
                self.took(card, seat)
            if bonus:
                self.press("pad.save")
            return self.taps - before
        for card, seat in side_takers(form.singles).items():
            self.took(card, seat)
        counted, picked = side_takers(form.counted), side_takers(form.picked)
        for seat in range(sides - 1):
            if any(taker >= seat for taker in counted.values()):
                self.count(list(counted.values()).count(seat))
            if any(taker >= seat for taker in picked.values()):
                for card in (card for card, taker in picked.items() if taker == seat):
                    self.pick(card)
                if any(taker > seat for taker in picked.values()):
                    self.press("pad.next-player")
        self.press("pad.save")
        return self.taps - before

    def hidden_controls(self):
        """The form's buttons that are off the screen or under something, without scrolling."""
        return self.form.get_by_role("button").evaluate_all(_COVERED)

    def expect_totals(self, *shown):
        expect(self.page.locator("tfoot tr").first.locator("td")).to_have_text(list(shown))


def cut(keeper, offline=True):
    keeper.visitor.expects_failed_requests = True
    keeper.visitor.context.set_offline(offline)


def sees(keeper, key, **args):
    text = keeper.page.get_by_text(keeper.words(key, **args))
    expect(text.filter(visible=True).first).to_be_visible()


def let_others_write(owner):
    owner.press("pad.share")
    owner.tap(owner.page.get_by_role("switch"))
    wait_until(lambda: owner.stored()["others_may_write"])
    owner.visitor.check_page()
    owner.press("app.close")
