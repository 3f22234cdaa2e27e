"""What a user does on the pages, for the browser tests."""

import io
from unicodedata import normalize

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from pypdf import PdfReader

# Between them, these two cover both sizes and both colour schemes.
SCREENS = [(1280, "light"), (360, "dark")]


def names(page):
    return page.locator(".ranking tbody tr:visible th")


def settled(page):
    """Wait until nothing is being drawn."""
    expect(page.locator("[aria-busy=true]")).to_have_count(0)


def start(page):
    """Go to the start page, past any event that is open."""
    page.goto("/tournament")
    expect(page.locator("#start")).to_have_attribute("aria-busy", "false")  # Any kept event is open by now.
    if page.locator("#event").is_visible():
        page.locator("#close").click()


def opened(page, tab=None):
    expect(page.locator("#event")).to_be_visible()
    settled(page)
    if tab:
        show(page, tab)


def open_example(page, name, tab=None):
    start(page)
    page.locator(f"[data-example='{name}']").click()
    opened(page, tab)


def open_text(page, text, tab=None, name=None):
    """Paste a table or, given a name, choose a file that holds the text or bytes."""
    start(page)
    if name:
        page.locator("#file").set_input_files(as_file(name, text))
    else:
        page.get_by_label("Or paste a table").fill(text)
        page.get_by_role("button", name="Rank it").click()
    opened(page, tab)


def as_file(name, content):
    """For `set_input_files`."""
    return {"name": name, "mimeType": "text/plain", "buffer": content.encode() if isinstance(content, str) else content}


def show(page, tab):
    """Open a tab by its key, such as "whatif"."""
    page.locator(f".tabs [data-view='{tab}']").click()
    settled(page)


def use_screen(page, width, scheme):
    page.set_viewport_size({"width": width, "height": 800})
    page.emulate_media(color_scheme=scheme, reduced_motion="reduce")


def printed(page):
    """The text of each sheet."""
    return [normalize("NFKC", sheet.extract_text()) for sheet in PdfReader(io.BytesIO(page.pdf())).pages]


def assert_accessible(page):
    """axe finds nothing serious, and the page is no wider than its window."""
    settled(page)
    violations = Axe().run(page).response["violations"]
    serious = [(v["id"], v["nodes"][0]["html"]) for v in violations if v["impact"] in ("serious", "critical")]
    assert serious == [], serious
    width = page.evaluate("document.documentElement.scrollWidth")
    assert width <= page.viewport_size["width"], f"The page is {width} px wide"
