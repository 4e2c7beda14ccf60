"""The colours that a guess earns."""

CORRECT = "g"
PRESENT = "y"
ABSENT = "x"


def score(answer: str, guess: str) -> str:
    """Return one colour a letter: STYLE and HELLO give "xyxgx"."""
    # Exact matches use up their letters first, or ALLEE would earn two Es from APPLE.
    unused = [wanted for wanted, given in zip(answer, guess, strict=True) if wanted != given]
    colors = ""
    for wanted, given in zip(answer, guess, strict=True):
        if wanted == given:
            colors += CORRECT
        elif given in unused:
            unused.remove(given)
            colors += PRESENT
        else:
            colors += ABSENT
    return colors
