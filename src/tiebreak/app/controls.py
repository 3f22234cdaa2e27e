"""What the pages call each setting, so that a notice points to a control and not to a flag."""

from collections.abc import Mapping

from tiebreak.commands.declaring import command_called
from tiebreak.event.settings import DECISIONS, OPTIONS, READING
from tiebreak.messages.wording import SettingNamer


def _labels(*commands: str) -> dict[str, str]:
    settings = (each for name in commands for each in command_called(name).settings.items())
    return {name: setting.label for name, setting in settings if setting.label}


TOURNAMENT_CONTROLS = {name: each.label for name, each in (READING | OPTIONS | DECISIONS).items()}
TOURNAMENT_CONTROLS |= {"house_rules": "House rules (.toml)"}
# The controls of one tab, which ask it a question and are no part of the event.
OWN_QUESTIONS = _labels("standings", "whatif", "prizes", "clubs", "series")
TOURNAMENT_CONTROLS |= {name: OWN_QUESTIONS[name] for name in ("top", "model", "draw_rate", "intentional_draws")}
# The settings that take several values, so that an answer adds one.
LISTS = ("column", "means", *DECISIONS)
# A switch on the command line is a choice in a menu.
_SWITCHES = {"teams": ("teams", "Teams"), "no_teams": ("teams", "Players")}
CALCULATOR_CONTROLS = _labels("progressive", "buchholz")


def _named_by(labels: Mapping[str, str]) -> SettingNamer:
    def named(setting: str, value: str | None) -> str:
        if value is None:
            setting, value = _SWITCHES.get(setting, (setting, None))
        control = labels.get(setting) or setting.replace("_", " ").capitalize()
        return f"“{control}”" if value is None else f"“{value}” under “{control}”"

    return named


on_tournament_page = _named_by(TOURNAMENT_CONTROLS | OWN_QUESTIONS)
on_calculator_page = _named_by(CALCULATOR_CONTROLS)
# A page or part that is only read has the same words for the settings, and no buttons.
on_other_pages = _named_by(TOURNAMENT_CONTROLS | OWN_QUESTIONS)
