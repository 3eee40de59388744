"""Items and money, which anyone may have."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from events.event import STASH, Event, Happening, Naming, Personal, is_party
from events.references import CHARACTER, Reference, Refers
from events.values import LARGEST, Amount, Name, Names, OneCharacter
from events.verbs import About, Verb
from events.words import as_list, caseless, times

THINGS = "Things and money"
ALL = "all"
MONEY = "MONEY"
"""How an option that takes a sum is written."""
COINS = re.compile(r"\s*([0-9]{1,3}(?:,[0-9]{3})+|[0-9]{1,13}(?:\.[0-9]{1,6})?)\s*([^\W\d_]*)[\s,+]*")


def _is_money(amount: int | float | str) -> int | float | str:
    if isinstance(amount, str) and (COINS.sub("", amount) or not amount):
        raise ValueError(f'"{amount}" is not an amount of money, such as 120, or with a game\'s coins, 12gp 5sp')
    if not isinstance(amount, str) and not 0 <= amount <= LARGEST:
        raise ValueError(f"must be from 0 to {LARGEST:,}")
    return amount


Sum = Annotated[int | float | Name, AfterValidator(_is_money)]
"""As it was typed. What it is worth goes by the coins at that point of the story."""
Price = Annotated[
    Sum,
    About("The price of the lot.", MONEY, takes_dice=True, option="for", runs_on=r"[0-9][0-9,.]*[^\W\d]+|[a-zA-Z][pP]"),
]


def sum_told(amount: int | float | str) -> str:
    return amount if isinstance(amount, str) else f"{amount:,}"


def receiver(to: str, name: Naming) -> str:
    return STASH if to == STASH else name(to)


class Handled(Happening):
    detail_field = "item"
    takes_the_stash = True
    item: Annotated[Name, Refers("item")]
    count: Annotated[Amount, About(takes_dice=True)] = 1
    only_for: Name | None = None
    """A ruleset. Those who lack it are passed by, as in release 0.1.0, where only one game had items."""

    def goods(self) -> str:
        return times(self.item, self.count)


class Gained(Handled):
    item: Annotated[Name, Refers("item", "new")]
    slots: Annotated[int, Field(ge=0, le=100), About("The slots that each takes. Default: as last time, or 1.")] = 1
    small: Annotated[bool, About("Three go to a slot.")] = False


class Shed(Handled):
    """Its `item` may be "all"."""

    def is_everything(self) -> bool:
        return caseless(self.item) == ALL and not self.only_for

    def references(self) -> list[Reference]:
        return [one for one in super().references() if one.field != "item" or not self.is_everything()]

    def goods(self) -> str:
        return "everything" if self.is_everything() else super().goods()


class PickedUp(Gained):
    """Items gained, each of `slots`, or three to a slot if `small`."""

    verb = Verb(
        "take",
        "Pick things up. A count may come first or last.",
        "who item count",
        "bram candle 4 --small\nbram sword, shield, 3 torch",
        THINGS,
        implied="only_for",
    )
    type: Literal["picked_up"] = "picked_up"

    def told(self, name: Naming) -> str:
        return f"{name(self.who)} {'gained' if self.who == STASH else 'picked up'} {self.goods()}"


class Dropped(Shed):
    """Items dropped, lost or used up, the latest first; or `all`."""

    verb = Verb(
        "drop",
        "Drop, lose or use up items, or all of them.",
        "who item count",
        "bram candle",
        THINGS,
        implied="only_for",
    )
    type: Literal["dropped"] = "dropped"

    def told(self, name: Naming) -> str:
        return f"{name(self.who)} {'lost' if self.who == STASH else 'dropped'} {self.goods()}"


class Gave(Personal, Shed):
    """Items that change hands; with `all`, their money too. The giver may be dead."""

    verb = Verb(
        "give",
        "Hand items to someone or to the stash; or all, with their money.",
        "who to item count",
        "bram oswin candle 2\nbram stash all",
        THINGS,
        implied="only_for",
    )
    type: Literal["gave"] = "gave"
    to: OneCharacter

    def told(self, name: Naming) -> str:
        return f"{name(self.who)} gave {self.goods()} to {receiver(self.to, name)}"


class Bought(Gained):
    """Items gained for a `price`."""

    verb = Verb(
        "buy", "Pay for an item, and pick it up.", "who item count", "bram rope --for 5", THINGS, implied="only_for"
    )
    type: Literal["bought"] = "bought"
    price: Price

    def told(self, name: Naming) -> str:
        return f"{name(self.who)} bought {self.goods()} for {sum_told(self.price)}"


class Sold(Handled):
    """Items parted with for a `price`."""

    verb = Verb(
        "sell", "Part with an item, and be paid.", "who item count", "bram candle --for 2", THINGS, implied="only_for"
    )
    type: Literal["sold"] = "sold"
    price: Price

    def told(self, name: Naming) -> str:
        return f"{name(self.who)} sold {self.goods()} for {sum_told(self.price)}"


def _each(who: str | list[str]) -> str:
    return " each" if is_party(who) or len(as_list(who)) > 1 else ""


class Earned(Happening):
    """Money gained, by each who is named."""

    verb = Verb("earn", "Gain money.", "who amount", "bram 120", THINGS)
    takes_the_stash = True
    type: Literal["earned"] = "earned"
    amount: Annotated[Sum, About(takes_dice=True)]

    def told(self, name: Naming) -> str:
        verb = "gained" if self.who == STASH else "earned"
        return f"{name(self.who)} {verb} {sum_told(self.amount)}{_each(self.who)}"


class Paid(Happening):
    """Money spent or handed `to` someone, by each who is named. The payer may be dead."""

    verb = Verb("pay", "Spend money, or hand it to someone.", "who amount", "bram 15 --to oswin", THINGS)
    takes_the_stash = True
    type: Literal["paid"] = "paid"
    amount: Annotated[Sum, About(takes_dice=True)]
    to: Annotated[Name | None, Refers(CHARACTER), About("Who gets it: a character, or the stash.", "WHO")] = None

    def told(self, name: Naming) -> str:
        paid = f"{name(self.who)} paid {sum_told(self.amount)}{_each(self.who)}"
        return f"{paid} to {receiver(self.to, name)}" if self.to else paid


class Split(Event):
    """New money, shared evenly among the party. The rest goes to the stash."""

    verb = Verb("split", "Share new money evenly among the party. The rest goes to the stash.", "amount", "100", THINGS)
    type: Literal["split"] = "split"
    amount: Annotated[Sum, About(takes_dice=True)]
    but: Annotated[Names | None, Refers(CHARACTER), About("Those of the party who get no share.", "WHO")] = None

    def told(self, name: Naming) -> str:
        split = f"The party split {sum_told(self.amount)}"
        return f"{split}, with no share for {name(self.but)}" if self.but else split
