"""Sheets in characters: the party at a glance, and one sheet in full."""

from collections.abc import Iterable, Sequence

from events.event import PARTY
from ledger.cli.terminal import cells, padded, say, width
from projections.engine.drawing import Boxes, Drawing, Row, Slot
from projections.views.fight import Fight
from projections.views.sheet import Panel, Reading, Sheet

BOXES = "□◔◑◕■"
SLOTS = {"empty": "□", "held": "■", "burden": "▲"}
MOST_INLINE = 40


def _row(row: Row) -> str:
    return "".join(BOXES[box] for box in row.boxes)


def inline(drawing: Drawing | None) -> str:
    """A drawing on one line. Slots past the character's own stand after a bar."""
    if drawing is None:
        return ""
    if isinstance(drawing, Boxes):
        text = "\xa0".join(map(_row, drawing.rows))
    else:
        text = "".join(SLOTS[slot.kind] for slot in drawing.slots)
        text = f"{text[: drawing.capacity]}│{text[drawing.capacity :]}".rstrip("│")
    return text if len(text) <= MOST_INLINE else f"{text[:MOST_INLINE]}…"


def _flow(parts: Iterable[str], lead: str, style: str | None = None) -> None:
    """Parts side by side, each kept whole if it fits a line."""
    room = width() - cells(lead)
    if whole := [part.replace(" ", "\xa0") if cells(part) <= room else part for part in parts]:
        say("   ".join(whole), style, lead)


def _penalty(reading: Reading) -> str:
    return f"{reading.track.label} {reading.shown} {reading.track.about}: {reading.why}"


def _title(sheet: Sheet) -> None:
    flags = [reading.alert or "" for reading in sheet.conditions]
    if sheet.secret:
        flags.append("Secret")
    if sheet.provisional:
        flags.append("Provisional: an answer is owed")
    fate = f" ({sheet.fate})" if sheet.fate else ""
    say("; ".join(flags) + fate, "alarm" if sheet.fate else "heading", lead=f"{sheet.name}  ")
    if sheet.unknown:
        say(f"Secret from the players: {', '.join(sheet.unknown)}", "notice", "  ")


def glance(sheet: Sheet) -> None:
    _title(sheet)
    if sheet.fate:
        return
    for panel in sheet.panels:
        readings = panel.numbers()
        if sheet.key == PARTY:
            readings = panel.gauges + [one for one in panel.others if one.value or one.is_a_number()]
        _flow(map(_in_brief, readings), "  ")
        for penalty in panel.penalties:
            if penalty.value:
                say(_penalty(penalty), "notice", "  ")


def _in_brief(reading: Reading) -> str:
    return " ".join(filter(None, (reading.track.label, inline(reading.drawing), reading.shown)))


def in_full(sheet: Sheet) -> None:
    _title(sheet)
    for panel in sheet.panels:
        say()
        say(panel.title, "heading")
        _panel(panel)


def _panel(panel: Panel) -> None:
    _flow((f"{score.track.label} {score.shown}" for score in panel.scores), "  ")
    others = [reading for reading in panel.others if reading.value]
    column = min(max((cells(reading.track.label) for reading in panel.gauges + others), default=0), 24)
    for reading in panel.gauges:
        _gauge(reading, f"  {padded(reading.track.label, column)}  ")
    for reading in others:
        say(reading.shown, lead=f"  {padded(reading.track.label, column)}  ")
    for penalty in panel.penalties:
        say(_penalty(penalty), "notice" if penalty.value else None, "  ")
    for note in panel.notes:
        say(note, "quiet", "  ")


def _gauge(reading: Reading, lead: str) -> None:
    drawing, level, under = reading.drawing, reading.level, " " * cells(lead)
    value = f"{reading.shown} {reading.track.about}".strip()
    if level and level.value is not None:
        value += f"   {level.shown}: {level.why}"
    if isinstance(drawing, Boxes) and any(row.caption for row in drawing.rows):
        say(value, lead=lead)
        for row in drawing.rows:
            if row.current:
                say(f"{_row(row)}  {row.caption}  <", "heading", under)
            else:
                say(f"{_row(row)}  {row.caption}", lead=under)
    elif drawing is None or isinstance(drawing, Boxes):
        say(f"{inline(drawing)}  {value}".strip(), lead=lead)
    else:
        say(value, lead=lead)
        say(" ".join(_slots(drawing.slots[: drawing.capacity])) or "no slots", lead=under)
        if beyond := drawing.slots[drawing.capacity :]:
            say(" ".join(["over:", *_slots(beyond)]), "notice", under)


def _slots(slots: Sequence[Slot]) -> list[str]:
    told = (f"{slot.label} over {slot.overwrites}" if slot.overwrites else slot.label or " " for slot in slots)
    return [f"[{text}]".replace(" ", "\xa0") for text in told]


def order(fight: Fight) -> None:
    say(f"A fight, in round {fight.round}", "heading")
    column = min(max(cells(one.name) for one in fight.order), 24)
    for one in fight.order:
        lead = f"{'>' if one.has_the_turn else ' '} {one.number:>3}  {padded(one.name, column)}  "
        told = "   ".join(filter(None, (one.hit_points, "; ".join(one.flags))))
        if one.has_the_turn:
            say(told, "heading", lead)
        elif one.is_down:
            say(told, "quiet", lead)
        else:
            say(told, lead=lead)
