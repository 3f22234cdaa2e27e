"""A whole event from the page: entering it, the prizes, the season and the hall. The events are invented."""

import pytest
from playwright.sync_api import expect
from python_calamine import CalamineWorkbook

from tests.support import generate
from tests.support.browser import running
from tests.support.browser.driving import (
    SCREENS,
    as_file,
    assert_accessible,
    names,
    open_example,
    open_text,
    opened,
    printed,
    settled,
    show,
    start,
    use_screen,
)
from tests.support.browser.running import game, new_event, pick, points, result, type_games
from tests.support.browser.workbench import ONE, TWO, button, chips, enter, give_prizes, money_of
from tests.support.cases import chromium
from tests.support.serving import served


@pytest.mark.parametrize(("width", "scheme"), SCREENS)
def test_an_event_is_entered_from_nothing(page, width, scheme):
    use_screen(page, width, scheme)
    start(page)
    running.enter_two_rounds(page)
    assert_accessible(page)


def test_a_round_robin_is_scheduled_and_takes_a_key_for_each_result(page):
    start(page)
    new_event(page, "Ann, Bob, Cy, Di", "round-robin")
    expect(page.locator("#games .first")).to_have_text(["Ann", "Bob"])  # Berger: 1-4 and 2-3
    game(page, "Ann").get_by_role("button").first.focus()
    page.keyboard.type("=+")
    assert points(page) == {"Bob": 1, "Ann": 0.5, "Di": 0.5, "Cy": 0}
    expect(page.locator("#view > h2")).to_contain_text("Provisional")


def test_a_doubled_player_is_refused_at_once_and_a_postponed_game_is_named(page):
    start(page)
    new_event(page, "Ann\nBob\nCy\nDi")
    type_games(page, ("an", "bo", "1"), ("cy", "Ann", "1"), ("cy", "di", "\n"))
    expect(page.locator("#news")).to_contain_text("That was not entered")
    expect(page.locator("#games form")).to_have_count(2)
    show(page, "standings")
    expect(page.locator("#view .warnings")).to_contain_text("Cy against Di")


def test_a_files_event_takes_a_late_entry_and_another_round(page):
    open_text(page, ONE, "rounds")
    button(page, "Start round 2").click()
    expect(page.locator("#view h2")).to_have_text("Round 2")
    page.get_by_text("Add players").click()
    page.get_by_label("Names to add").fill("Ed\nFlo")
    button(page, "Add from this round on").click()
    pick(page, "Ann", "Cy", "Bob", "Ed", "Di", "Flo")
    for first in ("Ann", "Bob", "Di"):
        result(page, first, "0-1")
    assert points(page) == {"Cy": 2, "Ann": 1, "Ed": 1, "Flo": 1, "Bob": 0, "Di": 0}
    expect(page.locator("#view .warnings")).to_have_count(0)


def test_undo_and_redo_cover_results_settings_and_the_fund(page):
    open_text(page, TWO, "rounds")
    result(page, "Di", "1-0")
    enter(page, "scoring", "3-1-0")
    show(page, "prizes")
    give_prizes(page, 0, [300])
    page.reload()
    opened(page)
    button(page, "Undo").click()
    expect(money_of(page, 0)).to_have_value("")
    assert points(page)["Di"] == 3
    page.keyboard.press("Control+z")
    expect(page.locator(".ranking td.score").first).to_have_text("1")
    page.keyboard.press("Control+z")
    expect(page.locator(".ranking td.score").first).to_have_text("2")
    for _ in range(3):
        button(page, "Redo").click()
    show(page, "prizes")
    expect(money_of(page, 0)).to_have_value("300")


def test_a_section_is_added_and_keeps_its_own_settings(page):
    open_text(page, ONE, "rounds")
    page.get_by_label("Another section").fill("Juniors")
    button(page, "Add the section").click()
    expect(page.locator("#sections [aria-current=true]")).to_have_text("Juniors")
    page.get_by_text("Add players").click()
    page.get_by_label("Names to add").fill("Ed\nFlo")
    button(page, "Add from this round on").click()
    pick(page, "Ed", "Flo")
    result(page, "Ed", "1-0")
    enter(page, "scoring", "3-1-0")
    assert points(page) == {"Ed": 3, "Flo": 0}
    page.locator("#sections button").first.click()
    assert points(page)["Ann"] == 1


def test_an_entered_event_is_there_after_the_browser_has_quit(browser, site, tmp_path):
    def launched():
        return browser.browser_type.launch_persistent_context(tmp_path, executable_path=chromium(), base_url=site)

    with launched() as context:
        page = context.new_page()
        start(page)
        running.enter_two_rounds(page)
    with launched() as context:
        page = context.new_page()
        page.goto("/tournament")
        page.locator("#recent .open").click()
        expect(names(page)).to_have_text(["Ada Lin", "Cy Orr", "Eli Roth", "Di Fox", "Bo Tam"])


def test_the_prize_lists_read_back_from_paper_and_from_excel(page):
    open_text(page, TWO, "prizes")
    give_prizes(page, 0, ["€100", "12,50"], ["Cup", "", "Medal"])
    sheets = printed(page)
    assert all(text in sheets[0] for text in ("Ann 2 100.00 Cup", "12.50", "Medal"))
    assert "Payment sheet" in sheets[1] and "Medal" not in sheets[1] and "Arbiter’s signature" in sheets[-1]
    with page.expect_download() as download:
        page.locator("#prizes-xlsx").click()
    book = CalamineWorkbook.from_path(download.value.path())
    heading, *rows = book.get_sheet_by_name("Payments").to_python()
    assert [row[heading.index("To pay")] for row in rows] == [100, 12.5]
    page.evaluate("window.print = () => {}")
    button(page, "Print this list alone").click()
    (alone,) = printed(page)
    assert "Medal" in alone and "Payment sheet" not in alone


def test_a_fund_is_taken_from_an_earlier_event_and_trophies_need_no_payment_sheet(page):
    open_text(page, ONE, "prizes", "spring.csv")
    give_prizes(page, 0, items=["Cup"])
    open_text(page, TWO, "prizes")
    page.get_by_label("Take the fund of an earlier event").select_option(label="spring.csv")
    expect(page.locator(".read-out")).to_contain_text("Cup")
    expect(page.locator(".to-sign")).to_have_count(0)


def test_a_fund_that_is_edited_while_the_server_is_down_is_tried_again(page):
    open_text(page, TWO, "prizes")
    give_prizes(page, 0, [100])
    page.route("**/view/**", lambda route: route.abort())
    give_prizes(page, 0, [300])
    expect(page.locator("#fund-whole-mistake")).to_contain_text("will be tried again")
    page.unroute("**/view/**")
    expect(page.locator(".read-out")).to_contain_text("300", timeout=10000)


def test_a_season_is_named_saved_and_reopened_with_two_names_joined(page):
    open_text(page, TWO, "series", "may.csv")
    page.locator("#season-files").set_input_files(as_file("june.csv", TWO.replace("Ann", "Nan")))
    page.get_by_label("Name of the season").fill("Summer league")
    page.keyboard.press("Tab")
    expect(page.locator("#view")).to_contain_text("Summer league: series of 2 events")
    page.get_by_label("This name").select_option("Nan")
    page.get_by_label("is the same player as").select_option("Ann")
    button(page, "Join them").click()
    with page.expect_download() as download:
        button(page, "Save the season").click()
    assert download.value.suggested_filename == "Summer league season.tiebreak"
    open_text(page, download.value.path().read_bytes(), name="summer.tiebreak")
    expect(page.get_by_label("Name of the season")).to_have_value("Summer league")
    expect(page.locator("#view .report tbody tr").first.locator("td")).to_contain_text(["1", "Ann", "4"])


@pytest.fixture
def own_hall(browser, tmp_path):
    """A server of its own, since what is put on the projector stays there."""
    file = tmp_path / "club.csv"
    file.write_text(ONE)
    with served(file) as address, browser.new_context(base_url=address) as context:
        yield context.new_page(), file


def test_the_projector_shows_the_pages_event(own_hall):
    page, _ = own_hall
    start(page)
    running.enter_two_rounds(page)
    hall = running.project_and_correct(page)
    button(page, "Take it off").click()
    expect(names(hall)).to_have_count(4)


def test_later_saves_arrive_under_the_pages_edits(own_hall):
    page, file = own_hall
    start(page)
    button(page, "Open the event that the hall shows").click()
    opened(page)
    enter(page, "penalty", "Ann=2")
    hall = page.context.new_page()
    hall.goto("/hall")
    expect(names(hall).last).to_have_text("Ann")
    file.write_text(TWO)
    for screen in (hall, page):
        expect(screen.locator("td.score")).to_have_text(["1", "1", "0", "0"], timeout=10000)
        expect(names(screen).first).not_to_have_text("Ann")


def test_the_browser_follows_a_file_but_not_a_save_that_is_cut_off(own_hall):
    page, file = own_hall
    page.add_init_script(f"({running.FOLLOWED})('')")
    other = TWO.translate(str.maketrans("ABCD", "EFGH"))
    open_text(page, other[: len(ONE)])
    page.evaluate(running.FOLLOWED, other)
    button(page, "Projector").click()
    button(page, "Follow the pairing program’s file").click()
    expect(page.locator("td.score").first).to_have_text("2", timeout=15000)
    page.evaluate(running.FOLLOWED, other[: len(ONE)])
    expect(page.locator("#news")).to_contain_text("is not taken", timeout=15000)
    expect(page.locator("td.score").first).to_have_text("2")
    assert file.read_text() == ONE


def test_a_screen_that_is_left_on_a_category_or_a_name_returns_to_the_table(own_hall):
    page, _ = own_hall
    open_example(page, "prize-giving.tiebreak", "prizes")
    with page.context.expect_page() as opening:
        button(page, "Projector").click()
    hall = opening.value
    hall.get_by_role("link", name="Best woman").click()
    page.get_by_role("group", name="Best woman").get_by_label("Remove this category").click()
    expect(names(hall)).to_have_count(11, timeout=10000)
    expect(hall.locator("#offline")).to_be_hidden()
    hall.clock.install()
    names(hall).first.get_by_role("link").click()
    expect(hall.locator("#back")).to_be_visible()
    hall.clock.run_for(46000)
    expect(names(hall)).to_have_count(11)


def test_a_small_projector_turns_pages(own_hall):
    page, _ = own_hall
    open_text(page, generate.swiss(1, 284, 5), name="open.trf")
    with page.context.expect_page() as opening:
        button(page, "Projector").click()
    hall = opening.value
    hall.set_viewport_size({"width": 960, "height": 540})
    expect(hall.locator("#page-number")).to_contain_text("Page 1 of", timeout=10000)
    expect(hall.locator("#board tbody tr")).to_have_count(284)
    assert names(hall).count() > 20


def test_a_play_off_stays_with_its_round(page):
    open_text(page, "Round,White,Black,Result\n1,Ann,Cy,1-0\n1,Bob,Di,1-0\n2,Di,Ann,0-1\n2,Cy,Bob,0-1\n")
    enter(page, "playoff", "Bob > Ann")
    expect(names(page).first).to_have_text("Bob")
    show(page, "rounds")
    button(page, "Start round 3").click()
    expect(page.locator("#view h2")).to_have_text("Round 3")
    type_games(page, ("an", "bo", "="), ("cy", "di", "="))
    show(page, "standings")
    expect(page.locator("td.rank")).to_have_text(["1=", "1=", "3=", "3="])


def test_a_typed_list_takes_the_place_of_the_old_one(page):
    open_example(page, "open.trf")
    page.locator("#code").fill("DE, BH/C1, SB")
    page.keyboard.press("Enter")
    expect(chips(page)).to_have_text(["PTS", "DE", "BH/C1", "SB"])


def test_a_slip_in_one_result_is_pointed_out(page):
    open_text(page, TWO.replace("Cy,Di,1-0", "Cy,Di,1-9"))
    expect(page.locator(".questions")).to_contain_text("Is 1-9 right for Cy against Di in round 1?")
    button(page, "Cy won").click()
    assert points(page)["Cy"] == 1


def is_on_the_first_screen(page, selector):
    box, screen = page.locator(selector).first.bounding_box(), page.viewport_size
    return (
        box["y"] + page.evaluate("scrollY") + box["height"] < screen["height"]
        and box["x"] + box["width"] <= screen["width"]
    )


def test_a_phone_has_the_answer_on_its_first_screen(page):
    page.set_viewport_size({"width": 375, "height": 667})
    open_example(page, "prize-giving.tiebreak")
    assert is_on_the_first_screen(page, ".ranking tbody tr:nth-child(3) th")
    show(page, "prizes")
    assert page.locator(".read-out .scroll").evaluate("box => box.scrollWidth <= box.clientWidth")
    open_example(page, "last-round.trf", "whatif")
    page.locator("#whatif-player").select_option(index=1)
    expect(page.locator(".verdicts")).to_contain_text("Is a draw enough?")
    assert is_on_the_first_screen(page, ".verdicts")
    page.goto("/buchholz")
    expect(page.locator(".headline span:first-child")).to_have_text(
        ["Median 1", "Full Buchholz", "Cut 1", "Modified Median (US Chess)"]
    )
    assert is_on_the_first_screen(page, ".headline:last-child")


def test_two_ticked_rulebooks_are_the_ones_compared(page):
    open_text(page, generate.swiss(2, 12, 4), "compare", "old.trf")
    page.locator("#settings [name=rules]").select_option("fide-2009")
    for book in ("fide-2024", "fide-2026"):
        page.locator(f"[name=against][value={book}]").check()
    expect(page.locator("#view .lead")).to_contain_text("Between fide-2024 and fide-2026")
    expect(page.locator("#view .report")).not_to_contain_text("fide-2009")


def test_the_rules_page_gives_the_list_of_the_kind_that_was_selected(page):
    page.goto("/rules")
    page.locator(".kinds li", has_text="everyone plays everyone").get_by_role("link", name="fide-2026").click()
    expect(page.locator(".first .lead")).to_contain_text("then by Direct encounter")


def test_back_closes_an_explanation(page):
    open_example(page, "open.trf")
    names(page).first.get_by_role("button").click()
    expect(page.locator("#why")).to_be_visible()
    page.go_back()
    expect(page.locator("#why")).to_be_hidden()
    expect(names(page).first).to_be_visible()


def test_a_draw_rate_is_taken_as_people_write_it(page):
    open_example(page, "last-round.trf", "whatif")
    tables = set()
    for rate in ("0.3", "0,3", "30%"):
        page.locator("[name=draw_rate]").fill(rate)
        page.keyboard.press("Tab")
        settled(page)
        tables.add(page.locator(".forecast").inner_text())
    assert len(tables) == 1


def test_pasted_events_can_be_told_apart(page):
    for at, text in enumerate((ONE, TWO)):
        page.clock.set_fixed_time(f"2026-05-01T10:0{at}:00")
        open_text(page, text)
    start(page)
    expect(page.locator("#recent strong")).to_have_count(2)
    assert len(set(page.locator("#recent strong").all_inner_texts())) == 2
