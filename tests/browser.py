"""A page in Chromium, for the tests that use one as a person would."""

import os
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

_CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
_PATIENCE_MS = 300_000
"""After so long a test has hung. Playwright's own limits are too short for a busy machine."""

needs_chromium = pytest.mark.skipif(
    not _CHROMIUM and not os.environ.get("CI"), reason="Chromium is not on the path."
)


@contextmanager
def new_page(**options):
    expect.set_options(timeout=_PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=_CHROMIUM, args=["--disable-background-networking"]
        )
        page = browser.new_page(**options)
        page.set_default_timeout(_PATIENCE_MS)
        yield page
