"""FIDE's exercises and the known pitfalls: every published value and ranking."""

from fractions import Fraction

import pytest

import tiebreak
from tests.support.answers import ranks, values
from tests.support.cases import case, case_names

PRINTED_TO = {"AOB": Fraction(1, 100), "SSSC": Fraction(1, 10)}


@pytest.mark.parametrize("name", case_names("fide/*", "pitfalls/*"))
def test_worked_example(name):
    path, expected = case(name)
    event = tiebreak.read(path)
    for code, published in expected["values"].items():
        table = tiebreak.standings(event, tiebreaks=[code], rules=expected["rules"])
        assert table.basis.system == expected["system"]
        computed = values(table, code.upper())
        if unit := PRINTED_TO.get(code):
            computed = {id_: (value + unit / 2) // unit * unit for id_, value in computed.items() if value is not None}
        assert {id_: computed[id_] for id_ in published} == {id_: Fraction(v) for id_, v in published.items()}, code
    for ranking in expected.get("rankings", []):
        computed = ranks(tiebreak.standings(event, tiebreaks=ranking["tiebreaks"], rules=expected["rules"]))
        assert {id_: computed[id_] for id_ in ranking["rank"]} == ranking["rank"], ranking["tiebreaks"]


def test_the_winner_of_a_real_open_is_accounted_for(cli):
    path, expected = case("real/trf-karl-mala-2005")
    table = cli("standings", path, "--format", "json").json["standings"]
    assert {row["id"]: row["values"]["PTS"] for row in table} == {k: float(v) for k, v in expected["points"].items()}
    wall = cli("standings", path).out
    assert len(table) == 284
    assert all(row["name"] in wall for row in table)
    for account in cli("explain", path, table[0]["id"], "--format", "json").json["players"][0]["tiebreaks"][:4]:
        assert len(account["terms"]) == 7
        assert sum(term["value"] for term in account["terms"] if not term["cut"]) == table[0]["values"][account["code"]]
