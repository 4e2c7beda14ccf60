"""Keeps locale/ in step with the sentences in the code: `make messages`.

It updates each catalogue that exists, starts one for each language named, compiles them, and
lists what is left to translate. See docs/languages.md.
"""

import argparse
import io
import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel.messages import Catalog, Message
from babel.messages.extract import extract
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from django.utils.translation import templatize, to_locale

from game.rules.languages import ENGLISH, LANGUAGES

ROOT = Path(__file__).resolve().parent.parent
SOURCES = [
    "templates/**/*.html",
    "static/js/**/*.js",
    *(f"{package}/**/*.py" for package in ["api", "game", "members", "wordle_site"]),
]
# Only curators read these, and the admin is in English.
ENGLISH_ONLY = (
    "game/admin/",
    "game/lists/",
    "game/schedule/",
    "members/admin/",
    "templates/admin/",
)
# Which of each function's arguments are sentences, and which is a context.
PYTHON_CALLS: dict[str, Any] = {
    **dict.fromkeys(["_", "gettext", "gettext_lazy", "gettext_noop"]),
    **dict.fromkeys(["ngettext", "ngettext_lazy"], (1, 2)),
    **dict.fromkeys(["pgettext", "pgettext_lazy"], ((1, "c"), 2)),
    **dict.fromkeys(["npgettext", "npgettext_lazy"], ((1, "c"), 2, 3)),
}
SCRIPT_CALLS: dict[str, Any] = {"say": None, "sayAs": ((1, "c"), 2), "sayCount": (1, 2)}
TRANSLATED = [code for code in LANGUAGES if code != ENGLISH.code]
# Babel would ask these for a third form, for whole millions.
TWO_PLURALS = {"es": "n != 1", "it": "n != 1", "fr": "n > 1", "pt": "n > 1"}
_UNFILLED_HEADER = re.compile(rb'(?m)^"(Project|Report|PO-|Last|Language-Team|Generated).*\n')
_PLACEHOLDER = re.compile(r"\{\w+\}|%\(\w+\)[sd]|</?[a-z][^>]*>")


def _sentences_in(path: Path) -> Iterator[Any]:
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".html":
        # Django's own reading of a template, whose indents would not pass for Python's.
        text = re.sub(r"(?m)^[ \t]+", "", templatize(text))
    method, calls = (
        ("javascript", SCRIPT_CALLS) if path.suffix == ".js" else ("python", PYTHON_CALLS)
    )
    options = {"jsx": False, "parse_template_string": True}
    return extract(method, io.BytesIO(text.encode()), calls, ["Translators:"], options, True)


def sentences() -> Catalog:
    """All that the code says to players, in the order of its files."""
    found = Catalog()
    for path in (path for pattern in SOURCES for path in sorted(ROOT.glob(pattern))):
        name = path.relative_to(ROOT)
        if not name.as_posix().startswith(ENGLISH_ONLY):
            for _, english, comments, context in _sentences_in(path):
                # No line numbers, so that a catalogue changes only when a sentence does.
                place = [(name.as_posix(), 0)]
                found.add(english, None, place, auto_comments=comments, context=context)
    return found


def catalogue_path(code: str) -> Path:
    return ROOT / "locale" / to_locale(LANGUAGES[code].tag) / "LC_MESSAGES" / "django.po"


def read(code: str) -> Catalog:
    with catalogue_path(code).open("rb") as file:
        return read_po(file)


def _forms(text: Any) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, list | tuple) else (text or "",)


def _is_scripts(message: Message) -> bool:
    return any(name.endswith(".js") for name, _ in message.locations)


def _script_file(message: Message) -> str:
    """What only members' pages say is apart, so that an open edition's page does not carry it."""
    scripts = [name for name, _ in message.locations if name.endswith(".js")]
    is_members = all(name.startswith("static/js/members/") for name in scripts)
    return "member-script.json" if is_members else "script.json"


def _fault(message: Message, plural_forms: int) -> str | None:
    english, forms = _forms(message.id), _forms(message.string)
    if not all(forms) or len(forms) != (plural_forms if message.pluralizable else 1):
        return "missing"
    if message.fuzzy:
        return "fuzzy"
    wanted = Counter(_PLACEHOLDER.findall(english[-1]))
    if any(Counter(_PLACEHOLDER.findall(form)) != wanted for form in forms):
        return f"needs just {' '.join(wanted) or 'words'}"
    if "%(" in english[-1] and any(re.search(r"%[^(]", f.replace("%%", "") + " ") for f in forms):
        return "needs %% for a per cent sign"
    return None


def faults(catalogue: Catalog, wanted: Catalog) -> list[str]:
    """What stands between a catalogue and a whole translation of the sentences wanted."""
    found = {(message.context, message.id): message for message in catalogue if message.id}
    listed = []
    for sentence in filter(lambda message: message.id, wanted):
        message = found.pop((sentence.context, sentence.id), None)
        if fault := _fault(message, catalogue.num_plurals) if message else "missing":
            listed.append(f"{fault}: {_forms(sentence.id)[0]}")
    return listed + [f"stale: {_forms(english)[0]}" for _, english in found]


def compiled(code: str, catalogue: Catalog) -> dict[Path, bytes]:
    """The server's file and the script's. Both fall back on English for a faulty sentence."""
    server = Catalog(locale=catalogue.locale, fuzzy=False)
    server.mime_headers = catalogue.mime_headers
    scripts: dict[str, dict[str, Any]] = {"script.json": {}}
    for message in catalogue:
        if not message.id or _fault(message, catalogue.num_plurals):
            continue
        if _is_scripts(message):
            key = "\x04".join(filter(None, [message.context, _forms(message.id)[0]]))
            scripts.setdefault(_script_file(message), {})[key] = message.string
        if not all(name.endswith(".js") for name, _ in message.locations):
            server[message.id] = message
    write_mo(binary := io.BytesIO(), server)
    path = catalogue_path(code)
    return {path.with_suffix(".mo"): binary.getvalue()} | {
        path.parents[1] / name: f"{json.dumps(script, ensure_ascii=False, indent=0)}\n".encode()
        for name, script in scripts.items()
    }


def _start(code: str) -> Catalog:
    language = LANGUAGES[code]
    title = f"# What players read in {language.name}. See docs/languages.md."
    catalogue = Catalog(to_locale(language.tag), header_comment=title, fuzzy=False)
    if code in TWO_PLURALS:
        catalogue.mime_headers = [("Plural-Forms", f"nplurals=2; plural=({TWO_PLURALS[code]});")]
    return catalogue


def update(code: str, wanted: Catalog) -> Catalog:
    path = catalogue_path(code)
    catalogue = read(code) if path.exists() else _start(code)
    catalogue.update(wanted, update_creation_date=False)
    for message in catalogue:
        if message.id and _is_scripts(message):
            # Babel takes the "% o" of "{share}% of" for a placeholder.
            message.flags.discard("python-format")
    path.parent.mkdir(parents=True, exist_ok=True)
    write_po(text := io.BytesIO(), catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    path.write_bytes(_UNFILLED_HEADER.sub(b"", text.getvalue()).rstrip() + b"\n")
    catalogue = read(code)
    for target, content in compiled(code, catalogue).items():
        target.write_bytes(content)
    return catalogue


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="only these, started if new")
    codes = parser.parse_args().codes or [c for c in TRANSLATED if catalogue_path(c).exists()]
    if unknown := set(codes) - set(TRANSLATED):
        parser.error(f"{', '.join(unknown)}: choose from {', '.join(TRANSLATED)}")
    wanted = sentences()
    listed = [
        f"{code}: {fault}" for code in codes for fault in faults(update(code, wanted), wanted)
    ]
    print("\n".join(listed) or f"{len(wanted)} sentences, all translated.")
    return bool(listed)


if __name__ == "__main__":
    sys.exit(main())
