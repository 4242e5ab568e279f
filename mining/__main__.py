"""Mines puzzles from games between bots, and writes the bank: `python -m mining JOURNAL`"""

import argparse
from pathlib import Path

from hearts.learn.bank.course import COURSE_PUZZLES
from hearts.learn.bank.puzzles import FILE, id_of
from mining.journal import entries
from mining.mine import mine
from mining.writing import lines_of


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("journal", type=Path, help="keeps the finds; a run resumes from it")
    parser.add_argument("--seconds", type=float, default=1800, help="of CPU, earlier runs included")
    options = parser.parse_args()
    mine(options.journal, options.seconds)
    finds = (find for entry in entries(options.journal) for find in entry["finds"])
    lines = {id_of(line.partition("\t")[0]): line for line in lines_of(finds)}
    # The course's words are written for its positions, so those stay whatever else is found.
    old = {id_of(line.partition("\t")[0]): line for line in FILE.read_text("utf-8").splitlines()}
    lines |= {id: old[id] for id in sorted(COURSE_PUZZLES - lines.keys())}
    FILE.write_text("".join(f"{line}\n" for line in lines.values()), "utf-8", newline="\n")
    print(f"Wrote {len(lines)} puzzles to {FILE}")


if __name__ == "__main__":
    main()
