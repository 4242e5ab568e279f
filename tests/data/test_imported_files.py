"""Each form of game file is kept, read again under other rules, and carried in the data file."""

import json
import random

import pytest

from hearts import Game, Record, Rules
from hearts.adapters.openspiel import openspiel_rules, to_history
from hearts.app.refusals import Refused
from hearts.core.cards import texts
from hearts.core.errors import InputError
from hearts.core.rule_text import rules_code
from hearts.learn.board.link import read_link
from hearts.learn.board.reading import Reading
from tests.support.game_files import held, pbn, played, trick_lines
from tests.support.games import from_one_hand, play_out, random_deal, random_move, random_rules
from tests.support.places import Place, file_of, lines_of, without_ids

DEALS = [played(seed) for seed in (1, 2)]
WITH_JACK = rules_code("classic", Rules.preset("classic", points={"JD": -10}))


def histories():
    rng = random.Random(1)
    deals = [play_out(random_deal(openspiel_rules(), rng, number=n), rng) for n in (2, 3)]
    return "\n".join(" ".join(map(str, to_history(deal))) for deal in deals), deals


def record_in_play():
    game, rng = Game(Rules(), seed=1), random.Random(1)
    play_out(game.deal, rng)
    game.next_deal()
    for _ in range(9):
        random_move(game.deal, rng)
    return Record(game).dumps(), game.deals[:1]


FILES = {
    "tricks": ("\n".join(trick_lines(deal, "北東南西") for deal in DEALS), DEALS),
    "pbn": ("\n".join([pbn(DEALS[0], cut=9), pbn(DEALS[1], hidden=(1, 2))]), DEALS[1:]),
    "openspiel": histories(),
    "record": record_in_play(),
}


async def imported(place, form, **query):
    return await place("POST /reviews", FILES[form][0].encode("cp932"), **query)


async def shown(place):
    """Returns all that the page can ask of the only imported game."""
    (listed,) = (await place("GET /reviews"))["games"]
    id, steps = listed["id"], "GET /reviews/{id}/{deal}/{seat}/steps"
    deals = [await place(steps, id, each["deal"], 1) for each in listed["deals"]]
    reviews = sorted(row["deal"] for row in await place.call.store.rows("reviews", game=id))
    return without_ids([listed, deals, reviews])


@pytest.mark.parametrize("form", FILES)
async def test_a_file_is_kept_with_its_points_and_survives_the_data_file(form):
    here, there = Place(), Place()
    game = await imported(here, form)
    assert [each["points"] for each in game["deals"]] == [list(d.points) for d in FILES[form][1]]
    assert game["reading"]["rules_from"] == ("file" if form == "record" else "assumed")
    assert game["reading"]["one_game"] == (form in ("tricks", "record"))
    for each in game["deals"]:
        await here.review(game["id"], each["deal"], 1)

    report = await there.bring(await here.save())
    assert (report["added"]["review"], report["unreadable"]) == (len(game["deals"]), 0)
    assert await shown(there) == await shown(here)
    assert (await here.bring(await there.save()))["already_here"] == 1


@pytest.mark.parametrize("form", ["tricks", "pbn", "openspiel"])
async def test_other_rules_score_it_afresh_here_and_wherever_it_is_carried(form):
    here, there = Place(), Place()
    game = await imported(here, form)
    await here.review(game["id"], game["deals"][0]["deal"])
    before = await here.save()
    for _ in range(2):
        changed = await here("POST /reviews/{id}/rules", game["id"], code=WITH_JACK)
    assert changed["reading"]["rules_from"] == "chosen"
    assert {sum(each["points"]) for each in changed["deals"]} == {16}
    assert await here.call.store.rows("reviews") == []

    await there.bring(await here.save())
    assert await shown(there) == await shown(here)
    assert (await there.bring(before))["added"]["record"] == 1


async def test_deals_that_stand_alone_are_not_charted_as_a_game():
    place, overview = Place(), "GET /reviews/{id}/overview"
    game, apart = await imported(place, "tricks"), await imported(place, "openspiel")
    assert len((await place(overview, game["id"], 0))["deals"]) == 2
    with pytest.raises(Refused, match="do not make one game"):
        await place(overview, apart["id"], 0)


async def test_a_refused_change_of_rules_leaves_the_game_as_it_was():
    owner = Place()
    stranger = Place("stranger", owner.app)
    loose = trick_lines(played(1, "black-lady", opening="any-club")).encode()
    game, record = await owner("POST /reviews", loose), await imported(owner, "record")
    assert (game["can_change_rules"], record["can_change_rules"]) == (True, False)
    assert not (await stranger("GET /reviews/{id}", game["id"]))["can_change_rules"]
    rows = await owner.rows()
    for place, id, words in [
        (owner, game["id"], "^Line "),
        (owner, record["id"], "names its own rules"),
        (stranger, game["id"], "no such game"),
    ]:
        with pytest.raises(InputError, match=words):
            await place("POST /reviews/{id}/rules", id, code="classic")
    assert await owner.rows() == rows


@pytest.mark.parametrize("seed", range(12))
async def test_an_unfinished_deal_opens_on_the_board_as_its_seat_saw_it(seed):
    place, rng = Place(), random.Random(seed)
    game = Game(random_rules(rng), seed=seed)
    for _ in range(rng.randrange(30)):
        random_move(game.deal, rng)
    seat, whole = game.deal.to_move[0], Record(game).to_dict()
    for record, count in [
        (whole, game.rules.players),
        (whole | {"deals": [from_one_hand(game.deal, seat)]}, 1),
    ]:
        read = await place("POST /reviews/preview", json.dumps(record).encode())
        positions = read["reading"]["unfinished"]["positions"]
        assert (len(positions), positions[0]["seat"]) == (count, seat)
        assert Reading(read_link(positions[0]["code"])).deal.view(seat) == game.deal.view(seat)
    assert (await place.rows())["records"] == []


async def test_typed_tricks_that_stop_early_need_one_hand_and_no_pass():
    tricks, hand = trick_lines(DEALS[0], cut=10), " ".join(texts(held(DEALS[0], 2)))
    bare = await Place()("POST /reviews/preview", tricks.encode())
    assert bare["reading"]["unfinished"] == {"deal": 0, "positions": []}
    read = await Place()("POST /reviews/preview", f"S: {hand}\n{tricks}".encode())
    (position,) = read["reading"]["unfinished"]["positions"]
    deal = Reading(read_link(position["code"])).deal
    assert (deal.plays, deal.view(2).passed) == (DEALS[0].plays[:10], ())


@pytest.mark.parametrize(
    ("reason", "text"),
    [
        ("too-many-deals", "\n".join([pbn(DEALS[0])] * 201)),
        ("too-many-deals", "\n".join([FILES["openspiel"][0]] * 101)),
        ("file-too-large", pbn(DEALS[0]) + "{" + "x" * 2 * 1024**2 + "}"),
    ],
    ids=["pbn", "openspiel", "size"],
)
async def test_a_file_past_a_limit_is_refused(reason, text):
    with pytest.raises(Refused) as refused:
        await Place()("POST /reviews", text.encode())
    assert (refused.value.status, refused.value.reason) == (413, reason)


@pytest.mark.parametrize("damage", [{"file": "not base64"}, {"file": "eA=="}, {"code": 5}])
async def test_a_damaged_line_of_the_data_file_is_left_out(damage):
    here = Place()
    await imported(here, "pbn")
    header, line = lines_of(await here.save())
    report = await Place().bring(file_of([header, line | damage]))
    assert (report["added"]["record"], report["unreadable"]) == (0, 1)
