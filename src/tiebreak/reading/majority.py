"""The test by which a reader judges a column or a table, so that a few slips do not change what it is taken for."""

from collections.abc import Iterable


def mostly(answers: Iterable[object]) -> bool:
    """Whether more than half of them are true. With none at all, it is not so."""
    truths = list(map(bool, answers))
    return 2 * sum(truths) > len(truths)
