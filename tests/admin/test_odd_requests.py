"""Mistyped addresses and damaged forms get an answer, never a server error, on either database."""

from urllib.parse import quote

import pytest

from game.models import RefusedGuess
from tests.support.admin import (
    LATER,
    TOMORROW,
    edition_under_test,
    in_main_alone,
    url,
    word,
)

pytestmark = in_main_alone
ODD = ["\0", "(", "9" * 40, "9999-12-31", "²"]
PARAMETERS = ["q", "p", "o", "role__exact", "length", "text", "text__regex", "id__in"]
ROW = {"form-TOTAL_FORMS": 1, "form-INITIAL_FORMS": 1, "_save": 1, "form-0-role": "guess"}
RANGE = {"first": TOMORROW, "last": LATER}


@pytest.fixture(autouse=True)
def refused(edition):
    return RefusedGuess.objects.create(edition=edition_under_test(), text="yeets", count=3)


def statuses(request):
    return {request(odd).status_code for odd in ODD}


@pytest.mark.parametrize("page", ["word_changelist", "refusedguess_changelist"])
@pytest.mark.parametrize("name", PARAMETERS)
def test_an_odd_parameter_breaks_no_list(curator, page, name):
    assert statuses(lambda odd: curator.get(url(page), {"q": "zz", name: odd})) <= {200, 302, 400}


@pytest.mark.parametrize("page", ["history", "links", "results", "export_words"])
def test_an_odd_parameter_breaks_no_other_page(curator, page):
    assert statuses(lambda odd: curator.get(url(page), {"page": odd, "role": odd})) <= {200, 400}


@pytest.mark.parametrize("path", ["word/{}/change", "target/{}/history", "links/{}", "calendar/{}"])
def test_an_odd_address_leads_nowhere(curator, path):
    found = statuses(lambda odd: curator.get(f"/admin/game/{path.format(quote(odd))}/"))
    assert found <= {302, 404}


@pytest.mark.parametrize(
    ("page", "field", "others"),
    [
        (["word_changelist"], "_selected_action", {"action": "block", "index": 0}),
        (["refusedguess_changelist"], "_selected_action", {"action": "dismiss", "index": 0}),
        (["refusedguess_changelist"], "allow", {}),
        (["word_add"], "difficulty", {"text": "zelda", "role": "guess"}),
        (["month", LATER], LATER.isoformat(), {}),
        (["day", LATER], "clue", {"word": "slate"}),
        (["day", TOMORROW], "to", {"move": 1}),
        (["fill", LATER], "last", {**RANGE, "level": "any"}),
        (["clear", LATER], "last", RANGE),
        (["links"], "word", {}),
        (["import"], "schedule_from", {"text": "heron", "role": "target"}),
        (["import"], "packed", {"role": "target"}),
    ],
)
def test_an_odd_value_breaks_no_form(curator, page, field, others):
    assert statuses(lambda odd: curator.post(url(*page), others | {field: odd})) <= {200, 302, 400}


@pytest.mark.parametrize("field", ["form-0-id", "form-0-difficulty", "form-INITIAL_FORMS"])
def test_an_odd_value_breaks_no_row(curator, field):
    address, row = url("word_changelist") + "?q=apple", ROW | {"form-0-id": word("apple").pk}
    assert statuses(lambda odd: curator.post(address, row | {field: odd})) <= {200, 302, 400}


def test_a_row_without_a_word_is_refused(curator):
    assert curator.post(url("word_changelist"), ROW | {"form-INITIAL_FORMS": 0}).status_code == 400
