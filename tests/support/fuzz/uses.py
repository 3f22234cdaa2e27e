"""An input that was accepted must also be usable."""

import json
from contextlib import suppress

import tiebreak
from tests.support.fuzz.samples import BOOKS, CODES, FUNDS, VALUES

SHEETS = ["table", "csv", "html", "markdown", "xlsx"]
MOST_OUTCOMES = 3**11  # an exact forecast may count 3**13, which takes seconds by design


class LongForecastError(Exception):
    pass


def as_json(result):
    return json.dumps(result.as_json(), allow_nan=False)


def use(rng, event, **given):
    chosen = [{}, {}, {}, {"rules": rng.choice(BOOKS)}, {"tiebreaks": rng.sample(CODES, 2)}, {"system": "round-robin"}]
    options = rng.choice(chosen) | given
    table = tiebreak.standings(event, **options)
    as_json(table)
    if isinstance(table, tiebreak.Sections):
        tiebreak.export(table, rng.choice(SHEETS))
        table = rng.choice(list(table.values()))
    if len(table) and rng.random() < 0.6:
        rng.choice(FURTHER)(rng, event, table, options)


def exported(rng, event, table, options):
    tiebreak.export(table, rng.choice([*SHEETS, "trf", "trf"]))


def explained(rng, event, table, options):
    as_json(tiebreak.explain(event, table[0].id, table[-1].id, **options))


def audited(rng, event, table, options):
    as_json(tiebreak.audit(event, **options))


def forecast(rng, event, table, options):
    options = {"after_round": table.basis.rounds - 1 if table.basis.has_games else None} | options
    with suppress(LongForecastError):
        as_json(tiebreak.whatif(event, player=table[0].id, samples=50, progress=stop_a_long_one, **options))


def stop_a_long_one(done, total):
    if done > MOST_OUTCOMES:
        raise LongForecastError


def narrowed(rng, event, table, options):
    as_json(tiebreak.standings(event, only=rng.choice(VALUES["only"]), show=rng.choice(VALUES["show"]), **options))


def awarded(rng, event, table, options):
    fund = None if event.fund else rng.choice(FUNDS).encode()
    use_prizes(rng, tiebreak.prizes(event, fund=fund, player=table[-1].id, **options))


def use_prizes(rng, prizes):
    as_json(prizes)
    tiebreak.export(prizes, rng.choice(SHEETS))


def in_clubs(rng, event, table, options):
    clubs = tiebreak.clubs(event, best=2, by=rng.choice(["club", "club", "federation"]), **options)
    tiebreak.export(clubs, rng.choice(["json", *SHEETS]))


def in_a_series(rng, event, table, options):
    other = b"Rank,Name,Points\n1,Ann,3\n2,Ada Lin,2\n3,B,1\n"
    series = tiebreak.series([event, other], points=rng.choice([None, "12,10,8"]), **options)
    tiebreak.export(series, rng.choice(["json", *SHEETS]))


def saved_and_reopened(rng, event, table, options):
    as_json(tiebreak.standings(tiebreak.read(tiebreak.save(event, **options).content)))


FURTHER = [
    exported,
    exported,
    explained,
    audited,
    forecast,
    narrowed,
    awarded,
    in_clubs,
    in_a_series,
    saved_and_reopened,
]
