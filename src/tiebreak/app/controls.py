"""What the pages call each setting, so that a notice points to a control and not to a flag."""

from collections.abc import Mapping

from tiebreak.messages.wording import SettingNamer

TOURNAMENT_CONTROLS = {
    "rules": "Rulebook",
    "after_round": "After round",
    "tiebreaks": "Tie-breaks, in order",
    "system": "System",
    "teams": "Entrants",
    "primary": "Teams rank first by",
    "bye": "A bye with no value is",
    "scoring": "Scoring",
    "unrated": "Rating for the unrated",
    "withdrawn": "Left a round robin",
    "playoff": "Play-off order",
    "correct": "Corrected results",
    "penalty": "Penalties",
    "exclude": "Excluded",
    "lots": "Draw lots from seed",
    "event": "Event, if the file has several",
    "encoding": "Text encoding",
    "players": "List of players",
    "house_rules": "House rules (.toml)",
    "column": "What columns hold",
    "means": "What words mean",
    "top": "Places that count",
    "model": "Chances from",
    "draw_rate": "Draw rate",
    "intentional_draws": "Intentional draws",
}
# The controls of one tab, which ask it a question and are no part of the event.
OWN_QUESTIONS = {
    "only": "Category",
    "year": "Count ages in the year",
    "show": "Extra columns",
    "fund": "Prize fund",
    "pairings": "Next round’s pairings",
    "assume": "Results",
    "best": "Scores that count",
    "by": "Teams by",
    "points": "Points for places",
    "outright": "Points for an outright win",
    "sharing": "Players level in an event",
    "minimum": "Needed for a place",
    "score": "Ranked by",
    "ties": "Level totals are split by",
    "reserve": "Keep seats for",
}
# The settings that take several values, so that an answer adds one.
LISTS = ("column", "means", "withdrawn", "playoff", "correct", "penalty", "exclude")
# A switch on the command line is a choice in a menu.
_SWITCHES = {"teams": ("teams", "Teams"), "no_teams": ("teams", "Players")}
CALCULATOR_CONTROLS = {
    "scoring": "Profile",
    "bye": "Bye or forfeit win",
    "half_bye": "Half-point bye",
    "dummy": "Dummy scores for unplayed rounds",
    "from_round": "From round",
    "rounds": "Rounds",
    "cut_low": "Drop lowest",
    "cut_high": "Drop highest",
}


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
