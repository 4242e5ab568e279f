"""A challenge goes to a friend in a link, and their result comes back in another."""

import random
import re
import zlib

import pytest

from hearts import Deal, Rules
from hearts.bots import LEVELS
from hearts.core.errors import InputError
from hearts.core.presets import PRESETS
from hearts.learn import challenge_link
from hearts.learn.challenge import Entrant, attempt_of, opened, outcome_of, replay
from hearts.learn.challenge_link import read_link, write_link
from hearts.learn.parcel import Entry, Parcel
from tests.support.games import play_out, random_deal, random_move, random_rules
from tests.support.places import Place, all_that_shows, in_trick
from tests.support.rigged import moon_hands, shoot


async def sent_by(place, name="Ann"):
    game = await place.open_table(deals=1)
    await place.play(game)
    return await place("POST /challenges", table=game, deal=0, name=name)


async def opened_by(place, link):
    return await place("POST /challenges/links", link=link)


async def answered(link, name, place=None, pick=0):
    place = place or Place()
    id = (await opened_by(place, link))["id"]
    await place.play((await place("POST /challenges/{id}/join", id, name=name))["table"], pick=pick)
    return await place("GET /challenges/{id}", id)


def names(view):
    return [(result["name"], result["you"]) for result in view["results"]]


def scores(view):
    return [{**result, "you": None} for result in view["results"]]


async def test_there_and_back_both_see_the_same_comparison():
    ann, ben = Place(), Place()
    sent = await sent_by(ann)
    invited = await opened_by(ben, sent["link"])
    assert (invited["sender"], invited["results"], invited["link"]) == ("Ann", [], None)
    assert (await opened_by(ben, sent["link"]))["id"] == invited["id"]
    theirs = await answered(sent["link"], "べん", ben, pick=-1)
    ours = await opened_by(ann, theirs["reply"])
    assert (ours["id"], ours["reply"], ours["playing"]) == (sent["id"], None, 0)
    assert names(ours) == [("Ann", True), ("べん", False)]
    assert scores(ours) == scores(theirs)
    assert [result["had_help"] for result in ours["results"]] == [False, False]
    assert len(sent["link"]) < 100
    assert len(theirs["reply"]) < 150

    for place, link in ((ann, sent["link"]), (ann, theirs["reply"]), (ben, theirs["reply"])):
        before = await place.rows()
        await opened_by(place, link)
        assert await place.rows() == before
        assert len((await place("GET /challenges"))["challenges"]) == 1


def test_a_link_shows_where_the_rest_was_claimed():
    rng, places = random.Random("claims"), set()
    for _ in range(30):
        deal = random_deal(random_rules(rng), rng)
        while deal.points is None:
            deal.claim() if deal.can_claim else random_move(deal, rng)
        event = opened("black-lady", deal, 0, ["easy"] * deal.rules.players, had_help=False)
        arrived = read_link(write_link(Parcel(event, [Entry(Entrant("Ann", ""))]))).opened
        outcome = outcome_of(replay([arrived]), attempt_of(arrived, had_help=False))
        assert outcome["claimable_after"] == (deal.claimed.trick if deal.claimed else None)
        places.add(outcome["claimable_after"])
    assert len(places) > 2
    assert None in places


async def test_two_friends_of_one_name_are_two_and_one_who_changes_name_is_one():
    ann, ben = Place(), Place()
    sent = await sent_by(ann)
    first, second = await answered(sent["link"], "", ben), await answered(sent["link"], "Ben")
    renamed = await ben("POST /challenges/{id}/join", first["id"], name="Ben")
    for reply in (first, second, renamed, first):
        view = await opened_by(ann, reply["reply"])
    assert names(view) == [("Ann", True), ("Ben", False), ("Ben", False)]


async def test_a_reply_shows_nothing_until_one_has_played():
    sent, cho = await sent_by(Place()), Place()
    reply = (await answered(sent["link"], "Ben"))["reply"]
    early = await opened_by(cho, reply)
    assert (early["results"], early["finished"], early["may_claim"]) == ([], ["Ben"], True)
    late = await answered(sent["link"], "Cho", cho)
    assert names(late) == [("Ann", False), ("Ben", False), ("Cho", True)]
    with pytest.raises(InputError, match="cannot be the sender"):
        await cho("POST /challenges/{id}/claim", late["id"])


async def test_the_sender_sees_a_result_in_a_browser_that_lacks_the_challenge():
    ann, chat_app = Place(), Place()
    sent = await sent_by(ann)
    id = (await opened_by(chat_app, (await answered(sent["link"], "Ben"))["reply"]))["id"]
    for _ in range(2):
        view = await chat_app("POST /challenges/{id}/claim", id)
    assert (names(view), view["table"]) == ([("Ann", True), ("Ben", False)], None)
    await ann.bring(await chat_app.save())
    assert scores(await ann("GET /challenges/{id}", sent["id"])) == scores(view)


async def test_having_met_the_cards_is_help_and_travels_with_the_result():
    ann, ben = Place(), Place()
    sent = await sent_by(ann)
    branch = await ann("POST /reviews/{id}/{deal}/{seat}/branches", sent["table"], 0, 1)
    await ann.play(branch["id"])
    twin = await ann("POST /challenges", table=branch["id"], deal=0)

    first, second = [(await opened_by(ben, each["link"]))["id"] for each in (sent, twin)]
    table = (await ben("POST /challenges/{id}/join", first))["table"]
    for action in ("join", "claim"):
        with pytest.raises(InputError, match="another challenge"):
            await ben(f"POST /challenges/{{id}}/{action}", second)
    await ben.play(table)
    view = await opened_by(ann, (await answered(twin["link"], "Ben", ben))["reply"])
    assert [result["had_help"] for result in view["results"]] == [True, True]


async def test_a_challenge_begun_on_one_phone_is_finished_on_another():
    ann, old, new = Place(), Place(), Place("somebody")
    sent = await sent_by(ann)
    id = (await opened_by(old, sent["link"]))["id"]
    table = (await old("POST /challenges/{id}/join", id, name="Ben"))["table"]
    await old.play(table, in_trick(0, 3))
    await new.bring(await old.save())
    theirs = await answered(sent["link"], "Ben", new)
    assert len(await new.tables()) == 1
    await old.bring(await new.save())
    assert (await old("GET /challenges/{id}", id))["reply"] == theirs["reply"]


async def test_sending_a_deal_again_from_a_new_phone_gives_the_same_challenge():
    old, new = Place(), Place()
    await sent_by(old)
    await new.bring(await old.save())
    await new("POST /challenges", table=(await new.tables())[0]["id"], deal=0)
    assert len((await new("GET /challenges"))["challenges"]) == 1


async def test_on_a_server_each_person_who_opens_a_link_has_a_copy_of_their_own():
    sent, ben = await sent_by(Place()), Place("ben")
    cho = Place("cho", ben.app)
    theirs = await answered(sent["link"], "Ben", ben)
    view = await opened_by(cho, sent["link"])
    assert (view["id"] != theirs["id"], view["finished"]) == (True, [])
    with pytest.raises(InputError, match="cannot be the sender"):
        await ben("POST /challenges/{id}/claim", view["id"])


@pytest.mark.parametrize(("preset", "players"), [("nakayoshi", 7), ("partners", 6), ("kitty", 3)])
async def test_the_other_games_go_there_and_back_with_their_scores(preset, players):
    ann, ben = Place(), Place()
    rules, seats = {"players": players, "deals": 2}, ["me", *["random"] * (players - 1)]
    game = await ann.open_table(preset=preset, rules=rules, seats=seats)
    table = await ann.play(game, lambda table: table["deal"] == 1 and table["result"])
    sent = await ann("POST /challenges", table=game, deal=1)
    theirs = await answered(sent["link"], "Ben", ben, pick=-1)
    ours = await opened_by(ann, theirs["reply"])
    assert (ours["id"], scores(ours)) == (sent["id"], scores(theirs))
    for result, at in zip(ours["results"], (table, await ben.look(theirs["table"])), strict=True):
        assert at["result"]["carry_before"] == table["result"]["carry_before"]
        assert (result["points"], result["had_help"]) == (at["result"]["points"][0], False)
        assert result["second_passed"] == at["second_passed"]
        cards = [*result["pile"], *result["partners_pile"]]
        taken = sum(map(at["rules"]["card_points"].get, cards))
        assert result["points"] == taken - result["clear_share"] or result["shooter"] is not None
    await ann.review(game, 1)
    await ann("POST /reviews", (await ann("GET /tables/{id}/record", game)).content)
    assert (await ann("GET /me/statistics"))["sets"][0]["reviewed"] == 1
    assert (await ann("GET /me/puzzles"))["due"] == 1
    for place in (ann, ben):
        elsewhere = Place()
        assert (await elsewhere.bring(await place.save()))["unreadable"] == 0
        assert await all_that_shows(elsewhere) == await all_that_shows(place)


def test_a_chosen_moon_is_scored_by_one_rule_in_a_challenge():
    rules = Rules(passing="none", moon="choose")
    moon = shoot(Deal(rules, moon_hands(rules, 0)), 0)
    moon.choose_moon("shooter")
    sent = opened("black-lady", moon, 0, ["easy"] * 4, had_help=False)
    parcel = Parcel(sent, [Entry(Entrant("", ""))])
    assert (sent["rules"]["moon"], read_link(write_link(parcel))) == ("best", parcel)


def random_parcel(seed):
    rng = random.Random(seed)
    rules = random_rules(rng)
    deal = play_out(random_deal(rules, rng, number=rng.randrange(9), carry=seed), rng)
    levels, seat = rng.choices(LEVELS, k=rules.players), rng.randrange(rules.players)
    sent = opened("classic", deal, seat, levels, had_help=rng.random() < 0.5)
    attempt = attempt_of(sent, had_help=True)
    friend = Entrant("🀄" * 40, "", f"{rng.getrandbits(32):08x}", attempt)
    return Parcel(sent, [Entry(Entrant("", "")), Entry(friend)])


@pytest.mark.parametrize("seed", range(40))
def test_any_challenge_comes_through_a_link_of_letters_and_digits(seed):
    parcel = random_parcel(seed)
    link = write_link(parcel)
    assert re.fullmatch("[0-9A-Za-z]+", link)
    assert read_link(link) == parcel


def test_every_level_has_its_place_in_a_link():
    assert set(LEVELS) <= set(challenge_link.LEVELS)


def reason_for(link):
    with pytest.raises(InputError) as refusal:
        read_link(link)
    return refusal.value.reason


def test_a_link_that_is_cut_or_altered_anywhere_says_so():
    link = write_link(random_parcel(0))
    cut = [link[:end] for end in range(len(link))]
    altered = [link[:n] + "AB"[link[n] == "A"] + link[n + 1 :] for n in range(len(link))]
    assert set(map(reason_for, [*cut, *altered, link + "。", "1" * 10**6])) == {"damaged-link"}


def checked(body):
    digits, number = (
        "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz",
        zlib.crc32(body.encode()),
    )
    return body + "".join(digits[number // 62**place % 62] for place in reversed(range(6)))


def test_a_link_of_a_preset_that_is_unknown_here_asks_for_an_update(monkeypatch):
    link = write_link(random_parcel(0))
    monkeypatch.delitem(PRESETS, "classic")
    assert reason_for(link) == "newer-link"


def test_a_newer_link_and_a_forged_result_are_refused():
    parcel = random_parcel(0)
    body = write_link(parcel)[:-6]
    assert reason_for(checked("2" + body[1:])) == "newer-link"
    # The check fits, but the friend's result is no longer a play of this deal.
    assert reason_for(checked(body[:5] + "z" * 12 + body[17:])) == "damaged-link"
