"""The parts of a rules page."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from hearts.core.cards import Card
from hearts.locales import Argument, Message


@dataclass(frozen=True, slots=True)
class Picture:
    card: Card
    caption: Message | None = None
    marked: bool = False
    """The card that wins or matters."""


@dataclass(frozen=True, slots=True)
class Paragraph:
    text: Message
    pictures: tuple[Picture, ...] = ()


@dataclass(frozen=True, slots=True)
class Section:
    name: str
    title: Message
    paragraphs: tuple[Paragraph, ...]

    @classmethod
    def of(cls, name: str, paragraphs: Iterable[Paragraph]) -> Section:
        return cls(name, Message(f"rulebook.title-{name}"), tuple(paragraphs))


def phrase(key: str, /, **args: Argument) -> Message:
    return Message(f"rulebook.{key}", **args)


def told(key: str, pictures: Iterable[Picture] = (), /, **args: Argument) -> Paragraph:
    return Paragraph(phrase(key, **args), tuple(pictures))
