"""The time of day. It is the same for the GM and the players, so only public events move it."""

import re
from collections.abc import Callable, Iterable
from functools import cache

from events.daily import Slept, TimePassed
from events.durations import DAY_LONG, HOUR, MINUTE, USUAL_ROUND, duration_in
from events.event import Event, Happening, is_party
from projections.engine.actions import Fields, Scene
from projections.engine.roster import DAY
from projections.engine.ruleset import Hook
from projections.engine.state import Character, State
from projections.engine.tracks import Setting, Stored
from projections.rulesets.core.ruleset import OCCASION, rules

DAWN = rules.add(Setting("dawn", "06:00", "When a day begins.", like="([01]?[0-9]|2[0-3])(:[0-5][0-9])?"))
ROUND = rules.add(Setting("round_seconds", USUAL_ROUND, "The length of a round, in seconds.", low=1, high=HOUR))
CLOCK = rules.add(Stored[int]("clock", shared=True, hidden=True))
"""Seconds since the midnight before day 1. It is absent while it is dawn."""
TIME_MOVED = Hook[Callable[[State], None]]()


def dawn_of(day: int, state: State) -> int:
    return (day - 1) * DAY_LONG + _since_midnight(state[DAWN])


@cache
def _since_midnight(time: str) -> int:
    hour, _, minute = time.partition(":")
    return int(hour) * HOUR + int(minute or 0) * MINUTE


def now(state: State) -> int:
    return state[CLOCK] if state.party.has(CLOCK) else dawn_of(state[DAY], state)


def time_of_day(state: State) -> str:
    hour, seconds = divmod(now(state) % DAY_LONG, HOUR)
    return f"{hour:02}:{seconds // MINUTE:02}"


def move_the_clock(state: State, seconds: int) -> None:
    if seconds:
        state.party.set(CLOCK, now(state) + seconds)
        let_time_tell(state)


def let_time_tell(state: State) -> None:
    for rule in state.rulebook.hooked(TIME_MOVED):
        rule(state)


def mark_the_occasion(holders: Iterable[Character], occasion: str) -> None:
    for holder in holders:
        for rule in holder.state.rulebook.hooked(OCCASION):
            rule(holder, occasion)


def moves_the_clock(event: Event) -> bool:
    return event.type in ("time_passed", "slept") and not event.secret and is_party(event.field("who"))


@rules.first(TimePassed, Slept)
def let_the_hours_pass(event: Happening, state: State) -> None:
    if moves_the_clock(event) and event.field("hours"):
        state.party.set(CLOCK, now(state) + round(event.field("hours") * HOUR))


@rules.last(TimePassed, Slept)
def see_what_has_run_out(event: Happening, heard: list[Character], state: State) -> None:
    if not moves_the_clock(event):
        return
    let_time_tell(state)
    if now(state) >= dawn_of(state[DAY] + 2, state):
        state.party.hint(f"It is still day {state[DAY]}: only `day`, `night` and `days` move the calendar.")


@rules.last(Slept)
def wake_up(night: Slept, sleepers: list[Character], state: State) -> None:
    if night.hours:
        mark_the_occasion([*sleepers, state.party] if is_party(night.who) else sleepers, "sleep")


@rules.reads_words(TimePassed, Slept)
def read_who_and_how_long(words: list[str], scene: Scene) -> list[Fields]:
    fields: Fields = {}
    for start in range(len(words)):
        rest = " ".join(words[start:])
        if length := duration_in(rest):
            fields["hours"] = length.in_seconds(scene.state[ROUND]) / HOUR
        elif re.match(r"[+-]?[0-9.]", rest) and (start or not scene.knows(words[0]) or len(words) == 1):
            fields["hours"] = rest
        if fields:
            words = words[:start]
            break
    names = scene.gathered(words)
    if names:
        fields["who"] = names if len(names) > 1 else names[0]
    return [fields]
