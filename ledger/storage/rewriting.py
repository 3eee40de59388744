"""The rows that a moment has in the derived tables."""

from collections.abc import Container, Sequence
from typing import Any

from events.event import PARTY, dump
from ledger.storage.phrases import Phrases
from ledger.storage.schema import ROWS_AN_EVENT
from ledger.storage.story import Story
from projections.engine.chronicle import Moment, naming
from projections.engine.resolving import end_place
from projections.engine.state import State
from projections.rulesets.core.calendar import date_on

MOST_REMEMBERED = 20_000
"""Phrases, between batches."""
Row = tuple[Any, ...]


def character_cell(key: str | None) -> str | None:
    return None if key == PARTY else key


class Batch:
    """Some moments that follow each other. Their rows are made together, which is much quicker than one by one."""

    def __init__(self, story: Story, state: State, unlogged: Container[int]) -> None:
        self.db, self.has_no_log, self.state, self.unlogged = story.db, story.public, state, unlogged
        self.name, self.phrases = naming(state), Phrases(story.db)
        self.groups: dict[tuple[str, ...], int] = {}
        self.clear()

    def clear(self) -> None:
        self.first = self.state.position + 1
        self.moments: list[Moment] = []
        self.names_and_dates: list[tuple[str | None, str | None]] = []
        """As they stood at each moment."""
        self.snapshots: list[Row] = []
        if len(self.phrases) > MOST_REMEMBERED:
            self.phrases.clear()
            self.groups.clear()

    def add(self, moment: Moment) -> None:
        who = moment.event.field("who")
        self.moments.append(moment)
        self.names_and_dates.append((self._names(who) if who else None, date_on(moment.day, self.state)))

    def rows(self) -> dict[str, list[Row]]:
        """Of each table. It stores the phrases and the groups that they need."""
        rows: dict[str, list[Row]] = {"moments": [], "changed": [], "remarks": [], "tallies": [], "problems": []}
        for moment, (names, date) in zip(self.moments, self.names_and_dates, strict=True):
            self._add_rows(rows, moment, names, date)
        with_a_body = [moment for moment in self.moments if self.has_no_log or moment.id in self.unlogged]
        return rows | {"snapshots": self.snapshots, "bodies": [(one.id, dump(one.event)) for one in with_a_body]}

    def _add_rows(self, rows: dict[str, list[Row]], moment: Moment, names: str | None, date: str | None) -> None:
        event_id, position, day, session, event, text, changes, remarks, problems, cast, tallies = moment[:11]
        phrase, first_id = self.phrases, position * ROWS_AN_EVENT
        phrase.position = position
        place = moment.version and moment.version.place
        rows["moments"].append(
            (
                position,
                event_id,
                phrase[text],
                day,
                session,
                event.type,
                phrase[names],
                phrase[event.detail()],
                self._group(cast),
                phrase[date],
                moment.fight,
                int(event.secret),
                None if place == end_place(event_id) else place,
            )
        )
        for row_id, (key, track, label, kind, before, after, shown, rule) in enumerate(changes, first_id):
            rows["changed"].append(
                (
                    row_id,
                    phrase[key],
                    phrase[track],
                    phrase[label],
                    phrase[kind],
                    phrase.value(before),
                    phrase.value(after),
                    phrase[shown],
                    phrase[rule],
                )
            )
        if remarks:
            for row_id, (key, kind, said, outcome) in enumerate(remarks, first_id):
                rows["remarks"].append((row_id, event_id, position, character_cell(key), kind, said, outcome))
        if tallies:
            for row_id, (key, *counted) in enumerate(tallies, first_id):
                rows["tallies"].append((row_id, event_id, position, character_cell(key), *counted))
        if problems:
            for row_id, problem in enumerate(problems, first_id):
                rows["problems"].append((row_id, event_id, position, problem.who, problem.kind, problem.message))

    def _names(self, who: str | list[str]) -> str:
        return self.name(who) if isinstance(who, str) else ", ".join(map(self.name, who))

    def _group(self, cast: Sequence[str]) -> int:
        """The same few characters appear together again and again, so each such group is listed once."""
        if (known := self.groups.get(tuple(cast))) is not None:
            return known
        keys = [key for key in cast if key != PARTY]
        # No name has a line break, and no other phrase begins with this.
        listed = "\n".join(["\x1f", *keys])
        group = self.phrases.find(listed)
        if group is None:
            group = self.phrases.add(listed)
            members = [(row_id, self.phrases[key]) for row_id, key in enumerate(keys, group * ROWS_AN_EVENT)]
            self.db.executemany("insert into members values (?, ?)", members)
        self.groups[tuple(cast)] = group
        return group
