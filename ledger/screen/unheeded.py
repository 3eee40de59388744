"""The options of the common verbs that would do nothing at this table, and so are left out of its forms."""

from collections.abc import Collection

from events.bookkeeping import DayEnded
from events.daily import Ate, Slept, TimePassed
from events.roster import Left
from events.things import Bought, PickedUp
from events.verbs import Form
from ledger.actions.suggestions import rulesets_in_use
from projections.engine.state import State
from projections.rulesets.core.items import ITEMS
from projections.rulesets.core.nights import Days, Night
from projections.rulesets.core.rations import RATIONS
from projections.rulesets.game_files.adopting import games_of

SIZES = {"slots", "small"}
LEFT_TO_THE_GAMES: dict[type[Form], set[str]] = {
    Ate: {"civilization", "supply", "dry"},
    TimePassed: {"ticks"},
    Slept: {"good", "armor"},
    DayEnded: {"provisioned"},
    Night: {"good", "armor", "civilization", "provisioned"},
    Days: {"good", "rest", "civilization"},
    Left: {"deserted"},
    PickedUp: SIZES,
    Bought: SIZES,
}
"""Each means something only if a game's rule reads it."""


def options_of(form: type[Form], state: State) -> Collection[str]:
    if form not in LEFT_TO_THE_GAMES:
        return ()
    # A game that is written in Python does not say what it reads.
    if plays_a_built_in_game(state):
        return ()
    return LEFT_TO_THE_GAMES[form] - _heeded(state)


def plays_a_built_in_game(state: State) -> bool:
    return not rulesets_in_use(state).isdisjoint(state.rulebook.sheets)


def _heeded(state: State) -> set[str]:
    """The happenings that the adopted games hear, and the fields that they read."""
    names = set()
    if state[RATIONS] != RATIONS.default:
        names.add("civilization")
    for game in games_of(state.party):
        if any(ITEMS in track.sources for track in (*game.own.tracks, *game.party.tracks)):
            names |= SIZES
        for heard in game.verbs:
            names.add(heard.verb.name)
            names.update(name for name, _ in heard.wanted)
            if heard.verb.when:  # A house track's, which may test any of them.
                names.update(heard.readers)
            if "carried" in heard.rule.compiled.expressions.named:
                names |= SIZES
    return names
