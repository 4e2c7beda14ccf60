"""Collects static files hashed and compressed, in a form that takes few requests to load."""

import posixpath
import re
from collections.abc import Iterator
from typing import Any

from django.core.files.base import ContentFile
from django.core.files.storage import Storage as FileStorage
from whitenoise.storage import CompressedManifestStaticFilesStorage

OUR_CODE = re.compile(r"(js/.*\.js|css/.*\.css)")
# With debug on, the browser follows these itself.
CSS_IMPORT = re.compile(r'@import url\("([\w.-]+)"\);')
# Only comments with their lines to themselves, which need no parser to find.
COMMENT = re.compile(r"^ *(//.*|/\*([^*]|\*(?!/))*\*/)$", re.MULTILINE)
# The admin's libraries, except the two minified ones that its pages load.
UNUSED = re.compile(r"admin/js/vendor/(?!.*(jquery|xregexp)\.min\.js)")


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    # Hashed names inside modules too, so that an upgrade never mixes old code with new.
    support_js_module_import_aggregation = True
    # A hash settles one pass after those of its imports, and modules nest deeper than styles.
    max_post_process_passes = 15

    def post_process(
        self, paths: dict[str, tuple[FileStorage, str]], dry_run: bool = False, **options: Any
    ) -> Iterator[Any]:
        if not dry_run:
            for name in filter(OUR_CODE.fullmatch, paths):
                text = _lighten(*paths[name])
                self.delete(name)
                self.save(name, ContentFile(text.encode()))
                paths[name] = (self, name)
        yield from super().post_process(paths, dry_run=dry_run, **options)

    def compress_files(self, paths: Any) -> Iterator[Any]:
        """Skips what no page names with debug off, which would be most of the first start."""
        named = {hashed for name, hashed in self.hashed_files.items() if not UNUSED.match(name)}
        yield from super().compress_files(named.intersection(paths))


def _lighten(source: FileStorage, path: str) -> str:
    """Join a stylesheet's imports, and blank comments, which are mostly types.

    Blank lines stay in their place, so that an error's line number is that of the source.
    """
    with source.open(path) as file:
        text: str = file.read().decode()
    text = COMMENT.sub(lambda found: "\n" * found[0].count("\n"), text)
    folder = posixpath.dirname(path)
    return CSS_IMPORT.sub(lambda found: _lighten(source, posixpath.join(folder, found[1])), text)
