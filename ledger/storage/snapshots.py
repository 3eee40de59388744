"""The state at intervals. Most snapshots hold only what has changed since the one before."""

import zlib
from collections.abc import Iterator
from typing import Any

from pydantic_core import from_json, to_json

from ledger.storage.file import Database
from projections.engine.secrecy import Knowledge
from projections.engine.state import State

EVERY = 50
GOLDEN = 2654435769
"""2**32 over the golden ratio, whose multiples are spread most evenly."""
UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, zlib.error)

Side = dict[str, dict[str, Any]]
"""Each holder's values: the true ones, or the players'. Theirs is empty while it is the same."""
Patch = tuple[list[str] | None, Side]
"""Who there is, if that has changed; and the values that have, with `None` for one that is gone."""


def is_due(event_id: int) -> bool:
    """It goes by the id and not the position, so that a corrected story has its snapshots after the same events."""
    return event_id * GOLDEN % 2**32 < 2**32 // EVERY


def side_of(state: State | None) -> Side:
    return {holder.key: holder.values for holder in state.holders()} if state else {}


def frozen(state: State | None) -> str | None:
    """Whole, and the same text however the state came about."""
    side = {key: dict(sorted(values.items())) for key, values in side_of(state).items()}
    return to_json(side).decode() if side else None


class Chain:
    """Stands at one snapshot, and can read the next or make it."""

    def __init__(self, db: Database, position: int) -> None:
        """At the last one that is no later than this position."""
        self.db, self.position = db, 0
        self.sides: list[Side] = [{}, {}]
        self.room = 0
        """Bytes. Once the patches outweigh the whole state it is stored again, so reading one costs at most double."""
        last_whole = "select position from snapshots where position <= :at and whole order by position desc limit 1"
        sql = f"select * from snapshots where position between ({last_whole}) and :at order by position"
        for row in db.execute(sql, {"at": position}):
            self._read(*row)

    def _read(self, position: int, whole: bool, stored: bytes) -> None:
        bases = [{}, {}] if whole else self.sides
        patches = from_json(zlib.decompress(stored))
        self.sides = [_patched(side, patch) for side, patch in zip(bases, patches, strict=True)]
        self._passed(position, whole, stored)

    def _passed(self, position: int, whole: bool, stored: bytes) -> None:
        self.position = position
        self.room = len(stored) if whole else self.room - len(stored)

    def read_next(self, position: int) -> None:
        self._read(*self.db.execute("select * from snapshots where position = ?", [position]).fetchone())

    def make_next(self, knowledge: Knowledge) -> tuple[int, bool, bytes]:
        """Returns its row."""
        sides, whole = [side_of(knowledge.truth), side_of(knowledge.known)], self.room <= 0
        patches = list(map(_patch, [{}, {}] if whole else self.sides, sides))
        row = knowledge.truth.position, whole, zlib.compress(to_json(patches), level=1)
        self.sides = [{key: dict(values) for key, values in side.items()} for side in sides]
        self._passed(*row)
        return row

    def agrees_with(self, knowledge: Knowledge) -> bool:
        return all(map(is_the_same, self.sides, [side_of(knowledge.truth), side_of(knowledge.known)]))


def is_the_same(one: Side, other: Side) -> bool:
    """To the letter. For Python, 1 equals True, and order makes no difference to a dict."""
    return one == other and _patch(one, other) == (None, {})


def all_changes(db: Database) -> Iterator[tuple[int, list[Patch]]]:
    """What the snapshots say, whichever of them happen to be whole."""
    chain = Chain(db, -1)
    for (position,) in db.execute("select position from snapshots order by position"):
        before = chain.sides
        chain.read_next(position)
        yield position, list(map(_patch, before, chain.sides))


def _patch(old: Side, new: Side) -> Patch:
    changed = {}
    for key, values in new.items():
        before = old.get(key, {})
        own = [(track, value) for track, value in values.items() if value is not before.get(track)]
        own = [(track, value) for track, value in own if not _is_written_alike(value, before.get(track))]
        if own or len(before) != len(values):
            own += [(track, None) for track in before.keys() - values.keys()]
            changed[key] = dict(sorted(own))
    return None if list(old) == list(new) else list(new), changed


def _is_written_alike(one: Any, other: Any) -> bool:
    return bool(one == other and to_json(one) == to_json(other))


def _patched(old: Side, patch: Patch) -> Side:
    keys, changed = patch
    new = dict(old) if keys is None else {key: old.get(key, {}) for key in keys}
    for key, own in changed.items():
        new[key] = new[key] | own
        if None in own.values():
            new[key] = {track: value for track, value in new[key].items() if value is not None}
    return new
