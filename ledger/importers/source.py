"""A file's bytes and text, and the errors found in it."""

import sys
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

from charset_normalizer import from_bytes

from ledger.refusal import MOST_LISTED, Fault, Refused

MEGABYTE = 1024 * 1024
LARGEST_FILE = 512 * MEGABYTE
MOST_EVENTS = 2_000_000
ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def read_bytes(path: Path, limit: int = LARGEST_FILE) -> bytes:
    try:
        with nullcontext(sys.stdin.buffer) if str(path) == "-" else path.open("rb") as stream:
            data = None if path.is_file() and path.stat().st_size > limit else stream.read(limit + 1)
    except OSError as error:
        raise Refused(f"{path} cannot be read: {error.strerror}.") from error
    if data is None or len(data) > limit:
        raise Refused(f"{path} is larger than the limit of {limit // MEGABYTE} MB.")
    return data


def decode(data: bytes, name: str) -> str:
    # The library's own favourite can be Windows-1252 for a file that is plainly UTF-8.
    readings = from_bytes(data, cp_isolation=ENCODINGS, threshold=float("inf"), preemptive_behaviour=False)
    found = min(readings, key=lambda reading: ENCODINGS.index(reading.encoding), default=None)
    if found is None:
        raise Refused(f"{name} is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
    return str(found)


class Error(NamedTuple):
    line: int
    fault: Fault


class Errors:
    """Gathers what is wrong with a file, so that it can all be mended at once."""

    def __init__(self, name: str, line: str, field: str) -> None:
        self.name, self.line, self.field = name, line, field
        self.found: list[Error] = []

    def add(self, line: int, *faults: Fault) -> None:
        self.found += [Error(line, fault) for fault in faults]
        if len(self.found) > MOST_LISTED:
            raise self.refusal()

    def refusal(self, way_on: str = "") -> Refused:
        lines = [
            f"{self.name}, {self.line} {line}{f', {self.field} {fault.field}' * bool(fault.field)}: {fault.message}"
            for line, fault in sorted(self.found, key=lambda error: error.line)[:MOST_LISTED]
        ]
        more = ["... and more."] * (len(self.found) > MOST_LISTED)
        return Refused("\n".join([*lines, *more, f"Nothing was imported. {way_on}".strip()]))
