"""Statuses proved with tie-breaks, against the standings of every outcome. The events are invented."""

import random

import pytest

import tiebreak
from tests.test_whatif import CARDS, PLAIN, check, each_outcome, invented
from tiebreak.analysis.whatif import proofs, run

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
