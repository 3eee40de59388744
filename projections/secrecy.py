"""What the players know: the same replay, over the story without its secret events."""

from typing import Any, NamedTuple

from events import PARTY, Event, Joined
from events.event import fold, listed
from projections.chronicle import Chronicler, Moment
from projections.replay import apply
from projections.roster import tracks_of
from projections.table import PROVISIONAL, Table


def as_known(table: Table, event: Event) -> Event | None:
    """A public event without the name of anyone whom the players have not met, or `None` if nobody is left."""
    if event.secret:
        return None
    if isinstance(event, Joined) or all(_is_known(table, name) for name in event.named()):
        return event
    update: dict[str, Any] = {}
    for field in event.character_fields:
        names = listed(getattr(event, field))
        if len(known := [name for name in names if _is_known(table, name)]) < len(names):
            if not known and field != "but":
                return None
            update[field] = known or None
    return event.model_copy(update=update)


def _is_known(table: Table, name: str) -> bool:
    return name in table.characters or fold(name) == PARTY or table.find(name) is not None


def apply_as_known(table: Table, event: Event) -> bool:
    """Moves the players' table on by one event of the true story. Its ids are its own positions."""
    if (known := as_known(table, event)) is None:
        return False
    apply(table, table.position + 1, known)
    _drop_doubts(table)
    return True


def tell_as_known(chronicler: Chronicler, event: Event) -> Moment | None:
    """The same, told: with only the answers that were used, and no problems or advice for the GM."""
    if (known := as_known(chronicler.table, event)) is None:
        return None
    moment = chronicler.tell(chronicler.table.position + 1, known)
    _drop_doubts(chronicler.table)
    return moment._replace(
        event=known.model_copy(update={"answers": chronicler.used_answers()}) if known.answers else known,
        remarks=[remark for remark in moment.remarks if remark.kind not in ("hint", "otherwise")],
        problems=(),
    )


def _drop_doubts(table: Table) -> None:
    for holder in table.holders() if table.problems else ():
        holder.values.pop(PROVISIONAL.key, None)


class Mismatch(NamedTuple):
    who: str
    sources: tuple[str, ...]
    """The stored tracks behind it."""
    text: str


def mismatches(truth: Table, known: Table | None) -> list[Mismatch]:
    """The levels and deaths that the players have wrong."""
    found = []
    for seen in known.holders() if known else ():
        if real := truth.holder(seen.key):
            real_levels = {track.key: track for track in tracks_of(real) if track.kind == "level"}
            for track in tracks_of(seen):
                true_track = real_levels.get(track.key)
                if true_track and (believed := track.read(seen)) != (actual := true_track.read(real)):
                    text = f"Players see {real.name}'s {track.label} as {track.show(believed)}; it is {track.show(actual)}"
                    if isinstance(actual, bool):
                        text = f"Players see {real.name} {'alive' if believed else 'dead'}, and that is not so"
                    found.append(Mismatch(real.key, (track.key, *(source.key for source in track.sources())), text))
    return found
