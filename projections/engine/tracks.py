"""How a ruleset declares the values that it keeps and derives."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from events.values import LARGEST
from events.words import comma_list, times
from projections.engine.drawing import Drawing

if TYPE_CHECKING:
    from projections.engine.state import Character

T = TypeVar("T")
UNBOUNDED = LARGEST
ANY_TEXT = ".+"


def plain(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        value = [f"{name} {count}" for name, count in value.items()]
    if isinstance(value, list):
        return ", ".join(value) or "none"
    return "none" if value is None else str(value)


def titled(value: str | None) -> str:
    return (value or "none").replace("_", " ").capitalize()


def signed(value: int) -> str:
    return f"{value:+}" if value else "0"


def unless(*usual: str | None) -> Callable[[str | None], str | None]:
    """An `alert` for a level that is worth a glance whenever it is not one of these."""
    return lambda value: None if value in usual else titled(value)


def when_true(alert: str) -> Callable[[bool], str | None]:
    return lambda value: alert if value else None


@dataclass(eq=False, repr=False)
class Track(Generic[T]):
    """One value of a character, or of the party, and how it is shown. Its key begins with its ruleset's name."""

    key: str
    label: str = ""
    _: KW_ONLY
    shared: bool = False
    """Whether the party holds it, and not each character."""
    about: str = ""
    show: Callable[[T], str] = plain
    draw: Callable[[Character], Drawing | None] | None = None
    marks: Callable[[Character], dict[str, int]] | None = None
    """The thresholds to mark on a chart."""
    alert: Callable[[T], str | None] | None = None
    """What to flag at a glance, if this value is worth it."""
    parts: Callable[[T], Counter[str]] | None = None
    """For a collection: what it holds, so that a change can be told as what came and went."""
    flags: Callable[[Character], list[str]] | None = None
    """What a sheet flags in place of the `alert`, if that takes more than the value to say."""
    out_of: Callable[[Character], int | None] | None = None
    """A ceiling to show beside the value. With one of 0, the sheet leaves the track out."""
    is_a_score: bool = False
    """Whether the sheet has it among the scores, though it is not one."""
    must_agree: bool = False
    """Whether the GM is told when a secret makes the players' value differ, as they are of every level."""

    def __post_init__(self) -> None:
        self.label = self.label or titled(self.key.rpartition(".")[2])
        self.level: Derived[Any] | None = None
        self.sources: list[Stored[Any]] = []
        """The stored tracks that it is worked out from."""
        self.kind = "value"
        """As the tables name it."""

    def read(self, holder: Character) -> Any:
        return holder.values.get(self.key)

    def explanation(self, holder: Character) -> str:
        return ""

    def differs(self, before: Any, after: Any) -> bool:
        """The same things in another order are no change."""
        if self.parts and before and after:
            return self.parts(before).items() != self.parts(after).items()
        return bool(before != after)

    def tell(self, before: Any, after: Any, first: bool = False) -> str:
        """A change in words. `None` means absent."""
        if self.parts:
            old = Counter[str]() if before is None else self.parts(before)
            new = Counter[str]() if after is None else self.parts(after)
            came = [f"+{times(name, count - old[name])}" for name, count in new.items() if count > old[name]]
            went = [f"-{times(name, count - new[name])}" for name, count in old.items() if count > new[name]]
            return ", ".join(came + went) or "none"
        now = "none" if after is None and not first else self.show(after)
        return now if before is None else f"{self.show(before)} → {now}"


@dataclass(eq=False, repr=False, kw_only=True)
class Stored(Track[T]):
    """A value that rules set. It is JSON, and is replaced, never changed in place."""

    start: T | Callable[[Any], T | None] | None = None
    """The first value, or a function of the sheet. A track with none is absent until a rule sets it."""
    hidden: bool = False
    """A rule's memory, which no sheet shows."""
    structural: bool = False
    """Whether changing it can change which tracks there are, or how all of them are derived."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.hidden:
            self.kind = "hidden"


class Tap(NamedTuple):
    """The happening that a tap on a track records."""

    verb: str
    fields: Mapping[str, Any] = {}
    counts: str | None = "amount"
    """The field that says how many, if it has one."""
    step: int = 1
    """How far one of them moves the track."""


class Taps(NamedTuple):
    """Without one, a tap is an adjustment."""

    up: Tap | None = None
    down: Tap | None = None


@dataclass(eq=False, repr=False, kw_only=True)
class Number(Stored[int]):
    """A stored whole number, which stays within its range and can be adjusted."""

    low: int = 0
    high: int | Callable[[Character], int] = UNBOUNDED
    lowest: Callable[[Character], int] | None = None
    """In place of `low`, where that is not the same for all."""
    margin: Callable[[Character], int] | None = None
    """How much more harm would take the character to death's door."""
    taps: Taps | Callable[[], Taps] = Taps()  # noqa: RUF009

    def floor(self, holder: Character) -> int:
        return self.lowest(holder) if self.lowest else self.low

    def ceiling(self, holder: Character) -> int:
        return self.high if isinstance(self.high, int) else self.high(holder)


class Score(Number):
    """A field of the sheet. `Ruleset.score` makes one."""

    def __init__(self, key: str, label: str, field: str, low: int, high: int) -> None:
        super().__init__(key, label, low=low, high=high)
        self.field, self.kind = field, "score"


class Setting(Stored[T]):
    """Something that the GM may rule, for the whole table: a flag, one of some `options`, text or a number."""

    def __init__(
        self,
        key: str,
        default: T,
        about: str,
        *,
        options: Sequence[T] = (),
        low: int = 0,
        high: int = UNBOUNDED,
        like: str = ANY_TEXT,
    ) -> None:
        """`like` is the pattern for one that is free text."""
        self.like = like
        super().__init__(key, key, shared=True, structural=True, start=default, about=about)
        self.default, self.low, self.high, self.kind = default, low, high, "setting"
        self.options: Sequence[Any] = (default, not default) if isinstance(default, bool) else options
        if isinstance(default, float):
            self.show = "{:g}".format

    def takes(self, value: Any) -> bool:
        if self.options:
            return value in self.options and isinstance(value, bool) == isinstance(self.default, bool)
        if isinstance(self.default, str):
            return isinstance(value, str) and re.fullmatch(self.like, value) is not None
        return type(value) in (int, type(self.default)) and self.low <= value <= self.high

    def allowed(self) -> str:
        if self.options:
            return comma_list([str(option).lower() for option in self.options], "or")
        if isinstance(self.default, str):
            return "any text" if self.like == ANY_TEXT else f"text such as {self.default}"
        number = "whole number" if isinstance(self.default, int) else "number"
        return f"a {number} from {self.low} to {self.high}"


class Alias(Track[T]):
    """Another key for a stored value, in the state as data."""

    def __init__(self, key: str, of: Stored[T]) -> None:
        super().__init__(key, of.label, show=of.show)
        self.sources, self.kind = [of], "alias"

    def read(self, holder: Character) -> Any:
        return self.sources[0].read(holder)


@dataclass(eq=False, repr=False, kw_only=True)
class Derived(Track[T]):
    """A value that is worked out from others, and never stored."""

    derive: Callable[[Character], T]
    reads: Sequence[Track[Any]]
    explain: Callable[[Character], str] | None = None
    level_of: Track[Any] | None = None
    """The track whose level it names."""
    is_penalty: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        self.kind = "penalty" if self.is_penalty else "derived"
        if self.level_of:
            self.level_of.level, self.kind = self, "level"
        self.depth: int = 0
        """Causes come before effects: a level before the penalty that follows from it."""
        for track in self.reads:
            if isinstance(track, Derived):
                self.depth = max(self.depth, track.depth + 1)
                self.sources += track.sources
            elif isinstance(track, Stored):
                self.sources.append(track)
        self.sources = list(dict.fromkeys(self.sources))

    def read(self, holder: Character) -> T:
        return self.derive(holder)

    def explanation(self, holder: Character) -> str:
        return self.explain(holder) if self.explain else ""

    def tell(self, before: Any, after: Any, first: bool = False) -> str:
        """Here `None` is a value like any other."""
        if first or self.parts:
            return super().tell(before, after, first)
        return f"{self.show(before)} → {self.show(after)}"
