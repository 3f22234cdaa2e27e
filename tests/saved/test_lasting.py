"""What is saved gives the same places, whatever becomes of the reader and the defaults. The events are invented."""

from datetime import date

import pytest

import tiebreak
from tests.support import generate
from tests.support.answers import ranks
from tests.support.cases import ROOT
from tiebreak.commands import sources
from tiebreak.ranking import criteria
from tiebreak.rulebooks import fide

STORED = ROOT / "tests" / "stored"
MAY = b"Round,White,Black,Result\n1,Ada Cole,Ben Shah,1-0\n1,Cleo Nash,Dov Levy,1-0\n"
MAY += b"2,Ada Cole,Cleo Nash,1-0\n2,Ben Shah,Dov Levy,1/2-1/2\n"
JUNE = b"Rank,Name,Points\n1,B. Shah,3\n2,Cleo Nash,2\n3,Ada Cole,1\n"
JULY = b"Rank,Name,Points\n1,Cleo Nash,3\n2,B. Shah,2\n"


def test_other_defaults_and_no_reader_move_no_place(monkeypatch):
    source = generate.swiss(5, 40, 5).encode()
    before, saved = tiebreak.standings(tiebreak.read(source)), tiebreak.save(source).content
    event, older, usual_list = tiebreak.read(source), fide.in_force(date(2010, 1, 1)), criteria.chosen_list

    def another_list(section, book, round_robin, options, own, is_published):
        chosen = usual_list(section, book, round_robin, options, own, is_published)
        if own.entries or options.get("tiebreaks"):
            return chosen
        return usual_list(section, book, round_robin, {**options, "tiebreaks": "PS"}, own, is_published)._replace(
            ground=chosen.ground
        )

    monkeypatch.setattr(fide, "in_force", lambda day: older)
    monkeypatch.setattr(criteria, "chosen_list", another_list)
    monkeypatch.delattr(sources, "sections_in")
    assert ranks(tiebreak.standings(event)) != ranks(before)
    after = tiebreak.standings(tiebreak.read(saved))
    assert (list(after), after.basis.rules) == (list(before), before.basis.rules)


def test_a_saved_event_in_format_2_opens_whole():
    # Open, at 3-1-0: Ada's second win is corrected to a draw, and Ben has a penalty of 1. In the Minor, Hal came late
    # and won his game, Eve is excluded, and Gia won the play-off.
    event = tiebreak.read(STORED / "event-2.tiebreak")
    tables = tiebreak.standings(event)
    assert {row.name: row.values["PTS"] for row in tables["Open"]} == {
        "Ada Cole": 4,
        "Cleo Nash": 4,
        "Dov Levy": 1,
        "Ben Shah": 0,
    }
    assert [(row.rank, row.name, row.values["PTS"]) for row in tables["Minor"]] == [
        (1, "Gia", 1),
        (2, "Hal", 1),
        (3, "Finn", 0),
    ]
    assert (event.name, event.players[0].club, tiebreak.prizes(event).paid) == ("Invented Festival", "Oak", 20)
    assert event.redo().name == "Taken back"


def totals(answer):
    return {row["name"]: row["values"]["PTS"] for row in answer["standings"]}


def test_a_season_takes_next_months_event(cli, saved, tmp_path):
    may, june, july = saved(MAY, "may.csv"), saved(JUNE, "june.csv"), saved(JULY, "july.csv")
    season = tmp_path / "season.tiebreak"
    assert cli("series", may, june, "--points", "10,6,3", "--means", "B. Shah=Ben Shah", "-o", season).status == 0
    may.unlink()
    # In May Ben and Dov share third place.
    expected = {"Cleo Nash": 6 + 6 + 10, "Ben Shah": 1.5 + 10 + 6, "Ada Cole": 10 + 3, "Dov Levy": 1.5}
    assert totals(cli("series", season, july, "--format", "json").json) == expected
    for _ in range(2):  # a file that it holds is not added again
        assert cli("series", season, july, "-o", season).status == 0
        assert totals(cli("series", season, "--format", "json").json) == expected
    assert "series" in cli("standings", season).err


def test_a_season_in_format_1_opens_whole():
    answer = tiebreak.series(STORED / "season-1.tiebreak").as_json()
    assert totals(answer) == {"Ada Cole": 10, "Ben Shah": 10, "Cleo Nash": 6, "Dov Levy": 1.5}  # each one's best result


@pytest.mark.parametrize(
    ("old", "new", "named"), [(b'"best": 1', b'"best": 2', "damaged"), (b'"version": 1', b'"version": 9', "version 9")]
)
def test_a_damaged_or_newer_season_is_named_and_left_alone(cli, saved, old, new, named):
    content = (STORED / "season-1.tiebreak").read_bytes().replace(old, new, 1)
    season = saved(content, "season.tiebreak")
    ran = cli("series", season, saved(JULY, "july.csv"), "-o", season)
    assert (ran.status, named in ran.err, season.read_bytes()) == (2, True, content)
