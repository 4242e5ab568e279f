"""`hearts replay`: check a game record, or OpenSpiel histories, and show every trick."""

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from rich.text import Text

from hearts.adapters.openspiel import openspiel_rules, read_histories
from hearts.cli import console
from hearts.cli.console import screen, words
from hearts.cli.drawing import card_text, cards_text, show_columns, show_heading, show_prose
from hearts.cli.files import read_file
from hearts.cli.options import add_json, add_rules, chosen_rules, rules_title
from hearts.cli.scoreboard import remarks, seat_names, show_game_scores, show_scores
from hearts.core.deal import Deal
from hearts.core.record import Head, read_head, replay_deals
from hearts.core.rule_text import read_assignments
from hearts.core.text import decode, read_json
from hearts.core.view import Trick
from hearts.core.wording import pass_direction, points_text
from hearts.locales import Message


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="cli.replay-file-help")
    add_rules(parser)
    add_json(parser)


def replay(args: Namespace) -> None:
    text = decode(read_file(args.file))
    is_history = re.match(r'[\s\[]*[^\s\[\]{"]', text)
    (_replay_histories if is_history else _replay_record)(text, args.preset, args.rule, args.json)


def read_record(text: str, preset: str | None, rule: list[str]) -> Head:
    record = read_json(text)
    if isinstance(record, dict) and (preset is not None or rule):
        record |= _other_rules(record, preset, rule)
    return read_head(record)


def _replay_record(text: str, preset: str | None, rule: list[str], as_json: bool) -> None:
    head = read_record(text, preset, rule)
    game = replay_deals(head)
    if as_json:
        _show_json(game.deals if game else (), game.totals if game else head.start_totals)
        return

    names = seat_names(head.players)
    show_prose(rules_title(head.preset, head.rules), "bold")
    if game is None:
        show_prose(Message("error.no-deals"))
    else:
        _show_deals(game.deals, names, first=head.first_deal + 1)
        show_game_scores(game, names)


def _other_rules(
    record: dict[str, object], preset: str | None, rule: list[str]
) -> dict[str, object]:
    """`--preset` stands in for a record's rules, and `--rule` changes them."""
    own = record.get("rules") or {}
    if not isinstance(own, dict):
        return {}
    if preset is None:
        return {"rules": own | read_assignments(rule)}
    # The hands are already dealt, so what the record says of the deck still holds.
    deck = {name: own[name] for name in ("players", "widow", "removed") if name in own}
    name, rules = chosen_rules(preset, rule, **deck)
    return {"preset": name, "rules": rules.to_dict()}


def _replay_histories(text: str, preset: str | None, rule: list[str], as_json: bool) -> None:
    if preset is None:
        preset, rules = "classic", openspiel_rules().replace(**read_assignments(rule))
    else:
        preset, rules = chosen_rules(preset, rule)
    deals = list(read_histories(text, rules))
    scored = {number: deal.points for number, deal in enumerate(deals, start=1) if deal.points}
    totals = [sum(points[seat] for points in scored.values()) for seat in range(rules.players)]
    if as_json:
        _show_json(deals, totals)
        return

    names = seat_names([""] * rules.players)
    show_prose(rules_title(preset, rules), "bold")
    _show_deals(deals, names, first=1)
    rows = [(Message("play.deal", deal=number), points) for number, points in scored.items()]
    show_scores(rules, names, rows, totals)


def _show_json(deals: Sequence[Deal], totals: Sequence[int]) -> None:
    console.show_json({"deals": [{"points": deal.points} for deal in deals], "totals": totals})


def _show_deals(deals: Sequence[Deal], names: Sequence[str], *, first: int) -> None:
    show_prose(Message("cli.replay-legend"), "dim")
    for number, deal in enumerate(deals, start=first):
        _show_deal(deal, number, names)
    screen().print()


def _show_deal(deal: Deal, number: int, names: Sequence[str]) -> None:
    rules, seats = deal.rules, range(deal.rules.players)
    show_heading(Message("play.deal", deal=number))
    dealt = [[Text(names[seat], "bold"), cards_text(deal.dealt(seat))] for seat in seats]
    if deal.widow:
        widow = Text(" ").join(map(card_text, deal.widow))
        dealt.append([Text(words(Message("cli.replay-widow")), "bold"), widow])
    show_columns(dealt)

    rows: list[list[Text | str]] = [["", *(Text(f" {name}", "bold") for name in names), ""]]
    direction = pass_direction(rules.players, deal.pass_offset)
    for by_seat in deal.passes:
        passes = (Text(" ") + Text(" ").join(map(card_text, cards)) for cards in by_seat)
        rows.append([words(Message("cli.replay-pass", direction=direction)), *passes, ""])
    for place, trick in enumerate(filter(lambda each: each.cards, (*deal.tricks, deal.trick))):
        rows.append([str(place + 1), *_trick_cells(deal, trick)])
    if deal.points:
        points = (Text(f" {points_text(rules, n)}", "bold") for n in deal.points)
        rows.append([words(Message("play.points")), *points, ""])
    screen().print()
    show_columns(rows)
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
