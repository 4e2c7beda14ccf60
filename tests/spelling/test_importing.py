import io
from datetime import date

import pytest
from django.core.management import CommandError, call_command

from game.models import Word, WordSet
from game.play import sets
from tests.support.admin import confirm_import, text_of
from tests.support.forms import resend


@pytest.fixture
def run(open_class, tmp_path):
    def run(text, *flags, slug="open"):
        output, path = io.StringIO(), tmp_path / "list.csv"
        path.write_text(text)
        call_command("import_words", path, "--edition", slug, *flags, stdout=output)
        return output.getvalue()

    return run


SPELLING = ("--as-set", "Week 3", "--spelling")


def listed():
    return [(each.spelling, each.clue) for each in sets.words_of(WordSet.objects.get())]


def test_takes_words_as_real_lists_have_them_and_leaves_the_dictionary_alone(run):
    words = ["of", "I", "no", "uncharacteristically", "it's", "its", "well-known", "café", "Monday"]
    before = Word.objects.count()
    output = run("\n".join(words), *SPELLING, "--due", "2027-01-08")
    word_set = WordSet.objects.get()
    assert [word for word, _ in listed()] == words
    assert (word_set.spelling, word_set.due, word_set.on_home) == (True, date(2027, 1, 8), True)
    assert output.endswith(f"/e/open/set/{word_set.public_id}\n")
    assert Word.objects.count() == before


@pytest.mark.parametrize(
    "text",
    [
        "word,sentence\nbelieve,Yes, I believe you.\nof,A cup of tea.",
        'Example,Word,Clue\n"Yes, I believe you.",believe,Trust\nA cup of tea.,of,Belonging',
        "word;clue\nbelieve;Yes, I believe you.\nof;A cup of tea.",
        "believe - Yes, I believe you.\nof - A cup of tea.",
        "believe\tYes, I believe you.\nof\tA cup of tea.",
    ],
)
def test_reads_each_words_sentence(run, text):
    run(text, *SPELLING)
    assert listed() == [("believe", "Yes, I believe you."), ("of", "A cup of tea.")]


def test_a_guessing_list_takes_no_sentence_and_stays_behind_its_link(run):
    run("word,sentence\ncrane,The crane flew off.", "--as-set", "Birds")
    assert listed() == [("crane", "")]
    assert not WordSet.objects.get().on_home


def test_accents_are_the_teachers_and_a_doubt_is_only_a_warning(run, make_edition):
    make_edition("clase", language="es")
    output = run("arbol\nperro\nperrp", *SPELLING, slug="clase")
    assert [word for word, _ in listed()] == ["arbol", "perro", "perrp"]
    assert "The dictionary spells this “árbol”" in output
    assert output.count("The dictionary lacks this word") == 1


def test_a_secret_word_is_warned_of_and_stays_secret_elsewhere(run, open_class, put, api):
    Word.objects.create(edition=open_class, language="en", text="zorbs", role="target")
    put(open_class, 9, "zorbs")
    assert "the word of a day to come" in run("zorbs", *SPELLING)
    assert api(open_class).post("challenge", word="zorbs")["error"]["code"] == "unknown_word"


@pytest.mark.parametrize(
    ("text", "flags", "reason"),
    [
        ("believe", ["--spelling"], "need --as-set"),
        ("believe", ["--due", "2027-01-08"], "need --as-set"),
        ("believe", [*SPELLING, "--schedule-from", "2027-02-01"], "neither the calendar"),
        ("believe\n" + "a" * 21, SPELLING, "1 to 20 letters"),
    ],
)
def test_refuses_what_makes_no_spelling_list(run, text, flags, reason):
    with pytest.raises(CommandError, match=reason):
        run(text, *flags)
    assert not WordSet.objects.exists()


def test_the_importers_page_has_the_same_choices(open_class, sign_in):
    given = {"as_set": "Week 3", "spelling": "on", "due": "2027-01-08"}
    address, text = "/admin/e/open/game/import/", "of - A cup of tea.\nto - Go to bed now."
    preview, _ = confirm_import(sign_in("lee", open_class), address, text=text, **given)
    assert "A cup of tea." in text_of(preview)
    assert listed() == [("of", "A cup of tea."), ("to", "Go to bed now.")]
    assert WordSet.objects.get().due == date(2027, 1, 8)


@pytest.mark.parametrize(("use", "is_offered"), [("homework", True), ("now", False)])
def test_a_classs_homework_is_on_its_home_page(open_class, make_edition, sign_in, use, is_offered):
    teacher = sign_in("lee", make_edition("year-3", kind="class"))
    given = {"role": "target", "text": "crane\napple", "as_set": "Week 3", "use": use}
    page = teacher.post("/admin/e/year-3/game/sets/new/", given)
    if page.status_code == 200:
        resend(page, confirm="yes")
    assert WordSet.objects.get().on_home == is_offered


def test_a_column_of_sentences_is_not_said_to_be_unused(run):
    assert "not used" not in run("word,sentence\nbelieve,I believe you.", *SPELLING)
