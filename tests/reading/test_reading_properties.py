"""Two properties that test reading without knowing any layout: names do not matter, and every result matters."""

import random
import re
import tomllib
from collections import Counter
from functools import cache

import pytest

import tiebreak
from tests.support import expectations
from tests.support.cases import CASES, ROOT, unavailable
from tests.support.written.files import written

SEEDS = range(150)
TEXTS = (".csv", ".tsv", ".txt", ".md", ".html")
# The layouts whose heading names every role, where no name may even raise a doubt.
PLAIN = ("lists.result_column", "lists.winner_column", "lists.score_columns", "crosstables.one_cell")

# A game's result, or one side of it in a crosstable, with another that could stand there.
CHANGES = {
    r"(?<![\w-])1-0(?![\w-])": "0-1",
    r"(?<![\w-])0-1(?![\w-])": "1-0",
    r"(?<![\w-])(?:½-½|1/2-1/2|0\.5-0\.5)(?![\w-])": "1-0",
    r"(?<=\d[wb])1(?![\w.,/])": "0",
    r"(?<![-+=\w])W(?=\d+\b)": "L",
    r"(?<=[,;\t])½(?=[,;\t])": "1",
}


@cache
def words():
    """Those of our own lists that could be names. A word for a bye is a question, and is tested apart."""
    languages = [tomllib.loads(path.read_text("utf-8")) for path in sorted(ROOT.glob("src/**/languages/*.toml"))]

    def listed(*sections):
        lists = (each for language in languages for name in sections for each in language.get(name, {}).values())
        found = (word.strip() for each in lists for word in each.split(","))
        return {word.title() for word in found if word.isalpha() and len(word) > 2}

    return sorted(listed("headings", "results", "words") - listed("byes"))


def games(event):
    """Each side of each game and bye, by the players' names."""
    names = [player.name.casefold() for player in event.players] + [None]
    return Counter(
        (names[player], round_ if event.rounds_known else None, names[opponent], result.outcome, result.games)
        for player in range(len(event.players))
        for round_, (opponent, result) in enumerate(event.section().cards.card(player))
        if event.rounds_known or opponent >= 0
    )


def read(data):
    """The games, and what the user is told loudly. No games if the file is refused."""
    try:
        event = tiebreak.read(data)
    except tiebreak.TiebreakError as error:
        return None, {str(error)}
    return games(event), {f"{each.place} {each.message}" for each in event.notices if each.level != "note"}


def renamed(before, names):
    names = {old.casefold(): new.casefold() for old, new in names.items()}
    return Counter(
        {
            (names.get(me, me), round_, names.get(other, other), *rest): n
            for (me, round_, other, *rest), n in before.items()
        }
    )


def shared_text(name):
    if name == "(no cases)":
        unavailable("The shared cases (set TIEBREAK_CASES)")
    return (CASES / name).read_bytes().decode("utf-8", "surrogateescape")


def saved(text):
    return text.encode("utf-8", "surrogateescape")


def shared_files():
    """Those that are text, and are ranked with no option."""
    found = [
        f"{folder}/{name}"
        for folder in ("plain", "awkward", "wild")
        for name, expected in expectations.entries(folder).items()
        if name.endswith(TEXTS) and "points" in expected and not expected.keys() & {"options", "or_says"}
    ]
    return found or ["(no cases)"]


@pytest.mark.parametrize("seed", SEEDS)
def test_names_do_not_matter_in_a_generated_file(seed):
    file, other = written(seed), written(seed, random.Random(seed).sample(words(), 3))
    (before, told), (after, told_after) = read(file.data), read(other.data)
    names = {file.event.name(at): other.event.name(at) for at in file.event.people}
    if before and not told and (file.layout in PLAIN or not told_after):
        assert after == renamed(before, names), told_after


@pytest.mark.parametrize("name", shared_files())
def test_names_do_not_matter_in_a_shared_file(name):
    text, rng = shared_text(name), random.Random(name)
    before, told = read(saved(text))
    players = [player.name for player in tiebreak.read(saved(text)).players]
    # Only a name that is always written whole, and is no part of another, can be replaced as text.
    whole = [
        each for each in players if set(map(text.lower().count, each.lower().split())) == {text.count(each) or None}
    ]
    names = dict(
        zip(rng.sample(whole, min(3, len(whole))), rng.sample([*filter(str.isascii, words())], 3), strict=False)
    )
    for old, new in names.items():
        if f"{old}," in text:
            old, new = f"{old},", f"{new},"
        if "  " in text:  # the columns stay in line
            text = text.replace(old.ljust(len(new)), new.ljust(len(old)))
        text = text.replace(old, new)
    after, told_after = read(saved(text))
    assert after == renamed(before, names) or told_after - told, names


def assert_every_result_matters(text, rng):
    """Tries a few of the results, and returns how many."""
    before, told = read(saved(text))
    results = [(found, other) for pattern, other in CHANGES.items() for found in re.finditer(pattern, text)]
    tried = rng.sample(results, min(3, len(results))) if before and len(results) > 1 else []
    for found, other in tried:
        for instead in (other, " " * len(found[0])):
            after, told_after = read(saved(text[: found.start()] + instead + text[found.end() :]))
            line = text[text.rfind("\n", 0, found.start()) + 1 :].partition("\n")[0]
            changed = (after - before) + (before - after) if after else ()
            in_one_game = len({frozenset((me, other)) - {None} for me, _, other, *_ in changed}) == 1
            names_a_place = any(re.search(r"\b(?:line|row|round) \d", each) for each in told_after - told)
            assert in_one_game or names_a_place, (line, found[0], instead, told_after)
    return len(tried)


def test_every_result_matters_in_generated_files():
    files = (written(seed) for seed in SEEDS)
    texts = [file.data.decode() for file in files if ", utf-8," in file.description and file.data[:2] != b"PK"]
    assert sum(assert_every_result_matters(text, random.Random(text)) for text in texts) > 50


def test_every_result_matters_in_shared_files():
    texts = [shared_text(name) for name in shared_files()]
    assert sum(assert_every_result_matters(text, random.Random(len(text))) for text in texts) > 50
