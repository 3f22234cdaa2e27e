"""Real files as clubs and smaller programs published them."""

import pytest

from tests.support import expectations


@pytest.mark.parametrize("name", expectations.file_names("wild"))
def test_a_file_from_the_wild_gives_the_expected_result(cli, name):
    expectations.check(cli, "wild", name)
