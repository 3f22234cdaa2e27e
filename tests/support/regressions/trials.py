"""The files to try, each with its command and what is known to be right."""

import runpy
from typing import NamedTuple

from tests.support import expectations
from tests.support.cases import CASES
from tests.support.written.files import written

FOLDERS = ("plain", "awkward", "wild", "layouts", "sections", "games")
NO_FIGURES = expectations.ASKING | {"says", "never_says", "quiet", "note"}
ORDINARY = CASES.parent / "tools" / "ordinary.py"


class Trial(NamedTuple):
    name: str
    folder: str
    arguments: list
    expected: dict


def shared():
    for folder in FOLDERS:
        for name, expected in expectations.entries(folder).items():
            if figures := {key: value for key, value in expected.items() if key not in NO_FIGURES}:
                yield Trial(f"{folder}/{name}", str(CASES / folder), expectations.arguments(name, expected), figures)


def _saved(folder, name, data, points, *options):
    (folder / name).write_bytes(data)
    expected = {"points": {player: float(total) for player, total in points}}
    return Trial(name, str(folder), ["standings", name, "--format", "json", *options], expected)


def generated(folder, seeds):
    for seed in seeds:
        file = written(seed)
        points = [(file.event.name(player), file.event.points(player)) for player in file.event.cards]
        yield _saved(folder, f"written-{seed}", file.data, points)


def ordinary(folder, seeds):
    """From the generator that comes with the shared cases. A bye that its file leaves open is worth a win."""
    make = runpy.run_path(str(ORDINARY))["make"] if ORDINARY.exists() else None
    for seed in seeds if make else ():
        text, habits, points, _ = make("regressions", seed)
        options = ["--bye", "win"] if habits.get("open_bye") else []
        if len(dict(points)) == len(points):  # the expected points go by name
            yield _saved(folder, f"ordinary-{seed}", text.encode(), points, *options)
