"""Replay that tells what it does: each event as a sentence, with every value that it changed and why."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import Any, NamedTuple

from events.event import PARTY, STASH, Event, Naming
from events.values import Answers
from events.words import caseless, comma_list, match
from projections.engine.problems import Problem
from projections.engine.remarks import Remark, Tally
from projections.engine.replay import apply
from projections.engine.resolving import Version
from projections.engine.roster import DAY, FIGHT, SESSION, STARTING, tracks_of
from projections.engine.state import Character, State
from projections.engine.tracks import Alias, Derived, Number, Stored, Track


class Change(NamedTuple):
    who: str
    track: str
    label: str
    kind: str
    before: Any
    after: Any
    shown: str
    rule: str


class Moment(NamedTuple):
    """An event in its place in the story."""

    id: int
    position: int
    day: int
    session: int
    event: Event
    text: str
    changes: Sequence[Change]
    remarks: Sequence[Remark]
    problems: Sequence[Problem] = ()
    cast: Sequence[str] = ()
    tallies: Sequence[Tally] = ()
    restructured: bool = False
    """Whether it may have changed which tracks anyone has."""
    version: Version | None = None
    """The event as the log had it, before any answer was supplied."""
    fight: int | None = None
    """The event that began the fight which it is part of."""
    is_kept_back: bool = False
    """In a replay of the true story: whether the players do not hear of it."""

    def news(self) -> list[Change]:
        """The changes worth telling: a new sheet is not."""
        return [change for change in self.changes if change.rule != STARTING]


SIMPLE = (int, str, bool)
Steps = dict[str, tuple[Stored[Any], Any, list[str]]]
"""What an event did to one holder: for each track, its value before and the reasons."""


class Following:
    """One holder's derived values as they last stood, and which of them each stored track feeds."""

    def __init__(self, holder: Character | None) -> None:
        self.values: dict[str, Any] = {}
        self.fed_by: dict[str, list[Derived[Any]]] = {}
        self.tracks: list[Derived[Any]] = []
        if holder and holder.values:
            self.tracks = [track for track in tracks_of(holder) if isinstance(track, Derived)]
        for track in self.tracks:
            for source in track.sources:
                self.fed_by.setdefault(source.key, []).append(track)

    def update(self, holder: Character, tracks: Iterable[Derived[Any]], changes: list[Change]) -> None:
        for track in tracks:
            before, after = self.values.get(track.key), track.derive(holder)
            if before != after:
                reason = track.explanation(holder) if track.key in self.values else STARTING
                changes.append(change(holder, track, before, after, reason))
            self.values[track.key] = after


class Chronicler:
    """Applies events to a table, and follows the derived values as well as the stored ones."""

    def __init__(self, state: State) -> None:
        self.state, self.name = state, naming(state)
        self.derived: dict[str, Following] = {}
        state.telling = True

    def tell(self, event_id: int, event: Event, version: Version | None = None) -> Moment:
        state = self.state
        day, text = state[DAY], sentence_for(event, state, self.name)
        fight = state.party.values.get(FIGHT.key)
        heard = apply(state, event_id, event)
        if state.supplied:
            event = event.model_copy(update={"answers": self.with_supplied(event.answers)})
        cast = {character.key for character in heard}
        changes, restructured = self.changes() if state.journal else ([], False)
        for one in changes:
            cast.add(one.who)
        return Moment(
            event_id,
            state.position,
            day,
            state[SESSION],
            event,
            text,
            changes,
            state.remarks,
            state.problems,
            sorted(cast),
            state.tallies,
            restructured,
            version,
            fight or state.party.values.get(FIGHT.key),
        )

    def with_supplied(self, given: Answers) -> Answers:
        answers = {who: {question: list(values) for question, values in own.items()} for who, own in given.items()}
        for asked, answer in self.state.supplied:
            values = answers.setdefault(match(asked.who, answers) or asked.who, {}).setdefault(asked.question.name, [])
            values[asked.turn : asked.turn + 1] = [answer]
        return answers

    def used_answers(self) -> Answers:
        """The answers that the last event's rules asked for and could use."""
        answers: Answers = {}
        for (who, question), values in self.state.answered.items():
            if used := [value for value in values if value is not None]:
                answers.setdefault(who, {})[question] = used
        return answers

    def changes(self) -> tuple[list[Change], bool]:
        """One for each value that differs from before the event, a character at a time; and `restructured`."""
        state, read_by_all = self.state, self.state.rulebook.read_by_all
        steps: dict[Character, Steps] = {}
        restructured: set[Character] = set()
        for holder, track, before, because in state.journal:
            if track.structural or track.key in read_by_all:
                restructured.add(holder)
            if track.hidden and not isinstance(track, Number):
                continue
            if holder not in steps:
                steps[holder] = {}
            own = steps[holder]
            if track.key not in own:
                own[track.key] = (track, before, [because])
            elif because not in own[track.key][2]:
                own[track.key][2].append(because)
        if restructured:
            self.derived = {key: own for key, own in self.derived.items() if state.holder(key)}
            restructured = {*state.holders(), *steps} if state.party in restructured else {state.party, *restructured}
            for holder in state.holders():
                if holder in restructured:
                    steps.setdefault(holder, {})
        if newcomers := [holder for holder in steps if holder.key not in self.derived]:
            self.start_following(newcomers)
        changes: list[Change] = []
        for holder, own in steps.items():
            self.add_changes(holder, own, holder in restructured, changes)
        return changes, bool(restructured)

    def add_changes(self, holder: Character, steps: Steps, restructured: bool, changes: list[Change]) -> None:
        following = self.derived[holder.key]
        stale: list[Derived[Any]] = []
        for track, before, reasons in steps.values():
            after = holder.values.get(track.key)
            if track.differs(before, after):
                if not track.hidden:
                    changes.append(change(holder, track, before, after, "; ".join(reasons)))
                stale += following.fed_by.get(track.key, ())
        if restructured:
            afresh = self.derived[holder.key] = Following(holder)
            kept = following.values.keys() & {track.key for track in afresh.tracks}
            afresh.values = {key: following.values[key] for key in kept}
            afresh.update(holder, afresh.tracks, changes)
        elif stale:
            following.update(holder, _causes_first(*stale), changes)

    def start_following(self, holders: list[Character]) -> None:
        earlier = self.state.as_it_was()
        for holder in holders:
            then = earlier.holder(holder.key)
            following = self.derived[holder.key] = Following(then)
            if then:
                following.values = {track.key: track.derive(then) for track in following.tracks}


@lru_cache(maxsize=1024)
def _causes_first(*tracks: Derived[Any]) -> list[Derived[Any]]:
    return sorted(dict.fromkeys(tracks), key=attrgetter("depth"))


def sentence_for(event: Event, state: State, name: Naming | None = None) -> str:
    """The event as a sentence: in its game's own words, if that has any."""
    name, plan = name or naming(state), state.rulebook.plans.get(type(event))
    if plan:
        for teller in plan.tellers:
            if sentence := teller(event, name):
                return sentence
    return event.told(name)


def naming(state: State) -> Naming:
    """Calls characters what they are called in this state."""

    def one(name: str) -> str:
        if character := state.characters.get(name):
            return character.name
        if caseless(name) == PARTY:
            return "The party"
        if character := state.find(name):
            return character.name
        return STASH.capitalize() if name == STASH else name

    return lambda who: one(who) if isinstance(who, str) else comma_list([one(name) for name in who])


def change(holder: Character, track: Track[Any], before: Any, after: Any, rule: str) -> Change:
    if type(before) in SIMPLE and type(after) in SIMPLE:
        return _change(holder.key, track, before, after, rule)
    return _change.__wrapped__(holder.key, track, before, after, rule)


@lru_cache(maxsize=8192, typed=True)
def _change(who: str, track: Track[Any], before: Any, after: Any, rule: str) -> Change:
    """Most have happened before, just so."""
    shown = track.tell(before, after, rule == STARTING)
    return Change(who, track.key, track.label, track.kind, before, after, shown, rule)


def differences(earlier: State, later: State) -> list[Change]:
    """Every value that is not the same in two states. Of someone who is in only one of them, just the name."""
    found: list[Change] = []
    for key in dict.fromkeys(holder.key for state in (later, earlier) for holder in state.holders()):
        old, new = earlier.holder(key), later.holder(key)
        if old and new:
            found += _own_differences(old, new)
        else:
            shown = "joined" if new else "not in the story"
            found.append(Change(key, "name", "Character", "value", old and old.name, new and new.name, shown, ""))
    return found


def _own_differences(old: Character, new: Character) -> Iterator[Change]:
    was, now = ({track.key: track for track in tracks_of(holder)} for holder in (old, new))
    for key, track in (was | now).items():
        if isinstance(track, Alias) or (isinstance(track, Derived) and not (key in was and key in now)):
            continue
        before = was[key].read(old) if key in was else None
        after = track.read(new) if key in now else None
        if track.differs(before, after):
            yield change(new, track, before, after, track.explanation(new))
