"""The pages are driven in Chromium, against a server that follows an example."""

import pytest

from tests.support.browser import WAIT_MS
from tests.support.cases import EXAMPLES
from tests.support.serving import served


@pytest.fixture(scope="session")
def site(browser):
    with served(EXAMPLES / "open.trf") as address:
        yield address


@pytest.fixture
def page(browser, site):
    context = browser.new_context(base_url=site)
    context.set_default_timeout(WAIT_MS)
    page, problems = context.new_page(), []
    page.on("pageerror", lambda error: problems.append(error))
    page.on("dialog", lambda dialog: problems.append(dialog.message) or dialog.dismiss())
    page.on("console", lambda message: "Content Security Policy" in message.text and problems.append(message.text))
    page.on(
        "request", lambda request: request.url.startswith(("http://127.0.0.1", "blob:")) or problems.append(request.url)
    )
    yield page
    context.close()
    assert problems == []
