"""An edition for children refuses obscenities, and a class starts without challenges."""

from importlib import import_module
from io import StringIO

import pytest
from django.apps import apps
from django.core.management import call_command

from game import editions
from game.models import Edition, RefusedGuess, Role, SeenWord, Word
from game.play import coach
from game.words import dictionary
from game.worker import cache
from tests.support.data import add_puzzle

CLASS = editions.PRESETS["class"]
GREEK = "ςερτυθιοπ ασδφγηξκλ ζχψωβνμ"


@pytest.fixture
def year3(make_edition):
    Word.objects.create(text="penis", role=Role.GUESS, familiarity=10)
    return make_edition("year-3", **CLASS)


@pytest.fixture
def accepts(api):
    """Whether each guess is accepted on a link to this answer."""

    def accepts(edition, answer, *guesses):
        puzzle = {"wordId": add_puzzle(answer, edition).public_id}
        return [api(edition).guess(puzzle, guess)["valid"] for guess in guesses]

    return accepts


def run(*arguments):
    call_command("edition", *arguments, stdout=StringIO())
    return Edition.objects.get(slug=arguments[0])


@pytest.mark.parametrize(
    ("rules", "is_accepted"),
    [({"kind": "class"}, False), ({"pool": "children"}, False), ({"kind": "team"}, True)],
)
def test_a_class_or_the_childrens_pool_refuses_obscenities(
    year3, make_edition, api, accepts, rules, is_accepted
):
    edition = make_edition("other", guesses="any", **rules)
    assert accepts(edition, "crane", "penis", "FUCKK", "xqzzt") == [is_accepted, is_accepted, True]
    assert ("wordId" in api(edition).post("challenge", word="penis")) == is_accepted


@pytest.mark.parametrize(
    ("language", "answer", "obscene", "ordinary"),
    [
        ("en", "cat", "ass", "ask"),
        ("en", "photosynthesis", "motherfuckings", "classification"),
        ("es", "arbol", "Jodió", "huevo"),
        ("fr", "maison", "enculé", "baiser"),
        ("de", "fenster", "Scheißt", "Scheibe"),
        ("pt", "escola", "merdas", "cágado"),
        ("it", "cane", "culo", "cubo"),
        ("nl", "school", "neuken", "keuken"),
        ("ru", "кот", "хуй", "суп"),
    ],
)
def test_so_does_every_language_at_any_length(
    make_edition, accepts, language, answer, obscene, ordinary
):
    edition = make_edition("class", language=language, **CLASS)
    assert accepts(edition, answer, obscene, ordinary) == [False, True]


def test_a_puzzles_own_answer_is_accepted(year3, accepts):
    assert accepts(year3, "penis", "penis", "shits") == [True, False]


def test_a_word_that_the_curator_adds_is_her_choice(year3, make_edition, accepts, sign_in):
    teacher = sign_in("ms-lee", year3)
    for text, role in [("penis", "guess"), ("sperm", "target")]:
        teacher.post("/admin/e/year-3/game/word/add/", {"text": text, "role": role})
    assert accepts(year3, "crane", "penis", "sperm", "shits") == [True, True, False]
    assert accepts(make_edition("year-4", **CLASS), "crane", "penis", "sperm") == [False, False]


def test_a_refusal_needs_no_query(year3, api, monkeypatch, django_assert_num_queries):
    puzzle, player = {"wordId": add_puzzle("crane", year3).public_id}, api(year3)
    monkeypatch.setattr(cache, "CHECK_SECONDS", 3600)
    player.guess(puzzle, "penis")
    with django_assert_num_queries(0):
        assert player.guess(puzzle, "shits") == {"valid": False}


def test_refused_guesses_name_no_obscenity(make_edition, accepts, sign_in):
    edition = make_edition("year-4", pool="children")
    RefusedGuess.objects.create(edition=edition, text="shitt", count=3)
    assert accepts(edition, "crane", "fuckk", "yeets") == [False, False]
    page = sign_in("ms-lee", edition).get("/admin/e/year-4/game/refusedguess/")
    assert [each.text for each in page.context["cl"].result_list] == ["yeets"]


@pytest.mark.parametrize(("kind", "is_named"), [("public", True), ("class", False)])
def test_the_coach_names_no_obscenity_to_a_class(make_edition, kind, is_named):
    # Only PRICK tells these targets apart in one guess.
    edition = make_edition("game", kind=kind, pool="own")
    texts = ["paste", "raste", "caste", "kaste", "iaste"]
    dictionary.save([SeenWord(text, Role.TARGET, chosen=True) for text in texts], edition)
    Word.objects.filter(text="brick").update(text="prick")
    analysis = coach.analyse("paste", ["mound", "paste"], hard_mode=False, edition=edition)
    assert ("prick" in str(analysis)) == is_named


def test_an_own_keyboard_refuses_the_slurs_of_its_pages_language(make_edition, accepts):
    rows = "qwertyuiopé asdfghjkl zxcvbnm"
    edition = make_edition("kreyol", language="fr", keyboard=rows)
    assert accepts(edition, "chat", "pédé", "pede", "pute", "bébé") == [False, False, True, True]
    dictionary.save([SeenWord("pede", Role.GUESS)], edition)
    assert accepts(edition, "chou", "pédé", "pede") == [False, True]


def test_a_class_in_another_script_plays_as_before(make_edition, accepts):
    assert accepts(make_edition("greek", keyboard=GREEK, **CLASS), "νερο", "γατα") == [True]


def test_a_class_has_no_challenges_but_its_curators_links(year3, api, client):
    assert api(year3).post("challenge", word="crane")["error"]["code"] == "challenges_off"
    page = client.get("/e/year-3/challenge")
    assert (page.status_code, "Challenges are off" in page.text) == (404, True)
    assert 'href="/e/year-3/challenge"' not in client.get("/e/year-3/").text
    assert 'href="/challenge"' in client.get("/").text
    link = add_puzzle("crane", year3).public_id
    assert client.get(f"/e/year-3/challenge/{link}").status_code == 200
    assert api(year3).get(f"puzzles/{link}")["wordId"] == link


def test_turning_challenges_off_stops_players_links_and_not_practice(make_edition, api, client):
    player = api(make_edition("club"))
    made = player.post("challenge", word="crane")["wordId"]
    run("club", "--no-challenges")
    assert client.get(f"/e/club/challenge/{made}").status_code == 404
    assert player.get(f"puzzles/{made}")["error"]["code"] == "challenges_off"
    assert player.guess(player.post("play-again"), "slate")["valid"]
    run("club", "--challenges")
    assert client.get(f"/e/club/challenge/{made}").status_code == 200


def rules_of(edition):
    return [getattr(edition, name) for name in CLASS]


def test_the_command_has_the_presets_and_other_flags_override_them(make_edition):
    workdays = "mon,tue,wed,thu,fri"
    made = run("year-3", "--preset", "class", "--members")
    assert rules_of(made) == ["class", workdays, "children", "any", True, False]
    made = run("year-4", "--show-table", "--challenges", "--pool=own", "--preset=class")
    assert rules_of(made) == ["class", workdays, "own", "any", False, True]
    changed = run("year-3", "--preset", "public")
    assert (rules_of(changed), changed.members_only) == (rules_of(Edition()), True)
    changed = run("year-3", "--hide-table", "--kind", "team")
    assert (changed.kind, changed.hide_table, changed.challenges) == ("team", True, True)


@pytest.mark.parametrize(
    ("rules", "kind"),
    [
        ({}, "public"),
        ({"guesses": "any"}, "public"),
        ({"days": "mon,tue,wed,thu,fri"}, "team"),
        ({"members_only": True, "hide_table": True}, "team"),
        ({"pool": "children"}, "class"),
        ({"pool": "own", "guesses": "any", "hide_table": True}, "class"),
        ({"pool": "own", "guesses": "any", "days": "mon,wed"}, "class"),
    ],
)
def test_an_upgrade_infers_the_kind_and_keeps_challenges(rules, kind):
    edition = Edition.objects.create(slug="old", **rules)
    import_module("game.migrations.0014_edition_kinds").infer_kinds(apps, None)
    edition.refresh_from_db()
    assert (edition.kind, edition.challenges) == (kind, True)
