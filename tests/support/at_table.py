"""Playing at the browser's table through what is on the screen."""

import json

from playwright.sync_api import expect

from hearts.core.cards import DECK
from tests.support.clients import play

LEGAL = "main[aria-busy=false] .hand .legal"
SUMMARY = "main:is([data-phase=deal-over], [data-phase=game-over])"
# The corner index: the part of a card that its neighbours never cover.
CORNER = {"position": {"x": 14, "y": 24}}
# A part of a sprite has no size until the sprite has come.
CONVENTIONAL_COURT = """() => [...document.querySelectorAll("use[href*=conventional]")]
    .some(part => part.getBBox().width > 0)"""
# Whoever takes the one penalty card has shot the moon.
ONLY_THE_QUEEN = {str(card): 0 for card in DECK if card.suit == "H"}


def open_table(visitor, **body):
    """Make a table as a script would, and sit at it."""
    ask = "async body => (await fetch('/api/tables', {method: 'POST', body})).json()"
    table = visitor.page.evaluate(ask, json.dumps(body))
    visitor.page.goto(f"/t/{table['id']}")
    return table["id"]


def open_at_the_last_card(visitor, url, **body):
    """Opens tables until one comes to the visitor's last card, with no claim from a bot.

    The visitor must have been at a table, and so have a cookie.
    """

    def stops(table):
        return table["result"] or (len(table["hand"]) == 1 and table["legal"])

    script = visitor.script(url)
    while (table := play(script.create(**body)["id"], [script], stops))["result"]:
        pass
    visitor.page.goto(f"/t/{table['id']}")
    expect(visitor.page.locator(LEGAL)).to_have_count(1)
    return table["id"]


def join(guest, name):
    guest.page.get_by_label(guest.words("friends.your-name")).fill(name)
    guest.press(guest.button("friends.join").last)
    expect(guest.page.get_by_label(guest.words("friends.your-name"))).to_have_count(0)


def table_of(visitor):
    """The server's own account of the table that the visitor is at."""
    ask = "async () => (await fetch(location.pathname.replace('/t/', '/api/tables/'))).json()"
    return visitor.page.evaluate(ask)


def phase_of(visitor):
    return visitor.page.locator("main").get_attribute("data-phase")


def in_hand(visitor, card):
    return visitor.page.locator(f".hand [data-card='{card}']")


def fill_tray(visitor):
    expect(visitor.page.locator(LEGAL).first).to_be_visible()
    while visitor.page.locator(".tray span").count():
        visitor.press(visitor.page.locator(LEGAL).last, **CORNER)


def make_pass(visitor):
    fill_tray(visitor)
    visitor.press(visitor.button("table.pass"))
    expect(visitor.button("table.pass")).to_have_count(0)


def play_card(visitor):
    card = in_hand(visitor, visitor.page.locator(LEGAL).last.get_attribute("data-card"))
    if visitor.touch:
        visitor.press(card, **CORNER)
    visitor.press(card, **CORNER)
    expect(card).to_have_count(0)


def has_move(visitor):
    """Waits for the visitor's move, or for the end of the deal."""
    visitor.page.locator(f"{LEGAL}, {SUMMARY}").first.wait_for()
    return not visitor.page.locator(SUMMARY).count()


def make_move(visitor):
    (make_pass if phase_of(visitor) == "pass" else play_card)(visitor)


def play_deal(visitor):
    while has_move(visitor):
        make_move(visitor)
