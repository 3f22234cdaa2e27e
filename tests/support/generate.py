"""Invented events as TRF text, from a seed. Nothing here uses the package."""

import random

POINTS = {"1": 1, "+": 1, "U": 1, "F": 1, "=": 0.5, "H": 0.5}
OPPOSITE = {"1": "0", "0": "1", "=": "=", "+": "-", "-": "+", " ": " "}


def points(card):
    return sum(POINTS.get(cell[2], 0) for cell in card)


def player_line(number, card, rating=0, name=None, total=None):
    """A card is a list of (opponent or 0, colour, result)."""
    cells = "".join(f"  {opponent or '0000':>4} {colour} {result}" for opponent, colour, result in card)
    total = points(card) if total is None else total
    return f"001 {number:4}      {name or f'Player {number}':33} {rating or '':4}{'':28}{total:4.1f} {'':4}{cells}"


def trf(cards, ratings=None, system="Swiss", date="2026/06/01", extra=()):
    header = ["012 Invented event", f"042 {date}", f"092 {system}", *extra]
    lines = [player_line(number, card, (ratings or {}).get(number, 0)) for number, card in cards.items()]
    return "\n".join(header + lines) + "\n"


def typed(*rows, **header):
    """TRF from cards such as "2w1 H 3b-": opponent, colour and result, or a bye's letter; `?` is no result yet."""

    def cell(word):
        return (0, "-", word) if len(word) == 1 else (int(word[:-2]), word[-2], word[-1].replace("?", " "))

    return trf({number: [cell(word) for word in row.split()] for number, row in enumerate(rows, 1)}, **header)


def play(rng, cards, white, black, forfeits, pending=False):
    result = " " if pending else rng.choice("+-") if rng.random() < forfeits else rng.choice("110==0")
    other = "-" if result == "-" and rng.random() < 0.25 else OPPOSITE[result]
    cards[white].append((black, "w", result))
    cards[black].append((white, "b", other))


def pair(rng, present, cards):
    """Neighbours in the standings who have not met, as far as that goes; the rest are left over."""
    waiting = sorted(present, key=lambda player: (points(cards[player]), rng.random()))
    pairs, left = [], []
    while waiting:
        first = waiting.pop()
        met = {cell[0] for cell in cards[first]}
        at = next((at for at in range(len(waiting) - 1, -1, -1) if waiting[at] not in met), None)
        if at is None:
            left.append(first)
        else:
            pairs.append(rng.sample([first, waiting.pop(at)], 2))
    return pairs, left


def swiss_cards(rng, players, rounds, upsets=0.08, open_last=False):
    """`upsets` is the rate of byes, forfeits, late entries and withdrawals."""
    cards = {player: [] for player in range(1, players + 1)}
    enters = {player: rng.randrange(rounds) if player > 2 and rng.random() < upsets else 0 for player in cards}
    leaves = {player: rng.randrange(rounds) if player > 2 and rng.random() < upsets else rounds for player in cards}
    for round_ in range(rounds):
        present = []
        for player, card in cards.items():
            if not enters[player] <= round_ <= leaves[player]:
                card.append((0, "-", "Z"))
            elif player > 2 and rng.random() < upsets:
                card.append((0, "-", rng.choice("HHHZZF")))
            else:
                present.append(player)
        pairs, left = pair(rng, present, cards)
        if not pairs:
            return swiss_cards(rng, players, rounds, upsets / 2, open_last)
        for white, black in pairs:
            play(rng, cards, white, black, upsets, open_last and round_ == rounds - 1)
        for player in left:
            cards[player].append((0, "-", "U"))
    return cards


def schedule(players, cycles=1):
    """The pairs of each round of a round robin; 0 is the free round."""
    seats = list(range(1, players + 1)) + [0] * (players % 2)
    for round_ in range(cycles * (len(seats) - 1)):
        pairs = list(zip(seats[: len(seats) // 2], seats[::-1], strict=False))
        yield [each[::-1] if round_ % 2 else each for each in pairs]
        seats.insert(1, seats.pop())


def round_robin_cards(rng, players, cycles=1, forfeits=0.05, open_rounds=0):
    cards = {player: [] for player in range(1, players + 1)}
    rounds = list(schedule(players, cycles))
    for round_, pairs in enumerate(rounds):
        for white, black in pairs:
            if white and black:
                play(rng, cards, white, black, forfeits, round_ >= len(rounds) - open_rounds)
            else:
                cards[white or black].append((0, "-", "Z"))
    return cards


def rated(rng, players):
    return dict(enumerate(sorted((rng.randint(1400, 2700) for _ in range(players)), reverse=True), 1))


def swiss(seed, players, rounds, date="2026/06/01", **options):
    rng = random.Random(seed)
    cards = swiss_cards(rng, players, rounds, **options)
    return trf(cards, rated(rng, players), date=date, extra=[f"142 {rounds}"])


def round_robin(seed, players, date="2026/06/01", **options):
    rng = random.Random(seed)
    cards = round_robin_cards(rng, players, **options)
    return trf(cards, rated(rng, players), "Round robin", date, [f"142 {len(cards[1])}"])


def team_event(
    seed, teams, rounds, boards=4, all_play_all=False, date="2026/06/01", primary="MP", upsets=0.1, open_last=False
):
    """A team event with reserves, byes, forfeited boards and forfeited matches."""
    rng = random.Random(seed)
    if all_play_all:
        matches = round_robin_cards(rng, teams, forfeits=upsets, open_rounds=int(open_last))
    else:
        matches = swiss_cards(rng, teams, rounds, upsets, open_last)
    rounds = len(matches[1])
    rosters = {team: [team + teams * board for board in range(boards + 1)] for team in matches}
    cards = {player: [(0, "-", "Z")] * rounds for player in range(1, teams * (boards + 1) + 1)}
    records, pairing_byes = {}, ["000"] * rounds
    for team, card in matches.items():
        for round_, (other, colour, result) in enumerate(card):
            if result == "U" and pairing_byes[round_] == "000":
                pairing_byes[round_] = f"{team:03}"
            elif not other and not all_play_all:
                key = f"240 {result.replace('U', 'F')} {round_ + 1:03}"
                records[key] = f"{records.get(key, key)} {team:4}"
            elif colour == "w" and result in "+-":
                records[team, round_] = f"330 {result}{matches[other][round_][2]} {round_ + 1:03} {team:03} {other:03}"
                for side in (team, other):
                    for player in rosters[side][:boards]:
                        cards[player][round_] = (0, "-", matches[side][round_][2])
            elif colour == "w":
                lineups = [sorted(rng.sample(rosters[side], boards)) for side in (team, other)]
                for board, pair_ in enumerate(zip(*lineups, strict=True)):
                    white, black = pair_[::-1] if board % 2 else pair_
                    game = {white: [], black: []}
                    play(rng, game, white, black, upsets / 2 * bool(board), pending=result == " ")
                    cards[white][round_], cards[black][round_] = game[white][0], game[black][0]
    kind = "ROUNDROBIN" if all_play_all else "SWISS"
    header = [f"082 {teams}", f"142 {rounds}", f"192 CUSTOM_TEAM_{kind}_{primary}", f"352 {('WB' * boards)[:boards]}"]
    lines = [
        f"310 {team:3} {f'Team {team}':32}{'':33}{' '.join(f'{p:4}' for p in roster)}"
        for team, roster in rosters.items()
    ]
    lines += [*records.values(), f"320  1.0 {boards / 2:4.1f} {' '.join(pairing_byes)}"]
    return trf(cards, system=f"Team {kind}", date=date, extra=header) + "\n".join(lines) + "\n"


def with_one_full_bye(cards):
    """Crosstables and lists have one way to write a bye worth a point, so F becomes U."""
    return {player: [(o, c, r.replace("F", "U")) for o, c, r in card] for player, card in cards.items()}
