"""The rulebooks and codes, laid out."""

from itertools import groupby

from tiebreak.glossary.reference import Reference, RulebookEntry
from tiebreak.reports.document import Block, Heading, Report, Table, Text, table


def reference_report(reference: Reference, in_full: bool = False) -> Report:
    books = reference.rulebooks
    blocks: list[Block] = []
    if len(books) > 1 and not in_full:
        rows = [[book.name, book.lists["swiss"], book.title] for book in books]
        blocks += [Heading("Rulebooks"), Table(["Name", "Default list", "Rules"], "lll", rows)]
        blocks.append(Text("`tiebreak rules NAME` says how each treats byes, and what it was checked against.", "note"))
    else:
        blocks += [block for book in books for block in _rulebook(book)]
    for family, group in groupby(reference.tiebreaks, lambda entry: entry.family):
        codes = list(group)
        columns = [
            ("Code", "l", [entry.code for entry in codes]),
            ("Article", "l", [entry.article for entry in codes]),
            ("Takes", "l", ["".join(entry.modifiers) for entry in codes]),
            ("Meaning", "l", [f"{entry.name}: {entry.meaning}" for entry in codes]),
        ]
        blocks += [Heading(f"Codes: {family}"), table(columns)]
    if reference.modifiers:
        blocks += [Heading("Modifiers"), Table(["Modifier", "Meaning"], "ll", list(reference.modifiers.items()))]
    return Report("", [], blocks)


def _rulebook(book: RulebookEntry) -> list[Block]:
    lists = "; ".join(f"{system} {codes}" for system, codes in book.lists.items())
    return [
        Heading(f"{book.name}: {book.title}"),
        Text(book.summary),
        Text(f"Scoring {book.scoring}. Default list after PTS: {lists}."),
        Text(f"Evidence: {book.evidence}"),
    ]
