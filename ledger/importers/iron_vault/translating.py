"""From a vault to events. The journal logs the effects of its own moves, so every move here is only a named roll."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any, get_args

from events.event import fold, joined
from events.ironsworn import Debility
from ledger import forms
from ledger.importers.iron_vault.folder import Sheet, Vault
from ledger.importers.iron_vault.journal import Entry, shown
from ledger.importers.iron_vault.scribe import Scribe, Unusable, label, whole
from ledger.importers.iron_vault.tracks import Tracks
from ledger.refusal import Refused
from projections.roster import names_of
from projections.rulesets.ironsworn.meters import (
    DEBILITIES,
    HEALTH,
    MOMENTUM,
    MOST_MOMENTUM,
    SPIRIT,
    STATS,
    SUPPLY,
    most_momentum,
)
from projections.rulesets.ironsworn.moves import ROLLABLE
from projections.table import Character, Table, match

METERS = {"health": HEALTH, "spirit": SPIRIT, "supply": SUPPLY, "momentum": MOMENTUM}
NARRATIVE = (
    "oracle",
    "oracle-group",
    "xp",
    "asset",
    "initiative",
    "position",
    "dice-expr",
    "die-roll",
    "rolls",
    "add",
    "-",
)
MODELLED = ("name", "iron-vault-kind", *STATS, *METERS, *get_args(Debility))
DICE = {"action": 6, "vs1": 10, "vs2": 10}


class Translation:
    def __init__(self, vault: Vault, table: Table, reuse_characters: bool) -> None:
        self.vault, self.table, self.reuse_characters = vault, table, reuse_characters
        self.scribe = Scribe(table)
        played = (entry for journal in (vault.background, *vault.journals.values()) for entry in journal)
        self.tracks = Tracks(self.scribe, vault.sheets, played)
        self.sheets: dict[Character, Sheet | None] = {}
        self.acting: Character | None = None
        self.action_rolls = self.progress_rolls = 0
        self.readers: dict[str, Callable[[Entry], None]] = {
            "prose": lambda entry: self.scribe.note(entry.values["text"]),
            "unreadable": lambda entry: self.scribe.skip(entry, entry.values["text"]),
            "roll": self.roll,
            "progress-roll": self.progress_roll,
            "burn": self.burn,
            "meter": self.meter,
            "impact": self.impact,
            "progress": self.tracks.mark,
            "track": self.tracks.change,
            "clock": self.tracks.change,
        } | dict.fromkeys(NARRATIVE, self.narrate)

    def run(self) -> dict[str, Any]:
        for sheet in self.tracks.characters:
            with self.unless_unusable(sheet.entry("name")):
                self.join(sheet.name, sheet)
        self.read(self.vault.background)
        for file, entries in self.vault.journals.items():
            self.scribe.write("session_started", title=label(PurePosixPath(file).stem) or None)
            self.acting = next((one for one in self.sheets if fold(one.name).split()[0] in fold(file)), self.acting)
            self.read(entries)
        self.settle()
        self.scribe.flush()
        return {
            "characters": [character.name for character in self.sheets],
            "sessions": len(self.vault.journals),
            "action_rolls": self.action_rolls,
            "progress_rolls": self.progress_rolls,
            "progress_marks": self.tracks.marks,
            "values_checked": self.scribe.checked,
            "values_reproduced": self.scribe.reproduced,
            "gaps": self.scribe.gaps,
            "skipped": self.scribe.skipped,
        }

    @contextmanager
    def unless_unusable(self, entry: Entry) -> Iterator[None]:
        try:
            yield
        except Unusable as reason:
            self.scribe.skip(entry, f"{entry.kind}: {reason}")

    def read(self, entries: list[Entry]) -> None:
        for entry in _with_rolls_completed(entries):
            with self.unless_unusable(entry):
                if entry.kind not in self.readers:
                    raise Unusable("we have no rule for it, or for the roll that it changes")
                self.readers[entry.kind](entry)

    def join(self, name: str, sheet: Sheet | None = None) -> Character:
        character = next((one for one in self.table.characters.values() if match(name, names_of(one))), None)
        if character and character not in self.sheets and not (self.reuse_characters and character.has(MOMENTUM)):
            raise Refused(
                f"{name} is already in this campaign. Import into a new one, or --force to add to their story."
            )
        if character is None:
            stats = {stat: self.stat(sheet, stat) for stat in STATS} if sheet else {}
            self.scribe.write("joined", who=label(name), ironsworn=stats, note=_the_rest_of(sheet) if sheet else None)
            character = list(self.table.characters.values())[-1]
        self.sheets[character] = sheet
        return character

    def stat(self, sheet: Sheet, stat: str) -> int | None:
        with self.unless_unusable(entry := sheet.entry(stat)):
            if STATS[stat].low <= (value := whole(entry, stat, 1)) <= STATS[stat].ceiling(self.table.party):
                return value
            raise Unusable(f"{stat} cannot be {value}")
        return None

    def actor(self, entry: Entry, fits: Callable[[Character], bool] = lambda character: True) -> Character:
        """Whom an entry names. Else whoever acted last, unless its numbers fit only somebody else."""
        if name := label(entry.actor):
            self.acting = next((one for one in self.sheets if match(name, [one.name])), None) or self.join(name)
        elif self.acting is None:
            self.acting = next(iter(self.sheets), None) or self.join("Adventurer")
        if not name and not fits(self.acting) and len(others := [one for one in self.sheets if fits(one)]) == 1:
            self.acting = others[0]
        return self.acting

    def holder(self, character: Character, meter: str) -> Character:
        return self.table.party if METERS[meter].shared else character

    def check(self, entry: Entry, character: Character, meter: str, theirs: int) -> None:
        # Our rules mark a debility when supply runs out, and the player may not have.
        while meter == "momentum" and character[DEBILITIES] and most_momentum(character) < theirs <= MOST_MOMENTUM:
            self.set_debility(entry, character, character[DEBILITIES][-1], marked=False)
        holder = self.holder(character, meter)
        self.scribe.check(entry, holder, METERS[meter].key, theirs, f"{holder.name}'s {meter}")

    def set_debility(self, entry: Entry, character: Character, debility: str, marked: bool) -> None:
        note = self.scribe.gap(entry, f"{character.name} is {debility}", not marked, marked)
        self.scribe.write("debilitated" if marked else "recovered", who=character.key, debility=debility, note=note)

    def roll(self, entry: Entry) -> None:
        faces, value = _faces(entry, "action", "vs1", "vs2"), whole(entry, "stat", 0)
        stat = label(entry.values.get("stat-name")) or "a stat"

        def fits(character: Character) -> bool:
            track = ROLLABLE.get(fold(stat))
            return track is not None and (self.table.party if track.shared else character)[track] == value

        roller, burn = self.actor(entry, fits), entry.values.get("burn")
        burn = burn if isinstance(burn, Entry) else None
        if burn:
            self.check(burn, roller, "momentum", whole(burn, "from"))
        self.scribe.write(
            "rolled",
            who=roller.key,
            stat=stat,
            value=None if fits(roller) else value,
            adds=whole(entry, "adds", 0),
            move=label(entry.values.get("move")) or None,
            burn=bool(burn),
            note=entry.values.get("note"),
            answers={roller.key: {"action_die": faces[0], "challenge_dice": faces[1:]}},
        )
        self.action_rolls += 1
        if burn:
            self.check(burn, roller, "momentum", whole(burn, "to"))

    def progress_roll(self, entry: Entry) -> None:
        faces, score, (name, ours) = _faces(entry, "vs1", "vs2"), whole(entry, "score"), self.tracks.boxes(entry)
        fields = {"score": None if score == ours else min(score, 10), "move": label(entry.values.get("move")) or None}
        self.scribe.write("progress_rolled", name=name, **fields, answers={"party": {"challenge_dice": faces}})
        self.progress_rolls += 1

    def burn(self, entry: Entry) -> None:
        character, start, end = self.actor(entry), whole(entry, "from"), whole(entry, "to")
        self.check(entry, character, "momentum", start)
        self.scribe.write("momentum_burned", who=character.key)
        self.check(entry, character, "momentum", end)

    def meter(self, entry: Entry) -> None:
        if (meter := fold(label(entry.values.get("name")))) not in METERS:
            self.narrate(entry)
            return
        start, end, track = whole(entry, "from"), whole(entry, "to"), METERS[meter]
        character = self.actor(entry, lambda one: self.holder(one, meter)[track] == start)
        self.check(entry, character, meter, start)
        self.scribe.write("adjusted", who=character.key, track=track.key, by=end - start)
        if self.holder(character, meter)[track] != end:
            self.check(entry, character, meter, end)

    def impact(self, entry: Entry) -> None:
        if (name := fold(label(entry.values.get("name")))) not in get_args(Debility):
            self.narrate(entry)
            return
        marked = forms.flag(entry.values.get("marked", True)) is True
        self.scribe.write("debilitated" if marked else "recovered", who=self.actor(entry).key, debility=name)

    def narrate(self, entry: Entry) -> None:
        values = {key: shown(value) for key, value in entry.values.items() if key != "path" and value is not None}
        name = values.pop("name", entry.kind).rpartition(" / ")[2] if entry.kind == "oracle" else values.pop("name", "")
        told = values.get("result") or ", ".join(f"{key} {value}" for key, value in values.items())
        self.scribe.note(name if entry.kind == "-" else f"[{': '.join(filter(None, (name or entry.kind, told)))}]")

    def settle(self) -> None:
        """Ends on what the players' own sheets say."""
        for track in list(self.tracks.followed.values()):
            if track.sheet:
                with self.unless_unusable(track.sheet.entry(track.sheet_field)):
                    self.tracks.settle(track)
        sheets = [(character, sheet) for character, sheet in self.sheets.items() if sheet]
        supplies = [(character, sheet) for character, sheet in sheets if "supply" in sheet.fields]
        for character, sheet in supplies[:1]:
            self.settle_meter(character, sheet, "supply")
        for character, sheet in supplies[1:]:
            if forms.number(sheet.fields["supply"]) != self.table[SUPPLY]:
                self.scribe.skip(sheet.entry("supply"), f"{character.name}'s own supply: the party shares one")
        for character, sheet in sheets:
            for debility in get_args(Debility):
                if (marked := sheet.fields.get(debility) is True) != (debility in character[DEBILITIES]):
                    self.set_debility(sheet.entry(debility), character, debility, marked)
            for meter in ("health", "spirit", "momentum"):
                self.settle_meter(character, sheet, meter)

    def settle_meter(self, character: Character, sheet: Sheet, meter: str) -> None:
        if meter in sheet.fields:
            with self.unless_unusable(entry := sheet.entry(meter)):
                self.check(entry, character, meter, whole(entry, meter))


def _faces(entry: Entry, *dice: str) -> list[int]:
    faces = [whole(entry, die) for die in dice]
    for die, face in zip(dice, faces, strict=True):
        if not 1 <= face <= DICE[die]:
            raise Unusable(f"a d{DICE[die]} cannot show {face}")
    return faces


def _with_rolls_completed(entries: list[Entry]) -> list[Entry]:
    """A reroll or a burn belongs to the roll before it."""
    completed: list[Entry] = []
    roll = None
    for entry in entries:
        if roll and entry.kind == "reroll":
            roll.values |= {die: face for die, face in entry.values.items() if die in DICE}
            roll.values["note"] = ", ".join(filter(None, (label(roll.values.get("note")), "rerolled")))
        elif roll and entry.kind == "burn" and roll.kind == "roll":
            roll.values["burn"], roll = entry, None
        elif entry.kind in ("roll", "progress-roll"):
            completed.append(roll := replace(entry, values=dict(entry.values)))
        else:
            completed.append(entry)
            roll = None if entry.kind == "meter" else roll
    return completed


def _the_rest_of(sheet: Sheet) -> str | None:
    """What a character's sheet says that we have no track for."""
    rest = [key for key in sheet.fields if key not in MODELLED and not key.endswith("_progress")]
    told = [f"{key.replace('_', ' ')}: {sheet.text(key)}" for key in rest[:50] if sheet.fields[key] and sheet.text(key)]
    if isinstance(assets := sheet.fields.get("assets"), list):
        ids = [asset["id"] for asset in assets[:50] if isinstance(asset, dict) and isinstance(asset.get("id"), str)]
        told += [f"assets: {joined([label(key).rpartition('/')[2].replace('_', ' ') for key in ids])}"] * bool(ids)
    return "; ".join(told) or None
