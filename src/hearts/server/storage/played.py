"""A player's games, read from the tables' logs."""

import json
from collections.abc import Mapping, Sequence
from itertools import groupby

import sqlalchemy as sa

from hearts.coach.statistics import PlayedDeal, PlayedGame, opposition
from hearts.core.cards import Card
from hearts.core.rule_text import read_code
from hearts.server.storage.database import Database
from hearts.server.storage.logs import Logs
from hearts.server.storage.reviews import Reviews, Subject
from hearts.server.storage.schema import events
from hearts.table.events import VERSION, Event

MOST_GAMES = 500

_SEATING = ("joined", "left", "stood-in", "returned")
_NEEDED = (*_SEATING, "dealt", "deal-over", "rewound", "hinted")


async def played_games(database: Database, players: Sequence[str]) -> list[PlayedGame]:
    """The latest with a finished deal. Tables that began from a known position are left out."""
    listed = await Logs(database).listed("table", players, most=MOST_GAMES, unlisted_too=True)
    summaries = {table.id: table.summary for table in listed if table.summary["parent"] is None}
    costs = await Reviews(database).costs_of(list(summaries))
    query = (
        sa.select(events.c.log, events.c.type, events.c.at, events.c.data)
        .where(events.c.log.in_(summaries), events.c.type.in_(_NEEDED), events.c.version <= VERSION)
        .order_by(events.c.log, events.c.seq)
    )

    def read(connection: sa.Connection) -> list[PlayedGame]:
        games = []
        for id, rows in groupby(connection.execute(query).all(), lambda row: row.log):
            log = [{"type": row.type, "at": row.at, **json.loads(row.data)} for row in rows]
            games.append(_game(id, summaries[id], log, players, costs))
        return [game for game in games if game.deals]

    return await database.read(read)


def _game(
    id: str,
    summary: Event,
    log: Sequence[Event],
    players: Sequence[str],
    costs: Mapping[Subject, float],
) -> PlayedGame:
    person = next(player for player in players if player in summary["people"])
    seat = summary["people"].index(person)
    preset, rules = read_code(summary["code"])
    others = (each for number, each in enumerate(summary["seats"]) if number != seat)
    deals = tuple(
        PlayedDeal(
            result["deal"],
            result["at"],
            tuple(result["points"]),
            tuple(tuple(map(Card, pile)) for pile in result["piles"]),
            result["shooter"],
            costs.get(Subject(id, result["deal"], seat)),
        )
        for result in _own_results(log, person, seat)
    )
    hinted = any(event["type"] == "hinted" and event["seat"] == seat for event in log)
    return PlayedGame(
        id,
        preset,
        rules,
        seat,
        against=opposition(each["level"] if each["kind"] == "bot" else None for each in others),
        had_help=summary["used_undo"] or hinted,
        rank=summary["ranks"][seat] if summary["phase"] == "game-over" else None,
        deals=deals,
    )


def _own_results(log: Sequence[Event], person: str, seat: int) -> list[Event]:
    """The results that stand, of deals in which nobody else held the seat or stood in."""
    results: dict[int, Event] = {}
    holds_seat = all_along = False
    number = 0
    for event in log:
        if event["type"] in _SEATING and event["seat"] == seat:
            holds_seat = event["person"] == person and event["player"]["level"] is None
            all_along &= holds_seat
        elif event["type"] == "dealt":
            number, all_along = event["deal"], holds_seat
        elif event["type"] == "rewound":
            results.pop(number, None)
        elif event["type"] == "deal-over" and all_along:
            results[number] = event
    return list(results.values())
