"""On a server, a file shows nothing of other people's, and changes nothing of theirs."""

import gzip

import pytest

from hearts.app.archive.keys import first_key
from hearts.server.settings import Limits
from tests.support.clients import Person, friends, play, reason
from tests.support.places import Place, file_of, in_trick, lines_of, numbers_edit
from tests.support.server import server_thread


def save(person):
    return person.post("/me/export").raise_for_status().content


def bring(person, file):
    return person.post("/me/import", content=file).raise_for_status().json()


def deals_in(line):
    return [step for step in line["steps"] if isinstance(step, dict) and step["type"] == "dealt"]


@pytest.fixture
def shared(server):
    """Three people in the second deal of a game."""
    id, people = friends(server.url, 3)
    play(id, people, in_trick(1, 1))
    return id, people


def test_a_shared_table_is_saved_without_its_deal_in_play_or_any_id(server, shared):
    id, people = shared
    file = save(people[1])
    (line,) = lines_of(file)[1:]
    assert len(deals_in(line)) == 1
    members = server.call(server.parts.app.services.store.rows("members", log=id))
    for secret in (id, *(row["player"] for row in members)):
        assert secret.encode() not in gzip.decompress(file)

    elsewhere = Person(server.url)
    assert bring(elsewhere, file)["added"]["table"] == 1
    (copy,) = elsewhere.tables()
    assert (copy["id"] != id, copy["seat"], copy["phase"]) == (True, 1, "deal-over")
    assert elsewhere.look(id)["seat"] is None
    figures = [each.get("/me/statistics").json()["sets"][0] for each in (people[1], elsewhere)]
    assert figures[0]["levels"] == figures[1]["levels"]
    assert [len(each.tables()) for each in people] == [1, 1, 1]


def test_a_copy_that_was_played_on_does_not_touch_the_shared_table(server):
    id, people = friends(server.url, 3)
    play(id, people, lambda table: table["result"])
    elsewhere = Person(server.url)
    bring(elsewhere, save(people[0]))
    elsewhere.move(elsewhere.tables()[0]["id"], {"next": True}).raise_for_status()
    before = people[1].look(id)
    assert bring(people[0], save(elsewhere))["kept_both"] == 1
    assert people[1].look(id) == before
    assert people[0].get("/me/statistics").json()["sets"][0]["overall"]["deals"] == 1


async def two_at_a_server():
    ann = Place("ann")
    return ann, Place("ben", ann.app)


async def test_a_running_challenge_stays_out_of_the_file_until_it_is_finished():
    ann, ben = await two_at_a_server()
    game = await ann.open_table(deals=1)
    await ann.play(game)
    id = (await ann("POST /challenges", table=game, deal=0))["id"]
    entered = await ben("POST /challenges/{id}/join", id, name="Ben")
    await ben.play(entered["table"], in_trick(0, 5))
    assert (entered["link"], lines_of(await ben.save())[1:]) == (None, [])
    assert len(lines_of(await ann.save())[-1]["entrants"]) == 1

    await ben.play(entered["table"])
    phone = Place()
    await phone.bring(await ben.save())
    (listed,) = (await phone("GET /challenges"))["challenges"]
    copy = await phone("GET /challenges/{id}", listed["id"])
    assert copy["results"] == (await ben("GET /challenges/{id}", id))["results"]
    assert (await phone.look(copy["table"]))["parent"] == f"challenges/{listed['id']}"
    before = await ben.rows()
    await ben.bring(await phone.save())
    assert await ben.rows() == before


async def test_a_file_cannot_finish_a_challenge_or_add_a_result_to_it():
    ann, ben = await two_at_a_server()
    game = await ann.open_table(deals=1)
    await ann.play(game)
    sent = await ann("POST /challenges", table=game, deal=0)
    table = (await ben("POST /challenges/{id}/join", sent["id"]))["table"]
    await ben.look(table)
    phone = Place()
    copy = await phone("POST /challenges/links", link=sent["link"])
    await phone.play((await phone("POST /challenges/{id}/join", copy["id"]))["table"])
    header, played, challenge = lines_of(await phone.save())
    played["key"] = challenge["entrants"][1]["table"] = first_key(table)

    before = await ann("GET /challenges/{id}", sent["id"]), await ben.look(table)
    await ben.bring(file_of([header, played, challenge]))
    assert (await ann("GET /challenges/{id}", sent["id"]), await ben.look(table)) == before


async def test_another_persons_file_makes_copies_and_takes_no_id_of_theirs():
    phone, (ann, ben) = Place(), await two_at_a_server()
    game = await phone.open_table(deals=1)
    await phone.play(game, in_trick(0, 3))
    early = await phone.save()
    await ben.bring(early)
    assert (await ann.bring(early))["added"]["table"] == 1
    before = await ann.tables()
    await phone.play(game)
    assert (await ben.bring(await phone.save()))["updated"] == 1
    assert await ann.tables() == before


async def test_only_the_owners_file_adds_to_a_shared_pad():
    phone, (ann, ben) = Place(), await two_at_a_server()
    pad = (await ann("POST /pads", names=list("ABCD")))["id"]
    await ann("POST /pads/{id}/sharing", pad, others_may_write=True)
    await ben("POST /pads/{id}/edits", pad, numbers_edit("a", None, 13, 6, 7, 0))
    file = await ben.save()
    assert b'"ann"' not in gzip.decompress(file)
    await phone.bring(file)
    copy = (await phone("GET /pads"))["pads"][0]["id"]
    await phone("POST /pads/{id}/edits", copy, numbers_edit("b", "a", 0, 13, 6, 7))
    assert (await ben.bring(await phone.save()))["kept_both"] == 1
    assert list((await ann("GET /pads/{id}", pad))["totals"]) == [13, 6, 7, 0]


def test_an_import_stops_at_the_callers_share_of_storage(me, database):
    for _ in range(3):
        me.create()
    limits = Limits(stored_kb_per_player=1, tables_per_player=2)
    with server_thread(database, lan_url="http://192.0.2.1:8000", limits=limits) as server:
        other = Person(server.url)
        save(other)
        report = bring(other, save(me))
        assert (report["added"]["table"], report["stopped"]["reason"]) == (1, "too-much-stored")
        assert reason(other.post("/me/import", content=b"{}"), 400) == "not-a-data-file"
        assert reason(other.post("/me/import", content=b"{}"), 429) == "too-many-tables"
