"""Text from files as people's editors and spreadsheets save them."""

import json
import math
import re

from hearts.core.errors import InputError, malformed, shown
from hearts.locales import Language, Message

_UNICODE = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
_ENCODINGS = {"ja": [*_UNICODE, "cp932"], "en": [*_UNICODE, "cp932", "cp1252"]}
_DEEPEST_JSON = 64


def readings(data: bytes, language: Language, encoding: str | None = None) -> dict[str, str]:
    """Returns each different text that the bytes could be, by its encoding."""
    from charset_normalizer import from_bytes  # Most runs read no file.

    # At its usual threshold the library throws away true readings of short files.
    tried = [encoding] if encoding else _ENCODINGS[language]
    matches = from_bytes(data, cp_isolation=tried, threshold=math.inf)
    texts = {each.encoding: str(each).lstrip("\ufeff") for each in matches if "\0" not in str(each)}
    if "utf_8" in texts:
        return {"utf_8": texts["utf_8"]}
    # Any even number of bytes is UTF-16 of some kind, but not with lines or fields in it.
    if found := {name: text for name, text in texts.items() if re.search("[\r\n,]", text)}:
        return found
    if encoding:
        raise InputError("not-text", Message("sheet.not-in-encoding", name=shown(encoding)))
    raise malformed("not-text")


def decode(data: bytes) -> str:
    """Reads a record, which may be in Unicode or Shift_JIS."""
    text, *others = readings(data, "ja").values()
    if others:
        raise malformed("not-text")
    return text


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
