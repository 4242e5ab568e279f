"""The few fixed things that friends can say at a table. They are passed on, and never stored."""

from collections import deque
from typing import Literal, NamedTuple, TypeAlias, get_args

from typing_extensions import TypedDict

Reaction: TypeAlias = Literal["hello", "well-played", "oops", "sorry", "thanks", "good-game"]
REACTIONS: tuple[Reaction, ...] = get_args(Reaction)

SECONDS_APART = 3.0
MOST_IN_A_MINUTE = 5
FRESH_SECONDS = 5.0
"""A follower that has fallen further behind than this is not told."""


class Reacted(TypedDict):
    type: Literal["reaction"]
    seat: int
    reaction: Reaction


class _Said(NamedTuple):
    number: int
    at: float
    message: Reacted


class Reactions:
    """Each seat's latest reactions at one table. Times are in seconds, by any steady clock."""

    def __init__(self) -> None:
        self.count = 0
        self._by_seat: dict[int, deque[_Said]] = {}

    def seconds_to_wait(self, seat: int, now: float) -> float:
        """Returns how long it is until the seat may react again, or 0."""
        said = self._by_seat.get(seat)
        if not said:
            return 0
        minute_ends = said[0].at + 60 if len(said) == MOST_IN_A_MINUTE else now
        return max(now, said[-1].at + SECONDS_APART, minute_ends) - now

    def add(self, message: Reacted, now: float) -> None:
        self.count += 1
        said = self._by_seat.setdefault(message["seat"], deque(maxlen=MOST_IN_A_MINUTE))
        said.append(_Said(self.count, now, message))

    def after(self, count: int, now: float) -> list[Reacted]:
        """Returns, in order, those that came once there had been so many and are still fresh."""
        if count == self.count:
            return []
        new = sorted(
            each for said in self._by_seat.values() for each in said if each.number > count
        )
        return [each.message for each in new if now - each.at < FRESH_SECONDS]
