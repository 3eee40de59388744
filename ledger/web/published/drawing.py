"""Draws the pages of a published site.

A page of the past is drawn from the story up to some position, and from a few other things, which it lists.
A digest of all that is its source, and a page whose source is as it was need not be drawn again.
"""

import hashlib
import json
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

import ledger
from ledger.campaign import Filter, Story, lookups
from ledger.web.pages import PAGES, Site
from ledger.web.paging import by_session
from ledger.web.published.contents import CHRONICLE, Contents, file_name, sheet_anchor
from ledger.web.published.links import PastLinks, PresentLinks, StaticLinks
from ledger.web.travel import travel
from projections.engine.chronicle import naming
from projections.engine.roster import party
from projections.views.sheet import in_view, sheet

STOPS_SCRIPT = "stops.js"
WHY_STEPS = 12
MOST_OTHERS = 12
"""Of those outside the party, how many have their sheets on the page of a past moment."""
NO_CARDS: dict[str, Any] = {
    "members": [],
    "others": [],
    "shared": {"panels": [], "conditions": []},
    "fight": None,
    "latest": [],
}


class Page(NamedTuple):
    name: str
    last: int
    """The last position that it shows."""
    source: str
    draw: Callable[[], str]


class Press:
    def __init__(self, contents: Contents) -> None:
        self.contents, self.story = contents, contents.story
        self.links = PresentLinks(contents)
        self.present_source = self.source(contents.length, "the present")

    def source(self, last: int, *others: object) -> str:
        contents = self.contents
        standing = (contents.is_short, contents.is_distant(last), last == contents.length)
        told = repr([_code(), self.story.rulebook.version, standing, others])
        return hashlib.sha256(contents.prefixes[last] + told.encode()).hexdigest()[:24]

    def past(self) -> list[Page]:
        """In story order, so that pages which read the same things come together."""
        return sorted([*self._stops(), *self._parts(), *self._recaps()], key=lambda page: page.last)

    def _stops(self) -> Iterator[Page]:
        for position, point in self.contents.stops.items():
            if position < self.contents.length:
                steps = travel(self.story, position, PastLinks(self.contents).party, {}).steps
                draw = partial(self._stop, position, point)
                yield Page(file_name("party", at=point), position, self.source(position, steps), draw)

    def _stop(self, position: int, point: str) -> str:
        links = PastLinks(self.contents, position)
        site = Site(self.story, links, {"at": point})
        distant = self.contents.is_distant(position)
        if distant:
            state = self.story.state(position)
            members = party(state)
            others = [one for one in in_view(state) if one not in members]
            sheets = [sheet(one) for one in (*members, state.party, *others[:MOST_OTHERS])]
            context = site.moment_in_time(state, "party") | NO_CARDS
        else:
            context = site.party()
            sheets = [*context["members"], context["shared"], *context["others"][:MOST_OTHERS]]
        links.sheets = {one.key for one in sheets}
        # The slider's notches move on with the story, so a script supplies them.
        slider = context["travel"]._replace(stops=None, notch=0, last_notch=0, days=[], last_day="")
        past_sheets = [(sheet_anchor(one.key), one) for one in sheets]
        return _fill(site, "party", context | {"travel": slider, "past_sheets": past_sheets, "distant": distant})

    def _parts(self) -> Iterator[Page]:
        for first, last in self.contents.parts()[:-1]:
            source = self.source(last, self.contents.part_with(last + 1))
            yield Page(
                self.contents.part_with(first), last, source, partial(self._part, PastLinks(self.contents), first, last)
            )

    def _part(self, links: StaticLinks, first: int, last: int) -> str:
        story, contents, state = self.story, self.contents, self.story.state(last).copy()
        moments = story.moments(Filter(first, last))
        is_latest = last == contents.length
        context: dict[str, Any] = {
            "layout": "brief_chronicle" if contents.is_distant(last) else "chronicle",
            "state": state,
            "name": naming(story.state(last)),
            "filters": dict.fromkeys(("who", "search")),
            "sessions": by_session(story, moments),
            "earlier": contents.part_with(first - 1) if first > 1 else None,
            "later": None if is_latest else contents.part_with(last + 1),
            "latest": f"#event-{moments[-1].id}" if is_latest and moments else CHRONICLE,
        }
        if is_latest:
            context["cast"] = contents.present.holders()
        else:
            state.characters.clear()  # The page would list them, and link to some who have since gone.
        return _fill(Site(story, links, {}), "chronicle", context)

    def _recaps(self) -> Iterator[Page]:
        contents = self.contents
        for row in lookups.sessions_before(self.story, 2**62, -1):
            first, last, number = row["first_position"], row["last_position"], str(row["number"])
            parts = [
                (start, contents.part_with(start)) for start, end in contents.parts() if start <= last and end >= first
            ]
            draw = partial(_render, self.story, PastLinks(contents), "recap", {"session": number})
            yield Page(file_name("recap", session=number), last, self.source(last, contents.stop_at(last), parts), draw)

    def present(self) -> Iterator[Page]:
        """Each must be drawn before the next is asked for, since its links say what else there is."""
        contents, source = self.contents, self.present_source
        yield Page(CHRONICLE, contents.length, source, partial(self._part, self.links, *contents.parts()[-1]))
        yield Page(STOPS_SCRIPT, contents.length, source, self._stops_script)
        self.links.want("party")
        for holder in contents.present.holders():
            self.links.want("sheet", who=holder.key)
        done = 0
        while waiting := list(self.links.wanted.items())[done:]:
            for name, (kind, parameters) in waiting:
                yield Page(name, contents.length, source, partial(_render, self.story, self.links, kind, parameters))
            done += len(waiting)

    def present_count(self) -> int:
        """Of the pages known so far."""
        return len({CHRONICLE, STOPS_SCRIPT, *self.links.wanted})

    def _stops_script(self) -> str:
        contents = self.contents
        slider = travel(self.story, contents.length, self.links.party, contents.stops)
        sheets = [sheet_anchor(holder.key) for holder in contents.present.holders()]
        told = {"stops": slider.stops, "days": slider.days, "lastDay": slider.last_day, "sheets": sheets}
        return f"const PUBLISHED = {json.dumps(told)};\n"


def _render(story: Story, links: StaticLinks, kind: str, parameters: dict[str, str]) -> str:
    site = Site(story, links, parameters)
    context = PAGES[kind](site)
    if "steps" in context:
        context["steps"] = context["steps"][:WHY_STEPS]
    return _fill(site, kind, context)


def _fill(site: Site, kind: str, context: dict[str, Any]) -> str:
    return site.fill("published", {"kind": kind, "layout": kind, "past_sheets": [], "cast": []} | context)


@cache
def _code() -> str:
    """Changes with any code or template that a page is drawn by."""
    digest, package = hashlib.sha256(), Path(ledger.__file__).parent
    for path in sorted([*package.rglob("*.py"), *package.rglob("*.html")]):
        digest.update(path.read_bytes())
    return digest.hexdigest()
