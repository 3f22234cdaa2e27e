"""Invented pages and workbooks are read as a person sees them."""

import io
import zipfile

import pytest
import xlsxwriter

import tiebreak
from tests.support import tables
from tests.support.reading import read, refusal

GAMES = [
    ["Round", "White", "Black", "Result"],
    ["1", "Ada", "Bo", "1-0"],
    ["1", "Cy", "Di", "½-½"],
    ["2", "Cy", "Ada", "0-1"],
]
POINTS = {"Ada": 2, "Bo": 0, "Cy": 0.5, "Di": 0.5}


def points(content, **options):
    return {row.name: row.values["PTS"] for row in tiebreak.standings(read(content), **options)}


@pytest.mark.parametrize(
    ("plain", "marked"),
    [
        ("Ada", '<span style="DISPLAY: none">0012</span>Ada'),
        ("Ada", "<i hidden>x</i><b>A</b>da"),
        ("Ada", "<table><tr><td><img src=f></td><td>Ada</td></tr></table>"),
        ("Ada", "<b>Ada</b><div><table><tr><td>1</td><td>Bo</td></tr><tr><td>2</td><td>Cy</td></tr></table></div>"),
        ("Ada", 'Ada<sup class="reference">[1]</sup>'),
        ("½", "<sup>1</sup>/<sub>2</sub>"),
    ],
)
def test_markup_inside_cells(plain, marked):
    assert points(tables.as_html(GAMES).replace(plain, marked)) == POINTS


@pytest.mark.parametrize(("charset", "name"), [("windows-1251", "Орлов"), ("iso-8859-2", "Wałęsa")])
def test_a_declared_charset(charset, name):
    page = f'<meta charset="{charset}">' + tables.as_html(GAMES).replace("Ada", name).replace("½", "1/2")
    for saved_as in (charset, "utf-8"):  # a page that was saved again keeps its old declaration
        event = read(page.encode(saved_as))
        assert (event.players[0].name, event.warnings) == (name, ())


def test_captions_and_bold_lines_name_the_sections():
    table = tables.as_html(GAMES).partition("</table>")[2]
    other = table.replace("Ada", "Eve").replace("Bo", "Fay").replace("Cy", "Gus").replace("Di", "Hal")
    page = "<p><b>Open</b></p>" + table + other.replace("<table>", "<table><caption>Juniors</caption>")
    assert read(page).section_names == ("Open", "Juniors")


@pytest.mark.parametrize(
    ("line", "system"),
    [
        ("Pairing system: Round Robin", "round-robin"),
        ("Turnierart: Schweizer System", "swiss"),
        ("Type: Swiss-Manager", None),
    ],
)
def test_a_stated_system(line, system):
    basis = tiebreak.standings(read(f"{line}\n{tables.as_csv(GAMES)}")).basis
    assert (None if "system" in basis.assumed else basis.system) == system


def workbook(change):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data) as book:
        sheet = book.add_worksheet()
        for at, row in enumerate(GAMES):
            sheet.write_row(at, 0, row)
        change(book, sheet)
    return data.getvalue()


def test_formatting_far_from_the_data_and_a_long_note():
    def change(book, sheet):
        sheet.write_blank(900_000, 5_000, None, book.add_format({"border": 1}))
        sheet.write(1, 5, "word " * 6_000)
        book.add_worksheet().write(50_000, 1, "end")

    assert points(workbook(change)) == POINTS


def test_an_error_cell_is_no_bye():
    assert "'#REF!'" in refusal(workbook(lambda _, sheet: sheet.write_formula(1, 2, "=A0", None, "#REF!")))
    cells = zipfile.ZipFile(io.BytesIO(tables.as_ods(GAMES))).read("content.xml").decode()
    rows = cells.partition('"Sheet1">')[2].partition("</table:table>")[0]
    error = ' office:string-value="" calcext:value-type="error"><text:p>#N/A<'
    assert "'#N/A'" in refusal(tables.ods_of(rows.replace("><text:p>Bo<", error)))


def test_codes_for_defaults_and_byes_valued_by_running_totals():
    text = "Round,White,Black,White pts,Black pts,Result\n1,Ada,Bo,0,0,def-w/o\n1,Cy,bye,0,,bye-0\n2,Cy,Bo,½,1,1.0\n"
    assert points(text) == {"Ada": 0, "Bo": 1, "Cy": 1.5}


def test_a_long_list_without_rounds_is_an_unfinished_round_robin():
    names = ["Ada", "Bo", "Cy", "Di", "Eve", "Fay"]
    games = [f"{first},{second},½-½" for at, first in enumerate(names[:3]) for second in names[at + 1 :]]
    table = tiebreak.standings(read("White,Black,Result\n" + "\n".join(games)))
    assert (table.basis.system, table.basis.provisional, table.notices[0].setting) == ("round-robin", True, "system")


def test_our_own_markdown_is_read_back_as_standings_alone():
    table = tiebreak.standings(read(tables.as_csv(GAMES)))
    again = tiebreak.standings(read(tiebreak.export(table, "markdown")))
    assert [(row.rank, row.name) for row in again] == [(row.rank, row.name) for row in table]
    assert (again.basis.has_games, again.warnings) == (False, ())


def test_tabs_that_only_line_the_columns_up():
    text = "1\t\tAda Lin\t\t\t2w1\t3b½\n2\t\tBartholomew Tam\t1b0\t-1\n3\tCy Orr\t\t\t-1\t1w½\n"
    assert points(text) == {"Ada Lin": 1.5, "Bartholomew Tam": 1, "Cy Orr": 1.5}


def test_two_games_summed_in_a_list_of_players():
    text = "Round,Player 1,Player 2,Result\n1,Ada,Bo,1½-½\n1,Cy,Di,1-1\n2,Cy,Ada,0-2\n2,Di,Bo,1-1\n"
    assert points(text) == {"Ada": 3.5, "Bo": 1.5, "Cy": 1, "Di": 2}


def test_a_timetable_is_no_list_of_games():
    assert "No tournament" in refusal(
        "Saturday,,Sunday\nOpening,10:15,Lunch,12:50\nCoffee,11:30,Prizes,15:30\nTea,16:30,Close,17:00\n"
    )
