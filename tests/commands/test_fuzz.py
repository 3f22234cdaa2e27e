"""A quick seeded run of the fuzzer."""

import signal

import pytest

import tiebreak
from tests.support.fuzz.running import run
from tests.support.fuzz.samples import FILES
from tests.support.fuzz.targets import SHARES, TARGETS


@pytest.mark.parametrize("target", TARGETS)
def test_only_results_and_refusals(target):
    tally = run(target, 0, range(20 * SHARES[target]))
    assert tally.failures == {}
    assert tally.outcomes["results"] > 0 < tally.outcomes["refusals"]


def test_the_fuzzer_notices_a_crash(monkeypatch):
    monkeypatch.setitem(TARGETS, "broken", lambda rng: 1 / 0)
    (failure,) = run("broken", 0, range(2)).failures.values()
    assert "ZeroDivisionError" in failure


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="Windows has no timer of processor time")
def test_the_fuzzer_stops_an_endless_input(monkeypatch):
    monkeypatch.setitem(TARGETS, "endless", lambda rng: any(rng.random() > 1 for _ in iter(int, 1)))
    assert run("endless", 0, range(1), longest=0.05).outcomes == {"too slow": 1}


@pytest.mark.parametrize("kind", FILES)
def test_the_samples_are_valid(kind):
    """One that is refused as it stands would test little but the refusal."""
    for text in FILES[kind]:
        assert len(tiebreak.standings(tiebreak.read(text.encode(), event=1))) > 1
