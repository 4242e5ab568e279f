"""What loading a pad and reading a sheet cost, by size: `python -m benchmarks.pad`.

The cost of each unit must not grow with the size. Times are CPU times, the best of several runs.
"""

import time
import timeit
from functools import partial

from hearts import Rules
from hearts.app.pad_room import PadRoom, opened
from hearts.core.laws import MAX_DEALS
from hearts.pad.edits import MAX_ENTRIES
from hearts.pad.log import FORMAT, MAX_EDITS
from hearts.pad.sheets.reader import read_sheet
from hearts.pad.sheets.worksheets import MAX_WORKSHEETS
from hearts.pad.view import pad_contents
from tests.support.layouts import LAYOUTS, games_on_worksheets, games_side_by_side, written
from tests.support.pads import NAMES, numbers
from tests.support.workbooks import as_workbook

RUNS = 5
SEASONS = (5, 50, 500)


def points(number):
    return 1 + number % 20, 22 - number % 20, 1, 2


def log_of(edits, format=FORMAT):
    events = opened("me", "black-lady", Rules(), NAMES[:4])
    for edit in edits:
        stored = {"type": "edited", "edit": edit, "by": "me", "format": format}
        events.append({"seq": len(events) + 1, **stored})
    return partial(load, events)


def load(events):
    pad_contents("black-lady", PadRoom.fold(events, None).pad)


def add(number, after, entry):
    after = None if after < 0 else str(after)
    return {"id": str(number), "type": "add", "after": after, "entry": numbers(*entry)}


def deals_with(entries, edits):
    """Each deal is entered this many times, differently."""
    return log_of(add(n, n - n % entries - 1, points(n)) for n in range(edits))


def corrected_and_undone(edits):
    def of_deal(n):
        yield add(n, n - 1, points(n))
        yield {"id": f"c{n}", "type": "correct", "row": str(n), "entry": numbers(*points(n + 1))}
        yield {"id": f"u{n}", "type": "undo", "edit": f"c{n}"}
        yield {"id": f"r{n}", "type": "remove", "row": str(n)}
        yield {"id": f"v{n}", "type": "undo", "edit": f"r{n}"}

    return log_of(edit for n in range(edits // 5) for edit in of_deal(n))


def one_deal_of_rivals(edits):
    """Format 1 had no limit on rivals."""
    return log_of((add(n, -1, (n, 26 - n, 0, 0)) for n in range(edits)), format=1)


def workbook(deals, empty_worksheets=0):
    rows = [NAMES[:4], *map(points, range(deals))]
    return partial(read_sheet, as_workbook(Scores=rows, empty_worksheets=empty_worksheets))


def season(layout, games):
    made, data = written(layout, 1, games)
    return partial(read_sheet, data, code=made.preset, strict=False)


CASES = [
    ("Pad, one entry a deal", "edit", partial(deals_with, 1), (10, 100, MAX_DEALS)),
    ("Pad, corrections and undo", "edit", corrected_and_undone, (20, 200, MAX_EDITS)),
    (
        "Pad, every deal full of rivals",
        "edit",
        partial(deals_with, MAX_ENTRIES),
        (20, 200, MAX_EDITS),
    ),
    ("Pad of format 1, all rivals", "edit", one_deal_of_rivals, (20, 200, MAX_EDITS)),
    ("Workbook", "deal", workbook, (10, 100, MAX_DEALS)),
    # The workbook has two worksheets of its own.
    ("Workbook, sparse", "worksheet", lambda n: workbook(10, n - 2), (3, 30, MAX_WORKSHEETS)),
    *(
        (f"Season, {layout.__name__.replace('_', ' ')}", "game", partial(season, layout), SEASONS)
        for layout in LAYOUTS
        if layout not in (games_side_by_side, games_on_worksheets)
    ),
]


def main():
    for name, unit, make, sizes in CASES:
        print(name)
        for size in sizes:
            times = timeit.repeat(make(size), timer=time.process_time, number=1, repeat=RUNS)
            ms = min(times) * 1000
            print(f"{size:8} {unit}s: {ms:7.1f} ms, {ms / size:.3f} ms each")


if __name__ == "__main__":
    main()
