"""The engine: applies events to a table. It knows no game, and never raises for an event that cannot have happened."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from events import PARTY, Event
from events.event import fold, joined, listed
from projections.bookkeeping import DAY, SESSION
from projections.roster import PLAYS, named, party
from projections.rulebook import PLANS, Plan, rules_for, settings
from projections.table import Character, Conflict, Malformed, Problem, Table


def default_settings() -> dict[str, Any]:
    return {key: setting.start for key, setting in settings().items()}


def start(started_with: Mapping[str, Any]) -> Table:
    """The table before the first event."""
    shared = {DAY.key: 1, SESSION.key: 0, **default_settings(), **started_with}
    return Table({"position": 0, "party": shared, "characters": {}})


def replay(table: Table, story: Iterable[tuple[int, Event]]) -> list[Problem]:
    """Applies each event, given with its id, and returns the problems met on the way."""
    problems = []
    for event_id, event in story:
        apply(table, event_id, event)
        problems += table.problems
    return problems


def apply(table: Table, event_id: int, event: Event) -> Sequence[Character]:
    """Applies one event, and returns whom it happened to. What it did is on the table until the next one."""
    table.position += 1
    table.event_id, table.event = event_id, event
    table.journal, table.remarks, table.problems, table.supplied, table.answered = [], [], [], [], {}
    plan = PLANS[type(event)]
    who = getattr(event, "who", None)
    if (plan.opening or plan.targets) and not table.attempt(who if isinstance(who, str) else None, _open, plan, table):
        return ()
    heard: list[Character] = []
    if plan.cast:
        _reach_all(plan.cast(event, table), table, heard)
    elif plan.personal:
        _reach(listed(who), plan, table, heard)
    for rule in plan.closing:
        table.attempt(None, rule, event, heard, table)
    return heard


def _open(plan: Plan, table: Table) -> None:
    event = table.event
    if plan.targets and (track := getattr(event, "track", None)) and track not in plan.targets:
        raise Malformed(f'The track of {event.type} is {joined(plan.targets, "or")}, and cannot be "{track}".')
    for rule in plan.opening:
        rule(event, table)


def _reach(who: Sequence[str], plan: Plan, table: Table, heard: list[Character]) -> None:
    passed: list[Character] = []
    for name in getattr(table.event, "but", None) or ():
        table.attempt(name, lambda name: passed.append(named(table, name, even_dead=True)), name)
    for name in who:
        if fold(name) == PARTY:
            _reach_all([one for one in party(table) if one not in passed] if passed else party(table), table, heard)
            passed += party(table)
        elif (character := table.find(name)) not in passed:
            table.attempt(character.key if character else name, _reach_by_name, name, plan, table, heard)
            passed += [character] if character else []


def _reach_all(characters: Iterable[Character], table: Table, heard: list[Character]) -> None:
    for character in characters:
        table.attempt(character.key, _reach_in_passing, character, table, heard)


def _reach_in_passing(character: Character, table: Table, heard: list[Character]) -> None:
    if hear(table.event, character):
        heard.append(character)


def _reach_by_name(name: str, plan: Plan, table: Table, heard: list[Character]) -> None:
    character, event = named(table, name, plan.even_dead), table.event
    if not hear(event, character):
        track = getattr(event, "track", None)
        lacking = f"has no track {track}" if track else f'has no rule for "{event.verb}"'
        games = joined(character[PLAYS][1:]) or "no ruleset"
        raise Conflict(f"{character.name}'s sheet ({games}) {lacking}.")
    heard.append(character)


def hear(event: Event, character: Character) -> bool:
    """Runs each rule that a character has for an event. A rule calls this for what its own event implies."""
    if character.hearing is None:
        character.hearing = rules_for(tuple(character[PLAYS]))
    heard = False
    for run, applies in character.hearing.get(type(event), ()):
        if applies is None or applies(event, character):
            run(event, character, character.table)
            heard = True
    return heard
