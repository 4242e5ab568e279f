"""A pad as JSON, for a screen that knows no rules."""

from collections.abc import Iterable, Sequence
from typing import Any

from hearts.core.cards import texts
from hearts.core.rules import Rules
from hearts.pad.deals import Line
from hearts.pad.entries import entry_json
from hearts.pad.form import form_for
from hearts.pad.instructions import instruction_cycle
from hearts.pad.log import Pad
from hearts.pad.outcomes import deck_points
from hearts.pad.scores import Flag, Row, Scores, score_row


def pad_view(pad: Pad) -> dict[str, Any]:
    scores, undoable = pad.scores(), pad.undoable
    standing, distance = scores.standing, scores.distance()
    return {
        **scores_view(scores, pad.lines),
        "over": standing.over,
        "ended_early": scores.ended_early,
        "winners": standing.winners,
        "distance": distance and distance.to_json(),
        "ending_total": None if pad.rules.deals else pad.rules.laws.ending_total,
        "form": _form_view(pad.rules, scores.names),
        "uncounted": len(scores.uncounted),
        "undo": undoable
        and {"edit": undoable["id"], "type": undoable["type"], "entries": pad.undoable_entries},
    }


def scores_view(scores: Scores, lines: Sequence[Line]) -> dict[str, Any]:
    rows = scores.rows + scores.uncounted
    return {
        "names": scores.names,
        "rows": [_row_view(scores, *pair) for pair in zip(rows, lines, strict=True)],
        "totals": scores.standing.totals,
        "ranks": scores.standing.ranks,
    }


def flags_view(flags: Iterable[Flag]) -> list[dict[str, object]]:
    return [{"reason": flag.reason, "message": flag.message.to_json()} for flag in flags]


def _row_view(scores: Scores, row: Row, line: Line) -> dict[str, object]:
    question = scores.question(row)
    return {
        "id": line.id,
        "entry": entry_json(row.entry),
        "entries": line.entries,
        "points": row.points,
        "totals": row.after.totals,
        "shooter": row.outcome.shooter,
        "sun": row.outcome.sun,
        "trickless": row.outcome.trickless,
        "reprieved": row.reprieved,
        "flags": flags_view(scores.flags(row)),
        "question": question and {"fact": row.question, "text": question.to_json()},
        "rivals": [
            {
                "id": rival.id,
                "entries": rival.entries,
                "points": score_row(row.before, rival.entry).points,
            }
            for rival in line.rivals
        ],
    }


def _form_view(rules: Rules, names: Sequence[str]) -> dict[str, object]:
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
    }
