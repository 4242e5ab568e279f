import re

from playwright.sync_api import expect

from tests.support.browser import PHONE

# Two games under Black Lady, in which the last column could be a fifth player.
SEASON = """対局,花子,太郎,<b>母</b>,父,確認
1,3,13,6,4,0
1,0,4,19,3,0
2,17,0,4,5,0
2,0,5,1,20,0
"""


def upload(visitor, text):
    file = {"name": "sheet.csv", "mimeType": "text/csv", "buffer": text.encode()}
    visitor.page.locator("input[type=file]").set_input_files(file)


def test_a_season_is_shown_settled_by_role_and_added_to_a_club(visit):
    visitor = visit("/import", size=PHONE, touch=True, language="ja")
    page, words = visitor.page, visitor.words
    upload(visitor, "A,B,C,D\n13,13,12,0\n0,30,8,0\n")
    expect(page.get_by_role("alert")).to_contain_text("2ラウンド中2ラウンド")
    expect(visitor.button("pad.carry-on")).to_have_count(0)
    visitor.press(visitor.button("sheet.take-as-it-is"))
    expect(visitor.button("pad.carry-on")).to_be_visible()

    for is_new in True, False:
        upload(visitor, SEASON)
        expect(page.get_by_text("F列（「確認」）が")).to_be_visible()
        role = page.get_by_label(words("sheet.role-of", column="A", heading="対局"))
        expect(role).to_have_value("game")
        page.get_by_label(words("sheet.role-of", column="F", heading="確認")).select_option("other")
        games = page.get_by_role("button", name=re.compile(r"^ゲーム\d"))
        expect(games).to_have_count(2)
        expect(games.first).to_contain_text("<b>母</b> −25")
        if is_new:
            visitor.check_page()
            page.get_by_label(words("sheet.club-name")).fill("金曜会")
        else:
            expect(page.get_by_label(words("sheet.which-club"))).to_contain_text("金曜会")
        visitor.press(page.get_by_role("button", name=words("sheet.add-games", count=2)))
        page.wait_for_url("**/club/*/standings/*")
        (club,) = page.request.get("/api/clubs").json()["clubs"]
        rows = page.request.get(f"/api/clubs/{club['id']}/standings").json()["rows"]
        assert sorted((row["games"], row["points"]) for row in rows) == [
            (2, 20),
            (2, 22),
            (2, 30),
            (2, 32),
        ]
        page.goto(f"/import#{club['id']}")
        expect(page.locator(f"a[href$='/club/{club['id']}/games']")).to_be_visible()
