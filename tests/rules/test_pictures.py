import io
from random import Random

import pytest
from PIL import Image

from game.editions import branding
from game.rules import colors
from tests.support.pictures import picture


def logo(upload):
    return Image.open(io.BytesIO(branding.read_logo(upload)))


@pytest.mark.parametrize(
    ("kind", "mode", "color", "seen"),
    [
        ("PNG", "RGB", "#800000", (128, 0, 0)),
        ("PNG", "P", "#800000", (128, 0, 0)),
        ("PNG", "I;16", 32896, (128, 128, 128)),
        ("JPEG", "CMYK", (0, 255, 255, 127), (128, 0, 0)),
        ("WEBP", "RGBA", "#800000", (128, 0, 0)),
    ],
)
def test_a_logo_becomes_a_small_png_of_the_same_colour(kind, mode, color, seen):
    kept = logo(picture(kind, (1600, 400), color, mode))
    assert (kept.format, kept.size) == ("PNG", (800, 200))
    assert kept.getpixel((400, 100)) == pytest.approx(seen, abs=3)


def test_a_picture_with_damaged_metadata_is_read_or_refused():
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x013B: "A name", 0x011A: 72.0, 0x0100: 200})
    whole, chance, outcomes = exif.tobytes(), Random(1), set()
    for _ in range(300):
        damaged = bytearray(whole)
        damaged[chance.randrange(6, len(whole))] = chance.randrange(13)
        try:
            outcomes.add(logo(picture("JPEG", (40, 20), exif=bytes(damaged))).format)
        except ValueError as refusal:
            outcomes.add(str(refusal).partition(".")[0])
    assert outcomes == {"PNG", "That picture is damaged"}


def test_a_photograph_is_turned_upright_and_keeps_only_its_pixels():
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x013B: "A private name"})
    kept = branding.read_logo(picture("JPEG", (200, 100), exif=exif) + b"<script>")
    assert Image.open(io.BytesIO(kept)).size == (100, 200)
    assert b"private" not in kept
    assert b"<script>" not in kept


@pytest.mark.parametrize(("ink", "ground"), [("#000e", (250, 247, 240)), ("#fffe", (31, 29, 26))])
def test_a_transparent_logo_gets_a_ground_on_which_it_shows(ink, ground):
    kept = branding.read_logo(picture(color=ink, mode="RGBA"))
    assert Image.open(io.BytesIO(kept)).getpixel((0, 0)) == ground
    assert branding.read_logo(kept) == kept


@pytest.mark.parametrize(
    ("upload", "reason"),
    [
        (lambda: b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not a PNG, JPEG or WebP"),
        (lambda: picture("GIF"), "not a PNG, JPEG or WebP"),
        (lambda: picture()[:-40], "damaged"),
        (lambda: picture(size=(4097, 4096), color=0, mode="1"), "too many pixels"),
        (lambda: picture(size=(1, 100_000), color=0, mode="1"), "too many pixels"),
        (lambda: picture() + bytes(5 * 1024 * 1024), "larger than 5 MB"),
        (lambda: picture(size=(4000, 2)), "too small or thin"),
        (lambda: picture(color="#0000", mode="RGBA"), "wholly transparent"),
    ],
)
def test_a_file_that_will_not_do_is_refused_with_the_reason(upload, reason):
    with pytest.raises(ValueError, match=reason):
        branding.read_logo(upload())


def social(name):
    return branding.draw("social", name, "", b"")


@pytest.mark.parametrize(("name", "other"), [("L’Écho", "L’Ècho"), ("Слово", "Слава"), ("Λ", "Ξ")])
def test_the_social_image_has_the_name_in_its_own_letters(name, other):
    assert len({social(name), social(other), social("")}) == 3


def test_the_social_image_draws_no_box_for_what_its_font_lacks():
    assert social("Owls 🦉") == social("Owls")
    assert social("The 言葉") == social("")


def test_the_longest_name_fits_the_social_image():
    margin = Image.open(io.BytesIO(social("Щ" * 60))).crop((0, 0, 50, 630))
    assert margin.getcolors() == [(50 * 630, (250, 247, 240))]


def test_contrast_is_wcags():
    assert colors.contrast("#000000", "#ffffff") == pytest.approx(21)
    assert colors.contrast("#ffffff", "#767676") == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("color", ["#ffffff", "#000000", "#ffff00", "#0000ff", "#777777"])
def test_any_accent_is_legible_on_every_background_of_both_themes(color):
    light, dark = colors.for_themes(color)
    assert min(colors.contrast(light, on) for on in ["#faf7f0", "#fffdf9", "#f0ebdf"]) >= 4.5
    assert min(colors.contrast(dark, on) for on in ["#171614", "#201f1c", "#2d2b27"]) >= 4.5


def test_an_accent_stays_as_it_is_where_it_is_legible():
    assert colors.for_themes("#1d4e89").light == "#1d4e89"
    assert colors.for_themes("#ffff00").dark == "#ffff00"
