"""Lists with a game to a row."""

from datetime import date, timedelta
from itertools import zip_longest
from typing import NamedTuple

from tests.support.written.events import Entry
from tests.support.written.habits import Column, Page, Table, rows_of


class Pairing(NamedTuple):
    round: int
    board: int
    white: int
    black: int  # 0 for a bye
    first: Entry
    second: Entry | None


def pairings(event):
    """Round by round, byes last. Whoever is absent, or free in a round robin, is not listed."""
    found = []
    for at in range(event.rounds):
        entries = [(player, card[at]) for player, card in event.cards.items()]
        games = [(player, entry) for player, entry in entries if entry.colour == "w"]
        byes = [(player, entry) for player, entry in entries if entry.result in "UH"]
        for board, (player, entry) in enumerate(games + byes, 1):
            second = event.cards[entry.opponent][at] if entry.opponent else None
            found.append(Pairing(at + 1, board, player, entry.opponent, entry, second))
    return found


class Listing:
    """Writes the columns of a list."""

    def __init__(self, rng, event, habits, games=None):
        self.rng, self.event, self.habits, self.words = rng, event, habits, habits.words
        self.games = games or pairings(event)

    def column(self, heading, cell):
        return Column(heading, [str(cell(game)) for game in self.games])

    def rounds(self):
        return self.column(self.words.round, lambda game: game.round)

    def players(self, bye, headings=None):
        white, black = headings or (self.words.white, self.words.black)
        return (
            self.column(white, lambda game: self.event.name(game.white)),
            self.column(black, lambda game: self.event.name(game.black) if game.black else bye),
        )

    def either_way(self):
        return f"{self.words.player} 1", f"{self.words.player} 2"

    def score(self, game):
        if game.black:
            return self.habits.score(game.first, game.second)
        return "1-0" if game.first.result == "U" else self.habits.half

    def with_result(self):
        """White, Black and the result. A bye stands where the opponent would be, or where the result would."""
        between = self.rng.choice(["-", "-", "-", " - ", "–", ":"])
        bye_as_result = self.rng.random() < 0.4

        def result(game):
            if game.black and game.first.result in "+-":
                return self.score(game)
            if bye_as_result and game.first.result == "U":
                return self.words.bye
            return self.score(game).replace("-", between)

        return *self.players("" if bye_as_result else self.words.bye), self.column(self.words.result, result)

    def beside(self):
        """Perhaps a column of details for each of the two players."""
        people = self.event.people
        details = [
            (self.words.rating, lambda player, _: people[player].rating),
            (self.words.club, lambda player, _: people[player].club),
            (self.words.points, lambda player, round_: self.habits.number(self.event.points(player, round_ - 1))),
        ]
        if self.rng.random() < 0.6:
            return [], []
        heading, detail = self.rng.choice(details)
        return (
            [self.column(heading, lambda game: detail(game.white, game.round))],
            [self.column(heading, lambda game: detail(game.black, game.round) if game.black else "")],
        )

    def results_anywhere(self):
        white, black, result = self.with_result()
        of_white, of_black = self.beside()
        white, black = [white, *of_white], [black, *of_black]
        return self.rng.choice([[*white, *black, result]] * 3 + [[*white, result, *black], [result, *white, *black]])

    def table(self, columns):
        """These columns, after the round and perhaps the board and the date."""
        form = self.rng.choice(["%Y-%m-%d", "%d.%m.%Y", "%d/%m/%Y"])
        day = self.column(self.words.date, lambda game: f"{date(2025, 9, 9) + timedelta(weeks=game.round):{form}}")
        board = self.column(self.words.board, lambda game: game.board)
        extra = self.rng.choice([[], [], [board], [day], [day, board]])
        heading, body = rows_of([self.rounds(), *extra, *columns])
        if self.rng.random() < 0.1:
            heading, body = [*heading, self.words.remarks], [[*row, ""] for row in body]
            self.rng.choice(body)[-1] = "19:30"
        count = str(sum(1 for game in self.games if game.black))
        return Table([heading], body, ([self.words.total, *[""] * (len(heading) - 2), count],))

    def by_round(self, columns):
        """The heading, and each round's title and rows."""
        heading, body = rows_of(columns)
        rounds = {}
        for game, row in zip(self.games, body, strict=True):
            rounds.setdefault(self.habits.round_title(game.round), []).append(row)
        return heading, rounds


def result_column(rng, event, habits):
    listing = Listing(rng, event, habits)
    return Page([listing.table(listing.results_anywhere())], rounds=True, colours=True)


def score_columns(rng, event, habits):
    listing, words = Listing(rng, event, habits), habits.words
    white, black = listing.players(words.bye)
    first = listing.column(f"{words.points} {words.white}", lambda game: habits.mark(game.first))
    second = listing.column(
        f"{words.points} {words.black}", lambda game: habits.mark(game.second) if game.black else ""
    )
    columns = rng.choice([[white, black, first, second], [white, first, black, second], [white, first, second, black]])
    return Page([listing.table(columns)], rounds=True, colours=True)


def winner_column(rng, event, habits):
    def winner(game):
        if game.first.result == "=":
            return habits.words.draw
        return event.name(game.black if game.first.result == "0" else game.white)

    listing = Listing(rng, event, habits)
    colours = rng.random() < 0.5
    players = listing.players(habits.words.bye, None if colours else listing.either_way())
    return Page([listing.table([*players, listing.column(habits.words.winner, winner)])], rounds=True, colours=colours)


def winner_and_loser(rng, event, habits):
    words = habits.words
    games = [
        game._replace(white=game.black, black=game.white) if game.first.result == "0" else game
        for game in pairings(event)
    ]
    listing = Listing(rng, event, habits, games)
    drawn = listing.column(words.draw.capitalize(), lambda game: words.yes if game.first.result == "=" else "")
    columns = [*listing.players(words.bye, (words.winner, words.loser)), drawn]
    return Page([listing.table(columns)], rounds=True, colours=False)


def results_in_words(rng, event, habits):
    listing, words = Listing(rng, event, habits), habits.words
    said = {"1": words.white_wins, "0": words.black_wins, "=": words.draw.capitalize(), "U": words.bye}
    result = listing.column(words.result, lambda game: said[game.first.result])
    return Page([listing.table([*listing.players(""), result])], rounds=True, colours=True)


def round_lines(rng, event, habits):
    listing = Listing(rng, event, habits)
    heading, rounds = listing.by_round(listing.results_anywhere())
    body = [row for title, rows in rounds.items() for row in ([title], *rows)]
    return Page([Table([heading], body)], rounds=True, colours=True)


def no_heading(rng, event, habits):
    listing = Listing(rng, event, habits)
    white, black, result = listing.with_result()
    _, body = rows_of([listing.rounds(), *rng.choice([[white, black, result], [white, result, black]])])
    return Page([Table([], body)], rounds=True, colours=True)


def side_by_side(rng, event, habits):
    listing = Listing(rng, event, habits)
    heading, rounds = listing.by_round(listing.with_result())
    gap = rng.choice([[], [""], [""]])
    blocks = [[[title, "", ""], heading, *rows] for title, rows in rounds.items()]
    rows = [[cell for part in parts for cell in part + gap] for parts in zip_longest(*blocks, fillvalue=[""] * 3)]
    return Page([Table(rows[:2], rows[2:])], rounds=True, colours=True)


def table_a_round(rng, event, habits):
    listing = Listing(rng, event, habits)
    board = [listing.column(habits.words.board, lambda game: game.board)] if rng.random() < 0.5 else []
    heading, rounds = listing.by_round([*board, *listing.results_anywhere()])
    return Page([Table([heading], rows, name=title) for title, rows in rounds.items()], rounds=True, colours=True)


def two_games_in_rows(rng, event, habits):
    games = [game._replace(round=(game.round + 1) // 2) for game in pairings(event)]
    games.sort(key=lambda game: (game.round, min(game.white, game.black)))
    listing = Listing(rng, event, habits, games)
    heading, body = rows_of([listing.rounds(), *listing.with_result()])
    return Page([Table([heading], body)], rounds=False, colours=True)


def both_games(rng, event, habits, games, headings):
    """A row for each pair. Both results are given from the side of the player who is named first."""

    def second_game(game):
        return habits.score(event.meetings(game.white, game.black)[1], event.meetings(game.black, game.white)[1])

    listing = Listing(rng, event, habits, games)
    players = listing.players("", rng.choice([None, listing.either_way()]))
    results = listing.column(headings[0], listing.score), listing.column(headings[1], second_game)
    return Page([listing.table([*players, *results])], rounds=False, colours=False)


def two_games_in_columns(rng, event, habits):
    games = [game._replace(round=(game.round + 1) // 2) for game in pairings(event) if game.round % 2]
    return both_games(rng, event, habits, games, (f"{habits.words.game} 1", f"{habits.words.game} 2"))


def return_column(rng, event, habits):
    games = [game for game in pairings(event) if game.round <= event.rounds // 2]
    return both_games(rng, event, habits, games, (habits.words.result, habits.words.return_game))


def sentences(rng, event, habits):
    forms = ["{white} - {black} {score}", "{white} – {black}  {score}", "{white} {score} {black}"]
    if habits.words.code == "en":
        forms += ["{white} v {black} {score}", "{white} vs {black}: {score}", "beat"]
    form, listing = rng.choice(forms), Listing(rng, event, habits)

    def line(game):
        white = event.name(game.white)
        if not game.black:
            return f"{habits.words.bye.capitalize()}: {white}"
        if form == "beat":
            verb = {"1": "beat", "=": "drew with", "0": "lost to"}[game.first.result]
            return f"{white} {verb} {event.name(game.black)}"
        return form.format(white=white, black=event.name(game.black), score=listing.score(game))

    _, rounds = listing.by_round([listing.column("", line)])
    body = [row for title, rows in rounds.items() for row in ([title], *rows, [])]
    return Page([Table([], body[:-1])], rounds=True, colours=form != "beat", detail=form)
