"""Giving inputs to a target, and counting how they end."""

import random
import signal
import time
import traceback
import warnings
from collections import Counter
from dataclasses import dataclass, field

import tiebreak
from tests.support.fuzz.targets import TARGETS


class TooSlow(BaseException):
    """Not an Exception, so that nothing in the product can take it for a refusal."""


@dataclass
class Tally:
    outcomes: Counter = field(default_factory=Counter)
    failures: dict = field(default_factory=dict)  # by where it was raised, the first input that failed there
    seconds: float = 0
    slowest: float = 0

    def add(self, other):
        self.outcomes += other.outcomes
        self.failures = other.failures | self.failures
        self.seconds += other.seconds
        self.slowest = max(self.slowest, other.slowest)


def give(name, seed, number):
    """One input, which these three always make again."""
    with warnings.catch_warnings(action="error", category=RuntimeWarning):
        TARGETS[name](random.Random(f"{name} {seed} {number}"))


def run(name, seed, numbers, longest=None):
    """`longest` stops an input after so many seconds of processor time."""
    tally = Tally()
    for number in numbers:
        outcome, began = "results", time.process_time()
        try:
            _stop_after(longest)
            give(name, seed, number)
        except tiebreak.TiebreakError:
            outcome = "refusals"
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # a panic in a compiled library is no Exception either
            outcome = "too slow" if isinstance(error, TooSlow) else "crashes"
            frames = traceback.extract_tb(error.__traceback__)[-4:]
            where = " < ".join(f"{frame.filename.rpartition('/')[2]}:{frame.lineno}" for frame in reversed(frames))
            tally.failures.setdefault(
                where, f"--seed {seed} --only '{name}' --again {number}: {error!r:.150} at {where}"
            )
        finally:
            _stop_after(longest and 0)
        seconds = time.process_time() - began
        tally.add(Tally(Counter([outcome]), {}, seconds, seconds))
    return tally


def _stop_after(seconds):
    if seconds is not None and hasattr(signal, "setitimer"):  # Windows has no such timer
        signal.signal(signal.SIGPROF, _too_slow)
        signal.setitimer(signal.ITIMER_PROF, seconds)


def _too_slow(*_):
    raise TooSlow
