"""Refuses an import that will not fit in memory, before it runs out: not every library survives that.

JSON Lines and CSV are read a little at a time. Workbooks and folders of notes are held whole.
"""

import mmap
import os
import re
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

from ledger.progress import Progress
from ledger.refusal import Refused

TO_START = 250_000_000
AN_ENTRY = 1000
A_CELL = 60
A_CELLS_CHARACTER = 6
A_CHARACTER = 3
AN_ACCENTED_CHARACTER = 6
A_WIDE_CHARACTER = 12
"""Bytes, as measured. Python keeps four for every character of a text that has one emoji."""

MOST_IN_USE = 0.85
"""Of what is allowed. The rest is for what comes between two measurements."""

WAY_ON = "Split it, and import the parts in turn. Nothing was imported."


def for_text(data: bytes) -> int:
    if data.removeprefix(b"\xef\xbb\xbf").isascii():
        return len(data) * A_CHARACTER
    if re.search(rb"\xf0", data):
        return len(data) * A_WIDE_CHARACTER
    return len(data) * AN_ACCENTED_CHARACTER


def ensure(name: str, needed: int) -> None:
    if TO_START + needed > allowed():
        raise _too_large(name)


def watching(report: Progress | None, name: str) -> Progress:
    """The state and its problems may grow in any import, so each report of progress also measures."""

    def measure(doing: str, done: int, total: int) -> None:
        if in_use() > MOST_IN_USE * allowed():
            raise _too_large(name)
        if report:
            report(doing, done, total)

    return measure


def _too_large(name: str) -> Refused:
    return Refused(f"{name} is too large for the {allowed() / 1e9:.1f} GB of memory that there is. {WAY_ON}")


def in_use() -> int:
    """Only Linux says."""
    with suppress(OSError, ValueError, IndexError):
        return int(Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE
    return 0


@cache
def allowed() -> int:
    """The least of what the machine has, and what a container or `ulimit` allows."""
    limits = [sys.maxsize]
    if sys.platform != "win32":
        import resource

        limits += [resource.getrlimit(kind)[0] for kind in (resource.RLIMIT_AS, resource.RLIMIT_DATA)]
        limits.append(os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE"))
    for container in ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"):
        with suppress(OSError, ValueError):
            limits.append(int(Path(container).read_text()))
    return min(limit for limit in limits if limit > 0)
