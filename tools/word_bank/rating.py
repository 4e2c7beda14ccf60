"""Adds difficulties, from the same model that rates a curator's new words."""

from collections.abc import Sequence
from dataclasses import replace

from game.rules.difficulty.model import estimate
from game.rules.difficulty.vocabulary import VocabularyWord
from tools.word_bank.bank import BankWord


def rate(words: Sequence[BankWord], bank: Sequence[BankWord]) -> list[BankWord]:
    """Rate guess-only words as well as targets, since any of them can be a challenge's answer."""
    entries = _unblocked(words)
    texts = (entry.text for entry in entries)
    difficulties = dict(zip(texts, estimate(entries, _unblocked(bank)), strict=True))
    return [replace(word, difficulty=difficulties.get(word.text)) for word in words]


def _unblocked(words: Sequence[BankWord]) -> list[VocabularyWord]:
    return [
        VocabularyWord(word.text, word.familiarity, word.role == "target")
        for word in words
        if word.role != "blocked"
    ]
