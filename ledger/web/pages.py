"""What goes on each page. It knows no game: all that it draws comes from the rulesets' declarations."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache, partial
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from events.event import PARTY
from events.words import as_written, comma_list, counted, stopped
from ledger.campaign import Filter, Story, audit, landmarks, lookups
from ledger.read import reports
from ledger.read.departed import last_seen
from ledger.refusal import Refused
from ledger.web import charts, corrections, gauges, marking, notes, paging
from ledger.web.links import Links
from ledger.web.paging import PAGE, lightened, page_of
from ledger.web.recap_page import recap_page
from ledger.web.travel import day_and_time, late_on, linked, point_at, travel
from projections.engine.chronicle import naming
from projections.engine.drawing import Boxes, Slots
from projections.engine.roster import DAY, SESSION, party
from projections.engine.state import Character, State
from projections.rulesets.core.calendar import day_told, days_told
from projections.views import recap
from projections.views.fight import fight_in
from projections.views.folding import turning_points
from projections.views.sheet import in_view, sheet

LATEST = 5
SESSIONS_A_PAGE = 100
MOST_WORDS = 20
"""In a search. Each is looked up by its start, which takes time in a long campaign."""


@cache
def templates() -> Environment:
    loader = PackageLoader("ledger.web", "layout")
    environment = Environment(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.tests["boxes"] = lambda drawing: isinstance(drawing, Boxes)
    environment.tests["slots"] = lambda drawing: isinstance(drawing, Slots)
    environment.tests["with_slots"] = gauges.any_has_slots
    environment.filters["as_written"] = as_written
    environment.filters["markdown"] = notes.drawn
    environment.filters["amount"] = gauges.amount
    environment.filters["sharing_the_slots"] = gauges.sharing_the_slots
    environment.filters["at_a_glance"] = gauges.at_a_glance
    environment.filters["marked"] = marking.marked
    environment.filters["stopped"] = stopped
    environment.globals |= {"session_heading": recap.heading, "PARTY": PARTY, "turning_points": turning_points}
    environment.globals |= {"counted": counted, "comma_list": comma_list}
    return environment


def notice(message: str, gm: bool, passing: bool) -> str:
    """A page without the story. Only trouble that will pass is tried again: a slow query should not be."""
    frame = {"kind": "missing", "links": Links(), "gm": gm, "open_problems": 0, "live": passing}
    return templates().get_template("missing.html").render(frame, message=message, passing=passing)


def failed_query(message: str, gm: bool, given: dict[str, str]) -> str:
    """Keeps the query, so that it can be mended."""
    frame = {"kind": "data", "links": Links(), "gm": gm, "open_problems": 0, "live": False, "passing": False}
    parameters = {name: value for name, value in given.items() if name != "sql" and not name.startswith("_")}
    template = templates().get_template("failed_query.html")
    return template.render(frame, message=message, sql=given["sql"], parameters=parameters)


class Site:
    """One request for a page. Whatever is not in the story is `Refused`."""

    def __init__(self, story: Story, links: Links, parameters: Mapping[str, str]) -> None:
        self.story, self.links = story, links
        self.parameters = {name: value for name, value in parameters.items() if value.strip()}
        self.at = self.parameters.get("at")
        if (step := self.number("step")) is not None:
            self.at = point_at(story, step)
        elif (day := self.number("to_day")) is not None:
            self.at = late_on(story, day)

    def render(self, kind: str) -> str:
        if kind not in PAGES or (self.story.public and kind in GM_PAGES):
            raise Refused("There is no such page.")
        return self.fill(kind, PAGES[kind](self))

    def fill(self, template: str, context: dict[str, Any]) -> str:
        state = context.get("state") or self.story.state()
        shared = {
            "kind": template,
            "links": self.links,
            "gm": not self.story.public,
            "at": self.at,
            "live": True,
            "passing": False,
            "state": state,
            "day": state[DAY],
            "day_told": partial(day_told, state=state),
            "days_told": partial(days_told, state=state),
            "name": naming(state),
            "point": partial(linked, self.story, self.links),
            "number_told": self.story.number_told,
            "folded": partial(paging.passages, self.story, state.position),
            "unfolded": False,
            "open_problems": lookups.count_of_problems(self.story),
        }
        return templates().get_template(f"{template}.html").render(shared | context)

    def anyone(self, who: str) -> Character:
        """As they are now, or for a foe whose fight is over, as they last were."""
        return last_seen(self.story, who) or reports.holder_at(self.story, who, None)

    def number(self, name: str) -> int | None:
        if (text := self.parameters.get(name)) is None:
            return None
        if not (text.isascii() and text.isdigit() and len(text) < 15):
            raise Refused(f'"{name}" must be a number.')
        return int(text)

    def moment_in_time(self, state: State, kind: str, **own: str) -> dict[str, Any]:
        def link(point: str) -> str | None:
            return self.links.page(kind, **own, at=point)

        return {
            "state": state,
            "travel": travel(self.story, state.position, link, self.links.stops(self.story)),
            "own": own,
            "when": day_and_time(self.story, state, self.at),
            "session": state[SESSION] and lookups.session_name(self.story, state[SESSION]),
        }

    def party(self) -> dict[str, Any]:
        knowledge = self.story.knowledge(self.story.position(self.at))
        state, known = knowledge.truth, knowledge.known
        members, fight = party(state), fight_in(state)
        fighting = {one.key for one in fight.order if one.is_foe} if fight else set()
        others = [one for one in in_view(state) if one not in members and one.key not in fighting]
        return self.moment_in_time(state, "party") | {
            "members": [sheet(member, known) for member in members],
            "others": [sheet(other, known) for other in others],
            "fight": fight,
            "shared": sheet(state.party, known),
            "latest": lightened(lookups.latest_logged(self.story, state.position, LATEST)[::-1], from_end=False),
        }

    def sheet(self) -> dict[str, Any]:
        present = self.anyone(self.parameters.get("who", ""))
        knowledge = self.story.knowledge(self.story.position(self.at))
        state = knowledge.truth
        holder = state.holder(present.key)
        own = Filter(last=state.position, who=None if present.key == PARTY else present.key)
        return self.moment_in_time(state, "sheet", who=present.key) | {
            "title": (holder or present).name,
            "last_seen": present.state.position < state.position and point_at(self.story, present.state.position),
            "sheet": holder and sheet(holder, knowledge.known),
            "charts": charts.charts(self.story, self.links, holder) if holder else [],
            "moments": lightened(self.story.moments(own, 12)) if holder else [],
        }

    def why(self) -> dict[str, Any]:
        who, track = self.parameters.get("who", ""), self.parameters.get("track", "")
        present, state = self.anyone(who), self.story.state(self.story.position(self.at))
        found = None
        with suppress(Refused):
            holder = state.holder(present.key)
            found = holder and reports.why(self.story, holder, track, PAGE)
        if not found:
            # Sliding past a track's beginning or end should leave a way back again.
            return self.why_in_time(state, reports.why(self.story, present, track, 1)) | {"begun": False}
        steps = lightened(found.steps)
        earlier = point_at(self.story, steps[0].position - 1) if found.more or len(steps) < len(found.steps) else None
        # A level has no line of its own, so it is shown on that of its number.
        charted = next((one for one, _ in found.thresholds if one.level is found.reading.track), found.reading.track)
        return self.why_in_time(found.holder.state, found) | {
            "begun": True,
            "steps": steps[::-1],
            "earlier": earlier,
            "chart": charts.chart(self.story, self.links, found.holder, charted),
        }

    def why_in_time(self, state: State, found: reports.Why) -> dict[str, Any]:
        if not self.links.served:
            return {"why": found, "state": state, "travel": None, "when": day_and_time(self.story, state, None)}
        return {"why": found} | self.moment_in_time(state, "why", who=found.holder.key, track=found.reading.track.key)

    def chronicle(self) -> dict[str, Any]:
        story, given = self.story, self.parameters
        if len(re.findall(r"[^\W_]+", given.get("search", ""))) > MOST_WORDS:
            raise Refused(f"Search for at most {MOST_WORDS} words.")
        filters: dict[str, Any] = {name: given.get(name) for name in ("who", "type", "search")}
        filters |= {"session": self.number("session"), "day": self.number("day"), "secret": given.get("secret")}
        wanted, after, before = reports.narrowed(story, **filters), self.number("after"), self.number("before")
        # A session or a day is read from its start, and the whole chronicle from its end.
        is_one_stretch = filters["session"] is not None or filters["day"] is not None
        forwards = after is not None or (before is None and is_one_stretch)
        shown = wanted
        if after:
            shown = shown._replace(first=max(shown.first, after + 1))
        if before:
            shown = shown._replace(last=min(shown.last, before - 1))
        moments = page_of(story, shown, from_end=not forwards)
        earlier = later = latest = None
        if moments and story.find(wanted._replace(last=moments[0].position - 1), 1):
            earlier = self.links.page("chronicle", **filters, before=moments[0].position)
        if moments and story.find(wanted._replace(first=moments[-1].position + 1), 1, from_end=False):
            later = self.links.page("chronicle", **filters, after=moments[-1].position)
            if not is_one_stretch:
                latest = self.links.page("chronicle", **filters)
        elif moments:
            latest = f"#event-{moments[-1].id}"
        return {
            "filters": filters,
            "filtered": any(value is not None for name, value in filters.items() if name != "search"),
            "unfolded": any(filters[name] for name in ("search", "type", "secret")),
            "sessions": paging.by_session(story, moments),
            "earlier": earlier,
            "later": later,
            "latest": latest,
            "types": lookups.types_in_use(story),
        }

    def sessions(self) -> dict[str, Any]:
        rows = lookups.sessions_before(self.story, self.number("before") or 2**62, SESSIONS_A_PAGE + 1)
        return {"rows": rows[:SESSIONS_A_PAGE], "more": len(rows) > SESSIONS_A_PAGE}

    def recap(self) -> dict[str, Any]:
        number = self.number("session")
        number = self.story.state()[SESSION] if number is None else number
        return recap_page(self.story, number, full="full" in self.parameters)

    def audit(self) -> dict[str, Any]:
        log, event, corrected = self.story.log, self.number("event"), bool(self.parameters.get("corrections"))
        if event is not None:
            log.current(event)
        entries = audit.entries(log, self.number("upto"), PAGE, event, corrections=corrected, most_touches=5)[::-1]
        now = {touch.after.id: log.current(touch.after.id) for entry in entries for touch in entry.touches}
        return {
            "entries": entries,
            "now": now,
            "event": event,
            "corrections": corrected,
            "excerpts": corrections.excerpts,
            "move": partial(corrections.move, self.story),
            "rewound_to": partial(corrections.rewound_to, self.story),
            "full": len(entries) == PAGE,
        }

    def problems(self) -> dict[str, Any]:
        after = self.number("after") or 0
        positions = landmarks.problem_positions(self.story, after, PAGE + 1)
        moments = lightened(self.story.moments_at(positions[:PAGE]), from_end=False)
        return {"moments": moments, "after": after, "more": len(positions) > len(moments)}


GM_PAGES = ("audit", "problems")
PAGES: dict[str, Callable[[Site], dict[str, Any]]] = {
    name: getattr(Site, name) for name in ("party", "sheet", "why", "chronicle", "sessions", "recap", *GM_PAGES)
}
