"""Text from files as people's editors and spreadsheets save them."""

import codecs
import json
import re

from hearts.core.errors import InputError, malformed, shown

# UTF-32's marks begin with UTF-16's, so they come first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_SAMPLE_BYTES = 65536
_DEEPEST_JSON = 64

_KANJI, _NARROW_KANA, _ACCENTED = (
    "[\u4e00-\u9fff\uf900-\ufaff]",
    "[\uff61-\uff9f]",
    "[À-ÖØ-öø-ÿŠšŽžŒœ]",
)
# What text seldom holds unless it was decoded wrongly, each with its weight.
_ODD_IN_JAPANESE = (
    (2, f"(?<=[a-z]){_KANJI}|{_KANJI}(?=[a-z])"),
    (1, f"(?<=[A-Z]){_KANJI}|{_KANJI}(?=[A-Z])"),
    (2, f"(?<!{_NARROW_KANA}){_NARROW_KANA}(?!{_NARROW_KANA})"),
    (2, f"{_NARROW_KANA}(?=[A-Za-z])"),
    (5, "[\x80\ue000-\uf8ff]"),
)
_ODD_IN_WESTERN = (
    (1, f"(?<![A-Za-z]){_ACCENTED}(?![A-Za-z])"),
    (2, f"(?!{_ACCENTED})[^\x00-\x7f‘’“”–—…€£\xa0°ºª«»·±]"),
    (1, "[‘’“”–—…](?=[^\x00-\x7f])"),
)


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a mark, or else Shift_JIS or Windows-1252."""
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.lstrip("\ufeff")
    raise malformed("not-text")


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return (encoding,)
    if b"\0" in data:
        return (_wide_encoding(data),)
    if _is_meant_as_utf8(data):
        return ("utf-8",)
    # Most short texts decode both ways, so take the one that people would sooner have written.
    first = re.search(rb"[\x80-\xff]", data)
    sample = data[max(0, first.start() - 1) :][:_SAMPLE_BYTES] if first else b""
    japanese = _oddness(sample.decode("cp932", errors="ignore"), _ODD_IN_JAPANESE)
    western = _oddness(sample.decode("cp1252", errors="ignore"), _ODD_IN_WESTERN)
    return ("cp932", "cp1252") if japanese <= western else ("cp1252", "cp932")


def _wide_encoding(data: bytes) -> str:
    """Without a mark, the byte order shows in where the zeros of plain letters fall."""
    zeros = [data[start::4].count(0) for start in range(4)]
    if min(zeros[2], zeros[3]) > len(data) // 8:
        return "utf-32-le"
    if min(zeros[0], zeros[1]) > len(data) // 8:
        return "utf-32-be"
    return "utf-16-be" if zeros[0] + zeros[2] > zeros[1] + zeros[3] else "utf-16-le"


def _is_meant_as_utf8(data: bytes) -> bool:
    """True of damaged UTF-8 too, which is better refused than read as something else."""
    text = data.decode("utf-8", errors="surrogateescape")
    damaged = len(text) - len(data.decode("utf-8", errors="ignore"))
    sound = len(text) - damaged - len(text.encode("ascii", errors="ignore"))
    return damaged == 0 or sound > 2 * damaged + 1


def _oddness(text: str, signs: tuple[tuple[int, str], ...]) -> int:
    return sum(weight * len(re.findall(pattern, text)) for weight, pattern in signs)


def read_json(text: str) -> object:
    if not text.strip():
        raise malformed("empty-file")
    try:
        value = json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise malformed("bad-json", line=error.lineno, column=error.colno) from None
    except InputError:
        raise
    except (RecursionError, ValueError):
        raise malformed("json-too-complex") from None
    if _is_too_deep(value):
        raise malformed("json-too-complex")
    return value


def _is_too_deep(value: object) -> bool:
    """From Python 3.14 the parser goes far deeper than the code that reads its result can."""
    level = [value]
    for _ in range(_DEEPEST_JSON):
        level = [
            inner
            for each in level
            if isinstance(each, list | dict)
            for inner in (each.values() if isinstance(each, dict) else each)
        ]
        if not level:
            return False
    return True


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for key, value in pairs:
        if key in fields:
            raise malformed("listed-twice", name="JSON", value=shown(key))
        fields[key] = value
    return fields
