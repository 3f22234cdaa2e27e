"""Mutated inputs for every parser. `python -m tests.fuzz 120000` runs that many, from fixed seeds.

The only acceptable outcomes are a result and a TiebreakError.
"""

import io
import random
import re
import sys
import traceback
import warnings
import zipfile
from collections import Counter

import tiebreak
from tests import generate, native_files, tables
from tests.conftest import EXAMPLES
from tiebreak.readers.corrections import ROLES
from tiebreak.rulebooks.house import parse_house_rules

PIECES = [
    *"0123456789 ,;\t|\n\r\"'=+-/:*?½wbWDLUFHZx#<>[]{}().%!\\\0é٣²ß",
    *("nan", "1e999", "-1", "999999999999999999999", "0000", "1/2", "1-0", "bye", "0-0-3", "2½-1½", "</td>", "<table>"),
    *(
        "Round",
        "Name",
        "Pts",
        "SOS",
        "TB1",
        "/C1",
        ":GP",
        "true",
        "\n001 ",
        "\n299 ",
        "\n240 H 1 1",
        "\n162  W ",
        "\nXXS WW=",
    ),
]
CARDS = generate.swiss_cards(random.Random(2), 6, 3, upsets=0.15)
CARDS = generate.with_one_full_bye(CARDS)
CROSS = tables.crosstable(cards=CARDS, TB1=dict.fromkeys(CARDS, "4,5"), **{"Rk.": {p: str(p) for p in CARDS}})
GAMES = tables.pairing_list(CARDS)
EXPORTED = tiebreak.standings(
    tiebreak.read(generate.trf(CARDS).encode()), rules=EXAMPLES / "board-game-league.toml", lots=1
)
PGN = (
    '[Event "E"]\n[Date "2026.01.0{0}"]\n[Round "{0}"]\n[White "{1}"]\n[Black "{2}"]\n[Result '
    '"{3}"]\n[WhiteElo "1500"]\n\n1. e4 *\n'
)
FILES = {
    "trf": [
        generate.swiss(1, 6, 3, upsets=0.2)
        + "162  W 3.0    D 1.0\n202 BH/C1,DE\n172 FRA FIDON\n299          -1.0  000    1\n",
        generate.round_robin(1, 5, open_rounds=1),
        tiebreak.export(EXPORTED, "trf").decode(),
    ],
    "team trf": [
        generate.team_event(3, 5, 3, 2, upsets=0.2)
        + "362 TW 3.0   TD 1.0\n300   1   1   2    1    6\n299 +   2.0   1.5\n"
    ],
    "crosstable": [
        tables.as_csv(CROSS),
        tables.as_markdown(CROSS),
        "Rk.,Team,1.Rd,2.Rd\n1,Ash,3w3,2b2\n2,Elm,4b2½,1w2\n3,Fir,1b1,-4\n4,Oak,2w1½,-0\n",
        tables.as_csv(tables.crosstable(tables.wall_chart, CARDS), delimiter=";"),
    ],
    "grid": [
        "No,Name,1,2,3,Pts\n1,A,*,1 ½,0 1,2.5\n2,B,0 ½,*,+ 1,2.5\n3,C,1 0,- 0,*,1\n",
        "Name,Ann,Bob,Cyd\nAnn,,1,½\nBob,,,0\nCyd,,,\n",
        "Team,A,B,C\nA,x,2½,1\nB,1½,x,2\nC,3,2,x\n",
    ],
    "pasted text": [
        tables.as_columns(CROSS),
        "\n".join(map(" ".join, CROSS)),
        tables.as_columns(GAMES),
        "Round 1\nA - B 1-0\nC bye\nRound 2\nC ½-½ A\n",
        "Round 1\nA (1800) - B (1700) draw\nBye: C (1500)\nRound 2\nC (1) v A (½) 1-0 ff\nB (½) has a bye\n",
        "       1 2 3\n1. Ann * 1 = 1.5\n2. Bob 0 * 1 1.0\n3. Cyd = 0 * 0.5\n",
    ],
    "html": [tables.as_html(CROSS).replace("<td>", '<td colspan="1">', 9), tables.as_html(GAMES)],
    "pairing list": [
        tables.as_csv(GAMES),
        (EXAMPLES / "teams.csv").read_text("utf-8"),
        "Rd,Player 1,Player 2,Winner,Score\n1,A,B,B,2-1\n1,C,,,2\n2,B,C,,C won 2-0-0\n",
        "Rd,White,Black,Score 1,Score 2\n1,A,B,2,1\n2,B,A,1,1\n",
    ],
    "double round robin": [
        "No,Name,1,2,3,Pts\n1,Ann,*,1,0,2.5\n,,*,½,1,\n2,Bob,0,*,1,2.5\n,,½,*,1,\n3,Cyd,1,0,*,1\n,,0,0,*,\n",
        "No,Name,1,2,3,1,2,3,Pts\n1,Ann,*,1,0,*,½,1,2.5\n2,Bob,0,*,1,½,*,1,2.5\n3,Cyd,1,0,*,0,0,*,1\n",
        "No,Name,1,2,3,Pts\n1,Ann,*,1½,1,2.5\n2,Bob,½,*,2,2.5\n3,Cyd,1,0,*,1\n",
        "White/Black,Ann,Bob,Cyd\nAnn,,1-0,0-1\nBob,½-½,,1-0\nCyd,0-1,0-1,\n",
        "White,Black,Result,Return\nAnn,Bob,1-0,½-½\nBob,Cyd,1-0,0-1\nCyd,Ann,1-0,1-0\n",
    ],
    "other crosstables": [
        "No,Name,R1,R2,Pts\n1,Ann,2w1 2b½,3 1 1,3.5\n2,Bob,1b0 1w½,bye,2.5\n3,Cyd,bye,1 0 0,2\n",
        "No,Name,Round 1,,Round 2,,Pts\n,,Opp,Res,Opp,Res,\n1,Ann,2,1,3,½,1.5\n2,Bob,1,0,,1,1\n3,Cyd,,1,1,½,1.5\n",
        "1,Ann,2w1,3b½\n2,Bob,1b0,4w1\n3,Cyd,4w1,1w½\n4,Dan,3b0,2b0\nTotal,,2,2\n",
        "Name,R1,R2\nAnn,Bob 1,Cyd ½\nBob,Ann 0,Dan 1\nCyd,Dan 1,Ann ½\nDan,Cyd 0,Bob 0\n",
    ],
    "other lists": [
        "Round 1,,,,Round 2\nWhite,Black,Result,,White,Black,Result\nAnn,Bob,1-0,,Cyd,Ann,½-½\n"
        "Cyd,Dan,1-0,,Bob,Dan,0-1\n",
        "Runde 1\nWeiß;Schwarz;Ergebnis\nAnn;Bob;1:0\nCyd;spielfrei;+\n\n"
        "Runde 2\nWeiß;Schwarz;Ergebnis\nCyd;Ann;remis\n",
        "Round,Winner,Loser,Draw,,Name,Points\n1,Ann,Bob,,,Ann,1.5\n1,Cyd,Dan,,,Cyd,1.5\n2,Ann,Cyd,yes,,Bob,0\n",
        "Section,Date,Name,Opponent,Colour,Result\nA,5 May 2026,Ann,Bob,W,1\nA,5 May 2026,Bob,Ann,B,0\n",
    ],
    "pgn": [
        "\n".join(PGN.format(*game) for game in ((1, "A", "B", "1-0"), (1, "C", "BYE", "*"), (2, "C", "A", "1/2-1/2")))
    ],
    "native": [native_files.SWISSSYS, native_files.OPENGOTHA, native_files.TOM],
    "pgn of teams": [
        "".join(
            PGN.format(*game).replace("[WhiteElo", f'[WhiteTeam "{game[1][0]}"]\n[BlackTeam "{game[2][0]}"]\n[WhiteElo')
            + "{ a comment } ; another\n%an escape\n"
            for game in ((1, "A x", "B x", "1-0"), (1, "B y", "A y", "1-0"), (2, "x A", "B x", "0-1"))
        )
    ],
    "go": [
        "; DT[2026-01-01]\n; Pl Name Rk Co Club MMS SOS\n1 A V 1d NL x 11 20 2+/w2 3-!w0\n2 B V 2k NL x 9 "
        "19 1-/b2 0=\n3 C V 1k NL x 11 20 - 1+!b0\n"
    ],
}
WORKBOOKS = [tables.as_xlsx(CROSS), tables.as_ods(GAMES), tables.as_xls(CROSS)]
BOOKS = [book.name for book in tiebreak.rules().rulebooks]
CODES = [entry.code for entry in tiebreak.rules().tiebreaks]
SMALL = tiebreak.read(generate.swiss(1, 6, 3, upsets=0.2, open_last=True).encode())


def mutated(rng, text):
    for _ in range(rng.choice([1, 1, 1, 2, 4])):
        at, lines = rng.randrange(len(text) + 1), text.split("\n")
        word = rng.choice([*re.finditer(r"[\w½]+", text)] or [re.match("", "")])
        text = rng.choice(
            [
                text[:at] + rng.choice(PIECES) + text[at:],
                text[:at] + rng.choice(PIECES) + text[at + 1 :],
                text[: word.start()] + rng.choice(PIECES) + text[word.end() :],
                text[: word.start()] + str(rng.randrange(8)).rjust(len(word[0])) + text[word.end() :],
                text[:at] + text[at + rng.choice([1, 2, 10]) :],
                text[:at],
                "\n".join(line for line in lines if rng.random() > 0.15),
                "\n".join([*lines, rng.choice(lines)]),
            ]
        )
    return text


def use(rng, event):
    """An input that was accepted must also be usable."""
    options = rng.choice(
        [{}, {"rules": rng.choice(BOOKS)}, {"tiebreaks": rng.sample(CODES, 2)}, {"system": "round-robin"}]
    )
    table, more = tiebreak.standings(event, **options), rng.random()
    table.as_json()
    if more < 0.1:
        tiebreak.export(table, rng.choice(["table", "csv", "html", "markdown", "trf", "trf"]))
    elif more < 0.2:
        tiebreak.explain(event, table[0].id, table[-1].id, **options).as_json()
    elif more < 0.22:
        tiebreak.audit(event, **options).as_json()
    elif more < 0.26:
        tiebreak.whatif(event, after_round=table.basis.rounds - 1, player=table[0].id, samples=50, **options).as_json()


def workbook(rng):
    data = rng.choice(WORKBOOKS)
    if rng.random() < 0.2 or not data.startswith(b"PK"):
        at = rng.randrange(len(data))
        return data[:at] + rng.randbytes(2) + data[at + rng.choice([2, 2, 9999]) :]
    source, changed = zipfile.ZipFile(io.BytesIO(data)), io.BytesIO()
    chosen = rng.choice([name for name in source.namelist() if re.search("sheet|Strings|content.xml|workbook", name)])
    with zipfile.ZipFile(changed, "w") as archive:
        for name in source.namelist():
            archive.writestr(name, mutated(rng, source.read(name).decode()) if name == chosen else source.read(name))
    return changed.getvalue()


def sheets(rng):
    scoring = mutated(rng, "2-1.5-0.5") if rng.random() < 0.2 else None
    if rng.random() < 0.5:
        typed = mutated(rng, rng.choice(["A: W,BW,,½,HB", "1 0,5 WDL"]))
        return tiebreak.progressive(
            [typed, "B: W"], opponents=[mutated(rng, "4 3½")], scoring=scoring, cut_low=1
        ).as_json()
    return tiebreak.buchholz(
        mutated(rng, "4; 3,5; 3"), results=rng.choice([None, mutated(rng, "W D H")]), scoring=scoring
    ).as_json()


def file_target(samples):
    return lambda rng: use(
        rng, tiebreak.read(mutated(rng, rng.choice(samples)).encode(rng.choice(["utf-8"] * 9 + ["cp1252"]), "replace"))
    )


def corrected(rng):
    """Any table, with `column` and `means` that name its own words and rows, rightly or not."""
    text = rng.choice(rng.choice(list(FILES.values())))
    words = re.findall(r"[^,;|\s<>]+", text)
    meanings = ["bye", "ignore", "1-0", "½", "draw", "forfeit", "0", rng.choice(words), rng.choice(PIECES)]
    column = [f"{rng.choice(ROLES)}={rng.choice([rng.randrange(9), *words[:6]])}" for _ in range(rng.randrange(4))]
    means = [
        f"{rng.choice([rng.choice(words), f'line {rng.randrange(6)}'])}={rng.choice(meanings)}"
        for _ in range(rng.randrange(3))
    ]
    data = (mutated(rng, text) if rng.random() < 0.3 else text).encode()
    if rng.random() < 0.2:
        tiebreak.inspect(data, column=column, means=means).as_json()
    use(rng, tiebreak.read(data, column=column, means=means))


TARGETS = {name: file_target(samples) for name, samples in FILES.items()} | {
    "workbook": lambda rng: use(rng, tiebreak.read(workbook(rng))),
    "players": lambda rng: use(
        rng,
        tiebreak.read(
            b"Round,White,Black,Result\n1,A,B,1-0\n",
            players=mutated(rng, "No,Name,Rating,Start,Late\n1,A,1500,20,no\n2,B,,19.5,yes\n").encode(),
        ),
    ),
    "corrections": corrected,
    "sheets": sheets,
    "descriptors": lambda rng: tiebreak.standings(
        SMALL, tiebreaks=mutated(rng, "BH-C1/P, KS/L+1 modified median,ARO/M2/U1400 SB/V2024")
    ),
    "house rules": lambda rng: tiebreak.standings(
        SMALL,
        rules=parse_house_rules(
            mutated(rng, re.sub("#.*", "", rng.choice(sorted(EXAMPLES.glob("*.toml"))).read_text()))
        ),
    ),
    "assumptions": lambda rng: tiebreak.whatif(
        SMALL, assume=mutated(rng, "{}:{}@3=1-0".format(*tiebreak.whatif(SMALL).boards[0][1:3]))
    ),
}


def run(name, seeds):
    """How each input ended, and a traceback for each kind of crash."""
    outcomes, crashes = Counter(), {}
    for seed in seeds:
        try:
            with warnings.catch_warnings(action="error", category=RuntimeWarning):
                TARGETS[name](random.Random(f"{name} {seed}"))
            outcomes["results"] += 1
        except tiebreak.TiebreakError:
            outcomes["refusals"] += 1
        except Exception as error:
            outcomes["crashes"] += 1
            frames = traceback.extract_tb(error.__traceback__)[-3:]
            where = " < ".join(f"{frame.filename.rpartition('/')[2]}:{frame.lineno}" for frame in reversed(frames))
            crashes.setdefault(where, f"{name}, seed {seed}: {error!r:.150} at {where}")
    return outcomes, list(crashes.values())


if __name__ == "__main__":
    total = Counter()
    for target in TARGETS:
        counts, found = run(target, range(int(sys.argv[1]) // len(TARGETS)))
        total += counts
        print(f"{target}: {dict(counts)}", *found, sep="\n  ", flush=True)
    print(f"{total.total()} inputs: {dict(total)}")
    sys.exit(bool(total["crashes"]))
