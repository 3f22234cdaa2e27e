"""The blocks of a report."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tiebreak.analysis.rules_used import Basis
from tiebreak.model.numbers import plural
from tiebreak.model.tournament import SWISS


class Heading(NamedTuple):
    text: str
    level: int = 2


class Text(NamedTuple):
    text: str
    style: str = ""  # "lead" for the answer itself, "note" for small print


class Marked(NamedTuple):
    """A cell that stands out: the value that decided, or one that was cut."""

    text: str
    mark: str


class Bar(NamedTuple):
    share: float


Cell = str | Marked | Bar
DECIDER, CUT = "decider", "cut"


class Table(NamedTuple):
    headers: Sequence[str]
    align: str  # a letter per column: l for text, r for figures
    rows: Sequence[Sequence[Cell]]


Block = Heading | Text | Table


def table(columns: Iterable[tuple[str, str, Sequence[Cell]]]) -> Table:
    """A table from (header, alignment, cells), less the columns that are empty throughout."""
    used = [column for column in columns if any(column[2]) or not column[2]]
    return Table([c[0] for c in used], "".join(c[1] for c in used), list(zip(*(c[2] for c in used), strict=True)))


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + "." * (not text.endswith("."))


def basis_line(basis: Basis) -> str:
    """The rulebook, system and list, and which of them were assumed."""

    def stated(key: str, text: str) -> str:
        return f"{text} (assumed: {basis.assumed[key]})" if key in basis.assumed else text

    system = ("team " if basis.teams else "") + ("Swiss" if basis.system == SWISS else "round robin")
    return (
        f"Rules: {stated('rules', basis.rules)}. "
        f"System: {stated('system', system)}, {plural(basis.rounds, 'round')}, scored {basis.scoring}. "
        f"Ranked by: {stated('tiebreaks', ', '.join(basis.tiebreaks))}."
    )


def title(basis: Basis, subject: str) -> list[Block]:
    heading = f"{basis.event}: {subject}" if basis.event else sentence(subject)[:-1]
    return [Heading(heading, 1), Text(basis_line(basis), "note")]
