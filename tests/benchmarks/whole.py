"""What reads or writes a whole campaign: its time and peak memory, each in a process of its own."""

import shutil
import subprocess
import sys
import time

from ledger import Campaign
from tests.benchmarks import campaigns
from tests.benchmarks.timing import by_size, row, shown
from tests.checks import CAMPAIGN

LARGEST_WORKBOOK = LARGEST_VAULT = LARGEST_SITE = 100_000
# A child starts with the peak memory of its parent, so a small process starts it.
PEAK = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL); "
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / (2**20 if sys.platform == 'darwin' else 2**10))"
)


def cost(path, *words):
    started = time.perf_counter()
    megabytes = subprocess.check_output([sys.executable, "-c", PEAK, *CAMPAIGN, "--file", path, *words])
    return f"{shown(time.perf_counter() - started)}, {float(megabytes):.0f} MB"


def imported(source, work):
    Campaign.create(empty := work / "imported.db").close()
    try:
        return cost(empty, "import", source)
    finally:
        empty.unlink()


def costs(size, path, story, work):
    yield "`export`", cost(path, "export", work / "story.jsonl")
    yield "`export`, as CSV", cost(path, "export", work / "story.csv")
    yield "`export --log`", cost(path, "export", "--log", work / "log.jsonl")
    yield "`import`, JSON Lines", imported(story, work)
    yield "`import`, CSV", imported(work / "story.csv", work)
    yield "`import`, xlsx", imported(campaigns.workbook(work / "story.csv"), work) if size <= LARGEST_WORKBOOK else ""
    yield "`import`, Iron Vault", imported(campaigns.vault(work, size), work) if size <= LARGEST_VAULT else ""
    yield "`import`, a log", imported(work / "log.jsonl", work)
    yield "`rebuild`", cost(path, "rebuild")
    yield "`verify`", cost(path, "verify")
    yield "`backup`", cost(path, "backup", work / "backup.db")
    yield "`amend` of the first event", cost(path, "amend", "1", "ironsworn.wits=2", "--force")
    yield "`publish`", cost(path, "publish", work / "site") if size <= LARGEST_SITE else ""
    yield "The file", f"{path.stat().st_size / 2**20:.0f} MB"


def measure(files, stories, folder):
    columns = []
    for size, path in files.items():
        (work := folder / "work").mkdir()
        columns.append(dict(costs(size, path, stories[size], work)))
        shutil.rmtree(work)
    by_size("Time and peak memory", files)
    for name in columns[0]:
        row(name, *(column[name] for column in columns))
