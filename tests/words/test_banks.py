import pytest
from django.core.management import call_command

from game import editions, history
from game.models import Word
from game.rules.languages import ENGLISH
from game.words import banks, dictionary, playable
from tests.support.data import dictionary_of, main
from tests.support.site import ROOT, write_fixtures

pytestmark = pytest.mark.django_db(transaction=True)

CRANE = {"text": "crane", "role": "target", "definition": "a bird"}
OTTER = {"text": "otter", "role": "guess"}


@pytest.fixture
def release(settings, tmp_path_factory):
    """Install a release that ships these English words. Returns what it reports."""

    def install(*entries):
        progress = []
        settings.FIXTURE_DIRS = [write_fixtures(tmp_path_factory.mktemp("fixtures"), entries)]
        banks.load_all(progress.append)
        return progress

    return install


def seen(edition):
    return {(word.text, word.role, word.definition) for word in dictionary_of(edition).read()}


@pytest.mark.parametrize("changer", ["main", "year-3"])
def test_a_later_releases_blocks_and_meanings_reach_whoever_has_not_changed_the_word(
    release, changer
):
    release(CRANE, OTTER)
    both = {"main": main(), "year-3": editions.create("year-3", history.command_line_user())}
    changed, [other] = both.pop(changer), both.values()
    dictionary.change(dictionary.find(["crane"], changed).values(), changed, definition="ours")
    assert playable.role_of("otter", other) == "guess"

    progress = release(CRANE | {"definition": "a wader"}, OTTER | {"role": "blocked"})

    assert progress == ["Loading English words: 2"]
    assert seen(changed) == {("crane", "target", "ours"), ("otter", "blocked", "")}
    assert seen(other) == {("crane", "target", "a wader"), ("otter", "blocked", "")}
    assert playable.role_of("otter", other) == "blocked"


def test_a_language_is_loaded_when_an_edition_first_uses_it(release):
    release(CRANE)
    assert {*Word.objects.values_list("language", flat=True)} == {"en"}
    diario = editions.create("diario", history.command_line_user(), language="es")
    assert dictionary.find(["arbol", "crane"], diario)["arbol"].spelling == "árbol"
    assert not Word.objects.of(diario).exists()
    assert seen(main()) == {("crane", "target", "a bird")}


def test_unchanged_fixtures_cost_one_query(release, django_assert_num_queries):
    release(CRANE)
    with django_assert_num_queries(1):
        banks.load(ENGLISH)


def test_loaddata_fills_the_bank_and_can_be_repeated(tmp_path):
    [fixture] = write_fixtures(tmp_path, [CRANE, OTTER]).glob("*.json")
    for _ in range(2):
        call_command("loaddata", fixture, verbosity=0)
    assert seen(main()) == {("crane", "target", "a bird"), ("otter", "guess", "")}
    assert Word.objects.count() == 2


def test_loaddata_keeps_the_childrens_pool(tmp_path, settings):
    folder = write_fixtures(tmp_path, [CRANE, CRANE | {"text": "apple"}])
    settings.FIXTURE_DIRS = [folder]
    banks.load(ENGLISH)
    call_command("loaddata", folder / "words-test.json", verbosity=0)
    edition = editions.create("year-3", history.command_line_user(), pool="children")
    assert [word.text for word in Word.objects.seen_by(edition).targets()] == ["apple"]


def test_loaddata_keeps_another_languages_words_out_of_english():
    call_command("loaddata", ROOT / "fixtures/es/words-other.json", verbosity=0)
    assert {*Word.objects.values_list("language", flat=True)} == {"es"}
