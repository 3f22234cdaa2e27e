"""A settings file is checked against its model, and a refusal names the key."""

import re
from fractions import Fraction

import pytest

from tiebreak.event.settings_files import ExactNumber, SettingsFile, Table, Text, read_settings
from tiebreak.messages.errors import InputError


class Prize(Table):
    name: Text = ""
    money: list[ExactNumber]


class Prizes(SettingsFile):
    year: int = 2000
    prize: list[Prize]


def read(text):
    return read_settings(f"version = 1\n{text}", Prizes, 1)


def test_numbers_are_exact():
    assert read("[[prize]]\nmoney = [0.1, 1_000.5, 3]").prize[0].money == [Fraction(1, 10), Fraction(2001, 2), 3]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "prize is missing."),
        ('year = "2001"', "year must be a whole number."),
        ("money = [1]", "unknown key 'money'. It belongs under a [[prize]]."),
        ("[[prize]]\nyear = 2001", "prize 1: unknown key 'year'. It belongs above the first table."),
        ("[[prize]]\nmoney = [1]\n[[prize]]\nmony = [1]", "prize 2: unknown key 'mony'. Did you mean money?"),
        ('[[prize]]\nname = "Open"\nmoney = 1', "prize 'Open': money must be a list in brackets."),
        ('[[prize]]\nmoney = [1, "x"]', "prize 1: money: 'x' is not a number"),
        ("[prize]\nmoney = [1]", "prize must be a list of tables, each headed [[prize]]."),
        ("prize = [1]", "prize must be a list of tables, each headed [[prize]]."),
    ],
)
def test_a_refusal_names_the_key(text, message):
    with pytest.raises(InputError, match=f"^{re.escape(message)}"):
        read(text)
