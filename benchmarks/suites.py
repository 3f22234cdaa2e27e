"""The measurements. Every event is generated from a seed."""

import compileall
import json
import random
import re
import shutil
import statistics
import subprocess
from pathlib import Path

from benchmarks.engines import CODES, gacrux_values
from benchmarks.measure import TURNS, Report, medians, python
from tests.support import generate, tables
from tests.support.differential import MANDATORY

TIEBREAK = ["-m", "tiebreak"]
RELEASE = "e981383"  # the last one without a search


def saved(folder: Path, name: str, content: str | bytes) -> Path:
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def swiss(folder: Path, players: int, rounds: int, open_last: bool = False) -> Path:
    text = generate.swiss(1, players, rounds, upsets=0 if open_last else 0.02, open_last=open_last)
    return saved(folder, f"{players}x{rounds}{'-open' * open_last}.trf", text)


def engine(name: str, path: Path, processes: int, times: int = 1) -> tuple[float, dict[str, list[float]]]:
    runs = [json.loads(python("-m", "benchmarks.engines", name, path, times).output) for _ in range(processes)]
    return statistics.median(seconds for seconds, _ in runs), runs[0][1]


def standings(folder: Path, report: Report) -> None:
    path = swiss(folder, 2000, 11)
    slow, expected = engine("gacrux", path, 3)
    turns = [[engine(name, path, 1) for name in ("ours", "ours-without-rows", "core")] for _ in range(TURNS)]
    agree = all(values == expected for _, values in turns[0])
    report.line("Values of 2,000 players against both peers", "all agree" if agree else "they differ", "agree", agree)
    times = [[seconds for seconds, _ in turn] for turn in turns]
    ours, bare, core = map(statistics.median, zip(*times, strict=True))
    with_rows, quicker = (statistics.median(min(slow, turn[-1]) / turn[at] for turn in times) for at in (0, 1))
    report.line(
        "Engine, 2,000 × 11, first call",
        f"{bare * 1000:.1f} ms; gacrux {slow * 1000:.0f} ms, tiebreak-core {core * 1000:.0f} ms: {quicker:.0f} times",
        "60 times",
        quicker >= 60,
    )
    report.line("The same, with every row built", f"{ours * 1000:.1f} ms: {with_rows:.0f} times")

    # gacrux detects no encoding. A small run is mostly start-up, so its target is for a run that is told the encoding.
    told = ["--encoding", "utf-8"]
    for players, rounds, more, target in ((2000, 11, [], 40), (200, 9, told, 0.8), (200, 9, [], 0), (20, 5, [], 0)):
        path = swiss(folder, players, rounds)
        here, there = medians(
            3 if players > 1000 else 21,
            [*TIEBREAK, "standings", path, "-t", ",".join(CODES), "--format", "json", *more],
            ["-m", "gacrux.tiebreakchecker", "-i", path, "-s", "-t", *CODES],
        )
        same = {
            row["id"]: list(row["values"].values()) for row in json.loads(here.output)["standings"]
        } == gacrux_values(there.output)
        ratio = there.seconds / here.seconds
        measured = (
            f"{here.seconds:.3f} s; gacrux {there.seconds:.3f} s: {ratio:.2f} "
            f"times{'' if same else ', and they differ'}"
        )
        report.line(
            f"Whole process, {players:,} × {rounds}, JSON{', with the encoding given' * bool(more)}",
            measured,
            f"{target} times" * bool(target),
            same and ratio >= target,
        )


def _pgn(rows: list[list[str]]) -> str:
    game = '[Event "Invented"]\n[Round "{}"]\n[White "{}"]\n[Black "{}"]\n[Result "{}"]\n\n*\n\n'
    spelt = {"½-½": "1/2-1/2", "+/-": "1-0", "-/+": "0-1", "-/-": "0-0", "bye": "1-0", "half-bye": "1/2-1/2"}
    return "".join(
        game.format(r, white, black or "BYE", spelt.get(result, result)) for r, white, black, result in rows[1:]
    )


def in_every_format(folder: Path, players: int) -> dict[str, Path]:
    rng = random.Random(1)
    cards = generate.swiss_cards(rng, players, 13, upsets=0.02)
    cards = generate.with_one_full_bye(cards)
    cross, games = (
        tables.crosstable(cards=cards, name="Player {}".format),
        tables.pairing_list(cards, "Player {}".format),
    )
    go = [
        f"{row[0]} Go Player 1d NL xx "
        + " ".join(f"{o}{'+' if r in '1+U' else '=' if r in '=H' else '-'}" for o, _, r in cards[int(row[0])])
        for row in cross[1:]
    ]
    contents = {
        "TRF": generate.trf(cards, generate.rated(rng, players)),
        "CSV crosstable": tables.as_csv(cross),
        "Markdown": tables.as_markdown(cross),
        "pasted text": tables.as_columns(cross),
        "HTML": tables.as_html(cross),
        "XLSX": tables.as_xlsx(cross),
        "ODS": tables.as_ods(cross),
        "pairing list": tables.as_csv(games),
        "PGN": _pgn(games),
        "Go table": "\n".join(go),
    }
    return {name: saved(folder, f"{players} {name}", content) for name, content in contents.items()}


def scaling(folder: Path, report: Report) -> None:
    small, large = in_every_format(folder, 1000), in_every_format(folder, 9999)
    jobs = {f"{name}, default list": (name, []) for name in small}
    jobs["TRF, all 54 codes with DE first"] = ("TRF", ["-t", ",".join(["DE", *MANDATORY])])
    for job, (name, options) in jobs.items():
        few, many = medians(
            3, *([*TIEBREAK, "standings", files[name], *options, "--format", "json"] for files in (small, large))
        )
        ratio = many.seconds / few.seconds
        measured = f"{few.seconds:.2f} s to {many.seconds:.2f} s: {ratio:.1f} times; {many.megabytes:.0f} MB"
        report.line(f"1,000 to 9,999 × 13: {job}", measured, "12 times, 300 MB", ratio <= 12 and many.megabytes < 300)


def long_list(games: int) -> list[list[str]]:
    """Rounds of 5,100 games, in which nobody meets the same opponent twice."""
    boards = 5100
    rows = [["Round", "White", "Black", "Result"]]
    for game in range(games):
        round_, board = divmod(game, boards)
        result = ("1-0", "0-1", "½-½")[game * game % 7 % 3]
        rows.append([str(round_ + 1), f"Player {board}", f"Player {boards + (board + round_) % boards}", result])
    return rows


def _short_pgn(rows: list[list[str]]) -> str:
    """Without the event's name or empty lines, so that it is refused for its games and not for its size."""
    return _pgn(rows).replace('[Event "Invented"]\n', "").replace("\n\n", "\n")


def refusal(folder: Path, report: Report) -> None:
    tenth, whole = long_list(51_000), long_list(510_000)
    for name, write in {"CSV": tables.as_csv, "XLSX": tables.as_xlsx, "PGN": _short_pgn}.items():
        read = python(*TIEBREAK, "standings", saved(folder, "tenth", write(tenth)), "--format", "json")
        refused = python(*TIEBREAK, "standings", saved(folder, "whole", write(whole)), status=2)
        ratio = refused.seconds / read.seconds
        report.line(
            f"Refusing 510,000 games against reading 51,000: {name}",
            f"{refused.seconds:.2f} s against {read.seconds:.2f} s: {ratio:.2f} times; {refused.megabytes:.0f} MB",
            "1 time, 300 MB",
            "Too many games" in refused.output and ratio <= 1 and refused.megabytes < 300,
        )


def released(folder: Path, commit: str) -> list[object]:
    """The arguments that run a release, which is taken from the repository's history."""
    root, source = Path(__file__).parent.parent, folder / commit
    subprocess.run(["git", "-C", root, "archive", "-o", folder / "released.zip", f"{commit}:src"], check=True)
    shutil.unpack_archive(folder / "released.zip", source)
    compileall.compile_dir(source, quiet=1)
    return [
        "-c",
        f"import runpy, sys; sys.path.insert(0, {str(source)!r}); runpy.run_module('tiebreak', {{}}, '__main__')",
    ]


def _settled(folder: Path, report: Report) -> None:
    lists = [["-t", ",".join(CODES)]] * 5 + [["--rules", "us-chess"]] * 2 + [["--rules", "mtg"]] * 2
    contenders, runs = [], []
    for seed, options in enumerate(lists, 1):
        path = saved(folder, "pooled.trf", generate.swiss(seed, 200, 9, upsets=0, open_last=True))
        runs.append(python(*TIEBREAK, "whatif", path, "--top", 10, "--format", "json", *options))
        contenders += [each for each in json.loads(runs[-1].output)["players"] if each["status"] == "open"]
    settled = sum(None not in (each["route_in"], each["route_out"]) for each in contenders)
    report.line(
        f"Open contenders with a route in and a route out, in {len(lists)} such events (FIDE, US Chess, Magic)",
        f"{settled} of {len(contenders)}; the slowest event {max(run.processor for run in runs):.2f} s",
        "90%",
        settled >= 0.9 * len(contenders),
    )
    lengths = [len(each["route_in"]) for each in contenders if each["route_in"]]
    report.line("Games in their routes in", f"median {statistics.median(lengths):g}, at most {max(lengths)}")


def whatif(folder: Path, report: Report) -> None:
    one, _ = engine("core", saved(folder, "one.trf", generate.swiss(1, 200, 9, upsets=0)), 3, 15)
    path = swiss(folder, 200, 9, open_last=True)
    sampling, _ = engine("sampling", path, 3)
    ratio = one * 100_000 / sampling
    report.line(
        "What-if, 200 × 9, 100 open: its 100,000 samples",
        f"{sampling:.2f} s; tiebreak-core {one * 1000:.1f} ms a scenario: {ratio:,.0f} times",
        "1,500 times",
        ratio >= 1500,
    )
    question = ["whatif", path, "--top", 10, "--samples", 100_000, "--format", "json", "-t"]
    before, plain, last, first = medians(
        3,
        [*released(folder, RELEASE), *question, "BH/C1,BH,SB,PS"],
        *([*TIEBREAK, *question, codes] for codes in ("BH/C1,BH,SB,PS", "BH/C1,BH,SB,PS,DE", "DE,BH/C1,BH,SB,PS")),
    )
    result = json.loads(plain.output)
    assert (result["open_games"], result["scenarios"]) == (100, 100_000)
    slower = plain.processor / before.processor
    report.line(
        "The whole forecast, with its search",
        f"{plain.processor:.2f} s, {plain.megabytes:.0f} MB; "
        f"release {RELEASE} {before.processor:.2f} s: {slower:.2f} times",
        "3 times, 500 MB",
        slower <= 3 and plain.megabytes < 500,
    )
    for where, run in (("last", last), ("first", first)):
        slower = run.processor / plain.processor
        report.line(
            f"The same with DE {where}", f"{run.processor:.2f} s: {slower:.2f} times as long", "3 times", slower <= 3
        )
    _settled(folder, report)
    path = saved(folder, "all-play-all.trf", generate.round_robin(1, 8, forfeits=0, open_rounds=3))
    (run,) = medians(3, [*TIEBREAK, "whatif", path, "--format", "json"])
    result = json.loads(run.output)
    assert (result["exact"], result["scenarios"]) == (True, 3**12)
    report.line(
        "Round robin, 12 open games, 531,441 outcomes",
        f"{run.seconds:.2f} s, {run.megabytes:.0f} MB",
        "10 s",
        run.seconds < 10,
    )


def audit(folder: Path, report: Report) -> None:
    rng = random.Random(1)
    cards = generate.swiss_cards(rng, 200, 9, upsets=0.02)
    cards = generate.with_one_full_bye(cards)
    ratings = generate.rated(rng, 200)
    _, values = engine("gacrux", saved(folder, "audited.trf", generate.trf(cards, ratings)), 1)
    columns = {f"TB{at}": {p: f"{values[str(p)][at]:g}" for p in cards} for at in range(1, 5)}
    rows = tables.crosstable(
        cards=cards, name="Player {}".format, Rtg={p: str(r) for p, r in ratings.items()}, **columns
    )
    (run,) = medians(5, [*TIEBREAK, "audit", saved(folder, "audited.html", tables.as_html(rows)), "--format", "json"])
    found = [column["code"] for column in json.loads(run.output)["columns"]] == CODES[1:]
    report.line(
        "Audit of a 200 × 9 page with four unlabelled columns", f"{run.seconds:.2f} s", "2 s", found and run.seconds < 2
    )


def results_page(folder: Path, report: Report) -> None:
    """The names are as long as real ones, since each stands on the card of every opponent."""
    text = re.sub(r"(Player \d+) {14}", r"\1 Wiśniewska-Lé", generate.swiss(1, 300, 11))
    path, page = saved(folder, "results.trf", text), folder / "results.html"
    for codes in ("BH/C1,BH,SB,DE", "DE,BH/C1,BH,SB,ARO,PS,WIN,BWG,KS,TPR"):
        python(*TIEBREAK, "standings", path, "-t", codes, "--explain", "-o", page)
        megabytes = page.stat().st_size / 10**6
        work = f"The results page with explanations, 300 × 11, {len(codes.split(','))} tie-breaks"
        report.line(work, f"{megabytes:.2f} MB", "2 MB", megabytes < 2)


def own_list(folder: Path, report: Report) -> None:
    """The same run with the list given, and with the list to be found. The columns are our own, as only time counts."""
    codes = ["BH/C1", "BH", "SB", "PS"]
    for players, rounds in ((200, 9), (9999, 13)):
        cards = generate.with_one_full_bye(generate.swiss_cards(random.Random(1), players, rounds, upsets=0.02))
        given = ["-t", ",".join(codes), "--format", "json"]
        plain = saved(folder, "plain.csv", tables.as_csv(tables.crosstable(cards=cards, name="Player {}".format)))
        rows = {
            int(row["id"]): row for row in json.loads(python(*TIEBREAK, "standings", plain, *given).output)["standings"]
        }
        for kind, headings in (("named", codes), ("unlabelled", ["TB1", "TB2", "TB3", "TB4"])):
            columns = {
                heading: {p: f"{row['values'][code]:g}" for p, row in rows.items()}
                for heading, code in zip(headings, codes, strict=True)
            }
            columns["Rank"] = {p: str(row["rank"]) for p, row in rows.items()}
            table = tables.as_csv(tables.crosstable(cards=cards, name="Player {}".format, **columns))
            command = [*TIEBREAK, "standings", saved(folder, "published.csv", table)]
            stated, found = medians(5, [*command, *given], [*command, "--format", "json"])
            ratio = found.seconds / stated.seconds
            report.line(
                f"Finding the list of {players:,} × {rounds} in four {kind} columns",
                f"{found.seconds:.2f} s against {stated.seconds:.2f} s: {ratio:.2f} times",
                "2 times",
                json.loads(found.output)["tiebreaks"][1:] == codes and ratio <= 2,
            )
