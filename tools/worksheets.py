"""A catalogue's missing sentences as plain lines, which are quicker to fill in than a .po file.

    # templates/play.html
    3f9a1c0 Play
    b27e44d %(count)s word ¦ %(count)s words

A line is a key and a sentence. Write the translation in the sentence's place, with ¦ between
plural forms. Lines that start with # are for reading only.
"""

import hashlib
from collections.abc import Iterable, Iterator

from babel.messages import Catalog, Message

BETWEEN_FORMS = "¦"


def _key(message: Message) -> str:
    english = message.id if isinstance(message.id, str) else message.id[0]
    return hashlib.sha256(f"{message.context}\x04{english}".encode()).hexdigest()[:7]


def lines(messages: Iterable[Message]) -> Iterator[str]:
    heading = ""
    for message in messages:
        if heading != (files := " ".join(name for name, _ in message.locations[:3])):
            yield f"# {(heading := files)}"
        if notes := " ".join(filter(None, [message.context, *message.auto_comments])):
            yield f"# Next line: {notes}"
        forms = [message.id] if isinstance(message.id, str) else message.id
        yield f"{_key(message)} " + f" {BETWEEN_FORMS} ".join(forms).replace("\n", r"\n")


def fill(catalogue: Catalog, worksheet: str) -> list[str]:
    """Returns the keys that no sentence has."""
    by_key = {_key(message): message for message in catalogue if message.id}
    unknown = []
    for line in worksheet.splitlines():
        key, _, text = line.strip().partition(" ")
        if message := by_key.get(key):
            forms = [form.strip(" ").replace(r"\n", "\n") for form in text.split(BETWEEN_FORMS)]
            message.string = tuple(forms) if message.pluralizable else forms[0]
            message.flags.discard("fuzzy")
        elif key and not key.startswith("#"):
            unknown.append(key)
    return unknown
