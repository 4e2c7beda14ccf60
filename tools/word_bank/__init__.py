"""Builds the word bank in fixtures/ from openly licensed sources. See docs/word-bank.md."""
