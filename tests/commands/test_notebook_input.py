"""What a notebook gives to the library: frames, dictionaries and NumPy's numbers. The events are invented."""

import inspect
import io
import pickle
from datetime import date, datetime
from fractions import Fraction

import numpy as np
import pandas as pd
import polars as pl
import pytest

import tiebreak
from tests.support.answers import ranks, values
from tests.support.cases import CASES, EXAMPLES, unavailable
from tests.support.notebooks import EVENT, python
from tiebreak import Game, Player
from tiebreak.event.settings import DECISIONS, OPTIONS

# Player 3 has a bye, so pandas makes floats of the second players.
GAMES = "round,first,second,result\n1,1,2,1-0\n1,3,,bye\n2,3,1,draw\n2,2,,half-bye\n"
POINTS = {"1": 1.5, "2": 0.5, "3": 1.5}


def frame(text=GAMES, **options):
    return pd.read_csv(io.StringIO(text), **options)


TABLES = {
    "pandas": frame,
    "nullable": lambda text: frame(text).convert_dtypes(),
    "categories": lambda text: frame(text).astype("category"),
    "text": lambda text: frame(text, dtype=str),
    "empty strings": lambda text: frame(text, keep_default_na=False),
    "index": lambda text: frame(text, index_col=0),
    "two indexes": lambda text: frame(text, index_col=[0, 1]),
    "index and column": lambda text: frame(text).set_index(frame(text).columns[0], drop=False),
    "reversed": lambda text: frame(text).iloc[::-1],
    "polars": lambda text: pl.read_csv(text.encode()),
    "polars categories": lambda text: pl.read_csv(text.encode(), infer_schema=False).cast(pl.Categorical),
    "dictionaries": lambda text: frame(text).to_dict("records"),
    "columns": lambda text: frame(text).to_dict("list"),
    "arrays": lambda text: {name: cells.to_numpy() for name, cells in frame(text).items()},
}
each_table = pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)


def points(event):
    return values(tiebreak.standings(event), "PTS")


@each_table
def test_games_from_a_table(table):
    assert points(tiebreak.tournament(table(GAMES))) == POINTS


@pytest.mark.parametrize("rows", [frame().to_numpy(), frame().to_records(index=False), list(frame().itertuples(False))])
def test_games_from_rows(rows):
    assert points(tiebreak.tournament(rows)) == POINTS


@pytest.mark.parametrize("rows_of", [pd.DataFrame.itertuples, lambda games: (row for _, row in games.iterrows())])
def test_a_frames_rows_are_read_by_their_headings(rows_of):
    games = frame("Round,Black,White,Result\n1,Bram,Ada,1-0\n")
    assert points(tiebreak.tournament(rows_of(games))) == {"Ada": 1, "Bram": 0}


@each_table
def test_players_from_a_table(table):
    players = table("id,name,Elo,sex,birth_date\n1,Ada,1800,Female,2012-03-31\n2,Bram,,,\n3,Cleo,1650,f,\n")
    event = tiebreak.tournament(frame(), players)
    assert sorted(event.players) == [
        Player("1", "Ada", 1800, sex="f", born=2012, birth_date=date(2012, 3, 31)),
        Player("2", "Bram"),
        Player("3", "Cleo", 1650, sex="f"),
    ]
    assert not event.warnings


def test_an_index_of_names_gives_the_ids():
    ratings = pd.Series({"Ada": 1800, "Bram": np.nan}, name="rating")
    for players in (ratings, ratings.to_frame()):
        event = tiebreak.tournament([(1, "Ada", "Bram", 1.0)], players)
        assert event.players == (Player("Ada", "Ada", 1800), Player("Bram", "Bram"))


def test_dates_of_every_kind():
    for day in (pd.Timestamp("2012-03-31"), np.datetime64("2012-03-31", "ns"), datetime(2012, 3, 31)):
        players = {"name": ["Ada", "Bram"], "born": [day, pd.NaT]}
        event = tiebreak.tournament([(1, "Ada", "Bram", "1-0")], players, start_date=day)
        assert [each.birth_date for each in event.players] == [event.start_date, None] == [date(2012, 3, 31), None]


@pytest.mark.parametrize("blank", [None, np.nan, np.float32("nan"), pd.NA, pd.NaT, np.datetime64("NaT"), "", " "])
def test_a_blank_is_neither_a_player_nor_a_zero(blank):
    games = [(1.0, "Ada", "Bram", 0.5), (np.int8(1), "Cleo", blank, "bye"), (2, "Ada", "Cleo", blank), [blank] * 4]
    event = tiebreak.tournament(games, [Player("Ada", blank, blank), "Bram", "Cleo"])
    assert event.games == (Game(1, "Ada", "Bram", "½-½"), Game(1, "Cleo", None, "bye"), Game(2, "Ada", "Cleo", ""))
    assert event.players[0] == Player("Ada", "Ada")
    with pytest.raises(tiebreak.InputError, match="game 1: the first player is blank"):
        tiebreak.tournament([(1, blank, "Bram", "1-0")])
    with pytest.raises(tiebreak.InputError, match="game 1: the round is blank"):
        tiebreak.tournament([(blank, "Ada", "Bram", "1-0")])
    with pytest.raises(tiebreak.InputError, match="player 2: the id is blank"):
        tiebreak.tournament(games, ["Ada", blank])
    with pytest.raises(tiebreak.InputError, match="round 2: the score is missing"):
        tiebreak.buchholz([3, blank, 2])
    assert [each.code for each in tiebreak.buchholz([2, 1, 1, blank]).notices] == ["last-score-blank"]
    assert tiebreak.progressive([[1, blank, 0.5]]).players[0].path == tiebreak.progressive("1;;0.5").players[0].path


@pytest.mark.parametrize(
    ("games", "players", "message"),
    [
        (frame().rename(columns={"result": "reslt"}), (), "no column 'result'.*'reslt'.*tiebreak.read"),
        (frame().assign(White=1), (), "more than one column 'first'"),
        (frame().assign(round=1.5), (), "the round must be from 1"),
        (frame().to_dict(), (), r"to_dict\(\"list\"\)"),
        ({"round": [1], "first": []}, (), "differ in length"),
        (frame(), {"nmae": ["Ada"]}, "need a column id or name. Did you mean name"),
        (frame(), {"id": [1], "rating": [1500.5]}, "rating of '1' must be a whole number, not 1500.5"),
        (frame(), {"id": [1], "rating": ["strong"]}, "the rating 'strong' cannot be read"),
        (frame(), [Player("1", rating=True)], "not True"),
    ],
)
def test_a_table_that_cannot_be_taken(games, players, message):
    with pytest.raises(tiebreak.InputError, match=message):
        tiebreak.tournament(games, players)


def test_details_that_are_left_out_are_named():
    assert "'start_scor'" in tiebreak.tournament(frame(), {"id": [1, 2, 3], "start_scor": [0, 0, 1]}).warnings[0]
    assert "Only the keys" in tiebreak.tournament(frame(), {1: 1800, 2: 1700, 3: 1600}).warnings[0]


@each_table
def test_read_takes_a_table_as_it_takes_its_file(table):
    text = "Rd,White,Black,Score\n1,Åsa,Bram,1-0\n1,Cleo,,bye\n2,Cleo,Åsa,½-½\n2,Bram,,half-bye\n"
    event = tiebreak.read(table(text), players=table("Name,Rating\nÅsa,1800\nBram,\nCleo,1650\n"), encoding="cp1251")
    assert points(event) == {"Åsa": 1.5, "Bram": 0.5, "Cleo": 1.5}
    assert {each.name: each.rating for each in event.players} == {"Åsa": 1800, "Bram": None, "Cleo": 1650}
    assert points(tiebreak.read(tiebreak.save(event).content)) == points(event)


@pytest.mark.parametrize("kind", ["pandas", "polars"])
def test_headings_that_a_frame_renamed_are_as_in_the_file(kind):
    text = ",White,Pts,Black,Pts\n1,Ada,1,Bram,0\n1,Cleo,0.5,Dev,0.5\n2,Ada,0,Cleo,1\n2,Dev,1,Bram,0\n"
    assert tiebreak.inspect(TABLES[kind](text)).columns == tiebreak.inspect(text.encode()).columns


def test_a_season_of_frames():
    night = frame("Round,White,Black,Result\n1,Ada,Bram,1-0\n")
    for events, total in ((night, 1), (night.to_dict("records"), 1), ([night, night.to_dict("list")], 2)):
        first = tiebreak.series(events).standings[0]
        assert (first.name, first.played) == ("Ada", total)


@pytest.mark.parametrize("folder", ["mtg", "pokemon", "us-chess"])
def test_real_events_rank_the_same_from_a_frame(folder):
    paths = [path for path in sorted(CASES.glob(f"{folder}/*.csv")) if "players" not in path.name]
    for path in paths[:2] or unavailable(f"The published cases in {folder}"):
        expected = list(tiebreak.standings(tiebreak.read(path)))
        for table in (pd.read_csv(path), pl.read_csv(path, infer_schema_length=None)):
            assert list(tiebreak.standings(tiebreak.read(table))) == expected


@pytest.mark.parametrize("name", ["open.trf", "last-round.trf", "school.csv", "teams.csv"])
@pytest.mark.parametrize("held", [list, pd.DataFrame, pl.DataFrame])
@pytest.mark.filterwarnings("ignore:Games cannot hold")
def test_an_events_games_make_the_event_again(name, held):
    event = tiebreak.read(EXAMPLES / name)
    table = tiebreak.standings(event)
    settings = {key: getattr(table.basis, key) for key in ("rules", "tiebreaks", "scoring", "system")}
    again = tiebreak.tournament(held(event.games), event.players, teams=table.basis.teams)
    assert list(tiebreak.standings(again, **settings)) == list(table)


def test_every_kind_of_result_comes_back():
    results = ["2-1", "1-0", "win", "1-1-1", "½-½", "+/-", "-/+", "-/-", "0-0", "½-0", "2-0 forfeit", ""]
    byes = ["bye", "full-bye", "half-bye", "zero-bye", "forfeit-win", "forfeit-loss", "2-0", ""]
    games = [Game(1, f"W{n}", f"B{n}", each) for n, each in enumerate(results)]
    games += [Game(1, f"A{n}", None, each) for n, each in enumerate(byes)]
    assert list(tiebreak.tournament(games).games) == games


def test_games_say_what_they_leave_out():
    penalised = tiebreak.read(tiebreak.export(tiebreak.standings(EVENT, penalty="1=1"), "trf"))
    with pytest.warns(UserWarning, match="cannot hold this event's penalties"):
        assert penalised.games
    with pytest.raises(tiebreak.OptionError, match="standings alone"):
        _ = tiebreak.read(b"Rank,Name,Pts\n1,Ada,3\n2,Bo,2\n3,Cy,1\n").games


@pytest.mark.parametrize("held", [np.array, pd.Series, pl.Series, iter, lambda each: np.array(each, np.float32)])
def test_the_calculators_take_any_list_of_numbers(held):
    assert tiebreak.buchholz(held([4.0, 3.5, 0.1]), cut_low=np.int64(1)).full == Fraction("7.6")
    sheet = tiebreak.progressive(held([1.0, 0.5, 0.0]), opponents=[held([2.0, 1.5, 3.0])]).players[0]
    assert (sheet.progressive, sheet.opponents_total) == (1 + 1.5 + 1.5, 6.5)


def test_sheets_with_names():
    by_round = {"name": ["Ada", "Bram"], "R1": [1, 0], "R2": ["D", "W"]}
    named = {"Ada": [1, "D"], "Bram": "L W"}
    series = pd.Series({"Ada": "W D", "Bram": "L W"})
    for sheets in (named, series, pl.DataFrame(by_round), pd.DataFrame(by_round).set_index("name")):
        assert {each.name: each.progressive for each in tiebreak.progressive(sheets).players} == {"Ada": 2.5, "Bram": 1}
    with pytest.raises(tiebreak.OptionError, match="needs the names"):
        tiebreak.progressive(pd.DataFrame({"R1": ["W", "L"], "R2": ["D", "W"]}))


@pytest.mark.parametrize("number", [np.int64, np.uint8, np.float32, float])
def test_numeric_options(number):
    def asked(n):
        options = {"after_round": n(4), "unrated": n(200), "lots": n(7)}
        return [
            tiebreak.standings(EVENT, top=n(3), exclude=[n(2)], only={"rating_from": n(100)}, **options),
            tiebreak.explain(EVENT, n(1), n(3), **options),
            tiebreak.whatif(EVENT, top=n(2), player=n(1), samples=n(100), seed=n(5), draw_rate=n(0), after_round=n(4)),
            tiebreak.clubs(EVENT, best=n(2), minimum=n(1)),
            tiebreak.series([EVENT], points=np.array([n(3), n(1)]), outright=n(4), best=n(1)),
            tiebreak.progressive("W B D", bye=n(1), from_round=n(2), cut_low=n(1), reset=np.True_),
            tiebreak.buchholz("1 2 3", score=n(2), rounds=n(3)),
            tiebreak.save(EVENT, **options),
        ]

    assert repr([each.as_json() for each in asked(number)]) == repr([each.as_json() for each in asked(int)])


HOUSE = {"base": "fide-2026", "name": 'The "Rooks"\n', "tiebreaks": ("BH", "SB"), "points": {"bye": np.float32(0.5)}}


def test_house_rules_as_a_dictionary():
    table = tiebreak.standings(tiebreak.tournament(frame()), rules=HOUSE)
    assert values(table, "PTS") == POINTS | {"3": 1}
    assert (table.basis.rules, table.basis.tiebreaks) == ('The "Rooks" (on fide-2026)', ("PTS", "BH", "SB"))
    assert len(tiebreak.compare(EVENT, rules=[HOUSE, "fide-2026"]).tables) == 2
    for kept in (
        tiebreak.save(EVENT, rules=HOUSE).content,
        tiebreak.export(tiebreak.standings(EVENT, rules=HOUSE), "trf"),
    ):
        again = tiebreak.standings(tiebreak.read(kept))
        assert (ranks(again), again.basis.rules) == (ranks(tiebreak.standings(EVENT, rules=HOUSE)), table.basis.rules)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"tiebraeks": []}, "unknown key 'tiebraeks'. Did you mean tiebreaks"),
        ({"version": 3}, "newer release"),
        ({"points": {"bye": np.nan}}, "'bye' cannot hold a blank"),
        ({"round_down": "no"}, "true or false"),
    ],
)
def test_a_dictionary_is_checked_as_the_file_is(change, message):
    with pytest.raises(tiebreak.InputError, match=message):
        tiebreak.standings(EVENT, rules=HOUSE | change)


def test_a_fund_as_a_dictionary():
    fund = {"sharing": "equal", "category": [{"name": "Open", "money": np.array([100, 50.5, 10])}]}
    awards = tiebreak.prizes(tiebreak.tournament(frame()), fund=fund).awards
    assert {each.id: each.money for each in awards} == {"1": 75.25, "3": 75.25, "2": 10}
    assert tiebreak.prizes(tiebreak.save(EVENT, fund=fund).content).fund == 160.5


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: tiebreak.standings("open.trf"), r"event must be a Tournament.*tiebreak.read\('open.trf'\)"),
        (lambda: tiebreak.explain(tiebreak.standings(EVENT), 1), "not a Standings"),
        (lambda: tiebreak.standings(EVENT, tiebreak="BH"), "Unknown option 'tiebreak'. Did you mean tiebreaks"),
        (lambda: tiebreak.buchholz("1 2", cutlow=1), "Did you mean cut_low"),
        (lambda: tiebreak.standings(EVENT, tiebreaks={"BH", "SB"}), "tiebreaks must be a list, not a set"),
        (lambda: tiebreak.series([EVENT], ties={"FIRSTS", "DISCARD"}), "ties must be a list, not a set"),
        (lambda: tiebreak.standings(EVENT, top=True), "top must be a whole number, not True"),
        (lambda: tiebreak.standings(EVENT, after_round=np.nan), "after_round must be a whole number, not nan"),
        (lambda: tiebreak.standings(EVENT, rules=["fide-2024", "fide-2026"]), "tiebreak.compare"),
        (lambda: tiebreak.read(EXAMPLES / "open.trf", teams="false"), "True or False, not the text 'false'"),
        (lambda: tiebreak.read(io.StringIO(GAMES)), 'Open it with "rb"'),
        (lambda: tiebreak.read(EVENT.games), "use tiebreak.tournament"),
        (lambda: tiebreak.read(pl.LazyFrame({"a": [1]})), r"collect\(\)"),
        (lambda: tiebreak.tournament("games.csv"), "games must be a frame or a list.*tiebreak.read"),
        (lambda: tiebreak.tournament(frame(), "Ada"), "players must be a frame or a list"),
        (lambda: tiebreak.tournament(Game(1, "Ada", "Bram", "1-0")), "game 1 must be a round, two players"),
    ],
)
def test_an_argument_of_the_wrong_kind(call, message):
    with pytest.raises(tiebreak.OptionError, match=message) as caught:
        call()
    assert isinstance(pickle.loads(pickle.dumps(caught.value)), TypeError)  # what programs have caught so far


NEEDED = {"event": EVENT, "events": [EVENT], "source": EXAMPLES / "open.trf", "games": EVENT.games, "player": 1}
NEEDED |= {"table": tiebreak.standings(EVENT), "format": "csv"}


@pytest.mark.parametrize("name", [name for name in tiebreak.__all__ if name.islower()])
def test_no_argument_of_any_function_takes_just_anything(name):
    function = getattr(tiebreak, name)
    parameters = [each for each in inspect.signature(function).parameters.values() if each.kind != each.VAR_KEYWORD]
    needed = {each.name: NEEDED[each.name] for each in parameters if each.default is each.empty}
    for argument in {*(each.name for each in parameters), "misspelt", *OPTIONS, *DECISIONS, "means"}:
        with pytest.raises(tiebreak.OptionError) as caught:
            function(**needed | {argument: object()})
        assert caught.value.field == argument


def test_neither_pandas_nor_polars_is_imported():
    program = (
        "import sys, tiebreak; light = 'numpy' not in sys.modules;"
        "games = [{'round': 1, 'white': 'Ada', 'black': 'Bram', 'result': '1-0'}];"
        "tiebreak.read(games); table = tiebreak.standings(tiebreak.tournament(games));"
        "table.records(); table._repr_html_(); print(light, {'pandas', 'polars'} & set(sys.modules))"
    )
    assert python(program).decode().strip() == "True set()"


LETTERED = [Game(1, "A", "B", "1-0"), Game(1, "C", None, "bye")]


@pytest.mark.parametrize("players", ["CBA", {"C": [1], "B": [], "A": [1]}, {name: {"paid": True} for name in "CBA"}])
def test_whatever_yields_the_players_ids_is_their_list(players):
    assert [each.id for each in tiebreak.tournament(LETTERED, players).players] == ["C", "B", "A"]


def test_a_dictionary_stands_for_its_keys_where_a_list_is_wanted():
    assert list(tiebreak.tournament(dict.fromkeys(LETTERED * 2)).games) == LETTERED
    labelled = {"SB": "Sonneborn", "BH": "Buchholz"}
    assert list(tiebreak.standings(EVENT, tiebreaks=labelled)[0].values) == ["PTS", "SB", "BH"]
    for given in ({"tiebreaks": labelled}, {"rules": {"fide-2024": "old", "fide-2026": "new"}}):
        as_lists = {name: list(value) for name, value in given.items()}
        assert tiebreak.compare(EVENT, **given).as_json() == tiebreak.compare(EVENT, **as_lists).as_json()


def test_false_leaves_out_an_option_that_is_no_number():
    assert list(tiebreak.standings(EVENT, rules=False, withdrawn=False)) == list(tiebreak.standings(EVENT))
    with pytest.raises(tiebreak.OptionError, match="not False"):
        tiebreak.standings(EVENT, after_round=False)
