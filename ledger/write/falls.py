"""Records that a foe is down, or up again. The players have no hit points to tell it by, so it is an event."""

from collections.abc import Iterator
from itertools import chain, pairwise

from events.event import Event
from events.fights import Fell, Rose
from ledger.storage.replaying import Rerun
from projections.engine.resolving import Version, end_place, places_between
from projections.engine.roster import DOWN
from projections.engine.state import Character, State
from projections.rulesets.core.foes import FOES, foes_in, is_out


class Falls:
    def __init__(self, rerun: Rerun, present: State, warnings: list[str]) -> None:
        """Make it before the tables are rewritten. It adds to the write's `warnings`."""
        self.rerun, self.state = rerun, rerun.knowledge.truth
        self.old_end = rerun.story.place_at(rerun.story.length()) or ""
        self.out = _those_out(foes_in(present))
        self.next_id = max([rerun.first_new_id - 1, *rerun.revision]) + 1
        self.warnings = warnings

    def among(self, versions: Iterator[Version]) -> Iterator[Version]:
        """Each comes straight after its blow. After a change to the past, it comes at the end."""
        for version, following in pairwise(chain(versions, [None])):
            assert version
            yield version
            has_foes = self.out or self.state.party.has(FOES)
            if has_foes and version.place > self.old_end and version.id >= self.rerun.first_new_id:
                news = self._news()
                # An export has its falls already.
                if news and not version.event.is_spelt_out():
                    yield from self._placed(news, version, following)
        yield from self._placed([event for event in self._news() if isinstance(event, Fell)], None, None)

    def _news(self) -> list[Event]:
        foes, was_out = foes_in(self.state), self.out
        self.out = _those_out(foes)
        news: list[Event] = []
        for foe in foes:
            secret = foe in self.rerun.knowledge.strangers()
            if foe.key in self.out - was_out and not foe.has(DOWN):
                news.append(Fell(who=foe.key, by_the_rules=True, secret=secret))
            elif foe.key in was_out - self.out and foe.has(DOWN):
                news.append(Rose(who=foe.key, by_the_rules=True, secret=secret))
        return news

    def _placed(self, events: list[Event], cause: Version | None, following: Version | None) -> Iterator[Version]:
        ids = range(self.next_id, self.next_id + len(events))
        self.next_id += len(events)
        places = list(map(end_place, ids))
        if cause and following:
            places = places_between(cause.place, following.place, len(events))
        for event_id, place, event in zip(ids, places, events, strict=True):
            self.rerun.revision[event_id] = Version(event_id, place, "live", event)
            if cause and cause.event.secret and not event.secret:
                self.warnings.append(f"#{event_id} is public, since the turns go by it. Its cause stays a secret.")
            yield self.rerun.revision[event_id]


def _those_out(foes: list[Character]) -> set[str]:
    return {foe.key for foe in foes if is_out(foe)}
