"""What else is on the page. A cluttered page is a dict of sheets, each a list of rows."""

from itertools import zip_longest

TITLE, NOW_AND_THEN = 0.4, 0.12  # how often there is a title, and how often each of the other things


def cluttered(rng, page, event, habits, container):
    if page.tables[0].name and container.has_sheets and rng.random() < 0.7:
        sheets = {table.name: [*table.heading, *table.body] for table in page.tables}
        if rng.random() < 0.3:
            sheets[habits.words.standings] = standings(event, habits)
        return sheets
    rows = []
    for table in page.tables:
        rows += [[table.name], *table.heading, *table.body, []] if table.name else untidy(rng, table, container)
    is_table = len(rows[0]) > 1 or bool(page.tables[0].name)
    if is_table and rng.random() < 2 * NOW_AND_THEN:
        other = rng.choice([standings, prizes])(event, habits)
        title = [habits.words.standings]
        beside = container.is_grid and rng.random() < 0.5
        rows = side_by_side(rows, other) if beside else [*rows, [], title, *other]
    if rng.random() < NOW_AND_THEN:
        rows += [[], [habits.words.remark]]
    if rng.random() < TITLE:
        above = [[f"{habits.words.title} 2025"], [f"{habits.words.towns[0]}, 16.09.2025"]]
        rows = [*above[: rng.randint(1, 2)], *rng.choice([[], [[]]]), *rows]
    if is_table and container.is_grid and rng.random() < NOW_AND_THEN:
        rows = [[], *(["", *row] for row in rows)]
    return {"Sheet1": rows}


def untidy(rng, table, container):
    """Perhaps with a break in it, as at the end of a printed page, and with a row of totals."""
    body = list(table.body)
    middle = 2 * (len(body) // 4)  # even, so that a player's two lines stay together
    if len(body) > 10 and rng.random() < NOW_AND_THEN:
        body[middle:middle] = table.heading
    elif container.is_grid and rng.random() < NOW_AND_THEN:
        body.insert(middle, [])
    if rng.random() < NOW_AND_THEN:
        body += table.totals
    return [*table.heading, *body]


def standings(event, habits):
    words, places = habits.words, enumerate(event.by_place(), 1)
    rows = [[str(place), event.name(player), habits.number(event.points(player))] for place, player in places]
    return [[words.place, words.name, words.points], *rows]


def prizes(event, habits):
    words, winners = habits.words, enumerate(event.by_place()[:3], 1)
    rows = [[str(place), event.name(player), f"{120 // place} €"] for place, player in winners]
    return [[words.place, words.name, words.prize], *rows]


def side_by_side(left, right):
    width = max(map(len, left)) + 1
    return [[*row, *[""] * (width - len(row)), *more] for row, more in zip_longest(left, right, fillvalue=[])]


def in_case(text, case, language):
    """Turkish has a dotted and a dotless i in each case."""
    if case == "upper":
        return (text.replace("i", "İ") if language.code == "tr" else text).upper()
    if case == "lower":
        return (text.replace("I", "ı").replace("İ", "i") if language.code == "tr" else text).lower()
    return text
