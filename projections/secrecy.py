"""What the players know: the same replay, over the story without its secret events."""

from typing import Any, NamedTuple

from events import PARTY, Event, Joined
from events.event import fold, listed
from projections.chronicle import Chronicler, Moment
from projections.replay import apply
from projections.roster import tracks_of
from projections.table import PROVISIONAL, Remark, Table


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


class Views:
    """The truth, and what the players know. Until the first secret they are one table."""

    def __init__(self, truth: Table, known: Table | None) -> None:
        self.truth, self.known = truth, known
        self.left_out = False
        """Whether the last event that the players' table heard is missing from their story."""

    def copy(self) -> "Views":
        return Views(self.truth.copy(), self.known and self.known.copy())

    def values(self, key: str) -> list[dict[str, Any] | None]:
        holders = (table and table.holder(key) for table in (self.truth, self.known))
        return [holder.values if holder else None for holder in holders]

    def let_players_hear(self, event: Event) -> bool:
        """Moves the players' table on by one event of the true story. Call it before the truth hears a secret."""
        if self.known is None:
            self.known = without_doubts(self.truth.copy()) if event.secret else None
        elif known := as_known(self.known, event):
            heard = apply(self.known, self.known.position + 1, known)
            self.left_out = bool(self.known.problems) and _leave_out_if_impossible(self.known, bool(heard))
            return True
        return False

    def unseen(self, moment: Moment) -> list[Remark]:
        """Whom an event that both have just heard applies to for only one of them."""
        assert self.known
        theirs, ours = ({(p.who, p.kind) for p in problems} for problems in (self.known.problems, moment.problems))
        holders = dict.fromkeys(self.known.holder(who or PARTY) for who, _ in sorted(theirs ^ ours, key=str))
        told = "Players see a different outcome for {}."
        if self.left_out:
            told = "Players do not see this event, which is impossible as far as they know."
        remarks = [Remark(one.key, "unseen", told.format(one.name)) for one in holders if one]
        return remarks[:1] if self.left_out else remarks


def tell_as_known(chronicler: Chronicler, event: Event) -> Moment | None:
    """An event of the true story as the players are told it: numbered by its position, with only the
    answers that were used, and with no problems or advice for the GM."""
    if (known := as_known(chronicler.table, event)) is None:
        return None
    moment = chronicler.tell(chronicler.table.position + 1, known)
    if moment.problems and _leave_out_if_impossible(chronicler.table, bool(moment.cast)):
        return None
    return moment._replace(
        event=known.model_copy(update={"answers": chronicler.used_answers()}) if known.answers else known,
        remarks=[remark for remark in moment.remarks if remark.kind not in ("hint", "otherwise")],
        problems=(),
    )


def _leave_out_if_impossible(table: Table, heard: bool) -> bool:
    """An event that cannot have happened at all may name what is secret, such as a clock or an item."""
    without_doubts(table)
    impossible = not heard and not table.journal and any(problem.kind == "conflict" for problem in table.problems)
    table.position -= impossible
    return impossible


def without_doubts(table: Table) -> Table:
    """That an answer is owed is a problem, and so the GM's business alone."""
    for holder in table.holders():
        holder.values.pop(PROVISIONAL.key, None)
    return table


class Mismatch(NamedTuple):
    who: str
    sources: tuple[str, ...]
    """The stored tracks behind it."""
    text: str
    detail: str | None = None
    """The item, Rank or the like that it is about."""


def new_mismatches(before: Views, after: Views) -> list[Mismatch]:
    """The levels and deaths that the players have wrong, and did not before."""
    keys = [holder.key for holder in after.known.holders()] if after.known else []
    moved = [key for key in keys if before.values(key) != after.values(key)]
    now = _mismatches(after, keys if PARTY in moved else moved)
    old = _mismatches(before, list(dict.fromkeys(mismatch.who for mismatch in now)))
    return [mismatch for mismatch in now if mismatch not in old]


def _mismatches(views: Views, keys: list[str]) -> list[Mismatch]:
    found = []
    for key in keys:
        seen, real = views.known and views.known.holder(key), views.truth.holder(key)
        if seen and real and real.values != seen.values:
            real_levels = {track.key: track for track in tracks_of(real) if track.kind == "level"}
            for track in tracks_of(seen):
                true_track = real_levels.get(track.key)
                if true_track and (believed := track.read(seen)) != (actual := true_track.read(real)):
                    text = (
                        f"Players see {real.name}'s {track.label} as {track.show(believed)}; it is {track.show(actual)}"
                    )
                    if isinstance(actual, bool):
                        text = f"Players see {real.name} {'alive' if believed else 'dead'}, and that is not so"
                    found.append(Mismatch(real.key, (track.key, *(source.key for source in track.sources())), text))
    return found
