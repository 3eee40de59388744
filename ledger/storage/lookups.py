"""Particular questions that the reports, the warnings and the pages ask of the derived tables."""

import json
from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple

from events.event import PARTY
from ledger.storage import phrases
from ledger.storage.schema import POSITION, ids_within
from ledger.storage.story import Point, Story, groups_with
from projections.engine.chronicle import Moment, naming
from projections.engine.remarks import ASIDES, HINT, ROLL
from projections.engine.roster import DAY, STARTING


class Highlight(NamedTuple):
    """A level crossed, a turning point, or a roll that would now go otherwise."""

    event: int
    who: str
    kind: str
    text: str


def changes_of(who: str = "?", track: str = "?") -> str:
    """SQL for the rows of one holder's track. Their index has them by id, which is in the story's order."""
    return f"from changed where holder = {phrases.id_of(who)} and track = {phrases.id_of(track)}"


def highlights_after(story: Story, position: int) -> list[Highlight]:
    return highlights_at(story, range(position + 1, story.length() + 1))


def highlights_at(story: Story, positions: Iterable[int]) -> list[Highlight]:
    wanted = "(select value from json_each(:positions))"
    sql = (
        f"select position, event, character, 'level', label || ' ' || shown from changes "
        f"where id in (select id from changed where {POSITION} in {wanted} and kind = {phrases.id_of(':level')}) "
        "and track != 'alive' and rule != :starting union all "
        f"select position, event, character, kind, text from remarks where position in {wanted} "
        "and +kind not in (:roll, :hint) order by 1"
    )
    given = {"level": "level", "starting": STARTING, "roll": ROLL, "hint": HINT}
    given["positions"] = json.dumps(list(positions))
    return [Highlight(event, who or PARTY, kind, text) for _, event, who, kind, text in story.db.execute(sql, given)]


def headline(story: Story, event_id: int) -> tuple[int, str]:
    """An event's day and sentence."""
    day, text = story.db.execute("select day, text from events where id = ?", [event_id]).fetchone()
    return day, text


def latest_logged(story: Story, last: int, limit: int) -> list[Moment]:
    sql = (
        "select position from events where position <= ? and json_extract(body, '$.unlogged') is not 1 "
        "order by position desc limit ?"
    )
    return story.moments_at(position for (position,) in story.db.execute(sql, [last, limit]).fetchall())


def count_of_problems(story: Story) -> int:
    return 0 if story.public else int(story.one("select count(*) from problems"))


def moments_with_problems(story: Story, limit: int) -> list[Moment]:
    rows = story.db.execute("select distinct position from problems order by 1 limit ?", [limit]).fetchall()
    return story.moments_at(position for (position,) in rows)


def first_owed_position(story: Story) -> int:
    return story.one("select min(position) from problems where kind = 'owed'") or 0


def session_name(story: Story, number: int) -> str | None:
    name: str | None = story.one("select name from sessions where number = ?", number)
    return name


def sessions_before(story: Story, number: int, limit: int) -> list[dict[str, Any]]:
    return list(
        story.db.utils().table("sessions").rows_where("number < ?", [number], order_by="number desc", limit=limit)
    )


def latest_ends(story: Story, unit: Literal["day", "session"], limit: int) -> list[int]:
    ends, end = list[int](), story.length()
    while end and len(ends) != limit:
        ends.append(end)
        end = story.count_before(unit, story.number_at(unit, end) or 0)
    return ends


def types_in_use(story: Story) -> list[str]:
    return sorted(name for name in story.rulebook.events if story.one("select 1 from events where type = ?", name))


def present_tracks(story: Story) -> set[tuple[str, str]]:
    return {
        (row["character"] or PARTY, row["track"])
        for row in story.db.utils().table("tracks").rows_where(select="character, track")
    }


def turning_points(story: Story, first: int, last: int, limit: int) -> list[tuple[Moment, str]]:
    usual = ", ".join(f"'{kind}'" for kind in ASIDES)
    sql = f"select position, text from remarks where position between ? and ? and +kind not in ({usual}) limit ?"
    rows = story.db.execute(sql, [first, last, limit]).fetchall()
    moments = {moment.position: moment for moment in story.moments_at(position for position, _ in rows)}
    return [(moments[position], text) for position, text in rows]


def secrets_touching(story: Story, holders: Sequence[str], last: int, limit: int) -> list[Moment]:
    """The latest secrets that happened to any of these, changed the party's values, or happened to nobody."""
    sql = (
        "select position from events e where secret and position <= :last and (who is null "
        "or exists (select 1 from changes where position = e.position and +character is null) "
        "or exists (select 1 from json_each(:holders) where (select involved from moments where position = e.position) "
        f"in ({groups_with('value')}))) order by position desc limit :limit"
    )
    rows = story.db.execute(sql, {"holders": json.dumps(holders), "last": last, "limit": limit}).fetchall()
    return story.moments_at(position for (position,) in rows)


def secrets_about(story: Story, name: str, last: int) -> list[int]:
    """The first secret whose subject is this item, clock or the like."""
    sql = "select id from events where secret and position <= ? and detail = ? order by position limit 1"
    return [event_id for (event_id,) in story.db.execute(sql, [last, name])]


def ended_tracks(story: Story, who: str, last: int) -> dict[str, str]:
    """The label of each track that a holder has had and lost, by its key."""
    sql = (
        f"select {phrases.text_of('track')}, {phrases.text_of('label')} from changed "
        f"where holder = {phrases.id_of('?')} and id {ids_within('1', '?')} and after is null "
        f"and kind = {phrases.id_of('?')} order by +id"
    )
    return dict(story.db.execute(sql, [who, last, "value"]).fetchall())


def steps(story: Story, tracks: Sequence[tuple[str, str]], last: int, limit: int) -> list[Moment]:
    """The latest events that changed any of these tracks (each a holder and a key), with only those changes."""
    sql = f"select {POSITION} {changes_of()} and id {ids_within('1', '?')} order by id desc limit ?"
    found = (story.db.execute(sql, [who, key, last, limit]) for who, key in tracks)
    positions = sorted({position for rows in found for (position,) in rows})[-limit:]
    moments = story.moments_at(positions)
    return [
        moment._replace(
            changes=[change for change in moment.changes if (change.who, change.track) in tracks],
            remarks=[remark for remark in moment.remarks if any(remark.who == who for who, _ in tracks)],
        )
        for moment in moments
    ]


def series(story: Story, who: str, track: str, last: int, most: int) -> list[tuple[int, int]]:
    """A number's value by position: every change, or if there are more, the extremes and end of `most` spans."""
    sql = (
        f"select after, {POSITION} {changes_of()} and id {ids_within('?', '?')} "
        "and typeof(after) = 'integer' order by id limit ?"
    )
    own = [who, track]
    kept = story.db.execute(sql, [*own, 1, last, most + 1]).fetchall()
    if len(kept) > most:
        del kept[1:]
        first = kept[0][1]
        width = (last - first) // most + 1
        for start in range(first + 1, last + 1, width):
            span = story.db.execute(sql, [*own, start, min(start + width - 1, last), -1]).fetchall()
            if span:
                kept += sorted({min(span), max(span), span[-1]}, key=span.index)
    return [(position, value) for value, position in kept]


def gains(story: Story, who: str, track: str, part: str, last: int, limit: int) -> list[Moment]:
    """The latest events that added something to a collection."""
    sql = (
        f"select {POSITION} {changes_of(':who', ':track')} and id {ids_within('1', ':last')} "
        "and (select instr(', ' || text || ',', ', +' || :part || ',') or instr(', ' || text, ', +' || :part || ' ×') "
        "from phrases where phrases.id = shown) "
        "order by id desc limit :limit"
    )
    given = {"who": who, "track": track, "part": part, "last": last, "limit": limit}
    return story.moments_at(position for (position,) in story.db.execute(sql, given).fetchall())


def start_of_the_night(story: Story, point: Point) -> int:
    """The position of a day's supper, or else its last sleep, or else its end. It may be just past the story."""
    first, last = story.span(DAY.key, story.day_of(point))
    sql = "select position, id, type, who from events where position between ? and ? order by position desc"
    rows = story.db.execute(sql, [first, last]).fetchall()
    whole_party = naming(story.state())(PARTY)
    sleeps = [index for index, row in enumerate(rows) if row[2:] == ("slept", whole_party)]
    earlier = sleeps[0] if sleeps else 0
    while earlier < len(rows) and rows[earlier][2] in ("slept", "day_ended"):
        earlier += 1
    if (
        0 < earlier < len(rows)
        and rows[earlier][2] == "ate"
        and story.log.came_together(rows[earlier][1], rows[earlier - 1][1])
    ):
        earlier += 1
    return last + 1 - earlier


def has_appeared(story: Story, key: str, even_in_secret: bool) -> bool:
    """Whether anyone in the story has had this key."""
    sql = f"select 1 from moments where involved in ({groups_with('?')}) and (? or not secret)"
    return bool(story.one(sql, key, even_in_secret))
