"""Using the tournament page's controls."""

from playwright.sync_api import expect

from tests.support.browser.driving import names, settled, show
from tests.support.cases import EXAMPLES

OPEN, HOUSE, FUND_FILE = (EXAMPLES / name for name in ("open.trf", "junior-club.toml", "fund.toml"))
DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def setting(page, name):
    return page.locator(f"#settings [name={name}]")


def show_settings(page):
    """All of them. On a phone they are behind a button."""
    if page.locator("#show-settings[aria-expanded=false]").is_visible():
        page.locator("#show-settings").click()
    page.locator("#more").evaluate("more => more.open = true")


def enter(page, name, text):
    show_settings(page)
    setting(page, name).fill(text)
    page.keyboard.press("Tab")
    settled(page)


def recent(page):
    return page.locator("#recent strong")


def save(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Save", exact=True).click()
    return download.value


def second_tab(page):
    other = page.context.new_page()
    other.goto("/tournament")
    other.locator("#recent .open").first.click()
    expect(names(other).first).to_be_visible()
    return other


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


RECORD_PRINTING = """window.print = () => {
  window.printed = [...document.querySelectorAll(".ranking tbody th")].map((cell) => cell.textContent);
}"""


def chips(page):
    return page.locator("#list li span")


def money_of(page, at, place=1):
    return page.locator(f"#fund-{at}-money_{place}")


def give_prizes(page, at, money=(), items=()):
    """Fills in a category of the fund, from first place down."""
    for kind, prizes in (("money", money), ("item", items)):
        for place, prize in enumerate(prizes, 1):
            if place > 1 and not money_of(page, at, place).count():
                page.locator(f"#fund-form [name=longer][value='{at}']").click()
            page.locator(f"#fund-{at}-{kind}_{place}").fill(str(prize))
            page.keyboard.press("Tab")
            settled(page)


FUND = 'version = 1\n[[category]]\nname = "Open"\nmoney = [50]\n'


def editor(page):
    show(page, "reading")
    page.locator("#edit-text").click()
    expect(page.locator("#editor-text")).to_be_focused()
    return page.locator("#editor-text")


ONE = "Round,White,Black,Result\n1,Ann,Bob,1-0\n1,Cy,Di,1-0\n"
TWO = ONE + "2,Bob,Cy,1-0\n2,Di,Ann,0-1\n"
# An event as the second release kept it, after an edit of its text.
KEEP_AS_RELEASED = """([original, text]) => new Promise((resolve) => {
  const opening = indexedDB.open("tiebreak", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("kept");
  opening.onsuccess = () => {
    const transaction = opening.result.transaction("kept", "readwrite");
    const event = { file: new File([text], "club.csv"), unrated: "1400" };
    const asked = { editor: { original: new File([original], "club.csv") } };
    const record = { id: "1-2", event, name: "club.csv", renamed: false, view: "standings", asked };
    transaction.objectStore("kept").put({ ...record, revision: 3, changed: 1750000000000 }, "event:1-2");
    transaction.oncomplete = () => resolve(opening.result.close());
  };
})"""


def asks_before_leaving(page):
    return page.evaluate("!dispatchEvent(new Event('beforeunload', { cancelable: true }))")
