"""The event that is to be written down: who played, and what happened."""

from typing import NamedTuple

from tests.support import generate

SWISS, SINGLE, DOUBLE, TWO_GAME_SWISS = "Swiss", "round robin", "double round robin", "Swiss with two games a round"


class Person(NamedTuple):
    name: str
    rating: int
    club: str


class Entry(NamedTuple):
    """A round on a card, in the letters of `generate`. The opponent is a start number, or 0."""

    opponent: int
    colour: str
    result: str

    @property
    def points(self):
        return generate.POINTS.get(self.result, 0)


class Event(NamedTuple):
    kind: str
    people: dict
    cards: dict

    @property
    def rounds(self):
        return len(self.cards[1])

    def name(self, player):
        return self.people[player].name

    def points(self, player, rounds=None):
        return generate.points(self.cards[player][:rounds])

    def by_place(self):
        return sorted(self.cards, key=lambda player: -self.points(player))

    def buchholz(self, player):
        return sum(self.points(entry.opponent) for entry in self.cards[player] if entry.opponent)

    def meetings(self, player, opponent):
        return [entry for entry in self.cards[player] if entry.opponent == opponent]


def invent(rng, language, kind, unplayed):
    """`unplayed` says whether the layout can show forfeits and half-point byes."""
    cards = None
    while not (cards and is_plausible(cards)):
        cards = played(rng, kind, unplayed)
    return Event(kind, people(rng, language, len(cards)), cards)


def played(rng, kind, unplayed):
    upsets = rng.choice([0, 0, 0.04, 0.08])
    if kind == SINGLE:
        cards = generate.round_robin_cards(rng, rng.randint(4, 12), forfeits=upsets)
    elif kind == DOUBLE:
        cards = generate.round_robin_cards(rng, rng.randint(4, 8), cycles=2, forfeits=upsets)
    elif kind == TWO_GAME_SWISS:
        cards = with_second_games(rng, generate.swiss_cards(rng, 2 * rng.randint(3, 10), rng.randint(3, 4), upsets=0))
    else:
        players = rng.choice([rng.randint(6, 12), rng.randint(6, 30)])
        cards = generate.swiss_cards(rng, players, rng.randint(3, min(7, players // 2 + 1)), upsets)
    # A requested full-point bye looks like the pairing bye on paper, so it becomes a half-point bye.
    instead = {"F": "H"} if unplayed else {"F": "Z", "H": "Z", "+": "1", "-": "0"}
    if not unplayed and has_double_forfeit(cards):
        return None
    return {player: [Entry(o, c, instead.get(r, r)) for o, c, r in card] for player, card in cards.items()}


def with_second_games(rng, first_games):
    if any(not opponent for card in first_games.values() for opponent, _, _ in card):
        return {}
    cards = {player: [] for player in first_games}
    for round_ in range(len(first_games[1])):
        for player, card in first_games.items():
            cards[player].append(card[round_])
        for player, card in first_games.items():
            opponent, colour, _ = card[round_]
            if colour == "b":
                generate.play(rng, cards, player, opponent, forfeits=0)
    return cards


def has_double_forfeit(cards):
    return any(r == "-" == cards[o][at][2] for card in cards.values() for at, (o, _, r) in enumerate(card))


def is_plausible(cards):
    """One pairing bye a round at most, a game for everyone, and no group that never meets the rest."""
    if any([entry.result for entry in round_].count("U") > 1 for round_ in zip(*cards.values(), strict=True)):
        return False
    reached = {1}
    for _ in cards:
        reached |= {entry.opponent for player in reached for entry in cards[player] if entry.result in "1=0"}
    return reached == set(cards)


def people(rng, language, count):
    forms = ["{first} {last}", "{first} {last}", "{last}, {first}"]
    if count <= len(language.first_names):
        forms.append("{first}")
    form = rng.choice(forms)
    names = {form.format(first=first, last=last) for first in language.first_names for last in language.last_names}
    ratings = sorted((rng.randint(900, 2300) for _ in range(count)), reverse=True)
    chosen = zip(rng.sample(sorted(names), count), ratings, strict=True)
    return {at: Person(name, rating, rng.choice(language.towns)) for at, (name, rating) in enumerate(chosen, 1)}
