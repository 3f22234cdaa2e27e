"""Checks a folder of files against its `expected.json`, through the command's JSON."""

import json
from contextlib import chdir

import pytest

from tests.support.cases import CASES, unavailable

ASKING = {"run", "options", "or_says"}
KEYS = ASKING | {"points", "partial", "values", "within", "ranks", "ratings", "players", "ranked", "sections"}
KEYS |= {"rules", "provisional", "system", "json", "money", "items", "paid_alike"}
KEYS |= {"says", "never_says", "quiet", "note"}


def entries(folder):
    path = CASES / folder / "expected.json"
    return json.loads(path.read_text("utf-8")) if path.exists() else {}


def file_names(folder, suffix=""):
    """Names for `parametrize`; without the cases, one that skips."""
    return [name for name in entries(folder) if name.endswith(suffix)] or ["(no cases)"]


def arguments(name, expected):
    """The command of a case, to be run in its folder."""
    return [*expected.get("run", ["standings", name, *expected.get("options", [])]), "--format", "json"]


def check(cli, folder, name):
    expected = entries(folder).get(name)
    if expected is None:
        unavailable(f"The folder of {folder} cases (set TIEBREAK_CASES)")
    assert set(expected) <= KEYS, "An expectation that is not checked"
    with chdir(CASES / folder):
        ran = cli(*arguments(name, expected))
    if "or_says" in expected:
        asked = doubts_or_refusal(ran).replace(name, "")  # the file's own name must not pass for an explanation
        if any(text in asked for text in expected["or_says"]):
            return
        assert set(expected) - ASKING, f"None of {expected['or_says']} is in {asked!r}"
    check_answer(ran.json, expected)


def doubts(answer):
    return [notice["message"] for notice in answer["notices"] if notice["level"] != "note"]


def doubts_or_refusal(ran):
    return " ".join(ran.err.split() if ran.status else doubts(ran.json))


def check_answer(answer, expected):
    if expected.keys() & {"points", "values", "ranks", "ratings", "players", "ranked"}:
        check_table(answer["standings"], expected)
    for part, points in expected.get("sections", {}).items():
        (section,) = (each for each in answer["sections"] if part in each["section"])
        check_table(section["standings"], {"points": points})
    if expected.keys() & {"money", "items", "paid_alike"}:
        check_awards(answer["awards"], expected)
    at_the_top = {key: expected[key] for key in expected.keys() & {"rules", "provisional", "system"}}
    for key, value in (at_the_top | expected.get("json", {})).items():
        assert answer[key] == value
    check_notices(answer, expected)


def in_any_order(name):
    return tuple(sorted(name.replace(",", " ").split()))


def by_name(values):
    return {in_any_order(name): value for name, value in values.items()}


def check_table(standings, expected):
    assert standings
    rows = by_name({row["name"]: row for row in standings})
    if "points" in expected:
        assert expected.get("partial") or len(standings) == len(expected["points"])
        points = by_name(expected["points"])
        assert {name: next(iter(rows[name]["values"].values())) for name in points if name in rows} == points
    for code, values in expected.get("values", {}).items():
        found = {name: rows[name]["values"][code] for name in by_name(values)}
        assert found == pytest.approx(by_name(values), rel=0, abs=expected.get("within", 0))
    for key, field in (("ranks", "rank"), ("ratings", "rating")):
        wanted = by_name(expected.get(key, {}))
        assert {name: rows[name][field] for name in wanted} == wanted
    if "players" in expected:
        assert len(standings) == expected["players"]


def check_awards(awards, expected):
    money = {award["name"]: award["money"] for award in awards if award["money"]}
    if "money" in expected:
        assert money == {name: amount for name, amount in expected["money"].items() if amount}
    for name, items in expected.get("items", {}).items():
        assert [item for award in awards if award["name"] == name for item in award["items"]] == items
    if "paid_alike" in expected:
        assert len({money[name] for name in expected["paid_alike"]}) == 1


def check_notices(answer, expected):
    for text in expected.get("says", []):
        assert any(text in notice["message"] for notice in answer["notices"])
    for text in expected.get("never_says", []):
        assert not any(text in notice["message"] for notice in answer["notices"])
    if expected.get("quiet"):
        assert not doubts(answer)
