"""The data file: lines of JSON under gzip, of which the first is a header (docs/formats.md)."""

import gzip
import io
import json
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from hearts.app.ids import is_id
from hearts.app.refusals import Refused, refused
from hearts.club.limits import MOST_CHANGES
from hearts.core import checks
from hearts.core.errors import InputError, malformed, shown
from hearts.core.record import FORMAT as RECORD_FORMAT
from hearts.core.text import read_json

FORMAT = "hearts-data"
VERSION = 2
"""Version 2 added clubs. A file with none is written as 1, which earlier releases read."""

MAX_FILE_MB = 20
MAX_TEXT_MB = 200
MAX_LINE_MB = 4
MOST_LINES = 100_000
MOST_VERSIONS = 10
"""A game or pad may have gone on in so many different ways."""
GAMES_IN_A_LINE = 1000
"""A club with more takes several lines."""

_LOGS = ("table", "pad", "challenge")
KINDS = (*_LOGS, "club", "record", "reviews", "practice")
FOLDERS = {"table": "tables", "record": "reviews", "challenge": "challenges"}
"""A table may come from these kinds of item, and its `parent` is then a path in this folder."""

_MB = 1024 * 1024
MAX_FILE_BYTES = MAX_FILE_MB * _MB
_GZIP = b"\x1f\x8b"


class Line(NamedTuple):
    """One item, kept compressed so that a whole file takes little memory."""

    kind: str
    key: str
    packed: bytes
    size: int
    parent: tuple[str, str] | None = None
    """The kind and key of the item that it comes from, or is about."""
    listed: bool = True
    follows: str | None = None
    """The key of the pad before it in an evening."""

    @classmethod
    def of(cls, kind: str, key: str, fields: Mapping[str, object]) -> "Line":
        text = _json({"kind": kind, "key": key, **fields})
        if len(text) > MAX_LINE_MB * _MB:
            raise ValueError("a reader would refuse the whole file for this line")
        return cls(kind, key, zlib.compress(text, 1), len(text))

    def fields(self) -> dict[str, Any]:
        fields: dict[str, Any] = json.loads(zlib.decompress(self.packed))
        return fields


class Contents(NamedTuple):
    lines: list[Line]
    browser: dict[str, Any]
    """What the page keeps for itself, such as its settings."""
    unreadable: int
    """Damage kept so many items out of the file."""


def write_file(contents: Contents) -> bytes:
    """Refuses to write a file that could not be read."""
    lines = contents.lines
    version = VERSION if any(line.kind == "club" for line in lines) else 1
    header = {"format": FORMAT, "version": version, "lines": len(lines)}
    first = _json({**header, "unreadable": contents.unreadable, "browser": contents.browser})
    saved = io.BytesIO()
    with gzip.GzipFile(fileobj=saved, mode="wb", compresslevel=6, mtime=0) as file:
        file.write(first)
        for line in lines:
            file.write(zlib.decompress(line.packed))
    text_size = len(first) + sum(line.size for line in lines)
    if saved.tell() > MAX_FILE_BYTES or text_size > MAX_TEXT_MB * _MB or len(lines) > MOST_LINES:
        raise refused(413, "data.too-much-to-save", megabytes=MAX_FILE_MB)
    return saved.getvalue()


def read_file(data: bytes) -> Contents:
    """Checks the file as a whole. What each line says is checked when it is taken in."""
    if len(data) > MAX_FILE_BYTES:
        raise refused(413, "error.file-too-large", megabytes=MAX_FILE_MB)
    try:
        header = _read_header(data)
        # Unpacking is far quicker than parsing, so the size is checked in a pass of its own.
        size = 0
        for count, text in enumerate(_lines(data)):
            if (size := size + len(text)) > MAX_TEXT_MB * _MB or count > MOST_LINES:
                raise _too_large()
        texts = (text for text in _lines(data) if text.strip())
        next(texts)
        return _read_contents(header, texts)
    except EOFError:
        raise refused(400, "data.cut-short") from None
    except (OSError, zlib.error):
        raise refused(400, "data.damaged") from None


def read_browser(value: object) -> dict[str, Any]:
    """Takes any object that can be sent back as strict JSON."""
    fields = {str(name): each for name, each in checks.table("browser", value, most=1000).items()}
    try:
        json.dumps(fields, allow_nan=False, ensure_ascii=False).encode()
    except ValueError:
        raise malformed("not-a-table", name="browser", value=shown(value)) from None
    return fields


def read_key(value: object) -> str:
    if not (isinstance(value, str) and is_id(value)):
        raise ValueError("not a key")
    return value


def _lines(data: bytes) -> Iterator[bytes]:
    """A file that a phone or a computer has unpacked reads the same."""
    file = gzip.GzipFile(fileobj=io.BytesIO(data)) if data.startswith(_GZIP) else io.BytesIO(data)
    while text := file.readline(MAX_LINE_MB * _MB + 1):
        if len(text) > MAX_LINE_MB * _MB:
            raise _too_large()
        yield text


def _read_header(data: bytes) -> dict[str, Any]:
    if not data.strip():
        raise refused(400, "error.empty-file")
    if RECORD_FORMAT.encode() in data[:100]:
        raise refused(400, "data.a-game-record")
    first = b""
    try:
        first = next((text for text in _lines(data) if text.strip()), b"")
        header = _parsed(first)
    except (InputError, UnicodeError) as error:
        if isinstance(error, Refused) and data.startswith(_GZIP):
            raise
        if FORMAT.encode() in first[:100]:
            raise refused(400, "data.damaged") from None
        header = None
    if not isinstance(header, dict) or header.get("format") != FORMAT:
        raise refused(400, "data.not-a-data-file")
    version = checks.whole_number("version", header.get("version"), 1, 1_000_000)
    if version > VERSION:
        raise refused(400, "data.newer-file", version=version, newest=VERSION)
    return header


def _read_contents(header: Mapping[str, Any], texts: Iterable[bytes]) -> Contents:
    lines = []
    try:
        for text in texts:
            if not text.endswith(b"\n") and not text.rstrip().endswith(b"}"):
                raise EOFError
            lines.append(_read_line(text))
        promised = checks.whole_number("lines", header["lines"], 0, MOST_LINES)
        unreadable = checks.whole_number("unreadable", header["unreadable"], 0, MOST_LINES)
        browser = read_browser(header["browser"])
    except (ValueError, KeyError, TypeError):
        raise refused(400, "data.damaged") from None
    if len(lines) < promised:
        raise EOFError
    # Each line is compared with whole logs, so many lines about one log would cost too much.
    versions = Counter((line.kind, line.key) for line in lines if line.kind in _LOGS)
    if len(lines) > promised or max(versions.values(), default=0) > 2 * MOST_VERSIONS:
        raise refused(400, "data.damaged")
    parts = Counter(line.key for line in lines if line.kind == "club")
    if max(parts.values(), default=0) > MOST_CHANGES // GAMES_IN_A_LINE:
        raise refused(400, "data.damaged")
    return Contents(lines, browser, unreadable)


def _read_line(text: bytes) -> Line:
    fields, parent = _parsed(text), None
    kind, key = checks.one_of("kind", fields["kind"], KINDS), read_key(fields["key"])
    if fields.get("parent") is not None:
        source, source_key = fields["parent"]
        parent = checks.one_of("parent", source, tuple(FOLDERS)), read_key(source_key)
    listed = fields.get("listed") is not False
    follows = read_key(fields["follows"]) if "follows" in fields else None
    return Line(kind, key, zlib.compress(text, 1), len(text), parent, listed, follows)


def _parsed(text: bytes) -> Any:
    return read_json(text.decode("utf-8-sig"))


def _json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode() + b"\n"


def _too_large() -> Refused:
    return refused(413, "data.too-large-inside")
