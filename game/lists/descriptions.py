"""A plan in sentences, for the preview, the command and the history."""

from collections import Counter

from game.i18n import day_name
from game.lists.plan import Change, Plan
from game.models import Role, SeenWord
from game.rules.lists.tables import shorten
from game.schedule import Content
from game.sentences import Said, Text, counted, joined, read
from game.words import roles

_NEW: dict[str, Said] = {
    Role.TARGET: Said("New, as an answer."),
    Role.GUESS: Said("New, as a guess only."),
    Role.BLOCKED: Said("New, as blocked."),
}
_BECOMES: dict[str, Said] = {
    Role.TARGET: Said("Becomes an answer."),
    Role.GUESS: Said("Becomes a guess only."),
    Role.BLOCKED: Said("Becomes blocked."),
}
# For the command alone.
_ROLES: dict[str, str] = {Role.TARGET: "an answer", Role.GUESS: "a guess only"}


def describe_plan(plan: Plan) -> Text:
    """It names no word, so it is safe for the admin's history."""
    counts = Counter[str](
        days=len(plan.new_days),
        texts=len(plan.new_texts),
        stories=len(plan.new_stories),
        set=len(plan.set_words),
        added=len(plan.words.keys() - plan.before.words.keys()),
        refused=len(plan.refused),
    )
    for old, new in plan.edits:
        counts[new.role] += new.role != old.role or new.chosen > old.chosen
        counts["kept"] += old.incidental and not new.incidental
        counts["replaced" if old.definition else "explained"] += new.definition != old.definition
        counts["respelled"] += new.display != old.display
        counts["rated"] += new.difficulty != old.difficulty
    # Translators: This and the next thirteen are joined by commas, to say what an import does.
    days = counted("%(count)s day scheduled", "%(count)s days scheduled", counts["days"])
    parts = [
        days,
        counted(
            "%(count)s day given a new clue or note",
            "%(count)s days given a new clue or note",
            counts["texts"],
        ),
        counted("%(count)s day given a story", "%(count)s days given a story", counts["stories"]),
        counted("%(count)s word put in a list", "%(count)s words put in a list", counts["set"]),
        counted("%(count)s new word added", "%(count)s new words added", counts["added"]),
        counted(
            "%(count)s word added to the answers",
            "%(count)s words added to the answers",
            counts[Role.TARGET],
        ),
        counted(
            "%(count)s word kept for guessing only",
            "%(count)s words kept for guessing only",
            counts[Role.GUESS],
        ),
        counted("%(count)s word blocked", "%(count)s words blocked", counts[Role.BLOCKED]),
        counted("%(count)s meaning added", "%(count)s meanings added", counts["explained"]),
        counted("%(count)s meaning replaced", "%(count)s meanings replaced", counts["replaced"]),
        counted("%(count)s spelling changed", "%(count)s spellings changed", counts["respelled"]),
        counted(
            "%(count)s word given a new difficulty",
            "%(count)s words given a new difficulty",
            counts["rated"],
        ),
        counted("%(count)s word kept for good", "%(count)s words kept for good", counts["kept"]),
        counted("%(count)s row left out", "%(count)s rows left out", counts["refused"]),
    ]
    told = [part for part in parts if part.values["count"]]
    if plan.narrows_pool:
        told.append(Said("only your own words in play"))
    return [*joined(told, ", "), "."]


def summary(plan: Plan) -> str:
    """Counts the rows, for the command's last line."""
    rows = Counter(change.status for change in plan.changes)
    rows.update(skipped=len(plan.skipped), refused=len(plan.refused))
    names = ["added", "changed", "unchanged", "skipped", "refused"]
    if plan.options.spelling:
        left_out = ", ".join(f"{rows[name]:,} {name}" for name in names[-2:])
        return f"a spelling list of {len(plan.set_words)}; {left_out}."
    counts = [", ".join(f"{rows[name]:,} {name}" for name in names)]
    if days := len(plan.days):
        counts.append(f"{days:,} day{'s' * (days > 1)} set")
    if plan.set_words:
        counts.append(f"a set of {len(plan.set_words)}")
    return f"{'; '.join(counts)}."


def describe_change(plan: Plan, change: Change) -> str:
    """For the command. Tells nothing of a day's old word, clue or note, which may be hidden."""
    if plan.options.spelling:
        return "In the list."
    if not change.listed.row.cells and change.new.role == Role.GUESS:
        return "Not in the list, so it becomes a guess only."
    if told := [*_describe_day(plan, change), *describe_word(change.old, change.new)]:
        return read(joined(told))
    role = _ROLES.get(change.new.role, "blocked")
    return "Already on that day." if change.listed.date else f"Already {role}."


def describe_word(old: SeenWord | None, new: SeenWord) -> list[Text]:
    told: list[Text] = []
    if old is None:
        told.append(_NEW[new.role])
    elif new.role != old.role:
        told += [roles.FORMER[old.role], _BECOMES[new.role]]
    elif new.chosen and not old.chosen:
        told.append(Said("Becomes one of your own answers."))
    elif old.incidental and not new.incidental:
        told.append(Said("Stays among your words, whatever becomes of its day, link or list."))
    if old and new.display != old.display:
        told.append(
            Said("Spelled “%(word)s” (was “%(was)s”).", word=new.spelling, was=old.spelling)
        )
    if new.difficulty and old and old.difficulty not in (None, new.difficulty):
        told.append(
            Said(
                "Difficulty %(number)s (was %(was)s).",
                number=new.difficulty,
                was=old.difficulty or 0,
            )
        )
    elif new.difficulty and not (old and old.difficulty):
        told.append(Said("Difficulty %(number)s.", number=new.difficulty))
    if old and old.definition not in ("", new.definition):
        # What is replaced is given whole, since the history is the only place that keeps it.
        told.append(
            Said(
                "Meaning “%(text)s” (was “%(was)s”).",
                text=shorten(new.definition),
                was=old.definition,
            )
        )
    elif new.definition and not (old and old.definition):
        told.append(Said("Meaning “%(text)s”.", text=shorten(new.definition)))
    return told


def _describe_day(plan: Plan, change: Change) -> list[Text]:
    day, new = change.listed.date, change.content
    if not (day and new):
        return []
    told: list[Text]
    if change.keeps_day:
        told, old = [f"Stays on {day_name(day)}."], plan.before.days[day]
    else:
        replacing = ", in place of another word" if day in plan.before.days else ""
        told, old = [f"On {day_name(day)}{replacing}."], Content(new.answer, new.display)
    labels = {"Clue": "clue", "Note": "note", "Headline": "headline", "Story link": "story_url"}
    for label, name in (labels | {"Spelled": "spelling"}).items():
        if getattr(new, name) != getattr(old, name):
            told.append(f"{label} “{shorten(getattr(new, name))}”.")
    return told
