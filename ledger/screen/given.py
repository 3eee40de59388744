"""What came with a request: its address's parameters and its form's fields."""

from urllib.parse import parse_qsl

from ledger.input import tidying
from ledger.refusal import BadFields, FieldError, excerpt

MOST_FIELDS = 5000


class Given:
    def __init__(self, encoded: str) -> None:
        self.pairs = parse_qsl(encoded, keep_blank_values=True, max_num_fields=MOST_FIELDS)

    def every(self, name: str) -> list[str]:
        return [value for key, value in self.pairs if key == name and value.strip()]

    def text(self, name: str) -> str:
        """The last that is not blank, so that a button can overrule the box beside it."""
        return self.as_typed(name).strip()

    def as_typed(self, name: str) -> str:
        """The same, with any spaces at its ends."""
        values = self.every(name)
        return values[-1] if values else ""

    def number(self, name: str) -> int | None:
        return self.whole(name) if self.text(name) else None

    def whole(self, name: str) -> int:
        number = tidying.number(self.text(name))
        if not isinstance(number, int) or abs(number) > 10**15:
            raise BadFields(FieldError(name, f"must be a whole number, and is {excerpt(self.text(name))}."))
        return number

    def names_under(self, prefix: str) -> list[str]:
        return list(dict.fromkeys(key.removeprefix(prefix) for key, _ in self.pairs if key.startswith(prefix)))
