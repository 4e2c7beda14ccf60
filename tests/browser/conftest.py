import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import chromium

PHONE = {"width": 390, "height": 844}

expect.set_options(timeout=15_000)


# Playwright keeps an event loop running, which Django's ORM refuses, so it ends with each module.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        yield browser
        browser.close()


@pytest.fixture
def new_context(browser):
    """Open a fresh browser profile. A script error on any of its pages fails the test."""
    contexts, errors = [], []

    def open_context(**options):
        context = browser.new_context(**{"viewport": PHONE, "reduced_motion": "reduce", **options})
        context.on("weberror", lambda problem: errors.append(problem.error))
        contexts.append(context)
        return context

    yield open_context
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def context(new_context):
    return new_context()


@pytest.fixture
def page(context):
    return context.new_page()
