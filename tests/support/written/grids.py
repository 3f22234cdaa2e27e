"""All-play-all grids, with a row and a column for each player."""

from tests.support.written.habits import Column, Page, Table, numbered, player_columns, rows_of, total_columns


class Grid:
    """A cell is written by a function of the row's player and the column's."""

    def __init__(self, rng, event, habits):
        self.order, key = numbered(rng, event, habits)
        by_name = rng.random() < 0.3
        self.headings = [event.name(player) for player in self.order] if by_name else key.cells
        self.diagonal = rng.choice(["X", "x", "*", "XXX", ""])
        self.before = player_columns(rng, event, habits, self.order, None if by_name and rng.random() < 0.5 else key)
        self.after = total_columns(rng, event, habits, self.order)

    def block(self, cell):
        return [
            Column(heading, [self.diagonal if player == other else cell(player, other) for player in self.order])
            for heading, other in zip(self.headings, self.order, strict=True)
        ]

    def rows(self, columns):
        return rows_of([*self.before, *columns, *self.after])

    def page(self, columns, colours=False, summed=False):
        heading, body = self.rows(columns)
        return Page([Table([heading], body)], rounds=False, colours=colours, summed=summed)


def marks_of(event, habits, cycle):
    return lambda player, other: habits.mark(event.meetings(player, other)[cycle])


def scores_of(event, habits):
    return lambda player, other: habits.score(event.meetings(player, other)[0], event.meetings(other, player)[0])


def single_marks(rng, event, habits):
    grid = Grid(rng, event, habits)
    return grid.page(grid.block(marks_of(event, habits, 0)))


def scores(rng, event, habits):
    grid = Grid(rng, event, habits)
    return grid.page(grid.block(scores_of(event, habits)))


def half_filled(rng, event, habits):
    grid = Grid(rng, event, habits)
    cell, row = rng.choice([marks_of(event, habits, 0), scores_of(event, habits)]), grid.order.index
    return grid.page(grid.block(lambda player, other: cell(player, other) if row(player) < row(other) else ""))


def two_rows(rng, event, habits):
    grid = Grid(rng, event, habits)
    heading, firsts = grid.rows(grid.block(marks_of(event, habits, 0)))
    _, seconds = rows_of(grid.block(marks_of(event, habits, 1)))
    body = []
    for first, second in zip(firsts, seconds, strict=True):
        body += [first, [""] * len(grid.before) + second + [""] * len(grid.after)]
    return Page([Table([heading], body)], rounds=False, colours=False)


def two_columns(rng, event, habits):
    grid = Grid(rng, event, habits)
    merged, columns = rng.random() < 0.6, []
    for first, second in zip(*(grid.block(marks_of(event, habits, cycle)) for cycle in (0, 1)), strict=True):
        columns += [first, second._replace(heading="") if merged else second]
    return grid.page(columns)


def two_blocks(rng, event, habits):
    grid = Grid(rng, event, habits)
    gap = [Column("", [""] * len(grid.order))] if rng.random() < 0.4 else []
    return grid.page([*grid.block(marks_of(event, habits, 0)), *gap, *grid.block(marks_of(event, habits, 1))])


def two_marks(rng, event, habits):
    grid = Grid(rng, event, habits)
    habits = habits._replace(half=habits.half.replace("1/2", "½"))  # "1 1/2" would read as one and a half
    return grid.page(grid.block(lambda player, other: " ".join(map(habits.mark, event.meetings(player, other)))))


def summed(rng, event, habits):
    def together(player, other):
        return sum(entry.points for entry in event.meetings(player, other))

    grid = Grid(rng, event, habits)
    if all(together(player, other) % 1 == 0 for player in grid.order for other in grid.order):
        return two_marks(rng, event, habits)  # only 2, 1 and 0 could as well be single games at two points a win
    return grid.page(grid.block(lambda player, other: habits.number(together(player, other))), summed=True)


def white_rows(rng, event, habits):
    def cell(white, black):
        cycle = [entry.colour for entry in event.meetings(white, black)].index("w")
        return habits.score(event.meetings(white, black)[cycle], event.meetings(black, white)[cycle])

    grid = Grid(rng, event, habits)
    corner = f"{habits.words.white} \\ {habits.words.black}"
    names = (habits.words.name, habits.words.player)
    grid.before = [column._replace(heading=corner) if column.heading in names else column for column in grid.before]
    return grid.page(grid.block(cell), colours=True)
