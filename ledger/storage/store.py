"""A campaign file whose derived tables are known to be current whenever it is read or written."""

import hashlib
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from itertools import chain, islice
from pathlib import Path
from typing import Any

from ledger.progress import Progress, reported
from ledger.refusal import Refused, shortened
from ledger.storage import file, numbering, replaying, schema, snapshots
from ledger.storage.file import Database
from ledger.storage.log import FORMAT, GUARDS, Heading, Row, broken_link
from ledger.storage.replaying import Rerun
from ledger.storage.story import Story
from projections.engine.replay import default_settings
from projections.engine.resolving import Version
from projections.engine.rulebook import Rulebook


class Store:
    def __init__(self, path: Path, rulebook: Rulebook, patience: float = file.PATIENCE) -> None:
        self.path, self.rulebook, self.db = path, rulebook, file.connect(path, patience)
        self.story = Story(self.db, rulebook)
        """It may be stale, but for within `reading`, or after `refresh`."""
        self.log = self.story.log
        self.notify: Callable[[str], None] = lambda message: None
        self.progress: Progress | None = None
        self.has_rebuilt = False
        try:
            with file.explained(path):
                self.last_row()
        except Refused:
            self.db.close()
            raise

    @staticmethod
    def create(path: Path, rulebook: Rulebook, heading: Heading) -> None:
        with file.new_file(path) as partial, file.connect(partial) as db, file.transaction(db, write=True):
            story = Story(db, rulebook)
            story.log.create()
            story.log.begin(heading, default_settings(rulebook))
            replaying.rebuild(story)

    def close(self) -> None:
        if self.has_rebuilt:
            file.give_back_room(self.db)
        self.db.close()

    def back_up(self, path: Path) -> None:
        with file.explained(self.path):
            file.back_up(self.db, path)

    def last_row(self) -> Row:
        """The end of the log, if this is a campaign that this release can read."""
        (version,) = self.db.execute("pragma user_version").fetchone()
        if version <= FORMAT:
            try:
                last = self.log.last()
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_ERROR:
                    raise
                raise Refused(f"{self.path} is not a campaign file. Name yours with --file.") from error
            if not isinstance(last.format, int) or last.format <= FORMAT:
                return last
        raise Refused(f"{self.path} was written by a newer release of campaign-ledger. Upgrade to open it.")

    def is_current(self) -> bool:
        return replaying.is_current(self.story, self.last_row().hash)

    @contextmanager
    def locked(self, *, write: bool, keep: bool = True) -> Iterator[None]:
        """A transaction that trusts only the log."""
        with file.explained(self.path), file.transaction(self.db, write=write, keep=keep):
            yield

    def attempt(self) -> AbstractContextManager[Any]:
        """Within a write: whatever it changes is taken back if it raises."""
        return self.db.savepoint()

    def give_up(self) -> None:
        """Within a write: nothing of it is kept."""
        self.db.rollback()

    def append(self, heading: Heading, versions: Iterable[Version]) -> int:
        """Within a write whose tables already show these versions. Returns the entry."""
        first_new_id = heading.begun.first_new_id if heading.begun else self.log.next_id()
        told = numbering.rows_for_the_log(self.db, first_new_id)
        last = self.log.append(heading, chain(versions, told))
        replaying.mark_current(self.story, last.hash)
        return last.entry

    @contextmanager
    def reading(self, as_of: int | None = None) -> Iterator[Story]:
        """The story as it stands, or as it stood after a log entry. Leave soon: writers wait meanwhile."""
        if as_of is None:
            with self.locked(write=False):
                if self.is_current():
                    yield self.story
                    return
        with file.explained(self.path), ExitStack() as stack:
            db = self.db
            try:
                with file.explained(self.path):
                    stack.enter_context(file.transaction(db, write=True, keep=as_of is None))
                    self._wind_back(db, as_of)
            except file.ReadOnly:
                stack.close()
                db = stack.enter_context(file.scratch_copy(self.db))
                stack.enter_context(file.transaction(db, write=True))
                self._wind_back(db, as_of)
            yield Story(db, self.rulebook)

    def _wind_back(self, db: Database, as_of: int | None) -> None:
        """The past of the log is a restore that is never committed."""
        story = Story(db, self.rulebook)
        self.refresh(story)
        if as_of is None:
            return
        story.log.first_row(as_of)
        planned = reported(story.log.reverted(as_of + 1, story.log.last().entry), self.progress, "Reading", 0)
        versions = list(islice(planned, replaying.MOST_REVERSED_IN_MEMORY))
        if len(versions) < replaying.MOST_REVERSED_IN_MEMORY:
            Rerun(story, {version.id: version for version in versions}).run(self.progress)
        else:
            story.log.append(Heading("", "restore", target=as_of), chain(versions, planned))
            replaying.rebuild(story, self.progress)

    def refresh(self, story: Story) -> None:
        """Within a write: rebuilds tables that are missing, stale or from other rules, and tells of what changed."""
        if not replaying.is_current(story, self.last_row().hash):
            self.rebuild(story, "The derived tables were missing or out of date, and are rebuilt from the log.")

    def rebuild(self, story: Story, notice: str = "") -> None:
        before = _current_values(story.db)
        replaying.rebuild(story, self.progress)
        after, self.has_rebuilt = _current_values(story.db), True
        if notice:
            self.notify(notice)
        changed = [key for key in before if key in after and before[key] != after[key]]
        for line in shortened([f"{who} {track}: {before[who, track]} → {after[who, track]}" for who, track in changed]):
            self.notify(f"  {line}")

    def damage(self) -> list[str]:
        """Checks a private copy, so that play can go on meanwhile."""
        with file.explained(self.path):
            with file.transaction(self.db, write=False):
                self.last_row()
                copy = file.scratch_copy(self.db)
            with closing(copy), file.transaction(copy, write=True, keep=False):
                return list(self._damage(copy))

    def _damage(self, db: Database) -> Iterator[str]:
        with file.showing_life(db, self.progress, "Checking the file"):
            (damage,) = db.execute("pragma integrity_check(1)").fetchone()
        if damage != "ok":
            yield f"The file is damaged ({damage}). Use a backup."
            return
        story = Story(db, self.rulebook)
        if link := broken_link(reported(story.log.rows(), self.progress, "Checking the log", story.log.last().id)):
            yield f"{link} Use a backup."
            return
        if missing := set(GUARDS) - set(db.utils().triggers_dict):
            yield f"The log has lost its guards ({', '.join(sorted(missing))}). `campaign rebuild` puts them back."
        if not replaying.is_current(story, story.log.last().hash):
            self.notify("The derived tables are missing or out of date. The next command rebuilds them.")
            replaying.rebuild(story, self.progress)
            return
        stored = _digests(db, self.progress)
        replaying.rebuild(story, self.progress)
        if differing := [name for name, digest in _digests(db, self.progress).items() if stored[name] != digest]:
            yield f"These tables differ from a replay: {', '.join(differing)}. `campaign rebuild` mends them."


def _current_values(db: Database) -> dict[tuple[str, str], str]:
    rows = db.utils().table("tracks").rows
    return {(row.get("character") or "The party", row.get("track", "")): row.get("shown", "") for row in rows}


def _digests(db: Database, progress: Progress | None) -> dict[str, bytes]:
    """Of what each table says. How it is packed depends on which corrections were made, and when."""
    db.execute("create virtual table if not exists temp.words using fts5vocab(main, events_fts, instance)")
    names = [name for name in schema.columns(public=False) if name not in schema.PACKED]
    with file.showing_life(db, progress, "Checking the tables"):
        digests = {name: _digest(db.execute(f"select * from {name} order by 1")) for name in names}
        digests["events_fts"] = _digest(db.execute("select * from temp.words"))
        digests["snapshots"] = b"unreadable"
        with suppress(*snapshots.UNREADABLE):
            digests["snapshots"] = _digest(snapshots.all_changes(db))
    db.execute("drop table temp.words")
    return digests


def _digest(rows: Iterator[Any]) -> bytes:
    digest = hashlib.sha256()
    while some := list(islice(rows, 256)):
        digest.update(repr(some).encode())
    return digest.digest()
