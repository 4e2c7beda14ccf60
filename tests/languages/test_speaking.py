"""The edition chooses the language of its pages and its API. Nothing else does."""

import re
from datetime import date

import pytest
from django.db import OperationalError
from django.utils import dateformat
from django.utils.translation import gettext, ngettext

from game.i18n import speaking
from game.rules.languages import LANGUAGES
from game.worker import cache

FRENCH_BROWSER = {"Accept-Language": "fr", "Cookie": "django_language=fr"}


@pytest.fixture
def spanish(make_edition, clock):
    return make_edition("clase", language="es")


def test_pages_are_in_the_editions_language_and_english_brings_no_catalogue(client, spanish):
    page = client.get("/e/clase/", headers=FRENCH_BROWSER).text
    assert '<html lang="es"' in page
    assert "N.º 1 · 4 de enero de 2027" in page
    assert 'content="Adivina la palabra oculta en 6 intentos."' in page
    assert '"Not enough letters":"Faltan letras"' in page
    assert "Esta página no existe" in client.get("/e/clase/nada").text
    assert client.get("/e/clase/manifest.webmanifest").json()["lang"] == "es"

    english = client.get("/", headers=FRENCH_BROWSER).text
    assert '<html lang="en"' in english
    assert "No. 1 · 4 January 2027" in english
    assert 'id="wording"' not in english


@pytest.mark.parametrize(
    ("code", "day", "weekday", "tries"),
    [
        ("es", "4 de enero de 2027", "lunes 4 de enero", "1 intento, 3 intentos, 6 intentos"),
        ("fr", "4 janvier 2027", "lundi 4 janvier", "1 essai, 3 essais, 6 essais"),
        ("de", "4. Januar 2027", "Montag, 4. Januar", "1 Versuch, 3 Versuchen, 6 Versuchen"),
        (
            "pt",
            "4 de janeiro de 2027",
            "segunda-feira, 4 de janeiro",
            "1 tentativa, 3 tentativas, 6 tentativas",
        ),
        ("it", "4 gennaio 2027", "lunedì 4 gennaio", "1 tentativo, 3 tentativi, 6 tentativi"),
        ("nl", "4 januari 2027", "maandag 4 januari", "1 poging, 3 pogingen, 6 pogingen"),
        ("ru", "4 января 2027", "понедельник, 4 января", "1 попытку, 3 попытки, 6 попыток"),
    ],
)
def test_each_language_has_its_own_dates_and_plurals(code, day, weekday, tries):
    aim = "Find the hidden word in %(count)s try.", "Find the hidden word in %(count)s tries."
    with speaking(LANGUAGES[code]):
        dates = [dateformat.format(date(2027, 1, 4), gettext(form)) for form in ["j F Y", "l j F"]]
        aims = [ngettext(*aim, count) % {"count": count} for count in [1, 3, 6]]
    assert dates == [day, weekday]
    assert re.findall(r"\d \w+", " ".join(aims)) == tries.split(", ")


def test_the_portuguese_archives_weekdays_have_their_accent(client, make_edition, clock):
    make_edition("turma", language="pt")
    headings = re.findall(r'abbr="[^"]*">(\w+)</th>', client.get("/e/turma/archive").text)
    assert headings == ["Seg", "Ter", "Qua", "Qui", "Sex", "Sáb", "Dom"]


def test_the_api_translates_its_messages_and_keeps_its_codes(client, spanish):
    missing = client.get("/e/clase/api/puzzles/1").json()["error"]
    assert missing == {"code": "not_found", "message": "Esa partida no existe."}
    invalid = client.post("/e/clase/api/challenge", {}, "application/json").json()["error"]
    assert invalid["code"] == "invalid_request"
    assert invalid["fields"] == {"word": ["Este campo es requerido."]}
    assert client.get("/api/puzzles/1").json()["error"]["message"] == "There is no such puzzle."


def test_an_outage_is_explained_in_the_language_last_seen(client, spanish, monkeypatch):
    client.get("/e/clase/")

    def fail(slug):
        raise OperationalError("unable to open database file")

    monkeypatch.setattr(cache, "_refresh", fail)
    response = client.get("/e/clase/")
    assert response.status_code == 503
    assert response.text.startswith("El sitio no puede acceder a su base de datos.")
