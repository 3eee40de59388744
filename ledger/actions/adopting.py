"""Taking up a game or a house track from its file: from here on, or throughout."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from events.event import Event
from events.house import TrackAdopted, TrackRetired
from events.words import caseless, slug
from ledger.input import drafts
from ledger.refusal import Refused
from ledger.storage.story import Filter
from ledger.write import edits
from ledger.write.edits import Desk, Edit, Revision, Spot
from projections.engine.resolving import Version
from projections.engine.rulebook import Rulebook

BASIC = "basic"


def adoption_in(file: str | os.PathLike[str], rulebook: Rulebook) -> Event:
    from ledger.input import form_files, game_files

    game = game_files.GameFile(game_files.file_named(file))
    if game.is_a_house_track():
        return drafts.to_event(form_files.form_in(game.path, TrackAdopted, rulebook), rulebook)
    return game.adoption(rulebook)


def adopt(file: str | os.PathLike[str], throughout: bool, spot: Spot, telling: Mapping[str, Any]) -> Edit:
    """`telling` is its note and its secrecy."""
    if throughout and spot.is_given():
        raise Refused("A game is adopted throughout, or at some point, and not both.")

    def plan(desk: Desk) -> Revision:
        from ledger.actions import shifted_rolls
        from ledger.input import game_files

        rulebook = desk.names.state.rulebook
        adoption = drafts.changed(adoption_in(file, rulebook), telling, rulebook)
        warnings = game_files.GameFile(game_files.file_named(file)).warnings(rulebook)
        if not throughout:
            return edits.placed(desk.story, [adoption], spot)._replace(warnings=warnings)
        revision = _from_the_start(desk, adoption)
        return revision._replace(warnings=warnings + shifted_rolls.warnings_of(desk.story, revision.versions))

    return Edit("amend" if throughout else "record", plan)


def _from_the_start(desk: Desk, adoption: Event) -> Revision:
    """One adoption of that name is corrected for each spell of its use, and the others are voided."""
    story = desk.story
    at_the_start = edits.placed(story, [adoption], Spot(after="start"))
    spells = _spells_of_use(desk, adoption)
    if not spells:
        return at_the_start
    (new,) = at_the_start.versions.values()
    versions: dict[int, Version] = {}
    for spell in spells:
        # Where it is to be moved anyway, keeping the latest makes the preview show only what the GM has edited.
        kept = spell[-1] if spell is spells[0] else spell[0]
        versions[kept.id] = kept._replace(event=_corrected(kept, spell, adoption))
        if spell is spells[0] and story.position(kept.id) > 1:
            versions[kept.id] = versions[kept.id]._replace(place=new.place)
        versions |= {one.id: one._replace(status="voided") for one in spell if one is not kept}
    return Revision(versions)


def _spells_of_use(desk: Desk, adoption: Event) -> list[list[Version]]:
    """The adoptions of that name, parted wherever it was retired."""
    story, key = desk.story, slug(adoption.detail() or "")
    moments = [*story.moments(Filter(type=adoption.type)), *story.moments(Filter(type=TrackRetired.type_name()))]
    spells: list[list[Version]] = [[]]
    for moment in sorted(moments, key=lambda moment: moment.position):
        if isinstance(moment.event, TrackRetired):
            if slug(moment.event.name) == key:
                spells.append([])
        elif slug(moment.event.detail() or "") == key:
            spells[-1].append(story.log.current(moment.id))
    return [spell for spell in spells if spell]


def _corrected(kept: Version, spell: Sequence[Version], adoption: Event) -> Event:
    first, definition = spell[0].event, adoption.field("definition")
    if isinstance(first, TrackAdopted):  # Its dice are stored under the name that they had.
        definition = definition.model_copy(update={"question": first.definition.question})
    changes: dict[str, Any] = {"definition": definition, "secret": all(one.event.secret for one in spell)}
    changes |= {name: getattr(adoption, name) for name in ("note", "secret") if name in adoption.model_fields_set}
    return kept.event.model_copy(update=changes)


def basic_if_needed(verb: str, words: Sequence[str], desk: Desk, spot: Spot, secret: bool) -> Event | None:
    """`hp=` takes up the basic game unasked, when no adopted game has an `hp`. It is as secret as what needs it."""
    if verb not in ("add", "sheet", "foe"):
        return None
    parts = [caseless(part) for word in words[1:] for part in word.split(",")]
    if not any(part.startswith(("hp=", f"{BASIC}.")) or part == BASIC for part in parts):
        return None
    knowledge = desk.story.knowledge(edits.position_of(desk.story, spot))
    true, known = knowledge.truth.rulebook, (knowledge.known or knowledge.truth).rulebook
    if BASIC in true.rulesets and (secret or BASIC in known.rulesets):
        return None
    has_hp = "hp" in true.scores or any((f"{game}.hp", False) in true.tracks for game in true.sheet_fields)
    if BASIC not in true.rulesets and has_hp and not any(part.startswith(BASIC) for part in parts):
        return None
    return adoption_in(_shipped(BASIC), true).model_copy(update={"secret": secret})


def _shipped(name: str) -> Path:
    from ledger.input import game_files

    return game_files.shipped()[name]
