"""A make-believe Russian, in which whatever English is left did not pass through gettext."""

import re
from io import BytesIO
from zipfile import ZipFile

from bs4 import BeautifulSoup, NavigableString
from django.conf.locale.ru import formats as russian
from django.utils import formats
from django.utils.translation.trans_real import DjangoTranslation

from tools import messages

LETTER, POINT = "ж", "⁁"
_KEPT = re.compile(r"%\(\w+\)[sd]|%[sd]|\{[^}]*\}|<[^>]*>|&\w+;|([A-Za-z])")
_DATE_FORMAT = re.compile(r"(\w\b\W*){2,}")
_READ = ("title", "aria-label", "placeholder", "alt", "data-label")
_SENT = ("value", "href", "id", "name")
_UNREAD = ("script", "style", "code", "textarea")
_ADDRESS = re.compile(r"\S*(://|@|example\.|/\w)\S*")


def install(monkeypatch):
    """Returns a set, which collects the sentences that are left to Django's own catalogues."""
    marked = set(map(messages.key_of, messages.sentences()))
    left_to_django = set()

    def patch(name):
        real = getattr(DjangoTranslation, name)

        def translate(self, *arguments):
            english = arguments[:2][-1].rpartition("\x04")[2]
            if self.language() != "ru" or _DATE_FORMAT.fullmatch(english):
                return real(self, *arguments)
            if arguments[0] in marked:
                return _KEPT.sub(lambda part: LETTER if part[1] else part[0], english)
            if (theirs := real(self, *arguments)) not in arguments:
                left_to_django.add(arguments[0])
            return theirs

        monkeypatch.setattr(DjangoTranslation, name, translate)

    patch("gettext")
    patch("ngettext")
    monkeypatch.setattr(russian, "DECIMAL_SEPARATOR", POINT)
    monkeypatch.setattr(formats, "_format_cache", {})
    return left_to_django


def download_faults(response):
    content = response.getvalue()
    if content.startswith(b"PK"):
        archive = ZipFile(BytesIO(content))
        content = b"".join(archive.read(name) for name in archive.namelist() if ".csv" in name)
    if LETTER * 3 in (text := content.decode(errors="ignore")) or POINT in text:
        yield "a download changes with the language"


def page_faults(page: BeautifulSoup, own_words):
    """`own_words` are those that a curator typed, in small letters."""

    def english_in(text):
        words = re.findall(r"\b[A-Za-z]{2,}\b", _ADDRESS.sub("", text))
        if any(word.lower() not in own_words for word in words):
            yield f"English: {' '.join(text.split())[:90]}"

    def faults_in(tag):
        if tag.get("lang", "ru") != "ru":
            if LETTER * 3 in tag.text:
                yield f"in the curator's language, though for players: <{tag.name} {tag.attrs}>"
            return
        is_button = tag.name == "input" and tag.get("type") == "submit"
        for name, value in tag.attrs.items():
            if name in _READ or (is_button and name == "value"):
                yield from english_in(value)
            elif POINT in value or (
                name in _SENT and LETTER * 3 in value and tag.get("type") != "text"
            ):
                yield f"{name} of <{tag.name} {tag.get('name', '')}> changes with the language"
        if tag.name in _UNREAD or tag.get("translate") == "no" or tag.get("name") == "time_zone":
            return
        for child in tag.children:
            if child.name:
                yield from faults_in(child)
            elif type(child) is NavigableString:
                yield from english_in(child)

    return faults_in(page)
