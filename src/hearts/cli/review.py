"""`hearts review`: the coach's verdict on one seat's moves in a file of played deals."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Mapping, Sequence

from hearts import coach
from hearts.cli import console
from hearts.cli.console import words
from hearts.cli.drawing import progress_bar, show_heading, show_prose
from hearts.cli.game_files import (
    add_file,
    add_rules_and_json,
    chosen_deals,
    chosen_seat,
    hand_unknown,
    open_game_file,
    tell_how_it_was_read,
)
from hearts.cli.options import rules_title
from hearts.cli.scoreboard import seat_names
from hearts.coach.verdicts import Review, Verdict, choices
from hearts.core.cards import Card
from hearts.core.wording import points_text
from hearts.locales import Message

_STYLES = {"good": "green", "inaccuracy": "cyan", "mistake": "yellow", "blunder": "red"}


def add_arguments(parser: ArgumentParser) -> None:
    add_file(parser)
    parser.add_argument("--seat", type=int, metavar="N", help="review.seat-help")
    parser.add_argument("--deal", type=int, metavar="N", help="review.deal-help")
    parser.add_argument("--all", action="store_true", help="review.all-help")
    add_rules_and_json(parser)


def review(args: Namespace) -> None:
    file = open_game_file(args)
    chosen, seats = chosen_deals(file, args.deal), range(file.rules.players)
    known = [n for n in seats if any(n not in deal.unknown.hands for deal in chosen.values())]
    seat = chosen_seat(file, args.seat, known or seats)
    deals = {number: deal for number, deal in chosen.items() if seat not in deal.unknown.hands}
    if chosen and not deals:
        raise hand_unknown(file, chosen[max(chosen)], seat)

    moves = sum(1 for deal in deals.values() for _ in choices(deal, seat))
    with progress_bar(moves, words(Message("review.working"))) as update:
        reviews = {
            number: coach.review(deal, seat, progress=lambda _: update(advance=1))
            for number, deal in deals.items()
        }
    skipped = [Message("cli.deal-skipped", deal=n + 1) for n in chosen if n not in deals]
    if not args.json:
        title = rules_title(file.preset, file.rules)
        name = seat_names(file.players)[seat]
        show_prose(Message("review.cli-title", name=name, rules=title), "bold")
    tell_how_it_was_read(file, args.json, *skipped)
    if args.json:
        console.show_json(_as_json(reviews))
        return
    if not reviews:
        show_prose(Message("error.no-deals"))
    for number, each in reviews.items():
        show_heading(Message("play.deal", deal=number + 1))
        _show_review(each, args.all)


def _as_json(reviews: Mapping[int, Review]) -> dict[str, object]:
    moves = [
        {"deal": number, **move.to_json(), "why": words(move.why)}
        for number, each in reviews.items()
        for move in each.moves
    ]
    deals: list[dict[str, object]] = [
        {"deal": number, "result": each.result, "cost": each.cost, "luck": each.luck}
        for number, each in reviews.items()
    ]
    for fields, moon in zip(deals, (each.moon for each in reviews.values()), strict=True):
        if moon:
            fields["moon"] = {"chosen": moon.chosen, "best": moon.best, "why": words(moon.why)}
    return {"moves": moves, "deals": deals}


def _show_review(review: Review, every_move: bool) -> None:
    for line in _result(review):
        show_prose(line, indent=2)
    if review.deal.pass_offset and review.seat in review.deal.unknown.dealt:
        show_prose(Message("cli.pass-not-graded"), "dim", indent=2)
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
