"""What a stretch of the story came to: what each one gained and spent, and how they stand at its end."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from events.event import PARTY
from events.words import times
from projections.engine.chronicle import Change, Moment
from projections.engine.roster import ALIVE, AWAY, FOE, NPC
from projections.engine.state import Character, State
from projections.rulesets.core.items import ITEMS, held
from projections.rulesets.core.money import MONEY, purse, subject_name
from projections.views.sheet import Reading, in_view, sheet


class Takings(NamedTuple):
    name: str
    gained: list[str]
    spent: list[str]
    """Or used, lost or given away."""


class Standing(NamedTuple):
    key: str
    name: str
    is_new: bool
    is_a_bystander: bool
    """Not with the party, and no different."""
    flags: list[str]
    values: list[tuple[str, str]]
    """Each label with its value, and what that was if it has changed."""


def takings(moments: Iterable[Moment], after: State) -> list[Takings]:
    money: defaultdict[str, list[int]] = defaultdict(list)
    came: defaultdict[str, Counter[str]] = defaultdict(Counter)
    went: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for moment in moments:
        for change in moment.changes:
            if change.track == MONEY.key:
                money[change.who].append((change.after or 0) - (change.before or 0))
            elif change.track == ITEMS.key:
                old, new = held(change.before or []), held(change.after or [])
                came[change.who] += new - old
                went[change.who] += old - new
    found = []
    for holder in [*after.characters.values(), after.party]:
        gained = _goods(holder, sum(amount for amount in money[holder.key] if amount > 0), came[holder.key])
        spent = _goods(holder, -sum(amount for amount in money[holder.key] if amount < 0), went[holder.key])
        if (gained or spent) and not holder.has(FOE):
            found.append(Takings(subject_name(holder), gained, spent))
    return found


def _goods(holder: Character, money: int, items: Counter[str]) -> list[str]:
    goods = [times(name, count) for name, count in items.items()]
    if not money:
        return goods
    amount = purse(holder).show(money)
    return [amount if holder.state.rulebook.coins else f"{amount} in money", *goods]


def standings(before: State, after: State, net: Iterable[Change]) -> list[Standing]:
    """Of everyone but foes and those who died earlier, and last of the party itself if it has anything."""
    changes: defaultdict[str, dict[str, Change]] = defaultdict(dict)
    for change in net:
        changes[change.who][change.track] = change
    holders = [*(one for one in in_view(after) if not one.has(FOE)), after.party]
    found = [_standing(holder, before.holder(holder.key) is None, changes[holder.key]) for holder in holders]
    return [one for one in found if one.key != PARTY or one.flags or one.values]


def _standing(holder: Character, is_new: bool, changes: dict[str, Change]) -> Standing:
    own = sheet(holder)
    flags = [reading.alert for reading in own.conditions if reading.alert]
    if holder.key != PARTY and not holder[ALIVE]:
        return Standing(holder.key, holder.name, is_new, False, ["dead"], [])
    values = []
    for panel in own.panels:
        for reading in panel.gauges + panel.others:
            # Their first gauge is told even at 0, so that someone who is unhurt still has a line.
            is_first = panel is own.panels[0] and reading in panel.gauges[:1]
            is_counted = reading.is_a_number() and reading.value != 0
            is_told_elsewhere = reading.track.key == ITEMS.key or reading.track.alert
            if (is_first or is_counted or reading.track.key in changes) and not is_told_elsewhere:
                values.append(_told(reading, changes))
        values += [_told(one, changes) for one in panel.scores if one.track.key in changes]
    is_apart = holder.key != PARTY and (holder[NPC] or holder[AWAY])
    return Standing(holder.key, holder.name, is_new, is_apart and not changes, flags, values)


def _told(reading: Reading, changes: dict[str, Change]) -> tuple[str, str]:
    track, change = reading.track, changes.get(reading.track.key)
    if change and track.parts:
        return track.label, change.shown
    if change is None or change.before is None:
        return track.label, reading.shown
    return track.label, f"{track.show(change.before)} → {reading.shown}"
