"""The story as it is read: a fight, a stretch of routine or an import's unlogged changes is one passage."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from events.bookkeeping import DayEnded
from events.fights import FoeJoined
from events.words import comma_list, counted
from projections.engine.chronicle import Moment
from projections.engine.remarks import Remark
from projections.rulesets.core.fights import SUMMARY
from projections.views.fight import fight_told

Kind = Literal["event", "fight", "routine", "unlogged"]

ROUTINE = {
    "ate": "meals",
    "drank": "drink",
    "time_passed": "waking hours",
    "rested": "rest",
    "slept": "sleep",
    "day_ended": "",
}
"""By type: all that `night` and `days` record, and how a fold speaks of each."""
PASSING = ("condition", SUMMARY)
"""Turning points that a sheet or a fold's own line already tells."""
RECURRING = ("rations",)


class Passage(NamedTuple):
    kind: Kind
    moments: Sequence[Moment]
    text: str
    """The line that stands for a fold."""


def kind_of(moment: Moment) -> Kind:
    event = moment.event
    if moment.fight is not None:
        return "fight"
    if event.unlogged:
        return "unlogged"
    if event.type in ROUTINE and not (event.note or event.secret or moment.problems):
        return "routine"
    return "event"


def fold_of(moment: Moment) -> Hashable:
    """The same for neighbours that fold together."""
    kind = kind_of(moment)
    return moment.position if kind == "event" else (kind, moment.session, moment.fight)


def folded(moments: Iterable[Moment]) -> list[Passage]:
    passages: list[Passage] = []
    for _, together in groupby(moments, fold_of):
        run = list(together)
        kind = kind_of(run[0])
        if kind == "fight":
            while passages and _brings_in_a_foe(passages[-1]):
                run.insert(0, passages.pop().moments[0])
            passages.append(Passage(kind, run, fight_told(run)))
        elif kind == "unlogged":
            passages.append(Passage(kind, run, counted(len(run), "unlogged change")))
        elif len(run) > 1:
            passages.append(Passage(kind, run, _routine_told(run)))
        else:
            passages.append(Passage("event", run, ""))
    return passages


def _brings_in_a_foe(passage: Passage) -> bool:
    event = passage.moments[0].event
    return passage.kind == "event" and isinstance(event, FoeJoined) and not event.note


def _routine_told(run: Sequence[Moment]) -> str:
    counts = Counter(moment.event.type for moment in run)
    days = counts.pop(DayEnded.type_name(), 0)
    spent = comma_list([words for type_name, words in ROUTINE.items() if type_name in counts])
    if days == 1:
        return f"The day ended, after {spent}."
    passed = f"{days:,} days went by" if days else "Time went by"
    return f"{passed}, with {spent}." if spent else f"{passed}."


def turning_points(moments: Iterable[Moment]) -> list[tuple[Moment, Remark]]:
    """Those that must not be lost in a fold. One that recurs, such as going hungry, is told the first time."""
    first: dict[str, tuple[Moment, Remark]] = {}
    for moment in moments:
        for remark in moment.remarks:
            if remark.is_turning_point() and remark.kind not in PASSING:
                recurs = remark.kind in RECURRING
                first.setdefault(remark.text if recurs else f"{moment.position} {remark.text}", (moment, remark))
    return list(first.values())
