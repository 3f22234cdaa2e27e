"""Changing an event from the library, and taking it back. Every event here is invented."""

import json
import random
from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tiebreak
from tests.support import generate
from tiebreak import Game, Player

ROUND_1 = [Game(1, "Ada", "Bram", "1-0"), Game(1, "Cleo", "Dov", "1/2-1/2")]
LIST = "Round,White,Black,Result\n1,Ada,Bram,1-0\n1,Cleo,Dov,0-1\n2,Dov,Ada,1-0\n2,Bram,Cleo,1-0\n"


def points(event, **options):
    return {row.name: row.values["PTS"] for row in tiebreak.standings(event, **options)}


def test_a_built_event_takes_games_and_players_and_is_saved():
    event = tiebreak.tournament(ROUND_1, name="Club night")
    event = tiebreak.edit(
        event, players=[Player("Eli", rating=900)], games=[(2, "Eli", "Ada", "0-1"), (2, "Dov", "Bram", "1-0")]
    )
    event = tiebreak.edit(event, games=[(1, "Ada", "Bram", "0-1"), (2, "Cleo", None, "half-bye")], name="Autumn Cup")
    again = tiebreak.read(tiebreak.save(event).content)
    assert points(again) == {"Dov": 1.5, "Ada": 1, "Bram": 1, "Cleo": 1, "Eli": 0}
    assert points(again.undo()) == {"Ada": 2, "Dov": 1.5, "Cleo": 0.5, "Bram": 0, "Eli": 0}
    assert points(tiebreak.edit(again, remove=[(2, "Dov", "Bram", "")]))["Dov"] == 0.5
    assert not [each for each in tiebreak.standings(again).notices if each.setting == "correct"]


def test_a_new_name_is_everywhere():
    event = tiebreak.read(
        tiebreak.save(LIST.encode(), name="Autumn Cup", fund={"category": [{"name": "A", "money": [1]}]}).content
    )
    for result in (
        tiebreak.standings(event),
        tiebreak.prizes(event),
        tiebreak.explain(event, "Ada"),
        tiebreak.series([event]),
    ):
        assert b"Autumn Cup" in tiebreak.export(result, "html")
    assert tiebreak.read(tiebreak.export(tiebreak.standings(event), "trf")).name == "Autumn Cup"


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"games": [(1, "Ada", "Cleo", "1-0")]}, "Bram"),
        ({"games": [(2, "Ada", "Ada", "1-0")]}, "Ada"),
        ({"games": [(2, "Ad", "Cleo", "1-0")]}, "'Ad' is not one of the players"),
        ({"games": [(3, "Ada", "Cleo", "1-0")]}, "round 2"),
        ({"games": [(2, "Ada", "Cleo", "won?")]}, "game 1"),
        ({"remove": [(1, "Ada", "Cleo", "")]}, "no game of"),
        ({"section": "Minor", "games": [(2, "Ada", "Cleo", "1-0")]}, "Minor"),
    ],
)
def test_an_edit_that_does_not_fit_is_named(change, named):
    with pytest.raises(tiebreak.TiebreakError, match=named):
        tiebreak.edit(tiebreak.tournament(ROUND_1), **change)


def test_a_decision_stays_with_its_player_when_a_row_is_added():
    before = "No,Name,R1\n1,Ada,2w1\n2,Bram,1b0\n3,Cleo,4w1\n4,Dov,3b0\n"
    after = "No,Name,R1\n1,Abe,\n2,Ada,3w1\n3,Bram,2b0\n4,Cleo,5w1\n5,Dov,4b0\n"
    saved = tiebreak.save(before.encode(), exclude="2", penalty="3=1").content
    table = tiebreak.standings(tiebreak.read([saved, after.encode()]))
    assert [each.name for each in table.excluded] == ["Bram"]
    assert {row.name: row.values["PTS"] for row in table} == {"Ada": 1, "Abe": 0, "Cleo": 0, "Dov": 0}


def test_an_edit_that_a_newer_file_no_longer_fits_is_a_question():
    saved = tiebreak.save(LIST.encode(), penalty="Dov=1").content
    table = tiebreak.standings(tiebreak.read([saved, LIST.replace("Dov", "Eli").encode()]))
    assert (table.notices[0].level, "Dov" in table.notices[0].message) == ("question", True)
    assert (table[0].name, table[0].values["PTS"]) == ("Eli", 2)


def test_a_play_off_stays_with_its_round():
    event = tiebreak.edit(
        tiebreak.tournament([(1, "Ada", "Bram", "1-0"), (1, "Cleo", "Dov", "1-0")]), tiebreaks="PTS", playoff="Cleo>Ada"
    )
    later = tiebreak.edit(event, games=[(2, "Ada", "Cleo", "1/2-1/2"), (2, "Bram", "Dov", "1-0")])
    assert [row.rank for row in tiebreak.standings(later)][:2] == [1, 1]
    assert [(row.rank, row.name) for row in tiebreak.standings(later, after_round=1)][:2] == [(1, "Cleo"), (2, "Ada")]


def some_change(rng, event):
    game, one, other = rng.choice(event.games), *rng.sample([player.id for player in event.players], 2)
    return rng.choice(
        [
            {"games": [game._replace(result=rng.choice(["1-0", "0-1", "1/2-1/2", "+/-", ""]))]},
            {"games": [(event.rounds + 1, one, other, "1-0")]},
            {"games": [(event.rounds, one, None, "half-bye")]},
            {"remove": [game]},
            {"players": [Player(f"Late {rng.randrange(3)}", club="Oak")]},
            {"players": [Player(one, rating=rng.randrange(1000, 2000))]},
            {"correct": f"{game.first}:{game.second}@{game.round}=0-1"},
            {"penalty": f"{one}=0.5"},
            {"exclude": one},
            {"playoff": f"{one}>{other}"},
            {"tiebreaks": rng.choice(["SB", "PS,WIN"]), "rules": rng.choice(["fide-2023", "us-chess"])},
            {"name": "Renamed", "start_date": date(2025, 3, 1)},
            {"fund": {"category": [{"name": "Open", "money": [rng.randrange(1, 99)]}]}},
        ]
    )


def state(event):
    return event.name, event.fund, event.players, event.games, json.dumps(tiebreak.standings(event).as_json())


@given(st.integers(0, 10**6), st.integers(1, 10))
def test_any_run_of_edits_is_saved_undone_and_redone_exactly(seed, changes):
    rng = random.Random(seed)
    events = [tiebreak.read(generate.swiss(seed, 14, 3).encode())]
    for _ in range(changes):
        with suppress(tiebreak.TiebreakError):
            edited = tiebreak.edit(events[-1], **some_change(rng, events[-1]))
            events += [edited] if edited is not events[-1] else []
    states = list(map(state, events))
    event = tiebreak.read(tiebreak.save(events[-1]).content)
    for expected in reversed(states):
        assert state(event) == expected
        event = event.undo()
    for expected in states:
        assert state(event) == expected
        event = event.redo()
