"""The builder of the other languages' banks, on small sources of its own."""

import json
import re
from types import SimpleNamespace

import pytest

from tools.language_banks import sources
from tools.language_banks.__main__ import main
from tools.language_banks.candidates import choose_candidates
from tools.language_banks.hunspell import propose_forms

SPELLINGS = {
    "es": {"perro": 4.6, "árbol": 4.2, "señor": 5.4, "senor": 0.5, "culos": 3.1, "sol": 5.0},
    "de": {"Apfel": 3.9, "Leben": 5.8, "leben": 5.8, "Spaß": 5.2, "Straß": 1.2},
    "fr": {"cotée": 2.9, "côtée": 1.1, "cœur": 5.2},
}


@pytest.fixture
def readings(monkeypatch):
    """The languages whose sources were read. The real slow stage needs the `banks` extra."""
    codes = []
    monkeypatch.setattr(
        sources, "read_spellings", lambda code, _: codes.append(code) or SPELLINGS[code]
    )
    return codes


@pytest.fixture
def build(tmp_path, readings):
    def run(code, targets, slurs="", vulgar="", guesses=""):
        (tmp_path / code).mkdir(exist_ok=True)
        lists = {"targets": targets, "slurs": slurs, "vulgar": vulgar, "guesses": guesses}
        for name, text in lists.items():
            (tmp_path / code / f"{name}.txt").write_text(text, encoding="utf-8")
        main(["build", code, *(f"--{name}={tmp_path}" for name in ("cache", "lists", "output"))])
        rows = json.loads((tmp_path / code / "words-5.json").read_bytes())
        return [row["fields"] for row in rows]

    return run


def test_spellings_become_tiles_with_roles_and_bands(build, capsys):
    assert build("es", "# A comment.\nárbol\tPlanta alta.", slurs="zzzzz", vulgar="culos") == [
        {
            "text": "arbol",
            "display": "árbol",
            "role": "target",
            "familiarity": 20,
            "definition": "Planta alta.",
        },
        {"text": "culos", "role": "guess", "familiarity": 95},
        {"text": "perro", "role": "guess", "familiarity": 10},
        {"text": "senor", "role": "guess", "familiarity": 80},
        {"text": "señor", "role": "guess", "familiarity": 10},
        {"text": "zzzzz", "role": "blocked", "familiarity": 95},
    ]
    assert capsys.readouterr().out == "es/words-5.json: 5 accepted, 1 targets, 1 blocked\n"


@pytest.mark.parametrize(
    ("code", "target", "shown"),
    [
        ("de", "Leben Das Dasein.", {"apfel": "Apfel", "leben": "Leben", "spass": "Spaß"}),
        ("de", "Apfel Eine Frucht.", {"apfel": "Apfel", "leben": None, "spass": "Spaß"}),
        ("fr", "cœur Un organe.", {"coeur": "cœur", "cotee": "cotée"}),
    ],
)
def test_a_word_is_shown_as_listed_or_else_in_its_commonest_spelling(build, code, target, shown):
    assert {word["text"]: word.get("display") for word in build(code, target)} == shown


def test_a_listed_word_that_no_source_has_is_a_rare_guess(build):
    added = {"text": "azubi", "display": "Azubi", "role": "guess", "familiarity": 80}
    assert added in build("de", "Apfel Eine Frucht.", guesses="Azubi")


def test_a_slur_of_another_length_is_written_apart(build, tmp_path):
    words = build("es", "perro Can.", slurs="zzzzz zzzón zzzones")
    assert [word["text"] for word in words if word["role"] == "blocked"] == ["zzzon", "zzzzz"]
    [row] = json.loads((tmp_path / "es/words-other.json").read_bytes())
    assert row["fields"] == {"text": "zzzones", "role": "blocked", "familiarity": 95}


def test_the_sources_are_read_once_however_the_lists_change(build, readings):
    build("es", "perro Animal que ladra.")
    words = build("es", "señor Hombre adulto.")
    assert [word["text"] for word in words if word["role"] == "target"] == ["señor"]
    assert readings == ["es"]


@pytest.mark.parametrize(
    ("lists", "message"),
    [
        ([""], "es/targets.txt lists no targets"),
        (["sol Un astro."], "targets.txt, line 1: 'sol' is not 5 letters"),
        (["книга Un libro."], "'книга' is not 5 letters of this language"),
        (["\nperro"], "line 2: 'perro' has no meaning"),
        (["perro " + "a" * 141], "has a meaning of over 140 characters"),
        (["árbol Un Arbol, alto."], "'árbol' is used in its own meaning"),
        (["gatos Felinos."], "'gatos' is in no source"),
        (["arbol Planta."], "the sources spell 'arbol' as árbol"),
        (["perro Can.\nperro Can."], "line 2: 'perro' has the same tiles as 'perro'"),
        (["perro Can.", "perro"], "slurs.txt, line 1: 'perro' has the same tiles as 'perro' in t"),
        (["perro Can.", "zz"], "slurs.txt, line 1: 'zz' is not 3 to 15 letters"),
        (["perro Can.", "", "zzzzz"], "vulgar.txt, line 1: 'zzzzz' is in no source"),
        (["perro Can.", "", "", "señor"], "guesses.txt, line 1: 'señor' is accepted already"),
        (["sol Astro.\nperro"], "of this language.\ntargets.txt, line 2"),
    ],
)
def test_a_mistake_in_a_list_is_pointed_out_and_nothing_written(build, tmp_path, lists, message):
    with pytest.raises(SystemExit, match=re.escape(message)):
        build("es", *lists)
    assert not (tmp_path / "es/words-5.json").exists()


def test_candidates_are_common_native_lemmas_with_the_commonest_first():
    lexicon = {
        "peche": {"pêche": 4.4, "péché": 4.1, "pêché": 3.0},
        "temps": {"temps": 6.0},
        "abaca": {"abaca": 1.5},
        "house": {"house": 4.0},
        "avons": {"avons": 5.5},
    }
    lemmas = {"pêche", "péché", "temps", "abaca", "house"}
    assert choose_candidates(lexicon, lemmas, {"house": 5.7}) == ["temps", "pêche/péché"]


def test_stems_are_proposed_with_prefixes_and_up_to_two_suffixes():
    def rule(strip, add, condition, flags=""):
        return SimpleNamespace(
            strip=strip, add=add, cond_regexp=re.compile(condition), flags=set(flags)
        )

    suffixes = {
        "V": [rule("ar", "o", "ar$", "S"), rule("ar", "ue", "gar$"), rule("r", "ríamos", "r$")],
        "S": [rule("", "s", "o$")],
    }
    dictionary = SimpleNamespace(
        aff=SimpleNamespace(SFX=suffixes, PFX={"R": [rule("", "re", "^a")]}),
        dic=SimpleNamespace(
            words=[
                SimpleNamespace(stem="atar", flags={"V", "R"}),
                SimpleNamespace(stem="cantar", flags={"V", "R"}),
            ]
        ),
    )
    forms = {form for form in propose_forms(dictionary, 5) if len(form) <= 5}
    assert forms == {"atar", "ato", "atos", "reato", "canto"}


def test_a_build_keeps_the_childrens_words(build, tmp_path):
    build("es", "árbol Planta alta.")
    (listed := tmp_path / "es/children.txt").write_text("arbol\n")
    build("es", "árbol Planta alta.\nperro Animal que ladra.")
    assert listed.read_text() == "arbol\n"
