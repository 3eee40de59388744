"""Picks the reader for a path, and records what it reads."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from events.bookkeeping import Noted, SessionStarted
from events.event import Event
from events.words import counted
from ledger.exchange import event_files, note_files, verbatim
from ledger.garbage import collecting_seldom
from ledger.input import memory
from ledger.input.names import Names
from ledger.input.spooling import Spool
from ledger.input.text_files import LargeFile
from ledger.progress import reported
from ledger.refusal import FieldError, Refused, shortened
from ledger.write.edits import Desk, Edit, Revision
from ledger.write.instalments import Instalments
from ledger.write.outcomes import WouldConflict
from ledger.write.receipt import Receipt
from ledger.write.wording import NotSaved
from ledger.write.write import Options
from ledger.write.writer import Writer
from projections.engine.roster import SESSION

if TYPE_CHECKING:
    from ledger.exchange.iron_vault.folder import Vault


class Imported(NamedTuple):
    events: int
    receipt: Receipt | None
    """A log that was put back verbatim has none."""
    summary: dict[str, Any]


def import_into(writer: Writer, path: Path, options: Options, public: bool = False) -> Imported:
    store, report = writer.store, writer.store.progress
    store.progress = memory.watching(report, path.name)
    try:
        # Refusing outside the handler lets go of all that was read.
        with suppress(MemoryError), collecting_seldom():
            if path.is_dir() or note_files.is_markdown(path):
                return _import_markdown(writer, path, options, public)
            if public:
                raise Refused(
                    f"Only Markdown notes can be made public. In {path.name}, each event says if it is secret."
                )
            return _import_file(writer, path, options)
    finally:
        store.progress = report
    raise Refused(f"{path.name} is too large for the memory that there is. {memory.WAY_ON}")


def _import_file(writer: Writer, path: Path, options: Options) -> Imported:
    file, progress = LargeFile(path), writer.store.progress
    with writer.store.reading() as story:
        reading = Names(story.state())
    errors, records = event_files.records(file, path, reading.state.rulebook)
    first = next(records, None)
    if first:
        records = chain([first], records)
    if first and verbatim.is_log_row(first[1]):
        count = verbatim.put_back(writer.store, records, errors, options.get("dry_run", False))
        return Imported(count, None, {"verbatim": True})
    forms = event_files.Forms(reported(records, progress, "Reading", 0), errors, reading)
    if not forms.checked:
        raise errors.refusal() if errors.found else Refused(f"{path.name} holds no events.")
    recording = Recording(writer, path, file.fingerprint, lambda names: forms.events(names, progress))
    try:
        receipt = recording.save(options)
    except NotSaved as refusal:
        if not isinstance(outcome := refusal.outcome, WouldConflict):
            raise
        for problem in outcome.problems:
            errors.add(forms.lines[recording.instalments.index_of(problem.event)], FieldError("", problem.message))
        way_on = f"Mend the file, or use {writer.interface.spelling.force} to keep these flagged."
        raise errors.refusal(way_on if outcome.can_be_forced() else "") from None
    return Imported(len(forms.lines), receipt._replace(warnings=[*shortened(errors.warnings), *receipt.warnings]), {})


class Recording:
    def __init__(self, writer: Writer, path: Path, source: str, events: Callable[[Names], Iterable[Event]]) -> None:
        self.writer, self.path, self.source, self.events = writer, path, source, events

    def save(self, options: Options) -> Receipt:
        edit = Edit("import", partial(self._plan, again=options.get("force", False)), source=self.source)
        return self.writer.save(edit, options | {"reason": options.get("reason") or self.path.resolve().name})

    def _plan(self, desk: Desk, again: bool) -> Revision:
        if not again and (entry := desk.story.log.imported(self.source)):
            advice = f"Use {self.writer.interface.spelling.force} to import it again."
            raise Refused(f"{self.path} was already imported, as log entry {entry}.", advice)
        self.planned = Spool(self.events(desk.names))
        self.instalments = Instalments(desk.story, self.planned)
        return self.instalments.plan_next()


def _import_markdown(writer: Writer, path: Path, options: Options, public: bool) -> Imported:
    from ledger.exchange.iron_vault.folder import read_vault

    files = note_files.read_notes(path)
    if path.is_dir() and (vault := read_vault(files, writer.store.progress)):
        return _import_vault(writer, files, vault, options)
    return _import_notes(writer, files, options, public)


def _import_vault(writer: Writer, files: note_files.NoteFiles, vault: "Vault", options: Options) -> Imported:
    from ledger.exchange.iron_vault.translating import Translation

    summary = {}

    def events(names: Names) -> Iterable[Event]:
        translation = Translation(vault, names.state.copy(), options.get("force", False))
        summary.update(translation.run())
        return translation.scribe.events

    recording = Recording(writer, files.root, files.fingerprint, events)
    receipt, planned = recording.save(options), recording.planned
    return Imported(len(planned), _warning_of_secrets(receipt, planned, "What the vault hides"), summary)


def _import_notes(writer: Writer, files: note_files.NoteFiles, options: Options, public: bool) -> Imported:
    from ledger.exchange.notes.notebook import Notebook

    notebook = Notebook(files, public)
    recording = Recording(writer, files.root, files.fingerprint, lambda names: notebook.events(names.state[SESSION]))
    receipt, events = recording.save(options), recording.planned
    summary = {
        "sessions": sum(isinstance(event, SessionStarted) for event in events),
        "notes": sum(isinstance(event, Noted) for event in events),
        "secret_notes": sum(event.secret for event in events),
        "skipped": notebook.skipped,
    }
    secret = "What the notes hide" if public else "All of the text"
    return Imported(len(events), _warning_of_secrets(receipt, events, secret), summary)


def _warning_of_secrets(receipt: Receipt, events: Iterable[Event], what: str) -> Receipt:
    if secrets := sum(event.secret for event in events):
        warning = f"{what} is in {counted(secrets, 'secret event')}: see `campaign history --secret`."
        return receipt._replace(warnings=[warning, *receipt.warnings])
    return receipt
