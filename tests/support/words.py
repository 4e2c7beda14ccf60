"""A small bank for tests."""

TARGETS = """
    apple crane style shirt those dread lucid craft float cynic otter maple bird fish frog
    lamp garden planet silver balloon harvest lantern elephant mountain umbrella
""".split()
GUESSES = """
    hello allee shows geese added livid abate balsa cecum candy slate stare audio house
    mound jumpy fuzzy quick brick plank world train raise ghost vivid crate trace react word
    tree moon sand bridge castle orange kitchen picture rainbow airplane notebook triangle
""".split()
BLOCKED = ["nasty"]


def entries():
    """The fields of each word, as the fixtures give them."""
    for index, text in enumerate(TARGETS):
        yield {
            "text": text,
            "role": "target",
            "familiarity": 20,
            "difficulty": round(3.2 + index % 12 / 10 * 1.5, 1),
            "definition": f"noun: the meaning of target {index}",
        }
    for role, texts in [("guess", GUESSES), ("blocked", BLOCKED)]:
        for text in texts:
            yield {"text": text, "role": role, "familiarity": 35, "difficulty": 4.5}
