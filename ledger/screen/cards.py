"""A sheet as a card to tap: what each box, plus and minus would do."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from markupsafe import Markup

from events.event import PARTY
from ledger.actions.suggestions import rulesets_in_use
from ledger.screen import verbs
from ledger.screen.drawing import about, address, draw, worded
from ledger.screen.verbs import Button
from ledger.web.gauges import at_a_glance
from projections.engine.drawing import FULL, Boxes, Slots
from projections.engine.roster import FOE
from projections.engine.rulebook import Rulebook
from projections.engine.state import Character, State
from projections.engine.tracks import Number, Tap, Taps
from projections.rulesets.core.money import MONEY
from projections.views.sheet import Reading, Sheet, sheet

MOST_IN_A_ROW = 16
"""A longer row is drawn as a bar, since its boxes would be too small to tap."""
FEW_TRACKS = 4
MOST_METERS = 40
"""Of one game."""


class Square(NamedTuple):
    """One of a track's boxes."""

    look: str
    by: int
    """How far a tap would move the track."""


class Meter(NamedTuple):
    reading: Reading
    address: str | None = None
    """If it can be tapped."""
    rows: Sequence[list[Square]] = ()
    up: tuple[int, str] = (0, "")
    down: tuple[int, str] = (0, "")
    """Each with its step, and what it records."""
    most: int | None = None
    """For a bar."""
    idle: bool = False
    """Whether it can stay out of the way until it is wanted."""
    forms: Sequence[Button] = ()
    """What its minus and plus open, if one at a time is of no use."""


class Card(NamedTuple):
    sheet: Sheet
    meters: list[Meter]
    buttons: list[Button]


def taps_of(track: Number) -> Taps:
    return track.taps() if callable(track.taps) else track.taps


@dataclass(frozen=True)
class _AsItStands:
    """Equal for as long as nothing has changed that a card is drawn from."""

    rulebook: Rulebook
    at: str | None
    values: str
    holder: Character = field(compare=False)
    known: State | None = field(compare=False)


def drawn(holder: Character, known: State | None, at: str | None) -> Markup:
    """A tap changes one card, and drawing them all would be half of its time."""
    state = holder.state
    seen = known.holder(holder.key) if known else holder
    # The party's card offers the verbs of whatever anyone plays.
    played = sorted(rulesets_in_use(state)) if holder is state.party else None
    values = repr((holder.key, holder.values, state.party.values, seen and seen.values, played))
    return _drawn(_AsItStands(state.rulebook, at, values, holder, known))


@lru_cache(maxsize=64)
def _drawn(stands: _AsItStands) -> Markup:
    card = _card(stands.holder, stands.known)
    holds_something = any(panel.lists for panel in at_a_glance(card.sheet))
    if card.sheet.key == PARTY and not (card.meters or card.buttons or card.sheet.conditions or holds_something):
        return Markup()
    return draw("card", **about(stands.holder.state, at=stands.at), card=card)


def _card(holder: Character, known: State | None) -> Card:
    whole = sheet(holder, known)
    if whole.fate:
        return Card(whole, [], [])
    order = {key: index for index, (key, _) in enumerate(holder.state.rulebook.tracks)}
    meters = []
    for panel in whole.panels:
        readings = panel.numbers()[:MOST_METERS]
        for reading in sorted(readings, key=lambda one: order.get(one.track.key, len(order))):
            meters.append(_meter(holder, reading, may_idle=len(readings) > FEW_TRACKS))
    if holder.has(FOE):
        meters[1:] = [meter._replace(idle=True) for meter in meters[1:]]
    reveals = verbs.to_reveal(holder) if whole.secret else []
    return Card(whole, meters, [*reveals, *verbs.on_a_card(holder)])


def _meter(holder: Character, reading: Reading, may_idle: bool) -> Meter:
    track, drawing = reading.track, reading.drawing
    if not isinstance(track, Number):
        return Meter(reading)
    if track.key == MONEY.key:
        return Meter(reading, forms=verbs.for_a_purse(holder))
    taps, rows, most = taps_of(track), [], None
    if isinstance(drawing, Boxes) and max(len(row.boxes) for row in drawing.rows) <= MOST_IN_A_ROW:
        rows = _squares_of_boxes(drawing, reading.value, track.floor(holder))
    elif isinstance(drawing, Slots) and len(drawing.slots) <= 2 * MOST_IN_A_ROW:
        rows = [_squares_of_slots(drawing)]
    elif track.out_of:
        most = track.out_of(holder)
    elif drawing:
        most = track.ceiling(holder)
    is_declared = (track.key, track.shared) in holder.state.rulebook.tracks
    is_everyday = taps.down or (taps.up and (drawing or "." not in taps.up.verb))
    return Meter(
        reading,
        address("tap", who=holder.key, track=track.key),
        rows,
        (taps.up.step if taps.up else 1, _told(taps.up)),
        (-taps.down.step if taps.down else -1, _told(taps.down)),
        most,
        idle=may_idle and is_declared and reading.value == 0 and not is_everyday,
    )


def _told(tap: Tap | None) -> str:
    return worded(tap.verb.rpartition(".")[2]) if tap else "Adjust"


def _squares_of_boxes(drawing: Boxes, value: int, floor: int) -> list[list[Square]]:
    """An empty box fills up to itself, and a full one empties down to itself.

    A track that goes below zero has those boxes in its first row, which is shown only while it is there.
    """
    fills = [fill for row in drawing.rows for fill in row.boxes]
    below_zero = max(-floor, 0) if len(drawing.rows) > 1 else 0
    size = FULL if drawing.mark == "ticked" else 1
    shown = value if below_zero else sum(fills) * size // FULL
    squares = []
    for index, fill in enumerate(fills, -below_zero):
        nearer_zero, further = sorted((index, index + 1), key=abs)
        target = nearer_zero if fill == FULL else further
        squares.append(Square(f"b{fill}", target * size - shown))
    remaining = iter(squares)
    rows = [list(islice(remaining, len(row.boxes))) for row in drawing.rows]
    return rows[1:] if below_zero and value >= 0 else rows


def _squares_of_slots(drawing: Slots) -> list[Square]:
    kinds = [slot.kind for slot in drawing.slots]
    squares = []
    for index, kind in enumerate(kinds):
        if kind == "empty":
            by = kinds[: index + 1].count("empty")
        elif kind == "burden":
            by = -kinds[index:].count("burden")
        else:
            by = 0
        squares.append(Square(kind, by))
    return squares
