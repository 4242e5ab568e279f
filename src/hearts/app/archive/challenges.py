"""A challenge in the data file: the deal, and the attempt of everyone who has finished it."""

from collections.abc import Mapping, Sequence
from typing import Any

from hearts.app.archive.file import Line, read_key
from hearts.app.challenge_room import MOST_ENTRANTS
from hearts.core import checks
from hearts.core.deal import Deal
from hearts.core.rule_text import read_code, rules_code
from hearts.learn.challenge import TOKEN_DIGITS, Attempt, Challenge, Entrant, key_of
from hearts.learn.parcel import Entry, Parcel, packed, read_attempt, read_opening
from hearts.table.steps import read_time


def challenge_fields(
    players: Sequence[str], table_key: str, challenge: Challenge, attempts: Mapping[str, Attempt]
) -> dict[str, Any] | None:
    """Returns None while the caller has yet to play cards that only this server knows."""
    own = challenge.entrant_of(players)
    if own not in attempts and challenge.keeper not in players:
        return None
    opened, entries = packed(challenge, attempts, own)
    return {
        "code": rules_code(challenge.preset, challenge.deal.rules),
        "number": opened["number"],
        "seat": opened["seat"],
        "levels": opened["levels"],
        "hands": opened["hands"],
        **{name: opened.get(name) for name in ("widow", "carry") if opened.get(name)},
        "attempt": attempts[challenge.sender],
        "entrants": [
            {"name": each.name, "token": each.token, "attempt": each.attempt}
            | ({"table": table_key or None} if is_own else {})
            for each, is_own in entries
        ],
    }


def read_challenge(line: Line) -> tuple[Parcel, list[float]]:
    """Returns the parcel, in which the caller's `table` is still a key, and its two dates."""
    fields = line.fields()
    preset, rules = read_code(fields["code"])
    widow, carry = fields.get("widow"), fields.get("carry", 0)
    fresh = Deal(rules, fields["hands"], widow=widow, number=fields["number"], carry=carry)
    opened = read_opening(preset, fresh, fields["attempt"], fields["seat"], fields["levels"])
    entries: list[Entry] = []
    people: list[Any] = checks.items("entrants", fields["entrants"], MOST_ENTRANTS)
    for each in people:
        token = f"{int(each['token'], 16) % 16**TOKEN_DIGITS:0{TOKEN_DIGITS}x}"
        attempt = each["attempt"] and entries and read_attempt(fresh, opened, each["attempt"])
        table = read_key(each["table"]) if each.get("table") else ""
        entrant = Entrant(checks.player_name(each["name"]), table, token, attempt or None)
        entries.append(Entry(entrant, is_own="table" in each))
    if not entries or key_of(opened) != line.key or sum(each.is_own for each in entries) > 1:
        raise ValueError("not the challenge that it says it is")
    return Parcel(opened, entries), [read_time(fields[name]) for name in ("created", "updated")]
