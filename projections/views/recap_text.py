"""A recap as Markdown. The short one leaves out the lesser events until it fits one chat message."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby
from textwrap import indent
from typing import Literal

from events.words import comma_list, counted
from projections.engine.chronicle import Moment, naming
from projections.rulesets.core.calendar import day_told
from projections.views.chat import as_markdown, as_text
from projections.views.folding import PASSING, Passage, turning_points
from projections.views.outcome import Standing, Takings
from projections.views.recap import MOST_LINES, Recap, heading, is_a_note, weight, with_its_note

ONE_MESSAGE = 2000
"""Characters."""
MOST_BYSTANDERS = 4
MOST_NAMED = {"full": 10**6, "short": 12, "terse": 4}
"""Of a list of goods or bystanders."""
LEAST_LINES = 6
"""Of what happened, before the sheets are told more tersely to make room."""

Length = Literal["full", "short", "terse"]


def markdown(session: Recap, full: bool = False) -> str:
    if full:
        return "\n\n".join([*_opening(session), *_every_event(session), *_ending(session, "full")])
    drafts = list(_shorter_and_shorter(session))
    # The GM's notes are never cut, and may take several messages by themselves.
    messages = math.ceil(len(min(drafts, key=len)) / ONE_MESSAGE)
    return next(draft for draft in drafts if len(draft) <= messages * ONE_MESSAGE)


def _shorter_and_shorter(session: Recap) -> Iterator[str]:
    opening, short, terse = _opening(session), _ending(session, "short"), _ending(session, "terse")
    passages = session.passages()

    def draft(kept: Sequence[Passage], ending: list[str]) -> str:
        return "\n\n".join([*opening, *_what_happened(passages, kept), *ending])

    if len(passages) <= MOST_LINES:
        yield draft(passages, short)
    fights = [passage for passage in passages if passage.kind == "fight"]
    others = [passage for passage in passages if passage.kind != "fight" and weight(passage)]
    others.sort(key=lambda passage: (-weight(passage), -passage.moments[0].position))
    most = min(len(others), MOST_LINES)
    for count in range(most, min(most, LEAST_LINES) - 1, -1):
        yield draft(fights + others[:count], short)
    for count in range(most, -1, -1):
        yield draft(fights + others[:count], terse)


def _section(title: str, lines: Sequence[str]) -> list[str]:
    return ["\n".join([f"## {title}", *(f"- {line}" for line in lines)])] if lines else []


def _opening(session: Recap) -> list[str]:
    when = f"{session.date} · {session.days}" if session.date else session.days
    blocks = [f"# {as_text(heading(session.number, session.title))}\n*{as_text(when)}*"]
    for moment in session.notes():
        note = as_markdown(moment.event.note or "")
        if about := moment.event.named():
            note = _after(f"**{as_text(naming(session.after)(about))}:**", note)
        blocks.append(_after("*(secret)*", note) if moment.event.secret else note)
    turns = turning_points(session.moments)
    lines = [f"Day {moment.day}: {as_text(remark.text)}{_mark(moment)}" for moment, remark in turns]
    return blocks + _section("Turning points", lines)


def _after(lead: str, note: str) -> str:
    """A list, a heading or a fence must start its own line."""
    return f"{lead} {note}" if "\n" not in note else f"{lead}\n\n{note}"


def _mark(moment: Moment) -> str:
    return " *(secret)*" if moment.event.secret else ""


def _line(moment: Moment) -> str:
    line = as_text(moment.text)
    if outcomes := [remark.outcome for remark in moment.remarks if remark.outcome]:
        line += f" ({as_text(', '.join(outcomes))})"
    line += _mark(moment)
    if not moment.event.note:
        return line
    note = as_markdown(moment.event.note)
    return with_its_note(line, note) if "\n" not in note else f"{line}\n\n{indent(note, '  ')}"


def _what_happened(passages: Sequence[Passage], kept: Sequence[Passage]) -> list[str]:
    lines, day = [], None
    for passage in sorted(kept, key=lambda passage: passage.moments[0].position):
        first = passage.moments[0]
        line = _line(first) if passage.kind == "event" else as_text(passage.text)
        lines.append(line if first.day == day else f"**Day {first.day}:** {line}")
        day = first.day
    if len(kept) < len(passages):
        left_out = sum(len(passage.moments) for passage in passages) - sum(len(passage.moments) for passage in kept)
        lines.append(f"*{counted(left_out, 'smaller event')} left out*")
    return _section("What happened", lines)


def _every_event(session: Recap) -> Iterator[str]:
    events = (moment for moment in session.moments if not is_a_note(moment))
    for day, moments in groupby(events, lambda moment: moment.day):
        lines = []
        for moment in moments:
            lines.append(_line(moment))
            lines += [as_text(remark.text) for remark in moment.remarks if remark.kind in PASSING]
        yield from _section(f"Day {as_text(day_told(day, session.after))}", lines)


def _ending(session: Recap, length: Length) -> list[str]:
    standings, bystanders = session.standings, [one for one in session.standings if one.is_a_bystander]
    others = []
    if length != "full" and len(bystanders) > MOST_BYSTANDERS:
        standings = [one for one in standings if not one.is_a_bystander]
        others = [f"Elsewhere, and as they were: {_some([one.name for one in bystanders], length)}"]
    return [
        *_section("Gained and spent", [_takings(one, length) for one in session.takings]),
        *_section("How everyone stands", [*(_standing(one, length) for one in standings), *others]),
    ]


def _some(things: Sequence[str], length: Length) -> str:
    most = MOST_NAMED[length]
    if len(things) > most + 1:
        things = [*things[:most], f"{len(things) - most} more"]
    return as_text(comma_list(things))


def _takings(takings: Takings, length: Length) -> str:
    sides = {"gained": takings.gained, "parted with": takings.spent}
    told = "; ".join(f"{verb} {_some(goods, length)}" for verb, goods in sides.items() if goods)
    return f"**{as_text(takings.name)}** {told}"


def _standing(standing: Standing, length: Length) -> str:
    values = standing.values[:2] if length == "terse" else standing.values
    parts = [", ".join(f"{label} {shown}" for label, shown in values), ", ".join(standing.flags)]
    name = f"{standing.name} (new)" if standing.is_new else standing.name
    return f"**{as_text(name)}:** {as_text('; '.join(filter(None, parts)) or 'well')}"
