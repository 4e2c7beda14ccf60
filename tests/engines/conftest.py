import pytest

from tests.engines import drivers
from tests.engines.window import Window


@pytest.fixture(params=[drivers.firefox, drivers.webkit])
def window(request, tmp_path):
    """A fresh browser. Its last screen is kept as last.png in the test's temporary folder."""
    with request.param(tmp_path) as send:
        window = Window(send)
        yield window
        window.photograph(tmp_path / "last.png")
        print(f"The last screen: {tmp_path / 'last.png'}")
