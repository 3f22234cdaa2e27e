"""US Chess, card games, Go and Lichess: published events, then the rulebooks' own examples."""

import random
from fractions import Fraction

import pytest

import tiebreak
from tests.support import tables
from tests.support.answers import number, values
from tests.support.cases import CASES, case, case_names
from tests.support.generate import swiss, team_event, typed
from tiebreak import Game, Player


def published(name):
    path, expected = case(name)
    players = CASES / f"{name}.players.csv"
    return tiebreak.read(path, players=players if players.exists() else None), expected


def assert_same_order(table, rank, but=()):
    """Rows that are level here may be published in any order."""
    rows = [row for row in table if row.id in rank and row.id not in but]
    assert len(rows) + len(but) == len(rank)
    assert [row.rank for row in sorted(rows, key=lambda row: rank[row.id])] == [row.rank for row in rows]


@pytest.mark.parametrize("name", case_names("us-chess/*", "go/*"))
def test_published_us_chess_and_go_events(name):
    event, expected = published(name)
    table = tiebreak.standings(event, rules=expected["rules"], tiebreaks=expected["order"])
    for label, code in zip(expected["order"][::-1], table.basis.tiebreaks[::-1], strict=False):
        assert values(table, code) == {id_: number(text) for id_, text in expected["values"][label].items()}, label
    assert_same_order(table, expected["rank"], but=["45"] * (name == "go/swiss-2025-withdrawals"))
    starts = {id_: number(text) for id_, text in expected.get("start_scores", {}).items()}
    assert all(player.start_score == starts.get(player.id, 0) for player in event.players)


@pytest.mark.parametrize("name", case_names("mtg/*", "pokemon/*"))
def test_published_card_events(name):
    event, expected = published(name)
    has_games = len(expected["values"]) != 2
    table = tiebreak.standings(event, rules=expected["rules"], tiebreaks=None if has_games else "OMW")
    for label, column in expected["values"].items():
        computed = values(table, "PTS" if label == "Match Points" else label.removesuffix("%"))
        scale = 100 if label.endswith("%") else 1
        assert [id_ for id_, text in column.items() if abs(computed[id_] / scale - float(text)) > 1e-6] == [], label
    assert_same_order(table, expected["rank"])


@pytest.mark.parametrize("name", case_names("go/*"))
def test_the_audit_recognises_a_go_table(name):
    event, expected = published(name)
    audit = tiebreak.audit(event)
    assert audit.rules == "go"
    assert {column.code for column in audit.columns} >= set(expected["order"][1:])
    assert [each.id for each in audit.differences] == ["45", "46"] * (name == "go/swiss-2025-withdrawals")


def test_the_audit_recognises_a_us_chess_table_from_its_numbers():
    event, expected = published("us-chess/state-open-2025-u2100")
    letters = dict(zip(range(10), "WDLXFBBHUU", strict=True))
    rows = [["#", "Name", *(f"Rd {r}" for r in range(1, 7)), "TB1", "TB2", "TB3", "TB4"]]
    for at, player in enumerate(event.players):
        cells = [f"{letters[result.outcome]}{other + 1 or '---'}" for other, result in event.section().cards.card(at)]
        rows.append(
            [str(at + 1), player.name, *cells, *(expected["values"][label][player.id] for label in expected["order"])]
        )
    audit = tiebreak.audit(tiebreak.read(tables.as_csv(rows).encode()))
    assert (audit.rules, [column.code for column in audit.columns], audit.ok) == (
        "us-chess",
        ["SOLK", "MM", "CUM", "OCUM"],
        True,
    )


def row_of(games, who, players=(), **options):
    table = tiebreak.standings(tiebreak.tournament(games, players, system="swiss"), **options)
    return next(row for row in table if row.id == who)


def against_strangers(results, who="me", first_round=1):
    return [
        Game(r, who, None if text.endswith("bye") else f"{who} {r}", text)
        for r, text in enumerate(results.split(), first_round)
    ]


@pytest.mark.parametrize(("results", "expected"), [("1-0 0-1 1-0 ½-½ 0-1", 9), ("bye 1-0 0-1 ½-½ 1-0", 10)])
def test_us_cumulative(results, expected):
    assert row_of(against_strangers(results), "me", rules="us-chess").values["CUM"] == expected


def test_kashdan():
    assert row_of(against_strangers("1-0 ½-½ 0-1 bye +/-"), "me", tiebreaks="Kashdan").values["KASH"] == 4 + 2 + 1


@pytest.mark.parametrize(("rounds", "dropped"), [(8, 1), (9, 2)])
def test_the_medians_drop_twice_as_many_from_nine_rounds(rounds, dropped):
    # Each opponent lost their one game, and their other rounds count as draws.
    each = Fraction(rounds - 1, 2)
    row = row_of(against_strangers("1-0 " * rounds), "me", rules="us-chess", tiebreaks="MM MED SOLK")
    assert list(row.values.values())[1:] == [each * (rounds - dropped), each * (rounds - 2 * dropped), each * rounds]


def test_us_head_to_head_needs_no_complete_group_and_pokemons_needs_exactly_two():
    games = [
        Game(1, "a", "b", "1-0"),
        Game(1, "c", "x", "1-0"),
        Game(2, "a", "y", "0-1"),
        Game(2, "b", "x", "1-0"),
        Game(1, "y", None, "bye"),
    ]
    assert [row_of(games, who, rules="us-chess", tiebreaks="H2H").rank for who in "abc"] == [2, 4, 3]
    assert [row_of(games, who, rules="pokemon", tiebreaks="H2H").rank for who in "abc"] == [2, 2, 2]
    assert [row_of(games[:1] + games[2:], who, rules="pokemon", tiebreaks="H2H").rank for who in "ab"] == [2, 3]


def test_us_sonneborn_berger_and_average_rating():
    # b has 1 point from a bye, unadjusted. c is unrated and is skipped.
    games = [Game(1, "a", "b", "1-0"), Game(2, "a", "c", "½-½"), Game(2, "b", None, "bye"), Game(3, "a", "d", "0-1")]
    players = [Player("a"), Player("b", rating=1500), Player("c"), Player("d", rating=1601)]
    row = row_of(games, "a", players, rules="us-chess", tiebreaks="SB ARO")
    assert (row.values["SB"], row.values["ARO"]) == (Fraction(5, 4), Fraction(3101, 2))


@pytest.mark.parametrize(
    ("results", "code", "percent"),
    [
        ("2-0 2-0 2-0 2-0 2-0 0-2 0-2 1-1", "MW", Fraction(200, 3)),
        ("2-0 0-2 0-2 0-2", "MW", 33),
        ("bye 2-0 2-0 0-2 0-2", "MW", 60),
        ("2-0 2-1 1-2 2-0", "GW", 70),
        ("1-2 1-2 0-2 1-2", "GW", 33),
        ("2-0-1", "GW", Fraction(700, 9)),
    ],
)
def test_magics_official_examples(results, code, percent):
    assert row_of(against_strangers(results), "me", rules="mtg", tiebreaks=code).values[code] == percent


def test_percentages_stay_exact_over_many_rounds():
    rng, players = random.Random(1), [str(p) for p in range(60)]
    games, record = [], {p: [0, 0, []] for p in players}
    for round_ in range(1, 31):
        rng.shuffle(players)
        for a, b in zip(players[::2], players[1::2], strict=True):
            won, lost = rng.choice([(2, 0), (2, 1), (1, 2), (0, 2)])
            games.append(Game(round_, a, b, f"{won}-{lost}"))
            for me, other, mine in ((a, b, won), (b, a, lost)):
                record[me] = [record[me][0] + mine, record[me][1] + won + lost, [*record[me][2], other]]
        players = players[: 60 - 2 * (round_ // 2)]
    share = {p: max(Fraction(won, played), Fraction(1, 3)) for p, (won, played, _) in record.items()}
    expected = {p: 100 * sum(share[o] for o in met) / len(met) for p, (_, _, met) in record.items()}
    table = tiebreak.standings(tiebreak.tournament(games, system="swiss"), rules="mtg-melee", tiebreaks="OGW,PTS")
    assert values(table, "OGW") == expected
    assert [expected[row.id] for row in table] == sorted(expected.values(), reverse=True)


def test_pokemons_cap_for_one_who_dropped_and_late_arrival():
    # a won their only round and dropped: 75, not 100. d won 1 of 2.
    games = [Game(1, "a", "b", "1-0"), Game(1, "c", "d", "0-1"), Game(2, "b", "d", "1-0"), Game(2, "c", None, "bye")]
    assert row_of(games, "b", rules="pokemon").values["OWP"] == Fraction(75 + 50, 2)
    assert row_of(games, "b", rules="pokemon").rank == 1
    assert row_of(games, "b", ["a", Player("b", late=True), "c", "d"], rules="pokemon").rank == 4


def test_mcmahon_with_given_start_scores():
    # Scores: a 22, b 21, c 20. A bye adds the player's own start score.
    games = [Game(1, "a", "b", "1-0"), Game(1, "c", None, "bye"), Game(2, "a", "c", "+/-"), Game(2, "b", None, "bye")]
    players = [Player("a", start_score=20), Player("b", start_score=20), Player("c", start_score=19)]
    codes = "SOS SOS-1 SOSOS SODOS CUSS NBW"
    assert list(row_of(games, "a", players, rules="go", tiebreaks=codes).values.values()) == [
        22,
        41,
        21,
        42 + 41,
        41,
        43,
        2,
    ]
    assert list(row_of(games, "c", players, rules="go", tiebreaks=codes).values.values()) == [
        20,
        41,
        22,
        38 + 41,
        0,
        40,
        1,
    ]


def test_go_handicap_and_direct_confrontation():
    text = (
        "; Pl Name Rk Co Club MMS\n1 Ann Voss 1d NL xx 11 2+/w2 3-/w0\n2 Bob Voss 2k NL xx 9 1-/b2 0+\n3 Cy "
        "Voss 1k NL xx 11 0+ 1+/b0\n"
    )
    table = tiebreak.standings(tiebreak.read(text.encode()), tiebreaks="DC,SOS")
    assert [(row.id, row.values["SOS"]) for row in table] == [("3", 9 + 11), ("1", 9 + 2 + 11), ("2", 11 - 2 + 8)]


def test_direct_confrontation_needs_everyone_to_have_met():
    games = [Game(1, "a", "b", "1-0"), Game(1, "c", None, "bye"), Game(2, "b", "x", "1-0")]
    assert [row_of(games, who, rules="go", tiebreaks="DC").rank for who in "abc"] == [1, 1, 1]


def test_a_us_performance_is_never_below_zero():
    players = [Player("a", rating=150), Player("b", rating=100)]
    assert row_of([Game(1, "a", "b", "1-0")], "a", players, rules="us-chess", tiebreaks="OPERF").values["OPERF"] == 0


def test_lichess_sorts_on_the_whole_part_of_a_performance():
    games = [Game(r, me, other, "½-½") for r, me, other in ((1, "a", "x"), (1, "b", "y"), (2, "a", "z"), (2, "b", "x"))]
    players = [Player(id_, rating=1501 if id_ == "z" else 1500) for id_ in "abxyz"]
    first, second = (row_of(games, who, players, rules="lichess", tiebreaks="PERF") for who in "ab")
    assert (first.values["PERF"] - second.values["PERF"], first.rank) == (Fraction(1, 2), second.rank)


def test_lichess():
    # Player 1's bye in round 2 of 3 is a virtual opponent on 1 + ½. Player 3 joined late, for ½, and beat player 2.
    text = typed("2w1 U 3b+", "1b0 3w0 U", "Z 2b1 1w-", ratings={1: 1500, 2: 1400, 3: 1701})
    table = tiebreak.standings(tiebreak.read(text.encode()), rules="lichess")
    assert table[0].values == {"PTS": 3, "SB": 1 + 1.5 + 1.5, "PERF": Fraction(1900 + 2201, 2)}
    assert values(table, "PTS")["3"] == 1.5


@pytest.mark.parametrize(
    ("name", "codes"),
    [
        ("Number of wins", {"fide-2026": "WIN", "us-chess": "WIN", "lichess": "WIN", "mtg": "WIN", "go": "NBW"}),
        ("Wins", {"fide-2026": "WIN", "go": "NBW"}),
        ("NBW", {"fide-2026": "NBW"}),
        ("Head to head", {"fide-2026": "DE", "us-chess": "H2H", "pokemon": "H2H", "go": "DC"}),
        ("Direct confrontation", {"fide-2026": "DE", "go": "DC"}),
        ("Sum of opponents' scores", {"fide-2026": "BH", "us-chess": "SOLK", "go": "SOS"}),
        ("Cumulative", {"fide-2026": "PS", "us-chess": "CUM"}),
        ("Performance rating", {"fide-2026": "TPR", "lichess": "PERF"}),
        ("Opponents' win percentage", {"mtg": "OMW", "pokemon": "OWP"}),
        ("Opponents' match-win percentage", {"mtg": "OMW", "pokemon": "OWP"}),
    ],
)
def test_a_name_means_what_it_means_in_the_rulebook_in_use(name, codes):
    event = tiebreak.read(swiss(7, 8, 3).encode())
    found = {
        book: tiebreak.standings(event, rules=book, tiebreaks=name, unrated=1400).basis.tiebreaks[-1] for book in codes
    }
    assert found == codes
    assert set(codes.values()) <= {entry.code for entry in tiebreak.rules(name).tiebreaks}


@pytest.mark.parametrize("book", ["fide-2026", "us-chess"])
@pytest.mark.parametrize("name", ["Average rating of opponents", "Average Rating of Opposition", "Neustadtl"])
def test_a_name_and_its_code_are_one_tiebreak(book, name):
    """The page keeps a list as its codes."""
    event = tiebreak.read(swiss(7, 8, 3).encode())
    by_name = tiebreak.standings(event, rules=book, tiebreaks=name, unrated=1400).basis
    assert (
        by_name.criteria
        == tiebreak.standings(event, rules=book, tiebreaks=by_name.tiebreaks, unrated=1400).basis.criteria
    )


def test_lichess_takes_a_game_in_play_as_a_draw_in_the_tiebreaks_but_not_in_the_score():
    games = [Game(1, "a", "c", "1-0"), Game(1, "b", "d", "1-0"), Game(2, "a", "b"), Game(2, "c", "d", "1-0")]
    players = [Player(id_, rating=rating) for id_, rating in zip("abcd", (2000, 1900, 1800, 1700), strict=True)]
    event = tiebreak.tournament(games, players)
    assert tiebreak.standings(event, rules="lichess")["a"].values == {"PTS": 1, "SB": 1.5, "PERF": (2300 + 1900) / 2}
    assert tiebreak.standings(event, tiebreaks="SB")["a"].values["SB"] == 1


@pytest.mark.parametrize("book", [book.name for book in tiebreak.rules().rulebooks])
def test_every_code_can_be_explained_under_every_rulebook(book):
    for text, teams in ((swiss(7, 9, 4, upsets=0.2), False), (team_event(7, 7, 4, upsets=0.2), True)):
        event = tiebreak.read(text.encode())
        for code in {entry.code for entry in tiebreak.rules().tiebreaks}:
            try:
                explained = tiebreak.explain(event, "3", "4", rules=book, tiebreaks=code)
            except tiebreak.OptionError as error:
                assert ("none for teams" if teams else "team tie-break") in str(error)
                continue
            assert all(account.method for player in explained.players for account in player.tiebreaks)
