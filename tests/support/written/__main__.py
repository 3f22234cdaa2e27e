"""Write invented events in random layouts, and count how many are read back."""

import argparse
import sys
from collections import Counter, defaultdict
from pathlib import Path

from tests.support.written.files import written
from tests.support.written.verdicts import QUESTIONED, READ_BACK, WRONG, verdict

KINDS = (READ_BACK, QUESTIONED, WRONG)
TARGET = 0.95  # the share that must read back


def show(seed, path):
    file = written(seed)
    print(f"{file.layout}: {file.description}")
    for name, rows in file.sheets.items():
        print(f"[{name}]", *(" | ".join(row) for row in rows), sep="\n")
    print(": ".join(filter(None, verdict(file))))
    if path:
        path.write_bytes(file.data)


def count(seeds, layout, listed):
    """Prints the counts, and says whether they meet the target."""
    by_layout, failures = defaultdict(Counter), defaultdict(list)
    for seed in seeds:
        file = written(seed)
        if layout in file.layout:
            kind, cause = verdict(file)
            by_layout[file.layout][kind] += 1
            failures[kind].append(f"{seed:5} {file.layout} ({file.description}): {' '.join(cause.split())[:200]}")
    for kind in (WRONG, QUESTIONED):
        if failures[kind]:
            print(f"The first seeds {kind}:", *failures[kind][:listed], "", sep="\n")
    print(f"{'':32}" + "".join(f"{kind:>23}" for kind in KINDS))
    total = sum(by_layout.values(), Counter())
    for name, counts in [*sorted(by_layout.items()), ("all", total)]:
        print(f"{name:32}" + "".join(f"{counts[kind]:23}" for kind in KINDS))
    return not total[WRONG] and total[READ_BACK] >= TARGET * total.total()


def main():
    parser = argparse.ArgumentParser("python -m tests.support.written", description=__doc__)
    parser.add_argument("files", type=int, nargs="?", default=300, help="how many seeds to try")
    parser.add_argument("--start", type=int, default=0, help="the first seed")
    parser.add_argument("--layout", default="", help="read only the layouts with this in their names")
    parser.add_argument("--list", type=int, default=20, help="how many failing seeds of each kind to print")
    parser.add_argument("--show", type=int, metavar="SEED", help="print one file and what became of it")
    parser.add_argument("--save", type=Path, metavar="PATH", help="with --show, also save the file")
    options = parser.parse_args()
    if options.show is not None:
        show(options.show, options.save)
    elif not count(range(options.start, options.start + options.files), options.layout, options.list):
        sys.exit(1)


if __name__ == "__main__":
    main()
