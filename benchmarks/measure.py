"""Running and timing whole processes."""

import statistics
import subprocess
import sys
from typing import NamedTuple

# A shared core changes its speed by half within a minute, so runs are compared within a turn, and the median counts.
TURNS = 21


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output: str
    processor: float  # seconds, which other work on the machine disturbs less


# A child's peak memory starts from its parent's, so a small process of its own starts and times each run.
_LAUNCHER = """
import os, sys, time
started = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
spent = usage.ru_utime + usage.ru_stime
print(time.perf_counter() - started, spent, usage.ru_maxrss, os.waitstatus_to_exitcode(status), file=sys.stderr)
"""


def python(*arguments: object, status: int = 0) -> Run:
    """One run of Python, with its peak memory. The output of a run that is meant to fail is its message."""
    command = [sys.executable, "-S", "-c", _LAUNCHER, sys.executable, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    seconds, processor, memory, ended = done.stderr.split()[-4:]
    if int(ended) != status:
        raise SystemExit(f"{arguments} failed: {done.stderr}")
    megabytes = int(memory) / (2**20 if sys.platform == "darwin" else 2**10)
    return Run(float(seconds), megabytes, done.stderr if status else done.stdout, float(processor))


def in_turns(repeats: int, *commands: list[object]) -> list[list[Run]]:
    """The commands take turns, so that a busy moment does not fall on one of them alone."""
    return [[python(*command) for command in commands] for _ in range(repeats)]


def medians(repeats: int, *commands: list[object]) -> list[Run]:
    """Each command's median time, and its least processor time, which other work on the machine can only add to."""
    return [
        Run(
            statistics.median(run.seconds for run in runs),
            max(run.megabytes for run in runs),
            runs[0].output,
            min(run.processor for run in runs),
        )
        for runs in zip(*in_turns(repeats, *commands), strict=True)
    ]


class Report:
    def __init__(self) -> None:
        self.missed: list[str] = []

    def line(self, work: str, measured: str, target: str = "", met: bool = True) -> None:
        self.missed += [work] * (not met)
        print(f"| {work} | {measured} | {target}{'' if met else ' (MISSED)'} |", flush=True)
