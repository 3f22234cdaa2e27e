"""What is said about a ranking, and at which level. The events are invented."""

import re
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

import tiebreak
from tests.support.cases import EXAMPLES
from tests.support.reading import with_changed
from tiebreak.event.games import Games
from tiebreak.event.published import Published
from tiebreak.event.results import Outcome
from tiebreak.messages.wording import _SUBJECTS, SENTENCES


def said(result):
    return {notice.code: notice.level for notice in result.notices}


def circle(players, rounds, **settings):
    """So many rounds of an all-play-all of an even field, in which the lower number wins."""
    games = []
    for round_ in range(rounds):
        seats = [0, *(1 + (at + round_) % (players - 1) for at in range(players - 1))]
        for at in range(players // 2):
            first, second = sorted((seats[at], seats[-1 - at]))
            games.append((round_ + 1, str(first + 1), str(second + 1), "1-0"))
    return tiebreak.tournament(games, **settings)


def test_a_clean_file_has_no_question_and_no_warning():
    assert tiebreak.standings(tiebreak.read(EXAMPLES / "open.trf")).warnings == ()


@pytest.mark.parametrize(
    ("players", "rounds", "scheduled", "code", "level"),
    [
        (6, 5, None, "taken-as-round-robin", "note"),
        (6, 10, None, "taken-as-round-robin", "note"),
        (6, 4, None, "taken-as-swiss", "note"),
        (8, 5, None, "taken-as-swiss", "note"),
        (60, 15, None, "taken-as-swiss", "note"),
        (10, 8, None, "system-most-met", "question"),
        (6, 7, None, "system-uneven-meetings", "question"),
        (10, 3, 9, "system-many-rounds", "question"),
        (24, 14, None, "system-many-rounds", "question"),
    ],
)
def test_the_guessed_system_is_a_question_only_where_the_evidence_is_thin(players, rounds, scheduled, code, level):
    event = circle(players, rounds)
    event = with_changed(event, declared=event.section().declared._replace(rounds=scheduled))
    (notice,) = (each for each in tiebreak.standings(event).notices if each.setting == "system")
    assert (notice.code, notice.level) == (code, level)
    assert [answer.value for answer in notice.answers] == (["round-robin", "swiss"] if level == "question" else [])
    for answer in notice.answers:
        assert f"--system {answer.value}" in notice.message
        assert "question" not in said(tiebreak.standings(event, system=answer.value)).values()


def test_a_bye_without_a_value_is_a_question_until_something_settles_it():
    games = [(1, "Ann", "Bob", "1-0"), (1, "Cy", None, "full-bye")]
    event = tiebreak.tournament(games, system="swiss")
    unvalued = event.section().cards.mapped(
        lambda r: r._replace(outcome=Outcome.UNVALUED_BYE) if r.outcome == Outcome.FULL_BYE else r
    )
    event = with_changed(event, games=Games.of(unvalued))
    asked = tiebreak.standings(event).as_json()["notices"][0]
    assert (asked["code"], asked["level"], asked["setting"]) == ("bye-without-value", "question", "bye")
    assert "Cy in round 1" in asked["message"]
    assert "--bye win, --bye draw or --bye loss" in asked["message"]
    assert said(tiebreak.standings(event, bye="draw")) == {"bye-as-given": "note"}
    assert said(tiebreak.standings(event, rules="mtg")) == {"bye-by-rulebook": "note", "no-game-scores": "note"}


@pytest.mark.parametrize(("totals", "level"), [((4, 2, 1, 0), "warning"), ((3, 2, 4, 0), "question")])
def test_a_wrong_total_is_a_question_if_using_it_would_change_a_place(totals, level):
    event = circle(4, 3, system="round-robin")
    by_id = tuple(totals[int(player.id) - 1] for player in event.players)
    event = with_changed(event, published=Published(totals=by_id))
    assert said(tiebreak.standings(event)) == {"wrong-total": level}
    audit = tiebreak.audit(event)
    assert (said(audit), len(audit.differences)) == ({}, 1)


def test_match_scores_under_assumed_chess_rules_are_a_question_that_each_answer_settles():
    event = tiebreak.tournament([(1, "Ann", "Bob", "2-1"), (1, "Cy", "Di", "2-0")], system="swiss", teams=False)
    (asked,) = tiebreak.standings(event).notices
    assert (asked.code, asked.level, len(asked.answers)) == ("match-scores", "question", 3)
    assert all(tiebreak.standings(event, rules=answer.value).warnings == () for answer in asked.answers)


def test_every_result_has_its_notices_in_order_and_its_warnings_without_the_notes():
    event = circle(8, 3)
    results = [
        tiebreak.standings(event, tiebreaks="ARO"),
        tiebreak.explain(event, "1", tiebreaks="ARO"),
        tiebreak.audit(event, bye="win"),
        tiebreak.compare(event, tiebreaks=["ARO", "BH"]),
        tiebreak.whatif(event, after_round=2),
    ]
    for result in results:
        assert [notice.level for notice in result.notices] == ["warning", "note"]
        assert result.warnings == (result.notices[0].message,)
        assert [each["code"] for each in result.as_json()["notices"]] == list(said(result))
    assert said(tiebreak.progressive(["W W", "W"])) == {"sheets-differ-in-length": "warning"}
    assert tiebreak.buchholz("1 2 2", results="W W L", score=1).as_json()["notices"][0]["setting"] == "score"
    assert tiebreak.rules().as_json()["notices"] == []


def test_every_code_has_a_sentence():
    source = "".join(path.read_text("utf-8") for path in Path(tiebreak.__file__).parent.glob("**/*.py"))
    codes = set(re.findall(r'\b(?:note|warning|question|Lack)\("([a-z-]+)"', source))
    assert codes
    assert codes <= set(SENTENCES)


def test_no_code_or_phrase_is_worded_twice():
    codes = Counter(code for subject in _SUBJECTS for code in subject.SENTENCES)
    phrases = Counter(name for subject in _SUBJECTS for name in subject.PHRASES)
    assert [name for counted in (codes, phrases) for name, count in counted.items() if count > 1] == []


def test_a_row_has_the_players_details_or_none():
    details = {
        "title": "FM",
        "federation": "NOR",
        "fide_id": "15",
        "sex": "f",
        "born": 1990,
        "club": "Oak",
        "group": "U12",
    }
    players = [tiebreak.Player("1", "Ann", **details), tiebreak.Player("2", "Bob")]
    table = tiebreak.standings(tiebreak.tournament([(1, "1", "2", "1-0")], players))
    for row, plain, expected in zip(
        table, table.as_json()["standings"], (details, dict.fromkeys(details)), strict=True
    ):
        assert {key: getattr(row, key) for key in details} == {key: plain[key] for key in details} == expected


@pytest.mark.parametrize("rules", ["fide-2026", "fide-2009"])
@pytest.mark.parametrize("win", [2, 10, 11, 2769, 2770, 10**6])
def test_the_narrowest_type_gives_what_unbounded_integers_give(monkeypatch, rules, win):
    # Over five rounds, these wins lie on both sides of the steps from 16 to 32 bits and from 32 to 64.
    event = tiebreak.read(EXAMPLES / "open.trf")
    options = {"rules": rules, "scoring": f"{win}-1-0", "tiebreaks": "BH,SB,AOB,PS,KS,FB,SOSOS,OCUM"}
    narrow = list(tiebreak.standings(event, **options))
    monkeypatch.setattr("tiebreak.engine.ledger.fitting", lambda _: np.dtype(object))
    assert list(tiebreak.standings(event, **options)) == narrow


@pytest.mark.parametrize(
    ("result", "tiebreaks", "expected"),
    [("1-0", "OMW,GW", {"no-game-scores": "note"}), ("2-1", "OMW,GW", {}), ("1-0", "OMW", {})],
)
def test_game_win_percentages_say_when_no_game_scores_were_read(result, tiebreaks, expected):
    event = tiebreak.tournament([(1, "Ann", "Bob", result), (1, "Cy", "Di", "1-0")], system="swiss", teams=False)
    assert said(tiebreak.standings(event, rules="mtg", tiebreaks=tiebreaks)) == expected
