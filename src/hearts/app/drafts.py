"""The verdicts of a review that is under way, kept so that a reload or a restart loses none."""

import json
import time
from contextlib import suppress

from hearts.app.store import Conflict, Row, Store, to_json
from hearts.coach.verdicts import Review

_VERSION = 0
"""No finished review has this version, so whatever reads those passes a draft by."""


class Draft:
    """It lies among the game's reviews, and so is deleted with the game."""

    def __init__(self, store: Store, game: str, deal: int, seat: int) -> None:
        self._store = store
        # With a seat below 0 it never replaces a finished review, whoever stores one meanwhile.
        self._key: Row = {"game": game, "deal": deal, "seat": -1 - seat}

    async def read(self) -> Review | None:
        """Returns None as well for a draft that is garbled, or that an earlier coach left."""
        for row in await self._store.rows("reviews", "data", **self._key):
            with suppress(json.JSONDecodeError):
                review = Review.from_json(json.loads(row["data"]))
                return None if review.outdated else review
        return None

    async def write(self, review: Review) -> None:
        row = {"player": None, "version": _VERSION, "data": to_json(review.to_json()), "cost": 0.0}
        with suppress(Conflict):  # Another server is at the same review.
            await self._store.put("reviews", {**self._key, **row, "created": time.time()})

    async def discard(self) -> None:
        await self._store.delete("reviews", **self._key)
