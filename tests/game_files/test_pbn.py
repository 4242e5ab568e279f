import re

import pytest

from hearts.core.errors import InputError
from hearts.game_files import read_game_file
from tests.support.game_files import held, pbn, pbn_card, played

DEAL = played(3)
TEXT = pbn(DEAL)
HANDS, PLAY, *ROWS = TEXT.splitlines(keepends=True)


def read(text, encoding="utf-8"):
    return read_game_file(text.encode(encoding))


WRITTEN = {
    "plain": TEXT,
    "from west": pbn(DEAL, first=3),
    "one hand": pbn(DEAL, first=1, hidden=(0, 1, 3)),
    "no Deal tag": PLAY + "".join(ROWS),
    "Deal tag last": PLAY + "".join(ROWS) + HANDS,
    "lower case": TEXT.lower(),
    "tens": re.sub("([SHDC])T", r"\g<1>10", TEXT),
    "on one line": TEXT.replace("\n", " "),
    "double spaced": TEXT.replace("\n", "\r\n\r\n"),
    "a dash for a card that follows from the hand": HANDS
    + PLAY
    + "".join(ROWS).replace(ROWS[5][:2], "-"),
    "annotated": '{ A [Deal "x"]\n\n; here }\n% PBN 2.1\n[Event "a \\"b\\" ; {c"]\n[Contract ""]\n'
    + HANDS
    + '[Auction "N"]\nPass Pass Pass Pass\n'
    + PLAY
    + "".join(row[:2] + "!? =1= $7 {SA\nSK}" + row[2:-1] + " ; HA\n" for row in ROWS)
    + '*\n[Note "1:sly"]\n[ScoreTable "Name;Score"]\n"S2 [x]" 5\n',
}


@pytest.mark.parametrize("how", WRITTEN)
def test_each_column_is_one_seats_however_the_file_is_laid_out(how):
    file = read(WRITTEN[how])
    (deal,) = file.deals
    assert (deal.tricks, deal.points, file.rules) == (DEAL.tricks, DEAL.points, DEAL.rules)
    assert (file.players, file.notes) == (tuple("NESW"), [])


@pytest.mark.parametrize("cut", range(16, 21))
@pytest.mark.parametrize("mark", ["-", "+"])
def test_an_unfinished_deal_knows_only_the_hands_given(cut, mark):
    hands, rest = pbn(DEAL, hidden=(0, 2), cut=cut).split("\n", 1)
    file = read(f"{hands}\n{rest.replace('-', mark, 1)}- - - -\n*")
    (deal,) = file.deals
    assert (deal.plays, deal.unknown.hands, file.notes) == (DEAL.plays[:cut], (0, 2), [])


def test_three_hands_imply_the_fourth():
    (deal,) = read(pbn(DEAL, hidden=(2,), cut=0)).deals
    assert list(deal.view(2).hand) == held(DEAL, 2)


def test_an_unknown_card_ends_the_deal_there_and_says_so():
    hands, rest = pbn(DEAL, hidden=(0, 1, 2, 3)).split("\n", 1)
    for card in DEAL.plays[9:11]:
        rest = rest.replace(pbn_card(card), "-")
    file = read(f"{hands}\n{rest}")
    assert file.deals[0].plays == DEAL.plays[:9]
    assert file.notes[0].text("en").startswith("Line 5 leaves out a card")


@pytest.mark.parametrize(
    ("name", "encoding"), [("Müller, J.", "latin-1"), ("山田太郎", "cp932"), ("うめ", "utf-16")]
)
@pytest.mark.parametrize("gap", ["\n", ""])
def test_several_deals_make_a_game_of_the_players_named(name, encoding, gap):
    second = played(4)
    names = f'[North "{name}"]\n[East "##Ben"]\n[South "?"]\n'
    file = read(f'{names}{TEXT}{gap}[North "#"]\n{pbn(second)}', encoding)
    assert file.players == (name, "Ben", "S", "W")
    assert file.game.totals == tuple(map(sum, zip(DEAL.points, second.points, strict=True)))


def test_deals_of_other_players_are_not_added_into_one_game():
    file = read(f'[North "Ann"]\n{TEXT}\n[North "Ben"]\n{TEXT}')
    assert (file.game, file.players, len(file.deals)) == (None, tuple("NESW"), 2)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TEXT.replace('"N:', '"'), "Line 1: The Deal tag needs"),
        (TEXT.replace(".", "", 1), "Line 1: “.*” is not a hand"),
        ('[Deal "N:A.K.Q.J - - -"]', "Line 1: Each hand must have 13"),
        (HANDS + '[Play "X"]\n', "Line 2: Play cannot be “X”"),
        (HANDS + "[Play E]\n", "Line 2: A tag must look like"),
        (HANDS + PLAY + "{ oh\n", "Line 3: A comment begins here"),
        (HANDS + PLAY + ROWS[0] + "C1", "Line 4: “C1” is not a card"),
        (HANDS + PLAY + ROWS[0] + ROWS[0], "Line 4: .* already been played, on line 3"),
        (HANDS + PLAY + ROWS[0][3:-1] + " C2", "Line 3, .: "),
        (HANDS + PLAY + "^R " + ROWS[0], "Line 3: \\^R marks"),
        (TEXT + "C2", "Line 16: The play goes on"),
        ('[Contract "4S"]\n' + TEXT, "Line 1: This is a deal of bridge"),
        ('[Event "x"]', "no Deal tag"),
    ],
    ids=range(13),
)
def test_a_broken_file_names_its_line_and_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)
