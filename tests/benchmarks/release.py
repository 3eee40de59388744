"""This tree beside a checkout of 0.1.0, as commands, taking turns. The stories come from that release's generator."""

import json
import os
import resource
import shutil
import subprocess
import sys
from functools import partial
from itertools import islice
from pathlib import Path

from tests.benchmarks.timing import heading, medians, row, shown
from tests.benchmarks.whole import PEAK

HERE = Path(__file__).parents[2]
STORY = "import sys; from tests import stories; print(*stories.played(*map(int, sys.argv[1:])), sep='\\n')"
CROWDED_EVENTS = 10_000


class Release:
    def __init__(self, python, tree, folder):
        self.python, self.tree, self.folder = python, tree, folder
        folder.mkdir()

    def run(self, *words):
        environment = os.environ | {"PYTHONPATH": str(self.tree)}
        command = [self.python, *map(str, words)]
        return subprocess.run(command, check=True, capture_output=True, cwd=self.tree, env=environment).stdout

    def command(self, name, *words):
        """The seconds that it took the processor, which other work on the machine changes least."""
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        self.run("-m", "ledger", "--file", self.folder / name, *words)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime

    def imported(self, story, _=None):
        (self.folder / story.stem).unlink(missing_ok=True)
        self.command(story.stem, "init")
        return self.command(story.stem, "import", story, "--force")

    def on_a_copy(self, story, words, _):
        shutil.copy(self.folder / story.stem, self.folder / "copy")
        return self.command("copy", *words)

    def published(self, story):
        """The seconds of the first time and of the next, after one more event; and the site's size."""
        first = self.command(story.stem, "publish", site := self.folder / "site")
        self.command(story.stem, "note", "One more")
        again = self.command(story.stem, "publish", site)
        return first, again, sum(path.stat().st_size for path in site.rglob("*") if path.is_file())

    def peak_of_an_import(self, story):
        self.command("peak", "init")
        importing = [self.python, "-m", "ledger", "--file", self.folder / "peak", "import", story, "--force"]
        return float(self.run("-c", PEAK, *importing)) * 2**20

    def size(self, story):
        return (self.folder / story.stem).stat().st_size


def compare(name, old, new, show=shown):
    row(name, show(old), show(new), f"{old / new:.2f}×")


def megabytes(size):
    return f"{size / 1e6:.1f} MB"


def crowds(lines):
    """The same story, with many who stand by; and with many items on someone who takes and drops others."""
    npcs = [{"type": "joined", "who": f"Villager {number}", "npc": True, "slots": {}} for number in range(600)]
    items = [{"type": "picked_up", "who": "Bram", "item": f"curio {number}", "slots": 0} for number in range(500)]
    for name, extra in (("6 NPCs", npcs[:6]), ("600 NPCs", npcs), ("500 items", items)):
        yield name, [*lines[:6], *map(json.dumps, extra), *lines[6:CROWDED_EVENTS]]


def measure(checkout, size, largest, seed, folder, rounds=3):
    old = Release(checkout / ".venv/bin/python", checkout, folder / "old")
    new = Release(sys.executable, HERE, folder / "new")
    lines = old.run("-c", STORY, size, seed).decode().splitlines()
    (story := folder / "story.jsonl").write_text("\n".join(lines), encoding="utf-8")
    notes = (number for number, line in enumerate(lines, 1) if json.loads(line)["type"] == "noted")
    early = next(islice(notes, 3, None))

    heading(f"At {size:,} events, in processor time", "0.1.0", "Now", "Times better")
    compare("`import`", *medians({one: partial(one.imported, story) for one in (old, new)}, rounds).values())
    compare("The file", old.size(story), new.size(story), megabytes)
    commands = {
        "`amend` of an early note": ["amend", early, "note=amended"],
        "`amend` 100 events back": ["amend", size - 100, "note=amended"],
        "Inserting a note early": ["note", "inserted", "--after", early],
        "`void` of an early note": ["void", early],
        "`amend` of the first sheet, which lasts": ["amend", 1, "ironsworn.wits=2", "--force"],
        "`rebuild`": ["rebuild"],
    }
    for name, words in commands.items():
        compare(name, *medians({one: partial(one.on_a_copy, story, words) for one in (old, new)}, rounds).values())

    heading(f"At {CROWDED_EVENTS:,} events", "0.1.0", "Now", "Times better")
    for name, crowded in crowds(lines):
        (story := folder / "crowded.jsonl").write_text("\n".join(crowded), encoding="utf-8")
        compare(f"`import`, with {name}", old.imported(story), new.imported(story))
        compare(f"The file, with {name}", old.size(story), new.size(story), megabytes)
        if name == "6 NPCs":
            before, now = old.published(story), new.published(story)
            compare("`publish`", before[0], now[0])
            compare("The same again, one event later", before[1], now[1])
            compare("The site", before[2], now[2], megabytes)

    heading(f"At {largest:,} events", "0.1.0", "Now", "Times better")
    (story := folder / "largest.jsonl").write_bytes(old.run("-c", STORY, largest, seed))
    compare("Peak memory of `import`", old.peak_of_an_import(story), new.peak_of_an_import(story), megabytes)
