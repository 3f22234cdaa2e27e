"""Invented PGN files."""

# A round robin: Ann 2½, Bob 2½, Cyd ½, Dan ½.
SCHEDULE = [
    (1, "Ann", "Dan", "1-0"),
    (1, "Bob", "Cyd", "1-0"),
    (2, "Dan", "Cyd", "1/2-1/2"),
    (2, "Ann", "Bob", "1/2-1/2"),
    (3, "Bob", "Dan", "1-0"),
    (3, "Cyd", "Ann", "0-1"),
]


def game(round_, white, black, result, moves="1. e4 e5", **more):
    tags = {"Event": "Club", "Round": round_, "White": white, "Black": black, "Result": result, **more}
    return "".join(f'[{name} "{value}"]\n' for name, value in tags.items()) + f"\n{moves} {result}\n\n"


def pgn(games=SCHEDULE, **more):
    return "".join(game(*each, **more) for each in games)
