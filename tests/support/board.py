"""A deal from one hand for the analysis board, and a person who taps it in."""

from playwright.sync_api import expect

from hearts import Record
from hearts.core.cards import Card

HAND, PASSED, RECEIVED = map(
    str.split, ("3C 9C KC 4D 8D QD 2S 7S QS AS 5H 9H KH", "AS KH 9H", "6C JD 3H")
)
# The player across opens. On the second trick the player on the left has no clubs.
TRICKS = ("2C AC KC 7C", "4C 9C AD TC", "KS 4S 7S AS", "5D KD 6D QD", "3S 5S")
PLAYS = [card for trick in TRICKS for card in trick.split()]
OPENER = 2
CARDS = [*HAND, *PASSED, *RECEIVED, *PLAYS]
TOTALS = [31, 88, 12, 25]
# The player across leads a spade to the fifth trick, and these are then the legal cards.
LEGAL = {"2S", "QS"}


def key(visitor, card):
    return visitor.page.locator(f".deck [data-card='{card}']")


def settled(visitor, step):
    expect(visitor.page.locator(f"main[aria-busy=false][data-step={step}]")).to_be_visible(
        timeout=90_000
    )


def weighed(visitor):
    rows = visitor.page.locator("[data-move]")
    expect(rows.first).to_be_attached(timeout=120_000)
    return {row.get_attribute("data-move") for row in rows.all()}


def centres(visitor):
    return visitor.page.evaluate("""() => Object.fromEntries(
        [...document.querySelectorAll(".deck [data-card]")].map(key => {
            const { x, y, width, height } = key.getBoundingClientRect();
            return [key.dataset.card, [x + width / 2, y + height / 2]];
        }))""")


def enter_and_study(visitor):
    """Goes from the first screen of a phone to trick five by touch, and on to a table and back."""
    page = visitor.page
    page.evaluate("window.taps = 0; addEventListener('touchend', () => taps++, true)")
    visitor.link("home.board").tap()
    visitor.button("analysis.setup").tap()
    page.get_by_label(visitor.words("common.you"), exact=True).tap()
    for total in TOTALS:
        page.keyboard.type(str(total))
        page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_have_count(0)
    settled(visitor, "hand")

    # The thumb goes by where the cards were at the start, and waits for no answer.
    places = centres(visitor)
    assert max(y for _, y in places.values()) < page.viewport_size["height"] - 20
    for card in (*HAND, *PASSED, *RECEIVED):
        page.touchscreen.tap(*places[card])
    page.locator(f"[data-opener='{OPENER}']").tap()
    for card in PLAYS:
        page.touchscreen.tap(*places[card])
    settled(visitor, "play")
    assert weighed(visitor) == LEGAL
    # Each Enter between the totals is a tap on a phone's own keyboard.
    assert page.evaluate("taps") + len(TOTALS) <= len(CARDS) + 10
    assert centres(visitor) == places
    expect(page.locator(".prompt")).to_contain_text(
        visitor.words("analysis.ask-play-you", number=5)
    )
    expect(page.locator(".seats li").nth(1)).to_contain_text("−88")
    visitor.check_page()

    link = page.url
    page.touchscreen.tap(*places["3H"])
    expect(page.get_by_role("alert")).to_contain_text(visitor.words("common.suit-S"))
    assert page.url == link
    visitor.button("analysis.holders-short").tap()
    expect(page.locator("[data-unseen='KH']")).to_contain_text("100")
    visitor.button("app.close").tap()

    visitor.button("analysis.back").tap()
    page.touchscreen.tap(*places["JS"])
    expect(visitor.button("analysis.resume")).to_be_visible()
    page.reload()
    visitor.button("analysis.resume").tap()
    visitor.button("analysis.forward").tap()
    expect(page).to_have_url(link)

    with page.expect_download() as download:
        visitor.button("analysis.save").tap()
    view = Record.loads(download.value.path().read_bytes()).game.deal.view(0)
    assert (view.played, list(view.totals)) == (tuple(map(Card, PLAYS)), TOTALS)

    visitor.button("review.play-on").tap()
    expect(page.locator("main[data-phase=play] .hand [data-card]")).to_have_count(9)
    visitor.link("analysis.board-short").tap()
    expect(page).to_have_url(link)
    visitor.button("analysis.new").tap()
    settled(visitor, "hand")
    page.go_back()
    settled(visitor, "play")
    expect(page).to_have_url(link)
    return link
