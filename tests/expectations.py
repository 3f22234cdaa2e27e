"""Checks a folder of files against its `expected.json`, through the command's JSON."""

import json

from tests.conftest import CASES, unavailable

KEYS = {"options", "points", "values", "ranks", "ratings", "rules", "provisional", "players", "ranked"}
KEYS |= {"says", "never_says", "or_says", "system", "partial", "note"}


def entries(folder):
    path = CASES / folder / "expected.json"
    return json.loads(path.read_text("utf-8")) if path.exists() else {}


def file_names(folder, suffix=""):
    """Names for `parametrize`; without the cases, one that skips."""
    return [name for name in entries(folder) if name.endswith(suffix)] or ["(no cases)"]


def check(cli, folder, name):
    expected = entries(folder).get(name)
    if expected is None:
        unavailable(f"The folder of {folder} cases (set TIEBREAK_CASES)")
    assert set(expected) <= KEYS, "An expectation that is not checked"
    path = CASES / folder / name
    ran = cli("standings", path, "--format", "json", *expected.get("options", []))
    if "or_says" in expected:
        # The file's own name must not pass for an explanation.
        asked = questions_or_refusal(ran).replace(str(path), "").replace(path.name, "")
        if any(text in asked for text in expected["or_says"]):
            return
        assert set(expected) - {"or_says", "options"}, f"None of {expected['or_says']} is in {asked!r}"
    check_table(ran.json, expected)
    check_notices(ran.json, expected)


def questions_or_refusal(ran):
    if ran.status:
        return " ".join(ran.err.split())
    return " ".join(notice["message"] for notice in ran.json["notices"] if notice["level"] == "question")


def check_table(table, expected):
    assert table["standings"]
    rows = {row["name"]: row for row in table["standings"]}
    if "points" in expected:
        assert expected.get("partial") or len(table["standings"]) == len(expected["points"])
        points = {name: next(iter(rows[name]["values"].values())) for name in expected["points"] if name in rows}
        assert points == expected["points"]
    for code, values in expected.get("values", {}).items():
        assert {name: rows[name]["values"][code] for name in values} == values
    for key, field in (("ranks", "rank"), ("ratings", "rating")):
        assert {name: rows[name][field] for name in expected.get(key, {})} == expected.get(key, {})
    for key in expected.keys() & {"rules", "provisional", "system"}:
        assert table[key] == expected[key]
    if "players" in expected:
        assert len(table["standings"]) == expected["players"]


def check_notices(table, expected):
    for text in expected.get("says", []):
        assert any(text in notice["message"] for notice in table["notices"])
    for text in expected.get("never_says", []):
        assert not any(text in notice["message"] for notice in table["notices"])
