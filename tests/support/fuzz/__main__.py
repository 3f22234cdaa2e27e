"""`python -m tests.support.fuzz 150000` gives that many mutated inputs, and fails if any crashes or takes long."""

import argparse
import os
import sys
import time
from concurrent.futures import ProcessPoolExecutor

from tests.support.fuzz.running import Tally, give, run
from tests.support.fuzz.targets import SHARES, TARGETS

LONGEST = 3  # seconds of processor time; an ordinary input takes a hundredth, and the first one's imports up to one
BATCH = 250  # inputs, few enough that the processes finish together


def arguments():
    parser = argparse.ArgumentParser(prog="python -m tests.support.fuzz", description=__doc__)
    parser.add_argument("inputs", type=int, nargs="?", default=10_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--processes", type=int, default=os.cpu_count())
    parser.add_argument("--only", action="append", choices=TARGETS, metavar="TARGET")
    parser.add_argument("--again", type=int, metavar="NUMBER", help="give one input of a target, with its traceback")
    return parser.parse_args()


def line(name, tally):
    counts = ", ".join(f"{count:,} {outcome}" for outcome, count in sorted(tally.outcomes.items(), reverse=True))
    return f"{name}: {counts}; {tally.seconds:.0f} s of processor time, the slowest {tally.slowest:.2f} s"


def main():
    asked, began, total = arguments(), time.monotonic(), Tally()
    names = asked.only or list(TARGETS)
    if asked.again is not None:
        return give(names[0], asked.seed, asked.again)
    turns = [name for name in names for _ in range(SHARES[name])]
    with ProcessPoolExecutor(asked.processes) as pool:
        batches = {}
        for name in names:
            numbers = range(
                sum(len(range(at, asked.inputs, len(turns))) for at, each in enumerate(turns) if each == name)
            )
            batches[name] = [
                pool.submit(run, name, asked.seed, numbers[at : at + BATCH], LONGEST) for at in numbers[::BATCH]
            ]
        for name in names:
            tally = Tally()
            for batch in batches[name]:
                tally.add(batch.result())
            print(line(name, tally), *tally.failures.values(), sep="\n  ", flush=True)
            total.add(tally)
    print(line(f"{total.outcomes.total():,} inputs from seed {asked.seed} in {time.monotonic() - began:.0f} s", total))
    return bool(total.failures)


if __name__ == "__main__":
    sys.exit(main())
