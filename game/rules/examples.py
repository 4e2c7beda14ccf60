"""The rows that the rules screen explains the colours with."""

from typing import NamedTuple

from game.rules.languages import Language


class Example(NamedTuple):
    # Each is a capital or nothing, and its state or nothing.
    tiles: list[tuple[str, str]]
    # The one that the row is about.
    letter: str

    @property
    def word(self) -> str:
        return "".join(letter for letter, _ in self.tiles)


def examples(language: Language) -> dict[str, Example]:
    correct, present, absent, repeated = language.examples or _lone_letters(language)
    twice = next(letter for letter in repeated.strip() if repeated.count(letter) > 1)
    both = {repeated.index(twice): "present", repeated.rindex(twice): "absent"}
    return {
        "correct": _example(language, correct, {0: "correct"}),
        "present": _example(language, present, {2: "present"}),
        "absent": _example(language, absent, {3: "absent"}),
        "repeated": _example(language, repeated, both),
    }


def _lone_letters(language: Language) -> tuple[str, ...]:
    """For an alphabet of an edition's own: its words are secret, and made-up ones may offend."""
    first, second, third, fourth = sorted(language.letters)[:4]
    return f"{first}    ", f"  {second}  ", f"   {third} ", f"  {fourth}{fourth} "


def _example(language: Language, word: str, states: dict[int, str]) -> Example:
    capitals = [language.capital(letter).strip() for letter in word]
    tiles = [(letter, states.get(place, "")) for place, letter in enumerate(capitals)]
    return Example(tiles, capitals[min(states)])
