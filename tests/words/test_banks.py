import pytest
from django.core.management import call_command

from game.models import Word
from game.words.banks import add_missing_words
from tests.support.site import write_fixtures

CRANE = {"text": "crane", "role": "target", "definition": "a bird"}
OTTER = {"text": "otter", "role": "guess"}


@pytest.fixture
def seed(db, tmp_path_factory):
    def run(*entries):
        progress = []
        fixtures = write_fixtures(tmp_path_factory.mktemp("fixtures"), entries)
        add_missing_words([*fixtures.glob("*.json")], progress.append)
        return progress

    return run


def test_an_upgrade_adds_new_words_and_keeps_a_curators_edits(seed):
    seed(CRANE)
    Word.objects.update(role="blocked", definition="ours")
    assert seed(CRANE, OTTER) == ["Adding words from words-test.json: 1"]
    assert set(Word.objects.values_list("text", "role", "definition")) == {
        ("crane", "blocked", "ours"),
        ("otter", "guess", ""),
    }


def test_unchanged_fixtures_cost_one_query(seed, django_assert_num_queries):
    seed(CRANE)
    with django_assert_num_queries(1):
        seed(CRANE)


def test_loaddata_can_be_repeated(db, tmp_path):
    [fixture] = write_fixtures(tmp_path, [CRANE, OTTER]).glob("*.json")
    for _ in range(2):
        call_command("loaddata", fixture, verbosity=0)
    assert Word.objects.count() == 2
