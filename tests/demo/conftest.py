import os

import pytest

from tests.demo import driving


# Not for the whole session: Playwright holds the thread's event loop, which the async tests need.
@pytest.fixture(scope="module")
def browser():
    if not driving.chromium_path():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("The demo's page is tested with chromium on PATH.")
    with driving.chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser):
    """Opens a system's page of a new demo, and afterwards checks that the bot logged no trouble."""
    with driving.running_demo("--no-browser") as demo:
        yield lambda system: driving.Visitor(browser, demo.addresses[system.label])
        for context in browser.contexts:
            context.close()
        demo.process.terminate()
        assert demo.process.communicate(timeout=20)[0] == "The demo is over, and nothing was kept.\n"
