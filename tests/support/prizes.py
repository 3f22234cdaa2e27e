"""Invented tables and funds, and who is paid what."""

from fractions import Fraction

import tiebreak
from tiebreak import Game, Player
from tiebreak.prize_giving.fund_file import read_fund


def table(*entrants, tiebreaks="PTS,TPN", **event):
    """Standings in the order given, from (name, points, details). One drawn round is added to start scores."""
    players = [
        Player(name, name, number=number, start_score=Fraction(points) - Fraction(1, 2), **details)
        for number, (name, points, details) in enumerate(entrants, 1)
    ]
    games = [Game(1, one.id, other.id, "1/2-1/2") for one, other in zip(players[::2], players[1::2], strict=False)]
    if len(players) % 2:
        games.append(Game(1, players[-1].id, None, "half-bye"))
    return tiebreak.standings(tiebreak.tournament(games, players, system="swiss", **event), tiebreaks=tiebreaks)


def fund(head, *categories):
    return read_fund("\n[[category]]\n".join([f"version = 1\n{head}", *categories]).replace("; ", "\n"))


def money(prizes):
    return {award.name: award.money for award in prizes.awards if award.money}


def said(prizes):
    return {notice.code: notice.facts for notice in prizes.notices if notice.code.startswith("prize")}


def rated(rating):
    return {"rating": rating}


CONDITIONS = {
    "": lambda player: True,
    'sex = "f"': lambda player: player["sex"] == "f",
    "rating_below = 1800": lambda player: 0 < player["rating"] < 1800,
    "rating_from = 1600; rating_below = 2000": lambda player: 1600 <= player["rating"] < 2000,
    "age_under = 14": lambda player: player["born"] >= 2012,
    'unrated = "only"': lambda player: not player["rating"],
}
