"""Answers that need both the stored story and the rules: why a value is what it is, and a session's recap."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from events.event import PARTY
from events.words import caseless, did_you_mean
from ledger.input import drafts
from ledger.input.names import Names, pick_track
from ledger.read.departed import last_seen, latest_called
from ledger.refusal import Refused
from ledger.storage import lookups
from ledger.storage.store import Store
from ledger.storage.story import Filter, Point, Story
from projections.engine.chronicle import Moment
from projections.engine.resolving import Version
from projections.engine.roster import FOE, SESSION, STARTING, tracks_of
from projections.engine.state import Character, State
from projections.engine.telling import public_moments
from projections.engine.tracks import Derived, Track
from projections.views.data import moment_data
from projections.views.recap import Recap, recap
from projections.views.sheet import Reading, reading


class Why(NamedTuple):
    holder: Character
    reading: Reading
    sources: list[Reading]
    """For a derived value: what it is worked out from."""
    steps: list[Moment]
    more: bool
    """Whether there are earlier steps than these."""
    through: list[Reading]
    """The derived values that lie between it and its sources."""
    thresholds: list[tuple[Track[Any], dict[str, int]]]
    """Each number whose levels bear on it, with where they begin."""
    crossing: Moment | None
    """The latest event that changed its level, or the value itself if that is derived."""

    def as_data(self) -> dict[str, Any]:
        return {
            "who": self.holder.name,
            "track": self.reading.track.key,
            "value": self.reading.value,
            "rule": self.reading.why,
            "from": {source.track.key: source.value for source in self.sources},
            "steps": [moment_data(self.holder.state, moment) for moment in self.steps],
            "more": self.more,
        }


def why(story: Story, holder: Character, typed: str, limit: int | None) -> Why:
    party, limit = holder.state.party, min(limit or story.length(), story.length())
    holder, track = _track_meant(story, holder, typed)
    sources = [(party if source.shared else holder, source) for source in track.sources]
    followed = [(owner.key, source.key) for owner, source in [(holder, track), *sources]]
    if track.level:
        followed.append((holder.key, track.level.key))
    steps = lookups.steps(story, followed, holder.state.position, limit + 1)
    readings = [reading(owner, source) for owner, source in sources if owner.has(source)]
    between = [(party if one.shared else holder, one) for one in _derived_behind(track)]
    return Why(
        holder,
        reading(holder, track),
        readings,
        steps[-limit:],
        len(steps) > limit,
        [reading(owner, one) for owner, one in between],
        _thresholds(track, [(holder, track), *between, *sources]),
        _crossing(story, holder, track, followed + [(owner.key, one.key) for owner, one in between]),
    )


def _track_meant(story: Story, holder: Character, typed: str) -> tuple[Character, Track[Any]]:
    """With whoever has it, which may be the party: by its key, else by its label, else one that has ended."""
    tracks = {track.key: (owner, track) for owner in (holder.state.party, holder) for track in tracks_of(owner)}
    if typed in tracks:
        return tracks[typed]
    if key := pick_track(typed, [key for key, (_, track) in tracks.items() if track.kind != "setting"]):
        return tracks[key]
    for owner, track in tracks.values():
        if caseless(track.label) == caseless(typed):
            return owner, track
    tracks = _ended(story, holder) | tracks
    if key := pick_track(typed, tracks):
        return tracks[key]
    known = [key.split(".", 1)[-1] for key, (_, track) in tracks.items() if track.kind != "setting"]
    hint = did_you_mean(typed, known)
    if known and not hint:
        hint = f" There are: {', '.join(known)}."
    raise Refused(f'{holder.name} has no track "{typed}".{hint}')


def _derived_behind(track: Track[Any]) -> list[Track[Any]]:
    """The nearest first."""
    if not isinstance(track, Derived):
        return []
    nearest: list[Track[Any]] = [one for one in track.reads if isinstance(one, Derived)]
    return list(dict.fromkeys(nearest + [further for one in nearest for further in _derived_behind(one)]))


def _thresholds(
    track: Track[Any], involved: list[tuple[Character, Track[Any]]]
) -> list[tuple[Track[Any], dict[str, int]]]:
    tracks, found = [one for _, one in involved], []
    for owner, one in involved:
        if one.marks and (one is track or one.level in tracks) and (marks := one.marks(owner)):
            found.append((one, marks))
    return found


def _crossing(story: Story, holder: Character, track: Track[Any], followed: list[tuple[str, str]]) -> Moment | None:
    level = track.level or track
    if not isinstance(level, Derived):
        return None
    latest = lookups.steps(story, [(holder.key, level.key)], holder.state.position, 1)
    if not latest or latest[0].changes[0].rule == STARTING:
        return None
    return lookups.steps(story, followed, latest[0].position, 1)[0]


class Ended(Track[Any]):
    def explanation(self, holder: Character) -> str:
        return "it has ended"


def _ended(story: Story, holder: Character) -> dict[str, tuple[Character, Track[Any]]]:
    """What is no longer on a sheet, such as a finished vow, still has its history."""
    return {
        key: (owner, Ended(key, label))
        for owner in (holder.state.party, holder)
        for key, label in lookups.ended_tracks(story, owner.key, holder.state.position).items()
    }


def session_recap(story: Story, number: int | None, last: int, for_players: bool) -> Recap:
    """A session up to a position. The players' recap is a replay of its public events from what they knew."""
    number = story.state(last)[SESSION] if number is None else number
    first, end = story.span(SESSION.key, number) if story.length() else (1, 0)
    last = min(last, end)
    if first > last + 1:
        raise Refused(f"Session {number} had not begun at that point of the story.")
    if not for_players:
        return recap(number, story.moments(Filter(first, last)), story.state(first - 1), story.state(last))
    knowledge = story.knowledge(first - 1)
    before = knowledge.known or knowledge.truth
    known = before.copy()
    versions = (Version(event_id, "", "live", event) for event_id, event in story.events(first, last))
    return recap(number, list(public_moments(known, versions)), before, known)


def holder_at(story: Story, who: str, at: Point | None) -> Character:
    """Someone at a point of the story, by any name that they have had since; or a foe of that time."""
    then = Names(story.state(story.position(at)))
    if at is not None and (foe := then.state.holder(then.lookup(who) or "")) and foe.has(FOE):
        return foe
    return then.holder(Names(story.state()).holder(who).key)


def state_at(store: Store, point: Point | None, as_of: int | None) -> State:
    at, _, entry = str("now" if point is None else point).partition("@")
    if entry and not (entry.isascii() and entry.isdigit() and len(entry) < 18):
        raise Refused(f'"{point}" is not POINT@ENTRY: after the @ comes the number of a log entry.')
    with store.reading(int(entry) if entry else as_of) as story:
        return story.state(story.position(at or None))


def holder_and_track(story: Story, words: Sequence[str], at: Point | None) -> tuple[str, str]:
    """From `WHO TRACK`, where WHO may be a foe of that time."""
    names = Names(story.state())
    if at is not None:
        names.forget_the_foes()
        names.take_the_foes_of(story.state(story.position(at)))
    return names.holder_and_track(words)


def _key_of(story: Story, who: str) -> str:
    names = Names(story.state())
    if names.knows(who):
        return names.key(who)
    if foe := latest_called(story, who):
        return foe
    return who if last_seen(story, who) else names.key(who)


def narrowed(
    story: Story,
    at: Point | None = None,
    who: str | None = None,
    type: str | None = None,
    day: int | None = None,
    session: int | None = None,
    search: str | None = None,
    secret: bool = False,
) -> Filter:
    """The filters that people type, as one that the story takes."""
    spans = [(1, story.position(at))]
    spans += [story.span(unit, number) for unit, number in (("day", day), ("session", session)) if number is not None]
    key = _key_of(story, who) if who else None
    kind = drafts.form_named(type, story.state().rulebook).type_name() if type else None
    firsts, lasts = zip(*spans, strict=True)
    return Filter(max(firsts), min(lasts), None if key == PARTY else key, kind, search, secret)
