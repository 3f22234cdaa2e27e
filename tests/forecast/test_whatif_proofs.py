"""Statuses proved with tie-breaks, against the standings of every outcome. The events are invented."""

import random

import pytest

import tiebreak
from tests.support.forecasts import CARDS, MATCHES, PLAIN, check, check_routes, each_outcome, invented
from tiebreak.forecast import counting_scenarios as run
from tiebreak.forecast import proofs

LISTS = ["BH/C1,BH,SB", "BH/M1,WIN", "SB,KS", "AOB,BH", "FB,DE", "MM,SOLK,CUM", "MED", "SB/C1,BH", "TPN", "BH/C2,PS"]


@pytest.mark.parametrize("book", [book.name for book in tiebreak.rules().rulebooks])
def test_no_false_status_and_more_than_the_score_proves(book, monkeypatch):
    monkeypatch.setattr(run, "_SMALL", 0)
    monkeypatch.setattr(run, "_MOST_ENUMERATED", 0)
    monkeypatch.setattr(proofs, "_BATCH", 3)
    gained = []

    def watched(prepared, games, by_score, top):
        found = proofs.with_tiebreaks(prepared, games, by_score, top)
        gained.append(((found.best > top) != (by_score.best > top)).any())
        gained.append(((found.worst > top) != (by_score.worst > top)).any())
        return found

    monkeypatch.setattr(run, "with_tiebreaks", watched)
    rng, scores = random.Random(book), CARDS if book.startswith("mtg") else PLAIN
    for codes in [None, None, *rng.sample(LISTS, 4)]:
        all_play_all = rng.random() < 0.25
        players = 6 if all_play_all else rng.randint(9, 15)
        games, field, kind = invented(rng.randrange(10**6), players, 4, 3, scores, all_play_all)
        options = {"rules": book, "tiebreaks": codes}
        event, outcomes = tiebreak.tournament(games, field, **kind), each_outcome(games, field, kind, scores, **options)
        for top in (1, 2, 4, 5):
            result = tiebreak.whatif(event, top=top, samples=2, **options)
            assert not result.exact
            check(result, outcomes, top, sound_only=True)
        focus = tiebreak.whatif(event, top=3, samples=2, player=rng.choice(field).id, **options).focus
        places = [table[focus.player.id] for table in outcomes.values()]
        statuses = {each.status for each in focus.after.values()}
        assert "clinched" not in statuses or min(places) <= 3
        assert "eliminated" not in statuses or max(places) > 3
    assert any(gained)


HOUSE = 'version = 1\nname = "Invented"\nbase = "fide-2026"\ntiebreaks = ["BH/C1", "SB", "PS"]\n'
KINDS = {
    "chess": (PLAIN, {"tiebreaks": "BH/C1,BH,SB,PS"}),
    "score alone": (PLAIN, {"tiebreaks": "PTS"}),
    "a list that cannot be bounded": (PLAIN, {"tiebreaks": "DE,BH"}),
    "own results first": (PLAIN, {"tiebreaks": "WIN,AOB"}),
    "US Chess": (PLAIN, {"rules": "us-chess"}),
    "Magic": (CARDS, {"rules": "mtg"}),
    "teams": (MATCHES, {"tiebreaks": "BH,EDE"}),
    "a category": (PLAIN, {"tiebreaks": "BH,SB", "only": "sex=f"}),
    "house rules": (PLAIN, {"rules": HOUSE + 'scoring = "3-1-0"\n'}),
    "points taken away": (PLAIN, {"rules": HOUSE + "[points]\nforfeit_loss = -1\nzero_bye = -1\n"}),
    "game points first": (MATCHES, {"tiebreaks": "PTS:GP,BH"}),
}


def searched_and_counted(kind, seed, folder, monkeypatch):
    """Forecasts from one sample, so that all rests on proofs and the search, and the ranks in every outcome."""
    scores, options = KINDS[kind]
    if "\n" in options.get("rules", ""):
        (folder / "house.toml").write_text(options["rules"])
        options = {"rules": folder / "house.toml"}
    all_play_all = seed == 0  # there, some have two games left
    games, field, system = invented(seed, 6 if all_play_all else 10 + 2 * seed, 4, 4, scores, all_play_all)
    field = [player._replace(sex="m" if player.number % 3 == 0 else "f") for player in field]
    monkeypatch.setattr(run, "_SMALL", 0)
    monkeypatch.setattr(run, "_MOST_ENUMERATED", 0)
    event = tiebreak.tournament(games, field, **system)
    forecasts = [tiebreak.whatif(event, top=top, samples=1, **options) for top in (1, 2, 3, 5)]
    return games, forecasts, each_outcome(games, field, system, scores, **options)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("kind", KINDS)
def test_proofs_by_cases_and_short_routes_hold_in_every_outcome(kind, seed, tmp_path, monkeypatch):
    games, forecasts, outcomes = searched_and_counted(kind, seed, tmp_path, monkeypatch)
    for forecast in forecasts:
        check(forecast, outcomes, forecast.top, sound_only=True)
        check_routes(forecast, games, outcomes)


def test_cases_prove_what_the_bounds_alone_do_not(tmp_path, monkeypatch):
    proved = []
    rule_out = run.Run.rule_out
    monkeypatch.setattr(run.Run, "rule_out", lambda *given: (proved.append(given[2]), rule_out(*given)))
    for seed in range(6):
        _, forecasts, outcomes = searched_and_counted("chess", seed, tmp_path, monkeypatch)
        for forecast in forecasts:
            check(forecast, outcomes, forecast.top, sound_only=True)
            assert all(
                None not in (each.route_in, each.route_out) for each in forecast.players if each.status == "open"
            )
    assert set(proved) == {True, False}
