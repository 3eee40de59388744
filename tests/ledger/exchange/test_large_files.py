"""A long file is read and written in parts, and none of that may show."""

import json
import random
import tracemalloc
from pathlib import Path

import pytest

from ledger import Campaign, Refused, garbage
from ledger.input import spooling, text_files
from ledger.write import instalments
from ledger.write.outcomes import NeedsAnswer
from ledger.write.write import Interface
from tests import stories
from tests.checks import sql, tables

MURPHY = {"type": "joined", "who": "Murphy", "resistances": {"stamina": 3}}
BRAM = {"type": "joined", "who": "Bram", "slots": {"discipline": 3}}
NOTE = {"type": "noted", "note": "so"}


def in_parts_of(monkeypatch, events):
    monkeypatch.setattr(spooling, "GROUP", events)
    monkeypatch.setattr(spooling, "IN_MEMORY", 100)
    monkeypatch.setattr(instalments, "MOST_EVENTS", events)


def written(events):
    Path("story.jsonl").write_text("".join(f"{json.dumps(event)}\n" for event in events), encoding="utf-8")
    return "story.jsonl"


def unruly(seed):
    """With conflicts, secrets, loose names and dice to roll."""
    rng = random.Random(seed)
    events = stories.opening() + [stories.happening(rng) for _ in range(150)]
    return [event | {"secret": True} if rng.random() < 0.1 and stories.in_secret(event) else event for event in events]


def outcome(name, seed, **options):
    with Campaign.create(name) as campaign:
        campaign.writer.dice = random.Random(seed)
        try:
            return campaign.import_from("story.jsonl", **options).receipt.as_data(), campaign.history()
        except Refused as refusal:
            return str(refusal), campaign.history()


@pytest.mark.parametrize("options", [{}, {"force": True}, {"force": True, "dry_run": True}], ids=str)
@pytest.mark.parametrize(("seed", "size"), [(0, 1), (1, 7), (2, 31), (3, 155)])
def test_an_import_in_parts_is_the_same_as_a_whole_one(monkeypatch, seed, size, options):
    events = unruly(seed)
    written([event | {"secret": False} for event in events[:6]] + events[6:])
    whole = outcome("whole.db", seed, **options)
    assert isinstance(whole[0], dict) == bool(options)
    in_parts_of(monkeypatch, size)
    assert outcome("parts.db", seed, **options) == whole
    skip = ("log", "present", "events_fts")
    assert tables("parts.db", skip=skip) == tables("whole.db", skip=skip)


def test_it_is_one_entry_and_one_undo(campaign, run, monkeypatch):
    in_parts_of(monkeypatch, 4)
    assert "21 events, #1 to #21" in run(f"import {written([MURPHY] + [NOTE] * 20)}").words
    assert sql("campaign.db", "select count(*), count(hash), count(source) from log where entry > 0") == [(21, 1, 1)]
    run("verify")
    assert "already imported" in run("import story.jsonl", 1).words
    campaign.undo()
    assert campaign.history() == []


def test_a_vast_import_is_undone_and_redone(campaign, run, monkeypatch):
    in_parts_of(monkeypatch, 4)
    monkeypatch.setattr("ledger.storage.replaying.MOST_REVERSED_IN_MEMORY", 10)
    monkeypatch.setattr("ledger.storage.log.ROWS_AT_ONCE", 4)
    campaign.record(MURPHY)
    campaign.import_from(written([{"type": "damaged", "who": "Murphy", "amount": 1}] * 3 + [NOTE] * 20))
    campaign.void(7)
    whole = campaign.history(), campaign.state()
    assert campaign.restore(1, dry_run=True).ids == list(range(2, 25))
    assert "23 events in all" in run("restore 1").words
    assert len(campaign.history()) == 1
    campaign.undo()
    assert (campaign.history(), campaign.state()) == whole
    assert [entry["verb"] for entry in campaign.log()][-3:] == ["void", "restore", "undo"]
    run("verify")


def test_the_story_from_before_a_vast_import_can_be_read_and_nothing_is_written(campaign, monkeypatch):
    monkeypatch.setattr("ledger.storage.replaying.MOST_REVERSED_IN_MEMORY", 10)
    monkeypatch.setattr("ledger.storage.log.ROWS_AT_ONCE", 4)
    campaign.record(MURPHY, {"type": "damaged", "who": "Murphy", "amount": 2})
    then = campaign.history(), campaign.state()
    campaign.import_from(written([NOTE] * 30))
    campaign.amend(2, {"amount": 1})
    now = campaign.history(), campaign.state(), campaign.log()
    assert (campaign.history(as_of=1), campaign.state(as_of=1)) == then
    assert (campaign.history(), campaign.state(), campaign.log()) == now


def test_a_rewind_past_the_limit_is_refused_and_can_be_done_in_steps(campaign, monkeypatch):
    monkeypatch.setattr("ledger.write.edits.MOST_REWOUND", 3)
    campaign.record([NOTE] * 5)
    with pytest.raises(Refused, match="5 events, and one rewind takes at most 3"):
        campaign.rewind("start")
    campaign.rewind(2)
    campaign.rewind("start")
    assert campaign.history() == []


def test_a_wrong_name_at_the_end_is_told_before_a_conflict_at_the_start(campaign, monkeypatch):
    in_parts_of(monkeypatch, 2)
    early = {"type": "revived", "who": "Murphy"}
    with pytest.raises(Refused, match=r"^story.jsonl, line 13, field who: .*Did you mean Murphy"):
        campaign.import_from(written([MURPHY, early, *[NOTE] * 10, {"type": "ate", "who": "Murhpy"}]))


def test_a_conflict_has_its_own_line_after_events_that_the_rules_added(campaign, monkeypatch):
    in_parts_of(monkeypatch, 4)
    campaign.do("foe", "Goblin", "3", "hp=1")
    blows = [{"type": "damaged", "who": f"Goblin {number}", "amount": 5} for number in (1, 2, 3)]
    events = [MURPHY, *blows, NOTE, {"type": "revived", "who": "Murphy"}, NOTE, NOTE, NOTE]
    with pytest.raises(Refused, match=r"^story.jsonl, line 6: "):
        campaign.import_from(written(events))
    imported = campaign.import_from("story.jsonl", force=True)
    assert (imported.events, len(imported.receipt.ids)) == (9, 12)
    assert [event["type"] for event in campaign.history()].count("fell") == 3


def test_a_question_late_in_the_file_leaves_the_early_dice_as_they_fell(monkeypatch):
    class Answers(Interface):
        asks = True

        def decide(self, write, outcome):
            assert isinstance(outcome, NeedsAnswer)
            write.answer(outcome, "panic")
            return True

    class Counted(random.Random):
        rolls = 0

        def randint(self, low, high):
            self.rolls += 1
            return low

    in_parts_of(monkeypatch, 2)
    night = [{"type": "fatigued", "who": "Bram"}, {"type": "slept", "who": "Bram", "good": True}]
    lore = {"type": "learned", "who": "Bram", "name": "Lore", "ranks": 2}
    Campaign.create("campaign.db").close()
    with Campaign.open("campaign.db", interface=Answers()) as campaign:
        campaign.writer.dice = dice = Counted()
        campaign.import_from(written([BRAM, *night * 3, lore, {"type": "stressed", "who": "Bram", "amount": 3}]))
        answers = [own for event in campaign.history() for own in event["answers"].get("Bram", {}).values()]
    assert ["panic"] in answers
    assert dice.rolls == sum(own != ["panic"] for own in answers) >= 3


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "windows-1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_text_is_the_same_wherever_a_block_of_it_ends(monkeypatch, encoding, ending):
    monkeypatch.setattr(text_files, "MEGABYTE", 9)
    lines = [f"{'a' * length}{ending}" for length in range(25)] + ["Zoë’s"]
    Path("a.txt").write_bytes("".join(lines).encode(encoding))
    assert list(text_files.LargeFile(Path("a.txt")).lines()) == lines


def test_a_line_without_end_is_refused(campaign, monkeypatch):
    monkeypatch.setattr(text_files, "LONGEST_LINE", 100)
    Path("a.csv").write_text("type,note\nnote," + "a" * 200)
    with pytest.raises(Refused, match="a line of more than 100 characters"):
        campaign.import_from("a.csv")


def test_a_full_temporary_folder_is_a_refusal(campaign, monkeypatch):
    def full(*arguments):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("tempfile.SpooledTemporaryFile.write", full)
    with pytest.raises(Refused, match="temporary folder cannot be written: No space"):
        campaign.import_from(written([NOTE]))


def test_memory_does_not_grow_with_the_file(campaign, monkeypatch):
    in_parts_of(monkeypatch, 100)
    monkeypatch.setattr(text_files, "MEGABYTE", 4096)
    monkeypatch.setattr(garbage, "SELDOM", 0)
    monkeypatch.setattr("ledger.exchange.event_files.MOST_SEEN", 10)

    def peak(count):
        path = written([{"type": "noted", "note": f"{number}"} for number in range(count)])
        tracemalloc.start()
        campaign.import_from(path, force=True)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    monkeypatch.setattr("ledger.storage.log.LONGEST_CACHED", 0)
    peak(500)
    # An event that is held takes over 1,000 bytes.
    assert peak(2000) - peak(500) < 1500 * 150
