"""What an echo tells of a write, at a terminal and on the screen alike."""

from collections.abc import Sequence

from ledger.storage.audit import Touch
from ledger.storage.lookups import Highlight
from ledger.write.receipt import Receipt
from projections.engine.chronicle import Change, Moment
from projections.engine.remarks import DEATH, UNSEEN

MOST_TOLD = 12


def touches(done: Receipt) -> list[Touch]:
    """What it did to events that were there already."""
    return [Touch(done.replaced[one.id], one) for one in done.versions if one.id in done.replaced]


def told_in_full(done: Receipt) -> list[Moment]:
    """All of its moments, or none if they are too many."""
    if done.in_short or len(done.moments) > MOST_TOLD:
        return []
    # What the players do not see comes last, as a warning that names the secret.
    return [one._replace(remarks=[own for own in one.remarks if own.kind != UNSEEN]) for one in done.moments]


def today(done: Receipt) -> list[Change]:
    return [change for change in done.net if change.kind != "derived"]


def chief(found: Sequence[Highlight]) -> tuple[list[Highlight], int]:
    """With how many are left out. Levels come and go; deaths and other turning points are the last to be cut."""
    kept = set(sorted(found, key=lambda one: (one.kind != DEATH, one.kind == "level"))[:MOST_TOLD])
    told = [one for one in found if one in kept]
    return told, len(found) - len(told)
