"""OpenSpiel's `hearts` in our terms: its options, cards and histories. OpenSpiel is not needed."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache

from hearts.core import checks
from hearts.core.cards import DECK, SUITS, Card, CardLike
from hearts.core.deal import Deal
from hearts.core.deal_checks import checked_rules
from hearts.core.errors import malformed, shown
from hearts.core.record import located, replay_moves
from hearts.core.rules import Rules

__all__ = ["from_action", "from_history", "openspiel_rules", "to_action", "to_history"]

_PLAYERS, _PASS_COUNT = 4, 3
_DEALT = 1 + len(DECK)  # the pass offset, then the cards
_PASSED = _PLAYERS * _PASS_COUNT
_LONGEST_HISTORY = _DEALT + _PASSED + len(DECK)
_NOT_IN_OPENSPIEL = ("widow", "second_pass", "teams", "clear_bonus", "moon_points")
_NUMBERS = re.compile(r"[^\s,;\[\]]+")


def openspiel_rules(
    *,
    pass_cards: bool = True,
    no_pts_on_first_trick: bool = True,
    must_break_hearts: bool = True,
    qs_breaks_hearts: bool = True,
    can_lead_hearts_instead_of_qs: bool = False,
    can_lead_any_club: bool = False,
    jd_bonus: bool = False,
    avoid_all_tricks_bonus: bool = False,
) -> Rules:
    """The rules that these parameters of OpenSpiel's game make."""
    breakers = "penalty" if qs_breaks_hearts else "hearts"
    return Rules.preset(
        "classic",
        passing="rotate" if pass_cards else "none",
        first_trick_points=not no_pts_on_first_trick,
        break_hearts=breakers if must_break_hearts else "off",
        queen_escape=can_lead_hearts_instead_of_qs,
        opening="any-club" if can_lead_any_club else "lowest-club",
        points={"JD": -10} if jd_bonus else {},
        no_trick_bonus=5 if avoid_all_tricks_bonus else 0,
    )


def to_action(card: CardLike) -> int:
    card = Card(card)
    return (card.rank - 2) * len(SUITS) + SUITS.index(card.suit)


_BY_ACTION = sorted(DECK, key=to_action)


def from_action(action: int) -> Card:
    return _BY_ACTION[checks.whole_number("action", action, 0, len(DECK) - 1)]


def from_history(history: Iterable[int], *, rules: Rules | None = None) -> Deal:
    """The deal that a history tells, finished or not. Its own pass offset overrides `passing`."""
    return _replayed(history, openspiel_rules() if rules is None else rules, number=1)


def to_history(deal: Deal) -> list[int]:
    """A history holds the passes in seat order, so it stops at a seat that has yet to pass."""
    _check_fits(deal.rules)
    seats = range(_PLAYERS)
    cards = [card for row in zip(*map(deal.dealt, seats), strict=True) for card in row]
    for seat in seats:
        if not deal.passed(seat):
            break
        cards += deal.passed(seat)
    return [deal.pass_offset, *map(to_action, [*cards, *deal.plays])]


def read_histories(text: str, rules: Rules) -> Iterator[Deal]:
    """A deal for each line that is not blank; an error names the line."""
    _check_fits(rules)
    number = 0
    for line, written in enumerate(text.splitlines(), start=1):
        if words := _NUMBERS.findall(unicodedata.normalize("NFKC", written)):
            number += 1
            with located("in-line", line=line):
                deal = _replayed(map(_number, words), rules, number=number)
            yield deal
    if not number:
        raise malformed("empty-file")


def _number(word: str) -> int:
    if not re.fullmatch(r"-?\d{1,9}", word):
        raise malformed("not-a-history", value=shown(word))
    return int(word)


def _replayed(history: object, rules: Rules, *, number: int) -> Deal:
    _check_fits(checked_rules(rules))
    actions = checks.items("history", history, most=_LONGEST_HISTORY)
    if len(actions) < _DEALT:
        raise malformed("history-too-short", found=len(actions))
    offset = checks.whole_number("offset", actions[0], 0, _PLAYERS - 1)
    cards = [from_action(action) for action in actions[1:]]  # type: ignore[arg-type]
    dealt, moves = cards[: len(DECK)], cards[len(DECK) :]
    deal = Deal(_passing(rules, offset), [dealt[seat::_PLAYERS] for seat in range(_PLAYERS)])

    passed, plays = (moves[:_PASSED], moves[_PASSED:]) if offset else ([], moves)
    if len(passed) % _PASS_COUNT:
        raise malformed("history-cut-in-pass")
    passes = [passed[at : at + _PASS_COUNT] or None for at in range(0, _PASSED, _PASS_COUNT)]
    replay_moves(deal, {"passes": passes, "plays": plays}, number=number)
    return deal


@lru_cache(maxsize=16)
def _passing(rules: Rules, offset: int) -> Rules:
    return rules.replace(passing=[offset])


def _check_fits(rules: Rules) -> None:
    if rules.players != _PLAYERS or rules.removed or rules.pass_count != _PASS_COUNT:
        raise malformed("not-openspiel")
    for name in _NOT_IN_OPENSPIEL:
        if value := getattr(rules, name):
            raise malformed("option-not-openspiel", name=name, value=value)
    if rules.moon == "choose":
        raise malformed("option-not-openspiel", name="moon", value=rules.moon)
