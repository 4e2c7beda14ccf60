"""Rebuild the word bank's fixtures from SCOWL, WordNet and three npm packages."""

import argparse
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from game.rules.words import LENGTHS
from tools.word_bank.bank import build_bank
from tools.word_bank.downloads import CACHE
from tools.word_bank.errors import BuildError
from tools.word_bank.fixtures import FIXTURES, OTHER_LENGTHS, write_childrens_words, write_fixture
from tools.word_bank.labels import LISTS, read_labels
from tools.word_bank.npm import read_dale_chall
from tools.word_bank.rating import rate
from tools.word_bank.sources import read_sources

DIRECTORIES = {
    "--scowl": ("SCOWL's word lists", Path("/usr/share/dict/scowl")),
    "--wordnet": ("WordNet's database", Path("/usr/share/wordnet")),
    "--tarballs": ("the npm tarballs, fetched if missing", CACHE),
    "--lists": ("the model-labelled lists", LISTS),
    "--output": ("where to write the fixtures", FIXTURES),
}


def main(arguments: Sequence[str] | None = None) -> None:
    options = _parser().parse_args(arguments)
    try:
        _build(options)
    except (BuildError, OSError) as error:
        sys.exit(f"error: {error}")


def _build(options: argparse.Namespace) -> None:
    labels = read_labels(options.lists)
    bank = build_bank(read_sources(options.scowl, options.wordnet, options.tarballs), labels)
    easy_words = read_dale_chall(options.tarballs)
    for length in options.lengths:
        words = rate([word for word in bank if len(word.text) == length], bank)
        path = write_fixture(words, options.output / f"words-{length}.json")
        roles = Counter(word.role for word in words)
        defined = sum(bool(word.definition) for word in words)
        print(
            f"{path.name}: {roles['target'] + roles['guess']} accepted, "
            f"{roles['target']} targets ({defined} defined), {roles['blocked']} blocked",
            flush=True,
        )
    slurs = (word for word in bank if len(word.text) not in LENGTHS)
    write_fixture(slurs, options.output / OTHER_LENGTHS)
    write_childrens_words(bank, easy_words, options.output)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m tools.word_bank", description=__doc__)
    parser.add_argument(
        "--lengths",
        type=int,
        nargs="+",
        choices=LENGTHS,
        default=LENGTHS,
        help="the word lengths to write (default: all)",
    )
    for flag, (purpose, default) in DIRECTORIES.items():
        help_text = f"{purpose} (default: %(default)s)"
        parser.add_argument(flag, type=Path, default=default, metavar="DIR", help=help_text)
    return parser


if __name__ == "__main__":
    main()
