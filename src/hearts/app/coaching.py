"""The coach at work: hints, and reviews that are worked out one move at a time and then kept."""

import asyncio
import json
import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import NamedTuple

from hearts import coach
from hearts.app.drafts import Draft
from hearts.app.refusals import Refused, refused
from hearts.app.runner import Asker, Urgency
from hearts.app.services import Services
from hearts.app.store import Conflict, Row, to_json
from hearts.coach.verdicts import VERSION, Hint, Move, Review, Verdict, choices, deal_json
from hearts.core.deal import Deal
from hearts.core.view import View
from hearts.locales import Message

LEVEL = "master"
MOST_REVIEWS = 24
MOST_FOR_AN_ADDRESS = 6
"""So many reviews may be under way at once. They take turns, so each slows all the others."""
ABANDONED_SECONDS = 60.0
"""A review is dropped once nobody has asked after it for this long."""
LOADING_SECONDS = 5.0
"""A hint waits so long for the search, which is enough to load it but not to compile it."""
_HINTS_KEPT = 256


class Subject(NamedTuple):
    """What is reviewed. `game` is the id of a table or of an imported record."""

    game: str
    deal: int
    seat: int


class Progress:
    """A review, finished or under way."""

    def __init__(self, review: Review, asker: Asker) -> None:
        self.review, self.asker, self.asked_at = review, asker, time.monotonic()
        self.of = sum(1 for _ in choices(review.deal, review.seat))
        self.player: str | None = None
        """The person who made its moves, once they have asked for it themselves."""
        self.finished = False
        """It is set once the review is stored."""
        self._failure: Exception | None = None
        self._news = asyncio.Event()

    async def beyond(self, done: int, seconds: float) -> None:
        """Waits a while for more than so many verdicts, or for the end."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not (self.finished or self._failure or len(self.review.moves) > done):
                    await self._news.wait()
        if self._failure:
            raise self._failure

    def add(self, verdict: Verdict) -> None:
        self.review = Review(self.review.deal, self.review.seat, (*self.review.moves, verdict))
        self._tell()

    def end(self, failure: Exception | None = None) -> None:
        self.finished, self._failure = failure is None, failure
        self._tell()

    def _tell(self) -> None:
        self._news.set()
        self._news = asyncio.Event()


class Coaching:
    def __init__(self, services: Services) -> None:
        self._services, self._store = services, services.store
        self._under_way: dict[Subject, Progress] = {}
        self._hints: OrderedDict[View, Hint] = OrderedDict()

    async def hint(
        self, view: View, run: Callable[[Callable[[], Hint], Urgency], Awaitable[Hint]]
    ) -> Hint:
        """Asking again costs nothing. While the search compiles, the network answers alone."""
        if view not in self._hints:
            if view.phase == "choose" or not await self._search_is_ready():
                return await run(partial(_hint, view, search=False), "live")
            self._hints[view] = await run(partial(_hint, view, search=True), "live")
            if len(self._hints) > _HINTS_KEPT:
                self._hints.popitem(last=False)
        return self._hints[view]

    async def _search_is_ready(self) -> bool:
        runner = self._services.runner
        if not runner.is_ready(LEVEL):
            loading = self._services.spawn(runner.warm_up(LEVEL))
            await asyncio.wait([loading], timeout=LOADING_SECONDS)
        return runner.is_ready(LEVEL)

    async def review(
        self,
        subject: Subject,
        deal: Deal,
        asker: Asker,
        *,
        player: str | None,
        afresh: bool = False,
    ) -> Progress:
        """Returns the stored review or the one under way, and failing both begins one.

        `player` is given only where the caller made the moves, and the review becomes theirs.
        With `afresh`, an outdated review is begun again, and stays stored until that is finished.
        """
        if subject not in self._under_way and (row := await self._stored(subject)):
            stored = Review.from_json(json.loads(row["data"]))
            if _is_of(stored, deal):
                if player and row["player"] is None:
                    await self._claim(subject, player)
                if not (afresh and stored.outdated):
                    return _finished(stored, asker)
        found = self._under_way.get(subject)
        if found is None or not _is_of(found.review, deal):
            self._make_room(asker)
            found = self._under_way[subject] = Progress(Review(deal, subject.seat, ()), asker)
            self._services.spawn(self._work(subject, found))
        found.player, found.asked_at = found.player or player, time.monotonic()
        return found

    async def found(self, subject: Subject, deal: Deal, asker: Asker) -> Progress | None:
        """Returns the review under way or the stored one, and never begins one."""
        if (found := self._under_way.get(subject)) is None and (row := await self._stored(subject)):
            found = _finished(Review.from_json(json.loads(row["data"])), asker)
        return found if found and _is_of(found.review, deal) else None

    async def keep(self, subject: Subject, review: Review, *, player: str | None) -> None:
        """Stores a review with its deal, in place of one that is outdated or of undone play."""
        kept = review.to_json()
        if earlier := await self._stored(subject):
            stored = Review.from_json(json.loads(earlier["data"]))
            if _is_of(stored, review.deal):
                if not (player or stored.outdated):
                    return  # Another server was quicker, and its review may be the player's own.
                # The puzzles of a review stay its player's, whoever has it worked out afresh.
                player = earlier["player"] or player
        row = {"player": player, "version": VERSION, "data": to_json(kept), "cost": review.cost}
        with suppress(Conflict):  # Another server has just stored the same.
            await self._store.put("reviews", {**subject._asdict(), **row, "created": time.time()})

    async def _stored(self, subject: Subject) -> Row | None:
        rows = await self._store.rows("reviews", version=VERSION, **subject._asdict())
        return rows[0] if rows else None

    async def _claim(self, subject: Subject, player: str) -> None:
        own = {"player": player, "created": time.time()}
        await self._store.update("reviews", own, player=None, **subject._asdict())

    def _make_room(self, asker: Asker) -> None:
        own = sum(each.asker.address == asker.address for each in self._under_way.values())
        if own >= MOST_FOR_AN_ADDRESS or len(self._under_way) >= MOST_REVIEWS:
            raise Refused(429, "coach-busy", Message("refusal.coach-busy"), retry_after=2)

    async def _work(self, subject: Subject, progress: Progress) -> None:
        runner, deal = self._services.runner, progress.review.deal
        draft = Draft(self._store, *subject)
        try:
            if (begun := await draft.read()) and _is_of(begun, deal):
                for verdict in begun.moves:
                    progress.add(verdict)
            await runner.warm_up(LEVEL)
            progress.asked_at = time.monotonic()
            left = islice(choices(deal, subject.seat), len(progress.review.moves), None)
            for position, move in left:
                if time.monotonic() > progress.asked_at + ABANDONED_SECONDS:
                    return
                job = partial(judge, position.view(subject.seat), move)
                progress.add(await runner.run(job, "spare", progress.asker))
                if self._under_way.get(subject) is not progress:
                    raise refused(409, "deal-changed")
                await draft.write(progress.review)
            await self.keep(subject, progress.review, player=progress.player)
            await draft.discard()
            if progress.player:  # They may have asked while it was being stored.
                await self._claim(subject, progress.player)
            progress.end()
        except Exception as error:
            progress.end(error)
            raise
        finally:
            if self._under_way.get(subject) is progress:
                del self._under_way[subject]


# These two look the coach up when they run, so that only the runner's process loads the search.
def judge(view: View, move: Move) -> Verdict:
    return coach.judge(view, move)


def _hint(view: View, *, search: bool) -> Hint:
    return coach.hint(view, search=search)


def _finished(review: Review, asker: Asker) -> Progress:
    progress = Progress(review, asker)
    progress.end()
    return progress


def _is_of(review: Review, deal: Deal) -> bool:
    """Undo lets a finished deal be played again, to another end."""
    return deal_json(review.deal) == deal_json(deal)
