from tests.browser.conftest import browser, context, new_context, page  # noqa: F401
