"""A table with its log, and no server."""

import json

from hearts import Card, Rules
from hearts.table.advance import advance, open_table
from hearts.table.commands import ChooseMoon, Next, Pass, Play
from hearts.table.state import Seat, Setup, replay


class Logged:
    """`seats` are people's names, `bot` or `open`; the first is the host."""

    def __init__(self, rules=None, seats=None, *, position=None, **setup):
        rules = rules or Rules()
        seats = seats or ["ann", *["bot"] * (rules.players - 1)]
        kinds = {"bot": Seat(level="easy"), "open": Seat()}
        taken = [kinds.get(name, Seat(name, name.title())) for name in seats]
        self.log, self.table = [], None
        setup = Setup("black-lady", rules, **setup)
        self._store(open_table(setup, seats[0], taken, position=position))

    def do(self, command):
        """The types of the events that a command adds."""
        return self._store(advance(self.table, command))

    def random_move(self, rng):
        table = self.table
        if table.phase == "deal-over":
            return self.do(Next(0))
        seat = rng.choice(table.to_move)
        if table.phase == "choose":
            return self.do(ChooseMoon(seat, rng.choice(["shooter", "others"])))
        legal = table.deal.view(seat).legal
        if table.phase == "pass":
            return self.do(Pass(seat, tuple(rng.sample(legal, table.deal.pass_size))))
        return self.do(Play(seat, rng.choice(legal)))

    def play_until(self, rng, *phases):
        while self.table.phase not in phases:
            self.random_move(rng)
        return self.table

    def play(self, card):
        return self.do(Play(self.table.deal.turn, Card(card)))

    def _store(self, events):
        events = json.loads(json.dumps(events))
        self.log += events
        self.table = replay(events, self.table)
        return [event["type"] for event in events]
