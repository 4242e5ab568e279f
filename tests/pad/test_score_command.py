import pytest

from tests.support.cli import hearts
from tests.support.games import shared_file


def score(text, *flags, **how):
    return hearts("score", "-", *flags, stdin=text, **how)


def warned(result):
    return [(warning["deal"], warning["reason"]) for warning in result["warnings"]]


@pytest.mark.parametrize(
    ("name", "totals", "winners", "bad_sums", "moons"),
    [
        ("a", [62, 58, 66, 100], [1], {}, []),
        ("b", [41, 48, 102, 15], [3], {7: 24}, []),
        ("c", [68, 91, 56, 45], [], {}, [6]),
        ("d", [108, 55, 42, 82], [2], {3: 27}, [1, 2]),
        ("e", [121, 117, 52, 74], [2], {}, [0, 5, 7]),
    ],
)
def test_one_familys_running_totals(name, totals, winners, bad_sums, moons):
    path = shared_file(f"sheets/family-{name}.csv")
    result = hearts("score", path, "--preset", "classic", "--json").json()
    assert result["players"] == ["North", "East", "South", "West"]
    assert (result["totals"], result["winners"], result["over"]) == (totals, winners, bool(winners))
    assert (result["reading"], warned(result)) == ("totals", [(n, "bad-sum") for n in bad_sums])
    sums = dict(enumerate(sum(deal["points"]) for deal in result["deals"]))
    assert {n: s for n, s in sums.items() if s != 26} == bad_sums | dict.fromkeys(moons, 78)


def test_a_sheet_from_japanese_excel():
    result = hearts("score", shared_file("sheets/five-players-shift-jis.csv"), "--json").json()
    assert result["players"] == ["北", "東", "南", "西", "中"]
    assert (result["totals"], result["warnings"]) == ([18, 6, 31, -13, 10], [])


def test_the_json():
    result = score("A,B,C\n26,0,0\n13,11,0\n", "--preset", "classic", "--json").json()
    games, standings = result.pop("games"), result.pop("standings")
    assert (games, [row["person"] for row in standings]) == ([result], ["A", "C", "B"])
    assert result == {
        "players": ["A", "B", "C"],
        "deals": [{"points": [0, 26, 26]}, {"points": [13, 11, 0]}],
        "totals": [13, 37, 26],
        "ranks": [1, 3, 2],
        "over": False,
        "winners": [],
        "reading": "points",
        "warnings": [
            {
                "deal": 1,
                "reason": "bad-sum",
                "message": "Row 3: Deal 2 adds up to 24 penalty points, not 26.",
            }
        ],
    }


def test_a_row_that_may_be_a_moon_is_warned_of_until_it_is_answered():
    sheet, rules = "A,B,C,D\n16,0,0,0\n", ("--preset", "omnibus", "--rule", "sun=true", "--json")
    result = score(sheet, *rules).json()
    assert warned(result) == [(0, "may-be-moon")]
    for part in ("Row 2", "scores 16, 0, 0, 0", "--answer 1=yes or --answer 1=no"):
        assert part in result["warnings"][0]["message"]
    result = score(sheet, *rules, "--answer", "1=yes").json()
    assert (result["totals"], warned(result)) == ([-10, 26, 26, 26], [(0, "may-be-sun")])
    assert "--answer 1=yes,no" in result["warnings"][0]["message"]
    result = score(sheet, *rules, "--answer", "1=yes,yes").json()
    assert (result["totals"], result["warnings"]) == ([-10, 52, 52, 52], [])
    for answer in ("1=no,no", "2=yes", "1=maybe", "0=yes"):
        assert score(sheet, *rules, "--answer", answer).refusal()


def test_a_player_who_may_have_won_no_trick_is_warned_of():
    result = score("A,B,C\n13,13,0\n", "--rule", "no_trick_bonus=5", "--json").json()
    assert (result["totals"], warned(result)) == ([13, 13, 0], [(0, "may-be-no-trick")])


@pytest.mark.parametrize(("language", "row"), [("en", "row 3"), ("ja", "3行目")])
def test_an_ambiguous_sheet_names_the_row_and_the_flag(language, row):
    sheet = "A,B,C,D\n1,19,1,5\n2,24,5,8\n"
    said = score(sheet, "--lang", language).refusal()
    assert all(part in said for part in (row, "--cells points", "--cells totals"))
    assert score(sheet, "--cells", "totals", "--json").json()["totals"] == [2, 24, 5, 8]
    assert "points" in score(sheet, "--cells", "sums").refusal()


def test_the_names_set_the_number_of_players():
    sheet = "A,B,C,D\n13,10,7,13\n"
    assert score(sheet, "--preset", "black-maria", "--json").json()["warnings"] == []
    assert score(sheet, "--preset", "black-maria.t13", "--json").json()["over"]
    assert (
        "names 4 players"
        in score(sheet, "--preset", "black-maria", "--rule", "players=5").refusal()
    )


def test_the_table_for_people_keeps_names_as_text():
    run = score("[red]A,=1+1,花子\n20,6,0\n".encode(), "--rule", "target=10", encoding="cp932")
    assert run.status == 0
    assert all(part in run.out for part in ("[red]A", "=1+1", "20", "花子 wins", "each deal"))


@pytest.mark.parametrize("name", ["clean.csv", "clean.XLSX"])
def test_a_saved_copy_carries_its_rules(tmp_path, name):
    first = score("A;B;C\n▲26;;\n-3;-13;-10\n", "--preset", "classic", "--save", tmp_path / name)
    assert first.status == 0
    result = hearts("score", tmp_path / name, "--json").json()
    assert (result["totals"], result["warnings"]) == ([3, 39, 36], [])
    assert (tmp_path / name).read_bytes().startswith(b"PK") == name.endswith("XLSX")


def test_an_empty_or_oversized_file_is_refused():
    assert "empty" in score("").refusal()
    assert "4 MB" in score(b" " * (2**22 + 1)).refusal()


@pytest.mark.parametrize("target", ["club.xlsx", "notes.txt", "link.csv"])
def test_saving_never_replaces_a_file(tmp_path, target):
    book = tmp_path / "club.xlsx"
    assert score("A,B,C\n13,13,0\n", "--save", book).status == 0
    (tmp_path / "notes.txt").write_text("Bring cards")
    (tmp_path / "link.csv").hardlink_to(book)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    said = hearts("score", book, "--rule", "target=50", "--save", tmp_path / target).refusal()
    assert "already exists" in said
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_one_point_is_singular():
    assert (
        "adds up to 1 penalty point, not 26"
        in score("A,B,C\n13,13,0\n1,0,0\n", "--cells", "points", "--json").out
    )


def test_an_encoding_in_doubt_is_settled_by_the_flag_or_the_language():
    sheet = "A,B,花子\n20,6,0\n".encode("cp932")
    assert "--encoding cp1252 or --encoding cp932" in score(sheet).refusal()
    for flags in (["--encoding", "cp932"], ["--lang", "ja"]):
        assert score(sheet, "--json", *flags).json()["players"] == ["A", "B", "花子"]
    assert "klingon" in score(sheet, "--encoding", "klingon").refusal()
