import json

import pytest

from tests.support.cases import CASES, unavailable
from tests.support.frozen.answers import DIGESTS, digests_of

FROZEN = json.loads(DIGESTS.read_text("utf-8"))


@pytest.mark.parametrize("name", FROZEN)
def test_a_case_gives_the_same_figures(name):
    if not (CASES / name).exists():
        unavailable(f"The case {name} (set TIEBREAK_CASES)")
    found = digests_of(name)
    assert {command: found.get(command) for command in FROZEN[name]} == FROZEN[name]
