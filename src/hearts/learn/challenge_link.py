"""A parcel as letters and digits, for the fragment of a link (docs/formats.md).

The contents are one number in a mixed radix, so each choice takes only the room that it needs.
"""

import string
import zlib
from typing import TypeVar

from hearts.core import checks
from hearts.core.cards import Card, texts
from hearts.core.deal import Deal
from hearts.core.errors import InputError
from hearts.core.laws import MAX_PLAYERS
from hearts.core.record import read_rules
from hearts.core.rule_text import MAX_CODE_LENGTH, read_code, rules_code
from hearts.learn.challenge import TOKEN_DIGITS, Attempt, Entrant
from hearts.learn.parcel import Entry, Parcel, read_attempt, read_opening
from hearts.locales import Message

VERSION = "1"
MAX_LENGTH = 3000
LEVELS = ("random", "easy", "medium", "hard", "master")
"""Links that have been sent rely on this order, so a new level goes at the end."""

_DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
_CHECK_DIGITS = 6
_LEVEL_RADIX = 16
_TOKEN_RADIX = 16**TOKEN_DIGITS

_Item = TypeVar("_Item")


class _Writer:
    def __init__(self) -> None:
        self.number, self._place = 0, 1

    def put(self, value: int, radix: int) -> None:
        self.number += value * self._place
        self._place *= radix

    def draw(self, item: _Item, rest: list[_Item]) -> None:
        self.put(rest.index(item), len(rest))
        rest.remove(item)

    def text(self, text: str) -> None:
        self.put(len(data := text.encode()), MAX_CODE_LENGTH + 1)
        self.put(int.from_bytes(data), 256 ** len(data))


class _Reader:
    def __init__(self, number: int) -> None:
        self.number = number

    def take(self, radix: int) -> int:
        self.number, value = divmod(self.number, radix)
        return value

    def draw(self, rest: list[_Item]) -> _Item:
        return rest.pop(self.take(len(rest)))

    def text(self) -> str:
        size = self.take(MAX_CODE_LENGTH + 1)
        return self.take(256**size).to_bytes(size).decode()


def write_link(parcel: Parcel) -> str:
    opened, writer = parcel.opened, _Writer()
    preset, rules = read_rules(opened["preset"], opened["rules"])
    fresh = Deal(rules, opened["hands"], number=opened["number"])
    sender, *friends = (entry.entrant for entry in parcel.entries)
    writer.text(rules_code(preset, rules))
    writer.put(opened["number"], MAX_PLAYERS)
    writer.put(opened["seat"], rules.players)
    for level in opened["levels"]:
        writer.put(LEVELS.index(level), _LEVEL_RADIX)
    holders = {card: seat for seat, hand in enumerate(opened["hands"]) for card in hand}
    for card in texts(sorted(rules.deck)):
        writer.put(holders[card], rules.players)
    passes = [*filter(None, opened["passes"])]
    writer.text(sender.name)
    _write_attempt(
        writer, fresh, Attempt(passes=passes, plays=opened["plays"], had_help=opened["had_help"])
    )
    for friend in friends:
        assert friend.attempt is not None
        writer.put(1, 2)
        writer.put(int(friend.token, 16), _TOKEN_RADIX)
        writer.text(friend.name)
        _write_attempt(writer, fresh, friend.attempt)
    body = VERSION + _digits(writer.number)
    return body + _check(body)


def read_link(link: str) -> Parcel:
    body, check = link[:-_CHECK_DIGITS], link[-_CHECK_DIGITS:]
    is_plain = link.isascii() and link.isalnum() and len(link) <= MAX_LENGTH
    if not (is_plain and body and check == _check(body)):
        raise _damaged()
    if body[0] != VERSION:
        raise InputError("newer-link", Message("challenge.newer-link"))
    number = 0
    for digit in body[1:]:
        number = number * len(_DIGITS) + _DIGITS.index(digit)
    try:
        return _read_parcel(_Reader(number))
    except ValueError:
        raise _damaged() from None


def _read_parcel(reader: _Reader) -> Parcel:
    preset, rules = read_code(reader.text())
    seats = range(rules.players)
    number, seat = reader.take(MAX_PLAYERS), reader.take(rules.players)
    levels = [dict(enumerate(LEVELS)).get(reader.take(_LEVEL_RADIX)) for _ in seats]
    hands: list[list[Card]] = [[] for _ in seats]
    for card in sorted(rules.deck):
        hands[reader.take(rules.players)].append(card)
    fresh = Deal(rules, hands, number=number)
    entries = [Entry(Entrant(checks.player_name(reader.text()), ""))]
    opened = read_opening(preset, fresh, _read_attempt(reader, fresh), seat, levels)
    while reader.take(2):
        token = f"{reader.take(_TOKEN_RADIX):0{TOKEN_DIGITS}x}"
        name = checks.player_name(reader.text())
        attempt = read_attempt(fresh, opened, _read_attempt(reader, fresh))
        entries.append(Entry(Entrant(name, "", token, attempt)))
    if reader.number:
        raise _damaged()
    return Parcel(opened, entries)


def _write_attempt(writer: _Writer, fresh: Deal, attempt: Attempt) -> None:
    """A card is told by its place in the hand, which no change to what is legal can move."""
    deal = fresh.restarted()
    writer.put(attempt["had_help"], 2)
    for seat, cards in enumerate(attempt["passes"]):
        rest = _hand(deal, seat)
        for card in cards:
            writer.draw(card, rest)
        deal.pass_cards(seat, cards)
    for card in attempt["plays"]:
        writer.draw(card, _hand(deal, deal.to_move[0]))
        deal.play(card)


def _read_attempt(reader: _Reader, fresh: Deal) -> Attempt:
    deal, had_help = fresh.restarted(), bool(reader.take(2))
    passes: list[list[str]] = []
    for seat in deal.to_move if deal.phase == "pass" else ():
        rest = _hand(deal, seat)
        passes.append([reader.draw(rest) for _ in range(deal.rules.pass_count)])
        deal.pass_cards(seat, passes[-1])
    while deal.turn is not None:
        deal.play(reader.draw(_hand(deal, deal.turn)))
    return {"passes": passes, "plays": texts(deal.plays), "had_help": had_help}


def _hand(deal: Deal, seat: int) -> list[str]:
    return texts(deal.hand(seat))


def _digits(number: int) -> str:
    digits: list[str] = []
    while number:
        number, digit = divmod(number, len(_DIGITS))
        digits.append(_DIGITS[digit])
    return "".join(reversed(digits))


def _check(body: str) -> str:
    return _digits(zlib.crc32(body.encode())).rjust(_CHECK_DIGITS, "0")


def _damaged() -> InputError:
    return InputError("damaged-link", Message("challenge.damaged-link"))
