"""Finds the secrets that are behind something which the players have wrong.

Players cannot unsee a secret, so one is named only on evidence: their story is replayed with it and without it.
"""

from collections.abc import Collection

from events.words import comma_list
from ledger.storage import lookups
from ledger.storage.story import Story
from projections.engine.chronicle import Moment
from projections.engine.roster import holders_in
from projections.engine.secrecy import Knowledge, Mismatch, unknown_names, wrong_levels

MOST_SUSPECTS = 8
FURTHEST_REPLAYED = 300
"""Events. It keeps a warning as quick in a long campaign as in a short one."""
MOST_TRACED_IN_AN_IMPORT = 3
"""A file may hold a whole campaign's secrets, and each takes several replays to trace."""
SEE_THE_SECRETS = "see `campaign history --secret`"


def warnings(story: Story, mismatches: list[Mismatch], is_an_import: bool) -> list[str]:
    most = MOST_TRACED_IN_AN_IMPORT if is_an_import else len(mismatches)
    traced = [_traced(story, mismatch) for mismatch in mismatches[:most]]
    return traced + [f"{_told(mismatch)}: {SEE_THE_SECRETS}" for mismatch in mismatches[most:]]


def _told(mismatch: Mismatch) -> str:
    return mismatch.text if mismatch.event is None else f"#{mismatch.event}: {mismatch.text}"


def _traced(story: Story, mismatch: Mismatch) -> str:
    text = _told(mismatch)
    last = story.position(mismatch.event)
    holders, moment = [mismatch.who], story.at(last)
    if mismatch.event is not None and moment:
        holders += [holder.key for holder in holders_in(moment.event, story.state(last))] + moment.event.named()
    suspects = lookups.secrets_touching(story, holders, last, MOST_SUSPECTS)
    recent = [secret for secret in suspects if secret.position > last - FURTHEST_REPLAYED]
    if causes := _proven(story, mismatch, recent, last) or _long_ago(story, mismatch, suspects, last):
        return f"{text}: reveal {comma_list([f'#{event_id}' for event_id in causes])}"
    if len(recent) < len(suspects) or len(suspects) == MOST_SUSPECTS:
        return f"{text}: {SEE_THE_SECRETS}"
    return f"{text}."


def _proven(story: Story, mismatch: Mismatch, suspects: list[Moment], last: int) -> list[int]:
    """The fewest of the suspects that put it right."""
    if not suspects:
        return []
    first = suspects[0].position
    start, events = story.knowledge(first - 1), list(story.events(first, last))

    def put_right_by(revealed: Collection[int]) -> bool:
        knowledge, wrong = start.copy(), []
        for event_id, event in events:
            heard = event.model_copy(update={"secret": False}) if event_id in revealed else event
            wrong = knowledge.shortfalls(heard, knowledge.hear(event_id, heard))
        return not _is_still_wrong(mismatch, knowledge, wrong)

    needed = [secret.id for secret in suspects]
    if not put_right_by(needed):
        return []
    for event_id in list(needed):
        rest = [other for other in needed if other != event_id]
        if rest and put_right_by(rest):
            needed = rest
    return needed


def _is_still_wrong(mismatch: Mismatch, knowledge: Knowledge, at_its_event: list[Mismatch]) -> bool:
    if mismatch.track is None:
        return any(other.who == mismatch.who for other in at_its_event)
    return any(
        other.track and other.track.key == mismatch.track.key for other in wrong_levels(knowledge, [mismatch.who])
    )


def _long_ago(story: Story, mismatch: Mismatch, suspects: list[Moment], last: int) -> list[int]:
    """Too far back to replay: the secret that brought in the very thing, or the only one to move the very track."""
    if mismatch.track is None:
        moment, known = story.at(last), story.knowledge(last - 1).known
        unknown = unknown_names(moment.event, known) if moment and known else []
        return lookups.secrets_about(story, unknown[0].name, last) if unknown else []
    keys = {(mismatch.who, track.key) for track in (mismatch.track, *mismatch.track.sources)}
    movers = [secret for secret in suspects if any((change.who, change.track) in keys for change in secret.changes)]
    if len(movers) == 1 and len(suspects) < MOST_SUSPECTS and movers[0].position <= last - FURTHEST_REPLAYED:
        return [movers[0].id]
    return []
