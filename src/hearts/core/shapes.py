"""The JSON of a trick, a deal and its result, as the API's schema describes them.

The rest of `core` imports this only for mypy, because `import hearts` needs nothing but the
standard library, and pydantic cannot read the standard TypedDict before Python 3.12.
"""

from typing import Literal, NotRequired

from typing_extensions import TypedDict


class TrickView(TypedDict):
    seats: list[int]
    cards: list[str]
    winner: int | None


class WrittenDeal(TypedDict):
    hands: list[list[str]]
    passes: list[list[str] | None]
    """It is empty in a deal with no pass, and holds None for a seat that has yet to pass."""
    plays: list[str]
    widow: NotRequired[list[str]]
    opener: NotRequired[int]
    """Only a deal known in part has it. There, None stands for any unknown hand, pass or card."""
    second_passes: NotRequired[list[list[str] | None]]
    claim: NotRequired[int]
    """The leader claimed the rest after so many tricks."""
    moon: NotRequired[Literal["shooter", "others"]]


class ResultView(TypedDict):
    points: list[int]
    totals: list[int]
    shooter: int | None
    sun: bool
    trickless: list[int]
    """The seats that earned the bonus for winning no trick."""
    reprieved: list[int]
    clear: list[int]
    """The seats that shared the clear bonus."""
    carry: int
    """What is left of the clear bonus for the next deal."""
