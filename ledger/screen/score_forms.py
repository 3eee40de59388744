"""The boxes for a sheet's scores, game by game."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from events.roster import SheetChanged
from ledger.actions.adopting import BASIC
from ledger.screen import unheeded
from ledger.screen.drawing import worded
from ledger.screen.forms import SCORE, SCORES, Box
from projections.engine.actions import Action
from projections.engine.roster import PLAYS, party
from projections.engine.state import State
from projections.engine.tracks import Score
from projections.rulesets.core.foes import Foes
from projections.rulesets.game_files.adopting import GAMES


class Game(NamedTuple):
    """A ruleset that a character can take up."""

    name: str
    title: str
    scores: list[Box]
    chosen: bool
    is_chief: bool
    """The others are folded away."""


def games_for(action: Action, state: State, who: Sequence[str], chosen: str) -> list[Game]:
    """For a verb that takes scores."""
    if SCORES not in action.verb.words.split():
        return []
    rulebook = state.rulebook
    if not chosen:
        ticked = _likely_games(action, state, who)
    elif chosen in rulebook.rulesets and (needed := rulebook.rulesets[chosen].needs):
        ticked = [chosen, needed]
    else:
        ticked = [chosen]
    has_its_own_game = bool(state.party.get(GAMES, {})) and not unheeded.plays_a_built_in_game(state)

    def game(name: str, title: str, scores: list[Box]) -> Game:
        is_chief = name in ticked or name not in rulebook.sheets or not has_its_own_game
        return Game(name, title, scores, name in ticked, is_chief)

    games = [
        game(name, rulebook.rulesets[name].title, _score_boxes(action, state, name, who))
        for name in rulebook.sheet_fields
        if name != BASIC
    ]
    hit_points = Box(f"{SCORE}{BASIC}.hp", "HP", "text" if action.form is Foes else "number")
    return [*games, game(BASIC, "Only hit points", [hit_points])]


def _likely_games(action: Action, state: State, who: Sequence[str]) -> Sequence[str]:
    rulebook, members = state.rulebook, party(state)
    adopted = [name for name in rulebook.sheet_fields if name not in (*rulebook.sheets, BASIC)]
    if action.form is Foes:
        return [name for name in adopted if "hp" in rulebook.sheet_fields[name]][:1] or [BASIC]
    if action.form is SheetChanged and who and who[0] in state.characters:
        return state.characters[who[0]][PLAYS]
    return members[-1][PLAYS] if members else adopted


def scores_of(game: str, state: State) -> dict[str, Score]:
    """By their fields."""
    tracks = state.rulebook.rulesets[game].tracks if game in state.rulebook.rulesets else []
    return {track.field: track for track in tracks if isinstance(track, Score)}


def _score_boxes(action: Action, state: State, game: str, who: Sequence[str]) -> list[Box]:
    scores, boxes = scores_of(game, state), []
    if_blank = _present(game, state, who) if action.form is SheetChanged else _defaults(game, state)
    for field in sorted(state.rulebook.sheet_fields[game], key=lambda field: field != "hp"):
        label = scores[field].label if field in scores else worded(field)
        box = Box(f"{SCORE}{game}.{field}", label, "number")
        if action.form is Foes and field == "hp":
            box = box._replace(kind="text")  # It is often dice.
        if isinstance(if_blank.get(field), int):
            box = box._replace(placeholder=str(if_blank[field]))
        boxes.append(box)
    return boxes


def _present(game: str, state: State, who: Sequence[str]) -> dict[str, object]:
    if len(who) != 1 or who[0] not in state.characters:
        return {}
    values = state.characters[who[0]].values
    return {field: values.get(score.key) for field, score in scores_of(game, state).items()}


def _defaults(game: str, state: State) -> dict[str, object]:
    if sheet := state.rulebook.rulesets[game].sheet:
        return {name: field.default for name, field in sheet.model_fields.items()}
    file = json.loads(state.party.get(GAMES, {}).get(game, "{}"))
    declared = file.get("tracks", {}) | file.get("scores", {})
    return {name: one.get("default") if isinstance(one, dict) else one for name, one in declared.items()}
