"""Random events ranked here and by gacrux. `python -m tests.support.differential 2000` runs that many.

Where we differ on purpose (docs/evidence.md), the comparison steps around the point and says so.
"""

import random
import sys
from collections import Counter
from fractions import Fraction

import tiebreak
from tests.support import generate
from tests.support.peers import gacrux
from tiebreak.event.results import REQUESTED_BYES, Outcome

CUTS = ["", "/C1", "/C2", "/M1", "/M2"]
BUCHHOLZ = [f"BH{cut}{p}" for cut in CUTS for p in ("", "/P")]
FORE = [code.replace("BH", "FB") for code in BUCHHOLZ] + ["AOB/F"]
SONNEBORN = [f"SB{cut}{p}" for cut in CUTS[:3] for p in ("", "/P")]
RATINGS = [f"ARO{cut}" for cut in CUTS] + ["TPR", "PTP", "APRO", "APPO"]
OVER_THE_BOARD = ["WON", "BPG", "BWG"]
OTHERS = ["DE", "DE/P", "WIN", "REP", "STD", "PS", "PS/C1", "PS/C2", "KS", "KS/L+1", "TPN", "TPN/R", "RTNG", "RTNG/R"]
MANDATORY = [*BUCHHOLZ, "AOB", *FORE, *SONNEBORN, *RATINGS, *OVER_THE_BOARD, *OTHERS]
SCORES, FORFEITS = (":MP", ":GP"), ("", "/P")
TEAM_FORE = [f"FB{score}{cut}{p}" for score in SCORES for cut in CUTS for p in FORFEITS]
TEAM_FORE += [f"AOB{score}/F" for score in SCORES] + [f"SSSC/F{p}{k}" for p in FORFEITS for k in ("", "/K5")]
TEAM_SWISS = [f"BH{score}{cut}{p}" for score in SCORES for cut in CUTS for p in FORFEITS]
TEAM_SWISS += [f"AOB{score}" for score in SCORES] + [f"SSSC{p}{k}" for p in FORFEITS for k in ("", "/K5")]
TEAM_OTHERS = [
    *(f"EDE{chain}{p}" for chain in ("", "BT", "BB", "T", "B") for p in FORFEITS),
    *(f"PS{score}{cut}" for score in SCORES for cut in CUTS[:3]),
    *(f"E{scores}SB{cut}{p}" for scores in ("MM", "MG", "GM", "GG") for cut in CUTS[:3] for p in FORFEITS),
    *(f"KS{score}{limit}" for score in SCORES for limit in ("", "/L+1")),
    *("WIN:MP", "WON:MP", "BC", "TBR", "BBE", "MPvGP"),
]
MANDATORY_TEAM = [*TEAM_FORE, *TEAM_SWISS, *TEAM_OTHERS]
ROUNDED = ("AOB", "SSSC")  # gacrux rounds these, so they are compared as printed and kept out of rankings
GROUP_RULES = ("DE", "EDE", "BC", "TBR", "BBE")


def compare(text, codes, flags, tally, ranked=True, **options):
    theirs = gacrux(text, codes, *flags)
    table = tiebreak.standings(tiebreak.read(text.encode()), tiebreaks=codes, **options)
    faults = []
    for row in table:
        rank, values = theirs[row.id]
        for (code, own), other in zip(row.values.items(), values, strict=True):
            if code.startswith(GROUP_RULES):
                if not ranked or not code.startswith("DE"):
                    continue
                own = own or 0
            slack = Fraction(1, 200) if code.startswith(ROUNDED) else 0
            tally["values"] += 1
            if own != other and (own is None or other is None or abs(own - other) > slack):
                faults.append(f"{code} of {row.id}: {own} here, {other} in gacrux, with {codes} {flags}")
        tally["ranks"] += ranked
        if ranked and row.rank != rank:
            faults.append(f"rank of {row.id}: {row.rank} here, {rank} in gacrux, with {codes} {flags}")
    return faults


def compare_lists(rng, text, codes, fore, flags, tally, **options):
    """Every value, then some rankings. Fore Buchholz goes alone, as in gacrux it alters what follows it."""
    faults = []
    for group in filter(None, (codes, fore)):
        faults += compare(text, ["PTS", *group], flags, tally, ranked=False, **options)
    exact = [code for code in codes if not code.startswith(ROUNDED)]
    encounters = [code for code in codes if code.startswith(("DE", "EDE"))]
    last = [code for code in fore if not code.startswith(ROUNDED)]
    lists = [rng.sample(exact, 4), rng.sample(encounters, min(1, len(encounters))) + rng.sample(exact, 2)]
    for chosen in [*lists, *([[rng.choice(last)]] if last else [])]:
        faults += compare(text, ["PTS", *chosen], flags, tally, **options)
    return faults


def individual(seed, tally):
    rng = random.Random(seed)
    date = rng.choice(["2025/01/15", "2026/06/01"])
    if rng.random() < 0.75:
        rounds = rng.randint(3, 9)
        text = generate.swiss(seed, rng.randint(rounds + 3, 30), rounds, date, upsets=rng.choice([0.03, 0.1, 0.2]))
        played = tiebreak.standings(tiebreak.read(text.encode())).basis.rounds
        after = rng.randint(1, played) if rng.random() < 0.3 else played
        codes = [code for code in MANDATORY if code not in FORE]
        return compare_lists(rng, text, codes, FORE, ["-s", "-n", str(after)], tally, after_round=after)
    forfeits = rng.choice([0, 0.12])
    text = generate.round_robin(seed, rng.randint(3, 10), date, cycles=rng.choice([1, 1, 2]), forfeits=forfeits)
    codes = SONNEBORN + OTHERS
    # C.07 15.2 makes a round-robin forfeit a game, which gacrux does not apply to articles 7 and 10.
    codes += OVER_THE_BOARD * (not forfeits) + RATINGS * (not forfeits or date > "2026")
    return compare_lists(rng, text, codes, [], ["-p"], tally)


def teams(seed, tally):
    rng = random.Random(seed)
    date, rounds, all_play_all = rng.choice(["2025/01/15", "2026/06/01"]), rng.randint(4, 7), rng.random() < 0.25
    upsets = rng.choice([0, 0.06, 0.12])
    size = rng.randint(4, 8) if all_play_all else rng.randint(rounds + 3, 16)
    text = generate.team_event(
        seed, size, rounds, rng.choice([2, 3, 4]), all_play_all, date, rng.choice(["MP", "MP", "GP"]), upsets
    )
    # gacrux applies Board Count between unequal game points, which 12.1 rules out, so it comes after both scores.
    codes = [code for code in TEAM_OTHERS if code != "BC" and not (code == "WON:MP" and all_play_all and upsets)]
    flags = ["-p" if all_play_all else "-s"]
    # When a bye is followed by a forfeit loss in the last round, gacrux redraws that round for match points but
    # still counts the bye as a draw for game points, so its Fore Buchholz is compared on match points alone.
    cards = tiebreak.read(text.encode()).section().cards
    redrawn = (cards.has(*REQUESTED_BYES)[:, -2] & cards.has(Outcome.FORFEIT_LOSS)[:, -1]).any()
    fore = [code for code in TEAM_FORE if not all_play_all and (":MP" in code or not redrawn)]
    faults = compare(text, ["PTS", "MPvGP", "BC"], flags, tally)
    return faults + compare_lists(rng, text, codes + TEAM_SWISS * (not all_play_all), fore, flags, tally)


def main(count):
    for kind, events in ((individual, count), (teams, count // 4)):
        tally = Counter()
        differing = {seed: faults for seed in range(events) if (faults := kind(seed, tally))}
        for seed, faults in list(differing.items())[:12]:
            print(f"seed {seed}: {len(faults)} differences, such as {faults[0][:200]}")
        counts = f"{events} events, {tally['values']} values, {tally['ranks']} ranks"
        print(f"{kind.__name__}: {counts}; {len(differing)} events differ")


if __name__ == "__main__":
    main(int(sys.argv[1]))
