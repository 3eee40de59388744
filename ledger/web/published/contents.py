"""Which pages a published site has, and what they are called."""

import hashlib
import json
import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

from events.event import PARTY
from ledger.campaign import Filter, Story, lookups
from ledger.web.published.still_story import StillStory
from ledger.web.travel import point_at
from projections.engine.roster import party

FRONT_PAGE = "index.html"
CHRONICLE = "chronicle.html"
DATABASE = "campaign.db"
MOST_STOPS = 150
MOST_EXPLAINED = 24
"""Characters whose values have why pages, the party first. A cast of hundreds would have thousands."""
PART_EVENTS, PART_TEXT = 200, 60_000
"""The most that one part of the chronicle holds: events, and characters of them."""
LEAST_LATEST = 40
"""Events. Any fewer at the end of the story are added to the part before."""
RECENT = 500
"""Events. What came before them is told more briefly."""
BATCH = 5000


class Contents:
    def __init__(self, story: Story) -> None:
        self.story = story = StillStory(story)
        self.length, self.present = story.length(), story.state()
        self.is_short = self.length <= MOST_STOPS
        self.stops = {position: point_at(story, position) or "" for position in self._stops()}
        """The positions that time travel reaches, each with its point."""
        self.position = cache(story.position)
        self.prefixes = [_digest(json.dumps(story.state(0).stored(), sort_keys=True))]
        """For each position, a digest of the story up to it."""
        self.part_starts = [1]
        self._read_through()
        members = [member.key for member in party(self.present)]
        explained = {PARTY, *list(dict.fromkeys([*members, *self.present.characters]))[:MOST_EXPLAINED]}
        self.explained = {(who, track) for who, track in lookups.present_tracks(story) if who in explained}

    def _stops(self) -> list[int]:
        """Every event of a short story. Of a longer one, the latest days and sessions."""
        if self.is_short:
            return list(range(self.length + 1))
        days = lookups.latest_ends(self.story, "day", MOST_STOPS // 2)
        sessions = lookups.latest_ends(self.story, "session", MOST_STOPS // 2)
        return sorted({0, *days, *sessions})

    def _read_through(self) -> None:
        text, last_fight = 0, None
        for position, row in enumerate(self._events(), 1):
            event, fight = repr(row), row[-1]
            self.prefixes.append(_digest(event, self.prefixes[-1]))
            is_full = position - self.part_starts[-1] >= PART_EVENTS or text > PART_TEXT
            if is_full and (fight is None or fight != last_fight):  # A fight is one passage, so it is never parted.
                self.part_starts.append(position)
                text = 0
            text, last_fight = text + len(event), fight
        if len(self.part_starts) > 1 and self.length - self.part_starts[-1] + 1 < LEAST_LATEST:
            self.part_starts.pop()

    def _events(self) -> Iterator[tuple[Any, ...]]:
        for first in range(1, self.length + 1, BATCH):
            yield from self.story.find(Filter(first, first + BATCH - 1))

    def is_distant(self, position: int) -> bool:
        return position < self.length - RECENT

    def parts(self) -> list[tuple[int, int]]:
        """The first and last position of each part of the chronicle."""
        ends = [start - 1 for start in self.part_starts[1:]]
        return list(zip(self.part_starts, [*ends, self.length], strict=True))

    def part_with(self, position: int) -> str:
        """The file of the chronicle that tells an event."""
        number = bisect_right(self.part_starts, position)
        return CHRONICLE if number == len(self.part_starts) else f"chronicle-{number}.html"

    def stop_at(self, position: int) -> str | None:
        """The file that shows everyone as they were, if there is one."""
        if position == self.length:
            return FRONT_PAGE
        return file_name("party", at=self.stops[position]) if position in self.stops else None


@lru_cache(maxsize=4096)
def file_name(kind: str, **parameters: str) -> str:
    if not parameters:
        return FRONT_PAGE if kind == "party" else f"{kind}.html"
    words = re.sub(r"[^a-z0-9]+", "-", " ".join(parameters.values()).lower()).strip("-")[:60]
    return f"{kind}-{words}-{hashlib.sha256(json.dumps(parameters, sort_keys=True).encode()).hexdigest()[:8]}.html"


def sheet_anchor(who: str) -> str:
    """Where a sheet is on the page of a past moment. The present sheet's file has the same name."""
    return file_name("sheet", who=who).removesuffix(".html")


def _digest(text: str, before: bytes = b"") -> bytes:
    return hashlib.sha256(before + text.encode()).digest()
