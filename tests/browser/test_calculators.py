"""The calculators, driven in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import SCREENS, assert_accessible, use_screen


def headline(page):
    return page.locator(".headline strong").first


@pytest.mark.parametrize("name", ["progressive", "cumulative"])
def test_the_running_score_calculators(page, name):
    page.goto(f"/{name}")
    page.get_by_role("navigation", name="Presets").get_by_text("Late surge").click()
    expect(page.get_by_label("Results")).to_have_value("0, 1, 0.5, 1, 1")
    expect(headline(page)).to_have_text("8.5")
    page.get_by_role("button", name="Add a tied player").click()
    second = page.get_by_role("group", name="Player 2")
    second.get_by_label("Name").fill("<script>alert(1)</script>")
    second.get_by_label("Results").fill("W W X")
    expect(second.locator(".error:not(:empty)")).to_contain_text("round 3: 'X' is not a result")
    expect(second.get_by_label("Results")).to_have_value("W W X")
    second.get_by_label("Results").fill("WWDLW")
    page.locator("#cut").select_option(label="Two lowest")
    expect(headline(page)).to_have_text("8.5")
    expect(page.locator("#result")).to_contain_text(
        "<script>alert(1)</script> is ahead of Late on cut progressive, 8.5 to 7.5"
    )
    expect(page.locator("#result polyline")).to_have_count(2)

    page.goto(page.url)
    expect(page.locator("#result")).to_contain_text("8.5 to 7.5")
    expect(page.locator("#cut")).to_have_value("2,0")
    second.get_by_role("button", name="Remove").click()
    expect(headline(page)).to_have_text("7.5")


def test_the_buchholz_calculator(page):
    page.goto("/buchholz")
    page.get_by_label("Opponents' final scores").fill("8, 7, 6, 5, 3")
    page.get_by_role("combobox", name="Profile").select_option("2-1-0")
    expect(headline(page)).to_have_text("18")
    expect(page.locator(".dropped .value")).to_have_text(["8", "3"])
    page.get_by_label("Drop highest").fill("many")
    expect(page.locator("#error-cut_high")).to_have_text("Enter a whole number.")
    page.get_by_label("Drop highest").fill("0")
    expect(headline(page)).to_have_text("26")
    page.reload()
    expect(headline(page)).to_have_text("26")


@pytest.mark.parametrize(("width", "scheme"), SCREENS)
def test_the_calculators_fit_and_pass_axe(page, width, scheme):
    use_screen(page, width, scheme)
    for path in ("/progressive?preset=junior-byes", "/buchholz"):
        page.goto(path)
        assert_accessible(page)
