"""Plays the game in a real page, and builds the values that it saves."""

import json
import re

from playwright.sync_api import expect

KEY = "wordle-state"
TODAY = "daily:en:2027-01-04"
# Accepted words that are no test's answer. A game refuses the same one twice.
MISSES = ["hello", "audio", "jumpy", "fuzzy", "ghost", "world"]
SCORED = ":is(.correct, .present, .absent)"
READ_COLORS = """(nodes) => nodes.map(({classList}) =>
    classList.contains("correct") ? "g" : classList.contains("present") ? "y"
    : classList.contains("absent") ? "x" : "-").join("")"""


def state(games=None, results=None, **settings):
    return {
        "version": 1,
        "settings": {"rulesSeen": True, "hardMode": False, "theme": "system", **settings},
        "games": games or {},
        "results": results or {},
    }


def rows(*played):
    """rows("hello xyxgx") is one saved guess."""
    return [{"guess": row.split()[0], "colors": list(row.split()[1])} for row in played]


def _entry(date, fields):
    puzzle = {"wordId": 1, "language": "en", "length": 5, "maxTries": 6, "date": date}
    start = {"number": date and int(date[-2:]), "mode": "daily", "hardMode": False, "startedAt": 1}
    return puzzle | start | fields


def game(date, **fields):
    return _entry(date, {"clue": None, "hints": [], "guesses": rows("hello xyxxx"), **fields})


def result(date, **fields):
    outcome = {"won": True, "gaveUp": False, "tries": 1, "word": "otter", "difficulty": 4.0}
    board = {"hintsUsed": 0, "finishedAt": 2, "guesses": rows("otter ggggg")}
    return _entry(date, outcome | board | fields)


def wins(*dates):
    return {f"daily:en:{date}": result(date) for date in dates}


class Player:
    def __init__(self, page, site, key=KEY):
        self.page, self.site, self.storage_key = page, site, key
        self.tiles = page.locator("#board .tile")
        self.scored = page.locator(f"#board .tile{SCORED}")
        self.toast = page.locator("#toast")
        self.notices = page.locator("#notices")
        self.results = page.locator("#results")

    def seed(self, value):
        """Store a state, or any text, from an address of the site that runs no script."""
        self.page.goto(f"{self.site.url}/healthz")
        text = value if isinstance(value, str) else json.dumps(value)
        self.page.evaluate("([k, v]) => localStorage.setItem(k, v)", [self.storage_key, text])
        return self

    def open(self, path="/"):
        """Go to a board, past the rules if they show, and wait until it is fully alive."""
        self.page.goto(path if "://" in path else self.site.url + path)
        return self.settle()

    def reload(self):
        self.page.reload()
        return self.settle()

    def settle(self):
        self.page.locator("#aids > *").first.wait_for(state="attached")
        if self.page.locator("#rules").is_visible():
            self.click("Play")
        return self

    def button(self, name):
        """The button of that name in the topmost dialog, or else in the page."""
        dialogs = self.page.locator("dialog[open]")
        scope = dialogs.last if dialogs.count() else self.page
        return scope.get_by_role("button", name=name, exact=True)

    def click(self, name):
        self.button(name).click()
        return self

    def show(self, name, dialog_id):
        """Press a button and return the dialog that it opens."""
        self.click(name)
        dialog = self.page.locator(f"#{dialog_id}")
        expect(dialog).to_be_visible()
        return dialog

    def restore(self, backup):
        """Paste a backup, and return the dialog that says what became of it."""
        self.show("Statistics", "statistics")
        dialog = self.show("Back up or restore", "backup")
        dialog.get_by_label("Or paste a backup").fill(backup)
        self.click("Restore from text")
        return dialog

    def close_dialog(self):
        self.click("Close")
        return self

    def type(self, keys):
        """Type on the real keyboard, where a new line is Enter and "<" is Backspace."""
        for key in keys:
            self.page.keyboard.press({"\n": "Enter", "<": "Backspace", " ": "Space"}.get(key, key))
        return self

    def guess(self, *words):
        for word in words:
            before = self.scored.count()
            self.type(f"{word}\n")
            expect(self.scored).to_have_count(before + len(word))
        return self

    def finish(self, *words):
        self.guess(*words)
        expect(self.results).to_be_visible()
        return self

    def expect_letters(self, letters):
        expect(self.page.locator("#board")).to_have_text(letters)

    def key(self, name):
        return self.page.locator(f'.keyboard-key[data-key="{name}"]')

    def colors(self):
        return self.scored.evaluate_all(READ_COLORS)

    def key_colors(self, letters):
        return "".join(self.key(letter).evaluate_all(READ_COLORS) for letter in letters)

    def saved(self):
        return json.loads(self.page.evaluate("(k) => localStorage.getItem(k)", self.storage_key))

    def answer(self):
        """The word of the only game in progress."""
        [playing] = self.saved()["games"].values()
        return self.site.answer(playing["wordId"])

    def requests(self, path):
        """A list that collects the bodies sent to an API path from now on."""
        bodies = []
        wanted = re.compile(f"/api/{path}$")
        self.page.on("request", lambda r: wanted.search(r.url) and bodies.append(r.post_data_json))
        return bodies


def figures(dialog):
    """Played, win %, current streak and max streak."""
    return [int(text) for text in dialog.locator(".figures dd").all_inner_texts()]
