"""Collects static files hashed, and compresses those that a page can ask for."""

import re
from collections.abc import Iterator
from typing import Any

from whitenoise.storage import CompressedManifestStaticFilesStorage

# The bundles' sources, and the admin's libraries but for the two minified ones that it loads.
UNUSED = re.compile(r"(js|css)/(?!admin/)|admin/js/vendor/(?!.*(jquery|xregexp)\.min\.js)")


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    def compress_files(self, paths: Any) -> Iterator[Any]:
        """Skips what no page names with debug off, which would be most of the first start."""
        named = {hashed for name, hashed in self.hashed_files.items() if not UNUSED.match(name)}
        yield from super().compress_files(named.intersection(paths))
