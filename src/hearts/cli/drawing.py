"""Cards, prose and columns as a terminal shows them. Colour only repeats what the text says."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from rich.cells import cell_len
from rich.text import Text

from hearts.cli.console import screen, words
from hearts.core.cards import Card
from hearts.locales import Message

# Japanese may break between any two characters, but not before closing marks or after opening ones.
_UNBREAKABLE = re.compile(
    r"[(「]*(?:[!-'*-~¡-\u2fff]+[点枚人]?|[ァ-ー]+|\S)[)」、。・ーァィゥェォッャュョっゃゅょ,.:]* *"
)
_WIDEST_PROSE = 88


def is_red(card: Card) -> bool:
    return card.suit in "DH"


def card_text(card: Card, *, marked: bool = False) -> Text:
    text = Text(card.label, "red" if is_red(card) else "")
    if marked:
        text.stylize("bold underline")
    return text


def cards_text(cards: Iterable[Card]) -> Text:
    """Returns the cards in a row, with a wider gap between suits."""
    text, suit = Text(), None
    for card in cards:
        text.append("" if suit is None else " " if card.suit == suit else "   ")
        text.append(card_text(card))
        suit = card.suit
    return text


def prose(message: Message | str, style: str = "") -> Text:
    """Returns the words, with the red cards among them in red."""
    text = Text(words(message), style)
    text.highlight_regex("[♦♥](?:10|[2-9JQKA])", "red")
    return text


def wrapped(text: str, width: int) -> Iterator[str]:
    line = ""
    for piece in _UNBREAKABLE.findall(text):
        if line and cell_len(line + piece.rstrip()) > width:
            yield line.rstrip()
            line = ""
        line += piece
    yield line.rstrip()


def show_prose(message: Message | str, style: str = "", indent: int = 0) -> None:
    """Wraps the words for a person. Through a pipe, a paragraph stays one line."""
    text = words(message)
    width = min(screen().width, _WIDEST_PROSE) - indent
    for line in wrapped(text, width) if screen().is_terminal else [text]:
        screen().print(prose(" " * indent + line, style), soft_wrap=True)


def show_heading(message: Message | str, style: str = "bold cyan", indent: int = 0) -> None:
    """Shows words after an empty line."""
    screen().print()
    show_prose(message, style, indent)


def padded(text: Text | str, width: int, side: str = "left") -> Text:
    cell = Text(text) if isinstance(text, str) else text
    gap = max(0, width - cell.cell_len)
    before = {"left": 0, "right": gap, "centre": gap // 2}[side]
    return Text.assemble(" " * before, cell, " " * (gap - before))


def show_columns(rows: Sequence[Sequence[Text | str]], *, numbers: bool = False) -> None:
    """Shows rows in aligned columns. `numbers` sets all but the first against the right."""
    cells = [[Text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows]
    widths = [max(cell.cell_len for cell in column) for column in zip(*cells, strict=True)]
    sides = ["left", *["right" if numbers else "left"] * (len(widths) - 1)]
    lines = [
        Text.assemble("  ", Text("   ").join(map(padded, row, widths, sides))) for row in cells
    ]
    for line in lines:
        line.rstrip()
    screen().print(Text("\n").join(lines), soft_wrap=True)


@contextmanager
def progress_bar(total: int, description: str = "") -> Iterator[Callable[..., None]]:
    """Shows a bar on stderr, if that is a terminal. Yields Rich's `update` for it."""
    from rich import progress

    bar = progress.Progress(
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        progress.TextColumn("{task.description}", markup=False),
        console=screen(stderr=True),
        transient=True,
        redirect_stdout=False,
        disable=not screen(stderr=True).is_terminal,
    )
    with bar:
        yield partial(bar.update, bar.add_task(description, total=total))
