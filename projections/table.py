"""The state of the campaign, and what a rule may do to it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal, NamedTuple, TypeVar

from events import PARTY, Event
from events.event import Answer, fold, listed
from projections.questions import OUTCOME, Asked, Question, Supplier
from projections.tracks import Track

T = TypeVar("T")
Option = TypeVar("Option", int, str)


class Conflict(Exception):
    """Raised by a rule for something that cannot have happened. That character's part of the event is undone."""


class Malformed(Conflict):
    """A conflict that the GM may not force into the story."""


class Problem(NamedTuple):
    event: int
    who: str | None
    kind: Literal["conflict", "owed"]
    message: str
    malformed: bool = False

    def identity(self) -> tuple[int, str | None, str]:
        return self.event, self.who, self.kind


ASIDES = ("roll", "hint", "otherwise", "unseen")


class Remark(NamedTuple):
    """Something that the table should hear, other than a changed value."""

    who: str
    kind: str
    """`roll`, `hint`, `otherwise` (the dice would now say otherwise), `unseen` (by players), or a turning point."""
    text: str

    def is_turning_point(self) -> bool:
        return self.kind not in ASIDES


class Character:
    """Whoever holds tracks: a character, or the party as a whole."""

    __slots__ = ("hearing", "key", "table", "values")

    def __init__(self, key: str, values: dict[str, Any], table: Table) -> None:
        self.key, self.values, self.table = key, values, table
        self.hearing: dict[type[Event], Any] | None = None

    @property
    def name(self) -> str:
        name: str = self.values.get("name", "The party")
        return name

    def __getitem__(self, track: Track[T]) -> T:
        return self.values[track.key]  # type: ignore[no-any-return]

    def get(self, track: Track[T], otherwise: T) -> T:
        return self.values.get(track.key, otherwise)  # type: ignore[no-any-return]

    def has(self, track: Track[Any]) -> bool:
        return track.key in self.values

    def put(self, track: Track[T], value: T | None, because: str = "") -> bool:
        """Changes a value without telling its watchers. `None` removes it."""
        before = self.values.get(track.key)
        if before == value:
            return False
        if value is None:
            del self.values[track.key]
        else:
            self.values[track.key] = value
        self.table.journal.append((self, track, before, because))
        return True

    def set(self, track: Track[T], value: T | None, because: str = "") -> None:
        if self.put(track, value, because):
            for watcher in track.watchers:
                watcher(self)

    def gain(self, track: Track[int], amount: int, because: str) -> None:
        """Raises a number, to the end of its track at most."""
        if amount < 0:
            self.lose(track, -amount, because)
        else:
            value, ceiling = self.values[track.key] + amount, track.ceiling(self)
            self.set(track, value if value < ceiling else ceiling, because)

    def lose(self, track: Track[int], amount: int, because: str) -> None:
        value = self.values[track.key] - amount
        self.set(track, value if value > track.low else track.low, because)

    def remark(self, kind: str, text: str) -> None:
        self.table.remarks.append(Remark(self.key, kind, text))

    def roll(self, die: Question) -> int | None:
        """The face of a die, or `None` if it is owed."""
        return self.table.ask(self, die, range(1, die.sides + 1))

    def roll_several(self, die: Question, count: int) -> list[int] | None:
        faces = [face for _ in range(count) if (face := self.roll(die))]
        return faces if len(faces) == count else None

    def choose(self, question: Question, options: Sequence[Option]) -> Option | None:
        """One of the options, or `None` if the choice is owed."""
        return self.table.ask(self, question, options)

    def accepts(self, offer: Question) -> bool:
        """A choice that is never owed: silence is a no."""
        return self.table.ask(self, offer, ("yes", "no"), default="no") == "yes"

    def outcome(self, options: Sequence[str], by_the_dice: str | None, sum_told: str = "") -> str | None:
        """How a roll came out as it was played, which stands even if a correction has since changed the sum."""
        if by_the_dice is None and not self.table.given(self, OUTCOME):
            return None
        played = self.table.ask(self, OUTCOME, options, default=by_the_dice, derived=True)
        if played and by_the_dice:
            self.remark("roll", f"{sum_told}: {played.replace('_', ' ')}")
            if played != by_the_dice:
                told = f"was played as a {played}; the same dice would now give a {by_the_dice}.".replace("_", " ")
                self.remark("otherwise", f"{self.name}'s roll {told}")
        return played


class Table:
    """Everything that is true after some event, and what the event in hand has done so far."""

    def __init__(self, stored: dict[str, Any]) -> None:
        self.position: int = stored["position"]
        self.party = Character(PARTY, stored["party"], self)
        self.characters = {key: Character(key, values, self) for key, values in stored["characters"].items()}
        self.members: list[Character] | None = None
        self.supplier: Supplier | None = None

        self.event_id = 0
        self.event: Event
        self.journal: list[tuple[Character, Track[Any], Any, str]] = []
        self.remarks: list[Remark] = []
        self.problems: list[Problem] = []
        self.answered: dict[tuple[str, str], list[Answer | None]] = {}
        self.supplied: list[tuple[Asked, Answer]] = []

    def stored(self) -> dict[str, Any]:
        characters = {key: dict(character.values) for key, character in self.characters.items()}
        return {"position": self.position, "party": dict(self.party.values), "characters": characters}

    def copy(self) -> Table:
        return Table(self.stored())

    def __getitem__(self, track: Track[T]) -> T:
        """A setting, or a track that the party shares."""
        return self.party.values[track.key]  # type: ignore[no-any-return]

    def holders(self) -> list[Character]:
        return [self.party, *self.characters.values()]

    def holder(self, key: str) -> Character | None:
        return self.party if key == PARTY else self.characters.get(key)

    def find(self, name: str) -> Character | None:
        """A character by key, in any letter case."""
        return self.characters.get(name) or self.characters.get(match(name, self.characters) or "")

    def forget_who_is_who(self) -> None:
        self.members = None
        for character in self.characters.values():
            character.hearing = None

    def attempt(self, who: str | None, step: Callable[..., Any], *arguments: Any) -> bool:
        """Runs a step of the event in hand. If it raises a conflict, it leaves only a problem behind."""
        changed, remarked, troubled = len(self.journal), len(self.remarks), len(self.problems)
        try:
            step(*arguments)
        except Conflict as conflict:
            for character, track, before, _ in reversed(self.journal[changed:]):
                character.put(track, before)
            del self.journal[changed:], self.remarks[remarked:], self.problems[troubled:]
            self.characters = {key: character for key, character in self.characters.items() if character.values}
            self.forget_who_is_who()
            self.flag(Problem(self.event_id, who, "conflict", str(conflict), isinstance(conflict, Malformed)))
            return False
        return True

    def flag(self, problem: Problem) -> None:
        if all(problem.identity() != other.identity() for other in self.problems):
            self.problems.append(problem)

    def given(self, character: Character, question: Question) -> Sequence[Answer]:
        answers = self.event.answers
        own = answers.get(character.key) or answers.get(match(character.key, answers) or "")
        return own.get(question.name, ()) if own else ()

    def ask(
        self,
        character: Character,
        question: Question,
        options: Sequence[Option],
        default: Option | None = None,
        derived: bool = False,
    ) -> Option | None:
        so_far = self.answered.setdefault((character.key, question.name), [])
        turn, all_given = len(so_far), self.given(character, question)
        given = all_given[turn] if turn < len(all_given) else None
        answer: Any = given if given in options else option_like(given, options)
        if answer is None:
            asked = Asked(
                self.event_id, character.key, character.name, question, turn, options, given, default, derived
            )
            if self.supplier and None not in so_far[len(all_given) :] and (answer := self.supplier(asked)) is not None:
                self.supplied.append((asked, answer))
            elif given is None and default is not None:
                answer = default
            else:
                self.flag(Problem(self.event_id, character.key, "owed", asked.owed()))
                character.put(PROVISIONAL, True)
        so_far.append(answer)
        return answer  # type: ignore[no-any-return]


PROVISIONAL = Track[bool]("provisional", "Provisional", "hidden")


def match(name: str, names: Iterable[str]) -> str | None:
    """The one of `names` that is `name`, without regard to letter case or Unicode form."""
    folded = fold(name)
    for other in names:
        if fold(other) == folded:
            return other
    return None


def option_like(given: Answer | None, options: Sequence[Answer]) -> Answer | None:
    if given is None or isinstance(options, range):
        return None
    return next((option for option in options if fold(str(option)) == fold(str(given))), None)


def is_party(who: str | Sequence[str] | None) -> bool:
    return any(fold(name) == PARTY for name in listed(who))
