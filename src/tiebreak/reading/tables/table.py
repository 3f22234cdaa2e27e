"""A heading and the rows under it."""

from collections.abc import Sequence
from typing import NamedTuple

from tiebreak.messages.notices import Notice
from tiebreak.reading.containers.grid import Grid, GridRow
from tiebreak.reading.tables.labels import Label

# So many rows show what a column holds. The plan that is chosen is then applied to them all.
SAMPLE = 300


class Table(NamedTuple):
    grid: Grid
    titles: list[GridRow]  # the remarks just above it
    labels: list[Label]  # empty where there is no heading
    rows: list[GridRow]
    round: int | None = None  # where the heading puts the whole table under one round
    go: bool = False  # its container is a Go result file
    start: int = 0  # its first column, where it stands to the right of another table
    heading_rows: tuple[GridRow, ...] = ()
    of_teams: bool = False  # it was made of the cards of team matches
    notices: Sequence[Notice] = ()

    def label(self, at: int) -> Label:
        return self.labels[at] if at < len(self.labels) else Label()

    def headed(self, *roles: str) -> list[int]:
        """The columns whose headings allow one of these roles."""
        return [at for at, label in enumerate(self.labels) if label.has(*roles)]

    def first_headed(self, role: str) -> int | None:
        return next(iter(self.headed(role)), None)

    @property
    def headings(self) -> list[str]:
        return [label.text for label in self.labels if label.text]

    def heading(self, at: int) -> str:
        """What to call a column in a message, and in an option that must find it."""
        text = self.label(at).text
        alike = sum(label.text.casefold() == text.casefold() for label in self.labels)
        return text if text and alike == 1 and not text.isdigit() else str(at + 1)

    def sample(self, at: int) -> list[str]:
        return [text for row in self.rows[:SAMPLE] if len(row.cells) > 1 and (text := row.at(at))]

    @property
    def span(self) -> str:
        """Where its rows are in the source."""
        return self.rows[0].unit.span(self.rows[0].number, self.rows[-1].number)

    @property
    def width(self) -> int:
        return max([len(self.labels), *(len(row.cells) for row in self.rows[:SAMPLE])])

    @property
    def columns(self) -> list[int]:
        """All but those that the user says to ignore."""
        return [at for at in range(self.start, self.width) if not self.label(at).has("ignore")]
