import random
import re

import pytest
from playwright.sync_api import expect

from hearts import Rules
from hearts.core.rule_text import rules_code
from hearts.core.wording import points_text
from hearts.pad.sheets.reader import read_sheet
from tests.support.at_pad import Keeper, cut, let_others_write, sees
from tests.support.browser import DESKTOP, HOME_NETWORK_HOST, PHONE, SIDEWAYS, TABLET
from tests.support.games import random_game
from tests.support.pads import NAMES
from tests.support.server import running_server

FAMILY = ("お父さん", "お母さん", "花子", "おばあちゃん", "太郎", "ゆい", "おじいちゃん")


@pytest.fixture
def keeper(visit):
    def start(code="black-lady", names=NAMES[:4], *, size=PHONE, **device):
        visitor = visit(f"/pad/{code}", size=size, touch=size != DESKTOP, **device)
        return Keeper.starting(visitor, names)

    return start


def test_a_whole_five_player_game_by_touch_with_the_connection_cut(visit, tmp_path, capsys):
    rules = Rules(players=5)
    game = random_game(rules, random.Random(3))
    first, offline, last = game.deals[:3], game.deals[3:7], game.deals[7:]
    assert game.over
    assert last
    with running_server(tmp_path, "--public-url", f"http://{HOME_NETWORK_HOST}:{{port}}") as server:
        url = f"http://{HOME_NETWORK_HOST}:{server.port}"
        visitor = visit("/", url=url, size=PHONE, touch=True, language="ja")
        visitor.press(visitor.link("pad.door"))
        keeper = Keeper.starting(visitor, FAMILY[:5])
        told = "♣2、♦2を抜きます。1人10枚ずつ配ります。左隣に3枚渡します。♣3から出します。"
        assert told in re.sub(r"\s", "", keeper.page.locator(".told").text_content())
        taps = [keeper.enter_deal(deal) for deal in first]
        expect(keeper.page.locator("tbody:not(.waiting)")).to_have_count(3)

        cut(keeper)
        taps += [keeper.enter_deal(deal) for deal in offline]
        sees(keeper, "pad.waiting", count=4)
        visitor.check_page()

        # The page comes back before the server can take anything.
        keeper.page.route("**/api/pads/**", lambda route: route.abort())
        cut(keeper, False)
        keeper.page.reload()
        sees(keeper, "pad.waiting", count=4)
        expect(keeper.page.locator("tbody.waiting")).to_have_count(4)
        server.restart()
        keeper.page.unroute("**/api/pads/**")
        expect(keeper.page.locator("tbody:not(.waiting)")).to_have_count(7)

        taps += [keeper.enter_deal(deal) for deal in last]
        winners = [FAMILY[seat] for seat in game.winners]
        sees(keeper, "pad.wins", names=winners, count=len(winners))
        keeper.expect_totals(*(points_text(rules, total) for total in game.totals))
        visitor.check_page()
        stored = visitor.context.request.get(f"{server.url}/api/pads/{keeper.path[3:]}").json()
        assert [tuple(row["points"]) for row in stored["rows"]] == [d.points for d in game.deals]
        assert stored["seq"] == 1 + len(game.deals)
    assert max(taps) <= 6
    with capsys.disabled():
        print(f"\ntaps for each of {len(taps)} five-player deals: {taps}")


@pytest.mark.parametrize(
    ("preset", "players", "most_taps"),
    [("nakayoshi", 5, 6), ("nakayoshi", 7, 8), ("partners", 4, 3)],
)
def test_a_whole_game_of_the_clubs_or_of_partners(keeper, preset, players, most_taps, capsys):
    rules = Rules.preset(preset, players=players)
    game = random_game(rules, random.Random(1))
    pad = keeper(preset, FAMILY[:players], language="ja")
    expect(pad.form).to_be_visible()
    sizes = pad.form.get_by_role("button").evaluate_all("all => all.map(b => b.offsetWidth)")
    assert min(sizes) >= 44
    taps = []
    for deal in game.deals:
        expect(pad.page.locator("tbody:not(.waiting)")).to_have_count(deal.number)
        assert pad.hidden_controls() == []
        if deal.carry:
            sees(pad, "pad.clear-pot", sum=26 + deal.carry, carry=deal.carry)
        taps.append(pad.enter_deal(deal))
    sides = [side for side in rules.sides if side[0] in game.winners]
    winners = [" & ".join(FAMILY[seat] for seat in side) for side in sides]
    sees(pad, "pad.wins", names=winners, count=len(winners))
    pad.expect_totals(*(points_text(rules, game.totals[side[0]]) for side in rules.sides))
    pad.visitor.check_page()
    assert max(taps) <= most_taps
    with capsys.disabled():
        print(f"\ntaps for each deal of {preset} for {players}: {taps}")


def test_the_shooter_chooses_and_a_side_is_corrected(keeper):
    pad = keeper(rules_code("partners", Rules.preset("partners", moon="choose")))
    pad.moon(1)
    pad.press("pad.choose-own", points="−52")
    pad.enter(0, 13)
    pad.press("pad.choose-others", points="52")
    pad.expect_totals("0", "0")
    pad.correct(2, 20, 6)
    pad.expect_totals("20", "−46")


def test_a_deal_takes_five_taps_and_a_moon_two_with_no_scrolling(keeper):
    pad = keeper()
    expect(pad.visitor.button("pad.save")).to_be_in_viewport(ratio=1)
    sizes = pad.form.get_by_role("button").evaluate_all(
        "all => all.map(b => Math.min(b.offsetWidth, b.offsetHeight))"
    )
    assert min(sizes) >= 44
    pad.enter(1, 3, 4, 2)
    assert pad.taps == 5
    pad.press("pad.moon")
    pad.choose("pad.who-shot", 2)
    assert pad.taps == 7
    pad.expect_totals("−3", "−17", "+24", "−4")
    expect(pad.page.get_by_role("img", name=pad.words("pad.chart"))).to_be_visible()
    sees(pad, "pad.points-left-for", count=84, name="Bob")
    pad.visitor.check_page()


@pytest.mark.parametrize(("size", "language"), [(PHONE, "ja"), (SIDEWAYS, "ja"), (TABLET, "en")])
def test_a_family_enters_corrects_and_plays_again_with_nothing_hidden(keeper, size, language):
    pad = keeper(names=FAMILY[:5], size=size, language=language)
    expect(pad.form).to_be_visible()
    assert pad.hidden_controls() == []
    pad.enter(3, 1, 2, 3, 4, 5)
    distance = pad.page.get_by_text(pad.words("pad.points-left-for", count=84, name=FAMILY[3]))
    assert distance.evaluate("text => text.scrollWidth <= text.clientWidth")

    pad.press("pad.fix")
    sees(pad, "pad.tap-to-change")
    pad.choose("pad.hearts-taken", 4)
    assert pad.hidden_controls() == []
    pad.count(3)
    sees(pad, "pad.hearts-done", count=13)
    pad.press("pad.save")
    pad.expect_totals("−1", "−2", "−3", "−17", "−3")

    pad.press("pad.more")
    pad.press("pad.end")
    expect(pad.visitor.button("pad.again")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    ("preset", "players", "size", "language"),
    [
        ("spot", 4, PHONE, "en"),
        ("omnibus", 6, PHONE, "ja"),
        ("black-maria", 3, DESKTOP, "ja"),
        ("pink-lady", 5, DESKTOP, "en"),
    ],
)
def test_other_rules_score_as_the_game_does(keeper, preset, players, size, language):
    rules = Rules.preset(preset, players=players)
    game = random_game(rules, random.Random(8), most_deals=2)
    pad = keeper(preset, FAMILY[:players], size=size, language=language)
    for deal in game.deals:
        pad.enter_deal(deal)
    pad.expect_totals(*(points_text(rules, total) for total in game.totals))
    pad.visitor.check_page()


def test_the_tallest_forms_fit_a_small_phone_or_come_up_in_their_turn(keeper):
    for preset, players in ("partners", 6), ("black-maria", 3):
        pad = keeper(preset, FAMILY[:players], language="ja")
        expect(pad.form).to_be_visible()
        assert pad.hidden_controls() == []
    pad.page.set_viewport_size({"width": 360, "height": 540})
    for card in ("QS", "KS", "AS"):
        pad.took(card, 0)
    assert pad.hidden_controls() == []


def test_the_pad_asks_what_it_cannot_see(keeper):
    pad = keeper("omnibus.s1.z5.t500")
    pad.type(16, 0, 0, 0)
    sees(pad, "pad.ask-moon", name="Ann", deal=1)
    pad.visitor.check_page()
    pad.press("pad.yes")
    sees(pad, "pad.ask-sun", name="Ann", deal=1)
    pad.press("pad.no")
    pad.expect_totals("−10", "26", "26", "26")

    pad.press("pad.moon")
    pad.choose("pad.who-shot", 1)
    pad.took("JD", 1)
    pad.choose("pad.every-trick", 0)
    pad.press("pad.save")
    pad.expect_totals("42", "16", "78", "78")

    pad.took("QS", 0)
    pad.took("JD", 0)
    pad.count(1, 12)
    pad.choose("pad.who-no-trick", 3)
    pad.press("pad.save")
    pad.expect_totals("46", "28", "78", "73")
    assert not any(row["question"] for row in pad.stored()["rows"])


def test_rows_are_flagged_corrected_removed_and_undone(keeper):
    pad = keeper("classic")
    pad.enter(0, 0, 5, 6, 0)
    sees(pad, "pad.bad-sum", deal=1, count=24, due=26)
    pad.enter(3, 1, 1, 1)
    pad.expect_totals("14", "6", "7", "23")
    pad.press("pad.correct", deal=1)
    pad.visitor.check_page()
    pad.choose("pad.hearts-taken", 3)
    pad.count(2)
    pad.press("pad.save")
    pad.expect_totals("14", "6", "7", "25")
    expect(pad.page.locator(".flagged")).to_have_count(0)
    pad.press("pad.correct", deal=1)
    pad.press("pad.remove")
    pad.expect_totals("1", "1", "1", "23")
    pad.press("pad.undo")
    pad.expect_totals("14", "6", "7", "25")
    pad.press("pad.undo")
    pad.expect_totals("14", "6", "7", "23")
    pad.press("pad.redo")
    pad.expect_totals("14", "6", "7", "25")


def test_a_game_ends_early_is_listed_and_is_played_again(keeper):
    names = ["=1+1", "<b>x</b>", "Cy"]
    pad = keeper("pink-lady", names)
    pad.type(30, 1, 7)
    pad.press("pad.more")
    pad.press("pad.end")
    expect(pad.page.get_by_role("heading", name="<b>x</b> wins")).to_be_visible()
    pad.press("pad.more")
    with pad.page.expect_download() as download:
        pad.press("pad.export-xlsx")
    scores = read_sheet(download.value.path().read_bytes()).scores
    assert (list(scores.names), scores.standing.winners) == (names, (1,))
    pad.press("app.close")

    pad.page.emulate_media(media="print")
    expect(pad.page.get_by_role("table")).to_be_visible()
    expect(pad.visitor.button("pad.again")).to_be_hidden()
    assert pad.page.pdf().count(b"/Type /Page\n") == 1
    pad.page.emulate_media(media="screen")

    pad.press("pad.again")
    sees(pad, "pad.no-deals")
    assert (pad.stored()["names"], pad.stored()["rules"]["code"]) == (names, "pink-lady.n3")
    pad.page.goto("/")
    expect(pad.page.get_by_role("link", name="=1+1, <b>x</b>, Cy")).to_have_count(2)
    pad.page.goto("/pad")
    expect(pad.page.get_by_role("textbox").nth(1)).to_have_value(names[1])
    sees(pad, "preset.pink-lady")


def test_an_entry_whose_answer_is_lost_is_stored_once(keeper):
    pad = keeper()
    pad.visitor.expects_failed_requests = True
    pad.page.route("**/edits", lambda route: (route.fetch(), route.abort()), times=2)
    pad.enter(0, 1, 2, 3)
    pad.enter(0, 1, 2, 3)
    pad.expect_totals("−28", "−4", "−6", "−14")
    assert pad.stored()["seq"] == 3


def test_other_phones_follow_and_write_without_making_two_rows(keeper, visit):
    owner = keeper("classic")
    guest = Keeper(visit(owner.path, size=PHONE, touch=True, language="ja"))
    sees(guest, "pad.watching")
    owner.enter(0, 1, 2, 3)
    guest.expect_totals("14", "2", "3", "7")
    let_others_write(owner)

    expect(guest.form).to_be_visible()
    cut(guest)
    for phone, hearts in ((owner, 5), (guest, 6)):
        phone.enter(1, 1, 2, 3)
        phone.enter(2, hearts, 0, 0)
    owner.expect_totals("20", "17", "19", "22")
    cut(guest, False)
    sees(owner, "pad.disputed", deal=3)
    owner.visitor.check_page()
    owner.tap(owner.page.locator(".choices").get_by_role("button").nth(1))
    guest.expect_totals("21", "17", "19", "21")
    expect(guest.rows).to_have_count(3)

    # A deal that another phone saves first is neither finished twice nor repeated unawares.
    guest.took("QS", 3)
    owner.enter(3, 4, 4, 4)
    sees(guest, "pad.entered-elsewhere", deal=4)
    expect(guest.form.locator("[aria-pressed=true]")).to_have_count(1)
    guest.enter(3, 4, 4, 4)
    guest.press("pad.same-deal")
    assert len(owner.stored()["rows"]) == 4


def test_entries_are_held_while_the_owner_has_closed_the_pad(keeper, visit):
    owner = keeper("classic")
    let_others_write(owner)
    guest = Keeper(visit(owner.path, size=PHONE, touch=True))
    expect(guest.form).to_be_visible()
    cut(guest)
    guest.enter(0, 1, 2, 3)
    owner.page.request.post(f"/api/pads/{owner.path[3:]}/sharing", data={"others_may_write": False})
    cut(guest, False)
    sees(guest, "pad.read-only")
    let_others_write(owner)
    owner.expect_totals("14", "2", "3", "7")


def test_a_sheet_is_imported_asked_about_and_carried_on(visit):
    pad = Keeper(visit("/pad", size=PHONE, touch=True, language="ja"))
    pad.visitor.expects_failed_requests = True
    pad.tap(pad.visitor.link("pad.import-link"))

    def upload(data):
        file = {"name": "sheet.csv", "mimeType": "text/csv", "buffer": data}
        pad.page.get_by_label(re.compile("ファイル")).set_input_files(file)

    upload(b" " * (2**22 + 1))
    sees(pad, "error.file-too-large", megabytes=4)
    upload(b"A,B,C\n13,x,0\n")
    expect(pad.page.get_by_role("alert")).to_contain_text("2行目のB列")
    for last in "G", "H":  # Each file is asked about afresh.
        upload(
            f"A,B,C,D,E,F,{last}\n".encode() + b"13,5,4,2,1,1,0\n2,4,4,9,4,3,0\n0,1,3,2,7,13,0\n"
        )
        expect(pad.page.get_by_text(f"G列（「{last}」）が")).to_be_visible()
        pad.tap(pad.page.get_by_role("radio", name=pad.words("sheet.role-player-in-full")))
        pad.expect_totals("−15", "−10", "−11", "−13", "−12", "−17", "0")
    upload(b"A,B,C,D\n" + b"13,5,4,4\n4,4,5,13\n" * 5)
    expect(pad.visitor.button("pad.carry-on")).to_be_attached()
    pad.rows.first.scroll_into_view_if_needed()
    expect(pad.visitor.button("pad.carry-on")).to_be_in_viewport(ratio=1)
    upload("北,東,南,西\n1,19,1,5\n2,24,5,8\n".encode("cp932"))
    expect(pad.page.get_by_text("3行目からの数字が")).to_be_visible()
    pad.tap(pad.page.get_by_role("radio", name=pad.words("pad.cells-totals")))
    pad.expect_totals("−2", "−24", "−5", "−8")
    pad.tap(pad.page.get_by_text(pad.words("chooser.change"), exact=True))
    pad.tap(pad.page.get_by_role("radio", name=pad.words("preset.classic")).first)
    pad.expect_totals("2", "24", "5", "8")
    pad.visitor.check_page()
    pad.press("pad.carry-on")
    pad.enter(0, 1, 2, 3)
    pad.expect_totals("16", "26", "8", "15")
