"""Making and changing editions, and their curators and brand."""

from game.editions.cautions import switch_caution, tries_caution, zone_caution
from game.editions.changes import (
    LANGUAGE_IS_FIXED,
    SLUG_IS_FIXED,
    address_of,
    change,
    create,
    free_slug,
    is_language_fixed,
    is_played,
    load_language,
    locked,
    loses_day,
)
from game.editions.deletion import MEMBERS_A_TRANSACTION, delete, delete_bulk, size
from game.editions.holidays import PAST_IS_FIXED, add_holidays, remove_holidays
from game.editions.presets import PRESETS

__all__ = [
    "LANGUAGE_IS_FIXED",
    "MEMBERS_A_TRANSACTION",
    "PAST_IS_FIXED",
    "PRESETS",
    "SLUG_IS_FIXED",
    "add_holidays",
    "address_of",
    "change",
    "create",
    "delete",
    "delete_bulk",
    "free_slug",
    "is_language_fixed",
    "is_played",
    "load_language",
    "locked",
    "loses_day",
    "remove_holidays",
    "size",
    "switch_caution",
    "tries_caution",
    "zone_caution",
]
