"""The calculators, driven in Chromium."""

from urllib.parse import parse_qsl

import pytest
from playwright.sync_api import expect

from tests.support.browser.driving import SCREENS, assert_accessible, use_screen

# Two with the same results; the second's opponents are added to it.
TIED = "/cumulative?v=1&name=Ada&results=WWDLW&opponents=4+3+3+2+1&name=Ben&results=WWDLW&opponents="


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
        f"<script>alert(1)</script> is ahead of Late on cut {name}, 8.5 to 7.5"
    )
    expect(page.locator("#result .plot polyline")).to_have_count(2)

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
    for path in (TIED + "4,35,3,2,1", "/buchholz?v=1&scores=4,3,5,3,2,1&score=3.5", "/buchholz?v=1"):
        page.goto(path)
        assert_accessible(page)


def test_fractions_and_a_trailing_comma_add_no_round(page):
    page.goto("/buchholz?v=1")
    page.get_by_label("Opponents' final scores").press_sequentially("4, 3 1/2, 3, 2, 1")
    page.get_by_label("Results").fill("W,W,D,L,W,")
    expect(page.locator("#result")).to_contain_text("Own score: 3.5")
    expect(page.locator(".headline:nth-child(-n+2) strong")).to_have_text(["8.5", "13.5"])
    expect(page.locator("#result .warnings")).to_have_count(0)


def test_the_examples_own_score_goes_with_its_sheet(page):
    page.goto("/buchholz")
    score, scores = page.get_by_label("Own score"), page.get_by_label("Opponents' final scores")
    expect(score).not_to_have_value("")
    scores.fill("2, 2, 1, 1, 3")
    expect(score).to_have_value("")
    score.fill("2")
    scores.fill("2, 2, 1, 1, 4")
    page.reload()
    expect(score).to_have_value("2")


def test_copy_link_and_clear_by_keyboard(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto("/progressive")
    page.get_by_label("Results").fill("L W D W W")
    page.get_by_role("link", name="Clear").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#copied")).to_have_text("Link copied.")
    copied = page.evaluate("navigator.clipboard.readText()")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Results")).to_have_value("")
    expect(page.locator(".headline, .error:not(:empty)")).to_have_count(0)
    page.goto(copied)
    expect(headline(page)).to_have_text("8.5")


def test_with_no_clipboard_the_link_is_shown(page):
    page.add_init_script("delete Navigator.prototype.clipboard")
    page.goto("/buchholz")
    page.get_by_role("button", name="Copy link").click()
    expect(page.get_by_label("Copy this link")).to_be_focused()
    expect(page.get_by_label("Copy this link")).to_have_value(page.url)


def trim(page, name):
    return page.locator("#result tr", has_text=name).locator("td").nth(1)


def test_a_bye_is_cut_until_it_is_given_the_dummy_that_is_offered(page):
    page.goto("/buchholz?v=1&scores=4,+3.5,+3,+2&results=W+W+B+D+L")
    expect(trim(page, "Cut 1")).to_have_text("12.5")
    expect(page.locator(".bars .dropped .tick")).to_have_text(["1", "unplayed"])
    expect(page.locator("#doubt-dummy")).to_contain_text("FIDE would use a dummy of 2.5")
    page.get_by_label("Dummy scores").fill("2.5")
    expect(trim(page, "Cut 1")).to_have_text("13")
    expect(trim(page, "Modified Median")).to_have_text("12.5")
    expect(page.locator("#doubt-dummy")).to_be_empty()


def test_a_dummy_leaves_the_own_score_alone(page):
    page.goto("/buchholz")
    page.get_by_label("Dummy scores").fill("2.5")
    page.wait_for_url("**dummy=2.5**")
    for address in (page.url, "/buchholz?v=1&scores=4,+3.5,+3,+2,+1&dummy=2.5&score=3.5&example=club-swiss"):
        expect(page.get_by_label("Own score")).to_have_value("3.5")
        expect(trim(page, "Modified Median")).to_have_text("13.5")
        page.goto(address)
    expect(page.get_by_label("Own score")).to_have_value("3.5")  # as the form is sent with no script


def test_only_a_clear_leader_is_coloured(page):
    page.goto(TIED + "4+3+3+2+1")
    expect(page.locator(".verdict")).to_contain_text("level on every step")
    expect(page.locator(".ahead")).to_have_count(0)
    page.get_by_label("Opponents' final scores").last.fill("4 4 3 2 1")
    expect(page.locator(".ahead")).to_contain_text("Ben")
    for typed, doubt in (("4 35 3 2 1", "35 is not possible"), ("", "no opponents' scores are listed")):
        page.get_by_label("Opponents' final scores").last.fill(typed)
        expect(page.get_by_role("group", name="Player 2")).to_contain_text(doubt)
        expect(page.locator(".ahead")).to_have_count(0)


def test_the_cumulative_page_says_cumulative(page):
    page.goto(TIED)
    page.get_by_label("Results").last.fill("LWDWW")
    expect(page.locator(".verdict")).to_have_text("Ada is ahead of Ben on cumulative, 11.5 to 8.5.")
    expect(page.locator("#result")).not_to_contain_text("progressive", ignore_case=True)


def test_on_a_phone_nothing_is_clipped_or_far_away(page):
    use_screen(page, 360, "light")
    page.goto(TIED + "4+35+3+2+1")
    field, doubt = page.get_by_label("Opponents' final scores").last, page.locator(".doubt:not(:empty)")
    assert 0 < doubt.bounding_box()["y"] - field.bounding_box()["y"] < 60
    assert 0 < page.locator(".verdict").bounding_box()["y"] - headline(page).bounding_box()["y"] < 120
    for path in (TIED, "/progressive?preset=junior-byes", "/buchholz"):
        page.goto(path)
        hidden = page.locator("#result .scroll").evaluate_all("all => all.map(it => it.scrollWidth - it.clientWidth)")
        assert set(hidden) == {0}, path


def test_the_printout_is_the_sheet_and_its_result(page):
    page.goto("/buchholz")
    page.emulate_media(media="print")
    expect(headline(page)).to_be_visible()
    expect(page.get_by_label("Opponents' final scores")).to_be_visible()
    expect(page.locator(".reference:visible")).to_have_count(0)


def test_the_printout_leaves_out_empty_boxes(page):
    page.goto("/buchholz")
    page.emulate_media(media="print")
    expect(page.locator("#sheet input:visible")).to_have_count(2)  # the scores, and the own score


def test_a_figure_is_only_called_cut_when_it_is(page):
    page.goto("/progressive?v=1&name=Ada&results=WWDLW&name=Ben&results=LWDWW")
    expect(page.locator(".verdict")).to_have_text("Ada is ahead of Ben on progressive, 11.5 to 8.5.")
    page.get_by_label("Drop lowest").fill("1")
    expect(page.locator(".headline").first).to_contain_text("10.5cut progressive")


def test_opponents_left_out_are_not_a_total_of_zero(page):
    page.goto(TIED)
    expect(page.locator(""".sheets [data-label="Opponents' total"]""")).to_have_text(["13", "-"])


def test_a_dashed_line_shows_over_a_solid_one_on_the_same_path(page):
    page.goto(TIED)
    expect(page.locator(".plot polyline").last).not_to_have_css("stroke-dasharray", "none")


@pytest.mark.parametrize(
    ("typed", "advice"),
    [("4, bye, 2", "Leave out a round with no opponent"), ("4/5, 3.5/5", "points alone"), ("WWDLW", "own results")],
)
def test_a_refused_score_says_what_to_type(page, typed, advice):
    page.goto("/buchholz")
    page.get_by_label("Opponents' final scores").fill(typed)
    expect(page.locator("#error-scores")).to_contain_text(advice)


def test_unseen_characters_in_pasted_scores_are_ignored(page):
    page.goto("/buchholz?v=1")
    page.get_by_label("Opponents' final scores").fill("\u200e4,\u200b 3, 2")
    expect(page.locator(".headline:nth-child(-n+2) strong")).to_have_text(["3", "9"])


@pytest.mark.parametrize(
    ("link", "figures"),
    [
        # From round 2 the running scores are 3, 3, 4, 7; without the lowest, 14.
        (
            "/progressive?v=1&name=Ada&results=W,BW,L,HB,W&opponents=9,6,3&scoring=other&points=3-1-0&bye=3&half_bye=1"
            "&unplayed=count&cut_low=1&cut_high=0&from_round=2&reset=1",
            ["14"],
        ),
        # 4, 3.5, 3, 2 and the dummy's 2.5 make 15; without the two lowest, 10.5. The score is also the example's.
        (
            "/buchholz?v=1&scores=4,+3.5,+3,+2&dummy=2.5&results=W,W,D,L,B&score=3.5&rounds=5&cut_low=2&cut_high=0"
            "&scoring=chess",
            ["10.5", "15"],
        ),
    ],
)
def test_a_link_of_the_first_release_opens_whole(page, link, figures):
    page.goto(link)
    expect(page.locator(".headline:nth-child(-n+2) strong")).to_have_text(figures)
    form = page.evaluate("[...new FormData(document.getElementById('sheet'))]")
    assert set(parse_qsl(link.partition("?")[2])) <= set(map(tuple, form))


@pytest.mark.parametrize(("width", "media"), [(360, "screen"), (690, "print")])  # 690 px: A4 within its margins
def test_a_long_sheet_with_a_long_name_fits(page, width, media):
    use_screen(page, width, "light")
    page.emulate_media(media=media)
    sheet = "&results=W,D,W,HB,L,W,D,D,W,FW,D&opponents=7.5,6.5,8,9.5,5.5,7,6.5,4,10.5"
    page.goto(f"/progressive?v=1&name=Aleksandra+Wojciechowska-Featherstone{sheet}&name=Bo{sheet}")
    expect(headline(page)).to_have_text("45")  # 1, 1½, 2½, 3, 3, 4, 4½, 5, 6, 7 and 7½ make 45
    assert_accessible(page)
    hidden = page.locator("#result .scroll").evaluate_all("all => all.map(it => it.scrollWidth - it.clientWidth)")
    assert set(hidden) == {0}
    if media == "print":  # on a screen a box can be scrolled
        assert page.locator("#sheet input").evaluate_all("all => all.every(it => it.scrollWidth <= it.clientWidth)")
