"""The ways in which a list, or one cell of it, cannot be read."""

from game.rules.wordlist.records import Preview

SAVE_AS = "Save it as .xlsx, CSV or plain text, or copy the words and paste them."


class UnreadableList(Exception):
    """The whole list is refused. The message names the cause and the fix."""


class Question(UnreadableList):
    """The list reads in two ways, and only its owner knows which is right.

    `name` is the field of `Answers` that settles it; `choices` maps each value to its meaning.
    """

    def __init__(self, name: str, prompt: str, choices: dict[str, str]) -> None:
        super().__init__(prompt)
        self.name = name
        self.choices = choices
        self.preview: Preview | None = None


class BadCell(Exception):
    """One row is refused. The message is the reason."""
