"""The words with which people head the rows and columns that hold no player's points."""

import re
from functools import lru_cache

from hearts.pad.sheets.cells import plain

_LONGEST_HEADING = 40
_KINDS = {
    "deal": r"(deals?|rounds?|rd|rnd|hands?|games?|no|nr|num|number|id|index|row|unnamed0)"
    r"(no|number)?|runde|spiel|manche|partie|ronda|mano|rodada"
    r"|#|ラウンド(数|番号)?|回(戦|数|目)?|ゲーム|ディール|局|番号|試合|通番|連番",
    "date": r"date|time|day|when|日付|日時|月日|年月日|時刻|時間|日",
    "remark": r"notes?|comments?|remarks?|memo|pass(ing)?|direction|dealer|moon|winner|queen"
    r"|names?|players?|メモ|備考|コメント|交換|カード交換|パス|親|配り手|ムーン|勝者|名前",
    "total": r"(grand|sub|final|running)?(totals?|sums?)(scores?|points?|sofar)?|tot|σ|∑"
    r"|final(scores?)?|overall|check(sum)?|diff(erence)?"
    r"|(総?合|総|小|累)?計(得?点)?|トータル|総得点"
    r"|最終(結果|得点)|検算|チェック|誤?差|summe|gesamt|kontrolle",
    "summary": r"ranks?|ranking|place|position|average|avg|mean|wins?|moons|target"
    r"|順位|着順|平均点?|勝敗|優勝",
}
_PATTERNS = {kind: re.compile(words) for kind, words in _KINDS.items()}


def heading_kind(cell: str) -> str | None:
    """`deal`, `date`, `remark`, `total` or `summary`; None for anything else."""
    return _kind_of(cell) if len(cell) <= _LONGEST_HEADING else None


@lru_cache(maxsize=1024)
def _kind_of(cell: str) -> str | None:
    text = re.sub(r"\(.*\)", "", plain(cell)) or plain(cell)
    word = re.sub(r"[\W_]", "", text) or text
    return next((kind for kind, pattern in _PATTERNS.items() if pattern.fullmatch(word)), None)
