"""What the players know: the same replay, over the story without its secret events.

One rule keeps a public event from giving a secret away: it is told only as far as the players know what it names,
and only if, for them, it can have happened and had something to clear. That goes by their table alone, so it tells
them nothing of whether there is a secret.
"""

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from events.event import PARTY, STASH, Event, Public
from events.references import CHARACTER, TRACK, Reference
from events.words import as_list, caseless, comma_list, match
from projections.engine.chronicle import Chronicler, Moment, sentence_for
from projections.engine.remarks import FOR_THE_GM, Remark
from projections.engine.replay import apply
from projections.engine.resolving import Version
from projections.engine.roster import ALIVE, VEILED, names_of, things_within_reach, tracks_of
from projections.engine.state import PROVISIONAL, Character, State
from projections.engine.tracks import Number, Track


def is_known(reference: Reference, event: Event, state: State) -> bool:
    if reference.kind == CHARACTER:
        name = reference.name
        return name in state.characters or name == STASH or caseless(name) == PARTY or bool(state.find(name))
    things = things_within_reach(event, reference.kind, state)
    return reference.name in things or match(reference.name, things) is not None


def unknown_names(event: Event, state: State) -> list[Reference]:
    fields = event.__dict__
    for field in event.referring:
        name = fields[field]
        if name and not (field == "who" and type(name) is str and (name in state.characters or name == PARTY)):
            break
    else:  # As with most events, it names one character and nothing else.
        return []
    return [one for one in event.references() if one.standing == "known" and not is_known(one, event, state)]


def _without(event: Event, dropped: Sequence[Reference]) -> Event | None:
    """A list may lose some names. An event that has lost any other, or everyone whom it happens to, is not told."""
    update: dict[str, Any] = {}
    for reference in dropped:
        names = update.get(reference.field, getattr(event, reference.field))
        if not isinstance(names, list):
            return None
        update[reference.field] = [name for name in names if name != reference.name]
    for field, names in update.items():
        if not names and (field == "who" or type(event).model_fields[field].default == PARTY):
            return None
    return event.model_copy(update=update) if update else event


def _as_far_as_known(event: Event, state: State) -> Event | None:
    if event.secret:
        return None
    kept_back = unknown_names(event, state)
    if event.tells_numbers:
        kept_back += [one for one in event.references() if one.kind == CHARACTER and _is_veiled(one.name, state)]
    return _without(event.as_told(), kept_back)


def _is_veiled(key: str, state: State) -> bool:
    return key in state.characters and state.characters[key].has(VEILED)


def _was_impossible(state: State) -> bool:
    return not state.heard and not state.journal and any(problem.kind == "conflict" for problem in state.problems)


def _as_it_came_out(event: Event, state: State) -> Event | None:
    """The event that the table has just heard, without those for whom it was impossible or had nothing to clear."""
    clears = event.only_clears()
    if not state.problems and not clears:
        return event
    if _was_impossible(state) or (clears and not state.journal):
        return None
    idle = {problem.who for problem in state.problems if problem.kind == "conflict"}
    if clears:
        idle |= state.characters.keys() - {holder.key for holder, *_ in state.journal}
    if not isinstance(event.field("who"), list):
        return event
    return _without(event, [one for one in event.references() if one.field == "who" and one.name in idle]) or event


def _settled(event: Event, state: State) -> Event | None:
    """Leaves the players' table as it should be after an event that it has just heard."""
    told = _as_it_came_out(event, state)
    if state.problems:
        without_doubts(state)
    if told is None:
        state.position -= 1
    return told


def hear_as_known(state: State, event_id: int, event: Event) -> Event | None:
    """Moves the players' table on by one event of the true story, and returns it as they are told it, if at all."""
    known = _as_far_as_known(event, state)
    if known is None:
        return None
    apply(state, event_id, known)
    return _settled(known, state)


def tell_as_known(chronicler: Chronicler, version: Version) -> Moment | None:
    """The same, as a moment: with only the answers that were used, and with no problems or advice for the GM."""
    state = chronicler.state
    known = _as_far_as_known(version.event, state)
    if known is None:
        return None
    moment = chronicler.tell(version.id, known, version)
    told = _settled(known, state)
    if told is None:
        return None
    return moment._replace(
        event=told.model_copy(update={"answers": chronicler.used_answers()}) if told.answers else told,
        text=moment.text if told is known else sentence_for(told, state),
        remarks=[_for_players(remark, state) for remark in moment.remarks if remark.kind not in FOR_THE_GM],
        problems=(),
    )


def _for_players(remark: Remark, state: State) -> Remark:
    """A sum that does not give the outcome would show that something else was counted."""
    if remark.outcome and remark.who in state.disputed:
        return remark._replace(text=remark.outcome)
    return remark


def without_doubts(state: State) -> State:
    """That an answer is owed is a problem, and so the GM's business alone."""
    for holder in state.holders():
        holder.values.pop(PROVISIONAL.key, None)
    return state


class Mismatch(NamedTuple):
    """Something that the players have wrong: a level as it stands, or the way in which an event went."""

    who: str
    text: str
    event: int | None = None
    track: Track[Any] | None = None
    gap: Any = None
    """How far off they are, so that the GM is not told again while that stays the same."""


class Knowledge:
    """The truth, and what the players know. Until the two first differ they are one table."""

    def __init__(self, truth: State, known: State | None) -> None:
        self.truth, self.known = truth, known

    def copy(self) -> "Knowledge":
        return Knowledge(self.truth.copy(), self.known and self.known.copy())

    def values(self, key: str) -> list[dict[str, Any] | None]:
        holders = (state and state.holder(key) for state in (self.truth, self.known))
        return [holder.values if holder else None for holder in holders]

    def part_before(self, event: Event) -> None:
        """Call it before the truth hears an event, and `follow` after."""
        if self.known is None and (event.secret or event.as_told() is not event or unknown_names(event, self.truth)):
            self.known = without_doubts(self.truth.copy())

    def follow(self, event: Event) -> Event | None:
        """Lets the players hear what the truth has just heard, and returns it as they are told it, if at all."""
        if self.known is None:
            return _as_it_came_out(event, self.truth)
        return hear_as_known(self.known, self.truth.event_id, event)

    def shortfalls(self, event: Event, told: Event | None) -> list[Mismatch]:
        """How the event that they have just followed went otherwise for them."""
        return [] if event.secret else _shortfalls(event, told, self.truth, self.known or self.truth)

    def hear(self, event_id: int, event: Event) -> Event | None:
        self.part_before(event)
        apply(self.truth, event_id, event)
        return self.follow(event)

    def strangers(self) -> list[Character]:
        """Those whom the players do not know of."""
        if self.known is None or self.truth.characters.keys() <= self.known.characters.keys():
            return []
        return [character for key, character in self.truth.characters.items() if key not in self.known.characters]

    def secret_within(self, texts: Iterable[str]) -> str | None:
        """A secret character whose name is among the words of any of these."""
        strangers = self.strangers()
        if not strangers:
            return None
        words = caseless("\n".join(texts))
        for stranger in strangers:
            for name in names_of(stranger):
                if caseless(name) in words and re.search(rf"(?<!\w){re.escape(caseless(name))}(?!\w)", words):
                    return stranger.name
        return None

    def secret_named_by(self, event: Event) -> str | None:
        """A name that makes an event itself a secret: a secret character's, or one that would pass for new."""
        if self.known is None:
            return None
        strangers = self.strangers()
        for reference in event.references():
            for stranger in strangers:
                if match(reference.name, names_of(stranger)):
                    return stranger.name
            may_be_new = reference.standing == "either"
            if may_be_new and is_known(reference, event, self.truth) and not is_known(reference, event, self.known):
                return reference.name
        return None


def _shortfalls(event: Event, told: Event | None, truth: State, known: State) -> list[Mismatch]:
    if told is event and not (truth.problems or known.problems or known.disputed):
        return []
    cast = as_list(event.field("who"))
    if cast and not isinstance(event, Public) and all(_is_veiled(key, truth) for key in cast):
        return []  # Of a foe, the players are meant to know only so much.
    in_truth = _as_it_came_out(event, truth)
    if told is None:
        if _was_impossible(truth):
            return []
        return [Mismatch(PARTY, f"Players do not see this event, {_why_not(event, known)}", truth.event_id)]
    texts = []
    missed = (one for one in (in_truth or event).references() if not event.referring[one.field].is_for_the_gm)
    if left_out := [one.name for one in missed if one not in told.references()]:
        texts.append((PARTY, f"Players see this event without {comma_list(left_out)}"))
    theirs, ours = ({(problem.who, problem.kind) for problem in state.problems} for state in (known, truth))
    for who, _ in sorted(theirs ^ ours, key=str):
        holder = known.holder(who or PARTY)
        if holder and not left_out and holder.key not in known.disputed and not holder.has(VEILED):
            texts.append((holder.key, f"Players see a different outcome for {holder.name}"))
    for holder in known.holders():
        if holder.key in known.disputed and holder.key not in truth.disputed:
            texts.append((holder.key, f"Players see how {holder.name}'s roll came out, but not its sum"))
    return [Mismatch(who, text, truth.event_id) for who, text in dict.fromkeys(texts)]


def _why_not(event: Event, known: State) -> str:
    if unknown := unknown_names(event, known):
        what = "its track" if unknown[0].kind == TRACK else unknown[0].name
        return f"since they do not know of {what}"
    if event.only_clears():
        return "which has nothing to clear as far as they know"
    return "which is impossible as far as they know"


def new_mismatches(before: Knowledge, after: Knowledge) -> list[Mismatch]:
    """The levels and deaths that the players have wrong, and did not before."""
    keys = [holder.key for holder in after.known.holders()] if after.known else []
    moved = [key for key in keys if before.values(key) != after.values(key)]
    now = wrong_levels(after, keys if PARTY in moved else moved)
    old = wrong_levels(before, list(dict.fromkeys(mismatch.who for mismatch in now)))
    told_of = [(one.who, one.track and one.track.key, one.gap) for one in old]
    return [one for one in now if (one.who, one.track and one.track.key, one.gap) not in told_of]


def wrong_levels(knowledge: Knowledge, keys: list[str]) -> list[Mismatch]:
    found = []
    for key in keys:
        seen, real = knowledge.known and knowledge.known.holder(key), knowledge.truth.holder(key)
        if not seen or not real or real.values == seen.values or real.has(VEILED):
            continue
        whose = "the party's" if key == PARTY else f"{real.name}'s"
        real_levels = {track.key: track for track in tracks_of(real) if track.kind == "level" or track.must_agree}
        for track in tracks_of(seen):
            if track.key not in real_levels:
                continue
            believed, actual = track.read(seen), real_levels[track.key].read(real)
            if not track.differs(believed, actual):
                continue
            if track is ALIVE:
                text = f"Players see {real.name} {'alive' if believed else 'dead'}, and that is not so"
            else:
                text = f"Players see {whose} {track.label} as {track.show(believed)}; it is {track.show(actual)}"
            found.append(Mismatch(real.key, text, track=track, gap=_gap(track, believed, actual)))
    return found


def _gap(track: Track[Any], believed: Any, actual: Any) -> Any:
    if track.parts:
        return track.parts(believed).keys() ^ track.parts(actual).keys()
    if isinstance(track, Number):
        return actual - believed
    return believed, actual
