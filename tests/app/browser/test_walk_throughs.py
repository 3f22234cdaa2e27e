"""Each walk-through of the manual is done as written. The figures are worked out in the comments."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.driving import assert_accessible, opened, printed, settled, start
from tests.support.browser.running import pick, result
from tests.support.cases import ROOT

MANUAL = (ROOT / "docs" / "walk-throughs.md").read_text("utf-8")
SECTIONS = dict(section.partition("\n")[::2] for section in MANUAL.split("\n## ")[1:])


class Reader:
    """Follows one section, and keeps the names in bold, the typing and the quotations that were met on the page."""

    def __init__(self, page):
        self.page, self.text, self.met = page, "", set()

    def begin(self, heading, example):
        self.text = " ".join(SECTIONS[heading].split())
        start(self.page)
        self.open(example)

    def open(self, example):
        self.met.add(example)
        self.page.get_by_role("button").filter(has=self.page.get_by_text(example, exact=True)).first.click()
        opened(self.page)

    def control(self, name):
        """Whatever is shown with just this name."""
        self.met.add(name)
        found = self.page.get_by_text(name, exact=True).locator("visible=true").first
        expect(found).to_be_visible()
        return found

    def field(self, label):
        self.met.add(label)
        found = self.page.get_by_label(re.compile(rf"^\s*{re.escape(label)}")).locator("visible=true").first
        expect(found).to_be_visible()
        return found

    def select(self, name):
        self.control(name).click()
        settled(self.page)

    def type(self, text, label):
        self.met.add(text)
        self.field(label).fill(text)
        self.page.keyboard.press("Enter")

    def choose(self, option, label):
        """A menu may follow the option's name with a remark in brackets."""
        self.met.add(option)
        menu = self.field(label)
        named = menu.locator("option").filter(has_text=re.compile(rf"^{re.escape(option)}( \(.*\))?$"))
        menu.select_option(named.get_attribute("value"))

    def download(self, name):
        with self.page.expect_download() as download:
            self.select(name)
        return download.value

    def reads(self, quotation):
        self.met.add(quotation)
        expect(self.page.get_by_text(quotation).locator("visible=true").first).to_be_visible()

    def finds(self, sentence, *rows, within="#view"):
        """The manual has the sentence, and the page has rows with these cells, in this order."""
        assert sentence in self.text
        for cells in rows:
            pattern = r"\s(?:.*\s)?".join(map(re.escape, cells))
            expect(self.page.locator(within)).to_contain_text(
                re.compile(rf"(?:^|\s){pattern}(?:\s|$)"), use_inner_text=True
            )


@pytest.fixture
def reader(page):
    reader = Reader(page)
    yield reader
    marked = {"".join(each) for each in re.findall(r"\*\*(.+?)\*\*|“(.+?)”|`(.+?)`", reader.text)}
    assert reader.met == marked


def test_an_arbiter_at_a_prize_giving(page, reader):
    reader.begin("An arbiter at a prize-giving", "Prize-giving")
    reader.field("Game and rules")
    reader.control("Tie-breaks, in order")
    reader.finds("Moreau and Okafor both have 4 points", ("1", "Moreau, Cleo", "4.0"), ("2", "Okafor, Adaeze", "4.0"))
    page.get_by_label("Compare Moreau").check()
    page.get_by_label("Compare Okafor").check()
    reader.reads("Buchholz Cut 1 decides, 13.0 to 12.5")
    reader.select("Close")

    reader.select("Prizes")
    reader.control("Money")
    # By the Hort system, 300 / 2 + 500 / 4 and 200 / 2 + 500 / 4.
    first, second = ("Moreau, Cleo", "275", "Riverside Cup"), ("Okafor, Adaeze", "225")
    reader.finds("Moreau gets 275 and the cup, and Okafor 225", first, second, within=".read-out")

    reader.select("Crosstable")
    page.locator("#view tr", has_text="Lindqvist").get_by_text("3w½").click()
    expect(page.locator("#why-title")).to_contain_text("Round 5")
    reader.select("Lindqvist, Bram beat Moreau, Cleo")
    reader.select("Prizes")
    # Okafor's cut Buchholz is 2.5 + 3.5 + 4 + 2.5, and Lindqvist's 2 + 2.5 + 4 + 3.5.
    reader.finds("Okafor now gets 275 and the cup", ("Okafor, Adaeze", "275", "Riverside Cup"), within=".read-out")
    reader.control("Undo")

    reader.field("Why did a player get this, or nothing?").select_option(label="Moreau, Cleo")
    expect(page.locator(".enquiry p")).to_contain_text("prize 3")
    reader.control("Print")
    for heading in ("To read out, from the last prize to the first", "Payment sheet"):
        reader.reads(heading)
        assert any(heading in sheet for sheet in printed(page))
    assert reader.download("Save").suggested_filename.endswith(".tiebreak")


def test_an_event_from_paper(page, reader):
    reader.text = " ".join(SECTIONS["An event from paper"].split())
    start(page)
    reader.select("New event")
    reader.field("What is being played")
    reader.field("Names, one on each line").fill("Ann\nBob\nCy\nDi\nEd")
    reader.select("Start the event")
    opened(page)
    pick(page, "Ann", "Bob", "Cy", "Di", "Ed")
    reader.select("Bye")
    result(page, "Ann", "1-0")
    result(page, "Cy", "½-½")
    reader.control("Start round 2")
    reader.control("Undo")
    reader.select("Standings")
    reader.finds("Ann and Ed have 1 point", ("Ann", "1.0"), ("Ed", "1.0"))
    reader.control("Projector")
    assert reader.download("Save").suggested_filename.endswith(".tiebreak")


def test_a_board_game_night(page, reader):
    reader.begin("A board-game night", "Board-game night")
    reader.finds("Ada Lin won two tables", ("1", "Ada Lin", "2", "29"))  # 10 + 8 + 11
    reader.select("Enter results")
    reader.select("Start round 4")
    reader.select("Start the top cut here")
    pick(page, "Ada Lin", "Faye Orr", "Dara Voss", "Gus Hale")
    reader.select("Seat them at a table")
    for name, score in (("Ada Lin", 9), ("Faye Orr", 7), ("Dara Voss", 6), ("Gus Hale", 10)):
        page.get_by_label(f"Score of {name}").fill(str(score))
    assert_accessible(page)
    reader.select("Set")
    reader.select("Standings")
    reader.finds("Gus Hale is first", ("1", "Gus Hale", "4", "won"), ("2", "Ada Lin"))
    reader.reads("won the top cut")


def test_a_school_director(reader):
    reader.begin("A school director", "Schools day")
    reader.select("Clubs")
    reader.type("2", "Scores that count")
    reader.finds("Elm and Oak are level on 7.5", ("1=", "Elm", "7.5"), ("1=", "Oak", "7.5"))  # 4 + 3.5, and 5 + 2.5
    reader.choose("The next player", "Level totals are split by")
    reader.reads("Elm is ahead of Oak on the score of player 3, 1.5 against 1")

    reader.select("Categories")
    reader.choose("Women and girls", "Sex")
    reader.finds("Ada Lin is first, and Di Paz second", ("1", "1", "Ada Lin"), ("2", "4", "Di Paz"))
    reader.control("Attach a list of players")
    reader.control("Print")
    assert reader.download("Excel").suggested_filename.endswith(".xlsx")


def test_a_clubs_season(reader):
    reader.begin("A club's season", "Club night")
    reader.reads("The ranking may be wrong until this is answered")
    reader.select("Sarha Vale is Sarah Vale")
    reader.select("Open another")
    reader.open("Schools day")
    reader.select("Series")
    reader.choose("School chess club", "Add a recent event")
    reader.control("Add files")
    reader.type("10, 8, 6, 4, 2, 1", "Points for places")
    # On the club night Ada and Sarah share 10 + 8, and Bo shares 6 + 4. On the schools day Ada gets 10, and Bo 8.
    reader.finds("Ada Lin leads with 19, ahead of Bo Tam with 13", ("1", "Ada Lin", "19.0"), ("2", "Bo Tam", "13.0"))
    reader.type("1", "Scores that count")
    reader.finds("Sarah Vale, who came once, is now second with 9", ("2", "Sarah Vale", "9"))
    assert "Sarah Vale" in reader.download("Page").path().read_text("utf-8")


def test_a_player_before_the_last_round(reader):
    reader.begin("A player before the last round", "Last round to play")
    reader.select("What if")
    expect(reader.field("Places that count")).to_have_value("3")
    reader.choose("Abara, Noor", "What does this player need?")
    reader.reads("In the top 3 with a win. With a draw, the chance is 66.1%")
    reader.reads("Fix results")
    reader.field("1-0").check()  # Dunmore's is the first board
    reader.reads("With a draw, only if Castellan, Mira does not beat Jablonka, Wim. Not with a loss")
