"""Ordinary inputs that the defaults must get right."""

import pytest

from tests.support import expectations


@pytest.mark.parametrize("name", expectations.file_names("plain"))
def test_an_ordinary_input_gives_the_expected_result(cli, name):
    expectations.check(cli, "plain", name)
