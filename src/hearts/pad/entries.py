"""The ways to enter a deal, and their JSON."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

from hearts.core import checks
from hearts.core.cards import Card, read_card
from hearts.core.deal_checks import MAX_TOTAL
from hearts.core.errors import malformed, refusal, shown
from hearts.core.laws import MAX_PLAYERS
from hearts.core.rules import Rules
from hearts.pad.form import form_for

# What the table has said of the facts that an entry cannot show: `moon:2` (seat 2 shot the
# moon), `sun` (the shooter won every trick), `taken-off` (the shooter chose to lower their own
# total), `no-trick:0` (seat 0 won no trick) and `penalty:0` (seat 0 was not clear).
Answers: TypeAlias = Mapping[str, bool]
_FACT = re.compile(rf"sun|taken-off|(?:moon|no-trick|penalty):[0-{MAX_PLAYERS - 1}]")
_MOST_ANSWERS = 2 + 3 * MAX_PLAYERS


@dataclass(frozen=True, slots=True)
class Taken:
    """Who took each card that the form names, and how many of the counted hearts."""

    cards: Mapping[Card, int]
    hearts: tuple[int, ...]
    """One count for each seat, or for each side where partners keep one pile."""
    answers: Answers = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Moon:
    """One player took every penalty card. `cards` says who took each bonus card."""

    shooter: int
    cards: Mapping[Card, int] = field(default_factory=dict)
    answers: Answers = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Numbers:
    """Each player's or each side's points, either as taken or as scored."""

    points: tuple[int, ...]
    answers: Answers = field(default_factory=dict)
    as_written: bool = False
    """The totals move by just these numbers, whatever the rules say of the deal."""


Entry: TypeAlias = Taken | Moon | Numbers


class _EntryJson(TypedDict):
    answers: NotRequired[dict[str, bool]]


class TakenEntry(_EntryJson):
    kind: Literal["taken"]
    cards: NotRequired[dict[str, int]]
    hearts: list[int]


class MoonEntry(_EntryJson):
    kind: Literal["moon"]
    shooter: int
    cards: NotRequired[dict[str, int]]


class NumbersEntry(_EntryJson):
    kind: Literal["numbers"]
    points: list[int]
    as_written: NotRequired[bool]


EntryJson: TypeAlias = TakenEntry | MoonEntry | NumbersEntry


def read_entry(rules: Rules, value: object) -> Entry:
    fields = checks.table("entry", value, most=20)
    kind = checks.one_of("kind", fields.get("kind"), ("taken", "moon", "numbers"))
    answers = _read_answers(fields.get("answers", {}))
    form = form_for(rules)
    if kind == "numbers":
        most = 2 * MAX_TOTAL
        points = _per_pile(rules, "points", fields.get("points"), -most, most)
        as_written = checks.boolean("as_written", fields.get("as_written", False))
        return Numbers(points, answers, as_written)
    if kind == "moon":
        shooter = checks.whole_number("shooter", fields.get("shooter"), 0, rules.players - 1)
        return Moon(shooter, _read_takers(rules, fields.get("cards", {}), form.bonuses), answers)
    counts = fields.get("hearts", [0] * rules.players)
    hearts = _per_pile(rules, "hearts", counts, 0, len(form.counted))
    return Taken(_read_takers(rules, fields.get("cards", {}), form.named), hearts, answers)


def entry_json(entry: Entry) -> EntryJson:
    answers = dict(entry.answers)
    if isinstance(entry, Numbers):
        points, as_written = list(entry.points), entry.as_written
        return NumbersEntry(kind="numbers", answers=answers, points=points, as_written=as_written)
    cards = {str(card): seat for card, seat in entry.cards.items()}
    if isinstance(entry, Moon):
        return MoonEntry(kind="moon", shooter=entry.shooter, answers=answers, cards=cards)
    return TakenEntry(kind="taken", hearts=list(entry.hearts), answers=answers, cards=cards)


def _per_pile(rules: Rules, name: str, value: object, low: int, high: int) -> tuple[int, ...]:
    by_side = isinstance(value, list) and len(value) == rules.laws.sides
    numbers = checks.one_per_seat(name, value, rules.laws.sides if by_side else rules.players)
    return tuple(checks.whole_number(name, number, low, high) for number in numbers)


def _read_takers(rules: Rules, value: object, wanted: Sequence[Card]) -> dict[Card, int]:
    takers: dict[Card, int] = {}
    for text, seat in checks.table("cards", value, most=52).items():
        card = read_card(text)
        if card not in wanted:
            raise refusal("pad.card-not-asked", card=card)
        if card in takers:
            raise malformed("listed-twice", name="cards", value=card)
        takers[card] = checks.whole_number(f"cards {card}", seat, 0, rules.players - 1)
    for card in wanted:
        if card not in takers:
            raise refusal("pad.card-not-taken", card=card)
    return takers


def _read_answers(value: object) -> dict[str, bool]:
    answers = {}
    for fact, answer in checks.table("answers", value, most=_MOST_ANSWERS).items():
        if not isinstance(fact, str) or not _FACT.fullmatch(fact):
            raise refusal("pad.unknown-question", value=shown(fact))
        answers[fact] = checks.boolean(fact, answer)
    return answers
