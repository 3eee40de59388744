"""The toy rules that the peer folds, and a story for them."""

import random

PARTY = ("brannoc", "ilse", "tamsin", "oswin", "kestrel", "morrow")
TRACKS = [
    "food", "rations", "water", "rest", "fatigue", "hp", "wounds", "miles", "gold", "mana", "casts", "stress", "xp",
    "level", "max_hp",
]  # fmt: skip
KINDS = ["ate", "drank", "slept", "damaged", "healed", "travelled", "earned", "cast", "frightened", "trained"]
NOTES = ("ambush at the ford", "camp by the mill", "the drowned chapel", "road to Harrow", "in the salt mine")


def campaign(count, seed=1):
    """Rows of (kind, who, at, n, note); about 80 bytes each as a JSON object."""
    rng, at, rows = random.Random(seed), 0, []
    for _ in range(count):
        at += rng.randint(0, 20)
        rows.append((rng.choice(KINDS), rng.choice(PARTY), at, rng.randint(1, 12), rng.choice(NOTES)))
    return rows


# Each rule changes one or two tracks in place: 1.5 on average.
def ate(s, n):
    s.food += n
    s.rations -= 1


def drank(s, n):
    s.water += n


def slept(s, n):
    s.rest += n
    s.fatigue -= n


def damaged(s, n):
    s.hp -= n
    s.wounds += 1


def healed(s, n):
    s.hp += n


def travelled(s, n):
    s.miles += n
    s.fatigue += n


def earned(s, n):
    s.gold += n


def cast(s, n):
    s.mana -= n
    s.casts += 1


def frightened(s, n):
    s.stress += n


def trained(s, n):
    s.xp += n


RULES = {kind: globals()[kind] for kind in KINDS}


class Plain:
    def __init__(self):
        for track in TRACKS:
            setattr(self, track, 0)


def tracks_of(state):
    return [getattr(state, track) for track in TRACKS]


def expected(rows):
    party = {who: Plain() for who in PARTY}
    for kind, who, _, n, _ in rows:
        RULES[kind](party[who], n)
    return {who: tracks_of(state) for who, state in party.items()}
