"""A plan in sentences, for the preview, the command and the history."""

from collections import Counter

from django.utils.translation import ngettext, ngettext_lazy

from game.history import day_name
from game.lists.plan import Change, Plan
from game.models import Role, SeenWord
from game.rules.lists.tables import shorten
from game.words import roles

_OUTCOMES = {
    "days": ngettext_lazy("%(count)s day scheduled", "%(count)s days scheduled", "n"),
    "texts": ngettext_lazy(
        "%(count)s day given a new clue or note", "%(count)s days given a new clue or note", "n"
    ),
    "set": ngettext_lazy("%(count)s word put in a set", "%(count)s words put in a set", "n"),
    "added": ngettext_lazy("%(count)s new word added", "%(count)s new words added", "n"),
    Role.TARGET: ngettext_lazy(
        "%(count)s word added to the targets", "%(count)s words added to the targets", "n"
    ),
    Role.GUESS: ngettext_lazy(
        "%(count)s word kept for guessing only", "%(count)s words kept for guessing only", "n"
    ),
    Role.BLOCKED: ngettext_lazy("%(count)s word blocked", "%(count)s words blocked", "n"),
    "explained": ngettext_lazy("%(count)s meaning added", "%(count)s meanings added", "n"),
    "replaced": ngettext_lazy("%(count)s meaning replaced", "%(count)s meanings replaced", "n"),
    "respelled": ngettext_lazy("%(count)s spelling changed", "%(count)s spellings changed", "n"),
    "rated": ngettext_lazy(
        "%(count)s word given a new difficulty", "%(count)s words given a new difficulty", "n"
    ),
    "kept": ngettext_lazy("%(count)s word kept for good", "%(count)s words kept for good", "n"),
    "refused": ngettext_lazy("%(count)s row left out", "%(count)s rows left out", "n"),
}


def outcome(plan: Plan) -> str:
    """It names no word, so it is safe for the admin's history."""
    counts = Counter[str](
        days=len(plan.new_days),
        texts=len(plan.days) - len(plan.new_days),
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
    told = [
        text % {"n": counts[name], "count": f"{counts[name]:,}"}
        for name, text in _OUTCOMES.items()
        if counts[name]
    ]
    if plan.narrows_pool:
        told.append("only your own words in play")
    return f"{', '.join(told)}."


def summary(plan: Plan) -> str:
    """Counts the rows, for the command's last line."""
    rows = Counter(change.status for change in plan.changes)
    rows.update(skipped=len(plan.skipped), refused=len(plan.refused))
    names = ("added", "changed", "unchanged", "skipped", "refused")
    counts = [", ".join(f"{rows[name]:,} {name}" for name in names)]
    if days := len(plan.days):
        counts.append(ngettext("%s day set", "%s days set", days) % f"{days:,}")
    if plan.set_words:
        counts.append(f"a set of {len(plan.set_words)}")
    return f"{'; '.join(counts)}."


def describe_change(plan: Plan, change: Change) -> str:
    """Tells nothing of a day's old word, clue or note, which may be hidden from the curator."""
    if not change.listed.row.cells and change.new.role == Role.GUESS:
        return "Not in the list, so it becomes a guess only."
    if told := [*_describe_day(plan, change), *describe_word(change.old, change.new)]:
        return " ".join(told)
    role = roles.NAMES[change.new.role]
    return "Already on that day." if change.listed.date else f"Already {role}."


def describe_word(old: SeenWord | None, new: SeenWord) -> list[str]:
    told = []
    if old is None:
        told.append(f"New, as {roles.NAMES[new.role]}.")
    elif new.role != old.role:
        told.append(f"Was {roles.NAMES[old.role]}, becomes {roles.NAMES[new.role]}.")
    elif new.chosen and not old.chosen:
        told.append("Becomes one of your own targets.")
    elif old.incidental and not new.incidental:
        told.append("Stays among your words, whatever becomes of its day, link or set.")
    if old and new.display != old.display:
        was = f" (was “{old.display}”)" if old.display else ""
        told.append(f"Spelled {f'“{new.display}”' if new.display else 'as its tiles'}{was}.")
    if new.difficulty != (old and old.difficulty):
        was = f" (was {old.difficulty:g})" if old and old.difficulty else ""
        told.append(f"Difficulty {new.difficulty:g}{was}.")
    if new.definition != (old.definition if old else ""):
        # What is replaced is given whole, since the history is the only place that keeps it.
        was = f" (was “{old.definition}”)" if old and old.definition else ""
        told.append(f"Meaning “{shorten(new.definition)}”{was}.")
    return told


def _describe_day(plan: Plan, change: Change) -> list[str]:
    day, new = change.listed.date, change.content
    if not (day and new):
        return []
    if change.keeps_day:
        told, old = [f"Stays on {day_name(day)}."], plan.before.days[day]
    else:
        replacing = ", in place of another word" if day in plan.before.days else ""
        told, old = [f"On {day_name(day)}{replacing}."], new._replace(clue="", note="")
    for label, name in [("Clue", "clue"), ("Note", "note"), ("Spelled", "spelling")]:
        if getattr(new, name) != getattr(old, name):
            told.append(f"{label} “{shorten(getattr(new, name))}”.")
    return told
