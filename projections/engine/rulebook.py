"""Some rulesets put together, with nothing that clashes, and indexed for the engine."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache, partial
from typing import Any, TypeVar

from events.event import Event, Unread
from events.signals import SIGNALS
from events.values import Model
from events.verbs import Form
from events.words import keyword
from projections.engine.actions import Action, Blank
from projections.engine.questions import OUTCOME, Question, die_of
from projections.engine.ruleset import (
    Casting,
    ClosingRule,
    Filler,
    Hook,
    OpeningRule,
    Rule,
    Ruleset,
    Teller,
    Things,
    Watcher,
)
from projections.engine.state import Character
from projections.engine.tracks import Score, Setting, Track

F = TypeVar("F", bound=Callable[..., Any])
CORE = "campaign"
"""The ruleset that everyone has."""
A_DIE = re.compile("d[1-9][0-9]{0,3}")


class Clash(Exception):
    """Two rulesets claim one name, or one leans on what no ruleset has."""


class Plan:
    """The parts of an event's handling that do not depend on whom it happens to."""

    def __init__(self) -> None:
        self.opening: list[OpeningRule[Any]] = []
        self.closing: list[ClosingRule[Any]] = []
        self.fillers: list[Filler[Any]] = []
        self.cast: Casting[Any] | None = None
        self.rules: list[tuple[str, Rule]] = []
        """Each with its ruleset's name."""
        self.even_dead = False
        self.tellers: list[Teller[Any]] = []
        self.added_fields: dict[str, Blank] = {}
        self.targets: list[str] = []


class Rulebook:
    """Rulesets hear an event in the order in which they are given. `version` changes whenever their code does."""

    def __init__(self, rulesets: Sequence[Ruleset], version: str = "", installed: Rulebook | None = None) -> None:
        self.version = version
        self.installed = installed or self
        """The rulebook without what a story has added to it."""
        self.rulesets: dict[str, Ruleset] = {}
        self.events: dict[str, type[Event]] = {}
        self.tracks: dict[tuple[str, bool], Track[Any]] = {}
        """By key, and whether the party holds it."""
        self.questions = {OUTCOME.name: OUTCOME}
        self.things: dict[str, Things] = {}
        self.actions: dict[str, list[Action]] = {}
        self.watchers: dict[str, list[Watcher]] = {}
        self._owners = {("question", OUTCOME.name): CORE}
        self._hooks: dict[Hook[Any], list[Any]] = {}
        self._hearing: dict[tuple[str, ...], dict[type[Event], list[Any]]] = {}
        self._common_questions: dict[str, list[Question]] = {}
        self._makers = [maker for ruleset in rulesets for maker in ruleset.ruleset_makers]
        for ruleset in rulesets:
            self._take_the_names_of(ruleset)
        self.plans = {event: Plan() for event in (*self.events.values(), *SIGNALS)}
        for ruleset in rulesets:
            self._take_the_rules_of(ruleset)
        # The core has the last word, so that every game's rule for the end of a day sees the day that is ending.
        for ruleset in sorted(rulesets, key=lambda ruleset: ruleset.name == CORE):
            for event, closing in ruleset.closing:
                self._plan_of(event, ruleset).closing.append(closing)
        self.read_by_all = {key for ruleset in rulesets for key in ruleset.read_by_all}

    def _claim(self, what: str, name: str, ruleset: Ruleset) -> None:
        if (what, name) in self._owners:
            raise Clash(f'The {what} "{name}" of {ruleset.name} is already taken by {self._owners[what, name]}.')
        self._owners[what, name] = ruleset.name

    def _take_the_names_of(self, ruleset: Ruleset) -> None:
        self._claim("name", ruleset.name, ruleset)
        self.rulesets[ruleset.name] = ruleset
        for event in ruleset.events:
            self._claim("event", event.type_name(), ruleset)
            self.events[event.type_name()] = event
        for track in ruleset.tracks:
            if ruleset.name != CORE and not track.key.startswith(f"{ruleset.name}."):
                raise Clash(f'The key of the track "{track.key}" must begin with "{ruleset.name}."')
            self._claim("party's track" if track.shared else "track", track.key, ruleset)
            self.tracks[track.key, track.shared] = track
        for question in ruleset.questions:
            self._claim("question", question.name, ruleset)
            self.questions[question.name] = question
        for question in ruleset.common_questions:
            self._common_questions.setdefault(question.name, []).append(question)
        for kind, things in ruleset.kinds_of_thing.items():
            self._claim("kind of thing", kind, ruleset)
            self.things[kind] = things
        for action in ruleset.actions:
            if not action.verb.shares_its_name:
                self._claim("verb", action.verb.name, ruleset)
            sharing = self.actions.setdefault(action.verb.name, [])
            sharing.append(action)
            sharing.sort(key=lambda one: (one.verb.shares_its_name, one.ruleset == CORE))

    def _plan_of(self, event: type[Event], ruleset: Ruleset) -> Plan:
        if event not in self.plans:
            raise Clash(f"{ruleset.name} has a rule for {event.__name__}, which is among no ruleset's events.")
        return self.plans[event]

    def _take_the_rules_of(self, ruleset: Ruleset) -> None:
        plan_of = partial(self._plan_of, ruleset=ruleset)
        if ruleset.needs and ruleset.needs not in self.rulesets:
            raise Clash(f"{ruleset.name} needs the ruleset {ruleset.needs}, which is not installed.")
        for rule in ruleset.rules:
            plan = plan_of(rule.event)
            plan.rules.append((ruleset.name, rule))
            plan.even_dead |= rule.even_dead
            plan.targets += rule.targets
        for event, opening in ruleset.opening:
            plan_of(event).opening.append(opening)
        for event, teller in ruleset.tellers:
            plan_of(event).tellers.append(teller)
        for event, blank in ruleset.added_fields:
            plan_of(event).added_fields.setdefault(blank.name, blank)
        for event, filler in ruleset.fillers:
            plan_of(event).fillers.append(filler)
        for event, casting in ruleset.casting:
            self._claim("cast of", event.type_name(), ruleset)
            plan_of(event).cast = casting
        for key, watcher in ruleset.watchers:
            self.watchers.setdefault(key, []).append(watcher)
        for hook, rule in ruleset.hooks:
            self._hooks.setdefault(hook, []).append(rule)

    def in_force(self, party: Character) -> Rulebook:
        """The installed rulesets, and those that the story has brought in so far."""
        made = tuple(ruleset for make in self.installed._makers for ruleset in make(party, self.installed))
        return _extended(self.installed, made) if made else self.installed

    def hooked(self, hook: Hook[F]) -> Sequence[F]:
        return self._hooks.get(hook, ())

    def heard_by(self, names: tuple[str, ...]) -> dict[type[Event], list[Any]]:
        """What a character with these rulesets hears: for each event, every rule and its condition."""
        if names not in self._hearing:
            self._hearing[names] = {
                event: [(rule.run, rule.when) for name, rule in plan.rules if name in names]
                for event, plan in self.plans.items()
            }
        return self._hearing[names]

    def model_of(self, type_name: str) -> type[Event]:
        """For a stored type. That of another package begins with its ruleset's name, which says what is missing."""
        if type_name not in self.events and "." in type_name:
            return Unread
        return self.events[type_name]

    @cached_property
    def forms(self) -> dict[str, type[Form]]:
        """By what `type` may be given as: an event's stored name, its verb, or a routine's verb."""
        by_verb = {keyword(name): actions[0].form for name, actions in self.actions.items()}
        unlisted = {event.verb.name: event for event in self.events.values() if event.verb.file is not None}
        return unlisted | by_verb | self.events

    @cached_property
    def settings(self) -> dict[str, Setting[Any]]:
        return {track.key: track for track in self.tracks.values() if isinstance(track, Setting)}

    @cached_property
    def sheets(self) -> dict[str, type[Model]]:
        return {name: ruleset.sheet for name, ruleset in self.rulesets.items() if ruleset.sheet}

    @cached_property
    def sheet_fields(self) -> dict[str, list[str]]:
        """Of each ruleset that a character can take up; the adopted ones first."""
        adopted = {
            name: [track.field for track in ruleset.tracks if isinstance(track, Score)]
            for name, ruleset in self.rulesets.items()
            if ruleset.take_up
        }
        return adopted | {name: list(sheet.model_fields) for name, sheet in self.sheets.items()}

    @cached_property
    def scores(self) -> dict[str, list[str]]:
        """The rulesets that have each score."""
        owners: dict[str, list[str]] = {}
        for name, fields in self.sheet_fields.items():
            for field in fields:
                owners.setdefault(field, []).append(name)
        return owners

    def questions_named(self, name: str) -> list[Question]:
        """Several rulesets may ask by the name of a die's size, or by another that is common."""
        found = list(self._common_questions.get(name, ()))
        if name in self.questions:
            found.append(self.questions[name])
        if A_DIE.fullmatch(name):
            found.append(die_of(int(name[1:])))
        return found

    @cached_property
    def coins(self) -> tuple[tuple[str, int], ...]:
        """Those of the latest game that has any, from the largest."""
        every = [ruleset.coins for ruleset in self.rulesets.values() if ruleset.coins]
        return tuple(sorted(every[-1].items(), key=lambda coin: -coin[1])) if every else ()


@lru_cache(maxsize=64)
def _extended(installed: Rulebook, made: tuple[Ruleset, ...]) -> Rulebook:
    return Rulebook([*installed.rulesets.values(), *made], installed.version, installed)
