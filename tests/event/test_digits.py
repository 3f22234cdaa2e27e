"""A number has at most 18 digits, wherever it is read."""

from fractions import Fraction

import pytest

import tiebreak
from tests.support import generate
from tiebreak.event.numbers import parse_number

NINES = "9" * 18


@pytest.mark.parametrize(
    ("text", "value"),
    [
        (NINES, 10**18 - 1),
        (f"-{NINES}", 1 - 10**18),
        (f"{NINES}½", 10**18 - Fraction(1, 2)),
        (f"-{NINES} 1/2", Fraction(1, 2) - 10**18),
        (f"0.{NINES}", 1 - Fraction(1, 10**18)),
        (f",{NINES}", 1 - Fraction(1, 10**18)),
        ("999999999.999999999", 10**9 - Fraction(1, 10**9)),
    ],
)
def test_eighteen_digits_are_a_number_and_nineteen_are_not(text, value):
    assert parse_number(text) == value
    assert parse_number(text.replace("9", "99", 1)) is None


@pytest.mark.parametrize("number", [10**18, str(10**18), f"{NINES}.5"])
def test_a_sheet_refuses_nineteen_digits(number):
    with pytest.raises(tiebreak.InputError, match="at most 18 digits"):
        tiebreak.buchholz([number, 1])


def test_a_file_and_an_option_refuse_nineteen_digits():
    with pytest.raises(tiebreak.InputError, match="not a number"):
        tiebreak.read(generate.typed("2w1", "1b0", extra=[f"162  W {NINES}9"]).encode())
    with pytest.raises(tiebreak.OptionError, match="scoring"):
        tiebreak.standings(tiebreak.read(generate.typed("2w1", "1b0").encode()), scoring=f"{NINES}9-1-0")


@pytest.mark.parametrize(("function", "option"), [(tiebreak.standings, "lots"), (tiebreak.whatif, "seed")])
def test_a_seed_has_at_most_eighteen_digits(function, option):
    event = tiebreak.read(generate.swiss(1, 8, 3, open_last=True).encode())
    function(event, **{option: int(NINES)})
    with pytest.raises(tiebreak.OptionError, match="to 999,999,999,999,999,999"):
        function(event, **{option: 10**18})
