"""A challenge in memory."""

from collections.abc import Collection, Mapping, Sequence

from hearts.server.live.room import Room
from hearts.server.storage.logs import Event
from hearts.table import challenge as challenges
from hearts.table.challenge import Challenge


class ChallengeRoom(Room[Challenge]):
    """It has no socket."""

    kind = "challenge"
    version = challenges.VERSION

    @staticmethod
    def fold(events: Sequence[Event], state: Challenge | None) -> Challenge:
        return challenges.replay(events, state)

    @staticmethod
    def summary(state: Challenge) -> Mapping[str, object]:
        return {
            "sender": state.sender,
            "name": state.entrants[state.sender].name,
            "preset": state.preset,
            "entrants": len(state.entrants),
        }

    @staticmethod
    def members(state: Challenge) -> Collection[str]:
        return state.entrants.keys()

    def seen_by(self, event: Event, identities: Sequence[str]) -> Mapping[str, object]:
        return {"seq": event["seq"], "type": event["type"]}

    def snapshot(self, identities: Sequence[str]) -> Mapping[str, object]:
        return {"type": "snapshot"}
