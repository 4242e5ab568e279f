import datetime
from collections import Counter
from itertools import product

import pytest

from hearts.pad.sheets import choosing
from hearts.pad.sheets.cells import MAX_GAMES
from hearts.pad.sheets.reader import read_sheet
from hearts.pad.sheets.stamp import NO_GAME
from tests.pad.test_sheets import as_text, read, refusal
from tests.support.cli import hearts
from tests.support.games import shared_file
from tests.support.layouts import (
    LAYOUTS,
    final_scores,
    games_in_blocks,
    games_side_by_side,
    outcome,
    written,
)
from tests.support.workbooks import as_workbook

NAMES = ("Ann", "Bob", "Cy", "Dee")
FIRST = [(3, 13, 6, 4), (0, 4, 19, 3), (17, 0, 4, 5)]
SECOND = [(0, 5, 1, 20), (14, 4, 0, 8)]
TOTALS = [dict(zip(NAMES, each, strict=True)) for each in [(20, 17, 29, 12), (14, 9, 1, 28)]]
# A whole game, which Cy wins.
WHOLE = [(20, 1, 2, 3), (19, 4, 0, 3), (22, 2, 1, 1), (17, 5, 0, 4), (15, 1, 3, 7), (13, 6, 2, 5)]


def totals(data, **how):
    games = read(data, **{"preset": "classic", **how}).games
    return [
        dict(zip(each.scores.names, each.scores.standing.totals, strict=True)) for each in games
    ]


def reasons(sheet):
    return [flag.reason for each in (*sheet.games, sheet) for flag in each.flags]


def numbered(deals, *before):
    return [[*before, n, *deal] for n, deal in enumerate(deals, 1)]


@pytest.mark.parametrize(
    ("name", "games"),
    [
        *[
            (name, [[20, 17, 29, 12]])
            for name in ("long-short", "id-columns", "countdown", "two-tables")
        ],
        *[(name, [[20, 17, 29, 12], [14, 9, 1, 28]]) for name in ("long", "two-games")],
        ("players-in-rows", [[26, 4, 36, 36]]),
        ("moon-column", [[20, 39, 36, 35]]),
        ("season", [[62, 58, 66, 100], [41, 50, 102, 15], [109, 54, 78, 71]]),
    ],
)
def test_the_layouts_that_people_keep(name, games):
    path = shared_file(f"layouts/{name}.csv")
    result = hearts("score", path, "--preset", "classic", "--json").json()
    assert [game["totals"] for game in result["games"]] == games
    assert result["totals"] == games[-1]
    assert [w["reason"] for w in result["warnings"]] == ["bad-sum"] * (name == "players-in-rows")
    if name == "season":
        assert [game["winners"] for game in result["games"]] == [[1], [3], [1]]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_random_seasons_are_read_rightly_or_asked_about(layout):
    counts = Counter(outcome(*written(layout, seed)) for seed in range(8))
    assert counts["right"] >= 7
    assert counts["right"] + counts["asked"] == 8


@pytest.mark.parametrize("layout", LAYOUTS)
def test_tiny_seasons_never_have_a_wrong_winner(layout):
    seeds = range(60 if layout is final_scores else 6)
    counts = Counter(outcome(*written(layout, seed, tiny=True)) for seed in seeds)
    assert counts["right"]
    assert not counts["wrong"]


@pytest.mark.parametrize(
    ("layout", "seed"),
    [(games_in_blocks, 60132), (games_in_blocks, 60009), (games_side_by_side, 60163)],
    ids=["a sum beside running totals", "a count down that stays high", "a flag in short games"],
)
def test_seasons_that_another_reading_nearly_fits(layout, seed):
    assert outcome(*written(layout, seed)) == "right"


TWO_GAMES = {
    "numbered anew": [["Deal", *NAMES], *numbered(FIRST), *numbered(SECOND)],
    "newest first": [["Deal", *NAMES], *reversed([*numbered(FIRST), *numbered(SECOND)])],
    "names repeated": [NAMES, *FIRST, NAMES, *SECOND],
    "titles only": [NAMES, ["Game 1"], *FIRST, ["Game 2"], *SECOND],
    "numbered in the first row only": [
        ["Partie", *NAMES],
        *(
            [n * (deal is deals[0]) or "", *deal]
            for n, deals in ((1, FIRST), (2, SECOND))
            for deal in deals
        ),
    ],
    "seats changed": [NAMES, *FIRST, [], NAMES[::-1], *(deal[::-1] for deal in SECOND)],
    "sorted by player": [
        ["g", "h", "who", "pts"],
        *(
            [game, n, name.lower() if n == 2 else name, deal[seat]]
            for seat, name in enumerate(NAMES)
            for game, deals in ((1, FIRST), (2, SECOND))
            for n, deal in enumerate(deals, 1)
        ),
    ],
    "standings above": [
        ["Name", "Games", "Points"],
        *([name, 2, TOTALS[0][name] + TOTALS[1][name]] for name in NAMES),
        [],
        ["Game", "Deal", *NAMES],
        *numbered(FIRST, 1),
        *numbered(SECOND, 2),
        ["Total", "", 34, 26, 30, 40],
    ],
}


@pytest.mark.parametrize("shape", TWO_GAMES)
def test_games_are_never_added_into_one(shape):
    text = as_text(TWO_GAMES[shape])
    assert totals(text) == TOTALS
    assert set(reasons(read(text, preset="classic"))) <= {"second-game"}


def test_numbers_that_start_again_can_be_said_to_be_one_game():
    text = as_text(TWO_GAMES["numbered anew"])
    assert reasons(read(text)) == ["second-game"]
    for column in ("A", "deal"):
        assert [each["Ann"] for each in totals(text, columns=f"{column}=other")] == [34]


def test_headings_repeated_on_a_second_page_do_not_end_a_game():
    rows = numbered(FIRST + SECOND)
    assert len(totals(as_text([["#", *NAMES], *rows[:3], ["#", *NAMES], *rows[3:]]))) == 1


def test_a_gap_ends_a_game_only_once_it_is_over():
    assert [each["Ann"] for each in totals(as_text([NAMES, *WHOLE, [], *FIRST]))] == [106, 20]
    assert len(totals(as_text([NAMES, *FIRST, [], *SECOND]))) == 1


@pytest.mark.parametrize("gap", [2, 3, 4])
def test_a_stray_gap_among_players_rows_changes_nothing(gap):
    long = [
        [1, n, name, deal[s]] for s, name in enumerate(NAMES) for n, deal in enumerate(FIRST, 1)
    ]
    for rows in (
        [["g", "h", "who", "pts"], *long],
        [["", "R1", "R2", "R3"], *zip(NAMES, *FIRST, strict=True)],
    ):
        assert totals(as_text([*rows[:gap], [], *rows[gap:]])) == TOTALS[:1]


def test_headings_alone_are_players_only_if_they_could_be():
    assert totals("Deal,Ann,Bob,Cy\n") == [{"Ann": 0, "Bob": 0, "Cy": 0}]
    assert refusal("Player,Hand 1,Hand 2,Hand 3\n").reason == "no-scores"


def test_neither_a_footnote_nor_someone_away_is_a_player_with_no_points():
    rows = [["", "R1", "R2", "R3"], *zip(NAMES, *FIRST, strict=True)]
    assert totals(as_text([*rows, ["Dee won!"]])) == TOTALS[:1]
    assert totals(as_text([*rows[:2], ["Eve"], *rows[2:]])) == TOTALS[:1]


def test_empty_cells_that_may_be_a_player_with_no_points_are_asked_about():
    clear = [(13, 9, 4, ""), (1, "", 25, ""), (5, 20, 1, ""), (2, 2, 22, "")]
    text = as_text(
        [["Game", "Deal", *NAMES], *numbered([(20, 6, "", ""), *WHOLE[1:]], 1), *numbered(clear, 2)]
    )
    text = text.replace(",0,", ",,")
    assert "Dee are empty" in str(refusal(text, preset="classic"))
    assert [len(game) for game in totals(text, confirm="yes")] == [4, 3]


def test_a_count_that_goes_round_is_the_dealer_or_is_asked_about():
    def text(deals):
        return as_text([["Geber", *NAMES], *([n % 4 + 1, *deal] for n, deal in enumerate(deals))])

    assert len(totals(text(WHOLE))) == 1
    values = refusal(short := text(FIRST + FIRST), preset="classic").doubt.values
    assert [len(totals(short, columns=value)) for value in values] == [2, 1]


@pytest.mark.parametrize(
    "cells", [[7, 7, 7], [1, 2, 3], [0, 1, 0], [48217, 48301, 48255], [26] * 3]
)
@pytest.mark.parametrize("place", [0, 2, 4])
def test_an_id_a_counter_or_a_flag_is_never_a_player(cells, place):
    rows = zip([NAMES, *FIRST], ["Eve", *cells], strict=True)
    assert totals(as_text([*row[:place], cell, *row[place:]] for row, cell in rows)) == TOTALS[:1]


def test_worksheets_are_games_and_their_summary_is_not():
    book = as_workbook(
        Summary=[["Game", *NAMES], [1, 106, 19, 8, 23]],
        Cards=[["Card", "Points"], ["Queen", 13], ["Heart", 1], ["Jack", 0]],
        **{"2026-05-01": [NAMES, *WHOLE], "June": [NAMES, *SECOND]},
    )
    sheet = read(book, preset="classic")
    assert [(game.date, game.worksheet, len(game.deals)) for game in sheet.games] == [
        (datetime.date(2026, 5, 1), "2026-05-01", 6),
        (None, "June", 2),
    ]
    assert reasons(sheet) == []
    assert totals(book, worksheet="June") == totals(book, skip="1,3") == TOTALS[1:]


def test_a_fault_names_its_worksheet():
    book = as_workbook(May=[NAMES, *FIRST], June=[NAMES, *SECOND, [1, "l3", 0, 12]])
    assert str(refusal(book)).startswith("June: Row 4, column B")


def test_final_scores_that_do_not_add_up_only_warn():
    rows = [
        ["Date", *NAMES, "Eve"],
        ["2026/1/9", 62, 58, "", 67, 100],
        ["31/1/2026", 41, "", 50, 102, 16],
    ]
    sheet = read(as_text(rows), preset="classic")
    assert [(g.scores.names, g.scores.standing.winners, g.date.day) for g in sheet.games] == [
        (("Ann", "Bob", "Dee", "Eve"), (1,), 9),
        (("Ann", "Cy", "Dee", "Eve"), (3,), 31),
    ]
    assert reasons(sheet) == ["bad-sum"] * 2


def test_final_scores_may_each_have_their_name_beside_them():
    rows = [
        ["N", "S"] * 3,
        ["Ann", 100, "Bob", 40, "Cy", 42],
        ["Dee", 31, "Ann", 71, "Bob", 106],
    ]
    rows[0] = [f"{word}{n // 2 + 1}" for n, word in enumerate(rows[0])]
    assert totals(as_text(rows)) == [
        {"Ann": 100, "Bob": 40, "Cy": 42},
        {"Dee": 31, "Ann": 71, "Bob": 106},
    ]


def test_scores_that_end_no_game_are_final_only_if_said_to_be():
    text = as_text([NAMES, (20, 17, 29, 38), (40, 9, 1, 54)])
    assert refusal(text, preset="classic").doubt.setting == "confirm"
    assert reasons(read(text, preset="classic", cells="finals")) == ["ended-early"] * 2


@pytest.mark.parametrize("start", [50, 100, 101, 500])
def test_scores_may_be_counted_down_from_anything(start):
    running = [(3, 13, 6, 4), (3, 17, 25, 7), (20, 17, 29, 12)]
    rows = [[start - total for total in row] for row in running]
    assert (
        totals(as_text([NAMES, *rows]))
        == totals(as_text([NAMES, [start] * 4, *rows]))
        == TOTALS[:1]
    )


def test_a_misspelt_name_does_not_win_in_silence():
    rows = [
        [n, name, deal[seat]] for n, deal in enumerate(WHOLE, 1) for seat, name in enumerate(NAMES)
    ]
    rows[9][1] = "Bobb"
    asked = refusal(as_text([["Deal", "Player", "Points"], *rows]), preset="classic")
    assert (asked.doubt.setting, "misspelt" in str(asked)) == ("confirm", True)


def test_each_answer_to_a_question_about_a_column_gives_its_reading():
    text = as_text([[*NAMES, "Eve"], *([*deal, 0] for deal in FIRST)])
    values = refusal(text).doubt.values
    assert sorted(len(totals(text, columns=value)[0]) for value in values) == [4, 5]


@pytest.mark.parametrize(
    ("text", "column"),
    [
        ("Notes,Length,Cy,Eve,Ann,Lou\ntea,12,36,101,47,50\n", "Length"),
        ("Ann,Bob,分,Cy,Dee\n39,35,8,107,77\n", "分"),
        ("Ann,Bob,Cy,Dee,Length\n62,58,65,101,45\n", "Length"),
        ("Ann,Bob,Cy,Dee,Paid\n3,13,6,4,0\n", "Paid"),
        ("Ann,Bob,Paid,Cy,Deal,Dee\n3,13,0,6,1,4\n1,4,0,18,2,3\n", "Paid"),
        ("Ann,Bob,Gossip,Cy,Dee\n3,13,,6,4\n0,4,,19,3\n", "Gossip"),
        ("#,Ann,Bob,Paid,Cy,Dee\n1,3,13,0,6,4\nTotal,3,13,,6,4\n", "Paid"),
    ],
)
def test_a_column_that_too_few_rows_leave_open_does_not_win_unasked(text, column):
    doubt = refusal(text).doubt
    assert column in doubt.question.text("en")
    player, other = (totals(text, columns=value)[0] for value in doubt.values)
    assert len(other) == 4
    assert player.keys() - other.keys() == {column}


@pytest.mark.parametrize(
    ("text", "preset", "column"),
    [
        ("Mom,Code,Bob,Dee,Cy,Ann,Kim,Hal\n66,48217,103,21,84,0,49,33\n", "omnibus", "Ann"),
        ("Ann,Bob,Cy,Dee,Eve\n0,62,58,36,104\n", "classic", "Ann"),
        ("Ann,Bob,Cy,Dee,Eve\n7,62,58,36,104\n", "classic", "Ann"),
        ("Ann,Bob,Cy,Dee,Length\n62,58,66,115,11\n", "classic", "Length"),
    ],
    ids=["seventh on nought", "fifth on nought", "adds up without", "adds up with"],
)
def test_one_games_sum_does_not_settle_who_won_it(text, preset, column):
    assert column in refusal(text, preset=preset).doubt.question.text("en")


@pytest.mark.parametrize("row", [[104, 74, 74, 74, 74, 100], [26, 98, 84, 92, 100, 100]])
def test_a_deal_counted_down_beside_its_sum_is_no_finished_game(row):
    text = as_text([["All", *NAMES, "Eve"], row])
    assert refusal(text, preset="classic").doubt.values == ("A=player", "A=other")


def test_the_dealers_name_is_not_taken_for_the_players():
    games = zip(NAMES, [(93, 109, 84), (105, 33, 44), (53, 80, 100)], strict=False)
    rows = [
        [dealer, n, name, score]
        for n, (dealer, game) in enumerate(games, 1)
        for name, score in zip(NAMES, game, strict=False)
    ]
    text = as_text([["Geber", "Nr", "Wer", "Punkte"], *rows])
    assert refusal(text, preset="classic").doubt.values == ("A=name", "A=other")


def test_minutes_do_not_put_a_players_deals_in_order():
    running = zip(NAMES, (3, 13, 6, 4), (3, 17, 25, 7), strict=True)
    rows = [row for name, one, two in running for row in ([name, 11, one], [name, 4, two])]
    assert totals(as_text([["Wer", "Dauer", "Punkte"], *rows]))[0]["Cy"] == 25


def test_an_id_among_minus_final_scores_does_not_win():
    numbers = 48217, 48234
    games = [(-42, -93, -108, -81, -69), (-101, -40, -33, -38, -50)]
    rows = [[*NAMES, "Eve", "コード"], *([*g, n] for g, n in zip(games, numbers, strict=True))]
    assert [game.scores.standing.winners for game in read(as_text(rows)).games] == [(0,), (2,)]


@pytest.mark.parametrize(
    "games", [[(100, 89, 98, 100)], [(104, 96, 91, 95)], [(62, 58, 66, 100), (65, 71, 72, 104)]]
)
def test_close_final_scores_in_long_form_are_not_read_otherwise_unasked(games):
    rows = [[n, *pair] for n, game in enumerate(games, 1) for pair in zip(NAMES, game, strict=True)]
    text = as_text([["Rubber", "Who", "Pts"], *rows])
    sheet = read_sheet(text.encode(), code="classic", strict=False)
    is_final = all(game.final for game in sheet.games)
    assert is_final or "finals" in sheet.problem.doubt.values


@pytest.mark.parametrize(
    "deals",
    [
        [(3, 13, 6, 4, 0), (0, 4, 19, 3, 0), (15, 0, 4, 5, 2)],
        [(0, 16, 1, 7, 2), (0, 16, 1, 9, 0), (0, 1, 2, 20, 3), (1, 16, 0, 5, 4)],
        [(4, 13, 0, 5, 4), (4, 26, 0, 12, 10), (4, 30, 21, 13, 10), (7, 33, 21, 30, 13)],
        [(0, 3, 19, 4, 0, 0), (0, 3, 19, 8, 22, 0), (5, 3, 20, 8, 41, 1)],
    ],
)
def test_a_player_with_next_to_nothing_needs_no_question_if_the_sums_need_them(deals):
    names = [*NAMES, "Eve", "Finn"][: len(deals[0])]
    (game,) = totals(as_text([["Jako", *names], *numbered(deals)]))
    assert list(game) == names


@pytest.mark.parametrize(
    ("games", "reason"), [(1, "too-many-deals"), (MAX_GAMES + 1, "too-many-games")]
)
def test_a_table_past_a_limit_is_refused_without_being_laid_out(games, reason, monkeypatch):
    each = 15_003 // games
    rows = ([n // each + 1, n % each + 1, *FIRST[n % 3]] for n in range(15_003))
    lengths, lay_out = [], choosing.lay_out
    monkeypatch.setattr(
        choosing, "lay_out", lambda t, *rest: lengths.append(len(t.lines)) or lay_out(t, *rest)
    )
    assert refusal(as_text([["Game", "Deal", *NAMES], *rows])).reason == reason
    assert max(lengths) < 7500


@pytest.mark.parametrize("deals", [1, 2, 3])
@pytest.mark.parametrize(
    ("players", "seat", "nought"), [*product([4], [0, 1, 3], [0, ""]), (5, 2, 0)]
)
def test_a_plain_short_sheet_may_have_a_player_on_nought(players, seat, nought, deals):
    others = {4: [(3, 17, 6), (1, 4, 21), (17, 4, 5)], 5: WHOLE[3:]}[players][:deals]
    others = [[number or nought for number in deal] for deal in others]
    rows = [[*deal[:seat], nought, *deal[seat:]] for deal in others]
    (game,) = totals(as_text([[*NAMES, "Eve"][:players], *rows]))
    assert (len(game), game[NAMES[seat]]) == (players, 0)


def test_four_names_are_four_players_under_rules_for_three():
    assert totals(as_text([NAMES, (7, 4, 32, 0)]), preset="black-maria")[0]["Dee"] == 0


def test_noughts_do_not_win_unasked_where_the_players_leave_them_empty():
    text = "Ann,Bob,Paid,Cy,Dee\n3,13,0,6,4\n,4,0,19,3\n"
    assert refusal(text).doubt.values == ("C=player", "C=other")


def test_a_guest_who_stays_clear_through_a_brief_game_is_not_dropped_unasked():
    brief = [("", 13, 9, 4, 0), ("", 1, 5, 20, 0)]
    text = as_text([["Deal", *NAMES, "Eve"], *numbered(WHOLE) * 3, *numbered(brief)])
    assert refusal(text, preset="classic").doubt.values == ("F=player", "F=other")
    assert totals(text, columns="F=player")[-1] == {"Bob": 14, "Cy": 14, "Dee": 24, "Eve": 0}


def test_a_brief_game_goes_by_how_many_play_the_others():
    brief = [(13, 9, 4, ""), (1, "", 25, ""), (5, 20, 1, "")]
    whole = [[number or "" for number in deal] for deal in WHOLE]
    text = as_text([["Game", "Deal", *NAMES], *numbered(whole, 1), *numbered(brief, 2)])
    assert totals(text)[1] == {"Ann": 19, "Bob": 29, "Cy": 30, "Dee": 0}
    brief = [(13, 9, 3, "", 1), (1, "", 20, "", 5), (5, 20, 1, "", "")]
    text = as_text([["Game", "Deal", *NAMES, "Eve"], *numbered(whole, 1), *numbered(brief, 2)])
    assert "Dee are empty" in str(refusal(text, preset="classic"))
    assert totals(text, confirm="yes")[1] == {"Ann": 19, "Bob": 29, "Cy": 24, "Eve": 6}


def test_a_row_that_may_be_final_scores_or_a_count_down_is_asked_about():
    text = as_text([NAMES, (100, 89, 100, 95)])
    assert refusal(text, preset="omnibus").doubt.values == ("countdown", "finals")


@pytest.mark.parametrize(
    ("how", "reason"),
    [
        ({"columns": "A=boss"}, "bad-role"),
        ({"columns": "Zed=other"}, "no-such-column"),
        ({"columns": "2:A=other"}, "no-such-column"),
        ({"columns": "A=other,B=other"}, "player-count"),
        ({"columns": "A=name,B=name,C=points"}, "player-count"),
        ({"skip": "1"}, "all-skipped"),
    ],
)
def test_a_setting_that_cannot_be_is_refused(how, reason):
    assert refusal(as_text([NAMES, *FIRST]), **how).reason == reason


def test_each_stamp_begins_a_game_under_its_own_rules():
    header = ["Deal", *NAMES, "Note"]
    rows = [
        [NO_GAME],
        NAMES,
        *FIRST,
        ["hearts-pad/1 rules=omnibus cells=points penalties=plus date=2026-01-09 table=2"],
        header,
        *numbered(FIRST),
        ["hearts-pad/1 rules=classic cells=finals penalties=plus"],
        header,
        [1, 20, 17, 29, 12],
    ]
    first, second = read(as_text(rows)).games
    assert (first.preset, len(first.deals), first.date.day, first.extra["table"]) == (
        "omnibus",
        3,
        9,
        "2",
    )
    assert (second.preset, second.final, second.scores.standing.winners) == ("classic", True, (3,))


def test_several_files_give_games_and_standings(tmp_path):
    paths = [tmp_path / "may.csv", tmp_path / "june.xlsx"]
    paths[0].write_text(as_text([NAMES, *WHOLE]))
    paths[1].write_bytes(as_workbook(S=[["ann", "Bob", "Cy", "Eve"], [100, 60, 20, 28]]))
    result = hearts("score", *paths, "--preset", "classic", "--json").json()
    assert [len(game["deals"]) for game in result["games"]] == [6, 0]
    assert {row["person"]: (row["games"], row["wins"]) for row in result["standings"]} == {
        "Cy": (2, 2), "Bob": (2, 0), "Ann": (2, 0), "Dee": (1, 0), "Eve": (1, 0),
    }  # fmt: skip
    for copy in (tmp_path / "all.csv", tmp_path / "all.xlsx"):
        assert "1. Cy" in hearts("score", *paths, "--preset", "classic", "--save", copy).out
        assert hearts("score", copy, "--json").json() == result
    paths[0].write_text("A,B,C\n13,13,12\n")
    said = hearts("score", *paths, "--preset", "classic").refusal()
    assert ("may.csv" in said, "--confirm" in said) == (True, True)
    assert hearts("score", *paths, "--preset", "classic", "--confirm").status == 0


def test_answers_count_the_deals_through_every_game():
    text, flags = "A,B,C,D\n6,5,5,0\nA,B,C,D\n16,0,0,0\n", ("--preset", "omnibus", "--json")
    assert (
        "--answer 2=yes"
        in hearts("score", "-", *flags, stdin=text).json()["warnings"][0]["message"]
    )
    result = hearts("score", "-", *flags, "--answer", "2=yes", stdin=text).json()
    assert result["totals"] == [-10, 26, 26, 26]
