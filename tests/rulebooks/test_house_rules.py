"""House rules, play-offs and lots."""

import subprocess
import sys
from hashlib import sha256

import pytest

import tiebreak
from tests.support.answers import ranks, values
from tests.support.cases import EXAMPLES
from tests.support.generate import typed
from tiebreak.rulebooks.house import KEYS
from tiebreak.rulebooks.house_file import HouseFile

# Player 1 has the calculators' sheet W, BW, L, HB, W.
SHEET = tiebreak.read(
    typed("2w1 U 3b0 H 4w1", "1b0 3w1 4b1 4w1 3b1", "4w1 2b0 1w1 Z 2w0", "3b0 Z 2w0 2b0 1b0").encode()
)
LEVEL = typed("2w= 3b=", "1b= 4w=", "4w= 1w=", "3b= 2b=")


@pytest.fixture
def house(saved):
    return lambda text, base="fide-2026": saved(f'version = 1\nbase = "{base}"\n{text}', "house.toml")


@pytest.mark.parametrize(
    ("policy", "chess", "football"),
    [("count", 11, 32), ("subtract", 9.5, 28), ("subtract-fixed", 9.5, 30.5), ("zero", 6, 18), ("exclude", 6.5, 19)],
)
def test_the_calculators_policies(house, policy, chess, football):
    for scoring, expected in (("chess", chess), ("3-1-0", football)):
        rules = house(f'scoring = "{scoring}"\ntiebreaks = "PS"\n[progressive]\nunplayed = "{policy}"')
        assert values(tiebreak.standings(SHEET, rules=rules), "PS")["1"] == expected


@pytest.mark.parametrize(
    ("code", "settings", "expected"),
    [
        ("PS/C2", "", 8),
        ("PS/H1", "", 7.5),
        ("PS/M1", "", 6.5),
        ("PS", "from_round = 4", 6),
        ("PS", "from_round = 4\nreset = true", 2),
    ],
)
def test_the_calculators_cuts(house, code, settings, expected):
    # The running scores are 1, 2, 2, 2.5 and 3.5.
    rules = house(f'tiebreaks = ["{code}"]\n[progressive]\n{settings}')
    assert values(tiebreak.standings(SHEET, rules=rules), code)["1"] == expected


def test_the_houses_bye_replaces_a_files_and_fills_in_a_missing_one(house):
    games = [tiebreak.Game(1, "A", "B", "3-1"), tiebreak.Game(1, "C", None, "bye")]
    for teams in (False, True):
        event = tiebreak.tournament(games, teams=teams)
        assert values(tiebreak.standings(event, rules=house("[points]\nbye = 0.25")), "PTS")["C"] == 0.25


def test_unplayed_rounds_in_a_round_robin(house):
    event = tiebreak.read(typed("2w+ 3b0 Z", "1b- Z 3w1", "Z 1w1 2b0", system="Round robin").encode())
    text = '[unplayed]\nown_opponent = "zero"\n'
    assert "in_round_robins" in tiebreak.standings(event, rules=house(text)).warnings[-1]
    assert values(tiebreak.standings(event, rules=house(text + "in_round_robins = true")), "SB")["1"] == 0


def test_the_board_game_league():
    table = tiebreak.standings(SHEET, rules=EXAMPLES / "board-game-league.toml")
    # 3 + 2 + 0 + 1 + 3. The opponents have 12, 6 and 0, and each bye is a dummy on 9; 0 and 12 are dropped.
    assert (values(table, "PTS")["1"], values(table, "BH/M1")["1"]) == (9, 24)
    assert table.basis.rules == "Board-game league (on fide-2026)"


def test_the_junior_club():
    table = tiebreak.standings(SHEET, rules=str(EXAMPLES / "junior-club.toml"))
    # Running scores 3, 6, 7, 9 and 12, without the first.
    assert (values(table, "PTS")["1"], values(table, "CUM/C1")["1"]) == (12, 34)


def test_house_rules_travel_in_an_exported_trf():
    table = tiebreak.standings(SHEET, rules=EXAMPLES / "board-game-league.toml")
    again = tiebreak.standings(tiebreak.read(tiebreak.export(table, "trf")))
    assert (list(again), again.basis.rules) == (list(table), table.basis.rules)


def test_rounding_down_and_a_floor(house):
    assert values(tiebreak.standings(SHEET, rules=house("round_down = true", "go")), "PTS")["1"] == 3
    rules = house('tiebreaks = "MW"\n[percentages]\nfloor = "1/5"', "mtg")
    assert values(tiebreak.standings(SHEET, rules=rules), "MW")["4"] == 20


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('version = 1\nbase = "fide-2026"\ntiebraeks = "BH"', "unknown key 'tiebraeks'. Did you mean tiebreaks?"),
        ('version = 1\nbase = "fide-2026"\n[points]\nby = 1', "Did you mean bye?"),
        ('version = 1\nbase = "fide-2026"\n[points]\nscoring = "3-1-0"', "above the first table"),
        ('version = 1\nbase = "fide-2026"\n[points]\nbye = nan', "not a number"),
        ('version = 1\nbase = "fide-2026"\n[unplayed]\nown_opponent = "dumy"', "Did you mean dummy?"),
        ('version = 1\nbase = "fide-2026"\n[unplayed]\ncut_first = "no"', "true or false"),
        ('version = 1\nbase = "fide-2026"\ntiebreaks = "BX"', "Unknown tie-break"),
        ('version = 1\nbase = "uschess"', "Did you mean us-chess?"),
        ('base = "fide-2026"', "version = 2"),
        ("version = 1", "start from"),
        ('version = true\nbase = "fide-2026"', "version = 2"),
        ('version = 1\nbsae = "fide-2026"', "Did you mean base?"),
        ('version = 1\nbase = "fide-2026"\nbye = 1', "It belongs under [points]."),
        ('version = 1\nbase = "fide-2026"\npoints = 1', "points must be a table, headed [points]."),
        ('version = 1\nbase = "fide-2026"\ntiebreaks = ["BH", 1]', "tiebreaks must be text"),
        ("version = 3\nnovelty = 1", "newer release"),
        ("version = 1\nbase = fide", "line 2"),
    ],
)
def test_bad_house_rules(cli, saved, text, message):
    ran = cli("standings", saved(LEVEL), "--rules", saved(text, "house.toml"))
    assert (ran.status, "house.toml" in ran.err) == (2, True)
    assert message in ran.err


def test_the_keys_that_mark_house_rules_are_those_of_the_file():
    assert tuple(HouseFile.model_fields) == KEYS


def test_pydantic_is_not_loaded_without_house_rules():
    program = (
        "import sys, tiebreak; tiebreak.compare(tiebreak.read(sys.stdin.buffer.read()), rules=['fide-2026', 'mtg']);"
        "sys.exit('pydantic' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], input=LEVEL.encode(), check=True)


def test_a_play_off_orders_those_who_are_level(cli, saved):
    words = cli("standings", saved(LEVEL), "-t", "BH", "--playoff", "4>Player 2").words
    assert "1 4 Player 4 1 2 1* 2 2 Player 2 1 2 2* 3= 1 Player 1" in words
    assert "Play-off: the order that the arbiter entered" in words


def test_a_play_off_cannot_overturn_the_tiebreaks():
    table = tiebreak.standings(SHEET, playoff=["4>2"])
    assert ranks(table) == ranks(tiebreak.standings(SHEET))
    assert "is not used" in table.warnings[-1]


@pytest.mark.parametrize("seed", [0, 7])
def test_lots_can_be_repeated_by_hand(seed):
    table = tiebreak.standings(tiebreak.read(LEVEL.encode()), lots=seed, playoff=["3"])
    drawn = sorted("124", key=lambda id_: sha256(f"{seed}:{id_}".encode()).hexdigest())
    assert [(row.rank, row.id) for row in table] == list(enumerate(["3", *drawn], 1))
    assert f"seed {seed}" in table.basis.criteria[-1].meaning
    assert list(tiebreak.standings(tiebreak.read(tiebreak.export(table, "trf")))) == list(table)
