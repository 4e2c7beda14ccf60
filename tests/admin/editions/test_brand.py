import io
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from game.models import Logo
from tests.support.pictures import picture

pytestmark = pytest.mark.usefixtures("transactional_db", "clock")
BRAND = "/admin/e/paper/game/brand/"


@pytest.fixture
def paper(make_edition):
    return make_edition("paper")


@pytest.fixture
def editor(paper, sign_in):
    return sign_in("ed", paper)


def upload(color="#800000"):
    return SimpleUploadedFile("logo.png", picture(color=color))


def hidden(response, name):
    return re.search(rf'name="{name}" value="(.*?)"', response.text)[1]


def pictures(client):
    page = client.get("/e/paper/").text
    manifest = client.get("/e/paper/manifest.webmanifest").json()
    named = re.findall(r'(?:<img src|icon" href|og:image" content)="(.*?)"', page)
    return [*named, *(icon["src"] for icon in manifest["icons"])]


def test_the_brand_reaches_the_header_icons_manifest_and_social_image(editor, client):
    plain = client.get("/").text
    brand = {"name": "A & B", "accent": "1D4E89", "home_address": "www.paper.example"}
    editor.post(BRAND, brand | {"upload": upload()})
    page = client.get("/e/paper/").text
    assert re.search(r'<a href="https://www.paper.example"><img [^>]*>A &amp; B</a>', page)
    assert ":root{--brand:#1d4e89}" in page
    manifest = client.get("/e/paper/manifest.webmanifest").json()
    assert (manifest["name"], manifest["theme_color"]) == ("A & B", "#1d4e89")
    replies = [client.get(address) for address in pictures(client)]
    images = [Image.open(io.BytesIO(reply.content)).convert("RGB") for reply in replies]
    assert [image.width for image in images] == [64, 180, 1200, 120, 192, 512]
    assert {image.getpixel((0, 0)) for image in images} == {(128, 0, 0)}
    assert all("immutable" in reply["Cache-Control"] for reply in replies)
    assert client.get("/").text == plain
    assert "--brand" not in plain
    assert client.get("/brand/logo.png").status_code == 404


def test_a_new_logo_has_new_addresses_and_a_removed_one_leaves_nothing(editor, client):
    editor.post(BRAND, {"name": "Paper"})
    plain = pictures(client)
    editor.post(BRAND, {"name": "Paper", "upload": upload()})
    first = pictures(client)
    editor.post(BRAND, {"name": "Paper", "upload": upload("#000080")})
    assert not set(first) & set(pictures(client))
    assert client.get(first[0])["Cache-Control"] == "no-cache"
    editor.post(BRAND, {"name": "Paper", "remove_logo": "on"})
    assert pictures(client) == plain
    assert not Logo.objects.exists()


def test_a_name_alone_reaches_the_social_image_and_leaves_the_icons(editor, client):
    editor.post(BRAND, {"name": "Слово дня"})
    [social] = [address for address in pictures(client) if "/static/" not in address]
    assert Image.open(io.BytesIO(client.get(social).content)).size == (1200, 630)
    assert editor.get(BRAND).text.count("data:image/png") == 1


def test_a_preview_saves_nothing_explains_the_colour_and_keeps_the_file(editor, paper):
    brand = {"name": "Paper", "accent": "#ff0"}
    shown = editor.post(BRAND, brand | {"upload": upload(), "preview": "Preview"})
    assert "#ffff00 would be hard to read here, so it becomes #" in shown.text
    paper.refresh_from_db()
    assert (paper.accent, paper.logo_digest) == ("", "")
    editor.post(BRAND, brand | {"chosen_logo": hidden(shown, "chosen_logo")})
    assert Logo.objects.get().edition == paper


@pytest.mark.parametrize(
    ("field", "value", "advice"),
    [
        ("accent", "red}body{display:none", "Write a colour like"),
        ("home_address", "javascript:alert(1)", "Write an address like"),
        ("home_address", "javascript://example.org/%0Aalert(1)", "Write an address like"),
        ("upload", SimpleUploadedFile("logo.png", b"<svg/>"), "not a PNG, JPEG or WebP"),
        ("chosen_logo", "é", "Choose the file again"),
    ],
)
def test_a_bad_answer_is_explained_and_saves_nothing(editor, paper, field, value, advice):
    assert advice in editor.post(BRAND, {"name": "New name", field: value}).text
    paper.refresh_from_db()
    assert paper.name == "paper"


def test_a_page_left_open_undoes_no_colleagues_change(editor, paper):
    stale = {"name": "Renamed", "accent": "", "seen": hidden(editor.get(BRAND), "seen")}
    editor.post(BRAND, {"name": "paper", "accent": "#1d4e89"})
    warned = editor.post(BRAND, stale)
    assert "“Accent colour” is now: #1d4e89." in warned.text
    editor.post(BRAND, stale | {"accent": "#1d4e89", "seen": hidden(warned, "seen")})
    paper.refresh_from_db()
    assert (paper.name, paper.accent) == ("Renamed", "#1d4e89")
