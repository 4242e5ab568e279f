"""Text from files as people's editors and spreadsheets save them."""

import codecs
import json

from hearts.core.errors import InputError, malformed, shown

# UTF-32's marks begin with UTF-16's, so they come first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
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
        return ("utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le",)
    if _reads_as_japanese(data):
        return ("utf-8", "cp932")
    return ("utf-8", "cp1252", "cp932")


def _reads_as_japanese(data: bytes) -> bool:
    """Western accents often decode as Shift_JIS too, but as rare kanji amid Latin letters."""
    text = data.decode("cp932", errors="replace")
    if "\ufffd" in text:
        return False
    wide = [character.encode("cp932", errors="replace") for character in set(text)]
    common_kanji_or_kana = any(
        len(code) == 2 and code[0] < 0x99 and code[0] != 0x92 for code in wide
    )
    return common_kanji_or_kana or "".join(map(_half_width_kana, text)).count("kk") > 0


def _half_width_kana(character: str) -> str:
    return "k" if "\uff61" <= character <= "\uff9f" else " "


def read_json(text: str) -> object:
    if not text.strip():
        raise malformed("empty-file")
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise malformed("bad-json", line=error.lineno, column=error.colno) from None
    except InputError:
        raise
    except (RecursionError, ValueError):
        raise malformed("json-too-complex") from None


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for key, value in pairs:
        if key in fields:
            raise malformed("listed-twice", name="JSON", value=shown(key))
        fields[key] = value
    return fields
