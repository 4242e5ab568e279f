"""What `import hearts` takes, and what the page weighs: `python -m benchmarks.lightness`."""

import statistics
import subprocess
import sys

from hearts.locales import LANGUAGES
from tests.support.page_weight import first_screen_files, weight

RUNS = 15
TIMED_IMPORT = (
    "import time; began = time.perf_counter(); import hearts; print(time.perf_counter() - began)"
)


def main():
    times = [
        float(subprocess.check_output([sys.executable, "-c", TIMED_IMPORT])) for _ in range(RUNS)
    ]
    print(f"import hearts: {statistics.median(times) * 1000:.0f} ms at the median of {RUNS}")

    for language in LANGUAGES:
        kilobytes = weight(first_screen_files(language)) / 1000
        print(f"script and styles of the first screen in {language}, gzipped: {kilobytes:.0f} KB")


if __name__ == "__main__":
    main()
