"""The parts of the page that follow the campaign, each by the id of its place."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from ledger.campaign import Filter, Story, landmarks, lookups
from ledger.refusal import Refused
from ledger.screen import cards, verbs
from ledger.screen.drawing import about, draw
from ledger.screen.given import Given
from ledger.web.pages import MOST_WORDS
from ledger.web.travel import point_at
from projections.engine.roster import ALIVE, AWAY, DOWN, SESSION, party
from projections.engine.secrecy import Knowledge
from projections.rulesets.core.calendar import when_it_is
from projections.views.fight import fight_in
from projections.views.sheet import standing_problems

LATEST = 12
MOST_IN_THE_STORY = 300
MOST_PROBLEMS = 10
MOST_OTHER_CARDS = 12
MOST_NAMES = 200


def before_the_start(path: Path) -> dict[str, str]:
    return _alone(draw("start", path=path))


def in_trouble(cause: str) -> dict[str, str]:
    return _alone(draw("trouble", cause=cause))


def _alone(table: str) -> dict[str, str]:
    return {"when": "", "table": table, "story": ""}


def regions(story: Story, given: Given) -> dict[str, str]:
    """At the `step` of the time slider, with so many events `shown`, of those that the `search` finds."""
    length = story.length()
    position, shown = length, LATEST
    with suppress(Refused):
        if given.text("step"):
            position = min(max(given.whole("step"), 0), length)
        shown = min(max(given.number("shown") or 0, LATEST), MOST_IN_THE_STORY)
    knowledge = story.knowledge(position)
    state, past = knowledge.truth, position < length
    point = point_at(story, position) if past else None
    frame = about(state, at=point) | {"past": past, "position": position, "length": length}
    problems = lookups.count_of_problems(story)
    session = lookups.session_name(story, state[SESSION]) if state[SESSION] else None
    standing = standing_problems(state)
    moments = story.moments(_sought(story, given.text("search"), position), shown + 1)[::-1]
    has_more = len(moments) > shown and shown < MOST_IN_THE_STORY
    return {
        "when": draw("when", when=when_it_is(state), session=session, problems=problems + len(standing)),
        "table": draw("table", **frame, **_table(knowledge, point), moment=story.at(position) if past else None),
        "story": draw(
            "story",
            **frame,
            moments=moments[:shown],
            more=shown + 3 * LATEST if has_more else None,
            flagged=story.moments_at(landmarks.problem_positions(story, 0, MOST_PROBLEMS)) if problems else [],
            problems=problems,
            owed=problems and lookups.first_owed_position(story),
            standing=standing,
        ),
    }


def _sought(story: Story, typed: str, last: int) -> Filter:
    """Words to look for; or a point, such as #41 or day:3, to read back from."""
    if typed.lower().startswith(("#", "day:", "session:")):
        with suppress(Refused):
            return Filter(last=story.position(typed))
    return Filter(last=last, search=" ".join(typed.split()[:MOST_WORDS]) or None)


def _table(knowledge: Knowledge, at: str | None) -> dict[str, Any]:
    state, known = knowledge.truth, knowledge.known
    members = party(state)
    others = [one for one in state.characters.values() if one not in members]
    present = [one for one in others if one[ALIVE] and not one[AWAY] and not one.has(DOWN)][-MOST_OTHER_CARDS:]
    return {
        "cards": [cards.drawn(one, known, at) for one in (*members, *present, state.party)],
        "members": len(members),
        "others": [one for one in others if one not in present][-MOST_NAMES:],
        "fight": fight_in(state),
        "fight_buttons": verbs.for_the_fight(state.rulebook),
        "buttons": verbs.for_the_table(state.rulebook),
        "games": [ruleset.title for ruleset in state.rulebook.rulesets.values() if ruleset.take_up],
    }
