"""Making and changing editions, and their curators and brand."""

from game.editions.changes import (
    LANGUAGE_IS_FIXED,
    PRESETS,
    SLUG_IS_FIXED,
    address_of,
    change,
    create,
    delete,
    free_slug,
    is_language_fixed,
    is_played,
    locked,
    set_holidays,
    size,
    switch_caution,
    zone_caution,
)

__all__ = [
    "LANGUAGE_IS_FIXED",
    "PRESETS",
    "SLUG_IS_FIXED",
    "address_of",
    "change",
    "create",
    "delete",
    "free_slug",
    "is_language_fixed",
    "is_played",
    "locked",
    "set_holidays",
    "size",
    "switch_caution",
    "zone_caution",
]
