"""Writes a vault's events while replaying them, so that each of the journal's numbers can be checked against ours."""

from typing import Any

from events import Event
from ledger import forms
from ledger.importers.iron_vault.journal import Entry
from ledger.refusal import Invalid
from projections.chronicle import Chronicler
from projections.table import Character, Table

LONGEST_NOTE = 10_000


class Unusable(Exception):
    """An entry that cannot become an event. It is listed as skipped, and the rest goes on."""


def whole(entry: Entry, key: str, default: int | None = None) -> int:
    given = entry.values.get(key)
    value = default if given in (None, "") else forms.number(given)
    if type(value) is not int or abs(value) > 1000:
        raise Unusable(f'its "{key}" is missing, or is not a whole number within reason')
    return value


def label(value: Any) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in str(value or "")).split())[:150]


class Scribe:
    def __init__(self, table: Table) -> None:
        self.table, self.chronicler = table, Chronicler(table)
        self.events: list[Event] = []
        self.gaps: list[dict[str, Any]] = []
        self.skipped: list[dict[str, Any]] = []
        self.checked = self.reproduced = 0
        self.prose: list[str] = []

    def note(self, text: str) -> None:
        """Prose is gathered until the next event, and becomes one note."""
        self.prose.append(text.encode(errors="replace").decode())

    def flush(self) -> None:
        text, self.prose = "\n\n".join(self.prose).strip(), []
        for start in range(0, len(text), LONGEST_NOTE):
            if part := text[start : start + LONGEST_NOTE].strip():
                self.write("noted", note=part)

    def write(self, type_name: str, **fields: Any) -> None:
        self.flush()
        try:
            event = forms.to_event({"type": type_name} | fields)
        except Invalid as invalid:
            raise Unusable(str(invalid.faults[0])) from None
        moment = self.chronicler.tell(self.table.position + 1, event)
        if moment.problems:
            raise Unusable(moment.problems[0].message)
        self.events.append(event.model_copy(update={"answers": self.chronicler.used_answers()}))

    def skip(self, entry: Entry, what: str) -> None:
        self.skipped.append({"file": entry.file, "line": entry.line, "what": what})

    def gap(self, entry: Entry, what: str, ours: Any, theirs: Any) -> str:
        """Reports an unlogged change, and returns the note for the event that makes it."""
        self.gaps.append({"file": entry.file, "line": entry.line, "what": what, "ours": ours, "theirs": theirs})
        return f"Unlogged change, found at {entry.file}, line {entry.line}"

    def check(self, entry: Entry, holder: Character, track: str, theirs: int, what: str) -> None:
        """Compares one of the journal's values with our replay, and closes any gap with an event that says so."""
        ours = holder.values[track]
        self.checked += 1
        if ours == theirs:
            self.reproduced += 1
            return
        try:
            self.write("adjusted", who=holder.key, track=track, to=theirs, note=self.gap(entry, what, ours, theirs))
        except Unusable as reason:
            self.gaps.pop()
            self.skip(entry, f"{what} of {theirs}: {reason}")
