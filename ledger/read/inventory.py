"""Who has an item, and how they came by it."""

from typing import Any, NamedTuple

from events.words import did_you_mean
from ledger.input.names import unaccented
from ledger.refusal import Refused, excerpt
from ledger.storage import lookups
from ledger.storage.story import Story
from projections.engine.chronicle import Moment
from projections.engine.state import State
from projections.rulesets.core.items import ITEMS
from projections.views.data import moment_data
from projections.views.inventory import holdings

MOST_STEPS = 5


class Whereabouts(NamedTuple):
    who: str
    item: str
    number: int
    steps: list[Moment]
    """The latest events that brought it to them."""


def whereabouts(story: Story, state: State, typed: str) -> list[Whereabouts]:
    """Of every item that has those words in its name."""
    everyone, wanted = holdings(state), unaccented(typed).strip()
    names = [name for holding in everyone for name in holding.items]
    meant = [name for name in names if unaccented(name) == wanted]
    if not meant:
        meant = [name for name in names if wanted in unaccented(name)]
    if not meant and (close := did_you_mean(typed, names)):
        raise Refused(f"Nobody has {excerpt(typed)}.{close}")
    found = []
    for holding in everyone:
        for name, number in holding.items.items():
            if name in meant:
                steps = lookups.gains(story, holding.key, ITEMS.key, name, state.position, MOST_STEPS)
                found.append(Whereabouts(holding.name, name, number, steps))
    return found


def as_data(story: Story, state: State, item: str | None) -> list[dict[str, Any]]:
    if item is None:
        return [{"who": one.name, "items": dict(one.items), "money": one.money} for one in holdings(state)]
    return [
        {
            "who": one.who,
            "item": one.item,
            "count": one.number,
            "steps": [moment_data(state, step) for step in one.steps],
        }
        for one in whereabouts(story, state, item)
    ]
