"""The edition chooses the language of its pages and its API. Nothing else does."""

import pytest
from django.db import OperationalError

from game.models import Edition
from game.operations import bank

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


def test_the_api_translates_its_messages_and_keeps_its_codes(client, spanish):
    missing = client.get("/e/clase/api/puzzles/1").json()["error"]
    assert missing == {"code": "not_found", "message": "Esa partida no existe."}
    invalid = client.post("/e/clase/api/challenge", {}, "application/json").json()["error"]
    assert invalid["code"] == "invalid_request"
    assert invalid["fields"] == {"word": ["Este campo es requerido."]}
    assert client.get("/api/puzzles/1").json()["error"]["message"] == "There is no such puzzle."


def test_the_desk_stays_english_on_a_spanish_site(admin_client, small_bank):
    Edition.objects.update(language="es")
    assert '<html lang="es"' in admin_client.get("/e/nada/").text
    assert "Old password" in admin_client.get("/admin/password_change/").text


def test_an_outage_is_explained_in_the_language_last_seen(client, spanish, monkeypatch):
    client.get("/e/clase/")

    def fail(slug):
        raise OperationalError("unable to open database file")

    monkeypatch.setattr(bank, "_refresh", fail)
    response = client.get("/e/clase/")
    assert response.status_code == 503
    assert response.text.startswith("El sitio no puede acceder a su base de datos.")
