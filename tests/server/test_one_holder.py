"""Browsers join, leave, free seats, stand in and link in any order, and no hand leaks."""

import json
import random
from collections import Counter, defaultdict
from contextlib import ExitStack, suppress

import pytest

from tests.support.clients import SHORT_DECK, Person, first_move, table_of
from tests.support.server import let_bots_move, wait_until

SHORT_DEALS = {**SHORT_DECK, "deals": 50}
BROWSERS, DEALS, STEPS = 6, 3, 24


class Sightings:
    """What each browser was sent of a deal that had not ended."""

    def __init__(self):
        self.cards = defaultdict(list)

    def view(self, browser, table):
        if table["phase"] in ("pass", "play"):
            kept = [card for card in table["hand"] if card not in table["received"]]
            self.cards[browser, table["deal"]] += [*kept, *table["passed"]]

    def messages(self, browser, messages, deal=None):
        """Gives the deal that is still in play after them, if any."""
        for message in messages:
            if message["type"] == "snapshot":
                self.view(browser, message["table"])
            elif message["type"] in ("dealt", "deal-over"):
                deal = message["deal"] if message["type"] == "dealt" else None
            if deal is not None and message["type"] in ("dealt", "passed"):
                self.cards[browser, deal] += message.get("hand") or message.get("cards", [])
        return deal


class Evening:
    def __init__(self, url, rng, sockets):
        self.rng, self.stack = rng, sockets
        self.people = [Person(url) for _ in range(BROWSERS)]
        self.id = self.people[0].create(rules=SHORT_DEALS, seats=["me", "open", "open", "easy"])[
            "id"
        ]
        for person in self.people[1:3]:
            person.join(self.id)
        self.views = [person.look(self.id) for person in self.people]
        self.seen, self.done, self.sockets = Sightings(), Counter(), {}
        self.host, self.links = 0, set()
        self.before_the_deal = 0  # a `seq`
        self.links_in = defaultdict(set)  # those that stood at some time in each deal

    def step(self, actions):
        rng = self.rng
        action, browser = rng.choices(list(actions), actions.values())[0], rng.randrange(BROWSERS)
        if action == "free":
            browser = self.host
        table = self.views[browser]
        self.links_in[table["deal"]] |= self.links
        answer = getattr(self, action)(browser, table)
        if answer is not None and answer.is_success:
            self.done[action] += 1
            if "hand" in answer.json():
                self.seen.view(browser, answer.json())
        else:
            assert answer is None or answer.status_code < 500
        # What a browser is shown follows from the log and the links.
        if "link" in action or self.people[browser].look(self.id)["seq"] != table["seq"]:
            self.views = [person.look(self.id) for person in self.people]
        for number, after in enumerate(self.views):
            self.seen.view(number, after)
            if after["seat"] == after["host"] is not None:
                self.host = number
        self.links_in[after["deal"]] |= self.links
        backlog = self.people[browser].backlog(self.id, self.before_the_deal)
        start = max(n for n, event in enumerate(backlog) if event["type"] == "dealt")
        self.before_the_deal = backlog[start]["seq"] - 1
        if all(event["type"] != "deal-over" for event in backlog[start:]):
            self.seen.messages(browser, backlog[start:])
        for number, (socket, deal) in self.sockets.items():
            heard = []
            with suppress(TimeoutError):
                while True:
                    heard.append(json.loads(socket.connection.recv(0)))
            self.sockets[number] = socket, self.seen.messages(number, heard, deal)

    def play_out(self):
        """Bots finish the deal, and the next is dealt."""
        while self.sockets:
            self.sockets.popitem()[1][0].connection.close()
        seated = next(each for each in self.people if each.look(self.id)["seat"] is not None)

        def is_over():
            let_bots_move(seated.http.base_url.port, self.id)
            table = seated.look(self.id)
            for number, seat in enumerate(table["seats"]):
                if not seat["level"]:
                    seated.ask(self.id, "stand-in", seat=number, level="easy")
            return table["result"]

        deal = wait_until(is_over)["deal"]
        assert table_of(seated.move(self.id, {"next": True, "deal": deal}))["deal"] > deal
        self.views = [person.look(self.id) for person in self.people]

    def join(self, browser, table):
        return self.people[browser].ask(self.id, "join")

    def leave(self, browser, table):
        seat = table.get("reserved_seat") if table["seat"] is None else table["seat"]
        return None if seat is None else self._set_seat(self.people[browser], seat)

    def free(self, browser, table):
        return self._set_seat(self.people[browser], self.rng.randrange(4))

    def stand_in(self, browser, table):
        return self.people[browser].ask(
            self.id, "stand-in", seat=self.rng.randrange(4), level="easy"
        )

    def move(self, browser, table):
        """A few tricks, or as many as are played before the table has to wait."""
        seated = {
            view["seat"]: person for person, view in zip(self.people, self.views, strict=True)
        }
        seated.pop(None, None)
        for _ in range(4 * len(seated)):
            mover = next((seated[seat] for seat in table["to_move"] if seat in seated), None)
            table = (mover or self.people[browser]).look(self.id)
            if mover and (move := first_move(table)):
                answer = mover.move(self.id, move)
                self.done["move"] += answer.is_success
                table = answer.json() if answer.is_success else table

    def connect(self, browser, table):
        if browser in self.sockets:
            self.sockets.pop(browser)[0].connection.close()
            return
        socket = self.people[browser].socket(self.id, f"snapshots=true&since={table['seq']}")
        deal = table["deal"] if table["phase"] in ("pass", "play") else None
        self.sockets[browser] = self.stack.enter_context(socket), deal

    def link(self, browser, table):
        maker = self.rng.choice([other for other in range(BROWSERS) if other != browser])
        token = self.people[maker].post("/me/links", {"name": str(maker)}).json()["token"]
        circle = circle_of(browser, self.links) | circle_of(maker, self.links)
        self.links |= {frozenset((browser, other)) for other in circle - {browser}}
        self.links_in[table["deal"]] |= self.links
        return self.people[browser].post("/me/claim", {"token": token, "name": str(browser)})

    def unlink(self, browser, table):
        linked = self.people[browser].get("/me/browsers").json()["browsers"]
        if not linked:
            return None
        other = self.rng.choice(sorted(linked, key=lambda each: each["name"]))
        self.links.discard(frozenset((browser, int(other["name"]))))
        return self.people[browser].http.delete(f"/api/me/browsers/{other['id']}")

    def _set_seat(self, person, seat):
        return person.ask(self.id, "seats", seat=seat, to=self.rng.choice(["open", "open", "easy"]))


def circle_of(browser, links):
    circle = {browser}
    while more := {other for link in links if link & circle for other in link} - circle:
        circle |= more
    return circle


SEATING = {"join": 6, "leave": 2, "free": 3, "stand_in": 3, "move": 2, "connect": 1}


@pytest.mark.parametrize(
    ("seed", "actions"),
    [(1, SEATING), *((seed, SEATING | {"link": 2, "unlink": 5}) for seed in (2, 3))],
    ids=["strangers", "linked", "linked-again"],
)
def test_a_browser_sees_one_hand_and_a_hand_has_one_holder(server, seed, actions):
    with ExitStack() as sockets:
        evening = Evening(server.url, random.Random(seed), sockets)
        for _ in range(DEALS):
            for _ in range(STEPS):
                evening.step(actions)
            evening.play_out()
    dealt = server.call(server.parts.app.hub.rooms[evening.id].digest(["dealt"], list))
    seat_of = [{card: n for n, hand in enumerate(each["hands"]) for card in hand} for each in dealt]

    viewers = defaultdict(set)
    for (browser, deal), cards in evening.seen.cards.items():
        seats = {seat_of[deal][card] for card in cards}
        assert len(seats) <= 1, f"browser {browser} saw seats {seats} in deal {deal}"
        for seat in seats:
            viewers[deal, seat].add(browser)
    for (deal, seat), browsers in viewers.items():
        person = circle_of(min(browsers), evening.links_in[deal])
        assert browsers <= person, f"{browsers} all saw seat {seat} in deal {deal}"
    assert len(viewers) >= DEALS
    assert evening.done.keys() >= actions.keys() & {"join", "free", "move", "link", "unlink"}
