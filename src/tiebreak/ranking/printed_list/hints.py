"""What a column's label and legend suggest."""

import re
from typing import NamedTuple

from tiebreak.event.names import name_words
from tiebreak.event.published import PrintedColumn
from tiebreak.messages.errors import OptionError
from tiebreak.tiebreaks import descriptors

# The first pattern that is found in a legend, or that matches a label's whole spelling, names the tie-break.
# Legends are those of Chess-Results in its languages. Headings are those of Vega (Buc1, BucT), Papi (Tr., Cu.),
# Swiss-Chess (Buchh, SoBerg), SwissSys (Mod. Med, TBrk[M]), Sevilla (BH, SB, Mut. Res.) and WinTD (MMed, Solk, CumOp).
_NAMES = (
    ("DE", r"DIRE[CK]T|DIRET|ENCOUNTER|HEADTOHEAD|PARTICULAR|ONDERLING|BEZPOSREDNI|VZAJEMN|ЛИЧН|SAMEPOINTGROUP"),
    ("DE", r"^(H2H|TBRKH|DV|DIRV|MUTRES|MUTUALRESULT)$"),
    ("APRO", r"APRO"),
    ("ARO", r"AVERAGERATING|RATINGAVERAGE|ELO(DURCH)?SCHNITT|(MEDIA|PROMEDIO|MOYENNE)(DE|DES)?ELO|^(RTGAVG|AVGRTG)$"),
    ("TPR", r"^(RP|PERF|PERFORMANCE|LEISTUNG)$"),
    ("BH/C1", r"^(TR|BUC1|BUCH1|BUCHC1|BH1|BUCHHOLZ1)$"),
    ("BH/C2", r"^(BUC2|BUCHC2)$"),
    ("BH/M1", r"^(ME|BUCM|MBCH|MBUCH|MBH|MIBU|MITTBUCH)$"),
    ("", r"SUMOFBUCH|BUCHHOLZSUM|SUMMEDERBUCH|^(BUSUM|BUSUMM)$"),  # of the opponents' Buchholz, which we do not have
    ("FB", r"FOREBUCH"),
    ("AOB", r"OPPONENTSBUCH"),
    ("BH", r"BUCH+OL|BUCHH|БУХГОЛЬЦ|^(BU|BUC|BUCT|BUCH|BHZ|WP)$"),
    ("SB", r"SONNEBORN|БЕРГЕР|^(SOBERG|SOBE|BERG|BERGER|SONN|SONNEN)$"),
    ("PS", r"PROGRESS?I[VF]|FORTSCHRITT|ПРОГРЕСС|^(CU|PROG|PROGR|SUMW)$"),
    ("KS", r"KOYA|КОИЯ"),
    ("BWG", r"WINSWITHBLACK|WONWITHBLACK|SIEGEMITSCHWARZ|VICTORIASCONNEGRAS"),
    ("BPG", r"GAMES(PLAYED)?WITHBLACK|PARTIENMITSCHWARZ|PARTIDASCONNEGRAS|MOSTBLACK"),
    ("WIN", r"NUMBEROF(WINS|VICTORIES)|ANZAHL(DER|VON)?SIEGE|DEVI(C?TORIAS|CTOIRES)|DIVITTORIE|ПОБЕД|^SIEGE$"),
    ("PTS", r"^(POINTS|PUNKTE|PUNTOS|PONTOS|PUNTI|ОЧКИ)"),
    ("MM", r"^(MODMED|MODMEDIAN|MMED|MED|TBRKM)$"),
    ("SOLK", r"^(TBRKS|SOLKOF)$"),
    ("CUM", r"^(CUMUL|TBRKC)$"),
    ("OCUM", r"^(OPCUMUL|OPPCUM|OPCUM|CUMOP|CUMOPP|TBRKO)$"),
    ("KASH", r"^TBRKK$"),
    ("OPERF", r"^OPPERF$"),
)
_CUT = re.compile(r"(?i)(c)ut ?-?([12])|(m)edian ?-?([12])")
# TB1, and its like in the languages of Chess-Results and in the headings of other programs.
_NUMBERED = re.compile(r"(TB|TBK|TBR|TBRK|TIEBREAK|WTG|WERTUNG|DES|DESEMP|DEP|DÉP|SP|SPAR|PH|EB|ДОП|ДК)[0-9](?![0-9])")


def is_numbered(label: str) -> bool:
    """Whether a heading calls its column the first tie-break, the second and so on."""
    return bool(_NUMBERED.match(re.sub(r"[\W_]", "", label.upper())))


class Hint(NamedTuple):
    code: str = ""
    year: str = ""

    @property
    def tiebreak(self) -> str:
        return re.split("[/:]", self.code)[0]


def hint(column: PrintedColumn, family: str) -> Hint:
    code = _named(column.legend or column.label)
    if not column.legend:
        return Hint(code if code and "/" not in column.label else _parsed(column.label, family) or code)
    # In every language, a newer legend has the tie-break's code in brackets.
    bracketed = (_parsed(each, family) for each in re.findall(r"\(([A-Z]{2,5})\)", column.legend))
    code = next(filter(None, bracketed), code)
    year, cut = re.search(r"\((20[0-9][0-9])\)", column.legend), _CUT.search(column.legend)
    return Hint(code + (f"/{''.join(cut.groups('')).upper()}" if cut and code else ""), year[1] if year else "")


def _named(text: str) -> str:
    words = "".join(name_words(text)).upper()
    return next((code for code, pattern in _NAMES if re.search(pattern, words)), "")


def _parsed(text: str, family: str) -> str:
    try:
        return descriptors.parse(text, family).code
    except OptionError:
        return ""
