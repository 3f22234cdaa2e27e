"""The standings, audit and comparison, driven in Chromium."""

import random
import re

import pytest
from playwright.sync_api import expect

from tests.support import generate
from tests.support.browser.driving import (
    SCREENS,
    assert_accessible,
    open_example,
    open_text,
    printed,
    settled,
    show,
    use_screen,
)
from tests.support.team_files import MATCHES


def test_explanations(page):
    open_example(page, "open.trf")
    page.locator("tr[data-id='1'] [data-code='BH/C1']").press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("own score of 4, capped at 2.5")
    page.keyboard.press("Escape")
    page.get_by_label("Compare Okafor").check()
    page.get_by_label("Compare Moreau").check()
    expect(page.get_by_role("dialog")).to_contain_text("Moreau, Cleo is ahead of Okafor, Adaeze")


def test_audit_crosstable_and_comparison(page):
    open_example(page, "published.csv", "audit")
    expect(page.locator("#view")).to_contain_text("1 difference found")
    expect(page.locator("#view")).to_contain_text("Places that would change under fide-2026")
    page.get_by_role("button", name="Crosstable", exact=True).click()
    expect(page.locator(".crosstable tbody tr")).to_have_count(13)
    page.get_by_role("button", name="Compare", exact=True).click()
    expect(page.locator("#view")).to_contain_text("change place")


@pytest.mark.parametrize(("width", "scheme"), SCREENS)
def test_the_tables_fit_and_pass_axe(page, width, scheme):
    use_screen(page, width, scheme)
    open_example(page, "last-round.trf")
    for tab, ready in (("audit", ".audit"), ("compare", ".comparison")):
        show(page, tab)
        expect(page.locator(ready).first).to_be_visible()
        assert_accessible(page)
    open_example(page, "open.trf")
    page.locator("[data-code='SB']").first.click()
    expect(page.get_by_role("dialog")).to_be_visible()
    assert_accessible(page)


NAMES = [
    "Łukasz Nowak",
    "Åse Sørensen",
    "Jan Weiß",
    "Sean O'Brien",
    "Ian O’Brien",
    "Wolfeschlegelsteinhausen-Bergerdorff, Hubert",
]


def large(players=284):
    """An invented Swiss. The first of NAMES is its top seed, and the others are at the bottom."""
    cards = generate.swiss_cards(random.Random(1), players, 9, upsets=0.02)
    named = dict(zip([1, *range(players - 4, players + 1)], NAMES, strict=True))
    lines = [
        generate.player_line(number, card, 2600 - number, named.get(number, f"Player {number}")[:33])
        for number, card in cards.items()
    ]
    return "\n".join(["012 Winter Open", "042 2026/06/01", *lines])


def test_a_search_finds_names_as_people_type_them(page):
    open_text(page, large(), name="winter.trf")
    for typed, found in [
        ("lukasz", NAMES[:1]),
        ("ŁUKASZ", NAMES[:1]),
        ("sorensen", NAMES[1:2]),
        ("weiss", NAMES[2:3]),
        ("O’Brien", NAMES[3:5]),
        ("obrien", NAMES[3:5]),
        ("Nøwak lu", NAMES[:1]),
    ]:
        page.get_by_label("Find a name").fill(typed)
        assert sorted(page.locator("tr:visible button.name").all_inner_texts()) == sorted(found)
    page.get_by_label("Find a name").fill("zebedee")
    expect(page.locator(".nobody")).to_have_text("Nobody found for “zebedee”.")
    page.get_by_label("Find a name").fill("weiss")
    expect(page.locator(".nobody")).to_have_count(0)
    show(page, "compare")
    expect(page.locator("#view tbody tr:visible").last).to_contain_text("Jan Weiß")


def test_a_name_that_is_found_is_scrolled_to_and_opens_its_explanation(page):
    page.set_viewport_size({"width": 360, "height": 500})
    open_text(page, large(), name="winter.trf")
    page.get_by_label("Find a name").fill("sorensen")
    name = page.locator("tr:visible button.name")
    expect(name).to_be_in_viewport()
    name.press("Enter")
    expect(page.get_by_role("dialog").get_by_role("heading").first).to_contain_text("Sørensen")


def test_a_search_does_not_narrow_the_printout(page):
    open_text(page, large(), name="winter.trf")
    page.get_by_label("Find a name").fill("lukasz")
    sheets = printed(page)
    assert all(words in sheets[0] for words in ("Winter Open", "Final standings", "fide-2026"))
    assert len(set(re.findall(r"Player \d+", "".join(sheets)))) == 284 - len(NAMES)
    assert all(re.search(r"Rank +Name +Rating +PTS.* DE", sheet) for sheet in sheets[:5])
    assert not re.search("Rename|Download|Find a name|Select a|More options", "".join(sheets))


def test_a_large_table_shows_every_column_under_headings_that_stay(page):
    use_screen(page, 1280, "light")
    open_text(page, large() + '\n### tiebreak {"version": 1, "playoff": ["1>2"]}', name="winter.trf")
    page.locator(".ranking tbody tr").nth(200).scroll_into_view_if_needed()
    expect(page.locator("#name")).not_to_be_in_viewport()
    headings = page.locator(".ranking thead th")
    expect(headings.filter(has_text="PLAYOFF")).to_be_in_viewport(ratio=0.99)
    expect(headings.last).to_be_in_viewport(ratio=0.99)
    assert page.locator(".scroll:has(.ranking)").evaluate("box => box.scrollWidth <= box.clientWidth")


def test_a_table_too_wide_for_a_phone_scrolls_in_a_box_with_names_in_view(page):
    use_screen(page, 360, "dark")
    open_text(page, large(), name="winter.trf")
    box = page.locator(".scroll:has(.ranking)")
    box.evaluate("box => { box.scrollIntoView(); box.scrollTo(1000, 0); }")
    assert box.bounding_box()["height"] < 800
    for cell in (page.locator(".ranking thead th").last, page.locator(".ranking tbody th").first):
        expect(cell).to_be_in_viewport(ratio=0.99)


def test_a_page_is_audited_by_its_own_list(page):
    open_example(page, "published.csv")
    page.get_by_role("button", name=re.compile("^Move .* earlier")).last.press("Enter")
    settled(page)
    show(page, "audit")
    expect(page.locator("#view .lead")).to_contain_text("1 difference found")  # the example's one slip
    expect(page.locator("#view")).to_contain_text("checked by its own tie-breaks")


def test_a_magic_crosstable_has_game_scores(page):
    open_text(page, MATCHES)
    page.locator("#settings [name=rules]").select_option("mtg")
    show(page, "crosstable")
    expect(page.locator("#view tbody tr").first).to_contain_text("W3 2-0")


def test_a_comparison_opens_with_its_movers_and_keeps_its_question(page):
    open_text(page, large(), "compare", name="winter.trf")
    page.get_by_role("checkbox", name="fide-2009").press("Space")
    expect(page.locator("#view h3")).to_have_text(["From fide-2009 to fide-2026", "Every place"])
    expect(page.locator("#view tbody tr").first).to_contain_text(re.compile(r"(up|down) \d+.*[\d.]+ vs [\d.]+"))
    page.reload()
    expect(page.get_by_role("checkbox", name="fide-2009")).to_be_checked()


def test_the_chart_gives_long_names_whole(page):
    use_screen(page, 360, "light")
    open_text(page, MATCHES.replace("Ada", NAMES[-1].replace(",", "")))
    name = page.locator(".chart li", has_text=NAMES[-1].replace(",", ""))
    assert name.evaluate("name => name.scrollWidth <= name.clientWidth")
    assert_accessible(page)


def test_a_large_events_chart_is_drawn_when_asked_for(page):
    open_text(page, large(502), name="winter.trf")
    page.get_by_role("button", name="Chart the leaders").press("Enter")
    expect(page.locator(".chart li")).to_have_count(8)


def test_a_heading_leads_to_its_rule(page):
    open_example(page, "open.trf")
    page.locator(".ranking thead").get_by_role("link", name="BH/C1").press("Enter")
    expect(page).to_have_url(re.compile(r"/rules\?q=BH/C1$"))
