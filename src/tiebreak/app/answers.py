"""The answers to a notice, in a person's words."""

from tiebreak.messages.notices import Answer, Notice

# What a code page is used for.
_CODE_PAGES = {"cp1250": "Central European", "cp1251": "Cyrillic", "cp1252": "Western"}
_PLAIN = {
    ("bye", "win"): "A bye is a win",
    ("bye", "draw"): "A bye is a draw",
    ("bye", "loss"): "A bye is a loss",
    ("system", "swiss"): "It is a Swiss",
    ("system", "round-robin"): "It is a round robin",
    ("teams", "true"): "Rank the teams",
    ("teams", "false"): "Rank the players",
    ("rules", "mtg"): "It is Magic",
    ("rules", "pokemon"): "It is Pokémon",
    ("rules", "scrabble"): "It is Scrabble",
    ("rules", "othello"): "It is Othello",
    ("rules", "netrunner"): "It is Netrunner",
    ("rules", "tabletop"): "It is a board game or a wargame",
    ("top_cut", "no"): "Rank by the Swiss alone",
    ("rules", "us-chess"): "Use the US Chess rules",
    ("tiebreaks", "PS"): "Rank by progressive score",
    ("means", "play-off=yes"): "It is a play-off",
    ("means", "points-are=before"): "The points are before the game",
    ("means", "points-are=after"): "The points are after the game",
    ("means", "play-off=no"): "Count it as rounds",
}
# By the notice's code, a label for each of its answers in turn. {subject} is the left side of the
# answer, and any other field is a fact of the notice.
_IN_TURN = {
    "same-player": ("{name} is {other}", "They are two people"),
    "same-person": ("{name} is {other}", "They are two people"),
    "same-club": ("{name} is {other}", "They are two clubs"),
    "listed-nearly": ("{listed} is {name}",),
    "name-or-result": ("{name} won them",),
    "ghost": ("{name} is a bye", "{name} is a player"),
    "opponent-missing": ("{player} played {other}", "{player} had a bye"),
    "namesakes": ("{subject} is someone else", "{subject} is the same player"),
    "namesakes-unlike": ("{subject} is someone else", "{subject} is the same player"),
    "one-id-two-names": ("They are one player",),
    "odd-score": ("{first} won", "It was a draw", "{second} won"),
    "places-or-scores": ("They are places", "They are scores"),
    "scores-or-places": ("They are places", "They are scores"),
    "looks-like-a-cut": ("It is a top cut", "They are ordinary rounds"),
    "order-against-points": ("A top cut gave the places",),
    "places-against-scores": ("They are not places",),
    "always-far-ahead": ("It is no player",),
    "figures-unused": ("{heading} is the score", "{heading} does not count"),
    "ambiguous-date": ("The date is {other}", "The date is {taken}"),
    "words-beside-result": ("The game was played",),
    "white-against-black": ("The rows are White", "The rows are Black"),
    "playoff-of-other-round": ("It settled round {round}",),
}
_BY_SETTING = {
    "rules": "Use the {value} rules",
    "after_round": "Go back to after round {value}",
}
_MEANINGS = {
    "ignore": "Leave out {subject}",
    "bye": "{subject} is a bye",
    "half-bye": "{subject} is a half-point bye",
    "zero-bye": "{subject} is a bye with no points",
    "draw": "{subject} is a draw",
    "win": "{subject} is a win",
    "loss": "{subject} is a loss",
    "pending": "{subject} is still to be played",
}
_COLUMNS = {
    "ignore": "Leave out {column}",
    "round": "Count {column} as a round",
    "name": "The names are in {column}",
    "total": "The points are in {column}",
    "white": "White is in {column}",
    "winner": "The winners are in {column}",
    "return": "Count {column} as second games",
    "reversed": "The second player comes first in {column}",
}
# For the questions that no setting settles if the file is right; see `messages.notices.CONFIRMABLE`.
AS_IT_STANDS = {
    "two-readings": "It is read rightly",
    "bye-counts-once": "A bye counts for one game",
    "early-leavers": "Nobody withdrew",
    "order-against-points": "Rank them by points",
    "no-place": "They come last on their points",
    "score-sheet-ties": "The order is final",
    "rounds-miss-total": "The totals are right",
    "wrong-total": "The results are right",
    "paired-down": "Those are the tables",
    "not-listed": "They need no details",
    "listed-nearly": "They are two people",
    "not-in-pairings": "The pairings are complete",
    "edit-left-out": "Leave it out",
    "entry-against-file": "What was entered is right",
    "players-in-common": "They are separate sections",
    "newer-lacks-games": "The newer file is right",
    "boards-miss-the-score": "The boards are right",
    "odd-score": "The score is right",
    "scores-missing": "Count them as 0-0",
    "scores-never-fall": "They are each game’s own",
    "places-against-scores": "The places are right",
    "always-far-ahead": "It is a player",
    "event-twice": "They are two events",
    "event-nearly-twice": "They are two events",
    "corrected-boards-unknown": "The boards went as the match did",
}


def label(notice: Notice, answer: Answer) -> str:
    setting, value = answer
    at, facts = notice.answers.index(answer), notice.facts
    if notice.code in _IN_TURN:
        return _IN_TURN[notice.code][at].format_map({**facts, "subject": sides(value)[0]})
    if answer in _PLAIN:
        return _PLAIN[answer]
    if setting == "means":
        return meaning_label(value)
    if setting == "column":
        role, _, heading = value.partition("=")
        column = f"column {heading}" if heading.isdigit() else f"the column {heading}"
        return _COLUMNS.get(role, "Read {column} as {role}").format(column=column, role=role)
    if setting == "encoding":
        return _code_page(value, facts.get("name", ""))
    if setting == "event":
        names = facts.get("names", [""])
        return names[at] if names[at] and names.count(names[at]) == 1 else f"Event {value} {names[at]}".strip()
    if setting == "withdrawn":
        return f"{facts['players'][at]} withdrew"
    return _BY_SETTING.get(setting, "Use {value}").format(value=value)


def sides(value: str) -> tuple[str, str]:
    """The two sides of TEXT=MEANING. Either may be the sign for a draw, so the last character is no separator."""
    subject = value[:-1].rpartition("=")[0]
    return subject, value[len(subject) + 1 :]


def meaning_label(value: str) -> str:
    subject, meaning = sides(value)
    usual = _MEANINGS.get(meaning, "{subject} is {meaning}").format(subject=subject, meaning=meaning)
    return _PLAIN.get(("means", value), usual)


def _code_page(encoding: str, name: str) -> str:
    """`name` was read as Western, so its bytes show how it is spelt in the other code page."""
    sample = name.encode("cp1252", "replace").decode(encoding, "replace")
    return f"{_CODE_PAGES[encoding]}: {sample}" if sample else _CODE_PAGES[encoding]
