"""What every layout shares: one organiser's way of writing, and the table that comes of it."""

from typing import NamedTuple

from tests.support.written.languages import Language

HALVES = ("½", "0.5", "0,5", "1/2")


class Habits(NamedTuple):
    words: Language
    half: str

    def number(self, value):
        if value == int(value):
            return str(int(value))
        if self.half == "½":
            return f"{int(value) or ''}½"
        if self.half == "1/2" and value < 1:
            return "1/2"
        return str(value).replace(".", "," if self.half == "0,5" else ".")

    def mark(self, entry):
        """One player's result."""
        return entry.result if entry.result in "+-" else self.number(entry.points)

    def score(self, first, second):
        """Both players' results."""
        between = "/" if first.result in "+-" else "-"
        return f"{self.mark(first)}{between}{self.mark(second)}"

    def colour(self, entry):
        return {"w": self.words.white_letter, "b": self.words.black_letter}.get(entry.colour, "")

    def round_title(self, number):
        if self.words.code in ("cs", "hu", "tr", "fi"):
            return f"{number}. {self.words.round.lower()}"
        return f"{self.words.round} {number}"


class Table(NamedTuple):
    """A row of one cell is a line of text, and a row of none is a gap."""

    heading: list
    body: list
    totals: tuple = ()  # rows that might be added at the foot
    name: str = ""  # of its sheet, where it needs one of its own


class Page(NamedTuple):
    """What a layout wrote, and how much of the event it states."""

    tables: list
    rounds: bool
    colours: bool
    summed: bool = False  # only the sum of the games against each opponent
    detail: str = ""  # the dialect or variant, for a person who looks into a failure


class Column(NamedTuple):
    heading: str
    cells: list


def rows_of(columns):
    """The heading row and the rows below it."""
    body = [list(row) for row in zip(*(column.cells for column in columns), strict=True)]
    return [column.heading for column in columns], body


def player_columns(rng, event, habits, order, key):
    """The columns before the results; `key` is the first of them, if there is one."""
    words, people = habits.words, [event.people[player] for player in order]
    details = [
        Column(words.rating, [str(person.rating) for person in people]),
        Column(rng.choice([words.club, words.school]), [person.club for person in people]),
    ]
    name = Column(rng.choice([words.name, words.name, words.player]), [person.name for person in people])
    return [*([key] if key else []), name, *rng.sample(details, rng.randint(0, 2))]


def total_columns(rng, event, habits, order):
    """The columns after the results: usually the points, and sometimes a tie-break."""
    heading = rng.choice([habits.words.points, habits.words.points, habits.words.total])
    points = Column(heading, [habits.number(event.points(player)) for player in order])
    buchholz = Column(rng.choice(["Buchholz", "BH"]), [habits.number(event.buchholz(player)) for player in order])
    wins = Column("TB1", [str(sum(entry.result == "1" for entry in event.cards[player])) for player in order])
    return rng.choice([[], [points], [points], [points], [points, buchholz], [points, wins]])


def numbered(rng, event, habits):
    """The order of the rows, by start number or by place, and the column that numbers them."""
    by_place = rng.random() < 0.5
    order = event.by_place() if by_place else list(event.cards)
    heading = habits.words.place if by_place else habits.words.number
    return order, Column(heading, [str(at) for at in range(1, len(order) + 1)])
