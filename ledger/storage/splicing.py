"""Puts what a replay finds into the derived tables, the GM's or the players', in place of what they had.

The stretch that a correction touches is cut out, and the tail of the story is moved to fit what replaces it. In the
tail, only rows that now differ are written. Once the state is again what an old snapshot has, nothing later can
differ, and the replay stops.
"""

import json
from array import array
from collections.abc import Callable, Container, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from ledger.garbage import collecting_seldom
from ledger.progress import Progress
from ledger.storage import numbering, phrases, present, schema, search, snapshots
from ledger.storage.rewriting import Batch, Row
from ledger.storage.schema import ROWS_AN_EVENT
from ledger.storage.snapshots import Chain
from ledger.storage.story import Story
from projections.engine.chronicle import Moment
from projections.engine.roster import SESSION
from projections.engine.secrecy import Knowledge
from projections.engine.state import State

BATCH = 512
MOVED_AT_ONCE = 50_000
KEYS_A_POSITION = {
    "moments": 1,
    "snapshots": 1,
    "changed": ROWS_AN_EVENT,
    "remarks": ROWS_AN_EVENT,
    "tallies": ROWS_AN_EVENT,
    "problems": ROWS_AN_EVENT,
}
"""The tables that follow the story. A row's key, over this number, is its event's position."""


class Stretch(NamedTuple):
    """Where a correction ends: at which position of the story as it was, and at which it now does."""

    old_end: int
    new_end: int
    may_stop_early: bool = False


def reset(story: Story, state: State) -> None:
    """Makes the tables of a story with no events."""
    schema.create(story.db, story.public)
    knowledge = Knowledge(state, None)
    story.db.execute("insert into present (id) values (1)")
    story.db.execute("insert into snapshots values (?, ?, ?)", Chain(story.db, 0).make_next(knowledge))
    present.write_state(story, knowledge)
    present.write_holders(story, state)


class Splice:
    def __init__(self, story: Story, knowledge: Knowledge, unlogged: Container[int] = ()) -> None:
        """It begins where `knowledge` stands. The log does not yet have the `unlogged` events as they now are."""
        self.story, self.db, self.knowledge = story, story.db, knowledge
        self.start, self.first_session = knowledge.truth.position, knowledge.truth[SESSION]
        self.batch = Batch(story, knowledge.truth, unlogged)
        self.columns = schema.columns(story.public)
        self.tables = {name: step for name, step in KEYS_A_POSITION.items() if name in self.columns}
        self.tail = range(0)
        """The positions that still have their old rows."""
        self.old_snapshots: Chain | None = None
        self.touched: set[str] | None = set()
        """Whose tracks may have changed. `None` is anyone's."""
        self.before_removing: Callable[[Sequence[int]], None] = lambda positions: None
        self.written: list[Sequence[int]] = []
        """The positions that have new changes and remarks."""
        self.end = self.start
        """The last position that was replayed."""

    @cached_property
    def new_snapshots(self) -> Chain:
        return Chain(self.db, self.start)

    def make_room(self, stretch: Stretch, progress: Progress | None = None) -> None:
        length = self.story.length()
        if length == self.start:
            return
        self.touched = None
        if stretch.may_stop_early and stretch.old_end < length:
            self.old_snapshots = Chain(self.db, stretch.old_end)
        for first in range(self.start + 1, stretch.old_end + 1, BATCH):
            self._cut(first, min(first + BATCH - 1, stretch.old_end))
            if progress:
                progress("Taking out", first - self.start, stretch.old_end - self.start)
        distance = stretch.new_end - stretch.old_end
        self.tail = range(stretch.new_end + 1, length + distance + 1)
        if distance and self.tail:
            self._move(range(stretch.old_end + 1, length + 1), distance, progress)

    def forget_later_phrases(self) -> None:
        """With the whole rest of the story cut, this leaves no trace of it."""
        last = phrases.last_used_by(self.db, self.start)
        self.db.execute("delete from phrases where id > ?", [last])
        self.db.execute("delete from members where id >= ?", [(last + 1) * ROWS_AN_EVENT])

    def _within(self, table: str, first: int, last: int) -> tuple[str, list[int]]:
        step = self.tables[table]
        return f"from {table} where {self.columns[table][0]} between ? and ?", [first * step, (last + 1) * step - 1]

    def _cut(self, first: int, last: int) -> None:
        self._unlist(range(first, last + 1))
        sql = "delete from bodies where event in (select id from moments where position between ? and ?)"
        self.db.execute(sql, [first, last])
        for table in self.tables:
            rows, keys = self._within(table, first, last)
            self.db.execute(f"delete {rows}", keys)

    def _unlist(self, positions: Sequence[int]) -> None:
        self.before_removing(positions)
        search.remove(self.db, self.story.moments_at(positions))

    def _move(self, positions: range, distance: int, progress: Progress | None) -> None:
        """By way of another table, since a row cannot take a key that its neighbour still has."""
        firsts = positions[::MOVED_AT_ONCE]
        for done, first in enumerate(firsts if distance < 0 else reversed(firsts), 1):
            for table, step in self.tables.items():
                rows, keys = self._within(table, first, min(first + MOVED_AT_ONCE - 1, positions[-1]))
                key, *others = self.columns[table]
                moved = [f"{column} + {distance}" if column == "position" else column for column in others]
                self.db.execute(
                    f"create temp table moved as select {key} + {distance * step}, {', '.join(moved)} {rows}", keys
                )
                self.db.execute(f"delete {rows}", keys)
                self.db.execute(f"insert into {table} select * from moved")
                self.db.execute("drop table moved")
            if progress:
                progress("Moving later events", min(done * MOVED_AT_ONCE, len(positions)), len(positions))

    @collecting_seldom()
    def write(self, moments: Iterable[Moment]) -> None:
        """They must move `knowledge` on. It is left at the end of the story."""
        knowledge, is_as_it_was = self.knowledge, False
        for moment in moments:
            self.batch.add(moment)
            if moment.restructured:
                self.touched = None
            elif self.touched is not None:
                self.touched.update(moment.cast)
            if snapshots.is_due(moment.id) and (is_as_it_was := self._take_a_snapshot(moment.position)):
                break
            if moment.position % BATCH == 0:
                self._flush()
        self._flush()
        self.end = knowledge.truth.position
        present.write_sessions(self.story, self.first_session, self.start)
        if is_as_it_was:
            now = self.story.knowledge()
            knowledge.truth, knowledge.known = now.truth, now.known
        else:
            present.write_holders(self.story, knowledge.truth, self.touched)
            present.write_state(self.story, knowledge)

    def _take_a_snapshot(self, position: int) -> bool:
        """Says whether the old story had the very same."""
        knowledge = self.knowledge
        # Once no secret makes a difference any more, one replay serves both again.
        if knowledge.known and snapshots.is_the_same(*map(snapshots.side_of, (knowledge.truth, knowledge.known))):
            knowledge.known = None
        self.batch.snapshots.append(self.new_snapshots.make_next(knowledge))
        if self.old_snapshots is None or position not in self.tail:
            return False
        self.old_snapshots.read_next(position)
        return self.old_snapshots.agrees_with(knowledge)

    def _flush(self) -> None:
        batch, rows = self.batch, self.batch.rows()
        moments = batch.moments
        if overlap := range(max(batch.first, self.tail.start), min(batch.first + len(moments), self.tail.stop)):
            differing = self._keep_what_is_the_same(rows, overlap)
            moments = [one for one in moments if one.position in differing or one.position not in overlap]
        for table, own in rows.items():
            self._insert(table, own)
        search.add(self.db, moments)
        if not self.story.public:
            numbering.give(self.db, [moment.id for moment in batch.moments if not moment.is_kept_back])
        self.written.append(array("L", [moment.position for moment in moments]))
        batch.clear()

    def _keep_what_is_the_same(self, new: dict[str, list[Row]], overlap: range) -> set[int]:
        """Takes such rows out of the new ones, and deletes the other old ones. Returns where the telling differs."""
        gone: dict[str, set[Row]] = {}
        differing: set[int] = set()
        for table, step in self.tables.items():
            rows, keys = self._within(table, overlap[0], overlap[-1])
            old = set(self.db.execute(f"select * {rows}", keys))
            gone[table], come = old.difference(new[table]), [row for row in new[table] if row not in old]
            new[table] = come
            if table == "moments":
                sentences = {row[:3] for row in gone[table]}
                differing.update(row[0] for row in come if row[:3] not in sentences)
            elif table in ("changed", "remarks"):
                differing.update(row[0] // step for row in (*gone[table], *come))
        self._unlist(sorted(differing.intersection(overlap)))
        for table, old in gone.items():
            sql = f"delete from {table} where {self.columns[table][0]} in (select value from json_each(?))"
            self.db.execute(sql, [json.dumps([row[0] for row in old])])
        return differing

    def _insert(self, table: str, rows: list[Row]) -> None:
        # A row at a time, executemany is three times as fast as sqlite-utils' insert_all.
        if rows:
            width = len(self.columns[table])
            fitted: Iterable[Row] = rows if width == len(rows[0]) else (row[:width] for row in rows)
            self.db.executemany(f"insert into {table} values ({', '.join('?' * width)})", fitted)
