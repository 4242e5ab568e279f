import csv
import io
import random

import openpyxl
import pytest

from hearts.core.errors import InputError
from hearts.core.rule_text import rules_code
from hearts.core.standing import Standing
from hearts.pad.entries import Numbers, entry_json
from tests.support.cli import hearts
from tests.support.clubs import NINE, AtClub
from tests.support.games import random_game, random_rules, shared_file
from tests.support.pads import by_piles, truthfully
from tests.support.places import Place

FOUR = NINE[:4]
AWKWARD = [*NINE, "@sum", "A & B", "-5", "12", "Total", "'quoted", "a,b;c", "hearts-pad/1 x"]


def sheet(*rows):
    return "\n".join(",".join(map(str, row)) for row in rows).encode()


def finals(*games):
    return sheet(FOUR, *games)


async def bring(club, file, **query):
    return await club.place("POST /clubs/{id}/sheets", club.id, file, query)


async def counts(club, file, **query):
    report = await bring(club, file, **query)
    return report["added"], report["already_here"]


async def empty_club():
    return await AtClub.open(Place(), [])


async def shown(club, season=None):
    """Returns a season with names in place of ids."""
    view = await club.get()
    names = {each["id"]: each["name"] for each in (*view["people"], *view["seasons"])}
    games = [
        game
        | {"pad": 0, "season": names[game["season"]], "people": [*map(names.get, game["people"])]}
        for game in (await club.get("/games", season=season))["games"]
    ]
    rows = (await club.get("/standings", season=season))["rows"]
    return games, [row | {"person": 0} for row in rows]


async def random_season(chance):
    """Real deals under random rules, some miscounted, and games finished, ended or left."""
    club = await AtClub.open(Place(), AWKWARD)
    await club.edit("start-season", name="2027 春 100%")
    for number in range(12):
        rules = random_rules(chance)
        names, code = chance.sample(AWKWARD, rules.players), rules_code("black-lady", rules)
        pad = await club.add_game(names, code=code, date=f"2027-01-{chance.randint(10, 13)}")
        standing, after = Standing.start(rules), None
        for deal in random_game(rules, chance, most_deals=3).deals:
            entry = truthfully(standing, by_piles(deal), deal).entry
            if chance.random() < 0.08:
                entry = Numbers(tuple(chance.randrange(9) for _ in rules.sides))
            edit = {
                "type": "add",
                "id": f"{deal.number}",
                "after": after,
                "entry": entry_json(entry),
            }
            await club.place("POST /pads/{id}/edits", pad, edit)
            standing, after = deal.result.after, edit["id"]
        if number % 4:
            await club.place("POST /pads/{id}/edits", pad, {"type": "end", "id": "end"})
    await club.edit("rename-person", person=(await club.ids())["Ann"], name="Annie")
    return club


@pytest.mark.parametrize("seed", [0, 1, 2, 15])  # In the last, a side's moon does not show.
async def test_a_season_exported_and_imported_is_the_same_season(seed):
    club, other = await random_season(random.Random(seed)), await empty_club()
    await bring(club, finals([62, 58, 66, 100], [41, 48, 104, 15]), code="classic")
    how = {"format": ("csv", "xlsx")[seed % 2], "lang": ("en", "ja")[seed // 2 % 2]}
    file = (await club.get("/sheet", **how)).content
    assert await counts(other, file) == (14, 0)
    assert await shown(other) == await shown(club)
    assert [await counts(each, file) for each in (club, other)] == [(0, 14)] * 2


async def test_all_seasons_go_into_one_file_and_come_back_apart(tmp_path):
    club, other = await AtClub.open(Place()), await empty_club()
    await club.add_game(FOUR, [0, 13, 6, 7])
    await club.edit("start-season", name="Spring")
    await club.add_game(FOUR, [13, 0, 6, 7])
    file = (await club.get("/sheet", season="all")).content
    await bring(other, file)
    assert [(s["name"], s["games"]) for s in (await other.get())["seasons"]] == [
        ("Season 1", 1),
        ("Spring", 1),
    ]
    assert await shown(other) == await shown(club)
    (path := tmp_path / "season.csv").write_bytes(file)
    assert len(hearts("score", path, "--json").json()["games"]) == 2


async def test_names_stay_text_in_both_kinds_of_file():
    club = await AtClub.open(Place(), [], name="=cmd()")
    await club.add_game(["=1+1", "@sum", "+x", "12"], [0, 13, 6, 7])
    text = (await club.get("/sheet")).content.decode("utf-8-sig")
    cells = [cell for row in csv.reader(io.StringIO(text)) for cell in row]
    assert ([c for c in cells if c.startswith(("=", "@", "+"))], cells.count("'=1+1")) == ([], 2)
    book = openpyxl.load_workbook(io.BytesIO((await club.get("/sheet", format="xlsx")).content))
    cells = [cell for worksheet in book for row in worksheet for cell in row]
    assert [cell.data_type for cell in cells if cell.value in ("=1+1", "12")] == ["s"] * 4


@pytest.mark.parametrize(
    ("name", "wins"), [("season.csv", [0, 2, 0, 1]), ("two-games.csv", [0, 0, 1, 1])]
)
async def test_the_games_of_a_sheet_become_a_season(name, wins):
    club, file = await empty_club(), shared_file(f"layouts/{name}").read_bytes()
    report = await bring(club, file, code="classic", season="Last year")
    view, figures = await club.get(), await club.figures("wins")
    assert [figures[person["name"]][0] for person in view["people"]] == wins
    assert [(s["id"], s["name"]) for s in view["seasons"]] == [(report["season"], "Last year")]
    assert (await club.place("GET /pads"))["pads"] == []
    assert (await bring(club, file, code="black-lady", season="Again"))["added"] == 0
    assert ((await club.undo())["people"], await club.figures()) == ([], {})
    assert await counts(club, file, code="classic") == (report["added"], 0)


async def test_a_sheet_that_names_no_rules_is_read_under_the_clubs():
    # A moon as taken goes to the others under these rules, and off the shooter under the default.
    club = await AtClub.open(Place(), [], code="classic")
    await bring(club, b"Ann,Bob,Cy,Dee\n26,0,0,0\n")
    assert (await club.figures("points"))["Bob"][0] == 26


async def test_a_sheet_that_has_grown_adds_only_its_new_games():
    a, b, c, d, e = ([n, 54 - n, 50, 104] for n in (20, 3, 17, 8, 31))
    club = await empty_club()
    assert await counts(club, finals(a, b), code="classic") == (2, 0)
    await club.edit("rename-person", person=(await club.ids())["Ann"], name="Annie")
    assert await counts(club, finals(a, b, c, c), code="classic") == (2, 2)
    # Another year's sheet happens to have one of the same results.
    assert await counts(club, finals(d, b, e), code="classic") == (3, 0)
    assert await counts(club, finals(d, b, e), code="classic") == (0, 3)
    assert (await club.figures("games", "points_per_deal"))["Annie"] == (7, None)


async def test_final_scores_stay_final_on_their_pad_in_its_sheet_and_in_the_data_file():
    club = await empty_club()
    report = await bring(club, finals([62, 58, 66, 100], [41, 50, 102, 15]), code="classic")
    assert report["newcomers"] == FOUR
    id = (await club.get("/games"))["games"][0]["pad"]
    entry = {"kind": "numbers", "points": [15, 50, 102, 41], "as_written": True}
    edit = {"type": "correct", "id": "slip", "row": "#0", "entry": entry}
    pad = await club.place("POST /pads/{id}/edits", id, edit)
    assert (pad["final"], pad["totals"], pad["rows"][0]["flags"]) == (True, entry["points"], [])
    assert (await club.figures("wins", "deals"))["Ann"] == (1, 0)

    other = await empty_club()
    await bring(other, (await club.place("GET /pads/{id}/sheet", id)).content)
    assert (await other.figures("points", "deals"))["Cy"] == (102, 0)
    copy = AtClub(Place(), None)
    await copy.place.bring(await club.place.save())
    copy.id = (await copy.place("GET /clubs"))["clubs"][0]["id"]
    assert await shown(copy) == await shown(club)


async def test_an_old_sheet_leaves_the_current_season_current_and_a_pads_export_is_known():
    club = await AtClub.open(Place())
    pad = await club.add_game(FOUR, *[[0, 13, 6, 7]] * 3, code="classic.d3")
    assert await counts(club, (await club.place("GET /pads/{id}/sheet", pad)).content) == (0, 1)
    current = (await club.get())["season"]
    file = finals([62, 58, 66, 100], [41, 48, 104, 15])
    assert (await bring(club, file, code="classic", season="2019"))["season"] != current
    assert (await club.get())["season"] == current
    with pytest.raises(InputError, match="watch"):
        await bring(AtClub(Place("watcher", club.place.app), club.id), file)
