"""Options that several commands share."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

import tiebreak
from tiebreak.cli.output import check_ending, say
from tiebreak.cli.streams import panics_unheard
from tiebreak.reading import READING

if TYPE_CHECKING:
    from tiebreak.event.section import Section

STANDARD_INPUT = "standard input"  # what messages call the file "-"
Command = Callable[..., Any]
Decorator = Callable[[Command], Command]


def together(*decorators: Decorator) -> Decorator:
    def decorate(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


def output(*formats: str) -> Decorator:
    offered = ["table", "json", *formats]

    def checked(context: click.Context, _: click.Parameter, path: str | None) -> str | None:
        check_ending(path, context.params["format_"], offered, saves_events=context.command.name == "save")
        return path

    return together(
        click.option(
            "--format",
            "format_",
            type=click.Choice(offered, case_sensitive=False),
            is_eager=True,  # so that it is known when -o is checked
            help="By default from the extension of -o, else table.",
        ),
        click.option(
            "-o", "--output", metavar="PATH", callback=checked, help="Write there instead of to standard output."
        ),
    )


def _expanded(_: click.Context, __: click.Parameter, names: tuple[str, ...]) -> tuple[str, ...]:
    """cmd.exe and PowerShell leave * and ? to the program. Brackets are no pattern to them."""
    import glob

    found = []
    for name in names:
        if not {"*", "?"} & set(name) or os.path.lexists(name):
            found.append(name)
        elif matches := glob.glob(name.replace("[", "[[]")):  # noqa: PTH207 (Path.glob takes no absolute pattern)
            found += sorted(match for match in matches if not is_system_file(Path(match))) or matches
        else:
            raise tiebreak.InputError(f"{name}: no file has such a name. Check the name and the folder.")
    return tuple(found)


def is_system_file(path: Path) -> bool:
    """What Windows keeps hidden in a folder, and Excel beside a workbook that is open."""
    return path.name.startswith("~$") or path.name.lower() in ("desktop.ini", "thumbs.db")


files = click.argument("files", nargs=-1, required=True, callback=_expanded)


def _last(_: click.Context, option: click.Parameter, values: tuple[str, ...]) -> str | None:
    if len(set(values)) > 1:
        say(f"Warning: {option.opts[-1]} is given more than once, and only the last counts: {values[-1]}.")
    return values[-1] if values else None


def rules(multiple: bool = False) -> Decorator:
    return together(
        click.option(
            "--rules",
            metavar="NAME",
            multiple=True,
            callback=None if multiple else _last,
            help="A rulebook or a house-rules .toml file. By default the FIDE edition in force on the start date.",
        ),
        click.option(
            "-t",
            "--tiebreaks",
            metavar="LIST",
            multiple=True,
            callback=None if multiple else _last,
            help="Such as BH/C1,BH,SB. By default the file's list, else the rulebook's.",
        ),
    )


scoring = click.option("--scoring", metavar="W-D-L", help="chess, 3-1-0, 2-1-0, win-loss, or any three numbers.")

source = together(
    click.option(
        "--players",
        metavar="FILE",
        multiple=True,
        help="The players' details, such as ratings and clubs. A further list adds to it.",
    ),
    click.option("--event", metavar="NAME", help="Which event to read, by number or name, if the file holds several."),
    click.option("--teams/--no-teams", default=None, help="Whether it is a team event, where the file leaves it open."),
    click.option("--encoding", metavar="NAME", help="The file's text encoding, if it is not detected."),
    click.option(
        "--column",
        metavar="ROLE=HEADING",
        multiple=True,
        help="That column, by heading or by number from 1, is the name, rating, total, club and so on, or to ignore.",
    ),
    click.option(
        "--means",
        metavar="TEXT=MEANING",
        multiple=True,
        help="Text in the file stands for a result, a kind of bye or another player: Ghost=bye, abs=half-bye.",
    ),
)

event = together(
    click.option("--system", metavar="SYSTEM", help="swiss or round-robin. By default what the file says or shows."),
    click.option("--after-round", type=int, metavar="N", help="As things stood after round N."),
    scoring,
    click.option("--unrated", type=int, metavar="RATING", help="The stand-in rating for unrated players."),
    click.option("--bye", metavar="VALUE", help="win, draw or loss: what a bye is worth where the file does not say."),
    click.option(
        "--withdrawn",
        metavar="PLAYER",
        multiple=True,
        help="Someone who left a round robin; with under half their games played, their results are removed.",
    ),
    click.option(
        "--playoff",
        metavar="A>B",
        multiple=True,
        help="The order, best first, of players who are still level: from a play-off, or as the arbiter decides.",
    ),
    click.option("--correct", metavar="A:B@ROUND=RESULT", multiple=True, help="Replace a result, as in 12:7@3=0-1."),
    click.option("--penalty", metavar="PLAYER=POINTS", multiple=True, help="Take points off; a bonus if negative."),
    click.option(
        "--exclude",
        metavar="PLAYER",
        multiple=True,
        help="Disqualified or out of competition: no place and no prize, but the games stand for the opponents.",
    ),
    click.option("--lots", type=int, metavar="SEED", help="Draw lots for the ties that remain, repeatably."),
    click.option("--primary", metavar="mp|gp", help="The score that ranks teams first: match points or game points."),
    source,
)


def inputs(file: str, options: dict[str, Any]) -> list[object]:
    """The files that a command reads, and so must not overwrite."""
    rules = options.get("rules")
    return [file, *options["players"], *(rules if isinstance(rules, tuple) else [rules])]


def read(file: str, options: dict[str, Any]) -> "Section":
    """Takes the reader's options out of `options`."""
    reading = {name: options.pop(name) for name in READING}
    with panics_unheard():
        if file == "-":
            return tiebreak.read(sys.stdin.buffer, name=STANDARD_INPUT, **reading)
        return tiebreak.read(file, **reading)
