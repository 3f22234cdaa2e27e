"""A quick seeded run of the fuzzer."""

import pytest

from tests import fuzz


@pytest.mark.parametrize("target", fuzz.TARGETS)
def test_only_results_and_refusals(target):
    outcomes, crashes = fuzz.run(target, range(150))
    assert crashes == []
    assert outcomes["results"] > 5 < outcomes["refusals"]


def test_the_fuzzer_notices_a_crash(monkeypatch):
    monkeypatch.setitem(fuzz.TARGETS, "broken", lambda rng: 1 / 0)
    assert "ZeroDivisionError" in fuzz.run("broken", range(1))[1][0]
