"""One small crosstable of each kind that clubs publish. All are invented."""

import pytest

import tiebreak

NAMES = ["Ann", "Bob", "Cy", "Di", "Eve", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou"]
# Four rounds paired by score, as (winner, loser).
SWISS = [(0, 6), (1, 7), (2, 8), (3, 9), (4, 10), (5, 11), (0, 3), (1, 4), (2, 5), (6, 9), (7, 10), (8, 11)]
SWISS += [(0, 1), (2, 6), (3, 7), (4, 8), (5, 9), (10, 11), (0, 2), (1, 3), (4, 5), (6, 7), (8, 10), (9, 11)]


@pytest.fixture
def ranked(saved):
    return lambda text, **options: tiebreak.standings(tiebreak.read(saved(text, "event.txt")), **options)


def points(table):
    return {row.name: row.values["PTS"] for row in table}


def doubts(table):
    return [notice.code for notice in table.notices if notice.level != "note"]


def grid(games, names=NAMES, buchholz=False):
    cells = dict.fromkeys(games, "1") | {pair[::-1]: "0" for pair in games}
    wins = [sum(winner == player for winner, _ in games) for player in range(len(names))]
    lines = [",".join(["Name", *map(str, range(1, len(names) + 1)), "Pts", "Extra" if buchholz else ""])]
    for me, name in enumerate(names):
        row = ["x" if me == other else cells.get((me, other), "") for other in range(len(names))]
        extra = sum(wins[other] for own, other in cells if own == me) if buchholz else ""
        lines.append(",".join([name, *row, str(wins[me]), str(extra)]))
    return "\n".join(lines)


def test_a_grid_that_prints_buchholz_is_a_swiss_with_nothing_outstanding(ranked):
    table = ranked(grid(SWISS, buchholz=True), tiebreaks=["BH"])
    assert (table.basis.system, table.basis.rounds, doubts(table)) == ("swiss", 4, [])
    assert next(row.values["BH"] for row in table if row.name == "Ann") == 2 + 2 + 3 + 3


def test_a_grid_that_is_only_paired_like_a_swiss_is_a_question_until_answered(ranked):
    assert doubts(ranked(grid(SWISS))) == ["swiss-or-unfinished"]
    assert doubts(ranked(grid(SWISS), system="swiss")) == []
    assert ranked(grid(SWISS), system="round-robin").basis.system == "round-robin"


def test_an_unfinished_grid_stays_a_round_robin(ranked):
    table = ranked(grid([(top, 6 + (top + step) % 6) for top in range(6) for step in range(4)]))
    assert (table.basis.system, doubts(table)) == ("round-robin", ["provisional-results"])


def test_a_dummy_in_a_grid_is_no_player(ranked):
    table = ranked(grid(SWISS, [*NAMES[:-1], "Bye"], buchholz=True))
    assert set(points(table)) == set(NAMES[:-1])
    assert points(table)["Kit"] == 1


def test_starred_forfeits_and_a_dummy_with_a_longer_name(ranked):
    rows = "No,Name,1,,2,\n1,Ann,2,W1,3,1*\n2,Bob,1,B0,4,1*\n3,Cy,4,1*,1,0*\n4,Bye U12,3,0*,2,0*\n"
    table = ranked(rows, tiebreaks=["WON"])
    assert {row.name: tuple(row.values.values()) for row in table} == {"Ann": (2, 1), "Bob": (1, 0), "Cy": (1, 0)}


def test_a_bye_that_is_named_first_may_be_a_player(ranked):
    games = "Round,White,Black,Result\n1,{0},Ann,0-1\n1,Bob,Cy,1-0\n2,{0},Cy,0-1\n2,Ann,Bob,1-0\n1,Di,Ed,1-0\n"
    assert "bye-or-player" in [each.code for each in ranked(games.format("Bye")).notices]
    assert "bye-or-player" not in [each.code for each in ranked(games.format("BYE")).notices]


ROUND_ROBIN = "1,{0},Ann,{2}\n1,Bob,Cy,{1}\n2,Bob,{0},{1}\n2,Cy,Ann,{2}\n3,{0},Cy,{2}\n3,Ann,Bob,{1}\n"


@pytest.mark.parametrize("nobody", ["BYE", "-", ""])
@pytest.mark.parametrize(
    ("headings", "first", "second"),
    [
        ("Home,Away,Winner", "Home", "Away"),
        ("White,Black,Winner", "W", "B"),
        ("Player 1,Player 2,Winner", "1", "2"),
        ("White,Black,Result", "White wins", "Black wins"),
        ("White,Black,Result", "1-0", "0-1 ff"),
        ("White,Black,Result", "1", "0"),
    ],
)
def test_a_bye_is_won_from_either_seat(ranked, nobody, headings, first, second):
    table = ranked(f"Round,{headings}\n" + ROUND_ROBIN.format(nobody, first, second))
    assert points(table) == {"Ann": 3, "Bob": 2, "Cy": 1}


@pytest.mark.parametrize(("result", "worth"), [("0", 0), ("loss", 0), ("1", 1), ("½", 0.5)])
def test_a_lone_result_among_two_sided_ones_is_the_players_own(ranked, result, worth):
    table = ranked(f"Round,White,Black,Result\n1,BYE,Ann,{result}\n1,Bob,Cy,1-0\n2,Ann,Bob,0-1\n2,Cy,BYE,1")
    assert points(table)["Ann"] == worth


@pytest.mark.parametrize(
    "text",
    [
        "Round,White,Black,Result\n" + ROUND_ROBIN.format("{0}", "1-0", "0-1"),
        "No,Name,1,2,3,4\n1,Ann,X,1,1,1\n2,Bob,0,X,1,1\n3,Cy,0,0,X,1\n4,{0},0,0,0,X",
    ],
)
def test_a_bye_who_lost_to_everyone_may_be_a_player(ranked, text):
    assert "bye-or-player" in [each.code for each in ranked(text.format("Bye")).notices]
    assert ranked(text.format("BYE")).warnings == ()


@pytest.mark.parametrize(
    ("top", "word", "is_asked"),
    [
        ("Round,White,Black,Result", "Libre", True),
        ("Round,White,Black,Result", "Niko", True),
        ("Runde,Weiß,Schwarz,Ergebnis", "Niko", True),
        ("Ronda,Blancas,Negras,Resultado", "Libre", False),
        ("Runde,Weiß,Schwarz,Ergebnis", "Frei", False),
        ("Runde,Weiß,Schwarz,Ergebnis", "Bye", False),
    ],
)
def test_a_loser_whose_name_is_a_bye_in_another_language_is_asked_about(ranked, top, word, is_asked):
    table = ranked(f"{top}\n1,Ann,Bob,1-0\n1,Cy,Di,0-1\n1,Ed,{word},1-0\n2,Di,Ann,0-1\n2,Bob,Ed,1-0\n2,Cy,{word},1-0\n")
    assert ("bye-or-player" in [each.code for each in table.notices]) == is_asked


def test_a_player_called_bye_who_played_stays(ranked):
    assert points(ranked("No,Name,1\n1,Ann,2w1\n2,Bye Kari,1b0\n3,Cy,4w1\n4,Di,3b0\n"))["Bye Kari"] == 0


def test_a_short_heading_over_rows_that_lack_a_cell(ranked):
    table = ranked("1,2,3,4,=\nAnn,IM,Peru,x,1,1,½,2½\nBob,Chad,0,x,1,1,2\nCy,FM,Peru,0,0,x,1,1\nDi,Peru,½,0,0,x,½\n")
    assert (points(table), doubts(table)) == ({"Ann": 2.5, "Bob": 2, "Cy": 1, "Di": 0.5}, [])


def test_a_struck_out_result_counts_for_nobody(ranked):
    table = ranked("Name,1,2,3,4,Pts\nAnn,x,1,1,(1),2\nBob,0,x,1,1,2\nCy,0,0,x,1,1\nDi,0,0,0,x,withdrew\n")
    assert (points(table)["Ann"], doubts(table)) == (2, ["struck-out-games"])


def test_a_forfeit_mark_alone_is_a_bye_and_a_degree_is_no_name(ranked):
    table = ranked("Nr,Name,1,2\n1,Dr. Ann,1 (2w),½ (3s)\n2,Bob,0 (1s),1k\n3,Cy,1k,½ (1w)\n")
    assert points(table) == {"Ann": 1.5, "Bob": 1, "Cy": 1.5}


def test_a_free_round_for_everyone_takes_the_value_that_is_given(ranked):
    rows = "No,Name,1,2,3\n1,Ann,2w1,3b1,pab\n2,Bob,1b0,pab,3w1\n3,Cy,pab,1w0,2b0\n"
    assert points(ranked(rows, bye="loss")) == {"Ann": 2, "Bob": 1, "Cy": 0}
    assert points(ranked(rows, bye="win")) == {"Ann": 3, "Bob": 2, "Cy": 1}


def test_rows_pasted_over_many_lines(ranked):
    records = [("Ann Ash", "2 1 3 1w F 0", 2), ("Bob Box", "1 0 F 1w 3 1", 2), ("Cy Cole", "F 1w 1 0w 2 0", 1)]
    text = "".join(
        f"\t{at}\t\t{name}\t\t1500\n" + "\n".join(cells.split()) + f"\n{total}\t\t4.00\n"
        for at, (name, cells, total) in enumerate(records, 1)
    )
    table = ranked(text, tiebreaks=["WON"], system="swiss")
    assert [tuple(row.values.values()) for row in table] == [(2, 1), (2, 1), (1, 0)]


def test_standings_elsewhere_in_the_file_value_the_blanks(ranked):
    standings = "Place,Name,Score\n1,Ann,2.5\n2,Cy,2\n3,Bob,1\n4,Di,0.5\n\n"
    table = ranked(standings + "No,Name,1,2,3\n1,Ann,2:W,:,3:W\n2,Bob,1:L,:,4:D\n3,Cy,4:W,:W,1:L\n4,Di,3:L,0:L,2:D\n")
    assert "wrong-total" in doubts(table)  # two totals are too few to value a blank
    standings = "Place,Name,Score\n1,Ann,2.5\n2,Cy,1.5\n3,Bob,1\n,Di,1\n\n"
    rows = "No,Name,1,2,3\n1,Ann,2:W,:,3:W\n2,Bob,1:L,:,4:D\n3,Cy,4:W,:,1:L\n4,Di,3:L,:,2:D\n"
    table = ranked(standings + rows, system="swiss")
    assert (points(table), doubts(table)) == ({"Ann": 2.5, "Bob": 1, "Cy": 1.5, "Di": 1}, [])


def test_a_word_has_one_worth_for_all_players(ranked):
    rows = (
        "No,Name,1,2,3,Pts\n1,Ann,2w1,ill,away,1.5\n2,Bob,1b0,3w1,ill,1.5\n3,Cy,away,2b0,4w1,1\n4,Di,ill,away,3b0,0.5\n"
    )
    assert doubts(ranked(rows, system="swiss")) == []  # one total alone does not say which of two rounds has the half


def test_the_second_line_of_a_us_chess_report(ranked):
    rule = "-" * 60 + "\n"
    text = rule.join(
        [
            "",
            " Pair | Player Name               |Total|Round|Round|\n"
            " Num  | USCF ID / Rtg (Pre->Post) | Pts |  1  |  2  |\n",
            "    1 | ANN ASH                   |2.0  |W   3|W   2|\n"
            "   ON | 10000001 / R: 1794 ->1817 |N:2  |W    |B    |\n",
            "    2 | BOB BOX                   |1.0  |W   4|L   1|\n"
            "   MI | 10000002 / R: 955P11-> 979|     |B    |W    |\n",
            "    3 | CY COLE                   |0.5  |L   1|H    |\n"
            "   MI | 10000003 / R: Unrated->900|     |B    |     |\n",
            "    4 | DI DALE                   |1.0  |L   2|B    |\n"
            "   OH | 10000004 / R: 1200 ->1190 |     |W    |     |\n",
            "",
        ]
    )
    table = ranked(text, tiebreaks=["BPG"])
    assert {row.name: (row.rating, row.values["PTS"], row.values["BPG"]) for row in table} == {
        "ANN ASH": (1794, 2, 1),
        "BOB BOX": (955, 1, 1),
        "CY COLE": (None, 0.5, 1),
        "DI DALE": (1200, 1, 0),
    }


@pytest.mark.parametrize(("bob", "cy", "totals"), [("+ 1", "- 0", (2.5, 1)), ("= 1", "= 0", (2, 1.5))])
def test_two_games_in_a_cell_of_which_the_first_is_a_sign(ranked, bob, cy, totals):
    text = f"No,Name,1,2,3\n1,Ann,*,1 ½,0 1\n2,Bob,0 ½,*,{bob}\n3,Cy,1 0,{cy},*\n"
    assert points(ranked(text)) == {"Ann": 2.5, "Bob": totals[0], "Cy": totals[1]}


def test_a_sign_before_b_or_f_gives_the_worth_of_a_bye_or_forfeit(ranked):
    table = ranked("No,Name,1,2,3\n1,Ann,+2,=3,+F\n2,Bob,-1,=B,+3\n3,Cy,+B,=1,-2")
    assert (points(table), doubts(table)) == ({"Ann": 2.5, "Bob": 1.5, "Cy": 1.5}, [])


def test_wins_and_draws_before_the_points_are_no_tiebreaks(ranked):
    table = ranked("Rang,Name,S,R,V,Punkte,BH\n1,Ann,3,0,0,3,5\n2,Bob,1,2,0,2,6\n3,Cy,2,0,1,2,4\n4,Di,0,0,3,0,7")
    assert [list(row.values) for row in table] == [["PTS", "BH", "ORDER"]] * 4


def test_a_title_may_be_several_runs_of_bold_text(ranked):
    def page(title, *games):
        rows = "".join(f"<tr><td>{'<td>'.join(row.split())}</tr>" for row in ("Bd White Black Result", *games))
        return f"<p>{title}</p><table>{rows}</table>"

    text = page("<b>Round 1</b>", "1 Ann Bob 1-0", "2 Cy Di 0-1")
    text += page("<b>Rou</b><b>nd 2 - </b><b>5 May</b>", "1 Di Ann 0-1", "2 Bob Cy ½-½")
    assert points(ranked(text)) == {"Ann": 2, "Bob": 0.5, "Cy": 0.5, "Di": 1}


def test_each_score_of_a_forfeit_may_have_its_f_in_brackets(ranked):
    table = ranked("Round,White,Score,Black,Score\n1,Ann,0 (F),Bob,1 (F)\n1,Cy,1,Di,0", tiebreaks=["WON"])
    assert {row.name: (row.values["PTS"], row.values["WON"]) for row in table if row.rank < 3} == {
        "Cy": (1, 1),
        "Bob": (1, 0),
    }
