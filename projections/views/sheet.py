"""The state as data, and as a sheet to draw. Both come from the rulesets' own declarations."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from events.event import PARTY
from projections.engine.drawing import Drawing
from projections.engine.problems import Problem
from projections.engine.roster import (
    ALIVE,
    DAY,
    DIED_IN,
    FATE,
    FIGHT,
    FOE,
    NAME,
    NPC,
    PLAYS,
    SESSION,
    VEILED,
    rulesets_of,
    tracks_of,
)
from projections.engine.rulebook import CORE
from projections.engine.ruleset import Ruleset
from projections.engine.state import PROVISIONAL, Character, State
from projections.engine.tracks import Stored, Track
from projections.rulesets.core.calendar import date_on
from projections.rulesets.core.clock import time_of_day
from projections.rulesets.core.fights import ROUNDS, TURN, fighters


def name_of(state: State, key: str | None) -> str | None:
    return state.characters[key].name if key and key in state.characters else key


def state_data(state: State, problems: Iterable[Problem]) -> dict[str, Any]:
    """What `status --json` prints."""
    shared = tracks_of(state.party)
    return {
        "day": state[DAY],
        "session": state[SESSION],
        "clock": time_of_day(state),
        "date": date_on(state[DAY], state),
        "fight": _fight_data(state),
        "party": {track.key: track.read(state.party) for track in shared if not _is_only_a_setting(track, state)},
        "characters": {character.name: _values(character) for character in state.characters.values()},
        "settings": {track.key: track.read(state.party) for track in shared if track.kind == "setting"},
        "problems": [problem_data(state, problem) for problem in (*problems, *standing_problems(state))],
    }


def _fight_data(state: State) -> dict[str, Any] | None:
    if not state.party.has(FIGHT):
        return None
    order = [character.name for character in fighters(state)]
    return {"round": state[ROUNDS], "turn": name_of(state, state[TURN]), "order": order}


def in_view(state: State) -> list[Character]:
    """The dead leave the party's view once their session is over."""
    return [one for one in state.characters.values() if one.get(DIED_IN, state[SESSION]) == state[SESSION]]


def _is_only_a_setting(track: Track[Any], state: State) -> bool:
    """Those of an adopted game are also the party's scores."""
    return track.key in state.rulebook.installed.settings


def standing_problems(state: State) -> list[Problem]:
    """Those that hold for as long as the sheets are as they are, such as a formula that cannot be worked out."""
    return [
        Problem(0, None if holder is state.party else holder.key, "conflict", fault)
        for holder in state.holders()
        for ruleset in rulesets_of(holder)
        for find_faults in ruleset.fault_finders
        for fault in find_faults(holder)
    ]


def problem_data(state: State, problem: Problem) -> dict[str, Any]:
    return {
        "event": problem.event,
        "who": name_of(state, problem.who),
        "kind": problem.kind,
        "message": problem.message,
    }


def _values(character: Character) -> dict[str, Any]:
    values = {track.key: track.read(character) for track in tracks_of(character)}
    return values | {
        "foe": character.has(FOE),
        "rulesets": character[PLAYS][1:],
        "provisional": character.has(PROVISIONAL),
    }


class Reading(NamedTuple):
    """One track as it stands."""

    track: Track[Any]
    value: Any
    shown: str
    why: str
    drawing: Drawing | None
    level: "Reading | None"
    alert: str | None

    def is_a_number(self) -> bool:
        return type(self.value) is int


class Panel(NamedTuple):
    """One ruleset's part of a sheet."""

    title: str
    scores: list[Reading]
    gauges: list[Reading]
    """Tracks that are drawn, each with its level."""
    others: list[Reading]
    penalties: list[Reading]
    notes: list[str]

    def numbers(self) -> list[Reading]:
        """Its gauges, and then the numbers that are not drawn."""
        return self.gauges + [one for one in self.others if one.is_a_number()]


class Sheet(NamedTuple):
    key: str
    name: str
    panels: list[Panel]
    conditions: list[Reading]
    fate: str | None
    provisional: bool
    secret: bool
    unknown: list[str]
    """What is on it that the players do not know of."""


def reading(holder: Character, track: Track[Any]) -> Reading:
    value = track.read(holder)
    shown = track.show(value)
    if track.out_of and (most := track.out_of(holder)):
        shown += f"/{most}"
    return Reading(
        track,
        value,
        shown,
        track.explanation(holder),
        track.draw(holder) if track.draw else None,
        reading(holder, track.level) if track.level else None,
        track.alert(value) if track.alert else None,
    )


def conditions(holder: Character) -> list[Reading]:
    """What is worth a glance. Of the dead, only that."""
    tracks = [ALIVE] if holder.has(FATE) else tracks_of(holder)
    found = []
    for track in tracks:
        if track is NPC and holder.has(FOE):
            continue
        if track.flags:
            whole = reading(holder, track)
            found += [whole._replace(alert=flag) for flag in track.flags(holder)]
        elif track.alert and track.alert(track.read(holder)):
            found.append(reading(holder, track))
    return list({one.alert: one for one in found}.values())


def unknown_to_players(holder: Character, seen: Character) -> list[str]:
    """Whole tracks, such as a clock, and the parts of others, such as an item."""
    names: list[str] = []
    for track in tracks_of(holder):
        if not isinstance(track, Stored) or holder.values.get(track.key) == seen.values.get(track.key):
            continue
        if track.parts and track.key in seen.values:
            names += track.parts(track.read(holder)) - track.parts(track.read(seen))
        elif track.parts:
            names += track.parts(track.read(holder))
        elif track.key not in seen.values and track.kind == "value":
            names.append(track.label)
    return list(dict.fromkeys(names))


def sheet(holder: Character, known: State | None = None) -> Sheet:
    """`known` is the players' table, for the GM's sheet."""
    seen = known.holder(holder.key) if known else holder
    core, *games = [_panel(holder, ruleset) for ruleset in rulesets_of(holder)]
    return Sheet(
        holder.key,
        holder.name,
        [panel for panel in (*games, core) if _is_worth_showing(panel, holder)],
        conditions(holder),
        holder.get(FATE, "") or None,
        holder.has(PROVISIONAL),
        seen is None,
        unknown_to_players(holder, seen) if known and seen and not holder.has(VEILED) else [],
    )


def _panel(holder: Character, ruleset: Ruleset) -> Panel:
    tracks = [track for track in ruleset.tracks_of(holder) if track.kind not in ("setting", "alias")]
    if ruleset.name == CORE:
        tracks = [track for track in tracks if _is_worth_a_line(track, holder)]
    levels = [track.level for track in tracks]
    notes = [note for write in (*ruleset.note_writers, *ruleset.fault_finders) for note in write(holder)]
    panel = Panel(ruleset.title, [], [], [], [], notes)
    for track in tracks:
        if track in levels or (track.out_of and track.out_of(holder) == 0):
            continue
        if track.is_a_score or track.kind == "score":
            panel.scores.append(reading(holder, track))
        elif track.kind == "penalty":
            panel.penalties.append(reading(holder, track))
        elif track.draw or track.level:
            panel.gauges.append(reading(holder, track))
        else:
            panel.others.append(reading(holder, track))
    return panel


def _is_worth_showing(panel: Panel, holder: Character) -> bool:
    if panel.scores or panel.gauges or panel.others:
        return True
    return bool(panel.notes) and holder.key != PARTY


def _is_worth_a_line(track: Track[Any], holder: Character) -> bool:
    """Of what everyone has: not what the sheet's heading says, nor an empty purse or pack."""
    if track is NAME or track.alert:
        return False
    return bool(track.read(holder)) or track.key.startswith("counter.")
