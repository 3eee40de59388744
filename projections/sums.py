"""A roll, term by term."""

Term = tuple[int, str]
"""A number, and where it comes from."""


def total(terms: list[Term]) -> int:
    return sum([number for number, _ in terms])


def told(terms: list[Term]) -> str:
    words = " ".join([f"{'-' if number < 0 else '+'} {abs(number)} ({source})" for number, source in terms])
    return f"{words.removeprefix('+ ')} = {total(terms)}"


def reasons(terms: list[Term]) -> str:
    return ", ".join(f"{source} {number:+}" for number, source in terms)
