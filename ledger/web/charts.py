"""A track over the campaign, with its thresholds, drawn by leather as SVG that the stylesheet colours."""

from itertools import pairwise
from typing import Any, NamedTuple
from xml.etree import ElementTree

import leather
from markupsafe import Markup

from ledger.campaign import Story, lookups
from ledger.web import chart_marks
from ledger.web.links import Links
from projections.engine.state import Character
from projections.engine.tracks import UNBOUNDED, Number, Track
from projections.views.sheet import sheet

MOST_POINTS = 120
MOST_CHARTS = 24
SPANS_ON_A_SHEET, SPANS_ALONE = 12, 40
"""A long line has two points to tap in each."""
WIDTH, HEIGHT = 360, 180
DAY_MARKS = 4
LEAST_GAP = 0.11
"""Of the height, between two labels."""


class Chart(NamedTuple):
    track: Track[Any]
    svg: Markup
    summary: str
    has_points: bool
    is_flat: bool


class TimeAxis(NamedTuple):
    days: dict[int, str]
    sessions: dict[int, int]


class _Exactly(leather.Scale):  # type: ignore[misc]
    """leather's own scale widens the range to round numbers, and a track's ends are not round."""

    def __init__(self, low: int, high: int) -> None:
        self.low, self.high = low, high

    def contains(self, value: int) -> bool:
        return self.low <= value <= self.high

    def project(self, value: int, start: float, end: float) -> float:
        return round(start + (end - start) * (value - self.low) / (self.high - self.low), 1)


def charts(story: Story, links: Links, holder: Character) -> list[Chart]:
    """One for each number that has ever been other than 0, in the order of their sheet."""
    numbers = [one.track for panel in sheet(holder).panels for one in panel.numbers() if one.is_a_number()]
    axis, spans = _time_axis(story, holder), SPANS_ON_A_SHEET
    # A published site has each sheet at many moments, and points on them all would double its size.
    if not links.served and holder.state.position < story.length():
        spans = 0
    drawn = (_chart(story, links, holder, track, axis, spans) for track in numbers[:MOST_CHARTS])
    return [one for one in drawn if one and not one.is_flat]


def chart(story: Story, links: Links, holder: Character, track: Track[Any]) -> Chart | None:
    return _chart(story, links, holder, track, _time_axis(story, holder), SPANS_ALONE)


def _time_axis(story: Story, holder: Character) -> TimeAxis:
    return TimeAxis(_days(story, holder.state.position), chart_marks.sessions(story, holder.state.position))


def _days(story: Story, last: int) -> dict[int, str]:
    """The start of a few days, by position."""
    reached = story.number_at("day", last) or 1
    days = dict.fromkeys(1 + reached * step // DAY_MARKS for step in range(DAY_MARKS))
    marks: dict[int, str] = {}
    for day in days:
        start = story.span("day", day)[0]
        is_clear_of_the_edge = start < last * 0.93 + 1
        is_clear_of_the_others = all(start - other > last / 6 for other in marks)
        if is_clear_of_the_edge and is_clear_of_the_others:
            marks[start] = f"day {day}"
    return marks


def _chart(
    story: Story, links: Links, holder: Character, track: Track[Any], axis: TimeAxis, spans: int
) -> Chart | None:
    last = holder.state.position
    if type(track.read(holder)) is not int:
        return None
    series = lookups.series(story, holder.key, track.key, last, MOST_POINTS)
    if not series:
        return None
    values = [value for _, value in series]
    floor, ceiling = (track.floor(holder), track.ceiling(holder)) if isinstance(track, Number) else (0, UNBOUNDED)
    marks = {at: name for name, at in (track.marks(holder) if track.marks else {}).items() if at <= ceiling}
    low = min(floor, *values)
    high = max(low + 1, *values, *marks)
    if ceiling < UNBOUNDED:
        high = max(high, ceiling)
    labels = _labels(track, marks, low, high)
    dots = chart_marks.dots(story, links, holder, track.key, series, spans) if spans else []
    drawn = leather.Chart()
    drawn.set_x_scale(_Exactly(1, last + 1))
    drawn.set_y_scale(_Exactly(low, high))
    drawn.add_x_axis(ticks=list(axis.days), tick_formatter=lambda at, *_: axis.days[at])
    drawn.add_y_axis(ticks=list(labels), tick_formatter=lambda at, *_: labels[at])
    drawn.add_series(leather.Series(_corners(series, last + 1)), chart_marks.MarkedLine(dots, axis.sessions))
    group = drawn.to_svg_group(WIDTH, HEIGHT)
    summary = f"{track.label} over the campaign: from {track.show(min(values))} to {track.show(max(values))}"
    svg = ElementTree.Element("svg", {"viewBox": f"0 0 {WIDTH} {HEIGHT}", "role": "img", "aria-label": summary})
    svg.append(group)
    return Chart(track, Markup(ElementTree.tostring(svg, encoding="unicode")), summary, bool(dots), not any(values))


def _labels(track: Track[Any], marks: dict[int, str], low: int, high: int) -> dict[int, str]:
    """For the thresholds, the ends and 0. One that would overlap an earlier one is blank."""
    ticks = [*marks, low, high]
    if low < 0 < high:
        ticks.append(0)
    labels: dict[int, str] = {}
    for at in dict.fromkeys(ticks):
        is_clear = all(abs(at - other) >= (high - low) * LEAST_GAP for other, text in labels.items() if text)
        labels[at] = f"{marks.get(at, '')[:16]} {track.show(at)}".strip() if is_clear else ""
    return labels


def _corners(series: list[tuple[int, int]], end: int) -> list[tuple[int, int]]:
    """Of a line in steps: each value holds until the next."""
    corners = []
    for (start, value), (until, _) in pairwise([*series, (end, 0)]):
        corners += [(start, value), (until, value)]
    return corners
