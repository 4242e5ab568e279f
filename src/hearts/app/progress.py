"""Getting better: the caller's statistics, and puzzles from their own mistakes and the bank."""

import json
import time
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from typing_extensions import TypedDict

from hearts.app import mined_puzzles
from hearts.app.accounts import ByTable, salvage, tables_of, with_accounts
from hearts.app.call import Call
from hearts.app.coaching import LEVEL, judge
from hearts.app.mined_puzzles import BankProgress, Judgement, PuzzleView, judgement, still_table
from hearts.app.refusals import refused
from hearts.app.store import Conflict, Row
from hearts.coach.themes import Theme
from hearts.coach.verdicts import VERSION, Move, Review
from hearts.core import checks
from hearts.core.cards import read_cards, texts
from hearts.learn import statistics
from hearts.learn.errors import losses
from hearts.learn.fortunes import totals_matter
from hearts.learn.own_games import own_games
from hearts.learn.puzzles import (
    DIFFICULTIES,
    Practice,
    Puzzle,
    chosen,
    due_now,
    is_mined,
    is_the_banks_turn,
    practice_after,
    puzzles_in,
)
from hearts.learn.statistics import ComparableGames, OwnDeal
from hearts.table.account import play_fingerprint
from hearts.table.events import only

PUZZLE_REVIEWS = 100
"""Puzzles come from this many of the latest reviews."""


class Unreadable(TypedDict):
    """Damage has kept these games out of the figures, and the reviews of these others."""

    games: int
    reviews: int


class Statistics(TypedDict):
    sets: list[ComparableGames]
    unreadable: Unreadable


class KindOfError(TypedDict):
    theme: Theme
    errors: int
    share: float
    """Its part of all that the errors cost."""
    due: int
    """This many puzzles of the kind are due."""


class Errors(TypedDict):
    reviews: int
    """The figures come from this many of the latest reviews."""
    kinds: list[KindOfError]
    """The costliest comes first."""


class Puzzles(TypedDict):
    next: PuzzleView | None
    """It is a mistake of one's own, or a puzzle of the bank. The counts below are of one's own."""
    due: int
    waiting: int
    """This many have been answered, and have yet to come back."""
    learned: int
    next_due: float | None
    unreviewed: list[OwnDeal]
    """While none is due, the reviews of these deals may give more."""
    bank: BankProgress


class PuzzleVerdict(Judgement):
    played_then: list[str]
    source: OwnDeal | None
    """A puzzle of the bank has none, and nothing that was `played_then`."""


async def read_statistics(call: Call) -> Statistics:
    return (await _summed_up(call))[0]


async def read_errors(call: Call) -> Errors:
    """Says which kinds of error cost the caller most, under any rules."""
    reviews = await _own_reviews(call)
    job = partial(_errors, reviews, await _practice(call), time.time())
    return (await with_accounts(call.app.services, _games(reviews), call.asker, job))[0]


async def read_puzzles(
    call: Call, theme: Theme | None = None, difficulty: int | None = None
) -> Puzzles:
    """With `theme`, it counts and sets only puzzles of that kind, inaccuracies included.

    With `difficulty`, only the bank's are set, since one's own mistakes have none.
    """
    if difficulty is not None:
        checks.whole_number("difficulty", difficulty, DIFFICULTIES[0], DIFFICULTIES[-1])
    reviews = [] if difficulty else await _own_reviews(call)
    job = partial(_due_puzzles, reviews, await _practice(call), time.time(), theme, difficulty)
    puzzles, _ = await with_accounts(call.app.services, _games(reviews), call.asker, job)
    return puzzles if puzzles["due"] else {**puzzles, "unreviewed": (await _summed_up(call))[1]}


async def answer_puzzle(call: Call, id: str, *, cards: list[str]) -> PuzzleVerdict:
    """Any move that the coach grades `good` solves it."""
    move = tuple(read_cards("cards", cards))
    played_then: Move = ()
    source = None
    if is_mined(id):
        verdict, view, table = await call.run(partial(mined_puzzles.answered, id, move), "quick")
    else:
        reviews = await _own_reviews(call)
        job, games = partial(_one_puzzle, id, reviews), _games(reviews)
        (puzzle, source), _ = await with_accounts(call.app.services, games, call.asker, job)
        seat, played_then = puzzle.review.seat, puzzle.mistake.played
        table = still_table(puzzle.after(move), seat)
        verdict, view = puzzle.known_verdict(move), puzzle.position.view(seat)
    if verdict is None:
        await call.app.services.runner.warm_up(LEVEL)
        verdict = await call.run(partial(judge, view, move), "live")
    standing = practice_after(await _practice(call), id, verdict.grade == "good", time.time())
    with suppress(Conflict):  # The same answer was sent twice.
        await call.store.put(
            "practice", {"player": call.who.id, "puzzle": id, **standing._asdict()}
        )
    return {**judgement(verdict, table), "played_then": texts(played_then), "source": source}


async def _summed_up(call: Call) -> tuple[Statistics, list[OwnDeal]]:
    """Returns the statistics, and the latest deals that have no review."""
    store, players, lost = call.store, call.who.ids, set[str]()
    ids = await tables_of(store, players)

    async def reviews_of(games: Sequence[str]) -> list[Row]:
        # Asked by player, SQLite would pass through every game's rows, damaged ones too.
        fields = (*OwnDeal.__annotations__, "player", "cost")
        rows = await store.rows("reviews", *fields, game=games, version=VERSION)
        # Only undo can change a finished deal, so no other game's reviews need be opened.
        undos = await store.rows("events", "log", log=_games(rows), type="rewound")
        undone = {row["log"] for row in undos}
        whole = await store.rows("reviews", game=list(undone), version=VERSION)
        rows = [*(row for row in rows if row["game"] not in undone), *whole]
        return [row for row in rows if row["player"] in players]

    job = partial(_statistics, players, await salvage(reviews_of, ids, lost), lost)
    (figures, unreviewed), lost_games = await with_accounts(call.app.services, ids, call.asker, job)
    figures["unreadable"]["games"] = len(lost_games)
    return figures, unreviewed


def _statistics(
    players: Sequence[str], reviews: Sequence[Row], lost: set[str], accounts: ByTable
) -> tuple[Statistics, list[OwnDeal]]:
    costs, garbled = {}, set()
    for row in reviews:
        try:
            if "data" not in row or _stands(row, json.loads(row["data"]), accounts):
                costs[row["game"], row["deal"], row["seat"]] = row["cost"]
        except json.JSONDecodeError:
            garbled.add(row["game"])
    games = own_games(accounts, players, costs)
    sets = [statistics.summary(alike) for alike in statistics.comparable(games)]
    unreadable = Unreadable(games=0, reviews=len((lost | garbled) & accounts.keys()))
    return {"sets": sets, "unreadable": unreadable}, statistics.unreviewed(games)


async def _own_reviews(call: Call) -> list[Row]:
    """Returns the latest reviews of the caller's own moves, less any that damage has taken."""
    store, latest, players = call.store, ("created", PUZZLE_REVIEWS), call.who.ids
    damaged = set[str]()
    rows = await salvage(
        lambda some: store.rows("reviews", latest=latest, player=some, version=VERSION),
        players,
        damaged,
    )
    if not damaged:
        return rows
    rows = await salvage(
        lambda some: store.rows("reviews", game=some, version=VERSION),
        await tables_of(store, players),
        set(),
    )
    own = (row for row in rows if row["player"] in players)
    return sorted(own, key=lambda row: -row["created"])[:PUZZLE_REVIEWS]


async def _practice(call: Call) -> dict[str, Practice]:
    """Where several of the caller's players have answered a puzzle, the latest answer stands."""
    rows = await call.store.rows("practice", player=call.who.ids)
    found = [(row["puzzle"], Practice(row["streak"], row["due"])) for row in rows]
    return dict(sorted(found, key=lambda each: each[1].answered))


def _standing(reviews: Sequence[Row], accounts: ByTable) -> list[tuple[Review, OwnDeal]]:
    found = []
    for row in reviews:
        with suppress(json.JSONDecodeError):
            if _stands(row, kept := json.loads(row["data"]), accounts):
                found.append((Review.from_json(kept), only(OwnDeal, row)))
    return found


def _puzzles(reviews: Sequence[tuple[Review, OwnDeal]]) -> dict[str, tuple[Puzzle, OwnDeal]]:
    return {
        puzzle.id: (puzzle, source) for review, source in reviews for puzzle in puzzles_in(review)
    }


def _errors(
    rows: Sequence[Row], practice: Mapping[str, Practice], now: float, accounts: ByTable
) -> Errors:
    reviews = _standing(rows, accounts)
    puzzles = (puzzle for puzzle, _ in _puzzles(reviews).values())
    due = Counter(puzzle.theme for puzzle in due_now(puzzles, practice, now))
    return {
        "reviews": len(reviews),
        "kinds": [
            {"theme": theme, "errors": errors, "share": round(share, 4), "due": due[theme]}
            for theme, errors, share in losses(review for review, _ in reviews)
        ],
    }


def _one_puzzle(id: str, reviews: Sequence[Row], accounts: ByTable) -> tuple[Puzzle, OwnDeal]:
    if found := _puzzles(_standing(reviews, accounts)).get(id):
        return found
    raise refused(404, "no-such-puzzle")


def _due_puzzles(
    reviews: Sequence[Row],
    practice: Mapping[str, Practice],
    now: float,
    theme: Theme | None,
    difficulty: int | None,
    accounts: ByTable,
) -> Puzzles:
    every = (puzzle for puzzle, _ in _puzzles(_standing(reviews, accounts)).values())
    found = {puzzle.id: puzzle for puzzle in chosen(every, practice, theme)}
    due = due_now(found.values(), practice, now)
    met = [practice[id] for id in found if id in practice]
    waiting = [each.due for each in met if not (each.learned or each.is_due(now))]
    own = (each for id, each in practice.items() if not is_mined(id))
    mined, bank = mined_puzzles.next_and_progress(practice, now, theme, difficulty)
    return {
        "next": _shown(due[0]) if due and not (mined and is_the_banks_turn(practice)) else mined,
        "due": len(due),
        "waiting": len(waiting),
        "learned": sum(each.learned for each in (met if theme or difficulty else own)),
        "next_due": min(waiting, default=None),
        "unreviewed": [],
        "bank": bank,
    }


def _stands(row: Row, review: Mapping[str, Any], accounts: ByTable) -> bool:
    """A review holds its own deal, so it outlasts a table that is gone, but not an undo."""
    play = play_fingerprint(review["deal"])
    return row["game"] not in accounts or accounts[row["game"]].stands(row["deal"], play)


def _games(reviews: Sequence[Row]) -> list[str]:
    return list({row["game"] for row in reviews})


def _shown(puzzle: Puzzle) -> PuzzleView:
    matter = puzzle.theme == "standings" or totals_matter(puzzle.review.deal.start)
    table = still_table(puzzle.position, puzzle.review.seat)
    return {
        "id": puzzle.id,
        "table": table,
        "totals_matter": matter,
        "theme": puzzle.theme,
        "difficulty": None,
        "given": [],
    }
