"""The points of each deal and the totals, for `play`, `replay` and `score`."""

from collections.abc import Iterable, Iterator, Sequence

from rich.text import Text

from hearts.cli.console import words
from hearts.cli.drawing import show_columns, show_heading, show_prose
from hearts.core.deal import Deal
from hearts.core.game import Game
from hearts.core.rules import Rules
from hearts.core.standing import Result
from hearts.core.wording import points_text
from hearts.locales import Argument, Message


def seat_names(given: Sequence[str]) -> list[str]:
    """A record names a bot by its level, so a name that is shared takes its seat's number."""
    names = [name or words(Message("common.seat", number=n)) for n, name in enumerate(given, 1)]
    return [f"{name} {n}" if names.count(name) > 1 else name for n, name in enumerate(names, 1)]


def side_name(rules: Rules, names: Sequence[str], seat: int) -> str:
    """Returns the names of a seat and its partners."""
    return " + ".join(names[each] for each in rules.side_of(seat))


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
    # Partners have one score, and so one column. The first seats are one of each side.
    sides = len(game.rules.sides)
    columns = [side_name(game.rules, names, side) for side in range(sides)]
    finished = [deal for deal in game.deals if deal.points is not None]
    shown = finished[-latest:] if latest else finished
    rows = [(Message("play.deal", deal=deal.number + 1), deal.points or ()) for deal in shown]
    if shown and any(shown[0].totals):
        rows.insert(0, (Message("play.earlier"), shown[0].totals))
    by_side = [(label, points[:sides]) for label, points in rows]
    ranks = game.ranks[:sides] if finished else ()
    show_scores(game.rules, columns, by_side, game.totals[:sides], ranks)
    if game.over:
        winners = [columns[seat] for seat in game.winners if seat < sides]
        show_heading(Message("play.winners", count=len(winners), names=winners), "bold")


def widow_words(deal: Deal, names: Sequence[str], seat: int | None) -> Message:
    """Tells what a seat has seen of the widow, and who has taken it."""
    seen = deal.widow_seen_by(seat)
    hidden = len(deal.widow) - len(seen)
    cards: Argument = [*seen, Message("play.face-down", count=hidden)] if hidden else seen
    if deal.widow_taker is None:
        return Message("play.widow", cards=cards)
    taken = Message("play.widow-taken", name=names[deal.widow_taker], cards=cards)
    if hidden or not (cost := sum(map(deal.rules.points_of, seen))):
        return taken
    return Message("play.taken-for", taken=taken, points=points_text(deal.rules, cost))


def claim_words(deal: Deal, names: Sequence[str]) -> Message:
    assert deal.claimed is not None
    seat, cards, _ = deal.claimed
    return Message("play.claimed", name=names[seat], cards=cards)


def remarks(deal: Deal, names: Sequence[str]) -> Iterator[Message]:
    """Yields whatever made a finished deal score other than its tricks."""
    rules, result = deal.rules, deal.result
    assert result is not None

    def sides_of(seats: Sequence[int]) -> dict[int, str]:
        return {seat: side_name(rules, names, seat) for seat in seats if seat < len(rules.sides)}

    if deal.widow:
        yield widow_words(deal, names, None)
    if (shooter := result.shooter) is not None:
        name = side_name(rules, names, shooter) if rules.laws.shared_moon else names[shooter]
        yield Message("play.sun" if result.sun else "play.moon", name=name)
        if deal.moon_choice:
            yield Message(f"play.chose-{deal.moon_choice}", name=names[shooter])
    for name in sides_of(result.trickless).values():
        yield Message("play.no-trick", name=name, bonus=rules.no_trick_bonus)
    yield from _clear_remarks(result, list(sides_of(result.clear).values()))
    for seat, name in sides_of(result.reprieved).items():
        total = points_text(rules, result.before.totals[seat] + result.points[seat])
        lower = points_text(rules, result.after.totals[seat])
        yield Message("play.reprieve", name=name, total=total, lower=lower)
    if result.after.end_has_come and not result.after.over:
        yield Message("play.tiebreak")


def _clear_remarks(result: Result, clear: Sequence[str]) -> Iterator[Message]:
    after = result.after
    if clear:
        points = points_text(after.rules, -result.clear_share)
        key = "play.clear" if len(clear) == 1 else "play.clear-each"
        yield Message(key, names=clear, points=points)
    if after.carry:
        yield Message("play.carry-unpaid" if after.over else "play.carry-on", carry=after.carry)
