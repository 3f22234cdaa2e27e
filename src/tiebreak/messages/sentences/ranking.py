"""What is said about the rules, the ranking, an audit and a forecast."""

_SYSTEM = {
    "taken-as-round-robin": (
        "The file does not say whether this is a Swiss or a round robin. It is taken as a round robin, as everyone "
        "met everyone; {setting:system} overrides that."
    ),
    "taken-as-swiss": (
        "The file does not say whether this is a Swiss or a round robin. It is taken as a Swiss, as not everyone "
        "met everyone; {setting:system} overrides that."
    ),
    "system-uneven-meetings": (
        "Is this a round robin that is part-way through a cycle? Everyone has met everyone, but some pairs met more "
        "often than others. It is taken as a Swiss, which changes the tie-breaks. Answer with {answers}."
    ),
    "system-unfinished": (
        "The games have no rounds, and {met} of the {pairs} pairs have met, so this is taken as a round robin that is "
        "not finished. For a Swiss use {answer:0}, and to confirm a round robin {answer:1}."
    ),
    "system-most-met": (
        "Is this an unfinished round robin? Of the {pairs} possible pairs, {met} have met. It is taken as a Swiss, "
        "which changes the tie-breaks. Answer with {answers}."
    ),
    "system-many-rounds": (
        "Is this an unfinished round robin? For {players:count player}, {rounds:count round} are more than a Swiss "
        "usually has. It is taken as a Swiss, which changes the tie-breaks. Answer with {answers}."
    ),
}

_COUNTING = {
    "bye-without-value": (
        "The file does not say what a bye is worth: {byes:each player_in_round}. Counted as a {value}. "
        "Answer with {answers}."
    ),
    "bye-as-given": (
        "The file does not say what a bye is worth: {byes:each player_in_round}. Counted as a {value}; "
        "{setting:bye} says so."
    ),
    "bye-by-rulebook": (
        "The file does not say what a bye is worth: {byes:each player_in_round}. Counted as a {value}, as in "
        "{rules}; {setting:bye} overrides that."
    ),
    "bye-not-needed": "{setting:bye} changes nothing here: it is only for byes that the file leaves without a value.",
    "late-joiners": "Missing round 1 earns the points of a draw under these rules: {players}.",
    "match-scores": (
        "A score such as 2-1 counts as one win, draw or loss. For a card game add {answer:0} or {answer:1}, and for "
        "team matches {setting:teams}. To keep these rules, add {answer:2}."
    ),
    "match-scores-as-games": (
        "A score such as 2-1 counts as one win, draw or loss under {rules}. For team matches add {setting:teams}."
    ),
    "no-game-scores": (
        "No scores such as 2-1 were read, so each match counts as one game in {tiebreaks}. If the file has them, "
        "name their column with {setting}."
    ),
    "early-leavers": (
        "{players} played under half their games. If they withdrew, C.05 6.6 takes their results out of the "
        "standings: add {answers}."
    ),
    "withdrawn-left-out": (
        "{player} withdrew after {completed} of {scheduled:count game}, under half, and is left out of the standings "
        "with all their games (C.05 6.6)."
    ),
    "withdrawn-results-stand": (
        "{player} withdrew after {completed} of {scheduled:count game}, at least half, so their results stand "
        "(C.05 6.6)."
    ),
    "wrong-total": (
        "A total disagrees with the results, which are used: {players:each wrong_total}. If points were taken off or "
        "added, give them with {setting:penalty}; if a result is wrong, replace it with {setting:correct}."
    ),
    "provisional-results": "The table is provisional: no result yet for {games:count game}: {open:each open-game}.",
    "provisional-round-results": (
        "The table is provisional: no result yet for {games:count game} in {rounds:each round}: {open:each open-game}."
    ),
    "provisional-byes": (
        "The table is provisional: the byes entered after round {round} are not counted until their round has a result."
    ),
    "provisional-rounds": "The table is provisional: it stands after round {round} of {final}.",
    "provisional-meetings": "The table is provisional: not everyone has met everyone equally often.",
}

_TIEBREAKS = {
    "us-chess-notation": "The table is written the US Chess way. For those tie-breaks, add {answer:0}.",
    "borrowed-tiebreak": "{tiebreak} treats unplayed rounds as {rules} does.",
    "house-unplayed-not-applied": (
        "The house rules' [unplayed] table applies to a round robin only with in_round_robins = true."
    ),
    "swiss-tiebreak-in-round-robin": "C.07 article 8 does not allow {tiebreaks} in a round robin; computed as asked.",
    "lacks-ratings": "{tiebreaks} cannot be used for anyone: the file has no ratings.",
    "lacks-some-ratings": (
        "{tiebreaks} cannot be used for anyone: not every player is rated ({unrated}). If the event announced a "
        "stand-in rating for unrated players, give it with {setting:unrated}."
    ),
    "lacks-colours": "{tiebreaks} cannot be used for anyone: the file does not give the colours of every game.",
    "lacks-rounds": "{tiebreaks} cannot be used for anyone: the file does not say in which round each game was played.",
    "lacks-numbers": (
        "{tiebreaks} cannot be used for anyone: the file has no pairing numbers. Give them with {setting:players}."
    ),
    "lacks-boards": "{tiebreaks} cannot be used for anyone: the file has no results by board.",
    "playoff-not-used": "The play-off order of {players} is not used: they must all be level after the tie-breaks.",
    "playoff-of-excluded": "The play-off order of {players} has nothing left to settle, with {excluded} excluded.",
    "playoff-omits-players": "The play-off order puts {players} above {others}, whom it does not name.",
}

_OWN_LIST = {
    "published-order": "The published order differs: it has {pairs:each published_pair}{more:phrase}. {why:phrase}",
    "published-order-brief": "The published order differs; an audit says where. {why:phrase}",
    "columns-follow-other-edition": (
        "The table follows {edition} in {columns}, but the edition in force on its date was {due}. For the "
        "other, add {answer:0}."
    ),
    "tiebreaks-as-printed": "The figures in {columns} cannot be computed from the file, so they are used as printed.",
    "printed-tiebreaks-not-saved": (
        "This file cannot hold the figures printed in {columns}, so its places may differ from the published ones."
    ),
    "printed-tiebreaks-left-out": (
        "The table is also ranked by {columns}, which cannot be computed, and whose printed figures do not hold for "
        "these results. Name the event's tie-breaks with {setting:tiebreaks}."
    ),
}

# Why our order is not the published one.
_REASONS = {
    "wrong_figure": "{player} has {printed} printed under {column}, but the results give {counted}.",
    "other_edition": "Its column {column} follows {theirs}, and these standings follow {ours}.",
    "chosen_edition": "Its column {column} follows {theirs}, and {ours} was asked for.",
    "against_figures": "That goes against the table's own figures for {tiebreak}.",
    "against_score": "That goes against the points.",
    "other_encounter": "Direct encounter ({tiebreak}), as the rulebook applies it, has them the other way round.",
    "unknown_columns": "It may follow {columns}, which cannot be computed, so the default list is used.",
    "no_list": "It prints no tie-break that its places follow, so the default list is used.",
    "chosen_settings": "These standings follow the settings that were given.",
    "more_reasons": "An audit gives the reasons.",
}

_AUDIT = {
    "nothing-to-check": "The file prints no totals, places or tie-breaks, so there is nothing to check.",
    "tiebreak-not-printed": "No printed column is {tiebreak}.",
    "places-not-printed": "No column of places was found, so the places are not checked.",
    "places-ignore-column": "The places do not follow {column}, so the order of those level before it is not checked.",
    "places-after-unknown": "{column} could not be checked, so neither could the order of those level before it.",
    "places-score-unknown": "The places follow a score that the results do not give, so they are not checked.",
    "places-unprinted-encounter": "The places follow direct encounter (DE) first, which the table does not print.",
    "places-ignore-list": "The places do not follow the file's own list, which would change {places} of them.",
    "places-checked": "The places are checked against {columns}.",
    "edition-out-of-date": (
        "The table follows {editions} in {columns}, which was out of date: on {day} the edition was {due}."
    ),
    "edition-not-yet-in-force": (
        "The table follows {editions} in {columns}, which was not yet in force: on {day} the edition was {due}."
    ),
    "edition-out-of-date-today": (
        "The table follows {editions} in {columns}. The file has no date; for an event that starts today, that "
        "edition is out of date."
    ),
}

_FORECAST = {
    "later-rounds-unpaired": "The forecast ends with round {round} of {final}: the later rounds are not paired yet.",
    "later-rounds-reopened": (
        "The forecast ends with round {round} of {final}: the later rounds were paired from results that are now open."
    ),
    "later-rounds-unknown": "The forecast ends with round {round}: the file does not say whether more rounds follow.",
    "rounds-made-up": "The file does not pair the last {games:count game}; their round numbers are made up.",
    "odds-by-rating": "Results follow the ratings, with {percent}% draws between equals and fewer as the gap grows.",
    "odds-by-rating-alone": "Results follow the ratings, with no draws.",
    "odds-without-rating": "A game with an unrated player is taken as even; {setting:unrated} gives them a rating.",
    "odds-all-alike": "A win, a draw and a loss are taken as equally likely; {setting:draw_rate} changes that.",
    "odds-from-event": "The draw rate comes from this event's finished games: {draws} of {games} drawn ({percent}%).",
    "odds-no-games-yet": "No game is finished yet, so the usual draw rate stands in for this event's own.",
    "odds-even": "Each game is taken as even, with {percent}% draws.",
    "draws-would-matter": (
        "At {tables:count table} or more, a draw would put both players {goal}. These chances assume that every table "
        "plays on, and may change with {setting:intentional_draws}."
    ),
    "all-played": "Every open game is played, and ends in a win, a draw or a loss.",
    "all-played-without-draws": (
        "Every open game is played, and ends in a win or a loss. A draw can undo even clinched and eliminated."
    ),
    "team-scores-assumed": (
        "A team match is taken to be won by the narrowest margin, on its top open boards, with the others drawn."
    ),
    "match-scores-assumed": "A match is taken to be won 2-1 or drawn 1-1.",
    "chances-rest-on-scores": (
        "Chances, places and conditions rest on those scores. Clinched and eliminated hold whatever the scores are."
    ),
}

SENTENCES = _SYSTEM | _COUNTING | _TIEBREAKS | _OWN_LIST | _AUDIT | _FORECAST
PHRASES = _REASONS | {
    "no_more_pairs": "",
    "more_pairs": ", among {pairs} such pairs",
    "published_pair": "{first} in place {first_place} above {second} in place {second_place}",
    "player_in_round": "{player} in round {round}",
    "round": "round {round}",
    "wrong_total": "{player} has {printed} printed and {counted} from the results",
}
