"""What goes on a session's page."""

from typing import Any

from ledger.campaign import Filter, Story, lookups
from ledger.read import reports
from ledger.refusal import Refused
from ledger.web.paging import PAGE, lightened
from projections.engine.roster import SESSION
from projections.views import recap, recap_text
from projections.views.folding import turning_points

MOST_READ = 1500
"""Events. Of a longer session, the page has the start, the turning points and how everyone stands."""
MOST_PASSAGES = 3 * PAGE
MOST_TO_PASTE = 20_000


def recap_page(story: Story, number: int, full: bool) -> dict[str, Any]:
    if not story.length():
        raise Refused("Nothing has happened yet, so there is nothing to recap.")
    first, last = story.span(SESSION.key, number)
    moments = story.moments(Filter(first, last), MOST_READ, from_end=False)
    session = recap.recap(number, moments, story.state(first - 1), story.state(last), story.number_at("day", last))
    turning, to_paste = session.moments, None
    if moments[-1].position < last:
        session = session._replace(takings=[])
        found = lookups.turning_points(story, first, last, MOST_PASSAGES)
        turning = [moment for moment, _ in found if not moment.event.unlogged]
    else:
        public = session if story.public else reports.session_recap(story, number, last, for_players=True)
        to_paste = recap_text.markdown(public, full)
    passages = session.passages()
    kept = passages if full else recap.worth_telling(passages)
    told = [*session.notes(), *(moment for passage in kept[:MOST_PASSAGES] for moment in passage.moments)]
    told.sort(key=lambda moment: moment.position)
    shown = lightened([moment._replace(changes=[]) for moment in told], from_end=False)
    reached = shown[-1].position if len(shown) < len(told) else moments[-1].position
    if beyond := kept[MOST_PASSAGES:]:
        reached = min(reached, beyond[0].moments[0].position - 1)
    return {
        "state": session.after,
        "recap": session,
        "notes": [moment for moment in shown if recap.is_a_note(moment)],
        "turns": turning_points(turning)[:PAGE],
        "days": recap.by_day(moment for moment in shown if not recap.is_a_note(moment)),
        "left_out": len(passages) - len(kept),
        "unfolded": full,
        "cut_at": reached if reached < last else None,
        "to_paste": to_paste if len(to_paste or "") <= MOST_TO_PASTE else None,
        "around": [n if lookups.session_name(story, n) else None for n in (number - 1, number + 1)],
    }
