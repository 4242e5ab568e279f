"""The words with which people label totals, and head the columns that hold no player's points.

A column is told by what it holds. Its heading only tips the balance where that leaves a doubt.
"""

import re
from functools import lru_cache

from hearts.pad.sheets.cells import plain

_LONGEST_HEADING = 40
_NUMBERED = r"(no|number|id|番号|数)?"
_KINDS = {
    "game": rf"(games?|match|spiel|partie|ゲーム|試合){_NUMBERED}",
    "deal": r"(deals?|rounds?|rd|rnd|hands?|no|nr|num|number|id|index|row|unnamed0|ラウンド)"
    rf"{_NUMBERED}|runde|manche|ronda|mano|rodada|#|回(戦|数|目)?|ディール|局|番号|通番|連番",
    "date": r"date|time|day|when|日付|日時|月日|年月日|時刻|時間|日",
    "name": r"(player|name)s?(name|id)?|who|名前|氏名|プレイヤー名?|参加者",
    "remark": r"notes?|comments?|remarks?|memo|pass(ing)?|direction|dealer"
    r"|.+moon|moon(shot|flag)?|winner|queen|seat"
    r"|メモ|備考|コメント|交換|カード交換|パス|親|配り手|ムーン|勝者|席",
    "total": r"(game\d+|第?\d+(試合|回戦|ゲーム)目?の?)?"
    r"((grand|sub|final|running)?(totals?|sums?)(scores?|points?|sofar)?|(総?合|総|小|累)?計(得?点)?)"
    r"|tot|σ|∑|final(scores?)?|overall|check(sum)?|diff(erence)?|トータル|総得点"
    r"|最終(結果|得点)|検算|チェック|誤?差|summe|gesamt|kontrolle",
    "summary": r"ranks?|ranking|place|position|average|avg|mean|wins?|moons|target"
    r"|順位|着順|平均点?|勝敗|優勝",
}
_PATTERNS = {kind: re.compile(words) for kind, words in _KINDS.items()}
_GAME_TITLE = re.compile(r"(game|match|spiel|partie|ゲーム|試合)\W{0,3}\d|\d ?(試合|ゲーム|戦目)")


def heading_kind(cell: str) -> str | None:
    """Returns a key of `_KINDS`, or None for any other text."""
    return _kind_of(cell) if 0 < len(cell) <= _LONGEST_HEADING else None


def names_a_deal(text: str) -> bool:
    """Says whether a label is such as 3, R3 or 第3回戦, which no player is called."""
    word, digits = re.subn(r"第?\d+", "", plain(text[:_LONGEST_HEADING]))
    return digits == 1 and (word in ("", "r", "g") or heading_kind(word) in ("deal", "game"))


def names_a_game(text: str) -> bool:
    """Says whether a line of text is a title such as "Game 2"."""
    return _GAME_TITLE.search(plain(text[: 2 * _LONGEST_HEADING])) is not None


@lru_cache(maxsize=1024)
def _kind_of(cell: str) -> str | None:
    text = re.sub(r"\(.*\)", "", plain(cell)) or plain(cell)
    word = re.sub(r"[\W_]", "", text) or text
    return next((kind for kind, pattern in _PATTERNS.items() if pattern.fullmatch(word)), None)
