"""Plans an edit, replays from it, judges the result, and appends to the log: all in one transaction."""

import random
from array import array
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain, islice

from events.bookkeeping import DayEnded
from ledger.input.spooling import Spool
from ledger.progress import reported
from ledger.refusal import MOST_LISTED, shortened
from ledger.storage import replaying
from ledger.storage.log import Heading
from ledger.storage.replaying import CannotReplay, Rerun, blaming_the_rules
from ledger.storage.store import Store
from ledger.write import causes, edits, judging
from ledger.write.answering import Answering
from ledger.write.completing import Completing
from ledger.write.differ import Differ
from ledger.write.edits import Desk, Edit, Reversal, Revision
from ledger.write.falls import Falls
from ledger.write.instalments import Earlier
from ledger.write.naming import NamesInPlay
from ledger.write.outcomes import StillOwed, Unfinished, WouldExpose
from ledger.write.receipt import Receipt
from ledger.write.wording import NotSaved
from ledger.write.write import Interface, Options, Write
from projections.engine import resolving
from projections.engine.chronicle import differences
from projections.engine.replay import start
from projections.engine.resolving import Version

FEW = 5


class Writer:
    def __init__(self, store: Store, author: str, interface: Interface) -> None:
        self.store, self.author, self.interface = store, author, interface
        self.dice: random.Random = random.SystemRandom()

    def save(self, edit: Edit | Reversal, options: Options) -> Receipt:
        """Tries until it is saved, or the interface gives up. Nobody is asked while the file is locked."""
        write = Write(edit, options, self.interface.asks)
        while True:
            outcome = self.attempt(write)
            if isinstance(outcome, Receipt):
                return outcome
            if isinstance(outcome, WouldExpose) and write.forced:
                write.hide_as_well(outcome)
            elif not self.interface.decide(write, outcome):
                raise NotSaved(outcome, self.interface.spelling)

    def attempt(self, write: Write) -> Receipt | Unfinished:
        with self.store.locked(write=True, keep=not write.dry_run):
            if isinstance(write.edit, Reversal):
                return self._reverse(write, write.edit)
            self.store.refresh(self.store.story)
            outcome = self._edit(write, write.edit)
            if not isinstance(outcome, Receipt) or outcome.entry is None:
                self.store.give_up()
            return outcome

    def _edit(self, write: Write, edit: Edit) -> Receipt | Unfinished:
        story, first_new_id = self.store.story, self.store.log.next_id()
        answering = Answering(write, self.dice, first_new_id)
        present, roll = story.state(), answering.roll_for_an_amount
        desk = Desk(story, NamesInPlay(story, present, roll, write.options.get("force", False)), roll)
        revision = edit.plan(desk)
        if revision.why_not:
            return Receipt(None, edit.verb, [], {}, desk.names.state, warnings=[revision.why_not])
        revision = revision._replace(versions=_as_decided(revision, write, desk))
        desk.names.lenient = False
        heading, earlier = self._heading(write)._replace(source=edit.source), Earlier()
        while True:
            rerun = Rerun(story, revision.versions, revision.since)
            differ, completing = Differ(rerun), Completing(rerun.revision, rerun.replaced, edit.typed)
            earlier.hand_on(differ, completing)
            answering.attend(rerun, differ.old_problems, desk.names)
            falls = Falls(rerun, present, completing.warnings)
            moments = answering.until_it_must_ask(rerun.moments(completing, falls.among))
            rerun.store(differ.reading(moments), earlier.progress(self.store.progress, revision.rest))
            if answering.needed:
                return answering.needed
            if not revision.rest:
                break
            heading = story.log.append_part(heading, rerun.revision.values())
            earlier.add(differ, completing)
            answering.forget_the_dice()
            revision, present = revision.rest.plan(), rerun.knowledge.truth
        if not differ.new_problems() and write.days is None:
            answering.check_all_used()
        if obstacle := judging.judged(write, differ, completing, first_new_id):
            return obstacle
        if revision.stops_before_a_death and not write.may_kill and (deaths := judging.deaths_on_the_way(differ)):
            return deaths
        if edit.verb == "settle" and not rerun.revision:
            return _nothing_settled(differ)
        spare = [f'No rule asked for the choice "{choice}".' for _, choice in answering.choices]
        receipt = self._commit(write, heading, differ, shortened([*revision.warnings, *completing.warnings, *spare]))
        if revision.stops_before_a_death:
            return receipt._replace(in_short=True, net=differences(differ.before.truth, receipt.state))
        return earlier.whole(receipt, differ, completing)

    def _reverse(self, write: Write, reversal: Reversal) -> Receipt:
        """It goes through even if the rules cannot be replayed."""
        store = self.store
        store.last_row()
        target, planned = reversal.plan(store.log)
        heading = self._heading(write)._replace(target=target)
        planned = reported(planned, store.progress, "Reading", 0)
        versions, receipt = list(islice(planned, replaying.MOST_REVERSED_IN_MEMORY)), None
        if len(versions) == replaying.MOST_REVERSED_IN_MEMORY:
            receipt = self._commit_a_vast_reversal(write, heading, Spool(chain(versions, planned)))
        else:
            with suppress(CannotReplay), store.attempt():
                store.refresh(store.story)
                rerun = Rerun(store.story, {version.id: version for version in versions})
                differ = Differ(rerun)
                rerun.store(differ.reading(rerun.moments()), store.progress)
                receipt = self._commit(write, heading, differ)
        receipt = receipt or self._commit_and_rebuild(write, heading, versions, versions)
        if reversal.verb == "restore":
            return receipt
        entry = resolving.origin(target, store.log.lookup)
        return receipt._replace(undone=(entry, store.log.lookup(entry)[0]))

    def _commit_a_vast_reversal(self, write: Write, heading: Heading, versions: Spool[Version]) -> Receipt:
        """Comparing the story before with the story after would take both in memory."""
        receipt = self._commit_and_rebuild(write, heading, versions, told=versions[:FEW])
        too_many = f"That is {len(versions):,} events in all, which are too many to say what changes."
        further_ids = array("L", (version.id for version in islice(versions, FEW, None)))
        return receipt._replace(further_ids=further_ids, warnings=[too_many, *receipt.warnings])

    def _commit_and_rebuild(
        self, write: Write, heading: Heading, versions: Sequence[Version], told: Sequence[Version]
    ) -> Receipt:
        store = self.store
        replaced = {version.id: store.log.current(version.id) for version in told}
        saving = reported(versions, store.progress, "Saving", len(versions))
        entry = None if write.dry_run else store.log.append(heading, saving).entry
        warnings = ["The rules could not be replayed, so the derived tables are stale. The next command tries again."]
        state = start(store.rulebook, {})
        with suppress(CannotReplay), store.attempt():
            replaying.rebuild(store.story, store.progress)
            warnings, state = [], store.story.state()
        return Receipt(entry, heading.verb, told, replaced, state, warnings=warnings)

    def _heading(self, write: Write) -> Heading:
        texts = (self.author, write.options.get("reason") or "")
        author, reason = (text.encode(errors="replace").decode() for text in texts)
        return Heading(author, write.edit.verb, reason or None)

    def _commit(self, write: Write, heading: Heading, differ: Differ, warnings: Sequence[str] = ()) -> Receipt:
        rerun, present = differ.rerun, differ.rerun.knowledge.truth
        versions = list(rerun.revision.values())
        entry = None if write.dry_run else self.store.append(heading, versions)
        gained, lost = differ.shifts()
        with blaming_the_rules(present):
            mismatches, net = differ.new_mismatches()[:MOST_LISTED], differ.net()
            warnings = [*warnings, *causes.warnings(rerun.story, mismatches, is_an_import=heading.verb == "import")]
        return Receipt(
            entry,
            heading.verb,
            versions,
            rerun.replaced,
            present,
            moments=differ.moments,
            net=net,
            gained=gained,
            lost=lost,
            problems=differ.new_problems(),
            solved=differ.solved_problems(),
            warnings=warnings,
        )


def _as_decided(revision: Revision, write: Write, desk: Desk) -> dict[int, Version]:
    """With what the GM said after earlier attempts."""
    versions = dict(revision.versions)
    if write.days is not None:
        ends = [key for key, version in versions.items() if isinstance(version.event, DayEnded)]
        versions = {key: version for key, version in versions.items() if write.days and key <= ends[write.days - 1]}
    if write.voided:
        versions |= edits.void(sorted(write.voided)).plan(desk).versions
    if write.hidden:
        versions |= edits.set_secrecy(sorted(write.hidden), secret=True).plan(desk).versions
    return versions


def _nothing_settled(differ: Differ) -> Receipt | StillOwed:
    owed = [problem for problem in differ.problems if problem.kind == "owed"]
    if owed:
        return StillOwed(owed, judging.headlines(differ.story, [problem.event for problem in owed]))
    return Receipt(None, "settle", [], {}, differ.rerun.knowledge.truth)
