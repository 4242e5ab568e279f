"""`hearts play`: a game against the computer, at a prompt or through a pipe."""

import os
import re
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack
from datetime import datetime
from pathlib import Path

from hearts import bots
from hearts.arena.entrants import read_entrant
from hearts.arena.guest import STAND_IN, Guest
from hearts.arena.program import DEFAULT_TIMEOUT, read_timeout
from hearts.cli import console
from hearts.cli.files import holds_something, read_file, shown_path, write_file
from hearts.cli.options import add_rules, add_seed_and_timeout, chosen_rules
from hearts.cli.terminal.board import Board
from hearts.cli.terminal.narrator import Narrator
from hearts.cli.terminal.sitting import Sitting
from hearts.core import checks
from hearts.core.errors import refusal
from hearts.core.game import Game
from hearts.core.record import Record, dump_record
from hearts.core.text import decode, read_json
from hearts.locales import Message
from hearts.table.history import PERSON_IN_RECORD as PERSON


def add_arguments(parser: ArgumentParser) -> None:
    add_rules(parser)
    parser.add_argument("--opponents", metavar="BOT[,...]", help="play.opponents-help")
    parser.add_argument("--name", metavar="NAME", help="play.name-help")
    parser.add_argument("--seat", type=int, metavar="N", help="play.seat-help")
    parser.add_argument("--save", metavar="FILE", help="play.save-help")
    parser.add_argument("--resume", metavar="FILE", help="play.resume-help")
    add_seed_and_timeout(parser, DEFAULT_TIMEOUT)
    parser.add_argument("--plain", action="store_true", help="play.plain-help")


def play(args: Namespace) -> None:
    save, resume, seed, opponents = args.save, args.resume, args.seed, args.opponents
    if "-" in (save, resume):
        raise refusal("cli.needs-a-file", name="--save" if save == "-" else "--resume")
    earlier: dict[str, object] = {}
    if resume is None:
        preset, rules = chosen_rules(args.preset, args.rule)
        record = Record(Game(rules, seed=seed), preset=preset)
    elif args.preset is not None or args.rule:
        raise refusal("cli.resume-keeps-rules")
    else:
        record, earlier = _resumed(resume)

    seats = _seats(record.game.rules.players, earlier.get("seats"), args.seat, opponents)
    timeout = read_timeout(args.timeout)
    guests = {
        place: Guest(read_entrant(spec), seed=seed, timeout=timeout)
        for place, spec in enumerate(seats)
        if spec not in (PERSON, *bots.LEVELS)
    }
    # The record names the stand-in, so that opening a file can never run a program.
    seats = [STAND_IN if place in guests else spec for place, spec in enumerate(seats)]
    record.players = _names(record, seats, args.name)
    use_board = not args.plain and Board.fits(record.game.rules)
    display = (Board if use_board else Narrator)(record, seats.index(PERSON))
    sitting = Sitting(display, seats, seed, guests)
    # What the record does not hold must be given again to go on with the same game.
    again = {
        "--opponents": opponents if guests else None,
        "--timeout": f"{timeout:g}" if guests and timeout != DEFAULT_TIMEOUT else None,
        "--seed": None if seed is None else str(seed),
    }
    options = "".join(f" {flag} {_quoted(value)}" for flag, value in again.items() if value)
    with ExitStack() as running:
        for guest in guests.values():
            running.enter_context(guest)
        _play_and_save(sitting, earlier | {"seats": seats}, _save_path(save, resume), options)


def _play_and_save(sitting: Sitting, extra: dict[str, object], path: str, options: str) -> None:
    def save() -> None:
        fields = sitting.record.to_dict()
        fields |= {name: value for name, value in extra.items() if name not in fields}
        write_file(path, dump_record(fields).encode("utf-8", "backslashreplace"))

    # A pipe or a device cannot be rewritten, so it gets the record once, at the end.
    rewritable = os.path.isfile(path) or not os.path.exists(path)
    if rewritable or os.path.isdir(path):
        save()
    try:
        sitting.run(checkpoint=save if rewritable else lambda: None)
    finally:
        save()
        key = "play.saved-over" if sitting.record.game.over else "play.saved"
        console.warn(Message(key, path=_quoted(shown_path(path)), options=options))


def _quoted(word: str) -> str:
    """Uses double quotes, since every shell reads them, including those of Windows."""
    return word if re.fullmatch(r"[\w./:\\-]+", word) else '"{}"'.format(word.replace('"', '\\"'))


def _resumed(path: str) -> tuple[Record, dict[str, object]]:
    fields = read_json(decode(read_file(path)))
    record = Record.from_dict(fields)
    if record.game.over:
        raise refusal("cli.resume-finished", path=shown_path(path))
    assert isinstance(fields, dict)
    return record, fields


def _seats(players: int, earlier: object, seat: int | None, opponents: str | None) -> list[str]:
    """Returns who sits where: the person, and a level or an outside bot for each other seat."""
    seats = [PERSON, *[bots.DEFAULT_LEVEL] * (players - 1)]
    if isinstance(earlier, list) and len(earlier) == players and earlier.count(PERSON) == 1:
        seats = [each if each in (PERSON, *bots.LEVELS) else bots.DEFAULT_LEVEL for each in earlier]
    own = seats.index(PERSON)
    levels = seats[own + 1 :] + seats[:own]
    if opponents is not None:
        levels = _opponents(opponents)
        if len(levels) == 1:
            levels *= players - 1
        if len(levels) != players - 1:
            raise refusal("cli.wrong-opponents", wanted=players - 1, found=len(levels))
    if seat is not None:
        own = checks.whole_number("--seat", seat, 0, players - 1)
    clockwise = [PERSON, *levels]
    return [clockwise[(place - own) % players] for place in range(players)]


def _opponents(text: str) -> list[str]:
    """A space separates two levels, but is part of a program's command."""
    asked = []
    for part in re.split(r"[,、]", text):
        words = part.lower().split()
        if words and words[0] in bots.LEVELS:
            asked += [checks.one_of("--opponents", word, bots.LEVELS) for word in words]
        elif words:
            entrant = read_entrant(part)
            asked.append(entrant.source[0] if entrant.kind == "level" else part)
    return asked


def _names(record: Record, seats: list[str], name: str | None) -> tuple[str, ...]:
    own, names = seats.index(PERSON), list(record.players)
    if name is not None:
        names[own] = checks.player_name(name)
    names[own] = names[own] or console.words(Message("common.you"))
    usual = [console.words(Message(f"level.name-{seat}")) for seat in range(len(names))]
    spare = [each for each in usual[1:] + usual[:1] if each not in names]
    return tuple(given or spare.pop(0) for given in names)


def _save_path(save: str | None, resume: str | None) -> str:
    if save is None:
        return resume or _new_path()
    if holds_something(save) and not (resume and os.path.samefile(save, resume)):
        raise refusal("cli.save-exists", path=shown_path(save))
    return save


def _new_path() -> str:
    import platformdirs

    folder = platformdirs.user_data_path("hearts", appauthor=False) / "records"
    folder.mkdir(parents=True, exist_ok=True)
    stem, number = f"{datetime.now():%Y-%m-%d-%H%M}", 1
    while True:
        path = Path(folder, f"{stem}-{number}.json")
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            number += 1
        else:
            return str(path)
