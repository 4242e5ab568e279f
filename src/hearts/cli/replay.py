"""`hearts replay`: check a file of played deals, and show every trick."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Sequence

from rich.text import Text

from hearts.cli import console
from hearts.cli.console import screen, words
from hearts.cli.drawing import card_text, cards_text, show_columns, show_heading, show_prose
from hearts.cli.game_files import add_file, add_rules_and_json, open_game_file, tell_how_it_was_read
from hearts.cli.options import rules_title
from hearts.cli.scoreboard import claim_words, remarks, seat_names, show_game_scores, show_scores
from hearts.core.cards import Card, CardLike
from hearts.core.deal import Deal
from hearts.core.record import written_deal
from hearts.core.view import Trick
from hearts.core.wording import pass_direction, points_text
from hearts.locales import Message


def add_arguments(parser: ArgumentParser) -> None:
    add_file(parser)
    add_rules_and_json(parser)


def replay(args: Namespace) -> None:
    file = open_game_file(args)
    if args.json:
        tell_how_it_was_read(file, as_json=True)
        points = [{"points": deal.points} for deal in file.deals]
        console.show_json({"deals": points, "totals": file.totals})
        return

    names = seat_names(file.players)
    show_prose(rules_title(file.preset, file.rules), "bold")
    tell_how_it_was_read(file, as_json=False)
    if not file.deals:
        show_prose(Message("error.no-deals"))
        return
    show_prose(Message("cli.replay-legend"), "dim")
    for number, deal in file.numbered.items():
        _show_deal(deal, number + 1, names)
    screen().print()
    if file.game:
        show_game_scores(file.game, names)
    else:
        scored = ((number, deal.points) for number, deal in file.numbered.items() if deal.points)
        rows = [(Message("play.deal", deal=number + 1), points) for number, points in scored]
        show_scores(file.rules, names, rows, file.totals)


def _hand_cell(deal: Deal, seat: int, written: Sequence[str] | None) -> Text:
    if written is None:
        return Text(words(Message("cli.replay-unknown")), "dim")
    cell = cards_text(sorted(map(Card, written)))
    if seat in deal.unknown.dealt:
        cell.append(f"   {words(Message('cli.replay-after-pass'))}", "dim")
    return cell


def _in_a_row(cards: Iterable[CardLike | None]) -> Text:
    return Text(" ").join(card_text(Card(card)) if card else Text("?") for card in cards)


def _show_deal(deal: Deal, number: int, names: Sequence[str]) -> None:
    rules, seats = deal.rules, range(deal.rules.players)
    show_heading(Message("play.deal", deal=number))
    # The written form holds no card that was only filled in.
    facts = written_deal(deal)
    dealt = [[Text(names[n], "bold"), _hand_cell(deal, n, facts["hands"][n])] for n in seats]
    if deal.widow:
        widow = _in_a_row(facts["widow"])
        dealt.append([Text(words(Message("cli.replay-widow")), "bold"), widow])
    show_columns(dealt)

    rows: list[list[Text | str]] = [["", *(Text(f" {name}", "bold") for name in names), ""]]
    direction = pass_direction(rules.players, deal.pass_offset)
    for by_seat, hidden in zip(deal.passes, deal.unknown.passes, strict=True):
        if len(hidden) == rules.players:
            continue
        passes = (Text(" ") + _in_a_row([None] if n in hidden else by_seat[n]) for n in seats)
        rows.append([words(Message("cli.replay-pass", direction=direction)), *passes, ""])
    for place, trick in enumerate(filter(lambda each: each.cards, (*deal.tricks, deal.trick))):
        rows.append([str(place + 1), *_trick_cells(deal, trick)])
    if deal.points:
        points = (Text(f" {points_text(rules, n)}", "bold") for n in deal.points)
        rows.append([words(Message("play.points")), *points, ""])
    screen().print()
    show_columns(rows)
    if deal.claimed:
        show_prose(claim_words(deal, names), indent=2)
    for remark in remarks(deal, names) if deal.points else [Message("cli.replay-unfinished")]:
        show_prose(remark, indent=2)


def _trick_cells(deal: Deal, trick: Trick) -> list[Text]:
    """Returns a cell for each seat, then what the trick cost."""
    finished = len(trick.cards) == deal.rules.players
    cells = [Text() for _ in range(deal.rules.players)]
    for seat, card in zip(trick.seats, trick.cards, strict=True):
        took = finished and seat == trick.winner
        led = ">" if seat == trick.seats[0] else " "
        cells[seat] = Text.assemble(led, card_text(card, marked=took), "*" if took else "")
    cost = sum(map(deal.rules.points_of, trick.cards))
    return [*cells, Text(points_text(deal.rules, cost) if finished and cost else "")]
