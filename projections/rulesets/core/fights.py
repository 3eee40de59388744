"""A fight: its order, its turns and rounds, and its end."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

from events.event import PARTY, is_party
from events.fights import FightBegan, FightEnded, TurnPassed
from events.signals import FightWasOver, RoundBegan, TurnBegan
from events.words import as_list, comma_list, counted, times
from projections.engine.problems import Conflict, Malformed
from projections.engine.questions import die_of
from projections.engine.replay import signal
from projections.engine.roster import ALIVE, AWAY, DOWN, FIGHT, FOE, named, party
from projections.engine.state import Character, State
from projections.engine.tracks import Stored
from projections.rulesets.core.clock import ROUND, mark_the_occasion, move_the_clock
from projections.rulesets.core.conditions import (
    CONDITIONS,
    TURN_IN_HAND,
    count_a_round,
    stop_counting_rounds,
    with_the_time_left,
)
from projections.rulesets.core.counters import reset_counters
from projections.rulesets.core.dues import DUES, dues_told
from projections.rulesets.core.foes import FOES, foes_in, hit_points, is_out, remark_on_a_missed_fall
from projections.rulesets.core.items import ITEMS, held, items_told
from projections.rulesets.core.money import MONEY
from projections.rulesets.core.ruleset import rules

ORDER = rules.add(Stored[dict[str, int]]("order", shared=True, hidden=True))
"""Each one's number, by their key, from the first to go."""
TURN = rules.add(Stored[str]("turn", shared=True, hidden=True))
TURN_NUMBER = rules.add(Stored[int]("turn_number", shared=True, hidden=True))
"""The number that they had when it began, since they may move."""
ROUNDS = rules.add(Stored[int]("round", shared=True, hidden=True))
INITIATIVE = rules.choice("initiative", "their place in the order")
NUMBER = re.compile("[+-]?[0-9]{1,3}")
SUMMARY = "fight"
"""The kind of the turning point that tells a whole fight."""


def fighters(state: State) -> list[Character]:
    return [state.characters[key] for key in state.party.get(ORDER, {})]


def takes_turns(character: Character) -> bool:
    if character.has(FOE):
        return not character.has(DOWN) and not character[AWAY]
    return character[ALIVE] and not character[AWAY]


@rules.at(TURN_IN_HAND)
def whose_turn(state: State) -> str | None:
    return state[TURN] if state.party.has(TURN) else None


@rules.fills(FightBegan)
def take_everyone_in(beginning: FightBegan, state: State, known: State) -> dict[str, Any]:
    """Those whom the players know of, since the turns are the same for all."""
    order = state.party.get(ORDER, {})
    newcomers = [foe for foe in foes_in(known) if takes_turns(foe)]
    if not order or is_party(beginning.who):
        newcomers = party(known) + newcomers
    named = [name for name in (*as_list(beginning.who), *beginning.answers) if name != PARTY]
    return {"who": list(dict.fromkeys([*named, *(one.key for one in newcomers if one.key not in order)])) or None}


def number_for(character: Character, shared: dict[str, int | None]) -> int | None:
    """`shared` has the number of each group, so that it rolls once. `None` while it is owed."""
    state = character.state
    if given := state.given(character, INITIATIVE):
        if not NUMBER.fullmatch(str(given[0])):
            raise Malformed(f'{character.name}\'s initiative is a whole number, and cannot be "{given[0]}".')
        return int(character.choose(INITIATIVE, [str(given[0])]) or 0)
    group = state.party.get(FOES, {}).get(character.key)
    if group is None:
        return character.roll(die_of(20, "initiative"))
    if group not in shared:
        shared[group] = character.roll(die_of(20, "initiative"))
    return shared[group]


@rules.first(FightBegan)
def take_initiative(beginning: FightBegan, state: State) -> None:
    entering = [named(state, name, even_dead=True) for name in as_list(beginning.who)]
    if not entering and state.party.has(FIGHT):
        raise Conflict("A fight is going on. Type `next`, or `fight NAME=12` to move someone, or `fight-over`.")
    if not entering:
        raise Conflict("There is nobody to fight. Bring someone in, as in `foe Goblin 3 hp=7`.")
    numbers, groups = dict(state.party.get(ORDER, {})), state.party.get(FOES, {})
    staying = [key for key in numbers if key in groups and state.characters[key] not in entering]
    shared: dict[str, int | None] = {groups[key]: numbers[key] for key in staying}
    for character in entering:
        numbers[character.key] = number_for(character, shared) or 0
    in_joining_order = [key for key in state.characters if key in numbers]
    state.party.set(ORDER, None)  # The same numbers in another order would count as no change.
    state.party.set(ORDER, {key: numbers[key] for key in sorted(in_joining_order, key=lambda key: -numbers[key])})
    state.party.say(f"The order: {', '.join(f'{one.name} ({numbers[one.key]})' for one in fighters(state))}.")
    if not state.party.has(FIGHT):
        state.party.set(FIGHT, state.event_id)
        for holder in state.holders():
            reset_counters(holder, "fight")
        begin_a_round(state)
        go_on_from(0, state)


def check_that_there_is_one(state: State) -> None:
    if not state.party.has(FIGHT):
        raise Conflict("There is no fight. Start one with `fight`, as in `fight bram=17 goblin=9`.")


@rules.fills(TurnPassed)
def keep_the_players_in_step(event: TurnPassed, state: State, known: State) -> dict[str, Any]:
    """Someone who has died in secret is passed over for all, so that the turns are the same."""
    seen = [(one, known.characters[one.key]) for one in fighters(state) if one.key in known.characters]
    return {"passing": [real.key for real, believed in seen if takes_turns(real) != takes_turns(believed)]}


@rules.first(TurnPassed)
def pass_the_turn(event: TurnPassed, state: State) -> None:
    check_that_there_is_one(state)
    joined = {key: place for place, key in enumerate(state.characters)}
    so_far = (-state[TURN_NUMBER], joined[state[TURN]])
    gone = [key for key, number in state[ORDER].items() if (-number, joined[key]) <= so_far]
    go_on_from(len(gone), state, event.passing)


def go_on_from(place: int, state: State, passing: Sequence[str] = ()) -> None:
    """The turn of someone who is passed over has still come round, for whatever lasts until then."""
    order = fighters(state)
    for step in range(place, place + len(order)):
        if step == len(order):
            move_the_clock(state, state[ROUND])
            begin_a_round(state)
        character = order[step % len(order)]
        state.party.set(TURN, character.key)
        state.party.set(TURN_NUMBER, state[ORDER][character.key])
        count_a_round(character.key, state)
        if takes_turns(character) and character.key not in passing:
            begin_the_turn(character, state)
            return
    raise Conflict("Nobody is left to take a turn. Type `fight-over`.")


def begin_a_round(state: State) -> None:
    state.party.set(ROUNDS, state.party.get(ROUNDS, 0) + 1)
    signal(RoundBegan(round=state[ROUNDS]), [one for one in fighters(state) if one[ALIVE]], state)


def begin_the_turn(character: Character, state: State) -> None:
    character.say(f"Round {state[ROUNDS]}: it is {character.name}'s turn.")
    signal(TurnBegan(who=character.key), [character] if character[ALIVE] else [], state)
    remark_on_a_missed_fall(character)
    if character[CONDITIONS]:
        character.say(f"{character.name} is {comma_list(with_the_time_left(character))}.")
    if character.has(DUES):
        character.say(f"Due for {character.name}: {dues_told(character[DUES])}.")


@rules.fills(FightEnded)
def leave_the_secret_ones_waiting(ending: FightEnded, state: State, known: State) -> dict[str, Any]:
    unseen = [foe.key for foe in foes_in(state) if foe.key not in known.characters and not is_out(foe)]
    return {"waiting": [key for key in unseen if key not in state.party.get(ORDER, {}) and key not in ending.keep]}


def has_fallen(character: Character) -> bool:
    """In some games, running out of hit points is not yet a fall."""
    if character.has(FOE):
        return character.has(DOWN)
    track = hit_points(character)
    has_a_level = track is not None and track.level is not None and track.level.read(character) is not None
    return is_out(character) and (has_a_level or bool(character[CONDITIONS]) or not character[ALIVE])


def whole_fight_told(state: State) -> str:
    groups = state.party.get(FOES, {})
    sides = Counter(groups[one.key] for one in fighters(state) if one.key in groups)
    others = comma_list([one.name for one in fighters(state) if one.key not in groups])
    foes = comma_list([times(group, count) for group, count in sides.items()])
    told = f"{others} fought {foes}" if others and foes else f"{others or foes} fought"
    told += f" for {counted(state[ROUNDS], 'round')}."
    fallen: dict[str, list[str]] = {}
    for one in filter(has_fallen, fighters(state)):
        fallen.setdefault(groups.get(one.key, one.key), []).append(one.name)
    names = [times(group, len(own)) if len(own) > 1 else own[0] for group, own in fallen.items()]
    return f"{told} {comma_list(names)} fell." if names else told


@rules.first(FightEnded)
def end_the_fight(ending: FightEnded, state: State) -> None:
    if not foes_in(state):
        check_that_there_is_one(state)
    kept = [named(state, name, even_dead=True) for name in ending.keep]
    for character in kept:
        if not character.has(FOE):
            raise Conflict(f"{character.name} is not a foe, and stays in any case.")
    if state.party.has(FIGHT):
        state.party.turning_point(SUMMARY, whole_fight_told(state))
    for foe in foes_in(state):
        remark_on_a_missed_fall(foe)
    for foe in kept:
        foe.set(FOE, None, because="kept as an NPC")
        foe.set(DOWN, None, because="kept as an NPC")
    send_the_foes_away(ending, state)
    staying = [state.characters[key] for key in state.party.get(ORDER, {}) if key in state.characters]
    of_the_fight: list[Stored[Any]] = [FIGHT, ORDER, TURN, TURN_NUMBER, ROUNDS]
    for track in of_the_fight:
        state.party.set(track, None)
    stop_counting_rounds(state)
    signal(FightWasOver(), [one for one in staying if one[ALIVE]], state)
    mark_the_occasion(state.holders(), "fight")


def send_the_foes_away(ending: FightEnded, state: State) -> None:
    """The journal cannot bring them back, so nothing that comes after this may refuse the whole event."""
    waiting = {key: group for key, group in state.party.get(FOES, {}).items() if key in ending.waiting}
    for foe in foes_in(state):
        if foe.key in waiting:
            foe.hint(f"{foe.name} is still a secret, and waits for another fight.")
        elif foe.has(FOE):
            remark_on_the_loot(foe)
            del state.characters[foe.key]
    state.party.set(FOES, waiting or None)
    state.take_stock()


def remark_on_the_loot(foe: Character) -> None:
    loot = [items_told(held(foe[ITEMS]))] if foe[ITEMS] else []
    if foe[MONEY]:
        loot.append("some money")
    if loot:
        way_back = f'`undo`, and `give "{foe.name}" stash all`'
        foe.state.party.hint(f"{foe.name} left the story with {comma_list(loot)}. To keep that: {way_back}.")
