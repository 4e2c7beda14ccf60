"""Importing a word list: `planning` says what would change, and `applying` changes it."""
