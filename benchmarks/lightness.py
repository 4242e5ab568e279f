"""What `import hearts` takes, and what the page weighs: `python -m benchmarks.lightness`."""

import gzip
import statistics
import subprocess
import sys
from pathlib import Path

import hearts
from hearts.locales import LANGUAGES

RUNS = 15
TIMED_IMPORT = (
    "import time; began = time.perf_counter(); import hearts; print(time.perf_counter() - began)"
)


def main():
    times = [
        float(subprocess.check_output([sys.executable, "-c", TIMED_IMPORT])) for _ in range(RUNS)
    ]
    print(f"import hearts: {statistics.median(times) * 1000:.0f} ms at the median of {RUNS}")

    assets = Path(hearts.__file__).parent / "server" / "static" / "assets"
    kilobytes = {
        path.name: len(gzip.compress(path.read_bytes())) / 1000
        for path in assets.iterdir()
        if path.suffix in (".js", ".css")
    }
    for language in LANGUAGES:
        others = tuple(f"{other}-" for other in LANGUAGES if other != language)
        total = sum(size for name, size in kilobytes.items() if not name.startswith(others))
        print(f"script and styles of every page, in {language}: {total:.0f} KB gzipped")


if __name__ == "__main__":
    main()
