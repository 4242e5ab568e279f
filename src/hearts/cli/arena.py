"""`hearts arena`: a duplicate tournament, with a progress bar and a table of results."""

import signal
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from rich import box
from rich.table import Table

from hearts.arena import Tournament
from hearts.arena.intervals import Mean
from hearts.arena.program import DEFAULT_TIMEOUT
from hearts.arena.tally import PATIENCE, Tally
from hearts.arena.tournament import MOST_BOARDS
from hearts.cli import console
from hearts.cli.arena_records import DEFAULT_SAVED, RecordFolder
from hearts.cli.console import screen
from hearts.cli.drawing import progress_bar
from hearts.cli.files import shown_path
from hearts.cli.options import add_json, add_rules, add_seed_and_timeout, chosen_rules
from hearts.core import checks
from hearts.core.errors import InputError, refusal
from hearts.locales import Argument, Message

_MOST_FAULTS_TOLD = 10


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("bots", nargs="+", metavar="BOT", help="arena.bots-help")
    parser.add_argument("--deals", type=int, metavar="N", help="arena.deals-help")
    parser.add_argument("--games", type=int, metavar="N", help="arena.games-help")
    parser.add_argument("--alone", action="store_true", help="arena.alone-help")
    add_rules(parser)
    add_seed_and_timeout(parser, DEFAULT_TIMEOUT)
    parser.add_argument("--workers", type=int, metavar="N", help="arena.workers-help")
    parser.add_argument("--ray", metavar="ADDRESS", help="arena.ray-help")
    parser.add_argument("--replays", type=int, default=0, metavar="N", help="arena.replays-help")
    parser.add_argument("--save", metavar="FOLDER", help="arena.save-help")
    parser.add_argument("--save-first", type=int, metavar="N", help="arena.save-first-help")
    add_json(parser)


def arena(args: Namespace) -> None:
    preset, rules = chosen_rules(args.preset, args.rule)
    plan = {name: getattr(args, name) for name in ("deals", "games", "seed", "timeout", "replays")}
    tournament = Tournament(args.bots, rules=rules, alone=args.alone, **plan)
    folder = _record_folder(args, preset, tournament)
    # Told to stop by `kill` or `timeout`, it ends its bots and reports, as on Ctrl-C.
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        _run(tournament, args.workers, args.ray)
    except KeyboardInterrupt:
        console.warn(_words("stopped", done=tournament.tally.boards, planned=tournament.boards))
        _report(tournament, args.json)
        raise
    except InputError:
        if tournament.tally.boards:
            _report(tournament, args.json)
        raise
    finally:
        signal.signal(signal.SIGTERM, before)
        if folder and folder.files:
            _tell_of_records(folder, tournament)
    _report(tournament, args.json)


def _record_folder(args: Namespace, preset: str, tournament: Tournament) -> RecordFolder | None:
    if args.save is None:
        if args.save_first is not None:
            raise refusal("arena.save-first-alone")
        return None
    wanted = DEFAULT_SAVED if args.save_first is None else args.save_first
    boards = min(checks.whole_number("--save-first", wanted, 1, MOST_BOARDS), tournament.boards)
    folder = RecordFolder(args.save, preset, tournament.schedule, boards)
    tournament.keep_first(boards, folder.save)
    return folder


def _tell_of_records(folder: RecordFolder, tournament: Tournament) -> None:
    console.warn(_words("saved", count=folder.files, path=shown_path(folder.path)))
    if tournament.tally.boards > tournament.schedule.kept:
        console.warn(_words("saved-first", first=tournament.schedule.kept))


def _words(key: str, /, **args: Argument) -> str:
    return console.words(Message(f"arena.{key}", **args))


def _run(tournament: Tournament, workers: int | None, ray: str | None) -> None:
    """Faults are told as they happen, whether or not there is a terminal for the bar."""
    told = 0

    def advance(done: int) -> None:
        nonlocal told
        tally = tournament.tally
        for fault in tally.faults[told:_MOST_FAULTS_TOLD]:
            screen(stderr=True).print(console.words(fault.message), soft_wrap=True)
        told = len(tally.faults)
        update(completed=done, description=_lead_so_far(tally))

    with progress_bar(tournament.boards) as update:
        tournament.run(workers=workers, ray=ray, progress=advance)


def _lead_so_far(tally: Tally) -> str:
    lead = tally.leads[0, 1]
    return f"{lead.value:+.2f} {_span(lead)}" if len(tally.bots) == 2 else ""


def _report(tournament: Tournament, as_json: bool) -> None:
    tally, schedule = tournament.tally, tournament.schedule
    if as_json:
        console.show_json(tournament.result(language=console.language()))
    elif tally.boards:
        heading = "played-games" if schedule.whole_games else "played-deals"
        times = len(schedule.seatings(0))
        console.show(_words(heading, count=tally.boards, times=times, seed=str(schedule.seed)))
        if schedule.alone:
            console.show(_words("alone", bot=tally.bots[0].name, others=tally.bots[1].name))
            if schedule.whole_games:
                console.show(_words("even-share", share=f"{1 / times:.0%}"))
        screen().print(_bots_table(tally, schedule.whole_games))
        screen().print(_leads_table(tally))
        screen().print(_words("key"))
    for note in _notes(tally, schedule.whole_games):
        (console.warn if as_json else console.show)(note)


def _table(names: int, *headings: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for place, heading in enumerate(headings):
        if place < names:
            table.add_column(_words(heading), overflow="fold")
        else:
            table.add_column(_words(heading), justify="right", no_wrap=True)
    return table


def _bots_table(tally: Tally, games: bool) -> Table:
    wins = ("wins",) if games else ()
    table = _table(1, "bot", "points", "interval", *wins, "shot", "conceded", "time")
    for bot in sorted(tally.bots, key=lambda bot: bot.points.value):
        low, high = bot.wins.interval
        table.add_row(
            bot.name,
            f"{bot.points.value:.2f}",
            _span(bot.points),
            *([f"{bot.wins.value:.1%}\n[{low:.0%}, {high:.0%}]"] if games else []),
            str(bot.moons_shot),
            str(bot.moons_conceded),
            f"{1000 * bot.seconds_per_move:,.2f}",
        )
    return table


def _leads_table(tally: Tally) -> Table:
    table = _table(2, "bot", "over", "lead", "interval", "verdict")
    for (bot, over), lead in sorted(tally.leads.items(), key=lambda item: -abs(item[1].value)):
        if lead.value < 0:
            bot, over, lead = over, bot, lead.negated()
        table.add_row(
            tally.bots[bot].name,
            tally.bots[over].name,
            f"{lead.value:.2f}",
            _span(lead),
            _words("clear" if lead.interval[0] > 0 else "unsettled"),
        )
    return table


def _span(mean: Mean) -> str:
    return "[{:.2f}, {:.2f}]".format(*mean.interval)


def _notes(tally: Tally, games: bool) -> Iterator[str]:
    for bot in tally.bots:
        if bot.faults:
            yield _words(
                "faults",
                bot=bot.name,
                count=bot.faults.total(),
                replayed=bot.faults["replayed"],
                finished=bot.faults["stand-in"],
            )
        if bot.withdrawn_after:
            key = "withdrawn-games" if games else "withdrawn-deals"
            yield _words(key, bot=bot.name, streak=PATIENCE, number=bot.withdrawn_after)
