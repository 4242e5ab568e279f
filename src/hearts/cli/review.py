"""`hearts review`: the coach's verdict on one seat's moves in a game record."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated

import typer
from rich import progress
from rich.console import Console

from hearts import coach
from hearts.cli import console
from hearts.cli.console import words
from hearts.cli.drawing import show_prose
from hearts.cli.files import read_file
from hearts.cli.options import JsonOption, PresetOption, RuleOption, rules_title
from hearts.cli.replay import read_record
from hearts.cli.scoreboard import seat_names
from hearts.coach.verdicts import Review, Verdict, choices
from hearts.core import checks
from hearts.core.cards import Card
from hearts.core.deal import Deal
from hearts.core.record import replay_deals
from hearts.core.text import decode
from hearts.core.wording import points_text
from hearts.locales import Message

_STYLES = {"good": "green", "inaccuracy": "cyan", "mistake": "yellow", "blunder": "red"}


def review(
    file: Annotated[str, typer.Argument(metavar="FILE", help="review.file-help")],
    seat: Annotated[int, typer.Option("--seat", metavar="N", help="review.seat-help")],
    deal: Annotated[
        int | None, typer.Option("--deal", metavar="N", help="review.deal-help")
    ] = None,
    every_move: Annotated[bool, typer.Option("--all", help="review.all-help")] = False,
    preset: PresetOption = None,
    rule: RuleOption = None,
    as_json: JsonOption = False,
) -> None:
    head = read_record(decode(read_file(file)), preset, rule or [])
    game = replay_deals(head)
    deals = game.deals if game else ()
    checks.whole_number("--seat", seat, 0, head.rules.players - 1)
    if deal is not None and deals:
        checks.whole_number("--deal", deal, deals[0].number, deals[-1].number)
        deals = (deals[deal - deals[0].number],)

    with _progress(deals, seat) as advance:
        reviews = [coach.review(each, seat, progress=advance) for each in deals]
    if as_json:
        console.show_json(_as_json(reviews))
        return
    screen = console.rich_console()
    title = rules_title(head.preset, head.rules)
    name = seat_names(head.players)[seat]
    show_prose(screen, Message("review.cli-title", name=name, rules=title), "bold")
    if not reviews:
        show_prose(screen, Message("error.no-deals"))
    for each in reviews:
        _show_review(screen, each, every_move)


@contextmanager
def _progress(deals: Sequence[Deal], seat: int) -> Iterator[Callable[[Verdict], None]]:
    screen = console.rich_console(stderr=True)
    bar = progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        console=screen,
        transient=True,
        disable=not screen.is_terminal,
    )
    moves = sum(1 for deal in deals for _ in choices(deal, seat))
    task = bar.add_task(words(Message("review.working")), total=moves)
    with bar:
        yield lambda verdict: bar.advance(task)


def _as_json(reviews: Sequence[Review]) -> dict[str, object]:
    moves = [
        {"deal": each.deal.number, **move.to_json(), "why": words(move.why)}
        for each in reviews
        for move in each.moves
    ]
    deals = [
        {"deal": each.deal.number, "result": each.result, "cost": each.cost, "luck": each.luck}
        for each in reviews
    ]
    return {"moves": moves, "deals": deals}


def _show_review(screen: Console, review: Review, every_move: bool) -> None:
    screen.print()
    show_prose(screen, Message("play.deal", deal=review.deal.number + 1), "bold cyan")
    for line in _result(review):
        show_prose(screen, line, indent=2)
    if not review.moments:
        show_prose(screen, Message("review.no-errors"), indent=2)
    rest = [move for move in review.moves if move not in review.moments]
    for heading, moves in (
        (Message("review.moments"), review.moments),
        (Message("review.other-moves"), [m for m in rest if every_move or m.grade != "good"]),
    ):
        if moves:
            screen.print()
            show_prose(screen, heading, "bold", indent=2)
        for move in moves:
            _show_move(screen, review, move)


def _result(review: Review) -> Iterator[Message]:
    points = review.deal.points
    if points is None or review.result is None or review.luck is None:
        yield Message("cli.replay-unfinished")
        return
    side = "worse" if review.result > 0 else "better" if review.result < 0 else "level"
    own = points_text(review.deal.rules, points[review.seat])
    yield Message(f"review.result-{side}", points=own, gap=f"{abs(review.result):.1f}")
    luck = Message(f"review.{'lost' if review.luck > 0 else 'gained'}", gap=_size(review.luck))
    play = Message("review.lost", gap=_size(review.cost))
    yield Message("review.cli-split", play=play, luck=luck)


def _show_move(screen: Console, review: Review, move: Verdict) -> None:
    when = Message("review.pass")
    if move.trick is not None:
        when = Message("review.trick", number=move.trick + 1)
    slots = {"when": when, "grade": Message(f"review.{move.grade}")}
    played, best = _labels(move.played), _labels(move.best)
    if move.grade == "good":
        line = Message("review.cli-good", played=played, **slots)
    elif (share := review.shares[review.moves.index(move)]) is None:
        line = Message("review.cli-repeat", played=played, best=best, **slots)
    else:
        line = Message("review.cli-error", played=played, best=best, cost=_size(share), **slots)
    show_prose(screen, line, _STYLES[move.grade], indent=2)

    view = review.position(move).view(review.seat)
    seen = Message("review.cli-hand", hand=_labels(view.hand))
    if view.trick.cards:
        seen = Message("review.cli-trick", hand=seen, trick=_labels(view.trick.cards))
    show_prose(screen, seen, "dim", indent=4)
    show_prose(screen, move.why, indent=4)


def _labels(cards: Sequence[Card]) -> str:
    return " ".join(card.label for card in cards)


def _size(points: float) -> str:
    return f"{abs(points):.1f}"
