"""The log: what the GM did, in order. An entry is one command, and has a row for each event that it touched."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from itertools import chain, groupby, islice, repeat
from operator import attrgetter
from typing import Any, NamedTuple

from pydantic import ValidationError

from events.event import LONGEST_EVENT, Event, dump, load
from ledger.refusal import Refused
from ledger.storage.file import Database
from projections.engine.resolving import Status, Version
from projections.engine.rulebook import Rulebook

FORMAT = 2
ROWS_AT_ONCE = 1000
LONGEST_CACHED = 2000


class Row(NamedTuple):
    id: int
    entry: int
    time: str
    author: str
    verb: str
    reason: str | None
    target: int | None
    source: str | None
    event: int | None
    status: Status | None
    place: str | None
    type: str | None
    body: str | None
    format: int
    hash: str | None


class Begun(NamedTuple):
    """An entry that is being written."""

    entry: int
    time: str
    first_new_id: int
    next_row: int
    digest: Any


class Heading(NamedTuple):
    """What an entry says about itself."""

    author: str
    verb: str
    reason: str | None = None
    target: int | None = None
    source: str | None = None
    begun: Begun | None = None


NUMBERS = ("id", "entry", "target", "event", "format")
GUARDS = {
    "log_no_update": "before update on log",
    "log_no_delete": "before delete on log",
    # REPLACE fires neither of those, so an insert must also take the next number.
    "log_in_order": "before insert on log when new.id is not coalesce((select max(id) from log), 0) + 1",
}
BODY = (
    "case when format = 1 and type in ('picked_up', 'dropped', 'gave') "
    """then substr(body, 1, length(body) - 1) || ',"only_for":"slots"}' else body end"""
)
"""An event as it is read today. In format 1, items passed by whoever lacked that game."""
VERSION = f"event, place, status, type, {BODY}"
LATEST = "not exists (select 1 from log later where later.event = log.event and later.id > log.id)"
_as_json = json.JSONEncoder(separators=(",", ":"), default=repr).encode


class Log:
    def __init__(self, db: Database, rulebook: Rulebook) -> None:
        self.db, self.rulebook = db, rulebook

    def create(self) -> None:
        table = self.db.utils().create_table(
            "log", {name: int if name in NUMBERS else str for name in Row._fields}, pk="id"
        )
        for column in ("entry", "event", "place"):
            table.create_index([column])
        self.db.execute("create index idx_log_source on log (source) where source is not null")
        self.db.execute(f"pragma user_version = {FORMAT}")
        self.guard()

    def replace(self, rows: Iterable[Row]) -> None:
        """Only for a campaign that is empty."""
        self.db.utils().table("log").drop()
        self.create()
        self.insert(rows)

    def guard(self) -> None:
        for name, moment in GUARDS.items():
            refusal = "select raise(abort, 'the log is append-only')"
            self.db.execute(f"create trigger if not exists {name} {moment} begin {refusal}; end")

    def begin(self, heading: Heading, settings: dict[str, Any]) -> None:
        """Entry 0, which holds the settings that the campaign started with."""
        self._finish(heading, Begun(0, _now(), 1, 1, hashlib.sha256()), [(None, None, None, None, _as_json(settings))])

    def append(self, heading: Heading, versions: Iterable[Version]) -> Row:
        """Adds an entry, or the end of one, and returns its last row."""
        waiting = iter(versions)
        part = list(islice(waiting, ROWS_AT_ONCE))
        while following := list(islice(waiting, ROWS_AT_ONCE)):
            heading, part = self.append_part(heading, part), following
        return self._finish(heading, heading.begun or self._next_entry(), _cells(part) or [(None,) * 5])

    def append_part(self, heading: Heading, versions: Iterable[Version]) -> Heading:
        """Returns the heading to go on with. The transaction must not be kept until `append` has ended the entry."""
        begun = heading.begun or self._next_entry()
        rows = _hashed_rows(heading, begun, _cells(versions))
        self.insert(rows)
        return heading._replace(source=None, begun=begun._replace(next_row=begun.next_row + len(rows)))

    def _next_entry(self) -> Begun:
        last = self.last()
        digest = hashlib.sha256((last.hash or "").encode())
        return Begun(last.entry + 1, _now(), self.next_id(), last.id + 1, digest)

    def _finish(self, heading: Heading, begun: Begun, cells: list[tuple[Any, ...]]) -> Row:
        rows = _hashed_rows(heading, begun, cells)
        rows[-1] = (*rows[-1][:-1], begun.digest.hexdigest())
        self.insert(rows)
        return Row._make(rows[-1])

    def insert(self, rows: Iterable[Sequence[Any]]) -> None:
        self.db.executemany(f"insert into log values ({', '.join('?' * len(Row._fields))})", rows)

    def rows(self, where: str = "1", parameters: Sequence[Any] = (), order: str = "id") -> Iterator[Row]:
        sql = f"select {', '.join(Row._fields)} from log where {where} order by {order}"
        return map(Row._make, self.db.execute(sql, parameters))

    def last(self) -> Row:
        if (row := next(self.rows(order="id desc limit 1"), None)) is None:
            raise Refused("The log is empty, so this file is damaged. Use a backup.")
        return row

    def rows_up_to(self, entry: int) -> Iterator[Row]:
        return self.rows("+entry <= ?", [entry])

    def first_row(self, entry: int) -> Row:
        if not 0 <= entry < 2**62 or (row := next(self.rows("entry = ?", [entry], "id limit 1"), None)) is None:
            raise Refused(
                f"There is no log entry {entry}: they run from 0 to {self.last().entry}.", "See `campaign log`."
            )
        return row

    def lookup(self, entry: int) -> tuple[str, int | None]:
        row = self.first_row(entry)
        return row.verb, row.target

    def settings(self) -> dict[str, Any]:
        try:
            return dict(json.loads(self.first_row(0).body or ""))
        except (ValueError, TypeError) as error:
            raise Refused("The log's first entry is damaged. Use a backup.") from error

    def next_id(self) -> int:
        return int(self.db.execute("select coalesce(max(event), 0) + 1 from log").fetchone()[0])

    def place_after(self, place: str) -> str | None:
        """The next place that any event has ever had."""
        found: str | None = self.db.execute("select min(place) from log where place > ?", [place]).fetchone()[0]
        return found

    def place_before(self, place: str) -> str | None:
        found: str | None = self.db.execute("select max(place) from log where place < ?", [place]).fetchone()[0]
        return found

    def first_row_at(self, place: str) -> int | None:
        found: int | None = self.db.execute("select min(id) from log where place = ?", [place]).fetchone()[0]
        return found

    def latest_live_id(self) -> int:
        """Of what the GM recorded: a foe's fall that the rules added is passed over."""
        sql = (
            f"select event from log where event > 0 and +status = 'live' and {LATEST} "
            "and json_extract(body, '$.by_the_rules') is not 1 order by event desc limit 1"
        )
        if (found := self.db.execute(sql).fetchone()) is None:
            raise Refused("There is no event in the story.")
        return int(found[0])

    def version(self, event_id: int, before_row: int = 2**62) -> Version | None:
        sql = f"select {VERSION} from log where event = ? and id < ? order by id desc limit 1"
        found = self.db.execute(sql, [event_id, before_row]).fetchone() if 0 < event_id < 2**62 else None
        return (
            Version(found[0], found[1], found[2], stored_event(self.rulebook, found[0], *found[3:])) if found else None
        )

    def current(self, event_id: int) -> Version:
        if (version := self.version(event_id)) is None:
            raise Refused(f"There is no event #{event_id}.", "`campaign history` shows the ids.")
        return version

    def earliest_place_since(self, row: Row, public: bool = False) -> str | None:
        """The first place in the story that any later row touches; or that it touches as the players see it."""
        sql = "select min(+place) from log where event in (select event from log where id > ?) and status = 'live'"
        if public:
            sql += " and not json_extract(body, '$.secret')"
        found: str | None = self.db.execute(sql, [row.id]).fetchone()[0]
        return found

    def fields_in_use(self) -> list[str]:
        sql = f"select distinct key from (select {BODY} as body from log where event > 0), json_each(body) order by 1"
        return [key for (key,) in self.db.execute(sql)]

    def came_together(self, event_id: int, other_id: int) -> bool:
        """Whether one command recorded both."""
        sql = "select entry from log where event = ? order by id limit 1"
        entries = [self.db.execute(sql, [one]).fetchone() for one in (event_id, other_id)]
        return bool(entries[0] == entries[1])

    def story_rows(self, from_place: str = "") -> Iterator[tuple[int, str, str, str]]:
        """The id, place, type and body of each event that counts, in story order."""
        sql = (
            f"select event, place, type, {BODY} from log "
            f"where place >= ? and status = 'live' and {LATEST} order by place"
        )
        return iter(self.db.execute(sql, [from_place]))

    def story(self, from_place: str = "") -> Iterator[Version]:
        for event_id, place, type_name, body in self.story_rows(from_place):
            yield Version(event_id, place, "live", stored_event(self.rulebook, event_id, type_name, body))

    def events(self) -> Iterator[tuple[int, Event]]:
        # In batches, reading, parsing and the rules each keep the processor's caches to themselves for a while.
        rows = self.story_rows()
        while batch := list(islice(rows, 200)):
            yield from [
                (event_id, stored_event(self.rulebook, event_id, name, body)) for event_id, _, name, body in batch
            ]

    def reverted(self, first_entry: int, last_entry: int) -> Iterator[Version]:
        """The versions that put every event which those entries touched back as it was before them."""
        if first_entry > last_entry:
            return
        start = self.first_row(first_entry).id
        sql = "select distinct event from log indexed by idx_log_entry where entry between ? and ? and event > 0"
        for (event_id,) in self.db.execute(sql, [first_entry, last_entry]):
            now = self.current(event_id)
            if (then := self.version(event_id, start) or now._replace(status="undone")) != now:
                yield then

    def imported(self, source: str) -> int | None:
        """The entry that imported this source, unless all that it brought has since been taken back."""
        for first in self.rows("source = ?", [source], "id desc"):
            if any(
                row.event and self.current(row.event).status == "live" for row in self.rows("entry = ?", [first.entry])
            ):
                return first.entry
        return None


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def _cells(versions: Iterable[Version]) -> list[tuple[Any, ...]]:
    return [(one.id, one.status, one.place, one.event.type, _body(one.event)) for one in versions]


def _hashed_rows(heading: Heading, begun: Begun, cells: list[tuple[Any, ...]]) -> list[tuple[Any, ...]]:
    """The next rows of an entry, which its digest has now taken in."""
    head = (begun.entry, begun.time, heading.author, heading.verb, heading.reason, heading.target)
    sources = chain([heading.source], repeat(None))
    rows = [(number, *head, next(sources), *own, FORMAT, None) for number, own in enumerate(cells, begun.next_row)]
    _take_in(begun.digest, rows)
    return rows


def _take_in(digest: Any, rows: Iterable[Sequence[Any]]) -> None:
    for row in rows:
        digest.update(_as_json(row[:-1]).encode())


def _loaded(model: type[Event], body: str) -> Event:
    """Long events do not repeat, and thousands of them would make the cache enormous."""
    return load(model, body) if len(body) <= LONGEST_CACHED else load.__wrapped__(model, body)


def _body(event: Event) -> str:
    """Nothing goes into the log that cannot be read out of it again."""
    try:
        body = dump(event)
        if len(body) > LONGEST_EVENT:
            raise Refused(f"Not saved: an event is at most {LONGEST_EVENT:,} characters, and this is {len(body):,}.")
        _loaded(type(event), body)
    except ValueError as error:
        raise Refused(f"Not saved: this event could not be read back ({' '.join(str(error).split())[:200]}).") from None
    return body


def stored_event(rulebook: Rulebook, event_id: int, type_name: str, body: str) -> Event:
    try:
        return _loaded(rulebook.model_of(type_name), body)
    except (KeyError, ValidationError) as error:
        raise Refused(f"Event #{event_id} is damaged, and cannot be read.", "See `campaign verify`.") from error


def entry_hash(previous: str, rows: Iterable[Sequence[Any]]) -> str:
    """SHA-256 of the entry before, and of every stored cell of this one but the hash itself."""
    digest = hashlib.sha256(previous.encode())
    _take_in(digest, rows)
    return digest.hexdigest()


def broken_link(rows: Iterable[Row]) -> str | None:
    """What is wrong with the first entry that does not follow from the one before, if any does not."""
    previous = ""
    stored: list[str] = []

    def noting_hashes(entry_rows: Iterable[Row]) -> Iterator[Row]:
        for row in entry_rows:
            if row.hash is not None:
                stored.append(row.hash)
            yield row

    for expected, (entry, entry_rows) in enumerate(groupby(rows, attrgetter("entry"))):
        stored.clear()
        previous = entry_hash(previous, noting_hashes(entry_rows))
        if entry != expected or stored != [previous]:
            return f"Log entry {expected} does not match its hash: it was changed or removed after it was written."
    return None if previous else "The log is empty."
