"""Decisions and saved answers, through clubs and series. The events are invented."""

import tiebreak
from tests.support.cases import EXAMPLES
from tiebreak import Game, Player


def game(winner, fide_id=""):
    players = [Player("1", winner, fide_id=fide_id), Player("2", "Ada Lin")]
    return tiebreak.tournament([Game(1, "1", "2", "1-0")], players)


def totals(result):
    return {row.name: row.values["PTS"] for row in result.standings}


def test_an_exclusion_follows_a_fide_id():
    events = [game("Ben Cole", "1503"), game("Cole, Benjamin", "1503")]
    assert totals(tiebreak.series(events, points="5,1", exclude=["Ben Cole"])) == {"Ada Lin": 10}


def test_an_exclusion_follows_a_joined_name():
    events = [game("Ben Cole"), game("B. Cole")]
    season = tiebreak.series(events, points="5,1", exclude=["Ben Cole"], means=["B. Cole=Ben Cole"])
    assert totals(season) == {"Ada Lin": 10}


def test_clubs_that_were_saved_as_one_stay_one():
    saved = tiebreak.save(EXAMPLES / "schools.csv", means=["Ash=Oak"]).content
    assert totals(tiebreak.clubs(saved)) == {"Oak": 5 + 3 + 2.5 + 2, "Elm": 4 + 3.5 + 1.5}


def test_a_saved_name_holds_in_a_series():
    saved = tiebreak.save(EXAMPLES / "open.trf", means=["Moreau, Cleo=Ben Cole"]).content
    assert totals(tiebreak.series([saved, game("Ben Cole")]))["Ben Cole"] == 4 + 1


def test_a_saved_penalty_repeated_in_other_capitals_counts_once():
    saved = tiebreak.save(EXAMPLES / "schools.csv", penalty=["Bo Tam=2"]).content
    assert totals(tiebreak.series(saved, penalty=["bo tam=2"]))["Bo Tam"] == 4 - 2
