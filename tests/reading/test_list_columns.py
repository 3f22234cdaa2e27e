"""Invented lists with more than the result in each row. Expected figures are counted from the matches."""

from collections import Counter

import pytest

import tiebreak
from tests.support import tables
from tests.support.answers import values
from tests.support.card_lists import ANNS_GAMES, DECKS, MATCHES, POINTS, anns_games, ranked, rows
from tests.support.reading import read, refusal

HEADING = "Round,Player 1,Player 2,Result"
PLAIN = "{r},{a},{b},{x}-{y}"
MIRRORED = [(round_, b, a, y, x) for round_, a, b, x, y in MATCHES]
KNOCKOUT = ["Ann,Di,0-2", "Flo,Eve,2-1", "Di,Flo,2-0"]


def codes(text, **options):
    return [notice.code for notice in read(text, teams=False, **options).notices if notice.level != "note"]


def with_records(row, *, unplayed=0):
    """`w`, `l` and `p` are the first player's wins, losses and points so far, and capitals the second's."""
    wins, losses, points, lines = Counter(), Counter(), Counter(), []
    for at, match in enumerate(MATCHES):
        _, a, b, x, y = match
        is_played = at < len(MATCHES) - unplayed
        for name, own, other in ((a, x, y), (b, y, x)) if is_played else ():
            wins[name] += own > other
            losses[name] += own < other
            points[name] += 3 if own > other else own == other
        line = rows(row, [match]) if is_played else rows("{r},{a},{b},," + row.split(",", 4)[4], [match])
        lines.append(
            line % {"w": wins[a], "l": losses[a], "p": points[a], "W": wins[b], "L": losses[b], "P": points[b]}
        )
    return "\n".join(lines), {name: points[name] for name in DECKS}


@pytest.mark.parametrize("unplayed", [0, 2])
@pytest.mark.parametrize(
    ("heading", "row"),
    [
        ("Result,Record", "{x}-{y},%(w)d-%(l)d"),
        ("Result,P1 Record,P2 Record", "<Win|Loss|Draw>,%(w)d-%(l)d,%(W)d-%(L)d"),
        ("Score,P1 Wins,P2 Wins", "{x}-{y},%(w)d,%(W)d"),
        ("Score,P1 Points,P2 Points", "{x}-{y},%(p)d,%(P)d"),
        ("W/L,Wins,Losses", "<W|L|D>,%(w)d,%(l)d"),
        ("Result,P1 Points,P2 Points", "<Player 1|Player 2|Draw>,%(p)d,%(P)d"),
        ("Winner,P1 Wins,P2 Wins", "<1|2|Draw>,%(w)d,%(W)d"),
        ("Result,Time", "<Win|Loss|Draw>,1:2{r}"),
        ("Result,Reported", "<Win|Loss|Draw>,1"),
    ],
)
def test_records_and_other_figures_do_not_displace_the_result(heading, row, unplayed):
    lines, points = with_records("{r},{a},{b}," + row, unplayed=unplayed)
    text = f"Round,Player 1,Player 2,{heading}\n{lines}"
    assert codes(text) == []
    assert values(tiebreak.standings(read(text, teams=False), rules="mtg"), "PTS") == points


def test_records_alone_are_no_results():
    lines, _ = with_records("{r},{a},{b},%(w)d,%(l)d")
    assert "no column of results" in refusal(f"Round,Player,Opponent,Wins,Losses\n{lines}")


def test_records_beside_scores_are_told_apart_with_the_last_round_first():
    lines, _ = with_records("{r},{a},{b},{x},{y},%(w)d,%(l)d")
    table = ranked("\n".join(["Round,Player,Opponent,Score,Opponent Score,Wins,Losses", *lines.splitlines()[::-1]]))
    assert (values(table, "PTS"), anns_games(table)) == (POINTS, ANNS_GAMES)


@pytest.mark.parametrize(
    ("heading", "row"),
    [
        ("Result,Games", "<Win|Loss|Draw>,{x}-{y}"),
        ("W/L,Score", "<W,{x}-{y}|L,{y}-{x}|D,1-1>"),
        ("Result,Score,Opponent Score", "<Win|Loss|Draw>,{x},{y}"),
        ("Score,P1 Points,P2 Points", "{x}-{y},<3,0|0,3|1,1>"),
        ("Score,Wins,Losses,Draws", "{x}-{y},<1,0,0|0,1,0|0,0,1>"),
        ("Winner,Wins,Losses", "<{a},{x},{y}|{b},{y},{x}|Draw,1,1>"),
        ("Winner,Winner Score,Loser Score", "<{a},{x},{y}|{b},{y},{x}|Draw,1,1>"),
        ("Player 1 ID,Player 2 ID,Winner ID,P1 Wins,P2 Wins", "{i},{j},<{i}|{j}|tie>,{x},{y}"),
    ],
)
def test_the_games_are_kept_beside_the_outcome(heading, row):
    table = ranked(f"Round,Player 1,Player 2,{heading}\n" + rows("{r},{a},{b}," + row))
    assert (values(table, "PTS"), anns_games(table)) == (POINTS, ANNS_GAMES)


@pytest.mark.parametrize(("heading", "cell"), [("Points", "<3|0|1>"), ("Games Won", "{x}"), ("Score", "4{x}")])
def test_a_row_for_each_player_may_have_only_their_own_score(heading, cell):
    lines = sorted(rows("{a},{r},{b}," + cell, MATCHES + MIRRORED).splitlines())
    text = "\n".join([f"Player,Round,Opponent,{heading}", *lines])
    assert values(ranked(text), "PTS") == POINTS
    assert "only one of the two scores" in refusal(text.rpartition("\n")[0])


def test_a_sample_of_one_round_does_not_hide_a_record():
    pairs = [(round_, at, (at + round_ - 1) % 300) for round_ in (1, 2) for at in range(300)]
    lines = [f"{round_},Won{a},Lost{b},{round_},0" for round_, a, b in pairs]
    assert "no column of results" in refusal("\n".join(["Round,Player,Opponent,Wins,Losses", *lines]))


def test_scores_may_stand_before_the_winner_and_the_loser_and_beside_a_bye():
    text = "Round,Winner Score,Winner,Loser Score,Loser\n1,2,Ann,1,Bob\n1,2,Cy,0,BYE\n2,2,Cy,1,Ann\n2,2,Bob,0,BYE"
    assert values(ranked(text), "PTS") == {"Ann": 3, "Bob": 3, "Cy": 6}


@pytest.mark.parametrize(("cells", "points"), [("Bob,0,0", 3), (",0,0", 0), ("pending,1,0", 0)])
def test_scores_that_are_not_yet_entered_leave_it_to_the_winner(cells, points):
    text = "Round,Player 1,Player 2,Winner,P1 Wins,P2 Wins\n" + rows("{r},{a},{b},<{a}|{b}|Draw>,{x},{y}")
    text = text.replace("Bob,Cy,Bob,2,0", f"Bob,Cy,{cells}")
    table = tiebreak.standings(read(text, teams=False), rules="mtg")
    assert (codes(text), values(table, "PTS")["Bob"], anns_games(table)) == ([], points, ANNS_GAMES)


def test_another_team_in_the_winners_column_is_no_seat():
    text = "Round,Home,Away,Winner\n1,Team A,Team B,Team B\n1,Team C,Team D,Team A"
    assert "neither player" in refusal(text)
    assert values(ranked("Round,Player 1,Player 2,Winner\n1,P,Bob,P2\n1,Cy,Di,P1"), "PTS")["Bob"] == 3


def test_a_bye_with_a_minus_is_worth_nothing():
    table = tiebreak.standings(read("No,Name,R1,R2,R3\n1,Ann,+2,+3,+B\n2,Bob,-1,-B,-3\n3,Cy,=B,-1,+2"))
    assert values(table, "PTS") == {"1": 3, "2": 0, "3": 1.5}


@pytest.mark.parametrize(
    ("heading", "swiss", "marks"),
    [
        ("", "", ["Semifinal", "Semifinal", "Final"]),
        ("", "", ["Top 4", "Top 4", "Top 2"]),
        ("Stage,", "Swiss,", ["Top cut,4", "Top cut,4", "Top cut,5"]),
        ("Phase,", "Swiss,", ["Knockout,Round 4", "Knockout,Round 4", "Knockout,Round 5"]),
        ("Bracket,", "False,", ["True,4", "True,4", "True,5"]),
    ],
)
def test_a_knockout_is_a_top_cut_unless_it_is_left_out_or_said_to_be_rounds(heading, swiss, marks):
    games = [f"{mark},{game}" for mark, game in zip(marks, KNOCKOUT, strict=True)]
    text = "\n".join([heading + HEADING, rows(swiss + PLAIN), *games])
    assert (codes(text), read(text).section().swiss_rounds, read(text).rounds) == ([], 3, 5)
    for answer, points in (("yes", POINTS), ("no", {**POINTS, "Di": 9, "Flo": 10})):
        means = [f"play-off={answer}"]
        assert codes(text, means=means) == []
        assert values(tiebreak.standings(read(text, teams=False, means=means), rules="mtg"), "PTS") == points


def test_a_knockout_may_count_its_rounds_from_one():
    text = "\n".join([f"Phase,{HEADING}", rows(f"Swiss,{PLAIN}"), *(f"Playoffs,1,{game}" for game in KNOCKOUT[:2])])
    assert (codes(text), read(text).section().swiss_rounds, read(text).rounds) == ([], 3, 4)


def test_a_final_for_everyone_is_the_last_round():
    assert values(ranked(f"{HEADING}\n{rows(PLAIN)}".replace("\n3,", "\nFinal,")), "PTS") == POINTS


def test_a_lone_game_in_a_further_round_may_be_mistyped():
    text = f"{HEADING}\n{rows(PLAIN)}"
    assert codes(text.replace("3,Bob", "4,Bob")) == ["stray-round"]
    assert codes(text + "\n4,Ann,Flo,2-0") == []


def test_a_bad_row_stops_only_its_own_event():
    text = "\n".join([f"Event,{HEADING}", rows(f"May,{PLAIN}"), rows(f"June,{PLAIN}")]).removesuffix("2-0") + "oops"
    assert values(tiebreak.standings(read(text, event="May", teams=False), rules="mtg"), "PTS") == POINTS
    assert "line 19" in refusal(text, event="June")
    assert "line 19" in refusal(text.replace("June,3,Bob", "Jnue,3,Bob"), event="May")


def test_a_lookup_sheet_is_no_event():
    games = [line.split(",") for line in [HEADING, *rows(PLAIN).splitlines()]]
    lookup = [[name, deck, str(at % 2)] for at, (name, deck) in enumerate(DECKS.items())]
    table = tiebreak.standings(tiebreak.read(tables.as_xlsx(Decks=lookup, Games=games)), rules="mtg")
    assert values(table, "PTS") == POINTS
    assert [each.code for each in table.notices if each.level != "note"] == ["rows-unused"]  # they name players


@pytest.mark.parametrize(
    ("heading", "row"),
    [
        ("W,L,D", "{x},{y},0"),
        ("Loss,Win,Draw", "{y},{x},0"),
        ("For,Against", "{x},{y}"),
        ("Result,Goals Against,Goals For", "<Win|Loss|Draw>,{y},{x}"),
        ("Goals,Opponent Score", "{x},{y}"),
    ],
)
def test_other_headings_for_the_games_of_a_match(heading, row):
    table = ranked(f"Round,Player,Opponent,{heading}\n" + rows("{r},{a},{b}," + row))
    assert (values(table, "PTS"), anns_games(table)) == (POINTS, ANNS_GAMES)


def test_goals_for_and_against_may_be_totals_so_far():
    first = "1,Ann,Bob,Win,2,0\n1,Cy,Di,Loss,1,2"
    text = f"Round,Player,Opponent,Result,For,Against\n{first}"
    assert values(ranked(text), "GW")["Di"] == pytest.approx(200 / 3, abs=0.01)
    assert values(ranked(text + "\n2,Ann,Di,Loss,3,2\n2,Cy,Bob,Win,3,3"), "PTS") == {
        "Ann": 3,
        "Bob": 0,
        "Cy": 3,
        "Di": 6,
    }


def test_one_teams_score_is_not_paired_with_the_others_match_points():
    matches = ["1,Ely,Diss,½,3½,0,2", "1,Rye,Bath,3,1,2,0", "2,Diss,Bath,2,2,1,1", "2,Rye,Ely,1½,2½,0,2"]
    event = read("\n".join(["Round,Home,Away,Home Score,Away Score,Home Pts,Away Pts", *matches]), teams=True)
    table = tiebreak.standings(event)
    assert values(table, "PTS") == {"Diss": 3, "Rye": 2, "Ely": 2, "Bath": 1}
    assert values(table, "PTS:GP") == {"Diss": 5.5, "Rye": 4.5, "Ely": 3, "Bath": 3}


def final_group(names):
    a, b, c, d = names
    pairs = [(a, b), (c, d), (a, c), (b, d), (a, d), (b, c)]
    games = [f"Finals,{4 + at // 2},{winner},{loser},2-0" for at, (winner, loser) in enumerate(pairs)]
    return "\n".join([f"Stage,{HEADING}", rows(f"Swiss,{PLAIN}"), *games])


def test_a_final_round_robin_counts_until_it_is_said_not_to():
    text = final_group(["Ann", "Flo", "Eve", "Di"])
    event = read(text, teams=False)
    assert values(tiebreak.standings(event, rules="mtg"), "PTS") == {**POINTS, "Ann": 18, "Flo": 13, "Eve": 7}
    assert (codes(text), "final-group" in [notice.code for notice in event.notices]) == ([], True)
    assert values(tiebreak.standings(read(text, teams=False, means=["play-off=yes"]), rules="mtg"), "PTS") == POINTS


def test_players_who_are_only_in_the_finals_are_kept():
    text = final_group(["Gus", "Hal", "Ivy", "Jo"]).rpartition("\n")[0]
    assert (len(read(text, teams=False).players), "knockout" in codes(text)) == (10, False)
