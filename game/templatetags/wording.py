import functools
import json
from pathlib import Path

from django import template
from django.conf import settings
from django.utils.html import format_html, json_script
from django.utils.translation import gettext, to_locale

from game.i18n import spoken
from game.rules.languages import ENGLISH

register = template.Library()


class _Compact(json.JSONEncoder):
    """Escapes would make Russian three times as long."""

    def __init__(self, **options: object) -> None:
        super().__init__(ensure_ascii=False, separators=(",", ":"))


@functools.cache
def _script_wording(tag: str, folders: tuple[str, ...]) -> str:
    sentences: dict[str, object] = {}
    for name in ["script.json", *(f"{folder}-script.json" for folder in folders)]:
        # A folder that says nothing has no file.
        for path in Path(settings.LOCALE_PATHS[0], to_locale(tag)).glob(name):
            sentences |= json.loads(path.read_bytes())
    return json_script({"locale": tag, "sentences": sentences}, "wording", _Compact)


@register.simple_tag
def language_tag() -> str:
    return spoken().tag


@register.simple_tag
def admin_languages() -> list[tuple[str, str]]:
    """Django's `get_available_languages` would translate the names."""
    return settings.LANGUAGES


@register.simple_tag
def script_wording(*folders: str) -> str:
    """The plain game's sentences in the page's language, and those of these folders of static/js.

    Their English is in the script itself.
    """
    named = tuple(" ".join(folders).split())
    return "" if spoken() is ENGLISH else _script_wording(spoken().tag, named)


@register.filter(is_safe=True)
def translate_search_icon(form: str) -> str:
    """Django leaves it in English, though it is the search box's only label."""
    return form.replace('alt="Search"', format_html('alt="{}"', gettext("Search")))
