"""What a column's label and legend suggest. They only break ties between candidates that fit equally."""

import re
from typing import NamedTuple

from tiebreak.model.errors import OptionError
from tiebreak.model.published import PrintedColumn
from tiebreak.tiebreaks import catalogue, descriptors

# The first pattern that is found in a legend, or that matches a label's whole spelling, names the tie-break.
_NAMES = (
    ("DE", r"DIRECT|ENCOUNTER|HEADTOHEAD|^(H2H|DV|DIRV)$"),
    ("APRO", r"APRO"),
    ("ARO", r"AVERAGERATING|^(RTGAVG|AVGRTG)$"),
    ("TPR", r"^(RP|PERF|PERFORMANCE|LEISTUNG)$"),
    ("BH/C1", r"^(TR|BUC1|BUCHC1)$"),
    ("BH/M1", r"^(ME|BUCM|MBCH)$"),
    ("BH", r"BUCHH|^(BU|BUC|BUCT|BUCH|BHZ)$"),
    ("SB", r"SONNEBORN|^(SOBERG|SOBE|BERG)$"),
    ("PS", r"PROGRESSIVE|^(CU|PROG|PROGR)$"),
    ("KS", r"KOYA"),
    ("WIN", r"NUMBEROFWINS|^SIEGE$"),
    ("PTS", r"^POINTS"),
    ("MM", r"^(MODMED|MED|TBRKM)$"),
    ("SOLK", r"^TBRKS$"),
    ("CUM", r"^(CUMUL|TBRKC)$"),
    ("OCUM", r"^(OPCUMUL|TBRKO)$"),
    ("OPERF", r"^OPPERF$"),
)


# TB1, and its like in the languages of Chess-Results and in the headings of other programs.
_NUMBERED = re.compile(r"(TB|TBK|TBR|TBRK|TIEBREAK|WTG|WERTUNG|DES|DESEMP|DEP|DÉP|SP|SPAR|PH|EB|ДОП|ДК)[0-9]")


def is_numbered(label: str) -> bool:
    """Whether a heading calls its column the first tie-break, the second and so on."""
    return bool(_NUMBERED.fullmatch(re.sub(r"[\W_]", "", label.upper())))


class Hint(NamedTuple):
    code: str = ""
    year: str = ""

    @property
    def tiebreak(self) -> str:
        return re.split("[/:]", self.code)[0]


def hint(column: PrintedColumn, family: str) -> Hint:
    year = re.search(r"\((20[0-9][0-9])\)", column.legend)
    cut = re.search(r"(?i)(c)ut ?([12])|(m)edian ?([12])", column.legend)
    words = catalogue.spelling(column.legend or column.label)
    code = next(
        (code for code, pattern in _NAMES if re.search(pattern, words) and catalogue.find(code.split("/")[0])), ""
    )
    if not column.legend:
        try:
            return Hint(descriptors.parse(column.label, family).code if not code or "/" in column.label else code)
        except OptionError:
            return Hint(code)
    return Hint(code + (f"/{''.join(cut.groups('')).upper()}" if cut and code else ""), year[1] if year else "")
