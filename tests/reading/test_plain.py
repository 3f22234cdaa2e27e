"""Ordinary inputs that the defaults must get right."""

import pytest

import tiebreak
from tests.support import expectations


@pytest.mark.parametrize("name", expectations.file_names("plain"))
def test_an_ordinary_input_gives_the_expected_result(cli, name):
    expectations.check(cli, "plain", name)


def test_a_question_about_a_list_with_tabs_does_not_hand_it_to_a_cut_at_spaces():
    rows = ["Round|White|Black|Winner", "1|Isaac Meyer|Bella Ward|Isaac Meyer", "1|Nia Moss|Sam Chen|Draw"]
    rows += ["2|Isaac Meyer|Sam Chen|", "2|Nia Moss|Bye|Draw"]
    event = tiebreak.read("\n".join(rows).replace("|", "\t").encode())
    assert [player.name for player in event.players] == ["Isaac Meyer", "Bella Ward", "Nia Moss", "Sam Chen"]
