"""`python -m hearts` is the `hearts` command."""

import sys

from hearts.cli import main

if __name__ == "__main__":
    sys.exit(main())
