"""Small files as people type them, each standing for a kind of fault."""

import pytest

from tests.support import expectations


@pytest.mark.parametrize("name", expectations.file_names("awkward"))
def test_an_awkward_file_gives_the_expected_result(cli, name):
    expectations.check(cli, "awkward", name)
