"""What a card shows of a sheet, and the words that let a drawing be read without the rulebook."""

from typing import NamedTuple

from events.words import in_boxes
from projections.engine.drawing import Boxes, Slots
from projections.rulesets.core.items import ITEMS
from projections.rulesets.core.reminders import REMINDERS
from projections.rulesets.core.traits import TRAITS
from projections.views.sheet import Panel, Reading, Sheet

LISTED = (TRAITS.key, ITEMS.key, REMINDERS.key)


class Glance(NamedTuple):
    """What a card on the party's page shows of one panel."""

    title: str
    numbers: list[Reading]
    noughts: list[Reading]
    """Numbers at 0, which share a line."""
    lists: list[Reading]
    penalties: list[Reading]


def at_a_glance(sheet: Sheet) -> list[Glance]:
    if sheet.fate:
        return []
    glances = map(_glance, sheet.panels)
    return [one for one in glances if one.numbers or one.noughts or one.lists or one.penalties]


def _glance(panel: Panel) -> Glance:
    numbers = panel.numbers()
    noughts = [
        reading for reading in numbers[1:] if reading.value == 0 and (reading.track.out_of or not reading.drawing)
    ]
    if len(noughts) < 2:
        noughts = []
    return Glance(
        panel.title,
        [reading for reading in numbers if reading not in noughts],
        noughts,
        [reading for reading in panel.others if reading.value and reading.track.key in LISTED],
        [reading for reading in panel.penalties if reading.value],
    )


def amount(reading: Reading) -> str:
    """Ticks are told as the boxes that they fill, unless the drawing shows only some of them."""
    drawing = reading.drawing
    if not isinstance(drawing, Boxes) or drawing.mark != "ticked":
        return reading.shown
    boxes = [box for row in drawing.rows for box in row.boxes]
    if sum(boxes) != reading.value:
        return reading.shown
    return f"{in_boxes(reading.value)} of {len(boxes)}"


def any_has_slots(sheets: list[Sheet]) -> bool:
    panels = [panel for sheet in sheets for panel in sheet.panels]
    return any(isinstance(gauge.drawing, Slots) for panel in panels for gauge in panel.gauges)


def sharing_the_slots(reading: Reading) -> list[str]:
    """Where a number counts only the burdens, what fills its other slots."""
    drawing = reading.drawing
    if not isinstance(drawing, Slots):
        return []
    if reading.value != sum(slot.kind == "burden" for slot in drawing.slots):
        return []
    return list(dict.fromkeys(slot.label for slot in drawing.slots if slot.kind == "held"))
