"""Rebuild a language's five-letter bank, or print the words to read for its lists."""

import argparse
import sys
import textwrap
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from game.rules.words import DEFAULT_LENGTH
from tools.language_banks.bank import build_bank
from tools.language_banks.candidates import list_candidates, list_flagged
from tools.language_banks.labels import LISTS, read_labels
from tools.language_banks.lexicon import read_lexicon
from tools.language_banks.packages import DICTIONARIES
from tools.word_bank.downloads import CACHE
from tools.word_bank.errors import BuildError
from tools.word_bank.fixtures import FIXTURES, OTHER_LENGTHS, write_rows

READINGS = {"candidates": list_candidates, "flagged": list_flagged}
DIRECTORIES = {
    "--cache": ("the sources, fetched if missing, and their spellings", CACHE),
    "--lists": ("the model-labelled lists", LISTS),
    "--output": ("where to write the fixtures", FIXTURES),
}


def main(arguments: Sequence[str] | None = None) -> None:
    options = _parser().parse_args(arguments)
    try:
        for code in options.codes:
            if options.command == "build":
                _build(code, options)
            else:
                lexicon = read_lexicon(code, options.cache)
                words = READINGS[options.command](code, lexicon, options.cache)
                print(textwrap.fill(" ".join(words), width=100))
    except ModuleNotFoundError as error:
        sys.exit(f"error: {error}. Install the `banks` extra, as docs/word-bank.md shows.")
    except (BuildError, OSError) as error:
        sys.exit(f"error: {error}")


def _build(code: str, options: argparse.Namespace) -> None:
    labels = read_labels(code, options.lists)
    bank = build_bank(code, read_lexicon(code, options.cache), labels)
    words = [word for word in bank if len(str(word["text"])) == DEFAULT_LENGTH]
    slurs = [word for word in bank if len(str(word["text"])) != DEFAULT_LENGTH]
    write_rows("game.word", slurs, options.output / code / OTHER_LENGTHS)
    path = write_rows("game.word", words, options.output / code / "words-5.json")
    roles = Counter(word["role"] for word in words)
    print(
        f"{code}/{path.name}: {roles['target'] + roles['guess']} accepted, "
        f"{roles['target']} targets, {roles['blocked']} blocked",
        flush=True,
    )


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m tools.language_banks", description=__doc__)
    parser.add_argument(
        "command",
        choices=["build", *READINGS],
        help="write the fixture, print likely targets, or print what profanity lists flag",
    )
    parser.add_argument(
        "codes", nargs="+", choices=DICTIONARIES, metavar="CODE", help="any of %(choices)s"
    )
    for flag, (purpose, default) in DIRECTORIES.items():
        help_text = f"{purpose} (default: %(default)s)"
        parser.add_argument(flag, type=Path, default=default, metavar="DIR", help=help_text)
    return parser


if __name__ == "__main__":
    main()
