"""The parts of a rules page."""

from collections.abc import Iterable

from typing_extensions import TypedDict

from hearts.core.cards import Card
from hearts.core.rules import Rules
from hearts.locales import Argument, Message
from hearts.locales.phrase import Phrase


class Picture(TypedDict):
    card: str
    caption: Phrase | None
    marked: bool
    """The card wins or matters."""


class Paragraph(TypedDict):
    text: Phrase
    pictures: list[Picture]


class Section(TypedDict):
    name: str
    title: Phrase
    paragraphs: list[Paragraph]


def phrase(key: str, /, **args: Argument) -> Message:
    return Message(f"rulebook.{key}", **args)


def by_side(rules: Rules) -> str:
    """Returns the ending of a key whose sentence speaks of sides where there are any."""
    return "-side" if rules.teams else ""


def picture(card: Card, caption: Message | None = None, marked: bool = False) -> Picture:
    return {"card": str(card), "caption": caption.to_json() if caption else None, "marked": marked}


def told(key: str, pictures: Iterable[Picture] = (), /, **args: Argument) -> Paragraph:
    return {"text": phrase(key, **args).to_json(), "pictures": list(pictures)}
