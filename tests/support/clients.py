"""People at a server, as scripts: each has a cookie jar, and checks answers against the schema."""

import time
from contextlib import contextmanager
from typing import Annotated
from uuid import uuid4

import httpx
from pydantic import Discriminator
from websockets.sync.client import connect

from hearts.app.refusals import Refusal
from hearts.app.table_room import SocketMessage
from hearts.table.view import TableView
from tests.support.server import let_bots_move, wait_until
from tests.support.shapes import fitted

MESSAGE = Annotated[SocketMessage, Discriminator("type")]
SHORT_DECK = {"removed": [rank + suit for rank in "2345" for suit in "CDHS"]}
"""The fewest cards that the rules allow, for a deal that is played only to have been played."""


def reason(response, status):
    """Why it was refused, given that it was refused with this status."""
    assert response.status_code == status, response.text
    refusal = fitted(Refusal, response.content)
    assert refusal["message"]
    return refusal["reason"]


def table_of(response, status=200):
    assert response.status_code == status, response.text
    return fitted(TableView, response.content)


def first_move(table):
    """The plainest move that a view allows, or None."""
    if table["phase"] == "deal-over":
        return {"next": True}
    if table["phase"] == "choose" and table["turn"] == table["seat"]:
        return {"moon": "shooter"}
    if not table["legal"]:
        return None
    if table["phase"] == "pass":
        return {"pass": table["legal"][: table["pass_size"]], "pass_number": table["pass_number"]}
    return {"play": table["legal"][0]}


class Socket:
    def __init__(self, connection):
        self.connection = connection
        self.heard = []

    @property
    def events(self):
        return [message for message in self.heard if "seq" in message]

    def until(self, kind=None, /, *, seconds=30, **fields):
        """The next message of this type with these fields."""
        deadline = time.monotonic() + seconds
        while True:
            text = self.connection.recv(deadline - time.monotonic())
            self.heard.append(message := fitted(MESSAGE, text))
            if kind in (None, message["type"]) and fields.items() <= message.items():
                return message


class Person:
    def __init__(self, url, *, tls=None, headers=None):
        self._tls = tls
        self.http = httpx.Client(
            base_url=url, verify=tls or False, headers=headers, trust_env=False, timeout=30
        )

    def go_to(self, url):
        """Another server, with the same cookie."""
        self.http.base_url = url

    def get(self, path, **options):
        return self.http.get(f"/api{path}", **options)

    def post(self, path, body=None, **options):
        return self.http.post(f"/api{path}", json=body, **options)

    def create(self, **body):
        return table_of(self.post("/tables", body), 201)

    def look(self, id):
        return table_of(self.get(f"/tables/{id}"))

    def ask(self, id, action, **body):
        return self.post(f"/tables/{id}/{action}", body)

    def join(self, id, **body):
        return table_of(self.ask(id, "join", **body))

    def move(self, table_id, move):
        # A count would meet the ids that an earlier run left in a stored database.
        return self.post(f"/tables/{table_id}/moves", {"id": uuid4().hex, **move})

    def tables(self):
        return self.get("/tables").json()["tables"]

    def wait_for_move(self, id):
        """The table, once it waits for this person or is over."""

        def ready():
            let_bots_move(self.http.base_url.port, id)
            table = self.look(id)
            return table if first_move(table) or table["phase"] == "game-over" else None

        return wait_until(ready, what="a turn")

    @contextmanager
    def socket(self, id, query="", **options):
        url = str(self.http.base_url).replace("http", "ws", 1)
        cookie = self.http.cookies.get("hearts")
        headers = {"Cookie": f"hearts={cookie}"} if cookie else {}
        address = f"{url}/api/tables/{id}/events?{query}"
        options = {"ssl": self._tls, "proxy": None, "max_queue": None, **options}
        with connect(address, additional_headers=headers, **options) as connection:
            yield Socket(connection)

    def backlog(self, id, since=0):
        with self.socket(id, f"since={since}") as socket:
            socket.until("presence")
            return socket.events


def friends(url, count=4, **body):
    """A table of people only, already in play: its id and the people, by seat."""
    people = [Person(url) for _ in range(count)]
    body["rules"] = {"players": count, **body.get("rules", {})}
    id = people[0].create(seats=["me", *["open"] * (count - 1)], **body)["id"]
    for person in people[1:]:
        person.join(id)
    return id, people


def play(id, people, until=lambda table: table["phase"] == "game-over", seconds=60):
    """The people make their plainest moves, and wait for bots, until a view meets the condition."""
    by_seat = {person.look(id)["seat"]: person for person in people}
    table, deadline = people[0].look(id), time.monotonic() + seconds
    while not until(table):
        assert time.monotonic() < deadline, table
        mover = next((by_seat[seat] for seat in table["to_move"] if seat in by_seat), people[0])
        if by_seat[table["seat"]] is mover and first_move(table):
            table = table_of(mover.move(id, first_move(table)))
        else:
            if not by_seat.keys() & table["to_move"]:
                let_bots_move(mover.http.base_url.port, id)
            table = mover.look(id)
    return table
