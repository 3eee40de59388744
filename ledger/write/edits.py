"""What each way of changing the story does to it, as new versions of events. Nothing here writes."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import dropwhile
from typing import Any, NamedTuple

from events.event import Event
from events.fights import FoeJoined
from ledger.input import drafts
from ledger.input.rolling import Loose
from ledger.refusal import Refused
from ledger.storage import lookups
from ledger.storage.log import Log
from ledger.storage.replaying import BEYOND_THE_END
from ledger.storage.story import Filter, Point, Story
from ledger.write import amending
from ledger.write.naming import NamesInPlay
from projections.engine import resolving
from projections.engine.resolving import Version
from projections.engine.roster import DAY, SESSION

FIRST_PLACE = resolving.end_place(0)
MOST_REWOUND = 500_000
"""Events. They are all held in memory, at about 2 KB each."""


class Rest(NamedTuple):
    """The new events of an edit that come after those in hand."""

    events: int
    plan: Callable[[], "Revision"]


class Revision(NamedTuple):
    versions: dict[int, Version]
    since: str = BEYOND_THE_END
    """A place to replay from, if it is earlier than any of the versions."""
    why_not: str = ""
    """If there turned out to be nothing to record."""
    stops_before_a_death: bool = False
    """Such a stretch of days is also told in short."""
    warnings: Sequence[str] = ()
    rest: Rest | None = None


class Desk(NamedTuple):
    """What an edit is planned from, afresh for each attempt."""

    story: Story
    names: NamesInPlay
    roll: Callable[[int], int]
    """The face of a die of so many sides, which is the same in each attempt."""


class Edit(NamedTuple):
    verb: str
    """As the log has it."""
    plan: Callable[[Desk], Revision]
    typed: bool = False
    """Whether its events come from a verb's words, and not whole."""
    source: str | None = None


class Reversal(NamedTuple):
    """An edit that needs only the log, and is never refused for a problem."""

    verb: str
    plan: Callable[[Log], tuple[int, Iterable[Version]]]
    """Gives the entry in question, and the versions."""


class Spot(NamedTuple):
    """Where in the story. With neither, at the end."""

    after: Point | None = None
    before: Point | None = None
    on: Point | None = None
    """A day: within it, before its night."""

    def is_given(self) -> bool:
        return any(point is not None for point in self)


def _revision(versions: Iterable[Version]) -> Revision:
    return Revision({version.id: version for version in versions})


def position_of(story: Story, spot: Spot) -> int:
    """How many events come before a spot."""
    if sum(point is not None for point in spot) > 1:
        raise Refused("Give one place for it: after a point, before one, or on a day, and not both.")
    if spot.on is not None:
        return lookups.start_of_the_night(story, f"day:{spot.on}" if str(spot.on).isdigit() else spot.on) - 1
    if spot.before is not None:
        return story.first_position(spot.before) - 1
    return story.position(spot.after)


def _places(story: Story, count: int, spot: Spot) -> list[str]:
    log, position = story.log, position_of(story, spot)
    end = resolving.end_place(log.next_id())
    if spot.after is None:
        high = story.place_at(position + 1) or end
        low = log.place_before(high) or FIRST_PLACE
    else:
        low = story.place_at(position) or FIRST_PLACE
        high = log.place_after(low) or end
    lean = (log.first_row_at(high) or 0) - (log.first_row_at(low) or 0)
    return resolving.places_between(low, high, count, lean)


def placed(story: Story, events: Sequence[Event], spot: Spot) -> Revision:
    """New events, each with an id and a place."""
    first = story.log.next_id()
    ids = range(first, first + len(events))
    places = _places(story, len(events), spot) if spot.is_given() else map(resolving.end_place, ids)
    return _revision(Version(key, place, "live", event) for key, place, event in zip(ids, places, events, strict=True))


def amend(
    event_id: int, changes: Mapping[str, Any], spot: Spot, dice: Sequence[Loose] = (), choices: Sequence[Loose] = ()
) -> Edit:
    """With nothing else to change, the dice and choices replace the event's own."""

    def plan(desk: Desk) -> Revision:
        old, fields = desk.story.log.current(event_id), changes
        if old.status != "live":
            raise Refused(f"#{event_id} is {old.status}.", f"Bring it back first: campaign reinstate {event_id}")
        desk.names.look_from(desk.story.position(event_id) - 1)
        if not fields and not spot.is_given():
            fields = amending.without_answers(old.event, desk.names, dice, choices)
            if not fields:
                raise Refused("Say what to change: a FIELD=VALUE, its dice or choices, or its place.")
        place = _places(desk.story, 1, spot)[0] if spot.is_given() else old.place
        return _revision([Version(event_id, place, "live", amending.amended(old.event, fields, desk.names))])

    return Edit("amend", plan)


def _named_versions(log: Log, ids: Sequence[int]) -> list[Version]:
    if not ids:
        raise Refused("Say which events, by their ids.", "`campaign history` shows them.")
    return [log.current(event_id) for event_id in ids]


def void(ids: Sequence[int]) -> Edit:
    def plan(desk: Desk) -> Revision:
        versions = _named_versions(desk.story.log, ids)
        for version in versions:
            if version.status != "live":
                raise Refused(f"#{version.id} is already {version.status}.")
        return _revision(version._replace(status="voided") for version in versions)

    return Edit("void", plan)


def reinstate(ids: Sequence[int]) -> Edit:
    def plan(desk: Desk) -> Revision:
        versions = _named_versions(desk.story.log, ids)
        for version in versions:
            if version.status == "live":
                raise Refused(f"#{version.id} is already in the story.")
        return _revision(version._replace(status="live") for version in versions)

    return Edit("reinstate", plan)


def set_secrecy(ids: Sequence[int], secret: bool) -> Edit:
    def plan(desk: Desk) -> Revision:
        versions = _named_versions(desk.story.log, ids)
        for version in versions:
            if version.event.secret == secret:
                raise Refused(f"#{version.id} is {'already' if secret else 'not'} a secret.")
        rulebook = desk.names.state.rulebook
        versions = [one._replace(event=drafts.changed(one.event, {"secret": secret}, rulebook)) for one in versions]
        entering = [one for one in versions if not secret and _was_only_prepared(one, desk)]
        if entering:
            places = _places(desk.story, len(entering), Spot(after="now"))
            versions += [one._replace(place=place) for one, place in zip(entering, places, strict=True)]
        moved = [f"#{one.id} was prepared earlier, and is moved to the present." for one in entering]
        return _revision(versions)._replace(warnings=moved)

    return Edit("amend", plan)


def _was_only_prepared(version: Version, desk: Desk) -> bool:
    """A foe from an earlier day or session, to whom nothing has happened since, walks in when they are revealed."""
    if not isinstance(version.event, FoeJoined) or version.event.who not in desk.names.foes:
        return False
    moments, state = desk.story.moments(Filter(who=version.event.who), 2), desk.names.state
    return len(moments) == 1 and (moments[0].day, moments[0].session) != (state[DAY], state[SESSION])


def rewind(point: Point) -> Edit:
    def plan(desk: Desk) -> Revision:
        position = desk.story.position(point)
        if (count := desk.story.length() - position) > MOST_REWOUND:
            raise Refused(f"That is {count:,} events, and one rewind takes at most {MOST_REWOUND:,}.", "Go in steps.")
        first = desk.story.place_at(position + 1) or BEYOND_THE_END
        # A blow that stays keeps the fall that it caused.
        later = dropwhile(lambda version: version.event.field("by_the_rules"), desk.story.log.story(first))
        return _revision(version._replace(status="voided") for version in later)

    return Edit("rewind", plan)


def settle() -> Edit:
    def plan(desk: Desk) -> Revision:
        return Revision({}, since=desk.story.place_at(lookups.first_owed_position(desk.story)) or BEYOND_THE_END)

    return Edit("settle", plan)


def undo() -> Reversal:
    def plan(log: Log) -> tuple[int, Iterable[Version]]:
        entry = resolving.to_undo(log.last().entry, log.lookup)
        if entry is None:
            raise Refused("There is nothing to undo.")
        return entry, log.reverted(entry, entry)

    return Reversal("undo", plan)


def redo() -> Reversal:
    def plan(log: Log) -> tuple[int, Iterable[Version]]:
        entry = resolving.to_redo(log.last().entry, log.lookup)
        if entry is None:
            raise Refused("There is nothing to redo: only an undo with no edit after it can be redone.")
        return entry, log.reverted(entry, entry)

    return Reversal("redo", plan)


def restore(entry: int) -> Reversal:
    def plan(log: Log) -> tuple[int, Iterable[Version]]:
        log.first_row(entry)
        return entry, log.reverted(entry + 1, log.last().entry)

    return Reversal("restore", plan)
