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
from hearts.core.record import written_deal
from hearts.core.rule_text import MAX_CODE_LENGTH, read_code, rules_code
from hearts.core.rules import Rules
from hearts.learn.challenge import TOKEN_DIGITS, Attempt, Entrant, attempt_of, fresh_deal
from hearts.learn.parcel import Entry, Parcel, read_attempt, read_opening
from hearts.locales import Message

VERSION = "1"
MAX_LENGTH = 3000
LEVELS = ("random", "easy", "medium", "hard", "master")
"""Links that have been sent rely on this order, so a new level goes at the end."""

_DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
_CHECK_DIGITS = 6
# Links that have been sent rely on every radix, so none follows a limit of the game.
_LEVEL_RADIX = 16
_LEAST_NUMBER_RADIX = 6
_CARRY_RADIX = 2**32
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
    fresh = fresh_deal(opened)
    rules = fresh.rules
    sender, *friends = (entry.entrant for entry in parcel.entries)
    writer.text(rules_code(opened["preset"], rules))
    writer.put(fresh.number, max(rules.players, _LEAST_NUMBER_RADIX))
    writer.put(opened["seat"], rules.players)
    for level in opened["levels"]:
        writer.put(LEVELS.index(level), _LEVEL_RADIX)
    _write_deal(writer, fresh)
    writer.text(sender.name)
    _write_attempt(writer, fresh, attempt_of(opened, had_help=opened["had_help"]))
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
        raise _newer()
    number = 0
    for digit in body[1:]:
        number = number * len(_DIGITS) + _DIGITS.index(digit)
    try:
        return _read_parcel(_Reader(number))
    except ValueError as error:
        # The check fits, so a preset or an option that is unknown here comes from a later release.
        is_newer = isinstance(error, InputError) and error.reason == "bad-rules-link"
        raise (_newer() if is_newer else _damaged()) from None


def _read_parcel(reader: _Reader) -> Parcel:
    preset, rules = read_code(reader.text())
    seats = range(rules.players)
    number, seat = reader.take(max(rules.players, _LEAST_NUMBER_RADIX)), reader.take(rules.players)
    levels = [dict(enumerate(LEVELS)).get(reader.take(_LEVEL_RADIX)) for _ in seats]
    fresh = _read_deal(reader, rules, number)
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


def _write_deal(writer: _Writer, fresh: Deal) -> None:
    """A widow counts as one more holder, and then the order of its cards follows."""
    holdings = [*fresh.layout.hands, *filter(None, [fresh.widow])]
    holders = {card: holder for holder, cards in enumerate(holdings) for card in cards}
    for card in sorted(holders):
        writer.put(holders[card], len(holdings))
    rest = sorted(fresh.widow)
    for card in fresh.widow:
        writer.draw(card, rest)
    if fresh.rules.clear_bonus:
        writer.put(fresh.carry, _CARRY_RADIX)


def _read_deal(reader: _Reader, rules: Rules, number: int) -> Deal:
    holdings: list[list[Card]] = [[] for _ in range(rules.players + bool(rules.widow_size))]
    for card in sorted(rules.deck):
        holdings[reader.take(len(holdings))].append(card)
    rest = holdings.pop() if rules.widow_size else []
    widow = [reader.draw(rest) for _ in range(len(rest))]
    carry = reader.take(_CARRY_RADIX) if rules.clear_bonus else 0
    return Deal(rules, holdings, widow=widow, number=number, carry=carry)


def _write_attempt(writer: _Writer, fresh: Deal, attempt: Attempt) -> None:
    """A card is told by its place in the hand, which no change to what is legal can move."""
    deal = fresh.restarted()
    writer.put(attempt["had_help"], 2)
    for seat, cards in (
        *enumerate(attempt["passes"]),
        *enumerate(attempt.get("second_passes", ())),
    ):
        rest = _hand(deal, seat)
        for card in cards:
            writer.draw(card, rest)
        deal.pass_cards(seat, cards)
    for card in attempt["plays"]:
        writer.draw(card, _hand(deal, deal.to_move[0]))
        deal.play(card)


def _read_attempt(reader: _Reader, fresh: Deal) -> Attempt:
    deal, had_help = fresh.restarted(), bool(reader.take(2))
    while deal.phase in ("pass", "play"):
        seat = deal.to_move[0]
        rest = list(deal.hand(seat))
        deal.move(seat, [reader.draw(rest) for _ in range(deal.pass_size or 1)])
    return attempt_of(written_deal(deal), had_help=had_help)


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


def _newer() -> InputError:
    return InputError("newer-link", Message("challenge.newer-link"))


def _damaged() -> InputError:
    return InputError("damaged-link", Message("challenge.damaged-link"))
