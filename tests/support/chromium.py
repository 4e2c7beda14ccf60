"""The real Chromium on PATH, or else Playwright's own, which `make test` installs."""

import shutil
import subprocess
import sys

from playwright.sync_api import Error, sync_playwright


def options():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    return {
        "executable_path": path,
        "args": ["--disable-quic", "--disable-gpu", "--disable-software-rasterizer"],
    }


def launch(playwright):
    """The headless shell opens a profile in a fraction of the time, but has no preferences."""
    shell = shutil.which("chromium-headless-shell")
    return playwright.chromium.launch(**options() | ({"executable_path": shell} if shell else {}))


def install_if_missing():
    with sync_playwright() as playwright:
        try:
            launch(playwright).close()
        except Error:
            install = [sys.executable, "-m", "playwright", "install", "--with-deps", "chromium"]
            if subprocess.call(install):
                sys.exit("The browser tests need Chromium: install it, so that it is on PATH.")


if __name__ == "__main__":
    install_if_missing()
