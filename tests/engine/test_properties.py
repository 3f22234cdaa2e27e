"""What must hold for every event."""

import random

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

import tiebreak
from tests.support import generate
from tests.support.answers import ranks
from tests.support.differential import MANDATORY
from tiebreak.engine.context import Context, Scenarios
from tiebreak.engine.ranking import rank, refinements
from tiebreak.engine.ties import Places
from tiebreak.event.results import Outcome
from tiebreak.ranking.defaults import prepare

seeds = st.integers(0, 10**6)
editions = st.sampled_from(["fide-2026", "fide-2024", "fide-2009"])
ANONYMOUS = [code for code in MANDATORY if not code.startswith("TPN")]
SUMS = [code for code in MANDATORY if code.startswith(("BH", "FB", "SB", "PS", "KS", "W", "B", "REP", "STD"))]


@given(seeds, editions)
def test_renumbering_changes_no_value_and_no_rank(seed, rules):
    rng = random.Random(seed)
    cards, ratings = generate.swiss_cards(rng, 11, 5, upsets=0.15), generate.rated(rng, 11)
    new = {0: 0} | dict(zip(cards, rng.sample(range(1, 60), 11), strict=True))
    renumbered = {new[p]: [(new[o], *rest) for o, *rest in cards[p]] for p in rng.sample(list(cards), 11)}
    texts = generate.trf(cards, ratings), generate.trf(renumbered, {new[p]: r for p, r in ratings.items()})
    codes = rng.sample(ANONYMOUS, len(ANONYMOUS))
    before, after = (tiebreak.standings(tiebreak.read(t.encode()), tiebreaks=codes, rules=rules) for t in texts)
    assert {new[int(r.id)]: (r.rank, r.values) for r in before} == {int(r.id): (r.rank, r.values) for r in after}


@given(seeds, editions, st.booleans())
def test_the_kept_terms_add_up_to_the_value_in_the_table(seed, rules, all_play_all):
    text = generate.round_robin(seed, 7) if all_play_all else generate.swiss(seed, 9, 5, upsets=0.2)
    event = tiebreak.read(text.encode())
    for row in tiebreak.standings(event, tiebreaks=SUMS, rules=rules)[::4]:
        for account in tiebreak.explain(event, row.id, tiebreaks=SUMS, rules=rules).players[0].tiebreaks:
            assert sum(term.value for term in account.terms if not term.cut) == row.values[account.code]
            assert all(term.reason and "{" not in term.reason for term in account.terms)


@given(seeds, editions)
def test_a_scenario_in_a_batch_equals_the_same_scenario_alone(seed, rules):
    rng = random.Random(seed)
    event = tiebreak.read(generate.swiss(seed, 10, 4, upsets=0.1).encode())
    prepared = prepare(event.section(), {"rules": rules, "tiebreaks": rng.sample(MANDATORY, 12)})
    games = [(p, r) for p, r in np.argwhere(prepared.cards.has(Outcome.WIN)).tolist()][:5]
    alone = []
    for _ in range(6):
        changes = {}
        for player, round_ in games:
            opponent, outcome = int(prepared.cards.opponent[player, round_]), rng.randrange(3)
            for me, other, mine in ((player, opponent, outcome), (opponent, player, 2 - outcome)):
                changes[me, round_] = (other, prepared.cards.entry(me, round_)[1]._replace(outcome=Outcome(mine)))
        alone.append((alone[-1] if alone else prepared.cards).changed(changes))
    if not games:
        return
    player, round_ = np.array(list(changes)).T
    scenarios = Scenarios(player, round_, np.stack([cards.result[player, round_] for cards in alone], axis=1))
    batch, places = Context(prepared.ledger(alone[-1]), scenarios), Places(10, len(alone), 10, None)
    list(refinements(batch, prepared.steps, places))
    for scenario, cards in enumerate(alone):
        columns = rank(Context(prepared.ledger(cards)), prepared.steps)
        assert places.place[scenario, :-1].tolist() == columns[-1].after.tolist()
        for column in (each for each in columns if each.step.tiebreak.value):
            in_batch = column.step.calculate(batch).values.at(np.arange(10), 0, scenario)
            assert in_batch.numbers() == column.values.numbers()


@given(seeds)
def test_ranks_follow_the_values(seed):
    table = tiebreak.standings(tiebreak.read(generate.swiss(seed, 14, 4).encode()), tiebreaks="AOB,ARO/C2,WIN")
    keys = {row.id: [(v is not None, v or 0) for v in row.values.values()] for row in table}
    assert ranks(table) == {id_: 1 + sum(other > key for other in keys.values()) for id_, key in keys.items()}
