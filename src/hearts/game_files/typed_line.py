"""One line of a game as a person types it: a trick, a hand, the players' names or a heading."""

import re
import unicodedata
from typing import Literal, NamedTuple

from hearts.core.cards import Card, read_card
from hearts.core.errors import malformed, shown
from hearts.core.laws import MAX_PLAYERS, MIN_PLAYERS
from hearts.game_files.transcript import COMPASS, broken, read_dotted_hand

MAX_LINE_LENGTH = 1000

_SYMBOL = "[♣♧♦♢◆◇♥♡❤♠♤]"
_SUIT = rf"(?:{_SYMBOL}|クラブ|クローバー|ダイヤ|ハート|スペード)"
_RANK = "(?:10|[2-9TJQKA]|ジャック|クイーン|キング|エース)"
_START, _END = "(?<![0-9A-Z\u00c0-\u024f'])", "(?![0-9A-Z\u00c0-\u024f'])"
_CARD = re.compile(
    rf"""{_SUIT} [の\ ]? {_RANK} (?: {_END} | (?<={_SYMBOL}.)(?=[NESW]:) )
       | {_START} {_RANK} {_SUIT}
       | {_START} (?: {_RANK}[CDHS] | [CDHS]{_RANK} ) {_END} (?!\ *:)
       | {_START} (?:{_RANK}|ten|jack|queen|king|ace) \ of\ (?:club|diamond|heart|spade)s?""",
    re.IGNORECASE | re.VERBOSE,
)
_RUN = re.compile(rf"({_SYMBOL})((?:10|[2-9TJQKA,\s-])*)", re.IGNORECASE)
_DOTTED = re.compile(r"(?:[0-9TJQKA-]*\.){3}[0-9TJQKA-]*", re.IGNORECASE)
_WHOLE_HAND = re.compile(
    rf":\s*(?:{_SYMBOL}|(?=[\w.-]{{10}})(?=\S*[TJQKA]){_DOTTED.pattern})", re.I
)
_MISTYPED = re.compile(
    rf"(?<=:) *[^\s:,?-]+|\b\d+[A-Z]\b|\b[CDHS]\d+\b|{_SYMBOL}\w*", re.IGNORECASE
)
_NUMBERED = re.compile(
    r"\W*+(?:(?:trick|トリック)\W*(\d{1,3})|第?\s*(\d{1,3})\s*(?:トリック|巡)目?|T(\d{1,2})\s*[:.])",
    re.IGNORECASE,
)
_BARE_NUMBER = re.compile(r"\W*(\d{1,2})\b")
_HEADING = re.compile(
    r"\W*(?:(?:deal|round|board|game|hand|ラウンド|ゲーム)\W*\d+|第?\d+\s*(?:ラウンド|回戦|ゲーム))\W*$",
    re.IGNORECASE,
)
_PLAYERS = re.compile(r"\W*(?:players|seats|プレイヤー|プレーヤー|参加者|席順)\s*:(.+)", re.I)
_HAND = re.compile(r"(?:['’]s )?\bhand\b(?: of\b)?|の?手札", re.IGNORECASE)
_WIDOW = re.compile(r"\W*(?:widow|kitty|場札|余り札)\W*$", re.IGNORECASE)
_PASS = re.compile(r"\b(?:pass(?:e[sd])?|received?)\b|交換|パス|渡[しす]|受け取", re.IGNORECASE)
_LEAD_MARK = re.compile(r"\((?:lead|led|親)\)|\b(?:leads?|led|plays?|played)\b", re.IGNORECASE)
_TRICK_COLUMN = ("", "#", "no", "no.", "trick", "トリック")
_PUNCTUATION = " \t,;:=|/>*\"'()[]-–—→⇒、。・.!?「」【】"
_POINTS = {
    name: seat
    for seat, names in enumerate(("north 北", "east 東", "south 南", "west 西"))
    for name in (COMPASS[seat].lower(), *names.split(), names[-1] + "家")
}


class TypedLine(NamedTuple):
    kind: Literal["trick", "hand", "widow", "players", "columns", "heading", "blank", "prose"]
    cards: tuple[Card, ...] = ()
    names: tuple[str, ...] = ()
    """For a trick, it names each card's player, or only the leader, or nobody."""
    number: int | None = None
    """The trick's number, from 1."""
    mistyped: str = ""
    """A word that stands where a card should. It is to blame if the trick is a card short."""


def compass_point(name: str) -> int | None:
    """Returns 0 for North, and so on clockwise."""
    return _POINTS.get(name.casefold())


def has_cards(text: str) -> bool:
    """Tells whether an early line holds several cards, as a trick or a hand does."""
    lines = (line[:MAX_LINE_LENGTH] for line in _plain(text[:100_000]).splitlines())
    return any(len(_CARD.findall(line)) > 1 or _WHOLE_HAND.search(line) for line in lines)


def read_line(written: str) -> TypedLine:
    if len(written) > MAX_LINE_LENGTH:
        raise broken("long-line", most=MAX_LINE_LENGTH)
    text = _plain(written).strip()
    if not text.strip(",;\t"):
        return TypedLine("blank")
    if _HEADING.match(text):
        return TypedLine("heading")
    text = re.split(r"(?:^|\s)(?:#(?!\d|[,\t])|//)", text)[0]
    if listed := _PLAYERS.match(text):
        names = _fields(listed[1]) if re.search("[,、;|\t]", listed[1]) else listed[1].split()
        return TypedLine("players", names=tuple(filter(None, names)))
    return _hand(text) or _trick(text) or _without_cards(text)


def _plain(text: str) -> str:
    return re.sub("[\ufe0e\ufe0f\ufeff\u200b]", "", unicodedata.normalize("NFKC", text))


def _fields(text: str) -> list[str]:
    return [field.strip(' "') for field in re.split("[,、;|\t]", text.strip("|"))]


def _name(text: str) -> str:
    return " ".join(_LEAD_MARK.sub("", text).strip(_PUNCTUATION).split())


def _hand(text: str) -> TypedLine | None:
    """A hand may be written suit by suit, and is longer than any trick unless it says `hand`."""
    label, _, rest = text.rpartition(":")
    if _CARD.search(label) or _NUMBERED.match(label):
        return None
    if _DOTTED.fullmatch(rest := rest.strip()) and label:
        cards = read_dotted_hand(rest)
    elif not _RUN.sub("", rest).strip() and label:
        runs = ((suit, re.findall(r"10|\w", ranks)) for suit, ranks in _RUN.findall(rest))
        cards = [read_card(suit + rank) for suit, ranks in runs for rank in ranks]
    else:
        return None
    if len(cards) <= MAX_PLAYERS and not (cards and _HAND.search(label)):
        return None
    return TypedLine("hand", tuple(cards), (_name(_HAND.sub("", label)),))


def _trick(text: str) -> TypedLine | None:
    numbered = _NUMBERED.match(text)
    number = int("".join(filter(None, numbered.groups()))) if numbered else None
    text = text[numbered.end() :] if numbered else text
    found, gaps = _CARD.findall(text), _CARD.split(text)
    if numbered and not found and (word := _mistyped(gaps) or _name(text)):
        raise malformed("bad-card", value=shown(word))
    # A sentence may hold a word such as "as", which reads as a card.
    if not found or (len(found) == 1 and not numbered and len(text.split()) > 4):
        return None
    mistyped = _mistyped([re.sub(r"^\W*\d*\W+", "", gaps[0]), *gaps[1:]])
    cards, (*labels, rest) = tuple(map(read_card, found)), map(_name, gaps)
    if _PASS.search(labels[0]):
        raise broken("pass-line")
    if _WIDOW.match(labels[0]):
        return TypedLine("widow", cards)
    if not any(labels[1:]) and (len(cards) > MAX_PLAYERS or _HAND.search(labels[0])):
        if rest:
            raise malformed("bad-card", value=shown(rest))
        return TypedLine("hand", cards, (_name(_HAND.sub("", labels[0])),))
    # A bare number is the trick's, unless every card has one, for its seat.
    if number is None and (bare := _BARE_NUMBER.match(labels[0])):
        after = _name(labels[0][bare.end() :])
        if after or not (labels[1:] and labels[1].isdigit()):
            number, labels[0] = int(bare[1]), after
    if not labels[0] and rest and all(labels[1:]) and (labels[1:] or "(" in gaps[-1]):
        labels = [*labels[1:], rest]  # Each name follows its card.
    if any(labels[1:]):
        return TypedLine("trick", cards, tuple(labels), number, mistyped)
    return TypedLine("trick", cards, tuple(filter(None, labels)), number, mistyped)


def _mistyped(gaps: list[str]) -> str:
    found = _MISTYPED.search(" , ".join(gaps))
    return found[0].strip() if found else ""


def _without_cards(text: str) -> TypedLine:
    """A row of names may head columns of cards."""
    is_table = bool(re.search("[,;|\t]", text))
    names = _fields(text) if is_table else text.split()
    names = names[1:] if names and names[0].casefold() in _TRICK_COLUMN else names
    if names and names[-1].casefold() in ("winner", "勝者"):
        names.pop()
    are_points = all(compass_point(name) is not None for name in names)
    are_names = is_table and all(map(_name, names))
    if MIN_PLAYERS <= len(names) <= MAX_PLAYERS and (are_points or are_names):
        return TypedLine("columns", names=tuple(names))
    return TypedLine("prose")
