"""A session in short: the GM's notes, the turning points, what happened, and what it came to."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from events.bookkeeping import Noted, SessionStarted
from events.roster import Joined, Left, Returned
from events.words import ENDINGS
from projections.engine.chronicle import Change, Moment, differences
from projections.engine.roster import DAY
from projections.engine.state import State
from projections.rulesets.core.calendar import days_told
from projections.views.folding import Passage, folded
from projections.views.outcome import Standing, Takings, standings, takings

MOST_LINES = 15


class Recap(NamedTuple):
    number: int
    title: str | None
    date: str | None
    days: str
    """Those that it covers, in words."""
    moments: list[Moment]
    takings: list[Takings]
    standings: list[Standing]
    net: list[Change]
    after: State

    def notes(self) -> list[Moment]:
        return [moment for moment in self.moments if is_a_note(moment)]

    def passages(self) -> list[Passage]:
        return folded(moment for moment in self.moments if not is_a_note(moment))


def is_a_note(moment: Moment) -> bool:
    return isinstance(moment.event, Noted | SessionStarted)


def weight(passage: Passage) -> int:
    first = passage.moments[0]
    if passage.kind == "fight":
        return 4
    if passage.kind == "routine":
        return 3 if passage.moments[-1].day > first.day else 0
    if first.event.note:
        return 2
    is_telling = any(change.kind == "level" or change.after is None for change in first.news())
    return 1 if is_telling or isinstance(first.event, Joined | Left | Returned) else 0


def worth_telling(passages: list[Passage]) -> list[Passage]:
    """All, if they are few. Otherwise none without weight, since a few rolls out of many would say nothing."""
    return passages if len(passages) <= MOST_LINES else list(filter(weight, passages))


def heading(number: int, title: str | None) -> str:
    if not number:
        return "Before the first session"
    return f"Session {number}: {title}" if title else f"Session {number}"


def recap(number: int, moments: Sequence[Moment], before: State, after: State, last_day: int | None = None) -> Recap:
    """`last_day` is for a session of which these moments are only a part."""
    opening = moments[0].event if moments and isinstance(moments[0].event, SessionStarted) else None
    happenings = moments[1:] if opening and not opening.note else moments
    net = [change for change in differences(before, after) if change.kind not in ("derived", "setting")]
    return Recap(
        number,
        opening.title if opening else None,
        opening.date if opening else None,
        days_told(before[DAY], last_day or max((moment.day for moment in moments), default=before[DAY]), after),
        [moment for moment in happenings if not moment.event.unlogged],
        takings(moments, after),
        standings(before, after, net),
        net,
        after,
    )


def by_day(moments: Iterable[Moment]) -> list[tuple[int, list[Moment]]]:
    """A fold of several days stays whole, under the first of them."""
    days = groupby(folded(moments), lambda passage: passage.moments[0].day)
    return [(day, [moment for passage in own for moment in passage.moments]) for day, own in days]


def sentence(moment: Moment) -> str:
    if isinstance(moment.event, Noted) and not moment.event.named():
        return moment.event.note
    return with_its_note(moment.text, moment.event.note) if moment.event.note else moment.text


def with_its_note(text: str, note: str) -> str:
    return f"{text} {note}" if text.endswith(ENDINGS) else f"{text}: {note}"


def as_data(session: Recap) -> dict[str, Any]:
    net = {}
    for key, changes in groupby(session.net, lambda change: change.who):
        if holder := session.after.holder(key):
            net[holder.name] = {change.track: {"before": change.before, "after": change.after} for change in changes}
    remarks = (remark for moment in session.moments for remark in moment.remarks)
    days = groupby(session.moments, lambda moment: moment.day)
    return {
        "session": session.number,
        "title": session.title,
        "date": session.date,
        "notes": [sentence(moment) for moment in session.notes()],
        "turning_points": [remark.text for remark in remarks if remark.is_turning_point()],
        "days": [{"day": day, "events": [sentence(moment) for moment in moments]} for day, moments in days],
        "gained": {one.name: one.gained for one in session.takings if one.gained},
        "spent": {one.name: one.spent for one in session.takings if one.spent},
        "standing": {
            one.name: {"new": one.is_new, "flags": one.flags, "values": dict(one.values)} for one in session.standings
        },
        "net": net,
    }
