"""Dice notation, such as `2d6+1`, read and rolled by the d20 library."""

import warnings
from typing import Any

from ledger.refusal import Fault, Invalid, excerpt

with warnings.catch_warnings():
    # Its parser imports modules that Python has deprecated, which a GM can do nothing about.
    warnings.simplefilter("ignore", DeprecationWarning)
    import d20

LONGEST = 60
MOST_DICE = 100


def _tree(notation: str) -> Any:
    try:
        if len(notation) <= LONGEST:
            return d20.parse(notation.strip().lower().replace("\u2212", "-")).roll
    except d20.RollError:
        pass
    raise Invalid(Fault("", f"{excerpt(notation)} is not a number, nor dice such as 1d4 or 2d6+1."))


def parse(notation: str) -> dict[str, int]:
    """The fields of `events.Dice`: one kind of die, and a number."""
    fields = {"plus": 0}

    def add(node: Any, sign: int) -> None:
        if isinstance(node, d20.ast.BinOp) and node.op in ("+", "-"):
            add(node.left, sign)
            add(node.right, sign if node.op == "+" else -sign)
        elif isinstance(node, d20.ast.UnOp):
            add(node.value, sign if node.op == "+" else -sign)
        elif isinstance(node, d20.ast.Parenthetical):
            add(node.value, sign)
        elif isinstance(node, d20.ast.Literal) and isinstance(node.value, int):
            fields["plus"] += sign * node.value
        elif isinstance(node, d20.ast.Dice) and "count" not in fields:
            fields.update(count=sign * node.num, sides=100 if node.size == "%" else node.size)
        else:
            raise Invalid(Fault("", f"{excerpt(notation)} is more than one kind of die and a number, such as 2d6+1."))

    add(_tree(notation), 1)
    return fields


def roll(notation: str) -> tuple[int, str]:
    """The total, and the faces that made it."""
    _tree(notation)
    try:
        result = d20.Roller(d20.RollContext(MOST_DICE)).roll(notation.lower(), d20.SimpleStringifier())
    except (d20.RollError, OverflowError) as error:
        raise Invalid(
            Fault("", f"{excerpt(notation)} cannot be rolled ({error}). The most is {MOST_DICE} dice.")
        ) from None
    return result.total, str(result)
