"""Invented cards written out as the tables that programs and clubs make."""

import csv
import io
import random
import zipfile
from html import escape

import xlsxwriter
import xlwt

from tests.support import generate

NAMES = ["Ada", "Bram", "Cléo", "Dara", "Emil", "Fen", "Gita", "Hugo", "Ines", "Jörg", "Kim", "Lev"]
CARDS = generate.swiss_cards(random.Random(11), 11, 5, upsets=0.1)
CARDS = generate.with_one_full_bye(CARDS)


def name(player):
    return f"Voss, {NAMES[player - 1]}"


def chess_results(opponent, colour, result):
    return f"{opponent}{colour}{result.replace('=', '½')}" if opponent else {"U": "-1", "H": "-½", "Z": "-0"}[result]


def wall_chart(opponent, _, result):
    letter = dict(zip("1=0+-UHZ", "WDLXFBHU", strict=True))[result]
    return f"{letter}{opponent or '---'}"


def papi(opponent, colour, result):
    mark = dict(zip("1=0+-", "+=-><", strict=True)).get(result)
    return f"{mark} {opponent}{'B' if colour == 'w' else 'N'}" if opponent else {"U": "EXE", "H": "=", "Z": ""}[result]


def swiss_perfect(opponent, _, result):
    return f"{opponent}:{dict(zip('1=0+-UHZ', 'WDL+-WD ', strict=True))[result]}"


def vega(opponent, colour, result):
    mark = dict(zip("1=0+-UHZ", "+=-+-+=-", strict=True))[result]
    return f"{mark}{'F' if result in '+-' else colour.upper()}{opponent}" if opponent else f"{mark}BYE"


def german(opponent, colour, result):
    return chess_results(opponent, colour.replace("b", "s"), result)


def crosstable(cell=chess_results, cards=CARDS, name=name, **columns):
    rounds = [f"{round_}.Rd" for round_ in range(1, len(cards[1]) + 1)]
    return [["No.", "Name", *rounds, "Pts.", *columns]] + [
        [
            str(p),
            name(p),
            *(cell(*each) for each in card),
            f"{generate.points(card):g}",
            *(c[p] for c in columns.values()),
        ]
        for p, card in cards.items()
    ]


def pairing_list(cards=CARDS, name=name):
    rows = [["Round", "White", "Black", "Result"]]
    spelt = {"10": "1-0", "01": "0-1", "==": "½-½", "+-": "+/-", "-+": "-/+", "--": "-/-", "  ": ""}
    for round_ in range(len(cards[1])):
        for player, card in cards.items():
            opponent, colour, result = card[round_]
            if colour == "w":
                rows.append([str(round_ + 1), name(player), name(opponent), spelt[result + cards[opponent][round_][2]]])
            elif result in "UHF":
                rows.append([str(round_ + 1), name(player), "", "half-bye" if result == "H" else "bye"])
    return rows


def as_csv(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def as_markdown(rows):
    return "\n".join(f"| {' | '.join(row)} |" for row in (rows[0], ["---"] * len(rows[0]), *rows[1:]))


def as_html(rows):
    body = "".join(f"<tr>{''.join(f'<td>{escape(cell)}</td>' for cell in row)}</tr>" for row in rows)
    return f"<html><body><table><tr><td>Menu</td></tr></table><table>{body}</table></body></html>"


def as_columns(rows):
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)) for row in rows)


def as_xlsx(*sheets, **named):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"strings_to_numbers": True, "strings_to_formulas": False}) as book:
        for title, rows in [*((None, rows) for rows in sheets), *named.items()]:
            sheet = book.add_worksheet(title)
            for at, row in enumerate(rows):
                sheet.write_row(at + 1, 1, row)
    return data.getvalue()


def as_xls(rows):
    book, data = xlwt.Workbook(), io.BytesIO()
    sheet = book.add_sheet("Sheet1")
    for at, row in enumerate(rows):
        for column, cell in enumerate(row):
            sheet.write(at, column, float(cell) if cell.replace(".", "").isdigit() else cell)
    book.save(data)
    return data.getvalue()


def damaged_xls():
    """The last of its stored texts claims to be longer than it is, which makes the library panic."""
    whole = as_xls([["Round", "White", "Black", "Result"], ["1", "Ann", "Bob", "1-0"]])
    return whole.replace(b"\x03\x00\x001-0", b"\x03\x00\xff1-0")


def as_ods(rows):
    cells = "".join(
        "<table:table-row>"
        + "".join(
            f'<table:table-cell office:value-type="string"><text:p>{escape(c)}</text:p></table:table-cell>' for c in row
        )
        + "</table:table-row>"
        for row in rows
    )
    return ods_of(cells)


def ods_of(cells):
    spaces = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text"))
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Sheet1">{cells}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return data.getvalue()
