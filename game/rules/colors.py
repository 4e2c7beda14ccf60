"""A brand's colour, made legible on each theme's paper. Colours are written #rrggbb."""

import colorsys
from typing import NamedTuple

# As in tokens.css.
PAPER, INK = "#faf7f0", "#1f1d1a"
# WCAG's least for text.
LEAST_CONTRAST = 4.5
# As in tokens.css: of each theme's backgrounds, the one nearest to its text.
_LIGHT_WELL, _DARK_WELL = "#f0ebdf", "#2d2b27"
_STEPS = 200


class Shades(NamedTuple):
    light: str
    dark: str


def _channels(color: str) -> list[float]:
    return [byte / 255 for byte in bytes.fromhex(color[1:])]


def _luminance(color: str) -> float:
    red, green, blue = (
        value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4
        for value in _channels(color)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted([_luminance(one), _luminance(other)])
    return (lighter + 0.05) / (darker + 0.05)


def _legible(color: str, background: str, furthest: float) -> str:
    """The same hue, with its lightness moved no further than it takes."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*_channels(color))
    path = (lightness + (furthest - lightness) * step / _STEPS for step in range(_STEPS + 1))
    rgbs = (colorsys.hls_to_rgb(hue, each, saturation) for each in path)
    shades = ("#" + bytes(round(value * 255) for value in rgb).hex() for rgb in rgbs)
    return next(shade for shade in shades if contrast(shade, background) >= LEAST_CONTRAST)


def for_themes(color: str) -> Shades:
    return Shades(_legible(color, _LIGHT_WELL, 0), _legible(color, _DARK_WELL, 1))
