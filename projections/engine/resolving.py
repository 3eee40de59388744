"""From the log to the story. Nothing here knows a rule of any game.

Each row of the log is a whole version of one event: its body, its place and whether it counts. The latest version
wins, and the story is the events that count, in the order of their places.
"""

import heapq
from collections.abc import Callable, Iterable, Iterator, Mapping
from decimal import Decimal
from typing import Literal, NamedTuple

from events.event import Event

Status = Literal["live", "voided", "undone"]
WHOLE_DIGITS = 9


class Version(NamedTuple):
    id: int
    place: str
    status: Status
    event: Event


def end_place(event_id: int) -> str:
    """Places are decimal numbers as text. Ids only grow, so an event's own id is a place after every other."""
    return str(event_id).zfill(WHOLE_DIGITS)


def places_between(low: str, high: str, count: int, lean: int = 0) -> list[str]:
    """Unused places, so that nothing else has to move to make room.

    A run of inserts keeps going the same way, so they stay close to the newer neighbour and leave the room beyond.
    `lean` is how much newer `high` is than `low`. The longer the run, the smaller its steps, and places stay short.
    """
    shares, decimals = max(abs(lean), 1) + count, max(len(place.partition(".")[2]) for place in (low, high))
    while _scaled(high, decimals) - _scaled(low, decimals) < shares:
        decimals += 1
    first, last = _scaled(low, decimals), _scaled(high, decimals)
    step = (last - first) // shares
    if lean > 0:
        first = last - step * (count + 1)
    return [_place_of(first + step * number, decimals) for number in range(1, count + 1)]


# Through Decimal, since Python will not turn thousands of digits into a number, or back.
def _scaled(place: str, decimals: int) -> int:
    whole, _, fraction = place.partition(".")
    return int(Decimal(whole + fraction.ljust(decimals, "0")))


def _place_of(number: int, decimals: int) -> str:
    digits = str(Decimal(number)).zfill(WHOLE_DIGITS + decimals)
    return f"{digits[:WHOLE_DIGITS]}.{digits[WHOLE_DIGITS:]}".rstrip("0").rstrip(".")


def revised(story: Iterable[Version], revision: Mapping[int, Version]) -> Iterator[Version]:
    """A stretch of the story, with some events replaced by newer versions."""
    newer = sorted((version for version in revision.values() if version.status == "live"), key=_place)
    return heapq.merge((version for version in story if version.id not in revision), newer, key=_place)


def _place(version: Version) -> str:
    return version.place


Lookup = Callable[[int], tuple[str, int | None]]
"""An entry's verb, and the entry that it undid or redid."""


def to_undo(last: int, lookup: Lookup) -> int | None:
    """The entry that undo takes back: the latest one that is not an undo, nor undone."""
    while last > 0:
        verb, target = lookup(last)
        if verb != "undo" or target is None:
            return last
        last = target - 1
    return None


def to_redo(last: int, lookup: Lookup) -> int | None:
    """The undo that redo takes back. Any other edit since has cleared it."""
    verb, target = lookup(last)
    while verb == "redo" and target is not None:
        last = target - 1
        verb, target = lookup(last)
    return last if verb == "undo" else None


def origin(entry: int, lookup: Lookup) -> int:
    """The edit at the bottom of a chain of undos and redos."""
    verb, target = lookup(entry)
    while verb in ("undo", "redo") and target is not None:
        entry = target
        verb, target = lookup(entry)
    return entry
