"""An evening of pads, each opened by "Play again" on the one before."""

from typing_extensions import TypedDict

from hearts.app.call import Call
from hearts.app.pad_room import KeptPad, PadRoom
from hearts.club.standings import PersonStanding
from hearts.club.tally import Played, tally

MOST_GAMES = 100


class PadEvening(TypedDict):
    games: int
    """How many are finished, and so count."""
    tally: list[PersonStanding]
    """People go by their names."""


async def read_evening(call: Call, id: str) -> PadEvening:
    """Answers with the tally of a pad and those before it. It tells none of their ids."""
    pads = await evening_pads(call, id)
    games = [Played(kept.first_names, kept.pad.scores()) for kept in pads.values()]
    return {"games": sum(game.counts for game in games), "tally": tally(games)}


async def evening_pads(call: Call, id: str) -> dict[str, KeptPad]:
    """Returns a pad and those before it by their ids, the latest first."""
    pads = {id: (kept := (await call.current(PadRoom, id)).state)}
    while (earlier := kept.follows) and earlier not in pads and len(pads) < MOST_GAMES:
        # A data file may have brought a pad without the one before it.
        if not await call.store.rows("logs", "id", id=earlier, kind=PadRoom.kind):
            break
        pads[earlier] = kept = (await call.current(PadRoom, earlier)).state
    return pads
