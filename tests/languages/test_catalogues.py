"""Each catalogue against the sentences in the code. `make messages` lists the same faults."""

import re

import pytest
from babel.messages import Catalog

from tools import messages, worksheets


@pytest.fixture(scope="module")
def sentences():
    return messages.sentences()


@pytest.mark.parametrize("code", messages.TRANSLATED)
def test_every_sentence_is_translated(sentences, code):
    assert messages.faults(messages.read(code), sentences) == []


@pytest.mark.parametrize("code", messages.TRANSLATED)
def test_the_compiled_files_are_those_of_the_catalogue(code):
    for path, content in messages.compiled(code, messages.read(code)).items():
        assert path.read_bytes() == content, "Run `make messages`."


def test_sentences_are_found_in_templates_python_and_the_script(sentences):
    for english in ["Ways to play", "Menu", "There is no such puzzle.", "not played", "1 hint"]:
        assert english in sentences
    assert sentences.get("Won", "number of games")


def test_the_script_says_only_literals():
    """Anything else would be missed, and stay English in silence."""
    call = re.compile(r"""\bsay(As|Count)?\((?!\s*(//.*\s*)*["'])""")
    scripts = [path for path in messages.ROOT.glob("static/js/**/*.js") if path.stem != "wording"]
    assert len(scripts) > 50
    assert [path.name for path in scripts if call.search(path.read_text())] == []


@pytest.mark.parametrize(
    ("english", "russian", "flags", "fault"),
    [
        ("Play", "", [], "missing: Play"),
        ("Play", "Играть", ["fuzzy"], "fuzzy: Play"),
        ("Row {number}", "Ряд {номер}", [], "needs just {number}: Row {number}"),
        ("Play", "Играть {now}", [], "needs just words: Play"),
        ("No. %(n)s", "№ %(n)d", [], "needs just %(n)s: No. %(n)s"),
        ("%(n)s in 100", "%(n)s%", [], "needs %% for a per cent sign: %(n)s in 100"),
        ("<b>A</b>", "<b>А", [], "needs just <b> </b>: <b>A</b>"),
        (("1 day", "{count} days"), ("{count} день", "{count} дня"), [], "missing: 1 day"),
        (
            ("1 day", "{count} days"),
            ("1 день", "{count} дня", "{count} дней"),
            [],
            "needs just {count}: 1 day",
        ),
    ],
)
def test_a_faulty_translation_is_named(english, russian, flags, fault):
    wanted, catalogue = Catalog(), Catalog("ru")
    wanted.add(english)
    catalogue.add(english, russian, flags=flags)
    assert messages.faults(catalogue, wanted) == [fault]


def test_a_sentence_that_has_changed_leaves_its_translation_stale():
    wanted, catalogue = Catalog(), Catalog("ru")
    wanted.add("Play now")
    catalogue.add("Play", "Играть")
    assert messages.faults(catalogue, wanted) == ["missing: Play now", "stale: Play"]


def test_what_the_plain_game_never_says_is_compiled_apart_for_each_folder():
    members, races, everyones = (
        (f"static/js/{name}/page.js", 0) for name in ["members", "races", "pages"]
    )
    catalogue = Catalog("es")
    catalogue.add("Forget", "Olvidar", [members, races])
    catalogue.add("Hint", "Pista", [members, everyones])
    files = {path.name: text for path, text in messages.compiled("es", catalogue).items()}
    assert files["members-script.json"] == b'{\n"Forget": "Olvidar"\n}\n'
    assert files["races-script.json"] == files["members-script.json"]
    assert files["script.json"] == b'{\n"Hint": "Pista"\n}\n'


def test_a_worksheet_lists_sentences_and_takes_their_translations():
    catalogue = Catalog("es")
    won = catalogue.add("Won", locations=[("play.html", 0)], context="games", flags=["fuzzy"])
    days = catalogue.add(("1 day", "{n} days"), locations=[("play.html", 0)])
    sheet = "\n".join(worksheets.lines([won, days]))
    assert sheet.startswith("# play.html\n# Next line: games\n")
    sheet = sheet.replace("Won", "Ganadas").replace("day", "día") + "\nabc Nada"
    assert worksheets.fill(catalogue, sheet) == ["abc"]
    assert (won.string, won.fuzzy, days.string) == ("Ganadas", False, ("1 día", "{n} días"))
