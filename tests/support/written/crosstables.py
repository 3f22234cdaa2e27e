"""Tables with a row for each player and the rounds in columns."""

from tests.support import tables
from tests.support.written.habits import Column, Page, Table, numbered, player_columns, rows_of, total_columns


def own_colours(habits, entry):
    if not entry.opponent:
        return {"U": "-1", "H": "-½", "Z": "-0"}[entry.result]
    return f"{entry.opponent}{habits.colour(entry)}{entry.result.replace('=', '½')}"


def swiss_chess(_, entry):
    mark = entry.result.replace("=", "½")
    if not entry.opponent:
        return {"U": "+", "H": "½", "Z": ""}[mark]
    colour = "" if mark in "+-" else entry.colour.replace("b", "s")
    return f"{entry.opponent}{colour}/{mark}"


def open_gotha(_, entry):
    mark = dict(zip("1=0+-UHZ", "+=-+-+=-", strict=True))[entry.result]
    if not entry.opponent:
        return f"0{mark}"
    return f"{entry.opponent}{mark}{'!' if entry.result in '+-' else '/'}{entry.colour}0"


# How each writes a cell, and whether that shows the colour.
DIALECTS = {
    "Chess-Results": (lambda _, entry: tables.chess_results(*entry), True),
    "Chess-Results in the language": (own_colours, True),
    "Swiss-Chess": (swiss_chess, True),
    "Swiss Perfect": (lambda _, entry: tables.swiss_perfect(*entry).strip(), False),
    "Papi": (lambda _, entry: tables.papi(*entry), True),
    "Vega": (lambda _, entry: tables.vega(*entry), True),
    "wall chart": (lambda _, entry: tables.wall_chart(*entry), False),
    "OpenGotha": (open_gotha, True),
}


def renumbered(event, order):
    """The cards in this order, with each opponent as the number of a row."""
    row = {0: 0} | {player: at for at, player in enumerate(order, 1)}
    return [[entry._replace(opponent=row[entry.opponent]) for entry in event.cards[player]] for player in order]


def round_columns(rng, habits, cards, cell):
    title = rng.choice([habits.words.short_round.format, habits.words.short_round.format, habits.round_title, str])
    rounds = enumerate(zip(*cards, strict=True), 1)
    return [Column(title(number), [cell(entry) for entry in entries]) for number, entries in rounds]


def with_totals(event, habits, before, rounds, after):
    heading, body = rows_of([*before, *rounds, *after])
    scored = [sum(entry.points for entry in entries) for entries in zip(*event.cards.values(), strict=True)]
    sums = [habits.number(each) for each in [*scored, sum(scored)][: len(rounds) + len(after[:1])]]
    foot = ["", habits.words.total, *[""] * (len(before) - 2), *sums, *[""] * len(after[1:])]
    return Table([heading], body, (foot,))


def one_cell(rng, event, habits):
    dialect = rng.choice(list(DIALECTS))
    cell, colours = DIALECTS[dialect]
    order, key = numbered(rng, event, habits)
    before, cards = player_columns(rng, event, habits, order, key), renumbered(event, order)
    if key.heading == habits.words.place and rng.random() < 0.3:
        # In order of place, but opponents are still given by their start numbers.
        before.insert(1, Column(habits.words.number, [str(player) for player in order]))
        cards = [event.cards[player] for player in order]
    rounds = round_columns(rng, habits, cards, lambda entry: cell(habits, entry))
    table = with_totals(event, habits, before, rounds, total_columns(rng, event, habits, order))
    return Page([table], rounds=True, colours=colours, detail=dialect)


def no_heading(rng, event, habits):
    dialect = rng.choice(["Chess-Results", "wall chart", "Vega"])
    cell, colours = DIALECTS[dialect]
    order, key = numbered(rng, event, habits)
    rounds = round_columns(rng, habits, renumbered(event, order), lambda entry: cell(habits, entry))
    after = total_columns(rng, event, habits, order)[:1]
    _, body = rows_of([*player_columns(rng, event, habits, order, key), *rounds, *after])
    return Page([Table([], body)], rounds=True, colours=colours, detail=dialect)


def several_cells(rng, event, habits):
    words = habits.words
    parts = {
        "opponent": (words.opponent, lambda entry: str(entry.opponent or {"Z": ""}.get(entry.result, words.bye))),
        "colour": (words.colour, habits.colour),
        "result": (rng.choice([words.result, words.points]), habits.mark),
    }
    chosen = rng.choice(["opponent result", "opponent result", "opponent colour result", "colour opponent result"])
    order, key = numbered(rng, event, habits)
    before, cards = player_columns(rng, event, habits, order, key), renumbered(event, order)
    above, columns = [""] * len(before), []
    for number, entries in enumerate(zip(*cards, strict=True), 1):
        for at, (heading, cell) in enumerate(parts[part] for part in chosen.split()):
            above.append("" if at else habits.round_title(number))
            columns.append(Column(heading, [cell(entry) for entry in entries]))
    after = total_columns(rng, event, habits, order)
    heading, body = rows_of([*before, *columns, *after])
    table = Table([above + [""] * len(after), heading], body)
    return Page([table], rounds=True, colours="colour" in chosen, detail=chosen)


def two_lines(rng, event, habits):
    """Colour and opponent, with the running score on the line below."""
    words = habits.words
    order, key = numbered(rng, event, habits)
    heading = [key.heading, words.name, *(words.short_round.format(at + 1) for at in range(event.rounds))]
    body = []
    for number, player, card in zip(key.cells, order, renumbered(event, order), strict=True):
        paired = [
            f"{entry.colour.upper()} {entry.opponent}" if entry.opponent else {"U": "bye", "Z": "---"}[entry.result]
            for entry in card
        ]
        running = [habits.number(event.points(player, at + 1)) for at in range(event.rounds)]
        body += [[number, event.name(player), *paired], ["", str(event.people[player].rating), *running]]
    return Page([Table([heading], body)], rounds=True, colours=True)


def opponents_by_name(rng, event, habits):
    forms = ["{name} {mark}", "{name} ({mark})", "{mark} {name}"]
    form = rng.choice(forms + ["{letter} v {name}"] * 3 if habits.words.code == "en" else forms)

    def cell(entry):
        if not entry.opponent:
            return habits.words.bye if entry.result == "U" else ""
        letter = {"1": "W", "=": "D", "0": "L"}[entry.result]
        return form.format(name=event.name(entry.opponent), mark=habits.mark(entry), letter=letter)

    order, key = numbered(rng, event, habits)
    before = player_columns(rng, event, habits, order, key)
    rounds = round_columns(rng, habits, [event.cards[player] for player in order], cell)
    table = with_totals(event, habits, before, rounds, total_columns(rng, event, habits, order))
    return Page([table], rounds=True, colours=False, detail=form)
