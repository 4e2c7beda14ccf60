"""A brand's pictures, as PNG. Import this only when it is needed, since it loads Pillow."""

import io
import unicodedata
import warnings
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw, ImageFont, ImageOps, ImageStat, UnidentifiedImageError

from game.rules.colors import INK, PAPER
from game.rules.wording import gettext as _

MOST_PIXELS = 4096 * 4096
# Each row of a picture takes memory of its own, however narrow.
LONGEST_SIDE = 16_384
SHORTEST_SIDE = 16
STORED_SIZE = (800, 512)
HEADER_SIZE = (480, 96)
SOCIAL_SIZE = (1200, 630)

_TILES = {"g": "#2b7a57", "y": "#e5ac35", "x": "#45423d"}
# Latin, Greek and Cyrillic. Pillow's own font has ASCII alone, and a server may have no other.
_FONT = Path(__file__).parent / "font" / "DejaVuSerif-Bold.ttf"
_NAME_SIZE, _NAME_WIDTH = 76, 1080


def _png(image: Image.Image) -> bytes:
    output = io.BytesIO()
    image.save(output, "PNG")
    return output.getvalue()


def _decode(upload: bytes) -> Image.Image:
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(upload), formats=["PNG", "JPEG", "WEBP"])
        # Only the header has been read so far.
        if image.width * image.height > MOST_PIXELS or max(image.size) > LONGEST_SIDE:
            raise Image.DecompressionBombError
        upright = ImageOps.exif_transpose(image)
        if upright.mode == "I;16":
            upright = upright.point(lambda value: value / 257)
        return upright.convert("RGBA")
    except Image.DecompressionBombError:
        raise ValueError(
            _("That picture has too many pixels. Make it at most 4,096 by 4,096.")
        ) from None
    except UnidentifiedImageError:
        raise ValueError(
            _("That file is not a PNG, JPEG or WebP picture. Save it as one.")
        ) from None
    except Exception:  # Pillow's readers of damaged metadata raise all kinds.
        raise ValueError(
            _("That picture is damaged. Save it again, and choose the new file.")
        ) from None


def read_logo(upload: bytes) -> bytes:
    """The pixels alone, small and opaque, so that it shows in both themes. Raises ValueError."""
    image = _decode(upload)
    if (visible := image.getbbox()) is None:
        raise ValueError(_("That picture is wholly transparent."))
    image = image.crop(visible)
    image.thumbnail(STORED_SIZE, Image.Resampling.LANCZOS)
    if min(image.size) < SHORTEST_SIDE:
        fault = _("That picture is too small or thin: %(least)s pixels is the least.")
        raise ValueError(fault % {"least": SHORTEST_SIDE})
    alpha = ImageStat.Stat(image.getchannel("A"))
    margin = min(image.size) // 10 if alpha.extrema[0][0] < 255 else 0
    is_pale = ImageStat.Stat(image.convert("L"), image.getchannel("A")).mean[0] > 200
    size = (image.width + 2 * margin, image.height + 2 * margin)
    logo = Image.new("RGB", size, INK if is_pale else PAPER)
    logo.paste(image, (margin, margin), image)
    logo.thumbnail(STORED_SIZE, Image.Resampling.LANCZOS)
    return _png(logo)


def _open(logo: bytes) -> Image.Image:
    return Image.open(io.BytesIO(logo), formats=["PNG"])


def _ground(logo: Image.Image) -> Any:
    return logo.getpixel((0, 0))


def _place(canvas: Image.Image, logo: Image.Image, room: tuple[int, int], middle: int) -> None:
    scale = min(room[0] / logo.width, room[1] / logo.height)
    width, height = (max(1, round(side * scale)) for side in logo.size)
    fitted = logo.resize((width, height), Image.Resampling.LANCZOS)
    canvas.paste(fitted, ((canvas.width - width) // 2, middle - height // 2))


def _tiles(canvas: Image.Image, rows: list[str], side: int, top: int) -> None:
    step = side + max(2, side // 10)
    left = (canvas.width - step * (len(rows[0]) - 1) - side) // 2
    for down, row in enumerate(rows):
        for across, color in enumerate(row):
            x, y = left + across * step, top + down * step
            canvas.paste(_TILES[color], (x, y, x + side, y + side))


def header(logo: bytes) -> bytes:
    image = _open(logo)
    image.thumbnail(HEADER_SIZE, Image.Resampling.LANCZOS)
    # A palette makes it a quarter of the size, and every player fetches it.
    return _png(image.quantize())


def icon(logo: bytes, accent: str, side: int, *, maskable: bool = False) -> bytes:
    """A phone may cut a maskable icon down to a circle of four fifths of its width."""
    if logo:
        image = _open(logo)
        canvas = Image.new("RGB", (side, side), _ground(image))
        diagonal = (image.width**2 + image.height**2) ** 0.5
        room = round(side * 0.8 * max(image.size) / diagonal) if maskable else side
        _place(canvas, image, (room, room), side // 2)
    else:
        canvas = Image.new("RGB", (side, side), accent)
        edge, tile = round(side * 0.22), round(side * 0.22)
        canvas.paste(PAPER, (edge, edge, side - edge, side - edge))
        _tiles(canvas, ["xy", "gg"], tile, (side - 2 * tile - max(2, tile // 10)) // 2)
    return _png(canvas)


def _drawable(name: str) -> str:
    """Without the signs that the font lacks, such as emoji. Empty if it lacks a letter."""
    font = ImageFont.truetype(_FONT, 20)
    box = bytes(font.getmask("\uffff"))
    text = unicodedata.normalize("NFC", " ".join(name.split()))
    lacking = {each for each in text if bytes(font.getmask(each)) == box}
    if any(each.isalnum() for each in lacking):
        return ""
    return " ".join("".join(each for each in text if each not in lacking).split())


def social(logo: bytes, accent: str, name: str) -> bytes:
    width, height = SOCIAL_SIZE
    canvas = Image.new("RGB", SOCIAL_SIZE, PAPER)
    # A name that cannot be drawn is still in the post's title.
    name = _drawable(name)
    if logo:
        image = _open(logo)
        canvas.paste(_ground(image), (0, 0, width, 280))
        _place(canvas, image, (900, 200), 140)
        _tiles(canvas, ["xygxg"] if name else ["xyxxg", "ggggg"], 120, 440 if name else 315)
    else:
        _tiles(canvas, ["xyxxg", "ygxxg", "ggggg"], 120, 180 if name else 110)
    if name:
        length = ImageFont.truetype(_FONT, _NAME_SIZE).getlength(name)
        font = ImageFont.truetype(_FONT, _NAME_SIZE * _NAME_WIDTH // max(length, _NAME_WIDTH))
        place = (width // 2, 360 if logo else 100)
        ImageDraw.Draw(canvas).text(place, name, INK, font, "mm")
    if accent:
        canvas.paste(accent, (0, height - 30, width, height))
    return _png(canvas)
