"""QR codes, for the admin and for players' pages."""

import segno


def svg(text: str) -> str:
    """Inline SVG that fills its box. Dark on white in either theme, which every camera reads."""
    code = segno.make_qr(text, error="m")
    return code.svg_inline(omitsize=True, light="#fff", svgclass="qr-code", lineclass=None)
