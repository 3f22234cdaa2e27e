"""Descriptors such as `BH:GP/C1/P`, in FIDE's two spellings or in words."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from tiebreak.engine.steps import Tiebreak
from tiebreak.event.section import SCORE_NAMES
from tiebreak.messages import limits
from tiebreak.messages.errors import OptionError
from tiebreak.messages.words import listed, plural, quoted, suggestion
from tiebreak.tiebreaks import catalogue

MODIFIERS = {
    "C": ("Cn", "drop the n least significant values"),
    "M": ("Mn", "drop the n least significant values, then the n most significant"),
    "H": ("Hn", "drop the n most significant values"),
    "L": ("L+n", "move the Koya limit up, or with L-n down, by n half points"),
    "F": ("F", "use Fore Buchholz in place of Buchholz"),
    "P": ("P", "count a forfeit as a game against the scheduled opponent"),
    "K": ("Kx", "divide by x in SSSC"),
    "R": ("R", "reverse the order"),
    "U": ("Ux", "rate unrated players x"),
    "V": ("Vyyyy", "follow that year's FIDE edition for this tie-break alone"),
}
_WORDS = {"CUT": "C", "MEDIAN": "M"}
_LAST_MODIFIER = re.compile(
    r"(?:[/\-_ ]+|(?<=BH)|(?<=SB))(?:(?P<counted>CUT|MEDIAN)[ \-]?(?P<count>[0-9]{1,4})"
    r"|(?P<letter>[CMHKUV]|L(?=[+\-0-9]))(?P<number>(?:(?<=L)[+-])?[0-9]{1,4})|(?P<flag>[PFR]))$"
)
_SHORTHAND = {
    "MEDIANBUCHHOLZ": "BH/M1",
    "BUCHHOLZMEDIAN": "BH/M1",
    "MPTS": "PTS:MP",
    "GPTS": "PTS:GP",
    "MATCHPOINTS": "PTS:MP",
    "SOS1": "SOS/C1",
    "SOS2": "SOS/C2",
    "GAMEPOINTS": "PTS:GP",
}
# Both are above any name with its modifiers, and bound the search in a text that is no list.
_LONGEST, _MOST_WORDS = 80, 8


class Descriptor(NamedTuple):
    tiebreak: Tiebreak
    score: str | None
    modifiers: dict[str, int]  # by letter; a flag has the value 1

    @property
    def code(self) -> str:
        parts = [self.tiebreak.code + (f":{self.score}" if self.score else "")]
        for letter, number in self.modifiers.items():
            parts.append(letter if letter in "PFR" else f"L{number:+}" if letter == "L" else f"{letter}{number}")
        return "/".join(parts)

    @property
    def low(self) -> int:
        return self.modifiers.get("C", 0) + self.modifiers.get("M", 0)

    @property
    def high(self) -> int:
        return self.modifiers.get("H", 0) + self.modifiers.get("M", 0)

    @property
    def lower_first(self) -> bool:
        return self.tiebreak.lower_first != ("R" in self.modifiers)

    @property
    def name(self) -> str:
        words = {"C": "Cut", "M": "Median", "H": "High Cut"}
        cuts = "".join(f" {words[letter]} {number}" for letter, number in self.modifiers.items() if letter in words)
        score = SCORE_NAMES.get(self.score or "")
        if score and self.tiebreak.code == "PTS":
            return score.capitalize()
        return self.tiebreak.name + cuts + (f" on {score}" if score else "")

    @property
    def meaning(self) -> str:
        cuts = [
            f"the {end} {plural(n, 'value').removeprefix('1 ')}"
            for end, n in (("lowest", self.low), ("highest", self.high))
            if n
        ]
        notes = [f"without {listed(cuts)}"] if cuts else []
        if "P" in self.modifiers:
            notes.append("counting forfeits as games")
        if "F" in self.modifiers:
            notes.append("using Fore Buchholz")
        if "L" in self.modifiers:
            notes.append(f"with the limit moved by {self.modifiers['L']:+} half points")
        if self.lower_first:
            notes.append("lower first")
        elif "R" in self.modifiers:
            notes.append("higher first")
        return ", ".join([self.tiebreak.meaning, *notes])


def _take_apart(text: str, family: str) -> Descriptor | None:
    """Modifiers come off the end until what is left is a name."""
    rest = " ".join(text.upper().replace("–", "-").split())
    modifiers: list[tuple[str, int]] = []
    if len(rest) > _LONGEST:
        return None
    while True:
        name, _, score = rest.partition(":")
        if catalogue.spelling(rest) in _SHORTHAND:
            found = _take_apart(_SHORTHAND[catalogue.spelling(rest)], family)
            return found and _modified(found, modifiers, text)
        tiebreak = None if "/" in name else catalogue.find(name, family)
        if tiebreak and score.strip() in ("", "MP", "GP"):
            return _modified(Descriptor(tiebreak, score.strip() or None, {}), modifiers, text)
        last = _LAST_MODIFIER.search(rest)
        if not last:
            return None
        letter = last["flag"] or last["letter"] or _WORDS[last["counted"]]
        modifiers.insert(0, (letter, int(last["number"] or last["count"] or 1)))
        rest = rest[: last.start()]


def _modified(plain: Descriptor, modifiers: list[tuple[str, int]], text: str) -> Descriptor:
    tiebreak, given = plain.tiebreak, plain.modifiers | dict(modifiers)
    problem = ""
    if len(given) < len(plain.modifiers) + len(modifiers):
        problem = "a modifier is given twice"
    elif given.get("K") == 0:
        problem = "the number must be at least 1"
    elif plain.score and plain.score not in tiebreak.team_scores:
        problem = f"{tiebreak.code} does not take :{plain.score}"
    elif wrong := [letter for letter in given if letter not in tiebreak.options + "V"]:
        problem = f"{tiebreak.code} does not take /{wrong[0]}; it takes {_modifiers_of(tiebreak)}"
    if problem:
        raise OptionError(f"Tie-break {quoted(text)}: {problem}.", "tiebreaks")
    return plain._replace(modifiers={letter: given[letter] for letter in MODIFIERS if letter in given})


def _modifiers_of(tiebreak: Tiebreak) -> str:
    return listed(f"/{MODIFIERS[letter][0]}" for letter in tiebreak.options) or "no modifier"


def parse(text: str, family: str) -> Descriptor:
    found = _take_apart(text, family)
    if found:
        return found
    name, separator, tail = text.strip().partition("/")
    if separator and (plain := _take_apart(name, family)):
        hint = f" {plain.code} takes {_modifiers_of(plain.tiebreak)}, where n is a number."
    else:
        names = [word for each in catalogue.TIEBREAKS for word in (each.code, each.name)]
        hint = suggestion(re.sub(r"-[CM]\d+$", "", name, flags=re.I), names)
        hint = hint.replace("?", f"/{tail.upper()}?") if re.fullmatch(r"[CMcm]\d", tail) else hint
    raise OptionError(
        f"Unknown tie-break {quoted(text.strip())}.{hint} The reference of rules lists them all.", "tiebreaks"
    )


def parse_list(items: str | Iterable[str], family: str) -> list[Descriptor]:
    """Descriptors separated by commas or spaces. Where words could belong together, the longest name wins."""
    found: list[Descriptor] = []
    for item in (items if isinstance(items, str) else ",".join(items)).replace(";", ",").split(","):
        words = item.replace('"', " ").split()
        while words:
            limits.at_most(len(found) + len(words), limits.TIEBREAKS, "tie-breaks")
            longest_first = range(min(len(words), _MOST_WORDS), 1, -1)
            taken = next((n for n in longest_first if _take_apart(" ".join(words[:n]), family)), 1)
            found.append(parse(" ".join(words[:taken]), family))
            del words[:taken]
    return found
