"""Finishes the events of a write in sight of how things stand just before each: which item was meant, what a rule
fills in, and whether the event has to be a secret."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from events.event import Event, Public
from events.fights import FightBegan
from events.game_files import GameAdopted
from events.references import CHARACTER, TRACK, Reference
from events.roster import Renamed
from events.words import as_list, caseless, comma_list, did_you_mean, keyword, match
from ledger.input import drafts, reserved, tidying
from ledger.input.names import pick
from ledger.refusal import BadFields
from projections.engine.problems import Problem
from projections.engine.resolving import Version
from projections.engine.roster import things_within_reach
from projections.engine.rulebook import Rulebook
from projections.engine.secrecy import Knowledge
from projections.engine.state import State
from projections.rulesets.game_files.adopting import checked_game
from projections.rulesets.game_files.definition import Mistake


class Completing:
    def __init__(self, revision: Mapping[int, Version], replaced: Mapping[int, Version], typed: bool) -> None:
        self.revision, self.replaced, self.typed = dict(revision), dict(replaced), typed
        self.objections: list[Problem] = []
        """What is wrong with the events as they were typed. Replay would not mind."""
        self.warnings: list[str] = []
        self.exposing: dict[int, str] = {}
        """The later, public events that name what this write makes a secret, each with that name."""
        self.hidden_names = {
            caseless(reference.name)
            for version in revision.values()
            if version.event.secret and version.status == "live"
            for reference in version.event.references()
            if reference.standing == "new"
        }

    def __call__(self, version: Version, knowledge: Knowledge) -> Event:
        event = version.event
        if version.id not in self.revision:
            if self.hidden_names and isinstance(event, FightBegan):
                self._check_that_it_is_not_split(version.id, event)
            if (
                self.hidden_names
                and (name := _secret_named_by(event, knowledge))
                and caseless(name) in self.hidden_names
            ):
                self.exposing[version.id] = name
            return event
        old = self.replaced[version.id].event if version.id in self.replaced else None
        is_fresh = old is None and not event.is_spelt_out()
        if old or is_fresh:
            event = self._with_things_matched(version.id, event, old, knowledge)
            event = self._with_questions_matched(version.id, event, old, knowledge.truth)
        if is_fresh:
            for fill in knowledge.truth.rulebook.plans[type(event)].fillers:
                if filled := fill(event, knowledge.truth, knowledge.known or knowledge.truth):
                    event = event.model_copy(update=filled)
        if old or is_fresh:
            self._check_its_given(version.id, event, old, knowledge.truth.rulebook)
        if isinstance(event, GameAdopted) and (old is None or old.field("definition") != event.definition):
            self._check_its_names(version.id, event, knowledge.truth.rulebook.installed)
        if (old or is_fresh) and isinstance(event, FightBegan) and (name := knowledge.secret_named_by(event)):
            message = f"{name} is a secret, and the turns cannot be. First `reveal` {name}."
            self._object(version.id, message, firm=True)
        name = _secret_named_by(event, knowledge)
        if not name and is_fresh and not event.secret:
            name = self._named_in_passing(version.id, event, knowledge)
        if not name:
            return event
        if old and old.secret:
            self._object(version.id, f"It names {name}, who is a secret. Reveal how {name} came in, too.", firm=True)
            return event
        self.warnings.append(f"#{version.id} names {name}, who is a secret, so it is one too.")
        return event.model_copy(update={"secret": True})

    def _check_that_it_is_not_split(self, event_id: int, beginning: FightBegan) -> None:
        for name in beginning.named():
            if caseless(name) in self.hidden_names:
                message = f"{name} takes turns in this fight, and the players' would differ from yours."
                self._object(event_id, message, firm=False)

    def _check_its_given(self, event_id: int, event: Event, old: Event | None, rulebook: Rulebook) -> None:
        """Replay passes over a field that a game has since lost, and so would over a misspelt one."""
        blanks = drafts.given_blanks(type(event), event.field("action"), rulebook) if event.given else {}
        for name in event.given or ():
            if name not in blanks and not (old and name in (old.given or ())):
                self._object(
                    event_id, f'given: no game has a field "{name}" here.{did_you_mean(name, blanks)}', firm=True
                )

    def _check_its_names(self, event_id: int, adoption: GameAdopted, installed: Rulebook) -> None:
        with suppress(Mistake):  # The rules say what else is wrong with it.
            for mistake in reserved.taken_by(checked_game(adoption.definition, installed).definition):
                self._object(event_id, f"The game cannot be adopted. {mistake}", firm=True)

    def _named_in_passing(self, event_id: int, event: Event, knowledge: Knowledge) -> str | None:
        """As in "Morgana's poison". The GM can still reveal such an event, and a note is their own telling."""
        name = knowledge.secret_within(event.own_words())
        if name and isinstance(event, Public):
            if not isinstance(event, Renamed):
                self._object(event_id, f"It names {name}, who is a secret, and it cannot be one itself.", firm=False)
            return None
        if not name and event.note and (noted := knowledge.secret_within([event.note])):
            self.warnings.append(f"Players can read the note of #{event_id}, which names {noted}, who is a secret.")
        return name

    def _object(self, event_id: int, message: str, firm: bool) -> None:
        self.objections.append(Problem(event_id, None, "conflict", message, malformed=firm))

    def _with_things_matched(self, event_id: int, event: Event, old: Event | None, knowledge: Knowledge) -> Event:
        update: dict[str, Any] = {}
        for reference in event.references():
            if reference.kind in (CHARACTER, TRACK) or reference.standing == "new":
                continue
            if old and reference.name in as_list(old.field(reference.field)):
                continue
            meant = self._meant(event_id, event, reference, knowledge)
            given = update.get(reference.field, getattr(event, reference.field))
            if meant != reference.name and isinstance(given, list):
                update[reference.field] = [meant if name == reference.name else name for name in given]
            elif meant != reference.name:
                update[reference.field] = meant
        for field, names in update.items():
            if isinstance(names, list):
                update[field] = list(dict.fromkeys(names))
        return event.model_copy(update=update) if update else event

    def _meant(self, event_id: int, event: Event, reference: Reference, knowledge: Knowledge) -> str:
        typed, things = reference.name, things_within_reach(event, reference.kind, knowledge.truth)
        if typed in things:
            return typed
        spellings = {keyword(thing): thing for thing in reversed(things)}
        meanings = {thing: spellings[keyword(thing)] for thing in things}
        kind = knowledge.truth.rulebook.things.get(reference.kind)
        by_whole_words = kind is not None and kind.by_whole_words
        try:
            found = match(typed, things) or pick(typed, meanings, "", by_whole_words)
        except BadFields as ambiguous:
            if reference.standing == "known":
                self._object(event_id, str(ambiguous), firm=True)
            return typed
        if found is None and reference.standing == "known" and not knowledge.secret_named_by(event):
            self._not_found(event_id, reference, things)
        return found or typed

    def _not_found(self, event_id: int, reference: Reference, things: list[str]) -> None:
        """In an event that is given whole, a name that is like no other is no slip, and the rules are its judge."""
        missing, hint = f'There is no {reference.kind} "{reference.name}".', did_you_mean(reference.name, things)
        if not hint and not self.typed and event_id not in self.replaced:
            self.warnings.append(f"#{event_id}: {missing}")
            return
        if things and not hint:
            hint = f" There is only {comma_list(list(dict.fromkeys(things))[:12])}."
        self._object(event_id, missing + hint, firm=False)

    def _with_questions_matched(self, event_id: int, event: Event, old: Event | None, state: State) -> Event:
        if not event.answers or (old and old.answers == event.answers):
            return event
        named = state.rulebook.questions_named
        answers: dict[str, dict[str, Any]] = {}
        for who, own in event.answers.items():
            answers[who] = {}
            for typed, given in own.items():
                if old and old.answers.get(who, {}).get(typed) == given:
                    answers[who][typed] = given
                    continue
                name = keyword(typed) if not named(typed) and named(keyword(typed)) else typed
                sides = max([question.sides for question in named(name)], default=0)
                answers[who][name] = [tidying.number(face) for face in given] if sides else given
                if sides and (wrong := [face for face in answers[who][name] if face not in range(1, sides + 1)]):
                    self._object(event_id, f"answers.{who}.{name}: a d{sides} cannot show {wrong[0]}.", firm=True)
        return event if answers == event.answers else event.model_copy(update={"answers": answers})


def _secret_named_by(event: Event, knowledge: Knowledge) -> str | None:
    return None if event.secret or isinstance(event, Public) else knowledge.secret_named_by(event)
