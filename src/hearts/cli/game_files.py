"""How `replay`, `review` and `analyse` open a file of deals, and pick a seat and a deal in it."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from hearts.cli import console
from hearts.cli.drawing import show_prose
from hearts.cli.files import read_file
from hearts.cli.options import add_json, add_rules, chosen_rules, rules_title
from hearts.cli.scoreboard import seat_names
from hearts.core import checks
from hearts.core.deal import Deal
from hearts.core.errors import InputError, refusal
from hearts.core.rule_text import read_assignments
from hearts.game_files import GameFile, RulesChoice, read_game_file
from hearts.locales import Message
from hearts.table.history import PERSON_IN_RECORD


def add_file(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="cli.game-file-help")


def add_rules_and_json(parser: ArgumentParser) -> None:
    add_rules(parser)
    add_json(parser)


def open_game_file(args: Namespace) -> GameFile:
    named = None if args.preset is None else chosen_rules(args.preset)
    return read_game_file(read_file(args.file), RulesChoice(named, read_assignments(args.rule)))


def tell_how_it_was_read(file: GameFile, as_json: bool, *more: Message) -> None:
    """Beside JSON, which keeps one shape for every form of file, this goes to stderr."""
    notes = [*file.notes, *more]
    # The rules of an OpenSpiel history are that program's defaults, and so are no guess.
    if file.rules_assumed and file.form != "openspiel":
        assumed = Message("files.assumed", rules=rules_title(file.preset, file.rules))
        notes.insert(0, Message("cli.rules-assumed", assumed=assumed))
    for note in notes:
        if as_json:
            console.warn(note)
        else:
            show_prose(note, "yellow")


def chosen_seat(file: GameFile, seat: int | None, possible: Sequence[int]) -> int:
    """Without `--seat`, it is the only one `possible`, or else that of the file's only person."""
    if seat is not None:
        return checks.whole_number("--seat", seat, 0, file.rules.players - 1)
    kinds = file.seats if isinstance(file.seats, list) else []
    people = [n for n in possible if kinds[n : n + 1] == [PERSON_IN_RECORD]] or possible
    # In the arena, one's own bot holds several seats under one name.
    if len({file.players[n] or n for n in people}) == 1:
        return people[0]
    raise refusal("cli.which-seat", seats=[seat_label(file, n) for n in possible])


def chosen_deals(file: GameFile, number: int | None) -> dict[int, Deal]:
    deals = file.numbered
    if number is None or not deals:
        return deals
    if checks.whole_number("--deal", number, min(deals), max(deals)) not in deals:
        raise refusal("cli.no-such-deal", numbers=list(deals)[:20])
    return {number: deals[number]}


def seat_label(file: GameFile, seat: int) -> Message:
    return Message("cli.seat-flag", name=seat_names(file.players)[seat], seat=seat)


def hand_unknown(file: GameFile, deal: Deal, seat: int) -> InputError:
    name = seat_label(file, seat)
    known = [seat_label(file, n) for n in range(file.rules.players) if n not in deal.unknown.hands]
    if known:
        return refusal("cli.hand-unknown", name=name, known=known)
    return InputError("hand-unknown", Message("cli.no-hand-known", name=name))
