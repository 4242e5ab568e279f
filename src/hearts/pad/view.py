"""A pad as JSON, for a screen that knows no rules."""

from collections.abc import Iterable, Sequence

from typing_extensions import TypedDict

from hearts.core.cards import texts
from hearts.core.rules import Rules
from hearts.core.shapes import ResultView
from hearts.locales.phrase import Phrase
from hearts.pad.deals import Line
from hearts.pad.entries import EntryJson, entry_json
from hearts.pad.form import form_for
from hearts.pad.instructions import first_dealer, instruction_cycle
from hearts.pad.log import Pad
from hearts.pad.outcomes import deck_points
from hearts.pad.scores import Flag, Row, Scores, score_row
from hearts.rulebook.views import RulesInfo, rules_info


class PadFlag(TypedDict):
    reason: str
    message: Phrase


class PadQuestion(TypedDict):
    fact: str
    """To answer, correct the row with this key in its entry's `answers`."""
    text: Phrase


class PadRival(TypedDict):
    id: str
    entries: list[str]
    points: list[int]


class PadRow(ResultView):
    id: str
    entry: EntryJson
    entries: list[str]
    """The ids of the entry shown and of those that agree with it."""
    flags: list[PadFlag]
    question: PadQuestion | None
    rivals: list[PadRival]
    """What other phones entered for this deal, until someone settles it."""


class PadForm(TypedDict):
    """All that a client needs to take entries, with or without a connection."""

    hearts: int
    """How many hearts are entered by counting them."""
    heart_points: int
    singles: list[str]
    picked: list[str]
    bonus_cards: list[str]
    moon: bool
    asks_sun: bool
    asks_no_trick: bool
    sum: int
    """What the points taken in a deal add up to."""
    instructions: list[list[Phrase]]
    """For each deal from the first; the list repeats."""
    first_dealer: int
    """Each later deal is dealt by the next seat."""


class PadUndo(TypedDict):
    edit: str
    type: str
    entries: list[str]
    """The entries that would leave the pad."""


class ScoresView(TypedDict):
    rules: RulesInfo
    names: list[str]
    rows: list[PadRow]
    totals: list[int]
    ranks: list[int]


class PadContents(ScoresView):
    over: bool
    ended_early: bool
    final: bool
    """Its one row holds the game's final scores, which came from a sheet."""
    uncounted: int
    """How many of the last rows came after the end, and are not in the totals."""
    winners: list[int]
    carry: int
    """What those who are clear in the next deal share, beside the clear bonus."""
    distance: Phrase | None
    ending_total: int | None
    """The lowest total that ends the game; None where the number of deals does."""
    form: PadForm
    undo: PadUndo | None


def pad_contents(preset: str, pad: Pad, names: Sequence[str] | None = None) -> PadContents:
    scores, undoable = pad.scores(names), pad.undoable
    standing, distance = scores.standing, scores.distance()
    return {
        **scores_view(preset, scores, pad.lines),
        "over": standing.over,
        "ended_early": scores.ended_early,
        "final": scores.final,
        "winners": list(standing.winners),
        "carry": standing.carry,
        "distance": distance.to_json() if distance else None,
        "ending_total": None if pad.rules.laws.deals else pad.rules.laws.ending_total,
        "form": _form_view(pad.rules, scores.names),
        "uncounted": len(scores.uncounted),
        "undo": (
            {"edit": undoable["id"], "type": undoable["type"], "entries": pad.undoable_entries}
            if undoable
            else None
        ),
    }


def scores_view(preset: str, scores: Scores, lines: Sequence[Line]) -> ScoresView:
    rows = scores.rows + scores.uncounted
    return {
        "rules": rules_info(preset, scores.rules),
        "names": list(scores.names),
        "rows": [_row_view(scores, *pair) for pair in zip(rows, lines, strict=True)],
        "totals": list(scores.standing.totals),
        "ranks": list(scores.standing.ranks),
    }


def flags_view(flags: Iterable[Flag]) -> list[PadFlag]:
    return [{"reason": flag.reason, "message": flag.message.to_json()} for flag in flags]


def _row_view(scores: Scores, row: Row, line: Line) -> PadRow:
    question = scores.question(row)
    return {
        "id": line.id,
        "entry": entry_json(row.entry),
        "entries": list(line.entries),
        **row.to_dict(),
        "flags": flags_view(scores.flags(row)),
        "question": {"fact": row.question, "text": question.to_json()}
        if question and row.question
        else None,
        "rivals": [
            {
                "id": rival.id,
                "entries": list(rival.entries),
                "points": list(score_row(row.before, rival.entry).points),
            }
            for rival in line.rivals
        ],
    }


def _form_view(rules: Rules, names: Sequence[str]) -> PadForm:
    form, has_moon = form_for(rules), rules.moon != "off"
    cycle = instruction_cycle(rules, names)
    return {
        "hearts": len(form.counted),
        "heart_points": rules.points_of(form.counted[0]) if form.counted else 0,
        "singles": texts(form.singles),
        "picked": texts(form.picked),
        "bonus_cards": texts(form.bonuses),
        "moon": has_moon,
        "asks_sun": has_moon and rules.sun,
        "asks_no_trick": rules.no_trick_bonus > 0,
        "sum": deck_points(rules.laws),
        "instructions": [[sentence.to_json() for sentence in deal] for deal in cycle],
        "first_dealer": first_dealer(rules),
    }
