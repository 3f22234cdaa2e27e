"""A season. The events are invented, and the sums are worked by hand."""

import csv
import io

import pytest
from fastapi.testclient import TestClient

import tiebreak
from tests.support.cases import EXAMPLES
from tiebreak import Game, Player
from tiebreak.server.host import create_app


def table(*rows):
    return "\n".join(["Rank,Name,Points", *(f"{at},{row}" for at, row in enumerate(rows, 1))]).encode()


def game(winner, loser):
    winner, loser = winner._replace(id="1"), loser._replace(id="2")
    return tiebreak.tournament([Game(1, "1", "2", "1-0")], [winner, loser])


def player(name, **details):
    return Player("", name, **details)


MAY = table("Ada Lin,3", "Ben Cole,2", "Cy Orr,1", "Di Paz,0")
JUNE = table("Ben Cole,2.5", "Cy Orr,2.5", "Ada Lin,1", "Eli Roth,0")
JULY = table("Cy Orr,3", "Ada Lin,2", "Di Paz,1", "Ben Cole,0")
SEASON = [MAY, JUNE, JULY]


def totals(events=SEASON, **options):
    return [(row.name, row.values["PTS"]) for row in tiebreak.series(events, **options).standings]


def questions(events, **options):
    return [each.code for each in tiebreak.series(events, **options).notices if each.level != "note"]


def test_game_points_are_added():
    assert totals() == [("Cy Orr", 6.5), ("Ada Lin", 6), ("Ben Cole", 4.5), ("Di Paz", 1), ("Eli Roth", 0)]
    assert questions(SEASON) == []


def test_level_scores_share_the_points_of_their_places():
    assert totals(points="12,10,8")[:3] == [("Cy Orr", 8 + 11 + 12), ("Ada Lin", 12 + 8 + 10), ("Ben Cole", 10 + 11)]
    assert totals([JUNE], points=[12, 10], sharing="none")[:2] == [("Ben Cole", 12), ("Cy Orr", 10)]
    assert totals([JUNE], points=[5], outright=6)[:2] == [("Ben Cole", 2.5), ("Cy Orr", 2.5)]
    assert totals([MAY], points=[12, 10], outright=13)[0] == ("Ada Lin", 13)


def test_the_best_results_count_and_too_few_earn_no_place():
    result = tiebreak.series(SEASON, points="12,10,8", best=2, minimum=2)
    assert [(each.points, each.counted) for each in result.standings[0].events] == [(8, False), (11, True), (12, True)]
    assert [(row.name, row.rank) for row in result.unranked] == [("Eli Roth", None)]


def test_events_won_and_then_the_best_discarded_result_decide():
    # The best game score is 3 for both Ada and Cy, who won one event each; Cy discards 2.5 and Ada 2.
    first = tiebreak.series(SEASON, best=1).standings[0]
    assert (first.name, first.decided_by) == ("Cy Orr", "DISCARD")
    # Ben has 2 + 2 and Ada 4, with a win.
    events = [table("Ada Lin,4", "Ben Cole,2", "Cy Orr,0"), table("Di Paz,3", "Ben Cole,2", "Cy Orr,1")]
    assert tiebreak.series(events).standings[0].decided_by == "FIRSTS"
    assert totals(events, ties="events")[0] == ("Ben Cole", 4)


def test_direct_encounter_runs_over_the_season():
    events = [game(player("Zed"), player("Ann")), game(player("Ann"), player("Bob"))]
    first = tiebreak.series(events, ties="DE").standings[0]
    assert (first.name, first.decided_by) == ("Zed", "DE")


def test_games_after_the_chosen_round_do_not_count():
    """Zed beats Ann, and Eve joins, only in round 2."""
    games = [Game(1, "Zed", "Bob", "1-0"), Game(1, "Ann", "Cy", "1-0")]
    games += [Game(2, "Zed", "Ann", "1-0"), Game(2, "Eve", "Bob", "1-0")]
    rows = tiebreak.series([tiebreak.tournament(games)], ties="DE", after_round=1).standings
    assert [(row.rank, row.name) for row in rows] == [(1, "Ann"), (1, "Zed"), (3, "Bob"), (3, "Cy")]


def test_places_count_within_a_category_and_details_carry_over():
    events = [game(player("Bob", sex="m"), player("Ann", sex="f")), game(player("Bob"), player("Ann"))]
    assert totals(events, points="5,3", only="sex=f") == [("Ann", 10)]


def test_the_fide_id_goes_before_the_name():
    first = game(player("Ann Old", fide_id="11"), player("Li Wei", fide_id="22"))
    second = game(player("Ann New", fide_id="11"), player("Li Wei", fide_id="33"))
    third = game(player("OLD, Ann"), player("Bob"))
    assert totals([first, second, third]) == [("Ann Old", 3), ("Bob", 0), ("Li Wei", 0), ("Li Wei", 0)]
    assert questions([first, second, third]) == []


@pytest.mark.parametrize(
    "written", ["B. Cole", "Ben Coles", "Benjamin Cole", "Ben Kole", "Ben J Cole", "Ben", "BenCole"]
)
def test_a_near_match_is_a_question_with_two_answers(written):
    events = [MAY, JUNE.replace(b"Ben Cole", written.encode()), JULY]
    assert (questions(events), dict(totals(events))["Ben Cole"]) == (["same-person"], 2)
    for meaning, total in (("Ben Cole", 4.5), (written, 2)):
        means = f"{written}={meaning}"
        assert (questions(events, means=means), dict(totals(events, means=means))["Ben Cole"]) == ([], total)


def test_near_names_in_one_event_are_two_players():
    assert questions([MAY.replace(b"Di Paz", b"Bea Cole"), JUNE]) == []


def test_namesakes_are_asked_about_and_can_be_named():
    events = [game(player("Al Fry", born=1970), player("Bob")), game(player("Al Fry", born=2010), player("Cy"))]
    assert (questions(events), totals(events)[0]) == (["namesakes"], ("Al Fry", 1))
    for meaning, total in (("Al Fry", 2), ("Al Fry 2", 1)):
        means = f"Al Fry no. 1 in event 2={meaning}"
        assert (questions(events, means=means), totals(events, means=means)[0][1]) == ([], total)


def test_what_an_event_has_to_tell_reaches_the_series():
    result = tiebreak.series([EXAMPLES / "school.csv", EXAMPLES / "last-round.trf", MAY, MAY], means="Nobody=Else")
    own = tiebreak.standings(tiebreak.read(EXAMPLES / "last-round.trf"))
    assert result.provisional
    assert all(any(each.message in told.message for told in result.notices) for each in own.notices)
    assert {"event-twice", "meaning-unused"} <= {each.code for each in result.notices}


@pytest.mark.parametrize(
    "options", [{"points": "8,10"}, {"points": "3,-1"}, {"best": 0}, {"ties": "BH"}, {"only": "x=1"}]
)
def test_a_wrong_option_is_named(options):
    with pytest.raises(tiebreak.OptionError) as refused:
        tiebreak.series(SEASON, **options)
    assert refused.value.field == next(iter(options))


def test_too_many_events_are_refused():
    with pytest.raises(tiebreak.LimitError):
        tiebreak.series([MAY] * 201)


def test_the_command_and_the_route(cli, saved):
    paths = [saved(content, f"{at}.csv") for at, content in enumerate(SEASON)]
    command = ["series", *paths, "--points", "12,10,8", "--best", 2]
    assert "Cy Orr 23 1 8 (8) 11 12" in cli(*command).words
    assert next(csv.DictReader(io.StringIO(cli(*command, "--format", "csv").out)))["Discarded"] == "event 1"
    assert (cli(*command, "-o", paths[1]).status, paths[1].read_bytes()) == (2, JUNE)
    with TestClient(create_app()) as client:
        files = [("file", (path.name, path.read_bytes())) for path in paths]
        answer = client.post("/api/series", data={"points": "12,10,8", "best": 2}, files=files)
    assert answer.json() == cli(*command, "--format", "json").json


def test_an_exclusion_reaches_every_event_and_a_penalty_one():
    events = [game(player("Ann"), player("Bob")), game(player("Cy"), player("Ann")), game(player("Bob"), player("Di"))]
    assert totals(events, points="5,3", exclude="Ann") == [("Bob", 10), ("Cy", 5), ("Di", 3)]
    assert dict(totals(events, penalty="Cy=0.5"))["Cy"] == 0.5
    with pytest.raises(tiebreak.OptionError):
        tiebreak.series(events, penalty="Bob=1")


def events_of(*entries):
    return [game(entry, player(f"Other {'abcdefg'[at] * 5}")) for at, entry in enumerate(entries)]


def wins(events, **options):
    return [points for _, points in totals(events, **options) if points]


@pytest.mark.parametrize(
    "other",
    [
        player("Kay Tom", club="Birch", rating=800),
        player("Kay Tom", club="Birch"),
        player("Tom Kay", rating=800),
    ],
    ids=repr,
)
def test_one_name_with_another_club_or_strength_is_a_question(other):
    events = events_of(player("Tom Kay", club="Oak", rating=1900), other)
    (doubt,) = (each for each in tiebreak.series(events).notices if each.code == "namesakes-unlike")
    assert wins(events) == [1, 1]
    for answer, expected in zip(doubt.answers, ([1, 1], [2]), strict=True):
        assert wins(events, means=answer.value) == expected
        assert "namesakes-unlike" not in questions(events, means=answer.value)


def test_one_answer_joins_every_entry_of_a_name_in_another_order():
    oak, birch = player("Tom Kay", club="Oak"), player("Kay Tom", club="Birch")
    events = events_of(birch, oak, birch, oak)
    assert (wins(events), wins(events, means="Kay Tom=Tom Kay")) == ([2, 2], [4])


@pytest.mark.parametrize(
    "other",
    [
        player("Tom Kay", club="Birch", rating=1750),
        player("Kay, Tom", club="Birch"),
        player("Kay Tom", club="Oak Chess Club"),
        player("Kay Tom", club="None"),
    ],
    ids=repr,
)
def test_a_new_club_or_another_order_alone_is_no_question(other):
    events = events_of(player("Tom Kay", club="Oak", rating=1900), other)
    assert wins(events) == [2]
    assert "namesakes-unlike" not in questions(events)


@pytest.mark.parametrize(
    "names",
    [
        ("Jörg Böhm", "Boehm, Joerg", "Jorg Bohm", "JÖRG BOEHM"),
        ("Bjørn Ås", "Bjoern Aas"),
        ("Gu\u0308nther", "Guenther"),
    ],
)
def test_an_umlaut_may_be_spelt_out(names):
    events = events_of(*map(player, names))
    assert wins(events) == [len(names)]
    assert not {"same-person", "one-id-two-names"} & set(questions(events))
    assert wins(events, exclude=names[1]) == []


def test_an_added_e_is_another_name_and_an_answer_keeps_spellings_apart():
    assert wins(events_of(player("Michal Novak"), player("Michael Novak"))) == [1, 1]
    assert wins(events_of(player("Jo Böhm"), player("Jo Boehm")), means="Jo Boehm=Jo Boehm") == [1, 1]
