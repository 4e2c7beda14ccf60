"""Loaded by pytest before Django, so that tests never touch a real site's data or settings."""

import atexit
import gc
import os
import shutil
import tempfile

for name in [name for name in os.environ if name.startswith("WORDLE_")]:
    del os.environ[name]

data_dir = tempfile.mkdtemp(prefix="wordle-tests-")
atexit.register(shutil.rmtree, data_dir, ignore_errors=True)
os.environ["WORDLE_DATA_DIR"] = data_dir
os.environ["WORDLE_DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")
os.environ["DJANGO_SETTINGS_MODULE"] = "tests.support.settings"

# At its default, the collector takes a sixth of the tests' time.
gc.set_threshold(50_000)
