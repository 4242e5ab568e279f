"""A person's data, and a challenge, go from one browser to another with no server."""

import pytest
from playwright.sync_api import expect

from tests.support.at_table import LEGAL, SUMMARY, make_pass, play_deal
from tests.support.browser import HOME_NETWORK_HOST, PHONE, Visitor
from tests.support.on_device import code_of

SLOW = {"timeout": 60_000}


def deal(visitor):
    visitor.press(visitor.button("home.deal"))
    expect(visitor.page.locator(LEGAL).first).to_be_visible(**SLOW)


def hand_of(visitor):
    expect(visitor.page.locator(LEGAL).first).to_be_visible(**SLOW)
    cards = visitor.page.locator(".hand [data-card]")
    return sorted(cards.evaluate_all("cards => cards.map(card => card.dataset.card)"))


def bring(visitor, file):
    visitor.page.get_by_label(visitor.words("data.bring"), exact=True).set_input_files(file)


def says(visitor, key, **args):
    expect(visitor.page.get_by_text(visitor.words(key, **args))).to_be_visible(**SLOW)


def link_in(visitor, key):
    field = visitor.page.get_by_role("textbox", name=visitor.words(key), exact=True)
    expect(field).to_be_visible(**SLOW)
    return field.input_value()


def test_a_game_goes_on_in_a_second_browser_and_on_a_server(visit, chromium, server, tmp_path):
    old = visit(size=PHONE, touch=True, language="ja", name="松", fourColours=True)
    deal(old)
    make_pass(old)
    hand = hand_of(old)
    old.page.evaluate("""localStorage["hearts.lesson"] = '{"at": "b", "done": ["a"]}'""")
    old.page.evaluate("""localStorage["hearts.course"] = '["voids/0"]'""")
    old.page.goto("data/")
    says(old, "data.never-saved")
    with old.page.expect_download(**SLOW) as saved:
        old.press(old.button("data.save"))
    saved.value.save_as(file := tmp_path / saved.value.suggested_filename)
    says(old, "data.saved", name=file.name)
    assert file.suffix == ".hearts"
    old.check_page()
    old.page.reload()
    says(old, "data.last-saved", date="")

    at_server = Visitor(chromium, server.url, name="Ume")
    at_server.page.goto("/data")
    cut = {"name": "cut", "mimeType": "text/plain", "buffer": file.read_bytes()[:-9]}
    for new, name in ((visit("data/"), "松"), (at_server, "Ume")):
        new.expects_failed_requests = True
        new.page.evaluate("""localStorage["hearts.course"] = '["queen/0"]'""")
        bring(new, cut)
        says(new, "data.cut-short")
        bring(new, file)
        says(new, "data.added", things="1 game")
        new.check_page()
        kept = new.page.evaluate("key => JSON.parse(localStorage[key])", "hearts.settings")
        assert (kept["name"], kept["fourColours"]) == (name, True)
        assert '"done":["a"]' in new.page.evaluate("localStorage['hearts.lesson']")
        assert new.page.evaluate("localStorage['hearts.course']") == '["queen/0","voids/0"]'
        bring(new, file)
        says(new, "data.nothing-new")
        new.link("app.go-home").last.click()
        new.page.locator("a[href*='/t/']").click(**SLOW)
        assert hand_of(new) == hand
    assert at_server.errors == []
    at_server.context.close()


@pytest.mark.parametrize("outcome", ["shared", "AbortError", "NotAllowedError"])
def test_a_phone_offers_its_share_sheet_and_failing_that_downloads(visit, outcome):
    phone = visit("data/", size=PHONE, touch=True)
    downloads = []
    phone.page.on("download", lambda download: downloads.append(download))
    phone.page.evaluate(
        """outcome => Object.assign(navigator, {canShare: () => true, async share({files}) {
            window.offered = files[0].name;
            if (outcome !== "shared") throw new DOMException("", outcome);
        }}) && null""",
        outcome,
    )
    phone.press(phone.button("data.save"))
    name = phone.page.wait_for_function("() => window.offered", **SLOW).json_value()
    expect(phone.button("data.save")).to_be_visible()
    says(phone, *(["data.never-saved"] if outcome == "AbortError" else ["data.saved"]), name=name)
    if outcome == "NotAllowedError" and not downloads:
        phone.page.wait_for_event("download")
    assert len(downloads) == (outcome == "NotAllowedError")


def test_a_challenge_goes_there_and_back_in_links(visit, host):
    published = host.url.replace("127.0.0.1", HOME_NETWORK_HOST)
    ann = visit(f"{published}friends/", size=PHONE, touch=True, rulesCode=code_of(players=6))
    deal(ann)
    hand = hand_of(ann)
    play_deal(ann)
    ann.press(ann.button("challenge.send"))
    nameless = link_in(ann, "challenge.title")
    ann.page.get_by_label("Your name").fill("Ann")
    ann.page.evaluate(
        "() => document.addEventListener('copy', () => copied = String(getSelection()))"
    )
    ann.press(ann.button("app.copy"))
    expect(ann.page.get_by_role("textbox", name="Challenge")).not_to_have_value(nameless)
    link = link_in(ann, "challenge.title")
    assert ann.page.evaluate("copied") == link
    expect(ann.page.get_by_role("img", name="QR code").locator("svg")).to_be_visible(**SLOW)
    ann.check_page()

    ben = visit(link[:-4], language="ja")
    says(ben, "challenge.damaged-link")
    ben.page.goto(f"{link}。")
    says(ben, "challenge.from", name="Ann")
    ben.page.get_by_label(ben.words("friends.your-name")).fill("べん")
    ben.button("challenge.accept").click()
    assert hand_of(ben) == hand
    play_deal(ben)
    ben.page.locator(SUMMARY).wait_for()
    ben.link("challenge.compare").click()
    reply = link_in(ben, "challenge.reply-label")
    ben.check_page()

    ann.page.get_by_label("The link").fill(f"I won! {reply} 😀")
    ann.press(ann.button("challenge.paste"))
    chat_app = visit(reply)
    chat_app.button("challenge.claim").click(**SLOW)
    for sender in (ann, chat_app):
        expect(sender.page.get_by_role("rowheader", name="べん")).to_be_visible()
        expect(sender.page.get_by_role("rowheader", name="You")).to_be_visible()
    ann.page.goto(reply)
    expect(ann.page.locator("td.place")).to_have_count(2, **SLOW)


def test_the_site_offers_nothing_that_needs_a_server(visit):
    visitor = visit("friends/?classic.n5", size=PHONE)
    says(visitor, "friends.live-needs-server")
    visitor.check_page()
    visitor.button("app.settings").click()
    expect(visitor.page.get_by_text(visitor.words("app.speed"))).to_be_visible()
    expect(visitor.page.get_by_text(visitor.words("friends.personal-link"))).to_have_count(0)
    visitor.page.keyboard.press("Escape")

    visitor.link("pad.door").click()
    visitor.button("pad.start").click(**SLOW)
    visitor.page.wait_for_url(lambda url: "/p/" in url, **SLOW)
    expect(visitor.button("pad.start")).to_have_count(0)
    visitor.button("pad.share").click(**SLOW)
    says(visitor, "friends.pad-needs-server")
    expect(visitor.page.get_by_role("dialog").get_by_role("textbox")).to_have_count(0)
    visitor.page.goto("me/#token")
    says(visitor, "friends.claim-needs-server")
