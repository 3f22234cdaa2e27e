"""Small random changes to text, workbooks, JSON and TOML."""

import io
import json
import re
import zipfile

PIECES = [
    *"0123456789 ,;\t|\n\r\"'=+-/:*?½wbWDLUFHZx#<>[]{}().%!\\\0é٣²ß",
    *("nan", "1e999", "-1", "999999999999999999999", "0000", "1/2", "1-0", "bye", "0-0-3", "2½-1½", "</td>", "<table>"),
    *("999999999999999999", "0.000000000000001", "1/0", "10000", "<td>", "<tr>", "<!--", "&#", "@", "İ", "\u2028"),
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
# A quadratic step shows at this length, which is still within the limit of a cell.
LONG_RUN = 1_500
ODD_VALUES = [
    *(None, True, False, 0, 1, -1, 2, 101, 10**18, 10**30, 0.5, -0.5, 1e-30, 1e300, float("nan"), float("inf")),
    *("", " ", "x", "1", "1/3", "1/0", "\0", "\ud800", [], [""], [0], [-1], [1e300], [[]], ["1", "1"], {}, {"a": 1}),
]


def mutated(rng, text):
    for _ in range(rng.choice([1, 1, 1, 2, 4])):
        at, lines = rng.randrange(len(text) + 1), text.split("\n")
        words = [*re.finditer(r"[\w½]+", text)] or [re.match("", "")]
        word = rng.choice(words)
        text = rng.choice(
            [
                text[:at] + rng.choice(PIECES) + text[at:],
                text[:at] + rng.choice(PIECES) + text[at + 1 :],
                text[: word.start()] + rng.choice(PIECES) + text[word.end() :],
                text[: word.start()] + str(rng.randrange(8)).rjust(len(word[0])) + text[word.end() :],
                text[:at] + text[at + rng.choice([1, 2, 10]) :],
                text[:at],
                text[:at] + rng.choice(PIECES) * rng.choice([2, 3, 30, LONG_RUN]) + text[at:],
                text[: word.start()] + rng.choice(words)[0] + text[word.end() :],
                text.replace(word[0], rng.choice(["", *PIECES])) if word[0] else text,
                "\n".join(line for line in lines if rng.random() > 0.15),
                "\n".join([*lines, rng.choice(lines)]),
            ]
        )
    return text


def sometimes_mutated(rng, text, chance=0.3):
    return mutated(rng, text) if rng.random() < chance else text


def mutated_workbook(rng, data):
    if rng.random() < 0.2 or not data.startswith(b"PK"):
        at = rng.randrange(len(data))
        return data[:at] + rng.randbytes(2) + data[at + rng.choice([2, 2, 9999]) :]
    source, changed = zipfile.ZipFile(io.BytesIO(data)), io.BytesIO()
    chosen = rng.choice([name for name in source.namelist() if re.search("sheet|Strings|content.xml|workbook", name)])
    with zipfile.ZipFile(changed, "w") as archive:
        for name in source.namelist():
            archive.writestr(name, mutated(rng, source.read(name).decode()) if name == chosen else source.read(name))
    return changed.getvalue()


def mutated_file(rng, data):
    """In its own encoding, where it is text: Latin-1 carries every byte there and back."""
    if data.startswith((b"PK", b"\xd0\xcf")):
        return mutated_workbook(rng, data)
    try:
        return mutated(rng, data.decode()).encode(rng.choice(["utf-8"] * 9 + ["cp1252"]), "replace")
    except UnicodeDecodeError:
        return mutated(rng, data.decode("latin-1")).encode("latin-1", "replace")


def mutated_json(rng, value):
    """One value somewhere inside is changed or removed, and the syntax stays whole."""
    if isinstance(value, dict | list) and value and rng.random() < 0.93:
        changed = value.copy()
        key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        if rng.random() < 0.1:
            del changed[key]
        else:
            changed[key] = mutated_json(rng, value[key])
        return changed
    return mutated(rng, value) if isinstance(value, str) and rng.random() < 0.7 else rng.choice(ODD_VALUES)


def mutated_toml(rng, text):
    """Mostly a value is changed and the syntax stays whole, or few would get past the parser."""
    text = re.sub("#.*\n", "\n", text)
    if rng.random() < 0.25:
        return mutated(rng, text)
    value = rng.choice([*re.finditer(r'"[^"\n]*"|(?<=[ \[])(?:-?[0-9.]+|true|false)(?=[,\]\n])', text)])
    if value[0].startswith('"') and rng.random() < 0.7:
        new = mutated(rng, value[0].strip('"'))
    else:
        new = rng.choice([rng.choice(ODD_VALUES), rng.randrange(12), rng.randrange(3000), rng.random() < 0.5])
    written = json.dumps(new).replace("NaN", "nan").replace("Infinity", "inf")
    return text[: value.start()] + written + text[value.end() :]
