"""`hearts review`: the coach's verdict on one seat's moves in a game record."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence

from hearts import coach
from hearts.cli import console
from hearts.cli.console import words
from hearts.cli.drawing import progress_bar, show_heading, show_prose
from hearts.cli.files import read_file
from hearts.cli.options import add_json, add_rules, rules_title
from hearts.cli.replay import read_record
from hearts.cli.scoreboard import seat_names
from hearts.coach.verdicts import Review, Verdict, choices
from hearts.core import checks
from hearts.core.cards import Card
from hearts.core.record import replay_deals
from hearts.core.text import decode
from hearts.core.wording import points_text
from hearts.locales import Message

_STYLES = {"good": "green", "inaccuracy": "cyan", "mistake": "yellow", "blunder": "red"}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="review.file-help")
    parser.add_argument("--seat", type=int, required=True, metavar="N", help="review.seat-help")
    parser.add_argument("--deal", type=int, metavar="N", help="review.deal-help")
    parser.add_argument("--all", action="store_true", help="review.all-help")
    add_rules(parser)
    add_json(parser)


def review(args: Namespace) -> None:
    head = read_record(decode(read_file(args.file)), args.preset, args.rule)
    game = replay_deals(head)
    deals = game.deals if game else ()
    seat = checks.whole_number("--seat", args.seat, 0, head.rules.players - 1)
    if args.deal is not None and deals:
        checks.whole_number("--deal", args.deal, deals[0].number, deals[-1].number)
        deals = (deals[args.deal - deals[0].number],)

    moves = sum(1 for deal in deals for _ in choices(deal, seat))
    with progress_bar(moves, words(Message("review.working"))) as update:
        reviews = [coach.review(each, seat, progress=lambda _: update(advance=1)) for each in deals]
    if args.json:
        console.show_json(_as_json(reviews))
        return
    title = rules_title(head.preset, head.rules)
    name = seat_names(head.players)[seat]
    show_prose(Message("review.cli-title", name=name, rules=title), "bold")
    if not reviews:
        show_prose(Message("error.no-deals"))
    for each in reviews:
        _show_review(each, args.all)


def _as_json(reviews: Sequence[Review]) -> dict[str, object]:
    moves = [
        {"deal": each.deal.number, **move.to_json(), "why": words(move.why)}
        for each in reviews
        for move in each.moves
    ]
    deals: list[dict[str, object]] = [
        {"deal": each.deal.number, "result": each.result, "cost": each.cost, "luck": each.luck}
        for each in reviews
    ]
    for fields, moon in zip(deals, (each.moon for each in reviews), strict=True):
        if moon:
            fields["moon"] = {"chosen": moon.chosen, "best": moon.best, "why": words(moon.why)}
    return {"moves": moves, "deals": deals}


def _show_review(review: Review, every_move: bool) -> None:
    show_heading(Message("play.deal", deal=review.deal.number + 1))
    for line in _result(review):
        show_prose(line, indent=2)
    if not review.moments and (review.moon is None or review.moon.chosen == review.moon.best):
        show_prose(Message("review.no-errors"), indent=2)
    rest = [move for move in review.moves if move not in review.moments]
    for heading, moves in (
        (Message("review.moments"), review.moments),
        (Message("review.other-moves"), [m for m in rest if every_move or m.grade != "good"]),
    ):
        if moves:
            show_heading(heading, "bold", indent=2)
        for move in moves:
            _show_move(review, move)
    if moon := review.moon:
        show_heading(Message("review.moon"), "bold", indent=2)
        show_prose(Message(f"review.chose-{moon.chosen}"), indent=2)
        show_prose(moon.why, indent=4)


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


def _show_move(review: Review, move: Verdict) -> None:
    when = Message("review.second-pass" if move.pass_number else "review.pass")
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
    show_prose(line, _STYLES[move.grade], indent=2)

    view = review.position(move).view(review.seat)
    seen = Message("review.cli-hand", hand=_labels(view.hand))
    if view.trick.cards:
        seen = Message("review.cli-trick", hand=seen, trick=_labels(view.trick.cards))
    show_prose(seen, "dim", indent=4)
    show_prose(move.why, indent=4)


def _labels(cards: Sequence[Card]) -> str:
    return " ".join(card.label for card in cards)


def _size(points: float) -> str:
    return f"{abs(points):.1f}"
