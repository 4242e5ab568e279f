"""What a person can do to a board. An action that is refused leaves the position as it was."""

from dataclasses import replace
from typing import Literal, TypeAlias

from typing_extensions import TypedDict

from hearts.core import checks
from hearts.core.cards import Card, read_card, read_cards
from hearts.core.errors import illegal, refusal
from hearts.core.laws import MAX_DEALS
from hearts.core.options import Cards
from hearts.core.rule_text import read_code
from hearts.learn.board.link import read_step
from hearts.learn.board.position import EXCHANGES, Part, Position
from hearts.learn.board.reading import Reading

MAX_POINTS = 99_999


class TapCard(TypedDict):
    """Plays the card for whoever is on turn, or adds it to the part on the screen or removes it."""

    type: Literal["card"]
    card: str


class ChoosePass(TypedDict):
    type: Literal["pass"]
    cards: list[str]


class ChooseOpener(TypedDict):
    type: Literal["opener"]
    place: int


class GoToStep(TypedDict):
    type: Literal["go"]
    to: str


class PressKey(TypedDict):
    """`resume` drops the cards being tried, and `keep` puts them in the line that was entered."""

    type: Literal["back", "forward", "erase", "skip", "resume", "keep", "clear"]


class SetRules(TypedDict):
    type: Literal["rules"]
    code: str


class SetDeal(TypedDict):
    type: Literal["deal"]
    number: int


class SetTotal(TypedDict):
    type: Literal["total"]
    place: int
    total: int


class SetCarry(TypedDict):
    type: Literal["carry"]
    carry: int


class SetHand(TypedDict):
    """Says whether the hand is the one after the pass."""

    type: Literal["hand"]
    after: bool


_Setting: TypeAlias = SetRules | SetDeal | SetTotal | SetCarry | SetHand
Action: TypeAlias = TapCard | ChoosePass | ChooseOpener | GoToStep | PressKey | _Setting


def act(reading: Reading, action: Action) -> Position:
    position = reading.position
    match action["type"]:
        case "card":
            return _tapped(reading, read_card(action["card"]))
        case "pass":
            for given, _ in EXCHANGES:
                if reading.step == given:
                    return _entered(reading, given, tuple(read_cards("cards", action["cards"])))
            raise illegal("not-passing")
        case "opener":
            if reading.step != "opener":
                return position
            reading.check_opener(place := _place(position, action["place"]))
            return replace(position, opener=place, at=None)
        case "go":
            return replace(position, at=read_step(action["to"]))
        case "rules" | "deal" | "total" | "carry" | "hand":
            return _set(position, action)
    return _pressed(reading, action["type"])


def can_erase(reading: Reading) -> bool:
    """In the middle of the plays, taking one out would give the later ones to other players."""
    if reading.step == "hand":
        return bool(reading.position.cards("hand"))
    return reading.is_at_end


def can_skip(reading: Reading) -> bool:
    position, step = reading.position, reading.step
    if not position.after_pass:
        return step == "pass" and not position.cards("pass")
    return any(step in exchange for exchange in EXCHANGES)


def _pressed(reading: Reading, key: str) -> Position:
    position, steps, step = reading.position, reading.steps, reading.step
    match key:
        case "back":
            return replace(position, at=steps[max(steps.index(step) - 1, 0)])
        case "forward" if not reading.is_at_end:
            return replace(position, at=steps[steps.index(step) + 1])
        case "erase" if can_erase(reading):
            return _erased(reading)
        case "skip" if can_skip(reading) and not position.after_pass:
            return replace(position, after_pass=True, at=None)
        case "skip" if can_skip(reading) and isinstance(step, str) and step != "opener":
            return replace(position.with_cards(step, None), at=None)
        case "resume" if position.branch is not None:
            return replace(position, branch=None, tried=(), at=position.branch)
        case "keep" if position.branch is not None:
            plays = _corrected(position.plays, position.branch, position.tried)
            return replace(position, plays=plays, branch=None, tried=(), at=None)
        case "clear":
            return Position.empty(position.preset, position.rules)
    return position


def _set(position: Position, action: _Setting) -> Position:
    match action["type"]:
        case "rules":
            preset, rules = read_code(action["code"])
            players, totals = rules.players, (*position.totals, *[0] * rules.players)
            return replace(
                position,
                preset=preset,
                rules=rules,
                totals=tuple(totals[rules.side_of(place)[0]] for place in range(players)),
                carry=position.carry if rules.clear_bonus else 0,
                given_seat=position.given_seat % players,
                opener=position.opener if (position.opener or 0) < players else None,
            )
        case "deal":
            if not 0 <= action["number"] < MAX_DEALS:
                raise refusal("analysis.no-such-deal", most=MAX_DEALS)
            return replace(position, number=action["number"])
        case "total":
            side = position.rules.side_of(_place(position, action["place"]))
            total = checks.whole_number("total", action["total"], -MAX_POINTS, MAX_POINTS)
            totals = tuple(total if n in side else old for n, old in enumerate(position.totals))
            return replace(position, totals=totals)
        case "carry":
            most = MAX_POINTS if position.rules.clear_bonus else 0
            return replace(position, carry=checks.whole_number("carry", action["carry"], 0, most))
        case "hand":
            return replace(position, after_pass=action["after"])


def _place(position: Position, place: int) -> int:
    return checks.whole_number("place", place, 0, position.rules.players - 1)


def _tapped(reading: Reading, card: Card) -> Position:
    position, step = reading.position, reading.step
    if isinstance(step, int):
        return _played(reading, step, card)
    if step == "opener":
        raise refusal("analysis.opener-first", card=card)
    cards = position.cards(step)
    if card in cards:
        rest = tuple(each for each in cards if each != card)
        return replace(position.with_cards(step, rest), at=None)
    if len(cards) >= position.size_of(step):
        raise refusal("analysis.full", card=card, count=position.size_of(step))
    return _entered(reading, step, (*cards, card))


def _entered(reading: Reading, part: Part, cards: Cards) -> Position:
    """A part may be changed so that a later one no longer fits, which must then be mended."""
    if cards and (error := reading.why_not(part, cards[-1])):
        raise error
    later = Reading(replace(reading.position.with_cards(part, cards), at=None))
    if later.problem and later.step == part and not (reading.problem and reading.is_at_end):
        raise later.problem
    return later.position


def _played(reading: Reading, step: int, card: Card) -> Position:
    position, deal = reading.position, reading.deals[step]
    if error := deal.why_not(deal.turn or 0, card):
        raise error
    plays, branch = position.plays, position.branch
    if branch is None and reading.is_at_end:
        return replace(position, plays=_corrected(plays, step, (card,)), at=None)
    if position.line[step : step + 1] == (card,):
        return replace(position, at=reading.steps[reading.steps.index(step) + 1])
    if branch is not None and step > branch:
        return replace(position, tried=(*position.tried[: step - branch], card), at=None)
    if plays[step : step + 1] == (card,):
        return replace(position, branch=None, tried=(), at=step + 1)
    return replace(position, branch=step, tried=(card,), at=None)


def _corrected(plays: Cards, start: int, cards: Cards) -> Cards:
    """Writes cards over some plays. One that came later changes places with what it covers."""
    end = start + len(cards)
    covered = iter(card for card in plays[start:end] if card not in cards)
    later = (next(covered, card) if card in cards else card for card in plays[end:])
    return (*plays[:start], *cards, *later)


def _erased(reading: Reading) -> Position:
    """Takes back the last entry, which may belong to the step before the one on the screen."""
    position = replace(reading.position, at=None)
    for step in reversed(reading.steps[: reading.steps.index(reading.step) + 1]):
        if isinstance(step, int):
            if step < len(position.line):
                return _without_play(position, step)
        elif step == "opener":
            if position.opener is not None:
                return replace(position, opener=None)
        elif position.cards(step) or position.is_unknown(step):
            return position.with_cards(step, position.cards(step)[:-1])
        elif step == "pass" and position.after_pass:
            return replace(position, after_pass=False)
    return position


def _without_play(position: Position, step: int) -> Position:
    plays, branch = position.plays, position.branch
    if branch is None or step < branch:
        return replace(position, plays=plays[:step] + plays[step + 1 :], branch=None, tried=())
    if step == branch:
        return replace(position, branch=None, tried=(), at=branch)
    return replace(position, tried=position.tried[: step - branch])
