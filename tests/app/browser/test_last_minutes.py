"""The end of an event, across the tabs: what is decided on one must reach the others, the downloads and the paper."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.support.browser.driving import (
    assert_accessible,
    names,
    open_example,
    open_text,
    printed,
    settled,
    show,
    use_screen,
)
from tests.support.browser.workbench import give_prizes, money_of
from tests.support.decision_files import FOUR

BOARDS = "".join(
    f'[Round "1"]\n[White "{white}"]\n[Black "{black}"]\n[WhiteTeam "{home}"]\n[BlackTeam "{away}"]\n'
    f'[Result "{result}"]\n\n{result}\n\n'
    for white, black, home, away, result in (
        ("Ada", "Cleo", "North", "South", "1-0"),
        ("Dara", "Bram", "South", "North", "0-1"),
    )
)


def decide(page, player, column, choice):
    page.locator(f"#crosstable tr[data-id='{player}'] > *").nth(column).click()
    page.locator("#why").get_by_role("button", name=choice).first.click()
    expect(page.locator("#why")).to_be_hidden()
    settled(page)


def downloaded(page, button, path):
    with page.expect_download() as download:
        page.locator(button).click()
    download.value.save_as(path)
    return path


def test_decisions_reach_every_list_as_they_do_on_the_command_line(page, tmp_path):
    open_example(page, "prize-giving.tiebreak", "crosstable")
    decide(page, 3, 7, "1-0")  # Lindqvist beats Moreau, and joins Okafor on 4 points
    decide(page, 1, 2, "Take off")
    decide(page, 6, 2, "Exclude")
    saved = downloaded(page, "#save", tmp_path / "event.tiebreak")
    for tab, command in (("categories", "standings"), ("clubs", "clubs"), ("series", "series"), ("prizes", "prizes")):
        show(page, tab)
        expected = subprocess.check_output([sys.executable, "-m", "tiebreak", command, saved, "--format", "csv"])
        found = downloaded(page, f"#{tab}-csv", tmp_path / "list.csv").read_bytes()
        assert found.decode("utf-8-sig").splitlines() == expected.decode("utf-8-sig").splitlines()
    expect(page.locator(".read-out tbody tr").last).to_contain_text("Lindqvist, Bram")
    expect(page.locator(".read-out")).not_to_contain_text("Haddad")
    sheets = printed(page)
    assert sheets[0].count("has a penalty of 1 point") == 1
    assert ["Riverside Open" in sheet for sheet in sheets] == [True] * 3


def test_a_tie_for_a_trophy_is_settled_from_the_prize_list(page):
    open_text(page, FOUR, "prizes")
    give_prizes(page, 0, [100], ["Cup"])
    money_of(page, 0, 2).fill("50")
    page.keyboard.press("Tab")
    expect(page.locator(".reasons")).to_contain_text("only the order of the list")
    expect(page.locator("#view")).not_to_contain_text("--")
    page.get_by_role("button", name="Settle the tie").first.press("Enter")
    page.get_by_role("button", name="Move Bram up").press("Enter")
    page.get_by_role("button", name="Use this order").press("Enter")
    expect(page.locator(".read-out tbody tr").last.locator("td")).to_have_text(
        ["Open", "1", "Bram", "2.5", "100", "Cup"]
    )
    expect(page.get_by_role("button", name="Settle the tie")).to_have_count(0)


def test_a_round_that_is_reopened_for_a_forecast_stays_in_the_prizes(page):
    open_example(page, "prize-giving.tiebreak", "whatif")
    expect(page.locator("#error")).to_be_hidden()
    assert_accessible(page)
    page.get_by_role("button", name="Reopen the last round").press("Enter")
    expect(page.locator("#view")).to_contain_text("5 open games")
    expect(page.get_by_role("button", name="Close it again")).to_be_focused()
    assert "Round 5 is reopened" in printed(page)[0]
    show(page, "prizes")
    expect(page.locator("#view h2").first).to_have_text("Prizes")
    expect(page.locator(".read-out tbody tr").last).to_contain_text("Moreau, Cleo")
    show(page, "whatif")
    page.get_by_role("button", name="Close it again").click()
    expect(page.locator("#boards")).to_be_hidden()


def test_a_search_finds_prize_winners_says_so_and_spares_the_legend(page):
    open_example(page, "prize-giving.tiebreak", "prizes")
    page.get_by_label("Find a name").fill("santoro")
    expect(page.locator(".read-out tbody tr:visible")).to_have_count(2)
    expect(page.locator(".narrowed")).to_contain_text("santoro")
    assert "Moreau" in printed(page)[0]
    show(page, "categories")
    expect(page.locator(".giving table").first.locator("tbody tr:visible")).to_have_count(1)
    expect(page.get_by_text("Sonneborn-Berger:")).to_be_visible()


def test_an_open_explanation_is_what_is_printed(page):
    open_example(page, "open.trf")
    page.get_by_role("button", name="Moreau, Cleo", exact=True).click()
    last_words = page.locator("#why .note").last
    expect(last_words).to_contain_text("Ranked by")
    text = " ".join(printed(page))
    assert "is in place 1" in text
    assert text.count("Riverside Open") == 1
    assert "Ranked by" in text
    assert "Final standings" not in text
    page.keyboard.press("Escape")
    assert "is in place 1" not in " ".join(printed(page))


def test_a_phone_keeps_names_whole_and_in_view(page):
    use_screen(page, 360, "dark")
    open_example(page, "open.trf")
    lines = """(cell) => {
        const word = new Range();
        word.setStart(cell.firstChild.firstChild, 0);
        word.setEnd(cell.firstChild.firstChild, "Achterberg,".length);
        return word.getClientRects().length;
    }"""
    assert names(page).filter(has_text="Achterberg").evaluate(lines) == 1
    show(page, "crosstable")
    row = page.locator("#crosstable tbody tr").first
    row.locator("td").last.scroll_into_view_if_needed()
    expect(row.locator("th")).to_be_in_viewport(ratio=0.95)


@pytest.mark.parametrize(("width", "scheme"), [(1920, "dark"), (360, "light")])
def test_every_tab_passes_axe_with_decisions_and_a_search(page, width, scheme):
    use_screen(page, width, scheme)
    open_example(page, "prize-giving.tiebreak", "crosstable")
    decide(page, 3, 7, "1-0")
    decide(page, 6, 2, "Exclude")
    page.get_by_label("Find a name").fill("o")
    for tab in ("crosstable", "standings", "prizes", "categories", "clubs", "series", "compare", "whatif"):
        show(page, tab)
        assert_accessible(page)


def test_a_click_straight_after_typing_is_not_lost_to_the_redraw(page):
    open_example(page, "open.trf", "prizes")
    give_prizes(page, 0, [500])
    money_of(page, 0, 2).fill("300")
    page.get_by_role("button", name="Best woman").click(delay=600)
    expect(page.locator("#fund .category")).to_have_count(2)
    show(page, "categories")
    page.locator("[data-asks=categories] [name=top]").fill("2")
    with page.expect_download(timeout=10_000) as download:
        page.locator("#categories-csv").click(delay=600)
    assert len(download.value.path().read_text("utf-8").splitlines()) == 3


def test_a_fund_that_is_still_being_typed_as_text_is_printed(page):
    open_example(page, "prize-giving.tiebreak", "prizes")
    page.evaluate("window.print = () => { window.onPaper = document.querySelector('.read-out').textContent }; 0")
    page.get_by_text("The fund as a file").click()
    fund = page.locator("#fund-text")
    fund.fill(fund.input_value().replace("Riverside Cup", "Harbour Shield"))
    fund.press("Control+p")
    settled(page)
    assert "Harbour Shield" in page.wait_for_function("() => window.onPaper").json_value()


def test_a_play_off_takes_a_handle_with_its_own_sign_in_it(page):
    open_text(page, FOUR.replace("Bram", "o>o"))
    page.get_by_title("Settle the tie").first.click()
    page.get_by_role("button", name="Move o>o up").click()
    page.get_by_role("button", name="Use this order").click()
    expect(names(page)).to_have_text(["o>o", "Ada", "Cleo", "Dara"])


def test_a_corrected_board_marks_its_match(page):
    open_text(page, BOARDS, "crosstable", name="match.pgn")
    decide(page, page.locator("#crosstable tbody tr").first.get_attribute("data-id"), 3, "Ada lost to Cleo")
    expect(page.locator("#decisions li")).to_contain_text(["Ada lost to Cleo"])
    expect(page.locator("#crosstable .corrected")).to_have_count(2)


def test_a_play_off_stands_for_the_others_when_its_winner_is_excluded(page):
    all_drawn = FOUR.replace("1-0", "½-½").replace("0-1", "½-½")
    open_text(page, all_drawn, "crosstable")
    page.locator("#crosstable tbody td").first.click()
    page.get_by_role("button", name="Move Dara up").click()
    page.get_by_role("button", name="Use this order").click()
    expect(page.locator("#crosstable tbody th")).to_have_text(["Ada", "Cleo", "Dara", "Bram"])
    decide(page, "Ada", 2, "Exclude")
    expect(page.locator("#crosstable tbody th")).to_have_text(["Cleo", "Dara", "Bram", "Ada"])
    expect(page.locator("#view")).not_to_contain_text("is not used")


def test_a_phone_shows_the_chances_and_an_explanations_values_without_scrolling(page):
    hidden_width = "(box) => box.scrollWidth - box.clientWidth"
    use_screen(page, 360, "light")
    open_example(page, "open.trf", "whatif")
    page.get_by_role("button", name="Reopen the last round").click()
    assert page.locator(".forecast .scroll").first.evaluate(hidden_width) == 0
    open_text(page, FOUR.replace("Cleo", "Wolfeschlegelsteinhausen"))
    page.get_by_role("button", name="Ada", exact=True).click()
    assert page.locator("#why .scroll").first.evaluate(hidden_width) == 0
