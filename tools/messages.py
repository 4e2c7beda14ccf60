"""Keeps locale/ in step with the sentences in the code: `make messages`.

It updates each catalogue that exists, starts one for each language named, compiles them, and
lists what is left to translate. See docs/languages.md.
"""

import argparse
import gettext
import io
import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import django
from babel.messages import Catalog, Message
from babel.messages.extract import extract
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from django.utils.translation import templatize, to_locale

from game.rules.languages import ENGLISH, LANGUAGES
from tools import worksheets

ROOT = Path(__file__).resolve().parent.parent
PACKAGES = sorted(
    {path.parent.name for path in ROOT.glob("*/__init__.py")} - {"benchmarks", "tests", "tools"}
)
SOURCES = ["templates/**/*.html", "static/js/**/*.js", *(f"{name}/**/*.py" for name in PACKAGES)]
# Every page carries these folders' sentences. Any other folder of static/js has a file of its own.
PLAIN_GAME = {
    *("api", "board", "dialogs", "entries", "input", "language", "modes", "pages", "play"),
    *("rules", "statistics", "storage", "ui"),
}
DJANGOS_CATALOGUES = ["conf", "contrib/auth", "contrib/admin"]
# Which of each function's arguments are sentences, and which is a context.
PYTHON_CALLS: dict[str, Any] = {
    **dict.fromkeys(["_", "gettext", "gettext_lazy", "gettext_noop", "Said"]),
    **dict.fromkeys(["ngettext", "ngettext_lazy", "counted"], (1, 2)),
    **dict.fromkeys(["pgettext", "pgettext_lazy"], ((1, "c"), 2)),
    **dict.fromkeys(["npgettext", "npgettext_lazy"], ((1, "c"), 2, 3)),
}
SCRIPT_CALLS: dict[str, Any] = {"say": None, "sayAs": ((1, "c"), 2), "sayCount": (1, 2)}
TRANSLATED = [code for code in LANGUAGES if code != ENGLISH.code]
# Babel would ask these for a third form, for whole millions.
TWO_PLURALS = {"es": "n != 1", "it": "n != 1", "fr": "n > 1", "pt": "n > 1"}
_UNFILLED_HEADER = re.compile(rb'(?m)^"(Project|Report|PO-|Last|Language-Team|Generated).*\n')
_PLACEHOLDER = re.compile(r"\{\w+(?::[^}]*)?\}|%(?:\(\w+\))?[sd]|</?[a-z][^>]*>")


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
    """All that the code says to players and curators, in the order of its files."""
    found = Catalog()
    for path in (path for pattern in SOURCES for path in sorted(ROOT.glob(pattern))):
        # No line numbers, so that a catalogue changes only when a sentence does.
        place = [(path.relative_to(ROOT).as_posix(), 0)]
        for _, english, comments, context in _sentences_in(path):
            found.add(english, None, place, auto_comments=comments, context=context)
    return found


def catalogue_path(code: str) -> Path:
    return ROOT / "locale" / to_locale(LANGUAGES[code].tag) / "LC_MESSAGES" / "django.po"


def read(code: str) -> Catalog:
    with catalogue_path(code).open("rb") as file:
        return read_po(file)


def _forms(text: Any) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, list | tuple) else (text or "",)


def key_of(message: Message) -> str:
    """As gettext looks it up."""
    return "\x04".join(filter(None, [message.context, _forms(message.id)[0]]))


def _script_files(message: Message) -> set[str]:
    folders = {name.split("/")[2] for name, _ in message.locations if name.endswith(".js")}
    return {"script.json"} if folders & PLAIN_GAME else {f"{name}-script.json" for name in folders}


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
        for name in _script_files(message):
            scripts.setdefault(name, {})[key_of(message)] = message.string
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
    title = f"# What players and curators read in {language.name}. See docs/languages.md."
    catalogue = Catalog(to_locale(language.tag), header_comment=title, fuzzy=False)
    if code in TWO_PLURALS:
        catalogue.mime_headers = [("Plural-Forms", f"nplurals=2; plural=({TWO_PLURALS[code]});")]
    return catalogue


def _borrow_from_django(catalogue: Catalog) -> None:
    """Fills in what Django has translated already. It can be reworded here like any other."""
    djangos: dict[Any, str] = {}
    for app in DJANGOS_CATALOGUES:
        folder = Path(django.__file__).parent / app / "locale"
        djangos |= gettext.translation("django", folder, [str(catalogue.locale)])._catalog  # type: ignore[attr-defined]
    for message in catalogue:
        if message.id and not any(_forms(message.string)):
            key = key_of(message)
            forms = tuple(djangos.get((key, n), "") for n in range(catalogue.num_plurals))
            message.string = forms if message.pluralizable else djangos.get(key, "")


def update(code: str, wanted: Catalog, worksheet: str = "") -> Catalog:
    path = catalogue_path(code)
    catalogue = read(code) if path.exists() else _start(code)
    catalogue.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
    _borrow_from_django(catalogue)
    for key in worksheets.fill(catalogue, worksheet):
        print(f"{code}: no sentence has the key {key}", file=sys.stderr)
    for message in catalogue:
        if message.id and not re.search(r"%[(sd]", _forms(message.id)[-1]):
            # Babel takes the "% o" of "{share}% of" for a placeholder.
            message.flags.discard("python-format")
    path.parent.mkdir(parents=True, exist_ok=True)
    write_po(text := io.BytesIO(), catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    path.write_bytes(_UNFILLED_HEADER.sub(b"", text.getvalue()).rstrip() + b"\n")
    catalogue = read(code)
    for old in path.parents[1].glob("*.json"):
        old.unlink()
    for target, content in compiled(code, catalogue).items():
        target.write_bytes(content)
    return catalogue


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="only these, started if new")
    parser.add_argument("--missing", action="store_true", help="print a worksheet for one CODE")
    parser.add_argument("--fill", type=Path, metavar="FILE", help="read a filled worksheet")
    asked = parser.parse_args()
    codes = asked.codes or [code for code in TRANSLATED if catalogue_path(code).exists()]
    if unknown := set(codes) - set(TRANSLATED):
        parser.error(f"{', '.join(unknown)}: choose from {', '.join(TRANSLATED)}")
    if (asked.missing or asked.fill) and len(codes) != 1:
        parser.error("a worksheet is for one language: give its code")
    wanted = sentences()
    worksheet = asked.fill.read_text(encoding="utf-8") if asked.fill else ""
    listed: list[str] = []
    for code in codes:
        catalogue = update(code, wanted, worksheet)
        if asked.missing:
            missing = (m for m in catalogue if m.id and _fault(m, catalogue.num_plurals))
            listed += worksheets.lines(missing)
        else:
            listed += (f"{code}: {fault}" for fault in faults(catalogue, wanted))
    print("\n".join(listed) or f"{len(wanted)} sentences, all translated.")
    return bool(listed) and not asked.missing


if __name__ == "__main__":
    sys.exit(main())
