"""The published events of scored games, tables and top cuts."""

import pytest

from tests.support.expectations import check, file_names


@pytest.mark.parametrize("name", file_names("games"))
def test_a_published_event(cli, name):
    check(cli, "games", name)
