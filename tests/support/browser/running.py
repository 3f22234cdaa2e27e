"""Running an event from the page, in the same steps for the server and the one file. The events are invented."""

from playwright.sync_api import expect

from tests.support.browser.driving import assert_accessible, names, settled, show
from tests.support.browser.workbench import button

FIVE = "Ada Lin, 1850\nBo Tam\nCy Orr\nDi Fox\nEli Roth"


def new_event(page, players=FIVE, system="swiss", **fields):
    """From the start page."""
    page.locator("#new").evaluate("details => details.open = true")
    form = page.locator("#new-event")
    form.locator("[name=system]").select_option(system)
    for name, text in {"name": "Club night", "names": players, **fields}.items():
        control = form.locator(f"[name={name}]")
        control.select_option(text) if name == "rules" else control.fill(text)
    button(page, "Start the event").click()
    expect(page.locator("#view h2")).to_have_text("Round 1")
    settled(page)


def pick(page, *players):
    for player in players:
        page.locator("#waiting").get_by_role("button", name=player).click()


def game(page, first):
    return page.locator("#games form").filter(has=page.locator(".first", has_text=first))


def result(page, first, text):
    game(page, first).get_by_role("button", name=text, exact=True).click()


def type_games(page, *games):
    """Each is two beginnings of names and a key. Nothing waits for an answer."""
    page.locator("#typing").evaluate("details => details.open = true")
    page.locator("#game-typing [name=players]").first.focus()
    for first, second, key in games:
        page.keyboard.type(f"{first}\n{second}\n{key}")


def points(page):
    show(page, "standings")
    scores = page.locator(".ranking td.score").all_inner_texts()
    return dict(zip(names(page).all_inner_texts(), map(float, scores), strict=True))


def enter_two_rounds(page):
    """The first by pointer and the second by keyboard."""
    new_event(page, rounds="2")
    pick(page, "Ada Lin", "Bo Tam", "Di Fox", "Cy Orr")
    expect(page.locator("#waiting-title")).to_have_text("Without a game: 1")
    assert_accessible(page)
    pick(page, "Eli Roth")
    button(page, "Bye").click()
    result(page, "Ada Lin", "1-0")
    result(page, "Di Fox", "½-½")
    button(page, "Start round 2").click()
    expect(page.locator("#view h2")).to_have_text("Round 2")
    type_games(page, ("el", "ad", "0"), ("cy", "bo", "1"))
    expect(page.locator("#games form")).to_have_count(2)
    show(page, "standings")
    expect(page.locator("#view .warnings")).to_contain_text("round 2 has no game or bye for Di Fox")
    show(page, "rounds")
    pick(page, "Di Fox")
    button(page, "Withdraws").click()
    expect(page.locator("#waiting")).to_have_count(0)
    assert points(page) == {"Ada Lin": 2, "Cy Orr": 1.5, "Eli Roth": 1, "Di Fox": 0.5, "Bo Tam": 0}
    expect(page.locator("#view > h2")).to_have_text("Final standings")
    expect(page.locator("#decisions")).to_be_empty()


def project_and_correct(page):
    """After `enter_two_rounds`. Gives the projector's window."""
    with page.context.expect_page() as opening:
        button(page, "Projector").click()
    hall = opening.value
    expect(names(hall).first).to_have_text("Ada Lin", timeout=60000)
    expect(hall.locator(".badge")).to_have_text("Final standings")
    show(page, "rounds")
    result(page, "Eli Roth", "1-0")
    expect(names(hall).first).to_have_text("Eli Roth", timeout=15000)
    button(page, "Undo").click()
    expect(names(hall).first).to_have_text("Ada Lin", timeout=15000)
    return hall


# Stands in for the browser's file picker, which no test can drive.
FOLLOWED = """(text) => {
  window.followed = new File([text], "club.csv", { lastModified: (window.followed?.lastModified ?? 0) + 1 });
  window.showOpenFilePicker = async () => [{ getFile: async () => window.followed }];
}"""
