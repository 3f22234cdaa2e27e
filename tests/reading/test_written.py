"""Invented events in random layouts, dialects, languages, containers and clutter are read back to the same games."""

import random

import pytest

from tests.support.written.containers import CSV
from tests.support.written.events import SWISS, invent
from tests.support.written.files import LAYOUTS, File, written
from tests.support.written.habits import Habits
from tests.support.written.languages import ENGLISH
from tests.support.written.lists import result_column
from tests.support.written.verdicts import READ_BACK, WRONG, verdict

SEEDS = range(300)


@pytest.fixture(scope="module")
def files():
    return {seed: written(seed) for seed in SEEDS}


@pytest.fixture(scope="module")
def verdicts(files):
    return {seed: verdict(file) for seed, file in files.items()}


def test_the_seeds_reach_every_layout(files):
    assert {file.layout for file in files.values()} == {layout.name for layout in LAYOUTS}


def test_none_is_wrong_in_silence(verdicts):
    wrong = {seed: cause for seed, (kind, cause) in verdicts.items() if kind == WRONG}
    assert not wrong, "See one with: python -m tests.support.written --show SEED"


def test_at_least_95_in_100_read_back(verdicts):
    others = {seed: cause for seed, (kind, cause) in verdicts.items() if kind != READ_BACK}
    assert len(others) <= 0.05 * len(SEEDS), others


@pytest.mark.parametrize(
    "change", [{"result": "+"}, {"colour": "-"}, {"opponent": 0}], ids=["result", "colour", "opponent"]
)
def test_the_comparison_sees_one_changed_game(change):
    rng = random.Random(1)
    event = invent(rng, ENGLISH, SWISS, unplayed=False)
    page = result_column(rng, event, Habits(ENGLISH, "½"))
    sheets = {"Sheet1": page.tables[0].heading + page.tables[0].body}
    file = File("", "", event, page, sheets, CSV[0].save(sheets).encode())
    assert verdict(file).kind == READ_BACK
    event.cards[1][0] = event.cards[1][0]._replace(**change)
    assert verdict(file).kind == WRONG
