"""A board as a screen is sent it. Its players are given by place, with the person's own first."""

from collections.abc import Sequence
from typing import Literal

from typing_extensions import TypedDict

from hearts.core.cards import DECK, Card, texts
from hearts.core.deal import Deal
from hearts.core.shapes import TrickView
from hearts.core.view import Trick
from hearts.learn.board.actions import can_erase, can_skip
from hearts.learn.board.link import code_of
from hearts.learn.board.names import by_place
from hearts.learn.board.position import Part, Position
from hearts.learn.board.reading import Reading
from hearts.locales.phrase import Phrase
from hearts.rulebook.views import RulesInfo, rules_info


class PassDirection(TypedDict):
    offset: int
    number: int
    """The nearest deal whose pass goes this way."""


class EnteredPart(TypedDict):
    step: Part | Literal["opener"]
    cards: list[str]
    unknown: bool


class _Setup(TypedDict):
    rules: RulesInfo
    number: int
    carry: int
    totals: list[int]
    pass_offset: int
    directions: list[PassDirection]
    after_pass: bool
    seat: int
    """The person's seat, as the coach and a record number it."""


class _Moment(TypedDict):
    turn: int | None
    trick: TrickView
    """The trick on the table, or the last one until the next is led."""
    trick_number: int
    points: list[int]
    hand: list[str]
    gone: list[str]
    """These cards have been played, lie in the widow or are not in the deck."""


class _Line(TypedDict):
    parts: list[EnteredPart]
    opener: int | None
    tricks: list[TrickView]
    beyond: list[str]
    """These plays are kept until what comes before them has been completed or mended."""
    branch: int | None
    """The cards after so many are being tried, and the line that was entered is set aside."""


class BoardView(_Setup, _Moment, _Line):
    position: str
    """It names all that has been entered, and the step on the screen."""
    step: Part | Literal["opener", "play", "over"]
    size: int
    """How many cards make the part on the screen, or 0 at any other step."""
    chosen: list[str]
    plays: int | None
    next: str | None
    """The card that the line goes on with."""
    possible: list[str]
    openers: list[int]
    problem: Phrase | None
    """Why what has been entered cannot be followed beyond this step."""
    question: str | None
    """The position to ask the coach about, where the move is the person's own."""
    can_back: bool
    can_forward: bool
    can_erase: bool
    can_skip: bool
    can_play_on: bool
    can_save: bool


def board_view(reading: Reading) -> BoardView:
    position, step, ended = reading.position, reading.step, reading.ended
    deal = None if ended else reading.deal
    in_play = deal is not None and deal.phase in ("pass", "play")
    is_own_move = deal is not None and in_play and position.seat in deal.to_move
    problem = ended or (reading.problem if reading.is_at_end else None)
    part = None if isinstance(step, int) or step == "opener" else step
    plays = step if isinstance(step, int) else None
    return {
        **_setup(position),
        **_moment(reading, part),
        **_line(reading),
        "position": reading.code,
        "step": _play_step(reading.deals[step]) if isinstance(step, int) else step,
        "size": position.size_of(part) if part else 0,
        "chosen": texts(position.cards(part)) if part else [],
        "plays": plays,
        "next": None if plays is None or reading.is_at_end else position.line[plays].text,
        "possible": texts(_possible(reading, part)),
        "openers": list(reading.openers),
        "problem": by_place(problem, position).message.to_json() if problem else None,
        "question": code_of(reading.up_to_here()) if is_own_move else None,
        "can_back": step != reading.steps[0],
        "can_forward": not reading.is_at_end,
        "can_erase": can_erase(reading),
        "can_skip": can_skip(reading),
        "can_play_on": in_play,
        "can_save": deal is not None,
    }


def _play_step(deal: Deal) -> Literal["play", "over"]:
    return "play" if deal.phase == "play" else "over"


def _possible(reading: Reading, part: Part | None) -> Sequence[Card]:
    if isinstance(reading.step, int):
        return reading.deals[reading.step].legal_cards()
    if part is None:
        return ()
    chosen = reading.position.cards(part)
    return [card for card in DECK if card in chosen or not reading.why_not(part, card)]


def _setup(position: Position) -> _Setup:
    rules, number = position.rules, position.number
    deals = range(rules.laws.deals or number + len(rules.pass_offsets))
    nearest = sorted(deals, key=lambda each: abs(each - number), reverse=True)
    numbers = {rules.pass_offset(each): each for each in nearest}
    return {
        "rules": rules_info(position.preset, rules),
        "number": number,
        "carry": position.carry,
        "totals": list(position.totals),
        "pass_offset": rules.pass_offset(number),
        "directions": [
            {"offset": offset, "number": numbers[offset]}
            for offset in dict.fromkeys(rules.pass_offsets)
            if offset in numbers
        ],
        "after_pass": position.after_pass and bool(position.exchanges),
        "seat": position.seat,
    }


def _moment(reading: Reading, part: Part | None) -> _Moment:
    position, step, places = reading.position, reading.step, range(reading.position.rules.players)
    removed = set(position.rules.removed)
    if step != "taken" and not isinstance(step, int):
        is_before_pass = step == "opener" and position.rules.opening == "rotate"
        face_up = () if part in ("hand", "widow") else position.cards("widow")
        return {
            "turn": None,
            "trick": Trick().to_dict(),
            "trick_number": 0,
            "points": [0 for _ in places],
            "hand": texts(sorted(position.held_before("hand" if is_before_pass else part))),
            "gone": texts(sorted(removed.union(face_up))),
        }
    deal = reading.deals[step if isinstance(step, int) else reading.taken_after]
    points = deal.points or deal.points_seen_by(position.seat)
    widow = position.cards("widow") if part else deal.widow_seen_by(position.seat)
    return {
        "turn": position.place_of(deal.turn or 0) if deal.phase == "play" else None,
        "trick": _trick(position, (_tricks_of(deal) or [Trick()])[-1]),
        "trick_number": len(deal.tricks),
        "points": [points[position.seat_at(place)] for place in places],
        "hand": texts(deal.hand(position.seat)),
        "gone": texts(sorted(removed.union(deal.plays, widow))),
    }


def _line(reading: Reading) -> _Line:
    position, last = reading.position, reading.deals[-1] if reading.deals else None
    return {
        "parts": [
            {"step": step, "cards": [], "unknown": False}
            if step == "opener"
            else {
                "step": step,
                "cards": texts(position.cards(step)),
                "unknown": position.is_unknown(step),
            }
            for step in reading.steps
            if not isinstance(step, int)
        ],
        "opener": position.opener,
        "tricks": [_trick(position, trick) for trick in _tricks_of(last)] if last else [],
        "beyond": texts(position.line[len(last.plays) if last else 0 :]),
        "branch": position.branch,
    }


def _tricks_of(deal: Deal) -> list[Trick]:
    return [trick for trick in (*deal.tricks, deal.trick) if trick.cards]


def _trick(position: Position, trick: Trick) -> TrickView:
    return Trick(tuple(map(position.place_of, trick.seats)), trick.cards).to_dict()
