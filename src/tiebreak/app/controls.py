"""What the pages call each setting, so that a notice points to a control and not to a flag."""

from collections.abc import Mapping

from tiebreak.reports.notices import SettingNamer, as_flag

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
CALCULATOR_CONTROLS = {
    "scoring": "Profile",
    "bye": "Bye or forfeit win",
    "half_bye": "Half-point bye",
    "from_round": "From round",
    "rounds": "Rounds",
    "cut_low": "Drop lowest",
    "cut_high": "Drop highest",
}


def _named_by(labels: Mapping[str, str]) -> SettingNamer:
    def named(setting: str, value: str | None) -> str:
        if setting not in labels:
            return as_flag(setting, value)
        return f"“{labels[setting]}”" if value is None else f"“{value}” under “{labels[setting]}”"

    return named


on_tournament_page = _named_by(TOURNAMENT_CONTROLS)
on_calculator_page = _named_by(CALCULATOR_CONTROLS)
