"""Carries a list in the form, from preview to confirmation. The two can then be served by
different workers or machines, and an abandoned preview leaves nothing behind.
"""

import base64
import zlib

from django.core.exceptions import ValidationError

from game.rules.wordlist.limits import MAX_BYTES


def opening_of(content: bytes) -> str:
    """Tells a list with a mended row from another list, by its first line."""
    return str(zlib.crc32(content[:200].lstrip().split(b"\n")[0].rstrip()))


def pack(content: bytes) -> str:
    return base64.b64encode(zlib.compress(content)).decode()


def unpack(packed: str) -> bytes:
    unpacker = zlib.decompressobj()
    try:
        content = unpacker.decompress(base64.b64decode(packed), MAX_BYTES + 1)
    except (ValueError, zlib.error):
        content = b""
    if not unpacker.eof:
        raise ValidationError("The list was damaged on its way here. Choose the file again.")
    return content
