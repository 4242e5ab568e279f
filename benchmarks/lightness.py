"""What `import hearts` takes, and what the page weighs: `python -m benchmarks.lightness`."""

import statistics
import subprocess
import sys

from hearts.locales import LANGUAGES
from tests.support.page_weight import all_pages_bytes, page_bytes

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
        pages = page_bytes(language)
        print(
            f"script and styles in {language}, gzipped:"
            f" {pages['index.html'] / 1000:.0f} KB for the first screen and the table,"
            f" {max(pages.values()) / 1000:.0f} KB for the heaviest page,"
            f" {all_pages_bytes(language) / 1000:.0f} KB for all pages together"
        )


if __name__ == "__main__":
    main()
