"""`hearts serve`, dealing by the name of the running test, so that its cards never change.

One server outlives many tests, so it reads that name from a file before every deal.
"""

import os
import sys
from collections import Counter
from functools import partial
from pathlib import Path
from zlib import crc32

from hearts.core.shuffle import shuffled

TEST_NAME_FILE = "HEARTS_TEST_NAME_FILE"

_dealt = Counter()


def seeded_hands(rules, number):
    test = Path(os.environ[TEST_NAME_FILE]).read_text("utf-8")
    _dealt[test, rules, number] += 1
    seed = crc32(test.encode()) + _dealt[test, rules, number]
    return shuffled(rules, seed=seed, number=number)


if __name__ == "__main__":
    from hearts.cli import main
    from hearts.server import application

    application.Services = partial(application.Services, dealer=seeded_hands, bot_seed=0)
    sys.exit(main())
