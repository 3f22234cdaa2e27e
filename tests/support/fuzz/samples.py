"""Small valid inputs of each kind. All are invented."""

import random

import tiebreak
from tests.support import generate, native_files, tables
from tests.support.cases import EXAMPLES, ROOT


def example(name):
    return (EXAMPLES / name).read_text("utf-8")


def stored(name):
    return (ROOT / "tests" / "stored" / name).read_text("utf-8")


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
POSTED = [
    "Rank,Name,Record,OMW%\n1,Ada Lin,3-0-0,61.5%\n2,Bo Ek,2-0-1,60%\n3,Cy Dorn,2-1-0,55%\n4,Di Fox,1-2-0,40%\n"
    "5,Ed Poe,0-3-0,35%\n",
    "Rank Name Points OMW%\n1 Ada Lin 9 61.5\n2 Bo Ek 7 60\n3 Cy Dorn 6 55\n4 Di Fox 3 40\n5 Ed Poe 0 35\n",
    "Rank\nName\nW/L/D\nOMW%\n1\nAda Lin\n3/0/0\n61.5%\n2\nBo Ek\n2/0/1\n60%\n3\nCy Dorn\n2/1/0\n55%\n"
    "4\nDi Fox\n1/2/0\n40%\n5\nEd Poe\n0/3/0\n35%\n",
    "Pos;Name;Club;Rating;Pts;TB1\n1.;Ada Lin;Elm;1850;3;5\n2.;Bo Ek;Oak;;2;5,5\n;Cy Dorn;Elm;1900;2;5,5\n"
    "4.;Di Fox;Oak;1400;1;4\n5.;Ed Poe;Ash;1200;0;3\n",
]
PAIRINGS = [
    "Ada Lin vs Bo Ek\nCy Dorn vs Di Fox\nEd Poe bye\n",
    "Round 4\nTable\tPlayer\tOpponent\n1\tAda Lin (3-0-0)\tCy Dorn (2-1-0)\t2-1\n2\tBo Ek\tDi Fox\n",
    "1\tLin, Ada\t3\t0 - 1\t2\tDorn, Cy\n2\tEk, Bo\t2\t½\t\tnot paired\n",
    "1\t\nAda Lin She/Her\nCy Dorn\nElves\nNot reported\n2\t\nBo Ek\nDi Fox\nDi Fox won 2-1-0\n"
    "\t\nEd Poe\nEd Poe was awarded a bye\n",
]
FILES = {
    "standings alone": [
        *POSTED,
        "Rank,Name,R1,R2,R3,Total\n1,Ada,0,1,1,2\n2,Bo,1,1,0,2\n3,Cy,½,,1,1½\n",
        "Rank,Name,R1,R2,R3,Total\n1,Ada,0,1,2,2\n2,Bo,1,2,2,2\n3,Cy,½,,1½,1½\n",
        "Club night\n1. Ada Lin (1850) 4½\n2. Bo Tam 3\n3= Cy Orr 3 pts\n3= Di Fox - 3\n5. Ed Poe 0/5\n",
        "Open\nRank,Name,Pts\n1,Ada,2\n2,Bo,1\n\nJuniors\nRank,Name,W,D,L,Pts\n1,Cy,3,0,0,3\n2,Di,0,0,3,0\n",
    ],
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
        "No,Name,1,2,3,Pts\n1,Ann,*,1 ½,0 1,2.5\n2,Bob,0 ½,*,+ 1,2.5\n3,Cyd,1 0,- 0,*,1\n",
        "Name,Ann,Bob,Cyd\nAnn,,1,½\nBob,,,0\nCyd,,,\n",
        "Team,Ash,Elm,Fir\nAsh,x,2½,1\nElm,1½,x,2\nFir,3,2,x\n",
    ],
    "pasted text": [
        tables.as_columns(CROSS),
        "\n".join(map(" ".join, CROSS)),
        tables.as_columns(GAMES),
        "\t1\t\tAnn Ash\t\t1500\n2\n1\n3\n1w\nF\n0\n2\t\t4.00\n\t2\t\tBob Box\t\t1500\n1\n0\nF\n1w\n3\n1\n2\t\t4.00\n"
        "\t3\t\tCy Cole\t\t1500\nF\n1w\n1\n0w\n2\n0\n1\t\t4.00\n",
        "Round 1\nA - B 1-0\nC bye\nRound 2\nC ½-½ A\n",
        "Round 1\nA (1800) - B (1700) draw\nBye: C (1500)\nRound 2\nC (1) v A (½) 1-0 ff\nB (½) has a bye\n",
        "       1 2 3\n1. Ann * 1 = 1.5\n2. Bob 0 * 1 1.0\n3. Cyd = 0 * 0.5\n",
    ],
    "html": [
        tables.as_html(CROSS).replace("<td>", '<td colspan="1">', 9),
        tables.as_html(GAMES),
        f"<title>Open</title><h2>Final</h2><script>1<2</script><pre>{tables.as_columns(CROSS)}</pre>",
        tables.as_html(GAMES).replace("1-0", "<i hidden>x</i><table><tr><td><b class=x>1</b>-0</table>"),
    ],
    "pairing list": [
        tables.as_csv(GAMES),
        example("teams.csv"),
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
        "\n".join(PGN.format(*game) for game in ((1, "A", "B", "1-0"), (1, "C", "BYE", "*"), (2, "C", "A", "1/2-1/2"))),
        "\n".join(PGN.format(*game) for game in ((1, "A", "B", "1-0"), (2, "B", "A", "1-0")))
        + PGN.format(3, "A", "B", "0-1").replace('"E"', '"E Playoff"').replace('"3"', '"3.1"'),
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
RECORDS = [
    {
        "players": [{"id": 1, "name": "Ann", "points": 1.5}, {"id": 2, "name": "Bob", "points": 0.5}],
        "rounds": [[{"white": 1, "black": 2, "result": "1-0"}], [{"white": 2, "black": 1, "result": "1/2-1/2"}]],
    },
    [{"round": 1, "player1": {"name": "Ann", "score": 2}, "player2": {"name": "Bob", "score": 1}}],
    {"standings": [{"rank": 1, "name": "Ann", "score": 3}, {"rank": 2, "name": "Bob", "score": 1}]},
]
RECIPES = [
    'version = 1\nlayout = "rounds"\ncell = ["result", "opponent"]\n[marks]\nW = "win"\n[alone]\nH = "draw"\n',
    'version = 1\ntable = 1\nteams = true\n[columns]\n2 = "name"\nPts = "total"\n[means]\n"1-0" = "0-1"\n',
]
WORKBOOKS = [tables.as_xlsx(CROSS), tables.as_ods(GAMES), tables.as_xls(CROSS)]
BOOKS = [book.name for book in tiebreak.rules().rulebooks]
CODES = [entry.code for entry in tiebreak.rules().tiebreaks]
SMALL = tiebreak.read(generate.swiss(1, 6, 3, upsets=0.2, open_last=True).encode())
OPEN, OPEN_PLAYERS = example("open.trf"), example("open-players.csv")
FUNDS = [example("fund.toml"), example("open-prizes.toml"), stored("fund-1.toml")]
HOUSE_RULES = [example("junior-club.toml"), example("board-game-league.toml"), stored("house-rules-1.toml")]
PLAYER_LISTS = [
    "No,Name,Rating,Start,Late\n1,A,1500,20,no\n2,B,,19.5,yes\n",
    "Name;Sex;Born;Club;Federation;Group;Title\nA;f;2014-05-01;Elm;NOR;U12;WFM\nB;M;1971;Oak;SWE;;\nC;;;Elm;;;\n",
    "First name\tLast name\tAge\tSchool\n\tA\t11\tElm\n\tB\t12\tElm\n",
]
# By option or field, values that suit most of the events above.
DECISIONS = {
    "correct": ["1:2@1=0-1", "1:3@2=½-½", "2:3=+/-", "1:4@1=2-1", "1:2@3=-/-", "3:4@2=1½-½"],
    "penalty": ["1=1", "2=-0.5", "3=1gp", "1=2mp", "2=100"],
    "exclude": ["1", "2", "3"],
    "withdrawn": ["1", "2", "3"],
    "playoff": ["1>2", "2>1>3", "3>2@2", "3>4"],
}
VALUES = DECISIONS | {
    "about": ["game", "player", "place", "1"],
    "add": ["woman", "junior", "rating", "club", "performance"],
    "against": BOOKS,
    "age": ["age_under=12", "age_from=50"],
    "assume": ["1:2=1-0", "1:3=ID", "2:4@3=½-½"],
    "by": ["club", "federation", "group"],
    "bye": ["win", "draw", "loss"],
    "club": ["Millbrook", "club=Elm"],
    "code": CODES,
    "codes": CODES,
    "column": ["name=2", "ignore=1", "rating=3"],
    "decision": ["correct", "penalty", "bonus", "exclude", "withdrawn", "playoff", "lots"],
    "draw_rate": ["0", "0.3", "1", "nan"],
    "encoding": ["utf-8", "cp1250", "utf-16", "hex", "idna", "unicode_escape"],
    "format": ["json", "csv", "xlsx", "html", "markdown", "table", "trf"],
    "cleared": ["exclude", "tiebreaks", "players", "fund"],
    "layout": ["rounds", "grid", "list", "standings"],
    "means": ["1=bye", "line 2=ignore"],
    "model": ["elo", "even"],
    "name": [*BOOKS, *CODES[:9]],
    "only": ["sex=f", "rating_below=1800", "age_under=18", "club=Millbrook", "unrated=true", "board=1"],
    "opponents": ["4 3½ 2"],
    "pasted_pairings": PAIRINGS,
    "points": ["12,10,8", "3"],
    "primary": ["mp", "gp"],
    "rating": ["rating_below=1800"],
    "reserve": ["sex=f", "2:age_under=18"],
    "results": ["W D H", "W W L"],
    "rules": BOOKS,
    "same": ["Elm=Oak", "Ada Lin in event 2=Bo Ek"],
    "score": ["points", "places", "2", "gp"],
    "scores": ["4, 3.5, 3"],
    "scoring": ["3-1-0", "2-1-0", "1-0.5-0"],
    "seat": ["sex=f"],
    "sex": ["f", "sex=f"],
    "sharing": ["equal", "hort", "none"],
    "sheet": ["Ada: W W D L W", "1 0,5 BYE"],
    "show": ["club,played,TPR", "percentage", "born", *CODES[:9]],
    "subject": ["1", "2", "1:2@1", "1:3@2"],
    "table": ["1", "2"],
    "system": ["swiss", "round-robin"],
    "tiebreaks": ["BH/C1,SB", *CODES],
    "ties": ["us", "FIRSTS,DISCARD", "BH,SB"],
    "typed": ['{"currency": "€", "year": "2026", "0-money_1": "500", "0-item_2": "Cup", "1-money_1": "5"}'],
    "unrated": ["1400", "0"],
    "value": ["1", "0.5", "0-1", "+/-", "2-1"],
    "year": ["2026", "1900"],
}
