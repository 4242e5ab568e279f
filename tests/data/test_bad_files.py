"""A file that is not a whole data file is refused, and a bad item in one is left out."""

import asyncio
import gzip
import json
import random
from contextlib import suppress

import pytest

from hearts.app.archive.file import MAX_LINE_MB, MAX_TEXT_MB, MOST_LINES
from hearts.app.refusals import Refused
from hearts.core.errors import InputError
from tests.support.places import SHUFFLES, Place, all_that_shows, busy_life, file_of, lines_of


@pytest.fixture(scope="module")
def file():
    async def saved():
        SHUFFLES.seed(0)
        await busy_life(place := Place())
        return await place.save()

    return asyncio.run(saved())


def with_header(file, **fields):
    header, *items = lines_of(file)
    return file_of([{**header, **fields}, *items])


def first_line(file):
    return gzip.compress(gzip.decompress(file).splitlines(keepends=True)[0])


def flipped(file):
    return file[:-200] + bytes([file[-200] ^ 1]) + file[-199:]


MEGABYTE = gzip.compress(b" " * (1024 * 1024 - 1) + b"\n")
REFUSED = {
    "empty-file": [lambda file: b""],
    "not-a-data-file": [
        lambda file: b"A,B,C,D\n1,2,3,20\n",
        lambda file: b"\x89PNG\r\n\x1a\n" + bytes(range(256)),
        lambda file: gzip.compress(b'{"format": "other"}\n'),
        lambda file: b"[" * 100_000,
    ],
    "a-game-record": [lambda file: b'{\n  "format": "hearts-game",\n  "version": 1}'],
    "newer-file": [lambda file: with_header(file, version=3)],
    "cut-short": [
        lambda file: file[:20],
        lambda file: file[: len(file) // 2],
        lambda file: file[:-1],
        lambda file: gzip.decompress(file)[:-30],
        lambda file: gzip.decompress(first_line(file)),
    ],
    "damaged": [
        flipped,
        lambda file: with_header(file, browser={"a": float("nan")}),
        lambda file: file_of([*lines_of(file), {"kind": "other", "key": "0" * 20}]),
        lambda file: file_of([*lines_of(file), *[lines_of(file)[-1]] * 30]),
    ],
    "too-large-inside": [
        lambda file: first_line(file) + MEGABYTE * (MAX_TEXT_MB + 1),
        lambda file: first_line(file) + gzip.compress(b"x" * (MAX_LINE_MB * 1024 * 1024 + 1)),
        lambda file: first_line(file) + gzip.compress(b"\n" * (MOST_LINES + 1)),
    ],
}


@pytest.mark.parametrize(
    ("reason", "make"), [(reason, make) for reason, makers in REFUSED.items() for make in makers]
)
async def test_it_is_refused_by_name_and_changes_nothing(file, reason, make):
    place = Place()
    with pytest.raises(InputError) as refusal:
        await place.bring(make(file))
    assert refusal.value.reason == reason
    assert not any((await place.rows()).values())


async def test_it_reads_the_same_once_unpacked_and_saved_by_an_editor(file):
    packed, plain = Place(), Place()
    await packed.bring(file)
    await plain.bring(b"\xef\xbb\xbf" + gzip.decompress(file).replace(b"\n", b"\r\n").rstrip())
    assert await all_that_shows(plain) == await all_that_shows(packed)


async def test_a_game_with_an_illegal_card_is_left_out_and_the_rest_comes_in(file):
    lines = lines_of(file)
    steps = next(line for line in lines[1:] if line["kind"] == "table")["steps"]
    steps[-1] = steps[-2]
    report = await Place().bring(file_of(lines))
    assert (report["unreadable"], report["added"]["table"]) == (1, 3)


@pytest.mark.parametrize("value", [float("nan"), "\ud800"])
async def test_no_file_is_written_that_could_not_be_read(value):
    with pytest.raises(InputError):
        await Place().save(browser={"name": value})


ODD = [None, True, -1, 0, 3, 7, 10**30, 1.5, float("nan"), "", "QS", "\ud800", "/x.y", [], {}, [0]]


def places_in(value):
    """Yields each container within a value, with one of its keys."""
    for key in range(len(value)) if isinstance(value, list) else list(value):
        if not (isinstance(value, list) and isinstance(value[key], str) and key % 16):
            yield value, key
        if isinstance(value[key], list | dict) and key != "rules":
            yield from places_in(value[key])


@pytest.mark.parametrize("seed", range(20))
async def test_whatever_is_taken_from_an_altered_file_can_be_read_played_and_saved(file, seed):
    rng, lines, place = random.Random(seed), lines_of(file), Place()
    for line in lines[1:]:
        fixed = ("kind", "key", "parent")
        found = [(x, key) for x, key in places_in(line) if x is not line or key not in fixed]
        container, key = rng.choice([each for each in found if each[0] is not line.get("parent")])
        if rng.random() < 0.2:
            del container[key]
        else:
            container[key] = rng.choice(ODD)
    await place.bring(file_of(lines))
    json.dumps(await all_that_shows(place), allow_nan=False, ensure_ascii=False).encode()
    for table in await place.tables():
        await place("GET /tables/{id}/record", table["id"])
        with suppress(Refused):
            await place("POST /reviews/{id}/{deal}/{seat}/branches", table["id"], 0, 0)
    before = await place.rows()
    await place.bring(file_of(lines))
    assert (await place.rows())["logs"] == before["logs"]
    assert (await Place().bring(await place.save()))["unreadable"] == 0
