"""The points of each deal and the totals, for `play`, `replay` and `score`."""

from collections.abc import Iterable, Iterator, Sequence

from rich.text import Text

from hearts.cli.console import words
from hearts.cli.drawing import show_columns, show_heading, show_prose
from hearts.core.deal import Deal
from hearts.core.game import Game
from hearts.core.rules import Rules
from hearts.core.wording import points_text
from hearts.locales import Message


def seat_names(given: Sequence[str]) -> list[str]:
    unnamed = (Message("common.seat", number=seat + 1) for seat in range(len(given)))
    return [name or words(usual) for name, usual in zip(given, unnamed, strict=True)]


def show_scores(
    rules: Rules,
    names: Sequence[str],
    rows: Iterable[tuple[Message | str, Sequence[int]]],
    totals: Sequence[int],
    ranks: Sequence[int] = (),
) -> None:
    def row(label: Message | str, cells: Iterable[Message | str], style: str = "") -> list[Text]:
        return [Text(words(cell), style) for cell in (label, *cells)]

    table = [row("", names, "bold")]
    table += [row(label, (points_text(rules, n) for n in points)) for label, points in rows]
    table.append(row(Message("table.total"), (points_text(rules, n) for n in totals), "bold"))
    if ranks:
        table.append(row(Message("table.place"), (Message(f"play.rank-{rank}") for rank in ranks)))
    show_columns(table, numbers=True)
    show_prose(Message("common.fewest-wins"), "dim", indent=2)


def show_game_scores(game: Game, names: Sequence[str], *, latest: int | None = None) -> None:
    """Shows the finished deals, or the `latest` few of them, and who has won if anyone has."""
    finished = [deal for deal in game.deals if deal.points is not None]
    shown = finished[-latest:] if latest else finished
    rows = [(Message("play.deal", deal=deal.number + 1), deal.points or ()) for deal in shown]
    if shown and any(shown[0].totals):
        rows.insert(0, (Message("play.earlier"), shown[0].totals))
    show_scores(game.rules, names, rows, game.totals, game.ranks if finished else ())
    if game.over:
        winners = [names[seat] for seat in game.winners]
        show_heading(Message("play.winners", count=len(winners), names=winners), "bold")


def remarks(deal: Deal, names: Sequence[str]) -> Iterator[Message]:
    """Yields whatever made a finished deal score other than its cards."""
    rules, result = deal.rules, deal.result
    assert result is not None
    if result.shooter is not None:
        yield Message("play.sun" if result.sun else "play.moon", name=names[result.shooter])
    for seat in result.trickless:
        yield Message("play.no-trick", name=names[seat], bonus=rules.no_trick_bonus)
    for seat in result.reprieved:
        total = points_text(rules, result.before.totals[seat] + result.points[seat])
        lower = points_text(rules, result.after.totals[seat])
        yield Message("play.reprieve", name=names[seat], total=total, lower=lower)
    if result.after.end_has_come and not result.after.over:
        yield Message("play.tiebreak")
