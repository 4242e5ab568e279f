"""What friends see of each other: portraits, and reactions."""

import pytest

from hearts.app import reactions
from hearts.app.reactions import Reactions
from tests.support.clients import SHORT_DECK, Person, friends, play, reason, table_of


def portraits(table):
    return [seat.get("portrait") for seat in table["seats"]]


def test_a_portrait_stays_with_its_person(server, me):
    bob, cat, rules = Person(server.url), Person(server.url), {"deals": 1, **SHORT_DECK}
    id = me.create(seats=["me", "open", "easy", "easy"], portrait=0, rules=rules)["id"]
    assert reason(bob.ask(id, "join", portrait=12), 400) == "bad-number"
    assert portraits(bob.join(id, portrait=7)) == [0, 7, None, None]
    assert portraits(bob.join(id, name="Bob"))[1] == 7
    assert bob.join(id, portrait=11)["seats"][1]["name"] == "Bob"
    assert portraits(table_of(me.ask(id, "stand-in", seat=1)))[1] == 11
    table_of(me.ask(id, "seats", seat=2, to="open"))
    assert portraits(cat.join(id, portrait=3))[2] is None
    play(id, [me])
    assert portraits(table_of(me.ask(id, "rematch"))) == [0, 11, 3, None]


def test_a_reaction_reaches_whoever_is_there_and_is_not_kept(server, monkeypatch):
    monkeypatch.setattr(reactions, "SECONDS_APART", 3600)
    monkeypatch.setattr(reactions, "FRESH_SECONDS", 3600)
    id, (ann, bob, cat) = friends(server.url, 3)
    seq = ann.look(id)["seq"]
    with bob.socket(id) as early:
        early.until("presence")
        assert ann.ask(id, "react", reaction="hello").status_code == 200
        assert early.until("reaction") == {"type": "reaction", "seat": 0, "reaction": "hello"}
    again = ann.ask(id, "react", reaction="oops")
    assert reason(again, 429) == "too-many-reactions"
    assert int(again.headers["retry-after"]) > 0
    with cat.socket(id) as late:
        late.until("presence")
        bob.ask(id, "react", reaction="thanks")
        assert late.until("reaction")["seat"] == 1
    assert ann.look(id)["seq"] == seq


def test_only_a_player_reacts_in_play_and_with_the_fixed_words(server, me):
    id, people = friends(server.url, 3)
    assert reason(me.ask(id, "react", reaction="hello"), 403) == "not-seated"
    assert "good-game" in people[0].ask(id, "react", reaction="<b>boo").json()["message"]
    lobby = me.create(seats=["me", "open", "open", "open"])["id"]
    assert reason(me.ask(lobby, "react", reaction="hello"), 422) == "not-started"


@pytest.mark.parametrize("every", [0.1, 1, 7])
def test_someone_who_never_stops_is_heard_five_times_a_minute(every):
    said, heard = Reactions(), []
    for now in (step * every for step in range(int(180 / every))):
        if not said.seconds_to_wait(0, now):
            said.add({"type": "reaction", "seat": 0, "reaction": "oops"}, now)
            heard.append(now)
        assert said.seconds_to_wait(1, now) == 0
    assert len(heard) == 15
    assert min(map(float.__sub__, map(float, heard[1:]), map(float, heard))) >= 3
    assert (len(said.after(0, heard[-1] + 4)), said.after(0, heard[-1] + 6)) == (1, [])
