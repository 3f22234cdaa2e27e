"""The shapes that real files have."""

import pytest

from tests.support import expectations


@pytest.mark.parametrize("name", expectations.file_names("layouts"))
def test_a_shared_layout_gives_the_expected_result(cli, name):
    expectations.check(cli, "layouts", name)
