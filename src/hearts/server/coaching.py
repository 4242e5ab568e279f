"""The coach at work in a server. Hints run before reviews, and a review yields after each move."""

import asyncio
from collections import OrderedDict
from contextlib import suppress

from hearts import bots, coach
from hearts.coach.verdicts import Hint, Move, Review, Verdict, choices, deal_json
from hearts.core.deal import Deal
from hearts.core.view import View
from hearts.server.live.hub import Hub
from hearts.server.refusals import refused
from hearts.server.storage.reviews import Reviews, Subject

LEVEL = "master"
MOST_REVIEWS = 24
MOST_FOR_AN_ADDRESS = 6
"""Under way at once. They take turns, so each is slowed by all the others."""
_HINTS_KEPT = 256


class Progress:
    """A review, finished or under way."""

    def __init__(self, review: Review, address: str = "") -> None:
        self.review, self.address = review, address
        self.of = sum(1 for _ in choices(review.deal, review.seat))
        self.player: str | None = None
        """The person who made its moves, once they have asked for it themselves."""
        self.finished = False
        """It is set once the review is stored."""
        self._failure: Exception | None = None
        self._news = asyncio.Event()

    async def beyond(self, done: int, seconds: float) -> None:
        """Wait a while for more than so many verdicts, or for the end."""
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
    def __init__(self, hub: Hub, reviews: Reviews) -> None:
        self._hub, self._reviews = hub, reviews
        self._under_way: dict[Subject, Progress] = {}
        self._hints: OrderedDict[View, asyncio.Future[Hint]] = OrderedDict()

    async def hint(self, view: View) -> Hint:
        """Asking again costs nothing. While the search compiles, the network answers alone."""
        if view not in self._hints:
            thought = self._hub.thinking.live(lambda: coach.hint(view, search=bots.is_ready(LEVEL)))
            self._hints[view] = asyncio.ensure_future(thought)
            if len(self._hints) > _HINTS_KEPT:
                self._hints.popitem(last=False)
        try:
            return await asyncio.shield(self._hints[view])
        finally:
            self._hub.thinking.warm_up(LEVEL)

    async def review(
        self, subject: Subject, deal: Deal, *, player: str | None, address: str
    ) -> Progress:
        """The stored review, or the one under way; failing both, one is begun.

        `player` is given only where the caller made the moves, and the review becomes theirs.
        """
        if (progress := self._under_way.get(subject)) is None:
            stored = await self._reviews.find(subject)
            if stored and _is_of(stored, deal):
                if player:
                    await self._reviews.claim(subject, player)
                progress = Progress(stored)
                progress.end()
                return progress
            progress = self._under_way.get(subject)
        if progress is None or not _is_of(progress.review, deal):
            self._make_room(address)
            progress = self._under_way[subject] = Progress(Review(deal, subject.seat, ()), address)
            self._hub.spawn(self._work(subject, progress))
        progress.player = progress.player or player
        return progress

    def _make_room(self, address: str) -> None:
        own = sum(progress.address == address for progress in self._under_way.values())
        if own >= MOST_FOR_AN_ADDRESS or len(self._under_way) >= MOST_REVIEWS:
            refusal = refused(429, "coach-busy")
            refusal.retry_after = 2
            raise refusal

    async def _work(self, subject: Subject, progress: Progress) -> None:
        try:
            await asyncio.shield(self._hub.thinking.warm_up(LEVEL))
            for position, move in choices(progress.review.deal, subject.seat):
                progress.add(await self._judge(position.view(subject.seat), move))
                if self._under_way.get(subject) is not progress:
                    progress.end(refused(409, "deal-changed"))
                    return
            await self._reviews.store(subject, progress.review, player=progress.player)
            if progress.player:  # They may have asked while it was being stored.
                await self._reviews.claim(subject, progress.player)
            progress.end()
        except Exception as error:
            progress.end(error)
            raise
        finally:
            if self._under_way.get(subject) is progress:
                del self._under_way[subject]

    async def _judge(self, view: View, move: Move) -> Verdict:
        return await self._hub.thinking.background(lambda: coach.judge(view, move))


def _is_of(review: Review, deal: Deal) -> bool:
    """Undo lets a finished deal be played again, to another end."""
    return deal_json(review.deal) == deal_json(deal)
