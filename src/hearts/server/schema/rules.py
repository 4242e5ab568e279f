"""Rules, as the browser is told them."""

from typing import Literal

from hearts.server.schema.common import Answer, CardText, Phrase


class Options(Answer):
    players: int
    removed: list[CardText]
    passing: Literal["left", "right", "rotate", "none"] | list[int]
    pass_count: int
    unpassable: list[CardText]
    opening: Literal["lowest-club", "any-club", "rotate"]
    first_trick_points: bool
    break_hearts: Literal["off", "hearts", "penalty"]
    queen_escape: bool
    points: dict[CardText, int]
    no_trick_bonus: int
    moon: Literal["shooter", "others", "best", "off"]
    sun: bool
    reprieves: dict[str, int]
    target: int
    ends: Literal["exceed", "reach"]
    deals: int | None
    ties: Literal["share", "play-on"]
    show_minus: bool


class RulesInfo(Answer):
    preset: str
    code: str
    """Names these rules in a link."""
    options: Options
    changed: list[str]
    """The options that differ from the preset."""
    differences: list[Phrase]
    """The same, in words."""
    hand_size: int
    pot: int
    card_points: dict[CardText, int]
    """Every card in play that is worth anything."""
    lowest_club: CardText | None
    """The club that opens a deal, where one does."""
    pass_directions: list[Phrase]
    """The name of each pass offset, from 0 to players - 1."""
    offered_removals: list[list[CardText]]
    """The usual choices of cards to take out for this number of players, the default first."""


class Picture(Answer):
    card: CardText
    caption: Phrase | None
    marked: bool


class Paragraph(Answer):
    text: Phrase
    pictures: list[Picture]


class Section(Answer):
    name: str
    title: Phrase
    paragraphs: list[Paragraph]


class Variant(Answer):
    title: Phrase
    text: Phrase
    code: str


class Rulebook(Answer):
    rules: RulesInfo
    sections: list[Section]
    variants: list[Variant]
