"""Time travel: which moment a page shows, and the way to the ones around it."""

from bisect import bisect_left
from collections.abc import Callable
from typing import Literal, NamedTuple

from ledger.campaign import Story, landmarks
from ledger.refusal import Refused
from ledger.web.links import Links
from projections.engine.chronicle import Moment
from projections.engine.roster import DAY
from projections.engine.state import GM_SIGN, State
from projections.rulesets.core.calendar import date_told
from projections.rulesets.core.clock import CLOCK, time_of_day

MOST_DAYS = 400
"""That the slider can name. In a longer story it names a few days at a time."""


class Step(NamedTuple):
    unit: str
    previous: str | None
    next: str | None


class Travel(NamedTuple):
    position: int
    length: int
    moment: Moment | None
    steps: list[Step]
    stops: list[str] | None
    """On a static site: the page at each notch of the slider."""
    notch: int
    last_notch: int
    days: list[tuple[int, int]]
    """The notch at which each day begins, and its number."""
    last_day: int


def point_at(story: Story, position: int) -> str | None:
    """How a URL names a position."""
    if position > story.length():
        raise Refused("The story has not come that far.")
    event_id = story.number_at("id", position)
    return "start" if event_id is None else point_of(story, event_id)


def point_of(story: Story, event_id: int) -> str:
    return story.number_told(event_id).removeprefix(GM_SIGN)


def linked(story: Story, links: Links, event_id: int) -> int | str:
    """A published site tells an event from other points by its being a number, and then names the page itself."""
    return point_of(story, event_id) if links.served else event_id


def _neighbouring_events(story: Story, position: int) -> tuple[str | None, str | None]:
    before = point_at(story, position - 1) if position else None
    after = point_at(story, position + 1) if position < story.length() else None
    return before, after


def _neighbouring_ends(story: Story, position: int, unit: Literal["day", "session"]) -> tuple[str | None, str | None]:
    own, after = story.number_at(unit, position), story.number_at(unit, position + 1)
    before = None if own is None else story.number_at(unit, story.span(unit, own)[0] - 1)
    return None if before is None else f"{unit}:{before}", None if after is None else f"{unit}:{after}"


def travel(story: Story, position: int, link: Callable[[str], str | None], stops: dict[int, str] | None) -> Travel:
    neighbours = {
        "session": _neighbouring_ends(story, position, "session"),
        "day": _neighbouring_ends(story, position, "day"),
        "event": _neighbouring_events(story, position),
    }
    steps = [Step(unit, before and link(before), after and link(after)) for unit, (before, after) in neighbours.items()]
    length, today = story.length(), story.state()[DAY]
    if stops is None:
        return Travel(position, length, story.at(position), steps, None, position, length, _days(story, today), today)
    pages = [link(point) or "" for point in stops.values()]
    notch, days = bisect_left(list(stops), position), _days_of_stops(story, list(stops), today)
    return Travel(position, length, story.at(position), steps, pages, notch, len(stops) - 1, days, today)


class When(NamedTuple):
    day: str
    details: list[str]
    """The date and the time, where the table keeps them."""


def day_and_time(story: Story, state: State, at: str | None) -> When:
    ended = story.day_ended_at(at)
    date = date_told(ended or state[DAY], state)
    details = [date] if date else []
    if ended:
        return When(f"The end of day {ended}", details)
    if state.party.has(CLOCK):
        details.append(time_of_day(state))
    return When(f"Day {state[DAY]}", details)


def late_on(story: Story, day: int) -> str | None:
    """Just before a day ends. At its very end, a page already shows the next one."""
    if day == story.state()[DAY]:
        return None
    return point_at(story, story.span("day", day)[1] - 1)


def _days(story: Story, today: int) -> list[tuple[int, int]]:
    named = [*range(1, today, today // MOST_DAYS + 1), today]
    starts = landmarks.day_starts(story, named)
    starts.setdefault(today, story.length() + 1)
    return [(start - 1, day) for day, start in starts.items()]


def _days_of_stops(story: Story, stops: list[int], today: int) -> list[tuple[int, int]]:
    """A page shows the day on which the next event happens."""
    first_notches: dict[int, int] = {}
    for notch, day in enumerate(landmarks.days_at(story, [stop + 1 for stop in stops])):
        first_notches.setdefault(day or today, notch)
    return [(notch, day) for day, notch in first_notches.items()]
