"""With the same moves made, nothing that a seat is sent changes when hidden cards are swapped."""

import json
import random
import re
from contextlib import ExitStack

import pytest

from hearts import Rules
from hearts.core.cards import texts
from hearts.table import advance
from tests.support.clients import Person
from tests.support.games import random_deal, random_move
from tests.support.hidden_cards import twin_of, widow_points

BY_THE_CLOCK = ("heartbeat", "presence")


def moves_of(deal):
    for by_seat in deal.passes:
        yield from ((seat, {"pass": texts(cards)}) for seat, cards in enumerate(by_seat) if cards)
    for trick in (*deal.tricks, deal.trick):
        yield from ((s, {"play": str(c)}) for s, c in zip(trick.seats, trick.cards, strict=True))


def all_that_is_sent(server, monkeypatch, deal, seat):
    """To a seat and to an onlooker, by every route of a table that the schema lists."""
    rules, sent = deal.rules, []
    hands = deal.layout.hands
    monkeypatch.setattr(advance, "shuffled", lambda rules: deal.layout)
    people = [Person(server.url) for _ in range(rules.players + 1)]
    viewers = [people[seat], people[-1]]
    id = people[0].create(rules=rules.to_dict(), seats=["open"] * rules.players)["id"]
    paths = server.app.openapi()["paths"]
    readable = [path for path in paths if path.startswith("/api/tables") and "get" in paths[path]]

    def note(response):
        headers = set(response.headers) - {"set-cookie"}
        sent.append(
            [response.request.url.path, response.status_code, sorted(headers), response.text]
        )

    def ask_everything():
        for viewer in viewers:
            for path in readable:
                note(viewer.http.get(re.sub(r"\{\w+\}", "0", path.replace("{id}", id))))
            for action in ("join", "start", "rematch"):
                note(viewer.ask(id, action))
            note(viewer.ask(id, "stand-in", seat=seat))
            note(viewer.ask(id, "seats", seat=seat + 9, to="open"))
            note(viewer.move(id, {"undo": True}))
            note(viewer.move(id, {"next": True}))
            note(viewer.move(id, {"claim": True}))
            note(viewer.move(id, {"moon": "others"}))
        # A refusal must not tell where a card is.
        unseen = [card for card in rules.deck if card not in (*hands[seat], *deal.received(seat))]
        for card in unseen[::9]:
            note(viewers[0].move(id, {"play": str(card)}))
            note(viewers[0].move(id, {"pass": texts([card, *hands[seat][1 : rules.pass_count]])}))

    for person in people:
        response = person.ask(id, "join")
        if person in viewers:
            note(response)
    with ExitStack() as stack:
        sockets = [stack.enter_context(each.socket(id, "snapshots=true")) for each in viewers]
        for socket in sockets:
            socket.until("presence", onlookers=1)
        for step, (mover, move) in enumerate(moves_of(deal)):
            if step % 20 == 0:
                ask_everything()
            response = people[mover].move(id, move)
            assert response.status_code == 200, response.text
            if mover == seat:
                note(response)
            for socket in sockets:
                socket.until("snapshot")
        ask_everything()
    sent += [[m for m in socket.heard if m["type"] not in BY_THE_CLOCK] for socket in sockets]
    sent += [viewer.backlog(id) for viewer in viewers]
    return re.sub(r'updated\\":[\d.]+', "", json.dumps(sent, indent=0).replace(id, "ID"))


@pytest.mark.parametrize(
    ("rules", "moves"),
    [
        pytest.param(
            Rules.preset("kitty", widow=4, widow_shown="half", second_pass=1), 20, id="kitty"
        ),
        pytest.param(Rules.preset("partners"), 30, id="partners", marks=pytest.mark.slow),
        pytest.param(Rules.preset("nakayoshi", players=7), 35, id="seven", marks=pytest.mark.slow),
    ],
)
def test_on_every_route_and_socket(server, monkeypatch, rules, moves):
    rng = random.Random(0)
    deal = random_deal(rules, rng)
    for _ in range(moves):
        random_move(deal, rng)
    seat = rng.choice([each for each in range(rules.players) if each != deal.widow_taker])
    twin = twin_of(deal, seat, rng)
    assert twin.layout.hands != deal.layout.hands
    assert not deal.widow or widow_points(twin) != widow_points(deal)

    one, other = (all_that_is_sent(server, monkeypatch, each, seat) for each in (deal, twin))
    assert one.splitlines() == other.splitlines()
    assert all(f'"{card}"' in one for card in deal.hand(seat))
