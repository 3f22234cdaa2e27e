"""Files as programs and clubs published them."""

from fractions import Fraction

import pytest

import tiebreak
from tests.support.answers import number, values
from tests.support.cases import case, case_names

INDIVIDUAL = [name for name in case_names("real/*") if "team" not in name and "first-150" not in name]


def options_of(expected):
    flags = expected.get("options", [])
    return {flag.removeprefix("--"): value for flag, value in zip(flags[::2], flags[1::2], strict=True)}


@pytest.mark.parametrize("name", INDIVIDUAL)
def test_system_points_and_published_values(name):
    path, expected = case(name)
    event, published = tiebreak.read(path), expected.get("values", {})
    table = tiebreak.standings(event, tiebreaks=list(published), rules=expected.get("rules"), **options_of(expected))
    assert (table.basis.system, len(table), event.rounds) == (
        expected["system"],
        expected["players"],
        expected["rounds"],
    )
    points = {id_: number(total) for id_, total in expected["points"].items()}
    # These totals are wrong, or count a bye in a round that has not been played.
    if "three-cells" in name or "gros" in name:
        points |= {id_: number(each["computed"]) for id_, each in expected["disputed"]["PTS"].items()}
    assert values(table, "PTS") == points
    for code, column in published.items():
        slack = Fraction(1, 2 * 10 ** expected["decimals"][code]) if code in expected.get("decimals", {}) else 0
        computed = values(table, code)
        assert [id_ for id_, text in column.items() if abs(computed[id_] - number(text)) > slack] == [], code


@pytest.mark.parametrize("name", INDIVIDUAL)
def test_the_audit_names_each_column_and_raises_no_false_alarm(name):
    path, expected = case(name)
    audit = tiebreak.audit(tiebreak.read(path), **options_of(expected))
    if expected.get("values") and not name.startswith("real/pgn"):
        assert {column.code for column in audit.columns} >= set(expected["values"])
        assert {audit.rules, *audit.also_fits} >= {expected["rules"]}
        assert {audit.rules, *audit.also_fits} <= {expected["rules"], *expected["also_fits"]}
    wrong = {
        "real/chess-results-arad-2026": [("140", "TB4", 41, 42), ("140", "TB5", 35, 36.5)],
        "real/chess-results-ussa-2026-round-robin": [("2", "TB3", 20, 17.5)],
        "real/swiss-manager-san-sebastian-three-cells": [
            ("130", "PTS", 3, 2.5),
            ("133", "PTS", 3, 2.5),
            ("145", "PTS", 2, 1.5),
        ],
    }
    assert [(d.id, d.column, d.published, d.computed) for d in audit.differences] == wrong.get(name, [])


def test_two_columns_under_different_editions():
    audit = tiebreak.audit(tiebreak.read(case("real/chess-results-arad-2026")[0]))
    assert [(c.code, c.rules, c.matched) for c in audit.columns[3:]] == [
        ("BH/C1", "fide-2026", 208),
        ("BH/M1", "fide-2023", 208),
    ]
    assert "no ratings" in audit.columns[0].note
    assert "cutting round 1" in audit.differences[0].explanation
    assert (audit.in_force, "out of date" in audit.notes[-1]) == ("fide-2026", True)


def test_the_cause_of_a_wrong_sonneborn_berger():
    (difference,) = tiebreak.audit(tiebreak.read(case("real/chess-results-ussa-2026-round-robin")[0])).differences
    assert "own score of 5" in difference.explanation


def test_a_table_that_lacks_players_is_refused(cli):
    ran = cli("standings", case("real/chess-results-pasted-first-150-rows")[0])
    assert ran.status == 2
    assert "incomplete" in ran.err
