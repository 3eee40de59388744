"""Brings the derived tables in line with a revision of the story, by replaying from the first event that it touches."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import islice

from ledger.progress import Progress, reported
from ledger.refusal import Refused
from ledger.storage import file, numbering, schema, splicing
from ledger.storage.splicing import Splice, Stretch
from ledger.storage.story import Story
from projections.engine.chronicle import Moment
from projections.engine.problems import MissingRuleset
from projections.engine.replay import start
from projections.engine.resolving import Version, revised
from projections.engine.state import State
from projections.engine.telling import Completer, true_moments

BEYOND_THE_END = "~"
READ_AT_ONCE = 64
MOST_REVERSED_IN_MEMORY = 100_000
"""Events. With more, they go straight into the log, and the tables are rebuilt."""
Extender = Callable[[Iterator[Version]], Iterator[Version]]
"""May add events to a stream of them, in sight of what each has done."""


class CannotReplay(Refused):
    """A rule crashed, or a ruleset is missing. The log is none the worse."""


@contextmanager
def blaming_the_rules(state: State) -> Iterator[None]:
    """Around whatever runs a ruleset's code, be it a rule or only the way that a value is shown."""
    try:
        yield
    except (Refused, sqlite3.Error, MemoryError):
        raise
    except MissingRuleset as missing:
        raise CannotReplay(
            f'This campaign needs the ruleset "{missing.name}", which is not installed.',
            "Install its package. Until then, `campaign log` and `campaign export` still work.",
        ) from None
    except Exception as error:
        raise CannotReplay(
            f"A rule failed at #{state.event_id} ({type(error).__name__}: {error}). That is a fault in the rules.",
            "The log is whole, and `campaign undo` still works.",
        ) from error


class Rerun:
    """One pass over the story from some place on, with some events replaced by the versions in `revision`.

    It goes only as far as they make a difference, unless it is given a place to start from.
    """

    def __init__(self, story: Story, revision: Mapping[int, Version], since: str = BEYOND_THE_END) -> None:
        self.story, self.revision = story, dict(revision)
        self.first_new_id = story.log.next_id()
        self.replaced = {key: story.log.current(key) for key in revision if key < self.first_new_id}
        places = [
            version.place for version in (*revision.values(), *self.replaced.values()) if version.status == "live"
        ]
        self.since = min([since, *places])
        self.start = story.position_before(self.since)
        self.later_events = story.length() - self.start
        self.knowledge = story.knowledge(self.start)
        old_end = story.position_after(max(places)) if places and self.later_events else self.start
        growth = _count_live(revision.values()) - _count_live(self.replaced.values())
        self.stretch = Stretch(old_end, old_end + growth, may_stop_early=since == BEYOND_THE_END)
        self.splice = Splice(story, self.knowledge, unlogged=self.revision)

    def moments(self, complete: Completer | None = None, extend: Extender = iter) -> Iterator[Moment]:
        """An event that is completed, or given a new answer, joins the revision."""
        versions = extend(revised(_read_ahead(self.story.log.story(self.since)), dict(self.revision)))
        for moment in true_moments(self.knowledge, versions, complete):
            version = moment.version
            if version and moment.event is not version.event:
                if version.id not in self.revision:
                    self.replaced[version.id] = version
                self.revision[version.id] = version._replace(event=moment.event)
            yield moment

    def store(self, moments: Iterable[Moment], progress: Progress | None = None, total: int = 0) -> None:
        moments = reported(moments, progress, "Replaying", total or self.later_events + len(self.revision))
        with blaming_the_rules(self.knowledge.truth):
            _forget_the_bodies(self.story)
            self.splice.make_room(self.stretch, progress)
            self.splice.write(moments)

    def run(self, progress: Progress | None = None, total: int = 0) -> None:
        self.store(self.moments(), progress, total)


def _read_ahead(versions: Iterator[Version]) -> Iterator[Version]:
    """Parsing and the rules are both quicker when each has the processor's caches to itself for a while."""
    while some := list(islice(versions, READ_AT_ONCE)):
        yield from some


def _count_live(versions: Iterable[Version]) -> int:
    return sum(version.status == "live" for version in versions)


def _forget_the_bodies(story: Story) -> None:
    """The campaign's tables hold an event's body only until the log does."""
    story.db.execute("delete from bodies")


def is_current(story: Story, log_hash: str | None) -> bool:
    needed = (*schema.TABLES, *schema.VIEWS)
    names = ", ".join(f"'{name}'" for name in needed)
    (found,) = story.db.execute(f"select count(*) from sqlite_master where name in ({names})").fetchone()
    if found < len(needed):
        return False
    present = story.db.execute("select * from present")
    built = dict(zip((column[0] for column in present.description), present.fetchone() or (), strict=False))
    return (built.get("rules"), built.get("log_hash")) == (schema.rules_version(story.rulebook), log_hash)


def mark_current(story: Story, log_hash: str | None) -> None:
    _forget_the_bodies(story)
    story.db.execute("update present set log_hash = ?", [log_hash])


def rebuild(story: Story, progress: Progress | None = None) -> None:
    story.log.guard()
    splicing.reset(story, start(story.rulebook, story.log.settings()))
    with file.showing_life(story.db, progress, "Reading the log"):
        numbering.read_from_the_log(story.db)
    Rerun(story, {}, since="").run(progress, total=story.log.next_id())
    mark_current(story, story.log.last().hash)
