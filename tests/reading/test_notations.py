"""Notations that are shipped, solved or taught. Every event here is invented."""

import random
from collections import Counter

import pytest

import tiebreak
from tiebreak.reading.recipe import shipped

# Five players and two rounds, as each program writes them.
SAMPLES = {
    "Chess-Results": "2w1;3b½ | 1b0;4w+ | 4 w x;1w/½ | 3 b x;2b- | -1;-½",
    "Colour first": "w2 1;b3 ½ | b1 0;w4 + | w4 ½;w1 ½ | b3 ½;b2 - | bye 1;bye ½",
    "Opponent last": "w1 (2);b½ (3) | b0 (1);w+ (4) | w½ (4);w½ (1) | b½ (3);b- (2) | bye 1;bye ½",
    "Papi": "+ 2B;= 3N | - 1N;> 4B | = 4B;= 1B | = 3N;< 2N | EXE;=",
    "Swedish federation": "2 1;3 ½ | 1 0;4 1w | 4 ½;1 ½ | 3 ½;2 0w | F 1w;F ½",
    "Swiss Perfect": "2:W;3:D | 1:L;4:+ | 4:D;1:D | 3:D;2:- | 0:W;0:D",
    "US wall chart": "W2;D3 | L1;X4 | D4;D1 | D3;F2 | B---;H---",
    "Vega": "+W2;=B3 | -B1;+F4 | =W4;=W1 | =B3;-F2 | +BYE;=HPB",
}
SAMPLED_GAMES = {(1, "1", "2", "1-0"), (1, "5", None, "bye"), (2, "2", "4", "+/-"), (2, "5", None, "half-bye")}
NAMES = ["Ada Cole", "Ben Shah", "Cleo Nash", "Dov Levy", "Eve Pike", "Finn Roe", "Gia Holt", "Hal Ward"]
INVENTED = ["✓", "✗", "~", "★", "☺", "%", "&", "zork", "blim", "quop to", "yex", "ωψ", "Q", "JJ", "↑", "↓", "→"]


def table(rows):
    return "\n".join("\t".join(map(str, row)) for row in rows).encode()


@pytest.mark.parametrize("recipe", shipped(), ids=lambda recipe: recipe.name)
def test_a_shipped_recipe_reads_its_sample(recipe):
    cells = [row.split(";") for row in SAMPLES[recipe.name].split(" | ")]
    event = tiebreak.read(
        table([["No", "Name", "R1", "R2"], *([n + 1, NAMES[n], *row] for n, row in enumerate(cells))])
    )
    draws = {(game.round, *sorted((game.first, game.second))) for game in event.games if game.result == "½-½"}
    assert draws == {(1, "3", "4"), (2, "1", "3")}
    assert {tuple(game) for game in event.games if game.result != "½-½"} == SAMPLED_GAMES


def invented(seed):
    """A table in marks that no list has, its players' points, and the marks for a win, a draw and a loss."""
    rng = random.Random(seed)
    marks, size = rng.sample(INVENTED, 3), rng.choice([4, 6, 8])
    is_grid, has_totals, form = (
        rng.random() < 0.3,
        rng.random() < 0.6,
        rng.choice(["{m}{o}", "{o}{m}", "{m} {o}", "{o} {m}"]),
    )
    rounds = size - 1 if is_grid else rng.randint(3, size - 1)
    cells, points, seats = [[""] * (size if is_grid else rounds) for _ in range(size)], Counter(), list(range(size))
    for round_ in range(rounds):
        for one, other in zip(seats[: size // 2], seats[: size // 2 - 1 : -1], strict=True):
            outcome = rng.choice([0, 0, 1, 2, 2])
            for me, you, own in ((one, other, outcome), (other, one, 2 - outcome)):
                cells[me][you if is_grid else round_] = marks[own] if is_grid else form.format(m=marks[own], o=you + 1)
                points[NAMES[me]] += (2 - own) / 2
        seats.insert(1, seats.pop())
    heading = ["Peg", "Who", *(range(1, size + 1) if is_grid else (f"Go {n + 1}" for n in range(rounds)))]
    rows = [[at + 1, NAMES[at], *cells[at], *[points[NAMES[at]]] * has_totals] for at in range(size)]
    return table([heading + ["Stars"] * has_totals, *rows]), dict(points), marks, has_totals


def points_in(event):
    return {row.name: row.values["PTS"] for row in tiebreak.standings(event)}


def test_an_invented_notation_is_solved_or_asked_about_and_never_guessed():
    verdicts = Counter()
    for seed in range(120):
        data, points, marks, has_totals = invented(seed)
        try:
            assert points_in(tiebreak.read(data)) == points, seed
            assert has_totals, seed
            verdicts["solved"] += 1
        except tiebreak.InputError as error:
            assert error.notice.code == "unknown-marks", (seed, str(error))
            verdicts["asked although it has totals" if has_totals else "asked"] += 1
        taught = [f"{mark}={meaning}" for mark, meaning in zip(marks, ("win", "draw", "loss"), strict=True)]
        assert points_in(tiebreak.read(data, means=taught)) == points, seed
    assert verdicts["solved"] > 10 * verdicts["asked although it has totals"] and verdicts["asked"]


def test_a_result_is_written_alike_in_a_list_a_grid_a_sheet_and_a_correction():
    listed = tiebreak.read(b"Round,White,Black,Result\n1,Ann,Bob,Remis\n")
    grid = tiebreak.read(b"No,Name,1,2,3\n1,Ann,x,Remis,1\n2,Bob,Remis,x,1\n3,Cy,0,0,x\n")
    assert points_in(listed) == {"Ann": 0.5, "Bob": 0.5} and points_in(grid)["Ann"] == 1.5
    assert points_in(tiebreak.edit(grid, correct="Ann:Cy=Remis"))["Ann"] == 1
    assert points_in(tiebreak.edit(listed, correct="Ann:Bob=Bob won"))["Bob"] == 1
    assert tiebreak.progressive("Sieg, Remis").as_json() == tiebreak.progressive("W, D").as_json()


def test_two_bare_numbers_that_point_at_each_other_are_a_game_to_come():
    event = tiebreak.read(b"No,Name,R1,R2\n1,Ann,W2,3\n2,Bob,L1,W4\n3,Cy,W4,1\n4,Di,L3,L2\n")
    assert tiebreak.Game(2, "1", "3", "") in event.games
