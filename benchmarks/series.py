"""A season against one plain run."""

import json
import random
from pathlib import Path

from benchmarks.measure import Report, medians
from benchmarks.suites import TIEBREAK, saved, swiss
from tests.support import generate


def _word(rng: random.Random) -> str:
    return "".join(rng.choice("bcdfghklmnprstvz") + rng.choice("aeiou") for _ in range(4)).title()


def series(folder: Path, report: Report) -> None:
    """Each event draws its players from 1,000, who have no FIDE ids and share 100 forenames."""
    rng = random.Random(1)
    forenames = [_word(rng) for _ in range(100)]
    pool = [f"{_word(rng)}, {rng.choice(forenames)}" for _ in range(1000)]
    files, attended = [], 0
    for event in range(50):
        cards, names = generate.swiss_cards(rng, 200, 9, upsets=0.02), rng.sample(pool, 200)
        attended += sum(any(result != "Z" for _, _, result in card) for card in cards.values())
        lines = [generate.player_line(number, card, 2400 - number, names[number - 1]) for number, card in cards.items()]
        files.append(saved(folder, f"event-{event}.trf", "\n".join([f"012 Event {event}", "042 2026/06/01", *lines])))
    plain, season = medians(
        5,
        [*TIEBREAK, "standings", swiss(folder, 200, 9), "--format", "json"],
        [*TIEBREAK, "series", *files, "--points", "12,10,8,7,6,5,4,3,2,1", "--best", 8, "--format", "json"],
    )
    entries = sum(row["played"] for row in json.loads(season.output)["standings"])
    ratio = season.seconds / plain.seconds
    report.line(
        "A series of 50 events of 200 × 9, against one plain run",
        f"{season.seconds:.2f} s against {plain.seconds:.2f} s: {ratio:.1f} times; {season.megabytes:.0f} MB",
        "10 times, 300 MB",
        entries == attended and ratio < 10 and season.megabytes < 300,
    )
