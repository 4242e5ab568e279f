"""A challenge as it travels, in a link or a file, and what it adds to a copy that is here."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from hearts.bots import LEVELS
from hearts.core import checks
from hearts.core.deal import Deal
from hearts.core.errors import InputError, illegal
from hearts.core.record import replay_moves, written_deal
from hearts.learn import challenge as challenges
from hearts.learn.challenge import Attempt, Challenge, ChallengeOpened, Entered, Entrant
from hearts.locales import Message


class Entry(NamedTuple):
    """One person in a parcel. Only the person whose file it is has a table."""

    entrant: Entrant
    is_own: bool = False


class Parcel(NamedTuple):
    opened: ChallengeOpened
    entries: Sequence[Entry]
    """The sender comes first. Their attempt is the one in `opened`."""


def packed(challenge: Challenge, attempts: Mapping[str, Attempt], own: str | None) -> Parcel:
    """Holds the people who have these attempts, and `own` in any case."""
    opened = challenges.opened(
        challenge.preset,
        challenge.deal,
        challenge.seat,
        challenge.levels,
        had_help=attempts[challenge.sender]["had_help"],
    )
    entries = []
    for person, entrant in challenge.entrants.items():
        if person in attempts or person == own:
            table = entrant.table if person == own else ""
            attempt = None if person == challenge.sender else attempts.get(person)
            sent = Entrant(entrant.name, table, entrant.known_as, attempt)
            entries.append(Entry(sent, person == own))
    return Parcel(opened, entries)


def read_opening(
    preset: str, fresh: Deal, attempt: Attempt, seat: object, levels: object
) -> ChallengeOpened:
    players = fresh.rules.players
    return challenges.opened(
        preset,
        _played_out(fresh, attempt),
        checks.whole_number("seat", seat, 0, players - 1),
        [
            checks.one_of("levels", x, LEVELS)
            for x in checks.one_per_seat("levels", levels, players)
        ],
        had_help=checks.boolean("had_help", attempt["had_help"]),
    )


def read_attempt(fresh: Deal, opened: ChallengeOpened, attempt: Attempt) -> Attempt:
    """Replays a friend's attempt. Every other seat's first pass is as it was for the sender."""
    written = written_deal(_played_out(fresh, attempt))
    for seat, cards in enumerate(written["passes"]):
        if seat != opened["seat"] and cards != opened["passes"][seat]:
            raise InputError("other-passes", Message("challenge.other-passes"))
    had_help = checks.boolean("had_help", attempt["had_help"])
    return challenges.attempt_of(written, had_help=had_help)


def additions(
    challenge: Challenge,
    entries: Sequence[Entry],
    identities: Sequence[str],
    finished: Collection[str] = (),
) -> list[Entered]:
    """Returns the events that bring in whatever is new. A result that is here always stands.

    A person who is new here enters as the first of `identities`.
    """
    events = []
    for place, entry in enumerate(entries):
        friends = list(challenge.entrants.items())[1:]
        same = (person for person, each in friends if each.known_as == entry.entrant.token)
        person = next(same, None) if place else challenge.sender or None
        if event := _addition(challenge, person, entry, identities, finished):
            events.append(event)
            challenge = challenges.replay([event], challenge)
    return events


def _addition(
    challenge: Challenge,
    person: str | None,
    entry: Entry,
    identities: Sequence[str],
    finished: Collection[str],
) -> Entered | None:
    """`person` is who this entry is in the challenge, if it is there."""
    seq, sent, own = challenge.seq + 1, entry.entrant, challenge.entrant_of(identities)
    becomes_own = entry.is_own and own is None
    if person is None:
        if becomes_own:
            return challenges.entered(seq, identities[0], sent)
        # The sender's token is never compared, so it must not take a friend's place.
        guest = challenges.guest(sent.token if challenge.entrants else "")
        counts = sent.attempt or not challenge.entrants
        return challenges.entered(seq, guest, sent._replace(table="")) if counts else None
    known = challenge.entrants[person]
    new = known._replace(name=known.name or sent.name)
    if challenges.is_guest(person) and becomes_own:
        event = challenges.entered(seq, identities[0], new._replace(table=sent.table))
        return {**event, "replaces": person}
    if person == own and person not in finished and sent.attempt:
        new = sent._replace(name=new.name, table=sent.table or known.table)
    may_change = person == own or challenges.is_guest(person)
    return challenges.entered(seq, person, new) if may_change and new != known else None


def _played_out(fresh: Deal, attempt: Attempt) -> Deal:
    deal = fresh.restarted()
    replay_moves(deal, attempt, number=1)
    if deal.points is None:
        raise illegal("deal-not-over")
    return deal
