"""`hearts analyse`: the worth of each move that a seat has where a file ends."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from rich.text import Text

from hearts import coach
from hearts.cli import console
from hearts.cli.console import screen, words
from hearts.cli.drawing import cards_text, prose, show_columns, show_heading, show_prose
from hearts.cli.game_files import (
    add_file,
    add_rules_and_json,
    chosen_deals,
    chosen_seat,
    hand_unknown,
    open_game_file,
    seat_label,
    tell_how_it_was_read,
)
from hearts.cli.options import rules_title
from hearts.cli.scoreboard import seat_names
from hearts.coach.verdicts import Loss
from hearts.core.deal import Deal
from hearts.core.errors import malformed, refusal
from hearts.core.view import View
from hearts.core.wording import pass_direction
from hearts.game_files import GameFile
from hearts.locales import Message

if TYPE_CHECKING:
    from hearts.coach.analysis import Analysis, WeighedMove


def add_arguments(parser: ArgumentParser) -> None:
    add_file(parser)
    parser.add_argument("--seat", type=int, metavar="N", help="cli.analyse-seat")
    parser.add_argument("--deal", type=int, metavar="N", help="cli.analyse-deal")
    add_rules_and_json(parser)


def analyse(args: Namespace) -> None:
    file = open_game_file(args)
    deals = chosen_deals(file, args.deal)
    if not deals:
        raise malformed("no-deals")
    number = max(deals)
    view = _view_to_move(file, deals[number], number, args.seat)
    analysis = coach.analyse(view)
    if args.json:
        tell_how_it_was_read(file, as_json=True)
        console.show_json({**analysis.to_json(), "why": words(analysis.why)})
        return

    names, title = seat_names(file.players), rules_title(file.preset, file.rules)
    show_prose(Message("cli.analyse-title", name=names[view.seat], rules=title), "bold")
    tell_how_it_was_read(file, as_json=False)
    show_heading(Message("cli.analyse-when", deal=number + 1, moment=_moment(view)))
    seen = [(Message("cli.analyse-hand"), cards_text(view.hand))] if view.hand else []
    seen += [
        (Message("cli.analyse-played", name=names[by]), cards_text([card]))
        for by, card in zip(view.trick.seats, view.trick.cards, strict=True)
    ]
    if seen:
        show_columns([[words(label), cards] for label, cards in seen])
    _show_analysis(view, analysis)


def _view_to_move(file: GameFile, deal: Deal, number: int, given: int | None) -> View:
    if deal.phase == "over":
        raise refusal("cli.nothing-to-analyse", deal=number + 1)
    known = [each for each in deal.to_move if each not in deal.unknown.hands]
    seat = chosen_seat(file, given, known or deal.to_move)
    if seat in deal.unknown.hands:
        raise hand_unknown(file, deal, seat)
    if seat not in deal.to_move:
        due = [seat_label(file, each) for each in deal.to_move]
        raise refusal("cli.not-to-move", name=seat_label(file, seat), due=due)
    return deal.view(seat)


def _moment(view: View) -> Message:
    if view.phase == "pass":
        direction = pass_direction(view.rules.players, view.pass_offset)
        return Message("cli.analyse-pass", direction=direction)
    if view.phase == "choose":
        return Message("review.moon")
    return Message("review.trick", number=len(view.tricks) + 1)


def _show_analysis(view: View, analysis: Analysis) -> None:
    heads = ("move", "cost", "error", "points", "win")
    rows = [[prose(Message(f"cli.column-{head}"), "bold") for head in heads]]
    rows += [_row(view, move, is_best=move is analysis.moves[0]) for move in analysis.moves]
    screen().print()
    show_columns(rows, numbers=True)
    show_heading(analysis.why, "")
    show_heading(Message("cli.analyse-key"), "dim")


def _row(view: View, move: WeighedMove, *, is_best: bool) -> list[Text]:
    name = prose(Message(f"cli.moon-{move.moon}")) if move.moon else cards_text(move.cards)
    mark = "*" if is_best else " " if Loss(move.cost, move.error).is_clear else "="
    points = -move.points if view.rules.show_minus else move.points
    figures = (f"{move.cost:.1f}", f"±{move.error:.1f}", f"{points:z.1f}", f"{move.win:.1%}")
    return [Text(f"{mark} ") + name, *map(Text, figures)]
