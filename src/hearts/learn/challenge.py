"""A finished deal set for friends: each plays the same seat with the same cards, then compares."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple, NotRequired, TypeAlias

from typing_extensions import TypedDict

from hearts.core.cards import texts
from hearts.core.deal import Deal
from hearts.core.record import read_rules, replay_moves, written_deal
from hearts.core.rule_text import rules_code
from hearts.core.shapes import WrittenDeal
from hearts.table.account import GameAccount, fingerprint, play_fingerprint
from hearts.table.events import Event, Numbered
from hearts.table.history import first_finish
from hearts.table.state import is_one_try

VERSION = 2
TOKEN_DIGITS = 8

_GUEST = "guest "


class ChallengeOpened(Numbered, WrittenDeal):
    type: Literal["opened"]
    preset: str
    rules: dict[str, Any]
    number: int
    carry: NotRequired[int]
    seat: int
    levels: list[str]
    had_help: bool
    keeper: NotRequired[str | None]
    """This person brought it here in a link or a file."""


class Attempt(TypedDict):
    """How one person played the deal to its end."""

    passes: list[list[str]]
    second_passes: NotRequired[list[list[str]]]
    plays: list[str]
    had_help: bool


class Entered(Numbered):
    type: Literal["entered"]
    person: str
    name: str
    table: str
    token: NotRequired[str]
    attempt: NotRequired[Attempt]
    replaces: NotRequired[str]
    """The person turns out to be this guest."""


ChallengeEvent: TypeAlias = ChallengeOpened | Entered


class OwnTrick(TypedDict):
    card: str
    points: int
    """What the player took with that card."""


class Outcome(TypedDict):
    had_help: bool
    points: int
    shooter: int | None
    sun: bool
    passed: list[str]
    second_passed: list[str]
    pile: list[str]
    tricks: list[OwnTrick]
    claimable_after: int | None
    """After so many tricks the leader could claim the rest, so no later card mattered."""
    widow: list[str]
    """It is empty unless the player took it."""
    partners_pile: list[str]
    """The cards worth anything that the player's partners took."""
    clear_share: int
    """What being clear took off the player's points."""


class Entrant(NamedTuple):
    name: str
    table: str
    """The table at which they play it. The sender's is the table that the deal came from.

    It is empty where the table is not here."""
    token: str = ""
    attempt: Attempt | None = None
    """These two came from elsewhere."""

    @property
    def known_as(self) -> str:
        """Tells people apart wherever their result travels, and says nothing of their table."""
        return self.token or fingerprint([self.table])[:TOKEN_DIGITS]


@dataclass(frozen=True, slots=True)
class Challenge:
    seq: int
    preset: str
    deal: Deal
    """The deal as the sender played it, made into a game of its own."""
    seat: int
    levels: tuple[str, ...]
    sender: str
    sender_had_help: bool
    entrants: Mapping[str, Entrant]
    """They are keyed by person, and the sender comes first."""
    keeper: str | None = None

    def entrant_of(self, identities: Sequence[str]) -> str | None:
        """Returns the caller's first entry. Browsers that were linked later may each have one."""
        return next((person for person in self.entrants if person in identities), None)

    def belongs_to(self, identities: Sequence[str]) -> bool:
        return (self.keeper or self.sender) in identities

    @property
    def partners(self) -> list[int]:
        return [seat for seat in self.deal.rules.side_of(self.seat) if seat != self.seat]

    @property
    def hands(self) -> str:
        """The fingerprint by which an account knows these cards."""
        return fingerprint(written_deal(self.deal)["hands"])

    def is_known_from(self, tables: Iterable[GameAccount]) -> bool:
        """Says whether any of a person's tables has dealt these very cards."""
        hands = self.hands
        return any(hands == table.latest_hands or table.deal_with(hands) for table in tables)

    def has_unfinished_twin(self, tables: Iterable[GameAccount]) -> bool:
        """Says whether a person is still playing these cards in a challenge or a daily deal."""
        hands = self.hands
        return any(
            is_one_try(table.parent) and table.latest_hands == hands and not table.deals
            for table in tables
        )


def opened(
    preset: str, finished: Deal, seat: int, levels: Sequence[str], *, had_help: bool
) -> ChallengeOpened:
    """Opens a game of this one deal, with the same pass, first leader and carry."""
    rules = finished.rules
    number = finished.number % rules.players if rules.opening == "rotate" else 0
    if rules.pass_offset(number) != finished.pass_offset:
        rules = rules.replace(passing=[finished.pass_offset])
    if rules.moon == "choose":
        # Results can only be compared if every moon is scored by one rule.
        rules = rules.replace(moon="best")
    event: ChallengeOpened = {
        "seq": 1,
        "type": "opened",
        "preset": preset,
        "rules": rules.replace(deals=1, ties="share").to_dict(),
        "number": number,
        "carry": finished.carry if rules.clear_bonus else 0,
        **written_deal(finished),
        "seat": seat,
        "levels": list(levels),
        "had_help": had_help,
        "keeper": None,
    }
    event.pop("moon", None)
    event.pop("claim", None)
    return event


def fresh_deal(event: ChallengeOpened) -> Deal:
    """Returns a challenge's deal before its first move."""
    _, rules = read_rules(event["preset"], event["rules"])
    number, carry = event["number"], event.get("carry", 0)
    return Deal(rules, event["hands"], widow=event.get("widow"), number=number, carry=carry)


def attempt_of(finished: WrittenDeal, *, had_help: bool) -> Attempt:
    passes = [*filter(None, finished["passes"])]
    attempt = Attempt(passes=passes, plays=finished["plays"], had_help=had_help)
    if "second_passes" in finished:
        attempt["second_passes"] = [*filter(None, finished["second_passes"])]
    return attempt


def entered(seq: int, person: str, entrant: Entrant) -> Entered:
    """The first to enter is the sender. Entering again changes one's name."""
    event = Entered(seq=seq, type="entered", person=person, name=entrant.name, table=entrant.table)
    if entrant.token:
        event["token"] = entrant.token
    if entrant.attempt:
        event["attempt"] = entrant.attempt
    return event


def guest(token: str) -> str:
    """Returns the person who stands for someone that played elsewhere. No player has this id."""
    return _GUEST + token


def is_guest(person: str) -> bool:
    return person.startswith(_GUEST)


def key_of(event: ChallengeOpened) -> str:
    """Returns a name that a challenge has in every place that it reaches."""
    code = rules_code(*read_rules(event["preset"], event["rules"]))
    cards = [*event["hands"], *filter(None, event["passes"]), event["plays"]]
    more = [event.get(name) for name in ("widow", "second_passes", "carry")]
    named = json.dumps([code, event["seat"], event["levels"], cards, *filter(None, more)])
    return hashlib.sha256(named.encode()).hexdigest()[:20]


def replay(events: Iterable[ChallengeEvent], challenge: Challenge | None = None) -> Challenge:
    for event in events:
        if event["type"] == "opened":
            challenge = _opened(event)
        elif challenge:
            challenge = _after(challenge, event)
    assert challenge is not None
    return challenge


def senders_attempt(challenge: Challenge, source: GameAccount | None) -> Attempt:
    """`source` is the account of the table that the deal came from, if that is still there."""
    written, seat = written_deal(challenge.deal), challenge.seat
    played = source and source.deal_with(challenge.hands)
    stands = played and played.play == play_fingerprint(written)
    had_help = challenge.sender_had_help or bool(played and stands and played.seating.help[seat])
    return attempt_of(written, had_help=had_help)


def entrants_attempt(
    challenge: Challenge, source: GameAccount | None, person: str, log: Sequence[Event]
) -> Attempt | None:
    """Only their first finish counts, because by then they have seen the others' cards."""
    finished, seat = first_finish(log), challenge.seat
    if finished is None:
        return None
    original = source and source.deal_with(challenge.hands)
    had_help = bool(finished.seats[seat].help or (original and person in original.seating.people))
    return attempt_of(finished.written(), had_help=had_help)


def outcome_of(challenge: Challenge, attempt: Attempt) -> Outcome:
    finished, seat = challenge.deal.restarted(), challenge.seat
    replay_moves(finished, attempt, number=1)
    result, worth = finished.result, finished.rules.points_of
    assert result is not None
    first, second, *_ = *(by_seat[seat] for by_seat in finished.passes), (), ()
    partners_cards = (card for other in challenge.partners for card in finished.taken(other))
    return {
        "had_help": attempt["had_help"],
        "points": result.points[seat],
        "shooter": finished.shooter,
        "sun": result.sun,
        "passed": texts(first),
        "second_passed": texts(second),
        "pile": texts(filter(worth, finished.taken(seat))),
        "tricks": [
            {
                "card": str(trick.cards[trick.seats.index(seat)]),
                "points": sum(map(worth, trick.cards)) if trick.winner == seat else 0,
            }
            for trick in finished.tricks
        ],
        "claimable_after": _claimable_after(finished, attempt),
        "widow": texts(finished.widow) if finished.widow_taker == seat else [],
        "partners_pile": texts(sorted(filter(worth, partners_cards))),
        "clear_share": result.clear_share if seat in result.clear else 0,
    }


def _claimable_after(finished: Deal, attempt: Attempt) -> int | None:
    """An attempt does not say whether a claim was made, since a link has no place for that."""
    deal = finished.restarted()
    replay_moves(deal, {**attempt, "plays": []}, number=1)
    for card in attempt["plays"]:
        if deal.can_claim:
            return len(deal.tricks)
        deal.play(card)
    return None


def _opened(event: ChallengeOpened) -> Challenge:
    preset, deal = event["preset"], fresh_deal(event)
    replay_moves(deal, event, number=1)
    seat, levels, keeper = event["seat"], tuple(event["levels"]), event.get("keeper")
    return Challenge(1, preset, deal, seat, levels, "", event["had_help"], {}, keeper)


def _after(challenge: Challenge, event: Entered) -> Challenge:
    person, former = event["person"], event.get("replaces")
    entrants = {person if old == former else old: each for old, each in challenge.entrants.items()}
    token, attempt = event.get("token", ""), event.get("attempt")
    entrants[person] = Entrant(event["name"], event["table"], token, attempt)
    return replace(challenge, seq=event["seq"], sender=next(iter(entrants)), entrants=entrants)
