"""How much of the story goes on one page. A page does not end in the middle of a fold."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, groupby, islice, takewhile

from ledger.campaign import Filter, Story, landmarks, lookups
from projections.engine.chronicle import Moment
from projections.views.fight import fight_told
from projections.views.folding import Passage, fold_of, folded, kind_of
from projections.views.recap import by_day

PAGE = 40
MOST_TEXT = 60_000
"""Characters of notes and changes, so that a few long events cannot make a page heavy."""
MOST_OVER = {"fight": 1000, "routine": 160, "unlogged": 160}
"""Events by which a page runs over to finish a fold."""
BATCH = 20

Days = list[tuple[int, list[Moment]]]


def lightened(moments: list[Moment], from_end: bool = True, most: int = MOST_TEXT) -> list[Moment]:
    ordered = moments[::-1] if from_end else moments
    weights = accumulate(len(moment.event.note or "") + 150 * len(moment.changes) for moment in ordered)
    kept = ordered[: max(sum(weight <= most for weight in weights), 1)]
    return kept[::-1] if from_end else kept


def page_of(story: Story, wanted: Filter, from_end: bool, size: int = PAGE) -> list[Moment]:
    moments = lightened(story.moments(wanted, size, from_end), from_end)
    if not moments:
        return []
    edge = moments[0] if from_end else moments[-1]
    beyond = islice(_outwards(story, wanted, edge.position, from_end), MOST_OVER.get(kind_of(edge), 0))
    rest = list(takewhile(lambda moment: fold_of(moment) == fold_of(edge), beyond))
    rest = lightened(rest, from_end=False, most=3 * MOST_TEXT)
    return rest[::-1] + moments if from_end else moments + rest


def _outwards(story: Story, wanted: Filter, position: int, from_end: bool) -> Iterator[Moment]:
    while True:
        beyond = wanted._replace(last=position - 1) if from_end else wanted._replace(first=position + 1)
        batch = story.moments(beyond, BATCH, from_end)
        if not batch:
            return
        if from_end:
            batch = batch[::-1]
        yield from batch
        position = batch[-1].position


def by_session(story: Story, moments: Iterable[Moment]) -> list[tuple[int, str | None, Days]]:
    """Each session's number, its name and its days."""
    sessions = groupby(moments, lambda moment: moment.session)
    return [(number, lookups.session_name(story, number), by_day(own)) for number, own in sessions]


def passages(story: Story, last: int, moments: Iterable[Moment]) -> list[Passage]:
    """A fight is told whole, as it stood at `last`, though only some of its blows may be here."""
    found = folded(moments)
    return [one._replace(text=_whole(story, last, one.moments)) if one.kind == "fight" else one for one in found]


def _whole(story: Story, last: int, blows: Sequence[Moment]) -> str:
    end = landmarks.end_of_fight(story, blows[-1], last)
    return fight_told(story.moments_at([end]) if end > blows[-1].position else blows)
