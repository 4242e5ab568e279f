"""Getting better: the caller's statistics, and their own mistakes as puzzles."""

import asyncio
import time
from typing import Any

from fastapi import Request, Response

from hearts.coach import statistics
from hearts.coach.puzzles import Practice, Puzzle, due_now, puzzles_in
from hearts.coach.statistics import PlayedGame
from hearts.coach.verdicts import Move, Verdict
from hearts.core.cards import read_cards, texts
from hearts.core.deal import Deal
from hearts.core.rule_text import nearest_preset
from hearts.server.identity import Caller
from hearts.server.own_games import own_games
from hearts.server.refusals import refused
from hearts.server.routing import CallerOf, KnownCallerOf, answer, api_router, services_of
from hearts.server.rules_info import rules_json
from hearts.server.schema import progress as schema
from hearts.server.services import Services
from hearts.server.still_table import StillTable
from hearts.server.storage.accounts import Accounts
from hearts.server.storage.practice import read_practice, store_practice
from hearts.server.storage.reviews import Reviews, Subject

PUZZLE_REVIEWS = 100
"""Puzzles come from this many of the latest reviews."""
REVIEWS_OFFERED = 5

router = api_router("/me")


@router.get("/statistics", response_model=schema.Statistics)
async def read_statistics(request: Request, caller: KnownCallerOf) -> Response:
    services = services_of(request)
    games, unreadable = await _games_of(services, caller)

    def summed_up() -> list[dict[str, Any]]:
        return [
            statistics.summary(alike)
            | {
                "rules": rules_json(alike[0].preset, alike[0].rules),
                "unreviewed": statistics.unreviewed(alike, REVIEWS_OFFERED),
            }
            for alike in statistics.comparable(games)
        ]

    sets = await services.thinking.background(summed_up)
    return answer({"sets": sets, "unreadable": unreadable})


@router.get("/puzzles", response_model=schema.Puzzles)
async def read_puzzles(request: Request, caller: KnownCallerOf) -> Response:
    services = services_of(request)
    found = await _puzzles_of(services, caller)
    practice, now = await read_practice(services.database, caller.ids), time.time()
    due = due_now((puzzle for puzzle, _ in found.values()), practice, now)
    met = [practice[id] for id in found if id in practice]
    waiting = [each.due for each in met if not (each.learned or each.is_due(now))]
    games = [] if due else (await _games_of(services, caller))[0]
    first = due[0] if due else None
    return answer(
        {
            "next": first and {"id": first.id, "table": _table(first, first.position)},
            "due": len(due),
            "waiting": len(waiting),
            "learned": sum(each.learned for each in practice.values()),
            "next_due": min(waiting, default=None),
            "unreviewed": statistics.unreviewed(games, REVIEWS_OFFERED),
        }
    )


@router.post("/puzzles/{id}", response_model=schema.PuzzleVerdict)
async def answer_puzzle(
    request: Request, caller: CallerOf, id: str, body: schema.PuzzleMove
) -> Response:
    """Any move that the coach grades `good` solves it."""
    services, cards = services_of(request), tuple(read_cards("cards", body.cards))
    found = await _puzzles_of(services, caller)
    if id not in found:
        raise refused(404, "no-such-puzzle")
    puzzle, source = found[id]
    after = puzzle.after(cards)
    verdict = puzzle.known_verdict(cards) or await _judged(services, puzzle, cards)
    before = (await read_practice(services.database, caller.ids)).get(id, Practice())
    standing = before.after(verdict.grade == "good", time.time())
    await store_practice(services.database, caller.id, id, standing)
    return answer(
        {
            "grade": verdict.grade,
            "cost": verdict.cost,
            "best": texts(verdict.best),
            "why": verdict.why.to_json(),
            "played_then": texts(puzzle.mistake.played),
            "source": source._asdict(),
            "trick": verdict.trick,
            "table": _table(puzzle, after),
        }
    )


async def _games_of(services: Services, caller: Caller) -> tuple[list[PlayedGame], dict[str, int]]:
    """The caller's games, and an `Unreadable` that counts what damage has kept out of them."""
    accounts = await Accounts(services.database).of_players(caller.ids)
    costs = await Reviews(services.database).costs_of(accounts.found, caller.ids)
    unreadable = {"games": len(accounts.lost), "reviews": len(costs.lost)}
    return own_games(accounts.found, caller.ids, costs.found), unreadable


async def _puzzles_of(services: Services, caller: Caller) -> dict[str, tuple[Puzzle, Subject]]:
    stored = await Reviews(services.database).of_players(caller.ids, most=PUZZLE_REVIEWS)
    games = list({each.subject.game for each in stored})
    accounts = (await Accounts(services.database).of_tables(games)).found
    return {
        puzzle.id: (puzzle, subject)
        for subject, review, play in stored
        # A review holds its own deal, so it outlasts a table that is gone.
        if subject.game not in accounts or accounts[subject.game].stands(subject.deal, play)
        for puzzle in puzzles_in(review)
    }


async def _judged(services: Services, puzzle: Puzzle, cards: Move) -> Verdict:
    def judged() -> Verdict:
        from hearts.coach.grades import judge  # here, since it loads Numba

        return judge(puzzle.position.view(puzzle.review.seat), cards)

    await asyncio.shield(services.thinking.warm_up("master"))
    return await services.thinking.live(judged)


def _table(puzzle: Puzzle, position: Deal) -> dict[str, Any]:
    return StillTable(position, puzzle.review.seat, nearest_preset(position.rules)).view()
