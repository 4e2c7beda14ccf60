"""Check the scorer against someone else's colours: python -m benchmarks.scoring GAMES.csv

The file has the columns target, guess and colors.
"""

import argparse
import csv
import sys
from pathlib import Path

from game.rules.scoring import score


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path)
    rows = list(csv.DictReader(parser.parse_args().games.read_text().splitlines()))
    wrong = [row for row in rows if score(row["target"], row["guess"]) != row["colors"]]
    print(f"{len(rows) - len(wrong):,} of {len(rows):,} rows agree", *wrong[:10], sep="\n")
    sys.exit(bool(wrong))


if __name__ == "__main__":
    main()
