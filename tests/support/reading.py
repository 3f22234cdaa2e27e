"""Reading a table that is given as text."""

from dataclasses import replace

import pytest

import tiebreak


def read(content, **options):
    return tiebreak.read(content if isinstance(content, bytes) else content.encode(), **options)


def refusal(content, **options):
    with pytest.raises(tiebreak.InputError) as caught:
        read(content, **options)
    return str(caught.value)


def with_changed(event, **parts):
    """An event that no file gives."""
    return replace(event, as_read=(replace(event.section(), **parts),))
